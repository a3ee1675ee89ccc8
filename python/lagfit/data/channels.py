"""The names and units of a record's channels, and how those of two records are matched."""

import re
import reprlib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from lagfit.core.arguments import whole_number
from lagfit.core.text import counted, listed, quoted
from lagfit.errors import DataError, DataWarning, warn

Role: TypeAlias = Literal["y", "u"]
Names: TypeAlias = str | Sequence[str] | None

NOUNS = {"y": "output", "u": "input"}
MOST_CHANNELS = {"y": 200, "u": 2000}

_UNIT = re.compile(r"\(([^()]*)\)$|\[([^\[\]]*)\]$")


@dataclass(frozen=True)
class Channels:
    """The outputs, or the inputs, of a record or a model. An unknown unit is an empty string."""

    role: Role
    names: tuple[str, ...]
    units: tuple[str, ...]

    @classmethod
    def of(cls, role: Role, count: int, names: Names = None, units: Names = None) -> "Channels":
        if count > MOST_CHANNELS[role]:
            raise DataError(f"{count:,} {NOUNS[role]}s are above the limit of {MOST_CHANNELS[role]:,}.")
        given = default_names(role, count) if names is None else _texts(names, f"{role}_names", role, count)
        if len(set(given)) < count:
            twice = [name for name, times in Counter(given).items() if times > 1]
            raise DataError(f"Each {NOUNS[role]} needs its own name, but {listed(twice)} is used twice.")
        return cls(role, given, ("",) * count if units is None else _texts(units, f"{role}_units", role, count))

    def __len__(self) -> int:
        return len(self.names)

    @property
    def noun(self) -> str:
        return NOUNS[self.role]

    @property
    def named(self) -> bool:
        """Whether the names differ from the default ones, such as y1 and y2."""
        return self.names != default_names(self.role, len(self))

    def take(self, places: Sequence[int]) -> "Channels":
        return Channels(self.role, tuple(self.names[k] for k in places), tuple(self.units[k] for k in places))

    def place_of(self, choice: object) -> int:
        """Return the position of a channel that is given by name or by position."""
        place = find_name(choice, self.names) if isinstance(choice, str) else whole_number(choice, self.noun)
        if place is None or place >= len(self):
            raise DataError(f"There is no {self.noun} {quoted(choice)}. The {self.noun}s are {listed(self.names)}.")
        return place

    def labels(self) -> list[str]:
        """Each name with its unit in brackets."""
        return [f"{name} [{unit}]" if unit else name for name, unit in zip(self.names, self.units, strict=True)]


def default_names(role: Role, count: int) -> tuple[str, ...]:
    return (role,) if count == 1 else tuple(f"{role}{k + 1}" for k in range(count))


def _texts(given: object, argument: str, role: Role, count: int) -> tuple[str, ...]:
    texts = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    if not all(isinstance(text, str) for text in texts):
        raise DataError(f"{argument} must be text, not {reprlib.repr(given)}.")
    if len(texts) != count:
        raise DataError(f"{argument} has {counted(len(texts), 'value')} for {counted(count, NOUNS[role])}.")
    return tuple(map(str, texts))


def split_unit(label: str) -> tuple[str, str]:
    """Split a label such as 'Flow (l/s)' into 'Flow' and 'l/s'. A number, as in 'x[1]', is part of the name."""
    label = label.strip()
    match = _UNIT.search(label)
    if match is None or match.start() == 0 or match[0][1:-1].strip().isdigit():
        return label, ""
    return label[: match.start()].strip(), match[0][1:-1].strip()


def names_and_units(labels: Sequence[str]) -> tuple[list[str], list[str]]:
    """Split labels into names and units.

    Labels that differ only in their brackets, such as 'T (in)' and 'T (out)', stay whole.
    """
    parts = [split_unit(label) for label in labels]
    times = Counter(name for name, _ in parts)
    parts = [part if times[part[0]] == 1 else (label, "") for label, part in zip(labels, parts, strict=True)]
    return [name for name, _ in parts], [unit for _, unit in parts]


def _folded(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def find_name(wanted: str, names: Sequence[str]) -> int | None:
    """Return the position of a name, or None.

    Case, spaces, a unit in brackets and what follows a comma do not matter, but a closer match wins.
    """
    bare, unit = split_unit(wanted)
    for matches in (
        lambda name: name == wanted,
        lambda name: _folded(name) == _folded(wanted),
        lambda name: split_unit(name)[0] == bare and not (unit and split_unit(name)[1]),
        lambda name: _folded(split_unit(name)[0]) == _folded(bare) and not (unit and split_unit(name)[1]),
        lambda name: _folded(name.partition(",")[0]) == _folded(wanted),
    ):
        places = [place for place, name in enumerate(names) if matches(name)]
        if len(places) > 1:
            raise DataError(
                f"{quoted(wanted)} could mean any of {listed(names[k] for k in places)}. "
                "Give the name in full, or rename one."
            )
        if places:
            return places[0]
    return None


def match_channels(wanted: Channels, offered: Channels, owner: str = "The model") -> list[int]:
    """Return the position of each wanted channel among those offered: by name if both sides have names."""
    if wanted == offered:
        return list(range(len(wanted)))
    labels = offered.labels()
    found = [find_name(name, offered.names) for name in wanted.names]
    places = [place for place in found if place is not None]
    if len(set(places)) < len(wanted):
        both_named = wanted.named and offered.named
        misplaced = any(place not in (None, own) for own, place in enumerate(found))
        if len(wanted) != len(offered) or misplaced or (both_named and places):
            raise DataError(
                f"{owner} has {counted(len(wanted), wanted.noun)} ({listed(wanted.names)}), "
                f"but the data has {len(offered)} ({listed(labels)})."
            )
        if both_named:
            warn(
                f"{owner} has the {wanted.noun}s {listed(wanted.names)}, which the data lacks. "
                f"{listed(offered.names)} took their places, in that order.",
                DataWarning,
            )
        places = list(range(len(wanted)))
    for name, unit, place in zip(wanted.names, wanted.units, places, strict=True):
        if unit and offered.units[place] and _unit_key(unit) != _unit_key(offered.units[place]):
            raise DataError(
                f"{owner} has {quoted(name)} in {quoted(unit)}, but the data has it in "
                f"{quoted(offered.units[place])}. Convert the values, or correct the unit."
            )
    return places


def _unit_key(unit: str) -> str:
    # Case stays, since mW is not MW.
    return "".join(unicodedata.normalize("NFKC", unit).split()).replace("°", "deg")
