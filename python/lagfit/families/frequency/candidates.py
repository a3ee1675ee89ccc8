"""The model that `identify` tries on a periodic record: a fit to its averaged frequency response."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lagfit.data.dataset import Data
from lagfit.data.periodic import periodic
from lagfit.errors import LagfitWarning, collecting_warnings, warn
from lagfit.fit.candidates import Brief, Recipe, Round, Scope, Search
from lagfit.model.base import Model


@dataclass(frozen=True, eq=False, kw_only=True)
class _OfPeriods(Recipe):
    """The searched rows of a long record may hold no whole period, so each fit takes all that is not held out."""

    brief: Brief
    _of_whole: list[tuple[Model, Sequence[LagfitWarning]]] = field(default_factory=list)

    def code(self, data: str = "data") -> str:
        return super().code(f"lf.periodic({data}, period={self.brief.period})")

    def fit(self, data: Data, first: Model | None = None) -> Model:
        if data is not self.brief.data and data is not self.brief.whole:
            return self._fit_response(self._whole_without_gaps_of(data))
        if not self._of_whole:
            with collecting_warnings() as caught:
                model = self._fit_response(self.brief.whole)
            self._of_whole.append((model, caught))
        model, warnings = self._of_whole[0]
        for warning in warnings:
            warn(str(warning), type(warning))
        return model

    def _fit_response(self, data: Data) -> Model:
        response: Any = periodic(data, self.brief.period)
        return super().fit(response)

    def _whole_without_gaps_of(self, train: Data) -> Data:
        """`train` is the searched rows, with gaps or an early end for those that are held out."""
        rows = np.concatenate([np.arange(begin, end) for begin, end in self.brief.pieces])
        y = np.array(self.brief.whole.y)
        y[rows[: len(train)]], y[rows[len(train) :]] = train.y, np.nan
        return self.brief.whole.with_parts(y=y)

    def changed(self, **settings: Any) -> Recipe:
        """A frequency response has no offset to leave out."""
        return self

    @property
    def first_lags(self) -> int:
        return 0


def _offer(search: Search) -> None:
    """The model has no noise model, so it is only of use in a free run."""
    brief = search.brief
    if brief.runs_free and not brief.delays_known and brief.period:
        search.enter(_OfPeriods("ssest", {}, brief=brief))


ROUNDS = (Round(2, Scope.ALL_OUTPUTS, _offer),)
