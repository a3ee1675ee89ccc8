"""Finds outputs that are measured less often than they are logged, so that each value is repeated until the next.

Such an output moves by jumps between exact repeats. So does a coarse sensor, but only by its own step. So does a
noise-free plant with no lag, but only when its input does. An output is held if neither explains its jumps.
"""

from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.text import quoted
from lagfit.data.lagged import cross_products
from lagfit.data.record import Record, Self
from lagfit.data.summary import resolution
from lagfit.errors import DataWarning, warn

_FEWEST_JUMPS = 8  # Fewer could be single events, such as a sensor that freezes or is reset.
_FEWEST_TICKS = 24  # Different moves that all fall on one clock. On every second row, that has a chance of 1e-7.
_LEAST_REPEATS = 0.3  # Of the rows. A value on every second row gives 0.5.
_LEAST_JUMPS = 0.12  # Of the moves, by number and by size. Values on a random half of the rows give 0.25.
_SENSOR_STEPS = 2.5  # A signal that rests on both sides of a row crosses one of the sensor's steps in it, seldom two.
_STATIC_MISFIT = 0.01  # Of the moves' energy: what straight pieces miss of a static curve.
_EXACT_MISFIT = 1e-8  # The same for a finite impulse response that was logged to six digits.
_PIECES, _TAPS = 8, 8  # Of that curve, and on each side of that response's peak.
_PROBES = 128
_WINDOWS = (512, 8192, 262_144)  # Rows. The longest holds enough values if one comes every 10,000 rows.


class Hold(NamedTuple):
    """A held output."""

    output: int
    stale: Flags  # The rows that only repeat a measurement.
    period: float  # The mean number of rows from one measurement to the next.
    is_regular: bool

    def describe(self, record: Record) -> str:
        period = f"{self.period:.0f} rows" if self.is_regular else f"{self.period:.3g} rows on average"
        return f"Output {quoted(record.y_names[self.output])} is held: it has a new value only every {period}."


def find_held(record: Record) -> list[Hold]:
    """Return the outputs that are held."""
    holds = (_hold(record, output) for output, y in enumerate(record.y.T) if _may_be_held(y))
    return [hold for hold in holds if hold is not None]


def marked(record: Self, holds: list[Hold]) -> Self:
    """Return the record with gaps in place of the repeats."""
    if not holds:
        return record
    y = np.array(record.y, order="F")
    for hold in holds:
        y[hold.stale, hold.output] = np.nan
    return record.with_parts(y=y)


def without_repeats(data: Self) -> Self:
    """Return the data that an estimator should fit: the same object, unless an output is held.

    Then the repeats become gaps, with a DataWarning. A scan cannot be changed, and is returned as it is.
    """
    holds = find_held(data) if data.in_memory else []
    for hold in holds:
        advice = "Its repeats were taken for gaps. Fit data.mark_held() to do that without this warning."
        warn(f"{hold.describe(data)} {advice}", DataWarning)
    return marked(data, holds)


