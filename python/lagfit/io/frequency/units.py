"""The units of frequency that files state."""

import math
import re

from lagfit.core.text import quoted
from lagfit.errors import DataError

# In rad/s.
UNITS = {"rad/s": 1.0} | {
    f"{prefix}Hz": 2.0 * math.pi * size for prefix, size in (("m", 1e-3), ("", 1), ("k", 1e3), ("M", 1e6), ("G", 1e9))
}

_HERTZ = re.compile(r"(?<![a-z])([mkg]?)(hz|hertz)(?![a-z])", re.I)
_RADIANS = re.compile(r"(?<![a-z])rad(ian)?s?[ _]?(/|per|_)[ _]?s(ec(ond)?)?(?![a-z])", re.I)


def stated_unit(label: str) -> str | None:
    """Return the unit of frequency in a label. In 'mhz' or 'MHZ', the case no longer tells milli from mega."""
    if _RADIANS.search(label):
        return "rad/s"
    match = _HERTZ.search(label)
    if match is None or (match[1] in ("m", "M") and match[2] != "Hz"):
        return None
    return {"K": "k", "g": "G"}.get(match[1], match[1]) + "Hz"


def checked_unit(unit: object) -> str:
    found = stated_unit(unit) if isinstance(unit, str) else None
    if found is None:
        raise DataError(f"unit must be one of {', '.join(map(repr, UNITS))}, not {quoted(unit)}.")
    return found
