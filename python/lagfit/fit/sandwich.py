"""The covariance of a fit whose errors are coloured, as they are when the model has no noise part."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats
from lagfit.data import spans
from lagfit.data.dataset import Data
from lagfit.fit.estimate import Estimate
from lagfit.fit.problem import Problem
from lagfit.fit.source import Source
from lagfit.io.scan.files import Share
from lagfit.model.confidence import directions_of

_LONGEST_COLOUR = 30
_SHORT = 2000  # Samples for each parameter.
_FEW_FOR_A_STATE = 100  # Samples for each initial value. With more, those take up under 1% of the noise.
_MOST_CHANGES = 10**6


def allow_for_colour(
    source: Source,
    problem: Problem,
    estimate: Estimate,
    variance: float = 1.0,
    prior: Floats | float = 0.0,
    white_root: Floats | None = None,
) -> Estimate:
    """Replace the estimate's covariance P by P M P, where M is the covariance of the gradient.

    P must be that for white errors of unit variance. The problem's errors have the given `variance`. `prior` is the
    part of P's inverse that comes from a penalty. `white_root` is a root of P, which keeps digits that P has lost
    if some parameters are all but unknown.
    """
    if source.is_exact(estimate.noise_cov) or not estimate.cov.any():
        return replace(estimate, cov=variance * estimate.cov)
    x, samples, data, count = estimate.values, estimate.samples, source.data, len(estimate.cov)
    lags = min(_LONGEST_COLOUR, samples // (20 * len(data.outputs)), int(spans.lengths(data.spans).max()) // 2)
    std = np.sqrt(estimate.cov.diagonal())
    unit = np.where(std > 0.0, std, 1.0)
    white = directions_of(estimate.cov) if white_root is None else white_root

    def root_for(lag_sums: Floats) -> Floats:
        if (colour := _colour_filter(data, lag_sums / samples, samples)) is None:
            return np.asarray(np.sqrt(variance) * white)
        middle = white.T @ (problem.total("gradient_covariance", x, *colour) + variance * prior) @ white
        sizes, directions = np.linalg.eigh(middle)
        # Gaps can leave a slight negative part. No colour makes all the samples worth less than one, but rounding can.
        return np.asarray(white @ directions * np.sqrt(np.minimum(np.abs(sizes), variance * samples)))

    lag_sums: Any = sum(problem.each(x, partial(_lag_sums, x, lags, None)))
    # Initial states take up noise too, and in short segments so much that white noise would pass for coloured.
    if samples < _FEW_FOR_A_STATE * problem.initial_values:
        taken = problem.total("nuisance_lag_sums", x, lags).reshape(len(data.outputs), lags + 1, -1)
        lag_sums += variance * taken.swapaxes(0, 1)
    root = root_for(lag_sums)
    # A fit takes up noise at just the frequencies that matter to it. In a short record, that share must be put back.
    if samples < _SHORT * count and len(data) * len(data.outputs) * count <= _MOST_CHANGES:
        root = root_for(lag_sums + sum(problem.each(x, partial(_lag_sums, x, lags, root))))
    widening = float((np.linalg.norm(root, axis=1) / unit).max() / np.sqrt(variance))
    return replace(estimate, cov=root @ root.T, covariance="sandwich", colour=widening)


def _colour_filter(data: Data, covariances: Floats, samples: int) -> tuple[Floats, Floats] | None:
    """The errors' covariances R as the filter R(0)/2 + R(1) q^-1 + ..., by an autoregression. None if white."""
    autoregression = _best_autoregression(covariances, samples)
    order = len(autoregression)
    if order == 0:
        return None
    # Errors are zero at gaps, and so is the Jacobian. Count only the pairs that are both there.
    present = spans.without(data.spans, data.output_gaps)
    neighbours = 1.0 - len(present) / samples
    one_sided = np.concatenate([covariances[:1] / 2.0, covariances[1 : order + 1] / max(neighbours, 0.1)])
    numerator = [
        one_sided[j] - sum(autoregression[i] @ one_sided[j - 1 - i] for i in range(j)) for j in range(order + 1)
    ]
    return np.hstack(numerator), -np.hstack(list(autoregression))


def _lag_sums(
    values: Floats, lags: int, directions: Floats | None, problem: native.Problem, share: Share, threads: int
) -> Floats:
    """Sums of e[t] e[t-k]' for k from 0 to `lags`. With `directions`, e is the errors' change along each of them."""
    rows, ny = share.y.shape
    if directions is None:
        errors = np.zeros((1, ny, rows)).swapaxes(1, 2)
        problem.errors(values, threads, errors[0])
    else:
        errors = np.moveaxis(problem.error_changes(values, directions, rows).reshape(rows, ny, -1), -1, 0)
    # Zeros before each segment keep them apart.
    padded: Floats = np.insert(errors, np.repeat(share.rows[:, 0], lags), 0.0, axis=1).reshape(-1, ny)
    record = native.Record(padded, padded[:, :0], np.zeros(ny))
    columns = np.array([(j, lag) for j in range(ny) for lag in range(lags + 1)])
    products = native.lagged_products(record, columns, np.array([[lags, len(padded)]]), threads)
    return products.reshape(ny, lags + 1, ny, lags + 1)[:, 0].transpose(2, 0, 1)


def _best_autoregression(covariances: Floats, samples: int) -> Floats:
    """Yule and Walker's coefficients, lag by lag, at the order that AIC prefers."""
    count, ny, _ = covariances.shape
    shift = np.subtract.outer(np.arange(count), np.arange(count))
    blocks = covariances[np.abs(shift)]
    blocks = np.where((shift >= 0)[:, :, None, None], blocks, blocks.swapaxes(2, 3))
    toeplitz = blocks.swapaxes(1, 2).reshape(count * ny, count * ny)  # Of e[0], e[1], ... in time order.
    root = np.linalg.cholesky(toeplitz + 1e-10 * np.diag(toeplitz.diagonal()))
    log_determinants = 2.0 * np.log(root.diagonal()).reshape(count, ny).sum(axis=1)
    order = int(np.argmin(samples * log_determinants + 2.0 * ny * ny * np.arange(count)))
    past = order * ny
    oldest_first = np.linalg.solve(root[:past, :past].T, root[past : past + ny, :past].T).T
    return np.asarray(oldest_first.reshape(ny, order, ny).swapaxes(0, 1)[::-1], dtype=np.float64)
