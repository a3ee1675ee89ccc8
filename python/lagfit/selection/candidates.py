"""Rival structures, fitted to the same rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lagfit.core.arguments import thread_count
from lagfit.core.running import run_all
from lagfit.data.dataset import Data
from lagfit.errors import FitCancelled, FitTimeout, LagfitError, ScanError, collecting_warnings
from lagfit.families.polynomial.estimators import ESTIMATORS, structure_for
from lagfit.families.polynomial.lagged_data import CommonRows
from lagfit.families.polynomial.model import Polynomial
from lagfit.families.polynomial.rivals import fit_rival
from lagfit.families.polynomial.starts import USUAL_ATTEMPTS
from lagfit.fit.sources import source_of
from lagfit.model.info import FitInfo


@dataclass(frozen=True)
class Candidate:
    """One model structure in an order search, with the result of its fit.

    Attributes
    ----------
    method : str
        The estimator's name, such as "arx".
    orders : dict
        The orders, as that estimator takes them.
    info : FitInfo or None
        The statistics of its fit to the rows that all candidates share. None if it failed.
    note : str
        Why it failed, or what it warned of.
    """

    method: str
    orders: dict[str, Any]
    info: FitInfo | None = None
    note: str = ""

    @property
    def failed(self) -> bool:
        """Whether the fit ended in an error."""
        return self.info is None

    @property
    def bic(self) -> float:
        """The BIC per sample, which is infinite if the fit failed."""
        return self.info.bic if self.info else math.inf

    def fitted(self, data: Data, offset: bool, threads: int | None = None) -> Polynomial:
        """Fit this structure by itself, to all the rows that it can use."""
        return ESTIMATORS[self.method](data, **self.orders, offset=offset, threads=threads)

    def __str__(self) -> str:
        return f"{self.method}({', '.join(f'{name}={order}' for name, order in self.orders.items())})"


def common_rows(data: Data, candidates: Sequence[Candidate], offset: bool) -> CommonRows:
    """Return the rows that every one of the candidates can use."""
    return CommonRows.of([structure_for(one.method, data, one.orders, offset) for one in candidates])


def try_all(
    data: Data,
    candidates: Sequence[Candidate],
    common: CommonRows,
    offset: bool,
    threads: int | None,
    attempts: int = USUAL_ATTEMPTS,
) -> list[Candidate]:
    """Fit the candidates to their common rows, and return them with their results.

    One that fails comes back with the reason in its `note`, and does not stop the others. A file that cannot be
    read does.
    """
    workers = thread_count(threads)
    at_once = 1 if source_of(data).passes_are_slow else min(workers, len(candidates))
    threads_each = max(workers // len(candidates), 1)

    def attempt(candidate: Candidate) -> Candidate:
        structure = structure_for(candidate.method, data, candidate.orders, offset)
        with collecting_warnings() as caught:
            try:
                model = fit_rival(candidate.method, data, structure, common, threads_each, attempts=attempts)
            except (ScanError, FitTimeout, FitCancelled):
                raise
            except LagfitError as error:
                return Candidate(candidate.method, candidate.orders, None, str(error))
        return Candidate(candidate.method, candidate.orders, model.info, " ".join(map(str, caught)))

    return run_all(attempt, candidates, at_once)
