"""How a linear model's transfer functions change with its parameters.

Arrays are points by outputs by sources by directions. The sources are the inputs, and then the innovations.
"""

from collections.abc import Callable
from itertools import groupby
from typing import Any

import numpy as np

from lagfit.arrays import Complexes, Floats, Integers
from lagfit.models import algebra, matrices
from lagfit.models.coefficients import Coefficients
from lagfit.models.structure import Structure
from lagfit.supervision import checkpoint

_MOST_VALUES = 2 * 10**6  # In one temporary array.
_ALIASED = 1e-12


def of_polynomial(structure: Structure, coefficients: Coefficients, delay: Complexes, directions: Floats) -> Complexes:
    b, c, d, f = (algebra.evaluated(part, delay) for part in coefficients[1:-1])
    ny, nu = b.shape[1:]
    eye = np.eye(ny)[..., None]
    inverse = algebra.transfer(coefficients.a, eye, np.ones_like(eye), delay)
    summed = d[..., 0] * ((1.0 - delay)[:, None] if structure.integrate_noise else 1.0)
    noise = c[..., 0] / summed
    joint = inverse @ np.concatenate([b / f, noise[..., None] * np.eye(ny)], axis=-1)
    right = np.zeros((*joint.shape, directions.shape[1]), dtype=complex)
    for (kind, i, k), own in groupby(enumerate(structure.terms), key=lambda placed: placed[1][:3]):
        places, lags = np.array([(place, term.lag) for place, term in own]).T
        change = _polynomials_at(delay, lags, directions[places])
        if kind == "a":
            right[:, i] -= joint[:, k, :, None] * change[:, None]
        elif kind in ("b", "f"):
            right[:, i, k] += ((1.0 if kind == "b" else -b[:, i, k] / f[:, i, k]) / f[:, i, k])[:, None] * change
        elif kind in ("c", "d"):
            right[:, i, nu + i] += (1.0 / summed[:, i] if kind == "c" else -noise[:, i] / d[:, i, 0])[:, None] * change
    return _times(inverse, right)


def _polynomials_at(delay: Complexes, lags: Integers, coefficients: Floats) -> Any:
    pieces = np.array_split(delay, len(delay) * len(lags) // _MOST_VALUES + 1)
    return np.concatenate([np.vander(some, len(lags), increasing=True) @ coefficients for some in pieces]) * (
        delay[:, None] ** lags[0]
    )


def _times(left: Any, stacked: Any) -> Complexes:
    """A matrix at each point, times the first axis after the points."""
    return np.asarray((left @ stacked.reshape(*stacked.shape[:2], -1)).reshape(len(left), -1, *stacked.shape[2:]))


def of_state_space(
    parts: dict[str, Floats], changes: dict[str, Floats], delays: Integers, delay: Complexes
) -> Complexes:
    """`changes` has a stack of directions for each part."""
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
    """The first terms of the impulse response of anything whose poles are within `radius`, or the unit circle.

    On a circle of q^-1 inside all poles the terms die out, so an inverse FFT finds them.
    """
    points = 1 << (4 * count + 15).bit_length()
    shrink = _ALIASED ** (1.0 / points) / max(radius, 1.0)
    values = transfer_at(shrink * np.exp(-2j * np.pi * np.arange(points // 2 + 1) / points))
    checkpoint()
    with np.errstate(over="ignore", invalid="ignore", divide="ignore"):
        terms: Floats = (np.fft.irfft(values, axis=0)[:count].T / shrink ** np.arange(count)).T
    return terms


def in_batches(directions: Floats, values_each: int) -> list[Floats]:
    count = directions.shape[1]
    return np.array_split(directions, max(min(count * values_each // _MOST_VALUES + 1, count), 1), axis=1)
