"""`tfest` and `ssest` on frequency responses that SciPy or plain formulas give."""

import json
import pickle

import lagfit as lf
import numpy as np
import pytest
from lagfit.families.frequency.form import Form
from saved_models import SAVED
from scipy import signal

W = np.geomspace(0.02, 50.0, 150)


def noisy(response, seed=0, share=0.01):
    noise = np.random.default_rng(seed).normal(size=(2, *response.shape))
    return response * (1.0 + share * (noise[0] + 1j * noise[1]) / np.sqrt(2.0))


def of_fraction(top, bottom, delay=0.0, w=W):
    return signal.freqs(top, bottom, w)[1] * np.exp(-1j * w * delay)


def of_matrices(a, b, c, d, points):
    return np.array([c @ np.linalg.solve(x * np.eye(len(a)) - a, b) + d for x in points])


def random_plant(seed, order=7, outputs=2, inputs=3):
    rng, a = np.random.default_rng(seed), np.diag(-np.geomspace(0.1, 5.0, order))
    for k in range(0, order - 1, 2):
        a[k + 1, k + 1] = a[k, k] = 0.2 * a[k, k]
        a[k, k + 1], a[k + 1, k] = -15 * a[k, k], 15 * a[k, k]
    return a, rng.normal(size=(order, inputs)), rng.normal(size=(outputs, order)), rng.normal(size=(outputs, inputs))


@pytest.mark.parametrize(
    ("top", "bottom"),
    [
        ([2.0], [1, 0.5]),
        ([4.0], [1, 0.4, 4]),
        ([1.0], [1, 3, 3, 1]),
        ([-3.0, 1], [1, 6, 11, 6]),
        ([2.0, 1, 8], [1, 0.2, 1]),
        ([1.0, 0.3], np.polymul([1, 0.1, 9], [1, 11, 10])),
        ([3.0], [1]),
    ],
)
def test_a_transfer_function_is_recovered_exactly(top, bottom):
    frf = lf.FrequencyData(of_fraction(top, bottom), w=W)
    model = lf.tfest(frf, poles=len(bottom) - 1, zeros=len(top) - 1)
    np.testing.assert_allclose(model.numerator, top, rtol=1e-6)
    np.testing.assert_allclose(model.denominator, bottom, rtol=1e-6)
    np.testing.assert_allclose(
        of_matrices(model.A, model.B, model.C, model.D, 1j * W)[:, 0, 0], frf.response, rtol=1e-6
    )


@pytest.mark.parametrize("zeros", [0, 1, 2, 3, 4])
def test_a_sampled_transfer_function_with_a_delay(zeros):
    top, bottom = np.poly([0.3, -0.5, 0.8, 1.5][:zeros]), np.poly([0.9 + 0.2j, 0.9 - 0.2j, 0.5, -0.3]).real
    z = np.exp(1j * np.linspace(0.0, np.pi, 80))
    response = np.polyval(np.atleast_1d(top), z) / np.polyval(bottom, z) / z**3
    frf = lf.FrequencyData(response, w=np.linspace(0.0, np.pi, 80) / 0.1, dt=0.1)
    model = lf.tfest(frf, poles=4, zeros=zeros, delay=0.3)
    assert (model.dt, model.delays.tolist()) == (0.1, [3])
    np.testing.assert_allclose(model.frequency_response(frf.w), response, atol=1e-6 * np.abs(response).max())


@pytest.mark.parametrize("dt", [None, 0.05])
@pytest.mark.parametrize("method", ["tfest", "ssest"])
def test_several_channels_and_their_order(method, dt):
    plant = random_plant(0)
    system = signal.cont2discrete(plant, dt)[:4] if dt else plant
    truth = of_matrices(*system, np.exp(1j * W * dt) if dt else 1j * W)
    frf = lf.FrequencyData(noisy(truth), w=W, std=0.01 * np.abs(truth), dt=dt)
    model = getattr(lf, method)(frf)
    assert len(model.A) == (7 if method == "ssest" else 21)
    points = np.exp(1j * W * dt) if dt else 1j * W
    for found in (model.frequency_response(W), of_matrices(model.A, model.B, model.C, model.D, points)):
        assert np.sqrt(np.mean(np.abs(found / truth - 1) ** 2)) < 0.004
    assert model.confidence(0.99).frequency_response(W).magnitude.contains(np.abs(truth)).mean() > 0.93


