"""The errors of a continuous model on a source, and the limits within which a search may move it."""

import math
from dataclasses import replace
from typing import Self

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.data import spans
from lagfit.families.process.model import TransferFunction
from lagfit.families.process.rows import Row
from lagfit.families.process.step_tests import rows_before_step
from lagfit.families.process.variables import Variables, limits_of
from lagfit.fit.conditioning import unit_columns
from lagfit.fit.linear_systems import kalman_errors
from lagfit.fit.objective import Objective
from lagfit.fit.parameterization import Parameterization
from lagfit.fit.problem import Errors
from lagfit.fit.source import Source

_TRIAL_ROWS = 20_000


class ProcessErrors(Parameterization[TransferFunction]):
    """The part of a process fit that a search needs. `Variables` says what x is.

    With a white disturbance the errors are those of the free run, and otherwise those of one-step predictions.
    """

    overflow_advice = "The free run overflows at the start of the search. Give another start, or none."

    def __init__(
        self, method: str, source: Source, objective: Objective, row: Row, offset: bool, delays: Floats | None
    ) -> None:
        super().__init__(method, source, objective)
        data = source.data
        names = row.names(data.u_names, offset)
        self._limits = dict(zip(names, limits_of(names, data, delays, objective), strict=True))
        self.rows_before_step = rows_before_step(data)  # None unless the data is a step test.
        self.variables = Variables(source, row, offset, self._limits, settled=False)
        self._lead = 0  # The rows at the start of each segment whose delayed inputs are unknown.
        self._is_on_trial = False

    @property
    def names(self) -> list[str]:
        return list(self.variables.names)

    def like(self, disturbance: str | None = None, settled: bool | None = None) -> Self:
        """The same plant with another kind of disturbance, or another way to start."""
        own = self.variables
        row = replace(own.row, disturbance=disturbance or own.row.disturbance)
        variables = Variables(self.source, row, own.offset, self._limits, own.settled if settled is None else settled)
        return self.changed(variables=variables, has_noise_model=row.disturbance != "white")

    def on_trial(self, lead: int) -> Self:
        """The same on an excerpt, for comparing starts."""
        return self.changed(_lead=lead, _is_on_trial=True)

    def lead_for(self, x: Floats) -> int:
        """The rows to skip for the delays at x, with room to grow. A step test's inputs stood still."""
        data = self.source.data
        if self.rows_before_step is not None or "delay" not in self.variables.row.path_names:
            return 0
        longest = float(self.variables.delays(x).max()) / data.dt
        wanted = 1.2 * longest + 2.0 if self.variables.known_delays is None else longest
        return min(math.ceil(wanted), int(spans.lengths(data.spans).max()) // 2)

    def recentre(self, x: Floats) -> tuple[Self, Floats]:
        return self.changed(_lead=self.lead_for(x)), x

    def errors(self, root: Floats) -> Errors:
        variables, windows = self.variables, spans.skipping(self.source.data.spans, self._lead)
        if self._is_on_trial and self.rows_before_step is None:
            windows = spans.excerpt(windows, _TRIAL_ROWS, 2)
        errors = kalman_errors(variables.systems, len(self.names), windows, root, variables.initial_states, self._lead)
        return errors._replace(centre=variables.centre)

    def free_run_errors(self, excerpt: Source, x: Floats) -> Floats:
        """The errors at x in each row of a source in memory, with zeros where they are unknown."""
        own = self.changed(source=excerpt, _lead=self.lead_for(x), _is_on_trial=False)
        return excerpt.problem(own.errors(np.eye(1))).errors_by_row(x)[:, 0]

    def best_gains(self, source: Source, x: Floats, kinds: tuple[str, ...] = ()) -> Floats:
        """x with its best numerators, constant and slope, or only these `kinds`. The errors are linear in those."""
        variables = self.variables
        linear = np.isin(variables.kinds, ("gain", "tau_zero", "constant", "slope"))
        linear |= np.array([kind.startswith("b") for kind in variables.kinds], dtype=bool)
        if kinds and not (linear := np.isin(variables.kinds, kinds)).any():
            return x
        factor = source.problem(self.errors(self.first_root())).linearize(x).factor
        scaled, sizes = unit_columns(factor[:, :-1][:, linear])
        best = x.copy()
        best[linear] -= np.linalg.lstsq(scaled, factor[:, -1], rcond=1e-9)[0] / sizes
        if "tau_zero" in variables.row.path_names:
            # That step was in the gain times tau_zero.
            old, new = variables.of_kind("gain", [x, best])[
                :, [bool(form.zeros) for form in variables.row.used.values()]
            ]
            zeros = variables.kinds == "tau_zero"
            is_free = variables.free[variables.all_kinds == "tau_zero"]
            best[zeros] = x[zeros] + (best - x)[zeros] * (old / (new + 1e-300))[is_free]
        return variables.clipped(best)

    def bounds(self) -> Floats:
        return self.variables.bounds

    def domain(self, x: Floats) -> Floats:
        variables, domain, dt = self.variables, self.variables.domain.copy(), self.source.data.dt
        # The errors jump where the response's own jump passes a sample.
        jumps = np.zeros(len(variables.free), dtype=bool)
        for k, form in variables.row.used.items():
            jumps[variables.row.places[k]] = form.zeros == form.states
        delays = (variables.kinds == "delay") & jumps[variables.free]
        if delays.any():
            samples = np.ceil(x[delays] / dt - 1e-7)
            domain[delays] = dt * np.column_stack([np.maximum(samples - 1.0 + 1e-6, 0.0), samples])
        return domain
