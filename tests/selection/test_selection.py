import lagfit as lf
import numpy as np
import order_tests
import pytest
import validation_rates
from plants import A, B, C, simulated, simulated_mimo, under_feedback
from scipy.signal import lfilter, max_len_seq

SERIES = [1, 2, 1, -1, -2, 0, 2, 3, 1, -2, -3, -1, 1, 2, 0, -1]
WORKED = {
    "fit_error": np.array([40, 30.697674, 4.600142]) / 40,
    "f_test": [3.939394, 68.078417, np.nan],
    "fpe": [3.296703, 2.923588, 0.507808],
    "aic": [14.697510, 12.991814, -11.581582],
    "amfpe": [2.857143, 2.499600, 0.427487],
    "cat1": [0.865829, 0.909088, 0.142857],
    "cat2": [-0.375, -0.393236, -2.392037],
    "cat3": [-0.325, -0.368236, -2.367037],
    "entropy": [1.098612, 0.904036, -0.404463],
}


def test_a_series_worked_by_hand():
    with pytest.warns(lf.ConvergenceWarning, match="limit of the search"):
        found = lf.select_order(lf.Data(SERIES), "ar", max_order=2, offset=False)
    for name, values in WORKED.items():
        np.testing.assert_allclose(found.table[name], values, atol=1e-6, err_msg=name)
    assert (found.first_minima["cat1"], found.global_minima["cat1"], found.votes["cat1"], found.order) == (0, 2, 0, 2)


def test_nested_fits_equal_separate_ones_on_the_same_rows():
    y, u = simulated(600, c=C, noise=0.3)
    found = lf.select_order(lf.Data(y + 9.0, u), "arx", max_order=6, nk=2, criterion="cancellation")
    for n in range(1, 7):
        data = lf.Data(y[6 - n :] + 9.0, u[6 - n :])
        model = lf.arx(data, na=n, nb=n, nk=2)
        e = model.residuals(data)[n + 1 :]
        correlations = np.correlate(e, e, "full")[len(e) :][:20] / (e @ e)
        assert found.table["bic"][n] == pytest.approx(model.info.bic * 593)
        assert found.table["aicc"][n] == pytest.approx(model.info.aicc * 593)
        assert found.table["whiteness2"][n] == pytest.approx(593 * correlations @ correlations)


@pytest.mark.parametrize(
    ("case", "least"), [("AR", 0.9), ("ARX, 20 dB", 0.96), ("Output noise, 40 dB", 0.95), ("Near cancellation", 0.8)]
)
def test_the_working_rule_finds_order_2(case, least):
    assert order_tests.study(case, 500, 100, seed=3)["working rule"] >= least


def test_output_noise_raises_the_predictor_order_but_not_the_plants():
    data = order_tests.CASES["Output noise, 40 dB"](np.random.default_rng(0), 2000)
    found = lf.select_order(data, "arx")
    assert (found.order, found.predictor_order > 4) == (2, True)
    assert found.model.params == lf.armax(data, **found.orders).params
    assert found.simplest_unfalsified().orders == found.model.orders


@pytest.mark.parametrize("model", ["arx", "armax", "oe"])
@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0.0), (1e9, 0.0), (1.0, 1e8)])
def test_the_choice_ignores_units_and_gaps(model, scale, shift):
    y, u = simulated(**({"a": [1.0], "f": A} if model == "oe" else {}))
    y[[100, 500, 501]] = u[700] = np.nan
    assert lf.select_order(lf.Data(y * scale + shift, u / scale + shift / 100), model, max_order=4).order == 2


@pytest.mark.parametrize("model", ["arx", "armax", "oe", "bj"])
def test_noise_free_data(model):
    assert lf.select_order(lf.Data(*simulated(noise=0.0)), model, max_order=4).order == 2


def test_an_effect_that_comes_late_is_not_missed():
    data = lf.Data(*simulated(a=[1.0], b=[0, 0, 0, 0, 0, 1.0]))
    assert lf.select_order(data, "arx", nk=1).order == 5
    assert lf.select_order(data, "arx").orders == {"na": 1, "nb": 1, "nk": 5}


def test_several_outputs_and_inputs():
    y, u, _ = simulated_mimo(c=np.ones((2, 1)))
    assert lf.select_order(lf.Data(y, u), "arx", max_order=5).order == 2
    assert lf.select_order(lf.Data(y[:, 0], u), "arx", max_order=6, nk=[1, 1]).orders["nk"] == [1, 1]


@pytest.mark.parametrize("model", ["arma", "armax", "bj"])
def test_searches(model):
    y, u = simulated(3000, c=[1.0, 0.5, 0.3], noise=0.5, **({"b": [0.0]} if model == "arma" else {}))
    found = lf.select_order(lf.Data(y, u), model, max_order=4)
    assert (found.order, len(found.table["bic"]), len({one.info.samples for one in found.candidates})) == (2, 5, 1)


