"""Which parameters a triangular factor determines. Its columns are scaled to length 1, so that units play no part."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Flags, Floats
from lagfit.core.text import listed
from lagfit.errors import IdentifiabilityWarning, warn

WEAK = 1e-7  # A singular value below this earns a warning.
SINGULAR = 1e-13  # One below this is rounding.


def unit_columns(factor: Floats) -> tuple[Floats, Floats]:
    """The factor with columns of length 1, and the lengths that they had."""
    norms = np.sqrt(np.einsum("ij,ij->j", factor, factor))
    norms[norms == 0.0] = 1.0
    return factor / norms, norms


def safe_inverse(scaled: Floats) -> Floats | None:
    """The inverse of a triangular factor, unless a singular value may be weak."""
    if (np.abs(scaled.diagonal()) < WEAK).any():
        return None
    inverse = np.asarray(np.linalg.inv(scaled), dtype=np.float64)
    return inverse if np.abs(inverse).max(initial=0.0) * len(inverse) < 1.0 / WEAK else None


def inverse_root(factor: Floats, drop_weak: bool = False) -> Floats:
    """A root of (R'R)^-1. A weak direction gets a huge variance, or with `drop_weak` is left out."""
    scaled, norms = unit_columns(factor)
    _, sizes, directions = np.linalg.svd(scaled)
    # With a still larger variance in one direction, rounding would spoil the covariance in all the others.
    root: Floats = directions.T / np.maximum(sizes, WEAK) / norms[:, None]
    return root[:, sizes >= WEAK] if drop_weak else root


def null_directions(factor: Floats) -> Floats:
    """As columns, the changes of the parameters that all but leave the errors alone."""
    scaled, norms = unit_columns(factor)
    _, sizes, directions = np.linalg.svd(scaled, full_matrices=False)
    free: Floats = directions[sizes < WEAK].T / norms[:, None]
    return free


def involved(directions: Floats) -> Flags:
    """The columns that take part in any of these directions, which are rows."""
    weights = np.linalg.norm(directions, axis=0)
    flags: Flags = weights > 1e-3 * weights.max()
    return flags


def unknown_beyond(summary: native.SearchSummary, errors: int, count: int) -> Floats:
    """The standard error beyond which each of the first `count` parameters is simply unknown.

    A parameter that the initial states can stand in for has only rounding left, which must not pass for data.
    """
    noise = math.sqrt(summary.cost / errors) + 1e-100
    return noise / (WEAK * summary.column_norms[:count] + 1e-100)


def warn_of_weak_parameters(
    summary: native.SearchSummary, names: Sequence[str], advice: str, known: Collection[str] = ()
) -> None:
    """Warn of the parameters that the data hardly determines at the end of a search, and of any `known` to be so.

    `names` are those of the first parameters. The others, and those with no name, are not reported.
    """
    count = len(summary.factor) - 1
    # The lengths from before the initial states were eliminated show a parameter that those can stand in for.
    _, sizes, directions = np.linalg.svd(summary.factor[:, :count] / (summary.column_norms[:count] + 1e-300))
    shares = np.linalg.norm(directions[sizes < WEAK], axis=0)
    if weak := [name for name, share in zip(names, shares, strict=False) if name and (share > 0.01 or name in known)]:
        warn(
            f"The data can hardly determine {listed(weak, 12)}: other values would fit as well. {advice}",
            IdentifiabilityWarning,
        )
