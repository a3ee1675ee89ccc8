"""Checks the arrays of a frequency response, and puts its lines in order."""

import math
import reprlib
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Complexes, Floats
from lagfit.core.text import counted
from lagfit.errors import DataError, DataWarning, warn

FEWEST_LINES = 2

_LARGEST = 1e80  # Fits square the response, and a model's matrices hold it times the frequencies.
_SAME_LINE = 1e-12  # A relative difference of frequencies that only rounding makes.
_NYQUIST_ROUNDING = 1e-6  # Files give frequencies to about seven digits.
_DISAGREEMENT = 6.0  # Standard deviations, which noise exceeds with a chance of exp(-36).
_DISAGREEING_SHARE = 0.3  # Of the gain, where no standard deviation is known.


class Lines(NamedTuple):
    w: Floats
    values: Complexes
    errors: Floats | None


def _numbers(given: object, name: str, kinds: str) -> Any:
    try:
        array = np.asarray(given)
    except ValueError:
        array = np.asarray(None)
    if array.dtype.kind not in kinds:
        kind = "complex" if "c" in kinds else "real"
        raise DataError(f"{name} must be an array of {kind} numbers, not {reprlib.repr(given)}.")
    array = array.astype(np.complex128 if "c" in kinds else np.float64)
    return np.where(np.ma.getmaskarray(given), np.nan, array) if isinstance(given, np.ma.MaskedArray) else array


def shaped(response: object, hz: object, w: object, std: object) -> Lines:
    """Return the user's arrays as lines by outputs by inputs, at frequencies in rad per time unit."""
    if (hz is None) == (w is None):
        raise DataError("Give the frequencies either as hz=, in Hz, or as w=, in rad per time unit, but not both.")
    name = "w" if hz is None else "hz"
    lines = _numbers(w, name, "iuf") if hz is None else 2.0 * np.pi * _numbers(hz, name, "iuf")
    if lines.ndim != 1:
        raise DataError(f"{name} must be 1-D, with one frequency for each line, but its shape is {lines.shape}.")
    values = _numbers(response, "response", "iufc")
    if values.ndim == 2 and values.shape[1] == 1:
        values = values[:, :, None]
    if values.ndim not in (1, 3) or len(values) != len(lines) or 0 in values.shape[1:]:
        advice = ""
        if values.ndim == 2 and len(values) == len(lines):
            advice = " For several outputs of one input, give response[:, :, None]."
        elif values.ndim == 3 and values.shape[2] == len(lines):
            advice = " Move its last axis to the front, with np.moveaxis(response, -1, 0)."
        raise DataError(
            f"response has the shape {values.shape}, but {len(lines):,} frequencies need ({len(lines)},) or "
            f"({len(lines)}, outputs, inputs).{advice}"
        )
    values = values[:, None, None] if values.ndim == 1 else values
    return Lines(lines, values, None if std is None else _errors(std, values.shape))


def _errors(std: object, shape: tuple[int, ...]) -> Floats:
    errors = _numbers(std, "std", "iuf")
    given = errors.shape
    if errors.ndim in (1, 2) and given[1:] in ((), (1,)):
        errors = errors.reshape(-1, 1, 1)
    if errors.ndim not in (0, 3) or any(own not in (1, size) for own, size in zip(errors.shape, shape, strict=False)):
        raise DataError(f"std has the shape {given}. Give one number, one for each line, or the shape of response.")
    if (errors <= 0.0).any():
        raise DataError(
            f"std must be positive, since fits divide by it, but its least value is {np.nanmin(errors):g}. "
            "Leave it out if it is unknown."
        )
    return np.broadcast_to(errors, shape)


def tidied(lines: Lines, dt: float | None) -> Lines:
    """Return the finite lines, each once, at rising frequencies that are not negative."""
    w, values, errors = lines
    spread = np.ones(values.shape) if errors is None else errors
    finite = np.isfinite(w) & (np.isfinite(values) & np.isfinite(spread)).all(axis=(1, 2))
    order = np.flatnonzero(finite)[np.argsort(np.abs(w[finite]), kind="stable")]
    # A real system's response at -w is the conjugate of that at w.
    values = np.where(w[order, None, None] < 0.0, values[order].conj(), values[order])
    w, spread = np.abs(w[order]), spread[order]
    firsts = np.flatnonzero(np.diff(w, prepend=-math.inf) > _SAME_LINE * w)
    if len(firsts) < FEWEST_LINES:
        raise DataError(
            f"A frequency response needs finite values at {FEWEST_LINES} or more different frequencies, "
            f"but this one has {counted(len(firsts), 'such line')}."
        )
    _require_usual_size(values)
    if dt is not None:
        _require_below_nyquist(w, dt)
        w = np.minimum(w, np.pi / dt)
    if len(firsts) < len(w):
        w, values, spread = _averaged(w, values, spread, firsts, errors is not None)
    if not finite.all():
        warn(f"Dropped {counted(int((~finite).sum()), 'line')} of {len(finite):,}, for NaN or infinity.", DataWarning)
    return Lines(w, values, None if errors is None else spread)


def _require_usual_size(values: Complexes) -> None:
    peak = float(np.maximum(np.abs(values.real), np.abs(values.imag)).max())
    if peak and not 1.0 / _LARGEST <= peak <= _LARGEST:
        raise DataError(
            f"The response's largest value is {peak:.3g}, but it must be from {1.0 / _LARGEST:g} to {_LARGEST:g}. "
            "Rescale it, and look for a value that marks a missing line."
        )


def _require_below_nyquist(w: Floats, dt: float) -> None:
    above = int((w * dt > np.pi * (1.0 + _NYQUIST_ROUNDING)).sum())
    if above:
        raise DataError(
            f"With dt = {dt:g}, the Nyquist frequency is {np.pi / dt:.6g} rad per time unit ({0.5 / dt:.6g} Hz), but "
            f"the data has {counted(above, 'line')} above it, up to {w[-1]:.6g}. Check dt and the unit of the "
            "frequencies, or leave dt out for a system in continuous time."
        )


def _averaged(
    w: Floats, values: Complexes, spread: Floats, firsts: Any, has_errors: bool
) -> tuple[Floats, Complexes, Floats]:
    """Replace the lines at each frequency by their weighted mean. `firsts` are where each frequency starts."""
    group = np.searchsorted(firsts, np.arange(len(w)), "right") - 1
    least = np.minimum.reduceat(spread, firsts)
    weights = (least[group] / spread) ** 2
    totals = np.add.reduceat(weights, firsts)
    means = np.asarray(np.add.reduceat(weights * values, firsts) / totals, dtype=np.complex128)
    gaps = np.abs(values - means[group])
    # Near a zero of the response, noise alone is a large share of the gain.
    gains = np.maximum(np.abs(means), np.median(np.abs(means), axis=0))
    limits = _DISAGREEMENT * spread if has_errors else _DISAGREEING_SHARE * gains[group]
    if (gaps > limits).any():
        at = w[np.argwhere(gaps > limits)[0, 0]]
        raise DataError(
            f"The frequency {at:.6g} rad per time unit ({at / (2.0 * np.pi):.6g} Hz) comes more than once, with values "
            "that disagree. Keep one sweep. A negative frequency counts as the conjugate at the positive one."
        )
    # Copies of one measurement, such as the two halves of a two-sided spectrum, are no surer than one of them.
    copies = np.maximum.reduceat(gaps, firsts) <= _SAME_LINE * np.abs(means)
    return w[firsts], means, np.where(copies, least, least / np.sqrt(totals))
