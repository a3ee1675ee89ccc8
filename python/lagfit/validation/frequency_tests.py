"""Tests of a model's errors at the lines of a frequency response."""

import math
from dataclasses import dataclass

import numpy as np

from lagfit.core.arrays import Complexes, Floats
from lagfit.data.frequency import FrequencyData, independent_lines
from lagfit.data.line_variances import running_mean
from lagfit.errors import DataError

QUESTIONS = {
    "size": "Are the errors as small as the standard deviations?",
    "peak": "Is that so in every narrow band?",
    "correlation": "Are the errors of neighbouring lines unrelated?",
}
FEWEST_LINES = 8  # For a correlation.

# Of alpha. The allowances in the first two leave them few false alarms to spend.
_SHARES = {"size": 0.1, "peak": 0.1, "correlation": 0.8}
_VARIANCE_ALLOWANCE = 1.2  # A smoothed variance is biased by about 1 dB where the level changes fast.
_LOCAL_FREEDOM = 8  # Complex values behind a stated variance at one line, at the least.
_NEIGHBOURS = 3
_EXACT = 1e-7  # Of the gain. Smaller errors are rounding, which is neither random nor a fault.
_WELL_WITHIN = 0.5  # Standard deviations. Errors this small pass whatever their pattern.


@dataclass(frozen=True)
class LineTest:
    """One test, for the path that does worst. `p_value` allows for the number of paths, and is NaN if it cannot run."""

    question: str
    p_value: float = math.nan
    outcome: str = "not applicable"  # Or "passed", "failed" or "not counted".
    note: str = ""
    statistic: float = math.nan
    path: tuple[int, int] = (0, 0)
    line: int = 0  # Where that path's errors stand out most.


def run_tests(data: FrequencyData, response: Complexes, model_variance: Floats, alpha: float) -> dict[str, LineTest]:
    """Test the errors of `response`. `model_variance` is what the errors of a fit's parameters give it."""
    lines = independent_lines(data)
    gains = np.abs(data.values[lines]).reshape(len(lines), -1)
    errors = (data.values - response)[lines].reshape(gains.shape)
    errors[np.abs(errors) <= _EXACT * (gains + 1e-6 * gains.max())] = 0.0
    stated = None if data.errors is None else data.errors[lines].reshape(gains.shape)
    if stated is None and len(lines) < FEWEST_LINES:
        raise DataError(f"Without a std, the test needs {FEWEST_LINES} independent lines, not {len(lines)}.")
    scales = _local_rms(errors) + 1e-150 if stated is None else stated
    # An ill-determined model must not excuse any error, so its allowance is at most the data's own variance.
    scaled = errors / scales
    most = _rough_share(scaled) if stated is None else 1.0
    allowance = np.minimum(np.nan_to_num(model_variance[lines].reshape(gains.shape) / scales / scales), most)
    powers = np.abs(scaled) ** 2 / (1.0 + allowance)

    def judged(name: str, p_values: Floats, statistics: Floats, excuse: str) -> LineTest:
        worst = int(np.lexsort((-statistics, p_values))[0])
        p_value = min(float(p_values[worst]) * len(p_values), 1.0)
        outcome = "passed" if p_value >= alpha * _SHARES[name] else "not counted" if excuse else "failed"
        signs = np.abs(errors) / (gains + gains.mean(axis=0) + 1e-150) if stated is None else powers
        line = int(lines[running_mean(signs[:, worst], 1).argmax()])
        note = excuse if outcome == "not counted" else ""
        path = divmod(worst, len(data.inputs))
        return LineTest(QUESTIONS[name], p_value, outcome, note, float(statistics[worst]), path, line)

    tests = {name: LineTest(question, note="The data has no std.") for name, question in QUESTIONS.items()}
    if stated is not None:
        noise_only = getattr(data, "distortion_from", "") is None and len(lines) >= FEWEST_LINES
        excuse = "The std is that of the noise alone, since the distortion is unknown." if noise_only else ""
        tests["size"] = judged("size", _size(powers), np.sqrt(np.mean(np.abs(scaled) ** 2, axis=0)), excuse)
        tests["peak"] = judged("peak", *_peak(powers), excuse)
    if len(lines) < FEWEST_LINES:
        tests["correlation"] = LineTest(QUESTIONS["correlation"], note=f"It needs {FEWEST_LINES} independent lines.")
    else:
        small = stated is not None and powers.mean(axis=0).max() < _WELL_WITHIN**2
        excuse = "The errors are far below the standard deviations." if small else ""
        tests["correlation"] = judged("correlation", *_correlation(scaled, allowance), excuse)
    return tests


def _local_rms(errors: Complexes) -> Floats:
    return np.sqrt(np.column_stack([running_mean(column, 8) for column in np.abs(errors.T) ** 2]))


def _rough_share(scaled: Complexes) -> Floats:
    """Return the share of each path's errors that differs from line to line. Without a std, that is the noise."""
    shares: Floats = np.minimum(np.mean(np.abs(np.diff(scaled, axis=0)) ** 2, axis=0) / 2.0, 1.0)
    return shares


def _size(powers: Floats) -> Floats:
    """An F test of each path's mean square. The stated variances count as estimates from half as many values."""
    from scipy.special import fdtrc

    means, freedom = powers.mean(axis=0), 2 * len(powers)
    p_values: Floats = fdtrc(freedom, max(freedom / 2, 2 * _LOCAL_FREEDOM), means / _VARIANCE_ALLOWANCE)
    return p_values


def _peak(powers: Floats) -> tuple[Floats, Floats]:
    """Test the largest error that two lines in a row reach. One line alone may be hum, but a missed mode is wider."""
    peaks = np.minimum(powers[1:], powers[:-1]).max(axis=0, initial=0.0)
    tails = (1.0 + 2.0 * peaks / (_VARIANCE_ALLOWANCE * _LOCAL_FREEDOM)) ** -_LOCAL_FREEDOM
    return len(powers) * tails, np.sqrt(peaks)


def _correlation(scaled: Complexes, allowance: Floats) -> tuple[Floats, Floats]:
    """Test whether each line's error points the way of those before it, as a smooth error of the model makes it.

    The products are judged by their own scatter, so the test holds even if the standard deviations are wrong.
    """
    from scipy.special import ndtr

    levels = np.maximum(_local_rms(scaled), 1.0)
    errors, expected = scaled / levels, allowance / levels**2
    errors /= np.maximum(np.abs(errors) / 2.0, 1.0)  # A few large errors would swamp the scatter.
    products = np.zeros(errors.shape)
    for lag in range(1, _NEIGHBOURS + 1):
        products[lag:] += (errors[lag:] * errors[:-lag].conj()).real
    # The errors of a fit's parameters are smooth too. They are few, so their power can well be twice its mean.
    excess = products.sum(axis=0) - 2.0 * _NEIGHBOURS * expected.sum(axis=0)
    scores = excess / np.maximum(np.sqrt((products**2).sum(axis=0)), 1e-150)
    correlations = products.sum(axis=0) / np.maximum(_NEIGHBOURS * (np.abs(errors) ** 2).sum(axis=0), 1e-150)
    return ndtr(-scores), correlations
