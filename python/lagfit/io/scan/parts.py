"""Cuts a file into parts that can be read apart from one another, and each of those into pieces that fit in memory."""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.core.text import quoted
from lagfit.data.dataset import Data
from lagfit.errors import DataError, ScanError, collecting_warnings
from lagfit.io import delimited
from lagfit.io.assembly import assemble_piece, choose_columns
from lagfit.io.formats.numpy_files import mapped_columns, open_mapped
from lagfit.io.formats.parquet import open_parquet, range_index, to_series
from lagfit.io.formats.suffixes import opener_for
from lagfit.io.reader import open_channels, open_table
from lagfit.io.request import Request
from lagfit.io.rows import Choice
from lagfit.io.scan.array_rows import StoredColumn, array_frames
from lagfit.io.table import Options, Table, reading
from lagfit.io.tags import as_tags
from lagfit.io.text_layout import COMPRESSION
from lagfit.io.turns import in_turns, own_turn

PIECE_VALUES = 2**20
TEXT_PIECE_BYTES = 2**23
LARGEST_WHOLE_FILE = 2**26  # Bytes.
_FEWEST_ROWS = 100  # Fewer might not show the sampling interval.

_Frames: TypeAlias = Callable[[], Iterator[Any]]  # Each maps the places of columns to their values.


class Piece(NamedTuple):
    """Some rows, as outputs and then inputs. Plain numbers without times need no `Data` to make them regular."""

    columns: list[Floats]
    data: Data | None = None
    times: tuple[float, float] | None = None  # The first and the last, in the file's order.
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Part:
    """A stretch of a file that a worker can read by itself.

    Without a table and frames, it is a whole file that `lf.read` takes.
    """

    path: Path
    stamp: tuple[int, int]
    options: Options
    request: Request
    table: Table | None = None
    frames: _Frames | None = None
    ends_file: bool = True
    choice: Choice | None = None  # Of the table's columns.
    like: Data | None = None  # Two rows of zeros, with the channels that plain numbers in it have.

    def pieces(self) -> Iterator[Piece]:
        """Yield the pieces in order. Raise ScanError if the file cannot be read, or has changed since the scan."""
        try:
            self._require_unchanged()
            for piece in self._read() if self._is_binary else in_turns(self._read()):
                self._require_unchanged()  # After each piece, since a pass may not ask for the last.
                yield piece
        except DataError as error:
            raise ScanError(str(error)) from error.__cause__

    @property
    def change_message(self) -> str:
        return f"{quoted(self.path, 200)} has changed since it was scanned. Scan it again, or a copy."

    @property
    def _is_binary(self) -> bool:
        """Whether it is a stretch of a Parquet or .npy file, whose numbers and times threads can read side by side."""
        return self.table is not None and self.table.source.kind != "text"

    def _read(self) -> Iterator[Piece]:
        if self.table is None or self.frames is None or self.choice is None:
            yield self._assembled(open_channels(self.path, self.options, self.request), whole=True, last=True)
        else:
            signals, is_plain = self.choice.signals, set(self.choice.loaded) == set(self.choice.signals)
            for frame, last in self._frames(self.frames()):
                if (
                    not is_plain
                    or self.table.source.kind == "text"
                    or any(frame[k].dtype.kind not in "biuf" for k in signals)
                ):
                    has_text = any(frame[k].dtype.kind not in "biufmM" for k in self.choice.loaded)
                    with own_turn() if has_text and self._is_binary else contextlib.nullcontext():
                        piece = self._assembled(_holding(self.table, frame), False, last and self.ends_file)
                    yield piece
                else:
                    yield Piece([frame[k] for k in signals])

    def _frames(self, frames: Iterator[Any]) -> Iterator[tuple[Any, bool]]:
        """Yield each frame, with whether it is the last."""
        with reading(self.path):
            frame = next(frames)
            for later in frames:
                yield frame, False
                frame = later
        yield frame, True

    def _assembled(self, table: Table, whole: bool, last: bool) -> Piece:
        try:
            with collecting_warnings() as caught:
                choice = self.choice or choose_columns(table, self.request)
                data, times = assemble_piece(table, self.request, choice, False, last)
        except DataError as error:
            if str(error).startswith("Cannot read"):
                raise
            rows = "" if whole else " (rows are counted within one piece of it)"
            raise DataError(f"In {quoted(self.path, 200)}{rows}: {error}") from error
        data = data.measured()
        return Piece([*data.y.T, *data.u.T], data, times, tuple(map(str, caught)))

    def _require_unchanged(self) -> None:
        if _stamp(self.path) != self.stamp:
            raise DataError(self.change_message)


def _holding(table: Table, frame: Any) -> Table:
    """Return the table, changed to load this frame in place of its file."""
    import pandas as pd

    return replace(table, load=lambda _: pd.DataFrame(frame, copy=False) if isinstance(frame, dict) else frame)


def _stamp(path: Path) -> tuple[int, int]:
    with reading(path):
        status = path.stat()
    return status.st_size, status.st_mtime_ns


