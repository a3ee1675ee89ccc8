"""Has one output's paths chosen, within what the engineer knows, and gives them in the model's own terms."""

import math
from dataclasses import replace
from typing import NamedTuple

from lagfit.core.text import listed, quoted
from lagfit.data.dataset import Data
from lagfit.data.feedback import find_feedback
from lagfit.errors import DataError, DataWarning, IdentifiabilityError, IdentifiabilityWarning, warn
from lagfit.families.process.knowledge import Knowledge, path_text
from lagfit.families.process.paths import SWINGS_IN_RECORD, Form
from lagfit.families.process.rows import UNKNOWN, Row
from lagfit.families.process.selection import LAG, STATIC, Selection, Selector, Wish
from lagfit.families.process.sketches import FEWEST_SAMPLES, Sketch, Sketcher
from lagfit.families.process.starts import Given
from lagfit.families.process.step_tests import rows_before_step
from lagfit.fit.checks import Excitation, is_constant, require_rows
from lagfit.fit.objective import Objective
from lagfit.fit.sources import source_of

_APART = 0.55  # The ratio of two time constants.


class Structure(NamedTuple):
    row: Row
    start: Given
    objective: Objective  # With the signs as bounds, and without the limits of the paths that were left out.


def with_signs(objective: Objective, data: Data, signs: dict[int, int]) -> Objective:
    """Return the objective with bounds that keep these inputs' gains to their signs."""
    bounds = dict(objective.bounds)
    for k, sign in signs.items():
        low, high = _limits(objective, name := _name(data, "gain", k))
        low, high = (max(low, 0.0), high) if sign > 0 else (low, min(high, 0.0))
        if low > high:
            raise DataError(f"signs gives {path_text(data, 0, k)} a sign that the limits of {quoted(name)} rule out.")
        bounds[name] = low, high
    return replace(objective, bounds=bounds)


def chosen_structure(data: Data, known: Knowledge, objective: Objective) -> Structure:
    """Choose the paths of a record's one output. The `objective` must hold the signs."""
    source = source_of(data.excerpt(), centred=True, robust=objective.loss.is_robust)
    wishes = {k: _wish(data, k, form, objective) for k, form in known.forms.items()}
    still = [k for k, wish in wishes.items() if not wish.form and is_constant(source.u, k)]
    if 0 < len(still) < len(wishes):  # If no input moves, the check below says so.
        names = listed(data.u_names[k] for k in still)
        warn(f"Input {names} never moves, so its paths are left out.", IdentifiabilityWarning)
        wishes = {k: wish for k, wish in wishes.items() if k not in still}
    require_rows(source, int(source.y.count[0]), 2 * FEWEST_SAMPLES, wishes)
    Excitation(source, offset=True).require([range(k in wishes) for k in range(len(data.inputs))])

    rows = (source.without_spikes or source).data
    sketcher = Sketcher(rows, settled=rows_before_step(rows) is not None)
    feedback = find_feedback(rows.with_channels([0], list(wishes))) if wishes else None
    found = Selector(sketcher, wishes, allows_direct=not (feedback and feedback.reacting)).run()
    if not math.isfinite(found.fit.deviance):
        raise DataError(
            f"The segments are too short to choose the paths: one needs {FEWEST_SAMPLES} measured samples or more "
            "after the dead times. Give a kind, and no paths or signs."
        )
    _report(data, found, known)

    def in_units(k: int, gain: float, form: Form) -> float:
        return gain * sketcher.y_spread / float(sketcher.u_spread[k]) / (data.dt if form.integrating else 1.0)

    paths = {k: path if wishes[k].form else _plainest(path, sketcher.longest) for k, path in found.fit.paths.items()}
    params = {
        _name(data, name, k): in_units(k, value, path.form)
        if name == "gain"
        else value * (1.0 if name == "zeta" else data.dt)
        for k, path in paths.items()
        for name, value in zip(path.form.own_names, path.values, strict=True)
    }
    unseen = {k: in_units(k, path.values[0], path.form) for k, path in found.unseen.items()} | dict.fromkeys(
        still, UNKNOWN
    )
    unseen |= {k: abs(params[_name(data, "gain", k)]) for k, _ in found.rivals}
    inputs = range(len(data.inputs))
    row = Row(
        tuple(paths[k].form if k in paths else None for k in inputs),
        unseen=tuple(unseen.get(k, 0.0) for k in inputs),
        is_capped=found.is_capped,
    )
    idle = {_name(data, name, k) for k in inputs if k not in paths for name in ("gain", "delay")}
    fixed = {name: value for name, value in objective.fixed.items() if name not in idle}
    # The dead time of a path without a lag shows only in whole samples.
    static = [_name(data, "delay", k) for k, path in paths.items() if path.form == STATIC and not wishes[k].form]
    fixed |= {
        name: math.ceil(params[name] / data.dt - 1e-9) * data.dt
        for name in static
        if name not in fixed | objective.bounds
    }
    bounds = {name: ends for name, ends in objective.bounds.items() if name not in idle}
    return Structure(
        row,
        Given(params, is_sketch=True, is_complete=found.is_complete),
        replace(objective, fixed=fixed, bounds=bounds),
    )


