"""Poles at rising orders from one factor, and those among them that stay put.

The band is stretched over the whole range from 0 to the Nyquist frequency, which decimates it without a filter.
Canonical variate analysis then runs on the correlations of the stretched spectra, with or without inputs.
"""

from dataclasses import dataclass

import numpy as np

from lagfit.core.arrays import Complexes, Flags, Floats, Integers
from lagfit.core.supervision import checkpoint
from lagfit.modal_analysis.lines import Lines, rms

_ROWS, _LONGEST_HORIZON = 112, 96  # Of the observability matrix, and its lags.
_RIDGE = 1e-9  # Keeps the correlations of noise-free data positive definite.
# A pole stays put if it moves by less than this share of its half-power width, and keeps this MAC.
_SHIFT, _SAME_SHAPE = 0.2, 0.95
_FEWEST_ORDERS = 4


@dataclass(frozen=True)
class Poles:
    """Poles of models of several orders, in rad per step."""

    s: Complexes
    shapes: Complexes  # Outputs by poles.
    order: Integers
    strength: Floats  # How well the past predicts the pole's state, over what chance gives.


def mac(first: Complexes, second: Complexes) -> Floats:
    """Return the modal assurance criterion of each column of `first` with each of `second`."""
    one, other = (shapes / np.maximum(np.linalg.norm(shapes, axis=0), 1e-300) for shapes in (first, second))
    values: Floats = np.minimum(np.abs(one.conj().T @ other) ** 2, 1.0)
    return values