@pytest.mark.parametrize(
    "form",
    [
        Form(5, 2, 2, True, (1, 0, 1), 0, True),
        Form(5, 1, 2, False, None, 1, True, 0.05),
        Form(3, 2, 2, False, (0, 1), dt=0.05),
    ],
)
def test_derivatives_match_finite_differences(form):
    values = np.random.default_rng(0).uniform(0.5, 2.0, len(form.names))
    dynamics, weights = form.split(values)
    changes = form.changes(W, dynamics, weights, form.basis(W, dynamics))
    for k in range(len(dynamics)):
        step = 1e-7 * np.eye(len(values))[k] * (values[k] if k < form.order else 1.0)
        slope = (form.response(W, values + step) - form.response(W, values - step)) / 2e-7
        np.testing.assert_allclose(changes[..., k].swapaxes(0, 1).reshape(slope.shape), slope, rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize("seed", range(6))
def test_sixteen_poles_over_six_decades(seed):
    w, rng = np.geomspace(1e-2, 1e4, 600), np.random.default_rng(seed)
    s, poles = 1j * w[:, None], np.geomspace(0.05, 3e3, 8)
    zeros = poles[:-1] * rng.uniform(1.3, 3.0, 7)
    truth = np.prod(1 + 0.2 * s / zeros + (s / zeros) ** 2, axis=1) / np.prod(
        1 + 0.1 * s / poles + (s / poles) ** 2, axis=1
    )
    model = lf.tfest(lf.FrequencyData(noisy(truth), w=w))
    assert model.order == 16
    assert np.sqrt(np.mean(np.abs(model.frequency_response(w) / truth - 1) ** 2)) < 0.005


def test_intervals_hold_as_often_as_they_say():
    truth, poles, hits = (
        of_fraction([2, 8], [1, 1.4, 4.4, 4], 0.1),
        np.array([-1, -0.2 + 1.98997j, -0.2 - 1.98997j]),
        [],
    )
    for seed in range(80):
        frf = lf.FrequencyData(noisy(truth, seed, 0.03), w=W, std=0.03 * np.abs(truth))
        band = lf.tfest(frf, poles=3, zeros=1, delay="estimate" if seed < 10 else 0.1).confidence(0.9)
        response = band.frequency_response(W)
        hits.append(
            [
                band.dcgain().contains(2.0),
                *band.poles().contains(poles)[:2],
                response.magnitude.contains(np.abs(truth)).mean(),
            ]
        )
    np.testing.assert_allclose(np.mean(hits, axis=0), 0.9, atol=0.08)


@pytest.mark.parametrize("delay", [0.0, 0.05, 1.3])
def test_a_delay_is_estimated(delay):
    w = np.linspace(0.05, 20.0, 300)
    model = lf.tfest(
        lf.FrequencyData(noisy(of_fraction([2, 8], [1, 0.8, 4], delay, w)), w=w), poles=2, zeros=1, delay="estimate"
    )
    assert model.delays == pytest.approx([delay], abs=0.003)
    assert model.to_discrete(0.01).dcgain() == pytest.approx(2.0, rel=0.01)


def test_a_band_leaves_out_what_lies_beyond():
    frf = lf.FrequencyData(of_fraction([1], [1, 1]) + (W > 10), w=W)
    for options in ({"band": (0, 9)}, {"band_hz": (None, 1.5)}, {"weighting": (0, 9)}):
        assert lf.tfest(frf, poles=1, **options).poles() == pytest.approx([-1.0])


def test_poles_are_stable_unless_that_is_lifted():
    frf = lf.FrequencyData(noisy(of_fraction([3], np.poly([1, -4]))), w=W)
    with pytest.warns(lf.DataWarning, match="stable=False"):
        assert (lf.tfest(frf, poles=2).poles().real < 0).all()
    assert lf.tfest(frf, poles=2, stable=False).poles() == pytest.approx([1, -4], rel=0.02)


def test_a_fitted_model_is_saved_whole(tmp_path):
    truth = of_matrices(*random_plant(1, 3), 1j * W)
    for fit, options in ((lf.tfest, {"poles": 3, "delay": 0.01}), (lf.ssest, {"order": 3})):
        model = fit(lf.FrequencyData(noisy(truth), hz=W / 2 / np.pi, y_names=["a", "b"]), **options)
        model.save(tmp_path / "model.json")
        for other in (lf.load(tmp_path / "model.json"), pickle.loads(pickle.dumps(model))):
            assert (repr(other), other.params, other.outputs) == (repr(model), model.params, model.outputs)
            np.testing.assert_array_equal(other.cov, model.cov)
            np.testing.assert_array_equal(other.frequency_response(W), model.frequency_response(W))
    saved = json.loads((tmp_path / "model.json").read_text())
    for form in ({"order": 4}, {"pivots": [0, 7]}, {"pivots": []}, {"series": 1}, {"direct": "yes"}):
        (tmp_path / "model.json").write_text(json.dumps(saved | {"form": saved["form"] | form}))
        with pytest.raises(lf.ModelFileError):
            lf.load(tmp_path / "model.json")


def test_the_saved_sample_opens():
    model = lf.load(SAVED / "continuous" / "v1-rational.json")
    np.testing.assert_allclose(model.frequency_response(W), of_fraction([2, 8], [1, 1.4, 4.4, 4], 0.1), rtol=0.01)
    assert len(model.plot_bode().axes) == 2


@pytest.mark.parametrize(
    ("fit", "message"),
    [
        (lambda frf: lf.tfest(frf[:4], poles=3), "at least 5 lines"),
        (lambda frf: lf.tfest(frf, poles=2, zeros=3), "as many poles"),
        (lambda frf: lf.tfest(frf, poles=201), "200"),
        (lambda frf: lf.tfest(frf, poles=2, delay=-1), "negative"),
        (lambda frf: lf.tfest(frf, poles=2, loss="huber"), "cannot take loss"),
        (lambda frf: lf.ssest(frf, order=2, nk=2), "cannot take nk"),
        (lambda frf: lf.tfest(frf, poles=2, weighting="best"), "absolute"),
        (lambda frf: lf.tfest(lf.Data(W, W), poles=1, band=(0, 1)), "only with FrequencyData"),
        (lambda frf: lf.tfest(lf.Data(W, W)), "needs poles"),
    ],
)
def test_refusals(fit, message):
    with pytest.raises(lf.DataError, match=message):
        fit(lf.FrequencyData(of_fraction([1], [1, 1]), w=W))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("w", "share", "floor"), [(np.geomspace(0.01, 100, 100), 0.01, 0.0), (np.linspace(0.05, 60, 500), 0.0, 0.02)]
)
def test_a_delay_is_found_where_the_phase_cannot_be_unwrapped(w, share, floor, seed):
    response = noisy(of_fraction([4], [1, 0.8, 4], 3.0, w), seed, share)
    response += floor * np.random.default_rng(seed).normal(size=(len(w), 2)) @ [1, 1j]
    model = lf.tfest(lf.FrequencyData(response, w=w), poles=2, zeros=0, delay="estimate")
    assert model.delays == pytest.approx([3.0], abs=0.03)


