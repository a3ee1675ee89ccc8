"""A record made ready for spectral analysis, and the sums of its lagged products."""

from dataclasses import dataclass, replace

import numpy as np

from lagfit.core.arrays import Complexes, Floats, Integers
from lagfit.core.supervision import checkpoint
from lagfit.core.text import quoted
from lagfit.data import spans
from lagfit.data.dataset import Data, require_in_memory
from lagfit.errors import DataError, DataWarning, optional_step, warn
from lagfit.families.polynomial.estimators import arx
from lagfit.fit.checks import Excitation, require_rows
from lagfit.fit.closed_loop import warn_of_feedback
from lagfit.fit.sources import source_of

MOST_VALUES = 10**8  # Lags times channels squared.

_FEWEST_SAMPLES = 20
_LONGEST_FILL = 50
_TAPERED = 16  # One part in so many, at each end.
_PARTS = 64
_BLOCK = 2**16


@dataclass(frozen=True, eq=False)
class Prepared:
    """A record whose `signals` are the outputs and then the inputs, standardised and with no gap in a segment."""

    data: Data
    signals: Floats
    stds: Floats
    segments: Integers
    samples: int  # Of the scarcest output, as measured.

    @staticmethod
    def of(method: str, data: Data) -> "Prepared":
        """Check and standardise the data. Short gaps in the outputs are filled, and long ones split a segment."""
        data = require_in_memory(data, method)
        source = source_of(data, centred=True)
        gaps = data.output_gaps
        segments = spans.without(data.spans, gaps[spans.lengths(gaps) > _LONGEST_FILL])
        inside = spans.as_flags(segments, len(data))[:, None]
        samples = int((inside & ~np.isnan(data.y)).sum(axis=0).min())
        require_rows(source, samples, len(data.inputs) + 1 + _FEWEST_SAMPLES, range(len(data.inputs)))
        if data.inputs:
            Excitation(source, offset=True).require([range(1)] * len(data.inputs))
            warn_of_feedback(data, f"{method}, towards the controller's inverse", "Use arx, armax or bj.")
            _warn_of_steps(method, data, segments)
        y = _filled(data) if (inside & np.isnan(data.y)).any() else data.y
        stds = np.append(source.y.std, source.u.std)
        return Prepared(data, np.nan_to_num((np.hstack([y, data.u]) - source.centre) / stds), stds, segments, samples)

    def tapered(self) -> "Prepared":
        """Return the record with each segment faded in and out, and its sample count reduced to match.

        The jumps at a segment's ends would leak into frequencies at which the inputs have no power.
        """
        weights = np.zeros(len(self.signals))
        for begin, end in self.segments.tolist():
            edge = (end - begin) // _TAPERED
            ramp = np.sin(np.pi / 2.0 * (np.arange(edge) + 0.5) / max(edge, 1)) ** 2
            weights[begin:end] = np.concatenate([ramp, np.ones(end - begin - 2 * edge), ramp[::-1]])
        rows, squares = spans.total(self.segments), weights**2
        efficiency = squares.sum() ** 2 / (squares @ squares) / rows
        signals = self.signals * (weights * np.sqrt(rows / squares.sum()))[:, None]
        return replace(self, signals=signals, samples=round(efficiency * self.samples))

    @property
    def usual_length(self) -> int:
        return round(spans.usual_length(self.segments))

    def covariances(self, lags: int) -> Floats:
        """Return the mean of z[t + k] z[t]' within segments, for k from 0 to `lags`, where z is `signals`."""
        from scipy import fft

        channels = self.signals.shape[1]
        if lags * channels**2 > MOST_VALUES:
            raise DataError(
                f"{lags:,} lags times {channels:,} channels squared is above the limit of {MOST_VALUES:,}. "
                "Select fewer channels, or use spa with a shorter window."
            )
        sums, block = np.zeros((lags + 1, channels, channels)), max(_BLOCK, 4 * lags)
        for begin, end in self.segments.tolist():
            for first in range(begin, end, block):
                checkpoint()
                later = self.signals[first : min(first + block + lags, end)]
                own = later[:block]
                count = min(lags + 1, len(later))
                size = fft.next_fast_len(len(own) + count, real=True)
                left, right = fft.rfft(later, size, axis=0), fft.rfft(own, size, axis=0).conj()
                for channel in range(channels):
                    sums[:count, channel] += fft.irfft(left[:, channel, None] * right, size, axis=0)[:count]
        return sums / spans.total(self.segments)


def _warn_of_steps(method: str, data: Data, segments: Integers) -> None:
    """Warn if an input ends far from where it starts.

    A Fourier transform joins a segment's end to its start. That jump must be small beside the input's own moves.
    """
    begin, end = spans.longest(segments)
    size = max((end - begin) // _PARTS, 1)
    means = data.u[begin : end - (end - begin) % size].reshape(-1, size, len(data.inputs)).mean(axis=1)
    allowed = 0.3 * (np.diff(means, axis=0) ** 2).sum(axis=0) + (0.5 * data.u[begin:end].std(axis=0)) ** 2
    jumping = (means[-1] - means[0]) ** 2 > allowed
    if jumping.any() and len(means) >= _PARTS:
        warn(
            f"Input {quoted(data.u_names[int(jumping.argmax())])} ends far from where it starts, as after a step or a "
            f"drift, which biases {method}. Use procest for a step test, or take data.difference() first.",
            DataWarning,
        )


def _filled(data: Data) -> Floats:
    """Return the outputs with their gaps filled by the predictions of as long an ARX model as can be fitted.

    Zeros in the gaps would bias the response.
    """
    for order in (10, 4, 2):
        with optional_step():
            model = arx(data, na=order, nb=order + 1 if data.inputs else 0, nk=0)
            if model.info and model.info.samples >= 5 * len(model.params) / len(data.outputs):
                return np.where(np.isnan(data.y), model.predict(data).reshape(data.y.shape), data.y)
    raise DataError("Too few outputs are measured in a row to fill the gaps between them. Use oe, bj or impulseest.")


def two_sided(one_sided: Complexes, at_lag_zero: Floats) -> Complexes:
    """Return the spectral matrices, given the Fourier transform of the covariances from lag 0 up."""
    spectra: Complexes = one_sided + one_sided.conj().swapaxes(1, 2) - at_lag_zero
    return spectra


def regressed(spectra: Complexes, outputs: int) -> tuple[Complexes, Floats, Floats]:
    """Regress the outputs on the inputs at each frequency.

    Return the response, each output's noise spectrum, and the diagonal of the inverse of the inputs' spectral matrix.
    """
    inputs, cross = spectra[:, outputs:, outputs:], spectra[:, :outputs, outputs:]
    floor = 1e-14 * inputs.real.diagonal(axis1=1, axis2=2).max(initial=0.0) + 1e-300
    inverse = np.linalg.inv(inputs + floor * np.eye(inputs.shape[1]))
    response, own = cross @ inverse, powers_of(spectra)[:, :outputs]
    noise = np.maximum(own - (response * cross.conj()).sum(axis=-1).real, 1e-15 * np.abs(own) + 1e-300)
    return response, noise, np.abs(powers_of(inverse))


def powers_of(spectra: Complexes) -> Floats:
    """Return each channel's own spectrum, as frequencies by channels."""
    return spectra.real.diagonal(axis1=1, axis2=2).copy()
