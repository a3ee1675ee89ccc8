"""Guesses for a Hammerstein-Wiener model, from linear fits and regressions in turn."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.core.supervision import checkpoint
from lagfit.data.dataset import Data
from lagfit.errors import collecting_warnings
from lagfit.families.blocks.curves import Curve
from lagfit.families.blocks.parameterization import Guess
from lagfit.families.blocks.structure import Filter, Parts, Structure
from lagfit.families.polynomial.estimators import oe
from lagfit.families.polynomial.model import Polynomial
from lagfit.fit.candidates import FAILURES

_ROUNDS = 2
_POOR = 0.5  # Of an output's variance.
_EDGES = np.array([0.01, 0.05, 0.12, 0.22, 0.35, 0.5, 0.65, 0.78, 0.88, 0.95, 0.99])  # Shares of a signal's samples.
_WIDTHS = np.array([0.02, 0.06, 0.15, 0.3, 0.5, 0.8, 1.2, 1.8, 2.5])  # Of its standard deviation.


class Wish(NamedTuple):
    """The curve that the user asks for on one channel."""

    kind: str | None
    knots: int
    degree: int

    def over(self, signal: Floats) -> Curve | None:
        if self.kind is None:
            return None
        return Curve.over(
            self.kind, signal, self.knots * (self.kind == "spline"), self.degree if self.kind == "polynomial" else 3
        )


class Rows:
    """The segments of a record end to end. Regressions leave out gaps, and the rows in which filters start up."""

    def __init__(self, data: Data) -> None:
        self.data = data.within(data.spans)
        self.y, self.u, self._spans = self.data.y, self.data.u, self.data.spans.tolist()
        settled = np.concatenate([np.arange(end - begin) >= min((end - begin) // 5, 100) for begin, end in self._spans])
        self.counted = settled[:, None] & ~np.isnan(self.y)

    def filtered(self, top: Floats, bottom: Floats, signals: Floats) -> Floats:
        from scipy.signal import lfilter

        return np.concatenate([lfilter(top, bottom, signals[begin:end], axis=0) for begin, end in self._spans])

    def regress(self, output: int, columns: Floats, target: Floats | None = None) -> tuple[Floats, float]:
        """Return the weights of the columns and of a constant, and the mean squared error."""
        checkpoint()
        rows = self.counted[:, output]
        table, goal = (
            np.column_stack([columns, np.ones(len(rows))])[rows],
            self.y[:, output] if target is None else target,
        )
        products, goal = table.T @ table, goal[rows]
        if not np.isfinite(products).all():
            return np.zeros(len(products)), np.inf
        sizes = np.sqrt(products.diagonal()) + 1e-150
        weights = np.linalg.lstsq(products / sizes / sizes[:, None], table.T @ goal / sizes, rcond=1e-12)[0] / sizes
        return weights, float(np.mean((goal - table @ weights) ** 2))

    def linear_model(
        self, output: int, w: Floats, paths: Sequence[Filter], start: Polynomial | None = None
    ) -> Polynomial:
        """Return an output-error fit from w."""
        nb, nf, nk = ([*orders] for orders in zip(*paths, strict=True))
        with collecting_warnings():
            return oe(self.data.select(y=output).with_parts(u=w), nb=nb, nf=nf, nk=nk, start=start, max_iterations=30)


def path_values(model: Polynomial, paths: Sequence[Filter]) -> list[Floats]:
    tops, bottoms = ([own] if len(paths) == 1 else own[0] for own in (model.B, model.F))
    return [path.values_of(*own) for path, *own in zip(paths, tops, bottoms, strict=True)]


def powers(x: Floats, degree: int) -> Floats:
    """Return a few polynomials of a signal, which stand for a curve that is not known yet."""
    return np.vander((x - x.mean()) / (x.std() + 1e-150), degree + 1, increasing=True)[:, 1:]


def _choices(curve: Curve, signal: Floats) -> list[Floats]:
    if curve.kind == "backlash":
        return list(signal.std() * _WIDTHS[:, None])
    # Between the levels of a stepped signal too, since an edge on a level has no slope to follow.
    edges = np.unique(np.quantile(np.unique(signal), _EDGES))
    return [np.array(pair) for pair in itertools.combinations(edges, 2)]


def _best(choices: list[Floats], loss: Callable[[Floats], float]) -> Floats:
    return min(choices, key=loss)


class _Guesser:
    def __init__(self, rows: Rows, paths: Sequence[Filter], before: Sequence[Wish], after: Sequence[Wish]) -> None:
        self._rows, self._paths, self._after = rows, tuple(paths), after
        self._curves = tuple(wish.over(rows.u[:, k]) for k, wish in enumerate(before))
        self._outputs = range(rows.y.shape[1])
        self._linear: dict[int, Polynomial] = {}
        self.unexplained: dict[int, list[float]] = {}  # Of each output's variance, by each linear fit in turn.

    def guess(self, w: Floats) -> Guess:
        """Start from signals `w` for what the input curves give."""
        parts: Parts = {}
        for _ in range(_ROUNDS if any(self._curves) else 0):
            self._fit_paths(w, parts)
            for k, curve in enumerate(self._curves):
                if curve:
                    parts["input", k] = self._input_values(k, curve, w, parts)
                    w[:, k] = curve(self._rows.u[:, k], parts["input", k])
        self._fit_paths(w, parts)
        # Nothing passes a dead zone at rest, which a reader expects of its model too.
        at_rest = [bool(curve and curve.kind == "deadzone") for curve in self._curves]
        centres = np.where(at_rest, 0.0, w.mean(axis=0))
        curves = tuple(self._fit_output(i, w, centres, parts) for i in self._outputs)
        return Guess(Structure(self._curves, tuple(centres.tolist()), self._paths, curves), parts)

    def _fit_paths(self, w: Floats, parts: Parts) -> None:
        for i in self._outputs:
            # Going on from the last fit saves much time, unless that explained too little to be near the plant.
            start = self._linear[i] if self.unexplained.get(i, [1.0])[-1] < _POOR else None
            model = self._linear[i] = self._rows.linear_model(i, w, self._paths, start)
            self.unexplained.setdefault(i, []).append(model.noise_cov.item() / float(np.nanvar(self._rows.y[:, i])))
            parts |= {("path", i, k): own for k, own in enumerate(path_values(model, self._paths))}

    def _response(self, i: int, k: int, signals: Floats, parts: Parts) -> Floats:
        return self._rows.filtered(*self._paths[k].polynomials(parts["path", i, k]), signals - signals.mean(axis=0))

    def _input_values(self, k: int, curve: Curve, w: Floats, parts: Parts) -> Floats:
        """Fit an input's curve with the filters held, on the output that the input moves most."""
        rows, u = self._rows, self._rows.u[:, k]
        i = max(self._outputs, key=lambda i: self._response(i, k, w[:, k], parts).std() / np.nanstd(rows.y[:, i]))
        others = sum((self._response(i, j, own, parts) for j, own in enumerate(w.T) if j != k), np.zeros(len(u)))
        if curve.is_free_form:
            values = rows.regress(i, np.column_stack([self._response(i, k, curve.basis(u), parts), others]))[0][:-2]
            own = curve(u, values)
            sign = 1.0 if np.mean((own - own.mean()) * (u - u.mean())) >= 0.0 else -1.0
            scaled: Floats = (values - own.mean()) * sign * u.std() / (own.std() + 1e-150) + u.mean()
            return scaled

        def loss(values: Floats) -> float:
            own = self._response(i, k, curve(u, values), parts)
            bent = powers(own + others, 3)[:, 1:] if self._after[i].kind else np.empty((len(u), 0))
            return rows.regress(i, np.column_stack([own, others, bent]))[1]

        return _best(_choices(curve, u), loss)

    def _fit_output(self, i: int, w: Floats, centres: Floats, parts: Parts) -> Curve | None:
        """Add an output's curve and offset to the parts, and scale its filters to suit."""
        rows, keys = self._rows, [("path", i, k) for k in range(len(self._paths))]
        x = sum(self._response(i, k, own, parts) for k, own in enumerate(w.T)) + np.zeros(len(w))
        for key, path, own in zip(keys, self._paths, w.mean(axis=0) - centres, strict=True):
            top, bottom = path.polynomials(parts[key])
            x += own * top.sum() / max(bottom.sum(), 1.0 / len(w) ** 2)
        curve = self._after[i].over(x[rows.counted[:, i]])
        if curve is None:
            parts["offset", i] = np.array([np.mean((rows.y[:, i] - x)[rows.counted[:, i]])])
            return None
        if curve.is_free_form:
            weights = rows.regress(i, curve.basis(x))[0]
            level = np.nanmean(rows.y[:, i])
            parts["output", i], parts["offset", i] = weights[:-1] + weights[-1] - level, np.array([level])
            return curve
        values = _best(_choices(curve, x), lambda own: rows.regress(i, curve(x, own))[1])
        gain, offset = rows.regress(i, curve(x, values))[0]
        for key, path in zip(keys, self._paths, strict=True):
            parts[key] = parts[key] * np.where(np.arange(len(parts[key])) < path.nf, 1.0, gain)
        edges = np.sort(gain * values) + offset * (curve.kind == "saturation")
        parts["output", i], parts["offset", i] = (
            np.abs(edges) if curve.kind == "backlash" else edges,
            np.array([offset]),
        )
        return curve


def hammerstein_wiener(
    part: Data, paths: Sequence[Filter], before: Sequence[Wish], after: Sequence[Wish]
) -> Iterator[Guess]:
    """Yield a guess that starts with straight curves, and one with even ones, which a linear fit cannot see through."""
    rows = Rows(part)
    guesser, is_free = _Guesser(rows, paths, before, after), [wish.kind in ("spline", "polynomial") for wish in before]
    yield guesser.guess(rows.u.copy())
    if any(is_free) and max(shares[0] for shares in guesser.unexplained.values()) > _POOR:
        try:
            yield _Guesser(rows, paths, before, after).guess(
                np.where(is_free, np.abs(rows.u - rows.u.mean(axis=0)), rows.u)
            )
        except FAILURES:
            return
