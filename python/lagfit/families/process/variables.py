"""Between the parameters of a continuous model and the variables of its search."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Flags, Floats, widened
from lagfit.core.limits import LONGEST_DELAY
from lagfit.core.text import quoted
from lagfit.data import spans
from lagfit.data.dataset import Data
from lagfit.errors import DataError
from lagfit.families.polynomial.delay_scan import DelayScan, Guess
from lagfit.families.process.paths import POSITIVE, SWINGS_IN_RECORD, Form
from lagfit.families.process.rows import SECOND_ORDER, Row
from lagfit.fit.linear_systems import Systems
from lagfit.fit.objective import Objective
from lagfit.fit.source import Source
from lagfit.lti.matrices import radius, system_matrix

_SHORTEST, LONGEST = 1e-3, 1e3  # A time constant's limits, in samples and in records.
# A disturbance model follows a change of level within this part of the record, even if the data showed none.
_FOLLOWS = 10.0


def limits_of(names: list[str], data: Data, delays: Floats | None, objective: Objective) -> Floats:
    """The user's lower and upper bound on each parameter. `delays` are those that are known, if any are."""
    kinds, limits = np.array([name.partition("[")[0] for name in names]), objective.box(names)
    for name, kind, (low, high) in zip(names, kinds, limits.tolist(), strict=True):
        if (kind in POSITIVE and high <= 0.0) or (kind == "delay" and high < 0.0):
            raise DataError(f"{quoted(name)} is positive, so it cannot be held at or below {high:g}.")
        if kind == "a0" and high <= 0.0:
            raise DataError(
                f"With {quoted(name)} at or below 0 the model is not stable. For an integrator, use procest with I."
            )
        if kind == "delay" and low > data.dt * min(len(data), LONGEST_DELAY):
            raise DataError(f"{quoted(name)} must be within the data's length, and {LONGEST_DELAY:,} samples.")
    if delays is not None and "delay" in kinds:
        if np.isfinite(limits[kinds == "delay"]).any():
            raise DataError("The delay is given, so it cannot also be fixed or bounded. Use delay='estimate' for that.")
        limits[kinds == "delay"] = delays[:, None]
    return limits


