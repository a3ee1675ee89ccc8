"""The candidates of one search, for all the outputs or for one."""

from lagfit.core.supervision import Supervisor, log
from lagfit.fit.candidates import Brief, Entry, Recipe
from lagfit.identification.holdout import HoldOut
from lagfit.identification.trial import JoinedTrial, Trial


class Contest:
    """The `Search` that the families enter their recipes in. `horizon` is None unless the purpose is prediction."""

    def __init__(self, brief: Brief, holdout: HoldOut, horizon: int | None, supervisor: Supervisor) -> None:
        self.brief, self.holdout, self.horizon, self._supervisor = brief, holdout, horizon, supervisor
        self.trials: dict[str, Trial] = {}  # By their code.

    def of_output(self, output: int) -> "Contest":
        """Return a contest for one output, with the same rows held out."""
        brief = self.brief.of_output(output)
        return Contest(brief, self.holdout.of_output(output), self.horizon, self._supervisor)

    def enter(self, recipe: Recipe) -> Trial:
        """Fit the recipe to all the searched rows. One that fails comes back marked, and stops nothing."""
        if (code := recipe.code()) not in self.trials:
            first = self.enter(recipe.first) if recipe.first else None
            self.trials[code] = Trial(recipe, self.holdout, self.horizon, first)
            log.debug("identify: tried %s after %.3g s", code, self._supervisor.seconds)
            self._supervisor.step_done()
        return self.trials[code]

    def entries(self) -> list[Entry]:
        return list(self.trials.values())

    def drop(self, entry: Entry) -> None:
        self.trials[entry.recipe.code()].is_dropped = True

    def enter_joined(self, parts: list[Trial]) -> None:
        """Enter the outputs' present winners as one model, in place of their earlier ones."""
        if len(parts) < len(self.brief.data.outputs):
            self.trials.pop("join", None)
        elif "join" not in self.trials or self.trials["join"].parts != parts:
            self.trials["join"] = JoinedTrial(parts, self.holdout, self.horizon)

    def refit(self, trial: Trial) -> None:
        """Replace a rough fit by the one that its code makes, which may lie in another minimum."""
        self.trials[trial.recipe.code()] = Trial(trial.recipe, self.holdout, self.horizon, in_full=True)
