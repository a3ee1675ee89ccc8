"""Choosing rows: by a mask, and by what they can teach."""

import lagfit as lf
import numpy as np
import pandas as pd
import pytest
from historian import routine_operation
from plants import simulated
from scipy import signal

LOOP = routine_operation(3, days=20)


def lag(u):
    return signal.lfilter([0.0, 0.1], [1.0, -0.95], u) + np.random.default_rng(1).normal(0.0, 0.02, len(u))


def test_where_keeps_rows_as_segments_with_their_times():
    frame = pd.DataFrame({"y": np.arange(10.0), "u": 1.0}, pd.date_range("2024-03-01", periods=10, freq="s"))
    data = lf.Data.concat([lf.Data(frame.y[:7], frame.u[:7]), lf.Data(frame.y[7:], frame.u[7:])])
    mask = ~frame.y.isin([2, 3])
    kept = data.where(mask)
    assert kept.segments == [slice(0, 2), slice(2, 5), slice(5, 8)]
    np.testing.assert_array_equal(kept.time, frame.index[mask])
    for wrong, cause in ((mask[1:], "each of the 10 rows"), (np.arange(10), "True or False"), (frame.y < 0, "none")):
        with pytest.raises(lf.DataError, match=cause):
            data.where(wrong)


def test_each_event_is_kept_and_little_else():
    kept = lf.Data(LOOP.PV, LOOP.OP).informative()
    events = np.flatnonzero((LOOP.SP.diff().abs() > 0) | (LOOP["mode"] != LOOP["mode"].shift()))[1:]
    assert np.isin(events[:, None] + np.arange(-10, 60), kept.time).all()
    assert len(kept) < 0.15 * len(LOOP)


def test_a_load_upset_is_no_event():
    rng, rows = np.random.default_rng(0), 30_000
    setpoint, load = 2.0 * (np.arange(rows) >= 8000), -3.0 * (np.arange(rows) >= 20_000) + rng.normal(0.0, 0.03, rows)
    # A PI controller, (0.63 - 0.6/q)/(1 - 1/q), on the plant 0.1/q/(1 - 0.95/q).
    closed = np.polyadd(np.polymul([1, -1], [1, -0.95]), [0.0, 0.063, -0.06])
    u = signal.lfilter(np.polymul([0.63, -0.6], [1, -0.95]), closed, setpoint - load)
    kept = lf.Data(signal.lfilter([0.0, 0.1], [1.0, -0.95], u) + load, u).informative()
    assert (len(kept.segments), 8000 in kept.time) == (1, True)


@pytest.mark.parametrize("kind", ["white", "steps", "a test signal and one step", "rain"])
def test_data_that_teaches_throughout_is_kept_whole(kind):
    rng, rows = np.random.default_rng(0), 20_000
    u = {
        "white": rng.normal(size=rows),
        "steps": np.repeat(rng.normal(size=rows // 50), 50),
        "a test signal and one step": np.repeat(rng.choice([-1.0, 1.0], rows // 20), 20)
        + 20.0 * (np.arange(rows) > 9000),
        "rain": rng.exponential(size=rows) ** 3 * (rng.random(rows) < 0.2),
    }[kind]
    assert len(lf.Data(lag(u), u).informative()) > 0.95 * rows


def test_without_a_move_nothing_teaches():
    for data in (lf.Data(simulated()[0]), lf.Data(simulated()[0], np.ones(1000))):
        with pytest.raises(lf.DataError, match="No input moves"):
            data.informative()