class Variables:
    """The vector x that a search moves: the free parameters for the centred data, with logarithms of the positive ones.

    A `settled` plant starts each segment in the steady state of its first input. Otherwise that state is fitted.
    `known` has the lower and upper bound of each parameter that the user may limit.
    """

    def __init__(self, source: Source, row: Row, offset: bool, known: Mapping[str, Floats], settled: bool) -> None:
        data = source.data
        self.row, self.settled, self.offset, self._dt = row, settled, offset, data.dt
        self._inputs, self.all_names = len(data.inputs), row.names(data.u_names, offset)
        self.all_kinds = np.array(row.path_names + row.noise_names + (["constant"] if offset else []))
        limits = self.limits = np.array([known.get(name, (-np.inf, np.inf)) for name in self.all_names])
        self._logged = np.isin(self.all_kinds, POSITIVE)
        centred = offset and not np.isfinite(limits[-1]).any()
        self.centre = (
            np.append(source.centre[0], data.u[data.spans[:, 0]].mean(axis=0)) if settled and centred else source.centre
        )

        # An integrator that stood still was at its balance, so there is no drift about the first input.
        at_balance = settled and bool(row.integrators) and row.disturbance != "drift"
        # A disturbance that drifts takes up any level, so the offset is found afterwards.
        self.lacks_level = centred and row.disturbance == "drift" and not row.integrators
        unneeded = (self.all_kinds == "constant") & (self.lacks_level or (at_balance and centred))
        fixed, delays = limits[:, 0] == limits[:, 1], self.all_kinds == "delay"
        self.free = ~fixed & ~unneeded
        self.kinds, self.names = self.all_kinds[self.free], np.array(self.all_names)[self.free].tolist()
        self.known_delays = None  # In samples.
        if fixed[delays].all():
            self.known_delays = row.delays(limits[None, :, 0])[0] / data.dt
        # Time constants that the user has told apart keep their places.
        self._sorts = not np.isfinite(limits[self._logged]).any()
        limits = limits.copy()
        limits[self._logged] = np.log(np.maximum(limits[self._logged], 1e-300))
        self._fixed_values = np.where(fixed, limits[:, 0], 0.0)
        self.bounds: Floats = limits[self.free]

        longest = int(spans.lengths(data.spans).max())
        ends = dict.fromkeys(["tau", "tau2", "tau3"], np.log([_SHORTEST * data.dt, LONGEST * longest * data.dt]))
        ends |= {"zeta": np.log([1e-4, 1e4]), "delay": np.array([0.0, min(longest, LONGEST_DELAY) * data.dt])}
        slowest = max(1.0 - _FOLLOWS / longest, 0.5)
        ends |= {"noise_pole": np.array([-0.99, 1.0 - 1.0 / longest]), "noise_zero": np.array([-0.99, slowest])}
        self.domain = np.array([ends.get(kind, [-np.inf, np.inf]) for kind in self.kinds]).reshape(-1, 2)
        if row.is_capped:
            self.domain[:, 1] = np.minimum(self.domain[:, 1], self._caps(longest * data.dt)[self.free])

    def _caps(self, duration: float) -> Floats:
        """The upper ends of x that keep each time constant and period within a record's duration."""
        caps = np.where(np.isin(self.all_kinds, ("tau", "tau2", "tau3")), np.log(duration), np.inf)
        for k, form in self.row.used.items():
            if form.underdamped:
                caps[self.row.places[k].start + 1] -= np.log(SWINGS_IN_RECORD)
        return caps

    @property
    def logged(self) -> Flags:
        """The entries of x that are logarithms."""
        logged: Flags = self._logged[self.free]
        return logged

    @property
    def initial_states(self) -> int:
        """Those that are fitted to each window: the plant's, and any disturbance's."""
        return len(self._plant_states) + {"white": 0, SECOND_ORDER: 2}.get(self.row.disturbance, 1)

    @property
    def _plant_states(self) -> list[int]:
        """A settled plant has only an integrator's level. A state that holds an input's last value is always known."""
        row = self.row
        return [row.state_places[k].start for k in row.integrators[:1]] if self.settled else list(range(row.lag_states))

    def _values(self, points: Any) -> Any:
        """All parameters for the centred data, at each of a stack of points."""
        values = np.tile(self._fixed_values.astype(points.dtype), (len(points), 1))
        values[:, self.free] = points
        values[:, self._logged] = np.exp(values[:, self._logged])
        return values

    def of_kind(self, kind: str, points: list[Floats]) -> Floats:
        """The parameters of one kind, such as "delay": points by inputs."""
        values: Floats = self._values(np.array(points))[:, self.all_kinds == kind]
        return values

    def systems(self, points: Any) -> Systems:
        """The sampled system at each of a stack of points."""
        values = self._values(points)
        plant, delays, steady = self.row.sampled(values, self._dt, smooth=True)
        parts = self.row.disturbed(plant, values, self._dt)
        order, of_plant = parts["A"].shape[-1], steady.shape[1]
        is_known = self.settled | (np.arange(of_plant) >= self.row.lag_states)
        start = widened(steady * is_known[:, None], (0, order - of_plant), (0, 1))
        held = slice(self.row.lag_states, of_plant)  # These have an integrator's drift added, as a shift of the input.
        start[:, held, -1] = plant["drift"][:, held]
        free_start = np.eye(order)[:, [*self._plant_states, *range(of_plant, order)]]
        is_stable = radius(plant["A"][0].real) <= 1.0 + 1e-6
        if self.row.disturbance == SECOND_ORDER:  # A first order's pole and zero have bounds.
            is_stable &= all(native.roots_within(own[0].real, 1.0) for own in self.row.noise_polynomials(values))
        return Systems(system_matrix(parts), delays, start, free_start, is_stable)

    @property
    def form(self) -> Form:
        """The form of all the paths. Only the search for first guesses needs them to have the same."""
        assert self.row.uniform is not None
        return self.row.uniform

    def delays(self, x: Floats) -> Floats:
        """Each input's dead time at x."""
        delays: Floats = self.row.delays(self._values(x[None]))[0]
        return delays

    @property
    def free_delays(self) -> Flags:
        """The inputs whose dead times are estimated."""
        flags: Flags = self.free[self.all_kinds == "delay"]
        return flags

    def delay_ranges(self, rows: int) -> list[range]:
        """For each input, the whole dead times in samples that its limits allow, and that so many rows can show."""
        limits = self.limits[self.all_kinds == "delay"] / self._dt if self.form.delayed else np.zeros((self._inputs, 2))
        lows = np.maximum(limits[:, 0], 0.0)
        highs = np.maximum(np.minimum(limits[:, 1], min(rows // 2, LONGEST_DELAY)), lows)
        return [range(int(low), int(high) + 1) for low, high in zip(lows, highs, strict=True)]

    @property
    def signs(self) -> Floats:
        """The sign that its limits give each input's gain, or 0."""
        limits = self.limits[self.all_kinds == ("gain" if self.form.process else "b0")]
        return np.where(limits[:, 0] >= 0.0, 1.0, np.where(limits[:, 1] <= 0.0, -1.0, 0.0))

    def scan(self, data: Data, colour: tuple[float, float] | None) -> DelayScan:
        return DelayScan(data, self.settled, self.form.integrating, colour, self.signs)

    def colour(self, x: Floats) -> tuple[float, float] | None:
        """The disturbance's pole and zero at x, or None unless it is of the first order."""
        pole, zero = (self.of_kind(kind, [x])[0].tolist() for kind in ("noise_pole", "noise_zero"))
        return ([*pole, 1.0][0], zero[0]) if zero else None

    def as_guesses(self, x: Floats) -> list[Guess]:
        """Each input's path at x, without its zeros and any integrator. One that is left out has a gain of 0."""
        values, found = self._values(x[None]), [Guess(np.empty(0, dtype=complex), 0.0, 0.0)] * self._inputs
        for k, (_, bottom, delay) in self.row.paths(values).items():
            form = self.row.used[k]
            gain = float(form.gain(values[:, self.row.places[k]])[0])
            poles = np.roots(bottom[0, : form.poles + 1]).astype(complex) * self._dt
            found[k] = Guess(poles, float(round(delay[0] / self._dt)), gain * self._dt if form.integrating else gain)
        return found

    def time_scale(self, x: Floats) -> float:
        """A third of the samples that the slowest path takes to respond."""
        return max(guess.delay + float(np.sum(1.0 / np.abs(guess.poles))) for guess in self.as_guesses(x)) / 3.0

    def _constant_shift(self, values: Any) -> Any:
        """What centring takes from the constant."""
        level = 0.0 if self.row.integrators else self.centre[0]
        return level - self.row.gains(values) @ self.centre[1:]

    def parameters(self, points: Any) -> Any:
        """The parameters as the model has them, with time constants in falling order."""
        values = self._values(points)
        if self.offset:
            values[:, -1] += self._constant_shift(values)
        for k, form in self.row.used.items():
            if self._sorts and form.process and not form.underdamped:
                lags = self.row.places[k].start + 1 + np.arange(form.poles)
                values[:, lags] = values[:, lags[np.argsort(-values[0, lags].real)]]
        return values

    def clipped(self, x: Floats) -> Floats:
        return np.asarray(np.clip(np.clip(x, *self.domain.T), *self.bounds.T), dtype=np.float64)

    def _point_at(self, values: Floats) -> Floats:
        values[self._logged] = np.log(values[self._logged])
        return self.clipped(values[self.free])

    def point_of(self, params: Mapping[str, float]) -> Floats:
        """The point that has these parameters, as a model names them."""
        values = np.array([params.get(name, 0.0) for name in self.all_names])
        if self.offset:
            values[-1] -= self._constant_shift(values[None])[0]
        return self._point_at(values)

    def point_of_guesses(self, start: list[Guess]) -> Floats:
        form, dt, values = self.form, self._dt, []
        for in_samples, delay, gain in start:
            poles = in_samples / dt
            if not form.process:
                bottom = np.atleast_1d(np.poly(poles).real)
                values += [0.0] * form.zeros + [gain * bottom[-1], *bottom[1:]]
            else:
                lags = (1.0 / np.abs(poles) / 1.3 ** np.arange(form.poles)).tolist()
                if form.underdamped:
                    poles = poles[np.argsort(poles.imag == 0.0, kind="stable")]
                    tau = float(np.abs(poles[0] * poles[1])) ** -0.5
                    lags = [tau, max(-tau * (poles[0] + poles[1]).real / 2.0, 1e-3), *(1.0 / np.abs(poles[2:]))]
                values += [gain / dt if form.integrating else gain, *lags, *[0.0] * form.zeros]
            if form.delayed:
                values.append(delay * dt)
        return self._point_at(np.array(values + [0.0] * (len(self.all_kinds) - len(values))))
