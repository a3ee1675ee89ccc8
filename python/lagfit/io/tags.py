"""Tables in which each channel has times of its own: a historian's long format, or a time column before each value."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.text import listed, quoted
from lagfit.data.channels import find_name, split_unit
from lagfit.data.times import split_time_unit
from lagfit.errors import DataError
from lagfit.io import words
from lagfit.io.cells import is_gap, is_value
from lagfit.io.finder import MOST_COLUMNS
from lagfit.io.request import Request
from lagfit.io.table import Table, reading
from lagfit.io.time_columns import TimeColumn, best_of, time_cells, time_columns, time_places

_TAG_NAME = re.compile(
    r".*(tag|entity|sensor|signal|channel|variable|parameter|metric|point|item|field|topic|series|node)(name|id)?"
    r"|varname|name|id|key|measurement"
)
_SOURCE_NAME = re.compile(r"(device|host|site|asset|station|location|machine|equipment|plant|line|loop)(name|id)?")
_VALUE_NAME = re.compile(r"(tag|num|numeric|float|double|real|var|v)?(value|val)|v|state|reading|wert")
_UNIT_NAME = re.compile(r"(eng|engineering)?units?(ofmeasure(ment)?)?|uom|eu|einheit")


class _Layout(NamedTuple):
    """The columns of a long table."""

    time: list[int]
    value: int
    others: list[int]  # One of them has the tags.


def as_tags(table: Table, request: Request, wanted: Sequence[str], may_load: bool = True) -> Table:
    """Return a table whose columns are the file's tags, or the table itself if its columns are its channels.

    `wanted` are the names that the user expects. Unless it `may_load` the whole file, a long table is an error.
    """
    if table.stamped is not None or len(table.source.columns) < 3:
        return table
    with reading(table.source.path):
        found = time_columns(table)
        return _long(table, request, wanted, found, may_load) or _paired(table, request, found, may_load) or table


def _bare(label: str) -> str:
    return re.sub(r"[\W_]", "", split_unit(label)[0]).lower()


def _names_tags(label: str) -> bool:
    return bool(_TAG_NAME.fullmatch(_bare(label)))


def _require_loading(may_load: bool) -> None:
    if not may_load:
        raise DataError("each channel in it has times of its own, so it cannot be read in pieces. Use lf.read.")


def _layout(table: Table, request: Request, found: list[TimeColumn]) -> _Layout | None:
    labels = table.source.columns
    if any(table.find(name) is None for name in request.time):
        return None
    time = time_places(table, request, ()) if request.time else best_of(found)
    time = time or [k for k, label in enumerate(labels) if split_time_unit(label)[0].lower() in ("t", "time")][:1]
    rest = [k for k in range(len(labels)) if k not in time and not any(k in one.places for one in found)]
    named = [k for k in rest if _VALUE_NAME.fullmatch(_bare(labels[k]))]
    numbers = [k for k in rest if k in table.numeric and not words.may_name_quality(labels[k])]
    values = sorted(named, key=lambda k: k not in table.numeric)[:1] or numbers
    if not time or len(values) != 1 or len(numbers) > 4:
        return None
    others = [k for k in rest if k != values[0]]
    return _Layout(time, values[0], others) if any(k not in numbers or _names_tags(labels[k]) for k in others) else None


def _long(
    table: Table, request: Request, wanted: Sequence[str], found: list[TimeColumn], may_load: bool
) -> Table | None:
    """Return the tags of a table that has one row for each stored value, or None if it is not one."""
    import pandas as pd

    labels, layout = table.source.columns, _layout(table, request, found)
    if layout is None:
        return None
    named = [k for k in layout.others if _names_tags(labels[k])]
    as_columns = [find_name(name, [labels[k]]) is not None for name in wanted for k in range(len(labels))]
    is_plain = sum(as_columns) >= len(wanted) > 0 or not wanted
    if is_plain and not (named and _VALUE_NAME.fullmatch(_bare(labels[layout.value]))):
        return None
    if is_plain and (len(request.y) + len(request.u) > 1 or not may_load):
        return None
    _require_loading(may_load)
    frame = table.load(sorted({*layout.time, layout.value, *layout.others}))
    factors = {k: pd.factorize(frame[k]) for k in layout.others}
    cells = {k: [_text(cell) for cell in distinct[:MOST_COLUMNS]] for k, (_, distinct) in factors.items()}

    def fitness(k: int) -> tuple[int, bool, int]:
        return sum(_has(cells[k], name) for name in wanted), k in named, -len(cells[k]) // MOST_COLUMNS

    tag = max((k for k in layout.others if k in named or k not in table.numeric), key=fitness, default=layout.others[0])
    if fitness(tag)[:2] == (0, False) or (is_plain and (len(cells[tag]) < 2 or 2 * len(cells[tag]) > len(frame))):
        return None
    if len(factors[tag][1]) > MOST_COLUMNS:
        raise DataError(f"it has {len(factors[tag][1]):,} tags, above the limit of {MOST_COLUMNS:,}.")
    codes, names = _told_apart(tag, labels, factors, cells)
    return _of_tags(
        table, request, wanted, frame, layout._replace(others=[k for k in layout.others if k != tag]), codes, names
    )


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()


def _has(names: Sequence[str], name: str) -> bool:
    try:
        return find_name(name, names) is not None
    except DataError:
        return True  # Twice, which the reader will report.


def _told_apart(
    tag: int, labels: Sequence[str], factors: dict[int, Any], cells: dict[int, list[str]]
) -> tuple[Any, list[str]]:
    """Return each row's tag, and the tags' names. A tag that several devices have is named after each: 'pump2.flow'."""
    import pandas as pd

    same, distinct = pd.factorize(np.array(cells[tag], dtype=object))  # Padding may have made two of one.
    codes, names = np.append(same, -1)[factors[tag][0]], list(distinct)
    for k, (sources, _) in factors.items():
        is_key = _SOURCE_NAME.fullmatch(_bare(labels[k])) or _names_tags(labels[k])
        if k == tag or not is_key or 2 * len(factors[k][1]) > min(len(codes), MOST_COLUMNS):
            continue
        size = len(cells[k]) + 1
        pairs, keys = pd.factorize(np.where(codes < 0, -1, codes * size + sources + 1))
        owners = np.bincount(keys[keys >= 0] // size, minlength=len(names))
        if owners.max() > 1:
            prefixes = ["", *(f"{cell}." for cell in cells[k])]
            names = [(prefixes[key % size] if owners[key // size] > 1 else "") + names[key // size] for key in keys]
            codes = np.where(codes < 0, -1, pairs)
    return codes, names


def _of_tags(
    table: Table, request: Request, wanted: Sequence[str], frame: Any, layout: _Layout, codes: Any, names: list[str]
) -> Table:
    labels, values = table.source.columns, frame[layout.value]
    order = np.argsort(codes.astype(np.int16 if len(names) < 2**15 else np.int64), kind="stable")
    rows = np.split(order, np.searchsorted(codes[order], np.arange(len(names) + 1)))[1:-1]
    units = next((k for k in layout.others if _UNIT_NAME.fullmatch(_bare(labels[k]))), None)
    qualities = [words.bad_quality(frame[k], labels[k], is_own=True) for k in layout.others if request.quality]
    bad = np.any([np.zeros(len(frame), dtype=bool), *(flags for flags in qualities if flags is not None)], axis=0)
    unwanted = bad.copy()
    for name, states_wanted in request.where.items():
        if (place := find_name(name, [labels[k] for k in layout.others])) is not None:
            # A value from another state must not reach into the rows that are kept.
            unwanted |= words.in_states(frame[layout.others[place]], name, states_wanted) == 0.0
    # A header that a second export has repeated is no tag.
    kept = [k for k, name in enumerate(names) if len(rows[k]) and name and name not in labels]
    rows, names = [rows[k] for k in kept], [names[k] for k in kept]
    if units is not None:
        own_units = [_text(frame[units].iloc[own[0]]) for own in rows]
        names = [name if is_gap(unit) else f"{name} [{unit}]" for name, unit in zip(names, own_units, strict=True)]
    states = [k for k in layout.others if k != units]

    def stamped(place: int) -> tuple[Any, Any]:
        if place >= len(names):
            # A column such as the mode says something of the loop that was asked for, and not of all in the file.
            asked = [k for name in wanted if (k := find_name(name, names)) is not None]
            column = frame[states[place - len(names)]]
            own = np.concatenate([rows[k] for k in asked or range(len(names))])
            own = own[column.iloc[own].notna().to_numpy()]
        else:
            own, column = rows[place], values
        cells = column.iloc[own]
        if column is values and unwanted[own].any():
            cells = cells.mask(unwanted[own])
            cells.attrs["unwanted"] = int(unwanted[own].sum())
            cells.attrs["bad"] = int(bad[own].sum())
        return time_cells(frame.iloc[own], layout.time).rename(labels[layout.time[0]]), cells

    def head(place: int) -> Any:
        return values.iloc[rows[place][:200]] if place < len(names) else []

    numeric = [k for k in range(len(names)) if any(is_value(_text(cell)) for cell in head(k).dropna())]
    source = replace(
        table.source, columns=(*names, *(labels[k] for k in states)), layout="long, with a row for each value"
    )
    if not names:
        raise DataError(f"its column of tags is empty. Its columns are {listed(labels)}.")
    return replace(table, source=source, head=head, numeric=numeric, stamped=stamped, text=None, aliases=())


def _paired(table: Table, request: Request, found: list[TimeColumn], may_load: bool) -> Table | None:
    """Return the channels of a table in which each has a time column to its left, or None if it is not one."""
    labels = table.source.columns
    clocks = [one for one in found if (one.has_stamps, one.rank) == (found[0].has_stamps, found[0].rank)]
    firsts = [min(one.places) for one in clocks] + [len(labels)]
    own = [range(max(one.places) + 1, end) for one, end in zip(clocks, firsts[1:], strict=True)]
    if table.source.kind not in ("text", "spreadsheet"):
        return None
    if request.time or request.dt or len(clocks) < 2 or not all(any(k in table.numeric for k in some) for some in own):
        return None
    if all(list(table.head(first)) == list(table.head(firsts[0])) for first in firsts[1:-1]) and not may_load:
        return None
    _require_loading(may_load)
    clock_of = {k: one.places for one, some in zip(clocks, own, strict=True) for k in some}
    loaded: list[Any] = []

    def stamped(place: int) -> tuple[Any, Any]:
        if place not in clock_of:
            raise DataError(f"{quoted(labels[place])} has no time column to its left.")
        if not loaded:
            loaded.append(table.load(list(range(len(labels)))))
        frame, quality = loaded[0], words.quality_column(labels, place) if request.quality else None
        cells = frame[place]
        if (
            quality
            and (bad := words.bad_quality(frame[quality[0]], labels[quality[0]], quality[1])) is not None
            and bad.any()
        ):
            cells = cells.mask(bad)
            cells.attrs["bad"] = cells.attrs["unwanted"] = int(bad.sum())
        return time_cells(frame, clock_of[place]).rename(labels[clock_of[place][0]]), cells

    source = replace(table.source, layout="a time column before each channel")
    return replace(
        table, source=source, numeric=[k for k in table.numeric if k in clock_of], stamped=stamped, text=None
    )
