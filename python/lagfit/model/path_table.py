"""A linear model's paths as a table, with a grade for each and advice on which inputs to move."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from lagfit.core.text import joined, listed, quoted

if TYPE_CHECKING:
    from lagfit import LinearModel
    from lagfit.model.path_readings import Reading

# The most that the 95% band of a step response may reach, as a share of the response's peak.
GRADES = {"A": 0.1, "B": 0.25, "C": 0.5, "D": math.inf}
POOR = ("C", "D")
_REACH = 1.96
_READINGS = ("gain", "tau", "delay", "tau2", "tau3", "zeta", "tau_zero")


def grade_of(model: LinearModel, reading: Reading) -> str | None:
    """Return the path's grade, or None if no data speaks of it."""
    if model.info is None or (
        math.isnan(reading.relative_error) and (reading.kind is None or math.isnan(reading.errors["gain"]))
    ):
        return None
    return next((grade for grade, most in GRADES.items() if _REACH * reading.relative_error <= most), "D")


def _each_path(model: LinearModel) -> list[tuple[str, str, Reading]]:
    return [
        (output, source, reading)
        for output, row in zip(model.y_names, model._readings, strict=True)
        for source, reading in zip(model.u_names, row, strict=True)
    ]


def _columns(model: LinearModel) -> list[str]:
    """The names of the readings that any path has."""
    return [name for name in _READINGS if any(name in reading.values for row in model._readings for reading in row)]


def frame(model: LinearModel) -> Any:
    import pandas as pd

    readings = [reading for row in model._readings for reading in row]
    index = pd.MultiIndex.from_product([model.y_names, model.u_names], names=["output", "input"])
    columns: dict[str, Any] = {"kind": pd.Series([one.kind for one in readings], index, dtype=object)}
    for name in _columns(model):
        columns[name] = [one.values.get(name, math.nan) for one in readings]
        columns[f"{name}_stderr"] = [one.errors.get(name, math.nan) for one in readings]
    columns["integrates"] = [one.integrates for one in readings]
    columns["grade"] = pd.Series([grade_of(model, one) for one in readings], index, dtype=object)
    return pd.DataFrame(columns, index)


def with_error(value: float, error: float) -> str:
    """Write a value with the digits that its standard error makes worth reading, and that error."""
    if math.isnan(value):
        return ""
    if not 1e-6 * abs(value) < error < math.inf:
        return f"{value:.4g}"
    decimals = 1 - math.floor(math.log10(error))
    style = f"z.{decimals}f" if 0 <= decimals <= 7 else "z.6g"
    return f"{round(value, decimals):{style}} +/- {round(error, decimals):{style}}"


def text_rows(model: LinearModel) -> list[list[str]]:
    """Return a row of headings, and one for each path that has an effect. The first three columns are text."""
    names = _columns(model)
    rows = [["output", "input", "kind", *names, "grade"]]
    for output, source, reading in _each_path(model):
        if reading.kind:
            cells = [with_error(reading.values.get(name, math.nan), reading.errors.get(name, 0.0)) for name in names]
            rows.append([output, source, reading.kind, *cells, grade_of(model, reading) or ""])
    return rows


def legend(model: LinearModel) -> list[str]:
    """Return the sentences that the table needs below it."""
    paths = _each_path(model)
    sentences = []
    if ramps := list(dict.fromkeys(output for output, _, reading in paths if reading.integrates)):
        sentences.append(
            f"The gains of the integrators in {listed(ramps)} are slopes, per {model.time_unit or 'time unit'}."
        )
    if absent := sum(reading.kind is None for _, _, reading in paths):
        sentences.append(f"The other {absent:,} of the {len(paths):,} paths have a gain of 0.")
    return sentences


def move_advice(model: LinearModel) -> list[str]:
    """Return a sentence for each input whose paths have poor grades, or that shows no effect. The worst comes first."""
    found = []
    for source, column in zip(model.u_names, zip(*model._readings, strict=True), strict=True):
        graded = {name: one for name, one in zip(model.y_names, column, strict=True) if grade_of(model, one)}
        poor = {name: one for name, one in graded.items() if grade_of(model, one) in POOR}
        weak = {name: one.relative_error for name, one in poor.items() if one.kind}
        factor = max((_REACH * relative_error / GRADES["B"] for relative_error in weak.values()), default=0.0)
        if graded and not any(one.kind for one in column):
            found.append((math.inf, f"No output shows an effect of {quoted(source)}. If one should, move it more."))
            continue
        clauses = [f"its effect on {listed(weak, 6)} is poorly known"] if weak else []
        if unseen := [name for name in poor if name not in weak]:
            clauses.append(f"a large effect on {listed(unseen, 6)} could have gone unseen")
        remedy = "Move it on its own, and hold some steps until the outputs settle."
        if 1.0 < factor < 10.0:
            size = math.ceil(10.0 * factor) / 10.0
            remedy = f"Grade B needs moves {size:g} times as large, or a test {size**2:.2g} times as long."
        if clauses:
            found.append((factor, f"Move {quoted(source)} more: {joined(clauses)}. {remedy}"))
    return [sentence for _, sentence in sorted(found, key=lambda pair: -pair[0])]
