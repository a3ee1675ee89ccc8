"""Named arrays as the columns of a table."""

import dataclasses
from collections.abc import Mapping
from typing import Any

import numpy as np

from lagfit.core.text import listed, quoted
from lagfit.data.source import Source
from lagfit.errors import DataError
from lagfit.io.finder import MOST_COLUMNS, SAMPLE_ROWS
from lagfit.io.table import Table


def from_variables(source: Source, variables: Mapping[str, Any], variable: str | None) -> Table:
    if variable is not None:
        if variable not in variables:
            raise DataError(f"it has no variable {quoted(variable)}. It has {listed(variables)}.")
        variables = {"": variables[variable]}
    columns: dict[str, Any] = {}
    for name, value in variables.items():
        add_columns(columns, name, value)
    if not columns:
        raise DataError("it holds no arrays of samples.")
    # Scalars are no columns, but one may be the sampling interval.
    intervals = [value for name, value in variables.items() if name.lower() in ("ts", "dt") and np.size(value) == 1]
    usable = len(intervals) == 1 and np.asarray(intervals[0]).dtype.kind in "iuf" and np.ravel(intervals[0])[0] > 0
    table = from_columns(dataclasses.replace(source, variable=variable), columns)
    return dataclasses.replace(table, dt=float(np.ravel(intervals[0])[0])) if usable else table


def add_columns(columns: dict[str, Any], name: str, value: Any, depth: int = 0) -> None:
    """Add a variable's columns to `columns`. A matrix 'u' gives u1, u2 and so on, and a struct's field 'log.u'."""
    if not isinstance(value, np.ndarray) or depth > 3:
        return
    if value.dtype.names:
        for field in value.dtype.names:
            inner = value[field].item() if value.size == 1 else value[field]
            add_columns(columns, f"{name}.{field}" if name else field, inner, depth + 1)
        return
    value = value.squeeze()
    if value.size == 0 or value.dtype.kind not in "biufcmMU":
        return
    if value.ndim == 1:
        columns[name or "c1"] = value
    elif value.ndim == 2 and min(value.shape) <= MOST_COLUMNS:
        # A file holds more samples than channels, whichever way it is laid out.
        for k, column in enumerate(value.T if len(value) >= value.shape[1] else value):
            columns.setdefault(f"{name or 'c'}{k + 1}", column)


def from_columns(source: Source, columns: dict[str, Any]) -> Table:
    names, arrays = list(columns), list(columns.values())

    def load(places: list[int]) -> Any:
        import pandas as pd

        if len({len(arrays[k]) for k in places}) > 1:
            lengths = ", ".join(f"{quoted(names[k])} {len(arrays[k]):,}" for k in places)
            raise DataError(f"these arrays differ in length: {lengths}.")
        return pd.DataFrame({k: np.array(arrays[k], arrays[k].dtype.newbyteorder("=")) for k in places})

    longest = max(map(len, arrays))
    numeric = [k for k, array in enumerate(arrays) if array.dtype.kind in "biuf" and len(array) == longest]
    return Table(
        dataclasses.replace(source, columns=tuple(names)), load, lambda place: arrays[place][:SAMPLE_ROWS], numeric
    )
