"""A measured frequency response."""

from typing import Any, Self

import numpy as np

from lagfit.core.arguments import interval, positive_number
from lagfit.core.arrays import Complexes, Floats, read_only
from lagfit.core.frozen import Frozen
from lagfit.core.text import Shown, counted, listed
from lagfit.data.channels import Channels, Names
from lagfit.errors import DataError


class FrequencyData(Frozen, Shown):
    """A frequency response at some frequencies, which are called lines."""

    w: Floats  # Rising, distinct and not negative. In rad per time unit, and at most pi/dt.
    values: Complexes  # Lines by outputs by inputs. All are finite.
    errors: Floats | None  # The root of each value's mean squared complex error. All are positive.
    dt: float | None  # None for a system in continuous time.
    time_unit: str
    outputs: Channels
    inputs: Channels

    def __init__(
        self,
        response: object,
        *,
        hz: object = None,
        w: object = None,
        std: object = None,
        dt: float | None = None,
        y_names: Names = None,
        u_names: Names = None,
    ) -> None:
        lines = np.asarray(w, dtype=np.float64) if hz is None else 2.0 * np.pi * np.asarray(hz, dtype=np.float64)
        values = np.asarray(response, dtype=np.complex128)
        errors = None if std is None else np.broadcast_to(np.asarray(std, dtype=np.float64), values.shape)
        values = values.reshape(-1, 1, 1) if values.ndim == 1 else values
        self._set(
            w=read_only(lines),
            values=values,
            errors=None if errors is None else errors.reshape(values.shape),
            dt=None if dt is None else positive_number(dt, "dt"),
            time_unit="" if hz is None else "s",
            outputs=Channels.of("y", values.shape[1], y_names),
            inputs=Channels.of("u", values.shape[2], u_names),
        )

    def __len__(self) -> int:
        return len(self.w)

    @property
    def hz(self) -> Floats:
        """The frequencies in cycles per time unit."""
        return self.w / (2.0 * np.pi)

    @property
    def response(self) -> Complexes:
        """The complex response: 1-D, or lines by outputs by inputs."""
        return self.values[:, 0, 0] if self.values.shape[1:] == (1, 1) else self.values

    def __getitem__(self, lines: Any) -> Self:
        errors = None if self.errors is None else self.errors[lines]
        return self._of(**vars(self) | {"w": self.w[lines], "values": self.values[lines], "errors": errors})

    def within(self, band: object = None, *, band_hz: object = None) -> Self:
        """Return the lines within a band, which is in rad per time unit or in Hz. With neither, return all."""
        if band is not None and band_hz is not None:
            raise DataError("Give band or band_hz, but not both.")
        if band is None and band_hz is None:
            return self
        low, high = interval(band_hz if band is None else band)
        lines = self.hz if band is None else self.w
        return self[(lines >= low) & (lines <= high)]

    def __repr__(self) -> str:
        return f"FrequencyData: {counted(len(self), 'line')} from {listed(self.inputs.names)} to {listed(self.outputs.names)}"
