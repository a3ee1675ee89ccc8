"""Guesses for a Wiener-Hammerstein model: the ways to deal a linear fit's poles and zeros between its two filters."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Complexes, Floats
from lagfit.data.dataset import Data
from lagfit.families.blocks.parameterization import Guess
from lagfit.families.blocks.starts import Rows, Wish, path_values, powers
from lagfit.families.blocks.structure import Filter, Structure
from lagfit.families.graphs.free_run import part_of

_KEPT = (3, 1)  # Splits of a linear fit of the whole order, and of one less.
_LINEAR_ROWS, _RANKED_ROWS = 24_000, 4000
_NOISE_LAGS = 6
_DEGREE = 5  # Of the polynomial that stands for the curve while splits are ranked.
_NEARLY_REAL = 0.8  # A damping ratio. A linear fit can merge two real poles, one from each filter, into such a pair.


class _Split(NamedTuple):
    loss: float
    poles: tuple[Complexes, Complexes]
    zeros: tuple[Complexes, Complexes]


def _groups(roots: Complexes, split_pairs: bool = False) -> list[Complexes]:
    """Return the real roots one by one, and the complex ones in pairs."""
    groups = [np.array([root]) for root in roots[roots.imag == 0.0]]
    for root in roots[roots.imag > 0.0]:
        rate = np.log(root)
        if split_pairs and -rate.real > _NEARLY_REAL * abs(rate):
            groups += [np.exp([-factor * abs(rate) + 0j]) for factor in (0.8, 1.25)]
        else:
            groups.append(np.array([root, root.conjugate()]))
    return groups


def _dealt(groups: list[Complexes], firsts: tuple[bool, ...]) -> tuple[Complexes, Complexes]:
    first, second = ([own for own, is_first in zip(groups, firsts, strict=True) if is_first == side] for side in (1, 0))
    return np.concatenate([np.empty(0, dtype=complex), *first]), np.concatenate([np.empty(0, dtype=complex), *second])


def _polynomial(roots: Complexes) -> Floats:
    coefficients: Floats = np.atleast_1d(np.poly(roots).real)
    return coefficients


class _Dealer:
    def __init__(self, rows: Rows, nk: int) -> None:
        self._rows, self._nk, self._u = rows, nk, rows.u[:, 0] - rows.u.mean()

    def _inner(self, poles: Complexes, zeros: Complexes) -> tuple[Floats, Floats]:
        """Return the first filter's B, scaled so that its output is as large as its input, and that output."""
        top = np.append(np.zeros(self._nk), _polynomial(zeros))
        x = self._rows.filtered(top, _polynomial(poles), self._u)
        scale = self._u.std() / (x.std() + 1e-150)
        return top * scale, x * scale

    def _split(self, poles: tuple[Complexes, Complexes], zeros: tuple[Complexes, Complexes]) -> _Split:
        bent = powers(self._inner(poles[0], zeros[0])[1], _DEGREE)
        columns = self._rows.filtered(_polynomial(zeros[1]), _polynomial(poles[1]), bent - bent.mean(axis=0))
        return _Split(self._rows.regress(0, columns)[1], poles, zeros)

    def best_with(self, poles: tuple[Complexes, Complexes], zeros: list[Complexes]) -> _Split:
        """Move zeros from one filter to the other, one group at a time, while that pays."""
        count = sum(map(len, poles))
        nearer = tuple(
            bool(min(abs(poles[0] - own[0]), default=np.inf) < min(abs(poles[1] - own[0]), default=np.inf))
            for own in zeros
        )
        tried = {nearer: self._split(poles, _dealt(zeros, nearer))}
        for _ in range(count):
            best = min(tried, key=lambda firsts: tried[firsts].loss)
            for k in range(len(zeros)):
                if (other := (*best[:k], not best[k], *best[k + 1 :])) not in tried:
                    tried[other] = self._split(poles, _dealt(zeros, other))
        return min(tried.values(), key=lambda split: split.loss)

    def guess(self, split: _Split, wish: Wish) -> Guess:
        rows, (first_top, x) = self._rows, self._inner(split.poles[0], split.zeros[0])
        first, second = (
            Filter(max(len(poles), len(zeros)) + 1, len(poles), nk)
            for poles, zeros, nk in zip(split.poles, split.zeros, (self._nk, 0), strict=True)
        )
        curve, top, bottom = wish.over(x[rows.counted[:, 0]]), _polynomial(split.zeros[1]), _polynomial(split.poles[1])
        assert curve is not None
        basis = curve.basis(x)
        weights = rows.regress(0, rows.filtered(top, bottom, basis - basis.mean(axis=0)))[0]
        bent = basis @ weights[:-1]
        scale = np.copysign(bent.std() / x.std() + 1e-150, np.mean(x * (bent - bent.mean())))
        parts = {
            ("path", 0, 0): first.values_of(first_top, _polynomial(split.poles[0])),
            ("second", 0): second.values_of(top * scale, bottom),
            ("output", 0): (weights[:-1] - bent.mean()) / scale,
            ("offset", 0): weights[-1:],
        }
        return Guess(Structure((None,), (float(rows.u.mean()),), (first,), (curve,), second), parts)


