"""Loads the chosen columns of a table whose rows each hold one time, and puts them on a grid."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lagfit.core.arrays import Flags, Floats
from lagfit.core.text import counted, joined, listed, quoted
from lagfit.data import spans
from lagfit.data.grid import DT_TOLERANCE, Column, Grid, on_grid
from lagfit.data.times import Times, in_working_days
from lagfit.errors import DataError
from lagfit.io import words
from lagfit.io.cells import Numbers
from lagfit.io.request import Request
from lagfit.io.table import Table, reading
from lagfit.io.time_columns import time_cells, times_of

ASSUMED = "nothing in the file"
NO_INTERVAL = (
    "nothing in the file gives the sampling interval, so dt is taken as 1. Give dt, or name the times with time"
)


@dataclass(frozen=True)
class Choice:
    """The positions of the columns that a request needs."""

    outputs: list[int]
    inputs: list[int]
    states: list[int]  # Those that `where` names.
    time: list[int]
    qualities: dict[int, tuple[int, bool]]  # By the signal's position, as `words.quality_column` gives them.

    @property
    def signals(self) -> list[int]:
        return self.outputs + self.inputs

    @property
    def loaded(self) -> list[int]:
        return sorted({*self.signals, *self.states, *self.time, *(place for place, _ in self.qualities.values())})


@dataclass(frozen=True, eq=False)
class Loaded:
    """The signals on a grid, whose last inputs say if a row is in the states that `where` wants."""

    grid: Grid
    times: Times | None
    units: list[str]  # Those written in the signals' cells.
    dt_from: str


def load_rows(table: Table, request: Request, choice: Choice, alone: bool, last: bool) -> Loaded:
    """Load a table that is `alone` in its record or not, and that is the `last` of its file or not."""
    with reading(table.source.path):
        frame = table.load(choice.loaded)
    notes = list(frame.attrs.get("notes", []))
    if "empty" in frame and frame["empty"].any() and (choice.time or _counts_rows(frame[0])):
        # Only where nothing numbers the rows may a row of bare separators be a lost sample.
        frame = frame[~frame["empty"]]
    every = table.source.columns
    labels = [every[k] for k in choice.signals]
    columns = [words.to_signal(frame[k], every[k], table.style, notes) for k in choice.signals]
    if alone:
        require_numbers(labels, columns)
    with _naming_found_times(table, request, choice):
        times = times_of(time_cells(frame, choice.time), every[choice.time[0]], table, request) if choice.time else None
    rows = _rows_in_use([column.values for column in columns], times, table) if last else slice(None)
    if last and _ends_in_sums([column.values[rows] for column in columns]):
        rows = slice(len(columns[0].values[rows]) - 1)
        notes.append("the last row holds the sums of the columns, and was left out")
    signals = [column.values[rows] for column in columns]
    bad = [_stored_as_bad(frame, k, column, choice, every) for k, column in zip(choice.signals, columns, strict=True)]
    bad = [None if flags is None else flags[rows] for flags in bad]
    empty = [np.isnan(values) for values in signals]
    spoilt = [0 if flags is None else int((flags & ~own).sum()) for flags, own in zip(bad, empty, strict=True)]
    signals = [
        np.where(flags, np.nan, own) if count and flags is not None else own
        for own, flags, count in zip(signals, bad, spoilt, strict=True)
    ]
    states = zip(choice.states, request.where.values(), strict=True)
    signals += [_held(words.in_states(frame[k], every[k], wanted, notes)[rows]) for k, wanted in states]

    count, length = len(choice.outputs), len(signals[0])
    y = side_by_side(signals[:count], length) if count else np.full((length, len(request.unmeasured)), np.nan)
    u = side_by_side(signals[count:], length)
    if times is None:
        grid, dt_from = _by_rows(table, request, y, u)
    else:
        times = in_working_days(replace(times, values=times.values[rows]), request.dt, notes)
        described = [Column(name) for name in request.unmeasured if not count]
        described += map(Column, labels, request.fills(labels), bad)
        with _naming_found_times(table, request, choice):
            grid = on_grid(times, y, u, request.dt, described + [Column(every[k], selects=True) for k in choice.states])
        dt_from = f"the column {listed(every[k] for k in choice.time)}"
        empty = [own & ~np.isnan(times.values) if own.any() else own for own in empty]
    if grid.skipped_empty_cells:
        empty = [own & (False if flags is None else flags) for own, flags in zip(empty, bad, strict=True)]
    notes += gap_notes([int(np.count_nonzero(own)) for own in empty], spoilt, labels, columns)
    return Loaded(replace(grid, notes=notes + grid.notes), times, [column.unit for column in columns], dt_from)


@contextlib.contextmanager
def _naming_found_times(table: Table, request: Request, choice: Choice) -> Iterator[None]:
    """Add to an error about the times which column they came from, if the user did not name it."""
    try:
        yield
    except DataError as error:
        if request.time or table.time:
            raise
        names = [table.source.columns[k] for k in choice.time]
        raise DataError(
            f"{error} The time was taken from {listed(names)}. Name it with time, or give dt alone to ignore it."
        ) from error


def require_numbers(labels: Sequence[str], columns: Sequence[Numbers]) -> None:
    for label, column in zip(labels, columns, strict=True):
        if np.isnan(column.values[:1000]).all() and np.isnan(column.values).all():
            found = f", only words such as {quoted(next(iter(column.words)))}" if column.words else ""
            raise DataError(f"Column {quoted(label)} has no numbers{found}.")


def _stored_as_bad(frame: Any, place: int, column: Numbers, choice: Choice, labels: Sequence[str]) -> Flags | None:
    """Flag the rows in which a word or the quality says that the value is bad. An empty cell says nothing."""
    flags = None
    if place in choice.qualities:
        quality, is_own = choice.qualities[place]
        flags = words.bad_quality(frame[quality], labels[quality], is_own)
    if column.words:
        written = np.isnan(column.values) & frame[place].notna().to_numpy()
        flags = written if flags is None else flags | written
    return flags


def _held(states: Floats) -> Floats:
    """Return the states with each one carried on through the empty cells after it, and 0 before the first."""
    latest = np.maximum.accumulate(np.where(np.isnan(states), 0, np.arange(len(states))))
    return np.nan_to_num(states[latest])


def side_by_side(signals: list[Floats], length: int) -> Floats:
    return signals[0][:, None] if len(signals) == 1 else np.array(signals).reshape(-1, length).T


def _counts_rows(column: Any) -> bool:
    """Return whether a column looks like times or an index."""
    head = column.iloc[:1000].dropna()
    return bool(head.is_unique and (head.dtype.kind not in "iuf" or head.is_monotonic_increasing))


def _rows_in_use(signals: list[Floats], times: Times | None, table: Table) -> slice:
    """Return the rows up to the last that has a value or a time.

    A footer, or the rest of a longer column, is no gap.
    """
    if table.source.kind not in ("text", "spreadsheet") or not np.isnan([values[-1] for values in signals]).all():
        return slice(None)
    used = ~np.isnan(signals).all(axis=0)
    if times is not None:
        used |= ~np.isnan(times.values)
    return slice(np.flatnonzero(used).max(initial=0) + 1)


def _ends_in_sums(signals: list[Floats]) -> bool:
    """Return whether the last row holds the sums of the columns.

    Sums that happen to be small prove nothing, so one must be far larger than the values before it.
    """
    if len(signals[0]) < 10 or not any(0.5 * abs(values[-1]) > np.abs(values[-1001:-1]).max() for values in signals):
        return False
    with np.errstate(invalid="ignore", over="ignore"):
        return all(np.isclose(values[-1], np.nansum(values[:-1]), rtol=1e-3, atol=0.0) for values in signals)


def gap_notes(empty: list[int], spoilt: list[int], labels: Sequence[str], columns: Sequence[Numbers]) -> list[str]:
    """Say how many cells of each column had no number, and how many had one of bad quality."""

    def parts(counts: list[int], found: Sequence[Counter[str]]) -> str:
        each = [
            f"{count:,} in {quoted(label)}"
            + (f" (such as {listed(word for word, _ in own.most_common(3))})" if own else "")
            for count, label, own in zip(counts, labels, found, strict=True)
            if count
        ]
        return joined([*each[:10], "more"] if len(each) > 10 else each)

    notes, found = [], [column.words for column in columns]
    if any(empty):
        notes.append(f"{counted(sum(empty), 'cell')} without a number became gaps: {parts(empty, found)}")
    if any(spoilt):
        notes.append(
            f"{counted(sum(spoilt), 'value')} of bad quality became gaps: {parts(spoilt, [Counter()] * len(labels))}"
        )
    return notes


def _by_rows(table: Table, request: Request, y: Floats, u: Floats) -> tuple[Grid, str]:
    """Return the grid of rows that have no times, and where its interval comes from."""
    dt, notes, label = request.dt, [], table.source.interval_label
    if request.fill:
        raise DataError("fill needs the times of the rows, and the file shows none. Name their column, with time.")
    if dt and table.dt and abs(dt - table.dt) > DT_TOLERANCE * dt:
        notes.append(f"the file gives dt = {table.dt:g}, and dt={dt:g} took its place without any resampling")
    if dt or table.dt:
        dt_from = "the option dt" if dt else f"{quoted(label)} in the header" if label else "the file's own interval"
    else:
        dt_from = ASSUMED
        if request.usual_dt is None:
            notes.append(NO_INTERVAL)
    firsts = np.array(table.firsts)
    interval = dt or table.dt or request.usual_dt or 1.0
    return Grid(y, u, interval, spans.between(firsts, len(y)), np.zeros(len(firsts)), notes), dt_from