@pytest.mark.parametrize("estimate", [lf.spa, lf.etfe])
@pytest.mark.parametrize("seed", range(3))
def test_the_delay_of_a_noisy_spectral_estimate(estimate, seed):
    u, e = np.random.default_rng(seed).normal(size=(2, 2000))
    frf = lf.FrequencyData(estimate(lf.Data(signal.lfilter([0] * 12 + [0.1], [1, -1.6, 0.8], u) + 0.05 * e, u)))
    model = lf.tfest(frf, poles=2, zeros=0, delay="estimate")
    assert model.delays.tolist() == [10]  # The two poles give the other two samples.


def test_an_order_that_stops_at_its_limit_is_told():
    w, rates = np.linspace(0.5, 41, 600), np.arange(1.0, 41.0)
    frf = lf.FrequencyData(np.sum(rates / (rates**2 - w[:, None] ** 2 + 0.2j * w[:, None]), axis=1), w=w)
    with pytest.warns(lf.ConvergenceWarning, match="its limit is 60"):
        assert lf.tfest(frf).order > 56
    assert lf.validate(lf.tfest(frf, poles=80), frf).fit > 99.99


@pytest.mark.parametrize("scale", [1e-79, 1e79])
def test_a_response_of_extreme_size_is_fitted_or_refused(scale):
    response = of_fraction([1], [1, 1])
    frf = lf.FrequencyData(scale * noisy(response), w=W, std=0.01 * scale * np.abs(response))
    model = lf.tfest(frf)
    assert model.dcgain() / scale == pytest.approx(1.0, rel=0.01)
    assert lf.validate(model, frf).fit > 98
    with pytest.raises(lf.DataError, match="Rescale"):
        lf.FrequencyData(scale**2 * response, w=W)


def test_the_bode_plot_of_an_integrator_stays_near_the_lines():
    response = noisy(of_fraction([1], [1, 1, -1e-4]))
    low, high = lf.tfest(lf.FrequencyData(response, w=W), poles=2, zeros=0).plot_bode().axes[0].get_xlim()
    assert 1e-7 < low < W[0] < 1 < high


@pytest.mark.parametrize("share", [0.0, 1e-4])
@pytest.mark.parametrize(("top", "bottom"), [([1], [1, 0]), ([1, 1], [1, 0]), ([1], [1, 1, 0])])
def test_a_precisely_measured_integrator_takes_one_pole(top, bottom, share):
    truth = of_fraction(top, bottom)
    model = lf.tfest(lf.FrequencyData(noisy(truth, share=share), w=W))
    assert model.order == len(bottom) - 1
    np.testing.assert_allclose(model.frequency_response(W), truth, rtol=2e-4)
