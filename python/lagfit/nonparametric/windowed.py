"""`lf.spa`: the frequency response through a lag window.

A lag window averages neighbouring frequencies. Here the response may have a slope within that average, which the
window's derivatives give. Otherwise the slope would count as noise, and swamp any that is small.
"""

import math
from typing import NamedTuple, Unpack

import numpy as np

from lagfit.core.arguments import whole_number
from lagfit.core.arrays import Complexes, Floats
from lagfit.core.supervision import Supervision, checkpoint, supervised
from lagfit.data.dataset import Data, require_data
from lagfit.errors import DataError, DataWarning, warn
from lagfit.lti.matrices import checked_frequencies
from lagfit.nonparametric.covariances import Prepared, powers_of, regressed, two_sided
from lagfit.nonparametric.result import Parts, SpectralEstimate

MOST_WINDOW = 100_000

_STRETCH = math.sqrt(2.0)  # Bohman's window, this much longer, has the resolution of Hann's.
_FIRST_WINDOW, _LONGEST_BY_DEFAULT = 16, 8192
_TOLERATED_BIAS = 0.6  # In standard errors.
_NEGLIGIBLE_BIAS = 1e-3  # Of the largest gain.
_TRUSTED_LINES = 12
_LEAKED = 0.2  # Leaked power falls eightfold when the window doubles, and true power does not fall.


def _lags_of(window: float) -> int:
    return math.ceil(_STRETCH * window)


def _tapers(window: float) -> Complexes:
    """Return Bohman's lag window, which unlike Hann's cannot make a spectrum negative, and two derived from it.

    The second and third row give the same average times the distance in frequency, and times its square.
    """
    x = np.minimum(np.arange(_lags_of(window) + 1) / (_STRETCH * window), 1.0)
    even, odd = (1.0 - x) * np.cos(np.pi * x), np.sin(np.pi * x) / np.pi
    return np.array([even + odd, 1j * np.pi * (1.0 - x) * odd, even - odd])


