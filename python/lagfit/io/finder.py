"""Finds the table in the first rows of a measurement log: its names, its units and its first row of data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lagfit.core.text import quoted
from lagfit.data.channels import find_name, split_unit
from lagfit.errors import DataError
from lagfit.io.cells import is_gap, is_number, is_value

SAMPLE_ROWS = 2000
MOST_COLUMNS = 20_000
_MOST_SETTINGS = 200

_UNIT = re.compile(
    r"[\[(].*[\])]|.*[%°/].*|-|1|s|h|d|sec|secs|seconds|min|hours|pct|percent|deg ?[CFK]?|rpm|ppm|rad|psi[ag]?|"
    r"m?bar[ag]?|Nm|kg|[lL]|m3|pH|dB|pu|[CFK]|[mkMuμ]?(?:V|A|W|Pa|Hz|N|m|s|J|Wh|Ohm)|"
    r"cm|hh:mm.*|yyyy.*|(?i:volts?|amps?|amperes?|second|deg ?[cfk]|degrees?)",
)
_NAME_AND_UNIT = re.compile(r"([^,()\[\]]+), ([^,()\[\]]{1,12}?)(?: \(.*\))?")  # As in 'Temp, °F (sensor 12)'.


@dataclass(frozen=True)
class Row:
    line: int  # Counted from 1.
    cells: list[str]  # Tidied.

    @property
    def width(self) -> int:
        """The number of cells, without the empty ones at the end."""
        return next((len(self.cells) - k for k, cell in enumerate(reversed(self.cells)) if cell), 0)

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Hints:
    """What the user said about the layout. The columns asked for tell the row of names from those around it."""

    wanted: Sequence[str] = ()
    header_line: int | None = None
    data_line: int | None = None


@dataclass(frozen=True)
class Body:
    """A file's first rows, split into those above the data and those of it.

    `valued` lists the columns that hold numbers or times.
    """

    above: list[Row]
    rows: list[Row]
    valued: list[int]

    def column(self, place: int) -> list[str]:
        return [row[place] for row in self.rows]

    @property
    def numeric(self) -> list[int]:
        return [k for k in self.valued if any(is_number(row[k].removesuffix("%")) for row in self.rows)]


def find_body(rows: list[Row], hints: Hints) -> Body | None:
    """Find the row at which the data starts. Return None if there are no rows of numbers."""
    rows = [row for row in rows if row.width]
    first_line = hints.data_line or (hints.header_line or 0) + 1
    candidates = [row for row in rows if row.line >= first_line]
    values = [[k for k, cell in enumerate(row.cells) if is_value(cell)] for row in candidates]
    # The later rows stand for the table, since whatever else there is comes above it.
    later = [found for found in values if found]
    later = later[len(later) // 2 :]
    valued = sorted(k for k, times in Counter(k for found in later for k in found).items() if times > 0.1 * len(later))
    if not valued:
        return None
    cell_counts = Counter(len(row.cells) for row, found in zip(candidates, values, strict=True) if found)
    least_cells = min(cell_counts.most_common(1)[0][0], valued[-1] + 1)
    last_full = next(row for row, found in zip(candidates[::-1], values[::-1], strict=True) if set(found) & set(valued))
    stamp_columns = [k for k in valued if is_value(last_full[k]) and ":" in last_full[k] and k > 1]

    def names_at(place: int) -> bool:
        """In a long table, the rows of data hold the names that were asked for too."""
        return is_names(candidates[place], hints) and not {valued[0], *stamp_columns} & set(values[place])

    def is_data(place: int, strictly: bool) -> bool:
        row, found = candidates[place], set(values[place])
        if len(row.cells) < least_cells or not found.intersection(valued):
            return False
        if strictly:
            return all(k in found or is_gap(row[k]) for k in valued) and not re.match(r"[#%](?!N/A|.*!$)", row[0])
        # A word among the numbers is a gap, unless it labels a line of the preamble.
        below_names = place > 0 and names_at(place - 1) and not _looks_like_units(row, valued)
        is_odd_time = bool(re.search(r"\d.*\d", row[valued[0]])) and found >= set(valued[1:]) and row[0][:1] not in "#%"
        return (
            valued[0] in found
            or below_names
            or is_odd_time
            or any(k in found and not is_number(row[k]) for k in stamp_columns)
        )

    settings = 0 if hints.data_line else _rows_of_settings(candidates, values, valued)
    for place in range(settings, len(candidates)):
        if hints.data_line or (is_data(place, strictly=True) and _goes_on(values, place)):
            start = place
            while start > settings and is_data(start - 1, strictly=False) and not names_at(start - 1):
                start -= 1
            if not hints.data_line and _numbers_the_columns(candidates[start:]):
                start += 1
            return Body(rows[: len(rows) - len(candidates) + start], candidates[start:], valued)
    return None


def _rows_of_settings(rows: list[Row], values: list[list[int]], valued: list[int]) -> int:
    """Return the number of rows above the names, if each starts with a label and the data below them does not.

    An instrument lists each channel's settings above its column, as in 'Samples, 120, 120'. They look like data.
    """
    for place, row in enumerate(rows[: min(len(rows) - 1, _MOST_SETTINGS)]):
        if not row[0] or 0 in values[place]:
            is_below_names = place > 0 and not values[place - 1] and all(rows[place - 1][k] for k in valued)
            if values[place]:
                return place if is_below_names and not is_gap(rows[place - 1][valued[0]]) and valued[0] > 0 else 0
    return 0


def _numbers_the_columns(rows: list[Row]) -> bool:
    """Whether the first row is 0, 1, 2 and so on above decimals, as pandas heads a frame that has no names."""
    skip = 0 if rows[0][0] else 1
    heads, below = rows[0].cells[skip:], [row.cells[skip:] for row in rows[1:20]]
    if len(heads) < 2 or len(below) < 19 or heads != [str(k) for k in range(len(heads))]:
        return False
    return all(re.search(r"[.,e]|^$", cell) for cells in below for cell in cells)


def _goes_on(values: list[list[int]], place: int) -> bool:
    """Return whether the numbers in a row start the data, and are not part of a preamble.

    Numbers in a preamble, such as a count of channels, are soon followed by the names.
    """
    return len(values) - place <= 3 or all(values[place + 1 : place + 3]) or any(not found for found in values[:place])


def is_names(row: Row, hints: Hints) -> bool:
    """Return whether a row holds the name of a column that the user asked for."""
    return any(_has(row, name) for name in hints.wanted)


@dataclass(frozen=True)
class Header:
    """The columns' labels, and the lines of the names and of the first data.

    A column without a name is called c1, c2 and so on by its position.
    """

    labels: list[str]
    line: int
    data_line: int
    aliases: Sequence[str] = ()  # The row below the names.


def find_header(body: Body, hints: Hints) -> Header:
    width = max(row.width for row in body.rows)
    if width > MOST_COLUMNS:
        raise DataError(f"it has {width:,} columns, above the limit of {MOST_COLUMNS:,}.")
    place = _place_of_names(body, hints)
    if place is None:
        return Header([f"c{k + 1}" for k in range(_usual_width(body))], 0, body.rows[0].line)
    names = body.above[place]
    if (
        names.width <= body.valued[-1]
        and any(is_value(row[names.width]) for row in body.rows)
        and len(names.cells) <= body.valued[-1]
    ):
        raise DataError(
            f"line {names.line} has {names.width} names, but the rows below have {body.valued[-1] + 1} values, as in "
            f"{quoted(' | '.join(body.rows[0].cells))}. A comma may be both the separator and the decimal mark."
        )
    below = body.above[place + 1 :]
    units = next((row for row in below if _looks_like_units(row, body.valued) or len(below) == 1), Row(0, []))
    groups = body.above[place - 1] if place else Row(0, [])
    repeats = Counter(names.cells)
    labels = []
    group = ""
    for k in range(max(names.width, min(len(names.cells), _usual_width(body)))):
        group = groups[k] or group
        name = names[k] or (groups[k] if groups.width > 1 else "") or f"c{k + 1}"
        if repeats[name] > 1 and group:
            name = f"{group} {name}"
        unit = units[k].strip("[]() ") if _is_unit(units[k]) else ""
        if (parts := _NAME_AND_UNIT.fullmatch(name)) and _UNIT.fullmatch(parts[2]) and not unit:
            name, unit = parts[1], parts[2]
        labels.append(f"{name} [{unit}]" if unit and not split_unit(name)[1] else name)
    plain = Counter(labels)
    # A serial number in the brackets may be all that tells two sensors apart.
    labels = [names[k] if plain[label] > 1 and repeats[names[k]] == 1 else label for k, label in enumerate(labels)]
    return Header(labels, names.line, body.rows[0].line, [units[k] for k in range(len(labels))])


def _usual_width(body: Body) -> int:
    widths = sorted(row.width for row in body.rows)
    return max(widths[len(widths) * 9 // 10], body.valued[-1] + 1)


def _is_unit(cell: str) -> bool:
    return not is_gap(cell.strip("[]() ")) and len(cell) <= 20 and not is_number(cell)


def _looks_like_units(row: Row, valued: list[int]) -> bool:
    cells = [row[k] for k in valued if row[k]]
    units = sum(bool(_UNIT.fullmatch(cell[:30])) for cell in cells)
    # The columns of the time and of a counter may have a code in place of a unit.
    return 2 * units > len(cells) or (units >= 2 and units >= len(cells) - 2 and all(len(cell) <= 8 for cell in cells))


def _place_of_names(body: Body, hints: Hints) -> int | None:
    """Return the position of the row of names among the rows above the data, or None if there is none."""
    if hints.header_line is not None:
        place = next((k for k, row in enumerate(body.above) if row.line == hints.header_line), None)
        if place is None and hints.header_line:
            raise DataError(f"line {hints.header_line} is empty, or is not above the data.")
        return place
    nearest_first = range(len(body.above) - 1, max(len(body.above) - 40, -1), -1)
    usual = _usual_place_of_names(body, nearest_first[:5])
    # The names that the user asks for only count where the usual row lacks them, so that all calls see one table.
    counts = {k: sum(_has(body.above[k], name) for name in hints.wanted) for k in nearest_first}
    if max(counts.values(), default=0) > 0:
        return max(counts, key=lambda k: (counts[k], k == usual))
    return None if hints.wanted and all(re.fullmatch(r"[cC]\d+", name) for name in hints.wanted) else usual


def _usual_place_of_names(body: Body, nearest_first: range) -> int | None:
    """The names are in the nearest row that has a cell for each column, or above the row of units if there is one."""

    def is_wide(row: Row) -> bool:
        named = sum(bool(row[k]) and not re.fullmatch(r"[-=_*+ ]{3,}", row[k]) for k in body.valued)
        # A first column that holds the index often has no name.
        expected = len(body.valued) - 1 if len(body.valued) > 1 and not row[0] else len(body.valued)
        return 2 * named > expected and row.width <= max(2 * _usual_width(body), len(body.rows[0].cells))

    wide = [k for k in nearest_first if is_wide(body.above[k])]
    fitting = [k for k in wide if len(body.above[k].cells) > body.valued[-1]]
    units = [k for k in fitting if _looks_like_units(body.above[k], body.valued)]
    worded = [
        k for k in fitting if k not in units and not any(is_value(body.above[k][column]) for column in body.valued)
    ]
    above_units = [k for k in worded if k + 1 in units]
    return next(iter(above_units or worded or units[::-1] or fitting), None)


def _has(row: Row, name: str) -> bool:
    try:
        return find_name(name, row.cells) is not None
    except DataError:
        return True  # Twice, which the reader will report.
