"""Quick regressions among the lags of a record's channels, for checks that need no named model."""

from collections.abc import Iterable

import numpy as np

from lagfit._engine import native
from lagfit.arguments import thread_count
from lagfit.arrays import Floats, Integers
from lagfit.data import spans

NIL = 1e-10  # A share of variance that is rounding, after the products have squared the condition number.


def autoregression_order(factor: Floats, samples: int, penalty: float, floor: float = 0.0) -> int:
    """The order that a criterion with this penalty per lag prefers.

    `factor` is triangular, of a signal's lags from 1 on and then the signal. `floor` is added to each sum of squares.
    """
    squares = np.cumsum(factor[::-1, -1] ** 2)[::-1] + floor
    return int(np.argmin(samples * np.log(squares) + penalty * np.arange(len(squares))))


class LaggedMoments:
    """The covariances of lags 0 to `depth` of every channel, outputs first, each in units of its own size.

    A signal is a column of weights on those lags.
    """

    def __init__(self, y: Floats, u: Floats, centre: Floats, rows: Integers, depth: int) -> None:
        channels = len(centre)
        self.depth = depth
        self._signals, self._centre, self._rows = [*y.T, *u.T], centre, rows
        self.samples = int(spans.lengths(rows).sum())
        columns = np.array([*((c, lag) for c in range(channels) for lag in range(depth + 1)), (-1, 0)])
        products = native.lagged_products(native.Record(y, u, centre), columns, rows, thread_count(None))
        self.means = products[-1, :-1] / self.samples
        moments = products[:-1, :-1] / self.samples - np.outer(self.means, self.means)
        sizes = np.sqrt(products.diagonal()[:-1].reshape(channels, -1).max(axis=1) / self.samples)
        self.scale = np.repeat(np.where(sizes > 0.0, sizes, 1.0), depth + 1)
        self._moments = moments / np.outer(self.scale, self.scale)

    def lags(self, channels: Iterable[int], first: int, last: int) -> Floats:
        places = [c * (self.depth + 1) + lag for c in channels for lag in range(first, last + 1)]
        signals = np.zeros((len(self.scale), len(places)))
        signals[places, range(len(places))] = 1.0
        return signals

    def delayed(self, signals: Floats, lag: int) -> Floats:
        """They must not reach beyond `depth` afterwards."""
        return np.roll(signals, lag, axis=0)

    def residuals(self, targets: Floats, *regressors: Floats) -> Floats:
        """What the regressors leave of each target."""
        known = np.hstack(regressors)
        weighted = known.T @ self._moments
        normal = weighted @ known
        normal.flat[:: len(normal) + 1] += 1e-12 * np.maximum(normal.diagonal(), 1e-3)
        return targets - known @ np.linalg.solve(normal, weighted @ targets)

    def values(self, signal: Floats, most: int = 20_000) -> Floats:
        """The signal itself, about its mean, on some rows spread over all."""
        rows = np.flatnonzero(spans.as_flags(self._rows, len(self._signals[0])))[:: self.samples // most + 1]
        weights = signal / self.scale
        total = np.full(len(rows), -weights @ self.means)
        for place in np.flatnonzero(weights).tolist():
            channel, lag = divmod(place, self.depth + 1)
            total += weights[place] * (self._signals[channel][rows - lag] - self._centre[channel])
        return total

    def correlations(self, places: Integers) -> Floats:
        moments = self._moments[np.ix_(places, places)]
        sizes = np.sqrt(np.maximum(moments.diagonal(), 1e-15))
        correlations: Floats = moments / np.outer(sizes, sizes)
        np.fill_diagonal(correlations, 1.0)
        return correlations

    def variances(self, signals: Floats) -> Floats:
        variances: Floats = np.maximum((signals * (self._moments @ signals)).sum(axis=0), 1e-15)
        return variances
