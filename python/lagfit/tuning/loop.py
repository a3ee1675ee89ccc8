"""What a controller makes of a plant: stability, margins and responses."""

import math
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Complexes, Floats
from lagfit.tuning.controller import FILTER, Ideal
from lagfit.tuning.plant import Plant

# The grid follows a dead time's phase for this many radians. Beyond that it turns so fast that the worst phase is
# reached near any frequency, and the loop's gain alone counts.
_FOLLOWED_PHASE = 60.0
_MOST_POINTS = 20_000
_RESPONSE_POINTS = 2000


class Margins(NamedTuple):
    """How far a loop is from instability. An unstable loop has an infinite Ms, and margins of zero."""

    ms: float
    gain_margin: float
    phase_margin: float
    delay_margin: float
    crossover: float


UNSTABLE = Margins(math.inf, 0.0, 0.0, 0.0, math.nan)


def frequencies(plant: Plant, rates: list[float], density: int = 1) -> Floats:
    """Return a grid that resolves the plant's response, and reaches well beyond its corners and these rates."""
    corners = plant.corners
    rates = [*rates, *np.abs(corners), *([1.0 / plant.memory] if plant.memory else [])]
    high = min(1e3 * max(rates), plant.nyquist)
    low = 1e-2 * min(*rates, high)
    parts = [low * (high / low) ** np.linspace(0.0, 1.0, math.ceil(30 * density * math.log10(high / low)))]
    if plant.memory:
        last = min(followed(plant), high)
        parts.append(np.linspace(low, last, min(math.ceil(5 * density * last * plant.memory), _MOST_POINTS)))
    for root in corners[corners.imag > 2.0 * np.abs(corners.real)]:  # A resonance or a notch can be narrow.
        parts.append(root.imag + abs(root.real) * np.sinh(np.linspace(-6.0, 6.0, 80 * density)))
    w = np.unique(np.concatenate(parts))
    return w[(w >= low) & (w <= high)]


def followed(plant: Plant) -> float:
    """Return the frequency from which only the loop's gain counts."""
    if math.isfinite(plant.nyquist):
        return min(plant.nyquist, _MOST_POINTS / (5.0 * plant.memory)) if plant.memory else plant.nyquist
    return _FOLLOWED_PHASE / plant.delay if plant.delay else math.inf


def is_stable(plant: Plant, w: Floats, loop: Complexes) -> Any:
    """Apply Nyquist's criterion to a loop with integral action, or to each row of a table of them."""
    turned = np.angle((1.0 + loop[..., 1:]) / (1.0 + loop[..., :-1])).sum(axis=-1)
    integrators = 1 + np.count_nonzero(plant.poles == 0.0)
    unstable_poles = np.count_nonzero(plant.poles.real > 0.0) + np.round(integrators / 2.0 - turned / math.pi)
    return (unstable_poles == 0) & (np.abs(loop[..., w >= (1.0 - 1e-9) * followed(plant)]) < 1.0).all(axis=-1)


