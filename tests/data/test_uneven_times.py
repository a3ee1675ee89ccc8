"""A known plant, sampled at uneven times, and what the grid makes of it."""

import pickle
import re

import lagfit as lf
import numpy as np
import pytest
from historian import on_change
from hypothesis import given, settings, strategies
from plants import simulated
from scipy import signal
from uneven_logs import WAYS, Plant, random_times

pytestmark = pytest.mark.filterwarnings("ignore::lagfit.DataWarning")


@pytest.mark.parametrize("way", WAYS, ids=lambda way: way.__name__)
@settings(max_examples=3, deadline=None, derandomize=True, database=None)
@given(seed=strategies.integers(0, 2**32))
def test_the_gain_is_right_however_the_plant_was_logged(tmp_path_factory, way, seed):
    plant, path, options = Plant.drawn(seed, WAYS[way]), tmp_path_factory.mktemp("log") / "log.csv", {}
    way(plant).to_csv(path, index=False)
    if way is random_times:
        with pytest.raises(lf.DataError, match="uneven") as caught:
            lf.read(path, y="y", u="u")
        options = {"time": "time", "dt": float(re.search(r"dt=([\d.]*\d)", str(caught.value))[1])}
    assert lf.procest(lf.read(path, y="y", u="u", **options)).params["gain"] == pytest.approx(plant.gain, rel=0.05)


def lag(u, pole=0.8):
    return signal.lfilter([0.0, 2.0 * (1.0 - pole)], [1.0, -pole], u)


@pytest.mark.parametrize("rate", [300, 600, 800, 990, 1500, 8000])
@pytest.mark.parametrize("stamp", ["{:.3f}", "{:.2e}"])
def test_rounded_stamps_give_the_true_interval(rate, stamp):
    y, u = simulated(3000)
    data = lf.Data(y, u, time=[float(stamp.format(k / rate)) for k in range(3000)])
    assert (len(data), data.dt) == (3000, pytest.approx(1.0 / rate, rel=2e-4))


def test_times_in_single_precision():
    data = lf.Data(
        np.random.default_rng(0).normal(size=200_000), time=(9000.0 + np.arange(200_000) / 1000).astype("f4")
    )
    assert (len(data), data.dt) == (200_000, 0.001)


@pytest.mark.parametrize("lost", [1, 50])
def test_rows_that_are_lost_among_rounded_stamps_are_gaps(lost):
    y, u = simulated(4000)
    kept = np.r_[0:2000, 2000 + lost : 4000]
    data = lf.Data(y[kept], u[kept], time=np.round(kept / 800, 3))
    assert (len(data), data.dt, len(data.segments)) == (4000, 0.00125, 2)
    assert data.segments[0].stop == pytest.approx(2000, abs=5)


def test_rows_that_are_lost_evenly_are_not_taken_for_rounding():
    y, u = simulated(2000)
    kept = np.arange(2000) % 20 != 7
    np.testing.assert_array_equal(
        lf.Data(y[kept], u[kept], time=np.flatnonzero(kept)).y[:, 0], np.where(kept, y, np.nan)
    )


@pytest.mark.parametrize("jitter", [0.0, 0.45])
def test_a_longer_interval_does_not_alias(jitter):
    rng = np.random.default_rng(0)
    t = np.arange(20_000.0) + rng.uniform(-jitter, jitter, 20_000)
    u, y = rng.normal(size=len(t)), np.zeros(len(t))
    for k, decay in enumerate(np.exp(-np.diff(t) / 20.0)):
        y[k + 1] = decay * y[k] + 2.0 * (1.0 - decay) * u[k]
    assert lf.oe(lf.Data(y, u, time=t, dt=10.0), nb=2, nf=1, nk=0).dcgain() == pytest.approx(2.0, rel=0.03)
    tone = lf.Data(np.sin(2.0 * np.pi * t / 9.5), time=t, dt=10.0)
    assert np.nanstd(tone.y[20:-20]) < (0.05 if jitter else 1e-3)


def test_a_given_interval_is_what_resample_gives():
    y, u = simulated()
    np.testing.assert_array_equal(lf.Data(y, u, time=np.arange(len(y)), dt=10).y, lf.Data(y, u).resample(10).y)


