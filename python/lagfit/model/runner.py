"""The runs of a model over a record, which `simulate`, `predict` and `forecast` are made of."""

import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from lagfit._engine import native
from lagfit.core.arguments import whole_number
from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.limits import MOST_STEPS
from lagfit.core.text import counted, listed, quoted
from lagfit.data import spans
from lagfit.data.channels import Channels, match_channels
from lagfit.data.columns import to_columns
from lagfit.data.dataset import Data, require_data
from lagfit.data.frames import require_interval, shared_index
from lagfit.data.record import take_columns
from lagfit.data.summary import LARGEST_VALUE, summarize
from lagfit.errors import DataError, DataWarning, DivergenceError, warn

if TYPE_CHECKING:
    from lagfit import Model


@dataclass(frozen=True, eq=False)
class Forecast:
    """The predicted outputs beyond the end of the data.

    Attributes
    ----------
    mean : ndarray
        The expected outputs: 1-D, or samples by outputs.
    std : ndarray
        Their standard deviations, from the noise and the unknown state. `Confidence.forecast` adds the errors in the
        parameters.
    """

    mean: Floats
    std: Floats


class Runner:
    """Runs one model through the engine. Results are samples by outputs, and only `shaped` drops an axis."""

    def __init__(self, model: "Model") -> None:
        self._model = model

    def matched(self, data: Data) -> Data:
        """Return the data with the model's channels in its order. Raise DataError if they or the interval differ."""
        model = self._model
        return require_data(data).matched(model.outputs, model.inputs, model.dt, model.time_unit, "The model")

    def warn_of_range(self, signals: Floats, channels: Channels) -> Floats:
        """Warn if the signals leave the range in which the model can be trusted, and return them."""
        if message := self._model._beyond_training(signals, channels):
            warn(f"{message} A nonlinear model can be far off there.", DataWarning)
        return signals

    def warn_of_ranges(self, data: Data) -> Data:
        """Warn if the inputs or the outputs leave the range in which the model can be trusted, and return the data."""
        self.warn_of_range(data.u, self._model.inputs)
        self.warn_of_range(data.y, self._model.outputs)
        return data

    def warmed_segments(self, data: Data, warmup: int | None, *, free_run: bool = False) -> Integers:
        """Return a row for each segment: its first row, its end, its warm-up, and 1 if that is the default.

        The default is `max_lag`, or for a free run what the model asks for. In it, a lab value counts for the rows
        since the last one.
        """
        lengths = spans.lengths(data.spans)
        if warmup is not None:
            warmups = np.full(len(lengths), whole_number(warmup, "warmup"))
        else:
            warmups = self._model._free_run_warmups(lengths) if free_run else np.full(len(lengths), self._model.max_lag)
        return np.column_stack([data.spans, warmups, np.full(len(lengths), warmup is None)])

    def free_run(self, data: Data, warmed: Integers) -> Floats:
        """Simulate each of the `warmed_segments`, from the state that its warm-up sets."""
        if not warmed[:, 2].any():
            return self.run_from_inputs(data.u, warmed[:, :2])
        result = self._blank(len(data), warmed[:, :2])
        self._model._run_warmed(data, warmed, result)
        return self._require_finite(result, warmed[:, :2], "free run")

    def run_from_inputs(self, u: Floats, segments: Integers) -> Floats:
        """Simulate each segment from its inputs alone."""
        result = self._blank(len(u), segments)
        self._model._run_from_inputs(u, segments, result)
        return self._require_finite(result, segments, "free run")

    def predict(self, data: Data, warmed: Integers, horizon: int, restart: bool = False) -> Floats:
        """Predict each of the `warmed_segments` `horizon` samples ahead, as `Model.predict` describes."""
        horizon = min(whole_number(horizon, "horizon", 1), int(spans.lengths(data.spans).max(initial=1)))
        result = self._blank(len(data), warmed[:, :2])
        self._model._dynamics.predict(record_of(data.y, data.u), warmed, horizon, restart, result)
        return self._require_finite(result, warmed[:, :2], "prediction")

    def require_history(self, measured: int) -> None:
        """Raise DataError if this many measured samples are too few to start a forecast."""
        if measured < self._model.max_lag:
            raise DataError(
                f"A forecast needs {counted(self._model.max_lag, 'measured sample')} of history, "
                f"but the last segment has {measured}."
            )

    def forecast_of(self, mean: Floats, std: Floats) -> Forecast:
        """Make a Forecast of the engine's results, after checking them for overflow and for their range."""
        self._require_finite(mean + std, np.array([[0, len(mean)]]), "forecast")
        return Forecast(self.shaped(self.warn_of_range(mean, self._model.outputs)), self.shaped(std))

    def _blank(self, rows: int, segments: Integers) -> Floats:
        """Return an array for the engine to fill, with NaN in the rows outside the segments."""
        shape = (rows, len(self._model.outputs))
        return np.empty(shape) if spans.lengths(segments).sum() == rows else np.full(shape, np.nan)

    def _require_finite(self, result: Floats, segments: Integers, run: str) -> Floats:
        """Return the result, or raise DivergenceError if it overflowed in a segment. `run` names it in the message."""
        if native.count_within(result, sys.float_info.max) < spans.lengths(segments).sum() * len(self._model.outputs):
            row, output = np.argwhere(~np.isfinite(result) & spans.as_flags(segments, len(result))[:, None])[0].tolist()
            raise DivergenceError(
                f"The {run} of {quoted(self._model.y_names[output])} overflowed at sample {row}, so the model is "
                "unstable there. Predict a few steps ahead in place of a long run, or fit another model.",
                row,
            )
        return result

    def shaped(self, signals: Floats) -> Floats:
        """Return the signals as users get them: 1-D if the model has one output."""
        return signals[:, 0] if len(self._model.outputs) == 1 else signals

    def inputs_from(self, given: object) -> tuple[Floats, bool]:
        """Return a user's inputs as columns in the model's order, and whether they are complete."""
        if not self._model.inputs:
            raise DataError("This model has no inputs. Give it a Data, or forecast with steps=.")
        columns = to_columns(given, "u")
        require_interval(shared_index(columns.indexes), self._model.dt, self._model.time_unit)
        rows, count = columns.values.shape
        if rows == 0:
            raise DataError("u is empty.")
        if columns.names is None and count != len(self._model.inputs):
            raise DataError(
                f"The model has {counted(len(self._model.inputs), 'input')} ({listed(self._model.u_names)}), but u "
                f"has the shape {(rows, count)}. It needs one row per sample and one column per input."
            )
        places = match_channels(self._model.inputs, Channels.of("u", count, columns.names, columns.units))
        inputs = take_columns(columns.values, places)
        if native.count_within(inputs, LARGEST_VALUE) == inputs.size:
            return inputs, True
        summarize(inputs, self._model.inputs)  # Refuses all but NaN.
        return inputs, False

    def future_inputs(self, u: object, steps: int | None) -> Floats:
        """Return the checked inputs of a forecast. A time series gets `steps` rows without columns."""
        if steps is not None:
            steps = whole_number(steps, "steps", 1, MOST_STEPS)
        if u is None and self._model.inputs:
            raise DataError(f"A forecast needs the future values of {listed(self._model.u_names)}, as u=.")
        if u is None:
            if steps is None:
                raise DataError("Say how far to forecast, with steps=.")
            return np.empty((steps, 0))
        future, complete = self.inputs_from(u)
        if not complete:
            raise DataError(f"The future inputs lack a value in row {np.argmax(spans.missing_rows(future))}.")
        if steps not in (None, len(future)):
            raise DataError(f"steps is {steps}, but u has {counted(len(future), 'row')}.")
        return self.warn_of_range(future, self._model.inputs)

    def free_run_warmups(self, lengths: Integers) -> Integers:
        """Return how many measured rows set the state of a free run, for segments of these lengths."""
        return self._model._free_run_warmups(lengths)

    def beyond_training(self, signals: Floats, channels: Channels) -> str | None:
        """Return a sentence on where the signals leave the range in which the model can be trusted, or None."""
        return self._model._beyond_training(signals, channels)


def record_of(y: Floats, u: Floats) -> native.Record:
    """Wrap outputs and inputs for the engine, without centring them."""
    return native.Record(y, u, np.zeros(y.shape[1] + u.shape[1]))


def scored_rows(data: Data, warmed: Integers) -> Flags:
    """Flag the measurements that lie in a segment after its warm-up, as samples by outputs."""
    ends = native.warmup_ends(record_of(data.y, data.u), warmed)
    after = [spans.as_flags(np.column_stack([first, warmed[:, 1]]), len(data)) for first in ends.T]
    scored: Flags = np.array(after).T & ~np.isnan(data.y)
    return scored
