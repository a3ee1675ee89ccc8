"""Periodic signals with a given spectrum. Line k of a period makes k cycles in it."""

import math
from typing import Any

import numpy as np

from lagfit.core.arrays import Complexes, Floats, Integers
from lagfit.core.supervision import checkpoint
from lagfit.errors import DataError

_MOST_ROUNDS = 400
_WORK = 2 * 10**7  # Samples times rounds.


def lines_in(period: int, band: tuple[float, float], channels: int) -> Integers:
    """Return the lines that lie in a band, which is in rad per sample.

    Those at 0 and at the Nyquist frequency are left out, since a sine has no free phase there.
    """
    low, high = (end * period / (2.0 * np.pi) for end in band)
    lines = np.arange(max(math.ceil(low - 1e-9), 1), min(math.floor(high + 1e-9), (period - 1) // 2) + 1)
    if len(lines) < channels:
        raise DataError(
            f"In {period:,} samples, this band holds {len(lines):,} frequencies, but each channel needs one. "
            "Widen it, or take more samples."
        )
    return lines


def crest(wave: Floats) -> float:
    return float(np.abs(wave).max() / np.sqrt(np.mean(wave**2)))


def low_crest_period(sizes: Floats, period: int, random: np.random.Generator | None = None) -> Floats:
    """Return one period with a low crest factor, whose real FFT has the magnitudes `sizes`.

    It starts from Schroeder's phases or random ones, and then clips the peaks and restores the spectrum in turn.
    """
    shares = sizes**2 / (sizes @ sizes)
    phases = -2.0 * np.pi * (np.cumsum(np.cumsum(shares)) if random is None else random.random(len(sizes)))
    wave = best = np.fft.irfft(sizes * np.exp(1j * phases), period)
    for level in np.linspace(0.6, 0.97, min(_MOST_ROUNDS, _WORK // period)):
        checkpoint()
        limit = level * np.abs(wave).max()
        # Going past the clipped signal speeds the rounds up several times.
        spectrum = np.fft.rfft(wave + 1.9 * (np.clip(wave, -limit, limit) - wave))
        wave = np.fft.irfft(sizes * spectrum / (np.abs(spectrum) + 1e-300), period)
        best = wave if np.abs(wave).max() < np.abs(best).max() else best
    return best


def orthogonal_turns(realisations: int, lines: int, channels: int, random: np.random.Generator) -> Complexes:
    """Return factors of size 1, as realisations by lines by channels, that are orthogonal over each `channels` of them.

    Each block is a Fourier matrix, with a random phase for each of its columns at each line.
    """
    fourier = np.outer(np.arange(realisations), np.arange(channels)) / channels
    own = np.repeat(random.random((realisations // channels, lines, channels)), channels, axis=0)
    turns: Complexes = np.exp(2j * np.pi * (fourier[:, None, :] + own))
    return turns


def random_phase_periods(lines: Integers, factors: Any, period: int, random: np.random.Generator) -> Floats:
    """Return periods whose lines are the `factors`, turned by a random phase for each realisation and line.

    Each channel has one scale for all its realisations, since a nonlinear plant's response depends on the power.
    """
    spectra = np.zeros((len(factors), period // 2 + 1, factors.shape[2]), dtype=np.complex128)
    spectra[:, lines] = factors * np.exp(2j * np.pi * random.random((len(factors), len(lines), 1)))
    waves = np.fft.irfft(spectra, period, axis=1)
    scaled: Floats = waves / np.abs(waves).max(axis=(0, 1))
    return scaled