def test_a_pulse_between_two_rows_keeps_its_area():
    t = np.sort(np.r_[0:100, 40.2, 40.45])
    data = lf.Data(np.zeros(len(t)), 8.0 * (t == 40.2), time=t)
    assert (len(data), data.u[40, 0], data.u.sum()) == (100, pytest.approx(2.0), pytest.approx(2.0))


def slow_log():
    """A lag whose output is stored on change, and the rows that were stored."""
    u = np.repeat([0.0, 1.0, -1.0, 0.5, 2.0, 0.0], 150)
    y = lag(u, 0.9) + np.random.default_rng(0).normal(0.0, 0.002, len(u))
    rows = np.union1d(on_change(y, 0.05), [*on_change(u, 0.0), len(u) - 1])
    return lf.Data(y[rows], u[rows], time=rows), y, u, rows


def test_slow_logging_is_no_outage_and_no_output_moves_first():
    data, y, u, rows = slow_log()
    np.testing.assert_array_equal(data.u[:, 0], u)
    np.testing.assert_array_equal(np.flatnonzero(~data.y_filled), rows)
    np.testing.assert_allclose(data.y[:, 0], y, atol=0.06)
    assert np.ptp(data.y[:150]) == 0.0


def test_an_outage_in_a_log_that_changes_its_rate_stays_a_gap():
    t = np.r_[0:300, 300:3000:30, 9000:9300]
    data = lf.Data(np.sin(t / 500), np.cos(t), time=t)
    assert data.segments == [slice(0, 2971), slice(9000, 9300)]


def test_a_heartbeat_does_not_set_the_interval():
    t = np.unique(np.r_[0:600_000:600, 100_020:100_200:10])
    assert lf.Data(np.sin(t), time=t).dt == 10.0


def test_fits_scores_and_checks_ignore_what_was_filled_in():
    data = slow_log()[0]
    spoilt, gaps = (
        data.with_parts(y=data.y + 100.0 * data.y_filled),
        lf.Data(np.where(data.y_filled, np.nan, data.y), data.u),
    )
    for fit in (lf.procest, lambda one: lf.arx(one, na=1, nb=1), lambda one: lf.ssest(one, order=1)):
        assert fit(spoilt).params == fit(gaps).params
    model = lf.procest(gaps)
    assert str(lf.compare({"P1D": model}, spoilt)) == str(lf.compare({"P1D": model}, gaps))
    np.testing.assert_array_equal(model.residuals(spoilt), model.residuals(gaps))
    assert spoilt.check().passed
    assert lf.procest(data.trust_filled()).info.samples > 3 * model.info.samples


def test_the_marks_follow_the_rows():
    data = slow_log()[0]
    marks, keep = np.hstack([data.y_filled, data.u_filled]), np.arange(len(data)) % 300 > 99
    for result, expected in (
        (data[100:400], marks[100:400]),
        (data.where(keep), marks[keep]),
        (lf.Data.concat([data[500:], data[:500]]), np.roll(marks, -500, axis=0)),
        (data.detrend().prefilter(high=1.0).mark_outliers(), marks),
        (pickle.loads(pickle.dumps(data)), marks),
        (data.select(u=[]), marks[:, :1]),
    ):
        np.testing.assert_array_equal(np.hstack([result.y_filled, result.u_filled]), expected)
    assert data.resample(3).y_filled.mean() == pytest.approx(0.8, abs=0.1)
    assert lf.Data(np.arange(9.0)).resample(0.5).y_filled[:, 0].tolist() == [False, True] * 8 + [False]


@pytest.mark.parametrize("has_values", [False, True])
@pytest.mark.parametrize("row", [0, -1])
def test_a_first_or_last_row_off_the_clock_leaves_the_interval(row, has_values):
    t, y = 600.0 * np.arange(30), np.sin(np.arange(30.0))
    t[row], y[row] = t[row] + (150.0 if row == 0 else -150.0), 0.0 if has_values else np.nan
    data = lf.Data(y, time=t)
    assert (data.dt, len(data)) == (600.0, 29 + has_values)


def test_a_step_that_starts_a_slower_rate_is_placed_at_that_start():
    t = np.r_[0:101, 160:1000:60]
    data = lf.Data(np.sin(t), -10.0 * (t <= 100), time=t)
    np.testing.assert_array_equal(data.u[:, 0], -10.0 * (np.arange(len(data)) <= 100))
