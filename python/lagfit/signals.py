"""Test signals for experiments.

Each function gives `samples` rows: 1-D, or one column for each of several `channels`. `amplitude` is the largest size,
or a pair (low, high). `band` is a pair in rad per time unit, of which either end may be None. `seed` makes a random
signal repeatable.
"""

import math
import reprlib
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from lagfit.core.arguments import finite_number, flag, frequency_band, positive_number, whole_number
from lagfit.core.arrays import Floats, Integers
from lagfit.core.waveforms import crest, lines_in, low_crest_period, orthogonal_turns, random_phase_periods
from lagfit.data.columns import to_columns
from lagfit.errors import DataError

__all__ = ["chirp", "crest_factor", "gbn", "multisine", "noise", "prbs", "steps"]

MOST_VALUES = 10**8

_Amplitude: TypeAlias = float | Sequence[float]
_Band: TypeAlias = Sequence[float | None] | None


def _shape(samples: int, channels: int) -> tuple[int, int]:
    shape = whole_number(samples, "samples", 2, MOST_VALUES), whole_number(channels, "channels", 1, 2000)
    if math.prod(shape) > MOST_VALUES:
        raise DataError(f"samples times channels is above the limit of {MOST_VALUES:,}.")
    return shape


def _random(seed: int | None) -> np.random.Generator:
    return np.random.default_rng(None if seed is None else whole_number(seed, "seed", 0, 2**128))


def _scaled_to(amplitude: object, values: Floats) -> Floats:
    """Map values from -1 to 1 onto the amplitude's range. A single channel becomes 1-D."""
    if isinstance(amplitude, list | tuple | np.ndarray):
        ends = [finite_number(end, "An end of amplitude") for end in np.array(amplitude, dtype=object).ravel()]
        if len(ends) != 2 or ends[0] >= ends[1]:
            raise DataError(
                f"amplitude must be a number, or a pair with low below high, not {reprlib.repr(amplitude)}."
            )
    else:
        ends = [-positive_number(amplitude, "amplitude"), positive_number(amplitude, "amplitude")]
    scaled: Floats = np.clip(ends[0] * ((1.0 - values) / 2.0) + ends[1] * ((1.0 + values) / 2.0), ends[0], ends[1])
    return scaled[:, 0] if scaled.shape[1] == 1 else scaled


def _hold(hold: int | None, band: _Band, dt: float, samples: int) -> int:
    """Return the samples that each level lasts, from `hold` or `band`.

    A signal held for k samples has lost about half its power at pi/k.
    """
    low, high = frequency_band(band, positive_number(dt, "dt"))
    if low > 0.0 or (hold is not None and band is not None):
        raise DataError("A held signal reaches down to frequency 0. Give either hold, or band=(0, high).")
    chosen = max(int(np.pi / high + 1e-6), 1) if hold is None else whole_number(hold, "hold", 1)
    if 2 * chosen > samples:
        raise DataError(f"{samples:,} samples are too few for levels that last {chosen:,}.")
    return chosen


