"""Reads a measurement file into Data."""

import os
import stat
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from lagfit.core.text import listed, quoted
from lagfit.data.dataset import Data
from lagfit.errors import DataError
from lagfit.io.assembly import assemble
from lagfit.io.atomic import FilePath
from lagfit.io.finder import Hints
from lagfit.io.formats.suffixes import checked_opener
from lagfit.io.request import Request
from lagfit.io.table import Options, Table, reading
from lagfit.io.tags import as_tags

Columns: TypeAlias = str | Sequence[str] | None


def read(
    path: FilePath,
    y: Columns = None,
    u: Columns = None,
    *,
    time: Columns = None,
    dt: float | None = None,
    where: Mapping[str, object] | None = None,
    fill: str | Mapping[str, str] | None = None,
    quality: bool = True,
    sheet: str | int | None = None,
    variable: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    header_line: int | None = None,
    data_line: int | None = None,
    dayfirst: bool | None = None,
    time_format: str | None = None,
) -> Data:
    """Read a text file, a workbook, a historian's export or an instrument's file into `Data`.

    The table is found among titles, comments and units, and so are its times. ``data.source`` shows what was found, and
    the options from `separator` on override it. One `DataWarning` says what had to be assumed or filled in.

    Parameters
    ----------
    path : str or path
        The file. Its suffix gives its kind, and one with an unknown suffix is read as text.
    y, u : str or sequence of str
        The columns or tags of the outputs and inputs. Case, spaces and a unit in brackets do not matter.
        Without a header the columns are c1, c2 and so on. A MATLAB iddata object needs neither.
    time : str or pair of str, optional
        The column of times, or a column of dates and one of clock times. It gives `dt`, in seconds
        unless the times are plain numbers. By default it is found, unless `dt` is given.
    dt : float, optional
        The sampling interval. Alone, it says that the rows are so far apart. With `time`, or where each channel has
        times of its own, the values are put on a grid of this interval. If nothing gives one, it is 1.0.
    where : mapping, optional
        The rows to keep, by the state of a column or tag, as in ``{"mode": "MAN"}`` or ``{"mode": ["AUTO", "CAS"]}``.
    fill : {"hold", "line", "gap"} or mapping from channel to one of them, optional
        What a channel does between its stored values. By default, the log shows it.
    quality : bool, default True
        Whether values become gaps where a quality column says that they are not good.
    sheet : str or int, optional
        The sheet of a workbook, by name or position from 0. Needed if several sheets have the columns.
    variable : str, optional
        The iddata object, struct or matrix to read from a MATLAB or NumPy file.
    separator : str, optional
        The character between cells. A space stands for any run of spaces and tabs.
    decimal : {".", ","}, optional
        The decimal mark.
    encoding : str, optional
        The encoding of a text file. Needed unless it is UTF-8, UTF-16 or Windows-1252.
    header_line, data_line : int, optional
        The line of the names, or 0 for none, and the first line of data. Both count from 1.
    dayfirst : bool, optional
        Whether the day comes before the month. Needed if dates such as 01/02/2024 can be read both ways.
    time_format : str, optional
        A `strptime` format, "serial" for a spreadsheet's days since 1900, or "number".

    Returns
    -------
    Data
        The chosen columns, with the names and units that the file gives them.

    Raises
    ------
    DataError
        If the file cannot be read, lacks a column, or has numbers or dates that could be read in two ways.
    """
    options, request = reading_plan(**locals())
    return assemble(open_channels(path, options, request), request)


def reading_plan(y: object = None, u: object = None, **given: Any) -> tuple[Options, Request]:
    """Check the keywords of `read`, and sort them into how to open a file and which columns to take."""
    if unknown := set(given) - set(read.__annotations__):
        raise DataError(f"Reading a file takes no option {listed(sorted(unknown))}. See lf.read.")
    get = given.get
    request = Request(
        _names(y),
        _names(u),
        _names(get("time")),
        get("dt"),
        get("dayfirst"),
        get("time_format"),
        get("where") or {},
        get("fill"),
        get("quality", True),
    )
    hints = Hints([*request.y, *request.u, *request.time], get("header_line"), get("data_line"))
    overrides = {name: get(name) for name in ("separator", "decimal", "encoding", "sheet", "variable")}
    return Options(hints, **overrides, has_dt=request.dt is not None, has_time=bool(request.time)), request


def open_channels(path: FilePath, options: Options, request: Request) -> Table:
    """Open a file as a table with a column for each channel, whatever its layout."""
    wanted = [name for name in options.hints.wanted if name not in request.time]
    return as_tags(open_table(path, options), request, wanted)


def _names(given: object) -> list[str]:
    if given is None:
        return []
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for name in names:
        if not isinstance(name, str):
            raise DataError(f"A column goes by its name, not by {name!r}. Without a header they are c1, c2 and so on.")
    return list(map(str, names))


def open_table(path: FilePath, options: Options, opener: Callable[[Path, Options], Table] | None = None) -> Table:
    if not isinstance(path, str | os.PathLike):
        raise DataError(f"lf.read takes the path of a file, not a {type(path).__name__}. For a frame, use lf.Data.")
    with reading(path):
        file = Path(path).expanduser()
        if not (stat.S_ISREG(file.stat().st_mode) or file.is_dir()):
            raise DataError("it is not a regular file.")
        table = (opener or checked_opener(file, options))(file, options)
    for name in ("sheet", "variable", "separator", "encoding", "header_line", "data_line"):
        given = getattr(options.hints if name.endswith("line") else options, name)
        if given is not None and getattr(table.source, name) is None:
            raise DataError(f"{name} does not apply to {quoted(path, 200)}, which is a {table.source.kind} file.")
    return table
