"""Continuous-time models with named parameters: process models and transfer functions."""

from collections.abc import Mapping
from dataclasses import asdict, fields, replace
from typing import Any, ClassVar

import numpy as np

from lagfit._engine import native
from lagfit.core.arguments import one_of
from lagfit.core.arrays import Complexes, Floats
from lagfit.core.frozen import cached_property
from lagfit.core.limits import LONGEST_DELAY
from lagfit.errors import DataError
from lagfit.families.process.paths import DISTURBANCES, MOST_POLES, SECOND_ORDER, STEP_TEST_MOVES, Form
from lagfit.families.process.printing import describe_transfer_function
from lagfit.families.state_space.model import StateSpace
from lagfit.lti import algebra
from lagfit.model.base import Model
from lagfit.model.continuous import Continuous, Modes, modes_of
from lagfit.model.document import Section
from lagfit.model.info import Common
from lagfit.model.linear import LinearModel


class TransferFunction(LinearModel):
    """The model y = sum G(s) u + offset + v, with each G a ratio of polynomials in s and a dead time.

    `lf.procest` and `lf.tfest` return one. It runs on inputs that are held for `dt`, and its poles, responses and
    exports are those of that sampled model. `to_continuous` gives the system in s.
    """

    family = "transfer_function"
    advice: ClassVar[Mapping[str, str]] = {
        "input": "Try more poles, a zero or a dead time. A simple model often fails here, and still serves.",
        "free run": "Try more poles. If they do no better, the rest is disturbance.",
        "whiteness": "Try more poles. For a disturbance of a higher order, use bj.",
        "level": "Fit with offset=True. If the level drifts, give disturbance='drift'.",
        "insignificant": "Try a model without them.",
        "cancellation": "Take a pole and a zero fewer.",
    }
    _paths_form: Form
    _has_constant: bool

    @classmethod
    def assemble(cls, form: Form, offset: bool, common: Common) -> "TransferFunction":
        """Build a model from parts that are already checked."""
        return cls._of(_paths_form=form, _has_constant=offset, common=common)

    @classmethod
    def _read(cls, form: Section, common: Common) -> "TransferFunction":
        kinds: dict[str, Any] = {field.name: field.type for field in fields(Form) if field.name != "disturbance"}
        paths = Form(**{name: form.typed(name, kind) for name, kind in kinds.items()})
        known = paths == Form.of_process(paths.kind) if paths.process else not (paths.underdamped or paths.integrating)
        if not (
            known and 0 <= paths.zeros <= paths.states <= MOST_POLES and len(common.outputs) == 1 and common.inputs
        ):
            form.refuse("poles", "those of a model that procest or tfest can fit")
        if "disturbance" in form.fields:
            paths = replace(
                paths, disturbance=one_of(form["disturbance"], "disturbance", (*DISTURBANCES, SECOND_ORDER))
            )
        return cls.assemble(paths, form.typed("offset", bool), common)

    def _form(self) -> dict[str, Any]:
        form = asdict(self._paths_form) | {"offset": self._has_constant}
        return {name: value for name, value in form.items() if value != "white"}

    def _parameter_names(self) -> list[str]:
        return self._paths_form.names(self.u_names, self._has_constant)

    def starts_settled(self, u: Floats) -> bool:
        return bool(np.count_nonzero(np.diff(u, axis=0).any(axis=1)) <= STEP_TEST_MOVES)

    def _of_paths(self, part: int) -> Floats:
        """Return one field of each input's `Path`, by position: the numerators, denominators or delays."""
        paths = self._paths_form.paths(self.common.values[None], len(self.inputs))
        return np.array([path[part][0] for path in paths])

    @property
    def numerator(self) -> Floats:
        """The numerator's coefficients in falling powers of s: 1-D, or one row per input."""
        tops = self._of_paths(0)[:, -1 - self._paths_form.zeros :]
        return tops[0] if len(tops) == 1 else tops

    @property
    def denominator(self) -> Floats:
        """The denominator's coefficients in falling powers of s, starting with 1: 1-D, or one row per input."""
        bottoms = self._of_paths(1)
        return bottoms[0] if len(bottoms) == 1 else bottoms

    @property
    def disturbance(self) -> str:
        """The kind of disturbance that was fitted with the plant: "white", "coloured" or "drift"."""
        return self._paths_form.disturbance.partition(",")[0]

    @property
    def drifts(self) -> bool:
        return self.disturbance == "drift"

    def to_state_space(self) -> StateSpace:
        return self._as_state_space(self._paths_form, self.common.values * (np.array(list(self.params)) != "slope"))

    @cached_property
    def _sampled(self) -> LinearModel:
        """The plant alone, which gives the poles and the responses."""
        of_plant = ~np.isin(list(self.params), self._paths_form.noise_names)
        plant = replace(self._paths_form, disturbance="white")
        return self._as_fitted(self._as_state_space(plant, self.common.values[of_plant]))

    @cached_property
    def _predictor(self) -> LinearModel:
        return self._as_fitted(self._as_state_space(self._paths_form, self.common.values))

    @property
    def max_lag(self) -> int:
        return self._predictor.max_lag

    @property
    def _dynamics(self) -> native.LinearDynamics:
        return self._predictor._dynamics

    @cached_property
    def _free_run_dynamics(self) -> native.LinearDynamics:
        """A free run leaves the disturbance's slope out, since nothing says that it goes on."""
        return self._as_fitted(self.to_state_space())._dynamics if "slope" in self.params else self._dynamics

    @property
    def _noise_fraction(self) -> list[Floats]:
        """C and D of the disturbance, in rising powers of q^-1."""
        tails = self._paths_form.noise_polynomials(self.common.values[None], len(self.inputs))
        return [np.append(1.0, tail) for tail in tails]

    def noise_transfer(self, delay: Complexes) -> Complexes:
        top, bottom = (own[None, None] for own in self._noise_fraction)
        return algebra.transfer(np.ones((1, 1, 1)), top, bottom, delay)

    def noise_roots(self) -> Complexes:
        top, bottom = map(algebra.roots, self._noise_fraction)
        return top if self.disturbance == "drift" else np.append(top, bottom)

    def start_poles(self) -> Complexes:
        return self.poles()

    def plant_parameters(self) -> list[bool] | None:
        return [name not in self._paths_form.noise_names for name in self.params] if self.has_noise_model else None

    def _as_state_space(self, form: Form, values: Floats) -> StateSpace:
        with np.errstate(all="ignore"):
            if not (self._of_paths(2) / self.dt >= 0.0).all() or self._of_paths(2).max() / self.dt > LONGEST_DELAY:
                raise DataError(f"A delay must be from 0 to the limit of {LONGEST_DELAY:,} samples.")
            sampled = form.sampled(values[None], len(self.inputs), self.dt, smooth=False)
        stacked, used = form.disturbed(sampled.parts, values[None], len(self.inputs), self.dt), ["A", "B", "C", "D"]
        used += ["K"] if form.noise_names else []
        used += ["drift", "offset"] if self._has_constant or stacked["drift"].any() else []
        parts = {name: stacked[name][0] for name in used}
        return self._converted(StateSpace(**parts, delays=sampled.delays, noise_cov=self.noise_cov))

    def _parameter_sizes(self) -> Floats:
        may_be_zero = [name.startswith(("delay", "tau_zero")) for name in self.params]
        return np.where(may_be_zero, self.dt, 0.0) + np.abs(self.common.values)

    def with_values(self, values: Floats) -> "TransferFunction":
        delays = np.array([name.startswith("delay") for name in self.params])
        common = replace(self.common, values=np.where(delays, np.abs(values), values))
        return self.assemble(self._paths_form, self._has_constant, common)

    def _perturbed(self, direction: Floats) -> tuple[Model, float]:
        """Take a step small enough to keep time constants positive, since a spare one's error can dwarf its value."""
        times = np.array([name.startswith(("tau", "zeta", "delay")) for name in self.params])
        step = 1e-3 / max(1.0, float((np.abs(direction) / (self._parameter_sizes() + 1e-300))[times].max(initial=0.0)))
        return self.with_values(self.common.values + step * direction), step

    def __repr__(self) -> str:
        return describe_transfer_function(self, self._paths_form)

    @property
    def has_noise_model(self) -> bool:
        return self.disturbance != "white"

    def modes(self) -> Modes:
        """Return the poles of the fitted system in s, with their natural frequencies and damping ratios.

        Returns
        -------
        Modes
            The poles of all paths, slowest first.
        """
        return modes_of(np.concatenate([np.roots(bottom) for bottom in self._of_paths(1)]))

    def to_continuous(self, hold: str = "zoh") -> Continuous:
        """Return the fitted continuous-time system itself.

        Parameters
        ----------
        hold : str, default "zoh"
            It plays no part, since nothing has to be converted.

        Returns
        -------
        Continuous
            The system in s, with its dead times.
        """
        system = self._paths_form.continuous(self.common.values[None], len(self.inputs), self.dt)
        a, b, c, d = (part[0] for part in system)
        return Continuous(a, b, c, d, delays=self._of_paths(2), y_names=self.y_names, u_names=self.u_names)
