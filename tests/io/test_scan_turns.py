"""A scan's threads never overlap where the process's warning filters are swapped."""

import os
import threading
import time
import warnings

import lagfit as lf
import pandas as pd
import pytest
from lagfit.io.turns import own_turn
from plants import simulated
from scans import frame_of, write

STAMPS = pd.date_range("2024-03-13", periods=1200, freq="2s")
FRAME = frame_of(lf.Data(*simulated(1200)))


@pytest.mark.parametrize(
    ("name", "times", "options"),
    [
        ("log.csv", STAMPS, {}),
        ("log.csv", STAMPS, {"time": "t"}),
        ("log.csv.gz", STAMPS.strftime("%d.%m.%Y %H:%M:%S"), {"time": "t"}),
        ("log.parquet", STAMPS.astype(str), {"time": "t"}),
        ("log.parquet", STAMPS.tz_localize("Europe/Berlin"), {"time": "t"}),
        ("log.parquet", STAMPS, {"time": "t", "dt": 4.0}),
        ("log.npy", STAMPS, {"time": "t"}),
    ],
)
@pytest.mark.usefixtures("small_pieces")
@pytest.mark.filterwarnings("ignore:.*the times jump")
def test_no_two_threads_swap_the_filters_at_once(tmp_path, monkeypatch, name, times, options):
    frame = FRAME.assign(t=times)
    paths = [write(frame[k : k + 600], tmp_path / f"{k}-{name}") for k in (0, 600)]
    scan, inside, overlaps = lf.scan(paths, "y", "u", **options), [], []

    class Watched(warnings.catch_warnings):
        def __enter__(self):
            inside.append(threading.get_ident())
            time.sleep(0.0005)  # Gives another thread the chance to come in.
            if len(set(inside)) > 1:
                overlaps.append(list(inside))
            return super().__enter__()

        def __exit__(self, *failure):
            super().__exit__(*failure)
            inside.remove(threading.get_ident())

    monkeypatch.setattr(warnings, "catch_warnings", Watched)
    lf.arx(scan, na=2, nb=2, threads=4)
    assert overlaps == []


def test_a_timeout_ends_the_wait_for_a_turn(tmp_path):
    scan = lf.scan(write(FRAME, tmp_path / "log.csv"), "y", "u", dt=1.0)
    with own_turn(), pytest.raises(lf.FitTimeout):
        lf.arx(scan, na=2, nb=2, timeout=0.2)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_during_a_turn_can_scan(tmp_path):
    scan = lf.scan(write(FRAME, tmp_path / "log.csv"), "y", "u", dt=1.0)
    with own_turn():
        if (child := os.fork()) == 0:
            try:
                lf.arx(scan, na=2, nb=2, timeout=60)
                os._exit(0)
            finally:
                os._exit(1)
    assert os.waitpid(child, 0)[1] == 0
