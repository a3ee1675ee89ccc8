"""Puts each channel's stamped values on one grid.

An input's value in a row is its mean until the next row, as a model takes it to be. So no move is lost, however short.
An output's value is the measurement nearest to the row. Between measurements it is filled in, and marked as such.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.limits import MOST_RESAMPLED_VALUES
from lagfit.core.text import counted
from lagfit.data import silences, spans
from lagfit.data.clocks import JITTER
from lagfit.data.silences import Tag
from lagfit.errors import DataError

LONGEST_GAP = 1_000_000  # Values of gap that are always filled in. Beyond, no more than the data has.

_SAME_SCAN = 0.05  # Of an interval. Stamps that are so close are one scan of the channels, written in turn.
_SHORTEST_RUN = 5  # Rows at the grid's interval that show a clock, and not chance.
_BLOCK = 2**15  # Rows at a time, which stay in the processor's cache.


class Gridded(NamedTuple):
    """Outputs and then inputs on a grid."""

    values: Floats
    filled: Flags
    firsts: Integers  # The first row of each experiment.
    starts: Floats
    joined: list[str]  # The inputs whose stored points were joined by lines.


class _Rows(NamedTuple):
    """The times of a grid's rows. Each lasts until `ends`."""

    times: Floats
    ends: Floats
    middles: Floats
    dt: float

    def nearest(self, t: Floats) -> Integers:
        return np.searchsorted(self.middles[:-1], t, "left")

    def latest(self, t: Floats) -> Integers:
        """Return for each row the last of these stamps that is not after it, or -1."""
        counts = np.diff(np.searchsorted(self.times, t, "left"), prepend=0, append=len(self.times))
        return np.repeat(np.arange(-1, len(t)), counts)


def gridded(outputs: Sequence[Tag], inputs: Sequence[Tag], dt: float, bridged: float) -> Gridded:
    """Put the tags on a grid of interval `dt`. No silence of up to about `bridged` is an outage."""
    tags = [*outputs, *inputs]
    unknown = silences.outages(outputs, inputs, bridged)
    # Outputs win a tie, since an input can be averaged between any two times.
    clock = max(tags, key=lambda tag: len(tag.t) * (1.1 if any(tag is own for own in outputs) else 1.0)).t
    nominal, firsts = _nominal_times(outputs, inputs, unknown, clock, dt)
    times = _on_own_clock(nominal, clock, dt)
    ends = np.append(times[1:], np.inf)
    ends[firsts - 1] = times[firsts - 1] + dt
    rows = _Rows(times, ends, 0.5 * (times + ends), dt)

    values = np.empty((len(times), len(tags)), order="F")
    filled = np.zeros(values.shape, dtype=bool, order="F")
    joined = []
    for k, tag in enumerate(inputs, len(outputs)):
        shares_rows = tag.fill is None and any(np.array_equal(tag.t, other.t) for other in outputs)
        # An input in the same rows as an output is held, since a logger writes a row when it moves.
        by_lines = tag.fill == "line" or (tag.fill is None and not shares_rows and silences.keeps_corners(tag, dt))
        values[:, k] = _input_means(silences.with_moves_at_changes_of_rate(tag) if shares_rows else tag, rows, by_lines)
        if by_lines:
            joined.append(tag.name)
    travel = _travel(values[:, len(outputs) :])
    for k, tag in enumerate(tags):
        good = ~np.isnan(tag.values) & (tag.t > times[0] - 0.5 * dt)
        stored = np.bincount(rows.nearest(tag.t[good]), minlength=len(times))
        if k < len(outputs):
            values[:, k] = _output_values(tag, rows, travel, stored)
        is_unknown = np.ones(len(times), dtype=bool) if tag.fill == "gap" else _within(unknown[k], times)
        values[is_unknown & (stored == 0), k] = np.nan
        filled[:, k] = (stored == 0) & ~np.isnan(values[:, k])
    return Gridded(values, filled, firsts, nominal[firsts], joined)


