"""Continuous-time models with named parameters: process models and transfer functions."""

from dataclasses import asdict, fields, replace
from typing import Any

import numpy as np

from lagfit._engine import native
from lagfit.arrays import Complexes, Floats, Integers
from lagfit.errors import DataError
from lagfit.frozen import cached_property
from lagfit.models.base import Model
from lagfit.models.continuous import Continuous, Modes, modes_of
from lagfit.models.document import Section
from lagfit.models.info import Common
from lagfit.models.linear import LinearModel
from lagfit.models.matrices import Realization
from lagfit.models.paths import MOST_POLES, Form
from lagfit.models.printing import describe_transfer_function
from lagfit.models.state_space import StateSpace
from lagfit.models.structure import LONGEST_DELAY


class TransferFunction(LinearModel):
    """The model y = sum G(s) u + offset + v, with each G a ratio of polynomials in s and a dead time.

    `lf.procest` and `lf.tfest` return one. It runs on inputs that are held for `dt`, and its poles, responses and
    exports are those of that sampled model. `to_continuous` gives the system in s.
    """

    family = "transfer_function"
    _paths_form: Form
    _has_constant: bool

    @classmethod
    def _assemble(cls, form: Form, offset: bool, common: Common) -> "TransferFunction":
        model = object.__new__(cls)
        model._set(_paths_form=form, _has_constant=offset, _common=common)
        return model

    @classmethod
    def _read(cls, section: Section, common: Common) -> "TransferFunction":
        kinds: dict[str, Any] = {field.name: field.type for field in fields(Form)}
        form = Form(**{name: section.typed(name, kind) for name, kind in kinds.items()})
        known = form == Form.of_process(form.kind) if form.process else not (form.underdamped or form.integrating)
        if not (known and 0 <= form.zeros <= form.states <= MOST_POLES and len(common.outputs) == 1 and common.inputs):
            section.refuse("poles", "those of a model that procest or tfest can fit")
        return cls._assemble(form, section.typed("offset", bool), common)

    def _form(self) -> dict[str, Any]:
        return asdict(self._paths_form) | {"offset": self._has_constant}

    def _parameter_names(self) -> list[str]:
        return self._paths_form.names(self.u_names, self._has_constant)

    def _of_paths(self, part: int) -> Floats:
        paths = self._paths_form.paths(self._common.values[None], len(self.inputs))
        return np.array([path[part][0] for path in paths])

    @property
    def numerator(self) -> Floats:
        """In falling powers of s: 1-D, or one row per input."""
        tops = self._of_paths(0)[:, -1 - self._paths_form.zeros :]
        return tops[0] if len(tops) == 1 else tops

    @property
    def denominator(self) -> Floats:
        """The same, and starting with 1."""
        bottoms = self._of_paths(1)
        return bottoms[0] if len(bottoms) == 1 else bottoms

    @cached_property
    def _sampled(self) -> StateSpace:
        with np.errstate(all="ignore"):
            if not (self._of_paths(2) / self.dt >= 0.0).all() or self._of_paths(2).max() / self.dt > LONGEST_DELAY:
                raise DataError(f"A delay must be from 0 to the limit of {LONGEST_DELAY:,} samples.")
            sampled = self._paths_form.sampled(self._common.values[None], len(self.inputs), self.dt, smooth=False)
        used = ("A", "B", "C", "D", *("drift", "offset") * self._has_constant)
        plain = StateSpace(**{name: sampled.parts[name][0] for name in used}, delays=sampled.delays)
        return StateSpace._assemble(plain._shape, replace(self._common, values=plain._common.values))

    def _with_values(self, values: Floats) -> "TransferFunction":
        delays = np.array([name.startswith("delay") for name in self.params])
        common = replace(self._common, values=np.where(delays, np.abs(values), values))
        return self._assemble(self._paths_form, self._has_constant, common)

    def _nudged(self, direction: Floats) -> tuple[Model, float]:
        """A spare time constant's error can be far larger than its value, which must stay positive."""
        values, times = (
            self._common.values,
            np.array([name.startswith(("tau", "zeta", "delay")) for name in self.params]),
        )
        sizes = np.where([name.startswith(("delay", "tau_zero")) for name in self.params], self.dt, 0.0) + np.abs(
            values
        )
        step = 1e-3 / max(1.0, float((np.abs(direction) / (sizes + 1e-300))[times].max(initial=0.0)))
        return self._with_values(values + step * direction), step

    def __repr__(self) -> str:
        return describe_transfer_function(self, self._paths_form)

    @property
    def max_lag(self) -> int:
        return self._sampled.max_lag

    @property
    def _claims_white_residuals(self) -> bool:
        return False

    @property
    def _dynamics(self) -> native.LinearDynamics:
        return self._sampled._dynamics

    @property
    def _has_offset(self) -> bool:
        return self._has_constant

    @property
    def _plant_radius(self) -> float:
        return self._sampled._plant_radius

    def _steady_outputs(self, inputs: Floats) -> Floats:
        return self._sampled._steady_outputs(inputs)

    def poles(self) -> Complexes:
        return self._sampled.poles()

    def modes(self) -> Modes:
        """The poles of the fitted system in s, with their natural frequencies and damping ratios."""
        return modes_of(np.concatenate([np.roots(bottom) for bottom in self._of_paths(1)]))

    def _zeros(self, outputs: list[int], inputs: list[int]) -> Complexes:
        return self._sampled._zeros(outputs, inputs)

    def _transfer(self, delay: Complexes) -> Complexes:
        return self._sampled._transfer(delay)

    def _noise_transfer(self, delay: Complexes) -> Complexes:
        return self._sampled._noise_transfer(delay)

    def _changes(self, delay: Complexes, directions: Floats) -> Complexes:
        """By forward differences, since a delay cannot fall below zero."""
        values, before = self._common.values, self._transfer(delay)
        changes = np.zeros((len(delay), 1, len(self.inputs) + 1, directions.shape[1]), dtype=complex)
        for k, name in enumerate(self.params):
            if directions[k].any() and name not in ("offset", "drift"):
                size = self.dt if name.startswith("delay") else abs(values[k])
                step = 1e-6 * (size or 1.0)
                moved = self._with_values(values + step * (np.arange(len(values)) == k))._transfer(delay)
                changes[:, :, :-1] += ((moved - before) / step)[..., None] * directions[k]
        return changes

    def _response(self, u: Floats) -> Floats:
        return self._sampled._response(u)

    def _realization(self) -> Realization:
        return self._sampled._realization()

    def _delayed_realization(self) -> tuple[Realization, Integers]:
        return self._sampled._delayed_realization()

    def to_state_space(self) -> StateSpace:
        return StateSpace._assemble(self._sampled._shape, replace(self._sampled._common, training=None))

    def to_continuous(self, hold: str = "zoh") -> Continuous:
        """The fitted system itself, with its dead times. `hold` plays no part."""
        system = self._paths_form.continuous(self._common.values[None], len(self.inputs), self.dt)
        a, b, c, d = (part[0] for part in system)
        return Continuous(a, b, c, d, delays=self._of_paths(2), y_names=self.y_names, u_names=self.u_names)
