"""One output's row of a model matrix: a path from each input and a disturbance, and their sampled form.

Values come as a stack of parameter vectors, which may be complex, so that a search gets exact derivatives.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Integers, widened
from lagfit.core.frozen import cached_property
from lagfit.families.process.paths import Form, Path
from lagfit.lti import matrices

DISTURBANCES = ("white", "coloured", "drift")
SECOND_ORDER = "coloured, order 2"  # What "coloured" becomes where one pole and zero are too few.
UNKNOWN = 1e300  # The standard error of the gain of an input that never moved. A model file cannot hold infinity.


class Sampled(NamedTuple):
    parts: dict[str, Any]  # Those of a state-space model.
    delays: Integers
    steady: Any  # The state at which held inputs leave it, per unit of each. Zero for an integrator.


@dataclass(frozen=True)
class Row:
    """The form of each input's path, or None where the input has no effect.

    The parameters are those of each path in turn, then the disturbance's, and last any constant.
    """

    forms: tuple[Form | None, ...]
    disturbance: str = "white"  # One of DISTURBANCES, or SECOND_ORDER.
    # What the choice of paths left open, as a standard error of each input's gain. Without a path, it is the one that
    # the gain would have had. With one, it is 0 unless another input could be the true cause.
    unseen: tuple[float, ...] = field(default=(), compare=False)
    is_capped: bool = field(default=False, compare=False)  # Whether a fit keeps its times within the record's length.

    @cached_property
    def used(self) -> dict[int, Form]:
        """The form of each input that has an effect, by the input's position."""
        return {k: form for k, form in enumerate(self.forms) if form}

    @property
    def uniform(self) -> Form | None:
        """The form that all the paths have, or None if they differ."""
        return self.forms[0] if len(set(self.forms)) == 1 else None

    @property
    def process(self) -> bool:
        return all(form.process for form in self.used.values())

    @cached_property
    def integrators(self) -> list[int]:
        """The positions of the inputs whose paths integrate."""
        return [k for k, form in self.used.items() if form.integrating]

    @cached_property
    def path_names(self) -> list[str]:
        """The names of all the paths' parameters, without their inputs."""
        return [name for form in self.used.values() for name in form.own_names]

    @cached_property
    def places(self) -> dict[int, slice]:
        """Where each path's parameters lie."""
        return self._slices([len(form.own_names) for form in self.used.values()])

    @cached_property
    def state_places(self) -> dict[int, slice]:
        """Where each path's states lie, in the continuous system."""
        return self._slices([form.states for form in self.used.values()])

    def _slices(self, sizes: list[int]) -> dict[int, slice]:
        return {k: slice(*ends) for k, ends in zip(self.used, pairwise(accumulate(sizes, initial=0)), strict=True)}

    @property
    def lag_states(self) -> int:
        """Those of the continuous system."""
        return sum(form.states for form in self.used.values())

    @property
    def states(self) -> int:
        """Those of the plant in a search, in which each dead time has one for its fraction of a sample."""
        return sum(form.states + form.delayed for form in self.used.values())

    @property
    def noise_names(self) -> list[str]:
        """The names of the disturbance's parameters. An integrator's constant is a slope already."""
        drift = ["noise_zero"] if self.integrators else ["noise_zero", "slope"]
        second_order = ["noise_c1", "noise_c2", "noise_d1", "noise_d2"]
        by_kind = {"coloured": ["noise_pole", "noise_zero"], "drift": drift, SECOND_ORDER: second_order}
        return by_kind.get(self.disturbance, [])

    def noise_polynomials(self, values: Any) -> tuple[Any, Any]:
        """C and D of the disturbance C/D e without their leading 1, as stack by lags."""
        own = values[:, len(self.path_names) :][:, : len(self.noise_names)]
        if self.disturbance == "drift":
            return -own[:, :1], -np.ones_like(own[:, :1])
        return (-own[:, 1:], -own[:, :1]) if self.disturbance == "coloured" else (own[:, :2], own[:, 2:])

    def names(self, u_names: Sequence[str], offset: bool) -> list[str]:
        labels = [f"[{name}]" for name in u_names] if len(u_names) > 1 else [""]
        of_paths = [name + labels[k] for k, form in self.used.items() for name in form.own_names]
        return of_paths + self.noise_names + (["drift" if self.integrators else "offset"] if offset else [])

    def paths(self, values: Any) -> dict[int, Path]:
        return {k: form.path(values[:, self.places[k]]) for k, form in self.used.items()}

    def delays(self, values: Any) -> Any:
        """Return each input's dead time, as stack by inputs."""
        delays = np.zeros((len(values), len(self.forms)), values.dtype)
        for k, form in self.used.items():
            if form.delayed:
                delays[:, k] = values[:, self.places[k].stop - 1]
        return delays

    def gains(self, values: Any) -> Any:
        """Return the steady-state gains, as stack by inputs. If the output integrates, they are those of its slope."""
        gains = np.zeros((len(values), len(self.forms)), values.dtype)
        for k, form in self.used.items():
            if form.integrating or not self.integrators:
                gains[:, k] = form.gain(values[:, self.places[k]])
        return gains

    def continuous(self, values: Any, dt: float) -> tuple[Any, Any, Any, Any]:
        """Return stacks of the continuous-time A, B, C and D, with a companion form for each path.

        Each state is the derivative of the one before it, scaled by a typical frequency to a size near 1.
        """
        order, inputs, stack = self.lag_states, len(self.forms), len(values)
        a, b = np.zeros((stack, order, order), values.dtype), np.zeros((stack, order, inputs), values.dtype)
        c, d = np.zeros((stack, 1, order), values.dtype), np.zeros((stack, 1, inputs), values.dtype)
        for k, (top, bottom, _) in self.paths(values).items():
            d[:, 0, k], n, poles = top[:, 0], self.used[k].states, self.used[k].poles
            if n:
                rate = (abs(bottom[0, poles].real) ** (1.0 / poles) if poles else 0.0) or 1.0 / dt
                own, scales = self.state_places[k], rate ** np.arange(n, 0.0, -1.0)
                a[:, own, own] = rate * np.eye(n, k=1)
                a[:, own.stop - 1, own], b[:, own.stop - 1, k] = -rate * bottom[:, :0:-1] / scales, rate
                c[:, 0, own] = (top - top[:, :1] * bottom)[:, :0:-1] / scales
        return a, b, c, d

    def sampled(self, values: Any, dt: float, smooth: bool) -> Sampled:
        """Sample the paths with a zero-order hold, without the disturbance.

        `smooth` keeps the state for a delay's fraction of a sample even where that is zero.
        """
        a, b, c, d = self.continuous(values, dt)
        samples = self.delays(values) / dt
        whole = np.floor(samples[0].real + 1e-9)
        rests = (samples - whole).T
        late = {
            k: rests[k] - rests[k, 0].real if rests[k, 0].real <= 1e-9 else rests[k]
            for k, form in self.used.items()
            if form.delayed and (smooth or rests[k, 0].real > 1e-9)
        }
        blocks = [self.state_places.get(k, slice(0, 0)) for k in range(len(self.forms))]
        parts = dict(zip("ABCD", matrices.held(a, b, c, d, dt, late, blocks), strict=True))
        stack, order = len(values), parts["A"].shape[-1]
        steady = np.zeros((stack, order, len(self.forms)), values.dtype)
        for k, form in self.used.items():
            if form.states > 0 and not form.integrating:
                first, last = self.state_places[k].start, self.state_places[k].stop - 1
                steady[:, first, k] = -b[:, last, k] / (a[:, last, first] + 1e-300)
        steady[:, range(order - len(late), order), list(late)] = 1.0
        constant = values[:, len(self.path_names) + len(self.noise_names) :].sum(axis=1, keepdims=True)
        parts |= {"K": np.zeros((stack, order, 1)), "drift": np.zeros((stack, order)), "offset": constant}
        if self.integrators:  # A drift is the same as a shift of the input that acts most.
            gains = self.gains(values)
            k = max(self.integrators, key=lambda k: abs(gains[0, k].real))
            shift = constant / (gains[:, k : k + 1] + 1e-300)
            parts |= {"drift": parts["B"][..., k] * shift, "offset": parts["D"][..., k] * shift}
        return Sampled(parts, whole.astype(np.int64), steady)

    def disturbed(self, parts: dict[str, Any], values: Any, dt: float) -> dict[str, Any]:
        """Sampled parts with the disturbance's states added last, in observer form."""
        if self.disturbance == "white":
            return parts
        (top, bottom), first = self.noise_polynomials(values), parts["A"].shape[-1]
        more, same = (0, top.shape[1]), (0, 0)
        wider = {"A": (more, more), "B": (more, same), "C": (more,), "K": (more, same), "drift": (more,)}
        parts = parts | {name: widened(parts[name].astype(values.dtype), *ends) for name, ends in wider.items()}
        unit = float(np.abs(parts["C"][0].real).max()) or 1.0  # Like the plant's states, whatever the channels' units.
        parts["A"][:, first:, first:] = np.eye(top.shape[1], k=1)
        parts["A"][:, first:, first], parts["C"][:, 0, first] = -bottom, unit
        parts["K"][:, first:, 0] = (top - bottom) / unit
        if "slope" in self.noise_names:
            parts["drift"][:, first] = dt * values[:, len(self.path_names) + 1] / unit
        return parts
