"""One path of a model, as the plant of a control loop."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from lagfit.core.arrays import Complexes, Floats
from lagfit.core.frozen import cached_property
from lagfit.errors import DataError
from lagfit.lti import matrices
from lagfit.lti.matrices import Realization
from lagfit.model.continuous import Continuous
from lagfit.model.linear import LinearModel

# A record cannot tell an integrator from a lag that is longer than itself. A plant that is really unstable can be
# logged only under feedback, and then for many of its time constants. Both are a pole times the record's length.
_INTEGRATOR_RANGE = (-1.0, 3.0)
_MOST_SAMPLES = 200_000  # Of a sampled step response.


@dataclass(frozen=True, eq=False)
class Plant(ABC):
    """A path from one input to one output. Its poles are in s, slowest first."""

    poles: Complexes
    delay: float
    dt: float  # Zero for a system that was never sampled.
    record: float  # The length of the record that it was fitted to, or infinity.

    @abstractmethod
    def response(self, w: Floats) -> Complexes:
        """Return the frequency response."""

    @abstractmethod
    def step(self, times: Floats) -> Floats:
        """Return the step response at evenly spaced times."""

    @property
    @abstractmethod
    def corners(self) -> Complexes:
        """The roots in s near which the frequency response changes course. None is at the origin."""

    @abstractmethod
    def sampled(self) -> "Plant":
        """Return the plant as a controller sees it that holds its output for dt."""

    @property
    def nyquist(self) -> float:
        """The highest frequency at which the response is known."""
        return math.inf

    @property
    def memory(self) -> float:
        """The longest delay of any part of the response."""
        return self.delay

    @property
    def jumps(self) -> bool:
        """Whether the gain stays up at high frequencies, so that an unfiltered derivative's grows without bound."""
        return False

    @cached_property
    def integrating(self) -> bool:
        """Whether the slowest pole is an integrator, or stands for one."""
        if len(self.poles) == 0 or self.poles[0].imag != 0.0:
            return False
        pole = float(self.poles[0].real)
        return pole == 0.0 or _INTEGRATOR_RANGE[0] < pole * self.record < _INTEGRATOR_RANGE[1]

    @property
    def other_poles(self) -> Complexes:
        """The poles besides the integrator."""
        return self.poles[int(self.integrating) :]

    def without_integrator(self, w: Floats) -> Complexes:
        """Return the frequency response of all but the integrator."""
        return self.response(w) * (1j * w - self.poles[0] if self.integrating else 1.0)

    @cached_property
    def gain(self) -> float:
        """The steady-state gain, or the slope per unit of input if the plant integrates."""
        rates = [*np.abs(self.corners), *(1.0 / time for time in (self.memory, self.dt) if time)]
        if self.integrating and self.poles[0] != 0.0:
            rates.remove(np.abs(self.poles)[0])
        # The real part's error is of the second order in the frequency.
        return float(self.without_integrator(np.array([1e-5 * min(rates, default=1.0)]))[0].real)


