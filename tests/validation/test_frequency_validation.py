import json

import lagfit as lf
import numpy as np
import pytest
from lagfit.validation.frequency_tests import run_tests
from scipy import signal

W = np.geomspace(0.1, 10, 200)
G = 1 / (1 - W**2 + 0.2j * W)
B, A = [0.0, 0.1, 0.08], [1.0, -1.6, 0.9]


def resonance(damping=0.2, **options):
    return lf.Continuous([[0, 1], [-1, -damping]], [0, 1], [1, 0], **options)


def measured(seed=0, truth=G, stated=1.0, **options):
    std = 0.03 * np.abs(G)
    noise = np.random.default_rng(seed).normal(size=(len(W), 2)) @ [1, 1j] / np.sqrt(2)
    return lf.FrequencyData(truth + std * noise, w=W, std=stated and stated * std, **options)


def periodic(seed, cubic, **design):
    """A measured response, and the best linear approximation of its plant for a Gaussian input."""
    inputs = lf.signals.multisine(4096, period=1024, band=(0, 1.5), seed=seed, **design)
    inputs /= inputs.std()
    outputs = signal.lfilter(B, A, inputs + cubic * inputs**3)
    outputs += 0.01 * np.random.default_rng(seed).normal(size=outputs.shape)
    model = lf.Polynomial(B=np.multiply(B, 1 + 3 * cubic), F=A)
    return model, lf.periodic([lf.Data(y, u) for y, u in zip(outputs, inputs, strict=True)], 1024)


@pytest.mark.parametrize("stated", [1.0, None])
def test_a_right_model_passes_about_95_percent_of_the_time(stated):
    passes = [lf.validate(resonance(), measured(seed, stated=stated)).passed for seed in range(200)]
    assert 0.92 <= np.mean(passes) <= 0.99


@pytest.mark.parametrize("design", [{"realisations": 2}, {"realisations": 1, "odd": True, "detection": 4}])
def test_distortion_does_not_fail_the_best_linear_model(design):
    assert sum(lf.validate(*periodic(seed, 0.05, **design)).passed for seed in range(30)) >= 26


def test_unknown_distortion_is_allowed_for():
    model, frf = periodic(0, 0.05, realisations=1)
    result = lf.validate(model, frf)
    assert result.passed
    assert (result.tests["size"].outcome, result.remarks[0].kind) == ("not counted", "distortion")
    assert not lf.validate(lf.Polynomial(B=B, F=A), frf).passed


@pytest.mark.parametrize("stated", [1.0, None])
@pytest.mark.parametrize("model", [resonance(0.22), resonance(delays=0.01)])
def test_a_slightly_wrong_model_fails(model, stated):
    result = lf.validate(model, measured(stated=stated))
    assert (result.passed, result.tests["correlation"].outcome) == (False, "failed")


def test_a_missed_narrow_mode_is_located():
    result = lf.validate(resonance(), measured(truth=G * (1 + 0.15 / (25 - W**2 + 0.1j * W) * 3)))
    assert not result.passed
    assert "near 4.9" in result.verdict or "near 5.0" in result.verdict


def test_a_std_that_is_too_small_is_named():
    result = lf.validate(resonance(), measured(stated=0.5))
    assert not result.passed
    assert "std may be too small" in result.remarks[0].advice


def test_exact_data_passes():
    result = lf.validate(resonance(), lf.FrequencyData(G, w=W))
    assert (result.passed, result.fit) == (True, pytest.approx(100))


def test_the_related_lines_of_spa_do_not_fail_a_right_model():
    u, e = np.random.default_rng(0).normal(size=(2, 4000))
    frf = lf.FrequencyData(lf.spa(lf.Data(signal.lfilter([0, 1], [1, -0.5], u) + e, u), window=60))
    assert lf.validate(lf.Polynomial(B=[0, 1], F=[1, -0.5]), frf).passed
    assert not lf.validate(lf.Polynomial(B=[0, 1], F=[1, -0.3]), frf).passed


def test_compare_matches_channels_by_name():
    values = G[:, None, None] * [[1.0], [2.0], [7.0]]
    frf = lf.FrequencyData(values, w=W, std=0.1, y_names=["a", "b", "c"])
    plant = [[0, 1], [-1, -0.2]], [0, 1]
    right = lf.Continuous(*plant, [[2, 0], [1, 0]], y_names=["b", "a"])
    wrong = lf.Continuous(*plant, [[0.9, 0], [1, 0]], y_names=["a", "b"])
    scores = lf.compare({"right": right, "wrong": wrong}, frf)
    assert [row.fit for row in scores.rows] == pytest.approx([100, 100, 50, 90])
    assert scores["wrong", "a"].distance == pytest.approx(np.sqrt(np.mean(np.abs(G) ** 2)))
    assert len(scores.plot().axes) == 4


def test_models_that_do_not_suit_the_data():
    for model, frf, message in [
        (lf.Polynomial(B=B, F=A), measured(), "above the model's Nyquist"),
        (lf.Polynomial(B=B, F=A, dt=0.1), measured(dt=0.2), "dt = 0.1"),
        (lf.Continuous(0, 1, 1), lf.FrequencyData(G, w=W - W[0]), "pole at"),
        (resonance(), measured(stated=None)[:5], "needs 8"),
        ("model", measured(), "linear model"),
    ]:
        with pytest.raises(lf.DataError, match=message):
            lf.validate(model, frf)


def test_the_report_of_a_fitted_model(tmp_path):
    name = "<script>$x{$"
    u, e = np.random.default_rng(0).normal(size=(2, 4000))
    model = lf.oe(lf.Data(signal.lfilter(B, A, u) + 0.01 * e, u, y_names=name), nb=2, nf=2, nk=1)
    result = lf.validate(model, lf.FrequencyData(periodic(1, 0.0, realisations=1)[1], y_names=name))
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False))["passed"]
    result.to_html(tmp_path / "report.html")
    text = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<script>" not in text
    assert "&lt;script&gt;" in text
    assert "95% band" in text


def test_a_wrong_fit_is_not_excused_by_its_own_wide_intervals():
    variance = np.full((len(W), 1, 1), 1e3)
    assert run_tests(measured(stated=None), 0.8 * G[:, None, None], variance, 0.05)["correlation"].outcome == "failed"


def test_a_right_fit_passes_on_other_data_without_a_std():
    fits = (lf.tfest(measured(seed, stated=None), poles=2) for seed in range(30))
    assert sum(lf.validate(model, measured(100 + k, stated=None)).passed for k, model in enumerate(fits)) >= 28


def test_a_mix_of_time_and_frequency_is_told_the_way_out():
    u = np.random.default_rng(0).normal(size=500)
    data = lf.Data(signal.lfilter(B, A, u), u)
    for judge in (lf.validate, lf.compare):
        with pytest.raises(lf.DataError, match="to_discrete"):
            judge(resonance(), data)
    for use in (lf.tfest, lf.ssest, lambda response: lf.validate(lf.Polynomial(B=B, F=A), response)):
        with pytest.raises(lf.DataError, match=r"lf.FrequencyData\(response\)"):
            use(lf.etfe(data))
