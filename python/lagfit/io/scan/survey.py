"""The first pass over a scan's files: their lengths, statistics, gaps and joins."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats, Integers
from lagfit.core.text import joined, quoted
from lagfit.data import spans
from lagfit.data.channels import match_channels
from lagfit.data.dataset import Data
from lagfit.data.grid import DT_TOLERANCE
from lagfit.data.record import interval_text
from lagfit.data.summary import LARGEST_VALUE, merged
from lagfit.data.times import DAY
from lagfit.errors import DataError, DataWarning, ScanError, warn
from lagfit.io.scan.parts import Part, Piece

MOST_GAPS = 5_000_000
EDGE_VALUES = 512  # Kept of both ends of each piece, so that lags across a border need no reading.
FEWEST_EDGE_ROWS = 64


class PieceReport(NamedTuple):
    """What a worker reports of one piece."""

    rows: int
    table: Floats
    gaps: list[Integers]  # For each channel.
    edges: Floats | None  # Its first and its last rows.
    firsts: Integers  # Of its experiments.
    starts: Floats
    times: tuple[float, float] | None
    epoch: np.datetime64 | None
    notes: tuple[str, ...]
    by_clock: bool = False  # Whether the times lack a date, and so start anew each day.


@dataclass(frozen=True, eq=False)
class Survey:
    """What the first pass found in the files. Rows are numbered through all files, and outputs come before inputs."""

    pieces: Integers  # Spans.
    places: Integers  # For each piece: its part, and its number within that.
    tables: Floats  # Pieces by channels by statistics.
    edges: list[Floats | None]
    gaps: list[Integers]
    experiments: Integers
    starts: Floats


def report_piece(part: Part, piece: Piece, heading: Data) -> PieceReport:
    """Return a piece's statistics, gaps and times, after checking it against `heading`, the first file's start."""
    columns, data = piece.columns, piece.data
    _require_like(part, part.like if data is None else data, heading)
    table = np.vstack([native.summarize(column[:, None]) for column in columns])
    rows = len(columns[0])
    for name, (count, _, _, least, greatest) in zip(heading.y_names + heading.u_names, table.tolist(), strict=True):
        if count and max(-least, greatest) > LARGEST_VALUE:
            raise ScanError(
                f"In {quoted(part.path, 200)}, {quoted(name)} reaches {max(least, greatest, key=abs):g}. The limit is "
                f"{LARGEST_VALUE:g}. Mark a missing value with NaN."
            )
    none = np.empty((0, 2), dtype=np.int64)
    gaps = [
        none if count == rows else spans.runs(np.isnan(one)) for one, count in zip(columns, table[:, 0], strict=True)
    ]
    kept = max(EDGE_VALUES // len(columns), FEWEST_EDGE_ROWS)
    # A short piece is cheap to read again, and the edges of many would add up to the whole record.
    edges = np.array([[one[:kept], one[-kept:]] for one in columns]).transpose(1, 2, 0) if rows >= 16 * kept else None
    if data is None:
        return PieceReport(rows, table, gaps, edges, np.zeros(1, dtype=np.int64), np.zeros(1), None, None, ())
    epoch = data.calendar.epoch if data.calendar else None
    by_clock = data.source is not None and data.source.times == "clock times"
    firsts = data.experiments[:, 0]
    return PieceReport(rows, table, gaps, edges, firsts, data.starts, piece.times, epoch, piece.notes, by_clock)


def _require_like(part: Part, data: Any, heading: Data) -> None:
    owner = "The first file"
    try:
        for own, first in ((data.outputs, heading.outputs), (data.inputs, heading.inputs)):
            match_channels(first, own, owner)
    except DataError as error:
        raise ScanError(f"In {quoted(part.path, 200)}: {error}") from error
    other_unit = data.time_unit and heading.time_unit and data.time_unit != heading.time_unit
    if other_unit or abs(data.dt - heading.dt) > DT_TOLERANCE * heading.dt:
        raise ScanError(
            f"{owner} starts with dt = {interval_text(heading.dt, heading.time_unit)}, but {quoted(part.path, 200)} "
            f"has dt = {interval_text(data.dt, data.time_unit)}. Give dt as well as the time, to resample them."
        )


def survey_of(parts: list[Part], reports: Iterable[list[PieceReport]], heading: Data, join: bool | None) -> Survey:
    """Combine the pieces' reports, which come part by part, into the survey of all files."""
    seen: list[PieceReport] = []
    places, firsts, starts, notes = [], [], [], []
    gaps: list[list[Integers]] = [[] for _ in heading.y_names + heading.u_names]
    rows = gap_count = 0
    last_time: float | None = None
    for number, (part, found) in enumerate(zip(parts, reports, strict=True)):
        for within, one in enumerate(found):
            shift = _seconds_after(one.epoch, heading)
            new_file = within == 0 and (number == 0 or parts[number - 1].ends_file)
            if one.times and one.times[0] > one.times[1] and not (new_file and part.ends_file and len(found) == 1):
                raise ScanError(
                    f"{quoted(part.path, 200)} has its newest rows first, and is too long for a scan to turn round. "
                    "Sort it by time, or use lf.read."
                )
            follows = None if one.times is None or last_time is None else min(one.times) + shift - last_time
            follows = follows % DAY if follows is not None and one.by_clock else follows
            goes_on = bool(seen) and _joins(new_file, join, follows, heading.dt)
            first_new = 1 if goes_on else 0  # A piece that continues an experiment does not start one.
            firsts += (rows + one.firsts[first_new:]).tolist()
            starts += (shift + one.starts[first_new:]).tolist()
            for own, runs in zip(gaps, one.gaps, strict=True):
                if len(runs):
                    own.append(runs + rows)
            gap_count += sum(map(len, one.gaps))
            notes += [f"In {quoted(part.path, 200)}: {note}" for note in one.notes]
            if not (goes_on or new_file):
                notes.append(f"In {quoted(part.path, 200)}: the times jump, so a new segment starts at row {rows:,}.")
            seen.append(one._replace(gaps=[]))
            places.append((number, within))
            rows, last_time = rows + one.rows, None if one.times is None else max(one.times) + shift
        if gap_count > MOST_GAPS:
            raise ScanError(f"The files have more gaps than the limit of {MOST_GAPS:,} for a scan. Scan fewer of them.")
    tables = np.array([one.table for one in seen])
    _warn_of_gaps(heading.y_names + heading.u_names, rows - merged(tables)[:, 0], rows, notes)
    return Survey(
        pieces=spans.between(np.cumsum([0, *(one.rows for one in seen[:-1])]), rows),
        places=np.array(places),
        tables=tables,
        edges=[one.edges for one in seen],
        gaps=[spans.union(own) for own in gaps],
        experiments=spans.between(np.array(firsts), rows),
        starts=np.array(starts),
    )


