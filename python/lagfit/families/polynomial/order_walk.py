"""Finds one output's polynomial orders, by walking downhill in BIC."""

import contextlib
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from lagfit._engine import native
from lagfit.core.running import on_threads
from lagfit.core.supervision import present_threads
from lagfit.data.dataset import Data
from lagfit.families.polynomial.lagged_data import CommonRows
from lagfit.families.polynomial.model import Polynomial
from lagfit.families.polynomial.rivals import fit_rival
from lagfit.families.polynomial.structure import Structure
from lagfit.families.polynomial.trend import fit_with_trend
from lagfit.fit.candidates import FAILURES, ROUGH_ITERATIONS

_ATTEMPTS = 2  # The guesses from which a rough fit searches.
_LEAST_GAIN = 0.002  # Of the loss, for each parameter. On a long record, BIC would pay for less.
_EFFORT = 2.5e7  # Rows times squared parameters, summed over one walk, for each input.


def fit_roughly(
    data: Data,
    start: Polynomial | None,
    common: CommonRows | None = None,
    *,
    offset: bool = True,
    trend: bool = False,
    **orders: Any,
) -> Polynomial:
    """Fit as `polyest` does, but with few guesses and steps, and with no checks of the data."""

    def fit(data: Data, structure: Structure, start: Polynomial | None) -> Polynomial:
        rows = common or CommonRows(structure.lead, None)
        return fit_rival(
            "polyest", data, structure, rows, 1, start=start, attempts=_ATTEMPTS, max_iterations=ROUGH_ITERATIONS
        )

    structure = Structure.of(len(data.outputs), len(data.inputs), offset=offset, **orders)
    return fit_with_trend(fit, data, structure, start) if trend else fit(data, structure, start)


class Path(NamedTuple):
    nb: int
    nf: int
    nk: int


class Orders(NamedTuple):
    paths: tuple[Path, ...]
    na: int = 0
    nc: int = 0
    nd: int = 0
    drifts: bool = False  # The disturbance is a random walk, and beside inputs a constant slope too.

    def settings(self) -> dict[str, Any]:
        """Return the keywords of `polyest`."""
        by_input = {name: [getattr(path, name) for path in self.paths] for name in Path._fields}
        drift = {"integrate_noise": True} | ({"trend": True} if any(by_input["nb"]) else {})
        return {"na": self.na, "nc": self.nc, "nd": self.nd, **by_input, **(drift if self.drifts else {})}

    def with_path(self, place: int, path: Path) -> "Orders":
        own = path if path.nb else Path(0, 0, self.paths[place].nk)
        return self._replace(paths=(*self.paths[:place], own, *self.paths[place + 1 :]))


