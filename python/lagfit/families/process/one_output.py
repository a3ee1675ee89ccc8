"""Fits the continuous model of one output, whose structure is given or is to be chosen."""

from dataclasses import dataclass, replace

from lagfit.core.arrays import Floats
from lagfit.data.dataset import Data
from lagfit.errors import DataError, DataWarning, warn
from lagfit.families.process.knowledge import Knowledge
from lagfit.families.process.late_inputs import allowing_for_late_inputs
from lagfit.families.process.model import TransferFunction
from lagfit.families.process.parameterization import ProcessParameterization
from lagfit.families.process.rows import Row
from lagfit.families.process.starts import Given
from lagfit.families.process.step_tests import with_rest_before, with_short_gaps_bridged
from lagfit.families.process.structure import chosen_structure, with_signs
from lagfit.fit.objective import Objective
from lagfit.fit.pipeline import fit
from lagfit.fit.sources import source_of
from lagfit.model import valves

MOST_STATES = 120


@dataclass(frozen=True)
class OutputFit:
    """The settings that are the same for every output. `delays` are in time units, if they are known."""

    method: str
    disturbance: str
    offset: bool
    delays: Floats | None = None

    def run(
        self, data: Data, known: Knowledge, objective: Objective, start: TransferFunction | None, threads: int | None
    ) -> TransferFunction:
        row = Row(tuple(known.forms.get(k) for k in range(len(data.inputs))))
        _require_few_states(row)
        if len(data.excerpt()) == len(data):  # It may be a step test, which needs all its rows at once.
            data = with_short_gaps_bridged(data.excerpt())
            data = data if self.offset else with_rest_before(data)
        objective, given = with_signs(objective, data, known.signs), None
        if start:
            row, given = _row_of(start, known), Given(start.params)
        elif known.signs or not row.uniform:
            row, given, objective = chosen_structure(data, known, objective)
            _require_few_states(row)
        if self.disturbance in ("coloured", "drift"):
            row = replace(row, disturbance=self.disturbance)
        # A weighting or a known variance is the user's own statement about the disturbance.
        chooses = self.disturbance == "auto" and not objective.filters and objective.noise_cov is None
        # The constant of centred data is not the model's, so a fit that limits it must work on raw values.
        centred = self.offset and not objective.limits_any("offset", "drift")

        def fit_to(rows: Data) -> TransferFunction:
            source = source_of(rows, threads, centred=centred, robust=objective.loss.is_robust)
            return fit(
                ProcessParameterization(self.method, source, objective, row, self.offset, self.delays, given, chooses)
            )

        has_free_delays = "delay" in row.path_names and self.delays is None and not objective.limits_any("delay")
        model = allowing_for_late_inputs(fit_to, data) if has_free_delays and data.in_memory else fit_to(data)
        for fault in valves.find_valve_faults(model, data):
            warn(f"{fault.describe(data)} {valves.ADVICE}", DataWarning)
        return model


def _row_of(start: TransferFunction, known: Knowledge) -> Row:
    """Return the start's paths. Raise DataError unless they are among those that were asked for."""
    row = replace(start._row, disturbance="white")
    for k, form in enumerate(row.forms):
        is_open = k in known.forms and known.forms[k] is None and row.process
        if not is_open and form != known.forms.get(k):
            raise DataError("start must be a model of the same kind, with the same poles, zeros and dead time.")
    return row


def _require_few_states(row: Row) -> None:
    if row.states > MOST_STATES:
        raise DataError(f"These inputs and poles give {row.states:,} states, above the limit of {MOST_STATES}.")
