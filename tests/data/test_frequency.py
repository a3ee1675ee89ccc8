import io
import pickle

import control
import lagfit as lf
import numpy as np
import pytest
from scipy import signal

W = np.array([1.0, 2.0, 3.0, 4.0])
G = 1 / (1j * W + 1)


def test_hz_and_w_are_never_guessed():
    np.testing.assert_allclose(lf.FrequencyData(G, hz=W).w, 2 * np.pi * W)
    assert (lf.FrequencyData(G, hz=W).time_unit, lf.FrequencyData(G, w=W).time_unit) == ("s", "")
    for given in ({}, {"hz": W, "w": W}):
        with pytest.raises(lf.DataError, match="either as hz="):
            lf.FrequencyData(G, **given)


def test_lines_are_sorted_and_folded():
    frf = lf.FrequencyData([G[2], G[0].conjugate(), G[3], G[1], G[0]], w=[3, -1, 4, 2, 1], std=[3, 1, 4, 2, 1])
    np.testing.assert_allclose([frf.w, frf.response, frf.std], [W, G, W])


def test_repeated_lines_are_averaged_with_their_weights():
    frf = lf.FrequencyData([1.0, 1.5, 2.0], w=[1, 1, 2], std=[0.1, 0.2, 0.1])
    np.testing.assert_allclose([frf.response[0], frf.std[0]], [1.1, 125**-0.5])


def test_nan_lines_are_dropped():
    with pytest.warns(lf.DataWarning, match="Dropped 2 lines of 4"):
        frf = lf.FrequencyData([1, np.nan, 3, 4], w=W, std=[1, 1, np.nan, 1])
    assert frf.w.tolist() == [1, 4]


@pytest.mark.parametrize(
    ("response", "options", "message"),
    [
        (G, {"dt": 1.0}, "1 line above it"),
        (G, {"std": 0.0}, "must be positive"),
        (G, {"std": [1, 1, -1, 1]}, "must be positive"),
        (G, {"std": [1, 1]}, "std has the shape"),
        (G[:3], {}, "4 frequencies need"),
        (np.ones((4, 2)), {}, "several outputs of one input"),
        (np.ones((2, 2, 4)), {}, "moveaxis"),
        (["a"] * 4, {}, "complex numbers"),
        (G, {"w": 1j * W}, "real numbers"),
        (G[:1], {"w": [1]}, "2 or more"),
        ([], {"w": []}, "2 or more"),
        (G * np.nan, {}, "2 or more"),
        ([1, 5, 1, 1], {"w": [1, 1, 2, 3]}, "disagree"),
        ([1j, 1j, 1, 1], {"w": [1, -1, 2, 3], "std": 0.01}, "disagree"),
        (G, {"y_names": ["a", "b"]}, "2 values for 1 output"),
    ],
)
def test_bad_arrays(response, options, message):
    with pytest.raises(lf.DataError, match=message):
        lf.FrequencyData(response, **{"w": W} | options)


def test_lines_and_channels_can_be_chosen():
    values = np.arange(24.0).reshape(4, 2, 3) + 1j
    frf = lf.FrequencyData(values, hz=W, std=values.real + 1, y_names=["a", "b"])
    part = frf.within(band_hz=(2, 3)).select(y="b", u=[2, 0])
    assert (part.y_names, part.u_names) == (("b",), ("u3", "u1"))
    np.testing.assert_array_equal([part.values, part.std], [values[1:3, 1:, ::-2], values.real[1:3, 1:, ::-2] + 1])
    assert (len(frf[0]), frf[::-1].w.tolist()) == (1, frf.w.tolist())
    assert repr(pickle.loads(pickle.dumps(part))) == repr(part)
    with pytest.raises(lf.DataError, match="No line lies"):
        frf.within(band_hz=(5, 6))
    values[:] = 0
    assert frf.values.all()


@pytest.mark.parametrize("estimate", [lf.spa, lf.etfe])
def test_from_a_spectral_estimate(estimate):
    u = lf.signals.noise(2000, seed=0)
    found = estimate(lf.Data(signal.lfilter([0, 1], [1, -0.5], u), u, 0.1, y_names="flow", time_unit="min"))
    frf = lf.FrequencyData(found)
    assert (frf.dt, frf.time_unit, frf.y_names, frf.resolution > 0) == (0.1, "min", ("flow",), estimate is lf.spa)
    assert np.median(np.abs(frf.response * (np.exp(0.1j * frf.w) - 0.5) - 1)) < 0.05


def test_from_python_control():
    plant = control.ss(-1, [[1, 2]], 1, 0, inputs=["a", "b"])
    frf = lf.FrequencyData(control.frequency_response(plant, W))
    assert (frf.dt, frf.y_names, frf.u_names) == (None, ("y",), ("a", "b"))
    np.testing.assert_allclose(frf.values[:, 0], np.outer(G, [1, 2]))
    assert lf.FrequencyData(control.frd(G, W, dt=0.5)).dt == 0.5
    with pytest.raises(lf.DataError, match="its own frequencies"):
        lf.FrequencyData(control.frd(G, W), hz=W)


def test_estimators_in_time_say_what_takes_it():
    for call in (lambda frf: lf.arx(frf, na=1, nb=1), lambda frf: lf.procest(frf, "P1"), lf.spa, lf.periodic):
        with pytest.raises(lf.DataError, match=r"lf\.tfest, lf\.ssest and lf\.modal take"):
            call(lf.FrequencyData(G, w=W))


def test_names_stay_text_in_the_plot():
    figure = lf.FrequencyData(G * [1, 0, 1, 1], w=[0, 1, 10, 100], std=0.1, y_names=r"$\bad{$").plot()
    figure.savefig(io.BytesIO(), format="png", dpi=30)
