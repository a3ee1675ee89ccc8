"""Reads each path's gain, time constant and dead time off a linear model's step response, with their errors."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Flags, Floats
from lagfit.errors import DataError
from lagfit.lti import sensitivity

if TYPE_CHECKING:
    from lagfit import LinearModel

_MOST_SAMPLES = 2**16
_SETTLED = 0.02  # Of a response's peak.
# The shares of the gain at which a lag is to meet the response. They are those of Sundaresan and Krishnaswamy (1978).
_EARLY, _LATE = 0.353, 0.853


class Reading(NamedTuple):
    """One path. Its errors are NaN if they are unknown."""

    kind: str | None  # None if the input has no effect.
    values: dict[str, float]  # "gain", "tau", "delay" and any others. An integrator's gain is its slope.
    errors: dict[str, float]
    integrates: bool
    relative_error: float  # The standard error of the step response, as a share of its peak.
    gain_changes: Floats  # Along directions of one standard error each, which are the same for all paths.
    times: Floats  # Until the output has settled.
    step: Floats
    step_errors: Floats


class _Course(NamedTuple):
    """Step responses as samples by outputs by inputs, and how each ends."""

    steps: Floats
    gains: Floats
    integrates: Flags
    diverges: Flags
    slope_rows: tuple[int, int]  # The samples between which an integrator's slope is read.


def read_paths(model: LinearModel, directions: Floats) -> list[list[Reading]]:
    """Return the readings by output and input. The `directions` are changes of the parameters by a standard error."""
    if not model.inputs:
        raise DataError("A time series has no inputs, and so no paths.")
    course = _course_of(model)
    lengths = [_settling(course, i) for i in range(len(model.outputs))]
    count = max(*lengths, course.slope_rows[1] + 1 if course.integrates.any() else 0)
    directions = sensitivity.thinned(directions)
    paths = list(np.ndindex(course.gains.shape))
    variances = np.zeros((count, *course.gains.shape))
    changes: dict[Any, list[Floats]] = {path: [np.zeros((3, 0))] for path in paths}
    with np.errstate(all="ignore"):
        for some in sensitivity.in_batches(directions, 8 * count * len(paths)) if directions.size else ():
            of_steps, of_gains = _changes_of(model, course, count, some)
            variances += (of_steps**2).sum(axis=-1)
            for path in paths:
                changes[path].append(_read(course, path, model.dt, of_steps[:, *path], of_gains[path])[1])
        readings = [
            _reading(course, path, model.dt, np.hstack(changes[path]), variances[: lengths[path[0]], *path])
            for path in paths
        ]
    return [readings[first : first + len(model.inputs)] for first in range(0, len(paths), len(model.inputs))]


def _course_of(model: LinearModel) -> _Course:
    """Run the step responses until each has settled, become a ramp or run away, or for as long as the record."""
    shape = len(model.outputs), len(model.inputs)
    gains, count = np.reshape(model.dcgain(), shape), 2 * model.max_lag + 64
    record = max(model.info.samples, count) if model.info else math.inf
    while True:
        steps = model.step(count).reshape(count, *shape)
        rises, tail, before = np.diff(steps, axis=0), steps[count // 2 :], np.abs(steps[: count // 2]).max(axis=0)
        settles = np.abs(tail - gains).max(axis=0) <= 0.25 * _SETTLED * before
        ramps = np.isinf(gains) & (np.ptp(rises[count // 2 :], axis=0) <= 1e-4 * np.abs(rises[-1]))
        diverges = np.abs(tail).max(axis=0) > 20.0 * before + 1e-300
        if (settles | ramps).all() or diverges.any() or count >= min(record, _MOST_SAMPLES):
            break
        count = int(min(2 * count, record))
    # A record cannot tell a lag that is longer than itself from an integrator.
    outlasts = ~(settles | ramps | diverges) & (tail[-1] / (tail[0] + 1e-300) > 1.6) & (count >= record)
    first = max(count // 10, model.max_lag) if outlasts.any() else count // 2
    return _Course(steps, gains, ramps | outlasts, diverges, (first, min(2 * first, count) - 1))


def _settling(course: _Course, output: int) -> int:
    """Return the samples that show all of an output's responses settle, or become ramps."""
    steps, ramps = course.steps[:, output], course.integrates[output]
    rises = np.diff(steps[: course.slope_rows[1] + 1, ramps], axis=0)
    ends = [0]
    for factor, signals, least in ((1.25, steps[:, ~ramps], _SETTLED), (3.0, rises, 10.0 * _SETTLED)):
        moving = np.flatnonzero((np.abs(signals - signals[-1]) > least * np.abs(signals).max(axis=0)).any(axis=1))
        ends += [round(factor * (moving[-1] + 1))] if len(moving) else []
    return min(max(ends) + 5, len(steps))


