"""Ordinary but hard data, for every estimator. A new estimator joins by adding a row to ESTIMATORS.

The plant is y[t] = 1.5 y[t-1] - 0.7 y[t-2] + u[t-1] + 0.5 u[t-2] + e[t]. Any warning that a test does
not expect is an error.
"""

import itertools
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass

import control
import lagfit as lf
import numpy as np
import pytest
from plants import A, B, simulated, slow_plant, under_feedback
from scipy.signal import dimpulse, lfilter


@dataclass(frozen=True)
class Estimator:
    fit: Callable  # Of the data, the plant's order n, and options.
    traits: str

    def __call__(self, data, n=2, **options):
        return self.fit(data, n, **options)


def difference_equation(data, n, **more):
    """A grey box with a rough start, in the data's own units."""
    (y, u), inputs = data.summaries(), range(len(data.inputs))
    params = {"level": y.mean[0]} | {f"a{lag}": 0.3 * (lag == 1) for lag in range(1, n + 1)}
    params |= {f"b{lag}_{k}": 0.0 for lag in range(1, n + 1) for k in inputs}

    def f(x, now, p):
        drives = [sum(p[f"b{lag}_{k}"] * (now[k] - u.mean[k]) for k in inputs) for lag in range(1, n + 1)]
        return [p[f"a{k + 1}"] * x[0] + drives[k] + (x[k + 1] if k + 1 < n else 0.0) for k in range(n)]

    return lf.greybox(data, f=f, h=lambda x, u, p: [x[0] + p.level], states=n, params=params, discrete=True, **more)


ESTIMATORS = {
    "fir": Estimator(lambda data, n, **more: lf.fir(data, nb=15 * n, **more), "plant, open loop"),
    "arx": Estimator(lambda data, n, **more: lf.arx(data, na=n, nb=n, **more), "plant, poles, unstable, closed loop"),
    "armax": Estimator(
        lambda data, n, **more: lf.armax(data, na=n, nb=n, nc=n, **more),
        "plant, poles, unstable, closed loop, output noise, search",
    ),
    "oe": Estimator(
        lambda data, n, **more: lf.oe(data, nb=n, nf=n, **more), "plant, poles, open loop, output noise, search"
    ),
    "bj": Estimator(
        lambda data, n, **more: lf.bj(data, nb=n, nc=1, nd=n, nf=n, **more),
        "plant, poles, closed loop, output noise, search",
    ),
    "polyest": Estimator(
        lambda data, n, **more: lf.polyest(data, na=n, nb=n, nd=1, **more),
        "plant, poles, unstable, closed loop, search",
    ),
    "iv": Estimator(
        lambda data, n, **more: lf.iv(data, na=n, nb=n, **more), "plant, poles, one denominator, open loop"
    ),
    "impulseest": Estimator(
        lambda data, n, **more: lf.impulseest(data, length=n if n > 100 else None, **more), "plant, prior, open loop"
    ),
    "arx with a kernel": Estimator(
        lambda data, n, **more: lf.arx(data, na=5 * n, nb=5 * n, regularization="tc", **more),
        "plant, prior, closed loop",
    ),
    "armax, Huber": Estimator(
        lambda data, n, **more: lf.armax(data, na=n, nb=n, nc=n, loss="huber", **more),
        "plant, poles, unstable, closed loop, output noise",
    ),
    "narx": Estimator(lambda data, n, **more: lf.narx(data, na=n, nb=n, **more), "plant, terms, unstable, closed loop"),
    "narmax": Estimator(
        lambda data, n, **more: lf.narx(data, na=n, nb=n, nc=n, **more), "plant, terms, unstable, closed loop"
    ),
    "narx simulation": Estimator(
        lambda data, n, **more: lf.narx(data, na=n, nb=n, focus="simulation", **more), "plant, terms, open loop"
    ),
    "subspace": Estimator(
        lambda data, n, **more: lf.subspace(data, order=n, **more), "plant, states, unstable, closed loop"
    ),
    "n4sid": Estimator(
        lambda data, n, **more: lf.subspace(data, order=n, method="n4sid", **more), "plant, states, open loop"
    ),
    "ssest": Estimator(
        lambda data, n, **more: lf.ssest(data, order=n, **more),
        "plant, states, unstable, closed loop, output noise, search",
    ),
    "ssest simulation": Estimator(
        lambda data, n, **more: lf.ssest(data, order=n, focus="simulation", **more),
        "plant, states, open loop, output noise",
    ),
    "tfest": Estimator(lambda data, n, **more: lf.tfest(data, poles=n, **more), "plant, continuous, output noise"),
    "procest": Estimator(
        lambda data, n, **more: lf.procest(data, {1: "P1", 2: "P2UZ"}.get(n, "P3UZ"), **more),
        "plant, continuous, output noise, few orders",
    ),
    "greybox": Estimator(difference_equation, "plant, equations, open loop, few orders"),
    "nlhw": Estimator(
        lambda data, n, **more: lf.nlhw(data, nb=n, nf=n, output="polynomial", **more),
        "plant, equations, open loop, few orders",
    ),
    "nlss": Estimator(
        lambda data, n, **more: lf.nlss(data, order=n, hidden=2, nk=1, starts=1, **more),
        "plant, network, open loop, few orders",
    ),
    "ar": Estimator(lambda data, n, **more: lf.ar(data, na=n, **more), "series"),
    "arma": Estimator(lambda data, n, **more: lf.arma(data, na=n, nc=n - 1, **more), "series, search"),
}


