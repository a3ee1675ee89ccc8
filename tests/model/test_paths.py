"""The table of paths, the relative gains and the condition number, against formulas and repeated simulations."""

import lagfit as lf
import numpy as np
import pytest
from scipy import optimize, signal

WOOD_BERRY = np.array([[12.8, -18.9], [6.6, -19.4]])


def lags(gains, poles=0.9, **options):
    gains = np.asarray(gains, dtype=float)
    poles = np.broadcast_to(poles, gains.shape)
    top = np.stack([0 * gains, gains * np.where(poles == 1, 1, 1 - poles)], axis=-1)
    return lf.Polynomial(B=top, F=np.stack([np.ones(gains.shape), -poles], axis=-1), **options)


def fitted(gains, seed, noise=1.0, moves=(1.0, 1.0)):
    rng = np.random.default_rng(seed)
    u = np.repeat(rng.normal(size=(30, 2)), 20, axis=0) * moves
    y = signal.lfilter([0, 0.1], [1, -0.9], u @ np.transpose(gains), axis=0) + rng.normal(0, noise, (600, 2))
    return lf.oe(lf.Data(y, u), nb=1, nf=1)


def test_a_lag_and_an_integrator_are_read_off():
    system = lf.Continuous([[-1 / 30, 0], [0, 0]], [[2 / 30, 0], [0, -0.05]], np.eye(2), delays=[12.0, 7.0])
    table = system.to_discrete(0.5).paths()
    assert table["kind"].tolist() == ["lag", None, None, "integrator"]
    np.testing.assert_allclose(table.iloc[[0, 3]][["gain", "tau", "delay"]], [[2, 30, 12], [-0.05, np.nan, 7]], 1e-3)
    assert table["grade"].tolist() == [None] * 4
    assert lags([[1.0]], 1.05).paths()["kind"].item() == "unstable"
    with pytest.raises(lf.DataError, match="no inputs"):
        lf.Polynomial(A=[1, -0.5]).paths()


@pytest.mark.filterwarnings("ignore::lagfit.ConvergenceWarning")
def test_a_fitted_pole_near_one_gives_a_slope():
    rng = np.random.default_rng(0)
    u = np.repeat(rng.normal(size=100), 20)
    model = lf.oe(lf.Data(np.cumsum(0.03 * np.append(0, u[:-1])) + rng.normal(0, 0.1, 2000), u), nb=1, nf=1)
    path = model.paths().iloc[0]
    assert (path["integrates"], path["gain"], path["grade"]) == (True, pytest.approx(0.03, rel=0.02), "A")


def test_errors_and_intervals_match_the_scatter():
    models = [fitted(WOOD_BERRY, seed) for seed in range(60)]
    tables = [model.paths() for model in models]
    for name, truth in (("gain", WOOD_BERRY.ravel()), ("tau", -1 / np.log(0.9))):
        scores = np.array([(table[name] - truth) / table[f"{name}_stderr"] for table in tables])
        assert scores.std() == pytest.approx(1.0, abs=0.2)
    true = lags(WOOD_BERRY)
    assert 0.85 < np.mean([model.confidence(0.9).rga().contains(true.rga())[0, 0] for model in models]) < 0.99
    inside = [model.confidence(0.9).condition_number().contains(true.condition_number()) for model in models]
    assert 0.85 < np.mean(inside) < 0.99


def test_the_advice_on_moves_brings_the_grade():
    poor = fitted(WOOD_BERRY, 0, moves=(0.05, 1.0))
    assert poor.paths()["grade"].tolist()[1::2] == ["A", "A"]
    (sentence,) = poor.move_advice()
    assert sentence.startswith("Move 'u1' more")
    factor = float(sentence.partition("needs moves ")[2].split()[0])
    assert fitted(WOOD_BERRY, 0, moves=(0.05 * 1.5 * factor, 1.0)).move_advice() == []


def test_the_relative_gains_of_wood_and_berry():
    assert lags(WOOD_BERRY).rga()[0, 0] == pytest.approx(2.01, abs=0.005)
    gains = np.random.default_rng(0).normal(size=(3, 4))
    np.testing.assert_allclose(lags(gains).rga(), gains * np.linalg.pinv(gains).T, atol=1e-9)
    square = gains[[2, 0]][:, [1, 3]]
    np.testing.assert_allclose(lags(gains).rga(["y3", 0], ["u2", "u4"]), square * np.linalg.inv(square).T)


def test_units_and_integrators_leave_the_interaction_as_it_is():
    plain = lags(WOOD_BERRY)
    for other in (lags(WOOD_BERRY * [[1e-9], [1e8]] * [1e7, 1e-6]), lags(WOOD_BERRY, [[0.9], [1.0]])):
        np.testing.assert_allclose(other.rga(), plain.rga(), rtol=1e-6)
        assert other.condition_number() == pytest.approx(plain.condition_number(), rel=1e-6)


def test_the_condition_number_is_near_the_least_of_any_scaling():
    norm = np.abs(lags(WOOD_BERRY).rga()).sum(axis=0).max()  # Grosdidier, Morari and Holt (1985), for two by two.
    assert lags(WOOD_BERRY).condition_number() == pytest.approx(norm + np.sqrt(norm**2 - 1))
    gains = np.random.default_rng(1).normal(size=(3, 3))
    least = optimize.minimize(
        lambda x: np.linalg.cond(gains * np.exp(x[:3, None] + x[3:])), np.zeros(6), method="Powell"
    )
    assert 0.98 * least.fun < lags(gains).condition_number() < 1.3 * least.fun


@pytest.mark.parametrize(
    ("gains", "message"),
    [
        ([[1, 2], [2, 4]], "'y1' and 'y2' cannot be set apart"),
        ([[1, 0], [2, 0]], "'u2' moves no"),
        ([[1, 2], [0, 0]], "moves 'y2'"),
    ],
)
def test_singular_gains_are_named(gains, message):
    assert lags(gains).condition_number() == np.inf
    with pytest.raises(lf.DataError, match=message):
        lags(gains).rga()


def test_gains_that_may_be_singular_have_unbounded_intervals():
    confidence = fitted([[10.0, 10.0], [10.0, 10.01]], 0).confidence(0.995)
    assert np.isinf([confidence.rga().low, confidence.rga().high]).all()
    assert confidence.condition_number().high == np.inf
