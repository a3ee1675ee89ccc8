"""Joins experiments into one record."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lagfit.core.text import listed
from lagfit.data.record import Record, Self
from lagfit.errors import DataError


def joined(parts: Sequence[Self]) -> Self:
    """Return the parts end to end, with their channels matched to the first one's."""
    first = parts[0]
    for number, part in enumerate(parts):
        if (len(part.outputs), len(part.inputs)) != (len(first.outputs), len(first.inputs)):
            raise DataError(
                f"Experiment {number} has the channels {listed(part.y_names + part.u_names)}, "
                f"but the first has {listed(first.y_names + first.u_names)}."
            )
    parts = [
        part.matched(first.outputs, first.inputs, first.dt, first.time_unit, "The first experiment") for part in parts
    ]
    known = [part._reacting for part in parts if part._reacting is not None]
    starts = np.cumsum([0, *map(len, parts)])
    sides = ("y_filled", "u_filled") if any(part.has_filled for part in parts) else ()
    filled = {f"_{side}": np.concatenate([getattr(part, side) for part in parts]) for side in sides}
    return first.with_parts(
        y=np.concatenate([part.y.T for part in parts], axis=1).T,
        u=np.concatenate([part.u.T for part in parts], axis=1).T,
        experiments=np.concatenate([part.experiments + starts[k] for k, part in enumerate(parts)]),
        **filled,
        _borrowed=False,
        _reacting=frozenset().union(*known) if known else None,
        **_joined_clock(parts),
    )


def _joined_clock(parts: Sequence[Record]) -> dict[str, Any]:
    """Return the start times of joined experiments, as arguments for `with_parts`.

    Dates are kept only if every part has them, and all or none have a time zone, or leave out the weekends.
    """
    calendars = [part.calendar for part in parts if part.calendar]
    if len(calendars) < len(parts) or len({(one.zone is None, one.working_days) for one in calendars}) > 1:
        return {"starts": np.concatenate([part.starts for part in parts]), "calendar": None}
    shifts = [(calendar.epoch - calendars[0].epoch) / np.timedelta64(1, "s") for calendar in calendars]
    return {"starts": np.concatenate([part.starts + shift for part, shift in zip(parts, shifts, strict=True)])}
