"""One candidate: its fit to all the searched rows, and its errors, which are measured when they are asked for."""

import contextlib
import json
import math
from collections.abc import Sequence

import numpy as np

from lagfit.core.arguments import limited_threads
from lagfit.core.frozen import cached_property
from lagfit.core.running import on_threads
from lagfit.core.supervision import present_threads
from lagfit.data.dataset import Data
from lagfit.errors import LagfitWarning, collecting_warnings
from lagfit.families.joining import join
from lagfit.fit.candidates import BOLD_CLAIM, FAILURES, Recipe
from lagfit.identification.errors import Errors
from lagfit.identification.holdout import HoldOut
from lagfit.identification.stability import is_fragile, is_slow, runaway
from lagfit.model.base import Model

_SLOW_POLE = 2  # Parameters. A pole that outlasts the record can mimic a drift at the same size, and must lose to it.


class Trial:
    """`horizon` is that of the purpose's yardstick, and None for the free run. `first` is the trial of its start."""

    def __init__(
        self, recipe: Recipe, holdout: HoldOut, horizon: int | None, first: "Trial | None" = None, in_full: bool = False
    ) -> None:
        self.recipe, self.holdout, self._horizon, self._first = recipe, holdout, horizon, first
        self.is_rough = recipe.rough is not None and not in_full
        self.model: Model | None = None
        self.warnings: Sequence[LagfitWarning] = ()
        self.is_dropped = False
        self.failure, self.criterion, self.parameters = "", math.inf, 0
        self._errors: dict[tuple[bool, int | None], Errors | None] = {}
        try:
            self._fit()
        except FAILURES as error:
            self.model, self.failure = None, str(error) or type(error).__name__

    def _fit(self) -> None:
        data = self.holdout.data
        with collecting_warnings() as self.warnings:
            if self.is_rough and self.recipe.rough:
                self.model = self.recipe.rough(data, None, **self.recipe.settings)
            else:
                self.model = self.recipe.fit(data, self._first.model if self._first else None)
        model = self.model
        assert model.info is not None
        self.parameters, self.innovations, lags = model.info.parameters, self.holdout.residuals(model), 0
        if not model.has_noise_model:
            self.innovations, lags = self.innovations.whitened()
        if self.leaves_out_drift and model.used_inputs:
            self.innovations = self._without_slope(model)
        claims = BOLD_CLAIM * model.is_nonlinear + _SLOW_POLE * is_slow(model, data)
        self._rate(self.parameters + lags + claims + self.recipe.handicap)

    def _without_slope(self, model: Model) -> Errors:
        """A model leaves out the slope that was fitted with it, so its innovations are taken without that too."""
        data = self.holdout.data
        ramp = np.linspace(0.0, 1.0, len(data))[:, None] * data.summaries()[0].std
        shape = self.holdout.residuals(model, data.with_parts(y=data.y + ramp)).values - self.innovations.values
        return self.innovations.less(np.nan_to_num(shape), np.zeros(len(data), dtype=np.int64))

    def _rate(self, size: int) -> None:
        """Set the criterion, for each value of the outputs, with `size` parameters."""
        values = int(np.count_nonzero(~np.isnan(self.innovations.values)))
        # AIC's charge gives the best predictions. BIC's finds the structure, which holds on other inputs, and in the
        # far forecasts of a time series.
        data = self.holdout.data
        charge = 2.0 if self._horizon and data.inputs else math.log(values / len(data.outputs))
        self.size, self.penalty = size, charge / values
        self.criterion = self.innovations.joint_loss + size * self.penalty

    @property
    def parts(self) -> Sequence["Trial"]:
        return (self,)

    @property
    def leaves_out_drift(self) -> bool:
        """Whether it has a drift that its runs do not follow. A prediction must follow it."""
        return self._horizon is None and any(part.model and part.model.drifts for part in self.parts)

    @property
    def is_nonlinear(self) -> bool:
        return self.model is not None and self.model.is_nonlinear

    @property
    def uses_inputs(self) -> bool:
        return self.model is not None and bool(self.model.used_inputs)

    @property
    def competes(self) -> bool:
        return not (self.failure or self.is_dropped) and self.is_nonlinear >= self.recipe.is_nonlinear

    def code(self, data: str) -> str:
        return self.recipe.code(data)

    def fit_to(self, data: Data) -> Model:
        return self.recipe.fit(data)

    @cached_property
    def runaway(self) -> str:
        """Why its free run cannot be trusted to stay bounded, or an empty string."""
        return runaway(self.model, self.holdout.data) if self.model else ""

    @cached_property
    def hangs_on_its_start(self) -> bool:
        """A joined model's parts have been through this."""
        try:
            return len(self.parts) == 1 and self.model is not None and self.holdout.hangs_on_its_start(self.model)
        except FAILURES:
            return True

    @cached_property
    def is_fragile(self) -> bool:
        return self.model is not None and is_fragile(self.model, self.holdout.data)

    @cached_property
    def fold_models(self) -> list[Model]:
        """Its fits without each fold's rows. The list is empty if one of them failed."""
        folds, threads = self.holdout.folds[-1 if self.recipe.forgets else 0 :], present_threads()

        firsts = self._first.fold_models if self._first else []

        def fitted(place: int) -> Model:
            with limited_threads(max(threads // len(folds), 1)):
                if self.recipe.rough:
                    return self.recipe.rough(folds[place].train, self.model, **self.recipe.settings)
                return self.recipe.fit(folds[place].train, firsts[place] if firsts else None)

        trains = range(-len(folds), 0)
        try:
            with contextlib.closing(on_threads(fitted, trains, min(threads, len(folds)), len(folds))) as running:
                return list(running)
        except FAILURES as error:
            self.failure = f"A fit without some of the rows failed. {error}"
            return []

    @property
    def is_scored(self) -> bool:
        return any(held_out for held_out, _ in self._errors)

    @property
    def fitted_loss(self) -> float:
        errors = self.errors(self._horizon, held_out=False)
        return errors.loss if errors else math.inf

    def errors(self, horizon: int | None, held_out: bool = True) -> Errors | None:
        """Return the errors on the folds' rows: of the fits without them, or of the fit to all. None if it diverged."""
        if (held_out, horizon) not in self._errors:
            self._errors[held_out, horizon] = self._measured(horizon, held_out) if self.model else None
        return self._errors[held_out, horizon]

    def _measured(self, horizon: int | None, held_out: bool) -> Errors | None:
        assert self.model is not None
        models = self.fold_models if held_out else [self.model] * len(self.holdout.folds)
        try:
            return self.holdout.errors(models, horizon) if models else None
        except FAILURES:
            return None


class JoinedTrial(Trial):
    """The winners of the outputs' own contests, as one model."""

    def __init__(self, parts: Sequence[Trial], holdout: HoldOut, horizon: int | None) -> None:
        self._parts = parts
        super().__init__(Recipe("join", {}), holdout, horizon)

    def _fit(self) -> None:
        self.model = join(*(part.model for part in self._parts))  # type: ignore[arg-type]
        self.warnings = [warning for part in self._parts for warning in part.warnings]
        self.parameters = sum(part.parameters for part in self._parts)
        self.innovations = Errors(np.hstack([part.innovations.values for part in self._parts]))
        self._rate(sum(part.size for part in self._parts))

    @property
    def parts(self) -> Sequence[Trial]:
        return self._parts

    def code(self, data: str) -> str:
        sources = (output_code(data, name) for name in self.holdout.data.y_names)
        return f"lf.join({', '.join(part.code(own) for part, own in zip(self._parts, sources, strict=True))})"

    def fit_to(self, data: Data) -> Model:
        return join(*(part.fit_to(data.select(y=k)) for k, part in enumerate(self._parts)))  # type: ignore[arg-type]

    def _measured(self, horizon: int | None, held_out: bool) -> Errors | None:
        columns = [errors.values for part in self._parts if (errors := part.errors(horizon, held_out))]
        return Errors(np.hstack(columns)) if len(columns) == len(self._parts) else None


def output_code(data: str, name: str) -> str:
    return f"{data}.select(y={json.dumps(name, ensure_ascii=not name.isprintable())})"
