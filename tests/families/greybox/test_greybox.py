"""Grey boxes: tracing, integration, derivatives and filters."""

import math
import pickle

import lagfit as lf
import numpy as np
import pytest
from scipy import signal
from scipy.integrate import solve_ivp


def first_state(x, u, p):
    return [x[0]]


def oscillator(x, u, p):
    return [x[1], p.wn**2 * (u[0] - x[0]) - 2 * p.zeta * p.wn * x[1]]


def pendulum(x, u, p):
    return [x[1], -p.g * np.sin(x[0]) - p.drag * x[1] * abs(x[1]) + u[0]]


def swing(u, start, hold="zoh", dt=0.2):
    p, path = type("P", (), {"g": 9.8, "drag": 0.3}), [np.array(start, dtype=float)]
    for before, after in zip(u[:-1], u[1:] if hold == "foh" else u[:-1], strict=True):

        def rate(t, x, a=before, b=after):
            return pendulum(x, [a + (b - a) * t / dt], p)

        path.append(solve_ivp(rate, (0, dt), path[-1], rtol=1e-10, atol=1e-12).y[:, -1])
    return np.array(path)


def fit_pendulum(data, **options):
    options = {"states": ["angle", "speed"], "params": {"g": 8.0, "drag": 0.5}, "h": first_state} | options
    return lf.greybox(data, f=pendulum, **options)


@pytest.mark.parametrize("hold", ["zoh", "foh"])
@pytest.mark.parametrize("dt", [1e-4, 1e-3, 4e-3])
def test_s2_is_recovered_at_any_sampling_rate(dt, hold):
    u = np.random.default_rng(0).normal(size=600)
    y = signal.lsim(([600.0**2], [1, 360, 600.0**2]), u, dt * np.arange(600), interp=hold == "foh")[1]
    data = lf.Data(y, u, dt)
    model = lf.greybox(data, f=oscillator, h=first_state, states=2, params={"wn": 400, "zeta": 0.6}, hold=hold)
    assert dict(model.params) == pytest.approx({"wn": 600.0, "zeta": 0.3}, rel=1e-8)
    assert "sampled exactly" in str(model)
    for run in (model.simulate(u), model.simulate(data), model.predict(data, 3, warmup=10)):
        np.testing.assert_allclose(run, y, atol=1e-6)


@pytest.mark.parametrize("hold", ["zoh", "foh"])
def test_a_nonlinear_plant_from_several_initial_states(hold):
    inputs, starts = np.random.default_rng(0).normal(0, 2, (2, 80)), [[1.5, 0.0], [-0.5, 2.0]]
    paths = [swing(u, start, hold) for u, start in zip(inputs, starts, strict=True)]
    data = lf.Data.concat(lf.Data(path[:, 0], u, 0.2) for path, u in zip(paths, inputs, strict=True))
    model = fit_pendulum(data, hold=hold)
    assert dict(model.params) == pytest.approx({"g": 9.8, "drag": 0.3}, rel=1e-5)
    np.testing.assert_allclose(model.initial_states, starts, atol=1e-5)
    np.testing.assert_allclose(model.starting_from(starts[1]).simulate(inputs[1]), paths[1][:, 0], atol=1e-5)
    np.testing.assert_allclose(model.states(data)[140:], paths[1][60:], atol=0.02)


def test_two_outputs_with_gaps_and_honest_errors():
    u = np.random.default_rng(0).normal(0, 2, 300)
    path, scores = swing(u, [0.5, 0.0]), []
    for seed in range(40):
        y = path * [1.0, 1000.0] + np.random.default_rng(seed).normal(0, [0.01, 200.0], (300, 2))
        y[::7, 0] = y[100:130, 1] = np.nan
        model = fit_pendulum(lf.Data(y, u, 0.2), h=lambda x, u, p: [x[0], 1000 * x[1]], params={"g": 9.5, "drag": 0.4})
        scores.append(
            [(model.params[name] - value) / model.stderr[name] for name, value in (("g", 9.8), ("drag", 0.3))]
        )
    assert list(model.output_noise.values()) == pytest.approx([0.01, 200.0], rel=0.15)
    assert 0.7 < np.std(scores, axis=0).min() <= np.std(scores, axis=0).max() < 1.35