@dataclass(frozen=True, eq=False)
class ContinuousPlant(Plant):
    """A rational transfer function in s, and an exact dead time."""

    system: Realization
    zeros: Complexes
    rate: float  # A frequency of the plant's own, which keeps products of roots in range in any time unit.

    def _shape(self, s: Complexes) -> Complexes:
        value = np.ones_like(s)
        for zero, pole in zip_longest(self.zeros, self.poles):
            value *= (self.rate if zero is None else s - zero) / (self.rate if pole is None else s - pole)
        return value

    @cached_property
    def _factor(self) -> float:
        point = np.array([np.abs(self.poles[self.poles != 0.0]).min(initial=self.rate) * (0.6 + 0.7j)])
        return float((matrices.transfer(*self.system, point).item() / self._shape(point).item()).real)

    def response(self, w: Floats) -> Complexes:
        s = np.asarray(1j * w, dtype=np.complex128)
        return self._factor * self._shape(s) * np.exp(-self.delay * s)

    def step(self, times: Floats) -> Floats:
        a, b, c, d = self.system
        since = times[times >= self.delay] - self.delay
        values = np.zeros(len(times))
        if len(since):
            states = matrices.hold_integrals(a, b, since[0])[1]
            transition, forced, _ = matrices.hold_integrals(a, b, times[1] - times[0])
            while states.shape[1] < len(since):  # Each pass doubles the stretch that is known.
                states = np.hstack([states, transition @ states + forced])
                transition, forced = transition @ transition, transition @ forced + forced
            values[-len(since) :] = (c @ states + d)[0, : len(since)]
        return values

    @cached_property
    def corners(self) -> Complexes:
        roots = np.append(self.poles, self.zeros)
        return np.compress(roots != 0.0, roots)

    @property
    def jumps(self) -> bool:
        return len(self.zeros) >= len(self.poles)

    def sampled(self) -> Plant:
        model = Continuous(*self.system, delays=self.delay).to_discrete(self.dt)
        return SampledPlant(self.poles, self.delay, self.dt, self.record, model, (0, 0))


@dataclass(frozen=True, eq=False)
class SampledPlant(Plant):
    """A path that is known only at the samples. Its response includes the hold."""

    model: LinearModel
    place: tuple[int, int]

    def response(self, w: Floats) -> Complexes:
        values = self.model.frequency_response(w)
        return values if values.ndim == 1 else values[:, *self.place]

    def step(self, times: Floats) -> Floats:
        count = min(math.ceil(times[-1] / self.dt) + 2, _MOST_SAMPLES)
        values = self.model.step(count)
        return np.interp(times, self.dt * np.arange(count), values if values.ndim == 1 else values[:, *self.place])

    @property
    def corners(self) -> Complexes:
        return np.compress(self.poles != 0.0, self.poles)

    @property
    def nyquist(self) -> float:
        return math.pi / self.dt

    @property
    def memory(self) -> float:
        return self.delay + self.dt * self.model.max_lag

    def sampled(self) -> Plant:
        return self


def plant_of(model: LinearModel | Continuous, place: tuple[int, int], sampled: bool | None = None) -> Plant:
    """Return the path at (output, input), in continuous time if it has a sound form there, unless `sampled`."""
    if isinstance(model, Continuous):
        return _continuous(model, place, 0.0, math.inf)
    record = model.info.samples * model.dt if model.info else math.inf
    if sampled is None and len(model.outputs) * len(model.inputs) == 1:
        sampled = bool((model.poles().real < -0.01).any())  # It would fail the test below, after a conversion in vain.
    try:
        system = None if sampled else model.to_continuous()
    except DataError:
        system = None
    if system is not None:
        plant = _continuous(system, place, model.dt, record)
        # With under four samples to a period, a mode's course between the samples is a guess, and often a wild one.
        if (np.abs(plant.poles.imag) * model.dt < math.pi / 2.0).all():
            return plant
    poles = model.poles()
    if len(model.outputs) * len(model.inputs) > 1 and (np.abs(poles) > 1.0 - 1e-6 - model.dt / record).any():
        whole = model.to_state_space()  # An integrator or an unstable pole may belong to another path.
        own = matrices.minimal(_connected((whole.A, whole.B, whole.C, whole.D), place))
        poles = np.linalg.eigvals(own[0]).astype(np.complex128)
    rates = np.log(poles[np.abs(poles) > 1e-9]) / model.dt
    return SampledPlant(_tidied(rates, 1e-9 / model.dt), 0.0, model.dt, record, model, place)


