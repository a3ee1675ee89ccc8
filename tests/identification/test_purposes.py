"""What `identify` returns for each purpose, under feedback and drift, and what it claims."""

import math
import re
from pathlib import Path

import identify_rates
import lagfit as lf
import numpy as np
import pytest
from scipy.signal import lfilter

LAB = Path(__file__).parents[1] / "lab"
pytestmark = pytest.mark.filterwarnings("ignore::lagfit.DataWarning")


def identify(data, *purpose, **options):
    return lf.identify(data, *purpose, budget=math.inf, **options)


def disturbed_loop():
    """A gain of 5 under P control, with a disturbance that is as large as the reference's effect."""
    reference, e = np.random.default_rng(0).normal(size=(2, 1500))
    y = lfilter([0, 1], [1, -0.3], reference) + lfilter([1, -0.8], [1, -0.3], lfilter([1], [1, -0.98], 0.6 * e))
    return lf.Data(y, reference - 0.5 * y)


def test_under_feedback_it_returns_the_plant_and_shows_the_best_free_run():
    with pytest.warns(lf.IdentifiabilityWarning, match='give purpose="control"'):  # Its free run is of no use.
        found = identify(disturbed_loop())
    assert found.model.dcgain() == pytest.approx(5.0, rel=0.2)
    (reason,) = (reason for reason in found.reasons if "plant's own response was returned" in reason)
    rival = next(row for row in found.ranking if row.code in reason)
    assert rival.fit > found.ranking[0].fit + 10.0


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
def test_feedback_false_takes_the_free_run():
    closed, opened = (identify(disturbed_loop(), feedback=feedback) for feedback in (True, False))
    assert closed.model.dcgain() == pytest.approx(5.0, rel=0.2)
    assert opened.ranking[0].fit > closed.ranking[0].fit + 10.0


@pytest.mark.parametrize("seed", [0, 1], ids=["ramp", "walk"])
def test_the_gain_for_control_in_a_drifting_loop(seed):
    assert identify_rates.gain_error_in_drifting_loop(seed) < 0.1


def test_a_model_for_control_is_linear():
    rng = np.random.default_rng(0)
    u = rng.uniform(-1.0, 1.0, 600)
    found = identify(lf.Data(lfilter([0, 1], [1, -0.6], u + 0.5 * u**2) + rng.normal(0, 0.02, 600), u), "control")
    assert not found.model.is_nonlinear
    assert found.model.dcgain() == pytest.approx(2.5, rel=0.05)


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
def test_the_claimed_error_of_a_response_is_that_of_repeated_records():
    claimed, actual = [], []
    for seed in range(6):
        u, e = np.random.default_rng(seed).normal(size=(2, 400))
        found = identify(lf.Data(lfilter([0, 1], [1, -0.6], u + e), u), "control")
        truth = lfilter([0, 1], [1, -0.6], np.ones(10))
        claimed.append(found.claims["y"].response_error)
        actual.append(100.0 * np.linalg.norm(found.model.step(10) - truth) / np.linalg.norm(truth))
    assert 0.5 < np.linalg.norm(claimed) / np.linalg.norm(actual) < 2.0


def test_a_model_that_explains_under_half_does_not_pass():
    u, e = np.random.default_rng(0).normal(size=(2, 1000))
    with pytest.warns(lf.IdentifiabilityWarning, match="No model is any good"):
        found = identify(lf.Data(lfilter([0, 0.6], [1, -0.5], u) + e, u))
    assert found.claims["y"].fit == pytest.approx(100.0 * (1.0 - 1.0 / math.sqrt(1.48)), abs=4.0)
    assert not found.passed


def test_a_model_that_fails_on_the_later_rows_does_not_pass():
    u, e = np.random.default_rng(0).normal(size=(2, 1000))
    y = lfilter([0, 1], [1, -0.5], u) + 0.05 * e + 2.0 * np.sin(np.maximum(np.arange(1000) - 770, 0) / 8.0)
    with pytest.warns(lf.IdentifiabilityWarning, match="on the later rows"):
        claim = identify(lf.Data(y, u)).claims["y"]
    assert claim.later == pytest.approx(claim.least, abs=0.1)
    assert claim.later < 29.0 < claim.fit < 90.0 < claim.greatest
    assert not claim.passed


