"""Results that others have published for public data."""

import contextlib
import csv
import math

import lagfit as lf
import numpy as np
import physical_models
import pytest
from public_sets import SETS

BEYOND_TRAINING = "ignore:.*but the model was trained on values from"


def centred(data):
    return lf.Data(data.y - data.y.mean(axis=0), data.u - data.u.mean(axis=0), data.dt)


def test_hair_dryer_arx(public_data):
    data = lf.read(public_data / "hair_dryer.csv", y="y_temperature", u="u_voltage", dt=0.08)
    model = lf.arx(centred(data[:300]), na=2, nb=2, nk=3, offset=False)
    np.testing.assert_allclose(model.A, [1, -1.273739, 0.393546], rtol=0, atol=1e-5)
    np.testing.assert_allclose(model.B, [0, 0, 0, 0.066618, 0.044482], rtol=0, atol=1e-5)


def test_sunspots_ar(public_data):
    model = lf.ar(lf.read(public_data / "sunspots.csv", y="y", time="year"), na=9)
    stata = [1.1649421971, -0.4053574226, -0.1665393425, 0.1498062942, -0.0946241706]
    stata += [0.0049100124, 0.0504665931, -0.0863534919, 0.2534910319]
    np.testing.assert_allclose([*-model.A[1:], model.offset], [*stata, 6.7430535917], rtol=0, atol=1e-8)


def test_gas_furnace_box_jenkins(public_data):
    data = centred(lf.read(public_data / "gas_furnace.csv", y="y_co2", u="u_gas_rate", dt=1.0))
    model = lf.bj(data, nb=3, nc=0, nd=2, nf=2, nk=3, offset=False)
    np.testing.assert_allclose(model.B[3:], [-0.530, -0.371, -0.510], rtol=0, atol=0.02)
    np.testing.assert_allclose(model.F, [1, -0.566, 0.012], rtol=0, atol=0.02)
    np.testing.assert_allclose(model.D, [1, -1.532, 0.633], rtol=0, atol=0.02)
    assert model.info.loss == pytest.approx(0.057, abs=0.002)


