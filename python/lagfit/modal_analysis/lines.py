"""A record or a measured response as frequency lines, which is the one form that the modal fits take."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lagfit.core.arrays import Complexes, Flags, Floats, Integers
from lagfit.core.text import counted, quoted
from lagfit.data.channels import Channels
from lagfit.data.dataset import Data
from lagfit.data.frequency import FrequencyData, independent_lines
from lagfit.errors import DataError, DataWarning, IdentifiabilityError, warn

FEWEST_LINES = 24
_FEWEST_ROWS = 64  # In a stretch.
_MOST_STRETCHES, _MOST_WITHOUT_INPUTS = 12, 1000  # With inputs, each has a transient to be fitted.
_LONGEST_BRIDGE = 8  # Rows.
_EXCITED = 1e-2  # Of the inputs' typical power. The band that they excite ends where they fall below it.
_EMPTY = 1e-3  # Of the power of the lines nearby. A periodic input leaves such lines between its harmonics.


@dataclass(frozen=True)
class Lines:
    """Outputs and inputs at rising frequencies. Each stretch, or each input of a response, has its own lines."""

    w: Floats  # In rad per `step`.
    y: Complexes  # Lines by outputs.
    u: Complexes  # Lines by inputs.
    stretch: Integers  # The stretch of rows that each line is from, or -1 if it has no transient.
    step: float  # In the data's time unit.
    sampled: bool

    def __len__(self) -> int:
        return len(self.w)

    def __getitem__(self, kept: Any) -> "Lines":
        return replace(self, w=self.w[kept], y=self.y[kept], u=self.u[kept], stretch=self.stretch[kept])

    def point(self, s: Any) -> Any:
        """Return the value of z, or of s itself for a continuous response."""
        return np.exp(s) if self.sampled else s


def rms(values: Complexes) -> Floats:
    """Return each column's root mean square, or 1 if it is all zero."""
    sizes = np.sqrt(np.mean(np.abs(values) ** 2, axis=0))
    return np.where(sizes > 0.0, sizes, 1.0)


