"""Vector fitting, which finds poles for a start by moving them in a basis of partial fractions.

Poles are listed once for each conjugate pair, with the imaginary part that is not negative.
"""

from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Complexes, Floats
from lagfit.core.supervision import checkpoint
from lagfit.families.frequency.lines import orthonormal, real_rows

_RIDGE = 1e-15
_PATIENCE, _GAIN = 3, 0.98  # Rounds that do not bring the squared error below this share of the least end the work.


class Relocated(NamedTuple):
    poles: Complexes
    squares: float  # Of the weighted errors.


def order_of(poles: Complexes) -> int:
    return len(poles) + int(np.count_nonzero(poles.imag))


def spread_poles(s: Complexes, order: int) -> Complexes:
    """Return lightly damped pairs that lie as the lines do, and a real pole if the order is odd."""
    w = np.abs(s[s != 0.0])
    rates = np.quantile(w, (np.arange(order // 2) + 0.5) / max(order // 2, 1))
    return np.append(rates * (-0.02 + 1j), [-np.median(w)] * (order % 2))


class Relocator:
    """Fits common poles to responses. `values` and `weights` are paths by lines, and `weights` may have one row."""

    def __init__(self, s: Complexes, values: Complexes, weights: Floats, stable: bool) -> None:
        self.s, self._weighted, self._weights, self._stable = s, values * weights, weights, stable
        sizes = np.abs(s[s != 0.0])
        # An integrator that was held near the lines would leave an error, on which further poles would be spent.
        self._range = 1e-9 * sizes.min(), 1e3 * min(sizes.max(), 1e3 * np.quantile(sizes, 0.9))

    def _fractions(self, poles: Complexes) -> Complexes:
        """Return fractions with real weights, as lines by columns: a real part for each pole, an imaginary part for
        each pair, and 1.
        """
        own, other = (1.0 / (self.s[:, None] - one) for one in (poles, poles.conj()))
        return np.column_stack([own + other, 1j * (own - other)[:, poles.imag != 0.0], np.ones(len(self.s))])

    def _fitted(self, fractions: Complexes) -> tuple[Floats, Floats]:
        """Return an orthonormal basis of the weighted fractions for each row of weights, and their weights in it."""
        return orthonormal(real_rows(self._weights[..., None] * fractions))

    def residues(self, poles: Complexes) -> tuple[Complexes, Complexes]:
        """Return each pole's residue, as poles by paths, and the weighted errors."""
        fractions = self._fractions(poles)
        basis, inverse = self._fitted(fractions)
        weights = (inverse @ (basis.swapaxes(1, 2) @ real_rows(self._weighted[..., None])))[..., 0]
        residues: Any = weights[:, : len(poles)] * np.where(poles.imag == 0.0, 2.0 + 0j, 1.0)
        residues[:, poles.imag != 0.0] += 1j * weights[:, len(poles) : -1]
        return residues.T, self._weighted - self._weights * (weights @ fractions.T)

    def left_out_squares(self, poles: Complexes) -> float:
        """Return the squared errors at each line of the residues that the other lines give.

        A narrow peak that only mends one line, as nonlinear distortion invites, gains nothing by this measure.
        """
        basis = self._fitted(self._fractions(poles))[0]
        leverage = np.sum(basis**2, axis=2).reshape(len(basis), 2, -1).mean(axis=1)
        return float(np.sum(np.abs(self.residues(poles)[1] / np.maximum(1.0 - leverage, 1e-6)) ** 2))

    def with_pair(self, poles: Complexes) -> Complexes:
        """Return the poles and one pair more, at the line where they fit worst."""
        errors = np.linalg.norm(self.residues(poles)[1], axis=0) * (self.s != 0.0)
        worst = np.convolve(errors**2, np.ones(3), "same") * (errors > 0.0)
        return np.append(poles, min(abs(self.s[worst.argmax()]), self._range[1]) * (-0.02 + 1j))

    def run(self, poles: Complexes, rounds: int) -> Relocated:
        """Return the best poles that so many rounds pass through."""
        best, idle = Relocated(poles, np.inf), 0
        for _ in range(rounds + 1):
            checkpoint()
            fractions = self._fractions(poles)
            basis = self._fitted(fractions)[0]
            sizes = np.linalg.norm(fractions, axis=0)
            table = real_rows(self._weighted[..., None] * (fractions / sizes))
            table -= basis @ (basis.swapaxes(1, 2) @ table)
            table = table.reshape(-1, len(sizes))
            products = table.T @ table
            squares = float(products[-1, -1] * sizes[-1] ** 2)
            idle = 0 if squares < _GAIN * best.squares else idle + 1
            best = Relocated(poles, squares) if squares < best.squares else best
            if idle >= _PATIENCE or not len(poles) or not np.isfinite(squares):
                break
            # The response times this weighting function is to have the present poles. Its mean is held at 1.
            ridge = (_RIDGE * np.trace(products) + 1e-300) * np.eye(len(sizes))
            weighting = np.linalg.solve(products + ridge, fractions.real.mean(axis=0) / sizes) / sizes
            poles = self._zeros(poles, weighting)
        return best

    def _zeros(self, poles: Complexes, weighting: Floats) -> Complexes:
        """Return the zeros of a sum of fractions, which are the next poles."""
        pairs, count = np.flatnonzero(poles.imag), len(poles)
        seconds = count + np.arange(len(pairs))
        a = np.diag(np.append(poles.real, poles.real[pairs]))
        a[pairs, seconds], a[seconds, pairs] = poles.imag[pairs], -poles.imag[pairs]
        constant = np.copysign(max(abs(weighting[-1]), 1e-9 * np.abs(weighting[:count] / poles).max()), weighting[-1])
        a[:count] -= 2.0 * weighting[:-1] / constant
        zeros = np.linalg.eigvals(np.nan_to_num(a)).astype(np.complex128) + 1e-300
        zeros = zeros[zeros.imag >= 0.0]
        zeros *= np.clip(np.abs(zeros), *self._range) / np.abs(zeros)
        real = np.maximum(np.abs(zeros.real), 1e-9 * np.abs(zeros))
        moved: Complexes = (-real if self._stable else np.copysign(real, zeros.real)) + 1j * zeros.imag
        return moved
