"""What the graph families ask of a search before they enter it, since their fits take long."""

import contextlib
import math

import numpy as np

from lagfit.data.dataset import Data
from lagfit.errors import collecting_warnings
from lagfit.families.state_space.estimators import ssest
from lagfit.fit.candidates import FAILURES, Brief, Search

_FEWEST_ROWS, _MOST_CHANNELS, _MOST_ORDER = 300, 6, 4
_WORTH_A_POLE = 0.15  # In the log of the free run's squared error.


def suits(brief: Brief) -> bool:
    """These models have no noise model, and a step test has too few levels to show a curve."""
    channels = len(brief.data.inputs) + len(brief.data.outputs)
    is_rich = brief.rows >= _FEWEST_ROWS and not brief.steps and not brief.input_noise
    return brief.runs_free and is_rich and channels <= _MOST_CHANNELS and not brief.earliest.any()


def shows_nonlinearity(search: Search) -> bool:
    """Whether a nonlinear candidate leads the linear ones so far."""
    fitted = [entry for entry in search.entries() if entry.model and not entry.recipe.forgets]
    best = min(fitted, key=lambda entry: entry.criterion, default=None)
    return bool(best and best.model and best.model.is_nonlinear)


def linear_order(data: Data, nk: list[int]) -> int:
    """Return the least order whose free run is about as good as any. Distortion hides what more would gain."""
    losses = np.full(_MOST_ORDER, math.inf)
    for order in range(1, _MOST_ORDER + 1):
        with contextlib.suppress(*FAILURES), collecting_warnings():
            losses[order - 1] = ssest(data, order=order, nk=nk, focus="simulation", max_iterations=20).info.log_loss
    return 1 + int(np.argmin(losses / len(data.outputs) + _WORTH_A_POLE * np.arange(_MOST_ORDER)))
