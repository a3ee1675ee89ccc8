"""Maximum likelihood for a sum of modes on frequency lines.

Each mode adds `shape * (participation @ drives) / (z - pole)` and its mirror image at negative frequencies. The drives
are the inputs, and a constant for each stretch of rows. That constant is the stretch's transient and leakage, so the
form is exact for any record. Polynomials in frequency stand for the modes outside the band, and for any delay.

The outputs are thus real combinations of a few functions of frequency. The noise's covariance is the same within a
block of lines, so the normal equations follow from each block's products of those functions, and no Jacobian is formed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Complexes, Flags, Floats
from lagfit.core.supervision import checkpoint
from lagfit.modal_analysis.lines import Lines

_FEWEST_IN_BLOCK, _MOST_BLOCKS = 24, 64
_CHUNK = 8192  # Lines that are worked on at once.
_TRANSIENT_DEGREE = 1
_FLOOR = 1e-6  # Of a block's power. Smaller errors count as noise, so that exact data does not ask for ever more modes.
_TOLERANCE = 0.3  # Standard errors.
_RIDGE = 1e-11


@dataclass(frozen=True)
class Sum:
    """A sum of modes. Each shape's largest entry is 1."""

    s: Complexes
    shapes: Complexes  # Modes by outputs.
    participation: Complexes  # Modes by drives.
    smooth: Floats  # Outputs by smooth functions.
    deviance: float = np.inf  # Twice the negative log-likelihood, for the weights that it was fitted with.


