"""Results that others have published for public data."""

import contextlib
import csv

import lagfit as lf
import numpy as np
import pytest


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
    data = centred(lf.read(public_data / "gas_furnace.csv", y="y_co2", u="u_gas_rate"))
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
    train, test = lf.read(public_data / "motor.csv", y="y", u="u").split(500)
    plain = {"degree": 2, "swap": False, "centre": False}
    small = lf.narx(train, na=2, nb=2, terms=13, **plain)
    large = lf.narx(train, na=5, nb=5, terms=20, estimator="recursive", forgetting=0.98, **plain)
    runs = [small.simulate(test), large.simulate(test), large.predict(test)]
    errors = [lf.metrics.root_relative_squared_error(test.y[:, 0], run) for run in runs]
    assert errors == pytest.approx([0.080024, 0.0568, 0.02044], rel=1e-3)
