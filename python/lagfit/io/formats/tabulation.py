"""Turns a recording into a table: finds the channels that were asked for, and whether they share one clock."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from lagfit.core.text import listed, quoted
from lagfit.data.channels import MOST_CHANNELS, find_name, split_unit
from lagfit.data.source import Source
from lagfit.data.times import usual_unit
from lagfit.errors import DataError, DataWarning, warn
from lagfit.io.finder import SAMPLE_ROWS
from lagfit.io.formats.child import in_child
from lagfit.io.formats.recording import DIGITS, Channel, Recording
from lagfit.io.table import Options, Table

Reader: TypeAlias = Callable[[Path, Options], Recording]

_SAME_MOMENT = 1e-3  # Of an interval. Two clocks that never differ by more are one.


def open_in_child(kind: str, reader: Reader, path: Path, options: Options) -> Table:
    """Open a file by running its reader in a child process, which hands over only the channels that are needed."""
    fetch = partial(in_child, kind, read_channels, path, reader, options)
    return tabulated(Source(str(path), kind, ()), fetch(), options, fetch)


def read_channels(path: Path, reader: Reader, options: Options, places: Sequence[int] | None = None) -> Recording:
    """Return a file's recording with the values of the channels at `places`, or else of those that were asked for.

    Unless the names asked for are all there, its first channels are read too, as many as can be inspected at once.
    """
    recording = reader(path, options)
    channels = recording.channels
    if not channels:
        raise DataError("it holds no arrays of samples.")
    _make_names_unique(channels)
    optional: list[Channel] = []
    if places is None:
        found = [channels_named(name, channels) for name in options.hints.wanted or [*recording.y, *recording.u]]
        places = [place for names in found for place in names]
        optional = [one for one in channels if one.clock is None and one.may_be_time]
        if not (found and all(found)):
            optional += channels[: MOST_CHANNELS["y"]]
    read: set[Channel] = set()
    for place in places:
        _read(channels[place], read)
    for channel in optional:
        try:
            _read(channel, read)
        except (DataError, OSError):  # It is reported if the channel is asked for.
            continue
    for channel in channels:
        if channel not in read:
            channel.values = None
    return recording


def _read(channel: Channel, read: set[Channel]) -> None:
    """Read a channel's values and those of its clock, and add both to `read`."""
    if channel in read:
        return
    clock = channel.clock
    if clock not in (None, channel):
        _read(clock, read)
    values = np.asarray(channel.values() if callable(channel.values) else channel.values)
    if values.ndim != 1 or values.dtype.names:
        raise DataError(f"channel {quoted(channel.name)} holds an array or a structure in each sample.")
    channel.values = values.astype(values.dtype.newbyteorder("="), copy=False)
    channel.length, channel.kind = len(values), values.dtype.kind
    if clock and clock.guessed and not _could_be_times(clock.values):
        channel.clock = None
    elif clock and len(clock.values) != len(values):
        raise DataError(f"channel {quoted(channel.name)} has {len(values):,} values for {len(clock.values):,} times.")
    read.add(channel)


def _could_be_times(values: Any) -> bool:
    if values.dtype.kind not in "iuf":
        return values.dtype.kind in "mM"
    known = values[np.isfinite(values)]
    return len(known) > 1 and bool(known[-1] > known[0] and (known[1:] >= known[:-1]).all())


def _make_names_unique(channels: list[Channel]) -> None:
    """Number the channels that share a name. The name without a number then stands for any of them."""
    times, seen = Counter(channel.name for channel in channels), Counter[str]()
    for channel in channels:
        if times[name := channel.name] > 1:
            seen[name] += 1
            channel.name, channel.aliases = f"{name}#{seen[name]}", (name, *channel.aliases)


