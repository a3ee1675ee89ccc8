"""Estimates together with the intervals in which the truth should lie."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lagfit.core.arguments import positive_number
from lagfit.core.arrays import Complexes, Flags, Floats
from lagfit.errors import DataError


def checked_level(level: object) -> float:
    if (share := positive_number(level, "level")) >= 1.0:
        raise DataError(f"level must be below 1, such as 0.95, not {level}.")
    return share


def reach(level: float, freedom: Any = math.inf) -> Any:
    """Return the half-width of a confidence interval in standard errors, by Student's t distribution."""
    from scipy.special import stdtrit

    return stdtrit(np.clip(freedom, 1.0, 1e9), (1.0 + level) / 2.0)


@dataclass(frozen=True, eq=False)
class Band:
    """An estimate with its standard error and its confidence interval.

    For an array, each interval holds for its own value, and not for all values at once.

    Attributes
    ----------
    value, std : float or ndarray
        The estimate and its standard error.
    low, high : float or ndarray
        The ends of the interval.
    """

    value: Any
    std: Any
    low: Any
    high: Any

    @staticmethod
    def around(value: Any, std: Any, reach: Any) -> "Band":
        """Make a band that is symmetric about the estimate.

        Parameters
        ----------
        value, std : float or ndarray
            The estimate and its standard error. An error that is NaN, as at a pole, counts as infinite.
        reach : float or ndarray
            The half-width of the interval in standard errors, such as 1.96 for 95%.

        Returns
        -------
        Band
            The band from ``value - reach * std`` to ``value + reach * std``.
        """
        std = np.where(np.isnan(std) & ~np.isnan(value), np.inf, std)
        low, high = (
            np.where(np.isinf(std), side * np.inf, value + side * reach * np.nan_to_num(std, posinf=0.0))
            for side in (-1, 1)
        )
        return Band(*(part if np.ndim(part) else float(part) for part in (value, std, low, high)))

    @staticmethod
    def of_positive(value: Floats, relative_std: Floats, reach: Any) -> "Band":
        """Make a band for a positive quantity, symmetric on a logarithmic scale.

        Parameters
        ----------
        value, relative_std : ndarray
            The estimate, and its standard error as a share of it.
        reach : float or ndarray
            The half-width of the interval in standard errors, such as 1.96 for 95%.

        Returns
        -------
        Band
            The band whose ends are `value` divided and multiplied by ``exp(reach * relative_std)``.
        """
        ratio = np.exp(np.minimum(reach * np.nan_to_num(relative_std, nan=np.inf), 100.0))
        return Band(value, value * relative_std, value / ratio, value * ratio)

    def contains(self, truth: object) -> Any:
        """Test whether each interval holds a given value.

        Parameters
        ----------
        truth : float or array_like
            The values to test, in the same places as in `value`.

        Returns
        -------
        bool or ndarray of bool
            True where `truth` lies from `low` to `high`.
        """
        return (self.low <= np.asarray(truth)) & (np.asarray(truth) <= self.high)

    def __getitem__(self, index: Any) -> "Band":
        return Band(*(part[index] for part in vars(self).values()))

    def __repr__(self) -> str:
        if np.ndim(self.value) == 0:
            return f"{self.value:.6g} ({self.low:.6g} to {self.high:.6g})"
        return f"Band(value={self.value!r},\n     low={self.low!r},\n     high={self.high!r})"


@dataclass(frozen=True, eq=False)
class FrequencyBand:
    """A frequency response with confidence intervals for its magnitude and phase.

    Attributes
    ----------
    w : ndarray
        The frequencies, in rad per time unit.
    value, std : ndarray
        The complex response, and the root of its mean squared complex error.
    magnitude, phase : Band
        The gain, and the unwrapped phase in radians.
    """

    w: Floats
    value: Complexes
    std: Floats
    magnitude: Band
    phase: Band

    @staticmethod
    def around(w: Floats, value: Complexes, along: Floats, across: Floats, reach: Any) -> "FrequencyBand":
        """Make the bands of magnitude and phase from the standard errors of a complex response.

        Parameters
        ----------
        w : ndarray
            The frequencies, in rad per time unit.
        value : ndarray
            The complex response, with frequency along the first axis.
        along, across : ndarray
            The standard errors in the response's own direction in the complex plane, and at right angles to it.
        reach : float or ndarray
            The half-width of the interval in standard errors, such as 1.96 for 95%.

        Returns
        -------
        FrequencyBand
            The response with its intervals. That of the magnitude stops at 0, and that of the phase at pi either way.
        """
        size = np.abs(value)
        magnitude = Band.around(size, along, reach)
        with np.errstate(divide="ignore", invalid="ignore"):
            turn = np.where(across == 0.0, 0.0, across / size)
        angle = np.unwrap(np.nan_to_num(np.angle(value)), axis=0)
        # A response that may be zero may have any phase.
        half = np.where((magnitude.low > 0.0) | (turn == 0.0), np.fmin(reach * turn, np.pi), np.pi)
        return FrequencyBand(
            w,
            value,
            np.hypot(along, across),
            Band(size, magnitude.std, np.maximum(magnitude.low, 0.0), magnitude.high),
            Band(angle, turn, angle - half, angle + half),
        )

    def __getitem__(self, index: Any) -> "FrequencyBand":
        """Select channels. The index must keep all frequencies, as in ``band[:, 0, 1]``."""
        return FrequencyBand(self.w, self.value[index], self.std[index], self.magnitude[index], self.phase[index])


