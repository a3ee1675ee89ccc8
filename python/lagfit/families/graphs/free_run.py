"""What the fit pipeline needs of any sampled graph model that is fitted to its free run."""

from abc import abstractmethod
from typing import Any, Self

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats, Integers
from lagfit.data import spans
from lagfit.data.dataset import Data
from lagfit.data.feedback import find_feedback
from lagfit.errors import DataError
from lagfit.families.graphs.equations import Equations
from lagfit.families.graphs.states import States
from lagfit.fit.checks import Excitation, require_rows
from lagfit.fit.closed_loop import warn_of_reacting
from lagfit.fit.estimate import Estimate
from lagfit.fit.parameterization import FittedModel, Parameterization, Whitening
from lagfit.fit.problem import Errors
from lagfit.fit.source import Source
from lagfit.fit.sources import source_of
from lagfit.model.info import Common

MOST_FREE_PARAMETERS = 1000
MOST_FACTOR_ENTRIES = 2 * 10**8  # Segments times the square of the unknowns in one.
NO_SPANS = np.empty((0, 2), dtype=np.int64)
_FEWEST_SAMPLES = 20
_TRACED_ROWS = 20_000  # Of a run whose states give their usual range.
_MOST_LAGS = 500  # Over which the errors' correlations are summed.


def require_room(parameters: int, states: int, segments: int) -> None:
    """Raise DataError if a search with so many parameters, and states in each segment, is too large."""
    if parameters > MOST_FREE_PARAMETERS:
        raise DataError(
            f"{parameters:,} parameters are above the limit of {MOST_FREE_PARAMETERS:,} for an iterative fit."
        )
    if segments * (parameters + states) ** 2 > MOST_FACTOR_ENTRIES:
        raise DataError(
            f"{segments:,} segments, times the square of their {parameters + states:,} "
            f"unknowns, are above the limit of {MOST_FACTOR_ENTRIES:,}. Fit fewer segments, or a smaller model."
        )


def open_loop_source(method: str, data: Data, threads: int | None, robust: bool) -> Source:
    """Return the source for a fit of the free run, once it is known that the channels move."""
    if not data.inputs:
        raise DataError(f"{method} fits the response to inputs, but the data has none. For a time series, use narx.")
    source = source_of(data, threads, robust=robust)
    require_rows(source, int(source.y.count.min()), _FEWEST_SAMPLES, range(len(data.inputs)))
    Excitation(source, offset=True).require([range(1)] * len(data.inputs))
    if feedback := find_feedback(data):
        warn_of_reacting(data, feedback.reacting, "a fit of the free run if the noise is large", "Then use narx.")
    return source


def part_of(data: Data, rows: int, pieces: int = 4) -> Data:
    """Return about so many rows in a few long pieces, or all of them if they are not many more."""
    if spans.total(data.spans) <= 1.5 * rows:
        return data
    length = rows // pieces
    ranks: Integers = np.linspace(0, spans.total(data.spans) - length, pieces).astype(np.int64)[:, None] + np.array(
        [0, length - 1]
    )
    part = data.within(spans.common(data.spans, spans.rows_at(data.spans, ranks) + np.array([0, 1])))
    # A record that mostly rests may move only between the pieces.
    sides = zip(part.summaries(), data.summaries(), strict=True)
    return part if all((own.std >= 0.5 * whole.std).all() for own, whole in sides) else part_of(data, 2 * rows, pieces)


