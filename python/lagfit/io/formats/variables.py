"""Named arrays, in NumPy and MATLAB files, as channels."""

import dataclasses
from collections.abc import Mapping
from typing import Any

import numpy as np

from lagfit.core.text import listed, quoted
from lagfit.data.source import Source
from lagfit.errors import DataError
from lagfit.io.finder import MOST_COLUMNS, SAMPLE_ROWS
from lagfit.io.formats.recording import (
    SAMPLE_KINDS,
    Channel,
    Interval,
    Recording,
    link_clocks,
    stated_interval,
    within,
)
from lagfit.io.table import Table

DEEPEST = 12  # MATLAB's objects can hold themselves.


class Variables:
    """Collects the channels in variables. A matrix 'u' gives u1, u2 and so on, and a struct's field 'log.u'."""

    def __init__(self) -> None:
        self.channels: list[Channel] = []
        self._from_matrices: set[Channel] = set()

    def recording(self, variables: Mapping[str, Any], variable: str | None) -> Recording:
        """Return the channels of all the variables, or of one."""
        if variable is not None and variable not in variables:
            raise DataError(f"it has no variable {quoted(variable)}. It has {listed(variables)}.")
        interval = stated_interval(variables) or self._interval_in_settings(variables)
        for name, value in variables.items():
            if variable in (None, name):
                self.add(name, value, interval)
        # A vector 'u1' wins over the first column of a matrix 'u'.
        vectors = {channel.name for channel in self.channels if channel not in self._from_matrices}
        channels = [one for one in self.channels if one not in self._from_matrices or one.name not in vectors]
        link_clocks(channels, ".")
        return within(Recording(channels), variable if channels else None, ".")

    def fields_of(self, value: Any) -> dict[str, Any]:
        """Return the fields of a struct, or of an array of records. Anything else has none."""
        if not isinstance(value, np.ndarray) or not value.dtype.names:
            return {}
        single = value.size == 1
        return {
            name: value[name].item() if single and value.dtype[name].kind == "O" else value[name]
            for name in value.dtype.names
        }

    def add(self, name: str, value: Any, interval: Interval, depth: int = 0) -> None:
        """Add a variable's channels. A struct that states an interval overrides the one around it."""
        if depth > DEEPEST:
            return
        if fields := self.fields_of(value):
            fields = {f"{name}.{key}" if name else key: inner for key, inner in fields.items()}
            interval = stated_interval(fields) or interval
            for key, inner in fields.items():
                self.add(key, inner, interval, depth + 1)
        elif isinstance(value, np.ndarray) and value.dtype.kind in SAMPLE_KINDS:
            self.add_array(Channel(name, value, interval=interval))

    def add_array(self, whole: Channel) -> None:
        """Add a channel whose values are a vector, or one for each column if they are a matrix."""
        array = np.asarray(whole.values).squeeze()
        for number, column in columns_of(array, len(whole.clock.values) if whole.clock else None).items():
            channel = dataclasses.replace(
                whole,
                name=whole.name + number if whole.name else f"c{number or 1}",
                values=column,
                aliases=tuple(alias + number for alias in whole.aliases if alias),
            )
            self.channels.append(channel)
            if number:
                self._from_matrices.add(channel)

    def _interval_in_settings(self, variables: Mapping[str, Any]) -> Interval:
        """Return the interval that structs without any arrays agree on, such as 'settings.Ts'."""
        scalars: dict[str, Any] = {}
        for name, value in variables.items():
            fields = self.fields_of(value)
            if all(getattr(inner, "size", 1) <= 1 and not self.fields_of(inner) for inner in fields.values()):
                scalars |= {f"{name}.{key}": inner for key, inner in fields.items()}
        interval = stated_interval(scalars)
        return interval if interval.dt else Interval()


def columns_of(array: Any, samples: int | None = None) -> dict[str, Any]:
    """Return a matrix's columns by their numbers, or a vector under an empty name.

    Without the number of `samples`, the longer side of a matrix is taken for time.
    """
    if array.ndim == 1 and array.size:
        return {"": array}
    if array.ndim != 2 or min(array.shape) > MOST_COLUMNS or not array.size:
        return {}
    in_rows = len(array) == samples if samples in array.shape else len(array) >= array.shape[1]
    return {str(k + 1): column for k, column in enumerate(array.T if in_rows else array)}


def add_columns(columns: dict[str, Any], name: str, value: Any) -> None:
    """Add a variable's columns to `columns`."""
    found = Variables()
    found.add(name, value, Interval())
    columns |= {channel.name: channel.values for channel in found.channels}


def from_columns(source: Source, columns: dict[str, Any]) -> Table:
    """Return the table of vectors of one length, which may be memory maps."""
    arrays = list(columns.values())

    def load(places: list[int]) -> Any:
        import pandas as pd

        return pd.DataFrame({k: np.array(arrays[k], arrays[k].dtype.newbyteorder("=")) for k in places})

    numeric = [k for k, array in enumerate(arrays) if array.dtype.kind in "biuf"]
    return Table(
        dataclasses.replace(source, columns=tuple(columns)), load, lambda place: arrays[place][:SAMPLE_ROWS], numeric
    )