def _changes_of(model: LinearModel, course: _Course, count: int, directions: Floats) -> tuple[Floats, Floats]:
    """Return the changes of the step responses and of the gains, with the directions as the last axis."""

    def of_plant(delay: Any) -> Any:
        return model.transfer_changes(delay, directions)[:, :, : len(model.inputs)]

    radius = model.spectral_radius if (course.integrates | course.diverges).any() else 1.0
    return sensitivity.series(of_plant, count, radius).cumsum(axis=0), of_plant(np.ones(1, dtype=complex))[0].real


def _read(course: _Course, path: Any, dt: float, of_step: Floats, of_gain: Floats) -> tuple[Floats, Floats]:
    """Return a path's gain, time constant and dead time, and their changes for those of its response."""
    step, gain, unknown = course.steps[:, *path], course.gains[path], np.nan * of_gain
    if course.integrates[path]:
        first, last = course.slope_rows
        slope, of_slope = ((own[last] - own[first]) / (dt * (last - first)) for own in (step, of_step))
        delay, of_delay = dt * first - step[first] / slope, (step[first] * of_slope / slope - of_step[first]) / slope
        return np.array([slope, np.nan, max(delay, 0.0)]), np.array([of_slope, unknown, of_delay])
    passes = [np.flatnonzero(step[: len(of_step)] / gain >= share) for share in (_EARLY, _LATE)]
    if course.diverges[path] or abs(gain) <= _SETTLED * np.abs(step).max() or not len(passes[1]):
        return np.array([gain, np.nan, np.nan]), np.array([of_gain, unknown, unknown])
    times = []
    for share, (row, *_) in zip((_EARLY, _LATE), passes, strict=True):
        rise = (step[row] - step[row - 1]) / dt if row else math.inf
        time = dt * row - (step[row] - share * gain) / rise
        times.append(np.append(time, (share * of_gain - of_step[row]) / rise))
    tau = (times[1] - times[0]) / math.log((1.0 - _EARLY) / (1.0 - _LATE))
    delay = times[0] + tau * math.log(1.0 - _EARLY)
    return np.array([gain, tau[0], max(delay[0], 0.0)]), np.array([of_gain, tau[1:], delay[1:]])


def _reading(course: _Course, path: Any, dt: float, changes: Floats, variances: Floats) -> Reading:
    step, integrates = course.steps[: len(variances), *path], bool(course.integrates[path])
    values = _read(course, path, dt, np.zeros((len(course.steps), 0)), np.zeros(0))[0]
    errors = np.where(np.isnan(values), np.nan, np.linalg.norm(changes, axis=1))
    kind = "integrator" if integrates else "unstable" if course.diverges[path] else "lag"
    peak = np.abs(course.steps[: len(step) if integrates else None, *path]).max()
    of_gain = errors[0] / (abs(values[0]) if integrates else max(peak, abs(values[0])))
    relative_error = float(max(of_gain, np.sqrt(variances.mean()) / peak))
    named = (dict(zip(("gain", "tau", "delay"), own.tolist(), strict=True)) for own in (values, errors))
    times = dt * np.arange(len(step), dtype=np.float64)
    return Reading(
        kind if peak else None,
        next(named),
        next(named),
        integrates,
        relative_error,
        changes[0],
        times,
        step,
        np.sqrt(variances),
    )
