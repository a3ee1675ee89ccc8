"""The search that every family shares: runs of the Gauss-Newton loop, with the outputs reweighted in between."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats
from lagfit.errors import DataError
from lagfit.fit.criterion import TOLERANCE, Criterion
from lagfit.fit.losses import Loss, LossScale
from lagfit.fit.objective import Objective
from lagfit.fit.parameterization import Minimum, Parameterization, Start, Whitening
from lagfit.fit.source import Source
from lagfit.model.noise import noise_root

_MOST_ROUNDS = 200
# How far new weights may still move the estimate, as multiples of the loop's tolerance. A robust scale comes from
# a histogram, and so is less exact.
_CONVERGED, _CONVERGED_IF_ROBUST = 3.0, 20.0
# Gains that count as none, in units of what one useless parameter brings: of a round that used all its steps, and of
# one that stopped in a flat valley.
_FLAT_ROUND, _FLAT_VALLEY = 0.1, 1e-3
# After so many iterations a search is creeping along a valley, and a round must gain this much for each parameter.
_LONG_SEARCH, _FLAT_EACH = 60, 0.03
_NO_BOX = np.empty((0, 2))


def reweight_outputs(
    root: Floats, moments_at: Callable[[], Floats | None], improve: Callable[[Floats], bool], sizes: Floats
) -> bool:
    """Estimate the errors' covariance and improve the fit under its inverse, in turn. That minimises its determinant.

    `moments_at` gives None where the weights should stay. `improve` takes a root of the covariance, and returns
    whether to stop. `sizes` are the outputs' standard deviations. False if the rounds ran out.
    """
    for _ in range(_MOST_ROUNDS):
        moments = moments_at()
        if moments is not None and np.isfinite(moments).all():
            root = noise_root(moments, sizes)
        if improve(root):
            return True
    return False


def minimise(
    start: Start,
    source: Source,
    objective: Objective,
    max_iterations: int | None = None,
    tolerance: float = TOLERANCE,
    bounds: Floats | None = None,
) -> Minimum:
    """Search from a start for the minimum of an objective. `max_iterations` and `bounds` replace the usual ones."""
    max_iterations = objective.max_iterations if max_iterations is None else max_iterations
    search = _Search(start, source, objective, max_iterations, bounds)
    for loss in objective.loss.stages:
        search.run(loss, tolerance if loss is objective.loss else 0.1)
    return search.minimum()


class _Search:
    """The state of one search: the present coordinates, point and criterion."""

    def __init__(
        self, start: Start, source: Source, objective: Objective, max_iterations: int, bounds: Floats | None
    ) -> None:
        self._start, self._source, self._objective, self._max_iterations = start, source, objective, max_iterations
        self._given_bounds, self._iterations = bounds, start.iterations
        self._move_to(start.parameterization, start.x)
        known = objective.noise_cov
        root = self._parameterization.first_root() if known is None else noise_root(known, source.y.std)
        squared = replace(objective, loss=Loss()) if objective.loss.is_robust else objective
        self._whiten(squared, root, [LossScale()] * len(root))
        self._enter_box()

    def _move_to(self, parameterization: Parameterization[Any], x: Floats) -> None:
        """Take new coordinates, and find the box that the user's bounds and the family's own leave in them."""
        self._parameterization, self._x = parameterization, x
        self._bounds = parameterization.bounds() if self._given_bounds is None else self._given_bounds
        box = parameterization.domain(x)
        if self._bounds is not None:
            box = self._bounds if box is None else np.clip(box, self._bounds[:, :1], self._bounds[:, 1:])
        self._box = _NO_BOX if box is None else box

    def _whiten(self, objective: Objective, root: Floats, scales: Sequence[LossScale]) -> None:
        problem = self._source.problem(self._parameterization.errors(root))
        penalty = self._parameterization.ridge(np.linalg.norm(root, axis=1)) if objective.ridge else np.empty((0, 0))
        self._criterion = Criterion(self._source, objective, problem, root, penalty, scales)

    def _enter_box(self) -> None:
        """Move x into the box. One jump can make a predictor unstable, but in small moves the rest can follow."""
        x, share = self._x, 1.0
        for _ in range(60):
            goal = np.clip(x, *self._box.T) if len(self._box) else x
            if goal is x or np.array_equal(goal, x):
                self._x = x
                return
            goal = goal if share == 1.0 else x + share * (goal - x)
            box = np.where((goal != x)[:, None], goal[:, None], self._box)
            summary = self._criterion.descend(goal, 0 if share == 1.0 else 10, box, 0.1)
            x, share = (x, share / 2.0) if summary.stop == native.Stop.NOT_FINITE else (np.array(summary.x), 1.0)
        raise DataError(
            "No model with a stable predictor was found within the fixed values and bounds. Check their signs, or give "
            "a start that keeps to them. An integrator needs A, procest with I, or integrate_noise."
        )

    def run(self, loss: Loss, tolerance: float) -> None:
        """Search under one loss, until new weights and a new scale no longer move the estimate."""
        self._loss, self._tolerance, self._rounds = loss, tolerance, 0
        reweight_outputs(self._criterion.root, self._measure, self._improve, self._source.y.std)

    @property
    def _has_weights(self) -> bool:
        """Whether anything is estimated between runs of the loop. One output under least squares needs no weight."""
        if self._parameterization.whitening is Whitening.FIXED:
            return False
        return len(self._criterion.root) > 1 or not self._objective.is_least_squares

    def _measure(self) -> Floats | None:
        """Scale the loss to the present errors, and return the covariance of their pull on the estimate."""
        if not self._has_weights:
            return None
        if self._loss.is_robust:
            free = len(self._x) if self._bounds is None else np.count_nonzero(self._bounds[:, 0] < self._bounds[:, 1])
            self._criterion = replace(self._criterion, objective=replace(self._objective, loss=self._loss))
            self._criterion = self._criterion.rescaled(self._x, float(free))
        criterion, influence = self._criterion, self._criterion.weighted(native.Reading.INFLUENCE)
        if self._objective.noise_cov is not None:  # The weights are known, and only the log scale needs the variance.
            variance = influence.moments(self._x, np.eye(len(criterion.root))).diagonal().mean()
            scale = LossScale(log_scale_weight=1.0 / (variance + 1e-12))
            self._criterion = replace(criterion, scales=[scale] * len(criterion.root))
            return None
        moments = influence.moments(self._x, criterion.root)
        return moments if self._parameterization.whitening is Whitening.FULL else np.diag(moments.diagonal())

    def _improve(self, root: Floats) -> bool:
        """Run the loop once under this root of the outputs' covariance. True if the search is over."""
        # A penalty is tied to its coordinates, and other objectives start near their minimum.
        steps = self._parameterization.steps_per_round if self._objective.is_least_squares else None
        recentres = steps is not None and self._rounds > 0
        if recentres:
            self._move_to(*self._parameterization.recentre(self._x))
        before = self._criterion
        if self._rounds > 0 and self._objective.is_least_squares and not recentres:
            ratio = np.linalg.solve(before.root, root)
            change = ratio / ratio.diagonal().mean() - np.eye(len(root))  # A common scale of the weights moves nothing.
            self._converged = bool(np.abs(change).max() < self._tolerance / 10.0)
            if self._converged:
                return True
        if recentres or root is not before.root:
            ratios = (before.root.diagonal() / root.diagonal()).tolist()
            scales = [one._replace(width=one.width * ratio) for one, ratio in zip(before.scales, ratios, strict=True)]
            self._whiten(before.objective, root, scales)

        left = max(self._max_iterations - self._iterations, 0)
        summary = self._criterion.descend(self._x, min(steps or left, left), self._box, self._tolerance)
        self._converged = self._has_converged(summary, round_ended=steps is not None and steps < left)
        self._summary, self._x = summary, np.array(summary.x)
        self._iterations, self._rounds = self._iterations + summary.iterations, self._rounds + 1
        out_of_iterations = summary.stop == native.Stop.ITERATION_LIMIT and self._iterations >= self._max_iterations
        return self._converged or out_of_iterations or summary.stop == native.Stop.NOT_FINITE

    def _has_converged(self, summary: native.SearchSummary, round_ended: bool) -> bool:
        """Whether another round would gain nothing of worth."""
        if summary.stop == native.Stop.NOT_FINITE:
            return False
        variance = summary.cost / max(int(self._criterion.problem.errors_per_output.sum()), 1)
        gain = summary.first_cost - summary.cost
        if summary.stop == native.Stop.ITERATION_LIMIT:
            worthless = _FLAT_ROUND if self._iterations < _LONG_SEARCH else max(_FLAT_ROUND, _FLAT_EACH * len(self._x))
            return round_ended and gain < max(
                worthless * variance, self._parameterization.worthless_share * summary.cost
            )
        if not self._has_weights or (self._criterion.root.diagonal() < 10.0 * self._source.error_floor).all():
            return True  # Without noise, standard errors mean nothing.
        if summary.stop != native.Stop.AT_MINIMUM and gain < _FLAT_VALLEY * variance and not self._loss.is_robust:
            return True  # Surplus parameters leave a valley, in which the point could wander for ever.
        count = len(summary.factor) - 1
        moved = np.linalg.norm(summary.factor[:, :count] @ (summary.x - self._x)[:count])
        return bool(moved < self._tolerance * (_CONVERGED_IF_ROBUST if self._loss.is_robust else _CONVERGED))

    def minimum(self) -> Minimum:
        ending = self._summary, self._iterations, self._converged
        return Minimum(self._start, self._parameterization, self._criterion, *ending, self._bounds)


def bounded_least_squares(table: Floats, target: Floats, box: Floats, samples: int) -> native.SearchSummary:
    """Minimise |table x - target| within a box. The table has the inner products of a regression on so many samples."""
    count = table.shape[1]
    problem = native.GatheredProblem(
        count, samples, lambda x: (np.column_stack([table, table @ x - target]), np.zeros(count + 1)), None
    )
    return problem.minimize(np.zeros(count), 50 * count, 1e-7, 1e-30 * float(target @ target) / samples, 1, box=box)
