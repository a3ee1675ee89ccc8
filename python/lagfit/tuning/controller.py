"""A PID controller's settings, in the three forms that control systems ask for."""

import math
from typing import Any, NamedTuple

FILTER = 0.1  # The time constant of the usual derivative filter, as a share of td.


class Series(NamedTuple):
    """The controller kp (1 + 1/(ti s)) (1 + td s)."""

    kp: float
    ti: float
    td: float

    def ideal(self) -> "Ideal":
        interaction = 1.0 + self.td / self.ti
        return Ideal(self.kp * interaction, self.ti * interaction, self.td / interaction)


class Parallel(NamedTuple):
    """The controller kp + ki/s + kd s."""

    kp: float
    ki: float
    kd: float


class Ideal(NamedTuple):
    """The controller kp (1 + 1/(ti s) + td s)."""

    kp: float
    ti: float
    td: float

    def series(self) -> Series | None:
        """Return the same controller in series form, or None if its zeros are complex."""
        discriminant = 1.0 - 4.0 * self.td / self.ti
        if discriminant < -1e-9:  # Rounding must not split a double zero.
            return None
        share = (1.0 + math.sqrt(max(discriminant, 0.0))) / 2.0
        return Series(self.kp * share, self.ti * share, self.td / share)

    def parallel(self) -> Parallel:
        return Parallel(self.kp, self.kp / self.ti, self.kp * self.td + 0.0)

    def at(self, s: Any, filtered: bool = False) -> Any:
        """Return the transfer function's values, with or without the derivative filter."""
        return self.kp * (1.0 + 1.0 / (self.ti * s) + self.td * s / (1.0 + filtered * FILTER * self.td * s))
