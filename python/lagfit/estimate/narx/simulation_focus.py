"""Refines coefficients on the error of the free run, as far as held-out rows and trial inputs allow."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lagfit.arrays import Floats
from lagfit.data.feedback import find_feedback
from lagfit.errors import ConvergenceWarning, DataWarning, DivergenceError, warn
from lagfit.estimate.job import Estimate, log_determinant, warn_if_unconverged
from lagfit.estimate.narx.coefficients import Method, solve
from lagfit.estimate.narx.free_runs import FreeRuns, best_that_stays_bounded
from lagfit.estimate.narx.regression import Regression
from lagfit.estimate.narx.shooting import Guard, Shooting
from lagfit.estimate.sandwich import allow_for_colour
from lagfit.estimate.search import AT_LIMIT, NOT_FINITE, REASONS, TOLERANCE, covariance_root
from lagfit.text import listed

_ONE_STEP, _UNGUARDED = Guard(math.inf), Guard(0.0)
# Each ladder loosens a guard rung by rung, and each search starts where the one before it ended.
_CAUTIOUS = (Guard(100.0), Guard(10.0), Guard(1.0), Guard(0.1), _UNGUARDED)
_SHRINKING = tuple(Guard(0.1, 10.0 ** (-rung / 2.0)) for rung in (-4, -2, *range(17)))
_PLENTY = 500  # With so many samples for each term, there is little to overfit.
_PATIENCE = 4
_CLEARLY = 1.25


class _End(NamedTuple):
    values: Floats
    iterations: int = 0
    stop: int = 0


class _Refinement:
    """One set of terms, refined on all rows under any guard."""

    def __init__(self, regression: Regression, start: Floats | None, max_iterations: int) -> None:
        self.regression, self.shooting = regression, Shooting(regression, None, start)
        self._max_iterations = max_iterations
        self._ends = {_ONE_STEP: _End(self.shooting.one_step)}
        self._rungs: list[Floats] = []
        self._descent = _descend(self.shooting, _SHRINKING)

    def end(self, guard: Guard) -> _End:
        if guard not in self._ends:
            while guard.shrinkage and len(self._rungs) <= _SHRINKING.index(guard):
                self._rungs.append(next(self._descent))
            start = self._rungs[_SHRINKING.index(guard)] if guard.shrinkage else self.shooting.start
            summary = self.shooting.refine(start, guard, self._max_iterations)
            self._ends[guard] = _End(np.array(summary.x), summary.iterations, summary.stop)
        return self._ends[guard]


def fit_free_run(
    regression: Regression, fallback: Regression | None, start: Floats | None, max_iterations: int
) -> tuple[Regression, Estimate]:
    """`fallback` has a linear model among its terms to shrink towards. It wins only if it is clearly better, or safer."""
    setting, runs = regression.setting, FreeRuns(regression.setting)
    _warn_of_feedback(regression)

    def stays_bounded(choice: tuple[_Refinement, Guard]) -> bool:
        return runs.stays_bounded(choice[0].regression, choice[0].end(choice[1]).values)

    choice = (_Refinement(regression, start, max_iterations), _UNGUARDED)
    if start is None:
        errors = _held_out_errors(choice[0], runs)
        choice = best_that_stays_bounded(errors, stays_bounded) if errors else choice
        scarce = setting.samples <= _PLENTY * len(regression.columns)
        if fallback and setting.can_fold(len(fallback.columns)) and (scarce or not errors or not stays_bounded(choice)):
            more = _held_out_errors(_Refinement(fallback, None, max_iterations), runs)
            errors |= {key: _CLEARLY * error for key, error in more.items()}
            choice = best_that_stays_bounded(errors, stays_bounded) if errors else choice
    (refinement, guard), shooting = choice, choice[0].shooting
    regression = refinement.regression
    estimate = _estimate(regression, shooting, refinement.end(guard), guard)
    if shooting.horizon is None:
        warn_if_unconverged("narx", estimate)
        runs.warn_of_runaway(regression, estimate.values)
        return regression, estimate
    reason = f"no whole free run was stable, so it is of runs of {shooting.horizon:,} samples"
    warn(
        f"The fit fell short: {reason}. If the plant is unstable or chaotic, use focus='prediction'. Otherwise try "
        "other terms.",
        ConvergenceWarning,
    )
    return regression, replace(estimate, converged=False, reason=reason)


def _descend(shooting: Shooting, ladder: tuple[Guard, ...]) -> Iterator[Floats]:
    values = shooting.linear_start if ladder[0].shrinkage else shooting.start
    for guard in ladder:
        values = np.array(shooting.refine(values, guard).x)
        yield values


def _held_out_errors(refinement: _Refinement, runs: FreeRuns) -> dict[tuple[_Refinement, Guard], float]:
    """None for terms that have no stable free run."""
    regression, whole = refinement.regression, refinement.shooting
    if whole.horizon is not None:
        return {}
    setting, terms = regression.setting, max(map(len, regression.equations))
    folds = [(Shooting(regression, kept), setting.windows(held)) for kept, held in setting.folds(terms)]

    def pooled(values: tuple[Floats, ...]) -> float:
        return runs.pooled([runs.error(regression, own, held) for own, (_, held) in zip(values, folds, strict=True)])

    errors = {}
    if whole.start is whole.one_step:  # Otherwise its free run is no good even on the rows that it was fitted to.
        errors[_ONE_STEP] = pooled(tuple(shooting.one_step for shooting, _ in folds))
    ladders = [(_UNGUARDED,)] if setting.samples > _PLENTY * terms else [_CAUTIOUS]
    if ladders == [_CAUTIOUS] and whole.can_shrink and all(shooting.can_shrink for shooting, _ in folds):
        ladders.append(_SHRINKING)
    for ladder in ladders:
        own: list[float] = []
        for guard, values in zip(
            ladder, zip(*(_descend(shooting, ladder) for shooting, _ in folds), strict=True), strict=True
        ):
            errors[guard] = pooled(values)
            own.append(errors[guard])
            if min(own[-_PATIENCE:]) > 2.0 * min(own):
                break
    return {(refinement, guard): error for guard, error in errors.items()}


def _estimate(regression: Regression, shooting: Shooting, end: _End, guard: Guard) -> Estimate:
    setting, count, problem = regression.setting, len(end.values), shooting.problem
    job, errors = setting.job, int(problem.errors_per_output.sum())
    summary = problem.minimize(end.values, 0, TOLERANCE, 0.0, job.threads)
    if summary.stop == NOT_FINITE:
        raise DivergenceError("The free run overflows from the first steps on. Give another start, or other terms.")
    moments = shooting.moments(end.values)
    unbiased = summary.cost / max(errors - count, 1)
    inverse = covariance_root(summary)
    estimate = Estimate(
        values=end.values,
        cov=unbiased * inverse @ inverse.T,  # Without the guard, which would hide what the data leaves open.
        noise_cov=moments,
        log_loss=log_determinant(moments, job.error_floor),
        samples=round(errors / setting.outputs),
        reason=_reason(end, guard),
        converged=end.stop != AT_LIMIT,
        iterations=end.iterations,
    )
    if guard == _ONE_STEP:
        one_step = solve(Method("least_squares"), regression, shooting.factor, setting.rows)
        return replace(estimate, cov=one_step.cov, noise_cov=one_step.noise_cov)
    whitened = shooting.weights / math.sqrt(unbiased + 1e-300)
    estimate = allow_for_colour(job, estimate, lambda _: shooting.problem_over(shooting.horizon, whitened))
    # Predictions and forecasts put measured outputs into the equation, so their noise is the one-step error.
    residuals = regression.residual_table(shooting.factor, end.values)
    return replace(estimate, noise_cov=residuals.T @ residuals / (setting.samples - count / setting.outputs))


def _reason(end: _End, guard: Guard) -> str:
    if guard == _ONE_STEP:
        return "refining did not improve the one-step fit's held-out free run"
    if guard.shrinkage:
        return f"{REASONS[end.stop]}, with the nonlinear terms shrunk by a penalty of {guard.shrinkage:.1g}"
    return REASONS[end.stop] + f", with the one-step error at a weight of {guard.caution:g}" * bool(guard.caution)


def _warn_of_feedback(regression: Regression) -> None:
    data = regression.setting.data
    found = find_feedback(data) if data.inputs else None
    if found and found.reacting:
        warn(
            f"Input {listed(data.u_names[k] for k in found.reacting)} reacts to disturbances in the output, as it "
            "does under feedback. Feedback biases focus='simulation'. Use focus='prediction', with nc.",
            DataWarning,
        )
