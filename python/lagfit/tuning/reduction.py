"""The models of first and second order that tuning rules are written for."""

import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.tuning.plant import ContinuousPlant, Plant

# Rounding splits a repeated real pole into complex ones. A pair that is damped this well acts like two lags anyway.
_REAL_DAMPING = 0.99
_NEGLIGIBLE = 0.01  # A time constant, as a share of the dead time.


@dataclass(frozen=True)
class Reduced:
    """The model gain exp(-delay s) / ((1 + tau s) (1 + tau2 s)).

    An integrating one has s in place of its first factor and an infinite `tau`, and its gain is a slope. With a
    `zeta`, the denominator is 1 + 2 zeta tau s + tau^2 s^2.
    """

    gain: float
    tau: float
    tau2: float
    delay: float
    zeta: float | None = None

    @property
    def integrating(self) -> bool:
        return math.isinf(self.tau)

    def __repr__(self) -> str:
        if self.zeta is not None:
            factors = [f"(1 + {2.0 * self.zeta * self.tau:.4g} s + {self.tau**2:.4g} s^2)"]
        else:
            factors = ["s" if math.isinf(tau) else f"(1 + {tau:.4g} s)" for tau in (self.tau, self.tau2) if tau]
        top = f"{self.gain:.4g}" + (f" exp(-{self.delay:.4g} s)" if self.delay else "")
        return f"{top} / ({' '.join(factors)})" if len(factors) > 1 else " / ".join([top, *factors])


class Lags(NamedTuple):
    """A plant as lags and a dead time. An integrator is an infinite lag, and only the first two may be complex."""

    gain: float
    times: list[complex]
    delay: float
    note: str = ""

    def reduced(self, order: int) -> Reduced:
        """Keep so many lags. By the half rule, half of the next joins the last of them, and the rest is delay."""
        lags = [time.real for time in self.times] + [0.0] * 3
        if order == 2 and self.times and self.times[0].imag:
            tau = abs(self.times[0])
            return Reduced(self.gain, tau, 0.0, self.delay + sum(lags[2:]), lags[0] / tau)
        lags.sort(reverse=True)
        kept = [*lags[: order - 1], lags[order - 1] + lags[order] / 2.0, 0.0]
        tau, tau2 = sorted(kept, reverse=True)[:2]
        reduced = Reduced(self.gain, tau, tau2, self.delay + lags[order] / 2.0 + sum(lags[order + 1 :]))
        return replace(reduced, tau2=0.0) if tau2 < _NEGLIGIBLE * reduced.delay else reduced


def lags_of(plant: Plant) -> Lags:
    """Read the lags from the plant's poles where the half rule applies, and otherwise fit them."""
    integrator: list[complex] = [math.inf] * plant.integrating
    if isinstance(plant, ContinuousPlant):
        times = [_real_if_damped(-1.0 / pole) for pole in plant.other_poles.tolist()]
        leads = [_real_if_damped(-1.0 / zero) for zero in plant.zeros.tolist()]
        scale = plant.delay + plant.dt or 0.1 / plant.rate
        gain, note = plant.gain, ""
        if leads and times and not (leads[0].imag or times[0].imag) and leads[0].real > times[0].real:
            # No lags can follow the overshoot that such a lead gives. Skogestad cancels it against the slowest.
            gain *= max(leads.pop(0).real / max(times.pop(0).real, plant.delay), 1.0)
            note = (
                "A lead exceeds the slowest lag. The reduced model has their gain at the loop's speed in their place."
            )
        inverse = [-lead.real for lead in leads if lead.real < 0.0 and not lead.imag]
        others = [lead for lead in leads if (lead.real > 0.0 or lead.imag) and abs(lead) > _NEGLIGIBLE * scale]
        pairs = [k for k, time in enumerate(integrator + times) if time.imag]
        if not others and pairs in ([], [0, 1]):
            return Lags(gain, integrator + times, plant.delay + sum(inverse), note)
    times, delay = _fitted(*_settling(plant), order=1 if plant.integrating else 2)
    return Lags(plant.gain, integrator + times, plant.delay + delay, "The reduced model is a fit to the step response.")


def _real_if_damped(time: complex) -> complex:
    return time.real if abs(time.real) >= _REAL_DAMPING * abs(time) else time


def _settling(plant: Plant) -> tuple[Floats, Floats]:
    """Return times after the dead time, and the step response without its integrator, scaled to end at 1."""
    span = 6.0 * float((-1.0 / plant.other_poles.real).max(initial=0.0)) + 1.5 * (plant.memory - plant.delay)
    span = span or plant.delay or plant.dt or float(1.0 / np.abs(plant.corners).min())
    times, values = [], []
    # The start of the response decides what feedback can do, so it gets as many points as the tail.
    for end in (span, span / 6.0, span / 36.0):
        if end < span and end < 4.0 * plant.dt:
            break
        since = np.linspace(0.0, end, 81)
        step = plant.step(plant.delay + since)
        middle = (step[1:] + step[:-1]) / 2.0
        times.append((since[1:] + since[:-1]) / 2.0 if plant.integrating else since[1:])
        values.append(np.diff(step) / since[1] - plant.poles[0].real * middle if plant.integrating else step[1:])
    return np.concatenate(times), np.concatenate(values) / plant.gain


def _fitted(times: Floats, values: Floats, order: int) -> tuple[list[complex], float]:
    """Return the one or two lags, and the dead time, whose step response is nearest to these values."""
    from scipy.optimize import leastsq

    rise = float(times[values >= 0.63].min(initial=times.max()))
    onset = float(times[(values <= 0.1) & (times < rise)].max(initial=0.05 * rise))
    scaled = times / rise

    def unpacked(x: Floats) -> tuple[Any, Any, float]:
        """Squares keep the model stable and causal. The offsets keep the lags apart, and from zero."""
        total, product = x[0] ** 2 + 1e-6, (x[2] ** 2 if order == 2 else 0.0) + 1e-9
        first = total * (1.0 + complex(1.0 - 4.0 * product) ** 0.5 + 1e-9) / 2.0
        return first, total**2 * product / first, x[1] ** 2

    def errors(x: Floats) -> Any:
        first, second, delay = unpacked(x)
        t = np.maximum(scaled - delay, 0.0)
        return 1.0 - ((first * np.exp(-t / first) - second * np.exp(-t / second)) / (first - second)).real - values

    start = np.sqrt([1.0 - 0.7 * onset / rise, 0.7 * onset / rise, 0.15][: order + 1])
    first, second, delay = unpacked(leastsq(errors, start, full_output=True, ftol=1e-5, xtol=1e-5, maxfev=200)[0])
    return [_real_if_damped(complex(rise * time)) for time in (first, second)[:order]], float(rise * delay)
