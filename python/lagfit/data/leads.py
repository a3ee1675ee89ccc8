"""Finds inputs that were logged late, so that an output answers a move before the log shows it.

Future inputs then help to predict the output. They do under feedback too, since a controller's next move tells of the
present output. But a plant goes on the way that it began, whereas a controller acts against the plant.
"""

import math
from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.data import spans
from lagfit.data.lagged import NIL, LaggedMoments, cross_products
from lagfit.data.long_arx import fit_long_arx
from lagfit.data.record import Record, Self
from lagfit.data.summary import rests

_ORDER = 8  # Of the ARX models.
_REACH = 12  # How long before its peak an impulse response may begin, in samples.
_MOST_ROWS = 20_000
_MOST_COLUMNS = 400
# What the future must take off the log of the errors' variance. A smaller lead of steps does no harm to a fit. An input
# that never rests may be a controller's with a test signal on top, whose future gains up to 0.4 by averaging that out.
_LEAST_GAIN_OF_STEPS, _LEAST_GAIN = 0.03, 0.5
_EVIDENCE = 40.0  # Of chi-squared, beyond the penalty for each lead. Chance does not reach it.
_PERIODIC = 0.8  # The correlation of an input's moves with later ones, from which a long delay looks like a lead.
_LEAST_SURPRISE = 0.3  # The share of an input's moves that its past does not foretell. A smooth input has no onset.
_RIVAL_SHARE = 0.25  # Of the lead's gain. A causal plant that gains less could be an echo of the input's pattern.
_LARGEST_JUMP = 0.4  # Of a step response, in one sample. A lag takes its time, and a controller's inverse does not.


class Lead(NamedTuple):
    """An output that moves before an input does."""

    input: int
    output: int
    samples: int  # The output's first response comes this many rows before the input's move.

    @property
    def shift(self) -> int:
        """The shift after which the output answers in the next sample, as that of a sampled plant does."""
        return -self.samples - 1


def find_leads(record: Record) -> list[Lead]:
    """Return, for each input that was logged late, the output that leads it most."""
    leads = []
    for k in range(len(record.inputs)):
        found = [lead for output in range(len(record.outputs)) if (lead := find_lead(record, k, output))]
        if found:
            leads.append(max(found, key=lambda lead: lead.samples))
    return leads


def shifted(record: Self, shifts: dict[int, int]) -> Self:
    """Return the record with the inputs at these places moved later by so many rows, within each experiment."""
    if not shifts:
        return record
    u = np.array(record.u, order="F")
    for k, shift in shifts.items():
        u[:, k] = _moved(record.u[:, k], record, shift)
    filled = np.array(record.u_filled)
    for k, shift in shifts.items() if record.has_filled else ():
        filled[:, k] = _moved(filled[:, k].astype(np.float64), record, shift) == 1.0
    return record.with_parts(u=u, _u_filled=filled)


def _moved(values: Floats, record: Record, shift: int) -> Floats:
    moved = np.full(len(values), np.nan)
    for begin, end in record.experiments.tolist():
        if (kept := end - begin - abs(shift)) > 0:
            moved[begin + max(shift, 0) :][:kept] = values[begin + max(-shift, 0) :][:kept]
    return moved