def of_record(data: Data, band: tuple[float, float] | None) -> Lines:
    """Return the Fourier transforms of a record's stretches, within a band in rad per time unit."""
    from scipy.signal import detrend

    stretches = _stretches(data)
    _require_movement(np.vstack(stretches), data.outputs, data.inputs)
    # Line 0 holds the offsets, and the line at the Nyquist frequency has no phase.
    numbers = [np.arange(1, (len(rows) + 1) // 2) for rows in stretches]
    values = np.vstack(
        [
            np.fft.rfft(detrend(rows, axis=0), axis=0, norm="ortho")[k]
            for rows, k in zip(stretches, numbers, strict=True)
        ]
    )
    w = np.concatenate([2.0 * np.pi * k / len(rows) for rows, k in zip(stretches, numbers, strict=True)])
    stretch = np.repeat(np.arange(len(stretches)), [len(k) for k in numbers])
    y, u = np.split(values, [len(data.outputs)], axis=1)
    lines = Lines(w, y, u, stretch, data.dt, True)[np.argsort(w, kind="stable")]
    if band is not None:
        lines = _within(lines, band)
    if data.inputs:
        lines = lines[_excited(lines.u, whole=band is not None)]
        _require_lines(len(lines), "The inputs excite", "Use a longer record, or an input with more frequencies.")
    lines = replace(lines, stretch=np.unique(lines.stretch, return_inverse=True)[1])
    _require_distinct_inputs(lines.u)
    return lines


def of_response(response: FrequencyData, band: tuple[float, float] | None) -> Lines:
    """Return a response's columns as the outputs for unit inputs, each scaled by its precision."""
    advice = "Measure at more frequencies."
    if response.resolution:
        response, advice = response[independent_lines(response)], "Give spa a longer window, or give modal the record."
    _require_lines(int(np.count_nonzero(response.w)), "The response has", advice)
    outputs, inputs = response.values.shape[1:]
    step = response.dt or 1.0 / max(float(response.w[-1]), 1e-300)
    y = response.values.transpose(0, 2, 1)
    if not y.any():
        raise IdentifiabilityError("The response is zero at every line, so it says nothing of the modes.")
    if response.errors is None:
        sizes = np.broadcast_to(
            rms((y / rms(y.reshape(-1, outputs))).transpose(0, 2, 1).reshape(-1, inputs)), y.shape[:2]
        )
    else:
        errors = response.errors.transpose(0, 2, 1)
        sizes = np.sqrt(np.mean((errors / np.median(errors, axis=(0, 1))) ** 2, axis=2))
    scales = (1.0 / sizes[:, :, None]).astype(np.complex128)
    y, u = (scales * y).reshape(-1, outputs), (scales * np.eye(inputs)).reshape(-1, inputs)
    lines = Lines(np.repeat(response.w * step, inputs), y, u, np.full(len(y), -1), step, response.dt is not None)
    return _within(lines[lines.w > 0.0], band or (0.0, math.inf))


def reciprocal(response: Data | FrequencyData) -> FrequencyData:
    """Return the response with its inputs and outputs exchanged."""
    if not isinstance(response, FrequencyData):
        raise DataError("roving is for a frequency response, with an input for each point that was struck.")
    exchanged = FrequencyData(
        response.values.transpose(0, 2, 1),
        w=response.w,
        std=None if response.errors is None else response.errors.transpose(0, 2, 1),
        dt=response.dt,
        y_names=response.u_names,
        u_names=response.y_names,
        time_unit=response.time_unit,
    )
    return exchanged[independent_lines(response)]


def _within(lines: Lines, band: tuple[float, float]) -> Lines:
    low, high = np.multiply(band, lines.step) * [1.0 - 1e-12, 1.0 + 1e-12]
    kept = lines[(lines.w >= low) & (lines.w <= high)]
    if low > lines.w[-1] or high < lines.w[0]:
        raise DataError(f"band_hz lies {'above' if low > lines.w[-1] else 'below'} all of the data's frequencies.")
    _require_lines(len(np.unique(kept.w)), "The band holds", "Widen band_hz, or measure for longer.")
    return kept


def _require_lines(count: int, subject: str, advice: str) -> None:
    if count < FEWEST_LINES:
        raise DataError(f"{subject} {counted(count, 'frequency line')}, but modal needs {FEWEST_LINES}. {advice}")


def _require_movement(rows: Floats, outputs: Channels, inputs: Channels) -> None:
    channels = [(group.noun, name) for group in (outputs, inputs) for name in group.names]
    for (noun, name), spread in zip(channels, np.ptp(rows, axis=0), strict=True):
        if spread == 0.0:
            raise IdentifiabilityError(
                f"{noun.capitalize()} {quoted(name)} is constant, so it says nothing of the modes. Leave it out."
            )


def _require_distinct_inputs(u: Complexes) -> None:
    if u.shape[1] > 1 and np.linalg.cond(u / rms(u)) > 1e7:
        raise IdentifiabilityError("Some inputs move together, so their effects cannot be told apart. Leave one out.")


def _stretches(data: Data) -> list[Floats]:
    """Return the longest runs of rows without a gap, with the outputs and then the inputs as columns."""
    most = _MOST_STRETCHES if data.inputs else _MOST_WITHOUT_INPUTS
    segments = [np.hstack([data.y[begin:end], data.u[begin:end]]) for begin, end in data.spans.tolist()]
    measured = sum(int(np.isfinite(rows).all(axis=1).sum()) for rows in segments)
    runs = _whole_runs(segments)
    if len(runs) > max(_MOST_STRETCHES, len(segments)):
        missing = sum(int(np.isnan(rows).sum()) for rows in segments)
        segments = [np.column_stack([_bridged(column) for column in rows.T]) for rows in segments]
        runs = _whole_runs(segments)
        if bridged := missing - sum(int(np.isnan(rows).sum()) for rows in segments):
            warn(f"modal bridged {counted(bridged, 'missing value')} by straight lines, which adds noise.", DataWarning)
    runs.sort(key=len, reverse=True)
    if not runs or len(runs[0]) < _FEWEST_ROWS:
        raise DataError(
            f"modal needs at least {_FEWEST_ROWS} rows without a gap, but the longest such stretch has "
            f"{len(runs[0]) if runs else 0}. Use a longer record."
        )
    # With outputs alone nothing models the leakage, which is worst in short stretches.
    shortest = max(_FEWEST_ROWS, 0 if data.inputs else len(runs[0]) // 8)
    kept = [rows for rows in runs[:most] if len(rows) >= shortest]
    if (used := sum(map(len, kept))) < 0.8 * measured:
        warn(f"modal used only the longest stretches without a gap: {used:,} of {measured:,} rows.", DataWarning)
    return kept


def _runs_of(flags: Flags) -> Integers:
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def _whole_runs(segments: list[Floats]) -> list[Floats]:
    return [rows[begin:end] for rows in segments for begin, end in _runs_of(np.isfinite(rows.sum(axis=1)))]


def _bridged(column: Floats) -> Floats:
    filled = column.copy()
    for begin, end in _runs_of(np.isnan(column)):
        if begin > 0 and end < len(column) and end - begin <= _LONGEST_BRIDGE:
            filled[begin - 1 : end + 1] = np.linspace(column[begin - 1], column[end], end - begin + 2)
    return filled


def _excited(u: Complexes, whole: bool) -> Flags:
    """Flag the lines that the inputs excite. Unless the band is to stay `whole`, its weak ends are cut too."""
    from scipy.ndimage import maximum_filter1d, uniform_filter1d

    power = np.sum(np.abs(u / rms(u)) ** 2, axis=1)
    width = max(len(power) // 256, 9)
    kept: Flags = power > _EMPTY * uniform_filter1d(power, 4 * width)
    if whole:
        return kept
    level = uniform_filter1d(power, width)
    # The median by amplitude lies within the excited band however narrow it is, and one strong tone hardly moves it.
    ranked = np.sort(np.maximum(level, 0.0))
    shares = np.cumsum(np.sqrt(ranked))
    floor = _EXCITED * ranked[np.searchsorted(shares, shares[-1] / 2.0)]
    first, last = np.flatnonzero((maximum_filter1d(level, width) >= floor) & (power >= floor))[[0, -1]]
    kept[:first] = kept[last + 1 :] = False
    return kept