def _name(data: Data, parameter: str, k: int) -> str:
    return f"{parameter}[{data.u_names[k]}]" if len(data.inputs) > 1 else parameter


def _limits(objective: Objective, name: str) -> tuple[float, float]:
    if name in objective.fixed:
        return objective.fixed[name], objective.fixed[name]
    return objective.bounds.get(name, (-math.inf, math.inf))


def _wish(data: Data, k: int, form: Form | None, objective: Objective) -> Wish:
    """A path whose time constant is limited, or whose gain cannot be 0, is a lag unless it has a kind."""
    gains, delays = (_limits(objective, _name(data, name, k)) for name in ("gain", "delay"))
    if form is None and (
        _name(data, "tau", k) in objective.fixed | objective.bounds or not gains[0] <= 0.0 <= gains[1]
    ):
        form = LAG
    per_sample = data.dt if form and form.integrating else 1.0
    low, high = (min(max(end / data.dt, 0.0), len(data)) for end in delays)
    return Wish(form, (gains[0] * per_sample, gains[1] * per_sample), (low, high))


def _plainest(path: Sketch, rows: int) -> Sketch:
    """Return two poles as lags if they are well apart, and otherwise as a pair, whose values the data can then tell."""
    if path.form.poles != 2 or (path.form.underdamped and path.value("zeta") < 1.0):
        return path
    quick, slow = sorted(1.0 / abs(pole) for pole in path.poles)
    mean, values = math.sqrt(quick * slow), {name: path.value(name) for name in ("gain", "tau_zero", "delay")}
    if quick < _APART * slow or 2.0 * mean * SWINGS_IN_RECORD > rows:
        return Sketch.of(replace(path.form, underdamped=False), tau=slow, tau2=quick, **values)
    return Sketch.of(replace(path.form, underdamped=True), tau=mean, zeta=(quick + slow) / (2.0 * mean), **values)


def _report(data: Data, found: Selection, known: Knowledge) -> None:
    """Raise IdentifiabilityError for a sign that the data contradicts, and warn of doubtful choices."""
    for k, path in found.contradicted.items():
        shown = "positive" if path.values[0] > 0.0 else "negative"
        option = "signs" if k in known.signs else "bounds"
        raise IdentifiabilityError(
            f"The data clearly shows a {shown} gain on {path_text(data, 0, k)}, which {option} rules out. "
            "Check the sign, the way the valve acts, and whether a controller was in automatic."
        )
    for k, other in found.rivals:
        warn(
            f"Inputs {listed([data.u_names[k], data.u_names[other]])} move so much together that either could cause "
            f"what the model puts down to {quoted(data.u_names[k])}. Move them apart, or rule one out in paths.",
            IdentifiabilityWarning,
        )
    if known.forms and not found.fit.paths:
        warn("No input shows an effect, so the model is the output's disturbance alone.", DataWarning)
