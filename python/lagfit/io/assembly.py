"""Turns the chosen columns of a table into Data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lagfit.core.arrays import Flags
from lagfit.core.text import listed
from lagfit.data.channels import Channels, Role, names_and_units
from lagfit.data.dataset import Data
from lagfit.data.grid import Grid, warn_of
from lagfit.errors import DataError
from lagfit.io import words
from lagfit.io.request import Request
from lagfit.io.rows import Choice, load_rows
from lagfit.io.table import Table
from lagfit.io.tag_values import load_tags
from lagfit.io.time_columns import time_places


def choose_columns(table: Table, request: Request) -> Choice:
    labels = table.source.columns
    if not (request.y or request.unmeasured or table.y):
        raise DataError(f"Name at least one output column, with y. The columns are {listed(labels, 100)}.")
    inputs = _places(table, request.u or (() if request.y else table.u))
    outputs = _places(table, request.y or (() if request.unmeasured else table.y))
    signals, states = outputs + inputs, [table.place_of(name) for name in request.where]
    if twice := [labels[k] for k, times in Counter(signals).items() if times > 1]:
        raise DataError(f"The column {listed(twice)} is given twice.")
    if table.stamped is not None:
        return Choice(outputs, inputs, states, [], {})
    time = time_places(table, request, signals)
    has_qualities = request.quality and any(map(words.may_name_quality, labels))
    qualities = {k: found for k in signals if has_qualities and (found := words.quality_column(labels, k))}
    return Choice(
        outputs, inputs, states, time, {k: found for k, found in qualities.items() if found[0] not in signals}
    )


def assemble(table: Table, request: Request) -> Data:
    return assemble_piece(table, request, choose_columns(table, request), alone=True, last=True)[0]


def assemble_piece(
    table: Table, request: Request, choice: Choice, alone: bool, last: bool
) -> tuple[Data, tuple[float, float] | None]:
    """Turn a table into Data, and return it with its first and last time if it has times.

    A table that is not `alone` in its record may have a column without any number. Only the `last` table of a file is
    searched for a footer.
    """
    loaded = load_tags(table, request, choice) if table.stamped else load_rows(table, request, choice, alone, last)
    every_name, every_unit = names_and_units(table.source.columns)
    names = [every_name[k] for k in choice.signals]
    units = [every_unit[k] or unit for k, unit in zip(choice.signals, loaded.units, strict=True)]

    def channels(role: Role, side: slice) -> Channels:
        return Channels.of(role, len(names[side]), names[side], units[side])

    count, times = len(choice.outputs), loaded.times
    outputs = channels("y", slice(count)) if count else Channels.of("y", len(request.unmeasured), request.unmeasured)
    source = replace(table.source, times=times.form if times else None, dt_from=loaded.dt_from)
    grid, kept = _without_states(loaded.grid, request)
    data = object.__new__(Data)
    time_unit = "" if times and (times.unit or table.source.interval_label) else table.time_unit
    data._take(grid, times, time_unit, outputs, channels("u", slice(count, None)), source=source, kept=kept)
    warn_of(grid.notes)
    if times is None:
        return data, None
    ends = times.values[[0, -1]]
    first, final = ends if np.isfinite(ends).all() else times.values[np.isfinite(times.values)][[0, -1]]
    return data, (np.nanmin(times.values), np.nanmax(times.values)) if table.stamped else (float(first), float(final))


def _without_states(grid: Grid, request: Request) -> tuple[Grid, Flags | None]:
    """Take the states that `where` asks about off the inputs, and flag the rows that are in all of them."""
    count = len(request.where)
    if count == 0:
        return grid, None
    kept = (grid.u[:, -count:] == 1.0).all(axis=1)
    if not kept.any():
        raise DataError(f"No row is in the states that where asks of {listed(request.where)}.")
    return replace(grid, u=grid.u[:, :-count], filled=None if grid.filled is None else grid.filled[:, :-count]), kept


def _places(table: Table, names: Sequence[str]) -> list[int]:
    """Return the positions of the named columns. In a file of arrays, a matrix's name stands for all its columns."""
    places = []
    for name in names:
        parts = [k for k, label in enumerate(table.source.columns) if label.rstrip("0123456789") == name]
        is_array = table.source.kind not in ("text", "spreadsheet", "Parquet")
        places += parts if is_array and parts and table.find(name) is None else [table.place_of(name)]
    return places
