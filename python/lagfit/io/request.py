"""What the user asks of a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lagfit.core.arguments import flag, one_of, positive_number
from lagfit.core.text import listed, quoted
from lagfit.data.channels import find_name
from lagfit.data.silences import FILLS, Fill
from lagfit.errors import DataError


@dataclass(frozen=True)
class Request:
    """The columns that the user asked for, and how to read their times. `lf.read` describes each field.

    `unmeasured` names outputs that the file lacks. They are all gaps. `usual_dt` serves if nothing else gives a dt.
    """

    y: Sequence[str]
    u: Sequence[str]
    time: Sequence[str]
    dt: float | None = None
    dayfirst: bool | None = None
    time_format: str | None = None
    where: Mapping[str, object] = field(default_factory=dict)
    fill: object = None
    quality: bool = True
    unmeasured: Sequence[str] = ()
    usual_dt: float | None = None

    def __post_init__(self) -> None:
        if self.dt is not None:
            object.__setattr__(self, "dt", positive_number(self.dt, "dt"))
        if self.dayfirst is not None:
            flag(self.dayfirst, "dayfirst")
        flag(self.quality, "quality")
        if not isinstance(self.where, Mapping) or not all(isinstance(name, str) for name in self.where):
            raise DataError(
                f"where maps a column to the states to keep, as in {{'mode': 'MAN'}}, not {quoted(self.where)}."
            )
        for way in self.fill.values() if isinstance(self.fill, Mapping) else [self.fill or "hold"]:
            one_of(way, "fill", FILLS)

    def fills(self, labels: Sequence[str]) -> list[Fill | None]:
        """Return how the user wants each of these channels to be filled in, or None where the data is to decide."""
        given = self.fill if isinstance(self.fill, Mapping) else dict.fromkeys(labels, self.fill)
        by_place = {find_name(str(name), labels): way for name, way in given.items()}
        if None in by_place:
            raise DataError(f"fill names {listed(given)}, but the channels are {listed(labels)}.")
        return [next((way for way in FILLS if way == by_place.get(place)), None) for place in range(len(labels))]
