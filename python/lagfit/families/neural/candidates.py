"""The nonlinear state-space model that `identify` tries."""

import contextlib
import math

from lagfit.errors import collecting_warnings
from lagfit.families.graphs.screening import linear_order, shows_nonlinearity, suits
from lagfit.families.neural.estimator import nlss
from lagfit.fit.candidates import FAILURES, Brief, Recipe, Round, Scope, Search

_SHORT_DELAY = 5
_SHORT = 6000  # Values of the outputs. A longer record gains little from more starts, and each takes long.
_HIDDEN_STATE = math.log(4.0)  # A state that no linear model shows, as in hysteresis, must gain so much.


def _quick_loss(brief: Brief, order: int, nk: int) -> float:
    with contextlib.suppress(*FAILURES), collecting_warnings():
        info = nlss(brief.screened, order=order, nk=nk, starts=1, max_iterations=45).info
        assert info is not None
        return info.log_loss / len(brief.data.outputs)
    return math.inf


def _offer(search: Search) -> None:
    brief = search.brief
    if not (suits(brief) and shows_nonlinearity(search)):
        return
    order = linear_order(brief.screened, brief.nk)
    # A lag passes for some delay, which a model can follow. It cannot make up for too long a delay.
    losses = {nk: _quick_loss(brief, order, nk) for nk in {0, max(min(brief.nk) - 1, 0) * (min(brief.nk) > 2)}}
    nk = min(losses, key=lambda nk: losses[nk] + _HIDDEN_STATE * (0 < nk <= _SHORT_DELAY))
    order += _quick_loss(brief, order + 1, nk) < losses[nk] - _HIDDEN_STATE
    effort = {} if brief.rows * len(brief.data.outputs) <= _SHORT else {"starts": 1, "max_iterations": 75}
    search.enter(Recipe("nlss", {"order": order} | ({"nk": nk} if nk else {}) | effort, is_nonlinear=True))


ROUNDS = (Round(9, Scope.ALL_OUTPUTS, _offer),)
