"""What the fit pipeline needs of a grey box."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats, Integers
from lagfit.data import spans
from lagfit.data.feedback import find_feedback
from lagfit.families.graphs.equations import Equations
from lagfit.families.graphs.free_run import NO_SPANS, require_room
from lagfit.families.graphs.param import Param
from lagfit.families.graphs.states import StartLimits, States
from lagfit.families.greybox.model import GreyBox
from lagfit.families.greybox.starts import first_state, process_noise_guess
from lagfit.fit.checks import require_rows
from lagfit.fit.closed_loop import require_reference, warn_of_reacting
from lagfit.fit.conditioning import unknown_beyond, warn_of_weak_parameters
from lagfit.fit.criterion import TOLERANCE
from lagfit.fit.estimate import Estimate, log_determinant
from lagfit.fit.objective import LEAST_SQUARES, Objective
from lagfit.fit.parameterization import Minimum, Parameterization, Start, Whitening, ridge_rows
from lagfit.fit.problem import Errors
from lagfit.fit.search import minimise
from lagfit.fit.source import Source

_NO_NOISE = -340.0  # A logarithm whose square's exponential is still a number.
_NOISE_RANGE = 18.0  # How far, in logarithms, one noise may stray from its start against the others.
_NEAR_STEPS = 6
_ROUGH = 0.1  # The tolerance of a search that only prepares a start.
_POOR = 0.25  # Of the outputs' variance.


class GreyBoxParameterization(Parameterization[GreyBox]):
    """x is the free parameters, any noise levels, and then the free initial states of each segment.

    The engine eliminates those states segment by segment, so their number costs no more than their rows. With process
    noise, x has the logarithms of the noise on the states and on all outputs but the first: the errors' common scale
    is free, so that one stays at its start.
    """

    whitening = Whitening.DIAGONAL
    overflow_advice = (
        "With these start values the equations overflow, or give no number, from the first samples on. Check the "
        "start values of params and states, and guard roots, as in np.sqrt(np.maximum(x[0], 0)). A time constant "
        "below dt/3000 cannot be integrated."
    )

    def __init__(
        self,
        source: Source,
        objective: Objective,
        equations: Equations,
        parameters: dict[str, Param],
        states: dict[str, Param | None],
        noisy: list[int],
    ) -> None:
        super().__init__("greybox", source, objective)
        self._equations, self._parameters, self._states, self._noisy = equations, parameters, states, noisy
        data = source.data
        self._segments = data.spans[[not np.isnan(data.y[begin:end]).all() for begin, end in data.spans.tolist()]]
        self._own = np.flatnonzero([not parameter.fixed for parameter in parameters.values()])
        self._free_states = np.flatnonzero([guess is None or not guess.fixed for guess in states.values()])
        self._fixed_states = np.array([guess.value if guess else 0.0 for guess in states.values()], dtype=float)
        # The compiled model's parameters: the user's, and the logarithms of the noise on the outputs and the states.
        values = [parameter.value for parameter in parameters.values()]
        self._values = np.concatenate([values, np.zeros(len(data.outputs)), np.full(len(states), _NO_NOISE)])
        self._free = self._own  # Among those.
        self._first_rows: int | None = None  # Of each segment, for a search on those alone.
        self._stays_near = False  # Whether each parameter keeps within a factor of 2 of its start.

    @property
    def names(self) -> list[str]:
        noises = [f"the noise on {name}" for name in (*self.source.data.y_names, *self._states)]
        named, initial = [*self._parameters, *noises], [f"initial {name}" for name in self._states]
        return [named[k] for k in self._free] + [initial[k] for k in self._free_states] * len(self._segments)

    def check(self) -> None:
        data, count = self.source.data, len(self._own) + len(self.source.data.outputs) - 1
        require_room(count, len(self._free_states), len(self._segments))
        unknowns = count + len(self._segments) * len(self._free_states)
        require_rows(self.source, int(self.source.y.count.sum()), unknowns, [])
        if data.inputs and (feedback := find_feedback(data)):
            written = self._equations.written
            if self._equations.hold == "zoh" and not set(written.graph.needed(written.h)) & set(written.u):
                require_reference(data, feedback.determined)
            if not self._noisy:
                biased = "a fit of the free run where disturbances are large"
                warn_of_reacting(data, feedback.reacting, biased, "Then use process_noise=True.")

    def starts(self, source: Source, found: Sequence[Minimum]) -> Iterator[Start]:
        data, guesses, values = source.data, list(self._states.values()), self._values[: len(self._parameters)]
        parts = [slice(begin, end) for begin, end in self._segments.tolist()]
        initial = np.array([first_state(self._equations, guesses, values, data.y[one], data.u[one]) for one in parts])
        x = np.append(self._values[self._free], initial[:, self._free_states])
        if self._noisy:
            # From the start values, and from the fit of the free run, which is nearer where the noise is small.
            yield self._with_process_noise(x, self.source.y.std)
            if not (free_run := self._prepare(x, source, 30, TOLERANCE)).overflowed:
                yield self._with_process_noise(free_run.x, free_run.criterion.root.diagonal())
            return
        # A full step from a rough start can leap to a far minimum, such as an alias of the true frequency.
        if self.objective.max_iterations > _NEAR_STEPS:
            near = self.changed(_stays_near=True)._prepare(x, source, _NEAR_STEPS)
            yield Start(self, near.x, iterations=near.iterations)
        else:
            yield Start(self, x)
        # A start that drifts off over the whole record can often be mended on its first rows, and then on more.
        unexplained = math.inf if found[-1].overflowed else found[-1].moments.diagonal() / source.y.std**2
        if self.objective.max_iterations and np.mean(np.log(unexplained + 1e-300)) > math.log(_POOR):
            rows = 8 * (len(self._own) + len(self._states))
            while rows < spans.lengths(self._segments).max():
                stage = self.changed(_first_rows=rows, whitening=Whitening.FIXED)._prepare(x, source, 20)
                x, rows = x if stage.overflowed else stage.x, 3 * rows
            yield Start(self, x)

    def _prepare(self, x: Floats, source: Source, iterations: int, tolerance: float = _ROUGH) -> Minimum:
        """A short search of the free run, towards a better start."""
        iterations = min(iterations, self.objective.max_iterations)
        return minimise(Start(self, x), source, LEAST_SQUARES, iterations, tolerance)

    def _with_process_noise(self, x: Floats, output_noise: Floats) -> Start:
        """A start for the Kalman filter, from a point of the free run and the noise that it leaves on each output."""
        (values, initial), count, data = self._split(x), len(self._parameters), self.source.data
        output_noise = output_noise * self.source.y.std[0] / output_noise[0]
        guess = process_noise_guess(
            self._equations, initial[0], data.u[self._segments[0, 0]], values[:count], output_noise
        )
        on_outputs, on_states = count + np.arange(len(output_noise)), count + len(output_noise) + np.array(self._noisy)
        values[on_outputs], values[on_states] = np.log(output_noise), np.log(guess[self._noisy])
        free = np.concatenate([self._own, on_outputs[1:], on_states])
        filtered = self.changed(_values=values, _free=free, has_noise_model=True, whitening=Whitening.FIXED)
        return Start(filtered, np.append(values[free], initial[:, self._free_states]))

    def _split(self, x: Floats) -> tuple[Floats, Floats]:
        """The compiled model's parameters at x, and the initial states as segments by states."""
        values, initial = self._values.copy(), np.tile(self._fixed_states, (len(self._segments), 1))
        values[self._free] = x[: len(self._free)]
        initial[:, self._free_states] = x[len(self._free) :].reshape(len(initial), len(self._free_states))
        return values, initial

    def _first_cov(self, values: Floats) -> Floats:
        """One sample's process noise. With none, measurements free of noise would pin the first state for good."""
        n, equations = len(self._states), self._equations
        variances = np.exp(2.0 * values[-n:]) * (1.0 if equations.discrete else equations.dt)
        return np.diag(variances)[np.triu_indices(n)]

    def errors(self, root: Floats) -> Errors:
        windows, values, start = self._segments.copy(), self._values.copy(), self._fixed_states
        if self._first_rows:
            windows[:, 1] = np.minimum(windows[:, 1], windows[:, 0] + self._first_rows)
        if self.has_noise_model:
            compiled, start = self._equations.filter, np.append(start, self._first_cov(values))
        else:
            compiled = self._equations.plain
            values[len(self._parameters) :][: len(root)] = np.log(root.diagonal())

        def build(record: native.Record, rows: Integers, _: int) -> native.Problem:
            if self._equations.discrete and not self.has_noise_model:
                equations, own = self._equations, values[: len(self._parameters)]
                unknowns = own, self._free, start, self._free_states, np.empty(0, dtype=np.int64), NO_SPANS, False
                return native.StepProblem(record, rows, 0, equations.step, equations.taps, *unknowns, root.diagonal())
            return native.GreyProblem(
                record, rows, compiled, values, self._free, start, self._free_states, root.diagonal()
            )

        return Errors(windows, build, len(windows) * len(self._free_states))

    def bounds(self) -> Floats:
        of_values = [parameter.bounds for parameter in self._parameters.values()]
        of_values += [(-math.inf, math.inf)] * (len(self._values) - len(of_values))
        of_states = [guess.bounds if guess else (-math.inf, math.inf) for guess in self._states.values()]
        ends = [of_values[k] for k in self._free] + [of_states[k] for k in self._free_states] * len(self._segments)
        return np.array(ends, dtype=float).reshape(-1, 2)

    def domain(self, x: Floats) -> Floats:
        domain, own = np.tile([-np.inf, np.inf], (len(x), 1)), len(self._own)
        if self._stays_near:
            moved = np.flatnonzero(x[:own])
            domain[moved] = np.sort(np.outer(x[moved], [0.5, 2.0]))
        domain[own : len(self._free)] = x[own : len(self._free), None] + [-_NOISE_RANGE, _NOISE_RANGE]
        return domain

    def ridge(self, noise_std: Floats) -> Floats:
        """The penalty is on changes relative to the start values."""
        centre = self._values[self._own]
        roots = self.objective.ridge_roots(list(self._parameters))[self._own] * self.source.y.std[0] / noise_std[0]
        return ridge_rows(roots / np.where(centre == 0.0, 1.0, np.abs(centre)), centre)

    def largest_errors(self, minimum: Minimum) -> Floats:
        return unknown_beyond(minimum.summary, minimum.error_count, len(self._free))

    def diagnose(self, estimate: Estimate, minimum: Minimum | None) -> None:
        if minimum and estimate.converged and not estimate.at_bounds:
            advice = "Fix one of them with lf.Param(value, fixed=True)."
            warn_of_weak_parameters(minimum.summary, self.names[: len(self._own)], advice)

    def model(self, estimate: Estimate) -> GreyBox:
        source, count, own = self.source, len(self._parameters), self._own
        values, initial = self._split(estimate.values)
        if not self.has_noise_model:
            values[count:][: len(source.y.std)] = np.log(estimate.noise_cov.diagonal() + source.error_floor**2) / 2.0
        path, innovations = self._run(values, initial)
        if self.has_noise_model:
            scale = math.sqrt(np.average(estimate.noise_cov.diagonal() / source.y.std**2, weights=source.y.count))
            levels = np.where(values[count:] > _NO_NOISE, scale * np.exp(values[count:]), 0.0)
            output_noise, process_noise = np.split(levels, [len(source.y.std)])
            estimate = _with_innovations(estimate, innovations, len(estimate.values), source)
        else:
            output_noise, process_noise = np.sqrt(estimate.noise_cov.diagonal()), np.zeros(len(self._states))
        centred = path - path.mean(axis=0)
        spread, limits = centred.T @ centred / len(path), StartLimits.of(list(self._states.values()), path)
        states = States(initial, path.mean(axis=0), spread, output_noise, process_noise, limits)
        cov = np.zeros((count, count))
        cov[np.ix_(own, own)] = estimate.cov[: len(own), : len(own)]
        estimate = replace(estimate, parameters=(estimate.parameters or 0) - (len(self._free) - len(own)))
        common = estimate.common_parts(self.method, source, values[:count], cov)
        return GreyBox.assemble(self._equations, tuple(self._parameters), tuple(self._states), states, common)

    def _run(self, values: Floats, initial: Floats) -> tuple[Floats, Floats]:
        """The states over the training data, and with process noise the filter's innovations."""
        data, equations = self.source.data, self._equations
        path, predicted = np.full((len(data), len(self._states)), np.nan), np.full(data.y.shape, np.nan)
        for segment, state in zip(self._segments, initial, strict=True):
            dynamics = native.GreyDynamics(
                equations.plain, equations.filter, values, state, np.append(state, self._first_cov(values))
            )
            dynamics.states(self.source.record, segment[None], path)
            if self.has_noise_model:
                dynamics.predict(self.source.record, np.append(segment, 0)[None], 1, False, predicted)
        return path[np.isfinite(path).all(axis=1)], data.y - predicted


def _with_innovations(estimate: Estimate, innovations: Floats, unknowns: int, source: Source) -> Estimate:
    """The estimate with the noise and the loss of the innovations, which the search saw only in their own units."""
    counts, known = (~np.isnan(innovations)).sum(axis=0), np.nan_to_num(innovations)
    moments = known.T @ known / np.sqrt(np.outer(counts, counts))
    noise_cov = moments * counts.sum() / max(counts.sum() - unknowns, 1)
    return replace(estimate, noise_cov=noise_cov, log_loss=log_determinant(moments, source.error_floor))
