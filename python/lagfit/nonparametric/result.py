"""What `lf.spa` and `lf.etfe` return."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Complexes, Floats, read_only
from lagfit.core.bands import Band, FrequencyBand, checked_level, reach
from lagfit.core.frozen import Frozen
from lagfit.core.text import Shown, counted, listed
from lagfit.data.channels import match_channels
from lagfit.data.frequency import channel_arguments
from lagfit.errors import DataError
from lagfit.model.info import Frame
from lagfit.model.linear import LinearModel
from lagfit.nonparametric.covariances import Prepared
from lagfit.plots import spectra

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Parts(NamedTuple):
    """The arrays of an estimate for standardised signals, with one row for each angle, in rad per sample."""

    angles: Floats
    response: Complexes
    variance: Floats
    realness: Floats  # 1 where the errors are real, and 0 where they have any phase.
    noise: Floats
    freedom: Floats  # Of the noise spectrum.
    outputs: Floats
    inputs: Floats


class SpectralEstimate(Frozen, Shown):
    """A frequency response and spectra, measured with no model.

    Attributes
    ----------
    w : ndarray
        The frequencies, in rad per time unit. Every array has one row for each.
    response, std : ndarray
        1-D, or frequencies by outputs by inputs. `std` is the root of the mean squared complex error, and is infinite
        where an input has no power.
    noise_spectrum, coherence : ndarray
        1-D, or frequencies by outputs. The coherence is the share of the output's power that the inputs explain.
    input_spectrum : ndarray
        The inputs' own spectra: 1-D, or frequencies by inputs.
    method : str
        "spa" or "etfe".
    window, smoothing : int or None
        The window of `spa` in lags, or the lines that `etfe` averaged. The other one is None.
    """

    method: str
    window: int | None
    smoothing: int | None
    w: Floats
    response: Complexes
    std: Floats
    noise_spectrum: Floats
    coherence: Floats
    input_spectrum: Floats
    _frame: Frame
    _realness: Floats
    _freedom: Floats

    def __init__(
        self, method: str, record: Prepared, parts: Parts, window: int | None = None, smoothing: int | None = None
    ) -> None:
        dt, (y_std, u_std) = record.data.dt, np.split(record.stds, [len(record.data.outputs)])
        coherence = np.clip(1.0 - parts.noise / np.maximum(parts.outputs, 1e-300), 0.0, 1.0)
        arrays = {
            "w": parts.angles / dt,
            "response": parts.response * y_std[:, None] / u_std,
            "std": np.sqrt(parts.variance) * y_std[:, None] / u_std,
            "noise_spectrum": dt * parts.noise * y_std**2,
            "coherence": coherence if record.data.inputs else np.zeros_like(coherence),
            "input_spectrum": dt * np.maximum(parts.inputs, 0.0) * u_std**2,
        }
        self._set(**{name: read_only(array.ravel() if array[0].size == 1 else array) for name, array in arrays.items()})
        self._set(method=method, window=window, smoothing=smoothing, _frame=Frame.of(record.data))
        self._set(_realness=parts.realness, _freedom=parts.freedom)

    def _require_response(self) -> None:
        if not self._frame.inputs:
            raise DataError("A time series has no frequency response, only a noise spectrum.")

    def __frequency_data__(self) -> dict[str, Any]:
        """Return the arguments of `FrequencyData`, for the frequencies at which the inputs have power."""
        self._require_response()
        frame = self._frame
        shape = (len(self.w), len(frame.outputs), len(frame.inputs))
        response, std = self.response.reshape(shape), self.std.reshape(shape)
        kept = (np.isfinite(std) & np.isfinite(response)).all(axis=(1, 2))
        # Exact data has errors of zero, which cannot serve as weights.
        std = np.maximum(std[kept], 1e-12 * np.abs(response[kept]).max(axis=0, initial=0.0) + 1e-150)
        # A Hann window of lags leaves estimates this far apart uncorrelated.
        resolution = 3.0 * np.pi / (self.window * frame.dt) if self.window else 0.0
        arrays = {"response": response[kept], "w": self.w[kept], "std": std}
        return arrays | {"resolution": resolution} | channel_arguments(frame)

    def response_band(self, level: float = 0.95) -> FrequencyBand:
        """Return confidence intervals for the magnitude and the phase of the response.

        Parameters
        ----------
        level : float, default 0.95
            The confidence level, between 0 and 1.

        Returns
        -------
        FrequencyBand
            The response with its intervals. Each holds for one frequency on its own.

        Raises
        ------
        DataError
            If the data was a time series, which has no response.
        """
        self._require_response()
        realness, freedom = (own.reshape(-1, *[1] * (self.std.ndim - 1)) for own in (self._realness, self._freedom))
        lean = realness * np.cos(2.0 * np.angle(self.response))
        along, across = (self.std * np.sqrt((1.0 + side * lean) / 2.0 + 1e-30) for side in (1.0, -1.0))
        return FrequencyBand.around(self.w, self.response, along, across, reach(checked_level(level), freedom))

    def noise_band(self, level: float = 0.95) -> Band:
        """Return confidence intervals for the noise spectrum, from the chi-squared distribution.

        Parameters
        ----------
        level : float, default 0.95
            The confidence level, between 0 and 1.

        Returns
        -------
        Band
            The noise spectrum with an interval at each frequency.
        """
        from scipy.special import chdtri

        values, tail = self.noise_spectrum, (1.0 - checked_level(level)) / 2.0
        freedom = self._freedom.reshape(-1, *[1] * (values.ndim - 1))
        low, high = (values * freedom / chdtri(freedom, share) for share in (tail, 1.0 - tail))
        return Band(values, values * np.sqrt(2.0 / freedom), low, high)

    def _of_model(self, model: object) -> tuple[Complexes, Floats | None]:
        """Return a model's response and its noise spectrum, if any, for this estimate's frequencies and channels."""
        frame = self._frame
        if not isinstance(model, LinearModel):
            raise DataError(f"Only a linear model has a frequency response, not a {type(model).__name__}.")
        if abs(model.dt / frame.dt - 1.0) > 1e-6:
            raise DataError(f"The model has dt = {model.dt:g}, but the data had dt = {frame.dt:g}.")
        if (len(model.outputs), len(model.inputs)) != (len(frame.outputs), len(frame.inputs)):
            raise DataError(f"The model has the channels {listed(model.y_names + model.u_names)}, unlike the data.")
        outputs, inputs = match_channels(frame.outputs, model.outputs), match_channels(frame.inputs, model.inputs)
        response = model.frequency_response(self.w).reshape(len(self.w), len(outputs), -1)[:, outputs][:, :, inputs]
        noise = model.noise_spectrum(self.w).reshape(len(self.w), -1)[:, outputs]
        return response, noise if model.has_noise_model else None

    def distance(self, model: LinearModel) -> Floats:
        """Return how far a model's response is from this one, in standard errors.

        Parameters
        ----------
        model : LinearModel
            A model with the data's channels and sampling interval.

        Returns
        -------
        ndarray
            The distances, in the shape of `response`. Those of a right model are below 1.8 at about 95% of the
            frequencies.

        Raises
        ------
        DataError
            If the model is not linear or does not match the data, or if the data was a time series.
        """
        self._require_response()
        with np.errstate(invalid="ignore"):
            return np.abs(self._of_model(model)[0].reshape(self.response.shape) - self.response) / self.std

    def plot(self, *models: LinearModel | Mapping[str, LinearModel], level: float = 0.95) -> "Figure":
        """Plot the first four paths with their bands, coherence and noise spectrum.

        Parameters
        ----------
        *models : LinearModel, or mapping from name to LinearModel
            Models to draw over the estimate.
        level : float, default 0.95
            The confidence level, between 0 and 1.

        Returns
        -------
        matplotlib.figure.Figure
            A new figure, with a column for each path from an input to an output.
        """
        named: list[tuple[str, Any]] = []
        for given in models:
            info = getattr(given, "info", None)
            named += given.items() if isinstance(given, Mapping) else [(info.method if info else "model", given)]
        if len(named) > spectra.MOST_MODELS:
            raise DataError(f"One plot can show {spectra.MOST_MODELS} models, not {len(named)}.")
        frame = self._frame
        overlays = [spectra.Overlay(str(name), *self._of_model(model)) for name, model in named]
        response = self.response_band(level) if frame.inputs else None
        noise, coherence = self.noise_band(level), self.coherence.reshape(len(self.w), -1)
        paths = list(np.ndindex(len(frame.outputs), len(frame.inputs) or 1))
        panels = [
            spectra.Column(
                (frame.outputs.names[i], *frame.inputs.names[k : k + 1]),
                (i, k),
                response[:, i, k] if response and self.response.ndim > 1 else response,
                coherence[:, i],
                noise[:, i] if self.coherence.ndim > 1 else noise,
            )
            for i, k in paths[: spectra.MOST_COLUMNS]
        ]
        return spectra.figure(self.w, panels, overlays, f"{self.method}, {100 * level:g}% band", frame.time_unit)

    def __repr__(self) -> str:
        frame = self._frame
        how = f"a window of {self.window:,} lags" if self.window else f"{counted(self.smoothing or 1, 'line')} for each"
        what = f"Frequency response from {listed(frame.inputs.names, 6)} to" if frame.inputs else "Spectrum of"
        count = f"{len(self.w):,} frequenc{'y' if len(self.w) == 1 else 'ies'}"
        lines = [
            f"{what} {listed(frame.outputs.names, 6)}, by {self.method}",
            f"{count} from {self.w.min():.4g} to {self.w.max():.4g} rad/{frame.time_unit or 'time unit'}, with {how}.",
        ]
        if frame.inputs:
            share = np.mean(self.std < 0.1 * np.abs(self.response))
            lines.append(f"The standard error is below a tenth of the gain at {share:.0%} of them.")
        return "\n".join(lines)
