"""How a linear model's transfer functions change with its parameters.

Arrays are points by outputs by sources by directions. The sources are the inputs, and then the innovations.
"""

from collections.abc import Callable

import numpy as np

from lagfit.core.arrays import Complexes, Floats, Integers
from lagfit.core.supervision import checkpoint
from lagfit.lti import matrices

MOST_TEMPORARY_VALUES = 2 * 10**6  # In one temporary array.
_MOST_RUNS = 100
_ALIASED = 1e-12  # The share of later terms that may fold back into a series.


def of_state_space(
    parts: dict[str, Floats], changes: dict[str, Floats], delays: Integers, delay: Complexes
) -> Complexes:
    """Return the derivatives of a state-space model's G and H at each value of q^-1 in `delay`.

    `changes` has a stack of directions for each of the matrices in `parts`.
    """
    a, c, n = parts["A"], parts["C"], len(parts["A"])
    drive, drive_changes = (np.concatenate([own["B"], own["K"]], axis=-1) for own in (parts, changes))
    reached = matrices.transfer(a, drive, np.eye(n), np.zeros(drive.shape), 1.0 / delay)
    seen = matrices.transfer(a.T, c.T, np.eye(n), np.zeros(c.T.shape), 1.0 / delay).swapaxes(1, 2)
    result = np.empty((len(changes["A"]), len(delay), len(c), drive.shape[1]), dtype=complex)
    for k, own in enumerate(result):
        own[:] = (seen @ changes["A"][k] + changes["C"][k]) @ reached + seen @ drive_changes[k]
        own[..., : len(delays)] += changes["D"][k]
    result[..., : len(delays)] *= delay[:, None, None] ** delays
    return np.moveaxis(result, 0, -1)


def series(transfer_at: Callable[[Complexes], Complexes], count: int, radius: float) -> Floats:
    """Return the first `count` terms of the impulse response of a transfer function.

    Its poles must lie within `radius`, or the unit circle. On a circle of q^-1 inside all poles the terms die out, so
    an inverse FFT finds them.
    """
    points = 1 << (4 * count + 15).bit_length()
    shrink = _ALIASED ** (1.0 / points) / max(radius, 1.0)
    values = transfer_at(shrink * np.exp(-2j * np.pi * np.arange(points // 2 + 1) / points))
    checkpoint()
    with np.errstate(over="ignore", invalid="ignore", divide="ignore"):
        terms: Floats = (np.fft.irfft(values, axis=0)[:count].T / shrink ** np.arange(count)).T
    return terms


def in_batches(directions: Floats, values_each: int) -> list[Floats]:
    """Split the columns into batches that fit a temporary array, when each column takes `values_each` values."""
    count = directions.shape[1]
    return np.array_split(directions, max(min(count * values_each // MOST_TEMPORARY_VALUES + 1, count), 1), axis=1)


def thinned(directions: Floats) -> Floats:
    """Return few enough directions to run the model for each.

    Too many are replaced by random combinations of them, which have the same covariance on average.
    """
    if directions.shape[1] <= _MOST_RUNS:
        return directions
    return directions @ np.random.default_rng(0).normal(0.0, _MOST_RUNS**-0.5, (directions.shape[1], _MOST_RUNS))
