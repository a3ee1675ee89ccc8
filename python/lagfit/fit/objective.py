"""The options that change what a fit minimises."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from lagfit.core.arguments import finite_number, frequency_band, interval, whole_number
from lagfit.core.arrays import Floats
from lagfit.core.limits import MAX_ITERATIONS
from lagfit.core.supervision import PassOptions
from lagfit.core.text import quoted
from lagfit.data.dataset import Data
from lagfit.errors import DataError
from lagfit.fit.losses import Loss
from lagfit.model.base import Model
from lagfit.model.linear import LinearModel
from lagfit.model.noise import checked_noise_cov
from lagfit.model.parameters import require_parameters

Filters: TypeAlias = list[tuple[Floats, Floats]]
LossChoice: TypeAlias = str | tuple[str, float]
Fixed: TypeAlias = Mapping[str, float] | Sequence[str] | str | None

Weighting: TypeAlias = Sequence[float | None] | LinearModel | None

OBJECTIVE_OPTIONS = ("loss", "fixed", "bounds", "regularization", "weighting", "noise_cov")
_BAND_ORDER = 4
_NARROWEST = 1e-5  # Below this, rounding spoils the filter.


class FitOptions(PassOptions, total=False):
    """The keywords that mean the same in every iterative fit. `polyest` describes them."""

    max_iterations: int
    loss: LossChoice
    fixed: Fixed
    bounds: Mapping[str, Sequence[float | None]] | None
    regularization: float | Mapping[str, float] | str | None
    weighting: Weighting
    noise_cov: object


class LimitOptions(PassOptions, total=False):
    """The same without a penalty, for parameters that have no natural size."""

    max_iterations: int
    loss: LossChoice
    fixed: Fixed
    bounds: Mapping[str, Sequence[float | None]] | None
    weighting: Weighting
    noise_cov: object


@dataclass(frozen=True, eq=False)
class Objective:
    """What a fit minimises, and within which limits."""

    loss: Loss = field(default_factory=Loss)
    fixed: dict[str, float] = field(default_factory=dict)
    bounds: dict[str, tuple[float, float]] = field(default_factory=dict)
    ridge: float | dict[str, float] = 0.0
    filters: Filters = field(default_factory=list)
    noise_cov: Floats | None = None
    max_iterations: int = MAX_ITERATIONS  # Of each search.

    @staticmethod
    def of(method: str, data: Data, options: Mapping[str, Any], start: object = None, **refusals: str) -> "Objective":
        """Check a user's options. `refusals` say, by option, why this fit cannot have it."""
        given = {name: value for name, value in options.items() if name in OBJECTIVE_OPTIONS and value is not None}
        if not given and "max_iterations" not in options:
            return LEAST_SQUARES
        objective = Objective(
            Loss.of(given.get("loss", "squared")),
            _fixed(given.get("fixed", {}), start),
            _bounds(given.get("bounds", {})),
            _ridge(given.get("regularization", 0.0)),
            _filters(given["weighting"], data.dt) if "weighting" in given else [],
            _known_noise(given["noise_cov"], len(data.outputs)) if "noise_cov" in given else None,
            whole_number(options.get("max_iterations", MAX_ITERATIONS), "max_iterations"),
        )
        for name in objective.used:
            if name in refusals:
                raise DataError(f"This {method} fit cannot take {name}: {refusals[name]}")
        if objective.loss.is_robust and objective.noise_cov is not None:
            raise DataError("A robust loss estimates its own scale, so leave noise_cov out.")
        return objective

    @property
    def is_least_squares(self) -> bool:
        """Whether it is the plain sum of squared errors, with or without limits."""
        return not (self.loss.is_robust or self.ridge or self.filters) and self.noise_cov is None

    @property
    def has_limits(self) -> bool:
        return bool(self.fixed or self.bounds)

    def limits_any(self, *prefixes: str) -> bool:
        """Whether a parameter whose name starts with one of these is fixed or bounded."""
        return any(str(name).startswith(prefixes) for name in self.fixed | self.bounds)

    @property
    def used(self) -> list[str]:
        """The names of the options that are set."""
        parts = self.loss.is_robust, self.fixed, self.bounds, self.ridge, self.filters, self.noise_cov is not None
        return [name for name, part in zip(OBJECTIVE_OPTIONS, parts, strict=True) if part]

    def box(self, names: Sequence[str]) -> Floats:
        """Each parameter's lower and upper bound, which are equal if it is fixed."""
        require_parameters(self.fixed, names, "fixed")
        require_parameters(self.bounds, names, "bounds")
        for name, value in self.fixed.items():
            low, high = self.bounds.get(name, (value, value))
            if not low <= value <= high:
                raise DataError(f"{quoted(name)} is fixed at {value:g}, outside its bounds.")
        ends = self.bounds | {name: (value, value) for name, value in self.fixed.items()}
        return np.array([ends.get(name, (-np.inf, np.inf)) for name in names]).reshape(-1, 2)

    def gains(self, samples: int) -> Floats:
        """The weighting's gain from frequency 0 to Nyquist's, as finely as so many samples resolve it."""
        points = 2 * max(samples, *(len(top) for top, _ in self.filters))
        each = [np.abs(np.fft.rfft(top, points) / np.fft.rfft(bottom, points)) for top, bottom in self.filters]
        return np.asarray(np.prod(each, axis=0), dtype=np.float64)

    def require_independent_noise(self, family: str) -> None:
        if self.noise_cov is not None and np.tril(self.noise_cov, -1).any():
            raise DataError(f"{family} takes its outputs' noises as independent, so noise_cov must be diagonal.")

    def ridge_roots(self, names: Sequence[str]) -> Floats:
        """The root of each parameter's ridge penalty."""
        if not isinstance(self.ridge, dict):
            return np.full(len(names), np.sqrt(self.ridge))
        require_parameters(self.ridge, names, "regularization")
        return np.sqrt([self.ridge.get(name, 0.0) for name in names], dtype=np.float64)


