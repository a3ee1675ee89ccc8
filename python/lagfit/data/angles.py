"""Finds angles that wrap around, as a heading does from 359 to 0, and unwraps them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Floats, Integers
from lagfit.core.text import counted, quoted
from lagfit.data.record import Record, Self
from lagfit.errors import DataWarning, warn

TURNS = (2.0 * math.pi, 360.0)
_ROUNDING = 1e-3  # Of a turn. A logger may write pi as 3.142.
_LEAST_RANGE = 0.75  # Of a turn. An angle that moves under a quarter turn in a row covers this much when it wraps.
_MOST_FAST = 0.05  # The share of moves that may exceed a quarter turn. In a faster signal, a wrap cannot be told.
_LEAST_PLAIN = 0.2  # The share of moves that do not wrap. Noise about the seam leaves a half, and a square wave none.
_LIKE_ITS_NEIGHBOURS = 3.0  # A long move is the likeliest to cross the seam, so it may be some times the usual size.


class Wrap(NamedTuple):
    """A channel that wraps around."""

    name: str
    period: float
    rows: Integers  # The first row after each jump.

    def describe(self) -> str:
        period = "2 pi" if self.period == TURNS[0] else f"{self.period:g}"
        return (
            f"Channel {quoted(self.name)} is a wrapped angle: it jumps by {period}, {counted(len(self.rows), 'time')}."
        )


def find_wraps(record: Record, periods: Sequence[float] = TURNS) -> Iterator[Wrap]:
    """Yield the channels that wrap around with one of these periods."""
    sides = zip((record.y_names, record.u_names), (record.y, record.u), record._summaries, strict=True)
    for names, signals, summary in sides:
        for place, (*_, least, greatest) in enumerate(summary.table.tolist()):
            for period in periods:
                if _spans_a_turn(least / period, greatest / period):
                    rows = _jumps(signals[:, place], record.experiments, period)
                    if len(rows):
                        yield Wrap(names[place], period, rows)


def warn_if_wrapped(data: Record) -> None:
    """Warn of each wrapped angle. A scan is left alone, since looking would cost a pass over its files."""
    if data.in_memory:
        for wrap in find_wraps(data):
            warn(f"{wrap.describe()} The jumps spoil a fit. Fit data.unwrap().", DataWarning)


def unwrapped(record: Self, periods: dict[str, float]) -> Self:
    """Return the record with whole periods added to the named channels, so that no move exceeds half a period."""
    if not periods:
        return record
    y, u = np.array(record.y, order="F"), np.array(record.u, order="F")
    columns = dict(zip(record.y_names + record.u_names, [*y.T, *u.T], strict=True))
    for name, period in periods.items():
        for begin, end in record.experiments.tolist():
            values = columns[name][begin:end]
            known = np.flatnonzero(~np.isnan(values))
            # Whole turns are counted, so that a repeated value stays an exact repeat.
            values[known[1:]] -= period * np.cumsum(np.rint(np.diff(values[known]) / period))
    record.summaries()
    return record.with_parts(y=y, u=u, _borrowed=False)


def usual_period(record: Record, name: str) -> float:
    """Return 2 pi for a channel whose range allows radians, and otherwise 360."""
    table = np.vstack([summary.table for summary in record._summaries])
    *_, least, greatest = table[(record.y_names + record.u_names).index(name)]
    return TURNS[0] if greatest - least <= (1.0 + _ROUNDING) * TURNS[0] else TURNS[1]


def _spans_a_turn(least: float, greatest: float) -> bool:
    """Whether a range, in turns, fills most of 0 to 1 or of -1/2 to 1/2, and stays within it."""
    return greatest - least > _LEAST_RANGE and any(
        low - _ROUNDING <= least and greatest <= low + 1.0 + _ROUNDING for low in (0.0, -0.5)
    )


def _jumps(values: Floats, experiments: Integers, period: float) -> Integers:
    """Return the rows at which a signal wraps: none, unless its jumps less a period are like the moves nearby."""
    rows = np.flatnonzero(~np.isnan(values))
    moves = np.diff(values[rows]) / period
    after_joins = np.searchsorted(rows, experiments[1:, 0])
    moves[after_joins[(after_joins > 0) & (after_joins < len(rows))] - 1] = 0.0
    rows, moves = rows[1:][moves != 0.0], moves[moves != 0.0]
    wraps = np.abs(moves) > 0.5
    if not 0 < wraps.sum() <= (1.0 - _LEAST_PLAIN) * len(moves):
        return np.empty(0, dtype=np.int64)
    sizes = np.abs(moves - np.rint(moves))
    plain = sizes[~wraps]
    places = np.flatnonzero(wraps) - np.arange(wraps.sum())
    around = plain[np.clip(places[:, None] + np.arange(-3, 3), 0, len(plain) - 1)].mean(axis=1)
    is_smooth = np.median(sizes[wraps] / around) <= _LIKE_ITS_NEIGHBOURS and np.mean(sizes > 0.25) <= _MOST_FAST
    # A plain move of just over half a turn leaves just under half of one, which no angle that can be followed makes.
    is_slow = np.median(sizes[wraps]) <= 0.25
    return np.compress(wraps & is_smooth & is_slow, rows)
