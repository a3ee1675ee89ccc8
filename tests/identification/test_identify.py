"""`identify` on simulated plants whose truth is known."""

import json
import math
import re
import threading

import identify_rates
import lagfit as lf
import numpy as np
import pandas as pd
import pytest
from plants import A, B, C, simulated, simulated_mimo
from scans import scan_of
from scipy.signal import lfilter

Y, U = simulated()
FRESH = np.random.default_rng(1).normal(size=2000)
NOISE = np.random.default_rng(2).normal(size=1000)
UNIFORM = np.random.default_rng(3).uniform(-1.0, 1.0, 3000)


def identify(data, *purpose, **options):
    """A slow machine must not change a result."""
    return lf.identify(data, *purpose, **{"budget": math.inf} | options)


def error(model, u, truth):
    return np.sqrt(np.mean((model.simulate(u) - truth)[300:] ** 2)) / truth.std()


def missing(share):
    return np.where(np.random.default_rng(4).random(1000) < share, np.nan, Y)


@pytest.fixture(scope="module")
def plain():
    return identify(lf.Data(Y, U))


def test_it_finds_the_true_structure_and_refits_it(plain):
    assert plain.code == "lf.arx(data, na=2, nb=2, nk=1, offset=False)"
    assert plain.model.params == lf.arx(lf.Data(Y, U), na=2, nb=2, offset=False).params
    assert (plain.passed, plain.cut_short) == (True, False)
    assert [row.outcome for row in plain.ranking].count("chosen") == 1
    assert all(row.reason for row in plain.ranking)


@pytest.mark.filterwarnings("ignore::lagfit.ConvergenceWarning")  # Some have too many poles.
def test_every_line_of_code_fits_a_model_of_the_stated_size(plain):
    rows = [row for row in plain.ranking if row.outcome != "failed"]
    models = [eval(row.code, {"lf": lf, "data": lf.Data(Y, U)}) for row in rows]
    assert {row.code.split("(")[0] for row in rows} == {"lf.arx", "lf.oe", "lf.bj", "lf.polyest", "lf.narx"}
    assert [model.info.parameters for model in models] == pytest.approx([row.parameters for row in rows], abs=3)


def test_the_result_does_not_depend_on_threads(plain):
    for threads in (1, 3):
        assert identify(lf.Data(Y, U), threads=threads).to_dict() == plain.to_dict()


def test_held_out_fits_are_those_of_fresh_data(plain):
    fresh = lf.compare(plain.model, lf.Data(*simulated(20_000, seed=5))).rows[0]
    assert (plain.ranking[0].fit, plain.ranking[0].one_step) == pytest.approx((fresh.free_run, fresh.one_step), abs=0.7)


@pytest.mark.parametrize(
    ("y", "u", "to_y", "to_u"),
    [
        (Y * 1e-9, U * 1e9, lambda y: y * 1e-9, lambda u: u * 1e9),
        (lfilter(B, A, U), U, np.array, np.array),
        (missing(0.1), U, np.array, np.array),
        (missing(0.5), U, np.array, np.array),
        (Y + 50.0 * (np.arange(1000) % 97 == 50), U, np.array, np.array),
        (Y[:60], U[:60], np.array, np.array),
        (Y, np.c_[U, NOISE], np.array, lambda u: np.c_[u, u[::-1]]),
    ],
    ids=["odd units", "no noise", "gaps", "half missing", "spikes", "short", "idle input"],
)
@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_hard_data(y, u, to_y, to_u):
    found = identify(lf.Data(y, u))
    assert error(found.model, to_u(FRESH), to_y(lfilter(B, A, FRESH))) < 0.03
    assert eval(found.code, {"lf": lf, "data": lf.Data(y, u)}).params == found.model.params


def test_several_short_experiments():
    data = lf.Data.concat([lf.Data(Y, U)[first : first + 40] for first in range(100, 1000, 200)])
    assert error(identify(data).model, FRESH, lfilter(B, A, FRESH)) < 0.02


