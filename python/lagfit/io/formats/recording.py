"""What a format's reader gives: channels, each with its name, unit and times."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lagfit.core.text import joined, listed, quoted
from lagfit.data.channels import split_unit
from lagfit.data.grid import DT_TOLERANCE
from lagfit.errors import DataError

DIGITS = "0123456789"
SAMPLE_KINDS = "biufcmMU"  # The kinds of NumPy array that can be a column.

# A capital T is more often a temperature.
_TIME_NAME = re.compile(r"t|(?i:tout|zeit|date[ _]?time|time[ _]?(s|stamps?|\d+|\*)?)")
_INTERVAL_NAME = re.compile(r"ts|dt|deltat|tinterval|xinc(rement)?|sampl(e|ing)(time|interval|period)")
_RATE_NAME = re.compile(r"(fs|sampl(e|ing)(rate|freq|frequency))(hz)?")


@dataclass(frozen=True)
class Interval:
    """A sampling interval that a file states. If its statements disagree, `conflict` says how, and `dt` is None."""

    dt: float | None = None
    unit: str = ""
    conflict: str = ""

    def __bool__(self) -> bool:
        return bool(self.dt or self.conflict)


@dataclass(eq=False)
class Channel:
    """One signal in a file. Its times are the values of its `clock`, or else `interval` apart from `start` on."""

    name: str  # The full path, with '/' or '.' between its parts.
    values: Any  # A vector, a function that reads it, or None if it was left in the file.
    unit: str = ""
    clock: "Channel | None" = None
    interval: Interval = field(default_factory=Interval)
    start: float = 0.0
    aliases: tuple[str, ...] = ()
    # The number of values and NumPy's letter for their kind, if the file tells these before they are read.
    length: int = 0
    kind: str = ""
    guessed: bool = False  # Whether it is a clock only by its name or type, so that its values must bear that out.

    def __post_init__(self) -> None:
        if isinstance(self.values, np.ndarray) and self.values.ndim == 1:
            self.length, self.kind = len(self.values), self.values.dtype.kind

    @property
    def may_be_time(self) -> bool:
        return self.kind in ("m", "M") or is_time_name(self.name)

    def label(self, name: str) -> str:
        """Return one of the channel's names with its unit, unless the name has one already."""
        unit = re.sub(r"[\[\]]", "", self.unit).strip()
        return name if unit in ("", "-") or unit.isdigit() or split_unit(name)[1] else f"{name} [{unit}]"


@dataclass(eq=False)
class Recording:
    """A file's channels. `y`, `u` and `firsts` are as in `Table`, and `notes` become a warning."""

    channels: list[Channel]
    notes: list[str] = field(default_factory=list)
    y: Sequence[str] = ()
    u: Sequence[str] = ()
    firsts: Sequence[int] = (0,)
    epoch: np.datetime64 | None = None  # The moment from which the channels' starts count, in seconds.
    variable: str | None = None
    encoding: str | None = None


def refusal(reason: str) -> Callable[[], Any]:
    """Return what stands for the values of a channel that cannot be read."""

    def refuse() -> None:
        raise DataError(reason)

    return refuse


def text_of(value: object) -> str:
    """Return a string, bytes or an array of one such as text. Anything else is an empty string."""
    while isinstance(value, np.ndarray) and value.size == 1:
        value = value.item()
    if isinstance(value, bytes):
        from ftfy import guess_bytes

        value = guess_bytes(value)[0]
    return value.strip("\0 ") if isinstance(value, str) else ""


def as_words(values: Any) -> Any:
    """Return a vector with its bytes as text. Numbers among them stay."""
    cells = values.tolist()
    words = {cell: text_of(cell) for cell in set(cells) if isinstance(cell, bytes | str)}
    return np.array([words.get(cell, cell) for cell in cells], dtype=object)


def number_of(value: object) -> float | None:
    """Return a finite real number, or an array of one, as a float. Anything else is None."""
    if not isinstance(value, int | float | np.generic | np.ndarray):
        return None
    array = np.asarray(value)
    if array.size != 1 or array.dtype.kind not in "iuf":
        return None
    return float(array.item()) if math.isfinite(array.item()) else None


def stated_interval(scalars: Mapping[str, Any]) -> Interval:
    """Return the interval that scalars such as Ts, dt or Fs state. A rate is taken to be in Hz."""
    intervals, statements, unit = [], [], ""
    for name, value in scalars.items():
        key, number = re.sub(r"[ _()\[\]]", "", name.rpartition(".")[2].lower()), number_of(value)
        is_rate = _RATE_NAME.fullmatch(key)
        if number is not None and number > 0 and (is_rate or _INTERVAL_NAME.fullmatch(key)):
            intervals.append(1 / number if is_rate else number)
            statements.append(f"{quoted(name)} = {number:g}")
            unit = "s" if is_rate else unit
    if not intervals:
        return Interval()
    if max(intervals) > min(intervals) * (1 + DT_TOLERANCE):
        return Interval(conflict=f"{joined(statements)} disagree about the sampling interval")
    return Interval(intervals[0], unit)


def is_time_name(name: str) -> bool:
    return bool(_TIME_NAME.fullmatch(re.split(r"[./]", split_unit(name)[0])[-1]))


def link_clocks(channels: list[Channel], separator: str, ordered: bool = False) -> None:
    """Give each channel in a group the nearest time channel of its length as its clock.

    If a group has several and is `ordered`, each times the channels after it. Times outside any group are left to be
    found as in every other table.
    """
    clocks: dict[tuple[str, int], list[int]] = defaultdict(list)
    for place, channel in enumerate(channels):
        if channel.may_be_time:
            clocks[channel.name.rpartition(separator)[0], channel.length].append(place)
    for place, channel in enumerate(channels):
        group = channel.name
        while channel.clock is None and (group := group.rpartition(separator)[0]):
            found = clocks.get((group, channel.length), [])
            if ordered and len(found) > 1:
                found = [k for k in found if k <= place][-1:]
            if len(found) == 1:
                channel.clock = channels[found[0]]
                channel.clock.guessed = True
            if found or channel.interval:
                break


def within(recording: Recording, variable: str | None, separator: str = "/") -> Recording:
    """Narrow a recording to one group or matrix, and take that name off its channels' names."""
    if variable is None:
        return recording
    stem = variable.strip("/")

    def shortened(name: str) -> str | None:
        if name.startswith(stem + separator):
            return name[len(stem) + 1 :]
        number = name.removeprefix(stem)
        return f"c{number or 1}" if name.startswith(stem) and not number.strip(DIGITS) else None

    kept = [channel for channel in recording.channels if shortened(channel.name)]
    if not kept:
        groups = dict.fromkeys(channel.name.rpartition(separator)[0] or channel.name for channel in recording.channels)
        raise DataError(f"it has no group {quoted(variable)}. It has {listed(groups)}.")
    clocks = dict.fromkeys(channel.clock for channel in kept if channel.clock and channel.clock not in kept)
    for channel in kept:
        channel.aliases = (channel.name, *(shortened(alias) or alias for alias in channel.aliases))
        channel.name = shortened(channel.name) or ""
    recording.channels, recording.variable = [*kept, *clocks], variable
    return recording
