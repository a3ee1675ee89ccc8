"""`lf.identify`: from data to a model, within a time budget."""

import math
import numbers
from collections.abc import Callable
from typing import TypeVar

from lagfit.core.arguments import Order, flag, limited_threads, one_of, positive_number, thread_count, whole_number
from lagfit.core.supervision import Cancel, Progress, Supervisor, checkpoint, present_supervisor, supervised
from lagfit.data.dataset import Data, require_data
from lagfit.errors import ConvergenceWarning, DataError, FitTimeout, IdentifiabilityWarning, collecting_warnings, warn
from lagfit.identification import reasons
from lagfit.identification.claims import claims_of
from lagfit.identification.ranking import ranking_of
from lagfit.identification.result import Identification
from lagfit.identification.search import Search
from lagfit.identification.survey import first_look, with_check, with_delays
from lagfit.identification.trial import output_code
from lagfit.model.base import Model

_Result = TypeVar("_Result")

_PURPOSES = ("simulation", "control", "prediction")
# The shares of the budget by which each stage must end. The rest is for the winner's fit in full.
_FOR_CHECK, _FOR_DELAYS, _FOR_ROUNDS = 0.3, 0.45, 0.85


@supervised
def identify(
    data: Data,
    purpose: str | int = "simulation",
    *,
    feedback: bool | None = None,
    nk: Order | None = None,
    budget: float = 120.0,
    threads: int | None = None,
    timeout: float | None = None,
    cancel: Cancel = None,
    progress: Progress = False,
) -> Identification:
    """Check the data, search linear and nonlinear models, and return the simplest that does well on held-out rows.

    Parameters
    ----------
    data : Data
        The record to model. Rows are held out of it to rank the candidates.
    purpose : "simulation", "control", "prediction" or int, default "simulation"
        What the model is for: a free run in conditions like the record's; the plant's own response to inputs that you
        will choose, as a linear model; or a prediction, one or so many steps ahead. A time series has no free run, so
        for one the default means one step.
    feedback : bool, optional
        Whether the record is of a closed loop. If so, a model for simulation is the plant's own response too. By
        default that needs strong evidence in the data.
    nk : int or list, optional
        The inputs' delays in samples, if they are known.
    budget : float, default 120
        The seconds after which to settle for the best model so far.
    threads, timeout, cancel, progress
        As in `polyest`. Each candidate is a step.

    Returns
    -------
    Identification
        With `model`, `ranking` and `to_html`. If no model is any good, `passed` is false, and there is a warning.

    Raises
    ------
    DataError
        If no candidate could be fitted and scored.

    Examples
    --------
    >>> rng = np.random.default_rng(0)
    >>> u = rng.normal(size=1000)
    >>> y = lf.Polynomial(B=[0, 0, 2], F=[1, -0.8]).simulate(u) + rng.normal(20, 0.3, 1000)
    >>> lf.identify(lf.Data(y, u)).code
    'lf.oe(data, nb=1, nf=1, nk=2)'
    """
    data = require_data(data)
    purpose, horizon = _purpose_and_horizon(purpose, data)
    feedback = None if feedback is None else flag(feedback, "feedback")
    budget = math.inf if budget == math.inf else positive_number(budget, "budget")
    whole, cut = present_supervisor(), []

    def within(share: float, work: Callable[[], _Result]) -> _Result | None:
        """Return None if that share of the budget ran out first."""
        try:
            return Supervisor("The search", max(share * budget - whole.seconds, 1e-9)).run(work)
        except FitTimeout:
            checkpoint()  # The caller's own timeout is still an error.
            cut.append(share)
            return None

    with limited_threads(thread_count(threads)), collecting_warnings():
        survey = first_look(data, nk, purpose, feedback)
        survey = within(_FOR_CHECK, lambda: with_check(survey)) or survey
        survey = within(_FOR_DELAYS, lambda: with_delays(survey, feedback)) or survey
        search = Search(survey, purpose, horizon, feedback, whole)
        search.begin()
        within(_FOR_ROUNDS, search.run)
        within(1.0, search.finish)
        if search.choice is None:
            first = next(iter(search.contest.trials.values()))
            raise DataError(f"No candidate could be fitted and scored. {first.failure}".strip())
        model = search.final[0] if search.final else search.choice.trial.model
        assert model is not None
    return _result(search, model, budget if cut else None)


def _purpose_and_horizon(purpose: object, data: Data) -> tuple[str, int | None]:
    if isinstance(purpose, numbers.Number):
        return "prediction", whole_number(purpose, "A prediction horizon", 1)
    named = one_of(purpose, "purpose, unless it is a horizon,", _PURPOSES)
    if named == "control" and not data.inputs:
        raise DataError("A model for control needs an input, but the data has none. Give u.")
    return (named, None) if data.inputs and named != "prediction" else ("prediction", 1)


def _result(search: Search, model: Model, spent_budget: float | None) -> Identification:
    """Put the outcome together, and warn of what the user must not miss."""
    survey, choice, horizon = search.survey, search.choice, search.contest.horizon
    assert choice is not None
    is_own_response = horizon is None and choice.horizon == 1 and not model.is_nonlinear
    claims = claims_of(choice.trial, horizon, is_own_response, survey.brief.runs_free)
    passed, verdict = reasons.verdict_of(search, choice, model, claims)
    of_fit = search.final[1] if search.final else ()
    found = [*reasons.reasons_for(search, choice, model), *map(str, of_fit)]
    readings = reasons.step_test_readings(search, model) if survey.brief.steps else []
    if len(readings) == 1:
        verdict += f" {readings[0]}"
    else:
        found = readings + found
    for warning in (*survey.warnings, *of_fit):
        warn(str(warning), type(warning))
    if not passed:
        warn(verdict, IdentifiabilityWarning)
    elif horizon is None and choice.trial.runaway:
        found.append(reasons.UNSTABLE_MODEL)
        warn(reasons.UNSTABLE_MODEL, ConvergenceWarning)
    elif (horizon is None or not model.inputs) and choice.trial.is_fragile:
        found.append(reasons.FRAGILE)
        warn(reasons.FRAGILE, ConvergenceWarning)
    elif readings and reasons.UNSETTLED in found:
        warn(reasons.UNSETTLED, IdentifiabilityWarning)
    if spent_budget is not None:
        ended = f"The budget of {spent_budget:g} s ended the search, so a better model or a fault may have been missed."
        unchecked = "" if survey.check else " The data was not checked."
        found.append(ended + unchecked + ("" if search.final else " The model's line of code fits it in full."))
        warn(f"{found[-1]} Raise budget.", ConvergenceWarning)
    by_output = {
        name: ranking_of(contest, own, output_code(survey.source, name))
        for name, (contest, own) in zip(survey.data.y_names, search.choices_of_outputs.items(), strict=False)
        if own
    }
    return Identification(
        model=model,
        ranking=ranking_of(search.contest, choice, survey.source),
        by_output=by_output,
        claims=dict(zip(survey.data.y_names, claims, strict=True)),
        passed=passed,
        verdict=verdict,
        reasons=tuple(found),
        cut_short=spent_budget is not None,
        _survey=survey,
        _horizon=horizon,
    )
