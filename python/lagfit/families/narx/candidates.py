"""The NARX models that `identify` tries: from small to large, for as long as they gain."""

import math
from dataclasses import replace
from operator import attrgetter
from typing import Any

import numpy as np

from lagfit.core.arrays import Integers
from lagfit.families.narx.model import Narx
from lagfit.families.narx.terms import Product, degree_of, flat
from lagfit.fit.candidates import FAILURES, Entry, Recipe, Round, Scope, Search, plainly, recipe

_LAGS = (1, 2, 3, 4, 6, 8, 11)
_MOST_CANDIDATES, _MOST_WORK = 3000, 1.5e8  # Candidate terms, and those times the values of the outputs.
_MOST_TERMS, _ROWS_PER_TERM = 70, 12
_SHORT = 3000  # Rows. Above this, choosing terms does as well as shrinking them all, and costs less.
_PENALTIES = (1e-2, 1e-3, 1e-4)
_MEMORIES = (1 / 5, 1 / 12)  # Of a fit that forgets, as shares of the record.
_CERTAIN = 5.0  # A t value that the best of some thousand idle terms does not reach.


def _nonlinear(**settings: Any) -> Recipe:
    return Recipe("narx", settings, is_nonlinear=True)


def _certain_terms(model: Narx) -> list[Product]:
    certain = np.abs(model.common.values) > _CERTAIN * np.sqrt(model.cov.diagonal())
    return [term for term, is_certain in zip(flat(model._equations), certain, strict=True) if is_certain]


