"""Finds a steady clock behind stamps that were written with too few digits to show it.

At 800 Hz, stamps in whole milliseconds are 1, 1, 1 and 2 apart. That looks like 1,000 Hz with rows missing, except that
the long intervals recur so evenly that no stamp is further from a steady clock than its own last digit.
"""

from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.data import spans
from lagfit.data.clocks import JITTER, in_fewest_digits

_FEWEST_ODD = 6  # Odd intervals. Fewer lost rows are evenly spread by chance in some percent of records.
_SLACK = 0.25  # Of an interval, for the clock's own jitter.


class SteadyClock(NamedTuple):
    dt: float
    counts: Floats  # The ticks from each row to the next.


def behind_rounding(t: Floats, outputs: Floats) -> SteadyClock | None:
    """Return the clock whose rounded ticks these stamps are, or None. Stamps may repeat, but never go back."""
    from scipy import ndimage

    steps, digit = np.diff(t), _last_digit(t)
    dt = float(steps.mean())
    for _ in range(3):
        jumps = steps > digit[1:] + 1.5 * dt
        dt = float(steps[~jumps].mean()) if not jumps.all() else 0.0
    odd = ~jumps & (np.abs(steps - dt) > JITTER * dt)
    if (
        (steps > 0.0).sum() < 2 * _FEWEST_ODD
        or dt == 0.0
        or odd.sum() < max(_FEWEST_ODD, 10 * jumps.sum())
        or digit.max() < JITTER * dt
    ):
        return None
    # Within a window of some odd intervals, a lost row adds a whole interval to the range that rounding gives.
    lateness = np.cumsum(np.append(0.0, np.where(jumps, 0.0, steps - dt)))
    size = int(min(max(32, 8 * len(t) / odd.sum(), 4 * digit.max() / dt), 2 * len(t)))
    highest, widest = (ndimage.maximum_filter1d(values, size) for values in (lateness, digit))
    # Stamps that are far coarser than the clock show its jitter only as a whole digit.
    allowed = np.where(widest > 2.0 * dt, 2.0 * widest, widest + _SLACK * dt)
    slipped = highest - ndimage.minimum_filter1d(lateness, size) > allowed
    slipped &= ~ndimage.maximum_filter1d(np.append(False, jumps), size + 2)
    if slipped.mean() > 0.3:
        return None
    slips = spans.runs(ndimage.maximum_filter1d(slipped, size // 2)).sum(axis=1) // 2
    if _moves_as_if_lost(outputs, odd & (steps > dt)):
        return None
    return _fitted(t, digit, np.union1d(np.append(0, np.flatnonzero(jumps) + 1), slips))


def _last_digit(t: Floats) -> Floats:
    """Return the size of each stamp's last digit, in a fixed number of decimals or of significant digits."""
    some = t[:: len(t) // 5000 + 1]
    some = np.concatenate([some, t[:100], t[-100:]])
    noise = 8.0 * np.spacing(np.abs(some).max())

    def are_multiples(values: Floats, size: Floats | float) -> bool:
        return bool((np.abs(values - size * np.rint(values / size)) <= np.maximum(noise, 1e-6 * size)).all())

    def leading(values: Floats) -> Floats:
        return np.asarray(10.0 ** np.floor(np.log10(np.maximum(np.abs(values), 1e-300))))

    sizes = sorted([60.0, 3600.0, 86_400.0, *10.0 ** np.arange(-12, 7)], reverse=True)
    largest = np.ptp(some)
    digit = np.full(len(t), next((q for q in sizes if q <= largest and are_multiples(some - t[0], q)), 0.0))
    if places := next((k for k in range(2, 9) if are_multiples(some, leading(some) * 10.0 ** (1 - k))), 0):
        return np.asarray(np.maximum(digit, leading(t) * 10.0 ** (1 - places)))
    with np.errstate(over="ignore"):
        is_single = (some.astype(np.float32) == some).all()
    return np.maximum(digit, np.spacing(np.abs(t).astype(np.float32))) if is_single else digit


def _moves_as_if_lost(outputs: Floats, long: Flags) -> bool:
    """Whether the outputs move across the long intervals as they do across two others.

    A logger that drops every tenth row leaves the very stamps that rounding does, so only the signals can tell.
    """
    evidence = 0.0
    for y in outputs[:100_000].T:
        own, moves = long[: len(y) - 1], np.abs(np.diff(y))
        pairs = np.abs(y[2:] - y[:-2])[~own[1:] & ~own[:-1]]
        across, single, double = (values[np.isfinite(values)] for values in (moves[own], moves[~own], pairs))
        if len(across) and len(double) and single.any() and double.any():
            # The log-likelihood ratio, for moves with Laplace's distribution.
            one, two = single.mean(), double.mean()
            evidence += float(np.sum(np.log(one / two) + across * (1.0 / one - 1.0 / two)))
    return evidence > 2.0


def _fitted(t: Floats, digit: Floats, firsts: Integers) -> SteadyClock | None:
    """Fit one interval to the stretches that start at `firsts`, and count the ticks between them."""
    stretch = np.searchsorted(firsts, np.arange(len(t)), "right") - 1
    weights = (digit.max() / np.maximum(digit, 1e-2 * digit.max())) ** 2
    rows, elapsed = np.arange(len(t), dtype=np.float64), t - t[0]
    mean_row, mean_time = (np.bincount(stretch, weights * x) / np.bincount(stretch, weights) for x in (rows, elapsed))
    rows -= mean_row[stretch]
    spread = float(weights @ rows**2)
    dt = float((weights * rows) @ (elapsed - mean_time[stretch])) / spread
    if not dt > 0.0:
        return None
    counts = np.ones(len(t) - 1)
    counts[firsts[1:] - 1] += np.maximum(np.rint(np.diff(mean_time) / dt - np.diff(mean_row)), 0.0)
    return SteadyClock(in_fewest_digits(dt, float(digit.max() / spread**0.5)), counts)
