"""Scores an estimator on rows that it was not fitted to."""

import inspect
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

import numpy as np

from lagfit._engine import native
from lagfit.arguments import whole_number
from lagfit.arrays import Floats, Integers
from lagfit.data import spans
from lagfit.data.dataset import Data, require_data
from lagfit.errors import DataError, IdentifiabilityError
from lagfit.estimate.job import Job
from lagfit.estimate.least_squares import CONDITION_LIMIT, layout_of, usable_rows
from lagfit.estimate.polynomial import ESTIMATORS
from lagfit.metrics import Score, fit_percent, mean_squared_error
from lagfit.models.base import Model, scored_rows
from lagfit.models.polynomial import Polynomial
from lagfit.text import Shown, counted, listed, quoted

MOST_FOLDS = 1000
_BLOCK_VALUES = 500_000


@dataclass(frozen=True, eq=False, repr=False)
class CrossValidation(Shown):
    """One-step errors on held-out rows.

    Attributes
    ----------
    errors : ndarray
        One row per row of the data, with NaN where none was scored.
    loss, fit : float or ndarray
        Their mean square, and the fit in percent. With several outputs, one for each.
    scheme : str
    """

    errors: Floats
    loss: Score
    fit: Score
    scheme: str

    def __repr__(self) -> str:
        loss, fit = (
            ", ".join(f"{value:{form}}" for value in np.atleast_1d(values))
            for values, form in ((self.loss, ".5g"), (self.fit, ".2f"))
        )
        return f"Cross-validation by {self.scheme}: mean squared one-step error {loss}, fit {fit}%"


def cross_validate(
    data: Data,
    estimator: str | Callable[..., Model],
    *,
    folds: int | Literal["loo"] | None = None,
    split: float = 0.7,
    **options: Any,
) -> CrossValidation:
    """Fit to part of the data, and predict the rest one step ahead.

    Parameters
    ----------
    data : Data
    estimator : str or callable
        Such as "arx" or `lf.arx`, or any function from data to a model.
    folds : int or "loo", optional
        That many blocks of rows in turn, or each row in turn. By default, the rows after `split`.
        `fir`, `ar` and `arx` need no refits for either. "loo" is for them alone.
    split : float, default 0.7
    **options
        For the estimator.
    """
    data = require_data(data)
    fit = ESTIMATORS.get(estimator) if isinstance(estimator, str) else estimator
    if not callable(fit):
        raise DataError(f"estimator must be a function, or one of {listed(ESTIMATORS)}, not {quoted(estimator)}.")
    try:
        if fit in ESTIMATORS.values():
            inspect.signature(fit).bind(data, **options)
    except TypeError as error:
        raise DataError(f"The options do not suit {fit.__name__}: {error}.") from None
    if folds is None:
        first = len(data.split(split)[0])
        return _by_refits(
            data,
            lambda part: fit(part, **options),
            [(first, len(data))],
            f"holding out the last {counted(len(data) - first, 'row')}",
        )
    count = 0 if folds == "loo" else whole_number(folds, "folds", 2, min(MOST_FOLDS, len(data)))
    scheme = f"{count} blocked folds" if count else "leaving out each row"
    # Only our own estimators are known to do nothing but the regression.
    model = fit(data, **options) if fit in ESTIMATORS.values() else None
    if isinstance(model, Polynomial) and model.structure.is_regression:
        job = Job("arx", model._matched(data), model.structure, options.get("threads"))
        layout = layout_of(job.structure)
        if all(used == layout.used[0] for used in layout.used):
            return _result(job.data.y, _by_factors(job, count), scheme)
    if not count:
        raise DataError(
            "folds='loo' needs fir, ar or arx, with the same orders for every output. Give a number of folds."
        )
    edges = np.linspace(0, len(data), count + 1).astype(int).tolist()
    return _by_refits(data, lambda part: fit(part, **options), list(pairwise(edges)), scheme)


