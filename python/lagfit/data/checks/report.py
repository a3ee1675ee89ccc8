"""Runs every check on a record, and prints the result."""

import textwrap
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from lagfit.core.text import Shown, counted, joined, quoted
from lagfit.data.checks import dynamics, inputs, logger, sensors
from lagfit.data.checks.finding import Finding
from lagfit.data.feedback import find_feedback
from lagfit.data.outliers import OutlierSearch, default_threshold
from lagfit.data.record import Record


@dataclass(frozen=True, repr=False)
class DataCheck(Shown):
    """The faults that `data.check()` found.

    Attributes
    ----------
    summary : str
        The table of the channels' statistics.
    findings : tuple of Finding
        Each fault, with advice.
    excitation : dict
        Each input's order of excitation, counted up to 50.
    skipped : tuple of str
        The checks for which the data has too few rows.
    """

    summary: str
    findings: tuple[Finding, ...]
    excitation: dict[str, int]
    skipped: tuple[str, ...]

    @property
    def passed(self) -> bool:
        """Whether nothing was found."""
        return not self.findings

    def to_dict(self) -> dict[str, Any]:
        """Convert the result to plain values, ready for JSON.

        Returns
        -------
        dict
            The keys are "passed", "findings", "excitation" and "skipped". Each finding is a dict of its attributes.
        """
        findings = [asdict(finding) for finding in self.findings]
        return {"passed": self.passed, "findings": findings, "excitation": self.excitation, "skipped": self.skipped}

    def __repr__(self) -> str:
        return "\n".join([self.summary, *self._lines()])

    def _lines(self) -> Iterator[str]:
        if self.excitation:
            orders = [
                f"{quoted(name)} {order}{'+' if order == inputs.HIGHEST_EXCITATION else ''}"
                for name, order in self.excitation.items()
            ]
            yield from textwrap.wrap(f"Order of excitation: {', '.join(orders)}", 100)
        yield ""
        yield f"{counted(len(self.findings), 'finding')}:" if self.findings else "No findings."
        for finding in self.findings:
            yield from textwrap.wrap(finding.message, 100, initial_indent="- ", subsequent_indent="  ")
            yield from textwrap.wrap(finding.advice, 100, initial_indent="  ", subsequent_indent="  ")
        if self.skipped:
            yield from textwrap.wrap(f"Too few rows in a run to check for {joined(self.skipped)}.", 100)


def check(given: Record) -> DataCheck:
    # Each fault of the logger is mended for the checks after it, which would take it for spikes or feedback.
    unwrapped, wraps = logger.mend_wraps(given.measured())
    record, holds = logger.mend_holds(unwrapped)
    orders = {name: inputs.excitation_order(record, place) for place, name in enumerate(record.u_names)}
    record, leads = logger.mend_leads(record)
    findings = [*sensors.gaps(given), *wraps, *holds, *leads]
    findings += [*sensors.stuck_or_saturated(unwrapped), *dynamics.wild_inputs(unwrapped)]
    skipped = []
    for output, name in enumerate(record.y_names):
        search = OutlierSearch.of(record, output)
        if search is not None:
            findings += dynamics.outliers(name, search.run(default_threshold(record)))
            findings += dynamics.sampling(record, name, search)
        elif record.summaries()[0].std[output] > 0.0:
            skipped.append(f"spikes in {quoted(name)}")
    findings += [*inputs.excitation(record, orders), *inputs.collinearity(record)]
    if record.inputs:
        if (found := find_feedback(record)) is None:
            skipped.append("a closed loop")
        else:
            # A controller's output that stands still is in manual, or at its limit. Either way it is right.
            set_by_loop = {(record.u_names[k],) for k in found.reacting}
            findings = [one for one in findings if one.kind != "stuck" or one.channels not in set_by_loop]
            findings += inputs.feedback(record, found)
    return DataCheck(repr(given), tuple(findings), orders, tuple(skipped))


def check_gaps(record: Record) -> DataCheck:
    """Check only for gaps, in columns whose roles are unknown.

    A column that rests or jumps may be an input, so the other checks would raise false alarms.
    """
    return DataCheck(repr(record).replace("\noutput", "\ncolumn"), tuple(sensors.gaps(record)), {}, ())
