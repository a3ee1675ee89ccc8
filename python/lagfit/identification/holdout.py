"""Which rows are held out of each fit, and a model's errors on them."""

import math
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.frozen import cached_property
from lagfit.core.text import counted, quoted
from lagfit.data import spans
from lagfit.data.dataset import Data
from lagfit.errors import DataError, DivergenceError
from lagfit.families.process.step_tests import fewest_rows_before, large_moves
from lagfit.fit.candidates import Brief
from lagfit.identification.errors import PIECES, PLAINLY, Errors
from lagfit.model.base import Model
from lagfit.model.runner import scored_rows

FOLDS = 4
RUNAWAY = 10.0  # Times the width of an output's range.
_PLENTY = 30_000  # Held-out values, of outputs and inputs. More folds would take long and add little.
_STAGGERS = 4  # Sets of runs, each a quarter of the record long, that start in other rows.
_STRETCHES = 24  # Of a record whose few moves no fold may take whole.


class Fold(NamedTuple):
    train: Data  # With the whole input, and gaps for the outputs that are held out.
    runs: Integers  # The first row, the end and the warm-up of each run that scores it.
    scored: Flags


class HoldOut:
    """The quarters of the record take turns. The last follows all the rows of its fit: these are the later rows."""

    def __init__(self, data: Data, warmup: int, lead: int, turns: Integers, share: float) -> None:
        """Innovations count after `lead` rows of a segment. `turns` has the fold that holds each row out, or -1."""
        self.data, self._warmup, self._lead, self.turns = data, warmup, lead, turns
        self._share = share  # Of the rows, in which the sparsest output of the whole record was measured.
        self.folds = [self._fold(turns == turn) for turn in np.unique(turns[turns >= 0])]
        self.later = turns == FOLDS - 1 if _is_one_block(turns == FOLDS - 1, turns) else None
        self.held_out = np.any([fold.scored for fold in self.folds], axis=0)
        self._levelled: WeakKeyDictionary[Errors, Errors] = WeakKeyDictionary()
        whole = _runs(data.spans, lead, share)
        self._all = Fold(data, whole, scored_rows(data, whole))

    @staticmethod
    def of(brief: Brief) -> "HoldOut":
        data = brief.data
        lead = warmup = brief.memory + int(brief.delays.max(initial=0))
        if brief.runs_free:  # Rows that repeat can be spared, and a lightly damped plant needs many to set its state.
            lead = warmup = max(warmup, min(brief.period, int(spans.usual_length(data.spans) // 5)))
        if brief.steps:  # The warm-up must leave the first response to be scored.
            warmup = int(np.clip(fewest_rows_before(data, large_moves(data)), 2, warmup))
        share = min(brief.rows / spans.total(data.spans), 1.0)
        scored = scored_rows(data, _runs(data.spans, warmup, share))
        holdout = HoldOut(data, warmup, lead, _turns(brief, scored), share) if scored.any() else None
        counts = holdout.held_out.sum(axis=0) if holdout else np.zeros(1, dtype=np.int64)
        if holdout is None or counts.min() < 2 * PIECES:
            raise DataError(
                f"After a warm-up of {counted(warmup, 'sample')} in each segment, only {counts.min()} of "
                f"{quoted(data.y_names[counts.argmin()])} are left to score the candidates. Use longer records, or a "
                "shorter delay."
            )
        return holdout

    def of_output(self, output: int) -> "HoldOut":
        return HoldOut(self.data.select(y=output), self._warmup, self._lead, self.turns, self._share)

    def _fold(self, hidden: Flags) -> Fold:
        data, runs = self.data, _runs(self.data.spans, self._warmup, self._share)
        begin, end = np.flatnonzero(hidden)[[0, -1]] + [0, 1]
        train = data.with_parts(y=np.where(hidden[:, None], np.nan, data.y))
        if _is_one_block(hidden, self.turns):
            # As on a new record, only the rows just before set the state.
            runs = _runs(spans.clipped(data.spans, max(begin - self._warmup, 0), end), self._warmup, self._share)
            train = train[:begin] if np.isnan(train.y[begin:]).all() else train
        return Fold(train, runs, scored_rows(data, runs) & hidden[:, None])

    def errors(self, models: list[Model], horizon: int | None) -> Errors:
        """Return the errors of one model for each of the last folds. `horizon` is None for a free run."""
        return self._errors(models, self.folds[-len(models) :], horizon, self.data)

    def residuals(self, model: Model, data: Data | None = None) -> Errors:
        """Return the one-step errors on all rows, or on other `data` of the same shape."""
        return self._errors([model], [self._all], 1, data or self.data)

    def _errors(self, models: list[Model], folds: list[Fold], horizon: int | None, data: Data) -> Errors:
        """Raise DivergenceError if a run goes far beyond the outputs' range."""
        errors, y = np.full(data.y.shape, np.nan), self.data.summaries()[0]
        for model, (_, runs, scored) in zip(models, folds, strict=True):
            own = model.runner.matched(data)
            run = model.runner.predict(own, runs, horizon) if horizon else model.runner.free_run(own, runs)
            errors[scored] = (data.y - run)[scored]
        if (np.abs(errors) > RUNAWAY * (y.greatest - y.least)).any():
            raise DivergenceError("It diverges on held-out rows.")
        return Errors(errors / y.std)

    def hangs_on_its_start(self, model: Model) -> bool:
        """Whether a free run from some warm-up is worse than the mean, and plainly worse than a run that goes through.

        Slow modes that nearly cancel fit a record well. But a short warm-up cannot set them, and four may be lucky.
        """
        data, length = self.data, max(len(self.data) // FOLDS, 2 * self._lead)
        through = self._errors([model], [self._all], None, data).values
        for shift in range(0, min(length, len(data)), max(length // _STAGGERS, 1)):
            pieces = spans.common(data.spans, spans.between(np.arange(shift, len(data), length), len(data)))
            runs = _runs(pieces, self._lead, self._share)
            restarted = self._errors([model], [Fold(data, runs, scored_rows(data, runs))], None, data).values
            for begin, end in pieces[spans.lengths(pieces) > 2 * self._lead].tolist():
                own, other = (Errors(errors[begin:end]).mean_squares for errors in (restarted, through))
                if (own > np.maximum(PLAINLY * other, 1.0)).any():
                    return True
        return False

    def levelled(self, errors: Errors) -> Errors:
        """Return the errors about a straight line in each fold and experiment, which leaves out most of a drift."""
        if errors not in self._levelled:
            rows = np.arange(len(self.data))
            groups = self.turns + (FOLDS + 1) * np.searchsorted(self.data.experiments[:, 0], rows, "right")
            self._levelled[errors] = errors.less(np.column_stack([np.ones(len(rows)), rows / len(rows)]), groups)
        return self._levelled[errors]

    def fits(self, mean_squares: Floats) -> Floats:
        """Return fits in percent. The warm-up tells a run its level, so it must beat each fold's own mean."""
        return np.asarray(100.0 * (1.0 - np.sqrt(mean_squares / self._variances)))

    @cached_property
    def _variances(self) -> Floats:
        if not all(_is_one_block(self.turns == turn, self.turns) for turn in np.unique(self.turns[self.turns >= 0])):
            return np.ones(len(self.data.outputs))  # These runs start with the record.
        outputs = Errors(np.where(self.held_out, self.data.y / self.data.summaries()[0].std, np.nan))
        return outputs.less(np.ones((len(self.data), 1)), self.turns).mean_squares


def _is_one_block(rows: Flags, turns: Integers) -> bool:
    return len(spans.runs(rows[turns >= 0])) == 1


def _runs(segments: Integers, rows: int, share: float) -> Integers:
    """A run's warm-up counts measurements, of which so many rows hold fewer if an output has gaps."""
    return np.column_stack([segments, np.full(len(segments), max(round(rows * share), 1))])


def _turns(brief: Brief, scored: Flags) -> Integers:
    """Return the fold that holds each row out, or -1.

    In a step test, or if one quarter has most of an input's variation, a fit without that quarter would know little.
    Then short stretches take turns.
    """
    data, rows = brief.data, np.flatnonzero(scored.any(axis=1))
    quarters, stretches = (np.arange(len(rows)) * count // len(rows) for count in (FOLDS, _STRETCHES))
    ends = rows[np.searchsorted(quarters, np.arange(FOLDS), "right") - 1]
    u = np.nan_to_num(data.u - np.nanmedian(data.u, axis=0))
    spread, travel = (np.cumsum(own**2, axis=0)[ends] for own in (u, np.diff(u, axis=0, prepend=u[:1])))
    turns = np.full(len(data), -1)
    if brief.steps or (np.diff(spread, axis=0, prepend=0.0) > (1 - 1 / FOLDS) * spread[-1]).any():
        # The later rows need a response before them, and the first stretch may be all that shows the level at rest.
        dealt = FOLDS - 1 if (travel[1] > travel[-1] / FOLDS).all() else FOLDS
        turns[rows] = np.where(quarters >= dealt, quarters, np.where(stretches > 0, stretches % dealt, -1))
    else:
        count = math.ceil(FOLDS * _PLENTY / (max(scored.sum(axis=0).min(), 1) * (len(data.outputs) + len(data.inputs))))
        turns[rows] = np.where(quarters >= FOLDS - count, quarters, -1)
    return turns
