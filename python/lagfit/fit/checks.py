"""Whether the data can support a fit: enough rows, channels that move, and inputs that excite the plant."""

from collections.abc import Iterable, Sequence

import numpy as np

from lagfit.core.arrays import Floats, Integers
from lagfit.core.text import counted, listed, quoted
from lagfit.data import spans
from lagfit.data.channels import Channels
from lagfit.data.summary import SMALLEST_RANGE, Summary
from lagfit.errors import DataError, IdentifiabilityError, IdentifiabilityWarning, warn
from lagfit.fit.conditioning import SINGULAR, WEAK, involved, safe_inverse, unit_columns
from lagfit.fit.source import ROUNDING, Source

CONDITION_LIMIT = 1e6  # Lag products square the condition number. Below this limit, they keep ten digits or more.


def require_rows(
    source: Source, usable: int, unknowns: int, inputs: Iterable[int], lead: int = 0, output: int | None = None
) -> None:
    """Raise DataError if there are too few rows for the unknowns, or IdentifiabilityError if a channel is constant.

    `inputs` are those that the model uses, and `lead` the rows that it gives up to its lags. `output` is the one
    that has only `usable` rows, if they differ.
    """
    data = source.data
    needed = unknowns + len(data.outputs) + 1
    if usable < needed:
        whose = "" if output is None or len(data.outputs) == 1 else f" of {quoted(data.y_names[output])}"
        lost = ""
        if usable < len(data) - lead and (len(data.output_gaps) or len(data.spans) > 1):
            lost = f", of which gaps and joins leave {usable:,} of the {needed:,} needed after the lags"
        raise DataError(
            f"This model needs at least {needed + lead:,} samples{whose}, but the data has {len(data):,}{lost}. "
            "Lower the orders, or use more data."
        )
    advice = "its effect cannot be estimated. Drop it from u, or use data in which it moves"
    _require_movement(data.inputs, source.u, inputs, advice)
    advice = "there is nothing to explain. Check the sensor, or use data in which it moves"
    _require_movement(data.outputs, source.y, range(len(data.outputs)), advice)


def is_constant(summary: Summary, place: int) -> bool:
    """Return whether a channel moves by no more than rounding."""
    return bool(summary.greatest[place] - summary.least[place] <= 4.0 * ROUNDING * abs(summary.greatest[place]))


def _require_movement(channels: Channels, summary: Summary, places: Iterable[int], advice: str) -> None:
    for place in places:
        count, _, _, least, greatest = summary.table[place].tolist()
        name = f"{channels.noun.capitalize()} {quoted(channels.names[place])}"
        if is_constant(summary, place):
            raise IdentifiabilityError(f"{name} is constant over all {counted(int(count), 'sample')}, so {advice}.")
        if greatest - least < SMALLEST_RANGE:
            raise DataError(f"{name} varies by less than the limit of {SMALLEST_RANGE:g}. Rescale it.")


class Excitation:
    """Checks that the inputs are rich enough, and can be told apart. It warns at most once."""

    def __init__(self, source: Source, offset: bool) -> None:
        self.source, self.offset = source, offset
        self.warned = False

    def require(self, lags: Sequence[range]) -> None:
        """Raise IdentifiabilityError, or warn, unless these lags of each input are independent."""
        outputs = len(self.source.data.outputs)
        columns = [(outputs + k, lag) for k, own in enumerate(lags) for lag in own] + ([(-1, 0)] if self.offset else [])
        rows = spans.skipping(self.source.data.spans, max((lag for _, lag in columns), default=0))
        if columns and spans.total(rows) >= len(columns):
            table = np.array(columns)
            scaled, _ = unit_columns(self.source.factor_lagged(table, rows, 1e10))
            if safe_inverse(scaled) is None:
                self.explain_inputs(scaled, table[:, 0])

    def explain_inputs(self, scaled: Floats, channels: Integers) -> None:
        """Name the inputs that make these columns dependent, if they are. The constant's channel is -1."""
        if len(channels) == 0:
            return
        _, sizes, directions = np.linalg.svd(scaled, full_matrices=False)
        if sizes[-1] >= WEAK:
            return
        inputs = sorted(set(channels[involved(directions[sizes < WEAK])].tolist()) - {-1})
        poor = [k for k in inputs if np.linalg.svd(scaled[:, np.isin(channels, [-1, k])], compute_uv=False)[-1] < WEAK]
        data = self.source.data
        names = listed(data.u_names[k - len(data.outputs)] for k in poor or inputs)
        exactly = bool(sizes[-1] < self.rounding_level(channels))
        if poor:
            self.report_poor_inputs(exactly, names, len(poor))
        else:
            self.report(
                exactly,
                f"Inputs {names} move together {'exactly' if exactly else 'almost exactly'} (they are collinear), so "
                "their effects cannot be told apart. Drop one, or use data in which they move independently.",
            )

    def report_poor_inputs(self, exactly: bool, names: str, count: int) -> None:
        self.report(
            exactly,
            f"{'Inputs' if count > 1 else 'Input'} {names} {'do' if count > 1 else 'does'} not excite the plant enough "
            f"for these orders: {'' if exactly else 'almost '}every value follows from those before it, as with a "
            "single sine, a ramp, or a step at the very start. Lower the orders, or use an input with more frequencies "
            "in it.",
        )

    def rounding_level(self, channels: Integers) -> float:
        """The singular value that rounding alone can give. A channel far from zero has fewer digits for its moves."""
        sizes = np.vstack([self.source.y.table, self.source.u.table])[channels[channels >= 0]]
        ratio = np.max(np.abs(sizes[:, 1]) / sizes[:, 2], initial=0.0) if self.offset else 0.0
        return float(min(max(SINGULAR, 10.0 * ROUNDING * ratio), WEAK))

    def report(self, fatal: bool, message: str) -> None:
        if fatal:
            raise IdentifiabilityError(message)
        if not self.warned:
            self.warned = True
            warn(message, IdentifiabilityWarning)
