"""Workbooks, by python-calamine."""

from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from typing import Any

from lagfit.core.text import listed, quoted
from lagfit.data.source import Source
from lagfit.errors import DataError
from lagfit.io.cells import Style, certain_marks, tidied
from lagfit.io.delimited import open_text
from lagfit.io.finder import SAMPLE_ROWS, Row, find_body, find_header
from lagfit.io.header_interval import stated_interval
from lagfit.io.table import Options, Table, without_summary

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_DAY_ZERO = datetime(1899, 12, 31)


def open_workbook(path: Path, options: Options) -> Table:
    from python_calamine import CalamineWorkbook

    with path.open("rb") as stream:
        if stream.read(2) not in (b"PK", b"\xd0\xcf") and path.suffix.lower() == ".xls":
            return open_text(path, options)  # Many loggers name their text files so.
    with path.open("rb") as stream, CalamineWorkbook.from_filelike(stream) as book:
        names = book.sheet_names
        if options.sheet is not None:
            by_number = isinstance(options.sheet, int) and 0 <= options.sheet < len(names)
            chosen = [name for k, name in enumerate(names) if options.sheet == (k if by_number else name)]
            names = chosen or [name for name in names if name.casefold() == str(options.sheet).casefold()]
            if not names:
                raise DataError(f"it has no sheet {quoted(options.sheet)}. Its sheets are {listed(book.sheet_names)}.")
        opened = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        sheets = [_table(path, sheet.name, sheet.to_python(skip_empty_area=False), options) for sheet in opened]
    tables = [table for table in sheets if table is not None]
    tables = [table for table in tables if all(table.find(name) is not None for name in options.hints.wanted)] or tables
    if len(tables) > 1:
        raise DataError(
            f"the sheets {listed(table.source.sheet for table in tables)} each hold a table. Choose one, with sheet=."
        )
    if not tables:
        raise DataError(f"there are no rows of numbers in the sheets {listed(names)}.")
    return tables[0]


def _table(path: Path, name: str, cells: list[list[Any]], options: Options) -> Table | None:
    count = min(SAMPLE_ROWS, 20 + 30_000 // len(cells[0])) if cells and cells[0] else 0
    body = find_body([Row(k + 1, list(map(_text, row))) for k, row in enumerate(cells[:count])], options.hints)
    if body is None:
        return None
    header = find_header(body, options.hints)
    interval = stated_interval(body)
    dt, time_unit = interval[:2] if interval else (None, "")
    source = Source(
        str(path),
        "spreadsheet",
        tuple(header.labels),
        sheet=name,
        header_line=header.line,
        data_line=header.data_line,
        interval_label=interval and interval.label,
    )
    rows = cells[header.data_line - 1 :]
    certain = certain_marks(tidied(cell) for row in rows[:count] for cell in row if isinstance(cell, str))
    return Table(
        source,
        partial(_load, rows),
        body.column,
        body.numeric,
        Style(options.decimal, certain),
        dt=dt,
        time_unit=time_unit,
        aliases=header.aliases,
    )


def _text(cell: Any) -> str:
    return " ".join(tidied(f"{cell:.15g}" if isinstance(cell, float) else str(cell)).split())


def _as_durations(column: Any) -> Any:
    """Return a column of clock times that goes on past 24 hours as durations, and any other as it is.

    A sheet holds them as days, so that those of the second day come out as dates in January 1900.
    """
    late = [cell for cell in column if isinstance(cell, date) and cell.year <= 1900]
    if not late or not any(isinstance(cell, time) for cell in column):
        return column

    def duration(cell: Any) -> Any:
        if isinstance(cell, time):
            cell = datetime.combine(_DAY_ZERO, cell)
        elif type(cell) is date:
            cell = datetime.combine(cell, time())
        return cell - _DAY_ZERO if isinstance(cell, datetime) else cell

    return column.map(duration)


def _load(rows: list[list[Any]], places: list[int]) -> Any:
    import pandas as pd

    frame = pd.DataFrame([[None if cell == "" else cell for cell in row] for row in rows], dtype=object)
    empty = frame.isna().all(axis=1)
    last_rows = frame.loc[: empty[~empty].index[-1]]
    kept = without_summary(last_rows, last_rows)
    return kept[sorted({0, *places})].apply(_as_durations).infer_objects().assign(empty=empty)
