"""How the engine's Gauss-Newton searches end."""

import numpy as np

from lagfit._engine import native
from lagfit.arrays import Floats

MAX_ITERATIONS = 200
TOLERANCE = 1e-3  # In standard errors.

AT_LIMIT, NOT_FINITE = 2, 3
REASONS = {
    0: "the minimum is within 0.001 standard errors",
    1: "the loss stopped falling",
    AT_LIMIT: "the iteration limit was reached",
    4: "the fit is exact to rounding",
}


def covariance_root(summary: native.SearchSummary) -> Floats:
    """For errors of unit variance. A direction that changes no error gets a huge variance, not none."""
    count = len(summary.x)
    norms = np.linalg.norm(summary.factor[:, :count], axis=0)
    norms[norms == 0.0] = 1.0
    _, sizes, directions = np.linalg.svd(summary.factor[:count, :count] / norms)
    root: Floats = directions.T / np.maximum(sizes, 1e-15) / norms[:, None]
    return root
