"""Loads the chosen channels of a table in which each has times of its own, and puts them on a grid."""

from dataclasses import replace
from typing import Any

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.core.text import counted, quoted
from lagfit.data import ordering
from lagfit.data.grid import Column, on_grid, tags_on_grid
from lagfit.data.silences import Tag
from lagfit.data.times import Times, in_working_days
from lagfit.errors import DataError
from lagfit.io import words
from lagfit.io.request import Request
from lagfit.io.rows import Choice, Loaded, gap_notes, require_numbers, side_by_side
from lagfit.io.table import Table, reading
from lagfit.io.time_columns import times_of


def load_tags(table: Table, request: Request, choice: Choice) -> Loaded:
    import pandas as pd

    assert table.stamped is not None
    every, notes = table.source.columns, list[str]()
    with reading(table.source.path):
        stored = [table.stamped(place) for place in choice.signals + choice.states]
    clocks, cells = (
        [one if isinstance(one, pd.Series) else pd.Series(one) for one in side] for side in zip(*stored, strict=True)
    )
    labels = [every[k] for k in choice.signals]
    columns = [words.to_signal(own, label, table.style, notes) for own, label in zip(cells, labels, strict=False)]
    require_numbers(labels, columns)
    times, own_times = _times(clocks, table, request, notes)
    spoilt = [own.attrs.get("bad", 0) for own in cells[: len(labels)]]
    empty = [int((np.isnan(one.values) & ~np.isnan(t)).sum()) for one, t in zip(columns, own_times, strict=False)]
    empty = [max(count - own.attrs.get("unwanted", 0), 0) for count, own in zip(empty, cells, strict=False)]
    notes += gap_notes(empty, spoilt, labels, columns)
    tags = [
        _in_order(Tag(label, t, column.values, fill), times, notes)
        for label, t, column, fill in zip(labels, own_times, columns, request.fills(labels), strict=False)
    ]
    for k, t, own, wanted in zip(
        choice.states, own_times[len(labels) :], cells[len(labels) :], request.where.values(), strict=True
    ):
        states = np.nan_to_num(words.in_states(own, every[k], wanted, notes))
        # Of rows with one stamp, any that is not in the state comes last, and so counts.
        known = np.lexsort((-states, t))[: np.count_nonzero(~np.isnan(t))]
        states = states[known]
        # Only the changes are kept, since the rows of a state say nothing of the signals' rate.
        changes = np.append(True, states[1:] != states[:-1])[: len(known)]
        tags.append(Tag(every[k], t[known][changes], states[changes], "hold", selects=True))
    count = len(choice.outputs) or len(request.unmeasured)
    if not choice.outputs:
        densest = max(tags, key=lambda tag: len(tag.t))
        tags = [Tag(name, densest.t, np.full(len(densest.t), np.nan)) for name in request.unmeasured] + tags
    if all(np.array_equal(tag.t, tags[0].t) for tag in tags):
        y, u = (side_by_side([tag.values for tag in side], len(tags[0].t)) for side in (tags[:count], tags[count:]))
        described = [Column(tag.name, tag.fill, np.isnan(tag.values), tag.selects) for tag in tags]
        grid = on_grid(replace(times, values=tags[0].t), y, u, request.dt, described)
    else:
        grid = tags_on_grid(tags[:count], tags[count:], request.dt)
    dt_from = "the times of each channel"
    return Loaded(replace(grid, notes=notes + grid.notes), times, [column.unit for column in columns], dt_from)


def _times(clocks: list[Any], table: Table, request: Request, notes: list[str]) -> tuple[Times, list[Floats]]:
    """Read all channels' times together, so that they share an epoch and an order of day and month."""
    import pandas as pd

    label = str(clocks[0].name or (f"time [{table.time_unit}]" if table.time_unit else "time"))
    times = times_of(pd.concat(clocks, ignore_index=True), label, table, request)
    times = in_working_days(times, request.dt, notes)
    if times.calendar is None and times.form.startswith(("clock", "text")):
        # Without a date, each channel passes midnight by itself.
        return times, [times_of(clock, label, table, request).values for clock in clocks]
    return times, np.split(times.values, np.cumsum([len(clock) for clock in clocks])[:-1])


def _in_order(tag: Tag, times: Times, notes: list[str]) -> Tag:
    """Return a channel's values in the order of their times. A database may give them in any."""
    timed = np.isfinite(tag.t)
    if lost := int((~timed & ~np.isnan(tag.values)).sum()):
        notes.append(f"{counted(lost, 'value')} of {quoted(tag.name)} with no time left out")
    t, values = tag.t[timed], tag.values[timed]
    if len(t) == 0 or np.abs(t).max() > 1e100:
        raise DataError(f"{quoted(tag.name)} has no times, or times above the limit of 1e100.")
    if (t[1:] < t[:-1]).any():
        ordering.require_one_way(t, times, may_be_sorted=True)
        order = np.argsort(t, kind="stable") if t[0] <= t[-1] else len(t) - 1 - np.argsort(t[::-1], kind="stable")
        t, values = t[order], values[order]
    clashes = int(((t[1:] == t[:-1]) & (np.abs(np.diff(values)) > 0.0)).sum())
    if clashes > max(2, 0.2 * len(t)):
        raise DataError(
            f"{quoted(tag.name)} has another value for the same time in {counted(clashes, 'row')}. Either several "
            "sources share that name, or the stamps are coarser than the sampling."
        )
    return replace(tag, t=t, values=values)
