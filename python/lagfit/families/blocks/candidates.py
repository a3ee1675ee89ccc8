"""The block-oriented models that `identify` tries."""

import math
from typing import Any

from lagfit.data.dataset import Data
from lagfit.families.blocks.estimators import wiener_hammerstein
from lagfit.families.blocks.model import BlockModel
from lagfit.families.graphs.screening import linear_order, shows_nonlinearity, suits
from lagfit.fit.candidates import Entry, Recipe, Round, Scope, Search, plainly

_MOST_ORDER = 6
_HALVED = math.log(2.0)
_CLOSE = math.log(4.0)  # A series of blocks that is further behind the best candidate is the wrong kind of model.


def _from_start(data: Data, start: BlockModel | None, **settings: Any) -> BlockModel:
    """A fit without some rows keeps the split that all rows gave."""
    return wiener_hammerstein(data, **settings, start=start)


def _offer(search: Search) -> None:
    brief = search.brief
    if not (suits(brief) and shows_nonlinearity(search)):
        return
    order, best = linear_order(brief.screened, brief.nk), min(entry.fitted_loss for entry in _leaders(search))
    orders = {"nb": order + 1, "nf": order, "nk": plainly([[max(nk - 1, 0) for nk in brief.nk]])}
    orders |= {"knots": 2} if len(brief.data.inputs) > 1 else {}  # Choosing them takes long for many curves.
    for sides in [{"input": "spline"}, {"output": "spline"}, *[{}] * (len(brief.data.inputs) == 1)]:
        search.enter(Recipe("nlhw", orders | sides, is_nonlinear=True))
    if len(brief.data.inputs) == len(brief.data.outputs) == 1:
        before = math.inf
        for own in range(max(order + order % 2, 2), _MOST_ORDER + 1, 2):
            settings = {"order": own, "nk": max(brief.nk[0] - own - 1, 0)}
            loss = search.enter(
                Recipe("wiener_hammerstein", settings, rough=_from_start, is_nonlinear=True)
            ).fitted_loss
            if loss > before - _HALVED or (own > order + 1 and loss > best + _CLOSE):
                break
            before = loss


def _leaders(search: Search) -> list[Entry]:
    return sorted(search.entries(), key=lambda entry: entry.criterion)[:5]


ROUNDS = (Round(8, Scope.ALL_OUTPUTS, _offer),)
