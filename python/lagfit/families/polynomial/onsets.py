"""The first lag of each input that a long ARX model needs. The delay is no longer, but may be shorter.

A smooth input's present follows from its past, so later lags can stand in for the first ones.
"""

from typing import NamedTuple

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats, Integers
from lagfit.data import spans
from lagfit.data.controller import LAG_GROWTH
from lagfit.data.dataset import Data
from lagfit.errors import DataError
from lagfit.fit.conditioning import unit_columns

_SIGNIFICANT = 8.0  # A squared t value.


class Lags(NamedTuple):
    """What a long ARX model says of one input's lags, from the lag `first` on."""

    first: int
    taps: Floats
    root: Floats  # Lower triangular. Its product with a change of the taps has the length of that change's t value.
    samples: int
    a: Floats  # The model's A, without its leading 1.

    @property
    def squared_t(self) -> Floats:
        """What each lag adds to all the longer ones."""
        return np.asarray((self.root @ self.taps) ** 2)

    @property
    def onset(self) -> float:
        """The first clearly significant lag, moved back over any significant ones just before it, or infinity."""
        squared_t = self.squared_t
        certain = np.flatnonzero(squared_t > 2.0 * np.log(len(squared_t)) + 12.0)
        if len(certain) == 0:
            return np.inf
        onset = int(certain[0])
        while (earlier := np.flatnonzero(squared_t[max(onset - 2, 0) : onset] > _SIGNIFICANT)).size:
            onset = max(onset - 2, 0) + int(earlier[0])
        return self.first + onset

    @property
    def answers_the_output(self) -> bool:
        """Whether its tap at lag 0 is more likely a controller's, which is faint and works against the plant."""
        if self.onset > 0:
            return False
        later = self.taps[1:][self.squared_t[1:] > _SIGNIFICANT][:3]
        return bool(self.taps[0] * later.sum() < 0.0 and self.squared_t[0] < self.samples / 2.0)

    @property
    def acts_at_once(self) -> bool:
        """Whether it has a tap at lag 0 from which the step response grows, as a lag's does and no controller's."""
        step = native.filtered(self.taps, self.a, np.ones(len(self.taps)))
        return bool(self.onset == 0 and step[-1] / step[0] > LAG_GROWTH)

    def earliest_window(self, width: int) -> int:
        """The least delay at which so many lags in a row do about as well as the best such window."""
        whole = self.root @ self.taps
        windows = (np.linalg.qr(self.root[:, begin : begin + width])[0] for begin in range(len(whole)))
        left = np.array([whole @ whole - np.sum((whole @ basis) ** 2) for basis in windows])
        return self.first + int(np.argmax(left < 1.05 * left.min() + 2.0 * _SIGNIFICANT))


def padded_at_rest(data: Data, lags: int) -> Data:
    """Return one output's data with `lags` rows of rest before it, if an input moves mostly in its first rows.

    A step test moves in the very rows that long lags would use up. Other data is returned as it is.
    """
    moves = np.nan_to_num(np.diff(data.u, axis=0)) ** 2
    if len(data.spans) > 1 or (moves[:lags].sum(axis=0) <= 0.5 * moves.sum(axis=0)).all():
        return data
    first = int(data.spans[0, 0])
    u = np.vstack([np.repeat(data.u[first : first + 1], lags, axis=0), data.u[first:]])
    return Data(np.append(np.full(lags, np.nan), data.y[first:, 0]), u)


def long_arx(data: Data, firsts: Integers, lasts: Integers, order: int, threads: int) -> tuple[list[Lags], float]:
    """Fit one output, with input k's lags from `firsts[k]` to `lasts[k]`. Also return the log of the error variance."""
    lags = max(int(lasts.max()), order)
    data = padded_at_rest(data, lags)
    usable = spans.skipping(data.spans, lags)
    while True:
        rows = spans.without(usable, data.output_gaps + np.array([0, order]))
        samples = spans.total(rows)
        if order == 0 or 3 * samples > spans.total(usable):
            break
        order //= 2
    columns = [(-1, 0), *((0, lag) for lag in range(1, order + 1))]
    columns += [(1 + k, lag) for k, first in enumerate(firsts.tolist()) for lag in range(first, lasts[k] + 1)]
    spare = samples - len(columns)
    if spare < 5:
        raise DataError(
            f"Looking for delays needs at least {len(columns) + lags + 5:,} samples in a run. Lower max_delay."
        )
    y_summary, u_summary = data.summaries()
    record = native.Record(data.y, data.u, np.append(y_summary.mean, u_summary.mean))
    table = np.array([*columns, (0, 0)])
    factor = unit_columns(native.factor_lagged(record, table, rows, 1e10, threads))
    # A slight penalty keeps lags that repeat one another apart.
    scaled = np.asarray(np.linalg.qr(np.vstack([factor[0], 1e-8 * np.eye(len(table))]), mode="r"))
    variance = scaled[-1, -1] ** 2 / spare + 1e-14 / samples
    inverse = np.linalg.inv(scaled[:-1, :-1])
    taps, found = inverse @ scaled[:-1, -1], []
    a = -(taps * factor[1][-1] / factor[1][:-1])[1 : order + 1]
    for k, first in enumerate(firsts.tolist()):
        own = np.flatnonzero(table[:-1, 0] == 1 + k)
        root = np.linalg.inv(np.linalg.qr(inverse[own].T)[1].T) / np.sqrt(variance)
        found.append(Lags(first, taps[own], root, samples, a))
    return found, float(np.log(variance * factor[1][-1] ** 2))