class _Ladder:
    """Enters the polynomial models of one search, and remembers them."""

    def __init__(self, search: Search) -> None:
        self._search, self._brief = search, search.brief
        self._outputs, self._inputs = len(search.brief.data.outputs), len(search.brief.data.inputs)
        self._most_terms = int(np.clip(search.brief.rows // _ROWS_PER_TERM, 6, _MOST_TERMS))
        self.first = np.array(search.brief.nk, dtype=np.int64)  # Each input's first lag, and the least last one.
        self.last = self.first.copy()
        self.tried: list[Entry] = []

    def settings(self, lags: int, degree: int, first: Integers, last: Integers) -> dict[str, Any] | None:
        """Return the keywords of `narx`, or None if there would be too many candidate terms."""
        counts = np.maximum(last, np.maximum(first, 1) + lags - 1) - first + 1
        # In a free run, one output's errors would spread to the others through their terms.
        is_coupled = self._outputs == 1 or not self._brief.runs_free
        candidates = math.comb(lags * (self._outputs if is_coupled else 1) + int(counts.sum()) + degree, degree)
        work = candidates * self._brief.rows * self._outputs
        if candidates > _MOST_CANDIDATES or work > _MOST_WORK or lags > self._brief.memory:
            return None
        na = lags if is_coupled else (lags * np.eye(self._outputs, dtype=int)).tolist()
        inputs = {"nb": plainly([counts.tolist()]), "nk": plainly([first.tolist()])} if self._inputs else {}
        return {"na": na, **inputs, "degree": degree}

    def scout(self) -> bool:
        """Whether any nonlinear term earns its place. One may act sooner or later than the linear effect does."""
        brief = self._brief
        for degree in (2, 3):
            for span in (12, 6, 3, 1):
                first = self.first if brief.delays_known else np.maximum(self.first - span * 2 // 3, brief.earliest)
                if span <= brief.memory and (settings := self.settings(min(span, 3), degree, first, first + span)):
                    try:
                        model = recipe("narx", **settings, max_terms=min(self._most_terms, 15)).fit(brief.screened)
                    except FAILURES:
                        break
                    if isinstance(model, Narx) and any(degree_of(term) > 1 for term in _certain_terms(model)):
                        self._widen_to(model)
                        return True
                    break
        return False

    def _widen_to(self, model: Narx) -> None:
        for factor in (factor for term in _certain_terms(model) if len(term) > 1 for factor in term):
            if 0 <= (k := factor.channel - self._outputs) < self._inputs:
                self.first[k], self.last[k] = min(self.first[k], factor.lag), max(self.last[k], factor.lag)

    def enter(self, lags: int, degree: int, first: Integers, **more: Any) -> float:
        """Return its criterion, which is infinite if it is too large to try."""
        if not (settings := self.settings(lags, degree, first, self.last)):
            return math.inf
        entry = self._search.enter(_nonlinear(**settings, **more, max_terms=self._most_terms))
        self.tried += [] if entry in self.tried else [entry]
        return entry.criterion

    def climb(self, degree: int) -> int:
        """Add lags until two steps in a row gain nothing, and return the best number."""
        criteria: list[float] = []
        for lags in _LAGS:
            criteria.append(self.enter(lags, degree, self.first))
            if len(criteria) > 2 and min(criteria[-2:]) >= min(criteria[:-2]):
                break
        return _LAGS[int(np.argmin(criteria))]

    def leaders(self) -> list[Entry]:
        """The nonlinear one that is best by its innovations, and the two that are best by the yardstick."""
        tried = [entry for entry in self.tried if entry.model and entry.model.is_nonlinear]
        return sorted(tried, key=attrgetter("criterion"))[:1] + sorted(tried, key=attrgetter("fitted_loss"))[:2]

    def shrink_all_terms(self, first: Integers) -> None:
        """On a short record, all the terms of two lags, held towards a linear model, can beat any choice of them."""
        variables = 2 * (self._outputs + self._inputs)
        most = min(_MOST_TERMS // 2, self._brief.rows // _ROWS_PER_TERM)
        degree = next((k for k in (3, 2) if math.comb(variables + k, k) <= most), None)
        settings = {"na": 2, "nb": 2, "nk": plainly([first.tolist()]), "degree": degree, "terms": "all"}
        for penalty in _PENALTIES if degree else ():
            self._search.enter(_nonlinear(**settings, focus="simulation", regularization=penalty))


def _offer_nonlinear(search: Search) -> None:
    brief, ladder = search.brief, _Ladder(search)
    if brief.purpose == "control" or brief.steps in (1, 2) or not ladder.scout():  # Two levels cannot show a curve.
        return
    # A slow plant's lag can pass for a short delay, and a smooth input's next lag for none. So 1 is tried too.
    plain = ladder.first if brief.delays_known else np.where(ladder.first > _LAGS[-1], ladder.first, 1)
    kept: list[Entry] = []
    for degree in (2, 3):
        ladder.enter(ladder.climb(degree), degree, plain)
        kept += ladder.leaders()
    if not kept:
        return
    for entry in ladder.tried:
        if entry not in kept:
            search.drop(entry)
    leading = ladder.leaders()[0].recipe
    lags = min(int(np.max(leading.settings["na"])), 3)
    ladder.enter(lags, 1, ladder.first, features=["tanh", "abs", "sign"])
    ladder.enter(min(lags, 2), 5, ladder.first)
    _offer_forgetting(search, Recipe("narx", {}, leading, is_nonlinear=True))
    is_single = len(brief.data.outputs) == 1  # A search of several outputs takes seconds.
    if is_single:
        search.enter(Recipe("narx", {"nc": 2}, leading, is_nonlinear=True))
    if brief.runs_free:
        # Noise on the measurements biases a one-step fit, and a fit to the free run mends that.
        for leader in ladder.leaders() if is_single else ladder.leaders()[1:2]:
            search.enter(Recipe("narx", {"focus": "simulation"}, leader.recipe, is_nonlinear=True))
        for first in (ladder.first, plain) if brief.rows <= _SHORT else ():
            ladder.shrink_all_terms(first)


def _offer_forgetting(search: Search, plain: Recipe) -> None:
    """For a plant that changes, a fit that forgets old rows serves the next ones better."""
    for share in _MEMORIES:
        factor = round(1.0 - float(f"{1.0 / (share * search.brief.rows):.1g}"), 9)
        search.enter(replace(plain.changed(forgetting=factor), forgets=True))


def _offer_linear(search: Search) -> None:
    """Linear models that polynomials cannot give: one that forgets, and a season in a few far lags."""
    brief = search.brief
    if brief.data.inputs:
        regressions = [entry for entry in search.entries() if entry.recipe.settings.keys() == {"na", "nb", "nk"}]
        if regressions and brief.purpose != "control":
            settings = min(regressions, key=lambda entry: entry.criterion).recipe.settings
            _offer_forgetting(search, recipe("narx", **settings, degree=1, terms="all"))
        return
    try:
        model = recipe("narx", na=brief.memory, degree=1).fit(brief.screened)
    except FAILURES:
        return
    assert isinstance(model, Narx)
    lags = sorted({factor.lag for term in _certain_terms(model) for factor in term})
    if lags and lags[-1] > len(lags):
        search.enter(recipe("narx", y_lags=lags, degree=1, terms="all"))


ROUNDS = (Round(7, Scope.ALL_OUTPUTS, _offer_linear), Round(7, Scope.ALL_OUTPUTS, _offer_nonlinear))
