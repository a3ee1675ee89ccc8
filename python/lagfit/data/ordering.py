"""Puts stamped rows in the order of their times, and deals with stamps that are missing or given twice."""

from dataclasses import replace
from typing import TypeAlias

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.text import counted
from lagfit.data.silences import Tag
from lagfit.data.times import Times
from lagfit.errors import DataError

Rows: TypeAlias = slice | Integers  # A slice where it can be, so that a clean record is never copied.


def timed_rows(times: Times, y: Floats, dt: float | None, notes: list[str]) -> tuple[Floats, Rows]:
    """Return the times, oldest first, and the rows that have them."""
    t = times.values
    rows: Rows = slice(None)
    if not np.isfinite(t).all():
        timed = np.isfinite(t)
        if lost := int((~np.isnan(y[~timed]).all(axis=1)).sum()):
            notes.append(f"{counted(lost, 'row')} with no time left out")
        t, rows = t[timed], np.flatnonzero(timed)
    if len(t) == 0 or (len(t) == 1 and dt is None):
        raise DataError(f"The time column has {counted(len(t), 'time')}, which cannot give a sampling interval.")
    if np.abs(t[[0, -1]]).max() > 1e100:
        raise DataError("The times are above the limit of 1e100.")
    if (t[1:] < t[:-1]).any():
        require_one_way(t, times)
        t, rows = t[::-1], np.arange(len(y))[rows][::-1]
    return t, rows


def require_one_way(t: Floats, times: Times, may_be_sorted: bool = False) -> None:
    """Raise DataError unless the times run one way. If they `may_be_sorted`, only a repeated hour is refused."""
    steps = np.diff(t)
    newest_first = (steps < 0.0).sum() > (steps > 0.0).sum()
    against = np.flatnonzero(steps > 0.0 if newest_first else steps < 0.0)
    if len(against) == 0:
        return
    row, back = int(against[0]) + 1, abs(steps[against[0]])
    around = np.abs(steps[max(row - 20, 0) : row + 20])
    slack = max(float(np.sort(around)[:-1].max(initial=0.0)) if may_be_sorted else 2.0 * float(np.median(around)), 1.0)
    if times.form != "numbers" and 3600.0 - slack <= back <= 3600.0 and len(against) <= 1 + len(t) // 1000:
        raise DataError(
            f"A clock hour is repeated from row {row:,} on, as when daylight saving time ends, so those times "
            "are ambiguous. Export them in UTC or with their offsets, or give dt in place of the time."
        )
    if not may_be_sorted:
        raise DataError(
            f"Time goes back by {back:.6g} {times.unit}".rstrip() + f" at row {row:,}. If rows are out of order, sort "
            "them. If another run starts there, read the runs apart and join them with Data.concat."
        )


def _changes(values: Floats) -> Flags:
    """Flag the intervals across which any channel changes."""
    return np.asarray((np.abs(np.diff(values, axis=0)) > 0.0).any(axis=1))


def are_copies(steps: Floats, y: Floats) -> bool:
    """Whether the rows that repeat a stamp mostly repeat the outputs too, and so are no further samples."""
    repeats = np.flatnonzero(steps == 0.0)
    if len(repeats) == 0:
        return False
    differ = _changes(y)
    return bool(differ[repeats].mean() < 0.2 * differ[steps > 0.0].mean()) if steps.any() else True


def without_repeats(t: Floats, rows: Rows, y: Floats, u: Floats, strict: bool, notes: list[str]) -> tuple[Floats, Rows]:
    """Keep the later of two rows with one stamp. If `strict`, many such rows with other outputs are an error."""
    last = np.append(t[1:] > t[:-1], True)
    repeats = len(t) - int(last.sum())
    if repeats == 0:
        return t, rows
    rows = np.arange(len(y))[rows]
    # A step in an input is logged as two rows, which have the same outputs unless it acts at once.
    is_step = _changes(u[rows])
    other_sample = ~last[:-1] & _changes(y[rows])
    if is_step[last[:-1]].sum() < 0.5 * last.sum():
        other_sample &= ~is_step
    if last.sum() < 2 or (strict and other_sample.sum() > max(2, 0.05 * len(t))):
        raise DataError(
            f"{repeats:,} of {len(t):,} rows repeat the time of the row before, so the stamps are too coarse to "
            "give the sampling interval. If you know the rows to be evenly spaced, give dt in place of the time."
        )
    first = int(np.argmax(last))
    if first > 0 and is_step[:first].any():
        # The only record of the inputs before a step at the very start.
        t = t.copy()
        t[0] -= np.median(np.diff(t[last]))
        last[0] = True
        repeats -= 1
    if repeats:
        notes.append(f"{counted(repeats, 'time stamp')} repeated, and the later row was used")
    return t[last], rows[last]


def last_at_each_time(tag: Tag) -> Tag:
    last = np.append(tag.t[1:] > tag.t[:-1], True)[: len(tag.t)]
    return tag if last.all() else replace(tag, t=tag.t[last], values=tag.values[last])
