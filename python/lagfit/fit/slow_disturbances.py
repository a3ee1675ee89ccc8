"""Widens a covariance for disturbances that last a good part of the record, such as a drift.

No noise model can be fitted to those, since the record holds only one or two of their swings, and the fit takes up much
of them. So the errors' means over blocks of time are weighed against many kinds and sizes of slow disturbance, none
included. Each kind says how far it may have moved the estimate, and counts as much as the data believes it.
"""

import math
from dataclasses import replace
from functools import cache, partial

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats
from lagfit.fit.estimate import Estimate
from lagfit.fit.problem import Problem
from lagfit.fit.source import Source
from lagfit.io.scan.files import Share

_BLOCKS, _FEWEST_ROWS = 32, 3
_SIZES = np.geomspace(0.3, 3e5, 25)  # A disturbance's variance, over that of the white noise in a block's mean.
_NO_DISTURBANCE = 0.7  # Its prior probability.
_BELIEVED = 0.3  # Its posterior probability, above which the covariance stays as it is.
_IMPOSSIBLE = 10.0  # The size of the blocks' effect on the estimate, which cannot be much above 1.
_MOST_HIDDEN = 10.0  # A disturbance's variance, over that of the errors that the fit leaves of it.


def allow_for_slow_disturbances(source: Source, problem: Problem, estimate: Estimate, root: Floats) -> Estimate:
    """The estimate with a covariance that is nowhere smaller. `root` is one of that for white errors of variance 1."""
    data = source.data
    if not data.inputs or not source.is_slow or len(data) < _BLOCKS * _FEWEST_ROWS:
        return estimate
    if source.is_exact(estimate.noise_cov) or root.size == 0:
        return estimate
    x, errors = estimate.values, int(problem.errors_per_output.sum())
    sums = sum(problem.each(x, partial(_block_sums, x, math.ceil(len(data) / _BLOCKS))))
    variance = float(np.trace(problem.total("error_products", x))) / max(errors - root.shape[1], 1)
    slow, left = np.zeros((root.shape[1],) * 2), 0.0
    for own, count in zip(np.split(np.asarray(sums), len(data.outputs)), problem.errors_per_output, strict=True):
        jacobian, own_errors, rows, nuisance = np.split(own, np.cumsum([len(root), 1, 1]), axis=1)
        scales = np.maximum(np.sqrt(rows), 1.0)
        effects, spare = jacobian / scales @ root, max(count - root.shape[1] / len(data.outputs), 1.0)
        # Block means cannot tell more than all the rows do. They seem to for a noise zero at 1, whose derivative is a
        # slow signal that the initial state takes up, so that direction is left out.
        left_side, sizes, right_side = np.linalg.svd(effects, full_matrices=False)
        if sizes[0] > _IMPOSSIBLE:
            effects = left_side * np.where(sizes > _IMPOSSIBLE, 0.0, sizes) @ right_side
        kept = np.eye(_BLOCKS) - effects @ effects.T - nuisance / scales / scales.T
        shapes = np.sqrt(rows / max(rows.max(), 1.0)) * _shapes()
        kept, means = _consistent(kept, (own_errors / scales)[:, 0] / math.sqrt(variance))
        moved, share = _expected_moves(shapes, effects, kept, means, spare)
        slow, left = slow + moved, left + share / len(data.outputs)
    if not slow.any():
        return estimate
    wider = _at_least(estimate.cov, root, variance * (left * np.eye(len(slow)) + slow))
    widening = np.sqrt(wider.diagonal() / np.maximum(estimate.cov.diagonal(), 1e-300)).max()
    return replace(estimate, cov=wider, colour=estimate.colour * max(float(widening), 1.0))


