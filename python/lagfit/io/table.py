"""The columns of a file, before any is given a role."""

import contextlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from lagfit.core.arguments import whole_number
from lagfit.core.text import listed, quoted
from lagfit.data.channels import find_name
from lagfit.data.source import Source
from lagfit.errors import DataError
from lagfit.io.cells import Style
from lagfit.io.finder import SAMPLE_ROWS, Hints

CLOCK_SUFFIX = ": clock"  # Marks the second half of a stamp that spaces split in two.

_SUMMARY = re.compile(
    r"(grand |sub)?(totals?|sum(me)?|mean|average|avg|min(imum)?|max(imum)?|count|median|std)[.: ]*", re.I
)


@dataclass(frozen=True)
class Options:
    """What the user overrides. `lf.read` describes each."""

    hints: Hints = field(default_factory=Hints)
    separator: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    variable: str | None = None
    has_dt: bool = False  # Whether the user gave dt.
    has_time: bool = False  # Whether the user named the times.

    def __post_init__(self) -> None:
        if self.separator is not None and (len(str(self.separator)) != 1 or str(self.separator) in '"\r\n.-0123456789'):
            raise DataError(f"separator must be one character, such as ';' or a tab, not {self.separator!r}.")
        if self.decimal not in (None, ".", ","):
            raise DataError(f"decimal must be '.' or ',', not {self.decimal!r}.")
        for name, least in (("header_line", 0), ("data_line", 1)):
            if getattr(self.hints, name) is not None:
                whole_number(getattr(self.hints, name), name, least, SAMPLE_ROWS - 1)


@dataclass(frozen=True, eq=False)
class Table:
    """An opened file, whose columns can be loaded.

    `load` takes the positions of columns, and returns a pandas frame with those as its column labels.
    `head` takes the position of one column, and returns its first `SAMPLE_ROWS` cells or fewer, and no more.

    Where each channel has times of its own, `stamped` takes the place of `load`. It takes the position of a column, and
    returns its times, as numbers in `time_unit` or as datetime64, and its values.
    """

    source: Source
    load: Callable[[list[int]], Any]
    head: Callable[[int], Sequence[Any]]
    numeric: Sequence[int]  # The columns that hold numbers.
    style: Style = field(default_factory=Style)
    # Some files say which columns are which, and where experiments start.
    y: Sequence[str] = ()
    u: Sequence[str] = ()
    time: str | None = None
    dt: float | None = None
    time_unit: str = ""
    firsts: Sequence[int] = (0,)
    stamped: Callable[[int], tuple[Any, Any]] | None = None
    aliases: Sequence[
        str
    ] = ()  # For each column, a second row of the header, which may hold the name that a user sees.
    text: Any = None  # For a text file, the `TextLayout` that can also load it in pieces.

    def find(self, name: str) -> int | None:
        place = find_name(name, self.source.columns)
        if place is None and sum(alias.casefold() == name.casefold() for alias in self.aliases) == 1:
            return [alias.casefold() for alias in self.aliases].index(name.casefold())
        return place

    def place_of(self, name: str) -> int:
        place = self.find(name)
        if place is None:
            noun = "tag" if (self.source.layout or "").startswith("long") else "column"
            raise DataError(f"There is no {noun} {quoted(name)}. The {noun}s are {listed(self.source.columns, 100)}.")
        return place


@contextlib.contextmanager
def reading(path: object) -> Iterator[None]:
    """Turn any failure into a DataError that names the file.

    The libraries that parse damaged files raise errors of every kind.
    """
    try:
        yield
    except (MemoryError, Warning):
        raise
    except Exception as error:
        cause = error if isinstance(error, DataError) else f"{getattr(error, 'strerror', None) or error}"[:300] + "."
        raise DataError(f"Cannot read {quoted(path, 200)}: {cause}") from error


def without_summary(frame: Any, whole_rows: Any) -> Any:
    """Return the frame without closing rows of totals or averages.

    Their label may be in a column that was not loaded, so it is sought in `whole_rows`, the last rows with all columns.
    """
    last_rows = whole_rows.iloc[-12:].to_numpy(dtype=object)
    labels = [next((cell for cell in row if isinstance(cell, str)), "") for row in last_rows]
    for place, label in enumerate(labels):
        if place > 0 and _SUMMARY.fullmatch(label) and labels.count(label) == 1:
            kept = frame.iloc[: place - len(labels)]
            kept.attrs["notes"] = [f"the closing rows, from {quoted(label)} on, were left out"]
            return kept
    return frame
