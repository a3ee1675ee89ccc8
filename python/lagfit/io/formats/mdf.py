"""ASAM's measurement data format, versions 3 and 4, by asammdf."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lagfit.io.formats.child import library
from lagfit.io.formats.recording import Channel, Recording, as_words, text_of, within
from lagfit.io.table import Options

_TIME_MASTER = 1  # In version 4, a master channel may also count an angle, a distance or an index.


def read_mdf(path: Path, options: Options) -> Recording:
    file = library("asammdf", "An MDF file").MDF(path)
    titles = [text_of(getattr(group.channel_group, "acq_name", "")) for group in file.groups]
    times_used = Counter(titles)
    groups = []
    for number, (title, group) in enumerate(zip(titles, file.groups, strict=True)):
        title = title if title and times_used[title] == 1 else f"{title or 'group'}{number + 1}"
        groups.append(
            [
                Channel(
                    f"{title}/{one.name}", partial(_values, file, number, k), file.get_channel_unit(None, number, k)
                )
                for k, one in enumerate(group.channels)
            ]
        )
    channels = []
    for number, (group, members) in enumerate(zip(file.groups, groups, strict=True)):
        if group.channel_group.cycles_nr:
            clock = _clock(file, number, groups)
            for channel in members:
                channel.clock = clock
            channels += members
    return within(Recording(channels), options.variable)


def _clock(file: Any, number: int, groups: list[list[Channel]]) -> Channel | None:
    """Return a group's master channel, if that holds times. From version 4.2 on it may be in another group."""
    remote = getattr(file.groups[number].channel_group, "cg_master_index", None)
    owner = number if remote is None else remote
    place = file.masters_db.get(owner)
    if place is None or getattr(file.groups[owner].channels[place], "sync_type", _TIME_MASTER) != _TIME_MASTER:
        return None
    clock: Channel = groups[owner][place]
    clock.values, clock.unit = partial(file.get_master, owner), "s"
    return clock


def _values(file: Any, group: int, place: int) -> Any:
    """Read a channel's physical values, with text as words and invalid samples as NaN."""
    signal = file.get(group=group, index=place, ignore_invalidation_bits=True)
    values = signal.samples
    if values.ndim != 1 or values.dtype.names:
        return values
    if values.dtype.kind in "SO":
        values = as_words(values)
    if signal.invalidation_bits is not None and signal.invalidation_bits.any():
        values = values.astype(object if values.dtype.kind == "O" else float)
        values[np.asarray(signal.invalidation_bits, dtype=bool)] = np.nan
    return values
