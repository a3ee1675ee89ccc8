"""Decides what a log means by its silences: that the logger was down, or that there was nothing new to write."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np

from lagfit.core.arrays import Flags, Floats
from lagfit.data.clocks import rates_of

Fill: TypeAlias = Literal["hold", "line", "gap"]
FILLS: tuple[Fill, ...] = ("hold", "line", "gap")

_POLLED_SHARE = 0.7  # Of the intervals, at one of the logger's rates. A tag that is stored on change has fewer.
_OUTAGE = 10.0  # Times the longer intervals. Among random times, one in 1e10 is as long.
_FEWEST_MOVES = 30  # Gaussian noise has a false deadband in 1 of 200 records of this length.


@dataclass(frozen=True, eq=False)
class Tag:
    """One channel's stored values, at rising times. NaN is a value that was stored as bad."""

    name: str
    t: Floats
    values: Floats
    fill: Fill | None = None  # What the user said of the time between them.
    selects: bool = False  # Whether it is no signal, but is 1 in the rows that are to be kept.


def is_logged_slowly(t: Floats, y: Floats, u: Floats) -> bool:
    """Whether the rows that a steady clock lacks were left out on purpose, and not lost."""
    steps = np.diff(t)
    base = float(np.quantile(steps, 0.05))
    has_slow_rate = any(rate.is_sustained and rate.interval > 1.5 * base for rate in rates_of(steps))
    return has_slow_rate or _has_deadband(steps, y, u) or _slows_at_rest(steps / base, u)


def _has_deadband(steps: Floats, y: Floats, u: Floats) -> bool:
    """Whether a row is written only once an output has moved by some least amount, or an input has moved."""
    if len(steps) < _FEWEST_MOVES:
        return False
    long = steps > 1.5 * np.quantile(steps, 0.05)
    moves = np.abs(np.diff(y, axis=0))
    # A heartbeat writes a row after the longest silence, whatever the signals do.
    telling = (steps < 0.98 * steps.max()) | (steps <= 3.0 * np.quantile(steps, 0.05))
    telling &= (np.diff(u, axis=0) == 0.0).all(axis=1) & np.isfinite(moves).all(axis=1)
    if telling.sum() < _FEWEST_MOVES or long[telling].mean() < 0.1:
        return False
    moves, long = moves[telling], long[telling]
    sizes = np.array([np.median(own[own > 0.0]) if own.any() else np.inf for own in moves.T])
    largest = (moves / sizes).max(axis=1)
    across = float(np.median(largest[long]))
    # A ramp has no small moves either, but it moves further across a longer interval.
    is_level = long.all() or across <= 1.5 * np.median(largest[~long])
    return bool(across > 0.0 and is_level and (np.quantile(largest, 0.01) / across) ** y.shape[1] >= 0.3)


def _slows_at_rest(counts: Floats, u: Floats) -> bool:
    """Whether the intervals lengthen gradually while the inputs rest. Lost rows come at random."""
    long = counts > 1.5
    if not u.shape[1] or long.sum() < 10 or (np.diff(u, axis=0)[long] != 0.0).any(axis=1).mean() > 0.5:
        return False
    logs = np.log(counts) - np.log(counts).mean()
    return bool(logs[1:] @ logs[:-1] > max(0.3, 4.0 / len(logs) ** 0.5) * (logs @ logs))


def patience(t: Floats, y: Floats, u: Floats) -> float:
    """Return the longest silence that is no loss of rows, or infinity if the rows are not written by the clock."""
    steps = np.diff(t)
    if len(steps) == 0:
        return np.inf
    if np.ptp(steps) <= 0.1 * steps.max():
        return 1.5 * float(steps.max())
    rates = [rate for k, rate in enumerate(rates_of(steps)) if rate.is_sustained or k == 0]
    slowest = max((rate.interval for rate in rates), default=0.0)
    on_time = sum(int(rate.members.sum()) for rate in rates)
    # Rows that are added at events split an interval, and say nothing against the clock.
    is_polled = on_time >= _POLLED_SHARE * len(steps) or on_time >= max(
        9 * (steps > 1.5 * slowest).sum(), len(steps) / 3
    )
    if not is_polled or _has_deadband(steps, y, u):
        return np.inf
    base = float(np.quantile(steps, 0.05))
    return np.inf if slowest < 1.5 * base and _slows_at_rest(steps / base, u) else 1.5 * slowest


def outages(outputs: Sequence[Tag], inputs: Sequence[Tag], dt: float) -> list[Floats]:
    """Return for each tag the spans of time, as rows of (begin, end), in which its value is unknown."""
    tags = [*outputs, *inputs]
    if all(np.array_equal(tag.t, tags[0].t) for tag in tags):
        values = np.column_stack([tag.values for tag in tags])
        found = [_of_rows(tags[0].t, values[:, : len(outputs)], values[:, len(outputs) :], dt)] * len(tags)
    else:
        found = _of_tags(outputs, inputs, dt)
    return [np.empty((0, 2)) if tag.fill in ("hold", "line") else own for tag, own in zip(tags, found, strict=True)]