class OrderWalk:
    """All its fits use the same rows, so that their criteria can be compared.

    Its methods take the polynomials that are `free` as letters, such as "abc" for ARMAX.
    """

    def __init__(
        self, data: Data, guesses: list[tuple[Path, ...]], limits: list[tuple[int, int]], highest: int
    ) -> None:
        """A guess gives each input's delay, and nb=0 if it seems idle. `limits` are the least and greatest delays."""
        self._data, self._guesses, self._limits, self._highest = data, guesses, limits, highest
        self._common = CommonRows(
            max((path.nk for guess in guesses for path in guess), default=0) + 2 * highest + 1, None
        )
        self._criteria: dict[Orders, float] = {}
        self._spent = 0.0

    def best(self, free: str, drifts: bool = False, start: Orders | None = None) -> Orders:
        """Walk from the best of equal orders, or from `start` if that is better, until no neighbour gains."""
        allowed = self._spent + _EFFORT * max(len(self._limits), 1)
        here = self._best_of([*self._tied(free, drifts, allowed), *([start] if start else [])])
        while True:
            before = here
            for place in (len(here.paths), *range(len(here.paths))):
                if self._spent > allowed:
                    return here
                here = self._best_of([here, *self._neighbours(here, place, free)])
            if here == before:
                return here

    def _best_of(self, rivals: list[Orders]) -> Orders:
        fresh = [orders for orders in dict.fromkeys(rivals) if orders not in self._criteria]
        with contextlib.closing(on_threads(self._fit, fresh, min(present_threads(), len(fresh)), len(fresh))) as fits:
            for orders, (criterion, work) in zip(fresh, fits, strict=True):
                self._criteria[orders], self._spent = criterion, self._spent + work
        return min(rivals, key=self._criteria.__getitem__)

    def _fit(self, orders: Orders) -> tuple[float, float]:
        """Return BIC and the work that the fit took. That is a count, since a clock would make the result vary."""
        reach = max([orders.na, *(path.nk + path.nb - 1 for path in orders.paths if path.nb)])
        if reach + orders.nd + orders.drifts > self._common.lead:
            return math.inf, 0.0
        try:
            model = fit_roughly(self._data, None, self._common, **orders.settings())
        except FAILURES:
            return math.inf, 0.0
        info, rows, structure = model.info, len(self._data), model.structure
        assert info is not None
        exact = 0 if structure.is_regression else native.memory_rows(structure.native, model.common.values, rows)
        work = info.parameters**2 * (rows + 10.0 * min(exact * len(self._data.spans), rows))  # Exact rows cost more.
        # A slope and each further segment's initial states fit noise as parameters do.
        size = info.parameters + orders.drifts + int(structure.nf.sum()) * (len(self._data.spans) - 1)
        return info.log_loss + size * max(math.log(info.samples) / info.samples, _LEAST_GAIN), work

    def _tied(self, free: str, drifts: bool, allowed: float) -> list[Orders]:
        """Orders that are equal in all the free polynomials, from 1 up to two beyond the best."""
        tried: list[Orders] = []
        guesses, best_order = self._guesses, 1
        for order in range(1, self._highest + 1):
            noise = 1 if drifts else min(order, 2) if "d" in free else order
            shared = (order * ("a" in free), noise * ("c" in free), noise * ("d" in free and not drifts), drifts)
            nb, nf = (order * (letter in free) for letter in "bf")
            rivals = [
                Orders(tuple(Path(nb * bool(path.nb), nf * bool(path.nb), path.nk) for path in guess), *shared)
                for guess in guesses
            ]
            tried += rivals
            if self._best_of(tried) in rivals:
                best_order = order
            guesses = guesses if order < 2 else [self._best_of(tried).paths]
            if order >= best_order + 2 or self._spent > allowed:
                break
        return tried

    def _neighbours(self, here: Orders, place: int, free: str) -> Iterator[Orders]:
        """Those that differ in one input's path or, after the last input, in the polynomials that all share."""
        if place == len(here.paths):
            yield here._replace(nc=0, nd=0)
            steps = [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0), (0, 1, 1), (0, 1, -1)]
            for step in (tuple(sign * k for k in step) for step in steps for sign in (-1, 1)):
                na, nc, nd = (old + k for old, k in zip(here[1:4], step, strict=True))
                if all(letter in free for letter, k in zip("acd", step, strict=True) if k) and self._within(na, nc, nd):
                    yield here._replace(na=na, nc=nc, nd=nd)
        elif "b" in free:
            path, (earliest, latest) = here.paths[place], self._limits[place]
            steps = [(1, 0, 0), (0, 0, 1), (1, 0, -1), (2, 0, -2), *[(0, 1, 0), (1, 1, 0)] * ("f" in free)]
            for step in (tuple(sign * k for k in step) for step in steps for sign in (-1, 1)):
                new = Path(*(old + k for old, k in zip(path, step, strict=True)))
                if self._within(new.nb, new.nf) and earliest <= new.nk <= latest and (new.nb or path.nb):
                    yield here.with_path(place, new)
            yield here.with_path(place, Path(0, 0, 0))

    def _within(self, *orders: int) -> bool:
        return all(0 <= order <= self._highest for order in orders)
