"""The process models that `identify` tries: some kinds on a step test, and for control the paths of its choice."""

from operator import attrgetter
from typing import Any

from lagfit.data.dataset import Data
from lagfit.families.process.estimators import procest
from lagfit.families.process.model import TransferFunction
from lagfit.fit.candidates import BOLD_CLAIM, Entry, Recipe, Round, Scope, Search
from lagfit.model.linear import LinearModel


def _fit(data: Data, start: TransferFunction | None, **settings: Any) -> LinearModel:
    """A fit from a start keeps the disturbance that was chosen for it."""
    if start:
        settings["disturbance"] = start.disturbance
    return procest(data, start=start, **settings)


def _offer(search: Search) -> None:
    """A lag, then two and a swinging pair. Integrators are tried if the lag outlasts the record."""
    brief = search.brief
    if not brief.steps or len(brief.data.outputs) > 1:
        return

    def enter(kind: str, **settings: Any) -> Entry:
        """It is what a step test asks for, so it wins unless another model is clearly likelier."""
        return search.enter(Recipe("procest", {"kind": kind, **settings}, rough=_fit, handicap=-2 * BOLD_CLAIM))

    first = enter("P1D")
    if first.model is None:
        return
    tried = [first, enter("P2D"), enter("P2DU")]
    if min(tried, key=attrgetter("criterion")) is not first:
        tried.append(enter("P2DUZ"))
    if max(value for name, value in first.model.params.items() if "tau" in name) > len(brief.data) * brief.data.dt:
        tried += [enter("P0ID"), enter("P1ID")]
    best = min(tried, key=attrgetter("criterion"))
    if brief.runs_free and best.model and best.model.has_noise_model:
        enter(best.recipe.settings["kind"], disturbance="white")


def _offer_chosen_paths(search: Search) -> None:
    """It is the form that a controller is designed from, so it too wins unless another model is clearly likelier."""
    if search.brief.purpose == "control" and search.brief.data.inputs:
        search.enter(Recipe("procest", {"kind": "auto"}, rough=_fit, handicap=-2 * BOLD_CLAIM))


ROUNDS = (Round(2, Scope.EACH_OUTPUT, _offer_chosen_paths), Round(5, Scope.ALL_OUTPUTS, _offer))
