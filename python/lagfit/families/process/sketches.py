"""Quick fits of one output's paths, by which `selection` compares structures.

They filter each input apart, so that their cost grows with the number of paths and not with its cube. They close up
gaps in the output, and take every disturbance for one of the same flexible kind. The chosen structure is then fitted
exactly. Time is in samples here, and each channel is in units of its own spread.
"""

import cmath
import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats, Integers
from lagfit.core.supervision import checkpoint
from lagfit.data import spans
from lagfit.data.dataset import Data
from lagfit.families.process.paths import POSITIVE, SWINGS_IN_RECORD, Form
from lagfit.lti.matrices import root_of_products

_MOST_ROWS, _MOST_PIECES = 60_000, 40
FEWEST_SAMPLES = 12  # In a segment. Its level, its slope and its first state take up about half as many.
_STEP = 1e-5  # Of a finite difference.
_FLOOR = 1e-5  # Of the output's spread. Smaller errors count as none, so that exact fits tie.
_SKIPPED = 2  # Samples at the start of a segment, for the lags of the disturbance's filter.
_TOLERANCE = 0.3  # Standard errors. It leaves about 0.1 in twice the log of the likelihood.
_DECAYS, _MOST_DECAYS = 2.0, 7  # Decays at this ratio give any lag's between them to within 0.1%.
_WIDEST = 10.0  # Spreads. A segment's start is not much further from its usual level.
_SWINGING = 0.8  # A pair with less damping needs a swing among them.


class Sketch(NamedTuple):
    """A path, with the values of its form's `own_names`."""

    form: Form
    values: tuple[float, ...]

    @staticmethod
    def of(form: Form, **values: float) -> "Sketch":
        return Sketch(form, tuple(values[name] for name in form.own_names))

    def value(self, name: str, default: float = 0.0) -> float:
        names = self.form.own_names
        return self.values[names.index(name)] if name in names else default

    def changed(self, **values: float) -> "Sketch":
        return Sketch.of(self.form, **dict(zip(self.form.own_names, self.values, strict=True)) | values)

    @property
    def poles(self) -> list[complex]:
        """In s, without an integrator's. Equal ones are moved apart, so that each has a residue."""
        lags = self.values[1 : 1 + self.form.poles]
        poles = [complex(-1.0 / lag) for lag in lags]
        if self.form.underdamped:
            root = cmath.sqrt(lags[1] ** 2 - 1.0) or 1e-4
            poles[:2] = -1.0 / (lags[0] * (lags[1] + root)), -(lags[1] + root) / lags[0]
        return [
            pole * (1.0 + 1e-4 * k * any(abs(pole / one - 1.0) < 1e-5 for one in poles[:k]))
            for k, pole in enumerate(poles)
        ]

    @property
    def whole_delay(self) -> int:
        return int(self.value("delay") + 1e-9)

    @property
    def lag(self) -> float:
        """The sum of its time constants."""
        return sum(1.0 / abs(pole) for pole in self.poles)

    def fraction(self, whole: int) -> tuple[Floats, Floats]:
        """Return its sampled numerator and denominator in q^-1, without `whole` samples of its delay."""
        form, poles, zero, late = self.form, self.poles, self.value("tau_zero"), self.value("delay") - whole
        residues = [
            -(1.0 + zero * pole) / math.prod(1.0 - pole / other for j, other in enumerate(poles) if j != k)
            for k, pole in enumerate(poles)
        ]

        def step(t: float) -> float:
            if t < -1e-9:
                return 0.0
            if not form.integrating:
                return (1.0 + sum(r * cmath.exp(p * t) for r, p in zip(residues, poles, strict=True))).real
            rest = (
                sum(r * (cmath.exp(p * t) - 1.0) / p for r, p in zip(residues, poles, strict=True)) if poles else zero
            )
            return (t + rest).real

        bottom = [1.0 + 0j]
        for root in [cmath.exp(pole) for pole in poles] + [1.0] * form.integrating:
            bottom = [one - root * before for one, before in zip([*bottom, 0.0], [0.0, *bottom], strict=True)]
        real, steps = np.array(bottom).real, [step(k - late) for k in range(-1, form.states + 2)]
        return self.values[0] * np.convolve(np.subtract(steps[1:], steps[:-1]), real)[: form.states + 2], real.copy()

    def response(self, u: Floats) -> Floats:
        """Return its response to an input that starts from rest."""
        return _filtered(u, self.whole_delay, *self.fraction(self.whole_delay))


