"""Signals that labs and plants produce. All records are simulated, those in tests/lab too."""

from pathlib import Path

import lab_checks
import lab_study
import lagfit as lf
import numpy as np
import pytest
from scipy import signal
from scipy.signal import lfilter

LAB = Path(__file__).parents[1] / "lab"
SELF_CHOOSING = {"select_order": lambda data: lf.select_order(data).model, "subspace": lf.subspace, "ssest": lf.ssest}


def lag(u, gain, tau, delay=0):
    pole = np.exp(-1 / tau)
    return lfilter(np.append(np.zeros(delay + 1), gain * (1 - pole)), [1, -pole], u)


def mode(u, frequency, damping):
    top, bottom, _ = signal.cont2discrete(([frequency**2], [1, 2 * damping * frequency, frequency**2]), 1)
    return lfilter(top[0], bottom, u)


def multisine(period, low, high, rng):
    """One period, with lines between these shares of the sampling frequency."""
    shares = np.arange(period // 2 + 1) / period
    u = np.fft.irfft(((shares > low) & (shares <= high)) * np.exp(2j * np.pi * rng.random(len(shares))), period)
    return u / u.std()


def noisy(y, share, rng):
    return y + share * y.std(axis=0) * rng.normal(size=y.shape)


def plant_of(model):
    return [model.params[name] for name in ("gain", "tau", "delay")]


@pytest.mark.parametrize("first", range(0, 60, 15))
def test_a_slice_of_the_study(first):
    runs = [lab_study.run_of(seed) for seed in range(first, first + 15)]
    assert sum(run.is_wrong for run in runs) <= 1
    assert sum(run.is_needlessly_refused for run in runs) <= 1


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
@pytest.mark.parametrize("seed", range(4))
def test_ssest_reaches_the_loss_of_armax_on_light_modes(seed):
    rng = np.random.default_rng(seed)
    u = multisine(600, 0, 0.195, rng)
    y = sum(mode(u, frequency, 0.015) for frequency in rng.uniform([0.1, 0.35, 0.7], [0.25, 0.55, 1.0]))
    data = lf.Data(y + 1e-3 * y.std() * lfilter(*signal.butter(2, 0.4), rng.normal(size=600)), u)
    armax = lf.armax(data, na=6, nb=7, nc=6, nk=0)
    assert lf.ssest(data, order=6, feedthrough=True).info.loss < 1.01 * armax.info.loss


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
@pytest.mark.parametrize("seed", range(6))
def test_ssest_is_no_worse_than_armax_nor_at_a_higher_order(seed):
    assert max(lab_checks.loss_ratios(seed)) < 1.01


@pytest.mark.parametrize("order", [12, None])
def test_states_go_to_the_modes_in_the_excited_band(order):
    rng, hertz = np.random.default_rng(0), [5.2, 6.6, 7.3, 9.2, 11.0, 13.5]
    u = np.tile(multisine(2048, 2 / 400, 15 / 400, rng), 2)
    shapes = rng.uniform(0.5, 1, (6, 3)) * rng.choice([-1, 1], (6, 3))
    y = np.column_stack([mode(u, 2 * np.pi * own / 400, 0.01) for own in hertz]) @ shapes
    model = lf.subspace(lf.Data(noisy(y, 0.01, rng), u, dt=1 / 400), order=order, nk=1)
    np.testing.assert_allclose(model.modes().frequency[::2] / (2 * np.pi), hertz, rtol=0.005)
    assert (lf.metrics.fit_percent(y, model.simulate(u)) > 98).all()


def test_a_search_leaves_a_minimum_that_misses_a_mode():
    record = lab_study.Record(239, sensor="sparse")
    assert lab_study.run(record, 239, "oe", lab_study.correct_structures(record)["oe"]).error < 0.01


def test_a_band_limited_input_gives_no_false_dead_time():
    rng = np.random.default_rng(0)
    u = np.tile(multisine(1024, 5 / 750, 75 / 750, rng), 3)
    assert lf.estimate_delay(lf.Data(noisy(mode(u, 2 * np.pi * 35 / 750, 0.1), 0.01, rng), u)).tolist() == [1]
    assert [lab_checks.delay_error(seed) for seed in range(5)] == [0] * 5


@pytest.mark.parametrize("delay", [40, 150, None])
@pytest.mark.parametrize("name", SELF_CHOOSING)
def test_who_chooses_the_order_chooses_the_delay(name, delay):
    rng = np.random.default_rng(0)
    u = rng.normal(size=2000)
    y = lag(u, 2, 10, delay) if delay else lag(u, 1.4, 10) + 0.6 * u
    assert SELF_CHOOSING[name](lf.Data(noisy(y, 0.1, rng), u)).dcgain() == pytest.approx(2, rel=0.03)


@pytest.mark.parametrize("fit", [lf.subspace, lf.ssest])
def test_most_outputs_missing(fit):
    rng = np.random.default_rng(0)
    u = rng.normal(size=2000)
    y = noisy(lfilter([0, 0.1, 0.1], [1, -1.5, 0.6], u), 0.1, rng)
    model = fit(lf.Data(np.where(rng.random(2000) < 0.6, np.nan, y), u))
    assert model.order == 2
    assert model.confidence(0.99).dcgain().contains(2.0)
    assert model.dcgain() == pytest.approx(2, rel=0.03)


@pytest.mark.parametrize("fit", [lf.arx, lf.iv])
def test_a_regression_filters_through_gaps_that_leave_it_no_rows(fit):
    rng = np.random.default_rng(0)
    u = rng.normal(size=1500)
    y = lfilter([0, 0.4], [1, -0.8], u) + lfilter([0.02], [1, -0.8], rng.normal(size=1500))
    model = fit(lf.Data(np.where(np.arange(1500) % 3, np.nan, y), u), na=1, nb=1)
    assert model.dcgain() == pytest.approx(2, rel=0.02)


@pytest.mark.parametrize("back", [330, 600])
def test_a_bump_test_on_a_drifting_plant(back):
    t = np.arange(600)
    u = 5.0 * ((t >= 60) & (t < back))
    model = lf.procest(lf.Data(lag(u, 2, 30, 12) + 0.005 * t + np.random.default_rng(0).normal(0, 0.1, 600), u))
    assert (model.disturbance, plant_of(model)) == ("drift", pytest.approx([2, 30, 12], rel=0.03))
    assert model.params["slope"] == pytest.approx(0.005, rel=0.2)


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
@pytest.mark.parametrize("disturbance", lab_checks.STEP_TEST_DISTURBANCES)
@pytest.mark.parametrize(("estimator", "runs"), [("procest", 15), ("oe", 100)])
def test_intervals_from_one_step_hold(estimator, runs, disturbance):
    held, widths = np.array([lab_checks.gain_interval(estimator, disturbance, seed) for seed in range(runs)]).T
    assert held.mean() >= 0.8
    assert np.median(widths) < (0.09 if disturbance == "white" else 2.5)


def square_wave(low, phase, settled):
    u = np.where((np.arange(2000) + phase) % 100 < 50, 1.0, low)
    rows = slice(1000, None) if settled else slice(1000)
    return lf.Data(noisy(lag(u, 2, 10, 70), 0.03, np.random.default_rng(0))[rows], u[rows])


@pytest.mark.parametrize(("low", "phase"), [(-1, 0), (-1, 30), (0, 0), (0, 50)])
def test_a_start_from_rest_tells_the_delay_under_a_square_wave(low, phase):
    data = square_wave(low, phase, settled=False)
    assert plant_of(lf.procest(data)) == pytest.approx([2, 10, 70], rel=0.02)
    assert lf.estimate_delay(data).tolist() == [71]


def test_a_settled_square_wave_needs_the_delay_or_the_sign():
    data = square_wave(-1, 30, settled=True)
    for fit in (lf.procest, lf.estimate_delay, lf.ssest):
        with pytest.raises(lf.IdentifiabilityError, match=r"delay of 20 fits as well as one of 70 with the opposite"):
            fit(data)
    for bounds in ({"gain": (0, None)}, {"delay": (50, 100)}):
        assert plant_of(lf.procest(data, bounds=bounds)) == pytest.approx([2, 10, 70], rel=0.02)


@pytest.mark.parametrize("name", ["oe", "arx", "armax", "iv", "subspace", "ssest"])
def test_a_ramp_or_one_sine_is_too_little(name):
    orders = {"oe": "nb nf", "arx": "na nb", "iv": "na nb", "armax": "na nb nc"}.get(name, "order").split()
    ramp = np.arange(500) / 100
    records = {1: lf.Data(noisy(lag(ramp, 2, 20), 0.02, np.random.default_rng(0)), ramp)}
    for order, data in (records | {2: lf.read(LAB / "one_sine.csv", y="y", u="u", dt=1.0)}).items():
        with pytest.raises(lf.IdentifiabilityError, match="does not excite the plant enough"):
            getattr(lf, name)(data, **dict.fromkeys(orders, order))


def test_sparse_outputs_of_slow_inputs():
    rng, t = np.random.default_rng(0), np.arange(25_920)
    u = lfilter([0.01], [1, -0.995], rng.normal(size=(len(t), 3)), axis=0)
    y = lag(u[:, 0], 2, 60, 30) + lag(u[:, 1], -1, 120, 90) + lag(u[:, 2], 1.5, 40, 10)
    data = lf.Data(np.where(t % 96, np.nan, noisy(y, 0.03, rng)), u)
    assert lf.estimate_delay(data).tolist() == pytest.approx([31, 91, 11], abs=8)


def test_pulse_width_modulation():
    assert plant_of(lf.procest(lf.read(LAB / "pwm.csv", y="temp", u="heater", dt=1.0))) == pytest.approx(
        [100, 120, 15], rel=0.005
    )


def test_a_held_output_is_fitted_by_its_new_values():
    with pytest.warns(lf.DataWarning, match="new value only every 10 rows"):
        model = lf.procest(lf.read(LAB / "held_output.csv", y="y", u="u", dt=1.0))
    assert plant_of(model) == pytest.approx([2, 20, 0], rel=0.02, abs=0.3)


def test_without_an_offset_the_input_was_zero_before_a_step_at_the_start():
    model = lf.procest(lf.read(LAB / "step_at_start.csv", y="y", u="u", time="t"), "P1", offset=False)
    assert dict(model.params) == pytest.approx({"gain": 1, "tau": 1}, rel=0.01)


def test_a_loop_with_a_drift():
    model = lf.procest(lf.read(LAB / "loop_drift.csv", y="y", u="u", dt=1.0), "P1")
    assert (model.disturbance, model.params["gain"]) == ("drift", pytest.approx(1.5, rel=0.05))
    assert model.poles().real == pytest.approx([0.819], abs=0.01)