def _of_rows(t: Floats, y: Floats, u: Floats, dt: float) -> Floats:
    steps, longest = np.diff(t), patience(t, y, u)
    if np.isfinite(longest):
        return _spans(t, steps > max(longest, 1.5 * dt))
    lost = _are_very_long(steps, dt)
    rests = u.shape[1] > 0 and (np.diff(u, axis=0) == 0.0).all(axis=1).sum() >= 0.5 * len(steps)
    if lost.any() and (rests or _has_deadband(steps, y, u)):
        lost &= np.any([_jumps(values) for values in y.T], axis=0)
    return _spans(t, lost)


def _of_tags(outputs: Sequence[Tag], inputs: Sequence[Tag], dt: float) -> list[Floats]:
    """A tag that is written by the clock may drop out alone. One that is stored on change only does so with all."""
    tags = [*outputs, *inputs]
    patiences = [patience(tag.t, tag.values[:, None], np.empty((len(tag.t), 0))) for tag in tags]
    for k, tag in enumerate(inputs, len(outputs)):
        # A slow input that never repeats a value is a sequence of steps, however regular.
        if patiences[k] > 2.0 * dt and not (np.diff(tag.values) == 0.0).any():
            patiences[k] = np.inf
    every = np.unique(np.concatenate([tag.t for tag in tags]))
    steps = np.diff(every)
    all_down = steps > max(min(patiences), 1.5 * dt)
    jumped = [np.append(_jumps(tag.values), False)[np.searchsorted(tag.t, every[:-1], "right") - 1] for tag in outputs]
    all_down |= _are_very_long(steps, dt) & np.any(jumped, axis=0)
    found = []
    for tag, longest in zip(tags, patiences, strict=True):
        t = np.append(tag.t, every[-1] + dt)
        if np.isfinite(longest):
            found.append(_spans(t, np.diff(t) > max(longest, 1.5 * dt)))
        else:  # It may have changed while the logger was down, so it is unknown until it is next stored.
            begins, ends = _spans(every, all_down).T
            found.append(np.column_stack([begins, t[np.searchsorted(t, ends)]]))
    return found


def _are_very_long(steps: Floats, dt: float) -> Flags:
    return steps > _OUTAGE * max(dt, float(np.quantile(steps, 0.9)) if len(steps) else 0.0)


def _jumps(values: Floats) -> Flags:
    """Flag the moves that are too large for a logger that was watching to have passed over."""
    moves = np.nan_to_num(np.abs(np.diff(values)))
    return moves > 3.0 * (float(np.quantile(moves, 0.9)) if len(moves) else 0.0)


def _spans(t: Floats, flagged: Flags) -> Floats:
    return np.column_stack([t[:-1][flagged], t[1:][flagged]])


def with_moves_at_changes_of_rate(tag: Tag) -> Tag:
    """Return a stepped input with each move that starts a slower rate placed at that start.

    A cycler ends a step with a row, and writes the next one a whole new interval later.
    """
    steps, moves = np.diff(tag.t), np.nan_to_num(np.abs(np.diff(tag.values)))
    before, own, after = steps[:-2], steps[1:-1], steps[2:]
    is_first_slow = (own > 2.5 * before) & (np.abs(own - after) < 0.02 * own)
    rows = 1 + np.flatnonzero(is_first_slow & (moves[1:-1] > 10.0 * (moves[:-2] + moves[2:])))
    if len(rows) == 0:
        return tag
    t, values = (
        np.insert(tag.t, rows + 1, tag.t[rows] + steps[rows - 1]),
        np.insert(tag.values, rows + 1, tag.values[rows + 1]),
    )
    return replace(tag, t=t, values=values)


def keeps_corners(tag: Tag, dt: float) -> bool:
    """Whether a tag's stored points are the corners of straight lines, as swinging-door compression leaves them.

    Such a tag stores the point just before each jump, so that its large moves take one scan, after a silence. A tag
    that is stored on change has its large moves at the end of the silence, and must be held.
    """
    steps, moves = np.diff(tag.t), np.nan_to_num(np.abs(np.diff(tag.values)))
    if len(steps) < 4:
        return False
    quick = steps <= 1.5 * max(dt, min(float(steps.min()), float(np.quantile(steps, 0.75)) / 10.0))
    after_silence = np.append(False, ~quick[:-1] & (moves[:-1] < 0.5 * moves[1:]))
    large = moves > 0.5 * np.sort(moves)[-2]
    return bool((large & quick & after_silence).sum() > (large & ~quick).sum())
