"""`lf.spa` and `lf.etfe`."""

import math
from typing import NamedTuple

import numpy as np

from lagfit.arguments import whole_number
from lagfit.arrays import Complexes, Floats
from lagfit.data import spans
from lagfit.data.dataset import Data
from lagfit.errors import DataError, DataWarning, warn
from lagfit.estimate.frequency.covariances import Prepared, two_sided
from lagfit.estimate.frequency.result import Parts, SpectralEstimate
from lagfit.models.linear import checked_frequencies
from lagfit.supervision import Cancel, checkpoint, supervised

MOST_WINDOW = 100_000

_STRETCH = math.sqrt(2.0)  # Bohman's window, this much longer, has the resolution of Hann's.
_FIRST_WINDOW, _LONGEST_BY_DEFAULT = 16, 8192
_LEAKED = 0.2  # Leaked power falls eightfold when the window doubles, and true power does not fall.
_UNEXCITED = 1e-13  # Of the strongest line's power.
_NOISE_POINTS = 500


def _solved(spectra: Complexes, outputs: int) -> tuple[Complexes, Floats, Floats]:
    """The response, what it leaves of each output's spectrum, and the diagonal of the inputs' inverse spectrum."""
    inputs, cross = spectra[:, outputs:, outputs:], spectra[:, :outputs, outputs:]
    floor = 1e-14 * inputs.real.diagonal(axis1=1, axis2=2).max(initial=0.0) + 1e-300
    inverse = np.linalg.inv(inputs + floor * np.eye(inputs.shape[1]))
    response, own = cross @ inverse, _powers(spectra)[:, :outputs]
    noise = np.maximum(own - (response * cross.conj()).sum(axis=-1).real, 1e-15 * np.abs(own) + 1e-300)
    return response, noise, np.abs(_powers(inverse))


def _powers(spectra: Complexes) -> Floats:
    return spectra.real.diagonal(axis1=1, axis2=2).copy()


def _lags_of(window: int) -> int:
    return math.ceil(_STRETCH * window)


def _taper(window: int) -> Floats:
    """Bohman's. Unlike Hann's, it cannot make a spectrum negative."""
    x = np.minimum(np.arange(_lags_of(window) + 1) / (_STRETCH * window), 1.0)
    return np.asarray((1.0 - x) * np.cos(np.pi * x) + np.sin(np.pi * x) / np.pi, dtype=np.float64)