def test_bounds_fixed_values_and_parameters_that_repeat():
    u = np.random.default_rng(0).normal(0, 2, 100)
    data = lf.Data(swing(u, [0.0, 0.0])[:, 0] + np.random.default_rng(1).normal(0, 0.01, 100), u, 0.2)
    states = {"angle": lf.Param(0.0, fixed=True), "speed": lf.Param(0.0, fixed=True)}
    model = fit_pendulum(data, params={"g": lf.Param(9.8, fixed=True), "drag": 0.5}, states=states)
    assert (model.params["g"], model.stderr["g"], model.initial_states.tolist()) == (9.8, 0.0, [[0.0, 0.0]])
    assert model.params["drag"] == pytest.approx(0.3, abs=0.02)
    with pytest.warns(lf.ConvergenceWarning, match="'drag' stopped at a bound"):
        assert fit_pendulum(data, params={"g": 9.0, "drag": lf.Param(0.6, (0.5, None))}).params["drag"] == 0.5
    with pytest.warns(lf.IdentifiabilityWarning, match="'a', 'b' and 'unused'"):
        lf.greybox(
            data,
            f=lambda x, u, p: [x[1], -p.a * p.b * np.sin(x[0]) - p.drag * x[1] + u[0]],
            h=first_state,
            states=2,
            params={"a": 3.0, "b": 3.0, "drag": 0.2, "unused": 1.0},
        )


def test_process_noise_gives_the_kalman_filter():
    rng = np.random.default_rng(0)
    u, w, v = rng.normal(size=(3, 6000))
    pole = math.exp(-0.5 / 4.0)
    shock = 0.3 * math.sqrt(2.0 * (1 - pole**2))  # Noise of 0.3 on dx/dt, gathered over a sample.
    y = signal.lfilter([0, 1], [1, -pole], 2.0 * (1 - pole) * u + shock * w) + 0.2 * v
    y[rng.random(6000) < 0.1] = np.nan
    data = lf.Data(y, u, 0.5)
    model = lf.greybox(
        data,
        f=lambda x, u, p: [(p.gain * u[0] - x[0]) / p.tau],
        h=first_state,
        states=1,
        params={"gain": 1.0, "tau": 1.0},
        process_noise=True,
    )
    found = [*model.params.values(), model.process_noise["x1"], model.output_noise["y"]]
    assert found == pytest.approx([2.0, 4.0, 0.3, 0.2], rel=0.06)
    armax = lf.armax(data, na=1, nb=1, nc=1, offset=False)
    assert np.exp(-0.5 / model.params["tau"]) == pytest.approx(-armax.params["a1"], abs=1e-4)
    np.testing.assert_allclose(model.predict(data, 2)[30:], armax.predict(data, 2)[30:], atol=2e-3)
    np.testing.assert_allclose(model.forecast(data, u[:9]).std, armax.forecast(data, u[:9]).std, rtol=2e-3)
    whiteness = [lf.validate(own, data).tests["whiteness"].p_value for own in (model, armax)]
    assert whiteness[0] == pytest.approx(whiteness[1], rel=0.5)


def test_an_extended_filter_fits_a_chaotic_map():
    rng, x = np.random.default_rng(0), [0.3]
    for _ in range(1500):
        x.append(3.7 * x[-1] * (1 - x[-1]) + 0.002 * rng.normal())
    data = lf.Data(np.array(x) + 0.005 * rng.normal(size=1501))
    model = lf.greybox(
        data,
        f=lambda x, u, p: [p.r * x[0] * (1 - x[0])],
        h=first_state,
        states=1,
        params={"r": 3.2},
        discrete=True,
        process_noise=True,
    )
    assert model.params["r"] == pytest.approx(3.7, abs=4 * model.stderr["r"])
    assert model.stderr["r"] < 1e-3
    assert [model.process_noise["x1"], model.output_noise["y"]] == pytest.approx([0.002, 0.005], rel=0.25)