def test_a_long_delay():
    u, b = np.r_[U, FRESH[::-1]], [0.0] * 150 + B
    found = identify(lf.Data(lfilter(b, A, u) + 0.1 * np.resize(NOISE, 3000), u))
    assert "nk=151" in found.code


def test_a_known_delay_is_kept():
    found = identify(lf.Data(lfilter([1.0, 0.5], A, U), U), nk=0)
    assert error(found.model, FRESH, lfilter([1.0, 0.5], A, FRESH)) < 1e-6


@pytest.mark.parametrize("curve", [lambda u: u + 0.7 * u**2, lambda u: u**2, lambda u: np.tanh(3.0 * u)])
def test_a_nonlinear_plant(curve):
    y = lfilter([0, 0, 0, 1], [1, -0.6], curve(UNIFORM))
    found = identify(lf.Data(y[:1000] + 0.03 * NOISE, UNIFORM[:1000]))
    assert error(found.model, 0.99 * UNIFORM, lfilter([0, 0, 0, 1], [1, -0.6], curve(0.99 * UNIFORM))) < 0.05
    assert found.verdict.startswith("A nonlinear model")


@pytest.mark.parametrize("drift", [np.arange(1000) / 100.0, 0.3 * np.cumsum(NOISE[::-1])], ids=["ramp", "walk"])
@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_a_drift_does_not_become_a_slow_pole(drift):
    found = identify(lf.Data(lfilter(B, A, U) + 0.2 * NOISE + drift, U))
    assert np.abs(found.model.poles()).max() == pytest.approx(math.sqrt(0.7), abs=0.01)
    assert any("drifts" in reason for reason in found.reasons)


def test_a_plant_that_changes_is_described_as_it_ends():
    gain = np.where(np.arange(1000) < 350, 1.0, 2.0)
    found = identify(lf.Data(lfilter(B, A, gain * U) + 0.02 * NOISE, U))
    assert error(found.model, 0.5 * FRESH, lfilter(B, A, FRESH)) < 0.05


@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_closed_loop_with_coloured_noise():
    loop, v = [1.0, -0.3], lfilter([1.0], [1.0, -0.9], 0.3 * NOISE)
    y = lfilter([0, 1], loop, U) + lfilter([1.0, -0.8], loop, v)
    found = identify(lf.Data(y, U - 0.5 * y))
    assert error(found.model, FRESH, lfilter([0, 1], [1.0, -0.8], FRESH)) < 0.08


@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_an_unstable_plant_is_no_good_for_simulation_but_predicts():
    y = lfilter([0, 1], [1, -0.3], U) + lfilter([1], [1, -0.3], 0.1 * NOISE)
    data = lf.Data(y, U - 0.8 * y)
    with pytest.warns(lf.IdentifiabilityWarning, match="Give a prediction horizon"):
        refused = identify(data)
    found = identify(data, 5)
    assert (refused.passed, found.passed) == (False, True)
    assert [np.abs(one.model.poles()).max() for one in (refused, found)] == pytest.approx([1.1, 1.1], abs=0.02)


def test_two_inputs_and_outputs():
    fresh = lf.Data(*simulated_mimo(4000, seed=1)[:2])
    data = lf.Data(*simulated_mimo(800)[:2])
    ours, knowing = (
        lf.compare(model, fresh).rows for model in (identify(data).model, lf.armax(data, na=2, nb=2, nc=1))
    )
    assert [row.free_run for row in ours] == pytest.approx([row.free_run for row in knowing], abs=1.0)


def test_a_step_test_gets_a_process_model():
    t = np.arange(300.0)
    y = 20.0 + 2.0 * (1.0 - np.exp(-np.maximum(t - 24.5, 0.0) / 30.0)) + 0.02 * NOISE[:300]
    params = identify(lf.Data(y, 1.0 * (t >= 20))).model.params
    assert [params["gain"], params["tau"], params["delay"]] == pytest.approx([2.0, 30.0, 4.5], rel=0.05)