@pytest.mark.parametrize(
    ("name", "degree", "qr_digits"),
    [("longley", None, 13.8), ("pontius", 2, 14.1), ("wampler1", 5, 10.0), ("wampler4", 5, 7.8), ("filip", 10, 7.9)],
)
def test_nist_regressions(public_data, name, degree, qr_digits):
    table = np.loadtxt(public_data / "nist" / f"{name}.csv", delimiter=",", skiprows=1)
    u = table[:, 1:] if degree is None else table[:, 1:] ** np.arange(1, degree + 1)
    with (public_data / "nist" / "certified.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["dataset"].lower() == name and row["quantity"][0] == "B"]
    with pytest.warns(lf.IdentifiabilityWarning) if name == "filip" else contextlib.nullcontext():
        model = lf.arx(lf.Data(table[:, 0], u), na=0, nb=1, nk=0)
    values, errors = (np.roll(list(mapping.values()), 1) for mapping in (model.params, model.stderr))
    np.testing.assert_allclose(values, [float(row["value"]) for row in rows], rtol=10 ** (1 - qr_digits), atol=0)
    certified = [float(row["standard_deviation"]) for row in rows]
    np.testing.assert_allclose(errors, certified, rtol=1e-6, atol=1e-8 * (name == "wampler1"))


def test_motor_with_the_published_settings(public_data):
    train, test = lf.read(public_data / "motor.csv", y="y", u="u", dt=1.0).split(500)
    plain = {"degree": 2, "swap": False, "centre": False}
    small = lf.narx(train, na=2, nb=2, terms=13, **plain)
    large = lf.narx(train, na=5, nb=5, terms=20, estimator="recursive", forgetting=0.98, **plain)
    runs = [small.simulate(test), large.simulate(test), large.predict(test)]
    errors = [lf.metrics.root_relative_squared_error(test.y[:, 0], run) for run in runs]
    assert errors == pytest.approx([0.080024, 0.0568, 0.02044], rel=1e-3)


@pytest.mark.parametrize(
    ("name", "limits"), [("motor", [0.0568]), ("Silverbox", [0.25, 0.35, 0.25]), ("Wiener-Hammerstein", [11.0])]
)
@pytest.mark.filterwarnings(BEYOND_TRAINING)
@pytest.mark.usefixtures("public_data")
def test_narx_with_the_settings_that_the_training_rows_chose(name, limits):
    public = SETS[name]
    np.testing.assert_array_less(public.scores(public.by_hand(lf, public.data(public.train))), limits)


@pytest.mark.filterwarnings(BEYOND_TRAINING)
@pytest.mark.usefixtures("public_data")
def test_all_terms_on_the_tanks():
    tanks = SETS["tanks"]
    model = lf.narx(tanks.data(tanks.train), na=2, nb=2, degree=3, terms="all", focus="simulation")
    assert tanks.scores(model)[0] < 0.41


@pytest.mark.parametrize(
    ("name", "limits"), [("hair dryer", [88.0]), ("motor", [0.07]), ("tanks", [0.55]), ("Silverbox", [0.36, 0.6, 0.32])]
)
@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
@pytest.mark.usefixtures("public_data")
def test_identify_with_its_defaults(name, limits):
    public = SETS[name]
    found = lf.identify(public.data(public.train), budget=math.inf)  # A slow machine must not change the result.
    sign = -1.0 if public.unit == "%" else 1.0
    np.testing.assert_array_less(sign * np.array(public.scores(found.model)), sign * np.array(limits))


@pytest.mark.parametrize("fit", [lf.subspace, lf.ssest])
def test_hair_dryer_and_ball_and_beam_in_state_space(public_data, fit):
    train, test = centred(lf.read(public_data / "hair_dryer.csv", y="y_temperature", u="u_voltage", dt=0.08)).split(0.5)
    score = lf.compare(fit(train, order=3, offset=False), test).rows[0]
    np.testing.assert_array_less([95.46 - 0.5, 89.42 - 0.5], [score.one_step, score.free_run])
    train, test = lf.read(public_data / "ball_beam.csv", y="y_position", u="u_angle", dt=0.1).split(0.5)
    ten, twenty = (lf.compare(fit(train, order=3), test, horizon=steps).rows[0] for steps in (10, 20))
    np.testing.assert_array_less([97.79 - 0.5, 89.85 - 0.5, 77.17 - 0.5], [ten.one_step, ten.k_step, twenty.k_step])


def test_glass_furnace(public_data):
    outputs, inputs = [f"y{k}" for k in range(1, 7)], ["u1_heating", "u2_cooling", "u3_heating"]
    data = lf.read(public_data / "glass_furnace.csv", y=outputs, u=inputs, dt=1.0)
    train, test = data.split(2 / 3)
    model = lf.ssest(train, order=7, feedthrough=True, offset=False)
    published = np.array([86.12, 83.73, 83.92, 83.13, 90.28, 89.19])
    fitted, held_out = ([row.one_step for row in lf.compare(model, part).rows] for part in (train, test))
    np.testing.assert_array_less(published - 0.5, fitted)
    np.testing.assert_array_less(published - [0.5, 0.5, 1.0, 0.5, 0.5, 0.5], held_out)


def test_a_real_step_test(public_data):
    model = lf.procest(lf.read(public_data.parent / "files" / "tclab_step.csv", y="c3", u="c2", time="c1"), "P1D")
    assert [model.params["gain"], model.params["tau"]] == pytest.approx([0.361, 138.0], rel=0.03)
    assert model.params["delay"] == pytest.approx(14.2, abs=1.5)


def test_grey_boxes(public_data):
    found = physical_models.fit_emps(physical_models.read_emps(public_data)[0]).params
    assert [found["mass"], found["viscous"], found["coulomb"]] == pytest.approx([95.11, 203.5, 20.39], rel=0.1)
    train, test = physical_models.read_tanks(public_data)
    assert physical_models.free_run_error(physical_models.fit_tanks(train), test, 50) < 0.35
