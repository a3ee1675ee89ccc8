"""Ways to prepare a record. None lets one experiment or segment leak into another."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from lagfit.core.arguments import positive_number, whole_number
from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.limits import MOST_RESAMPLED_VALUES
from lagfit.data import spans
from lagfit.data.feedback import find_feedback
from lagfit.data.record import Record, Self
from lagfit.errors import DataError

_BRIDGED_GAP = 10  # Missing outputs in a row that a filter may run through.


def bridged(values: Floats) -> Floats:
    """Return a copy of one signal, with straight lines across its gaps."""
    missing = np.isnan(values)
    filled = values.copy()
    if missing.any():
        known = np.flatnonzero(~missing)
        filled[missing] = np.interp(np.flatnonzero(missing), known, values[known]) if len(known) else 0.0
    return filled


def _signals(record: Record) -> Floats:
    """Return a copy of the outputs and then the inputs, as one array."""
    record.summaries()
    return np.vstack([record.y.T, record.u.T]).T


def _filled(record: Record) -> Flags | None:
    """Return which outputs and inputs were filled in, as one array, or None if none was."""
    return np.hstack([record.y_filled, record.u_filled]) if record.has_filled else None


def _with_signals(record: Self, signals: Floats, filled: Flags | None = None, **changes: object) -> Self:
    count = len(record.outputs)
    if filled is not None:
        changes |= {"_y_filled": filled[:, :count], "_u_filled": filled[:, count:]}
    return record.with_parts(y=signals[:, :count], u=signals[:, count:], _borrowed=False, **changes)


def _reacting(record: Record) -> frozenset[str]:
    """Return the names of the inputs under feedback, which can no longer be found once the data is filtered."""
    found = find_feedback(record.measured()) if record.inputs else None
    return frozenset(record.u_names[k] for k in (found.reacting + found.determined if found else []))


def detrend(record: Self, degree: int) -> Self:
    degree = whole_number(degree, "degree", 0, 5)
    signals = _signals(record)
    for begin, end in record.experiments.tolist():
        rows = np.linspace(-1.0, 1.0, end - begin)
        for values in signals[begin:end].T:
            known = ~np.isnan(values)
            if known.any():
                # First the level, so that a constant channel ends as exact zeros.
                values -= values[known][0]
                fitted = min(degree, int(known.sum()) - 1)
                values -= np.polynomial.Legendre.fit(rows[known], values[known], fitted, domain=[-1, 1])(rows)
    return _with_signals(record, signals)


def difference(record: Self) -> Self:
    changes = np.diff(_signals(record), axis=0, prepend=np.nan)
    changes[record.spans[:, 0]] = changes[record.experiments[:, 0]] = np.nan
    filled = _filled(record)
    return _with_signals(record, changes, None if filled is None else filled | np.roll(filled, 1, axis=0))


def _stretches(record: Record) -> Integers:
    """Return the segments, cut at long gaps so that every channel's filter restarts on the same row."""
    gaps = spans.runs(np.asarray(np.isnan(record.y).all(axis=1)))
    return spans.without(record.spans, gaps[spans.lengths(gaps) > _BRIDGED_GAP])


def _bridged_blocks(signals: Floats, stretches: Integers) -> Iterator[tuple[int, int, Floats]]:
    for begin, end in stretches.tolist():
        yield begin, end, np.array([bridged(values) for values in signals[begin:end].T]).T


def prefilter(record: Self, low: float | None, high: float | None, order: int) -> Self:
    from scipy import signal

    nyquist = math.pi / record.dt
    edges = [positive_number(edge, name) for name, edge in (("low", low), ("high", high)) if edge is not None]
    if not edges or not 1e-6 * nyquist < edges[0] <= edges[-1] < nyquist or len(set(edges)) < len(edges):
        raise DataError(
            f"Give low, high or both, rising and from {1e-6 * nyquist:.3g} to the Nyquist frequency of "
            f"{nyquist:.6g} rad per time unit."
        )
    kind: Any = "bandpass" if len(edges) == 2 else "lowpass" if low is None else "highpass"
    sections = signal.butter(whole_number(order, "order", 1, 12), np.squeeze(edges) / nyquist, kind, output="sos")
    signals = _signals(record)
    result = np.full_like(signals, np.nan)
    for begin, end, block in _bridged_blocks(_signals(record.measured()), _stretches(record)):
        # As if each channel had always had its first value.
        result[begin:end] = signal.sosfilt(sections, block - block[0], axis=0) + (block[0] if low is None else 0.0)
    return _with_signals(record, np.where(np.isnan(signals), np.nan, result), _reacting=_reacting(record))