class Noise(NamedTuple):
    """The filter (1 - pole/q)(1 + first/q + second/q^2)/(1 - zero/q), which makes the disturbance white.

    The second factor stays 1 unless it is started elsewhere, since most disturbances do not need it.
    """

    pole: float = 0.95
    zero: float = 0.5
    first: float = 0.0
    second: float = 0.0

    @property
    def box(self) -> Floats:
        if self == WHITE:
            return np.zeros((len(self), 2))
        return np.array(
            [[-0.5, 1.0], [-0.9, 0.998], *([[-1.9, 1.9], [-1.0, 1.0]] if self.second else [[0.0, 0.0]] * 2)]
        )

    @property
    def top(self) -> Floats:
        return np.convolve([1.0, -self.pole], [1.0, self.first, self.second])

    def whitened(self, signals: Sequence[Floats] | Floats) -> Floats:
        """Return the filtered signals as rows, without the first samples, for which the filter lacks its lags."""
        top, bottom = self.top, np.array([-self.zero])
        return np.array([native.filtered(top, bottom, signal)[_SKIPPED:] for signal in signals])

    def backwards(self, weights: Floats) -> Floats:
        """Return the weights on a signal that give the same sum as these do on the whitened signal."""
        return native.filtered(self.top, np.array([-self.zero]), np.append(weights[::-1], np.zeros(_SKIPPED)))[::-1]

    def slopes(self, disturbance: Floats, innovations: Floats) -> Floats:
        """Return the derivatives of the innovations that a disturbance has, by the parameters that are free."""
        bottom = np.array([-self.zero])
        by_pole = native.filtered(
            np.array([0.0, -1.0, -self.first, -self.second][: 4 if self.second else 2]), bottom, disturbance
        )
        by_zero = native.filtered(np.array([0.0, 1.0]), bottom, innovations)
        if not self.second:
            return np.array([by_pole[_SKIPPED:], by_zero])
        by_first = native.filtered(np.array([0.0, 1.0, -self.pole]), bottom, disturbance)
        return np.array([by_pole[_SKIPPED:], by_zero, by_first[_SKIPPED:], by_first[_SKIPPED - 1 : -1]])


WHITE = Noise(0.0, 0.0)  # It stays white.


class Piece(NamedTuple):
    """A segment. The inputs are rows, and start at 0."""

    u: Floats
    y: Floats
    measured: Integers  # The numbers of the rows that have the output.


class Window(NamedTuple):
    """What is given up at the start of each segment. Only fits with the same window can be compared."""

    lead: int = 0  # The rows whose delayed inputs are unknown.
    slowest: float = 0.0  # The longest time constant with which an unknown first state may decay.

    def __or__(self, other: "Window") -> "Window":
        return Window(max(self.lead, other.lead), max(self.slowest, other.slowest))


class Fit(NamedTuple):
    """Paths by their inputs' positions, and how well they fit."""

    paths: dict[int, Sketch]
    noise: Noise
    window: Window
    deviance: float  # Twice the negative log-likelihood, but for a constant.
    variance: float


class Table(NamedTuple):
    """A segment's whitened signals, as rows, less what its level, its slope and its first state can explain."""

    piece: Piece
    rows: Integers  # Those that are scored.
    signals: Floats
    nuisance: Floats  # An orthonormal basis of what was taken out.
    volume: Floats  # The derivatives of half the log of that space's volume by the noise's parameters, and then itself.


