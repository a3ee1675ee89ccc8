"""What the graph families share: Jacobians, tables, delays and linearisation."""

import lagfit as lf
import numpy as np
import pytest
from lagfit._engine import native
from lagfit.families.blocks.curves import Curve
from lagfit.families.blocks.structure import Filter, Structure
from lagfit.families.graphs.free_run import NO_SPANS
from lagfit.families.neural.network import Network
from lagfit.model.info import OperatingPoint
from lagfit.model.runner import record_of
from saved_models import SAVED
from scipy.signal import lfilter

SPLINE, ENDS = Curve("spline", (-1.0, -0.2, 0.1, 0.9), 3), (-1.0, 1.0)
LEVELS = OperatingPoint(np.zeros(2), np.ones(2), np.full(2, 0.1), np.full(2, 2.0))
EQUATIONS = {
    "blocks": lambda: Structure(
        (SPLINE, Curve("backlash", ENDS)),
        (0.1, 0.0),
        (Filter(2, 2, 0), Filter(3, 1, 4)),
        (Curve("deadzone", ENDS), Curve("polynomial", ENDS, 4)),
    ).equations(1.0),
    "series": lambda: Structure(
        (Curve("saturation", ENDS), None), (0.0, 0.0), (Filter(2, 1, 1),) * 2, (SPLINE, None), Filter(2, 1, 0)
    ).equations(1.0),
    "small network": lambda: Network(2, 2, 2, 3, 0).equations(LEVELS, 1.0),
    "large network": lambda: Network(10, 2, 2, 2, 3).equations(LEVELS, 1.0),
}


@pytest.mark.parametrize("is_penalised", [False, True])
@pytest.mark.parametrize("name", EQUATIONS)
def test_jacobians_match_finite_differences(name, is_penalised):
    equations, rng = EQUATIONS[name](), np.random.default_rng(0)
    count, n, sizes = equations.parameters, len(equations.f), np.array([0.5, 2.0])
    values = rng.uniform(-0.15, 0.3, count)
    y, u = rng.normal(size=(2, 400, 2))
    y[50:60, 0] = np.nan
    record, start = record_of(y, u), rng.normal(size=n)

    def linearized(free_states):
        unknowns = values, np.arange(count), start, free_states, np.arange(count), NO_SPANS, is_penalised
        problem = native.StepProblem(record, np.array([[0, 400]]), 0, equations.step, equations.taps, *unknowns, sizes)
        return problem.minimize(np.append(values, start[free_states]), 0, 1e-12, 0.0, 1)

    def errors(x):
        return np.nan_to_num((y - equations.run(x[:count], x[count:], u)) / sizes).ravel()

    x = np.append(values, start)
    slopes = np.column_stack([(errors(x + step) - errors(x - step)) / 2e-7 for step in 1e-7 * np.eye(len(x))])
    norms = np.linalg.norm(slopes, axis=0)
    np.testing.assert_allclose(linearized(np.arange(n)).column_norms, norms, rtol=1e-5, atol=1e-6)
    # The engine's factor is that of the parameters, once an initial state has explained what it can.
    state = norms[count:].argmax()
    direction, table = slopes[:, count + state] / norms[count + state], np.column_stack([slopes[:, :count], errors(x)])
    table -= np.outer(direction, direction @ table)
    ours, theirs = (own[:, :count].T @ own for own in (linearized(np.array([state])).factor, table))
    np.testing.assert_allclose(ours, theirs, atol=1e-6 * np.abs(theirs).max())


POINTS, TABLE = np.array([-2.0, -0.5, 0.0, 1.0, 1.5]), np.array([-1.0, -0.8, 0.3, 0.9, 1.0])


def late(u, lag):
    return np.append(np.full(lag, u[0]), u[:-lag])