def _continuous(whole: Continuous, place: tuple[int, int], dt: float, record: float) -> ContinuousPlant:
    from scipy.linalg import eigvals, matrix_balance

    delay = float(np.broadcast_to(whole.delays, whole.D.shape)[place])
    a, b, c, d = _connected((whole.A, whole.B, whole.C, whole.D), place)
    rate = (
        max(matrices.radius(a), 1.0 / (delay + dt) if delay + dt else 0.0) or float(np.abs(a).max(initial=0.0)) or 1.0
    )
    if whole.D.size > 1 and not d.any() and _is_rounding(whole, place, rate):
        a, b, c = a[:0, :0], b[:0], c[:, :0]
    a, b, c, d = _smallest((a / rate, b / rate, c, d))
    poles = _tidied(rate * np.linalg.eigvals(a), 1e-9 / dt if dt else 1e-12 * rate)
    # The zeros are where the system matrix loses rank. Units are scaled out, so that rounding alone is left.
    size_b, size_c = (float(np.abs(part).max(initial=0.0)) or 1.0 for part in (b, c))
    pencil = np.block([[a, b / size_b], [c / size_c, d / size_b / size_c]])
    top, bottom = eigvals(
        matrix_balance(pencil, permute=False)[0], np.diag([1.0] * len(a) + [0.0]), homogeneous_eigvals=True
    )
    finite = np.abs(top) < 1e6 * np.abs(bottom)
    zeros = _tidied(rate * top[finite] / bottom[finite], 1e-12 * rate)
    return ContinuousPlant(poles, delay, dt, record, (a * rate, b * rate, c, d), zeros, rate)


def _is_rounding(whole: Continuous, place: tuple[int, int], rate: float) -> bool:
    """Return whether a path is no more than what rounding has carried over from the others."""
    fastest = max(matrices.radius(whole.A), rate)
    a, b, c, _ = matrices.equilibrated((whole.A / fastest, whole.B[:, [place[1]]] / fastest, whole.C, whole.D))
    points = rate / fastest * (0.6 + 0.7j) * np.array([1.0, 1e-2, 1e-4])
    states = matrices.transfer(a, b, np.eye(len(a)), 0.0 * b, points)[..., 0]
    bound = np.linalg.norm(c[place[0]]) * np.linalg.norm(states, axis=1)
    return bool((np.abs(states @ c[place[0]]) <= 1e-14 * bound).all())


def _tidied(found: Floats | Complexes, rounding: float) -> Complexes:
    """Return the roots slowest first, with those at the origin that only rounding keeps from it."""
    roots = np.where(np.abs(found) <= rounding, 0.0, found).astype(np.complex128)
    return roots[np.argsort(np.abs(roots), kind="stable")]


def _connected(system: Realization, place: tuple[int, int]) -> Realization:
    """Return one path, with only the states that a chain of nonzero entries links to both its ends."""
    a, b, c, d = system
    i, k = place
    driven, seen, links = b[:, k] != 0.0, c[i] != 0.0, a != 0.0
    for linked, matrix in ((driven, links), (seen, links.T)):
        while (fresh := matrix[:, linked].any(axis=1) & ~linked).any():
            linked |= fresh
    kept = np.flatnonzero(driven & seen)
    return a[np.ix_(kept, kept)], b[kept, k : k + 1], c[i : i + 1, kept], d[i : i + 1, k : k + 1]


def _smallest(path: Realization) -> Realization:
    """Return a path, whose fastest pole is at most 1 in size, without the modes that do not show in its response."""
    a, b, c, d = path
    if len(a) < 2:
        return path
    points = np.maximum(np.abs(np.linalg.eigvals(a)), 1e-4) * (0.6 + 0.7j)
    states = matrices.transfer(a, b, np.eye(len(a)), 0.0 * b, points)
    response = c @ states + d
    if (np.abs(response) <= 1e-11 * (np.abs(c) @ np.abs(states))).all():
        return a[:0, :0], b[:0], c[:, :0], 0.0 * d
    smaller = matrices.minimal(path)
    # In a stiff system, a test of rank can take a slow mode for a hidden one.
    if len(smaller[0]) < len(a) and np.allclose(matrices.transfer(*smaller, points), response, rtol=1e-6, atol=0.0):
        return smaller
    return path