@dataclass(frozen=True, eq=False)
class RootRegions:
    """Poles or zeros, each with a confidence ellipse in the complex plane.

    Attributes
    ----------
    value : ndarray
        The complex roots.
    cov : ndarray
        For each root, the 2 by 2 covariance of its real and imaginary part, which gives its ellipse.
    real, imag, magnitude : Band
        The intervals of each root's real part, imaginary part and distance from the origin.
    """

    value: Complexes
    cov: Floats
    real: Band
    imag: Band
    magnitude: Band
    _radii: Floats  # Of the ellipses, in standard errors.

    @staticmethod
    def around(roots: Complexes, changes: Complexes, level: float, reach: float) -> "RootRegions":
        """Make the regions from the roots' changes.

        Parameters
        ----------
        roots : ndarray
            The complex roots.
        changes : ndarray
            Their changes, as roots by independent directions of one standard error each.
        level : float
            The probability that a region holds its root.
        reach : float
            The half-width of an interval at that level, in standard errors.

        Returns
        -------
        RootRegions
            An ellipse for each root.
        """
        parts = np.stack([changes.real, changes.imag], axis=1)
        cov = parts @ parts.swapaxes(1, 2)
        outward = np.linalg.norm((changes * np.exp(-1j * np.angle(roots))[:, None]).real, axis=1)
        stds = np.sqrt(cov[:, 0, 0]), np.sqrt(cov[:, 1, 1]), outward
        real, imag, size = (
            Band.around(*own, reach) for own in zip((roots.real, roots.imag, abs(roots)), stds, strict=True)
        )
        size = replace(size, low=np.maximum(size.low, 0.0))
        ellipse = math.sqrt(-2.0 * math.log1p(-level))  # The root of the chi-squared quantile for two dimensions.
        radii = np.where(cov[:, 1, 1] > 1e-12 * cov[:, 0, 0], ellipse, reach)
        return RootRegions(roots, cov, real, imag, size, radii)

    def outlines(self, points: int = 61) -> Complexes:
        """Return the edge of each root's region, for plotting.

        Parameters
        ----------
        points : int, default 61
            The number of points on each edge.

        Returns
        -------
        ndarray
            Complex points, of shape (roots, points). The region of a real root is a stretch of the real axis.
        """
        sizes, directions = np.linalg.eigh(np.nan_to_num(self.cov, nan=1e30, posinf=1e30))
        angles = np.linspace(0.0, 2.0 * np.pi, points)
        offsets = directions * np.sqrt(np.abs(sizes))[:, None] @ np.array([np.cos(angles), np.sin(angles)])
        edges: Complexes = self.value[:, None] + self._radii[:, None] * (offsets[:, 0] + 1j * offsets[:, 1])
        return edges

    def contains(self, truth: object) -> Flags:
        """Test whether each root's region holds a given point.

        Parameters
        ----------
        truth : array_like
            One complex point for each root, in the order of `value`.

        Returns
        -------
        ndarray of bool
            True for each root whose region holds its point.
        """
        miss = np.asarray(truth) - self.value
        parts = np.stack([miss.real, miss.imag], axis=-1)[..., None]
        cov = np.nan_to_num(self.cov, nan=1e30, posinf=1e30) * (1.0 + 1e-9 * np.eye(2)) + 1e-24 * np.eye(2)
        inside: Flags = (parts * np.linalg.solve(cov, parts)).sum(axis=(1, 2)) <= self._radii**2
        return inside
