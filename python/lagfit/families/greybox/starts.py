"""Starts for what the user need not guess: a grey box's initial states and its process noise."""

import math
from collections.abc import Sequence

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.families.graphs.equations import Equations
from lagfit.families.graphs.param import Param
from lagfit.lti.matrices import exponential, state_scales


def first_state(equations: Equations, guesses: Sequence[Param | None], values: Floats, y: Floats, u: Floats) -> Floats:
    """A start for the initial state of a segment with these signals, for the parameters `values`.

    States with no guess are set to give the first measurements, and to be as near to steady as that allows.
    """
    n = len(guesses)
    y = y[(~np.isnan(y)).argmax(axis=0), range(y.shape[1])]
    unknown = np.array([guess is None for guess in guesses])
    x = best = np.array([1.0 if guess is None else guess.value for guess in guesses], dtype=float)
    for _ in range(20 if unknown.any() else 0):
        found, slopes = equations.written.at(x, u[0], values)
        misses = found - np.append(x if equations.discrete else np.zeros(n), np.where(np.isnan(y), found[n:], y))
        slopes = (slopes - np.eye(len(found), n) if equations.discrete else slopes)[:, unknown]
        if not (np.abs(np.append(misses, slopes)) < 1e100).all() or (np.abs(slopes).max(axis=0) == 0.0).any():
            x = (x + best) / 2.0  # Beyond where the equations hold, or where they have gone flat.
            continue
        weights = (
            np.where(np.arange(len(found)) < n, 1e-3, 1.0)
            / (np.linalg.norm(slopes, axis=1) + 1e-100)
            * slopes.any(axis=1)
        )
        best, x = x, x.copy()
        x[unknown] -= np.linalg.lstsq(weights[:, None] * slopes, weights * misses, rcond=1e-8)[0]
        if (np.abs(x - best) <= 1e-12 * np.abs(best)).all():
            break
    return best


def process_noise_guess(equations: Equations, x: Floats, u: Floats, values: Floats, output_noise: Floats) -> Floats:
    """For each state, the process noise that moves an output in a few samples as much as its own noise does."""
    slopes, n = np.nan_to_num(equations.written.at(x, u, values)[1]), len(x)
    with np.errstate(over="ignore", invalid="ignore"):
        step = slopes[:n] if equations.discrete else exponential(slopes[:n] * equations.dt)
    per_sample = 0.3 * state_scales(np.nan_to_num(step), slopes[n:] / output_noise[:, None])
    return per_sample if equations.discrete else per_sample / math.sqrt(equations.dt)
