"""Scores an estimator on rows that it was not fitted to."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any, Literal

import numpy as np

from lagfit import registry
from lagfit.core.arguments import flag, whole_number
from lagfit.core.arrays import Floats
from lagfit.core.supervision import Cancel, Progress, step_done, supervised
from lagfit.core.text import Shown, counted, listed, quoted
from lagfit.data.dataset import Data, require_in_memory
from lagfit.data.summary import LARGEST_VALUE
from lagfit.errors import DataError, DivergenceError
from lagfit.metrics import Score, fit_percent, mean_squared_error
from lagfit.model.base import Model
from lagfit.model.runner import scored_rows

MOST_FOLDS = 1000


@dataclass(frozen=True, eq=False, repr=False)
class CrossValidation(Shown):
    """Errors on held-out rows.

    Attributes
    ----------
    errors : ndarray
        One row per row of the data, with NaN where none was scored.
    loss, fit : float or ndarray
        Their mean square, and the fit in percent. With several outputs, one for each. If a free run
        diverged, they are infinite.
    scheme : str
        How the rows were held out, in words.
    free_run : bool
        Whether the errors are those of a free run, and not of one-step predictions.
    """

    errors: Floats
    loss: Score
    fit: Score
    scheme: str
    free_run: bool = False

    def __repr__(self) -> str:
        loss, fit = (
            ", ".join(f"{value:{form}}" for value in np.atleast_1d(values))
            for values, form in ((self.loss, ".5g"), (self.fit, ".2f"))
        )
        kind = "free-run" if self.free_run else "one-step"
        return f"Cross-validation by {self.scheme}: mean squared {kind} error {loss}, fit {fit}%"


@supervised
def cross_validate(
    data: Data,
    estimator: str | Callable[..., Model],
    /,
    *,
    folds: int | Literal["loo"] | None = None,
    split: float = 0.7,
    free_run: bool = False,
    timeout: float | None = None,
    cancel: Cancel = None,
    progress: Progress = False,
    **options: Any,
) -> CrossValidation:
    """Fit to part of the data, and predict the rest.

    Parameters
    ----------
    data : Data
        The record, in memory.
    estimator : str or callable
        An estimator such as "arx" or `lf.arx`, or any function from data to a model.
    folds : int or "loo", optional
        Hold out that many blocks of rows in turn, or each row in turn. By default, the rows after `split` are held out.
        For one-step errors, `fir`, `ar` and `arx` by plain least squares need no refits. "loo" is for them alone.
    split : float, default 0.7
        Without `folds`, the share of the rows to fit to, from the start of the record.
    free_run : bool, default False
        Score a free run through each held-out block, in place of one-step predictions.
    timeout, cancel, progress
        As in `polyest`, for all folds together.
    **options
        Keywords for the estimator, such as its orders.

    Returns
    -------
    CrossValidation
        The errors on the held-out rows, with their mean square and the fit in percent.

    Raises
    ------
    DataError
        If the estimator is unknown, the options do not suit it, or "loo" would need refits.

    References
    ----------
    Bergmeir, C. and Benítez, J. M. (2012). On the use of cross-validation for time series predictor evaluation.
    *Information Sciences* 191.
    """
    data, free_run = require_in_memory(data, "cross_validate"), flag(free_run, "free_run")
    known = registry.estimators()
    fit = known.get(estimator) if isinstance(estimator, str) else estimator
    if not callable(fit):
        raise DataError(f"estimator must be a function, or one of {listed(known)}, not {quoted(estimator)}.")
    if fit in known.values():
        taken = registry.keywords_of(fit)
        if surplus := [name for name in options if name not in taken]:
            raise DataError(f"The options do not suit {fit.__name__}: it does not take {listed(surplus)}.")
        if missing := [name for name, required in taken.items() if required and name not in options]:
            raise DataError(f"The options do not suit {fit.__name__}: it needs {listed(missing)}.")
    refit = partial(fit, **options)
    if folds is None:
        first = len(data.split(split)[0])
        scheme = f"holding out the last {counted(len(data) - first, 'row')}"
        return _by_refits(data, refit, [(first, len(data))], scheme, free_run)
    count = 0 if folds == "loo" else whole_number(folds, "folds", 2, min(MOST_FOLDS, len(data)))
    scheme = f"{count} blocked folds" if count else "leaving out each row"
    shortcut = None if free_run else registry.held_out_errors(fit)
    if shortcut and (found := shortcut(fit, data, options, count)):
        return _result(found[0].y, found[1], scheme)
    if not count:
        raise DataError(
            "folds='loo' needs fir, ar or arx, by plain least squares, with the same orders for every output, and "
            "one-step errors. Give a number of folds."
        )
    edges = np.linspace(0, len(data), count + 1).astype(int).tolist()
    return _by_refits(data, refit, list(pairwise(edges)), scheme, free_run)


def _result(y: Floats, errors: Floats, scheme: str, free_run: bool = False) -> CrossValidation:
    """Score the held-out errors. If they diverged, the loss is infinite."""
    shaped = errors[:, 0] if y.shape[1] == 1 else errors
    if (np.abs(errors) > LARGEST_VALUE).any():
        loss = math.inf if y.shape[1] == 1 else np.full(y.shape[1], math.inf)
        return CrossValidation(shaped, loss, -loss, scheme, free_run)
    return CrossValidation(shaped, mean_squared_error(y, y - errors), fit_percent(y, y - errors), scheme, free_run)


def _by_refits(
    data: Data, fit: Callable[[Data], Model], blocks: list[tuple[int, int]], scheme: str, free_run: bool
) -> CrossValidation:
    """Hold out each block in turn, fit the other rows, and score the block.

    A block's predictions may use the measurements before it, as they would in service.
    """
    errors = None  # Only a fitted model tells which outputs there are.
    for begin, end in blocks:
        others = [rows for rows in (slice(0, begin), slice(end, len(data))) if rows.stop > rows.start]
        model = fit(Data.concat(data[rows] for rows in others))
        if not isinstance(model, Model):
            raise DataError(f"The estimator must return a model, not a {type(model).__name__}.")
        own = model.runner.matched(data)
        warmed = model.runner.warmed_segments(own, None, free_run=True)
        if free_run:
            first = np.maximum(warmed[:, 0], begin - warmed[:, 2])
            warmed = np.column_stack([first, np.minimum(warmed[:, 1], end), warmed[:, 2:]])
            warmed = warmed[warmed[:, 0] < warmed[:, 1]]
        try:
            predicted = model.runner.free_run(own, warmed) if free_run else model.runner.predict(own, warmed, 1)
        except DivergenceError:
            predicted = np.full(own.y.shape, math.inf)
        found = np.where(scored_rows(own, warmed), own.y - predicted, math.nan)
        errors = np.full_like(found, math.nan) if errors is None else errors
        errors[begin:end] = found[begin:end]
        step_done(len(blocks))
    assert errors is not None
    return _result(own.y, errors, scheme, free_run)