def _consistent(kept: Floats, errors: Floats) -> tuple[Floats, Floats]:
    """Leave out the directions in which the fit keeps nothing, to the accuracy that a negative share betrays.

    Any error that is left in those would pass for the trace of an enormous disturbance.
    """
    shares, directions = np.linalg.eigh(kept)
    is_kept = shares > -min(shares[0], 0.0)
    shares, directions = shares[is_kept], directions[:, is_kept]
    return directions * shares @ directions.T, directions @ (errors @ directions)


def _block_sums(x: Floats, rows: int, problem: native.Problem, share: Share, threads: int) -> Floats:
    return problem.block_sums(x, _BLOCKS, rows, share.origin, threads)


@cache
def _shapes() -> Floats:
    """Roots of the covariance over the blocks of each kind of disturbance: two lags, a random walk and a ramp."""
    times = (np.arange(_BLOCKS) + 0.5) / _BLOCKS
    distances, centring = np.abs(times - times[:, None]), np.eye(_BLOCKS) - 1.0 / _BLOCKS
    kinds = [np.exp(-distances / lasting) for lasting in (0.03, 0.15)]
    kinds += [centring @ own @ centring for own in (-distances, np.outer(times, times))]
    sizes, directions = np.linalg.eigh([own / own.diagonal().mean() for own in kinds])
    return np.asarray(directions * np.sqrt(np.abs(sizes))[:, None])


def _expected_moves(
    shapes: Floats, effects: Floats, kept: Floats, errors: Floats, spare: float
) -> tuple[Floats, float]:
    """The posterior means of d d', where d is how a slow disturbance moved the estimate, and of white noise's share.

    `effects` say how each block moves the estimate, in units in which white noise moves it by 1. `kept` gives the part
    of a disturbance that the fit leaves in the blocks' `errors`. Those are in units of the spread of all errors, which
    have `spare` degrees of freedom.
    """
    shown, directions = np.linalg.eigh(shapes.swapaxes(1, 2) @ kept @ shapes)
    shapes, shown = shapes @ directions, np.maximum(shown, 0.0)
    seen, taken = errors @ shapes, effects.T @ shapes
    # Kinds by sizes by directions: the posterior variance of the disturbance, and below that its mean.
    spreads = 1.0 / (1.0 / _SIZES[:, None] + shown[:, None])
    means = spreads * seen[:, None]
    shares = np.maximum(1.0 - (means * seen[:, None]).sum(axis=2) / spare, 1e-12)
    evidence = -0.5 * (np.log1p(_SIZES[:, None] * shown[:, None]).sum(axis=2) + spare * np.log(shares))
    evidence[_SIZES * shares > _MOST_HIDDEN * spare / _BLOCKS] = -np.inf
    top = max(float(evidence.max()), 0.0)
    beliefs, in_none = (
        (1.0 - _NO_DISTURBANCE) * np.exp(evidence - top) / evidence.size,
        _NO_DISTURBANCE * math.exp(-top),
    )
    beliefs, in_none = beliefs / (beliefs.sum() + in_none), in_none / (beliefs.sum() + in_none)
    if in_none > _BELIEVED:
        return np.zeros((effects.shape[1],) * 2), 0.0
    moments = np.einsum("ks,ksi,ksj->kij", beliefs, means, means)
    moments += np.einsum("ks,ksi->ki", beliefs * shares, spreads)[:, None] * np.eye(_BLOCKS)
    return (taken @ moments @ taken.swapaxes(1, 2)).sum(axis=0), float(in_none + (beliefs * shares).sum())


def _at_least(cov: Floats, root: Floats, other: Floats) -> Floats:
    """`cov`, raised in the directions in which root other root' exceeds it."""
    sizes = np.linalg.norm(root, axis=1, keepdims=True) + 1e-300
    inverse = np.linalg.pinv(root / sizes, rcond=1e-13) / sizes.T
    excess, directions = np.linalg.eigh(other - inverse @ cov @ inverse.T)
    more = root @ directions * np.sqrt(np.maximum(excess, 0.0))
    return np.asarray(cov + more @ more.T, dtype=np.float64)
