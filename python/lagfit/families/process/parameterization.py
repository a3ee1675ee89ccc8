"""What the fit pipeline needs of a process model or a transfer function."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lagfit.core.arrays import Flags, Floats
from lagfit.core.text import counted, listed
from lagfit.data.dataset import Data
from lagfit.data.feedback import Feedback, find_feedback
from lagfit.errors import ConvergenceWarning, DataWarning, warn
from lagfit.families.polynomial.delay_scan import require_one_reading
from lagfit.families.process.model import TransferFunction
from lagfit.families.process.rows import Row
from lagfit.families.process.runs import ProcessErrors
from lagfit.families.process.starts import Given, Point, Trials
from lagfit.families.process.step_tests import TOO_FEW_TO_SEE
from lagfit.families.process.variables import LONGEST
from lagfit.fit.checks import Excitation, require_rows
from lagfit.fit.closed_loop import require_reference, warn_if_unstable, warn_of_reacting
from lagfit.fit.conditioning import warn_of_weak_parameters
from lagfit.fit.estimate import Estimate
from lagfit.fit.linear_systems import probes, slopes
from lagfit.fit.objective import Objective
from lagfit.fit.parameterization import Minimum, Start, ridge_rows
from lagfit.fit.source import Source


class ProcessParameterization(ProcessErrors):
    """The steps of a process fit. If `chooses_disturbance`, the row's own is only where the choice starts."""

    def __init__(
        self,
        method: str,
        source: Source,
        objective: Objective,
        row: Row,
        offset: bool,
        delays: Floats | None,
        start: Given | None,
        chooses_disturbance: bool,
    ) -> None:
        super().__init__(method, source, objective, row, offset, delays)
        self._start, self._disturbance = start, "auto" if chooses_disturbance else row.disturbance
        self._excitation = Excitation(source, offset)
        self._feedback: Feedback | None = None

    def check(self) -> None:
        row = self.variables.row
        unknowns = sum(1 + form.states for form in row.used.values()) + len(self.variables.all_names)
        require_rows(self.source, int(self.source.y.count[0]), unknowns, row.used)
        step_test = self.rows_before_step is not None
        if not (self.objective.fixed or self.objective.ridge):
            lags = [0 if form is None else 1 if step_test else len(form.own_names) for form in row.forms]
            self._excitation.require([range(count) for count in lags])
        self._feedback = None if step_test or not row.used else find_feedback(self._used_data)
        if self._feedback and all(form.zeros < form.states for form in row.used.values()):
            require_reference(self._used_data, self._feedback.determined)

    @property
    def _used_data(self) -> Data:
        return self.source.data.with_channels([0], list(self.variables.row.used))

    @property
    def _has_own_start(self) -> bool:
        """Whether the user gave a model to start from."""
        return self._start is not None and not self._start.is_sketch

    def starts(self, source: Source, found: Sequence[Minimum]) -> Iterator[Start]:
        """The best end of short searches, from the user's model or from guesses."""
        trials = Trials(source, self.objective.max_iterations, bool(self._feedback and self._feedback.reacting))
        structure, x = trials.best_start(self, self._disturbance, self._start)
        if self._start and self._has_own_start and not self.objective.is_least_squares:  # The trials left it behind.
            given = structure.variables.point_of(self._start.params)
            x = np.where(np.isin(structure.names, list(self._start.params)), given, x)
        yield Start(*structure.recentre(x), is_final=self._has_own_start)

    def ridge(self, noise_std: Floats) -> Floats:
        """The penalty is on changes relative to the start. A delay's are relative to a sample, at least."""
        assert self._start is not None
        variables = self.variables
        centre, kinds = variables.point_of(self._start.params), variables.kinds
        least = np.where(kinds == "delay", self.source.data.dt, 0.0)
        sizes = np.where(variables.logged, 1.0, np.maximum(np.abs(centre), least))
        sizes[(sizes == 0.0) | np.isin(kinds, ["constant", *variables.row.noise_names])] = np.inf
        roots = self.objective.ridge_roots(self.variables.all_names)[variables.free]
        return ridge_rows(roots / sizes * self.source.y.std[0] / noise_std[0], centre)

    def unfiltered(self, hides_constants: bool) -> Flags:
        held: Flags = (self.variables.kinds == "constant") & hides_constants
        return held

    def largest_errors(self, minimum: Minimum) -> Floats:
        """A time that is uncertain by the whole record is unknown. Larger errors would spoil the rest by rounding."""
        logged, duration = self.variables.logged, len(self.source.data) * self.source.data.dt
        of_times = np.maximum(duration / np.exp(np.where(logged, minimum.x, 0.0)), 10.0)
        return np.where(logged, of_times, np.where(self.variables.kinds == "delay", duration, np.inf))

    def diagnose(self, estimate: Estimate, minimum: Minimum | None) -> None:
        assert minimum is not None
        row, variables, x = self.variables.row, self.variables, estimate.values
        names = np.array(variables.names)
        domain = np.clip(variables.domain, variables.bounds[:, :1], variables.bounds[:, 1:])
        self._require_one_reading(x)
        of_plant = ~np.isin(variables.kinds, row.noise_names)
        # Ten records long, a time constant is as good as at its limit, and a search may stop short of that.
        reach = np.where(
            np.isin(variables.kinds, ("tau", "tau2", "tau3")), 1e-3 if row.is_capped else math.log(LONGEST / 10.0), 1e-9
        )
        if (endless := names[of_plant & (x >= domain[:, 1] - reach) & (domain[:, 1] < variables.bounds[:, 1])]).size:
            advice = "If the plant is an integrator, add I to the model's kind. If it is unstable, use arx or subspace."
            if row.is_capped:
                advice = (
                    "The response does not settle within the record, so its gain is a guess. Hold a step for longer."
                )
            warn(f"{listed(endless)} reached the upper limit. {advice}", ConvergenceWarning)
        elif estimate.converged:
            # Beyond all that the bounds allow, a standard error says that the data has nothing on a parameter.
            largest = np.minimum(np.diff(domain)[:, 0], 0.5 * self.largest_errors(minimum))
            vague = (np.sqrt(estimate.cov.diagonal()) > largest) & ~np.isfinite(variables.bounds).all(axis=1)
            advice = "Take a simpler model."
            if any(form.process and form.poles > 1 and not form.underdamped for form in row.used.values()):
                advice = "Take a simpler model, or U if the plant overshoots."
            warn_of_weak_parameters(
                minimum.summary, np.where(of_plant, names, "").tolist(), advice, names[vague & of_plant].tolist()
            )
        if variables.settled and (before_step := self.rows_before_step or 0) < TOO_FEW_TO_SEE:
            warn(
                f"The input moves after only {counted(before_step, 'sample')}, so the plant is taken to have been "
                "settled at the start. If it was still moving, the gain is off.",
                DataWarning,
            )

    def _require_one_reading(self, x: Floats) -> None:
        """Raise IdentifiabilityError if a periodic input leaves a dead time and the sign of its gain open."""
        data, variables = self.source.data.excerpt(), self.variables
        if variables.settled or variables.known_delays is not None or self._has_own_start:
            return
        gain = "gain" if variables.row.process else "b0"
        advice = f"Give the delay, or the sign, as with bounds={{'{gain}': (0, None)}}. Or start the record at rest."
        for k, form in variables.row.used.items():
            limits = variables.limits[variables.row.places[k]]
            low, high = limits[form.own_names.index(gain)]
            if form.delayed and low < 0.0 < high and limits[-1, 0] <= 0.0:
                require_one_reading(data, k, variables.delays(x)[k] / data.dt, limits[-1, 1] / data.dt, advice)

    def _level(self, x: Floats) -> float:
        """The constant that gives the free run errors with a mean of zero."""
        white = Point(self, x).moved_to(self.like("white"))
        factor = self.source.problem(white.errors.errors(np.eye(1))).linearize(white.x).factor
        return -float(factor[:, -2] @ factor[:, -1] / (factor[:, -2] @ factor[:, -2] + 1e-300))

    def model(self, estimate: Estimate) -> TransferFunction:
        values = self.variables.parameters(probes(estimate.values))
        cov = slopes(values).T @ estimate.cov @ slopes(values)
        if colour := self.variables.lacks_level and self.variables.colour(estimate.values):
            values[0, -1] += self._level(estimate.values)
            # A walk strays from its own mean by this variance.
            cov[-1, -1] += estimate.noise_cov[0, 0] * (1.0 - colour[1]) ** 2 * len(self.source.data) / 6.0
        if self._excitation.warned and len(self.variables.row.used) > 1:
            cov += estimate.noise_cov[0, 0] * _between_inputs(self.source, self.variables.row, values.real[:1])
        if self.variables.settled:
            estimate = replace(estimate, reason=f"{estimate.reason}, with the plant taken as settled at the start")
        common = estimate.common_parts(self.method, self.source, np.clip(values[0].real, *self.variables.limits.T), cov)
        model = TransferFunction.assemble(self.variables.row, self.variables.offset, common)
        self._warn_of_bias(model, estimate)
        return model

    def _warn_of_bias(self, model: TransferFunction, estimate: Estimate) -> None:
        """Warn of feedback, and of a plant that is not stable. Both need the model's own runs or poles."""
        data = self._used_data
        if self._feedback and not self.has_noise_model and self._disturbance == "white":
            reacting = self._feedback.reacting
            warn_of_reacting(data, reacting, "a fit with a white disturbance", "Leave disturbance out, or use bj.")
        if self._feedback:
            warn_if_unstable(self.method, self.source, self._feedback.unstable, estimate)
        if any(
            form.poles and not form.process for form in self.variables.row.used.values()
        ) and model.spectral_radius > 1.0 - 1.0 / (LONGEST * len(data)):
            warn(
                "A pole was held at the stability limit. If the plant is an integrator, use procest with I. If it is "
                "unstable, use arx or subspace.",
                ConvergenceWarning,
            )


def _between_inputs(source: Source, row: Row, values: Floats) -> Floats:
    """The covariance, per unit of noise, of sharing gain among inputs that move together.

    A search may give one of them all the dynamics, and then sees no such uncertainty nearby.
    """
    columns = np.array([(1 + k, 0) for k in row.used])
    factor = source.factor_lagged(columns, source.data.spans, 0.0)
    by_gain = np.zeros((values.shape[1], len(row.used)))
    for column, (k, path) in enumerate(row.paths(values).items()):
        form = row.used[k]
        per_gain = [1.0] if form.process else path.denominator[0, -1 - form.zeros :]
        by_gain[row.places[k].start :, column][: len(per_gain)] = per_gain
    root = by_gain @ np.linalg.inv(factor)
    return np.asarray(root @ root.T, dtype=np.float64)