# Fresh input goes beyond the range of a short training record, and a NARX model says so.
pytestmark = pytest.mark.filterwarnings("ignore:.*but the model was trained on values from")


def estimators(*traits, without=None):
    """Those with any of the traits."""
    chosen = {
        name: fit
        for name, fit in ESTIMATORS.items()
        if any(trait in fit.traits for trait in traits or [""]) and not (without and without in fit.traits)
    }
    return pytest.mark.parametrize("fit", chosen.values(), ids=chosen)


def linear(model):
    """A NARX model of a linear plant must have found that it is one."""
    if isinstance(model, lf.GreyBox):
        lags = range(1, len(model.state_names) + 1)
        return lf.Polynomial(
            A=[1, *(-model.params[f"a{k}"] for k in lags)], B=[0, *(model.params[f"b{k}_0"] for k in lags)]
        )
    if not isinstance(model, lf.Narx):
        return model.linearize()
    lags = range(model.max_lag + 1)
    a, b = ([model.params.get(f"{name}[t-{lag}]", 0.0) for lag in lags] for name in "yu")
    assert all(re.fullmatch(r"1|[yue]\[t-\d+\]", term) for term in model.terms)
    return lf.Polynomial(A=np.trim_zeros(np.eye(len(a))[0] - a, "b"), B=b)


def assert_right(model, paths=((B, A),), u_scale=1.0, u_shift=0.0, y_scale=1.0, y_shift=0.0):
    """A free run on fresh input is within 5% of the true plant. A time series has the plant's poles."""
    if not model.u_names:
        np.testing.assert_allclose(model.poles(), np.roots(paths[0][1]), atol=0.05)
        return
    u = np.random.default_rng(99).normal(size=(6000, len(paths)))
    truth = sum(lfilter(b, a, column) for (b, a), column in zip(paths, u.T, strict=True))[3000:]
    run = (model.simulate(u * u_scale + u_shift)[3000:] - y_shift) / y_scale
    assert np.linalg.norm(run - truth) < 0.05 * np.linalg.norm(truth)


def plant_for(fit, **more):
    """A time series is the plant's noise alone."""
    return simulated(**more | ({"b": [0.0], "noise": 1.0, "samples": 5000} if "series" in fit.traits else {}))


@estimators()
@pytest.mark.parametrize(
    "units",
    [{"u_scale": 1e-9}, {"u_scale": 1e9}, {"y_scale": 1e-9}, {"y_scale": 1e9}, {"u_shift": 1e6, "y_shift": 1e8}],
    ids=str,
)
def test_units_and_offsets(fit, units):
    y, u = plant_for(fit)
    get = units.get
    model = fit(lf.Data(y * get("y_scale", 1) + get("y_shift", 0), u * get("u_scale", 1) + get("u_shift", 0)))
    assert_right(model, **units)
    plain = fit(lf.Data(y, u))
    assert set(model.params) - {"1"} == set(plain.params) - {"1"}
    # A constant that only one of two NARX models needs moves its poles by a small part of their error.
    tolerance = 1e-5 if len(model.params) == len(plain.params) else 1e-4
    tolerance = 5e-4 if "network" in fit.traits else tolerance  # Its search ends on a slope, and magnifies rounding.
    np.testing.assert_allclose(linear(model).poles(), linear(plain).poles(), atol=tolerance)


def read_only(x):
    x = x.copy()
    x.flags.writeable = False
    return x


CONTAINERS = {
    "int16": lambda x: x.astype(np.int16),
    "float32": lambda x: x.astype(np.float32),
    "reversed strides": lambda x: x[::-1].copy()[::-1],
    "read-only": read_only,
    "big-endian": lambda x: x.astype(">f8"),
    "column": lambda x: x[:, None],
    "list": lambda x: x.tolist(),
    "masked": lambda x: np.ma.masked_greater(np.where(np.arange(len(x)) == 77, 1e9, x), 1e8),
}


