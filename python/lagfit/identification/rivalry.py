"""The tests between two candidates. `horizon` names the yardstick, and is None for the free run."""

import math

import numpy as np

from lagfit.identification.errors import Errors
from lagfit.identification.trial import Trial

# Standard errors: within which a candidate is as good as the best, and by which a bolder one must be better.
_AS_GOOD, EARNED = 2.0, 3.0
_FAR = 1.5  # In mean squared error, so a fifth of its root.


def loss_of(errors: Errors | None) -> float:
    return errors.loss if errors else math.inf


def is_as_good(trial: Trial, best: Trial, horizon: int | None, held_out: bool = True) -> bool:
    """Whether it is not clearly worse than the best. If it is larger, that must hold on the later rows too."""
    own, least, later = trial.errors(horizon, held_out), best.errors(horizon), trial.holdout.later
    if _is_behind(trial, own, least, _AS_GOOD):
        return False
    if own and least and later is not None and trial.parameters > best.parameters:
        return not _is_behind(trial, own.only(later), least.only(later), EARNED)
    return True


def _is_clearly_better(trial: Trial, rival: Trial, horizon: int | None) -> bool:
    """Whether it is better by more than the luckiest of many candidates would be."""
    return _is_behind(rival, _on_rows_of(trial, rival, horizon), trial.errors(horizon), EARNED)


def has_earned_its_place(trial: Trial, rival: Trial, horizons: set[int | None]) -> bool:
    """A nonlinear model must be better by each yardstick, and by one of them, or one step ahead, clearly or by far."""
    if not all(_is_better_throughout(trial, rival, horizon, 1.0) for horizon in horizons):
        return False
    return any(
        _is_clearly_better(trial, rival, horizon) or _is_better_throughout(trial, rival, horizon, _FAR)
        for horizon in {*horizons, 1}
    )


def shows_a_change(forgetting: Trial, rival: Trial, horizon: int | None) -> bool:
    """A fit that forgets gives up most of the data, so it must be clearly better, and twice as far."""
    return _is_clearly_better(forgetting, rival, horizon) and _is_better_throughout(forgetting, rival, horizon, _FAR**2)


def _is_behind(trial: Trial, own: Errors | None, other: Errors | None, standard_errors: float) -> bool:
    """Whether the trial's `own` errors are clearly the larger. A drift is left out if its model sets that aside."""
    if own is None or other is None:
        return own is None
    if not own.is_clearly_worse(other, standard_errors):
        return False
    levelled = trial.holdout.levelled
    return not trial.leaves_out_drift or levelled(own).is_clearly_worse(levelled(other), standard_errors)


def _is_better_throughout(trial: Trial, rival: Trial, horizon: int | None, factor: float) -> bool:
    """Whether the rival's mean squared error is over so many times its own.

    That must hold on all held-out rows, on the later ones, and without a drift, which a bold model can mimic.
    """
    holdout, own, other = trial.holdout, trial.errors(horizon), _on_rows_of(trial, rival, horizon)
    if own is None or other is None:
        return own is not None
    pairs = [(own, other), (holdout.levelled(own), holdout.levelled(other))]
    if holdout.later is not None:
        pairs.append((own.only(holdout.later), other.only(holdout.later)))
    return all(old.loss > new.loss + math.log(factor) for new, old in pairs)


def _on_rows_of(trial: Trial, rival: Trial, horizon: int | None) -> Errors | None:
    """The rival's errors where the trial has some. One that forgets has them only on the later rows."""
    own, other = trial.errors(horizon), rival.errors(horizon)
    return Errors(np.where(np.isnan(own.values), np.nan, other.values)) if own and other else other
