from pathlib import Path

import feedback_rates
import lagfit as lf
import numpy as np
import pytest
from feedback_rates import is_reported
from lagfit.data.feedback import find_feedback
from lagfit.data.leads import find_leads
from scipy.signal import butter, lfilter

LAB = Path(__file__).parents[1] / "lab"
SEEDS = range(50_000, 50_100)
WHITE, NOISE, OTHER = np.random.default_rng(0).normal(size=(3, 2000))


def test_open_loops_are_seldom_reported():
    assert np.mean([is_reported(feedback_rates.lab_open(seed)) for seed in SEEDS]) <= 0.02


@pytest.mark.parametrize("name", feedback_rates.RIVALS)
def test_rivals_are_seldom_reported(name):
    assert np.mean([is_reported(feedback_rates.rival(name, seed)) for seed in SEEDS[:30]]) <= 0.1


def test_plant_loops_are_reported_and_are_no_leads():
    loops = [feedback_rates.plant_loop(seed).data for seed in SEEDS]
    assert np.mean([is_reported(data) for data in loops]) >= 0.85
    assert not any(map(find_leads, loops))


@pytest.mark.parametrize(
    ("file", "y", "u", "closed"), [("loop_drift", "y", "u", True), ("scope_tones", "ch2", "ch1", False)]
)
def test_lab_files(file, y, u, closed):
    assert is_reported(lf.read(LAB / f"{file}.csv", y=y, u=u, dt=1.0)) == closed


@pytest.mark.parametrize("order", [2, 4, 8])
@pytest.mark.parametrize("b", [[0.4], [0, 0.4]])
def test_a_smooth_input_that_is_measured_with_noise(order, b):
    u = lfilter(*butter(order, 0.15), WHITE)
    assert not is_reported(lf.Data(lfilter(b, [1, -0.6], u), u + 0.01 * u.std() * NOISE))


def test_a_direct_term_is_instant_and_no_feedback():
    y = lfilter([1, 0.3], [1, -0.8], WHITE)
    spiky = WHITE + 30.0 * (np.arange(2000) % 700 == 300)
    for data in (lf.Data(y, WHITE), lf.Data(y + 0.1 * NOISE, WHITE), lf.Data(y + 0.1 * NOISE, spiky)):
        assert find_feedback(data)[:3] == ([], [], [0])


@pytest.mark.parametrize("kind", ["relay", "coarse valve", "slow analyser"])
def test_controllers_that_are_not_linear(kind):
    disturbance = lfilter([0.03], [1, -0.99], WHITE) + 0.02 * NOISE
    setpoint, y, u = np.repeat(0.3 * OTHER[:8], 250), np.full(2000, np.nan), np.zeros(2000)
    state = integral = 0.0
    for t in range(2000):
        u[t] = u[t - 1]
        if kind != "slow analyser" or t % 4 == 0:
            y[t] = state + disturbance[t]
            error = setpoint[t] - y[t]
            integral += 0.04 * error
            if kind != "relay":
                u[t] = np.round(0.6 * error + integral, 1 if kind == "coarse valve" else 9)
            elif abs(error) > 0.1:
                u[t] = np.sign(error)
        state = 0.95 * state + 0.1 * u[t - 1]
    assert [found.kind for found in lf.Data(y, u).check().findings if found.kind in ("feedback", "lead")] == [
        "feedback"
    ]


def test_only_the_controlled_input_is_named():
    loop = lf.read(LAB / "loop_drift.csv", y="y", u="u", dt=1.0)
    data = lf.Data(
        np.column_stack([lfilter([0, 1], [1, -0.8], WHITE) + NOISE, loop.y]), np.column_stack([WHITE, loop.u])
    )
    assert find_feedback(data).reacting == [1]


@pytest.mark.parametrize("stride", [1, 3, 400])
@pytest.mark.parametrize("u", [np.ones(2000), np.arange(2000.0), WHITE, np.where(NOISE > 1, np.nan, WHITE)])
def test_degenerate_records_are_not_reported(stride, u):
    for y in (np.ones(2000), np.arange(2000.0), NOISE):
        assert not is_reported(lf.Data(np.where(np.arange(2000) % stride == 0, y, np.nan), u))