EXPRESSIONS = [
    lambda a, b: a / b - b**3 + 2**a + a**b - (-a),
    lambda a, b: np.sqrt(a) * np.exp(b) + np.log(a) + np.log10(b) + np.log1p(a) + np.cbrt(-b),
    lambda a, b: np.sin(a) * np.cos(b) + np.tan(a) + np.tanh(b) + np.sinh(a) * np.cosh(b),
    lambda a, b: np.arctan(a) + np.arcsin(a / 3) + np.arccos(b / 3) + np.arctan2(a, -b) + np.hypot(a, b),
    lambda a, b: np.maximum(a, b) * np.minimum(a, 1.0) + np.clip(b, 0.8, 1.2) + abs(a - b) * np.sign(a - 1),
    lambda a, b: np.where((a > 1) & ~(b >= 1.2), a * b, np.where((a < 0.7) | (b <= 0.6), a, b**2)) + (a > b) * a,
    lambda a, b: (np.array([[a, 1.0], [b, 2.0]]) @ np.array([b, a]))[1] + np.sum(np.sqrt(np.array([a, b]))),
]


@pytest.mark.parametrize("expression", EXPRESSIONS)
@pytest.mark.parametrize("filtered", [False, True])
def test_traced_values_and_derivatives(expression, filtered):
    from lagfit._engine import native
    from lagfit.families.greybox.estimator import _traced

    rng = np.random.default_rng(0)
    u, y = rng.uniform(0.5, 1.5, (60, 1)), rng.uniform(0.9, 1.1, (60, 1))
    y[20] = np.nan

    def f(x, u, p):
        return [0.01 * expression(x[0] * p.a, u[0] * p.b) + 1.0 - x[0], x[0] - x[1]]

    equations = _traced(lf.Data(y, u), f, lambda x, u, p: [x[0] * x[1]], 2, {"a": (), "b": ()}, False, "zoh")
    p, x = type("P", (), {"a": 0.9, "b": 1.1}), np.array([1.2, 0.8])
    for row in u:
        found, slopes = equations.written.at(x, row, np.array([0.9, 1.1]))
        assert found[0] == pytest.approx(f(x, row, p)[0], abs=1e-14)
        assert slopes[0, 0] == pytest.approx((f(x + 1e-6, row, p)[0] - f(x - 1e-6, row, p)[0]) / 2e-6, abs=1e-8)

    compiled, start = (equations.filter, [1, 1, 0.01, 0, 0.01]) if filtered else (equations.plain, [1, 1])
    problem = native.GreyProblem(
        native.Record(y, u, np.zeros(2)),
        np.array([[0, 60]]),
        compiled,
        np.full(5, -2.0),
        np.arange(4),
        start,
        np.arange(2),
        np.exp([-2.0]),
    )

    def errors(x):
        table = np.zeros((60, 1), order="F")
        problem.errors(x, 1, table)
        return table[:, 0]

    at = np.array([0.93, 1.1, -2.0, -2.5, 1.0, 1.1])
    slopes = np.stack([(errors(at + 1e-4 * one) - errors(at - 1e-4 * one)) / 2e-4 for one in np.eye(6)], -1)
    assert np.median(np.abs(problem.jacobian(at, 60) - slopes[:, :4]).max(axis=1)) < 1e-4
    # The initial state has no column of that Jacobian, but the search's factor knows the lengths of all.
    if not filtered:
        lengths = problem.minimize(at, 0, 1e-12, 0.0, 1).column_norms
        np.testing.assert_allclose(lengths[[0, 1, 4, 5]], np.linalg.norm(slopes, axis=0)[[0, 1, 4, 5]], rtol=0.01)


