"""The search: the families' rounds of candidates in turn, and then the winner's fit in full."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from lagfit.core.arguments import limited_threads
from lagfit.core.running import on_threads
from lagfit.core.supervision import Supervisor, present_threads
from lagfit.data.outliers import default_threshold
from lagfit.errors import LagfitWarning, collecting_warnings
from lagfit.fit.candidates import FAILURES, Round, Scope
from lagfit.identification.choice import Choice, choose
from lagfit.identification.contest import Contest
from lagfit.identification.holdout import HoldOut
from lagfit.identification.stability import runaway
from lagfit.identification.survey import MARKED, Survey
from lagfit.identification.trial import Trial
from lagfit.model.base import Model
from lagfit.model.linear import LinearModel
from lagfit.registry import candidate_rounds

_CENTRED = 0.25  # Standard deviations. Means that are nearer to zero were removed, or are zero by nature.


class Search:
    """It may be stopped at any point, and `choice` is then the winner so far."""

    def __init__(
        self, survey: Survey, purpose: str, horizon: int | None, feedback: bool | None, supervisor: Supervisor
    ) -> None:
        self.survey, self.purpose, self.feedback = survey, purpose, feedback
        self.contest = Contest(survey.brief, HoldOut.of(survey.brief), horizon, supervisor)
        outputs = len(survey.data.outputs)
        self.of_outputs = [self.contest.of_output(output) for output in range(outputs)] if outputs > 1 else []
        self.choice: Choice | None = None
        self.choices_of_outputs: dict[Contest, Choice | None] = dict.fromkeys(self.of_outputs)
        self.final: tuple[Model, Sequence[LagfitWarning]] | None = None  # The winner's fit to all rows, as in its code.

    def begin(self) -> None:
        """Run the rounds that take no effort."""
        self._run([one for one in candidate_rounds() if one.effort == 0])

    def _run(self, rounds: list[Round]) -> None:
        for one in rounds:
            if one.scope is Scope.EACH_OUTPUT and self.of_outputs:
                self._for_each_output(one.offer)
            else:
                one.offer(self.contest)
            self._choose()

    def run(self) -> None:
        """Run the other rounds. In data without means, the winner's offset too must earn its place."""
        self._run([one for one in candidate_rounds() if one.effort > 0])
        if self.choice and not self.of_outputs and isinstance(self.choice.trial.model, LinearModel):
            is_centred = all((np.abs(side.mean) < _CENTRED * side.std).all() for side in self.survey.data.summaries())
            if is_centred and not self.choice.trial.model.drifts:
                self.contest.enter(self.choice.trial.recipe.changed(offset=False))
                self._choose()

    def finish(self) -> None:
        """Fit the winner as its code does. If that model does worse than the rough one, another may win."""
        self._choose()  # A round that the budget cut short may have left gains.
        while self.choice and not self.final:
            trial = self.choice.trial
            if len(trial.parts) > 1 and any(part.is_rough for part in trial.parts):
                self._for_each_output(self._refit_winner)
            elif trial.is_rough:
                self.contest.refit(trial)
            else:
                self._fit_to_all_rows(trial)
            self._choose()

    def _refit_winner(self, contest: Contest) -> None:
        if (choice := self.choices_of_outputs[contest]) and choice.trial.is_rough:
            contest.refit(choice.trial)

    def _fit_to_all_rows(self, trial: Trial) -> None:
        """Set `final`, or mark the trial as failed."""
        survey = self.survey
        assert trial.model is not None
        if trial.is_nonlinear and survey.data is not survey.given and _explains_spikes(trial.model, survey):
            notes = (*survey.notes, "The model explains the values that looked like outliers, and was fitted to them.")
            survey = replace(survey, data=survey.given, source=survey.source.removesuffix(MARKED), notes=notes)
        if survey.data is survey.brief.data:
            self.final = trial.model, trial.warnings
            return
        try:
            with collecting_warnings() as caught:
                model = trial.fit_to(survey.data)
            must_stay_bounded = self.purpose == "simulation" and not trial.runaway
            failure = runaway(model, survey.brief.data) if must_stay_bounded else ""
        except FAILURES as error:
            failure = str(error)
        if failure:
            trial.failure = f"It was fitted to all rows, and failed. {failure}"
        else:
            self.final, self.survey = (model, caught), survey

    def _choice_of(self, contest: Contest) -> Choice | None:
        return choose(contest, self.purpose, self.feedback, bool(self.survey.reacting))

    def _choose(self) -> None:
        """With several outputs, their own winners compete as one joined model."""
        if self.of_outputs:
            self.contest.enter_joined([own.trial for own in self.choices_of_outputs.values() if own])
        self.choice = self._choice_of(self.contest)

    def _for_each_output(self, work: Callable[[Contest], None]) -> None:
        """Do the work in each output's contest, side by side."""
        threads, count = present_threads(), len(self.of_outputs)

        def choose_after_work(contest: Contest) -> None:
            with limited_threads(max(threads // count, 1)):
                work(contest)
                self.choices_of_outputs[contest] = self._choice_of(contest)

        list(on_threads(choose_after_work, self.of_outputs, min(threads, count), count))


def _explains_spikes(model: Model, survey: Survey) -> bool:
    """They were found by a linear model, to which a nonlinear plant's peaks look like spikes."""
    marked = survey.data
    with contextlib.suppress(*FAILURES):
        errors = survey.given.y - model.runner.predict(marked, model.runner.warmed_segments(marked, None), 1)
        sizes = np.abs(np.nan_to_num(errors)) / np.sqrt(
            model.noise_cov.diagonal() + 1e-12 * marked.summaries()[0].std ** 2
        )
        return bool(sizes[np.isnan(marked.y)].max(initial=0.0) < default_threshold(marked))
    return False
