"""Judges coefficients by their free runs: on held-out rows, and on inputs that no record holds."""

import math
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TypeVar

import numpy as np

from lagfit._engine import native
from lagfit.arrays import Floats, Integers
from lagfit.data import spans
from lagfit.errors import ConvergenceWarning, warn
from lagfit.estimate.narx.regression import Regression
from lagfit.estimate.narx.setting import Setting
from lagfit.models.base import record_of

_Choice = TypeVar("_Choice")

_WORST = 4.0  # A mean squared error, in variances, that stands for any run worse than useless.
_TRIAL_ROWS = 20_000
_WIDER = 1.1
_RUNAWAY = 10.0  # Times the width of an output's range.
_PRICE_OF_SAFETY = 4.0  # In mean squared error. The plant itself may run away, and then so must a good model.


class FreeRuns:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._record = setting.record()
        self._result = np.empty(setting.data.y.shape)

    def _dynamics(self, regression: Regression, values: Floats) -> native.NarxDynamics:
        ny = self._setting.outputs
        return native.NarxDynamics(regression.form, values, np.eye(ny), self._setting.mean[:ny])

    def mean_squares(self, regression: Regression, values: Floats, windows: Integers) -> Floats:
        """Of each output's errors, in units of its variance. The windows must be a lead apart."""
        setting = self._setting
        warmed = np.column_stack([windows - np.array([setting.lead, 0]), np.full(len(windows), setting.lead)])
        self._dynamics(regression, values).simulate(self._record, warmed, self._result)
        inside = spans.as_flags(windows, len(self._result))
        measured = setting.data.y[inside]
        with np.errstate(over="ignore", invalid="ignore"):
            squares = np.where(np.isnan(measured), 0.0, (measured - self._result[inside]) / setting.job.y.std) ** 2
            means = squares.sum(axis=0) / np.maximum((~np.isnan(measured)).sum(axis=0), 1)
        return np.where(means < _WORST, np.maximum(means, 1e-18), _WORST)

    def error(self, regression: Regression, values: Floats, windows: Integers) -> float:
        return self.pooled(self.mean_squares(regression, values, windows).tolist())

    @staticmethod
    def pooled(errors: list[float]) -> float:
        """The geometric mean, so that one hard block or output does not decide alone."""
        return math.exp(sum(map(math.log, errors)) / len(errors))

    @cached_property
    def _trials(self) -> list[Floats]:
        """The training input backwards, upside down, and a little wider: all such as a user may well try."""
        setting = self._setting
        u = setting.data.u[np.flatnonzero(spans.as_flags(setting.data.spans, len(setting.data)))[-_TRIAL_ROWS:]]
        middle = (setting.least + setting.greatest)[setting.outputs :] / 2.0
        return [u[::-1].copy(), 2.0 * middle - u, middle + _WIDER * (u - middle)]

    def stays_bounded(self, regression: Regression, values: Floats) -> bool:
        setting, dynamics = self._setting, self._dynamics(regression, values)
        usual, reach = setting.job.y.mean, _RUNAWAY * (setting.job.y.greatest - setting.job.y.least)
        for u in self._trials:
            y = self._result[: len(u)]
            whole = np.array([[0, len(u)]])
            dynamics.simulate_from(record_of(u[:, :0], u), whole, u[:1], dynamics.steady_outputs(u[:1]), y)
            if not (np.abs(y - usual) < reach).all():
                return False
        return True

    def warn_of_runaway(self, regression: Regression, values: Floats) -> None:
        if not self.stays_bounded(regression, values):
            warn(
                "The model's free run runs away on trial inputs of about the training range, and no stable model was "
                "nearly as good. Unless the plant does so too, try fewer terms or a lower degree.",
                ConvergenceWarning,
            )


def best_that_stays_bounded(errors: Mapping[_Choice, float], stays_bounded: Callable[[_Choice], bool]) -> _Choice:
    """The very best, if all that do are much worse."""
    ranked = sorted(errors, key=errors.__getitem__)
    affordable = [choice for choice in ranked if errors[choice] <= _PRICE_OF_SAFETY * errors[ranked[0]]]
    return next(filter(stays_bounded, affordable), ranked[0])