def _may_be_held(y: Floats) -> bool:
    """Screen a signal by a few of its rows, at a cost that does not grow with its length."""
    stride = len(y) // _PROBES + 1
    middle = y[1:-1:stride]
    # Both neighbours count, since the stride may be in step with the measurements.
    repeats = np.count_nonzero(middle == y[:-2:stride]) + np.count_nonzero(middle == y[2::stride])
    if repeats <= _LEAST_REPEATS * len(middle):
        return False
    for rows in _WINDOWS:
        window = y[max(len(y) - rows, 0) // 2 :][:rows]
        sizes = np.abs(window[1:] - window[:-1])
        moves = np.flatnonzero(sizes > 0.0)
        if len(window) == len(y) or len(moves) >= 3 * _FEWEST_JUMPS:
            break
    intervals = moves[1:] - moves[:-1]
    if len(moves) < _FEWEST_JUMPS or np.count_nonzero(intervals > 1) < _LEAST_JUMPS * len(moves):
        return False
    # A join may break the clock in one half.
    half = len(intervals) // 2
    is_clocked = any(np.gcd.reduce(part) > 1 for part in (intervals[:half], intervals[half:]))
    return is_clocked or _moves_by_jumps(sizes, sizes[moves].min())


def _moves_by_jumps(sizes: Floats, step: float) -> bool:
    """Whether a real share of the moves lie between two repeats, and are too large for a sensor with this step."""
    inner, moves = sizes[1:-1], sizes[sizes > 0.0]
    jumps = inner[(sizes[:-2] == 0.0) & (sizes[2:] == 0.0) & (inner > _SENSOR_STEPS * step)]
    # Their size counts too, since a noise-free plant settles by moves in the last digit.
    return len(jumps) >= max(_FEWEST_JUMPS, _LEAST_JUMPS * len(moves)) and jumps.sum() > _LEAST_JUMPS * moves.sum()


def _hold(record: Record, output: int) -> Hold | None:
    y = record.y[:, output]
    changes = np.diff(y, prepend=np.nan)
    changes[record.experiments[:, 0]] = np.nan
    sizes = np.abs(changes)
    moves, stale = np.flatnonzero(sizes > 0.0), sizes == 0.0
    if len(moves) < _FEWEST_JUMPS or stale.sum() < _LEAST_REPEATS * (stale.sum() + len(moves)):
        return None
    owners = np.searchsorted(record.experiments[:, 1], moves, "right")
    intervals = np.diff(moves)[owners[1:] == owners[:-1]]
    period, step = int(np.gcd.reduce(intervals)), _sensor_step(y[moves])
    by_jumps = _moves_by_jumps(sizes, step)
    if not (by_jumps or (period > 1 and _keeps_time(y, moves, intervals))):
        return None
    if _follows_inputs(changes, record.u, moves, step if by_jumps else 0.0):
        return None
    if period < 2:
        return Hold(output, stale, 1.0 + stale.sum() / len(moves), False)
    # On a regular clock, a measurement that happens to equal the one before is a measurement still.
    for owner, first in zip(*np.unique(owners, return_index=True), strict=True):
        begin, end = record.experiments[owner]
        stale[begin:end] = (np.arange(begin, end) - moves[first]) % period != 0
    return Hold(output, stale, period, True)


def _sensor_step(values: Floats) -> float:
    """Return the step of a sensor from the values that it moved to.

    The step may vary over the range, as a thermistor's does. Its usual size shows where the sensor flickers.
    """
    flickers = np.abs(np.diff(values))[:-1][values[2:] == values[:-2]]
    return float(np.median(flickers)) if len(flickers) > _LEAST_JUMPS * len(values) else resolution(values)


def _keeps_time(y: Floats, moves: Integers, intervals: Integers) -> bool:
    """Whether so many different moves share a clock that it is the sensor's, and not that of a ramp or a cycle."""
    some = moves[:1000]
    different = np.unique(np.column_stack([np.diff(some), y[some[:-1]], y[some[1:]]]), axis=0)
    return len(different) >= _FEWEST_TICKS and len(np.unique(intervals)) > 2


def _follows_inputs(changes: Floats, u: Floats, moves: Integers, step: float) -> bool:
    """Whether the inputs explain an output's moves, by a static curve or a short impulse response after a delay."""
    begin = max(int(moves[0]) - _WINDOWS[1], 0)
    rows = slice(begin, min(int(moves[:500][-1]) + 1, begin + _WINDOWS[2]))
    known, changes = ~np.isnan(changes[rows]), np.nan_to_num(changes[rows])
    curves, taps = [], []
    for values in u[rows].T:
        du = np.nan_to_num(np.diff(values, prepend=np.nan))
        if not 0 < np.count_nonzero(du) < (1.0 - _LEAST_REPEATS) * len(du):
            continue  # An input that never rests would not let the output rest.
        reach = len(du) // 2
        # The moves' sizes show the delay where the curve does not keep their sign.
        match = sum(
            np.abs(cross_products(a - a.mean(), b - b.mean(), reach))
            for a, b in ((changes, du), (np.abs(changes), np.abs(du)))
        )
        delay = int(np.argmax(match)) - reach
        knots = np.unique(np.nanquantile(values, np.arange(_PIECES) / _PIECES))
        curves += [_delayed(np.diff(np.maximum(values, knot), prepend=np.nan), delay) for knot in knots]
        taps += [_delayed(du, delay + lag) for lag in range(-_TAPS, _TAPS + 1)]
        known[: max(delay + _TAPS, 0) + 1] = False  # These rows answer moves from before the record.
    if not curves:
        return False
    rounding = np.count_nonzero(changes) * (0.5 * _SENSOR_STEPS * step) ** 2
    for columns, share in ((curves, _STATIC_MISFIT), (taps, _EXACT_MISFIT)):
        table = np.nan_to_num(np.column_stack(columns))
        used = known & (table.any(axis=1) | (changes != 0.0))
        table, target = table[used] / (np.abs(table).max(axis=0) + 1e-300), changes[used]
        misfit = target - table @ np.linalg.lstsq(table, target, rcond=1e-9)[0]
        if misfit @ misfit <= share * (target @ target) + rounding:
            return True
    return False


def _delayed(values: Floats, delay: int) -> Floats:
    padded = np.pad(values, abs(delay))
    return padded[abs(delay) - delay :][: len(values)]