def lag_of(u):
    """A gain of 1, a time constant of 15 samples and a delay of 5, from rest."""
    pole = math.exp(-1.0 / 15.0)
    return u[0] + lfilter([0.0] * 5 + [1.0 - pole], [1.0, -pole], u - u[0])


@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_a_step_test_on_a_ramp():
    u = np.repeat([40.0, 60.0], [30, 270])
    found = identify(lf.Data(lag_of(u) + 0.3 * NOISE[:300] - 0.015 * np.arange(300), u))
    assert found.model.dcgain() == pytest.approx(1.0, rel=0.1)


@pytest.mark.filterwarnings("ignore:An input lacks 1 sample")
def test_an_early_step_and_a_lost_row():
    u = np.repeat([40.0, 60.0, 45.0], [5, 195, 200])
    lost = np.where(np.arange(400) == 215, np.nan, 0.0)
    found = identify(lf.Data(lag_of(u) + 0.1 * NOISE[:400] + lost, u + lost))
    assert found.ranking[0].fit > 97.0
    assert found.model.dcgain() == pytest.approx(1.0, rel=0.01)


def test_a_step_test_that_does_not_settle():
    u = np.repeat([40.0, 60.0], [30, 270])
    with pytest.warns(lf.LagfitWarning) as caught:
        identify(lf.Data(0.01 * np.cumsum(u - 40.0) + 0.3 * NOISE[:300], u))
    assert any("does not show the output settling" in str(warning.message) for warning in caught)


def test_a_staircase_through_a_curved_valve():
    u, fresh = np.repeat([30.0, 40.0, 50.0, 60.0, 70.0], 100), np.repeat([50.0, 35.0, 65.0, 45.0], 200)
    found = identify(lf.Data(lag_of(u**2 / 50.0) + 0.3 * NOISE[:500], u))
    assert error(found.model, fresh, lag_of(fresh**2 / 50.0)) < 0.03


def test_several_step_tests_raise_no_doubt():
    steps = [np.repeat(levels, [20, 130]) for levels in ([40.0, 50.0], [50.0, 35.0], [60.0, 70.0])]
    data = lf.Data.concat(lf.Data(lag_of(u) + 0.2 * NOISE[200 * k :][:150], u) for k, u in enumerate(steps))
    assert identify(data).model.dcgain() == pytest.approx(1.0, rel=0.02)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_experiments_at_different_ambient_levels(seed):
    rng = np.random.default_rng(seed)
    inputs = {level: np.repeat(rng.uniform(level, level + 8.0, 12), 25) for level in (30.0, 45.0, 60.0)}
    data = lf.Data.concat(lf.Data(level / 2 + lag_of(u) + rng.normal(0, 0.25, 300), u) for level, u in inputs.items())
    assert identify(data).model.dcgain() == pytest.approx(1.0, rel=0.03)


def test_a_square_wave_leaves_the_delay_and_the_sign_open():
    u = np.tile(np.repeat([40.0, 60.0], 20), 20)
    data = lf.Data(np.roll(lag_of(u), 26) + 0.3 * NOISE[:800], u)[200:]
    with pytest.warns(lf.IdentifiabilityWarning, match="20 samples longer would fit as well, with the opposite sign"):
        identify(data)
    assert identify(data, nk=31).model.dcgain() == pytest.approx(1.0, rel=0.03)


@pytest.mark.parametrize("decimals", [2, 4])
def test_a_loop_at_rest_is_refused_though_the_logger_rounds(decimals):
    disturbance = lfilter([0.1], [1.0, -0.98], NOISE) + 0.1 * U
    b, a = np.convolve([0, 0, 0.1], [0.45, -0.4]), np.convolve([1.0, -0.95], [1.0, -1.0])  # The plant under PI control.
    y = lfilter(a, np.append(a, 0.0) + b, disturbance)
    u = lfilter([-0.45, 0.4], [1.0, -1.0], y)
    with pytest.raises(lf.IdentifiabilityError, match="follows exactly"):
        identify(lf.Data((60.0 + y).round(decimals), (50.0 + u).round(decimals)))


