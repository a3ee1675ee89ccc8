"""System identification: from measured inputs and outputs to validated dynamic models."""

from lagfit import metrics
from lagfit._engine import VERSION, build_info
from lagfit.data.checks.finding import Finding
from lagfit.data.checks.report import DataCheck
from lagfit.data.dataset import Data
from lagfit.errors import (
    ConvergenceWarning,
    DataError,
    DataWarning,
    DivergenceError,
    IdentifiabilityError,
    IdentifiabilityWarning,
    LagfitError,
    LagfitWarning,
    ModelFileError,
)
from lagfit.estimate.polynomial import ar, arma, armax, arx, bj, fir, oe, polyest
from lagfit.io.reader import read
from lagfit.models.base import Forecast, Model
from lagfit.models.info import FitInfo
from lagfit.models.linear import LinearModel
from lagfit.models.loading import load
from lagfit.models.polynomial import Polynomial
from lagfit.validation.comparison import Comparison, compare

__version__ = VERSION

__all__ = [
    "Comparison",
    "ConvergenceWarning",
    "Data",
    "DataCheck",
    "DataError",
    "DataWarning",
    "DivergenceError",
    "Finding",
    "FitInfo",
    "Forecast",
    "IdentifiabilityError",
    "IdentifiabilityWarning",
    "LagfitError",
    "LagfitWarning",
    "LinearModel",
    "Model",
    "ModelFileError",
    "Polynomial",
    "ar",
    "arma",
    "armax",
    "arx",
    "bj",
    "build_info",
    "compare",
    "fir",
    "load",
    "metrics",
    "oe",
    "polyest",
    "read",
]