@estimators()
@pytest.mark.parametrize("container", CONTAINERS.values(), ids=CONTAINERS)
def test_containers(fit, container):
    y, u = (container(np.round(1000.0 * signal)) for signal in plant_for(fit))
    before = np.array(y), np.array(u)
    data = lf.Data(y, u)
    model = fit(data)
    assert_right(model, u_scale=1000.0, y_scale=1000.0)
    assert data.y.dtype == model.cov.dtype == model.predict(data).dtype == np.float64
    np.testing.assert_array_equal(before, (np.array(y), np.array(u)))


@estimators()
@pytest.mark.parametrize("missing", ["ten outputs", "a tenth of the outputs", "an input"])
def test_missing_values(fit, missing):
    y, u = plant_for(fit)
    signal, rows = {
        "ten outputs": (y, slice(500, 510)),
        "a tenth of the outputs": (y, np.random.default_rng(1).random(len(y)) < 0.1),
        "an input": (u, 500),
    }[missing]
    signal[rows] = np.nan
    assert_right(fit(lf.Data(y, u)))


@estimators("poles", "terms", "states", "continuous", "equations")
def test_missing_outputs_leave_no_bias(fit):
    y, u = simulated(30_000, noise=0.5)
    y[np.random.default_rng(1).random(len(y)) < 0.1] = np.nan
    model = fit(lf.Data(y, u))
    for name in {"u[t-1]", "b1_0", "b1" * ("poles" in fit.traits)} & set(model.params):
        assert abs(model.params[name] - 1.0) < 4.0 * model.stderr[name]
    assert linear(model).impulse(2)[1] == pytest.approx(1.0, abs=0.03)
    np.testing.assert_allclose(linear(model).poles(), np.roots(A), atol=0.005)


def from_state(samples, seed, size):
    y, u = simulated(samples, seed)
    return lf.Data(y + lfilter(size * np.random.default_rng(seed).normal(size=2), A, np.eye(samples)[0]), u)


@estimators("plant")
def test_short_experiments_from_different_states(fit):
    assert_right(fit(lf.Data.concat(from_state(60, seed, 20.0) for seed in range(5))))


@estimators("plant")
def test_a_start_far_from_rest(fit):
    assert_right(fit(from_state(1000, 0, 200.0)))


@pytest.mark.parametrize(("na", "nb", "nk"), list(itertools.product(range(4), repeat=3)))
def test_every_small_order(na, nb, nk):
    a, b = np.atleast_1d(np.poly([0.7, -0.5, 0.3][:na])), np.r_[np.zeros(nk), [1.0, 0.6, 0.4][:nb], 0.0]
    data = lf.Data(*simulated(a=a, b=b), dt=0.5)
    models = [
        lf.arx(data, na=na, nb=nb, nk=nk),
        lf.armax(data, na=na, nb=nb, nc=0, nk=nk),
        lf.armax(data, na=na, nb=nb, nc=1, nk=nk),
        lf.oe(data, nb=nb, nf=na, nk=nk),
        lf.bj(data, nb=nb, nc=0, nd=na, nf=na, nk=nk),
    ]
    models += [model.to_state_space() for model in models]
    models += [model.to_polynomial() for model in models[5:]]
    if na and nb:
        models.append(lf.ssest(data, order=max(na, nb - (nk == 0)), nk=nk))
    if nb:
        assert_right(lf.narx(data, na=na, nb=nb, nk=nk), [(b, a)])
    for model in models:
        impulse = model.impulse(20)
        np.testing.assert_allclose(impulse, lfilter(b, a, np.eye(20)[0]), atol=0.02)
        assert not impulse[:nk].any()
        exported = model.to_control(), model.to_scipy()
        assert exported[0].dt == exported[1].dt == 0.5
        np.testing.assert_allclose(
            control.forced_response(exported[0], 0.5 * np.arange(20), np.eye(20)[0]).y[0], impulse, atol=1e-12
        )
        if nb and getattr(model, "order", 1):
            np.testing.assert_allclose(dimpulse(exported[1], n=20)[1][0][:, 0], impulse, atol=1e-12)


