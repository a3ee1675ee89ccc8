"""Finds the columns that hold a table's times, by their names and their first cells."""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.text import quoted
from lagfit.data.times import Times, is_time_unit, read_times, split_time_unit
from lagfit.errors import DataError
from lagfit.io.cells import is_gap, is_number, is_value, tidied, to_numbers
from lagfit.io.request import Request
from lagfit.io.table import CLOCK_SUFFIX, Table, reading

_TIME = r"time|timestamp|zeit|zeitstempel|temps|tiempo|tempo|tijd"
_PLAIN_NAME = re.compile(
    rf"(date|unix|epoch|elapsed|rel|relative)? ?({_TIME})( ?stamp)?( ?\d+)?|date|datum|elapsed|epoch|tout|t stamp"
)
_SHORT_NAME = re.compile(r"t ?\d?|ts|ms|year|day")
_PART_OF_NAME = re.compile(rf"(.* )?({_TIME})( .*)?")
_CLOCK = re.compile(r"\d\d?:\d\d")
_MOST_SEARCHED = 200  # Columns. In a wider table, only those with a telling name are looked into.
_WEAKEST = 2


class TimeColumn(NamedTuple):
    """A column that could give the times, or a column of dates and one of clock times."""

    places: list[int]
    has_stamps: bool  # And not plain numbers.
    rank: int  # 0 for a name such as 'time' or for stamps, and more for a name that says less.
    variety: float  # The share of its first cells that differ.


def time_places(table: Table, request: Request, taken: Collection[int]) -> list[int]:
    """Return the columns that give the times: those that the user named, or else those that the table shows."""
    if names := request.time or ([table.time] if table.time else []):
        places = [table.place_of(name) for name in names]
        if len(places) > 2:
            raise DataError("time takes one column, or a column of dates and one of clock times.")
        labels = table.source.columns
        return [places[0], places[0] + 1] if len(places) == 1 and labels[places[0]] + CLOCK_SUFFIX in labels else places
    if request.dt is not None or (table.dt is not None and not table.source.interval_label):
        return []
    with reading(table.source.path):
        return best_of(time_columns(table, taken))


def best_of(found: Sequence[TimeColumn]) -> list[int]:
    """Prefer the column that tells the rows apart, as seconds do beside coarse stamps, and then the one with dates."""
    finest = max((one.variety for one in found if one.rank < _WEAKEST), default=0.0)
    fine = [one for one in found if one.variety >= 0.9 * finest]
    return min(fine, key=lambda one: (not one.has_stamps, one.rank)).places if fine else []


def time_columns(table: Table, taken: Collection[int] = ()) -> list[TimeColumn]:
    """Return the columns that could give the times, from left to right."""
    found: list[TimeColumn] = []
    before: list[str] = []
    for place, label in enumerate(table.source.columns):
        name, unit = split_time_unit(label)
        words = " ".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()
        rank = _rank(words, name, unit, is_first=place == min(table.numeric, default=0))
        if place in taken or (rank is None and (place in table.numeric or place >= _MOST_SEARCHED)):
            continue
        head = table.head(place)
        cells = [tidied(str(cell)) for cell in head if not is_gap(str(cell)) and str(cell) != "NaT"]
        stamps = [
            cell
            for cell in cells
            if is_value(cell) and cell[-1:] != "%" and not is_number(cell) and re.search(r"\d", cell)
        ]
        if getattr(getattr(head, "dtype", None), "kind", "") in ("m", "M") or 2 * len(stamps) > len(cells) > 0:
            follows_date = bool(found) and found[-1].places == [place - 1] and found[-1].has_stamps
            is_clock = bool(stamps) and bool(_CLOCK.match(stamps[0]))
            if follows_date and is_clock and not _has_clock(before):
                found[-1] = TimeColumn([place - 1, place], True, 0, _variety(cells))
            elif follows_date and _CLOCK.match(before[0]) and not _has_clock(cells):
                found[-1] = found[-1]._replace(places=[place, place - 1])
            else:
                found.append(TimeColumn([place], True, 0 if rank is None else rank, _variety(cells)))
            before = cells
        elif rank is not None and _run_one_way(cells, label, table, rank):
            found.append(TimeColumn([place], False, rank, _variety(cells)))
    # A date that never changes only says when the file was made.
    return [one for one in found if one.variety > 0.0]


def _has_clock(cells: list[str]) -> bool:
    return any(re.search(r"\d:\d\d", cell) and not cell.endswith("00:00:00") for cell in cells[:200])


def _variety(cells: list[str]) -> float:
    return (len(set(cells)) - 1) / max(len(cells) - 1, 1)


def _rank(words: str, name: str, unit: str, is_first: bool) -> int | None:
    if _PLAIN_NAME.fullmatch(words) or (len(words) > 3 and is_time_unit(words)):
        return 0
    # 't' may be a temperature, and 'T' mostly is.
    if _SHORT_NAME.fullmatch(words) and (is_time_unit(unit) or (not unit and (is_first or not name.startswith("T")))):
        return 0 if is_time_unit(unit) or name == "t" else _WEAKEST
    if _PART_OF_NAME.fullmatch(words):
        return 1
    return _WEAKEST if is_time_unit(unit) and is_first else None


def _run_one_way(cells: list[str], label: str, table: Table, rank: int) -> bool:
    """Whether numbers rise or fall as times do. The less that their name says, the more they must look like it."""
    import pandas as pd

    try:
        values = to_numbers(pd.Series(cells, dtype=object), label, table.style).values
    except DataError:
        return len(label) > 3 and rank == 0  # Reading it will name the fault.
    steps = np.diff(values[np.isfinite(values)])
    rises, falls = int((steps > 0.0).sum()), int((steps < 0.0).sum())
    if rank == _WEAKEST:
        usual = np.median(steps) if rises else 0.0
        return bool(rises and not falls and np.mean(np.abs(steps - usual) <= 0.1 * usual) >= 0.9)
    return max(rises, falls) > 10 * min(rises, falls) and (rank == 0 or 2 * max(rises, falls) > len(steps))


def time_cells(frame: Any, places: Sequence[int]) -> Any:
    """Return a frame's column of times, with a date and a clock time joined."""
    column = frame[places[0]]
    if len(places) == 1:
        return column
    dates = column.dt.strftime("%Y-%m-%d") if column.dtype.kind == "M" else column.astype("string")
    return dates + " " + frame[places[1]].astype("string")


def times_of(column: Any, label: str, table: Table, request: Request) -> Times:
    import pandas as pd

    if column.dtype.kind == "O" and request.time_format in (None, "number", "serial"):
        sample = [tidied(str(cell)) for cell in column.dropna().iloc[:200]]
        values = [cell for cell in sample if is_value(cell)]
        if not values:
            found = (
                f"{quoted(sample[0])}, which is not a time in a known form (give time_format)"
                if sample
                else "no values"
            )
            raise DataError(f"The time column {quoted(label)} has {found}.")
        if is_number(values[0]):
            numbers = to_numbers(column, label, table.style)
            column, label = pd.Series(numbers.values), f"{label} [{numbers.unit}]" if numbers.unit else label
    may_be_days = table.source.kind == "spreadsheet"
    return read_times(column.rename(label), request.dayfirst, request.time_format, may_be_days)
