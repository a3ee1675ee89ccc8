"""The lines of a frequency response as a fit takes them: each with a weight, and as real equations."""

import math
from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Complexes, Floats

_CLEAR, _MISFIT = 20.0, 2.0  # In twice the log of the likelihood, and in the squared errors over their variances.
_GUARDS = 100
_RIDGE = 1e-10  # Of a column's length. Without it, poles that coincide would get enormous weights.


class Lines(NamedTuple):
    """`values` are lines by outputs by inputs. So are `weights`, unless all paths have the same."""

    w: Floats
    values: Complexes
    weights: Floats

    @property
    def equations(self) -> int:
        """The number of real equations."""
        return 2 * self.values.size

    def every(self, stride: int) -> "Lines":
        return Lines(self.w[::stride], self.values[::stride], self.weights[::stride])

    def as_rows(self, columns: int) -> tuple[Complexes, Floats]:
        """Return the values and the weights as rows by lines by columns. The weights may have a single row."""
        weights = self.weights if self.weights[0].size > 1 else np.repeat(self.weights, columns, axis=2)
        shape = len(self.w), -1, columns
        return self.values.reshape(shape).swapaxes(0, 1), weights.reshape(shape).swapaxes(0, 1)


def real_rows(table: Complexes) -> Floats:
    """Return stacked tables of complex equations as real ones: the real parts, and below them the imaginary parts."""
    flat = table.reshape(len(table), math.prod(table.shape[1:-1]), table.shape[-1])
    return np.concatenate([flat.real, flat.imag], axis=1)


def orthonormal(tables: Floats) -> tuple[Floats, Floats]:
    """Return an orthonormal basis of each table's columns, and the matrices that turn the tables into those bases."""
    count = tables.shape[2]
    sizes = np.sqrt(np.einsum("ijk,ijk->ik", tables, tables))[:, None] + 1e-300
    scaled = tables / sizes
    products = scaled.swapaxes(1, 2) @ scaled
    # Inner products square the condition number, but are several times faster where that does no harm.
    if (np.linalg.eigvalsh(products)[:, 0] > 1e-6).all():
        factor = np.linalg.cholesky(products).swapaxes(1, 2)
    else:
        ridge = np.broadcast_to(_RIDGE * np.eye(count), products.shape)
        factor = np.asarray(np.linalg.qr(np.concatenate([scaled, ridge], axis=1), mode="r"))
    inverse = np.linalg.inv(factor)
    return scaled @ inverse, inverse / sizes.swapaxes(1, 2)


def with_model_error(lines: Lines, response: Complexes) -> Lines | None:
    """Return the lines with a constant added to each path's variances, or None unless the errors clearly call for one.

    Where a model's own error is the larger, a line that was measured precisely deserves no more weight than others.
    """
    squares, variances = np.abs(lines.values - response) ** 2, lines.weights**-2.0
    floors = np.append(0.0, np.geomspace(1e-4, 100.0, 19))[:, None, None] * np.median(variances, axis=0)
    losses = np.array(
        [
            np.log(np.mean(squares / (variances + floor), axis=0) + 1e-300) + np.log(variances + floor).mean(axis=0)
            for floor in floors
        ]
    )
    is_clear = 2 * len(lines.w) * (losses[0] - losses.min(axis=0)) > _CLEAR
    if not is_clear.any() or np.mean(squares / variances) < _MISFIT:
        return None
    wider = variances + is_clear * np.take_along_axis(floors, losses.argmin(axis=0)[None], axis=0)
    return lines._replace(weights=(wider * np.maximum(np.mean(squares / wider, axis=0), 1e-12)) ** -0.5)


def with_guards(lines: Lines, dt: float) -> Lines:
    """Add lines beyond the band, which ask only that the response there be about as small as its peak within it.

    The weights must be those of standard deviations.
    """
    spacing, nyquist = float(np.diff(lines.w).min()), math.pi / dt
    below = np.geomspace(spacing / 2.0, lines.w[0], _GUARDS // 10 * (lines.w[0] > 2.0 * spacing), endpoint=False)
    above = np.geomspace(lines.w[-1], nyquist, min(_GUARDS, round((nyquist - lines.w[-1]) / spacing)) + 1)[1:]
    w = np.concatenate([[0.0], below, above])
    peaks = np.abs(lines.values).max(axis=0) + 1.0 / lines.weights.min(axis=0)
    more = np.zeros((len(w), *peaks.shape))
    return Lines(
        np.append(lines.w, w), np.concatenate([lines.values, more]), np.concatenate([lines.weights, more + 1.0 / peaks])
    )
