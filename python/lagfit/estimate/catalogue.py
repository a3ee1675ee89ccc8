"""Every estimator by name, for callers that are given one as text."""

from collections.abc import Callable

from lagfit.estimate import polynomial
from lagfit.estimate.narx.estimator import narx
from lagfit.models.base import Model

ESTIMATORS: dict[str, Callable[..., Model]] = {**polynomial.ESTIMATORS, "narx": narx}
