"""Whether a model can be trusted to stay bounded on inputs that the record does not hold."""

from collections.abc import Callable
from functools import partial

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.data import spans
from lagfit.data.dataset import Data
from lagfit.data.surrogates import shuffled
from lagfit.fit.candidates import FAILURES
from lagfit.identification.holdout import RUNAWAY
from lagfit.model.base import Model
from lagfit.model.linear import LinearModel

_TRIAL_ROWS = 20_000
_WIDER = 1.3  # Fresh inputs of the same kind go about so far beyond a record's.
_STRETCH = 100  # Rows.
_SETTLED = 2.0  # Time constants. In fewer, a response is hard to tell from a ramp.


def is_slow(model: Model, data: Data) -> bool:
    """Whether a linear model has a pole that does not settle within a segment."""
    return isinstance(model, LinearModel) and (1.0 - model.spectral_radius) * spans.usual_length(data.spans) < _SETTLED


def runaway(model: Model, data: Data) -> str:
    """Return why the model's free run may diverge in conditions like the record's, or an empty string."""
    if isinstance(model, LinearModel):
        return "It is unstable, so a long free run diverges." if model.spectral_radius > 1.0 + 1e-6 else ""
    starts = np.arange(0, len(data), _STRETCH + model.max_lag)
    # Noise in the few measurements that start a run can be enough to set it off.
    for rows in (data.spans, spans.common(data.spans, spans.between(starts, len(data)))):
        warmed = np.column_stack([rows, np.full(len(rows), model.max_lag)])
        if not _stays_bounded(partial(model.runner.free_run, data, warmed), data):
            return "Its free run diverges on the record itself."
    u = _inputs(data)
    bounded = _bears(model, data, [u, u[::-1].copy(), shuffled(u, _TRIAL_ROWS)])
    return "" if bounded else "Its free run diverges on the record's input, reversed or shuffled."


def is_fragile(model: Model, data: Data) -> bool:
    """Whether a nonlinear model runs away on the input upside down, or a little wider than the record's."""
    if not model.is_nonlinear:
        return False
    u = _inputs(data)
    mean, mirrored = u.mean(axis=0), u.min(axis=0) + u.max(axis=0) - u
    return not _bears(model, data, [mirrored, *(mean + _WIDER * (own - mean) for own in (u, shuffled(u, _TRIAL_ROWS)))])


def _inputs(data: Data) -> Floats:
    return data.u[spans.as_flags(data.spans, len(data))][-_TRIAL_ROWS:]


def _bears(model: Model, data: Data, inputs: list[Floats]) -> bool:
    return all(_stays_bounded(partial(model.runner.run_from_inputs, u, np.array([[0, len(u)]])), data) for u in inputs)


def _stays_bounded(run: Callable[[], Floats], data: Data) -> bool:
    y = data.summaries()[0]
    try:
        return not (np.abs(run() - y.mean) > RUNAWAY * (y.greatest - y.least)).any()
    except FAILURES:
        return False