def channels_named(wanted: str, channels: list[Channel]) -> dict[int, str]:
    """Return the position of the channel that a name means, or those of a matrix's columns, with the name each goes by.

    A full path wins over an alias, and that over the last parts of either.
    """
    for place, channel in enumerate(channels):
        if channel.name == wanted:
            return {place: wanted}
    parts = len(re.findall(r"[./]", split_unit(wanted)[0])) + 1

    def tail(name: str) -> str:
        return "".join(re.split(r"([./])", name)[1 - 2 * parts :])

    paths = [(place, channel.name) for place, channel in enumerate(channels)]
    aliases = [(place, alias) for place, channel in enumerate(channels) for alias in channel.aliases]
    for names in (paths, aliases, list(dict.fromkeys((place, tail(name)) for place, name in paths + aliases))):
        labels = [channels[place].label(name) for place, name in names]
        try:
            match = find_name(wanted, labels)
            found = [names[match]] if match is not None else [one for one in names if one[1].rstrip(DIGITS) == wanted]
            unique = len({name for _, name in found}) == len(found)
        except DataError:
            found, unique = [one for one, label in zip(names, labels, strict=True) if _means(wanted, label)], False
        if not unique and len(dict(found)) > 1:
            full = listed(channels[place].name for place in dict(found))
            raise DataError(f"{quoted(wanted)} could mean any of {full}. Give the name in full.")
        if found:
            return dict(found)
    return {}


def _means(wanted: str, label: str) -> bool:
    return find_name(wanted, [label]) is not None


def tabulated(source: Source, recording: Recording, options: Options, fetch: Callable[[list[int]], Recording]) -> Table:
    """Return a recording as a table. `fetch` reads it again, with the values of other channels."""
    channels = recording.channels
    # A column goes by the name that was asked for, so that the data and its models do too.
    asked = {place: name for one in options.hints.wanted for place, name in channels_named(one, channels).items()}
    labels = tuple(channel.label(asked.get(place, channel.name)) for place, channel in enumerate(channels))
    signals = set(_signals(channels))
    chosen = [channels[place] for place in asked] or [
        channel for channel in channels if channel in signals and channel.values is not None
    ]
    timed = [channel for channel in chosen if channel.clock or channel.interval.dt]
    first = next(iter(timed), None)
    shared = all(_same_times(channel, timed[0]) for channel in timed[1:])
    if not (options.has_dt or options.has_time):
        for channel in chosen:
            if channel.interval.conflict and not channel.clock:
                raise DataError(f"{channel.interval.conflict}. Correct one, or give dt or time.")

    def loaded(places: Iterable[int]) -> list[Channel]:
        if missing := [place for place in places if channels[place].values is None]:
            fetched = fetch(missing).channels
            for place in missing:
                channels[place] = fetched[place]
        return [channels[place] for place in places]

    def load(places: list[int]) -> Any:
        import pandas as pd

        columns = loaded(places)
        own = [channel for channel in columns if channel.clock or channel.interval.dt]
        if not all(_same_times(channel, own[0]) for channel in own[1:]):
            raise DataError(f"{listed(channel.name for channel in own)} were not sampled at the same times.")
        if len({len(channel.values) for channel in columns}) > 1:
            lengths = ", ".join(f"{quoted(channel.name)} {len(channel.values):,}" for channel in columns)
            raise DataError(f"these arrays differ in length: {lengths}.")
        if not len(columns[0].values):
            raise DataError(f"there are no samples in {listed(channel.name for channel in columns)}.")
        frame = pd.DataFrame({place: channel.values for place, channel in zip(places, columns, strict=True)})
        frame.attrs["notes"] = recording.notes
        return frame

    def head(place: int) -> Any:
        channel = channels[place]
        # An array of another length cannot give the times of those that were asked for.
        is_apart = shared and bool(asked) and channel.length != chosen[0].length
        return [] if channel.values is None or is_apart else channel.values[:SAMPLE_ROWS]

    def stamped(place: int) -> tuple[Any, Any]:
        (channel,) = loaded([place])
        return _times_among(channel, timed, recording.epoch), channel.values

    clock = first.clock if shared and first else None
    if clock and clock.guessed and options.has_dt and not options.has_time:
        clock = None  # As with a column of times in a table, dt alone says that the rows are so far apart.
    if not shared and recording.notes:
        warn("; ".join(recording.notes).capitalize() + ".", DataWarning)
    return Table(
        Source(source.path, source.kind, labels, recording.encoding, variable=recording.variable),
        load,
        head,
        [place for place, channel in enumerate(channels) if channel in signals],
        y=recording.y,
        u=recording.u,
        time=labels[channels.index(clock)] if clock else None,
        dt=first.interval.dt if shared and first and not first.clock else None,
        time_unit=next(filter(None, map(_time_unit, timed)), ""),
        firsts=recording.firsts,
        stamped=None if shared else stamped,
    )