@pytest.mark.parametrize(
    ("c", "a", "code"),
    [(C, A, "lf.arma(data, na=2, nc="), ([1.0], [1.0, *[0.0] * 23, -0.8], "lf.narx(data, y_lags=[24],")],
)
def test_a_time_series(c, a, code):
    assert identify(lf.Data(lfilter(c, a, FRESH))).code.startswith(code)


@pytest.mark.parametrize("y", [NOISE, lfilter([1.0], A, NOISE), np.cumsum(NOISE)], ids=["white", "coloured", "walk"])
@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_an_unrelated_input(y):
    with pytest.warns(lf.IdentifiabilityWarning, match="No relation"):
        found = identify(lf.Data(y, lfilter([1.0], [1.0, -0.9], U)))
    assert not found.passed
    assert np.ptp(found.model.simulate(FRESH)) < 1e-9


def test_white_noise_has_no_good_model():
    with pytest.warns(lf.IdentifiabilityWarning, match="No model is any good"):
        assert not identify(lf.Data(NOISE)).passed


@pytest.mark.parametrize("first", [0, 5])
def test_random_systems(first):
    outcomes = [identify_rates.outcome_of(seed) for seed in range(first, first + 5)]
    assert not any(one.diverged for one in outcomes)
    assert sum(one.shortfall <= 2.0 and one.linear == (one.kind in identify_rates.LINEAR) for one in outcomes) >= 4


def test_a_scan_gives_the_same_model(plain, tmp_path):
    found = identify(scan_of(lf.Data(Y, U), tmp_path, [400]))
    assert dict(found.model.params) == pytest.approx(dict(plain.model.params))


def test_a_short_budget_still_gives_a_model_and_says_so():
    with pytest.warns(lf.ConvergenceWarning, match="Raise budget"):
        found = lf.identify(lf.Data(Y, U), budget=1e-6)
    assert found.cut_short
    assert error(found.model, FRESH, lfilter(B, A, FRESH)) < 0.02


def test_a_timeout_or_a_cancel_is_still_an_error():
    with pytest.raises(lf.FitTimeout):
        lf.identify(lf.Data(Y, U), timeout=1e-3)
    cancel = threading.Event()
    with pytest.raises(lf.FitCancelled):
        lf.identify(lf.Data(Y, U), cancel=cancel, progress=lambda *_: cancel.set())


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (lf.Data(Y[:12], U[:12]), {}, "at least 30"),
        (lf.Data(Y, np.ones(1000)), {}, "constant"),
        (lf.Data(Y, -0.6 * Y), {}, "feedback"),
        (lf.Data(Y, U), {"purpose": "sim"}, "simulation"),
        (lf.Data(Y, U), {"purpose": 0}, "horizon"),
        (lf.Data(Y, U), {"budget": -1}, "budget"),
        (lf.Data(Y, U), {"nk": [1, 2]}, "nk"),
        (lf.Data(Y, U), {"feedback": "yes"}, "feedback"),
        (lf.Data(Y), {"purpose": "control"}, "needs an input"),
    ],
)
def test_refusals(data, options, message):
    with pytest.raises(lf.LagfitError, match=message):
        lf.identify(data, **options)


def test_the_page_shows_the_ranking_and_keeps_names_as_text(tmp_path):
    frame = pd.DataFrame({"<b>y</b>": Y, "u": U, "<script>": NOISE})
    found = identify(lf.Data(frame[["<b>y</b>"]], frame[["u", "<script>"]]))
    found.to_html(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert re.search(r"Input \S*&lt;script&gt;\S* has no effect", page)
    assert "<script" not in page
    assert "<b>y" not in page
    assert page.count("(data, ") >= len(found.ranking)
    assert json.loads(json.dumps(found.to_dict(), allow_nan=False))["code"] == found.code
