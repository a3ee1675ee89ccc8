"""Results do not depend on how the same data is presented."""

import lagfit as lf
import numpy as np
import pytest
from hypothesis import given, strategies as st
from plants import C, simulated
from test_hard_cases import ESTIMATORS

# Which few terms suit a plant depends on the origin. All of them together span the same models about any.
FIXED = {name: fit for name, fit in ESTIMATORS.items() if "terms" not in fit.traits} | {
    "narx": lambda data: lf.narx(data, na=2, nb=2, terms="all"),
    "narmax": lambda data: lf.narx(data, na=2, nb=2, nc=1, terms="all"),
}
FITS = st.sampled_from(sorted(FIXED)).map(FIXED.get)
# A curve's knots follow the search, and a network's start is random. So these agree only within their own uncertainty.
FREE_FORM = ("nlhw", "nlss")
EXACT_FITS = st.sampled_from(sorted(set(FIXED) - set(FREE_FORM))).map(FIXED.get)
pytestmark = pytest.mark.filterwarnings("ignore:.*but the model was trained on values from")
SEEDS = st.integers(0, 1000)
SCALES = st.tuples(st.sampled_from([-1.0, 1.0]), st.floats(-12, 12)).map(lambda pair: pair[0] * 10 ** pair[1])
SHIFTS = st.floats(-1e5, 1e5)


def record(seed, samples=400):
    return simulated(samples, seed, c=C[:2] * np.array([1.0, -0.6]), noise=0.3)


def assert_same_runs(first, second):
    """To a hundredth of the noise, which is far inside the fits' own uncertainty."""
    np.testing.assert_allclose(first, second, rtol=0, atol=3e-3)


@given(EXACT_FITS, SEEDS, SCALES, SCALES, SHIFTS, SHIFTS)
def test_units_and_offsets(fit, seed, y_scale, u_scale, y_shift, u_shift):
    y, u = record(seed)
    plain, other = lf.Data(y, u), lf.Data((y + y_shift) * y_scale, (u + u_shift) * u_scale)
    first, second = fit(plain), fit(other)
    assert_same_runs(first.predict(plain), second.predict(other) / y_scale - y_shift)
    assert_same_runs(first.simulate(plain), second.simulate(other) / y_scale - y_shift)
    assert second.info.log_loss - np.log(y_scale**2) == pytest.approx(first.info.log_loss, abs=1e-6)


@given(SEEDS, SCALES, SCALES, SHIFTS)
def test_checks_ignore_units_and_offsets(seed, y_scale, u_scale, shift):
    y, u = record(seed)
    y[100] += 30.0
    y[200:230] = y[200]
    plain, other = lf.Data(y, u).check(), lf.Data((y + shift) * y_scale, (u + shift) * u_scale).check()
    assert [(found.kind, found.rows) for found in plain.findings] == [
        (found.kind, found.rows) for found in other.findings
    ]
    assert {"stuck", "outliers"} <= {found.kind for found in plain.findings}


LAYOUTS = st.sampled_from(
    [
        lambda x: x,
        lambda x: x[::-1].copy()[::-1],
        lambda x: np.repeat(x, 3)[::3],
        lambda x: np.column_stack([x, x, x])[:, 1:2],
        lambda x: np.frombuffer(b"\0" + x.tobytes(), x.dtype, offset=1),
        lambda x: np.rec.fromarrays([x.astype("i1"), x]).f1,
    ]
)


@given(FITS, SEEDS, st.sampled_from(["i2", ">i4", "i8", "f4", ">f8", "f8", "g"]), LAYOUTS, st.booleans())
def test_dtype_and_memory_layout(fit, seed, dtype, layout, copy):
    y, u = (np.round(100.0 * signal) for signal in record(seed))
    other = lf.Data(layout(y.astype(dtype)), layout(u.astype(dtype)), copy=copy)
    assert fit(other).params == fit(lf.Data(y, u)).params


@given(EXACT_FITS, SEEDS, st.permutations(range(4)))
def test_order_of_segments(fit, seed, order):
    parts = [lf.Data(*(signal[50:] for signal in record(seed + k, 150 + 40 * k))) for k in range(4)]
    first, second = fit(lf.Data.concat(parts)), fit(lf.Data.concat(parts[k] for k in order))
    assert_same_runs(first.predict(parts[0]), second.predict(parts[0]))
    assert dict(first.stderr) == pytest.approx(dict(second.stderr), rel=5e-3)


@pytest.mark.parametrize("name", FREE_FORM)
@pytest.mark.parametrize("seed", range(3))
def test_free_form_models_in_other_units_and_another_order(name, seed):
    parts = [[signal[50:] for signal in record(seed + k, 500)] for k in range(3)]
    plain = [lf.Data(y, u) for y, u in parts]
    other = [lf.Data(-1e6 * (y + 1e4), -1e-7 * (u - 300.0)) for y, u in parts[::-1]]
    first, second = FIXED[name](plain), FIXED[name](other)
    difference = first.simulate(plain[0]) - (second.simulate(other[-1]) / -1e6 - 1e4)
    assert difference.std() < 0.1 * first.noise_cov.item() ** 0.5