class Subspace:
    """The observability matrices of all orders, for some lines."""

    def __init__(self, lines: Lines, max_modes: int) -> None:
        self.outputs, inputs = lines.y.shape[1], lines.u.shape[1]
        rank = np.arange(len(lines))
        self._logarithmic = np.corrcoef(rank, np.log(lines.w))[0, 1] > np.corrcoef(rank, lines.w)[0, 1]
        place = np.log(lines.w) if self._logarithmic else lines.w
        distinct = len(np.unique(place))
        margin = (place[-1] - place[0]) / (distinct - 1) / 2.0
        self._origin, self._scale = place[0] - margin, (place[-1] - place[0] + 2.0 * margin) / np.pi
        wanted = max(min(_ROWS // self.outputs, _LONGEST_HORIZON), 3 * max_modes // self.outputs + 2)
        # Without inputs a mode must stand out from the chance correlations, which grow with the horizon.
        affordable = len(lines) // ((3 if inputs else 8) * (self.outputs + inputs))
        self.horizon = max(min(wanted, affordable, distinct // 4), 3)
        self.orders = range(2, min(2 * max_modes + 8, self.outputs * (self.horizon - 1)) + 1, 2)
        self._signals = np.hstack([lines.y, lines.u / rms(lines.u)])
        if inputs:
            # Evening out the lines' sizes leaves the response as it is, and lets weak modes show beside strong ones.
            from scipy.ndimage import uniform_filter1d

            power = uniform_filter1d(np.sum(np.abs(self._signals) ** 2, axis=1), max(len(lines) // 64, 9))
            self._signals /= np.sqrt(np.maximum(power, 1e-12 * power.max()))[:, None]
        self._sizes = rms(self._signals[:, : self.outputs])
        self._signals /= rms(self._signals)
        self._angles = (place - self._origin) / self._scale
        # The largest canonical correlation that white noise gives.
        self._chance = np.sqrt(self.horizon / (2.0 * len(lines))) * (
            np.sqrt(self.outputs) + np.sqrt(self.outputs + inputs)
        )

    def correlations(self, weights: Floats) -> Floats:
        """Return the channels' correlations at each lag, for each row of weights on the lines."""
        channels = self._signals.shape[1]
        sums = np.zeros((len(weights), 2 * self.horizon, channels**2))
        for begin in range(0, len(self._angles), 4096):
            checkpoint()
            part = slice(begin, begin + 4096)
            products = (self._signals[part, :, None] * self._signals[part, None, :].conj()).reshape(-1, channels**2)
            angles = np.outer(np.arange(2 * self.horizon), self._angles[part])
            turns, parts = np.hstack([np.cos(angles), -np.sin(angles)]), np.vstack([products.real, products.imag])
            for own, total in zip(weights, sums, strict=True):
                total += turns @ (parts * np.tile(own[part], 2)[:, None])
        return sums.reshape(len(weights), -1, channels, channels) / len(self._angles)

    def poles(self, correlations: Floats, orders: list[int] | range) -> Poles:
        """Return the oscillating, stable poles at these orders."""
        from scipy.linalg import solve_triangular

        p, root, directions, sizes = self.outputs, *self._canonical(correlations)
        observability = root @ directions[:, : max(orders)]
        # The factor's leading columns solve the shift equation of every lower order too.
        orthogonal, factor = np.linalg.qr(observability[:-p])
        shifted = orthogonal.T @ observability[p:]
        found = []
        for order in orders:
            checkpoint()
            roots, vectors = np.linalg.eig(solve_triangular(factor[:order, :order], shifted[:order, :order]))
            kept = (roots.imag > 0.0) & (np.abs(roots) < 1.0)
            logs, vectors = np.log(roots[kept] + 0j), vectors[:, kept]
            place = self._origin + self._scale * logs.imag
            w = np.exp(place) if self._logarithmic else place
            s = self._scale * logs.real * (w if self._logarithmic else 1.0) + 1j * w
            strength = 1.0 / (np.abs(vectors.T) ** 2 @ (self._chance / np.maximum(sizes[:order], 1e-12)))
            shapes = self._sizes[:, None] * (observability[:p, :order] @ vectors)
            found.append((s, shapes, np.full(len(s), order), strength))
        return Poles(*(np.concatenate(parts, axis=-1) for parts in zip(*found, strict=True)))

    def _canonical(self, correlations: Floats) -> tuple[Floats, Floats, Floats]:
        """Return a root of the future outputs' covariance, the directions that the past predicts, and how well."""
        from scipy.linalg import solve_triangular

        lags, channels = correlations.shape[:2]
        both_ways = np.concatenate([correlations[:0:-1].transpose(0, 2, 1), correlations])
        table = both_ways[np.subtract.outer(np.arange(lags), np.arange(lags)) + lags - 1]
        table = table.transpose(0, 2, 1, 3).reshape(lags * channels, -1)
        past, future = np.arange(lags * channels).reshape(2, self.horizon, channels)
        groups = [future[:, self.outputs :].ravel(), past.ravel(), future[:, : self.outputs].ravel()]
        order = np.concatenate(groups)
        factor = np.linalg.cholesky(table[np.ix_(order, order)] + _RIDGE * np.eye(len(order)))
        rows = factor[-len(groups[2]) :, len(groups[0]) :]
        root = np.linalg.cholesky(rows @ rows.T)
        predicted = solve_triangular(root, rows[:, : past.size], lower=True)
        squares, directions = np.linalg.eigh(predicted @ predicted.T)
        return root, directions[:, ::-1], np.sqrt(np.maximum(squares[::-1], 0.0))


def stable_groups(poles: Poles, spacing: float, share: float) -> tuple[list[Integers], Flags]:
    """Return the groups of poles that stay put over a `share` of the orders, and flag all that match a lower order's.

    Each group has at most one pole of an order, and starts with its most central one.
    """
    width = -(poles.s.real[:, None] + poles.s.real) + spacing
    distance = np.abs(poles.s[:, None] - poles.s) / width
    alike = (distance < _SHIFT) & (mac(poles.shapes, poles.shapes) > _SAME_SHAPE)
    stable = (alike & (poles.order[:, None] - poles.order == 2)).any(axis=1) & (poles.strength > 1.0)
    closeness = np.where(alike, 1.0 - distance / _SHIFT / 2.0, 0.0)
    least = max(share * len(np.unique(poles.order)), min(_FEWEST_ORDERS, len(np.unique(poles.order))))
    free, votes = np.ones(len(poles.s), dtype=bool), closeness.sum(axis=1)
    groups: list[Integers] = []
    while free.any():
        centre = int(np.argmax(np.where(free, votes, -1.0)))
        near = np.flatnonzero(free & alike[centre])
        near = near[np.argsort(distance[centre, near], kind="stable")]
        members = near[np.sort(np.unique(poles.order[near], return_index=True)[1])]
        if len(members) < least:
            break
        free[members] = False
        votes -= closeness[:, members].sum(axis=1)
        # Two modes are in one model together. A mode that shifts as the order rises only follows itself.
        if not any(_follows(poles, members, group, distance) for group in groups):
            groups.append(members)
    return groups, stable


def _follows(poles: Poles, members: Integers, group: Integers, distance: Floats) -> bool:
    together = np.isin(poles.order[members], poles.order[group]).mean()
    overlap = distance[members[0], group[0]] < 1.0
    return bool(overlap and together < 0.5 and mac(poles.shapes[:, members[:1]], poles.shapes[:, group[:1]]) > 0.8)
