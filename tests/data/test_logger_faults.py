from pathlib import Path

import lagfit as lf
import numpy as np
import pytest
from lagfit.data.angles import warn_if_wrapped
from lagfit.data.held import without_repeats
from lagfit.identification.survey import first_look, with_check, with_delays
from plants import A, B
from scipy.signal import lfilter

LAB = Path(__file__).parents[1] / "lab"
RNG = np.random.default_rng(0)
ROWS = np.arange(1200)
WHITE, NOISE = RNG.normal(size=(2, 1200))
INPUTS = {
    "white": WHITE,
    "clocked": np.repeat(WHITE, 5)[:1200],
    "binary": np.sign(np.repeat(WHITE, 10))[:1200],
    "steps": np.repeat(WHITE, 100)[:1200],
}


def lag(u, pole=0.9):
    return lfilter([0, 2 * (1 - pole)], [1, -pole], u)


def kinds(data):
    return [finding.kind for finding in data.check().findings]


def held_at(y, new):
    return y[np.maximum.accumulate(np.where(new, ROWS, 0))]


@pytest.mark.parametrize(
    ("file", "y", "u", "kind", "call", "gain", "tau"),
    [
        ("held_output", "y", "u", "held", "data.mark_held()", 2, 20),
        ("wrapped_yaw", "yaw", "rudder", "wrapped", "data.unwrap()", 40, 10),
        ("input_late", "y", "u", "lead", "data.shift(-3, 'u')", 2, 8),
    ],
)
def test_the_advice_mends_the_fault(file, y, u, kind, call, gain, tau):
    data = lf.read(LAB / f"{file}.csv", y=y, u=u, dt=1.0)
    (finding,) = data.check().findings
    assert finding.kind == kind
    assert call in finding.advice
    mended = eval(call)
    assert set(kinds(mended)) <= {"gaps"}
    model = lf.procest(mended, "P1D")
    assert list(model.params.values())[:2] == pytest.approx([gain, tau], rel=0.03)
    assert list(model.params.values())[2] < 0.3


@pytest.mark.parametrize("noise", [0.0, 0.02])
@pytest.mark.parametrize("period", [2, 3, 5, 10, 40])
@pytest.mark.parametrize("name", INPUTS)
def test_a_regular_hold(name, period, noise):
    new = ROWS % period == 1
    data = lf.Data(held_at(lag(INPUTS[name], 0.95) + noise * NOISE, new), INPUTS[name])
    with pytest.warns(lf.DataWarning, match=f"'y' is held.* every {period} rows"):
        mended = without_repeats(data)
    assert np.array_equal(~np.isnan(mended.y[:, 0]), new)
    assert without_repeats(mended) is mended


@pytest.mark.parametrize("name", INPUTS)
@pytest.mark.parametrize("new", [RNG.random(1200) < 0.5, np.isin(ROWS, np.cumsum(RNG.integers(6, 10, 200)))])
def test_an_irregular_hold(name, new):
    data = lf.Data(held_at(lag(INPUTS[name]) + 0.02 * NOISE, new), INPUTS[name])
    assert kinds(data) == ["held"]
    assert np.array_equal(~np.isnan(data.mark_held().y[1:, 0]), new[1:])


def test_a_sensor_whose_step_varies_is_not_held():
    data = lf.Data(np.exp(np.round(lag(INPUTS["steps"], 0.98) + 0.02 * NOISE, 1)), INPUTS["steps"])
    assert data.mark_held() is data


def test_identify_warns_of_a_late_input():
    data = lf.read(LAB / "input_late.csv", y="y", u="u", dt=1.0)
    found = with_delays(with_check(first_look(data, None, "simulation", None)), None)
    assert any("data.shift(-3, 'u')" in str(warning) for warning in found.warnings)
    assert not found.reacting


def test_a_coarse_sensor_that_is_held_keeps_its_equal_measurements():
    y = np.round(lag(INPUTS["steps"], 0.98) + 0.05 * NOISE, 1)
    data = lf.Data(held_at(y, ROWS % 4 == 0), INPUTS["steps"])
    joined = lf.Data.concat([data[:601], data[602:]])
    assert np.array_equal(~np.isnan(joined.mark_held().y[:, 0]), np.delete(ROWS, 601) % 4 == 0)