@estimators("plant")
@pytest.mark.parametrize("inputs", [2, 12])
def test_several_inputs(fit, inputs):
    rng = np.random.default_rng(0)
    paths = [([0.0, 1.0 + 0.1 * k], [1.0, -(0.5, 0.9)[k % 2]]) for k in range(inputs)]
    u = rng.normal(size=(2000, inputs))
    y = sum(lfilter(b, a, column) for (b, a), column in zip(paths, u.T, strict=True)) + 0.05 * rng.normal(size=2000)
    # Each input has its own F, but all share one A.
    shared = any(trait in fit.traits for trait in ("unstable", "terms", "states", "equations", "one denominator"))
    n = 2 if shared else 1 if "poles" in fit.traits or "continuous" in fit.traits else 3
    assert_right(fit(lf.Data(y, u), n), paths)


@estimators("poles", "terms", "states", "continuous", "equations")
def test_noise_free_data_is_exact(fit):
    y, u = simulated(noise=0.0)
    model = fit(lf.Data(y + 10.0, u + 1.0))
    np.testing.assert_allclose(linear(model).impulse(50), lfilter(B, A, np.eye(50)[0]), atol=1e-9)
    assert model.info.converged


@estimators("poles", "terms", "states")
@pytest.mark.parametrize("n", [3, 5])
def test_noise_free_data_with_too_high_an_order(fit, n):
    with pytest.warns(lf.IdentifiabilityWarning, match=f"={n}.*order 2 is enough"):
        model = fit(lf.Data(*simulated(noise=0.0)), n)
    assert_right(model)


@estimators("unstable")
@pytest.mark.parametrize(("pole", "gain"), [(1.0, 0.0), (1.1, 0.5)])
def test_an_integrator_or_an_unstable_plant_is_found(fit, pole, gain):
    model = fit(lf.Data(*under_feedback([1.0, -pole], [0.0, 1.0], gain, 1000, 0.05)), 1)
    assert linear(model).poles()[0] == pytest.approx(pole, abs=0.005)


@pytest.mark.parametrize("name", ["oe", "bj", "ssest simulation", "tfest", "procest"])
def test_an_unstable_plant_is_never_forced_stable_in_silence(name):
    with pytest.warns(lf.LagfitWarning, match="stab|feedback"):
        ESTIMATORS[name](lf.Data(*under_feedback([1.0, -1.1], [0.0, 1.0], 0.5, 1000, 0.05)), 1)


@estimators("plant")
def test_closed_loop(fit):
    data = lf.Data(*under_feedback(A, B, 0.2, 5000, 0.3))
    if "open loop" in fit.traits:
        with pytest.warns(lf.DataWarning, match="Feedback biases"):
            fit(data)
    else:
        assert linear(fit(data)).dcgain() == pytest.approx(7.5, rel=0.05)


def test_slow_poles():
    data, path = slow_plant()
    assert_right(lf.oe(data, nb=1, nf=2), [path])
    row = lf.compare(lf.arx(data, na=2, nb=2), data)["arx"]
    assert row.one_step > 95.0
    assert row.free_run < 70.0


@estimators("output noise")
def test_slow_poles_with_a_spare_zero(fit):
    data, path = slow_plant()
    assert_right(fit(data), [path])


