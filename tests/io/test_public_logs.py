"""Public files, as their authors saved them."""

import lagfit as lf
import numpy as np
import pytest


@pytest.fixture
def files(public_data):
    return public_data.parent / "files"


def test_a_clock_that_jitters_and_drifts(files):
    data = lf.read(files / "tclab_step.csv", y="c3", u="c2", time="c1")
    assert (len(data), len(data.segments), data.dt) == (571, 1, pytest.approx(1.0, abs=0.01))
    assert np.isfinite(data.y).all()


def test_rounded_times(files):
    with pytest.warns(lf.DataWarning, match="1 row missing"):
        data = lf.read(files / "tclab_rounded.csv", y="c4", u=["c2", "c3"], time="c1")
    assert (np.isfinite(data.y).sum(), data.dt) == (599, pytest.approx(1.0, abs=0.01))


def test_units_in_names(files):
    data = lf.read(files / "tclab_units.txt", y="Temperature 1", u="heater1", time="time")
    assert (len(data), data.y_units, data.u_units, data.time_unit, data.y[0, 0]) == (
        599,
        ("degC",),
        ("%",),
        "s",
        pytest.approx(20.83),
    )


@pytest.mark.parametrize("name", ["tanks_trailing_commas.csv", "tanks_arrays.mat"])
def test_tanks(files, public_data, name):
    data = lf.read(files / name, y="yEst", u="uEst")
    clean = np.loadtxt(public_data / "tanks_train.csv", delimiter=",", skiprows=1)
    np.testing.assert_allclose(np.hstack([data.u, data.y]), clean, rtol=0, atol=5.1e-5)  # The CSV has four decimals.


def test_aligned_columns(files, public_data):
    data = lf.read(files / "hair_dryer_aligned.dat", y="c2", u="c1", dt=0.08)
    clean = np.loadtxt(public_data / "hair_dryer.csv", delimiter=",", skiprows=1)
    np.testing.assert_allclose(np.hstack([data.u, data.y]), clean, rtol=1e-15)


def test_iddata(files):
    data = lf.read(files / "iddata_two_objects.mat", variable="id")
    assert (data.y.shape, data.u.shape, data.dt) == ((100, 1), (100, 1), pytest.approx(0.02793033))
    with pytest.raises(lf.DataError, match="'id' and 'val'"):
        lf.read(files / "iddata_two_objects.mat")