def resample(record: Self, dt: float) -> Self:
    ratio = dt / record.dt
    if abs(ratio - round(ratio)) < 1e-9 * ratio:
        ratio = round(ratio)
    if ratio == 1:
        return record
    channels = len(record.outputs) + len(record.inputs)
    if ratio >= len(record) or len(record) / ratio * channels > MOST_RESAMPLED_VALUES:
        raise DataError(
            f"dt={dt:g} would turn {len(record):,} rows at dt={record.dt:g} into {len(record) / ratio:,.0f}. "
            f"There must be two or more, and the limit is {MOST_RESAMPLED_VALUES:,} values."
        )
    counts = ((spans.lengths(record.experiments) - 1) / ratio + 1e-9).astype(np.int64) + 1
    positions = np.concatenate(
        [begin + ratio * np.arange(n) for begin, n in zip(record.experiments[:, 0], counts, strict=True)]
    )
    signals, outputs = _signals(record), len(record.outputs)
    unstored = np.isnan(signals) | np.hstack([record.y_filled, record.u_filled])
    result = np.full((len(positions), channels), np.nan, order="F")
    filled = np.zeros(result.shape, dtype=bool)
    breaks = []
    for begin, end, block in _bridged_blocks(_signals(record.measured()), record.spans):
        rows = slice(*np.searchsorted(positions, [begin - 1e-9, end - 1 + 1e-9]))
        if rows.stop > rows.start:
            at = np.clip(positions[rows] - begin, 0.0, end - begin - 1)
            result[rows] = _decimated(block, at, ratio) if ratio > 1 else _filled_in(block, at, outputs)
            filled[rows] = _share_missing(unstored[begin:end], at, ratio) >= (1.0 if ratio > 1 else 1e-9)
            if ratio < 1:
                filled[rows] |= (np.abs(at - np.rint(at)) > 0.5 * ratio)[:, None]
            elif record.has_filled:
                # The lines that the filter ran through may rise before the input does.
                shown, own = signals[begin + np.rint(at).astype(np.int64), :outputs], filled[rows, :outputs]
                result[rows, :outputs][own] = shown[own]
            lacking = _share_missing(np.isnan(signals[begin:end]), at, ratio)
            result[rows][lacking >= (1.0 if ratio > 1 else 0.5)] = np.nan
            breaks.append(rows.start)
    # A short gap may fall between two of the new rows, so each segment's start is kept as a join.
    old_firsts = np.cumsum(counts) - counts
    firsts = np.union1d(old_firsts, breaks).astype(np.int64)
    owners = np.searchsorted(old_firsts, firsts, "right") - 1
    starts = record.starts[owners] + dt * (firsts - old_firsts[owners])
    return _with_signals(
        record,
        result,
        filled,
        dt=dt,
        experiments=spans.between(firsts, len(result)),
        starts=starts,
        _reacting=_reacting(record),
    )


def _decimated(block: Floats, at: Floats, ratio: float) -> Floats:
    """Apply a zero-phase anti-alias filter, and sample the result at the fractional rows `at`."""
    from scipy import interpolate, signal

    half = math.ceil(12 * ratio)
    taps = signal.firwin(2 * half + 1, 0.8 / ratio, window=("kaiser", 7.0))  # 70 dB down from the new Nyquist on.
    padded = np.pad(block - block[0], ((half, half), (0, 0)), mode="reflect")
    smooth: Floats = signal.oaconvolve(padded, taps[:, None], mode="valid", axes=0) + block[0]
    if ratio == round(ratio) or len(block) < 2:
        return smooth[np.rint(at).astype(np.int64)]
    return np.asarray(interpolate.CubicSpline(np.arange(len(block)), smooth)(at), dtype=np.float64)


def _filled_in(block: Floats, at: Floats, outputs: int) -> Floats:
    """Sample a block at the fractional rows `at`, with outputs interpolated and inputs held."""
    result: Floats = block[(at + 1e-9).astype(np.int64)]
    for output in range(outputs):
        result[:, output] = np.interp(at, np.arange(len(block)), block[:, output])
    return result


def _share_missing(block: Flags, at: Floats, ratio: float) -> Floats:
    """Return, for each new row, the share of the old rows around it that are missing."""
    totals = np.cumsum(np.vstack([np.zeros(block.shape[1]), block]), axis=0)
    reach = max(ratio / 2.0, 1.0 - 1e-6)
    first = np.maximum(np.ceil(at - reach), 0).astype(np.int64)
    end = np.minimum(np.floor(at + reach) + 1, len(block)).astype(np.int64)
    shares: Floats = (totals[end] - totals[first]) / (end - first)[:, None]
    return shares
