"""`lf.join`, and a straight line fitted beside a polynomial model."""

import lagfit as lf
import numpy as np
import pytest
from scipy.linalg import block_diag
from scipy.signal import lfilter

RNG = np.random.default_rng(0)
U, E, TIME = RNG.normal(size=(600, 2)), RNG.normal(0.0, 0.1, (600, 3)), np.arange(600.0)
CLEAN = lfilter([0, 1], [1, -0.7], U[:, 0])
Y = {"flow": CLEAN + E[:, 0] + 3.0, "level": CLEAN - U[:, 1] + np.cumsum(E[:, 1]) + E[:, 2], "heat": CLEAN - E[:, 2]}
DATA = lf.Data(Y, U, dt=2.0, y_units=["l/s", "m", "K"])


@pytest.fixture(scope="module")
def parts():
    return [
        lf.oe(DATA.select(y="flow"), nb=[1, 0], nf=1),
        lf.polyest(DATA.select(y="level"), nb=1, nf=[1, 0], nk=[1, 0], nc=1, nd=1, integrate_noise=True),
        lf.arx(DATA.select(y="heat"), na=2, nb=2, offset=False),
    ]


@pytest.mark.parametrize("chosen", [[0, 1, 2], [1], [2, 0]])
def test_a_joined_model_runs_as_its_parts_do(parts, chosen, tmp_path):
    own = [parts[k] for k in chosen]
    lf.join(*own).save(tmp_path / "model.json")
    joined = lf.load(tmp_path / "model.json")
    assert joined.outputs.units == tuple(DATA.y_units[k] for k in chosen)
    for run in (lambda model: model.simulate(DATA, 100), lambda model: model.predict(DATA, warmup=100)):
        expected = np.column_stack([run(part) for part in own])
        np.testing.assert_allclose(run(joined).reshape(expected.shape), expected, atol=1e-5)


def test_a_joined_model_keeps_the_covariances(parts):
    flow, level, heat = parts
    np.testing.assert_array_equal(lf.join(flow, heat).cov, block_diag(flow.cov, heat.cov, 0.0))
    joined, w = lf.join(flow, level), np.array([0.1, 1.0])
    np.testing.assert_allclose(joined.noise_spectrum(w)[:, 1], level.noise_spectrum(w))
    assert [joined.stderr[f"d{lag}[level]"] for lag in (1, 2)] == pytest.approx([level.stderr["d1"]] * 2)
    np.testing.assert_allclose(joined.confidence().dcgain().high[1], level.confidence().dcgain().high[0], rtol=1e-4)


def test_join_refusals(parts):
    flow = parts[0]
    for models, message in (
        ([], "one model or more"),
        ([[flow]], "linear models of one output"),
        ([flow, flow], "used twice"),
        ([lf.join(*parts)], "one output each"),
        ([flow, lf.Polynomial(B=[[[0, 1], [0, 1]]], y_names="other")], "sampling interval"),
    ):
        with pytest.raises(lf.DataError, match=message):
            lf.join(*models)


def test_a_trend_is_the_time_as_an_input_that_the_model_loses(tmp_path):
    y = CLEAN + 0.01 * TIME + E[:, 0]
    model = lf.polyest(lf.Data(y, U[:, 0]), nb=1, nf=1, trend=True)
    timed = lf.oe(lf.Data(y, np.c_[U[:, 0], TIME - TIME.mean()]), nb=1, nf=[1, 0], nk=[1, 0])
    names = {"b1": "b1[u1]", "f1": "f1[u1]", "offset": "offset"}
    assert dict(model.params) == pytest.approx({own: timed.params[other] for own, other in names.items()}, rel=1e-5)
    assert dict(model.stderr) == pytest.approx({own: timed.stderr[other] for own, other in names.items()}, rel=1e-2)
    again = lf.polyest(lf.Data(y, U[:, 0]), nb=1, nf=1, trend=True, start=model)
    again.save(tmp_path / "model.json")
    assert dict(lf.load(tmp_path / "model.json").params) == pytest.approx(dict(model.params), rel=1e-5)


def test_a_trend_refuses_what_names_parameters():
    with pytest.raises(lf.DataError, match="trend does not go with fixed"):
        lf.polyest(DATA.select(y="flow"), nb=1, trend=True, fixed={"offset": 3.0})


def test_a_ramp_without_a_random_walk_leaves_the_plant_its_intervals():
    data = lf.Data(
        lfilter([0, 0.4], [1, -0.8], np.repeat(U[:60, 0], 10)) + 0.05 * TIME + E[:, 0], np.repeat(U[:60, 0], 10)
    )
    plain, drifting = (lf.polyest(data, nb=1, nf=1, nc=nc, integrate_noise=nc > 0, trend=True) for nc in (0, 1))
    assert drifting.params["c1"] == pytest.approx(-1.0, abs=1e-4)
    assert drifting.stderr["f1"] == pytest.approx(plain.stderr["f1"], rel=0.5)