def test_a_grid_in_parallel_with_progress(capsys):
    data, calls = lf.Data(*simulated(b=[0, 0, 0, 1.0], c=[1.0, 0.5])), []
    grid = {"na": range(1, 4), "nb": [1, 2], "nc": 1, "nk": range(1, 5)}
    found = lf.select_order(data, "armax", **grid, threads=3, progress=lambda *done: calls.append(done))
    assert (found.orders, calls[-1]) == ({"na": 2, "nb": 1, "nc": 1, "nk": 3}, (24, 24))
    assert capsys.readouterr() == ("", "")
    np.testing.assert_array_equal(
        found.table["bic"], lf.select_order(data, "armax", **grid, threads=1, progress=True).table["bic"]
    )
    assert "100%" in capsys.readouterr().err


def test_a_candidate_that_fails_is_a_marked_row():
    u = np.sin(0.3 * np.arange(1000)) + np.sin(1.1 * np.arange(1000))
    found = lf.select_order(lf.Data(lfilter(B, A, u) + simulated(b=[0.0])[0], u), "armax", max_order=6, nc=0)
    assert (found.order, found.candidates[6].failed, np.isnan(found.table["bic"][6])) == (2, True, True)
    assert "does not excite" in found.candidates[6].note
    assert "failed" in str(found)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"model": "magic"}, "model must be"),
        ({"nf": 2}, "no 'nf'"),
        ({"criterion": "best"}, "criterion must be"),
        ({"max_order": 0}, "max_order"),
        ({"max_order": 90}, "needs at least"),
        ({"na": range(10**9), "nb": range(10**9)}, "limit"),
        ({"na": range(0)}, "at least one"),
    ],
)
def test_bad_arguments(options, cause):
    with pytest.raises(lf.DataError, match=cause):
        lf.select_order(lf.Data(*simulated(200)), **options)


@pytest.mark.parametrize("model", ["arx", "oe"])
def test_a_constant_input_is_named(model):
    with pytest.raises(lf.IdentifiabilityError, match="constant"):
        lf.select_order(lf.Data(simulated()[0], np.ones(1000)), model)


def test_the_gas_furnace_delay(public_data):
    assert lf.estimate_delay(lf.read(public_data / "gas_furnace.csv", y="y_co2", u="u_gas_rate", dt=9.0)).tolist() == [
        3
    ]


@pytest.mark.parametrize("kind", ["sampled", "discrete"])
def test_random_delays(kind):
    assert validation_rates.exact_delays(kind, "white", 50, seed=3) >= 0.9


@pytest.mark.parametrize("seed", range(3))
def test_delays_with_periodic_inputs(seed):
    t, rng = np.arange(2000), np.random.default_rng(seed)

    def driven_by(u):
        return lf.Data(lfilter([0, 0, *B], A, u) + rng.normal(0, 0.3, 2000), u)

    tones = np.sin(np.outer(t, np.arange(1, 26) * np.pi / 30) + rng.uniform(0, 7, 25)).sum(axis=1)
    for u in (np.resize(max_len_seq(7)[0], 2000), t // 25 % 2, tones):
        assert lf.estimate_delay(driven_by(2.0 * u)).tolist() == [3]
    with pytest.warns(lf.DataWarning, match="too few frequencies"):
        lf.estimate_delay(driven_by(np.sin(0.1 * t) + np.sin(0.9 * t)))


def test_a_delay_for_each_input():
    rng = np.random.default_rng(0)
    u = rng.normal(size=(2000, 3))
    y = lfilter([1.0, 0.5], A, u[:, 0]) + lfilter([0] * 45 + [2.0], [1, -0.5], u[:, 1]) + rng.normal(0, 0.1, 2000)
    y[::17] = np.nan
    with pytest.warns(lf.DataWarning, match="No effect of 'u3'"):
        assert lf.estimate_delay(lf.Data(y, u)).tolist() == [0, 45, 1]


def test_delays_under_feedback_without_noise_and_in_a_step_test():
    assert lf.estimate_delay(lf.Data(*under_feedback(A, [0, 0, 1.0, 0.5], 0.1, 3000, 0.5))).tolist() == [2]
    assert lf.estimate_delay(lf.Data(*simulated(b=[0, 0, 0, 1.0], noise=0.0))).tolist() == [3]
    u = (np.arange(500) >= 10) * 1.0
    y = lfilter([0] * 7 + [0.1], [1, -0.9], u) + np.random.default_rng(0).normal(0, 0.005, 500)
    assert lf.estimate_delay(lf.Data(y, u)).tolist() == [7]
