"""The continuous transfer function from one input to one output, and its parameters.

Values come as a stack of parameter vectors, which may be complex, so that a search gets exact derivatives.
"""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arrays import widened
from lagfit.core.frozen import cached_property
from lagfit.core.text import quoted
from lagfit.errors import DataError

MOST_POLES = 12
POSITIVE = ("tau", "tau2", "tau3", "zeta")  # A search moves their logarithms.
SWINGS_IN_RECORD = 2.0 * np.pi  # A pair's `tau` is this much shorter than a record that holds one of its periods.
STEP_TEST_MOVES = 10  # With at most this many input moves, a segment is taken to start in a steady state.


class Path(NamedTuple):
    """One input's transfer function and dead time, with a row for each parameter vector of the stack.

    Coefficients are in falling powers of s. The denominator is monic, and the numerator is padded to its length.
    """

    numerator: Any
    denominator: Any
    delay: Any


@dataclass(frozen=True)
class Form:
    """What a path looks like. A process has time constants, and a transfer function coefficients."""

    poles: int
    zeros: int
    delayed: bool
    process: bool = False
    underdamped: bool = False
    integrating: bool = False  # On top of `poles`.

    @staticmethod
    def of_process(kind: object) -> "Form":
        """Return the form that a name such as "P2DZ" stands for."""
        found = re.fullmatch(r"P([0-3])([DIUZ]*)", kind.upper()) if isinstance(kind, str) else None
        if not found or len(set(found[2])) < len(found[2]):
            raise DataError(
                f"{quoted(kind)} is no process model. Write P and 0 to 3 poles, then any of D (dead time), "
                "I (integrator), U (underdamped) and Z (zero), as in 'P1D' or 'P2DUZ'."
            )
        form = Form(int(found[1]), int("Z" in found[2]), "D" in found[2], True, "U" in found[2], "I" in found[2])
        if form.underdamped and form.poles < 2:
            raise DataError(f"{quoted(kind)} has U, which needs 2 or 3 poles.")
        if form.zeros > form.states:
            raise DataError(f"{quoted(kind)} has Z, which needs a pole or an integrator.")
        return form

    @property
    def states(self) -> int:
        return self.poles + 1 if self.integrating else self.poles

    @property
    def kind(self) -> str:
        letters = zip("IDUZ", (self.integrating, self.delayed, self.underdamped, self.zeros), strict=True)
        return f"P{self.poles}{''.join(letter for letter, present in letters if present)}"

    @cached_property
    def own_names(self) -> list[str]:
        """The names of one path's parameters."""
        if self.process:
            lags = ["tau", "zeta" if self.underdamped else "tau2", "tau3"][: self.poles]
            names = ["gain", *lags, "tau_zero"] if self.zeros else ["gain", *lags]
        else:
            names = [f"b{k}" for k in range(self.zeros, -1, -1)] + [f"a{k}" for k in range(self.poles - 1, -1, -1)]
        return [*names, "delay"] if self.delayed else names

    def path(self, values: Any) -> Path:
        one = np.ones((len(values), 1), dtype=values.dtype)
        delay = values[:, -1] if self.delayed else 0.0 * one[:, 0]
        if self.process:
            own = dict(zip(self.own_names, values.T[..., None], strict=True))
            factors = [[own[name], one] for name in ("tau", "tau2", "tau3") if name in own]
            if self.underdamped:
                factors[0] = [own["tau"] ** 2, 2.0 * own["zeta"] * own["tau"], one]
            if self.integrating:
                factors.append([one, 0.0 * one])
            bottom: Any = one
            for factor in factors:
                shifts = enumerate(factor)
                bottom = sum(widened(bottom * term, (k, len(factor) - 1 - k)) for k, term in shifts)
            top = own["gain"] * np.hstack([own["tau_zero"], one] if self.zeros else [one])
            top, bottom = top / bottom[:, :1], bottom / bottom[:, :1]
        else:
            top, bottom = values[:, : self.zeros + 1], np.hstack([one, values[:, self.zeros + 1 :][:, : self.poles]])
        return Path(widened(top, (self.states - self.zeros, 0)), bottom, delay)

    def gain(self, values: Any) -> Any:
        """Return the steady-state gain for each of a stack of values. An integrator's is that of the output's slope."""
        return (
            values[:, 0]
            if self.process
            else values[:, self.zeros] / (values[:, self.zeros + self.poles] if self.poles else 1.0)
        )
