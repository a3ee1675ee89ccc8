"""What the fit pipeline needs of a nonlinear state-space model: a penalised search from several starts."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from lagfit.core.arrays import Floats, Integers
from lagfit.core.running import on_threads
from lagfit.data.dataset import Data
from lagfit.data.surrogates import shuffled
from lagfit.errors import DivergenceError
from lagfit.families.graphs.free_run import FreeRun, correlation_time, part_of
from lagfit.families.neural import linear_start
from lagfit.families.neural.linear_start import MOST_MIXED_STATES
from lagfit.families.neural.model import NonlinearStateSpace
from lagfit.families.neural.network import Network
from lagfit.fit.covariance import estimate_at
from lagfit.fit.estimate import Estimate
from lagfit.fit.objective import LEAST_SQUARES, Objective
from lagfit.fit.parameterization import Minimum, Start, Whitening, ridge_rows
from lagfit.fit.search import minimise
from lagfit.fit.source import Source
from lagfit.lti.matrices import radius
from lagfit.model.info import OperatingPoint

# The prior's standard deviations. A unit adds about a state's usual step, or this share of an output's spread. The
# linear part and the units' own weights are all but free.
_OF_OUTPUT, _WIDE = 0.3, 10.0
_STEPS, _FLAT = 15, 0.01  # Of a stage, and the least share of the squared errors that one must remove.
_GOOD = 1.5  # In the log of the squared errors, behind the best start.
_RACE_WORK, _PASS_WORK = 2e8, 2e10  # Errors times the square of the parameters, in a pass of the race and after it.
_MOST_WORK = 6e11  # In all passes.
_FEWEST_ROWS = 4000
_MOST_STARTS, _FEWEST_VOTES = 8, 3
_TIME_CONSTANTS = 4.0  # In the record, of a plant that settles.
_PENALISED = Objective(ridge=1.0)
_RACE_STAGES = 4


class Settings(NamedTuple):
    penalty: float
    starts: int | None
    seed: int
    is_capped: bool  # Whether a large model may take fewer than the most iterations.


class NetworkParameterization(FreeRun[NonlinearStateSpace]):
    """The penalty is a Gaussian prior about the linear model, against errors that count by their independent samples.

    It is set anew from the errors every few steps, so it fades as the fit improves.
    """

    whitening, is_penalised = Whitening.FIXED, True
    _centre: Floats
    _prior_std: Floats

    def __init__(self, source: Source, objective: Objective, network: Network, settings: Settings) -> None:
        super().__init__("nlss", source, objective)
        self._network, self._settings = network, settings
        self._levels = OperatingPoint(source.y.mean, source.y.std + 1e-100, source.u.mean, source.u.std + 1e-100)
        self.equations, self.values = network.equations(self._levels, source.data.dt), np.zeros(len(network.names))
        self._noise, self._colour = self._levels.y_std, 1.0
        self.free = self._places(network=True)

    def _places(self, network: bool, dynamics: bool = True) -> Integers:
        """Return the parameters to search: the linear ones, with or without A, and perhaps the network's."""
        n, is_free = self._network.order, np.full(len(self.values), network)
        linear = self._network.matrices(is_free)["L"]
        linear[:] = True
        linear[n:, n:-1] = not self._network.nk
        if not dynamics or n > MOST_MIXED_STATES:
            a = self._network.matrices(self.values)["L"][:n, :n]
            linear[:n, :n] = dynamics and np.abs(a) > 1e-8
        return np.flatnonzero(is_free)

    @property
    def groups(self) -> Integers:
        """Each state and each output has one, and so has each unit."""
        rows = np.arange(self._network.order + self._network.outputs)[:, None]
        units = len(rows) + np.arange(self._network.hidden)[:, None]
        return self._network.values({"L": rows, "V": units, "W": rows}).astype(np.int64)

    @property
    def names(self) -> list[str]:
        names = self._network.names
        return [names[k] for k in self.free]

    def check(self) -> None:
        n = self._network.order
        self.require_data(len(self.free) + 2 * n * (n > MOST_MIXED_STATES), len(self._places(network=False)))

    def first_root(self) -> Floats:
        return np.diag(self._noise)

    def ridge(self, noise_std: Floats) -> Floats:
        weights = math.sqrt(self._settings.penalty * self._colour) / self._prior_std[self.free]
        return ridge_rows(weights, self._centre[self.free])

    def starts(self, source: Source, found: Sequence[Minimum]) -> Iterator[Start]:
        """The search is made in `solve`, since it ends by a rule of its own."""
        return iter(())

    def _within(self, work: float) -> Source:
        rows = max(round(work / (self._network.outputs * len(self.free) ** 2)), _FEWEST_ROWS)
        return self.source.changed(data=part_of(self.source.data, rows))

    def _linear(self, source: Source) -> Minimum:
        """Return the linear fit in whitened states, from a parameterization that has the prior."""
        network, n = self._network, self._network.order
        linear = linear_start.linear_part(self.source.data, source.data, network, self._levels)
        own, initial = self.on(source), np.zeros(n)
        for _ in range(2):
            own.values = network.values({"L": linear, "V": 0.0, "W": 0.0})
            initial = own._fitted_states(initial)
            paths = own.paths(own.values, initial)
            basis, mean = linear_start.whitening(linear[:n, :n], paths)
            basis = basis * _skew_signs(np.vstack(paths) @ basis.T)[:, None]
            linear, initial = linear_start.in_basis(linear, basis, mean), (initial - mean) @ basis.T
        own.values = own._centre = network.values({"L": linear, "V": 0.0, "W": 0.0})
        pace = np.vstack([np.diff(path @ basis.T, axis=0) for path in paths]).std(axis=0)
        by_row = np.append(pace + 1e-9, np.full(network.outputs, _OF_OUTPUT))[:, None]
        own._prior_std = network.values({"L": _WIDE * by_row, "V": _WIDE, "W": by_row})
        own.free = own._places(network=True)
        end = minimise(Start(own, own.point(initial)), source, LEAST_SQUARES, 0)
        own._colour = correlation_time(end.criterion.problem.errors_by_row(end.x))
        return end

    def _fitted_states(self, initial: Floats) -> Floats:
        """Return each window's best initial state for the present parameters."""
        held = self.changed(free=np.empty(0, dtype=np.int64), is_penalised=False)
        end = minimise(Start(held, held.point(initial)), self.source, LEAST_SQUARES, 10, 0.1)
        return held.split(end.x)[1]

    def _stage(self, before: Minimum, x: Floats) -> Minimum:
        """Take a few steps from x, with the penalty that the errors of `before` call for."""
        noise = np.sqrt(before.moments.diagonal()) + 1e-6 * self._levels.y_std
        own = self.changed(_noise=noise)
        steps = min(_STEPS, max(self.objective.max_iterations - before.iterations, 0))
        start = Start(own, x, iterations=before.iterations)
        return minimise(start, self.source, _PENALISED, before.iterations + steps, 0.3)

    def _descend(self, end: Minimum, stages: int) -> Minimum:
        """Go on until a stage gains next to nothing. If A leaves the unit circle, it is brought back and held."""
        for _ in range(stages):
            if end.overflowed or end.iterations >= self.objective.max_iterations:
                break
            before, end = end, _own(end)._stage(end, end.x)
            if not end.overflowed and (stable := _own(end)._stabilised(end)):
                end = stable[0]._stage(end, stable[1])
            if abs(before.log_loss - end.log_loss) < _FLAT * self._network.outputs:
                return replace(end, converged=True)
        return end

    def _stabilised(self, end: Minimum) -> tuple[Self, Floats] | None:
        """A bounded network cannot make a stable linear part run away, but far out it cannot hold an unstable one."""
        values, initial = self.split(end.x)
        n = self._network.order
        a = self._network.matrices(values)["L"][:n, :n]
        if radius(a) <= 1.0 + 1e-12:
            return None
        poles, vectors = np.linalg.eig(a)
        a[:] = (vectors * (poles / np.maximum(np.abs(poles), 1.0)) @ np.linalg.pinv(vectors)).real
        a /= max(radius(a), 1.0)
        own = self.changed(values=values, free=self._places(network=True, dynamics=False))
        return own, own.point(initial)

    def _from_seed(self, linear: Minimum, number: int) -> Minimum:
        rng, (values, initial) = np.random.default_rng([self._settings.seed, number]), self.split(linear.x)
        inner = self._network.matrices(values)["V"]
        inner[:] = rng.normal(size=inner.shape) / math.sqrt(inner.shape[1] - 1)
        inner[:, self._network.order : -1] *= _skew_signs(self.source.data.u)
        own = self.changed(values=values, _centre=values)  # A prior about zero would undo the start in the first step.
        return self._descend(own._stage(linear, own.point(initial)), _RACE_STAGES - 1)

    def _moved_to(self, end: Minimum, source: Source) -> Minimum:
        if len(source.data) == len(self.source.data):
            return end
        own = self.on(source, values=self.split(end.x)[0])
        start = Start(own, own.point(own._fitted_states(np.zeros(self._network.order))))
        return replace(minimise(start, source, LEAST_SQUARES, 0), iterations=end.iterations)

    def _consensus(self, ends: list[Minimum]) -> Minimum:
        """Fit the record, and beside it the median of these fits' runs on new inputs like the record's.

        Fits that agree on a short record may differ widely elsewhere, and their median errs less than any of them.
        """
        data = self.source.data
        own_u = data.u[np.isfinite(data.u).all(axis=1)]
        u = np.vstack([own_u[::-1], shuffled(own_u, 2 * len(own_u))])
        points = [_own(end).split(end.x) for end in ends]
        runs = np.array([self.equations.run(values, np.zeros(self._network.order), u) for values, _ in points])
        median = np.median(runs, axis=0)
        nearest = int(np.argmin(np.mean(((runs - median) / self._levels.y_std) ** 2, axis=(1, 2))))
        end, (values, initial) = ends[nearest], points[nearest]
        both = self.source.changed(
            data=Data.concat(
                [*(Data(data.y[begin:end], data.u[begin:end]) for begin, end in data.spans.tolist()), Data(median, u)]
            )
        )
        student = _own(end).on(both)
        x = student.point(np.vstack([initial, np.zeros(self._network.order)]))
        x[: len(student.free)] = values[student.free]
        taught = student._descend(student._stage(replace(end, iterations=0), x), _RACE_STAGES)
        # The errors and the covariance are those of the record alone.
        own = _own(taught).on(self.source)
        start = Start(own, taught.x[: -self._network.order], iterations=end.iterations + taught.iterations)
        return replace(minimise(start, self.source, _PENALISED, 0), converged=True)

    def solve(self) -> Estimate:
        racing, final = self._within(_RACE_WORK), self._within(_PASS_WORK)
        if self._settings.is_capped:
            steps = round(_MOST_WORK / (len(final.data) * self._network.outputs * len(self.free) ** 2))
            self.objective = Objective(max_iterations=int(np.clip(steps, _STEPS, self.objective.max_iterations)))
        work = racing.y.count.size * len(racing.data) * len(self.free) ** 2
        count = self._settings.starts or int(np.clip(4 * _RACE_WORK // work, 1, _MOST_STARTS))
        racing = racing if count > 1 or self._settings.starts else final
        linear, threads = self._linear(racing.changed(threads=1) if count > 1 else racing), self.source.threads
        ends = list(on_threads(lambda k: _own(linear)._from_seed(linear, k), range(count), min(threads, count), count))
        if not (ends := [end for end in ends if not end.overflowed]):
            raise DivergenceError("The free run overflows from every start. Lower the order, or check the data.")
        least = min(end.log_loss for end in ends)
        good = [end for end in ends if end.log_loss <= least + _GOOD * self._network.outputs]
        # The runs of integrators drift apart, and their median is then no run of any model.
        n = self._network.order
        rate = 1.0 - radius(self._network.matrices(_own(linear).values)["L"][:n, :n])
        settles = rate * len(racing.data) > _TIME_CONSTANTS
        if settles and len(good) >= _FEWEST_VOTES and len(racing.data) == len(final.data):
            best = _own(good[0])._consensus(good)
        else:
            best = min(ends, key=lambda end: end.log_loss)
            best = self._descend(_own(best)._moved_to(best, final), self.objective.max_iterations)
        self._found, estimate = _own(best), estimate_at(best)
        how = "the loss stopped falling" if best.converged else "the iteration limit was reached"
        return replace(estimate, reason=how)

    def warn_if_unconverged(self, estimate: Estimate) -> None:
        """A network can always gain a little more, and its model is of use at any stage."""
        return

    def model(self, estimate: Estimate) -> NonlinearStateSpace:
        states, common = self._found.parts_of(estimate)
        assert common.training is not None
        common = replace(common, training=replace(common.training, operating_point=self._levels))
        return NonlinearStateSpace.assemble(self._network, states, common)


def _skew_signs(signals: Floats) -> Floats:
    """Return a sign for each signal that flips with it, so that a random start does not depend on the units."""
    scaled = (signals - np.nanmean(signals, axis=0)) / (np.nanstd(signals, axis=0) + 1e-100)
    return np.where(np.nanmean(scaled**3, axis=0) < 0.0, -1.0, 1.0)


def _own(end: Minimum) -> NetworkParameterization:
    assert isinstance(end.parameterization, NetworkParameterization)
    return end.parameterization
