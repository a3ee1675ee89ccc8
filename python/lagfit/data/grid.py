"""Puts rows or tags with time stamps on a regular grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.text import counted, joined, listed, quoted
from lagfit.data import clocks, ordering, silences, spans, stamped
from lagfit.data.rounded_stamps import behind_rounding
from lagfit.data.silences import Tag
from lagfit.data.times import Times
from lagfit.errors import DataError, DataWarning, warn

DT_TOLERANCE = 0.01  # Loggers' clocks drift, so two records of one plant never agree exactly.

_OWN_ROWS = 0.8  # The sparseness of an input in steady rows. Cells that are lost at random seldom reach it.


@dataclass(frozen=True, eq=False)
class Grid:
    """Signals at a regular interval. `starts` holds the time of each experiment's first row."""

    y: Floats
    u: Floats
    dt: float
    experiments: Integers
    starts: Floats
    notes: list[str] = field(default_factory=list)  # What was assumed, for a warning.
    filled: Flags | None = None  # The values that were not stored, for the outputs and then the inputs.
    skipped_empty_cells: bool = False  # Whether they were taken for rows of other columns or of events, and no gaps.
    wanted_dt: float | None = None  # A longer interval, which is still to be reached through the anti-alias filter.


@dataclass(frozen=True, eq=False)
class Column:
    """What is known of a column beside its values."""

    name: str
    fill: silences.Fill | None = None
    bad: Flags | None = None  # The gaps that were stored as bad values. The others are empty cells.
    selects: bool = False  # As for a Tag.


def on_grid(times: Times, y: Floats, u: Floats, dt: float | None, columns: Sequence[Column]) -> Grid:
    """Put rows on a grid of interval `dt`, or by default of the interval that their times show."""
    if len(times.values) != len(y):
        raise DataError(f"time has {counted(len(times.values), 'value')}, but y has {counted(len(y), 'sample')}.")
    notes: list[str] = []
    t, rows = ordering.timed_rows(times, y, dt, notes)
    own_rows = _have_own_rows(t, y[rows], u[rows])
    if not own_rows:
        steps = np.diff(t)
        if is_irregular := bool(len(steps) and not steps.min() > 0.9 * steps.max()):
            if grid := _if_rounded(t, steps, y[rows], u[rows], dt, notes):
                return grid
            t, rows = ordering.without_repeats(t, rows, y, u, dt is None, notes)
            steps = np.diff(t)
        if not any(column.fill for column in columns):
            grid = _if_steady_but_for_events(t, y[rows], u[rows], dt, notes) if is_irregular else None
            grid = grid or _if_steady(t, steps, y[rows], u[rows], dt, notes)
            if grid is not None:
                return grid
    signals = [values[rows] for values in (*y.T, *u.T)]
    any_stored = ~np.isnan(signals).all(axis=0)
    tags = []
    for values, column in zip(signals, columns, strict=True):
        is_own = own_rows or column.fill in ("hold", "line")
        kept = ~np.isnan(values) if is_own else any_stored
        if column.bad is not None:
            kept = kept | column.bad[rows]
        tags.append(Tag(column.name, t[kept], values[kept], column.fill, column.selects))
    grid = tags_on_grid(tags[: y.shape[1]], tags[y.shape[1] :], dt)
    skipped = own_rows or any(column.fill in ("hold", "line") for column in columns)
    return replace(grid, notes=notes + grid.notes, skipped_empty_cells=skipped)


def warn_of(notes: list[str]) -> None:
    if notes:
        warn(f"{notes[0][0].upper()}{'; '.join(notes)[1:]}.", DataWarning)


def _have_own_rows(t: Floats, y: Floats, u: Floats) -> bool:
    """Whether an empty cell only means that the row was written for another column, as in a historian's wide export."""

    def sparseness(values: Floats) -> float:
        """The share of a column that is empty, or of its values that stand alone. It is 0 for a few long gaps."""
        empty = np.isnan(values)
        if not empty.any() or empty.all():
            return 0.0
        alone = float((~empty[:-1] & empty[1:]).sum() / (~empty).sum())
        return max(alone, float(empty.mean())) if alone >= 0.2 else 0.0

    of_outputs, of_inputs = ([sparseness(values) for values in side.T] for side in (y, u))
    if max(of_outputs + of_inputs) < 0.4 or len(t) < 3:
        return False
    steps = np.diff(t)
    counts = clocks.steady_counts(t, steps) if steps.min() > 0.0 else None
    if counts is not None and counts.mean() < 1.1:
        return max(of_inputs, default=0.0) >= _OWN_ROWS
    return True