def margins(plant: Plant, pid: Ideal, filtered: bool = False, sampled: bool = False) -> Margins:
    """Return the loop's margins. A `sampled` controller takes backward differences, and needs a sampled plant."""

    def loop_at(w: Floats) -> Any:
        s = -np.expm1(-1j * w * plant.dt) / plant.dt if sampled else 1j * w
        return plant.response(w) * pid.at(s, filtered)

    integral_crossover = abs(plant.gain * pid.kp / pid.ti) ** (0.5 if plant.integrating else 1.0)
    w = frequencies(plant, [integral_crossover, 1.0 / pid.ti, 1.0 / (FILTER * pid.td or pid.ti)])
    loop, last = loop_at(w), followed(plant)
    if not is_stable(plant, w, loop):
        return UNSTABLE
    far = float(np.abs(loop[w > last]).max(initial=0.0))
    w, loop = w[w <= last], loop[w <= last]

    # A second pass, on a finer grid wherever a margin may be decided.
    distance = np.abs(1.0 + loop)
    dips = 1 + np.flatnonzero((distance[1:-1] < distance[:-2]) & (distance[1:-1] <= distance[2:]))
    dips = dips[distance[dips] < 1.05 * distance.min()][:20]
    gaps = np.concatenate([dips - 1, dips, _gain_crossings(loop), _phase_crossings(loop)[:20]])
    extra = (w[gaps, None] + np.diff(w)[gaps, None] * np.linspace(0.0, 1.0, 18)[1:-1]).ravel()
    w, order = np.unique(np.append(w, extra), return_index=True)
    loop = np.append(loop, loop_at(extra) if len(extra) else [])[order]

    _, on_axis = _interpolated(w, loop, _phase_crossings(loop), loop.imag)
    sizes = np.abs(on_axis)
    if math.isfinite(plant.nyquist):  # The curve ends here, and joins its mirror image across the real axis.
        sizes = np.append(sizes, -loop[-1].real)
    nearest = max(float(sizes[sizes < 1.0].max(initial=0.0)), far)
    crossovers, on_circle = _interpolated(w, loop, _gain_crossings(loop), np.abs(loop) - 1.0)
    lags = np.angle(-on_circle)  # The phase that each crossover can lose.
    worst = int(np.abs(lags).argmin()) if len(lags) else None
    return Margins(
        ms=1.0 / min(float(np.abs(1.0 + loop).min()), 1.0 - far),
        gain_margin=1.0 / nearest if nearest else math.inf,
        phase_margin=math.inf if worst is None else math.degrees(abs(lags[worst])),
        delay_margin=float((lags % (2.0 * math.pi) / crossovers).min(initial=math.inf)) * bool(abs(loop[-1]) < 1.0),
        crossover=math.nan if worst is None else float(crossovers[worst]),
    )


def _gain_crossings(loop: Complexes) -> Any:
    return np.flatnonzero(np.diff(np.abs(loop) > 1.0))


def _phase_crossings(loop: Complexes) -> Any:
    return np.flatnonzero(np.diff(loop.imag > 0.0) & (loop.real[1:] < 0.0))


def _interpolated(w: Floats, loop: Complexes, gaps: Any, level: Floats) -> tuple[Floats, Complexes]:
    """Return the frequency and the loop's value where `level` passes zero in each of these gaps of the grid."""
    share = level[gaps] / (level[gaps] - level[gaps + 1])
    return w[gaps] + share * (w[gaps + 1] - w[gaps]), loop[gaps] * (loop[gaps + 1] / loop[gaps]) ** share


def response_times(plant: Plant, pid: Ideal, crossover: float) -> Floats:
    """Return times that are close enough to simulate the loop at, and that go on until it has about settled."""
    period = 1.0 / crossover if crossover > 0.0 else pid.ti
    end = min(plant.delay + max(10.0 * period, 4.0 * pid.ti), 100.0 * period)
    interval = end / _RESPONSE_POINTS
    if math.isfinite(plant.nyquist):
        interval = plant.dt * math.ceil(interval / plant.dt)
    return interval * np.arange(math.ceil(end / interval) + 1.0)


def responses(plant: Plant, pid: Ideal, times: Floats) -> Floats:
    """Simulate unit steps of the setpoint and of a load at the plant's input.

    The axes are (output, controller's move), (setpoint, load) and time. The derivative is filtered, and acts on the
    measurement alone, as is usual in practice.
    """
    from scipy.signal import lfilter

    interval, count = times[1] - times[0], len(times)
    # Every signal and system is a power series in the delay of one interval.
    pulse, ones = np.eye(1, count)[0], np.ones(count)
    path = np.diff(plant.step(times), prepend=0.0)
    on_error = pid.kp * (pulse + interval / pid.ti)
    lag = FILTER * pid.td
    on_output = on_error + pid.kp * pid.td * lfilter([1.0, -1.0], [lag + interval, -lag], pulse)
    loop = np.convolve(path, on_output)[:count]
    inputs = lfilter([1.0], pulse + loop, [np.cumsum(on_error), ones])
    return np.array([[np.convolve(path, own)[:count] for own in inputs], inputs - [0.0 * ones, ones]])