def parts_of(path: Path, options: Options, request: Request) -> list[Part]:
    path = path.absolute()  # Workers may have another working folder.
    whole = Part(path, _stamp(path), options, request)
    size, opener, suffix = whole.stamp[0], opener_for(path), path.suffix.lower()
    cutters: dict[object, Callable[[Path, Table, list[int]], list[_Frames]]] = {
        open_parquet: _cut_parquet,
        delimited.open_text: _cut_text,
    }
    mapped = cache(partial(np.load, path, "r", allow_pickle=False)) if suffix == ".npy" else None
    cut = partial(_cut_array, mapped) if mapped else cutters.get(opener)
    if cut is None and size > LARGEST_WHOLE_FILE:
        raise DataError(
            f"{quoted(path, 200)} can only be read whole, and is above the limit of {LARGEST_WHOLE_FILE >> 20} MB for "
            "that in a scan. Use lf.read, or convert it to Parquet, CSV or .npy."
        )
    if cut is None or (cut is _cut_text and size * (10 if suffix in COMPRESSION else 1) <= TEXT_PIECE_BYTES):
        return [whole]
    table = open_table(path, options, partial(open_mapped, mapped) if mapped else None)
    as_tags(table, request, [*request.y, *request.u], may_load=False)
    try:
        choice = choose_columns(table, request)
    except DataError as error:
        raise DataError(f"In {quoted(path, 200)}: {error}") from error
    with reading(path):
        sources = cut(path, table, choice.loaded)
    light = replace(table, load=list, head=range, text=None)  # Its own may hold arrays, which would be sent to workers.
    like = None
    if not table.text and set(choice.loaded) == set(choice.signals):
        with collecting_warnings():
            like = assemble_piece(
                _holding(table, dict.fromkeys(choice.signals, np.zeros(2))), request, choice, True, True
            )[0]
    return [
        replace(whole, choice=choice, like=like, table=light, frames=frames, ends_file=frames is sources[-1])
        for frames in sources
    ]


def _even_cuts(total: int, most: int) -> list[tuple[int, int]]:
    count = max(-(-total // most), 1)
    return list(itertools.pairwise(total * k // count for k in range(count + 1)))


def _piece_rows(places: list[int]) -> int:
    return max(PIECE_VALUES // len(places), _FEWEST_ROWS)


def _cut_text(path: Path, table: Table, places: list[int]) -> list[_Frames]:
    layout = table.text
    assert layout is not None
    first = layout.first_byte()
    if first is None:
        return [partial(layout.frames, places)]
    cuts = _even_cuts(path.stat().st_size - first, TEXT_PIECE_BYTES)
    return [partial(layout.frames, places, (first + begin, first + end)) for begin, end in cuts]


def _cut_array(mapped: Callable[[], Any], path: Path, table: Table, places: list[int]) -> list[_Frames]:
    columns = list(mapped_columns(mapped()).values())
    stored = {k: StoredColumn.of(columns[k], mapped()) for k in places}
    cuts = _even_cuts(len(columns[places[0]]), _piece_rows(places))
    return [partial(array_frames, path, stored, *cut) for cut in cuts]


def _cut_parquet(path: Path, table: Table, places: list[int]) -> list[_Frames]:
    """Cut a Parquet file into parts of whole row groups, since a row group can be entered only at its start."""
    import pyarrow.parquet as pq

    with path.open("rb") as stream:
        metadata = pq.read_metadata(stream)
    if metadata.num_rows == 0:
        raise DataError("it has no rows.")
    most, left = _piece_rows(places), metadata.num_rows
    parts: list[_Frames] = []
    first = rows = 0
    for group in range(metadata.num_row_groups):
        size = metadata.row_group(group).num_rows
        rows, left = rows + size, left - size
        if rows and (left == 0 or (2 * rows >= most and left >= _FEWEST_ROWS)):
            parts.append(partial(_parquet_frames, path, places, range(first, group + 1), -(-rows // -(-rows // most))))
            first, rows = group + 1, 0
    return parts


def _parquet_frames(path: Path, places: list[int], groups: range, rows: int) -> Iterator[Any]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    # With a buffer, a huge row group is read bit by bit.
    with pa.OSFile(str(path)) as stream:
        file = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        schema = file.schema_arrow
        stored = {k: schema.names[k] for k in places if k < len(schema.names)}
        index = range_index(schema, file.metadata.num_rows) if len(stored) < len(places) else None
        first = sum(file.metadata.row_group(group).num_rows for group in range(groups[0])) if index else 0
        for batch in file.iter_batches(rows, list(groups), list(stored.values()), use_threads=False):
            columns = {k: batch.column(name) for k, name in stored.items()}
            frame = {
                k: one.to_numpy(zero_copy_only=False) if pa.types.is_floating(one.type) else to_series(one)
                for k, one in columns.items()
            }
            if index:
                own, first = index[1][first : first + len(batch)], first + len(batch)
                frame[len(schema.names)] = np.arange(own.start, own.stop, own.step)
            yield frame