def test_equations_in_matrix_form():
    u = np.random.default_rng(0).normal(size=(300, 2))
    data = lf.Data(lf.Continuous([[-1, 0.5], [0, -2]], np.eye(2), [1, 1]).to_discrete(0.1).simulate(u), u, 0.1)

    def f(x, u, p):
        rate = np.array([[-p.a, 0.5], [0.0, -p["b"]]]) @ x
        rate += np.eye(2) @ u
        return rate

    model = lf.greybox(
        data, f=f, h=lambda x, u, p: np.ones(2).dot(x) + 0 * np.clip(x, -1, 1).sum(), states=2, params={"a": 2, "b": 3}
    )
    assert dict(model.params) == pytest.approx({"a": 1.0, "b": 2.0})


@pytest.mark.parametrize(
    ("f", "cause"),
    [
        (lambda x, u, p: [p.k if x[0] > 0 else 0.0], r"write np\.where\(x\[0\] > 0, a, b\)"),
        (lambda x, u, p: [max(x[0], 0.0)], r"np\.maximum"),
        (lambda x, u, p: [math.sqrt(x[0])], r"np\.sqrt\(x\[0\]\)"),
        (lambda x, u, p: np.zeros(1).__setitem__(0, x[0]), "return a list"),
        (lambda x, u, p: [np.floor(x[0])], r"np\.floor cannot be traced"),
        (lambda x, u, p: [np.select([x[0] > 0], [x[0]])], r"np\.select cannot be traced"),
        (lambda x, u, p: [p.mass], "'mass', but params has 'k'"),
        (lambda x, u, p: [u[1]], "1 inputs: IndexError"),
        (lambda x, u, p: [x[0], x[0]], "2 values for 1 state"),
        (lambda x, u, p: None, "must work on numbers"),
        (lambda t, x: [0.0], "TypeError"),
        ("x", "must be a function"),
    ],
)
def test_code_that_cannot_be_traced_is_told_what_to_write(f, cause):
    with pytest.raises(lf.DataError, match=cause):
        lf.greybox(
            lf.Data(*np.random.default_rng(0).normal(size=(2, 50))), f=f, h=first_state, states=1, params={"k": 1.0}
        )


def test_equations_that_give_no_number():
    data = lf.Data(*np.random.default_rng(0).normal(size=(2, 50)))
    with pytest.raises(lf.DivergenceError, match="guard roots"):
        lf.greybox(data, f=lambda x, u, p: [np.sqrt(-p.k - x[0] ** 2)], h=first_state, states=1, params={"k": 1.0})


def test_a_model_is_saved_as_data_and_reported(tmp_path):
    u = np.random.default_rng(0).normal(0, 2, 400)
    data = lf.Data(swing(u, [0.5, 0.0])[:, 0] + np.random.default_rng(1).normal(0, 0.01, 400), u, 0.2)
    train, test = data.split(0.5)
    model = fit_pendulum(train)
    model.save(tmp_path / "model.json")
    for copy in (lf.load(tmp_path / "model.json"), pickle.loads(pickle.dumps(model))):
        assert (str(copy), copy.params, copy.stderr) == (str(model), model.params, model.stderr)
        for run in ("simulate", "predict", "states"):
            np.testing.assert_array_equal(getattr(copy, run)(test), getattr(model, run)(test))
    report = lf.validate(model, test)
    assert (report.passed, report.fit["free_run"] > 90.0) == (True, True)
    report.to_html(tmp_path / "report.html")
    assert "d angle/dt = speed" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_feedback_without_a_reference_is_refused():
    y = signal.lfilter([1], [1, -0.5], np.random.default_rng(0).normal(size=1000))
    with pytest.raises(lf.IdentifiabilityError, match="no reference"):
        lf.greybox(lf.Data(y, -2 * y), f=lambda x, u, p: [p.k * u[0] - x[0]], h=first_state, states=1, params={"k": 1})