@pytest.mark.parametrize("name", INPUTS)
def test_other_repeats_are_measurements(name):
    u = INPUTS[name]
    late = lfilter([0] * 30 + [1], 1, u)
    outputs = [np.round((lag(u) + noise * NOISE) / step) * step for step in (0.02, 0.1, 0.5) for noise in (0, 0.03)]
    outputs += [lag(u, 0.3), np.round(lag(u, 0.5), 5), 2 * u, 3 - late, np.tanh(late), np.round(3 * u, 1)]
    outputs += [lfilter([0, 1, 0, 0.5], 1, u), np.round(u + lag(u, 0.97), 1), ROWS // 4, np.maximum(lag(u), 0)]
    for y in outputs:
        data = lf.Data(y, u)
        assert without_repeats(data) is data


@pytest.mark.parametrize(("period", "low"), [(360, 0), (360, -180), (2 * np.pi, 0), (2 * np.pi, -np.pi)])
@pytest.mark.parametrize("swing", [0.0, 0.1, 1.0])
def test_a_wrapped_angle(period, low, swing):
    angle = low + period * (swing * lag(INPUTS["clocked"], 0.97) + 0.002 * NOISE)
    angle[300:303] = np.nan
    data = lf.Data((angle - low) % period + low, INPUTS["clocked"])
    assert kinds(data) == ["gaps", "wrapped"]
    with pytest.warns(lf.DataWarning, match="data.unwrap"):
        warn_if_wrapped(data)
    for mended in (data.unwrap(), data.unwrap("y"), data.unwrap(period=period)):
        assert np.nanstd(mended.y[:, 0] - angle) < 1e-9
        warn_if_wrapped(mended)


def test_other_jumps_are_no_wraps():
    square = np.sign(INPUTS["steps"])
    for u in [3 * square, 180 + 180 * square, 3 * square + 0.02 * NOISE, RNG.uniform(0, 360, 1200), 0.9 * WHITE]:
        data = lf.Data(NOISE, u)
        assert data.unwrap() is data


@pytest.mark.parametrize("seed", range(8))
def test_the_fastest_swings_of_a_multisine_are_no_wraps(seed):
    u = lf.signals.multisine(2048, period=1024, band=(0, 1), seed=seed)
    y = lfilter([1], [1, 0, 0.8], u)
    data = lf.Data(3.1 * y / np.abs(y).max(), u)
    assert data.unwrap() is data


def test_an_encoder_is_unwrapped_within_each_experiment():
    part = lf.Data(NOISE, {"count": 100.0 * ROWS % 4096})
    assert np.array_equal(lf.Data.concat([part, part]).unwrap(period=4096).u[:, 0], np.tile(100.0 * ROWS, 2))
    with pytest.raises(lf.DataError, match="no channel 'angle'"):
        part.unwrap("angle")


@pytest.mark.parametrize("late", [2, 5, 40])
@pytest.mark.parametrize("name", INPUTS)
def test_an_input_that_was_logged_late(name, late):
    u = INPUTS[name]
    data = lf.Data((lag(u) - lag(NOISE[::-1]) + 0.01 * NOISE)[late:], {"late": u[:-late], "other": NOISE[::-1][late:]})
    (finding,) = data.check().findings
    assert f"data.shift({-late}, 'late')" in finding.advice


@pytest.mark.parametrize("late", [0, 1, 3])
@pytest.mark.parametrize("reference", [0.0, 0.1, 1.0])
def test_feedback_is_no_lead(late, reference):
    controller = np.append(np.zeros(late), 0.2 / (1 + late) ** 2)
    loop = np.polynomial.polynomial.polyadd(A, np.convolve(B, controller))
    y = lfilter(B, loop, reference * WHITE) + lfilter([0.3], loop, NOISE)
    assert "lead" not in kinds(lf.Data(y, reference * WHITE - lfilter(controller, 1, y)))


def test_a_shift_stays_within_each_experiment():
    part = lf.Data([1.0, 2, 3], {"a": [1.0, 2, 3], "b": [4.0, 5, 6]})
    data = lf.Data.concat([part, part])
    np.testing.assert_array_equal(data.shift(-1, "a").u.T, [[2, 3, np.nan] * 2, [4, 5, 6] * 2])
    np.testing.assert_array_equal(data.shift(2).u.T, [[np.nan, np.nan, 1] * 2, [np.nan, np.nan, 4] * 2])
    for samples in (3, 0.5):
        with pytest.raises(lf.DataError, match="samples"):
            data.shift(samples)


def test_a_scan_is_not_mended():
    scan = lf.scan(LAB / "held_output.csv", y="y", u="u", dt=1.0)
    assert without_repeats(scan) is scan
    warn_if_wrapped(scan)
    for mend in (scan.mark_held, scan.unwrap, lambda: scan.shift(1)):
        with pytest.raises(lf.DataError, match="in memory"):
            mend()
