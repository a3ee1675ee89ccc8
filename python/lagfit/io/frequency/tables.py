"""Frequency responses in tables: a column of frequencies, and a pair of columns for each output."""

import re
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.core.text import listed, quoted
from lagfit.errors import DataError
from lagfit.io.cells import to_numbers
from lagfit.io.frequency.units import UNITS, stated_unit
from lagfit.io.table import Table

FORMS = ("real-imag", "gain-phase", "db-phase")
ANGLES = ("deg", "rad")


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])", re.I)


_DECIBELS = _words("db|decibels?")
_DEGREES = re.compile(rf"°|º|{_words('deg(rees?)?').pattern}", re.I)
_RADIANS = _words("rad(ians?)?")
_LINEAR = re.compile(rf"\|.+\||Ω|{_words('lin(ear)?|abs|ohms?|[a-z]/[a-z]').pattern}", re.I)
# The first that matches gives a column's part. Z' and Z'' are the real and imaginary parts of an impedance.
_PARTS = {
    "imag": re.compile(rf"\w(''|\"|″)|{_words('z?im(ag(inary)?)?|imz').pattern}", re.I),
    "real": re.compile(rf"\w['\u2032](?!\w)|{_words('z?re(al)?|rez').pattern}", re.I),
    "frequency": _words("freq[a-z]*|omega|ω|[mkg]?hz|rad/s(ec)?|^[fw]"),
    "phase": re.compile(rf"{_words('phase|angle|arg|phi|zphz').pattern}|{_DEGREES.pattern}", re.I),
    "gain": re.compile(rf"\|.+\||{_words('mag(nitude)?|gain|amp(litude)?|abs|z?mod(ulus)?|db').pattern}", re.I),
}


class Stated(NamedTuple):
    """What the user says of a table. It overrides the labels."""

    columns: list[str] | None
    unit: str | None
    form: str | None
    phase: str | None


def from_table(table: Table, stated: Stated) -> dict[str, Any]:
    """Return the arguments for `FrequencyData`."""
    places = _places(table, stated)
    labels = [table.source.columns[k] for k in places]
    unit = stated.unit or stated_unit(labels[0])
    pairs = list(zip(labels[1::2], labels[2::2], strict=True))
    forms = [stated.form or _form(*pair) for pair in pairs]
    angles = [stated.phase or _angle(second) for _, second in pairs]
    _require_stated(labels, unit, forms, angles)
    frame = table.load(places)
    if "empty" in frame:
        frame = frame[~frame["empty"]]
    # Electrochemists list minus the imaginary part, or minus the phase, and say so in the label.
    numbers = [
        to_numbers(frame[k], label, table.style).values * (-1.0 if re.match(r"[-\u2212]\s*\w", label) else 1.0)
        for k, label in zip(places, labels, strict=True)
    ]
    responses = map(_complex, numbers[1::2], numbers[2::2], forms, angles, labels[1::2])
    return {"response": np.column_stack(list(responses))[:, :, None], "w": UNITS[unit or ""] * numbers[0]}


def _part(label: str) -> str | None:
    return next((part for part, pattern in _PARTS.items() if pattern.search(label)), None)


def _places(table: Table, stated: Stated) -> list[int]:
    labels = table.source.columns
    if stated.columns is not None:
        places = [table.place_of(name) for name in stated.columns]
        if len(places) < 3 or len(places) % 2 == 0 or len(set(places)) < len(places):
            raise DataError("columns must name the frequencies, and then two other columns for each output.")
        return places
    parts = {k: _part(labels[k]) for k in table.numeric}
    choices = {"real-imag": ("frequency", "real", "imag"), "polar": ("frequency", "gain", "phase")}
    for form, wanted in choices.items():
        found = [[k for k in parts if parts[k] == part] for part in wanted]
        suits = stated.form is None or (stated.form == "real-imag") == (form == "real-imag")
        if suits and all(len(own) == 1 for own in found):
            return [own[0] for own in found]
    if len(parts) == 3 and "frequency" not in list(parts.values())[1:]:
        return list(parts)
    raise DataError(
        f"it does not show which columns to take. Give columns= with the frequencies first, and then a pair for each "
        f"output. The columns are {listed(labels, 100)}."
    )


def _form(first: str, second: str) -> str | None:
    parts = _part(first), _part(second)
    if parts == ("real", "imag"):
        return "real-imag"
    if parts[1] != "phase" or parts[0] not in ("gain", None):
        return None
    return "db-phase" if _DECIBELS.search(first) else "gain-phase" if _LINEAR.search(first) else None


def _angle(label: str) -> str | None:
    return "deg" if _DEGREES.search(label) else "rad" if _RADIANS.search(label) else None


def _require_stated(labels: list[str], unit: str | None, forms: list[str | None], angles: list[str | None]) -> None:
    """Raise one DataError that asks for all that is missing."""
    asked = []
    if unit is None:
        asked.append(f"For the frequencies in {quoted(labels[0])}, give unit='Hz' or unit='rad/s'.")
    for place, (form, angle) in enumerate(zip(forms, angles, strict=True)):
        first, second = labels[2 * place + 1 : 2 * place + 3]
        is_polar = _part(second) == "phase" if form is None else form != "real-imag"
        if form is None and is_polar:
            asked.append(f"For {quoted(first)}, give form='db-phase' if it is in dB, or else form='gain-phase'.")
        elif form is None:
            asked.append(f"For {listed([first, second])}, give form='real-imag', 'gain-phase' or 'db-phase'.")
        if is_polar and angle is None:
            asked.append(f"For {quoted(second)}, give phase='deg' or phase='rad'.")
    if asked:
        raise DataError(f"it does not state what its columns hold. {' '.join(asked)}")


def _complex(first: Floats, second: Floats, form: str | None, angle: str | None, label: str) -> Any:
    with np.errstate(over="ignore", invalid="ignore"):  # Such lines are dropped later, with a warning.
        if form == "real-imag":
            return first + 1j * second
        if form == "gain-phase" and (first < 0.0).any():
            raise DataError(f"{quoted(label)} has negative gains. If they are in dB, give form='db-phase'.")
        gain = 10.0 ** (first / 20.0) if form == "db-phase" else first
        return gain * np.exp(1j * (np.radians(second) if angle == "deg" else second))
