"""The structure of a rational model, as a sum of sections of the second order, and its response.

A section has the denominator s^2 + a s + w |w|, so its poles can pass from real to complex. An odd order adds one of
s + a. Powers of s would lose all digits at high orders. A sampled model is fitted in s = (z - 1)/(z + 1), in which it
has the same form.

The values are split in two. The response is linear in the `weights`, which are C and D, and not in the `dynamics`.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lagfit.core.arrays import Complexes, Flags, Floats
from lagfit.core.frozen import cached_property
from lagfit.lti.matrices import Realization, block_diagonal


@dataclass(frozen=True)
class Form:
    """Paths are laid out as rows by columns. With shared poles, each path is a row of its own, in one column."""

    order: int
    outputs: int
    inputs: int
    direct: bool  # Whether there is a term D.
    pivots: tuple[int, ...] | None = None  # The input by which each section's states are scaled. None shares the poles.
    series: int = 0  # The last sections multiply the sum of the others, which takes two zeros away for each.
    delayed: bool = False
    dt: float | None = None

    @property
    def columns(self) -> int:
        return 1 if self.pivots is None else self.inputs

    @property
    def rows(self) -> int:
        return self.outputs * self.inputs // self.columns

    @property
    def pairs(self) -> int:
        return self.order // 2 - self.series

    @property
    def states(self) -> int:
        """Those in the sum."""
        return self.order - 2 * self.series

    @cached_property
    def free_drives(self) -> Flags:
        """The entries of B that are parameters, as states by columns."""
        free = np.ones((self.states, self.columns), dtype=bool)
        free[np.arange(self.states), np.repeat(self.pivots or [0] * self.order, 2)[: self.states].astype(int)] = False
        return free

    @cached_property
    def dynamics_names(self) -> list[str]:
        """Those of the poles come first: the pairs in the sum, any single one, and then the pairs in series."""
        numbers = range(1, self.order // 2 + 1)
        pairs = [f"{letter}{number}" for number in numbers for letter in "aw"]
        names = [*pairs[: 2 * self.pairs], *["a0"] * (self.order % 2), *pairs[2 * self.pairs :]]
        return [*names, *(f"B[{j},{k}]" for j, k in np.argwhere(self.free_drives)), *["delay"] * self.delayed]

    @property
    def width(self) -> int:
        """The weights in a row."""
        return self.states + self.columns * self.direct

    @property
    def names(self) -> list[str]:
        own = [f"C[{{}},{j}]" for j in range(self.states)] + [f"D[{{}},{k}]" for k in range(self.width - self.states)]
        return self.dynamics_names + [name.format(row) for row in range(self.rows) for name in own]

    def split(self, values: Any) -> tuple[Any, Any]:
        """Return the dynamics, and the weights as rows."""
        count = len(self.dynamics_names)
        return values[:count], values[count:].reshape(self.rows, self.width)

    def variable(self, w: Any) -> Complexes:
        return np.asarray(1j * (w if self.dt is None else np.tan(w * self.dt / 2.0)), dtype=np.complex128)

    def _drives(self, dynamics: Floats) -> Floats:
        drives = np.where(self.free_drives, 0.0, 1.0)
        drives[: 2 * self.pairs : 2] = 0.0
        drives[self.free_drives] = dynamics[self.order : len(dynamics) - self.delayed]
        return drives

    def _resolvents(self, s: Complexes, dynamics: Floats) -> tuple[Any, Any, Any, Any]:
        """Return the entries of each pair's (sI - A)^-1 row by row, as lines by pairs."""
        a, w = dynamics[: 2 * self.pairs].reshape(-1, 2).T
        s = s[:, None]
        inverse = 1.0 / (s * (s + a) + w * np.abs(w))
        return (s + a) * inverse, np.abs(w) * inverse, -w * inverse, s * inverse

    def _states(self, s: Complexes, dynamics: Floats) -> Complexes:
        """Return the states' responses, as lines by columns by states."""
        drives, ends = self._drives(dynamics).T, 2 * self.pairs
        first, second = drives[:, :ends:2], drives[:, 1:ends:2]
        entries = [entry[:, None] for entry in self._resolvents(s, dynamics)]
        states = np.empty((len(s), self.columns, self.states), dtype=complex)
        states[..., :ends:2] = entries[0] * first + entries[1] * second
        states[..., 1:ends:2] = entries[2] * first + entries[3] * second
        states[..., ends:] = drives[:, ends:] / (s[:, None, None] + dynamics[ends : self.states])
        return states

    def _factors(self, w: Floats, dynamics: Floats) -> tuple[Complexes, Complexes]:
        """Return what multiplies the whole response, and what multiplies the states' part of it."""
        s = self.variable(w)
        lag = np.ones_like(s) if self.dt is None else 1.0 - s  # It makes a sampled section wait for a sample.
        whole = np.exp(-1j * w * dynamics[-1]) if self.delayed else np.ones_like(s)
        for a, rate in dynamics[self.states : self.order].reshape(-1, 2):
            whole = whole * (lag * rate) ** 2 / (s * (s + a) + rate * abs(rate))
        return whole, whole * lag

    def basis(self, w: Floats, dynamics: Floats) -> Complexes:
        """Return the response for each of a row's weights, as lines by columns by weights."""
        whole, of_states = (factor[:, None, None] for factor in self._factors(w, dynamics))
        states = of_states * self._states(self.variable(w), dynamics)
        return np.concatenate([states, whole * np.eye(self.columns)], axis=2) if self.direct else states

    def response(self, w: Any, values: Floats) -> Complexes:
        """Return the response as lines by outputs by inputs."""
        dynamics, weights = self.split(values)
        by_row: Complexes = (self.basis(w, dynamics) @ weights.T).swapaxes(1, 2)
        return by_row.reshape(len(w), self.outputs, self.inputs)

    def changes(self, w: Floats, dynamics: Floats, weights: Floats, basis: Complexes) -> Complexes:
        """Return some rows' derivatives by the dynamics, as rows by lines by columns by parameters.

        Those by the poles' parameters are by their logarithms.
        """
        s, ends, states = self.variable(w), 2 * self.pairs, basis[..., : self.states]
        entries, first, second = self._resolvents(s, dynamics), weights[:, None, :ends:2], weights[:, None, 1:ends:2]
        seen = np.empty((len(weights), len(s), 1, self.states), dtype=complex)  # C (sI - A)^-1
        seen[:, :, 0, :ends:2] = first * entries[0] + second * entries[2]
        seen[:, :, 0, 1:ends:2] = first * entries[1] + second * entries[3]
        seen[:, :, 0, ends:] = weights[:, None, ends : self.states] / (s[:, None] + dynamics[ends : self.states])
        changes = np.zeros((len(weights), len(s), self.columns, len(dynamics)), dtype=complex)
        a, rate = dynamics[:ends].reshape(-1, 2).T
        changes[..., :ends:2] = seen[..., 1:ends:2] * (-a * states[..., 1:ends:2])
        changes[..., 1:ends:2] = seen[..., :ends:2] * (np.abs(rate) * states[..., 1:ends:2])
        changes[..., 1:ends:2] -= seen[..., 1:ends:2] * (rate * states[..., :ends:2])
        changes[..., ends : self.states] = -dynamics[ends : self.states] * seen[..., ends:] * states[..., ends:]
        state, column = np.nonzero(self.free_drives)
        if len(state):
            factor = self._factors(w, dynamics)[1][:, None]
            changes[:, :, column, self.order + np.arange(len(state))] = factor * seen[:, :, 0, state]
        if self.series or self.delayed:
            response = np.moveaxis(basis @ weights.T, 2, 0)
            for place in range(self.states, self.order, 2):
                a, rate = dynamics[place : place + 2]
                bottom = (s * (s + a) + rate * abs(rate))[:, None]
                changes[..., place] = -a * s[:, None] / bottom * response
                changes[..., place + 1] = 2.0 * (1.0 - rate * abs(rate) / bottom) * response
            if self.delayed:
                changes[..., -1] = -1j * w[:, None] * response
        return changes

    def poles(self, dynamics: Floats) -> Complexes:
        """Return the poles in the form's own variable, each once, in the order of the sections."""
        a, w = np.delete(dynamics[: self.order], slice(2 * self.pairs, self.states)).reshape(-1, 2).T
        larger = -(a + np.copysign(1.0, a) * np.sqrt(a * a - 4.0 * w * np.abs(w) + 0j)) / 2.0
        pairs = np.column_stack([larger, np.where(larger.imag == 0.0, w * np.abs(w) / larger, larger.conj())])
        return np.append(pairs, -dynamics[2 * self.pairs : self.states]).astype(np.complex128)

    def realization(self, values: Floats) -> Realization:
        """Return A, B, C and D, in z if the model is sampled. With shared poles, each input has states of its own."""
        dynamics, weights = self.split(values)
        ends = 2 * self.pairs
        blocks = [_section(*pair) for pair in dynamics[:ends].reshape(-1, 2)]
        a, b = self._sampled(block_diagonal([*blocks, np.diag(-dynamics[ends : self.states])]), self._drives(dynamics))
        c, d = weights[:, : self.states], weights[:, self.states :] if self.direct else np.zeros((self.rows, len(b.T)))
        for rates in dynamics[self.states : self.order].reshape(-1, 2):
            first, drive = self._sampled(_section(*rates), np.array([[0.0], [1.0]]))
            reading = np.array([[abs(rates[1]), 0.0]])
            if (
                self.dt is not None
            ):  # The second factor 1 - s, which is 2/(z + 1), cancels the section's zero at z = -1.
                reading = 2.0 * reading @ np.linalg.inv(np.eye(2) + first)
            a = np.block([[a, b @ reading], [np.zeros((2, len(a))), first]])
            b, c, d = np.vstack([0.0 * b, drive]), np.hstack([c, d @ reading]), 0.0 * d
        if self.pivots is not None:
            return a, b, c, d
        copies: Any = np.eye(self.inputs)
        return np.kron(copies, a), np.kron(copies, b), c.reshape(self.outputs, -1), d.reshape(self.outputs, -1)

    def _sampled(self, a: Floats, b: Floats) -> tuple[Floats, Floats]:
        """Return the A and B in z whose states are (1 - s) times those in s."""
        if self.dt is None or not len(a):
            return a, b
        inverse = np.linalg.inv(np.eye(len(a)) - a)
        return inverse @ (np.eye(len(a)) + a), 2.0 * inverse @ b


def _section(a: float, w: float) -> Floats:
    return np.array([[0.0, abs(w)], [-w, -a]])


def in_section(a: Floats, b: Floats) -> tuple[list[float], Floats, int]:
    """Return a and w of a system of two states, its B in that section's coordinates, and the input that scales it."""
    product = float(np.linalg.det(a))
    rates = [-float(np.trace(a)) or 1e-300, float(np.copysign(np.sqrt(abs(product)), product))]
    reached = [np.column_stack([drive, a @ drive]) for drive in b.T]
    pivot = int(np.argmax([abs(np.linalg.det(own)) for own in reached]))
    wanted = np.column_stack([[0.0, 1.0], _section(*rates)[:, 1]])
    return rates, wanted @ np.linalg.pinv(reached[pivot]) @ b, pivot
