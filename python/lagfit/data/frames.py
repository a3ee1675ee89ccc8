"""What a pandas index says about its rows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.core.text import counted
from lagfit.data import spans
from lagfit.data.grid import DT_TOLERANCE, Column, Grid, on_grid
from lagfit.data.times import Times, in_working_days, read_times
from lagfit.errors import DataError


def shared_index(indexes: list[Any]) -> Any:
    """Return the index that the pandas columns share, or None if there are none.

    Unequal indexes are refused, since pairing their rows by position would misalign them.
    """
    if any(not index.equals(indexes[0]) for index in indexes[1:]):
        raise DataError(
            "The columns have different indexes, so their rows do not line up. "
            "Join them in one frame first, or pass .to_numpy() to pair them by position."
        )
    if indexes and indexes[0].nlevels > 1:
        raise DataError(
            "The index has several levels. Make one Data for each experiment, and join them with Data.concat."
        )
    return indexes[0] if indexes else None


def index_times(index: Any) -> Times | None:
    """Return the times in an index, or None if it only labels the rows."""
    if index is None or len(index) < 2:
        return None
    kind = index.dtype.kind
    as_text = kind == "O" and re.search(r"\d:\d\d|\d[-/.]\d\d?[-/.]\d|^\d{4}-\d\d$", str(index[0]))
    stamps = kind in "mM" or as_text or index.inferred_type in ("period", "date", "decimal")
    return read_times(index) if stamps or kind == "f" or (kind in "iu" and index.name is not None) else None


def on_index(times: Times, y: Floats, u: Floats, dt: float | None, columns: Sequence[Column]) -> Grid:
    """Put the rows on a regular grid by the times in their index.

    The user did not pass the index as `time`, so a `dt` beside it never resamples.
    """
    grid = on_grid(times, y, u, None, columns)
    if dt is None:
        return grid
    if abs(grid.dt - dt) > DT_TOLERANCE * dt and times.form != "numbers":
        raise DataError(
            f"The index has an interval of {grid.dt:.6g} s, but dt is {dt:g}. Leave dt out, pass time=frame.index "
            "to resample, or pass .to_numpy() to ignore the index."
        )
    return replace(grid, dt=dt, starts=grid.starts * (1.0 if abs(grid.dt - dt) <= DT_TOLERANCE * dt else dt / grid.dt))


def require_interval(index: Any, dt: float, time_unit: str) -> None:
    """Raise DataError if an index of dates or durations does not step by the model's `dt`.

    Inputs that are given without a Data are run row by row, whatever their index says.
    """
    times = index_times(index)
    if times is not None and times.form != "numbers":
        steps = np.diff(in_working_days(times, None, []).values)
        ratios = steps / dt
        regular = (np.abs(ratios - 1.0) < 0.5).all() and abs(ratios.mean() - 1.0) <= DT_TOLERANCE + 0.5 / len(steps)
        if not regular or time_unit not in ("", "s"):
            raise DataError(
                f"The model has dt = {f'{dt:g} {time_unit}'.rstrip()}, but the index of u has steps from "
                f"{steps.min():g} to {steps.max():g} s. Put it on that grid, or pass .to_numpy() to ignore the index."
            )


def on_row_numbers(index: Any, y: Floats, u: Floats, dt: float) -> Grid:
    """Make the grid for rows without times, starting a new segment wherever an integer index jumps.

    After dropna() or a filter, the index shows where rows were taken out. No lag may cross that.
    """
    firsts = np.zeros(1, dtype=np.int64)
    notes = []
    if index is not None and index.dtype.kind in "iu" and len(index) > 1:
        steps = np.diff(index.to_numpy(dtype=np.int64))
        breaks = np.flatnonzero(steps != np.median(steps)) + 1
        if 0 < len(breaks) <= len(steps) / 2:
            firsts = np.append(firsts, breaks)
            notes.append(
                f"the index jumps in {counted(len(breaks), 'place')}, as it does where rows were dropped, so a new "
                "segment starts at each. If the rows do follow one another, call reset_index(drop=True) first"
            )
    return Grid(y, u, dt, spans.between(firsts, len(y)), dt * firsts.astype(np.float64), notes)