@estimators()
@pytest.mark.parametrize("deviation", ["of the output", "of the noise"])
def test_outliers(fit, deviation):
    y, u = plant_for(fit)
    rows = np.sort(np.random.default_rng(2).choice(np.arange(40, len(y)), len(y) // 100, replace=False))
    noise = 1.0 if "series" in fit.traits else 0.05
    y[rows] += 10.0 * (y.std() if deviation == "of the output" else noise) * (-1.0) ** np.arange(len(rows))
    data = lf.Data(y, u)
    (finding,) = data.check().findings
    assert [row for begin, end in finding.rows for row in range(begin, end)] == rows.tolist()
    assert_right(fit(data.mark_outliers()))


def sine():
    u = np.sin(0.3 * np.arange(1000))
    return lfilter(B, A, u) + simulated(b=[0.0])[0], {"valve": u}


UNIDENTIFIABLE = {
    "constant": (lambda y, u: (y, {"valve": np.full_like(u, 3.0)}), "'valve' is constant"),
    "equal": (lambda y, u: (y, {"valve": u, "flow": u}), "'valve' and 'flow' move together"),
    "proportional": (lambda y, u: (y, {"valve": u, "flow": 50.0 - 2.0 * u}), "'valve' and 'flow' move together"),
    "feedback": (
        lambda y, u: (lambda y, u: (y, {"valve": u}))(*under_feedback(A, B, 0.6, 1000, 0.05, 0.0)),
        "'valve'.*'y'.*feedback",
    ),
    "sine": (lambda y, u: sine(), "'valve' does not excite"),
}


@estimators("plant", without="equations")
@pytest.mark.parametrize(("make", "cause"), UNIDENTIFIABLE.values(), ids=UNIDENTIFIABLE)
def test_unidentifiable_data(fit, make, cause):
    with pytest.raises(lf.IdentifiabilityError, match=cause):
        fit(lf.Data(*make(*simulated())), 4 if "excite" in cause else 2)


@estimators()
def test_a_constant_output(fit):
    with pytest.raises(lf.IdentifiabilityError, match="'y' is constant"):
        fit(lf.Data(np.full(1000, 0.1), simulated()[1]))


@estimators("plant", without="equations")
def test_nearly_equal_inputs(fit):
    y, u = simulated()
    data = lf.Data(y, {"valve": u, "flow": u + 1e-8 * np.random.default_rng(1).normal(size=len(u))})
    with pytest.warns(lf.LagfitWarning) as caught:
        model = fit(data)
    assert any(w.category is lf.IdentifiabilityWarning and "'valve' and 'flow'" in str(w.message) for w in caught)
    if "network" in fit.traits:  # No single weight is an input's gain.
        return
    names = ["b1[valve]", "b1[flow]", "valve[t-1]", "flow[t-1]", "gain[valve]", "gain[flow]", "B[0,0]", "B[0,1]"]
    first_lag = [name for name in names if name in model.stderr]
    in_output_units = abs(model.C[0, 0]) if "states" in fit.traits else 1.0
    least = 0.5 if "prior" in fit.traits else 100.0  # A prior keeps the doubt near the coefficients' own size of 1.
    assert in_output_units * min(model.stderr[name] for name in first_lag) > least


@estimators()
def test_five_samples(fit):
    with pytest.raises(lf.DataError, match=r"needs at least \d+ samples, but the data has 5"):
        fit(lf.Data(*simulated(5)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda y, u: (y, u[:-1]), "1,000 samples but u has 999"),
        (lambda y, u: (y, {"valve": np.where(np.arange(1000) == 17, np.inf, u)}), "'valve' is inf in row 17"),
        (lambda y, u: (y + 0j, u), "y holds complex"),
        (lambda y, u: ([*y[:5], "Bad", *y[6:]], u), "'Bad' in row 5"),
        (lambda y, u: (np.array([y, y]), u), "transpose"),
        (lambda y, u: (y, np.array([u, u])), "transposing"),
    ],
)
def test_bad_arrays(spoil, cause):
    with pytest.raises(lf.DataError, match=cause):
        lf.Data(*spoil(*simulated()))


@estimators("unstable")
def test_a_free_run_that_overflows(fit):
    data = lf.Data(*under_feedback([1.0, -1.5], [0.0, 1.0], 1.0, 3000, 0.05))
    model = fit(data, 1)
    with pytest.raises(lf.DivergenceError, match=r"sample \d+"):
        model.simulate(data)
    row = lf.compare({"model": model}, data)["model"]
    assert (row.diverged, row.one_step > 90.0) == (True, True)


@estimators()
def test_new_data_is_matched_or_refused(fit):
    y, u = plant_for(fit)
    other = np.random.default_rng(5).normal(size=len(u))
    data = lf.Data({"temp": y + 0.2 * other}, {"valve": u, "flow": np.roll(other, -1)}, dt=2.0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", lf.LagfitWarning)  # The second path has a lower order.
        model = fit(data)
    swapped = lf.Data({"temp": data.y[:, 0]}, {"flow": data.u[:, 1], "valve": u}, dt=2.0)
    np.testing.assert_array_equal(model.simulate(swapped), model.simulate(data))
    with pytest.raises(lf.DataError, match="dt = 2, but the data has dt = 1"):
        model.simulate(lf.Data(data.y, data.u))


@estimators("search")
def test_a_search_that_stops_early(fit):
    data = lf.Data(*plant_for(fit))
    poles = {"F" if "unstable" not in fit.traits and "plant" in fit.traits else "A": [1.0, -0.2, 0.1]}
    start = lf.Polynomial(**poles, B=[0.0, 0.1] if "plant" in fit.traits else None)
    with pytest.warns(lf.ConvergenceWarning, match="iteration limit"):
        at_start, after_one = (fit(data, start=start, max_iterations=count) for count in (0, 1))
    assert not after_one.info.converged
    assert after_one.info.loss < at_start.info.loss
    assert "NOT CONVERGED" in str(after_one)


@estimators(without="few orders")
@pytest.mark.parametrize("n", [10**4, 10**12])
def test_absurd_orders_are_refused_with_the_limit(fit, n):
    with pytest.raises(lf.DataError, match="limit of 5,000"):
        fit(lf.Data(*simulated()), n)