def _if_rounded(t: Floats, steps: Floats, y: Floats, u: Floats, dt: float | None, notes: list[str]) -> Grid | None:
    """Return the grid of a steady clock whose stamps were rounded, or None if they were not."""
    if len(steps) < 10 or ordering.are_copies(steps, y):
        return None
    clock = behind_rounding(t, y)
    if clock is None:
        return None
    notes.append(f"the time stamps are rounded, and were taken for those of a steady clock with dt = {clock.dt:.6g}")
    steady = t[0] + clock.dt * np.append(0.0, np.cumsum(clock.counts))
    return _steady_grid(steady, y, u, clock.counts, clock.dt, dt, notes)


def _if_steady(t: Floats, steps: Floats, y: Floats, u: Floats, dt: float | None, notes: list[str]) -> Grid | None:
    """Return the grid of a steady clock, on which lost rows are gaps, or None if the rows were not logged so."""
    if len(t) < 2:
        return Grid(y, u, dt, np.array([[0, len(t)]]), t[:1].copy(), notes) if dt and len(t) else None
    counts = clocks.steady_counts(t, steps)
    if counts is None:
        return None
    is_whole = counts.max() == 1
    if not is_whole and silences.is_logged_slowly(t, y, u):
        return None
    found = clocks.mean_interval(t, steps, steps if is_whole else steps[counts == 1])
    if dt and not is_whole and abs(found - dt) > DT_TOLERANCE * dt:
        return None  # Lost rows that are shorter than the new interval need not end a segment.
    return _steady_grid(t, y, u, counts, found, dt, notes)


def _if_steady_but_for_events(t: Floats, y: Floats, u: Floats, dt: float | None, notes: list[str]) -> Grid | None:
    """Loggers give a row of its own to an event, such as a key that is pressed. It has none of the signals."""
    kept = ~(np.isnan(y).all(axis=1) & np.isnan(u).all(axis=1))
    if kept.all() or kept.sum() < 3:
        return None
    grid = _if_steady(t[kept], np.diff(t[kept]), y[kept], u[kept], dt, list(notes))
    if grid is None:
        return None
    # An empty row that is on the clock is a lost sample.
    nearest = t[kept][np.maximum(np.searchsorted(t[kept], t[~kept]) - 1, 0)]
    ticks = np.abs(t[~kept] - nearest) / grid.dt
    single = np.diff(t[kept]) / grid.dt
    jitter = 0.02 + float(np.abs(single[single < 1.5] - 1.0).max(initial=0.0))
    if ((ticks > 0.5) & (np.abs(ticks - np.rint(ticks)) <= jitter)).all():
        return None
    note = f"{counted(int((~kept).sum()), 'row')} without a value left out, as events between samples"
    return replace(grid, notes=[*grid.notes, note], skipped_empty_cells=True)


def _steady_grid(
    t: Floats, y: Floats, u: Floats, counts: Floats, found: float, dt: float | None, notes: list[str]
) -> Grid | None:
    """Return the grid of the interval `found`, with `dt` to come if that is longer, or None if it is shorter."""
    if dt is None or abs(found - dt) <= DT_TOLERANCE * dt:
        return _spread_out(t, y, u, counts, dt or found, notes)
    return replace(_spread_out(t, y, u, counts, found, notes), wanted_dt=dt) if dt > found else None


def _spread_out(t: Floats, y: Floats, u: Floats, counts: Floats, dt: float, notes: list[str]) -> Grid:
    if counts.max() == 1:
        return Grid(y, u, dt, np.array([[0, len(t)]]), t[:1].copy(), notes)
    missing = counts[counts > 1] - 1
    notes.append(f"{counted(int(missing.sum()), 'row')} missing from the time grid, in {counted(len(missing), 'gap')}")
    joins = counts - 1 >= stamped.too_long_to_fill(missing, len(t), y.shape[1] + u.shape[1])
    rows = np.concatenate([[0], np.cumsum(np.where(joins, 1, counts).astype(np.int64))])
    y_grid, u_grid = (np.full((rows[-1] + 1, values.shape[1]), np.nan, order="F") for values in (y, u))
    y_grid[rows], u_grid[rows] = y, u
    firsts = np.append(0, np.flatnonzero(joins) + 1)
    return Grid(y_grid, u_grid, dt, spans.between(rows[firsts], len(y_grid)), t[firsts], notes)