class Likelihood:
    """Fits sums of modes to lines, with weights that follow the noise over frequency and among the outputs."""

    def __init__(self, lines: Lines, input_sizes: Floats, degree: int) -> None:
        self.input_sizes, self.degree = input_sizes, degree
        self.lines, self.outputs, self.inputs = lines, int(lines.y.shape[1]), int(lines.u.shape[1])
        self._size = max(_FEWEST_IN_BLOCK, -(-len(lines) // _MOST_BLOCKS))
        self._blocks = -(-len(lines) // self._size)
        self._counts = np.minimum(len(lines) - self._size * np.arange(self._blocks), self._size)
        low, high = lines.w[[0, -1]]
        self.spacing = float(np.quantile(np.diff(np.unique(lines.w)), 0.5))
        ends = max(low - (high - low) / 2.0, low / 4.0), min(high * 1.5 - low / 2.0, np.pi if lines.sampled else np.inf)
        self._limits = np.array([ends, np.log([1e-3 * min(self.spacing, low), 2.0 * (high - low)])])
        u, transients = lines.u.T / input_sizes[:, None], lines.stretch == np.arange(lines.stretch.max() + 1)[:, None]
        points = lines.point(1j * lines.w)
        powers = np.polynomial.legendre.legvander((2.0 * lines.w - low - high) / (high - low), degree).T
        smooth = [one * power for one in u for power in powers]
        if len(transients):
            drift = low / (points - 1.0)  # The transform of a ramp.
            smooth += [one * shape for one in transients for shape in (*powers[: _TRANSIENT_DEGREE + 1], drift)]
        self.drives, self._y = self._padded(np.vstack([u, transients])), self._padded(lines.y.T)
        self._smooth = self._padded(np.vstack([smooth, 1j * np.array(smooth)]))
        self._points = np.pad(points, (0, self._y.shape[1] - len(lines)), mode="edge")
        self._power = self._pooled(self._y)
        self.weights = np.linalg.inv(self._power * np.eye(self.outputs) + 1e-12 * np.eye(self.outputs))

    def _padded(self, rows: Any) -> Complexes:
        padded = np.zeros((len(rows), self._blocks * self._size), dtype=complex)
        padded[:, : len(self.lines)] = rows
        return padded

    def _in_blocks(self, rows: Complexes) -> Floats:
        """View complex rows as blocks by rows by real and imaginary parts."""
        return np.ascontiguousarray(rows).view(float).reshape(len(rows), -1, 2 * self._size).transpose(1, 0, 2)

    def _pooled(self, rows: Complexes) -> Floats:
        """Return the covariance of the real and imaginary parts in each block, pooled with its neighbours."""
        from scipy.ndimage import convolve1d

        blocks = self._in_blocks(rows)
        sums, counts = (
            convolve1d(part, [0.5, 1.0, 0.5], axis=0, mode="constant")
            for part in (blocks @ blocks.transpose(0, 2, 1), 2.0 * self._counts)
        )
        pooled: Floats = sums / counts[:, None, None]
        return pooled

    @property
    def mode_size(self) -> int:
        """The number of real parameters of a mode."""
        return 2 * (self.outputs + len(self.drives))

    @property
    def room(self) -> int:
        """The number of modes that would leave half of the measured values to spare."""
        return max((len(self.lines) - len(self._smooth)) * self.outputs // self.mode_size, 1)

    def _functions(self, s: Complexes, participation: Complexes | None) -> Iterator[tuple[slice, slice, Complexes]]:
        """Yield some blocks, their lines, and the functions on them.

        Those are a pair for each mode and drive, the smooth ones, and with `participation` a pair for each pole.
        """
        step, roots = max(_CHUNK // self._size, 1), self.lines.point(s)[:, None]
        for first in range(0, self._blocks, step):
            checkpoint()
            part = slice(first * self._size, (first + step) * self._size)
            drives, points = self.drives[:, part], self._points[part]
            own, mirror = 1.0 / (points - roots), 1.0 / (points - roots.conj())
            count = 2 * len(s) * len(drives)
            functions = np.empty(
                (count + len(self._smooth) + 2 * len(s) * (participation is not None), len(points)), complex
            )
            pairs = np.stack([own + mirror, 1j * (own - mirror)], axis=1)
            np.multiply(
                pairs[:, None], drives[:, None], out=functions[:count].reshape(len(s), len(drives), 2, len(points))
            )
            functions[count : count + len(self._smooth)] = self._smooth[:, part]
            if participation is not None:
                own, mirror = own**2 * (participation @ drives), mirror**2 * (participation.conj() @ drives)
                slopes = functions[count + len(self._smooth) :]
                slopes[::2], slopes[1::2] = own + mirror, 1j * (own - mirror)
            yield slice(first, first + step), part, functions

    def _coefficients(self, modes: Sum) -> Floats:
        residues = modes.shapes.T[:, :, None] * modes.participation
        return np.hstack([np.ascontiguousarray(residues).view(float).reshape(self.outputs, -1), modes.smooth])

    def _less(self, coefficients: Floats, part: slice, functions: Complexes) -> Complexes:
        fitted: Complexes = (coefficients @ functions[: coefficients.shape[1]].view(float)).view(complex)
        return self._y[:, part] - fitted

    def errors(self, modes: Sum) -> Complexes:
        """Return the measured outputs less the modes', as outputs by lines."""
        coefficients = self._coefficients(modes)
        return np.hstack([self._less(coefficients, part, own) for _, part, own in self._functions(modes.s, None)])

    def missed_share(self, modes: Sum) -> float:
        """Return the share of the response's power that the modes surely miss.

        Noise differs from one line to the next, whereas a missed response does not. Products of neighbours thus count
        only the second. Five of their standard errors are taken off.
        """
        lines, lag = self.lines, self.inputs  # A response has a line for each input at each frequency.
        u = lines.u / self.input_sizes
        turns = np.sum(u[lag:] * u[:-lag].conj(), axis=1)
        missed, whole = (
            (np.sum(rows[:, :-lag] * rows[:, lag:].conj(), axis=0) * turns).real
            for rows in (self.errors(modes)[:, : len(lines)], lines.y.T)
        )
        sure = missed.sum() - 5.0 * np.linalg.norm(np.diff(missed)) / np.sqrt(2.0)
        return float(sure / max(whole.sum(), sure)) if sure > 0.0 else 0.0

    def whitened(self, errors: Complexes) -> Complexes:
        """Return errors whose real and imaginary parts have a variance of 1, and no correlation among the outputs."""
        white = np.linalg.cholesky(self.weights).transpose(0, 2, 1) @ self._in_blocks(errors)
        return np.ascontiguousarray(white.transpose(1, 0, 2)).reshape(self.outputs, -1).view(complex)

    def reweighted(self, modes: Sum) -> Sum:
        """Take the noise from these modes' errors, and return them with their deviance for the new weights."""
        errors, values = self.errors(modes), 2 * len(self.lines) * self.outputs
        spare = max(1.0 - (len(modes.s) * self.mode_size + modes.smooth.size) / values, 0.1)
        # The inverse of a covariance from few values is too large on average.
        pooled = min(2 * len(self.lines), 5 * self._size)
        noise = self._pooled(errors) / spare * pooled / (pooled - self.outputs - 1)
        self.weights = np.linalg.inv(noise + (_FLOOR * self._power + 1e-20) * np.eye(self.outputs))
        return replace(modes, deviance=float(np.sum(np.abs(self.whitened(errors)) ** 2)))

    def _normal(self, s: Complexes, modes: Sum | None) -> tuple[Floats, Floats, float]:
        """Return the weighted products of the functions for each output, theirs with the errors, and the deviance."""
        coefficients = np.zeros((self.outputs, 0)) if modes is None else self._coefficients(modes)
        products: Any = 0.0
        gradient: Any = 0.0
        deviance = 0.0
        for blocks, part, functions in self._functions(s, None if modes is None else modes.participation):
            weights, rows = self.weights[blocks], self._in_blocks(functions)
            errors = self._in_blocks(self._less(coefficients, part, functions))
            weighted, columns = weights @ errors, rows.transpose(0, 2, 1)
            products += weights.reshape(len(rows), -1).T @ (rows @ columns).reshape(len(rows), -1)
            gradient += (weighted @ columns).sum(axis=0)
            deviance += float(np.sum(weighted * errors))
        products = products.reshape(self.outputs, self.outputs, gradient.shape[1], -1).transpose(0, 2, 1, 3)
        return products.reshape(gradient.size, -1), gradient.ravel(), deviance

    def start(self, s: Complexes) -> Sum:
        """Return modes with these poles, from the nearest residues of rank one to those of linear least squares."""
        from scipy.linalg import cho_solve

        s = -np.exp(np.clip(np.log(-s.real), *self._limits[1])) + 1j * np.clip(s.imag, *self._limits[0])
        products, gradient, _ = self._normal(s, None)
        solution = cho_solve((_root(products), False), gradient).reshape(self.outputs, -1)
        count = 2 * len(s) * len(self.drives)
        residues = solution[:, :count].copy().view(complex).reshape(self.outputs, len(s), len(self.drives))
        left, sizes, right = np.linalg.svd(residues.transpose(1, 0, 2), full_matrices=False)
        return _scaled(Sum(s, left[:, :, 0], sizes[:, :1] * right[:, 0], solution[:, count:]))

    def _packed(self, modes: Sum) -> tuple[Floats, Flags]:
        """Return the parameters, mode by mode, and flag those that are free."""
        table = np.column_stack([modes.s.imag + 1j * np.log(-modes.s.real), modes.shapes, modes.participation])
        free = np.ones(table.shape, dtype=bool)
        free[np.arange(len(table)), 1 + np.argmax(np.abs(modes.shapes), axis=1)] = False
        x = np.append(np.ascontiguousarray(table).view(float), modes.smooth)
        return x, np.append(np.repeat(free, 2), np.ones(modes.smooth.size, dtype=bool))

    def _unpacked(self, x: Floats, count: int) -> Sum:
        own, smooth = np.split(x, [count * (self.mode_size + 2)])
        table = own.copy().view(complex).reshape(count, self.mode_size // 2 + 1)
        s = -np.exp(table[:, 0].imag) + 1j * table[:, 0].real
        return Sum(s, table[:, 1 : 1 + self.outputs], table[:, 1 + self.outputs :], smooth.reshape(self.outputs, -1))

    def _slopes(self, modes: Sum) -> Floats:
        """Return the derivatives of each output's coefficients on the functions, as a row for each parameter."""
        count, p, drives, smooth = len(modes.s), self.outputs, len(self.drives), len(self._smooth)
        slopes = np.zeros((count, 1 + p + drives, 2, p, count * (drives + 1) + smooth // 2), dtype=complex)
        turn = np.array([1.0, 1j])
        for k, (s, shape, participation) in enumerate(zip(modes.s, modes.shapes, modes.participation, strict=True)):
            own = slice(k * drives, (k + 1) * drives)
            moves = np.array([1j, s.real]) * (np.exp(s) if self.lines.sampled else 1.0)
            slopes[k, 0, :, :, k - count] = np.outer(moves, shape)
            slopes[k, 1 : 1 + p, :, :, own] = np.einsum("ij,t,d->itjd", np.eye(p), turn, participation)
            slopes[k, 1 + p :, :, :, own] = np.einsum("id,t,j->itjd", np.eye(drives), turn, shape)
        width = 2 * slopes.shape[-1]
        direct = np.kron(np.eye(p), np.eye(smooth, width, 2 * count * drives))
        return np.vstack([slopes.view(float).reshape(-1, p * width), direct])

    def fit(self, start: Sum, iterations: int) -> Sum:
        """Return the modes that minimise the deviance, from this start."""
        from scipy.linalg import solve_triangular
        from scipy.sparse import csr_array

        (x, free), count = self._packed(start), len(start.s)
        box = np.tile([-np.inf, np.inf], (len(x), 1))
        box[: count * (self.mode_size + 2)].reshape(count, self.mode_size + 2, 2)[:, :2] = self._limits
        size = int(free.sum())

        def modes_at(values: Floats) -> Sum:
            x[free] = values
            return self._unpacked(x.copy(), count)

        def gather(values: Floats) -> tuple[Floats, Floats]:
            modes = modes_at(values)
            products, gradient, deviance = self._normal(modes.s, modes)
            slopes, table = csr_array(self._slopes(modes)[free]), np.zeros((size + 1, size + 1))
            table[:-1, :-1] = root = _root(slopes @ np.ascontiguousarray((slopes @ products).T))
            table[:-1, -1] = explained = -solve_triangular(
                root, np.asarray(slopes @ gradient, dtype=np.float64), trans="T"
            )
            table[-1, -1] = np.sqrt(max(deviance - float(explained @ explained), 0.0))
            return table, np.zeros(size + 1)

        problem = native.GatheredProblem(size, 2 * len(self.lines) * self.outputs, gather, None)
        found = problem.minimize(np.clip(x[free], *box[free].T), iterations, _TOLERANCE, 1e-4, 1, box=box[free])
        return _scaled(replace(modes_at(np.array(found.x)), deviance=found.cost))

    def covariances(self, modes: Sum, by_scatter: bool = False) -> Floats:
        """Return the covariance of each mode's frequency, log of decay rate, shape and participation.

        It is the inverse of the information, or else comes from the scatter of the lines' own gradients. That holds
        even where the noise peaks too sharply for the blocks, as an unmeasured force makes it do at a resonance.
        """
        from scipy.linalg import cho_solve

        free = self._packed(modes)[1]
        slopes, wanted = self._slopes(modes)[free], len(modes.s) * (self.mode_size + 2)
        root = _root(slopes @ self._normal(modes.s, modes)[0] @ slopes.T)
        columns = cho_solve((root, False), np.eye(len(free))[free, :wanted])
        if by_scatter:
            influence, whole = slopes.T @ columns, np.zeros((wanted, wanted))
            for blocks, part, functions in self._functions(modes.s, modes.participation):
                errors = self.weights[blocks] @ self._in_blocks(self._less(self._coefficients(modes), part, functions))
                weighted = np.ascontiguousarray(errors.transpose(1, 0, 2)).reshape(self.outputs, -1).view(complex)
                moves = influence.T @ (weighted.conj()[:, None] * functions).real.reshape(len(influence), -1)
                whole += moves @ moves.T
        else:
            whole = np.eye(len(free))[free, :wanted].T @ columns
        own = np.arange(len(modes.s))
        return whole.reshape(len(own), self.mode_size + 2, len(own), self.mode_size + 2)[own, :, own]

    def response(self, modes: Sum, w: Floats) -> Complexes:
        """Return the response to the scaled inputs, as lines by outputs by inputs."""
        low, high = self.lines.w[[0, -1]]
        points, roots = self.lines.point(1j * w)[:, None], self.lines.point(modes.s)
        residues = modes.shapes[:, :, None] * modes.participation[:, None, : self.inputs]
        real, imaginary = np.split(modes.smooth, 2, axis=1)
        smooth = (real + 1j * imaginary)[:, : self.inputs * (self.degree + 1)].reshape(self.outputs, self.inputs, -1)
        powers = np.polynomial.legendre.legvander((2.0 * w - low - high) / (high - low), self.degree)
        total: Complexes = (
            np.tensordot(1.0 / (points - roots), residues, 1)
            + np.tensordot(1.0 / (points - roots.conj()), residues.conj(), 1)
            + np.einsum("kd,oid->koi", powers, smooth)
        )
        return total


def _scaled(modes: Sum) -> Sum:
    largest = np.take_along_axis(modes.shapes, np.argmax(np.abs(modes.shapes), axis=1)[:, None], axis=1)
    return replace(modes, shapes=modes.shapes / largest, participation=modes.participation * largest)


def _root(products: Floats) -> Floats:
    """Return an upper triangular root, with a ridge that keeps it regular when two modes coincide."""
    sizes = np.sqrt(np.abs(products.diagonal())) + 1e-100
    scaled = products / sizes / sizes[:, None]
    try:
        return np.linalg.cholesky(scaled + _RIDGE * np.eye(len(sizes))).T * sizes
    except np.linalg.LinAlgError:
        shift = _RIDGE - 2.0 * min(np.linalg.eigvalsh(scaled)[0], -_RIDGE)
        return np.linalg.cholesky(scaled + shift * np.eye(len(sizes))).T * sizes
