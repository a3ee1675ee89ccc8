"""fit_many, in this process and in workers."""

import multiprocessing
import os
import threading

import lagfit as lf
import numpy as np
import pytest
from plants import simulated
from scans import frame_of, write

LOOPS = [lf.Data(*simulated(300, seed)) for seed in range(12)]


def arx(data):
    return lf.arx(data, na=2, nb=2)


@pytest.mark.parametrize("workers", [1, 2])
def test_results_keep_their_order_and_failures_stop_nothing(workers):
    class Unportable(Exception):
        def __init__(self, first, second):
            super().__init__(f"{first} {second}")

    def fit(source):
        if source == "odd":
            raise Unportable("no", "way")
        return (
            source
            if source == "text"
            else lf.armax(source, na=2, nb=2, nc=1, max_iterations=0 if len(source) == 99 else 99)
        )

    sources = [*LOOPS, lf.Data(np.arange(50.0), np.ones(50)), "odd", "text", *LOOPS]
    calls = []
    fleet = lf.fit_many(iter(sources), fit, workers=workers, progress=lambda *step: calls.append(step))
    assert [result.name for result in fleet] == [*range(13), "odd", "text", *range(15, 27)]
    assert [result.model.params for result in fleet if result.model] == [fit(data).params for data in LOOPS] * 2
    assert [(result.name, type(result.error)) for result in fleet.failures] == [
        (12, lf.IdentifiabilityError),
        ("odd", lf.LagfitError),
        ("text", lf.DataError),
    ]
    assert calls == [(done, None) for done in range(1, 28)]
    assert str(fleet).startswith("27 sources: 24 fitted, 3 failed")
    assert fleet.summary.loc[13, "error"] == "Unportable: no way"
    assert fleet.summary.loc[0, ["samples", "b1"]].tolist() == [298, fleet[0].model.params["b1"]]


@pytest.mark.parametrize("bad", [None, threading.Lock()], ids=["ends its worker", "cannot be sent"])
def test_a_source_that_no_worker_survives_fails_alone(bad):
    def fit(data):
        return os._exit(1) if data is None else lf.arx(data, na=2, nb=2)

    fleet = lf.fit_many([*LOOPS[:5], bad, *LOOPS[5:]], fit, workers=2)
    assert [(result.name, "worker process" in str(result.error)) for result in fleet.failures] == [(5, True)]
    assert [result.model.params for result in fleet if result.model] == [arx(data).params for data in LOOPS]


def test_workers_share_the_cpus():
    def threads(_):
        raise ValueError(lf.build_info()["threads"], os.environ["OPENBLAS_NUM_THREADS"])

    workers = len(os.sched_getaffinity(0)) + 1 if hasattr(os, "sched_getaffinity") else os.cpu_count() + 1
    assert {result.error.args for result in lf.fit_many(range(workers), threads, workers=workers)} == {(1, "1")}


def test_paths_names_and_warnings(tmp_path):
    frames = [frame_of(data) for data in LOOPS[:2]]
    frames[1].loc[5, "y"] = np.nan
    paths = [write(frame, tmp_path / f"{k}.csv") for k, frame in zip((2, 10), frames, strict=True)]
    fleet = lf.fit_many(tmp_path / "*.csv", arx, workers=1, y="y", u="u", dt=2.0)
    assert [(one.name, one.model.dt, len(one.warnings)) for one in fleet] == [
        (str(paths[0]), 2, 0),
        (str(paths[1]), 2, 1),
    ]
    named = lf.fit_many(
        {"pump": lf.scan(paths[0], "y", "u", dt=1.0), "fan": tmp_path / "none.csv"}, arx, workers=2, y="y"
    )
    assert (named[0].name, named[0].model.params) == ("pump", pytest.approx(fleet[0].model.params))
    assert "No such file" in str(named[1].error)


def test_no_sources():
    assert lf.fit_many([], arx).summary.shape == (0, 7)


def test_a_timeout_ends_the_workers():
    def forever(_):
        while True:
            pass

    with pytest.raises(lf.FitTimeout, match="fit_many"):
        lf.fit_many(range(4), forever, workers=2, timeout=0.5)


def test_a_timeout_of_one_fit_is_its_own_failure():
    fleet = lf.fit_many(LOOPS[:2], lambda data: lf.arx(data, na=2, nb=2, timeout=1e-9), workers=1)
    assert [type(result.error) for result in fleet] == [lf.FitTimeout] * 2


@pytest.mark.parametrize(
    ("sources", "fit", "options", "message"),
    [
        (LOOPS, "arx", {}, "must be a function"),
        (LOOPS[0], arx, {}, "takes a list"),
        (LOOPS, arx, {"workers": 0}, "workers must be at least 1"),
        (LOOPS, threading.Lock().acquire, {"workers": 2}, "cannot be sent"),
        (LOOPS, arx, {"na": 2}, "no option 'na'"),
    ],
)
def test_bad_arguments(sources, fit, options, message):
    with pytest.raises(lf.DataError, match=message):
        lf.fit_many(sources, fit, **options)


def fleet_parameters(workers):
    return [dict(result.model.params) for result in lf.fit_many(LOOPS[:3], arx, workers=workers)]


def test_inside_a_daemonic_worker():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(fleet_parameters, [None, 2]) == [fleet_parameters(1)] * 2
