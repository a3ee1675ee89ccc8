"""Finds the clock behind a column of time stamps: a steady one, or the rates between which a logger switches."""

from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Flags, Floats

JITTER = 0.36  # A third of an interval, and a little for the error in dt.

# A rate is a peak among the intervals. Each pair gives its half-width and that of its surroundings, as logarithms.
_PEAK_WIDTHS = ((0.02, 0.1), (0.08, 0.3), (0.35, 1.0))
_PEAK_SHARE = 0.8  # Of the intervals in the surroundings. Random times reach 0.7.
_FEWEST_INTERVALS = 4
_MOST_RATES = 6
_BURST = 5  # Short intervals in a row. Fewer are the rows that a logger adds at an event.
_MOST_AVERAGED = 12.0  # How much faster than the grid a burst may be logged, before it sets the grid itself.
_FINEST_TICK = 50.0  # A power of ten that is so much below the usual interval is the stamps' last digit, and no clock.


class Rate(NamedTuple):
    """An interval that recurs in a log."""

    interval: float
    members: Flags  # The intervals that have it.
    is_sustained: bool  # Whether they mostly follow one another.


def steady_counts(t: Floats, steps: Floats) -> Floats | None:
    """Return how many ticks of a steady clock each interval spans, or None if there is no such clock."""
    mean = (t[-1] - t[0]) / len(steps)
    ones = np.broadcast_to(1.0, len(steps))
    if steps.max() - steps.min() <= 0.1 * mean:
        return ones
    # Either the intervals jitter, or the stamps jitter about a steady clock.
    if np.abs(steps / mean - 1.0).max() <= JITTER or (steps.max() < 1.75 * np.median(steps) and wobble(t) < 0.8 * mean):
        return ones if _is_steady(steps) else None

    base = float(np.quantile(steps, 0.25, method="lower"))
    for _ in range(5):
        base = float(steps[np.abs(steps / base - 1.0) <= 0.5].mean())
    with np.errstate(over="ignore"):
        ratios = np.minimum(steps / base, 1e15)
    counts = np.rint(ratios)
    # One stamp that is late or early makes a long interval and a short one.
    for row in np.flatnonzero(counts == 0)[: len(steps) // 100 + 2]:
        for other in (row - 1, row + 1):
            if counts[row] == 0 and 0 <= other < len(steps) and abs(ratios[row] + ratios[other] - 2.0) <= JITTER:
                counts[row] = counts[other] = 1.0
    strays = (np.abs(ratios - counts) > JITTER) & (counts <= 2)
    fits = counts.min() >= 1 and strays.sum() <= max(0.02 * len(steps), 2 * (len(steps) >= 20))
    # Most intervals are single, or nearly. Otherwise the short ones are rows that were added at events.
    return counts if fits and np.quantile(counts, 0.6) <= 4 and _is_steady(steps[counts == 1]) else None


def wobble(t: Floats) -> float:
    """Return the range of the stamps about the steady clock that fits them best."""
    rows = np.linspace(-1.0, 1.0, len(t))
    elapsed = t - t[0]
    return float(np.ptp(elapsed - rows * (rows @ elapsed) / (rows @ rows)))


def _is_steady(steps: Floats) -> bool:
    """A rate that changes by a tenth on the way is neither jitter nor drift."""
    parts = min(len(steps) // 20, 10)
    if parts < 2:
        return True
    by_chance = 3.0 * np.abs(np.diff(steps[:10_000])).mean() / (len(steps) / parts) ** 0.5
    means = np.array([part.mean() for part in np.array_split(steps, parts)])
    return bool(np.ptp(means) < 0.1 * steps.mean() + 2.0 * by_chance)


def mean_interval(t: Floats, steps: Floats, single: Floats) -> float:
    """Return the mean of the intervals `single`, in the fewest digits that the stamps' own precision allows."""
    stretches = 1 + len(steps) - len(single)
    if len(single) > 10:  # A test may start or end with a row that is off the clock.
        inner = single[1:-1]
        low, high = inner.min(), inner.max()
        is_off = [not 2.0 * low - high <= end <= 2.0 * high - low for end in single[[0, -1]]]
        single = single[is_off[0] : len(single) - is_off[1]]
    error = float(np.ptp(single) + 4.0 * np.spacing(np.abs(t[[0, -1]]).max())) * stretches**0.5 / len(single)
    return in_fewest_digits(float(single.mean()), error)


def in_fewest_digits(interval: float, error: float) -> float:
    """Return the roundest interval within the error. A logger is set to a round interval, or to a round rate."""
    for digits in range(1, 18):
        for rounded in (float(f"{interval:.{digits}g}"), 1.0 / float(f"{1.0 / interval:.{max(digits - 1, 1)}g}")):
            if abs(rounded - interval) <= min(error, 1e-3 * interval):
                return rounded
    return interval


def rates_of(steps: Floats) -> list[Rate]:
    """Return the intervals that recur, with the commonest first."""
    logs = np.log(steps)
    ordered = np.sort(logs)
    left = np.ones(len(steps), dtype=bool)
    centres = ordered[:: len(ordered) // 2000 + 1]
    rates: list[Rate] = []

    def count_within(width: float) -> Floats:
        low, high = np.searchsorted(ordered, [centres - width, centres + width])
        return np.array(high - low, dtype=np.float64)

    while len(rates) < _MOST_RATES and len(ordered):
        peaks = []
        for width, surroundings in _PEAK_WIDTHS:
            counts = count_within(width)
            # The added interval keeps a handful of random ones from making a peak.
            counts[counts < _PEAK_SHARE * (count_within(surroundings) + 1.0)] = 0.0
            peaks.append((counts.max(), centres[counts.argmax()], width))
        # A narrow peak keeps two close rates apart, unless it is only a part of one that jitters.
        count, centre, width = next(peak for peak in peaks if peak[0] >= 0.4 * max(peaks)[0])
        if count < _FEWEST_INTERVALS:
            break
        members = left & (np.abs(logs - centre) <= width)
        repeats = np.count_nonzero(members[1:] & members[:-1])
        rates.append(Rate(float(steps[members].mean()), members, bool(repeats >= 0.6 * count)))
        left &= ~members
        ordered = ordered[np.abs(ordered - centre) > width]
    return rates


def own_interval(t: Floats) -> float | None:
    """Return the interval at which a log that is not steady loses least, or None if it shows no rate."""
    steps = np.diff(t)
    # Rows that are added at events may recur too, but they neither follow one another nor cover the time.
    rates = [
        rate
        for rate in rates_of(steps)
        if rate.members.mean() >= 0.1 and (rate.is_sustained or steps[rate.members].sum() >= 0.4 * steps.sum())
    ]
    if not rates:
        return _tick(t, steps)
    most = max(rate.members.sum() for rate in rates)
    usual = min((rate for rate in rates if 4 * rate.members.sum() >= most), key=lambda rate: rate.interval)
    short = steps < 0.5 * usual.interval
    in_burst = np.convolve(np.convolve(short, np.ones(_BURST), "valid") == _BURST, np.ones(_BURST)) > 0.0
    bursts = steps[in_burst[: len(steps)]]
    if len(bursts) and _MOST_AVERAGED * np.quantile(bursts, 0.25) < usual.interval:
        # The usual rows are a heartbeat, and all that happens is in the bursts.
        return _tick(t, bursts) or in_fewest_digits(float(np.median(bursts)), np.inf)
    return mean_interval(t, steps, steps[usual.members])


def _tick(t: Floats, telling: Floats) -> float | None:
    """Return the scan interval of which the intervals `telling` are multiples, or None if there is none."""
    if len(telling) < _FEWEST_INTERVALS:
        return None
    usual = float(np.median(telling))
    shortest = float(np.quantile(telling, 0.01, method="lower"))
    for divisor in (1, 2, 3, 4, 5):
        near = telling[telling <= 4.0 * max(usual, shortest)]
        counts = np.maximum(np.rint(near * divisor / shortest), 1.0)
        few = counts <= 5 * divisor  # Their number of ticks is right even if the shortest interval jitters.
        tick = float(near[few].sum() / counts[few].sum())
        counts = np.maximum(np.rint(near / tick), 1.0)
        misfits = np.abs(near - counts * tick) / tick
        # A tick that no interval has must fit exactly, since some fine tick fits anything roughly.
        exact = misfits.max() < 1e-3
        if exact or (
            divisor == 1 and len(near) >= 10 and np.mean(misfits[counts <= 20] < 0.1) >= 0.9 and few.sum() > 5
        ):
            error = 4.0 * np.spacing(np.abs(t[[0, -1]]).max()) + 3.0 * tick * misfits[few].mean() / few.sum() ** 0.5
            tick = in_fewest_digits(tick, float(error))
            is_digit = abs(np.log10(tick) - round(np.log10(tick))) < 1e-6
            return None if is_digit and usual > _FINEST_TICK * tick else tick
    return None
