"""Chooses which inputs act on one output, and the kind of each path.

A structure's score is its deviance, which is twice its negative log-likelihood, plus a cost for each path. The search
adds the paths that a scan of the errors proposes, drops those that do not earn their cost, and tries other dead times
and richer kinds, until nothing lowers the score.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.core.limits import LONGEST_DELAY
from lagfit.families.process.paths import SWINGS_IN_RECORD, Form
from lagfit.families.process.proposals import Proposer, shapes_of
from lagfit.families.process.sketches import WHITE, Fit, Noise, Sketch, Sketcher, Window

LAG, INTEGRATOR, STATIC = map(Form.of_process, ("P1D", "P0ID", "P0D"))
_PAIR, _PAIR_AND_ZERO, _LAGGING, _LAGGING_AND_ZERO = map(Form.of_process, ("P2DU", "P2DUZ", "P1ID", "P1IDZ"))
_TWO_LAGS, _TWO_LAGS_AND_ZERO = map(Form.of_process, ("P2D", "P2DZ"))

# These are in deviance. With them, about one in a hundred paths that have no effect is kept.
_PATH_COST = 11.0
_LAG_COST = 6.0  # Of a time constant that far outlasts the steps, where an integrator needs none. It is a test at 99%.
_INTEGRATING_COST = 6.0  # Few outputs integrate.
_LATE_COST = 15.0  # Of a dead time that outlasts the steps. It can put a step's response at any bend of a disturbance.
_MIXED_COST = 10.0  # Of each lag in an output that integrates, or the other way round.
_MISFIT = 20.0  # Of six more shapes of response. Chance gives as much once in 360 times.
CLEAR = 25.0
_LEAST_EFFECT = 0.01  # Of the output's spread, and of a step response. Less is of no use, however sure it is.
_SHORTEST_HOLD = 20.0  # Samples. An input that is quicker says nothing of the plant's times.
_QUICKEST, _SLOWEST = 0.05, 100.0  # A time constant's limits, in samples and in records.
_MOST_ROUNDS = 12
_MUCH_LEFT, _WORTH_TRYING = 0.15, 0.05  # Of the output's variance, and of that which the paths so far leave.


class Wish(NamedTuple):
    """What the user says of a path that may have an effect."""

    form: Form | None = None  # None leaves the kind to the data, and whether there is a path at all.
    gains: tuple[float, float] = (-math.inf, math.inf)
    delays: tuple[float, float] = (0.0, math.inf)  # In samples.


class Selection(NamedTuple):
    fit: Fit
    is_complete: bool  # Whether no richer response fits clearly better, so that the errors are a true disturbance.
    is_capped: bool  # Whether the time constants were kept within the record's length.
    contradicted: dict[int, Sketch]  # Paths that the data clearly shows, with the sign that the user ruled out.
    rivals: list[tuple[int, int]]  # An input with a path, and one without that would serve about as well.
    unseen: dict[int, Sketch]  # For each input without a path, one like the others whose gain is a standard error.


class Selector:
    """The search for one output. `wishes` has an entry for each input that may have an effect."""

    def __init__(self, sketcher: Sketcher, wishes: Mapping[int, Wish], allows_direct: bool) -> None:
        self._sketcher, self._wishes, self._allows_direct = sketcher, wishes, allows_direct
        most = min(sketcher.longest // (2 if sketcher.settled else 3), LONGEST_DELAY)
        self._limits = {}
        for k, wish in wishes.items():
            gains = np.array(wish.gains) * sketcher.u_spread[k] / sketcher.y_spread
            self._limits[k] = np.array(
                [gains, [wish.delays[0], max(min(wish.delays[1], most), wish.delays[0])], [_QUICKEST, sketcher.longest]]
            )
        self._holds = {k: _hold_time([piece.u[k] for piece in sketcher.pieces]) for k in wishes}
        self._samples = sum(len(piece.measured) for piece in sketcher.pieces)
        self._refused: dict[int, float] = {}  # The evidence with which each input was last tried in vain.
        self._lags = shapes_of(LAG, sketcher.longest)

    def run(self) -> Selection:
        fit = self._sketcher.fit({}, Noise(), Window(), self._limits, 6)
        if not math.isfinite(fit.deviance):
            return Selection(fit, False, False, {}, [], {})
        blank, fit, is_simplified = fit, self._improved(fit), False
        is_astray = 2 * len(self._misfits(fit)) > len(fit.paths)  # Among many paths, one may misfit by chance.
        if self._wishes and ((left := self._sketcher.unexplained_share(fit)) > _MUCH_LEFT or is_astray):
            self._refused.clear()
            rival = self._improved(self._from_free_run(blank))
            rival = self._fitted(rival.paths, rival._replace(window=rival.window | fit.window), 4)
            is_likelier = self._lead_of(rival, fit) > 0.5
            # Its paths too have earned their cost. If they explain far more, they lack only some quick detail.
            is_simplified = not is_likelier and self._sketcher.unexplained_share(rival) < left / 2.0
            fit = self._in_own_window(rival) if is_likelier or is_simplified else fit
        fit, is_capped = self._with_slower_lags(fit)
        proposer = Proposer(self._sketcher, fit)
        doubts = self._contradicted(fit, proposer), self._rivals(fit, proposer), self._unseen(fit)
        return Selection(fit, not (is_simplified or self._misfits(fit)), is_capped, *doubts)

    def _improved(self, fit: Fit) -> Fit:
        for _ in range(_MOST_ROUNDS):
            before = fit
            fit = self._with_more_paths(fit)
            if fit is before:
                fit = self._with_richer_noise(self._with_richer_kinds(self._with_best_delays(fit)))
            if fit is before:
                break
            fit = self._in_own_window(self._with_plainer_kinds(self._pruned(self._with_best_integration(fit))))
        return fit

    def _with_slower_lags(self, fit: Fit) -> tuple[Fit, bool]:
        """Let lags outlast the record only if that fits clearly better, and say whether they stay within it.

        Otherwise a faint path would take a bend in the disturbance for the start of an enormous response.
        """
        longest = self._sketcher.longest
        if all(path.lag < longest / SWINGS_IN_RECORD for path in fit.paths.values()):
            return fit, True
        wider = {k: np.array([*own[:2], [_QUICKEST, _SLOWEST * longest]]) for k, own in self._limits.items()}
        rival = self._sketcher.fit(fit.paths, fit.noise, fit.window, wider, 15)
        if fit.deviance - rival.deviance < _MISFIT:
            return fit, True
        self._limits = wider
        return rival, False

    def _from_free_run(self, blank: Fit) -> Fit:
        """Return a start from the paths that explain the output's level.

        A disturbance that is fitted first takes the slow part of the responses for its own. What is left of a few
        steps may then fit a wrong dead time best, such as the time from one step to the next.
        """
        fit = self._sketcher.fit({}, WHITE, Window(), self._limits, 1)
        while left := [k for k in self._wishes if k not in fit.paths]:
            proposer = Proposer(self._sketcher, fit)
            found = {k: self._proposed(proposer, k, self._shapes(k, integrators=False)) for k in left}
            k = max(found, key=lambda k: found[k][1])
            rival = self._fitted(fit.paths | {k: found[k][0]}, fit, 10)
            if not rival.variance < (1.0 - _WORTH_TRYING) * fit.variance:
                break
            fit = rival
        if not fit.paths:
            return blank
        return self._pruned(self._with_richer_kinds(self._fitted(fit.paths, fit._replace(noise=Noise()))))

    def _fitted(self, paths: Mapping[int, Sketch], like: Fit, iterations: int = 15) -> Fit:
        """Fit paths from the noise of another fit, and in its window if that is wide enough."""
        window = like.window | self._sketcher.window_for(paths)
        return self._sketcher.fit(dict(sorted(paths.items())), like.noise, window, self._limits, iterations)

    def _cost(self, k: int, path: Sketch, delay: Any) -> Any:
        """A test's steps last about as long as the plant takes to answer. So a long dead time is less likely, and a
        quick path has more dead times at which to fit by chance.
        """
        span, form = max(self._holds[k], _SHORTEST_HOLD), path.form
        shape = _LAG_COST * min(max(path.lag / span - 1.0, 0.0) / 3.0, 1.0)
        shape += 2.0 * math.log(1.0 + path.lag / span + (0.0 if form.integrating else span / max(4.0 * path.lag, 1.0)))
        late = 4.0 * np.log1p(delay / span) + _LATE_COST * np.minimum(delay / span, 1.0) ** 2
        further = len(form.own_names) - len((INTEGRATOR if form.integrating else LAG).own_names)
        return _PATH_COST + late + shape + further * (math.log(self._samples) + 2.0)

    def _score(self, fit: Fit) -> float:
        costs = sum(self._cost(k, path, path.value("delay")) for k, path in fit.paths.items())
        integrators = sum(path.form.integrating for path in fit.paths.values())
        costs += _INTEGRATING_COST * bool(integrators) + _MIXED_COST * min(integrators, len(fit.paths) - integrators)
        return float(fit.deviance + costs)

    def _lead_of(self, rival: Fit, fit: Fit) -> float:
        """Return by how much a rival's score is lower, in the rival's window."""
        same = fit if rival.window == fit.window else self._fitted(fit.paths, fit._replace(window=rival.window), 4)
        return self._score(same) - self._score(rival)

    def _better(self, fit: Fit, paths: Mapping[int, Sketch] | Fit, margin: float = 0.5) -> Fit:
        """Return the fit of these paths if its score is lower by the margin, and otherwise `fit`."""
        rival = paths if isinstance(paths, Fit) else self._fitted(paths, fit)
        return rival if self._lead_of(rival, fit) > margin else fit

    def _in_own_window(self, fit: Fit) -> Fit:
        window = self._sketcher.window_for(fit.paths)
        return fit if window == fit.window else self._fitted(fit.paths, fit._replace(window=window), 6)

    def _shapes(self, k: int, integrators: bool = True) -> list[Sketch]:
        form = self._wishes[k].form
        return (
            shapes_of(form, self._sketcher.longest) if form else [*self._lags, *shapes_of(INTEGRATOR, 1)[:integrators]]
        )

    def _proposed(
        self, proposer: Proposer, k: int, shapes: Sequence[Sketch], instead_of: int | None = None
    ) -> tuple[Sketch, float]:
        return proposer.best(k, shapes, self._limits[k], partial(self._cost, k), instead_of)

    def _with_more_paths(self, fit: Fit) -> Fit:
        """Add the clearest of the proposed paths at once. The others may only be their echoes."""
        proposer = Proposer(self._sketcher, fit)
        found = {k: self._proposed(proposer, k, self._shapes(k)) for k in self._wishes if k not in fit.paths}
        most = max((evidence for _, evidence in found.values()), default=0.0)
        likely = {
            k: path
            for k, (path, evidence) in found.items()
            # A scan holds the other paths still and has rough shapes, so a fit gains more than it says.
            if evidence
            > max(0.7 * self._cost(k, path, path.value("delay")), 0.2 * most, 1.3 * self._refused.get(k, 0.0))
        }
        required = {k: path for k, (path, _) in found.items() if self._wishes[k].form}
        if likely:
            rival = self._pruned(self._fitted(fit.paths | likely, fit))
            if rival.paths.keys() & required.keys() or (
                rival.paths.keys() != fit.paths.keys() and self._lead_of(rival, fit) > 0.0
            ):
                return rival
            self._refused |= {k: found[k][1] for k in likely}
        return self._fitted(fit.paths | required, fit) if required else fit

    def _with_richer_noise(self, fit: Fit) -> Fit:
        """Give the disturbance two more poles if it clearly has them, since colour makes chance effects look sure."""
        if fit.noise.second or not math.isfinite(fit.variance):
            return fit
        richer = fit._replace(noise=fit.noise._replace(second=1e-6))
        products = self._sketcher.products(richer)
        without, with_them = (_unexplained(products, np.arange(len(products) - count), [-1]).item() for count in (3, 1))
        if without - with_them < _MISFIT * fit.variance:
            return fit
        return self._better(fit, self._fitted(fit.paths, richer), _MISFIT / 2)

    def _pruned(self, fit: Fit) -> Fit:
        """Drop the paths that do not earn their cost, the weakest first."""
        doubted: set[int] = set()
        while free := [k for k in fit.paths if not self._wishes[k].form and k not in doubted]:
            worth = self._worth(fit)
            k = min(free, key=lambda k: worth[k] / self._cost(k, fit.paths[k], fit.paths[k].value("delay")))
            without = {j: path for j, path in fit.paths.items() if j != k}
            if worth[k] == 0.0:
                fit = self._fitted(without, fit)
            elif worth[k] > 2.0 * self._cost(k, fit.paths[k], fit.paths[k].value("delay")) + _MIXED_COST:
                break
            else:
                fit = self._better(fit, without, 0.0)
                doubted.add(k)
        return fit

    def _worth(self, fit: Fit) -> dict[int, float]:
        """Return about how much the deviance would rise without each path, or 0 if the path is of no use."""
        products, owners = self._sketcher.products(fit), _owners(fit)
        worth = {}
        for k, path in fit.paths.items():
            gain = int(np.argmax(owners == k))
            rest = _unexplained(products, np.flatnonzero((owners != k) & (owners >= 0)), [gain])
            size = max(np.std(path.response(piece.u[k])) for piece in self._sketcher.pieces)
            worth[k] = max(path.values[0] ** 2 * rest.item() / fit.variance, 1e-9) if size > _LEAST_EFFECT else 0.0
        return worth

    def _with_best_delays(self, fit: Fit) -> Fit:
        """Try each path at every dead time, since a search cannot leave the one at which it began."""
        proposer = Proposer(self._sketcher, fit)
        for k, path in dict(fit.paths).items():
            unit = path.changed(gain=1.0, delay=0.0)
            shapes = [
                unit.changed(tau=factor * path.value("tau"))
                for factor in (1.0, 0.3, 3.0)[: 3 if path.form.poles else 1]
            ]
            other, _ = self._proposed(proposer, k, shapes, instead_of=k)
            if abs(other.value("delay") - path.value("delay")) > 2.0 + 0.1 * path.lag:
                fit = self._better(fit, fit.paths | {k: other})
        return fit

    def _with_best_integration(self, fit: Fit) -> Fit:
        """Try the output as an integrator if a lag outlasts its input's steps, and an integrating one as lags."""
        free = {k: path for k, path in fit.paths.items() if not self._wishes[k].form}
        lags = {k: path for k, path in free.items() if not path.form.integrating}
        is_mixed = any(path.form.integrating for path in fit.paths.values())
        if lags and (is_mixed or max(path.lag / self._holds[k] for k, path in lags.items()) > 2.0):
            others = {k: _as_integrator(path) for k, path in lags.items()}
            rival = self._better(fit, fit.paths | others)
            for k in others if rival is fit and len(others) > 1 and is_mixed else ():
                rival = self._better(rival, rival.paths | {k: others[k]})
            if rival is not fit:
                return rival
        slow = {k: _as_lag(path, 2.0 * self._holds[k]) for k, path in free.items() if path.form.integrating}
        return self._better(fit, fit.paths | slow) if slow else fit

    def _misfits(self, fit: Fit) -> list[int]:
        """Return the inputs whose responses clearly need more shapes than their paths have, the worst first."""
        more = [(k, shape) for k, path in fit.paths.items() for shape in _neighbours(path)]
        products = self._sketcher.products(fit, more)
        known = np.arange(len(_owners(fit)))
        squares, gains = _unexplained(products, known, [-1]).item(), {}
        for k in fit.paths:
            own = len(known) + np.flatnonzero([j == k for j, _ in more])
            gains[k] = (squares - _unexplained(products, np.append(known, own), [-1]).item()) / fit.variance
        return sorted((k for k in gains if gains[k] > _MISFIT), key=lambda k: -gains[k])

    def _with_richer_kinds(self, fit: Fit) -> Fit:
        for k in self._misfits(fit):
            if self._wishes[k].form:
                continue
            path = fit.paths[k]
            rivals = [self._fitted(fit.paths | {k: start}, fit, 8) for start in self._richer(fit, k)]
            best = max(rivals, key=lambda rival: self._lead_of(rival, fit), default=None)
            if best and (rival := self._better(fit, best.paths)) is not fit and _differ(rival.paths[k], path):
                fit = rival
        for k, path in dict(fit.paths).items():
            if self._wishes[k].form is None and path.form == LAG and path.lag < 0.5:
                first = round(path.value("delay") + 0.5)
                for delay in range(max(first - 1, not self._allows_direct), first + 1):
                    fit = self._better(fit, fit.paths | {k: Sketch.of(STATIC, gain=path.values[0], delay=delay)})
        return fit

    def _with_plainer_kinds(self, fit: Fit) -> Fit:
        """Drop a zero that only made up for a path which has since been mended."""
        for k, path in dict(fit.paths).items():
            if path.form.zeros and not self._wishes[k].form and abs(zero := path.value("tau_zero")) < 0.3 * path.lag:
                values = {name: path.value(name) for name in path.form.own_names}
                values["delay"] = max(values["delay"] - zero, 0.0)
                fit = self._better(fit, fit.paths | {k: Sketch.of(replace(path.form, zeros=0), **values)}, 0.0)
        return fit

    def _richer(self, fit: Fit, k: int) -> Iterator[Sketch]:
        """Yield starts for kinds with another pole or a zero. Either of those can pass for some of the dead time."""
        path = fit.paths[k]
        gain, delay, lag = path.values[0], path.value("delay"), path.lag
        if path.form.zeros or path.form == STATIC:
            return
        if path.form.integrating:
            tau = max(lag, delay / 2.0, 1.0)
            if path.form == INTEGRATOR:
                yield Sketch.of(_LAGGING, gain=gain, tau=tau, delay=delay / 2.0)
            for zero in (-tau, 2.0 * tau):
                yield Sketch.of(_LAGGING_AND_ZERO, gain=gain, tau=tau, tau_zero=zero, delay=delay / 4.0)
            return
        if path.form == LAG:
            early = min(0.2 * lag, max(delay, 0.05 * lag))
            yield Sketch.of(_TWO_LAGS, gain=gain, tau=0.9 * lag, tau2=early, delay=max(delay - early, 0.0))
        if path.form != _PAIR:
            yield self._proposed(
                Proposer(self._sketcher, fit), k, shapes_of(_PAIR, self._sketcher.longest // 2, 1.5), k
            )[0]
        inverse = {"gain": gain, "tau_zero": -0.6 * delay, "delay": 0.2 * delay}
        if path.form == _PAIR:
            for own in (inverse, {"gain": gain, "tau_zero": lag / 2.0, "delay": delay}):
                yield Sketch.of(_PAIR_AND_ZERO, tau=path.value("tau"), zeta=path.value("zeta"), **own)
        else:
            yield Sketch.of(_TWO_LAGS_AND_ZERO, tau=path.value("tau"), tau2=path.value("tau2", 0.3 * lag), **inverse)
        for zero in (3.0, 7.0):  # A slow tail, and an overshoot.
            yield Sketch.of(
                _TWO_LAGS_AND_ZERO, gain=gain, tau=5.0 * lag, tau2=0.9 * lag, tau_zero=zero * lag, delay=delay
            )

    def _contradicted(self, fit: Fit, proposer: Proposer) -> dict[int, Sketch]:
        found = {}
        for k, limits in self._limits.items():
            if 0.0 in limits[0] and np.isinf(limits[0]).any():
                opposite = np.array([-limits[0, ::-1], *limits[1:]])
                own = k if k in fit.paths else None
                path, _ = proposer.best(k, self._shapes(k), opposite, partial(self._cost, k), own)
                paths = dict(sorted((fit.paths | {k: path}).items()))
                window = fit.window | self._sketcher.window_for(paths)
                rival = self._sketcher.fit(paths, fit.noise, window, self._limits | {k: opposite}, 15)
                if self._lead_of(rival, fit) > CLEAR:
                    found[k] = rival.paths[k]
        return found

    def _unseen(self, fit: Fit) -> dict[int, Sketch]:
        paths = sorted(fit.paths.values(), key=lambda path: (path.form.integrating, path.lag))
        usual = (paths or self._lags)[len(paths or self._lags) // 2].changed(gain=1.0)
        more = [(k, usual) for k in self._wishes if k not in fit.paths]
        known = np.arange(len(_owners(fit)))
        left = _unexplained(self._sketcher.products(fit, more), known, len(known) + np.arange(len(more))).diagonal()
        return {
            k: usual.changed(gain=math.sqrt(fit.variance / max(own, 1e-60)))
            for (k, _), own in zip(more, left, strict=True)
        }

    def _rivals(self, fit: Fit, proposer: Proposer) -> list[tuple[int, int]]:
        """Find paths that an input which was left out could take over, since the two move together."""
        moves = np.hstack([np.diff(piece.u, axis=1) for piece in self._sketcher.pieces])
        sizes = np.linalg.norm(moves, axis=1)
        rivals = []
        for k, path in fit.paths.items():
            for j in self._wishes if not self._wishes[k].form else ():
                if j not in fit.paths and _moves_with(moves[k], moves[j], sizes[k] * sizes[j], path):
                    other, _ = self._proposed(proposer, j, [path.changed(gain=1.0, delay=0.0)], k)
                    swapped = {i: one for i, one in fit.paths.items() if i != k} | {j: other}
                    if self._better(fit, swapped, -_PATH_COST) is not fit:
                        rivals.append((k, j))
        return rivals


def _moves_with(one: Floats, other: Floats, size: float, path: Sketch) -> bool:
    """Whether two inputs' moves are alike, at once or within the time that a path takes to respond."""
    from scipy import signal

    reach = min(round(path.value("delay") + path.lag) + 1, len(one) - 1)
    products = signal.correlate(one, other, method="fft")[len(one) - 1 - reach : len(one) + reach]
    levels = abs(np.corrcoef(np.cumsum(one), np.cumsum(other))[0, 1]) if size else 0.0
    return bool(np.abs(products).max() > 0.7 * size or levels > 0.9)


def _hold_time(pieces: Sequence[Floats]) -> float:
    """Return about how many rows an input takes to move by its own spread. For steps, that is how long each lasts."""
    whole = max(pieces, key=len)
    lags = np.unique(np.geomspace(1, max(len(whole) // 2, 1), 24).astype(int))
    far = [np.mean((whole[lag:] - whole[:-lag]) ** 2) >= whole.var() > 0.0 for lag in lags]
    return 3.0 * float(lags[np.argmax(far)] if any(far) else lags[-1])


def _owners(fit: Fit) -> Any:
    """Return the input that each parameter belongs to, with -1 for the noise's."""
    return np.array([k for k, path in fit.paths.items() for _ in path.values] + [-1] * len(fit.noise))


def _unexplained(products: Floats, by: Any, of: Any) -> Floats:
    """Return the inner products of some columns, less their least-squares fit by others."""
    norms = np.sqrt(products.diagonal()[by]) + 1e-150
    cross = products[np.ix_(by, of)] / norms[:, None]
    inverse = (
        np.linalg.pinv(products[np.ix_(by, by)] / norms / norms[:, None], 1e-10, hermitian=True)
        if len(by)
        else np.empty((0, 0))
    )
    rest: Floats = products[np.ix_(of, of)] - cross.T @ inverse @ cross
    return rest


def _as_integrator(path: Sketch) -> Sketch:
    slowest = min((abs(pole) for pole in path.poles), default=1.0)
    return Sketch.of(INTEGRATOR, gain=path.values[0] * slowest, delay=path.value("delay"))


def _as_lag(path: Sketch, tau: float) -> Sketch:
    """Return a path with this time constant in place of its integrator."""
    form = LAG if path.form == INTEGRATOR else _TWO_LAGS_AND_ZERO if path.form.zeros else _TWO_LAGS
    own = {name: path.value(name) for name in ("delay", "tau_zero")}
    return Sketch.of(form, gain=path.values[0] * tau, tau=tau, tau2=path.lag, **own)


def _neighbours(path: Sketch) -> list[Sketch]:
    """Return lags that are quicker, slower, earlier and later than a path. With it, they span most richer kinds."""
    delay = path.value("delay")
    lag = max(path.lag, delay / 2.0 if path.form.integrating else 0.0, 2.0)
    pairs = [
        (0.2, delay),
        (0.5, delay),
        (4.0, delay),
        (0.5, delay / 2.0),
        (1.0, delay + lag / 2.0),
        (0.5, delay + 2.0 * lag),
    ]
    return [Sketch.of(LAG, gain=1.0, tau=share * lag, delay=late) for share, late in pairs]


def _differ(path: Sketch, other: Sketch) -> bool:
    """Whether two paths' step responses differ by enough to matter."""
    step = np.ones(min(round(max(one.value("delay") + 4.0 * one.lag for one in (path, other))) * 2 + 10, LONGEST_DELAY))
    own = path.response(step)
    return bool(np.abs(own - other.response(step)).max() > _LEAST_EFFECT * np.abs(own).max())
