"""`lf.etfe`: the frequency response line by line."""

import math
from typing import NamedTuple, Unpack

import numpy as np

from lagfit.core.arguments import whole_number
from lagfit.core.arrays import Complexes, Floats, Integers
from lagfit.core.supervision import Supervision, supervised
from lagfit.data import spans
from lagfit.data.dataset import Data, require_data
from lagfit.errors import DataError
from lagfit.nonparametric.covariances import Prepared, powers_of, regressed, two_sided
from lagfit.nonparametric.lines import excited_lines, path_delays
from lagfit.nonparametric.result import Parts, SpectralEstimate

_NOISE_POINTS = 500


class _Lines(NamedTuple):
    """The products of the Fourier transforms, averaged over the segments."""

    spectra: Complexes  # From line 1 up.
    repeats: float  # The equivalent number of full-length segments in that average.
    period: int  # The samples in the longest segment.

    @property
    def angles(self) -> Floats:
        """The lines' frequencies, in rad per sample."""
        return 2.0 * np.pi * np.arange(1, len(self.spectra) + 1) / self.period


def _periodogram(record: Prepared) -> _Lines:
    """Return the spectra at the Fourier frequencies of the longest segment."""
    period = int(spans.lengths(record.segments).max())
    covariances = record.covariances(period - 1)
    spectra = two_sided(np.fft.rfft(covariances, axis=0)[1:], covariances[0])
    return _Lines(spectra, record.samples / period, period)


def _noise_near(lines: _Lines, outputs: int, centre: int, reach: int, degree: int) -> tuple[Floats, Floats, float]:
    """Estimate the noise near one line, by fitting a response that is a polynomial in the frequency.

    The fit takes `reach` lines on each side. Return the noise spectrum, the outputs' mean spectrum, and the degrees of
    freedom.
    """
    first = max(min(centre - reach, len(lines.spectra) - 2 * reach - 1), 0)
    spectra = lines.spectra[first : first + 2 * reach + 1]
    powers = np.vander(np.linspace(-1.0, 1.0, len(spectra)), degree + 1)
    inputs = np.einsum("ka,kb,kij->aibj", powers, powers, spectra[:, outputs:, outputs:])
    cross = np.einsum("ka,kij->iaj", powers, spectra[:, :outputs, outputs:]).reshape(outputs, -1)
    sizes, directions = np.linalg.eigh(inputs.reshape(cross.shape[1], cross.shape[1]))
    used = sizes > 1e-12 * max(sizes.max(initial=0.0), 1.0)
    total = powers_of(spectra)[:, :outputs].sum(axis=0)
    left = total - (np.abs(cross @ directions[:, used]) ** 2 / sizes[used]).sum(axis=1)
    spare = max(len(spectra) * lines.repeats - np.count_nonzero(used), 0.5)
    return np.maximum(left, 1e-15 * np.abs(total) + 1e-300) * lines.repeats / spare, total / len(spectra), 2.0 * spare


def _averaged(lines: _Lines, ny: int, groups: Integers) -> Parts:
    """Estimate the response of the first `ny` channels to the others, from each row of `groups`: places of lines."""
    nu, smoothing = lines.spectra.shape[1] - ny, groups.shape[1]
    spectra, centres = lines.spectra[groups].mean(axis=1), groups.mean(axis=1)
    response, noise, inverse = regressed(spectra, ny)
    powers, freedom = powers_of(spectra), np.full(len(groups), 2.0 * smoothing * lines.repeats)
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
    angles = lines.angles[groups].mean(axis=1)
    realness = np.where(np.isclose(angles, np.pi, rtol=0.0, atol=1e-12), 1.0, 0.0)
    return Parts(angles, response, variance, realness, noise, freedom, own, powers[:, ny:])


def _averaged_without_delays(lines: _Lines, delays: Integers, groups: Integers) -> Parts:
    """Average each output against inputs that are late by its `delays`, and then put those back into the response.

    A delay turns the phase from line to line, so that the lines of a group would cancel.
    """
    ny, nu = delays.shape
    each = []
    for output, own in enumerate(delays):
        channels = [output, *range(ny, ny + nu)]
        turns = np.exp(-1j * np.outer(lines.angles, [0, *own]))
        spectra = lines.spectra[:, channels][:, :, channels] * turns[:, :, None] * turns[:, None].conj()
        each.append(_averaged(lines._replace(spectra=spectra), 1, groups))
    angles, _, _, realness, _, freedom, _, inputs = each[0]
    _, responses, variances, _, noises, _, powers, _ = zip(*each, strict=True)
    response, variance, noise, power = (np.hstack(parts) for parts in (responses, variances, noises, powers))
    response = response * np.exp(-1j * angles[:, None, None] * delays)
    return Parts(angles, response, variance, realness, noise, freedom, power, inputs)


@supervised
def etfe(data: Data, *, smoothing: int | None = None, **supervision: Unpack[Supervision]) -> SpectralEstimate:
    """Compute the empirical transfer function estimate: the outputs' Fourier transforms over the inputs'.

    It suits whole periods of a periodic input, and leaves out the frequencies at which that has no power, or only
    the noise of its measurement. The noise spectrum is what a smooth response leaves of the neighbouring lines. For a
    time series, it is the periodogram.

    Parameters
    ----------
    data : Data
        A record in memory, from an open loop.
    smoothing : int, optional
        Average each so many neighbouring lines into one. By default 1, or four for each of several inputs. Each
        path's delay is taken out for the average, and then put back.
    timeout, cancel, progress
        As in `polyest`.

    Returns
    -------
    SpectralEstimate
        The response with its standard error, the noise spectrum and the coherence, for each line or group of lines.

    Raises
    ------
    DataError
        If `smoothing` is too small to tell the inputs apart, or above the number of excited lines.

    References
    ----------
    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.

    Examples
    --------
    >>> u = np.tile(lf.signals.multisine(8), 10)
    >>> lf.etfe(lf.Data(2 * np.roll(u, 1), u)).response.round(3).tolist()[0]
    (1.414-1.414j)
    """
    record = Prepared.of("etfe", data)
    data = require_data(data)
    ny, nu = len(data.outputs), len(data.inputs)
    lines = _periodogram(record)
    excited = excited_lines(lines.spectra, ny, lines.period)
    fewest = max(math.ceil(nu / len(record.segments)), 1)
    if smoothing is None:
        smoothing = 1 if nu <= 1 else min(4 * nu, len(excited))
    else:
        smoothing = whole_number(smoothing, "smoothing", 1)
    if not fewest <= smoothing <= len(excited):
        raise DataError(
            f"For these data, smoothing must be from {fewest:,} to {len(excited):,} lines, not {smoothing:,}."
        )
    groups = excited[: len(excited) // smoothing * smoothing].reshape(-1, smoothing)
    if smoothing == 1 or nu == 0:
        return SpectralEstimate("etfe", record, _averaged(lines, ny, groups), smoothing=smoothing)
    delays = path_delays(lines.spectra, ny, lines.period, excited)
    return SpectralEstimate("etfe", record, _averaged_without_delays(lines, delays, groups), smoothing=smoothing)