def tags_on_grid(outputs: Sequence[Tag], inputs: Sequence[Tag], dt: float | None) -> Grid:
    """Put channels that each have their own times on a grid of interval `dt`, or by default of the fastest one's."""
    tags = [ordering.last_at_each_time(tag) for tag in (*outputs, *inputs)]
    present = [tag for tag in tags if len(tag.t)]
    if not present:
        raise DataError("No row has both a time and a value.")
    densest = max(present, key=lambda tag: len(tag.t))
    tags = [tag if len(tag.t) else replace(tag, t=densest.t, values=np.full(len(densest.t), np.nan)) for tag in tags]
    steps, own = np.diff(densest.t), _own_interval(present, densest)
    if dt is None and own is None:
        raise DataError(_uneven(steps))
    interval, wanted = _fine_interval(steps, own, dt)
    result = stamped.gridded(tags[: len(outputs)], tags[len(outputs) :], interval, dt or interval)
    notes = _notes(result, tags, f"dt = {interval:.6g}")
    y, u = result.values[:, : len(outputs)], result.values[:, len(outputs) :]
    filled = result.filled if result.filled.any() else None
    return Grid(y, u, interval, spans.between(result.firsts, len(y)), result.starts, notes, filled, wanted_dt=wanted)


def _own_interval(tags: Sequence[Tag], densest: Tag) -> float | None:
    """Return the shortest interval at which a tag is scanned, or None if the fastest of them shows none."""
    if len(densest.t) < 2:
        return None
    found = []
    for t in [tag.t for tag in tags if len(tag.t) > 1 and (tag is densest or not np.array_equal(tag.t, densest.t))]:
        steps = np.diff(t)
        counts = clocks.steady_counts(t, steps)
        is_steady = counts is not None and counts.max() == 1 and (len(t) > 4 or t is densest.t)
        found.append(clocks.mean_interval(t, steps, steps) if is_steady else clocks.own_interval(t))
    usual = np.median(np.diff(densest.t)) if len(densest.t) > 1 else 0.0
    shortest = min((one for one in found if one and (one <= 3.0 * usual or len(found) == 1)), default=None)
    # Tags of one scan differ in their mean interval only by their jitter, which the longest one averages best.
    alike = [one for one in found if one and shortest and one < 1.05 * shortest]
    return min(alike, key=lambda one: len(f"{one:.12g}"), default=None)


def _uneven(steps: Floats) -> str:
    if len(steps) == 0:
        return "Each channel has only one time, which cannot give a sampling interval."
    low, usual, high = np.quantile(steps, [0.0, 0.5, 1.0])
    return (
        f"The times are uneven: their intervals run from {low:.4g} to {high:.4g}, and show no rate. "
        f"Give dt={usual:.2g} as well as the time, and the values will be put on a grid of that interval."
    )


def _fine_interval(steps: Floats, own: float | None, dt: float | None) -> tuple[float, float | None]:
    """Return the interval of the first grid, and the one to filter it down to if the log is mostly faster than `dt`."""
    if dt is None or len(steps) == 0:
        return dt or own or 1.0, None
    usual = np.sort(steps[steps <= 10.0 * dt] if (steps <= 10.0 * dt).any() else steps)
    for_half_the_time = float(usual[np.searchsorted(np.cumsum(usual), 0.5 * usual.sum())])
    if dt < 1.5 * for_half_the_time:
        return dt, None
    return own if own and 1.5 * own <= dt else dt / round(dt / for_half_the_time), dt


def _notes(result: stamped.Gridded, tags: Sequence[Tag], interval: str) -> list[str]:
    notes = []
    shares = [
        f"{max(share, 0.01):.0%} of {quoted(tag.name)}"
        for tag, share in zip(tags, result.filled.mean(axis=0), strict=True)
        if share and tag.fill is None and not tag.selects
    ]
    if shares:
        notes.append(
            f"the values were put on a grid with {interval}, on which {joined(shares[:10])} were filled in. Fits use "
            "only the outputs that were measured"
        )
    if guessed := [tag.name for tag in tags if tag.name in result.joined and tag.fill is None]:
        notes.append(
            f"the points of {listed(guessed)} look compressed, and were joined by lines (fill='hold' holds them)"
        )
    kept = (result.values[:, [tag.selects for tag in tags]] == 1.0).all(axis=1)
    if empty := int((spans.missing_rows(result.values) & kept).sum()):
        notes.append(f"{counted(empty, 'row')} of the grid left as gaps")
    return notes
