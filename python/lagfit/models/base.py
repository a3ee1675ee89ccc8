"""What every model family offers."""

import copy
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from lagfit._engine import native
from lagfit.arguments import flag, whole_number
from lagfit.arrays import Flags, Floats, Integers, read_only
from lagfit.data import spans
from lagfit.data.channels import Channels, match_channels
from lagfit.data.columns import to_columns
from lagfit.data.dataset import Data, require_data, require_in_memory
from lagfit.data.frames import require_interval, shared_index
from lagfit.data.record import take_columns
from lagfit.data.summary import LARGEST_VALUE, summarize
from lagfit.errors import DataError, DataWarning, DivergenceError, warn
from lagfit.frozen import Frozen, cached_names, cached_property
from lagfit.io.atomic import FilePath
from lagfit.models import document
from lagfit.models.info import Common, FitInfo
from lagfit.models.parameters import Parameters
from lagfit.text import Shown, counted, listed, quoted

if TYPE_CHECKING:
    from lagfit.models.confidence import Confidence
    from lagfit.models.stream import Stream

MOST_STEPS = 10**8
_NUDGE = 1e-3


@dataclass(frozen=True, eq=False)
class Forecast:
    """Outputs beyond the data. `std` covers noise and the unknown state, and `Confidence` adds parameter error."""

    mean: Floats
    std: Floats