LEAST_SQUARES = Objective()


def _fixed(given: object, start: object) -> dict[str, float]:
    if isinstance(given, Mapping):
        return {name: finite_number(value, f"The fixed value of {quoted(name)}") for name, value in given.items()}
    names: list[Any] = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not names:
        return {}
    if not isinstance(start, Model):
        raise DataError("fixed must map names to values, as in {'a1': -0.9}. A list of names needs a start.")
    require_parameters(names, list(start.params), "fixed")
    return {name: start.params[name] for name in names}


def _bounds(given: object) -> dict[str, tuple[float, float]]:
    if not isinstance(given, Mapping):
        raise DataError(f"bounds must map names to pairs, as in {{'b1': (0, None)}}, not {reprlib.repr(given)}.")
    bounds = {name: interval(ends) for name, ends in given.items()}
    for name, (low, high) in bounds.items():
        if low > high:
            raise DataError(f"The bounds of {quoted(name)} must have low below high, not {low:g} and {high:g}.")
    return bounds


def _ridge(given: object) -> float | dict[str, float]:
    def penalty(value: object) -> float:
        if isinstance(value, str):
            raise DataError(
                f"regularization must be a number here, not {quoted(value)}. Kernels are for fir, ar and arx."
            )
        if not 0.0 <= finite_number(value, "regularization") <= 1e30:
            raise DataError(f"regularization must be from 0 to 1e30, not {value}.")
        return finite_number(value, "regularization")

    return {name: penalty(value) for name, value in given.items()} if isinstance(given, Mapping) else penalty(given)


def _known_noise(given: object, outputs: int) -> Floats:
    cov = checked_noise_cov(given, outputs)
    std = np.sqrt(cov.diagonal())
    if std.min() < 1e-70 or np.linalg.eigvalsh(cov / np.outer(std, std))[0] < 1e-12:
        raise DataError("A known noise_cov must be positive definite: no output can be free of noise.")
    return cov


def _filters(given: object, dt: float) -> Filters:
    """The weighting as a chain of filters, each a numerator and a denominator of the same length."""
    if isinstance(given, LinearModel):
        fraction = given.fraction() if given.inputs else None
        if fraction is None or given.spectral_radius >= 1.0 or not fraction[0].any():
            raise DataError(
                "A weighting filter must be an lf.Polynomial, stable and not zero, with one input and one output."
            )
        if given.dt != 1.0 and abs(given.dt / dt - 1.0) > 1e-6:
            raise DataError(f"The weighting filter has dt = {given.dt:g}, but the data has dt = {dt:g}.")
        top, bottom = map(np.trim_zeros, fraction)
        size = max(len(top), len(bottom))
        top = top / np.linalg.norm(top)
        return [(np.pad(top, (0, size - len(top))), np.pad(bottom, (0, size - len(bottom))))]
    from scipy.signal import butter

    low, high = frequency_band(given, dt, "weighting")
    edges = [edge / np.pi for edge in (low, high) if 0.0 < edge < np.pi]
    if not edges:
        return []
    if min(*edges, (high - low) / np.pi) < _NARROWEST:
        raise DataError(
            f"A weighting's edges and width must be at least {_NARROWEST:g} of the Nyquist frequency. Resample first."
        )
    kind: Any = "bandpass" if len(edges) == 2 else "highpass" if low else "lowpass"
    return [(row[:3], row[3:]) for row in butter(_BAND_ORDER, np.squeeze(edges), kind, output="sos")]