def _signals(channels: list[Channel]) -> list[Channel]:
    """Return the channels of numbers that can be shown side by side: those with times, or else the longest."""
    clocks = {channel.clock for channel in channels}
    numbers = [one for one in channels if one.length and one.kind in "biuf" and one not in clocks]
    longest = max(numbers, key=lambda channel: channel.length, default=None)
    if longest is None:
        return []
    if not (longest.clock or longest.interval.dt):
        return [one for one in numbers if one.length == longest.length]
    # Under the same interval, a shorter array is rather a setting, such as a filter's coefficients.
    return [
        one
        for one in numbers
        if one.length == longest.length or one.clock or (one.interval.dt and one.interval is not longest.interval)
    ]


def _time_unit(channel: Channel) -> str:
    if channel.clock is None:
        return usual_unit(channel.interval.unit)
    if channel.clock.values.dtype.kind in "mM":
        return "s"
    return usual_unit(split_unit(channel.clock.label(channel.clock.name))[1])


def _same_times(one: Channel, other: Channel) -> bool:
    """Return whether two channels with times were sampled together."""
    if len({_time_unit(one), _time_unit(other)} - {""}) > 1:
        return False
    if one.clock and one.clock is other.clock:
        return True
    if not (one.clock or other.clock) and one.interval is other.interval and one.start == other.start:
        return True  # One statement covers both. If their lengths differ, nothing says how they line up.
    if len(one.values) != len(other.values):
        return False
    times, others = _times(one), _times(other)
    if len(times) < 2 or not {times.dtype.kind, others.dtype.kind} <= set("iuf"):
        return times.dtype.kind == others.dtype.kind and np.array_equal(times, others)
    with np.errstate(all="ignore"):
        interval = np.abs(float(times[-1]) - float(times[0])) / (len(times) - 1)
        return bool((np.abs(times.astype(float) - others) <= _SAME_MOMENT * interval).all())


def _times(channel: Channel) -> Any:
    if channel.clock:
        times = channel.clock.values
        return times / np.timedelta64(1, "s") if times.dtype.kind == "m" else times
    if not channel.interval.dt:
        raise DataError(f"{quoted(channel.name)} has no times, so it cannot be lined up with channels that have.")
    with np.errstate(all="ignore"):
        return channel.start + channel.interval.dt * np.arange(len(channel.values))


def _times_among(channel: Channel, others: list[Channel], epoch: np.datetime64 | None) -> Any:
    """Return a channel's times in the form that all can have: as dates if any has dates, and else as numbers."""
    times = _times(channel)
    if len(units := {_time_unit(one) for one in [channel, *others]} - {""}) > 1:
        raise DataError(f"the channels' times are in different units, {listed(sorted(units))}.")
    if times.dtype.kind == "M" or not any(one.clock and one.clock.values.dtype.kind == "M" for one in others):
        return times
    if epoch is None or channel.clock:
        raise DataError(f"the times of {quoted(channel.name)} have no date, unlike those of the other channels.")
    return epoch + np.round(times * 1e9).astype("timedelta64[ns]")
