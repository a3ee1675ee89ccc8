"""Reads a frequency response from a file."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from lagfit.core.arguments import one_of
from lagfit.core.text import listed, quoted
from lagfit.data.frequency import FrequencyData
from lagfit.errors import DataError
from lagfit.io.atomic import FilePath
from lagfit.io.finder import Hints
from lagfit.io.formats.child import in_child
from lagfit.io.frequency.instruments import TOUCHSTONE, UNIVERSAL, read_touchstone, read_universal
from lagfit.io.frequency.tables import ANGLES, FORMS, Stated, from_table
from lagfit.io.frequency.units import checked_unit
from lagfit.io.reader import Columns, open_table
from lagfit.io.table import Options, reading


def read_frequency(
    path: FilePath,
    y: Columns = None,
    u: Columns = None,
    *,
    columns: Columns = None,
    unit: str | None = None,
    form: str | None = None,
    phase: str | None = None,
    dt: float | None = None,
    sheet: str | int | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    header_line: int | None = None,
    data_line: int | None = None,
) -> FrequencyData:
    """Read a frequency response from a Touchstone file, a universal file (UFF), or a table in text or a workbook.

    Nothing is guessed. What the file does not state must be given as `unit`, `form` or `phase`, which also override
    its labels. Touchstone and universal files need the extra ``instruments``.

    Parameters
    ----------
    path : str or path
        The file. Touchstone has a suffix such as .s2p or .ts, and a universal file .uff or .unv.
    y, u : str or sequence of str, optional
        The outputs and inputs to take from a Touchstone or universal file. By default, all.
    columns : sequence of str, optional
        A table's column of frequencies, and then a pair of columns for each output. Without a header they are c1, c2
        and so on. By default the labels show them, or a table of three columns has them in that order.
    unit : {"Hz", "rad/s", "mHz", "kHz", "MHz", "GHz"}, optional
        The unit of the frequencies.
    form : {"real-imag", "gain-phase", "db-phase"}, optional
        What a pair of columns holds: the real and imaginary parts, or the phase after a plain gain or one in dB.
    phase : {"deg", "rad"}, optional
        The unit of the phase.
    dt : float, optional
        The sampling interval in seconds, if the response is that of a sampled system.
    sheet, separator, decimal, encoding, header_line, data_line
        As in `read`.

    Returns
    -------
    FrequencyData
        The response, with seconds as its time unit.

    Raises
    ------
    DataError
        If the file cannot be read, or leaves open a unit or the form of its columns. The message names the keyword.
    """
    if not isinstance(path, str | os.PathLike):
        raise DataError(f"lf.read_frequency takes a path, not a {type(path).__name__}. For arrays, use FrequencyData.")
    stated = Stated(
        _names(columns, "columns"),
        None if unit is None else checked_unit(unit),
        None if form is None else one_of(form, "form", FORMS),
        None if phase is None else one_of(phase, "phase", ANGLES),
    )
    outputs, inputs, file = _names(y, "y"), _names(u, "u"), Path(path).expanduser()
    of_tables = {"columns": columns, "form": form, "phase": phase, "sheet": sheet, "separator": separator}
    of_tables |= {"decimal": decimal, "encoding": encoding, "header_line": header_line, "data_line": data_line}
    if TOUCHSTONE.fullmatch(file.suffix):
        _refuse(of_tables | {"unit": unit}, path, "a Touchstone file, and states its own form")
        with reading(path):
            arguments = in_child("Touchstone", read_touchstone, _regular(file))
            return FrequencyData(**arguments, dt=dt).select(outputs, inputs)
    if UNIVERSAL.fullmatch(file.suffix):
        _refuse(of_tables, path, "a universal file")
        with reading(path):
            return FrequencyData(**in_child("UFF", read_universal, _regular(file), stated.unit, outputs, inputs), dt=dt)
    _refuse({"y": y, "u": u}, path, "a table. Choose its columns with columns=")
    hints = Hints(stated.columns or [], header_line, data_line)
    table = open_table(path, Options(hints, separator, decimal, encoding, sheet))
    with reading(path):
        return FrequencyData(**from_table(table, stated), dt=dt, time_unit="s")


def _names(given: object, argument: str) -> list[str] | None:
    if given is None:
        return None
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(name, str) for name in names):
        raise DataError(f"{argument} takes names, not {quoted(given)}. Columns without a header are c1, c2 and so on.")
    return list(map(str, names))


def _refuse(options: Mapping[str, object], path: FilePath, kind: str) -> None:
    if given := [name for name, value in options.items() if value is not None]:
        raise DataError(f"{listed(given)} cannot apply to {quoted(path, 200)}, which is {kind}.")


def _regular(file: Path) -> Path:
    if file.exists() and not file.is_file():
        raise DataError("it is not a regular file.")
    return file
