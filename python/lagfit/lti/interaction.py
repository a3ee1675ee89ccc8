"""What a matrix of steady-state gains says of the loops' interaction. Each function takes a stack of matrices too."""

import numpy as np

from lagfit.core.arrays import Floats

_BALANCING_ROUNDS = 100
_SINGULAR = 1e12


def relative_gains(gains: Floats) -> Floats:
    """Return Bristol's relative gain array, with the pseudo-inverse if the matrix is not square."""
    outputs, inputs = gains.shape[-2:]
    # These scalings leave the array as it is, and keep the channels' units out of the rounding.
    if outputs == inputs:
        gains = _without_units(gains)
    else:
        gains = gains / (np.abs(gains).max(axis=-1 if outputs < inputs else -2, keepdims=True) + 1e-300)
    # Relative gains sum to 1, so what lies below this is rounding. Its sign would warn against a pair for nothing.
    relative: Floats = np.round(gains * np.linalg.pinv(gains).swapaxes(-1, -2), 12) + 0.0
    return relative


def _without_units(gains: Floats) -> Floats:
    """Scale the rows and columns so that the gains are as near to 1 as can be, in the squares of their logarithms."""
    rows, columns = gains.shape[-2:]
    present = (gains != 0.0).reshape(-1, rows * columns)
    logs = np.log(np.where(present, np.abs(gains).reshape(present.shape), 1.0))
    design = np.hstack([np.repeat(np.eye(rows), columns, axis=0), np.tile(np.eye(columns), (rows, 1))])
    factors = logs @ np.linalg.pinv(design * present.any(axis=0)[:, None]).T @ design.T
    scaled: Floats = gains * np.exp(-factors).reshape(gains.shape)
    return scaled


def condition_number(gains: Floats) -> Floats:
    """Return the condition number with rows and columns scaled to equal lengths, which is near the least there is."""
    gains = _without_units(gains)
    for _ in range(_BALANCING_ROUNDS):
        for axis in (-1, -2):
            gains = gains / (np.linalg.norm(gains, axis=axis, keepdims=True) + 1e-300)
    sizes = np.linalg.svd(gains, compute_uv=False)
    ratio = sizes[..., 0] / (sizes[..., -1] + 1e-300)
    return np.where((ratio < _SINGULAR) & (ratio > 0.0), ratio, np.inf)


def dependent(gains: Floats) -> tuple[bool, list[int]]:
    """Return whether it is the rows that a singular matrix has too few independent ones of, and which take part."""
    of_rows = gains.shape[0] <= gains.shape[1] and (gains.shape[0] < gains.shape[1] or bool(gains.any(axis=0).all()))
    scaled = _without_units(gains)
    weights = np.abs(np.linalg.svd(scaled.T if of_rows else scaled)[2][-1])
    return of_rows, np.flatnonzero(weights > 1e-6).tolist()
