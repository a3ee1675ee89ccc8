"""Backlash and stiction, on simulated plants whose valves are stepped through in plain loops."""

import lagfit as lf
import numpy as np
import pytest
from lagfit.model.valves import find_valve_faults, through_backlash
from scipy.signal import lfilter

POLE, T = np.exp(-1 / 30), np.arange(500)
BUMP = 50 + 5.0 * ((T >= 50) & (T < 270))
LEVELS = 50 + np.repeat(np.random.default_rng(0).uniform(-5, 5, 15), 100)


def moved(position, signal, backlash=0.0, stiction=0.0):
    if abs(signal - position) <= stiction:
        return position
    return min(max(position, signal - backlash / 2), signal + backlash / 2)


def positions(u, start=0.0, **valve):
    found = [u[0] + start]
    for signal in u[1:]:
        found.append(moved(found[-1], signal, **valve))
    return np.array(found)


def record(u, position, seed=0, drift=0.0):
    rng = np.random.default_rng(seed)
    noise = rng.normal(0, 0.1, len(u)) + np.cumsum(rng.normal(0, drift, len(u)))
    return lf.Data(lfilter([0, 0, 0, 2 * (1 - POLE)], [1, -POLE], position - position[0]) + noise, {"valve": u})


def test_the_backlash_of_a_whole_record_is_that_of_a_loop():
    u = np.cumsum(np.append([0.0, 5.0], np.random.default_rng(0).normal(size=999)))
    np.testing.assert_allclose(through_backlash(u, 3.0), positions(u, -1.5, backlash=3.0) + 1.5, atol=1e-12)


@pytest.mark.parametrize(("start", "width"), [(0.0, r"1\.[23]"), (-1.0, r"(2|1\.9|2\.1) ")])
def test_a_bump_shows_backlash(start, width):
    data = record(BUMP, positions(BUMP, start, backlash=2.0))
    with pytest.warns(lf.DataWarning, match=f"'valve' acts as if through a valve with backlash: .* about {width}"):
        model = lf.procest(data)
    for linear in (model, lf.oe(data, nb=1, nf=1, nk=3)):
        result = lf.validate(linear, data)
        assert (result.passed, result.remarks[0].kind) == (False, "backlash")


@pytest.mark.parametrize("kind", ["backlash", "stiction"])
def test_a_valve_in_a_loop(kind):
    rng = np.random.default_rng(1)
    setpoint, noise, (y, u, valve) = (
        np.repeat(rng.uniform(-5, 5, 6), 500),
        rng.normal(0, 0.03, 3000),
        np.zeros((3, 3000)),
    )
    state = integral = 0.0
    for t in range(3000):
        state = POLE * state + 2 * (1 - POLE) * valve[t - 6]
        y[t] = state + noise[t]
        integral += (setpoint[t] - y[t]) / 20
        u[t] = 0.8 * (setpoint[t] - y[t] + integral)
        valve[t] = moved(valve[t - 1], u[t], **{kind: 1.5})
    with pytest.warns(lf.DataWarning, match=rf"{kind}: .* about 1\.[3-7]"):
        lf.procest(lf.Data(y, u))


def quicker_upwards(u):
    y = [0.0]
    for target in 2 * (u[:-1] - u[0]):
        y.append(y[-1] + (target - y[-1]) / (20 if target > y[-1] else 45))
    return lf.Data(y + np.random.default_rng(0).normal(0, 0.1, len(u)), u)


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
def test_other_flaws_are_not_put_down_to_the_valve():
    curves = LEVELS + 0.06 * (LEVELS - 50) ** 2, np.clip(LEVELS, 47, 53), LEVELS - np.clip(LEVELS, 49, 51)
    records = [record(LEVELS, curve) for curve in curves] + [quicker_upwards(BUMP), quicker_upwards(LEVELS)]
    records += [record(LEVELS + np.random.default_rng(1).normal(0, 0.2, 1500), LEVELS)]
    records += [record(BUMP, BUMP, seed, drift) for seed in range(8) for drift in (0.0, 0.03, 0.1)]
    assert [find_valve_faults(lf.procest(data), data) for data in records] == [[]] * len(records)
