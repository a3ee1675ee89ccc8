"""Every estimator by name, for callers that are given one as text."""

from collections.abc import Callable

from lagfit.estimate import polynomial
from lagfit.estimate.continuous.estimators import procest, tfest
from lagfit.estimate.narx.estimator import narx
from lagfit.estimate.state_space.estimators import ssest, subspace
from lagfit.models.base import Model

ESTIMATORS: dict[str, Callable[..., Model]] = {
    **polynomial.ESTIMATORS,
    **{fit.__name__: fit for fit in (narx, subspace, ssest, procest, tfest)},
}