class Model(Frozen, Shown, ABC):
    """A dynamic model. It is immutable, holds no data, and can be pickled or saved.

    Attributes
    ----------
    params, stderr : mapping
        Each parameter's value and standard error, by name.
    cov : ndarray
        The parameters' covariance, in that order. A hand-built model counts as exact.
    noise_cov : ndarray
        The covariance of the innovations, outputs by outputs.
    info : FitInfo or None
        How the fit ended. None for a hand-built model.
    dt : float
    time_unit : str
    y_names, u_names : tuple of str
    max_lag : int
        The measured rows that a prediction needs before it.
    """

    family: ClassVar[str]
    _common: Common

    @property
    def outputs(self) -> Channels:
        return self._common.outputs

    @property
    def inputs(self) -> Channels:
        return self._common.inputs

    @property
    def y_names(self) -> tuple[str, ...]:
        return self.outputs.names

    @property
    def u_names(self) -> tuple[str, ...]:
        return self.inputs.names

    @property
    def dt(self) -> float:
        return self._common.dt

    @property
    def time_unit(self) -> str:
        return self._common.time_unit

    @property
    def noise_cov(self) -> Floats:
        return read_only(self._common.noise_cov)

    @property
    def info(self) -> FitInfo | None:
        return self._common.training.info if self._common.training else None

    @cached_property
    def cov(self) -> Floats:
        count = len(self._common.values)
        return read_only(self._common.training.cov if self._common.training else np.zeros((count, count)))

    @cached_property
    def params(self) -> Mapping[str, float]:
        return Parameters(self._parameter_names(), self._common.values)

    @cached_property
    def stderr(self) -> Mapping[str, float]:
        return Parameters(list(self.params), np.sqrt(self.cov.diagonal()))

    def confidence(self, level: float = 0.95) -> "Confidence":
        """Intervals for the parameters, gain, poles, zeros, responses, noise spectrum and forecasts."""
        from lagfit.models.confidence import Confidence

        return Confidence(self, level, self.cov, self.info.samples if self.info else np.inf)

    @cached_property
    def _cov_directions(self) -> Floats:
        """Kept here, since each plot of a report asks for its own intervals."""
        from lagfit.models.confidence import directions_of

        return directions_of(self.cov)

    @property
    @abstractmethod
    def max_lag(self) -> int: ...

    @abstractmethod
    def _parameter_names(self) -> list[str]: ...

    @abstractmethod
    def _form(self) -> dict[str, Any]:
        """What a model file needs besides the common parts."""

    @property
    @abstractmethod
    def _dynamics(self) -> native.LinearDynamics | native.NarxDynamics | native.GreyDynamics: ...

    @abstractmethod
    def _start_before(self, first_inputs: Floats) -> tuple[Floats, Floats]:
        """The inputs and outputs that came before a free run, for each row of first inputs."""

    def _free_run_warmups(self, lengths: Integers) -> Integers:
        return np.full(len(lengths), self.max_lag)

    @property
    def _shows_parameters(self) -> bool:
        return True

    def _parameter_columns(self) -> dict[str, list[str]]:
        """What the table of parameters shows besides values and standard errors, by heading."""
        return {}

    def _beyond_training(self, signals: Floats, channels: Channels) -> str | None:
        """Says where the signals leave the range in which a nonlinear model can be trusted."""
        return None

    def _trusted_range(self, channels: Channels) -> tuple[Floats, Floats]:
        """The least and the greatest value of each channel at which the model can be trusted."""
        return np.full(len(channels), -np.inf), np.full(len(channels), np.inf)

    def _require_forecast(self, rows: int) -> None:
        """Refuses a forecast that is too large, with so many rows of history and future."""
        return

    def _checked(self, signals: Floats, channels: Channels) -> Floats:
        if message := self._beyond_training(signals, channels):
            warn(f"{message} A nonlinear model can be far off there.", DataWarning)
        return signals

    def _check_range(self, data: Data) -> Data:
        self._checked(data.u, self.inputs)
        self._checked(data.y, self.outputs)
        return data

    def simulate(self, source: object = None, warmup: int | None = None, *, u: object = None) -> Floats:
        """Run the model freely: from its own past outputs, not from measured ones.

        Parameters
        ----------
        source : Data or array_like
            With inputs alone (or ``u=``), a model with an offset starts in the steady state of the
            first input, or at the mean training output if it has none. One without starts from rest.
            With `Data`, the first measured outputs of each segment set the state.
        warmup : int, optional
            How many of those outputs to use. They are echoed in the result. By default, a linear
            model takes enough to estimate its state well, but at most a fifth of the segment.

        Returns
        -------
        ndarray
            One row per row of the source, with NaN where an input is missing.

        Raises
        ------
        DivergenceError
            If the run overflows.
        """
        if (source is None) == (u is None):
            raise DataError("simulate takes either a Data or the inputs.")
        if isinstance(source, Data):
            data = self._matched(require_in_memory(source, "simulate"))
            self._checked(data.u, self.inputs)
            result = self._simulate(data, self._warmed(data, warmup, free_run=True))
        elif warmup is not None:
            raise DataError("A warm-up needs measured outputs, so pass a Data in place of the bare inputs.")
        else:
            inputs, complete = self._inputs_from(u if source is None else source)
            segments = np.array([[0, len(inputs)]]) if complete else spans.runs(~spans.missing_rows(inputs))
            result = self._simulate_inputs(self._checked(inputs, self.inputs), segments)
        return self._shaped(self._checked(result, self.outputs))

    def predict(self, data: Data, horizon: int = 1, *, restart: bool = False, warmup: int | None = None) -> Floats:
        """Predict each sample from the outputs up to `horizon` samples before it.

        Parameters
        ----------
        data : Data
        horizon : int, default 1
        restart : bool, default False
            Go back to the measured outputs every `horizon` samples, and run freely in between.
        warmup : int, optional
            The measured outputs at the start of each segment that are echoed. `max_lag` by default.

        Returns
        -------
        ndarray
            One row per row of the data, with NaN where an input is missing.
        """
        data = self._check_range(self._matched(require_in_memory(data, "predict")))
        return self._shaped(self._predict(data, self._warmed(data, warmup), horizon, flag(restart, "restart")))

    def residuals(self, data: Data) -> Floats:
        """The errors of one-step prediction: 0 in the warm-up, and NaN at gaps."""
        data = self._check_range(self._matched(data))
        predicted = self._predict(data, self._warmed(data, None), 1)
        return self._shaped(np.subtract(data.y, predicted, out=predicted))

    def forecast(self, history: Data, u: object = None, *, steps: int | None = None) -> Forecast:
        """Predict beyond the end of `history`, for the future inputs `u` or for a number of `steps`."""
        history = self._matched(history)
        future = self._future_inputs(u, steps)
        if len(history.spans) == 0 or history.spans[-1, 1] < len(history):
            raise DataError("An input is missing in the last row of the history, so the state there is unknown.")
        begin = int(history.spans[-1, 0])
        measured = int(native.summarize(history.y[begin:])[:, 0].min())
        self._require_history(measured)
        self._require_forecast(len(future) + len(history) - begin - measured)
        mean, std = np.empty((2, len(future), len(self.outputs)))
        self._dynamics.forecast(record_of(history.y, history.u), begin, future, mean, std)
        return self._forecast_of(mean, std)

    def _require_history(self, measured: int) -> None:
        if measured < self.max_lag:
            raise DataError(
                f"A forecast needs {counted(self.max_lag, 'measured sample')} of history, "
                f"but the last segment has {measured}."
            )

    def _forecast_of(self, mean: Floats, std: Floats) -> Forecast:
        self._require_finite(mean + std, np.array([[0, len(mean)]]), "forecast")
        return Forecast(self._shaped(self._checked(mean, self.outputs)), self._shaped(std))

    def stream(self, history: Data | None = None, *, false_alarm_rate: float = 1e-7) -> "Stream":
        """Start to run the model one sample at a time.

        Parameters
        ----------
        history : Data, optional
            The samples just before the first step, which set the state.
        false_alarm_rate : float, default 1e-7
            The most false alarms per sample that `Stream.drift` may raise, on average.
        """
        from lagfit.models.stream import Stream

        return Stream(self, history, false_alarm_rate=false_alarm_rate)

    def save(self, path: FilePath) -> None:
        """Write the model as JSON, which `lf.load` reads. A failed write leaves an older file whole."""
        document.write(path, document.MODEL, self._document())

    def _document(self) -> dict[str, Any]:
        return document.model_fields(self.family, self._form(), self._common, list(self.params))

    def __getstate__(self) -> dict[str, Any]:
        cached = cached_names(type(self))
        return {name: value for name, value in self.__dict__.items() if name not in cached}

    def _with_values(self, values: Floats) -> "Model":
        """The same structure with other parameters."""
        other = copy.copy(self)
        other._set(_common=replace(self._common, values=values))
        return other

    def _nudged(self, direction: Floats) -> tuple["Model", float]:
        """The model a short way along a change of one standard error, and how far that is."""
        return self._with_values(self._common.values + _NUDGE * direction), _NUDGE

    @property
    def _claims_white_residuals(self) -> bool:
        return True

    def _matched(self, data: Data) -> Data:
        return require_data(data).matched(self.outputs, self.inputs, self.dt, self.time_unit, "The model")

    def _warmed(self, data: Data, warmup: int | None, *, free_run: bool = False) -> Integers:
        """Each segment's first row, end and warm-up."""
        lengths = spans.lengths(data.spans)
        if warmup is not None:
            warmups = np.full(len(lengths), whole_number(warmup, "warmup"))
        else:
            warmups = self._free_run_warmups(lengths) if free_run else np.full(len(lengths), self.max_lag)
        return np.column_stack([data.spans, warmups])

    def _simulate(self, data: Data, warmed: Integers) -> Floats:
        if not warmed[:, 2].any():
            return self._simulate_inputs(data.u, warmed[:, :2])
        result = self._blank(len(data), warmed[:, :2])
        self._dynamics.simulate(record_of(data.y, data.u), warmed, result)
        return self._require_finite(result, warmed[:, :2], "free run")

    def _simulate_inputs(self, u: Floats, segments: Integers) -> Floats:
        result = self._blank(len(u), segments)
        self._dynamics.simulate_from(record_of(u[:, :0], u), segments, *self._start_before(u[segments[:, 0]]), result)
        return self._require_finite(result, segments, "free run")

    def _predict(self, data: Data, warmed: Integers, horizon: int, restart: bool = False) -> Floats:
        horizon = min(whole_number(horizon, "horizon", 1), int(spans.lengths(data.spans).max(initial=1)))
        result = self._blank(len(data), warmed[:, :2])
        self._dynamics.predict(record_of(data.y, data.u), warmed, horizon, restart, result)
        return self._require_finite(result, warmed[:, :2], "prediction")

    def _blank(self, rows: int, segments: Integers) -> Floats:
        shape = (rows, len(self.outputs))
        return np.empty(shape) if spans.lengths(segments).sum() == rows else np.full(shape, np.nan)

    def _require_finite(self, result: Floats, segments: Integers, run: str) -> Floats:
        if native.count_within(result, sys.float_info.max) < spans.lengths(segments).sum() * len(self.outputs):
            row, output = np.argwhere(~np.isfinite(result) & spans.as_flags(segments, len(result))[:, None])[0].tolist()
            raise DivergenceError(
                f"The {run} of {quoted(self.y_names[output])} overflowed at sample {row}, so the model is "
                "unstable there. Predict a few steps ahead in place of a long run, or fit another model.",
                row,
            )
        return result

    def _shaped(self, signals: Floats) -> Floats:
        return signals[:, 0] if len(self.outputs) == 1 else signals

    def _inputs_from(self, given: object) -> tuple[Floats, bool]:
        """The model's inputs, in its order, and whether none is missing."""
        if not self.inputs:
            raise DataError("This model has no inputs. Give it a Data, or forecast with steps=.")
        columns = to_columns(given, "u")
        require_interval(shared_index(columns.indexes), self.dt, self.time_unit)
        rows, count = columns.values.shape
        if rows == 0:
            raise DataError("u is empty.")
        if columns.names is None and count != len(self.inputs):
            raise DataError(
                f"The model has {counted(len(self.inputs), 'input')} ({listed(self.u_names)}), but u has the shape "
                f"{(rows, count)}. It needs one row per sample and one column per input."
            )
        places = match_channels(self.inputs, Channels.of("u", count, columns.names, columns.units))
        inputs = take_columns(columns.values, places)
        if native.count_within(inputs, LARGEST_VALUE) == inputs.size:
            return inputs, True
        summarize(inputs, self.inputs)  # Refuses all but NaN.
        return inputs, False

    def _future_inputs(self, u: object, steps: int | None) -> Floats:
        if steps is not None:
            steps = whole_number(steps, "steps", 1, MOST_STEPS)
        if u is None and self.inputs:
            raise DataError(f"A forecast needs the future values of {listed(self.u_names)}, as u=.")
        if u is None:
            if steps is None:
                raise DataError("Say how far to forecast, with steps=.")
            return np.empty((steps, 0))
        future, complete = self._inputs_from(u)
        if not complete:
            raise DataError(f"The future inputs lack a value in row {np.argmax(spans.missing_rows(future))}.")
        if steps not in (None, len(future)):
            raise DataError(f"steps is {steps}, but u has {counted(len(future), 'row')}.")
        return self._checked(future, self.inputs)


def record_of(y: Floats, u: Floats) -> native.Record:
    return native.Record(y, u, np.zeros(y.shape[1] + u.shape[1]))


def scored_rows(data: Data, warmed: Integers) -> Flags:
    """Samples by outputs: the measurements that lie in a segment, after its warm-up."""
    ends = native.warmup_ends(record_of(data.y, data.u), warmed)
    after = [spans.as_flags(np.column_stack([first, warmed[:, 1]]), len(data)) for first in ends.T]
    scored: Flags = np.array(after).T & ~np.isnan(data.y)
    return scored
