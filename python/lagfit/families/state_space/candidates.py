"""The state-space models that `identify` tries. With one output, ARMAX is the same model, and is fitted faster."""

import math
from typing import Any

from lagfit.data.dataset import Data
from lagfit.families.state_space.estimators import ssest
from lagfit.families.state_space.model import StateSpace
from lagfit.fit.candidates import ROUGH_ITERATIONS, Brief, Entry, Recipe, Round, Scope, Search, plainly, recipe

_MOST_WORK = 6e6  # Rows times squared parameters. A larger search takes seconds, and gains little on subspace.


def _delays(brief: Brief) -> dict[str, Any]:
    return {"nk": plainly([brief.nk])} if brief.data.inputs else {}


def _subspace(search: Search) -> Entry:
    return search.enter(recipe("subspace", **_delays(search.brief)))


def _offer_subspace(search: Search) -> None:
    if len(search.brief.data.outputs) > 1:
        _subspace(search)


def _fit_roughly(data: Data, start: StateSpace | None, **settings: Any) -> StateSpace:
    model: StateSpace = ssest(data, **settings, start=start, max_iterations=ROUGH_ITERATIONS)
    return model


def _offer_searches(search: Search) -> None:
    """From the order that subspace chose, down and then up for as long as BIC falls."""
    first = _subspace(search).model if len(search.brief.data.outputs) > 1 else None
    if not (isinstance(first, StateSpace) and first.info):
        return
    most = first.order * math.sqrt(_MOST_WORK / search.brief.rows) / first.info.parameters

    def criterion(order: int) -> float:
        return search.enter(Recipe("ssest", {"order": order} | _delays(search.brief), rough=_fit_roughly)).criterion

    order = first.order
    for step in (-1, 1) if order <= most else ():
        criterion(order)
        while 1 <= order + step <= most and criterion(order + step) < criterion(order):
            order += step


ROUNDS = (Round(2, Scope.ALL_OUTPUTS, _offer_subspace), Round(8, Scope.ALL_OUTPUTS, _offer_searches))
