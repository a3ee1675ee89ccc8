"""Finds the stretches of routine operation that can teach a model.

For most of a month, a controller only answers disturbances. Those rows show the controller, and bias a model of the
plant. What teaches is an event: a setpoint change or a move by hand, in which an input moves first and moves far.
"""

from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.data import spans
from lagfit.data.preparation import bridged
from lagfit.data.record import Record

_BLOCKS, _SHORTEST_BLOCK = 200, 40  # The largest move in a usual block is the measure of routine.
_STANDS_OUT = 3.0  # Times that measure. Gaussian noise would have to reach seven standard deviations.
_LEAST_EVENT = 0.05  # Of the input's largest move over as many rows. Below it is the flicker of a last digit.
_STILL_MOVING = 4.0  # The ratio of an output's squared move after an event to its routine one.
_KEPT_RESPONSES = 4  # After each event. The later ones show the gain and the disturbance.
_SHORTEST_RESPONSE = 16  # Rows.
_EXCITING = 0.3  # The correlation between routine moves of an input and an output that shows an open-loop test.


class Stretches(NamedTuple):
    """The rows that can teach a model."""

    rows: Integers  # Spans.
    events: int  # 0 if no move stands out, or if the moves between them teach too. Then all rows are kept.
    response: int  # The rows that the outputs take to answer an event.
    is_restless: bool  # Whether an input moves between the events, as under a controller.


def informative_stretches(record: Record) -> Stretches:
    """Return the rows around the events, or all of them if the inputs excite the plant throughout."""
    everything = Stretches(record.experiments, 0, 0, False)
    rows = len(record)
    if rows < 8 * _SHORTEST_BLOCK:
        return everything
    segment = _numbered(record.spans, rows)
    outputs = [bridged(values) for values in record.y.T]
    by_input = [_events(values, outputs, segment) for values in record.u.T]
    events = np.unique(np.concatenate(by_input))
    if len(events) == 0:
        return everything
    response = max(_response_rows(values, events, segment) for values in outputs)
    if response == 0:
        return everything
    around = np.column_stack([events - response, events + _KEPT_RESPONSES * response])
    kept = spans.common(spans.union([np.clip(around, 0, rows)]), record.spans)
    routine = _numbered(spans.without(record.spans, kept), rows)
    for values, own in zip(record.u.T, by_input, strict=True):
        if any(_excites(values, y, own, response, segment, routine) for y in outputs):
            return everything
    is_restless = any(np.nanmax(np.abs(_moves(values, 1, routine)), initial=0.0) > 0.0 for values in record.u.T)
    return Stretches(kept, len(kept), response, is_restless)


def _numbered(segments: Integers, rows: int) -> Floats:
    """Return the number of each row's segment, or NaN where it is in none."""
    return np.where(spans.as_flags(segments, rows), np.searchsorted(segments[:, 1], np.arange(rows), "right"), np.nan)


def _moves(values: Floats, rows: int, segment: Floats) -> Floats:
    """Return each value less the one so many rows before it, or NaN where the two are not in one segment."""
    moves = np.full(len(values), np.nan)
    moves[rows:] = np.where(segment[rows:] == segment[:-rows], values[rows:] - values[:-rows], np.nan)
    return moves


def _prominence(values: Floats, rows: int, segment: Floats, block: int) -> Floats:
    """Return the size of each move over so many rows, as a multiple of the largest in a usual block."""
    sizes = np.abs(_moves(values, rows, segment))
    largest = np.fmax.reduceat(sizes, np.arange(0, len(sizes), block))
    largest = largest[~np.isnan(largest)]
    if not largest.any():
        return np.zeros(len(values))
    routine = max(float(np.median(largest)), _LEAST_EVENT * float(largest.max()) / _STANDS_OUT)
    return np.where(np.isnan(sizes), 0.0, sizes / routine)


def _events(u: Floats, outputs: list[Floats], segment: Floats) -> Integers:
    """Return the rows at which an input starts a move that stands out, be it a step or a ramp."""
    from scipy import ndimage

    block = max(len(u) // _BLOCKS, _SHORTEST_BLOCK)
    found = [np.empty(0, dtype=np.int64)]
    taken: Flags = np.zeros(len(u), dtype=bool)
    rows = 1
    while 4 * rows <= block:
        own = _prominence(u, rows, segment, block)
        # A move that a shorter window has shown already, or the controller's work after it, is no new event.
        recent = ndimage.maximum_filter1d(taken, 4 * rows + 1, origin=2 * rows)
        starts = spans.runs(own > _STANDS_OUT)[:, 0]
        starts = starts[~recent[starts]]
        taken[starts] = True
        if np.median(np.maximum.reduceat(own, np.arange(0, len(u), block))) > 0.0:
            # Where an output stands out as early and as much, a disturbance moved it and the input only answers.
            for y in outputs:
                earlier = ndimage.maximum_filter1d(_prominence(y, rows, segment, block), 2 * rows + 1, origin=rows)
                starts = starts[earlier[starts] < 0.5 * own[starts]]
        found.append(starts - rows + 1)
        rows *= 4
    return np.unique(np.concatenate(found))


def _response_rows(y: Floats, events: Integers, segment: Floats) -> int:
    """Return for how many rows after an event the output moves more than it does in routine, or 0 if it never does."""
    lags = 2 ** np.arange(int(np.log2(len(y) / 8)))
    ratios = []
    for lag in lags.tolist():
        squares = _moves(y, lag, segment) ** 2
        after = squares[events[events + 2 * lag < len(y)] + 2 * lag]
        after = after[~np.isnan(after)]
        routine = np.nanmedian(squares[:: len(y) // 20_000 + 1]) / 0.455 if len(after) else np.inf
        ratios.append(np.median(after) / max(routine, 1e-8 * np.ptp(y) ** 2, 1e-300) if len(after) else 0.0)
    peak = int(np.argmax(ratios))
    if ratios[peak] < _STANDS_OUT**2:
        return 0
    settled = next((k for k in range(peak + 1, len(lags)) if ratios[k] < _STILL_MOVING), len(lags) - 1)
    return max(int(lags[settled]), _SHORTEST_RESPONSE)


def _excites(u: Floats, y: Floats, events: Integers, response: int, segment: Floats, routine: Floats) -> bool:
    """Whether the output follows the input's routine moves as it does its events. In a loop, it opposes them."""
    ends = np.minimum(events + response // 2 - 1, len(u) - 1)
    of_u, of_y = (_moves_of_mean(values, response, segment)[ends] for values in (u, y))
    sign = np.sign(np.nansum(of_u * of_y))
    for rows in (response, min(_KEPT_RESPONSES * response, len(u) - 1)):
        moves = np.array([_moves_of_mean(values, rows, routine) for values in (u, y)])
        moves = moves[:, ~np.isnan(moves).any(axis=0)]
        if moves.size and (moves.std(axis=1) > 1e-9 * np.nanstd([u, y], axis=1)).all():
            correlation = float(np.corrcoef(moves)[0, 1])
            if (sign * correlation if sign else abs(correlation)) > _EXCITING:
                return True
    return False


def _moves_of_mean(values: Floats, rows: int, segment: Floats) -> Floats:
    """Return the moves of the mean over half as many rows. An input such as rain acts through its sum."""
    from scipy import ndimage

    half = rows // 2
    means = ndimage.uniform_filter1d(bridged(values), half, origin=(half - 1) // 2)
    return _moves(means, rows, np.where(_moves(segment, half, segment) == 0.0, segment, np.nan))