def _splits(dealer: _Dealer, top: Floats, bottom: Floats) -> list[_Split]:
    """Return each way to deal a linear model's poles, with the zeros that suit it, and the best first."""
    poles, zeros = np.roots(bottom).astype(complex), _groups(np.roots(top).astype(complex))
    splits: dict[tuple[bytes, bytes], _Split] = {}
    for groups in (_groups(poles), _groups(poles, split_pairs=True)):
        for firsts in itertools.product((True, False), repeat=len(groups)):
            dealt = _dealt(groups, firsts)
            if (key := (dealt[0].tobytes(), dealt[1].tobytes())) not in splits:
                splits[key] = dealer.best_with(dealt, zeros)
    return sorted(splits.values(), key=lambda split: split.loss)


def _padded(split: _Split, counts: tuple[int, int]) -> _Split:
    """Give each filter so many more poles, each with a zero that cancels it until the search parts them."""
    usual = np.median(np.abs(np.append(np.concatenate(split.poles), 0.7)))
    more = [usual ** (2.0 + side + 2.0 * np.arange(count)) for side, count in enumerate(counts)]
    poles, zeros = ((np.append(own[0], more[0]), np.append(own[1], more[1])) for own in split[1:])
    return _Split(split.loss, poles, zeros)


def _linear_fit(rows: Rows, linear: Filter) -> tuple[Floats, Floats]:
    return linear.polynomials(path_values(rows.linear_model(0, rows.u, [linear]), [linear])[0])


def _whitened(rows: Rows, linear: Filter) -> Rows:
    """Filter both signals so that a linear fit's errors are white.

    The curve's distortion has the second filter's colour. Unfiltered, it would drown the poles beyond that one's band.
    """
    u, y = rows.u - rows.u.mean(), rows.y - np.nanmean(rows.y)
    run = rows.filtered(*_linear_fit(Rows(part_of(rows.data, _RANKED_ROWS, 1)), linear), u)
    errors = np.where(rows.counted, y - run, 0.0)[:, 0]
    weights = rows.regress(0, np.column_stack([np.roll(errors, lag + 1) for lag in range(_NOISE_LAGS)]), errors)[0]
    top = np.append(1.0, -weights[:-1])
    y = np.where(rows.counted, rows.filtered(top, np.ones(1), y), np.nan)
    if np.count_nonzero(~np.isnan(y)) < 0.5 * np.count_nonzero(rows.counted):  # Each gap has spread over the lags.
        return rows
    return Rows(rows.data.with_parts(y=y, u=rows.filtered(top, np.ones(1), u)))


def wiener_hammerstein(whole: Data, part: Data, order: int, nk: int, wish: Wish) -> Iterator[Guess]:
    """Yield the likeliest splits. The one that ranks first before refinement is often not the best after it.

    The curve's distortion hides faint poles from a linear fit, which then wastes them. So a lower order is dealt too.
    """
    dealer = _Dealer(Rows(part_of(part, _RANKED_ROWS, 1)), nk)
    many = _whitened(Rows(part_of(whole, _LINEAR_ROWS)), Filter(order + 1, order, nk))
    for missing, kept in enumerate(_KEPT[:order]):
        linear = Filter(order - missing + 1, order - missing, nk)
        top, bottom = _linear_fit(many, linear)
        for split in _splits(dealer, top[nk:], bottom)[:kept]:
            for first in range(missing + 1):
                yield dealer.guess(_padded(split, (first, missing - first)), wish)


def dealt_anew(part: Data, wish: Wish, fitted: Guess) -> list[Guess]:
    """Return other splits of a fit's own poles and zeros, which it knows far better than a linear fit did."""
    (first, second), nk = (
        (own.polynomials(fitted.parts[key]) for key, own in fitted.structure.filters.items()),
        fitted.structure.paths[0].nk,
    )
    dealer = _Dealer(Rows(part_of(part, _RANKED_ROWS, 1)), nk)
    splits = _splits(dealer, np.convolve(first[0][nk:], second[0]), np.convolve(first[1], second[1]))
    others = [
        one
        for one in splits
        if len(one.poles[0]) != len(first[1]) - 1 or not np.allclose(_polynomial(one.poles[0]), first[1])
    ]
    return [dealer.guess(split, wish) for split in others[: _KEPT[0]]]