def _warn_of_gaps(names: tuple[str, ...], missing: Floats, rows: int, notes: list[str]) -> None:
    """Give one warning for the gaps in all files, or raise ScanError if a column has no numbers.

    A note counts only within its own piece, so the totals come first.
    """
    if missing.max() == rows:
        raise ScanError(f"Column {quoted(names[missing.argmax()])} has no numbers.")
    counts = [f"{int(count):,} in {quoted(name)}" for name, count in zip(names, missing, strict=True) if count]
    sentences = [f"Over all files, values without a number became gaps: {joined(counts[:10])}."] if counts else []
    sentences += [notes[0], f"There are more such notes, {len(notes):,} in all."] if len(notes) > 1 else notes
    if sentences:
        warn(" ".join(sentences), DataWarning)


def _seconds_after(epoch: np.datetime64 | None, heading: Data) -> float:
    if epoch is None or heading.calendar is None:
        return 0.0
    return float((epoch - heading.calendar.epoch) / np.timedelta64(1, "s"))


def _joins(new_file: bool, join: bool | None, follows: float | None, dt: float) -> bool:
    """Return whether a piece continues the experiment before it.

    `follows` is the time since the last row before it, if there are times.
    """
    if new_file and join is not None:
        return join
    return not new_file if follows is None else abs(follows / dt - 1.0) < 0.5