def prbs(
    samples: int,
    *,
    channels: int = 1,
    amplitude: _Amplitude = 1.0,
    band: _Band = None,
    dt: float = 1.0,
    hold: int | None = None,
    order: int | None = None,
    seed: int | None = None,
) -> Floats:
    """Generate a pseudo-random binary sequence (PRBS) of maximum length, whose spectrum is flat.

    Channels are shifts of one sequence, so they are uncorrelated at lags below the period divided by their number.

    Parameters
    ----------
    samples : int
        The length of the signal.
    channels : int, default 1
        The number of signals, one for each input of the plant.
    amplitude : float or (low, high), default 1.0
        The largest magnitude, or the range within which the signal stays.
    band : (0, high), optional
        The frequencies to excite, in rad per time unit. It sets `hold` so that about half the power is left at `high`.
    dt : float, default 1.0
        The sampling interval, which sets the time unit of `band`.
    hold : int, optional
        The samples that each bit lasts. The default is 1, or what `band` needs. Give only one of the two.
    order : int, optional
        The length of the shift register, from 2 to 26. The period is 2^order - 1 bits, and by default the longest that
        fits.
    seed : int, optional
        Starts the sequence at a random place. Without it, the sequence always starts at the same one.

    Returns
    -------
    ndarray
        The signal, of shape (samples,) for one channel and (samples, channels) for several.

    Raises
    ------
    DataError
        If there are too few samples for two bits, or the period is too short for so many channels.

    References
    ----------
    A. H. Tan and K. R. Godfrey, "The generation of binary and near-binary pseudo-random signals: an overview",
    Proceedings of the 18th IEEE Instrumentation and Measurement Technology Conference, 2001.

    Examples
    --------
    >>> lf.signals.prbs(7, amplitude=(0, 1)).tolist()
    [1.0, 1.0, 1.0, 0.0, 1.0, 0.0, 0.0]
    """
    from scipy.signal import max_len_seq

    samples, channels = _shape(samples, channels)
    hold = _hold(hold, band, dt, samples)
    order = max((samples // hold + 1).bit_length() - 1, 2) if order is None else whole_number(order, "order", 2, 26)
    period = 2**order - 1
    if 2 * channels > period + 1:
        raise DataError(f"A period of {period:,} bits is too short for {channels:,} channels. Take more samples.")
    shifts = np.arange(channels) * period // channels + (0 if seed is None else _random(seed).integers(period))
    bits = max_len_seq(order)[0][(np.arange(samples)[:, None] // hold + shifts) % period]
    return _scaled_to(amplitude, 2.0 * bits - 1.0)


def gbn(
    samples: int,
    *,
    channels: int = 1,
    amplitude: _Amplitude = 1.0,
    band: _Band = None,
    dt: float = 1.0,
    switch: float | None = None,
    hold: int = 1,
    seed: int | None = None,
) -> Floats:
    """Generate generalised binary noise (GBN), which switches between two levels at random.

    Parameters
    ----------
    samples : int
        The length of the signal.
    channels : int, default 1
        The number of signals, one for each input of the plant.
    amplitude : float or (low, high), default 1.0
        The largest magnitude, or the range within which the signal stays.
    band : (0, high), optional
        The frequencies to excite, in rad per time unit. It sets `switch` so that `high` is the half-power frequency.
    dt : float, default 1.0
        The sampling interval, which sets the time unit of `band`.
    switch : float, optional
        The probability of a switch at each opportunity. The default is 0.5, which is white, or what `band` needs. Give
        only one of the two.
    hold : int, default 1
        The samples between opportunities to switch.
    seed : int, optional
        Makes the signal repeatable.

    Returns
    -------
    ndarray
        The signal, of shape (samples,) for one channel and (samples, channels) for several.

    Raises
    ------
    DataError
        If there are so few samples that fewer than two switches are to be expected.

    References
    ----------
    H. J. A. F. Tulleken, "Generalized binary noise test-signal concept for improved identification-experiment design",
    Automatica 26(1), 37-49, 1990.
    """
    samples, channels = _shape(samples, channels)
    hold = _hold(hold, None, dt, samples)
    low, high = frequency_band(band, dt)
    if low > 0.0 or (switch is not None and band is not None):
        raise DataError("Binary noise reaches down to frequency 0. Give either switch, or band=(0, high).")
    if switch is None:
        bend = 2.0 - math.cos(high * hold)
        switch = 0.5 if high * hold >= np.pi else (1.0 - bend + math.sqrt(bend**2 - 1.0)) / 2.0
    if positive_number(switch, "switch") >= 1.0:
        raise DataError(f"switch is a probability, so it must be below 1, not {switch}.")
    if switch * (samples // hold) < 2.0:
        raise DataError(f"{samples:,} samples are too few for levels that last about {hold / switch:,.0f}.")
    draws = _random(seed).random((-(-samples // hold), channels))
    draws[0] = draws[0] < 0.5
    levels = np.logical_xor.accumulate(draws < switch, axis=0)
    return _scaled_to(amplitude, np.repeat(2.0 * levels - 1.0, hold, axis=0)[:samples])


def multisine(
    samples: int,
    *,
    channels: int = 1,
    amplitude: _Amplitude = 1.0,
    band: _Band = None,
    dt: float = 1.0,
    period: int | None = None,
    lines: int | None = None,
    odd: bool = False,
    detection: int | None = None,
    realisations: int | None = None,
    seed: int | None = None,
) -> Floats:
    """Generate a periodic sum of sines of equal amplitude, with phases that keep the crest factor low.

    Each channel has its own frequencies, so over whole periods the channels are uncorrelated at every lag. The phases
    start from Schroeder's, and are improved by clipping the peaks and restoring the spectrum in turn.

    With `realisations` or `detection`, the phases are random and are not improved, so that the signal is about
    Gaussian. `lf.periodic` needs that to measure nonlinear distortion.

    Parameters
    ----------
    samples : int
        The length of the signal.
    channels : int, default 1
        The number of signals, one for each input of the plant.
    amplitude : float or (low, high), default 1.0
        The largest magnitude, or the range within which the signal stays.
    band : (low, high), optional
        The frequencies to excite, in rad per time unit. An end that is None is 0, or the Nyquist frequency.
    dt : float, default 1.0
        The sampling interval, which sets the time unit of `band`.
    period : int, optional
        The samples after which the signal repeats. The default is `samples`.
    lines : int, optional
        The number of frequencies in each channel, spread evenly on a logarithmic scale. By default, the channels share
        out all the harmonics of the period that lie in the band.
    odd : bool, default False
        Whether to use only the odd harmonics. Even nonlinearities, such as a square, then disturb none of them.
    detection : int, optional
        Of each so many neighbouring lines, one chosen at random is left out. The output at those detection lines shows
        the distortion. 4 is usual.
    realisations : int, optional
        The number of experiments, a multiple of `channels`. They have the same lines and power, and their own phases.
        All the channels then excite all the lines, with phases that are orthogonal over each `channels` experiments.
    seed : int, optional
        Starts from random phases, so that the signal looks like noise and not like a sweep.

    Returns
    -------
    ndarray
        The signal, of shape (samples,) for one channel and (samples, channels) for several. With `realisations`,
        those come first, as one more axis.

    Raises
    ------
    DataError
        If the band holds too few harmonics of the period for the channels and their lines.

    References
    ----------
    M. R. Schroeder, "Synthesis of low-peak-factor signals and binary sequences with low autocorrelation", IEEE
    Transactions on Information Theory 16, 85-89, 1970.
    """
    samples, channels = _shape(samples, channels)
    period = samples if period is None else whole_number(period, "period", 3, samples)
    sharing = channels if realisations is None else 1
    chosen = lines_in(period, frequency_band(band, positive_number(dt, "dt")), sharing)
    step = 2 if flag(odd, "odd") else 1
    chosen = chosen[(chosen - 1) % step == 0]
    if len(chosen) < sharing:
        raise DataError(f"In {period:,} samples, this band holds too few odd lines. Widen it, or take more samples.")
    if lines is not None:
        count = whole_number(lines, "lines", 1, len(chosen) // sharing) * sharing
        chosen = step * (_log_spaced((chosen - 1) // step + 1, count) - 1) + 1
    if detection is not None or realisations is not None:
        waves = _random_multisines(chosen, period, channels, detection, realisations, samples, _random(seed))
        scaled = np.stack([_scaled_to(amplitude, wave[np.arange(samples) % period]) for wave in waves])
        return scaled if realisations else scaled.reshape(scaled.shape[1:])
    columns, random = [], None if seed is None else _random(seed)
    for channel in range(channels):
        sizes = np.zeros(period // 2 + 1)
        sizes[chosen[channel::channels]] = 1.0
        wave = low_crest_period(sizes, period, random)
        columns.append(np.resize(wave / np.abs(wave).max(), samples))
    return _scaled_to(amplitude, np.column_stack(columns))


def _random_multisines(
    lines: Integers,
    period: int,
    channels: int,
    detection: int | None,
    realisations: int | None,
    samples: int,
    random: np.random.Generator,
) -> Floats:
    """Return one period of each realisation, as realisations by samples by channels, with a peak of 1 over them all."""
    if detection is not None:
        group = whole_number(detection, "detection", 2)
        if len(lines) < group * (1 if realisations else 2 * channels):
            raise DataError(f"{len(lines):,} lines are too few to leave out one in {group:,}. Take a longer period.")
        firsts = np.arange(0, len(lines) - group + 1, group)
        lines = np.delete(lines, firsts + random.integers(group, size=len(firsts)))
    if realisations is None:
        turns = (np.arange(len(lines))[:, None] % channels == np.arange(channels))[None] * 1.0
        return random_phase_periods(lines, turns, period, random)
    count = whole_number(realisations, "realisations", 1, MOST_VALUES // (samples * channels))
    if count % channels:
        raise DataError(f"realisations must be a multiple of the {channels:,} channels, not {count:,}.")
    return random_phase_periods(lines, orthogonal_turns(count, len(lines), channels, random), period, random)


def _log_spaced(lines: Integers, count: int) -> Integers:
    """Choose `count` distinct lines, spread about evenly on a logarithmic scale."""
    ranks = np.arange(count)
    wanted = np.round(np.geomspace(lines[0], lines[-1], count)).astype(np.int64) - ranks
    kept: Integers = np.minimum(np.maximum.accumulate(wanted), lines[-1] - count + 1) + ranks
    return kept


def chirp(
    samples: int,
    *,
    channels: int = 1,
    amplitude: _Amplitude = 1.0,
    band: _Band = None,
    dt: float = 1.0,
    logarithmic: bool = False,
) -> Floats:
    """Generate a sine whose frequency sweeps up through the band.

    At any time, the channels are at different parts of the sweep.

    Parameters
    ----------
    samples : int
        The length of the signal.
    channels : int, default 1
        The number of signals, one for each input of the plant.
    amplitude : float or (low, high), default 1.0
        The largest magnitude, or the range within which the signal stays.
    band : (low, high), optional
        The frequencies to excite, in rad per time unit. An end that is None is 0, or the Nyquist frequency.
    dt : float, default 1.0
        The sampling interval, which sets the time unit of `band`.
    logarithmic : bool, default False
        Whether the frequency rises exponentially with time, and not linearly. If the band starts at 0, such a sweep
        starts at one cycle in the whole signal, or at half the top of the band if that is lower.

    Returns
    -------
    ndarray
        The signal, of shape (samples,) for one channel and (samples, channels) for several.
    """
    samples, channels = _shape(samples, channels)
    low, high = frequency_band(band, positive_number(dt, "dt"))
    done = np.arange(samples) / samples
    if flag(logarithmic, "logarithmic"):
        low = low or min(2.0 * np.pi / samples, high / 2.0)
        turns = low * np.expm1(done * math.log(high / low)) / math.log(high / low)
    else:
        turns = low * done + (high - low) * done**2 / 2.0
    sweep = np.sin(samples * turns)
    return _scaled_to(amplitude, np.column_stack([np.roll(sweep, k * samples // channels) for k in range(channels)]))


def noise(
    samples: int,
    *,
    channels: int = 1,
    amplitude: _Amplitude = 1.0,
    band: _Band = None,
    dt: float = 1.0,
    seed: int | None = None,
) -> Floats:
    """Generate Gaussian noise with all its power in the band, scaled so that its peak meets the amplitude.

    Parameters
    ----------
    samples : int
        The length of the signal.
    channels : int, default 1
        The number of signals, one for each input of the plant.
    amplitude : float or (low, high), default 1.0
        The largest magnitude, or the range within which the signal stays.
    band : (low, high), optional
        The frequencies to excite, in rad per time unit. An end that is None is 0, or the Nyquist frequency.
    dt : float, default 1.0
        The sampling interval, which sets the time unit of `band`.
    seed : int, optional
        Makes the signal repeatable.

    Returns
    -------
    ndarray
        The signal, of shape (samples,) for one channel and (samples, channels) for several.

    Raises
    ------
    DataError
        If the band holds fewer frequencies than there are channels.
    """
    samples, channels = _shape(samples, channels)
    lines = lines_in(samples, frequency_band(band, positive_number(dt, "dt")), channels)
    spectrum = np.zeros((samples // 2 + 1, channels), dtype=complex)
    spectrum[lines] = _random(seed).normal(size=(len(lines), channels, 2)) @ np.array([1.0, 1.0j])
    values = np.linalg.qr(np.fft.irfft(spectrum, samples, axis=0))[0]  # So that chance leaves no correlation.
    return _scaled_to(amplitude, values / np.abs(values).max(axis=0))


def steps(
    samples: int,
    *,
    channels: int = 1,
    amplitude: _Amplitude = 1.0,
    band: _Band = None,
    dt: float = 1.0,
    hold: int | Sequence[int] | None = None,
    seed: int | None = None,
) -> Floats:
    """Generate steps between random levels, which excite a nonlinear plant over its whole range.

    Parameters
    ----------
    samples : int
        The length of the signal.
    channels : int, default 1
        The number of signals, one for each input of the plant.
    amplitude : float or (low, high), default 1.0
        The largest magnitude, or the range within which the signal stays.
    band : (0, high), optional
        The frequencies to excite, in rad per time unit. Each level then lasts from half to one and a half times ``pi /
        high``.
    dt : float, default 1.0
        The sampling interval, which sets the time unit of `band`.
    hold : int or (least, most), optional
        The samples that each level lasts, or the range from which that is drawn. The default is from 5 to 20, or what
        `band` needs. Give only one of the two.
    seed : int, optional
        Makes the signal repeatable.

    Returns
    -------
    ndarray
        The signal, of shape (samples,) for one channel and (samples, channels) for several.
    """
    samples, channels = _shape(samples, channels)
    if hold is None and band is not None:
        usual = _hold(None, band, dt, samples)
        hold = usual - usual // 2, usual + usual // 2
    elif band is not None:
        raise DataError("Give either hold, or band=(0, high).")
    hold = (5, 20) if hold is None else hold
    ends: Any = hold if isinstance(hold, list | tuple) else (hold, hold)
    if len(ends) != 2:
        raise DataError(f"hold must be a number of samples, or a pair of them, not {reprlib.repr(hold)}.")
    least = whole_number(ends[0], "hold", 1, samples)
    most = whole_number(ends[1], "The longest hold", least, MOST_VALUES)
    random, columns = _random(seed), []
    for _ in range(channels):
        changes = np.cumsum(random.integers(least, most + 1, samples // least + 1))
        count = int(np.searchsorted(changes, samples)) + 1
        # One level from each slice of the range, so that a few steps still cover it.
        levels = 2.0 * (random.permutation(count) + random.random(count)) / count - 1.0
        columns.append(levels[np.searchsorted(changes, np.arange(samples), "right")])
    return _scaled_to(amplitude, np.column_stack(columns))


def crest_factor(signal: object) -> Any:
    """Return the ratio of a signal's peak to its root mean square, both taken about its mean.

    Parameters
    ----------
    signal : array_like
        One signal, or several with one row per sample.

    Returns
    -------
    float or ndarray
        The crest factor: a number for one channel, and otherwise one for each.

    Raises
    ------
    DataError
        If a channel is constant, or has a value that is not finite.
    """
    values = to_columns(signal, "u").values
    if not (values.size and np.isfinite(values).all() and np.ptp(values, axis=0).all()):
        raise DataError("A crest factor needs a signal that moves, and has no gaps.")
    factors = np.array([crest(column - column.mean()) for column in values.T])
    return float(factors[0]) if len(factors) == 1 else factors