def correlation_time(errors: Floats) -> float:
    """Return how many successive errors tell as much as one independent one, as a mean over the outputs."""
    size = 2 * len(errors)
    products = np.fft.irfft(np.abs(np.fft.rfft(errors, size, axis=0)) ** 2, size, axis=0)
    correlations = products[1 : min(_MOST_LAGS, len(errors) // 10)] / (products[0] + 1e-300)
    # Squares count the errors of a narrow band as related too, whose correlations swing about zero.
    return max(1.0 + 2.0 * float(np.mean(np.sum(correlations**2 - 1.0 / len(errors), axis=0))), 1.0)


class FreeRun(Parameterization[FittedModel]):
    """x is the parameters at the places `free` among `values`, and then the initial state of each window."""

    whitening = Whitening.DIAGONAL
    is_penalised = False
    equations: Equations
    values: Floats
    free: Integers

    @property
    @abstractmethod
    def groups(self) -> Integers:
        """A number for each of the values. The search takes steps that suit each group as a whole."""

    @property
    def denominators(self) -> Integers:
        """The spans of x that hold polynomials whose roots must stay within the unit circle."""
        return NO_SPANS

    @property
    def windows(self) -> Integers:
        """The segments with a measurement, less the rows that answer to inputs from before them."""
        data = self.source.data
        own = spans.skipping(data.spans, self.equations.longest_lag)
        return own[[not np.isnan(data.y[begin:end]).all() for begin, end in own.tolist()]]

    def require_data(self, searched: int, unpenalised: int) -> None:
        """Raise DataError if so many searched parameters are too many, or the rows too few for the unpenalised."""
        source, states, windows = self.source, len(self.equations.f), len(self.windows)
        require_room(searched, states, windows)
        lead = self.equations.longest_lag
        usable = int(source.y.count.sum()) - lead * windows if windows else 0
        require_rows(source, usable, unpenalised + windows * states, range(self.equations.inputs), lead)

    def errors(self, root: Floats) -> Errors:
        equations, count, windows = self.equations, len(self.equations.f), self.windows
        unknowns = self.values, self.free, np.zeros(count), np.arange(count)
        shape = self.groups[self.free], self.denominators, self.is_penalised

        def build(record: native.Record, rows: Integers, _: int) -> native.Problem:
            lead, taps = equations.longest_lag, equations.taps
            return native.StepProblem(record, rows, lead, equations.step, taps, *unknowns, *shape, root.diagonal())

        return Errors(windows, build, len(windows) * count)

    def split(self, x: Floats) -> tuple[Floats, Floats]:
        """Return all the parameters at x, and the initial states as windows by states."""
        values = self.values.copy()
        values[self.free] = x[: len(self.free)]
        return values, x[len(self.free) :].reshape(-1, len(self.equations.f))

    def point(self, initial: Floats) -> Floats:
        """Return x for the present values, with this initial state for each window or for all."""
        return np.append(self.values[self.free], np.broadcast_to(initial, (len(self.windows), len(self.equations.f))))

    def on(self, source: Source, **attributes: Any) -> Self:
        return self.changed(source=source, **attributes)

    def paths(self, values: Floats, initial: Floats) -> list[Floats]:
        """Return the states over each window, or over the first rows of some if the record is long."""
        u, windows = self.source.data.u, self.windows
        chosen = np.unique(np.linspace(0, len(windows) - 1, 200).astype(np.int64))
        return [
            self.equations.path(values, state, u[begin : min(end, begin + max(_TRACED_ROWS // len(chosen), 500))])
            for (begin, end), state in zip(windows[chosen].tolist(), initial[chosen], strict=True)
        ]

    def parts_of(self, estimate: Estimate) -> tuple[States, Common]:
        """Return what the fit found of the states, and the parts that every model has."""
        values, initial = self.split(estimate.values)
        path = np.vstack(self.paths(values, initial))
        mean, count = path.mean(axis=0), len(self.free)
        spread = (path - mean).T @ (path - mean) / len(path)
        states = States(initial[:1], mean, spread, np.sqrt(estimate.noise_cov.diagonal()), np.zeros(len(mean)))
        cov = np.zeros((len(values), len(values)))
        cov[np.ix_(self.free, self.free)] = estimate.cov[:count, :count]
        return states, estimate.common_parts(self.method, self.source, values, cov)