class Sketcher:
    """Fits sketches to a record of one output. A `settled` plant starts each segment in a steady state."""

    def __init__(self, data: Data, settled: bool) -> None:
        (y, u), self.settled = data.summaries(), settled
        self.y_spread, self.u_spread = float(y.std[0]), np.where(u.std > 0.0, u.std, 1.0)
        segments = data.spans[np.sort(np.argsort(-spans.lengths(data.spans), kind="stable")[:_MOST_PIECES])]
        self.pieces = []
        for begin, end in (segments if settled else spans.excerpt(segments, _MOST_ROWS // 3, 2)).tolist():
            output = (data.y[begin:end, 0] - y.mean[0]) / self.y_spread
            inputs = np.ascontiguousarray(((data.u[begin:end] - data.u[begin]) / self.u_spread).T)
            if len(measured := np.flatnonzero(~np.isnan(output))) >= FEWEST_SAMPLES:
                self.pieces.append(Piece(inputs, output, measured))
        self.longest = max((len(piece.y) for piece in self.pieces), default=0)
        moves = np.concatenate([[0.0], *(np.diff(piece.y[piece.measured], 2) for piece in self.pieces)])
        self._prior = (max(float(np.median(np.abs(moves))), _FLOOR) / _WIDEST) ** 2
        self._scored: dict[Window, list[tuple[Piece, Integers, Floats]]] = {}

    def window_for(self, paths: Mapping[int, Sketch]) -> Window:
        """Return the window that these paths need, with room to grow. Like paths get the same."""
        if self.settled or not paths:
            return Window()
        delay = max(path.value("delay") for path in paths.values())
        lag = min(max(path.lag for path in paths.values()), self.longest / 8.0)
        lead = min(round(1.5 ** math.ceil(math.log(1.1 * delay + 4.0, 1.5))), self.longest // 2)
        return Window(lead, _DECAYS ** math.ceil(math.log(1.2 * lag + 1.0, _DECAYS)))

    def _segments(self, window: Window) -> list[tuple[Piece, Integers, Floats]]:
        """Return the pieces that have enough samples, each with their rows and the shapes that its start may add.

        The shapes are the same for all paths. Each path's own would fit some of a slow disturbance, and pass for its
        merit.
        """
        if window not in self._scored:
            lags = window.slowest / _DECAYS ** np.arange(_MOST_DECAYS)
            self._scored[window] = []
            for piece in self.pieces:
                rows = piece.measured[np.searchsorted(piece.measured, window.lead) :]
                if len(rows) >= FEWEST_SAMPLES // 2:
                    t = rows - rows[0]
                    # An integrator runs far off if its first input is not the one that holds it still.
                    ramp = t / t[-1] * (1.0 if self.settled else _WIDEST**2)
                    decays = np.exp(-np.minimum(t / lags[lags >= 1.0, None], 100.0))
                    self._scored[window].append((piece, rows, np.vstack([np.ones(len(t)), ramp, decays])))
        return self._scored[window]

    def tables(
        self, paths: Mapping[int, Sketch], noise: Noise, window: Window, more: Sequence[tuple[int, Sketch]] = ()
    ) -> list[Table]:
        """Return the errors' derivatives by the paths' parameters and by the noise's, the responses of `more` paths,
        and last the errors.
        """
        checkpoint()
        filters = {k: _with_slopes(path) for k, path in paths.items()}
        tables = []
        for piece, rows, shapes in self._segments(window):
            taken = slice(rows[0], rows[-1] + 1) if len(rows) > rows[-1] - rows[0] else rows
            errors, signals = piece.y[taken], []
            for k, path in paths.items():
                unit, *moved = (_filtered(piece.u[k], *one)[taken] for one in filters[k])
                errors = errors - path.values[0] * unit
                signals += [-unit, *((unit - one) * (path.values[0] / _STEP) for one in moved)]
                if not self.settled and path.form.underdamped and path.value("zeta") < _SWINGING:
                    swing = np.exp(path.poles[0] * (rows - rows[0]))
                    shapes = np.vstack([shapes, swing.real, swing.imag])
            white = noise.whitened([*signals, *(path.response(piece.u[k])[taken] for k, path in more), errors])
            basis, weights, volume = self._nuisance(noise, shapes)
            count = white.shape[1]
            along = basis[:, :count] @ white[-1]
            table = np.zeros((len(white) + len(noise), basis.shape[1]))
            table[: len(signals), :count], table[len(signals) + len(noise) :, :count] = np.split(white, [len(signals)])
            slopes = noise.slopes(errors - (weights @ along)[:-1] @ shapes, white[-1] - along @ basis[:, :count])
            table[len(signals) :][: len(slopes), :count] = slopes
            table -= (table @ basis.T) @ basis
            tables.append(Table(piece, rows, table, basis, volume))
        return tables

    def _nuisance(self, noise: Noise, shapes: Floats) -> tuple[Floats, Floats, Floats]:
        """Return an orthonormal basis of the whitened shapes and the filter's own start, their weights in it, and their
        volume. Further columns hold a wide prior on each shape's size.

        Taking slow shapes out makes a disturbance look quicker than it is, and then any slow path look sure. The
        restricted likelihood makes up for that by the volume.
        """
        first = np.zeros(shapes.shape[1] - _SKIPPED)
        first[0] = 1.0
        white = np.vstack([noise.whitened(shapes), native.filtered(np.ones(1), np.array([-noise.zero]), first)])
        products = white @ white.T
        prior = np.diag(self._prior + 1e-12 * products.diagonal())
        root = np.linalg.cholesky(products + prior) if np.isfinite(products).all() else np.eye(len(white))
        weights = np.linalg.inv(root).T
        basis = weights.T @ np.hstack([white, np.sqrt(prior)])
        duals = weights @ basis[:, : len(first)]
        volume = np.zeros(len(noise) + 1)
        for shape, own, dual in zip([*shapes, np.zeros(shapes.shape[1])], white, duals, strict=True):
            slopes = noise.slopes(shape, own)
            volume[: len(slopes)] += slopes @ dual
        volume[-1] = np.log(root.diagonal() / math.sqrt(self._prior)).sum()
        return basis, weights, volume

    def products(self, fit: Fit, more: Sequence[tuple[int, Sketch]] = ()) -> Floats:
        """Return the inner products of the signals in `tables`."""
        return _products(self.tables(fit.paths, fit.noise, fit.window, more))

    def unexplained_share(self, fit: Fit) -> float:
        """Return the share of the output's variance that the paths leave in a free run."""
        left, whole = (self.products(fit._replace(paths=paths, noise=WHITE))[-1, -1] for paths in (fit.paths, {}))
        return float(left / (whole + 1e-300))

    def fit(
        self, paths: Mapping[int, Sketch], noise: Noise, window: Window, limits: Mapping[int, Floats], iterations: int
    ) -> Fit:
        """Fit the paths and the noise from these values. `limits` bound each input's gain, delay and lags."""
        box = np.vstack([*(self._box(path.form, limits[k]) for k, path in paths.items()), noise.box])
        names = [name for path in paths.values() for name in path.form.own_names]
        logged = np.isin([*names, *Noise._fields], POSITIVE)
        start = np.array([*(value for path in paths.values() for value in path.values), *noise])
        start[logged] = np.log(start[logged])
        # The search moves the gain times tau_zero, so that the gain can change its sign under an inverse response.
        zeros = np.flatnonzero(np.array(names) == "tau_zero")
        gains = np.array([max(k for k in range(zero) if names[k] == "gain") for zero in zeros], dtype=int)
        start[zeros] *= start[gains]
        seen: dict[bytes, tuple[Floats, Floats]] = {}

        def unpacked(x: Floats) -> tuple[dict[int, Sketch], Noise]:
            x = np.where(logged, np.exp(np.where(logged, x, 0.0)), x)
            if len(zeros):
                x[gains] = np.where(np.abs(x[gains]) < _FLOOR, np.copysign(_FLOOR, x[gains]), x[gains])
                x[zeros] /= x[gains]
            values = iter(x.tolist())
            own = {k: Sketch(path.form, tuple(next(values) for _ in path.values)) for k, path in paths.items()}
            return own, Noise(*values)

        def gather(x: Floats) -> tuple[Floats, Floats]:
            if (key := x.tobytes()) not in seen:
                with np.errstate(all="ignore"):
                    own, colour = unpacked(x)
                    tables = self.tables(own, colour, window)
                    root, values = (
                        root_of_products(_products(tables)),
                        np.array([value for path in own.values() for value in path.values]),
                    )
                    root[:, zeros] /= values[gains]
                    root[:, gains] -= root[:, zeros] * values[zeros]
                    volume = np.sum([table.volume for table in tables], axis=0)
                    seen[key] = root, np.append(np.zeros(len(names)), volume)
            return seen[key]

        count = sum(len(rows) - _SKIPPED for _, rows, _ in self._segments(window))
        if count <= 2 * len(start):
            return Fit(dict(paths), noise, window, math.inf, math.inf)
        problem = native.GatheredProblem(len(start), count, gather, None)
        found = problem.minimize(np.clip(start, *box.T), iterations, _TOLERANCE, (0.1 * _FLOOR) ** 2, 1, box=box)
        variance = found.cost * math.exp(-2.0 * found.log_scale) / count + _FLOOR**2
        deviance = count * (math.log(variance) + 2.0 * found.log_scale) if math.isfinite(variance) else math.inf
        return Fit(*unpacked(np.array(found.x)), window, deviance, variance)

    def _box(self, form: Form, limits: Floats) -> Floats:
        lags = np.log(limits[2])
        ends = {"gain": limits[0], "delay": limits[1], "zeta": np.log([0.01, 100.0]), "tau_zero": [-np.inf, np.inf]}
        if form.underdamped:
            ends["tau"] = lags - [0.0, math.log(SWINGS_IN_RECORD)]
        return np.array([ends.get(name, lags) for name in form.own_names])


def _filtered(u: Floats, whole: int, top: Floats, bottom: Floats) -> Floats:
    result = np.zeros(len(u))
    if whole < len(u):
        result[whole:] = native.filtered(top, bottom[1:], u[: len(u) - whole])
    return result


def _with_slopes(path: Sketch) -> list[tuple[int, Floats, Floats]]:
    """Return the path's filter with a gain of 1, and then with each other parameter moved by a step of the search."""
    whole, values = path.whole_delay, np.array([1.0, *path.values[1:]])
    steps = _STEP * np.diag(np.where(np.isin(path.form.own_names, POSITIVE), values, 1.0))
    steps[0] = 0.0
    return [(whole, *Sketch(path.form, tuple(own)).fraction(whole)) for own in (values + steps).tolist()]


def _products(tables: Sequence[Table]) -> Floats:
    products: Floats = np.sum([table.signals @ table.signals.T for table in tables], axis=0)
    return products
