"""Puts a family of linear models, given as a function from parameters to matrices, before the engine's search."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from lagfit._engine import native
from lagfit.arrays import Floats, Integers

_STEP = 1e-60


class Systems(NamedTuple):
    """One for each of a stack of parameter vectors. The delays and the free start are those of the first."""

    matrices: Any  # [A B drift K; C D offset 0]
    delays: Integers
    start: Any  # From [the first inputs; 1] to the first state.
    free_start: Floats  # Directions in which that state is fitted to each window.
    allowed: bool = True


Family: TypeAlias = Callable[[Any], Systems]


def probes(x: Floats) -> Any:
    """x, and then x with an imaginary step in each parameter. Nothing cancels, so derivatives are exact."""
    return x + 1j * _STEP * np.eye(len(x) + 1, len(x), k=-1)


def slopes(results: Any) -> Floats:
    """By each parameter, of what an analytic function gave for the probes."""
    return np.asarray(np.imag(results[1:]) / _STEP, dtype=np.float64)


def problem_of(
    family: Family,
    record: native.Record,
    windows: Integers,
    bounds: Floats,
    root: Floats,
    lead: int = 0,
    rows_after_gap: int = 0,
) -> native.StateSpaceProblem:
    def local(x: Floats) -> native.LocalSystem:
        with np.errstate(all="ignore"):
            found = family(probes(x))
            stacked = [
                slopes(part).reshape(len(x) * part.shape[1], part.shape[2]) for part in (found.matrices, found.start)
            ]
        matrix = found.matrices[0].real if found.allowed else np.full(found.matrices.shape[1:], np.nan)
        return native.LocalSystem(matrix, stacked[0], found.delays, found.start[0].real, stacked[1], found.free_start)

    return native.StateSpaceProblem(record, windows, lead, rows_after_gap, local, bounds[0], bounds[1], root)


def unbounded(count: int) -> Floats:
    return np.outer([-np.inf, np.inf], np.ones(count))