def _smoothed(covariances: Floats, taper: Complexes, angles: Floats | int) -> Complexes:
    """Return the spectra through a lag window, at `angles` in rad per sample or at so many even steps up to pi."""
    tapered = taper[:, None, None] * covariances[: len(taper)]
    if isinstance(angles, int):
        return two_sided(np.fft.fft(tapered, 2 * angles, axis=0)[1 : angles + 1], tapered[0].real)
    parts = []
    for some in np.array_split(angles, len(angles) * len(taper) // 10**6 + 1):
        checkpoint()
        parts.append(np.tensordot(np.exp(-1j * np.outer(some, np.arange(len(taper)))), tapered, 1))
    return two_sided(np.concatenate(parts), tapered[0].real)


class _WindowEstimate(NamedTuple):
    """The response and the spectra as one length of window gives them."""

    response: Complexes
    variance: Floats
    noise: Floats
    powers: Floats
    lines: float  # The equivalent number of independent Fourier lines in the window.
    spare: float  # The same, less those that fitting the response uses up.


def _estimate(record: Prepared, covariances: Floats, window: float, angles: Floats | int) -> _WindowEstimate:
    """Estimate the response through one window, together with its slope so that this does not count as noise."""
    ny, nu, tapers = len(record.data.outputs), len(record.data.inputs), _tapers(window)
    level, slope, bend = (_smoothed(covariances, taper, angles) for taper in tapers)
    response, noise, inverse = regressed(np.block([[level, slope[:, :, ny:]], [slope[:, ny:], bend[:, ny:, ny:]]]), ny)
    of_level, of_slope = 2.0 * (np.abs(tapers[:2]) ** 2).sum(axis=1) - [1.0, 0.0]
    lines = record.samples / of_level
    spare = max(lines - nu * (1.0 + of_slope / of_level), 0.5)
    variance = noise[:, :, None] * inverse[:, None, :nu] / spare
    return _WindowEstimate(response[:, :, :nu], variance, noise * lines / spare, powers_of(level), lines, spare)


def _bias(record: Prepared, covariances: Floats, window: int) -> float:
    """Estimate the bias that this window causes, in standard errors, at the worst frequency.

    Half the window has four times the bias. So the two differ by three times this one's, and by a chance part with
    about a fifth of its variance.
    """
    coarse, fine = (_estimate(record, covariances, own, 2 * window) for own in (window / 2, window))
    if record.data.inputs:
        gains = np.abs(fine.response)
        floor = _NEGLIGIBLE_BIAS * gains.max(axis=0)
        # A peak far narrower than the window passes for noise, but grows as the window does.
        in_usual_noise = fine.variance * (np.median(fine.noise, axis=0) / fine.noise)[:, :, None]
        peaks = (gains**2 > 100.0 * in_usual_noise) & (gains > 10.0 * np.median(gains, axis=0))
        if (peaks & (gains > 1.4 * np.abs(coarse.response).max(axis=0))).any():
            return math.inf
        distances = np.abs(fine.response - coarse.response) / np.sqrt(fine.variance + floor**2)
    else:
        distances = np.abs(np.log(fine.noise / coarse.noise)) * math.sqrt(fine.lines)
    return float(distances.max() - math.sqrt(0.2 * math.log(distances.size))) / 3.0


def _latest_peak(record: Prepared, covariances: Floats) -> int:
    """Return the largest lag at which the cross-covariance of a path has a clear peak, or 0.

    The window must reach it, since a response that starts beyond two windows looks the same through each.
    """
    ny = len(record.data.outputs)
    cross = np.abs(np.diff(covariances[:, :ny, ny:], axis=0))
    clear = cross.max(axis=0, initial=0.0) > 12.0 * np.median(cross, axis=0)
    return int(cross.argmax(axis=0)[clear].max(initial=0))


def _chosen_window(record: Prepared) -> tuple[int, Floats]:
    """Return the shortest window whose bias is tolerable, or else the longest, and the record's covariances."""
    inputs = len(record.data.inputs)
    longest = max(min(record.usual_length // 2, record.samples // (6 + 2 * inputs), _LONGEST_BY_DEFAULT), 2)
    covariances, window = record.covariances(_lags_of(2 * longest)), min(_FIRST_WINDOW, longest)
    windows = [window]
    while windows[-1] < longest:
        windows.append(min(2 * windows[-1], longest))
    shortest = 4 * _latest_peak(record, covariances)
    biases = [math.inf if own < shortest else _bias(record, covariances, own) for own in windows]
    # Two short windows agree on a plant with an echo. Longer ones show it, as far as they are precise enough to trust.
    trusted = record.samples // (_TRUSTED_LINES + 2 * inputs)
    first = max((k for k, own in enumerate(windows) if own <= trusted and biases[k] > 2.0 * _TOLERATED_BIAS), default=0)
    place = next((k for k in range(first, len(windows)) if biases[k] < _TOLERATED_BIAS), -1)
    window = windows[place]
    if window < _FIRST_WINDOW:
        warn(
            f"The segments are so short that the window has only {window} lags. Unless the plant settles in fewer, the "
            "response is flattened, and the bands are too narrow. Fit a model.",
            DataWarning,
        )
    elif biases[place] > 2.0 * _TOLERATED_BIAS:
        warn(
            f"The spectrum has finer detail than these data resolve, at a window of {window:,} lags. Its peaks are "
            "flattened, and the bands may be too narrow there. Use longer segments, or fit a model.",
            DataWarning,
        )
    return window, covariances


@supervised
def spa(
    data: Data, *, window: int | None = None, w: object = None, **supervision: Unpack[Supervision]
) -> SpectralEstimate:
    """Estimate the frequency response and the noise spectrum from windowed correlations (Blackman and Tukey).

    Parameters
    ----------
    data : Data
        A record in memory, from an open loop. For a time series, the result is its spectrum.
    window : int, optional
        The length of the window, in lags. A longer one resolves finer detail, and is noisier. By default it is doubled
        until that changes the estimate by no more than chance would.
    w : array_like, optional
        The frequencies, in rad per time unit. By default, even steps up to the Nyquist frequency.
    timeout, cancel, progress
        As in `polyest`.

    Returns
    -------
    SpectralEstimate
        The response with its standard error, the noise spectrum and the coherence, at each frequency.

    Raises
    ------
    DataError
        If the window is too long for the data, or a frequency is not from 0 to the Nyquist frequency.

    References
    ----------
    Blackman, R. B. and Tukey, J. W. (1958). *The Measurement of Power Spectra*. Dover.

    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.

    Examples
    --------
    >>> u = np.random.default_rng(0).normal(size=5000)
    >>> y = lf.Polynomial(A=[1, -0.5], B=[0, 1]).simulate(u)
    >>> abs(lf.spa(lf.Data(y, u), w=[0.1, np.pi]).response).round(1).tolist()
    [2.0, 0.7]
    """
    record = Prepared.of("spa", data).tapered()
    data = require_data(data)
    ny, nu = len(data.outputs), len(data.inputs)
    if window is None:
        window, covariances = _chosen_window(record)
    else:
        window = whole_number(window, "window", 2, MOST_WINDOW)
        if window > (most := min(record.usual_length, record.samples // (2 + 2 * nu))):
            raise DataError(f"These data allow a window of at most {most:,} lags, not {window:,}.")
        covariances = record.covariances(_lags_of(2 * window))
    if w is None:
        points = max(128, 2 * window)
        angles = np.pi * np.arange(1, points + 1) / points
    else:
        angles = data.dt * checked_frequencies(w)
        if not angles.size or angles.min() < 0.0 or angles.max() > np.pi * (1.0 + 1e-9):
            raise DataError(f"w must lie from 0 to the Nyquist frequency, {np.pi / data.dt:.6g} rad per time unit.")
    grid = points if w is None else angles  # Even steps allow an FFT.
    coarse, chosen, finer = (_estimate(record, covariances, factor * window, grid) for factor in (0.5, 1, 2))
    variance = chosen.variance + np.abs(chosen.response - coarse.response) ** 2 / 9.0  # With the bias.
    variance = np.where((finer.powers < _LEAKED * chosen.powers)[:, None, ny:], np.inf, variance)
    # Near 0 and pi the window takes in each line twice, once mirrored, and the errors become real.
    taper = _tapers(window)[0]
    mirrored = _smoothed(taper.real[:, None, None], taper, 2.0 * angles).real[:, 0, 0]
    realness = np.clip(mirrored * chosen.lines / record.samples, 0.0, 1.0)
    freedom = 2.0 * chosen.spare / (1.0 + realness)
    y_powers, u_powers = np.hsplit(chosen.powers, [ny])
    parts = Parts(angles, chosen.response, variance, realness, chosen.noise, freedom, y_powers, u_powers)
    return SpectralEstimate("spa", record, parts, window=window)
