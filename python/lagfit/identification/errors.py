"""A candidate's errors on some rows, and the test of whether they are clearly larger than another's."""

import math
from dataclasses import dataclass

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.frozen import cached_property
from lagfit.data.lagged import autoregression_order

PIECES = 8  # Of the rows. The scatter between them gives a difference in loss its standard error.
PLAINLY = 4.0  # A ratio of mean squared errors that counts however few pieces it comes from.
_MARGIN = 0.02  # Of the mean squared error, so 1% of its root. No user would notice less.
_EXACT = 1e-12  # Of an output's variance. Smaller errors tie.
_COLOUR_LAGS = 10  # The most that stand in for a missing noise model, as in the walk of the orders.


@dataclass(frozen=True, eq=False)
class Errors:
    """Samples by outputs, in standard deviations of each output, and NaN in the rows that are not scored."""

    values: Floats

    @cached_property
    def mean_squares(self) -> Floats:
        known = ~np.isnan(self.values)
        return np.asarray(np.sum(self.values**2, axis=0, where=known) / np.maximum(known.sum(axis=0), 1) + _EXACT)

    @cached_property
    def loss(self) -> float:
        """Outputs count by their logarithms, so that a noisy one does not decide alone."""
        return float(np.log(self.mean_squares).mean())

    @cached_property
    def by_piece(self) -> Floats:
        """The mean squares in equal pieces of the scored rows, as pieces by outputs."""
        scored = (own[~np.isnan(own)] for own in self.values.T)
        pieces = (np.split(own, np.ceil(np.arange(1, PIECES) * len(own) / PIECES).astype(int)) for own in scored)
        return np.transpose([[piece @ piece / max(len(piece), 1) + _EXACT for piece in own] for own in pieces])

    def is_clearly_worse(self, other: "Errors", standard_errors: float) -> bool:
        """Whether the loss is higher by more than chance explains. Noise that both share drops out of the test."""
        differences = (self.by_piece / self.mean_squares - other.by_piece / other.mean_squares).mean(axis=1)
        chance = standard_errors * float(differences.std(ddof=1)) / math.sqrt(PIECES)
        return self.loss - other.loss > min(_MARGIN + chance, math.log(PLAINLY))

    def only(self, rows: Flags) -> "Errors":
        return Errors(np.where(rows[:, None], self.values, np.nan))

    def less(self, shapes: Floats, groups: Integers) -> "Errors":
        """What is left when each output is fitted to the columns of `shapes`, in each group of rows on its own."""
        left = self.values.copy()
        for own in left.T:
            known = np.flatnonzero(~np.isnan(own))
            known = known[np.argsort(groups[known], kind="stable")]
            for rows in np.split(known, np.flatnonzero(np.diff(groups[known])) + 1):
                own[rows] -= shapes[rows] @ np.linalg.lstsq(shapes[rows], own[rows], rcond=None)[0]
        return Errors(left)

    def whitened(self) -> tuple["Errors", int]:
        """What each output's own autoregression leaves, and the lags that BIC took for that."""
        left, total = self.values.copy(), 0
        for own in left.T:
            known = ~np.isnan(own)
            count = int(known.sum())
            most = min(_COLOUR_LAGS, count // (2 * _COLOUR_LAGS))
            padded = np.append(np.zeros(most), np.nan_to_num(own))
            table = np.lib.stride_tricks.sliding_window_view(padded, most + 1)[known, ::-1]
            factor = np.asarray(np.linalg.qr(np.roll(table, -1, axis=1), mode="r"))
            if lags := autoregression_order(factor, count, math.log(count), _EXACT * count):
                weights = np.linalg.lstsq(factor[:lags, :lags], factor[:lags, -1], rcond=None)[0]
                own[known] -= table[:, 1 : lags + 1] @ weights
                total += lags
        return Errors(left), total

    @property
    def joint_loss(self) -> float:
        """The loss less what outputs' errors have in common, as the likelihood takes it."""
        scaled = np.nan_to_num(self.values) / np.sqrt(np.count_nonzero(~np.isnan(self.values), axis=0))
        outputs = scaled.shape[1]
        return float(np.linalg.slogdet(scaled.T @ scaled + _EXACT * np.eye(outputs))[1] / outputs)