def test_a_loop_that_drifts():
    found = identify(lf.read(LAB / "loop_drift.csv", y="y", u="u", dt=1.0))
    assert found.model.dcgain() == pytest.approx(1.5, rel=0.05)
    assert found.model.poles() == pytest.approx([0.819], abs=0.01)
    assert found.passed
    assert found.model.drifts


def test_tones_that_were_measured_with_noise():
    model = identify(lf.read(LAB / "scope_tones.csv", y="ch2", u="ch1", dt=1.0)).model
    assert (model.orders["nk"], len(model.poles())) == (1, 1)
    assert model.dcgain() == pytest.approx(0.34, rel=0.01)


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
def test_an_input_that_was_logged_late():
    data = lf.read(LAB / "input_late.csv", y="y", u="u", dt=1.0)
    assert any("data.shift(-3" in reason for reason in identify(data).reasons)
    model = identify(data.shift(-3)).model
    assert [model.dcgain(), *(-1.0 / np.log(model.poles().real))] == pytest.approx([2.0, 8.0], rel=0.03)


def test_a_step_test_of_two_outputs_is_answered_for_each_path():
    t, e = np.arange(300.0), np.random.default_rng(0).normal(0.0, 0.01, (2, 300))
    y = {name: gain * (1 - np.exp(-np.maximum(t - 54, 0) / tau)) for name, gain, tau in (("a", 2, 30), ("b", -1, 10))}
    found = identify(lf.Data({"a": y["a"] + e[0], "b": y["b"] + e[1]}, 1.0 * (t >= 50)))
    numbers = [[float(text) for text in re.findall(r"of (-?\d+\.?\d*)", line)] for line in found.reasons[:2]]
    assert numbers == [pytest.approx([2, 30, 4], rel=0.08), pytest.approx([-1, 10, 4], rel=0.08)]


def test_a_season_takes_few_parameters():
    e = np.random.default_rng(0).normal(size=1500)
    model = identify(lf.Data(lfilter([1.0], [1.0, *[0.0] * 47, -0.8], e))).model
    assert model.params["y[t-48]"] == pytest.approx(0.8, abs=0.05)
    assert len(model.params) <= 3


def lag_with_noise(rows):
    u, e = np.random.default_rng(0).normal(size=(2, rows))
    return lfilter([0, 0, 0.4], [1, -0.8], u) + 0.05 * e, u


def test_a_sparse_output_is_scored():
    y, u = lag_with_noise(1500)
    claim = identify(lf.Data(np.where(np.arange(1500) % 10, np.nan, y), u)).claims["y"]
    assert claim.fit == pytest.approx(100.0 * (1.0 - 0.05 / y.std()), abs=3.0)


def test_nothing_is_claimed_for_later_rows_that_an_output_lacks():
    y, u = lag_with_noise(400)
    claims = identify(lf.Data({"a": y, "b": np.where(np.arange(400) < 200, y[::-1] * 0.01 - y, np.nan)}, u)).claims
    assert claims["b"].later is None
    assert claims["a"].later == pytest.approx(claims["a"].fit, abs=5.0)


def test_an_unrelated_output_among_others_is_named():
    y, u = lag_with_noise(400)
    with pytest.warns(lf.IdentifiabilityWarning, match="No relation was found between 'u' and 'b'"):
        found = identify(lf.Data({"a": y, "b": np.random.default_rng(1).normal(size=400)}, u))
    assert [claim.passed for claim in found.claims.values()] == [True, False]


def test_a_step_test_credits_the_input_that_acts():
    t = np.arange(300.0)
    y = np.expm1(-np.maximum(t - 153, 0) / 12) + np.random.default_rng(0).normal(0, 0.02, 300)
    found = identify(lf.Data(y, {"p": 1.0 * (t > 30), "q": 1.0 * (t >= 150)}))
    (reading,) = (line for line in (found.verdict, *found.reasons) if "to 'q' has a gain" in line)
    numbers = [float(text) for text in re.findall(r"of (-?\d+\.?\d*)", reading)]
    assert numbers == pytest.approx([-1.0, 12.0, 3.0], rel=0.15)


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
def test_a_static_gain_without_noise():
    u = np.random.default_rng(0).normal(size=200)
    assert identify(lf.Data(3.0 * u + 1.0, u), feedback=False).model.dcgain() == pytest.approx(3.0)