def _result(y: Floats, errors: Floats, scheme: str) -> CrossValidation:
    return CrossValidation(
        errors[:, 0] if y.shape[1] == 1 else errors,
        mean_squared_error(y, y - errors),
        fit_percent(y, y - errors),
        scheme,
    )


def _by_refits(data: Data, fit: Callable[[Data], Model], blocks: list[tuple[int, int]], scheme: str) -> CrossValidation:
    """A block's predictions may use the measurements before it, as they would in service."""
    errors = None
    for begin, end in blocks:
        model = fit(
            Data.concat(data[rows] for rows in (slice(0, begin), slice(end, len(data))) if rows.stop > rows.start)
        )
        if not isinstance(model, Model):
            raise DataError(f"The estimator must return a model, not a {type(model).__name__}.")
        own = model._matched(data)
        warmed = model._warmed(own, None, free_run=True)
        found = np.where(scored_rows(own, warmed), own.y - model._predict(own, warmed, 1), math.nan)
        errors = np.full_like(found, math.nan) if errors is None else errors
        errors[begin:end] = found[begin:end]
    assert errors is not None
    return _result(own.y, errors, scheme)


def _by_factors(job: Job, count: int) -> Floats:
    """A count of 0 leaves out each row, whose error is then e/(1 - h), with h its leverage."""
    columns, ny = layout_of(job.structure).columns, job.structure.outputs
    usable = usable_rows(job)
    rows = np.flatnonzero(spans.as_flags(usable, len(job.data)))
    folds = np.array_split(rows, count or 1)
    if len(folds[-1]) == 0:
        raise DataError(f"There are only {counted(len(rows), 'usable row')} for {count} folds.")
    factors = [
        native.factor_lagged(
            job.record,
            columns,
            spans.common(usable, np.array([[fold[0], fold[-1] + 1]])),
            CONDITION_LIMIT,
            job.threads,
        )
        for fold in folds
    ]
    errors = np.full(job.data.y.shape, math.nan)
    for fold, others in zip(folds, _all_but_one(factors) if count else factors, strict=True):
        square = others[:-ny, :-ny]
        norms = np.linalg.norm(square, axis=0) + 1e-300
        inverse = np.linalg.pinv(square / norms, 1e-12) / norms[:, None]
        weights = inverse @ others[:-ny, -ny:]
        for block, table in _regressors(job, columns, fold):
            remaining = 1.0 if count else 1.0 - ((table[:, :-ny] @ inverse) ** 2).sum(axis=1, keepdims=True)
            if np.min(remaining) < 1e-9:
                raise IdentifiabilityError(
                    f"Row {block[np.argmin(remaining)]} alone determines a parameter, so it cannot be left out."
                )
            errors[block] = (table[:, -ny:] - table[:, :-ny] @ weights) / remaining
    return errors


def _all_but_one(factors: list[Floats]) -> Iterator[Floats]:
    """Merges each fold's neighbours from both sides, so that the work grows with the folds and not their square."""

    def merged(first: Floats, second: Floats) -> Floats:
        return np.asarray(np.linalg.qr(np.vstack([first, second]))[1], dtype=np.float64)

    after = [np.zeros_like(factors[0])]
    for factor in factors[:0:-1]:
        after.append(merged(after[-1], factor))
    before = after[0]
    for factor, later in zip(factors, reversed(after), strict=True):
        yield merged(before, later)
        before = merged(before, factor)


def _regressors(job: Job, columns: Integers, rows: Integers) -> Iterator[tuple[Integers, Floats]]:
    signals = [*job.data.y.T, *job.data.u.T]
    for block in np.array_split(rows, len(rows) * len(columns) // _BLOCK_VALUES + 1):
        table = [
            signals[c][block - lag] - job.centre[c] if c >= 0 else np.ones(len(block)) for c, lag in columns.tolist()
        ]
        yield block, np.array(table).T