@pytest.mark.parametrize("discrete", [True, False])
def test_a_table_of_a_delayed_input(discrete, tmp_path):
    rng, pole = np.random.default_rng(0), np.exp(-0.5 / 2.0)
    u = rng.uniform(-2.5, 2.0, 600)
    y = lfilter([0, 1 - pole], [1, -pole], np.interp(0.75 * late(u, 3) + 0.25 * late(u, 4), POINTS, TABLE))
    data = lf.Data(y + rng.normal(0, 1e-3, 600), u, dt=0.5)

    def f(x, u, p):
        pull = np.interp(u[0].delayed(1.625), POINTS, p.table) - x[0]
        return [x[0] + (1 - np.exp(-0.5 / p.tau)) * pull if discrete else pull / p.tau]

    params = {"table": POINTS / 2, "tau": 1.0}
    model = lf.greybox(data, f=f, h=lambda x, u, p: [x[0]], states=1, params=params, discrete=discrete)
    np.testing.assert_allclose([model.params[f"table[{k}]"] for k in range(5)], TABLE, atol=0.003)
    assert model.params["tau"] == pytest.approx(2.0, abs=0.005)
    assert "interp(u[t-3] + 0.25 * (u[t-4] - u[t-3]), table[0] ...)" in " ".join(str(model).split())
    model.save(tmp_path / "model.json")
    np.testing.assert_allclose(lf.load(tmp_path / "model.json").simulate(u), y, atol=0.003)

    stream = model.stream(data[:50])
    stream.save(tmp_path / "stream.json")
    steps = [
        lf.Stream.load(tmp_path / "stream.json").step(u=u[50], y=data.y[50, 0]),
        stream.step(u=u[50], y=data.y[50, 0]),
    ]
    np.testing.assert_allclose(steps, model.predict(data)[50], atol=1e-12)
    linear = model.linearize(0.5)
    assert (linear.dcgain(), linear.delays.tolist()) == (pytest.approx(0.6, abs=0.005), [3])


@pytest.mark.parametrize(
    ("f", "message"),
    [
        (lambda x, u, p: [np.interp(x[0], [1, 0], p.a)], "must rise"),
        (lambda x, u, p: [np.interp(x[0], [0, 1, 2], p.a)], "one value for each point"),
        (lambda x, u, p: [np.interp(x[0], p.a, [0, 1])], "plain numbers"),
        (lambda x, u, p: [np.interp(x[0], [0, 1], p.a, left=0)], "left, right or period"),
        (lambda x, u, p: [x[0].delayed(1)], "Only an input"),
        (lambda x, u, p: [u[0].delayed(-1)], "from 0 to"),
        (lambda x, u, p: [u[0].delayed(p.a[0])], "plain number"),
    ],
)
def test_wrong_tables_and_delays(f, message):
    data = lf.Data(*np.random.default_rng(0).normal(size=(2, 50)))
    with pytest.raises(lf.DataError, match=message):
        lf.greybox(data, f=f, h=lambda x, u, p: [x[0]], states=1, params={"a": [0.0, 1.0]})


@pytest.mark.filterwarnings("ignore:.*but the model was trained on values from")
@pytest.mark.parametrize("name", ["narx-fitted", "narx-by-hand", "blocks", "wiener-hammerstein", "network"])
def test_the_linear_model_follows_small_changes(name):
    model = lf.load(SAVED / f"v1-{name}.json")
    level = np.loadtxt(SAVED / f"v1-{name}.csv", delimiter=",")[:, : len(model.inputs)].mean(axis=0) + 0.45
    u = np.tile(level, (2100, 1))
    u[2000:] += 1e-5 * np.random.default_rng(0).normal(size=(100, len(level)))
    run, linear = model.simulate(u)[1999:], model.linearize(level).simulate(u)[1999:]
    assert np.ptp(run, axis=0).min() > 1e-7
    np.testing.assert_allclose(linear, run, rtol=0, atol=2e-3 * np.ptp(run, axis=0).max())


@pytest.mark.parametrize("hold", ["zoh", "foh"])
def test_a_linear_grey_box_is_its_own_linear_model(hold):
    u = np.random.default_rng(0).normal(size=200)
    u[0] = 0.0
    equations = {"f": lambda x, u, p: [p.gain * u[0] - x[0]], "h": lambda x, u, p: [x[0] + 1], "states": 1}
    model = lf.greybox(lf.Data(lfilter([0.3, 0.3], [1, -0.4], u) + 1, u), **equations, params={"gain": 1.0}, hold=hold)
    np.testing.assert_allclose(model.linearize(0.0).simulate(u)[40:], model.simulate(u)[40:], atol=1e-9)


def test_a_model_without_a_steady_state():
    u = np.random.default_rng(0).normal(size=200)
    equations = {"f": lambda x, u, p: [p.gain * np.tanh(u[0])], "h": lambda x, u, p: [x[0]], "states": 1}
    model = lf.greybox(lf.Data(np.cumsum(np.tanh(u)), u), **equations, params={"gain": 1.0})
    with pytest.raises(lf.DataError, match="no steady state"):
        model.linearize(1.0)
    with pytest.raises(lf.DataError, match="no steady state"):
        lf.Narx({"y[t-1]^2": 1.0, "u[t-1]": 1.0}).linearize(1.0)
