"""LabVIEW measurement files, by lvm_read."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lagfit.core.text import quoted
from lagfit.errors import DataError
from lagfit.io.formats.child import library
from lagfit.io.formats.recording import Channel, Interval, Recording, number_of
from lagfit.io.table import Options
from lagfit.io.text_layout import open_binary

_TIME = "X_Value"
_PRINTED_TO = 5e-7  # Delta_X is rounded to six decimals.


@dataclass
class _Block:
    """The samples of one channel in one segment of the file."""

    values: Any
    times: Any  # From the X column, or else from X0 and Delta_X. None if the samples are not in time.
    dt: float | None
    unit: str
    listed: bool  # Whether the times are those of an X column.
    written: np.datetime64 | None  # The date and time in the segment's header.


def read_lvm(path: Path, options: Options) -> Recording:
    from ftfy import guess_bytes

    lvm_read = library("lvm_read", "A LabVIEW measurement file")
    with open_binary(path) as stream:
        raw = stream.read()
    text, encoding = (raw.decode(options.encoding), options.encoding) if options.encoding else guess_bytes(raw)
    # Unlike `lvm_read.read`, this neither loads nor writes a pickle beside the file.
    content = lvm_read.read_lines(*_plain_lines(text))
    recording = Recording([], encoding=encoding)
    blocks: dict[tuple[str, int], list[_Block]] = defaultdict(list)
    segments = [content[k] for k in range(content["Segments"])]
    for segment in segments:
        seen = Counter[str]()
        for name, block in _blocks(segment):
            seen[name] += 1
            blocks[name, seen[name]].append(block)
        if len(segment["data"]) < _most_samples(segment):
            recording.notes = ["the file has fewer rows than its header says, so its end may be missing"]
    if not any(any(segment.get("comments", ())) for segment in segments):
        blocks.pop(("Comment", 1), None)

    firsts = {key: _line_up(parts) for key, parts in blocks.items()}
    shapes = {(tuple(firsts[key]), *((part.dt, len(part.values)) for part in parts)) for key, parts in blocks.items()}
    for key, parts in blocks.items():
        channel = Channel(key[0], np.concatenate([part.values for part in parts]), parts[0].unit)
        recording.channels.append(channel)
        if any(part.times is None for part in parts):
            continue
        times = np.concatenate([part.times for part in parts])
        rising = all(later.times[0] > part.times[-1] for part, later in itertools.pairwise(parts))
        # Segments of one sample each come from a loop, whose pace Delta_X does not know.
        even = parts[0].dt and len({part.dt for part in parts}) == 1 and len(times) > len(parts)
        if even and not (parts[0].listed and rising) and (len(shapes) == 1 or firsts[key] == [0]):
            channel.interval, channel.start = Interval(parts[0].dt, "s"), float(times[0])
            recording.firsts = firsts[key]
        elif rising:
            channel.clock = _clock(times, recording)
        else:
            raise DataError(f"the segments of {quoted(key[0])} overlap in time, and differ in their rates or channels.")
    return recording


def _plain_lines(text: str) -> tuple[list[str], str]:
    """Return a file's lines without what the format allows but lvm_read stumbles on, and its separator."""
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")) + "\n"
    separator = "," if re.search(r"^Separator,", text, re.M) else "\t"
    text = re.sub(r"(?ms)^\*\*\*Start_Special\*\*\*.*?(^\*\*\*End_Special\*\*\*[^\n]*\n|\Z)", "", text)
    # It takes every empty line for the start of a segment's header.
    text = re.sub(r"(?m)^(?:[\t,]?\n)++(?=([A-Za-z])?)", lambda found: "\n" if found[1] else "", text)
    if re.search(r"(?m)^Delta_X\t\d+,\d", text):  # Files before version 2 do not name their decimal mark.
        text = "Decimal_Separator\t,\n" + text
    return [line + "\n" for line in text.split("\n")[:-1]], separator


def _blocks(segment: dict[str, Any]) -> Iterator[tuple[str, _Block]]:
    """Yield each channel's name and samples in a segment. An X column times the channels to its right."""
    names, rows = segment["Channel names"], segment["data"]
    if not len(rows):
        return
    columns = [*rows.T, *[np.full(len(rows), np.nan)] * (len(names) - rows.shape[1])]
    most = _most_samples(segment)

    def header(key: str, place: int) -> Any:
        cells = segment.get(key, [])
        return next(iter(cells[place - (names[0] == _TIME) :]), "")

    listed, first = None, 0
    for place, (name, values) in enumerate(zip(names, columns, strict=False)):
        if name == _TIME:
            listed, first = None if np.isnan(values).all() else values, place + 1
            continue
        unit = header("Y_Unit_Label", place)
        if name == "Comment" and "comments" in segment:
            values, unit, place = np.array(segment["comments"], dtype=object), "", first
        elif not name:
            continue
        dt = number_of(header("Delta_X", place))
        dt = dt if dt and dt > 0 else None
        # A channel with fewer samples than another is padded, in each write that shares this header.
        count = number_of(header("Samples", place)) or most
        kept = np.arange(len(rows)) % most < count if 0 < count < most else np.ones(len(rows), dtype=bool)
        times = None
        own = dt in (None, number_of(header("Delta_X", first)))  # One X column shows the first channel's rate.
        if listed is not None and own:
            kept &= ~np.isnan(listed)
            times = listed[kept]
        elif dt:
            times = (number_of(header("X0", place)) or 0.0) + dt * np.arange(kept.sum())
        if header("X_Dimension", place).lower().startswith("freq"):
            times = None
        written = _moment(header("Date", place), header("Time", place))
        if kept.any():
            yield name, _Block(values[kept], times, dt, unit, listed is not None and own, written)


def _most_samples(segment: dict[str, Any]) -> float:
    return max((number_of(count) or 0.0 for count in segment.get("Samples", ())), default=0.0)


def _moment(date: str, clock: str) -> np.datetime64 | None:
    found = re.fullmatch(r"(\d{4})/(\d\d)/(\d\d) (\d\d:\d\d:\d\d)[.,]?(\d{0,6})\d*", f"{date} {clock}")
    return np.datetime64("{}-{}-{}T{}.{:0<6}".format(*found.groups())) if found else None


def _line_up(parts: list[_Block]) -> list[int]:
    """Put a channel's segments on one time axis, and return the rows at which its sampling starts anew.

    Where each segment counts from its own start, the dates in their headers tell them apart.
    """
    firsts, row = [0], 0
    for part, later in itertools.pairwise(parts):
        row += len(part.values)
        if part.times is None or later.times is None:
            continue
        if later.times[0] <= part.times[-1] and part.written and later.written:
            later.times = later.times - later.times[0] + part.times[0]
            later.times += (later.written - part.written) / np.timedelta64(1, "s")
        dt = part.dt or 0.0
        if abs(later.times[0] - part.times[-1] - dt) > dt / 2 + _PRINTED_TO * len(part.values):
            firsts.append(row)
    return firsts


def _clock(times: Any, recording: Recording) -> Channel:
    """Return the recording's clock with these times, after adding it if it is new."""
    for channel in recording.channels:
        if channel.clock is channel and np.array_equal(channel.values, times):
            return channel
    clock = Channel(_TIME, times, "s")
    clock.clock = clock
    recording.channels.append(clock)
    return clock