def _nominal_times(
    outputs: Sequence[Tag], inputs: Sequence[Tag], unknown: list[Floats], clock: Floats, dt: float
) -> tuple[Floats, Integers]:
    """Return the rows' times, and the first row of each experiment. An outage that is too long to fill in is a join."""
    tags = [*outputs, *inputs]
    first, last = min(tag.t[0] for tag in outputs), max(tag.t[-1] for tag in tags)
    # Inputs from before the first output are a warm-up, but the last change of one may be years old.
    first = max(min(first, max((tag.t[0] for tag in inputs), default=first)), first - (last - first))
    stored = sum(len(tag.t) for tag in tags)
    every = np.unique(np.concatenate([tag.t[tag.t >= first] for tag in tags]))
    lengths = np.where(_within(unknown[0], 0.5 * (every[1:] + every[:-1])), np.diff(every) / dt, 0.0)
    joins = np.flatnonzero(lengths >= too_long_to_fill(lengths, stored // len(tags), len(tags)))
    begins, ends = np.append(first, every[joins + 1]), np.append(every[joins], last)
    own_first = clock[np.minimum(np.searchsorted(clock, begins), len(clock) - 1)]
    begins = own_first - dt * np.floor((own_first - begins) / dt + 0.5)
    counts = np.floor((ends - begins) / dt + 0.5 - 1e-6) + 1.0
    if counts.sum() * len(tags) > min(MOST_RESAMPLED_VALUES, max(10**7, 1000 * stored)):
        raise DataError(
            f"An interval of {dt:g} would turn {counted(stored, 'value')} into {counts.sum():,.0f} rows, which is "
            "above the limit. Give a longer dt as well as the time, in the unit of the times: seconds, for dates."
        )
    sizes = np.maximum(counts, 1.0).astype(np.int64)
    firsts = np.cumsum(sizes) - sizes
    return np.repeat(begins, sizes) + dt * (np.arange(sizes.sum()) - np.repeat(firsts, sizes)), firsts


def too_long_to_fill(missing: Floats, rows: int, channels: int) -> float:
    """Return the least number of missing rows at which a gap becomes a join."""
    ordered = np.sort(missing)
    return float(ordered[np.cumsum(ordered) > max(LONGEST_GAP // channels, rows)].min(initial=np.inf))


def _on_own_clock(nominal: Floats, t: Floats, dt: float) -> Floats:
    """Move the rows onto the stamps wherever those follow one another at the grid's interval.

    A logger's clock starts anew at each step of a test. Interpolating for the shift would blur every later move.
    """
    t = t[(t > nominal[0] - dt) & np.append(np.diff(t) > _SAME_SCAN * dt, True)]
    runs = spans.runs(np.abs(np.diff(t) / dt - 1.0) <= JITTER) + np.array([0, 1])
    runs = runs[spans.lengths(runs) >= _SHORTEST_RUN]
    if len(runs) == 0 or len(nominal) < 2:
        return nominal
    lengths = spans.lengths(runs)
    members = spans.rows_at(runs, np.arange(lengths.sum()))
    owners = np.repeat(np.arange(len(runs)), lengths)
    before = np.maximum(np.searchsorted(nominal, t[members], "right") - 1, 0)
    positions = before + (t[members] - nominal[before]) / dt
    shifts = np.bincount(owners, positions - members) / lengths
    places = members + np.rint(shifts).astype(np.int64)[owners]
    # A run that strays has another rate.
    kept = (np.bincount(owners, np.abs(positions - places) > 0.75) == 0)[owners]
    kept &= (places >= 0) & (places < len(nominal))
    kept[kept] = places[kept] > np.maximum.accumulate(np.append(-1, places[kept][:-1]))
    if not kept.any():
        return nominal
    places, stamps = places[kept], t[members[kept]]
    times: Floats = nominal + np.interp(np.arange(len(nominal)), places, stamps - nominal[places])
    times[places] = stamps
    return times


def _within(spans_of_time: Floats, times: Floats) -> Flags:
    if len(spans_of_time) == 0:
        return np.zeros(len(times), dtype=bool)
    return np.searchsorted(spans_of_time[:, 0], times, "left") > np.searchsorted(spans_of_time[:, 1], times, "right")


def _in_same_scan(t: Floats, rows: _Rows) -> Floats:
    """Return the stamps, with those that are close to a row moved onto it, unless the tag is far faster."""
    if len(t) > 3 * len(rows.times):
        return t
    closest = rows.times[rows.nearest(t)]
    return np.where(np.abs(t - closest) <= _SAME_SCAN * rows.dt, closest, t)


def _input_means(tag: Tag, rows: _Rows, by_lines: bool) -> Floats:
    """Return the input's mean from each row to the next."""
    t, values = _in_same_scan(tag.t, rows), tag.values
    if by_lines:
        every = np.union1d(t, rows.times[rows.times >= t[0]])
        on_lines, held = np.interp(every, t, values), values[np.searchsorted(t, every, "right") - 1]
        t, values = every, np.where(np.isnan(on_lines), held, on_lines)
    in_force = rows.latest(t)
    # An input that starts within the first row has no earlier value to be averaged with.
    at_rows = np.where((in_force >= 0) | (t[0] < rows.middles), values[np.maximum(in_force, 0)], np.nan)
    # Only the moves between rows are summed, so that a value that holds stays exact.
    row = np.searchsorted(rows.times, t[1:], "right") - 1
    between = (row >= 0) & (t[1:] > rows.times[row]) & (t[1:] < rows.ends[row])
    row = row[between]
    shares = (rows.ends[row] - t[1:][between]) / (rows.ends[row] - rows.times[row])
    means: Floats = at_rows + np.bincount(row, shares * np.diff(values)[between], len(at_rows))
    return means


def _travel(u: Floats) -> Floats:
    """Return the running sum of the inputs' squared moves, with each input's own sum as 1."""
    travel = np.zeros(len(u))
    for values in u.T:
        moves = np.nan_to_num(np.diff(values, prepend=np.nan))
        if moves.any():
            squares = (moves / np.abs(moves).max()) ** 2
            travel += np.cumsum(squares) / squares.sum()
    return travel


def _output_values(tag: Tag, rows: _Rows, travel: Floats, stored: Integers) -> Floats:
    """Return the output at each row. `stored` counts the measurements that are nearest to each.

    It goes from one measurement to the next along a line, but no faster than the inputs that move in that time. So it
    never moves before them.
    """
    t, values = _in_same_scan(tag.t, rows), tag.values
    seen = travel[np.maximum(np.searchsorted(rows.times, t, "right") - 1, 0)]
    # The last measurement has no line that leaves it, and the rows before the first, at -1, have no measurement.
    start, length, rise, seen, to_see = (
        np.append(one, [np.nan] * (len(t) + 1 - len(one)))
        for one in (t, np.diff(t), np.diff(values), seen, np.diff(seen))
    )
    result = np.empty(len(rows.times))
    latest, padded = rows.latest(t), np.append(values, np.nan)
    for first in range(0, len(result), _BLOCK):
        block = slice(first, first + _BLOCK)
        last = latest[block]
        elapsed = rows.times[block] - start[last]
        with np.errstate(divide="ignore", invalid="ignore"):
            change = rise[last] * np.fmin(elapsed / length[last], (travel[block] - seen[last]) / to_see[last])
        if tag.fill == "hold":
            change = np.where(stored[block] > 0, np.nan, 0.0)
        result[block] = padded[last] + np.where(elapsed == 0.0, 0.0, change)
    # A row takes the mean of many measurements, so that they do not alias, or the one that it has if a line is lacking.
    good = ~np.isnan(values) & (t > rows.times[0] - 0.5 * rows.dt)
    own = (stored > 0) & (np.isnan(result) | (stored > 2))
    if own.any():
        result[own] = np.bincount(rows.nearest(t[good]), values[good], len(result))[own] / stored[own]
    return result
