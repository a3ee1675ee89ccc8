"""Finds the delay of a frequency response, by trying those that its phase and its impulse response suggest."""

import math
from collections.abc import Callable

import numpy as np

from lagfit.core.arrays import Complexes, Floats
from lagfit.core.limits import LONGEST_DELAY
from lagfit.core.supervision import checkpoint
from lagfit.families.frequency.lines import Lines

_DELAYS, _FAR_DELAYS = 24, 12
_MOST_TIMES = 4096  # Of an impulse response. Each turns the phase at the highest line by a further quarter.
_REFINEMENTS = 6


def best_delay(lines: Lines, thinned: Lines, order: int, dt: float | None, squares: Callable[[float], float]) -> float:
    """Return the delay that leaves the least `squares` to a model of this order. With a `dt` it is whole samples.

    The lag of the phase bounds the delay, but noise and sparse lines lose or add whole turns. An impulse response
    needs no count of turns, and peaks soon after the delay.
    """
    weights = np.abs(lines.values * lines.weights).sum(axis=0)
    path = (slice(None), *np.unravel_index(weights.argmax(), weights.shape))
    phase, half_turn = np.unwrap(np.angle(lines.values[path])), math.pi / (lines.w[-1] - lines.w[0])
    tried: dict[float, float] = {}

    def attempt(delays: Floats) -> float:
        delays = np.maximum(delays, 0.0)
        if dt:
            delays = dt * np.minimum(np.round(delays / dt), LONGEST_DELAY)
        tried.update({delay: squares(delay) for delay in np.unique(delays).tolist() if delay not in tried})
        return min(tried, key=tried.__getitem__)

    def attempt_before(longest: float) -> float:
        shortest = max(longest - (order + 1) * half_turn, 0.0)
        return attempt(np.linspace(shortest, longest, max(_DELAYS, min(4 * order, 100))))

    best = attempt_before((max(phase[0] - phase[-1], 0.0) / math.pi + 0.5) * half_turn)
    weighted = (thinned.values * thinned.weights)[path]
    for values in (weighted, np.exp(1j * np.angle(weighted))):
        peak = _peak_time(thinned.w, values)
        if not -0.5 <= (peak - best) / half_turn <= order + 1:
            attempt_before(peak + 0.5 * half_turn)
            # A plant that is slow for the band peaks long after its delay.
            best = attempt(peak - np.geomspace(half_turn, max(peak, half_turn), _FAR_DELAYS))
    for _ in range(_REFINEMENTS):
        delays = np.array(sorted(tried))
        place = int(np.searchsorted(delays, best))
        beside = delays[max(place - 1, 0) : place + 2]
        best = attempt((beside[np.abs(beside - best) > 0.5 * half_turn] + best) / 2.0)
    return best


def _peak_time(w: Floats, values: Complexes) -> float:
    """Return the time at which the impulse response has its peak, among those that the closest lines tell apart."""
    step = 0.5 * math.pi / (w[-1] - w[0])
    terms, turns = values * np.gradient(w), np.exp(1j * w * step)
    sizes = np.empty(int(min(math.pi / np.diff(w).min() / step + 1.0, _MOST_TIMES)))
    for k in range(len(sizes)):
        checkpoint()
        sizes[k] = abs(terms.sum())
        terms = terms * turns
    return float(step * sizes.argmax())