def _smoothed(covariances: Floats, window: int, angles: Floats | int) -> Complexes:
    """At angles in rad per sample, or at so many even steps up to pi."""
    taper = _taper(window)
    tapered = taper[:, None, None] * covariances[: len(taper)]
    if isinstance(angles, int):
        return two_sided(np.fft.rfft(tapered, 2 * angles, axis=0)[1:], covariances[0])
    parts = []
    for some in np.array_split(angles, len(angles) * len(taper) // 10**6 + 1):
        checkpoint()
        parts.append(np.tensordot(np.exp(-1j * np.outer(some, np.arange(len(taper)))), tapered, 1))
    return two_sided(np.concatenate(parts), covariances[0])


def _averaged_lines(record: Prepared, window: int) -> float:
    """The independent Fourier lines that the window is worth."""
    return record.samples / (2.0 * float((_taper(window) ** 2).sum()) - 1.0)


def _is_resolved(record: Prepared, covariances: Floats, window: int) -> bool:
    """Whether half the window gives the same estimate but for chance. This one then has a quarter of that bias."""
    ny, points = len(record.data.outputs), 2 * window
    coarse, fine = (_smoothed(covariances, own, points) for own in (window // 2, window))
    lines = _averaged_lines(record, window)
    if record.data.inputs:
        response, noise, inverse = _solved(fine, ny)
        ratios = np.abs(response - _solved(coarse, ny)[0]) ** 2 * lines / (noise[:, :, None] * inverse[:, None])
    else:
        ratios = np.log(np.abs(_powers(fine) / _powers(coarse))) ** 2 * lines
    # By chance alone, the difference has about a fifth of the variance of the finer estimate.
    return bool(ratios.max() < 0.2 * (math.log(ratios.size) + 5.0) * (1 if record.data.inputs else 2))


def _has_late_peak(record: Prepared, covariances: Floats, window: int) -> bool:
    """A response that starts beyond both windows looks the same through each."""
    ny = len(record.data.outputs)
    cross = np.abs(np.diff(covariances[:, :ny, ny:], axis=0))
    clear = cross.max(axis=0, initial=0.0) > 12.0 * np.median(cross, axis=0)
    return bool((clear & (4 * cross.argmax(axis=0) > window)).any())


def _chosen_window(record: Prepared) -> tuple[int, Floats]:
    inputs = len(record.data.inputs)
    longest = max(min(record.usual_length // 2, record.samples // (6 + 2 * inputs), _LONGEST_BY_DEFAULT), 2)
    covariances, window = record.covariances(_lags_of(2 * longest)), min(_FIRST_WINDOW, longest)
    while _has_late_peak(record, covariances, window) or not _is_resolved(record, covariances, window):
        if window == longest:
            warn(
                f"The spectrum has finer detail than these data resolve, at a window of {window:,} lags. Its peaks "
                "are flattened, and the bands do not allow for that. Use longer segments, or fit a model.",
                DataWarning,
            )
            break
        window = min(2 * window, longest)
    return window, covariances


@supervised
def spa(
    data: Data, *, window: int | None = None, w: object = None, timeout: float | None = None, cancel: Cancel = None
) -> SpectralEstimate:
    """Estimate the frequency response and the noise spectrum from windowed correlations (Blackman and Tukey).

    Parameters
    ----------
    data : Data
        From an open loop. For a time series, the result is its spectrum.
    window : int, optional
        In lags. A longer one resolves finer detail, and is noisier. By default it is doubled until that changes
        the estimate by no more than chance would.
    w : array_like, optional
        The frequencies, in rad per time unit. By default, even steps up to the Nyquist frequency.
    timeout, cancel
        As in `polyest`.

    Examples
    --------
    >>> u = np.random.default_rng(0).normal(size=5000)
    >>> y = lf.Polynomial(A=[1, -0.5], B=[0, 1]).simulate(u)
    >>> abs(lf.spa(lf.Data(y, u), w=[0.1, np.pi]).response).round(1).tolist()
    [2.0, 0.7]
    """
    record = Prepared.of("spa", data)
    ny, nu = len(data.outputs), len(data.inputs)
    if window is None:
        window, covariances = _chosen_window(record)
    else:
        window = whole_number(window, "window", 2, MOST_WINDOW)
        if window > (most := min(record.usual_length, record.samples // (2 + nu))):
            raise DataError(f"These data allow a window of at most {most:,} lags, not {window:,}.")
        covariances = record.covariances(_lags_of(2 * window))
    if w is None:
        points = max(128, 2 * window)
        angles = np.pi * np.arange(1, points + 1) / points
    else:
        angles = data.dt * checked_frequencies(w)
        if not angles.size or angles.min() < 0.0 or angles.max() > np.pi * (1.0 + 1e-9):
            raise DataError(f"w must lie from 0 to the Nyquist frequency, {np.pi / data.dt:.6g} rad per time unit.")
    spectra, finer = (_smoothed(covariances, own, points if w is None else angles) for own in (window, 2 * window))
    response, noise, inverse = _solved(spectra, ny)
    lines, powers = _averaged_lines(record, window), _powers(spectra)
    noise = noise * lines / (lines - nu)
    inverse = np.where(_powers(finer)[:, ny:] < _LEAKED * powers[:, ny:], np.inf, inverse)
    # Near 0 and pi the window takes in each line twice, once mirrored, and the errors become real.
    mirrored = _smoothed(_taper(window)[:, None, None], window, 2.0 * angles).real[:, 0, 0]
    realness = np.clip(mirrored * lines / record.samples, 0.0, 1.0)
    variance, freedom = noise[:, :, None] * inverse[:, None] / lines, 2.0 * (lines - nu) / (1.0 + realness)
    parts = Parts(angles, response, variance, realness, noise, freedom, powers[:, :ny], powers[:, ny:])
    return SpectralEstimate("spa", record, parts, window=window)


class _Lines(NamedTuple):
    """The products of the Fourier transforms, averaged over the segments."""

    spectra: Complexes  # From line 1 up.
    repeats: float  # The independent segments that each is worth.


def _periodogram(record: Prepared) -> tuple[Floats, _Lines]:
    period = int(spans.lengths(record.segments).max())
    covariances = record.covariances(period - 1)
    spectra = two_sided(np.fft.rfft(covariances, axis=0)[1:], covariances[0])
    return 2.0 * np.pi * np.arange(1, len(spectra) + 1) / period, _Lines(spectra, record.samples / period)


def _noise_near(lines: _Lines, outputs: int, centre: int, reach: int, degree: int) -> tuple[Floats, Floats, float]:
    """The power that a response of this degree in the frequency leaves of some lines, all of it, and the freedom."""
    first = max(min(centre - reach, len(lines.spectra) - 2 * reach - 1), 0)
    spectra = lines.spectra[first : first + 2 * reach + 1]
    powers = np.vander(np.linspace(-1.0, 1.0, len(spectra)), degree + 1)
    inputs = np.einsum("ka,kb,kij->aibj", powers, powers, spectra[:, outputs:, outputs:])
    cross = np.einsum("ka,kij->iaj", powers, spectra[:, :outputs, outputs:]).reshape(outputs, -1)
    sizes, directions = np.linalg.eigh(inputs.reshape(cross.shape[1], cross.shape[1]))
    used = sizes > 1e-12 * max(sizes.max(initial=0.0), 1.0)
    total = _powers(spectra)[:, :outputs].sum(axis=0)
    left = total - (np.abs(cross @ directions[:, used]) ** 2 / sizes[used]).sum(axis=1)
    spare = max(len(spectra) * lines.repeats - np.count_nonzero(used), 0.5)
    return np.maximum(left, 1e-15 * np.abs(total) + 1e-300) * lines.repeats / spare, total / len(spectra), 2.0 * spare


@supervised
def etfe(
    data: Data, *, smoothing: int | None = None, timeout: float | None = None, cancel: Cancel = None
) -> SpectralEstimate:
    """The empirical transfer function estimate: the outputs' Fourier transforms over the inputs'.

    It suits whole periods of a periodic input, and leaves out the frequencies at which that has no power. The noise
    spectrum is what a smooth response leaves of the neighbouring lines. For a time series, it is the periodogram.

    Parameters
    ----------
    data : Data
    smoothing : int, optional
        Average each so many neighbouring lines into one. By default 1, or four for each of several inputs.
    timeout, cancel
        As in `polyest`.

    Examples
    --------
    >>> u = np.tile(lf.signals.multisine(8), 10)
    >>> lf.etfe(lf.Data(2 * np.roll(u, 1), u)).response.round(3).tolist()[0]
    (1.414-1.414j)
    """
    record = Prepared.of("etfe", data)
    ny, nu = len(data.outputs), len(data.inputs)
    angles, lines = _periodogram(record)
    strengths = _powers(lines.spectra)[:, ny:].sum(axis=1)
    excited = np.flatnonzero(strengths >= _UNEXCITED * strengths.max())
    fewest = max(math.ceil(nu / len(record.segments)), 1)
    smoothing = (
        (1 if nu <= 1 else min(4 * nu, len(excited))) if smoothing is None else whole_number(smoothing, "smoothing", 1)
    )
    if not fewest <= smoothing <= len(excited):
        raise DataError(
            f"For these data, smoothing must be from {fewest:,} to {len(excited):,} lines, not {smoothing:,}."
        )
    groups = excited[: len(excited) // smoothing * smoothing].reshape(-1, smoothing)
    spectra, centres = lines.spectra[groups].mean(axis=1), groups.mean(axis=1)
    response, noise, inverse = _solved(spectra, ny)
    powers, freedom = _powers(spectra), np.full(len(groups), 2.0 * smoothing * lines.repeats)
    own = powers[:, :ny]
    if nu:
        # Within a smoothed group, the response's own change is an error too.
        degree, reach = (2, 3 * nu + 7) if smoothing == 1 else (0, max(smoothing // 2, 2 * nu + 3))
        places = np.unique(np.geomspace(1, len(centres), _NOISE_POINTS).round().astype(int) - 1)
        places = np.union1d(places, np.linspace(0, len(centres) - 1, _NOISE_POINTS).astype(int))
        found = np.array([np.hstack(_noise_near(lines, ny, round(centres[k]), reach, degree)) for k in places])
        table = np.column_stack([np.interp(centres, centres[places], column) for column in found.T])
        noise, own, freedom = table[:, :ny], table[:, ny:-1], table[:, -1]
    variance = noise[:, :, None] * inverse[:, None] / (smoothing * lines.repeats)
    angles = angles[groups].mean(axis=1)
    parts = Parts(
        angles, response, variance, 1.0 * np.isclose(angles, np.pi, 0.0, 1e-12), noise, freedom, own, powers[:, ny:]
    )
    return SpectralEstimate("etfe", record, parts, smoothing=smoothing)
