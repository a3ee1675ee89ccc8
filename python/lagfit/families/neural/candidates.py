"""The nonlinear state-space model that `identify` tries."""

import contextlib
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from lagfit.data.dataset import Data
from lagfit.errors import collecting_warnings
from lagfit.families.graphs.screening import linear_order, shows_nonlinearity, suits
from lagfit.families.neural.estimator import nlss
from lagfit.families.state_space.estimators import ssest
from lagfit.fit.candidates import FAILURES, Recipe, Round, Scope, Search

_SHORT = 6000  # Values of the outputs. A longer record gains little from more starts, and each takes long.
_HALVED = math.log(2.0)


def _later_loss(data: Data, fit: Callable[..., Any], **settings: Any) -> float:
    """Return the log of the free run's squared error on the last quarter, for a quick fit to the rest."""
    cut = 3 * len(data) // 4
    with contextlib.suppress(*FAILURES), collecting_warnings():
        run = np.reshape(fit(data[:cut], max_iterations=45, **settings).simulate(data), data.y.shape)
        squares = np.nan_to_num((run - data.y)[cut:] / data.summaries()[0].std) ** 2
        return math.log(float(squares.mean()) + 1e-300)
    return math.inf


def _offer(search: Search) -> None:
    """A network fits any rows that it has seen, so only a gain on others earns it the cost of the held-out fits."""
    brief, data = search.brief, search.brief.screened
    if not (suits(brief) and shows_nonlinearity(search)):
        return
    order, delay = linear_order(data, brief.nk), min(brief.nk) - 1
    # A lag passes for some delay, and hysteresis is a state that no linear model shows.
    choices = [{"order": order}, {"order": order + 1}, *[{"order": order, "nk": delay}] * (delay > 1)]
    losses = [_later_loss(data, nlss, starts=1, **own) + _HALVED * bool(k) for k, own in enumerate(choices)]
    if min(losses) < _later_loss(data, ssest, order=order, nk=brief.nk, focus="simulation") - _HALVED:
        effort = {} if brief.rows * len(data.outputs) <= _SHORT else {"starts": 1, "max_iterations": 75}
        search.enter(Recipe("nlss", choices[int(np.argmin(losses))] | effort, is_nonlinear=True))


ROUNDS = (Round(9, Scope.ALL_OUTPUTS, _offer),)