def find_lead(record: Record, k: int, output: int) -> Lead | None:
    """Test whether one output leads input k."""
    inputs, depth = len(record.inputs), _REACH + _ORDER
    peak = _peak_lag(record, k, output) if (inputs + 2) * (depth + 1) <= _MOST_COLUMNS else None
    if peak is None or peak > _REACH:
        return None
    # The input is moved so far ahead that its lags cover the onset, and the response after it.
    ahead = _REACH - min(peak, 0)
    # A copy at its logged time stands for what a causal model could use.
    u = np.column_stack([_moved(record.u[:, k], record, -ahead), record.u])
    y = record.y[:, [output]]
    holes = spans.runs(spans.missing_rows(u) | np.isnan(y[:, 0])) + np.array([0, depth])
    rows = spans.excerpt(spans.without(spans.skipping(record.experiments, depth), holes), _MOST_ROWS)
    parameters = depth + (inputs + 1) * (_ORDER + 1)
    if spans.total(rows) < 4 * parameters:
        return None
    y_mean, u_mean = (summary.mean for summary in record._summaries)
    moments = LaggedMoments(y, u, np.array([y_mean[output], u_mean[k], *u_mean]), rows, depth)
    now, own_past = moments.lags(range(1), 0, 0), moments.lags(range(1), 1, _ORDER)
    logged, early = moments.lags(range(2, 2 + inputs), 0, _ORDER), range(1, 2)
    if not _has_sharp_moves(moments, early):
        return None

    last = min(ahead - 1, depth)  # Later lags of the early copy are not in the future.
    errors = [moments.residuals(now, own_past, logged, moments.lags(early, first, last)) for first in range(last + 2)]
    losses = np.log(moments.variances(np.hstack(errors)) + 100.0 * NIL)
    spare = moments.samples - parameters
    # A lead must also be worth its share of the whole gain, or a long record would stretch it by faint effects.
    penalty = max(2.0 * math.log(spare), 0.01 * spare * (losses[-1] - losses[0]))
    scores = spare * losses + penalty * np.arange(last + 1, -1, -1)
    first = int(np.argmin(scores))
    gain, is_stepped = losses[-1] - losses[first], rests(record.u[:, k])
    if (
        first == 0
        or scores[-1] - scores[first] < _EVIDENCE
        or gain < (_LEAST_GAIN_OF_STEPS if is_stepped else _LEAST_GAIN)
    ):
        return None
    others = [moments.lags(range(2 + j, 3 + j), 0, _ORDER) for j in range(inputs) if j != k]
    weights = moments.residuals(now, own_past, moments.lags(early, first, depth), *others)[:, 0]
    step = _step_response(weights[: _ORDER + 1], weights[depth + 1 + first : 2 * (depth + 1)])
    if not _goes_on_as_it_began(step, may_jump=is_stepped):
        return None
    # Under feedback the plant shows in the input's past, with the sign opposite to the controller's.
    causal = moments.residuals(now, own_past, moments.lags(range(2 + k, 3 + k), 1, _ORDER), *others)
    without, with_past = moments.variances(np.hstack([moments.residuals(now, own_past, *others), causal]))
    plant = _step_response(causal[: _ORDER + 1, 0], causal[(2 + k) * (depth + 1) :, 0][: _ORDER + 1])
    is_seen = math.log(without / with_past) > _RIVAL_SHARE * gain
    return None if is_seen and plant[:_ORDER].sum() * step[0] < 0.0 else Lead(k, output, ahead - first)


def _peak_lag(record: Record, k: int, output: int) -> int | None:
    """Return the lag at which an output's moves go best with an input's, or None if the input is periodic or still."""
    rows, joins = slice(10 * _MOST_ROWS), record.experiments[:, 0]
    moves = np.nan_to_num(np.diff(np.column_stack([record.y[rows, output], record.u[rows]]), axis=0, prepend=np.nan))
    moves[joins[joins < len(moves)]] = 0.0
    dy, du, others, reach = moves[:, 0], moves[:, 1 + k], np.delete(moves, [0, 1 + k], axis=1), len(moves) // 4
    if reach <= _REACH or not du.any():
        return None
    own = np.abs(cross_products(du, du, reach))[reach:]
    if own[_REACH:].max() > _PERIODIC * own[0]:
        return None
    if others.size:  # Their effects could hide that of an input which seldom moves.
        dy = fit_long_arx(dy, others, np.array([[_ORDER, len(dy)]]), _ORDER).errors(dy, others)
    return int(np.argmax(np.abs(cross_products(dy, du, reach)))) - reach


def _has_sharp_moves(moments: LaggedMoments, channel: range) -> bool:
    """Whether an input's moves can time a response.

    Those of a smooth input cannot. Nor can those of a slow one that are mostly measurement noise: there, later samples
    help to predict the output by averaging the noise out.
    """
    now, before, earlier = (moments.lags(channel, lag, lag) for lag in range(3))
    surprise = moments.residuals(now, moments.lags(channel, 1, _ORDER))
    level, one, two, fresh = moments.variances(np.hstack([now, now - before, now - earlier, surprise]))
    # Over two samples, real moves add up to twice the variance, and noise to no more than over one.
    is_noise = two < 1.5 * one and one < 0.5 * level
    return bool(fresh > _LEAST_SURPRISE * one and not is_noise)


def _step_response(a: Floats, b: Floats) -> Floats:
    count = _REACH + _ORDER
    by_a = sum(tap * np.eye(count, k=-lag) for lag, tap in enumerate(a))
    return np.cumsum(np.linalg.solve(by_a, np.pad(b, (0, count))[:count]))


def _goes_on_as_it_began(step: Floats, may_jump: bool) -> bool:
    """Whether a step response keeps its first sign up to its peak, and gets there gradually."""
    step = step * np.sign(step[0])
    peak = int(np.argmax(step))
    is_gradual = may_jump or np.diff(step, prepend=0.0).max() < _LARGEST_JUMP * step[peak]
    return bool(is_gradual and step[: peak + 1].min() > 0.0 and step[peak] >= -step.min())
