"""Columns of words: the states of equipment, and the quality of a value."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.text import listed, quoted
from lagfit.data.channels import split_unit
from lagfit.errors import DataError
from lagfit.io.cells import Numbers, Style, is_gap, is_number, tidied, to_numbers

_ON = re.compile(
    r"on|true|yes|open(ed)?|run(ning)?|start(ed)?|active|enabled?|high|auto(matic)?|aut|cas(cade)?|ein|wahr"
)
_OFF = re.compile(r"off|false|no|closed?|shut|stop(ped)?|idle|inactive|disabled?|low|man(ual)?|aus|falsch")
_GOOD = re.compile(r"good.*|ok|valid|gut|g")
_BAD = re.compile(
    r"bad.*|uncertain.*|questionable|suspect|invalid|poor|stale|schlecht|[bu]"
    r"|.*(fail|fault|error|time ?out|offline|no data).*"
)
_QUALITY_NAME = re.compile(
    r"(?P<stem>.*?)[\W_]*(?P<word>quality|qual|qualität|status|integrity|validity|questionable|is_?good"
    r"|(?<![a-z])q)([\W_]*(code|flag|text))?"
)
_VALUE_SUFFIX = re.compile(r"[\W_]*(value|val)$")
_MOST_STATES = 20
_MOSTLY_GOOD = 0.75
_OPC_GOOD = (192, 219)  # The two high bits of an OPC DA quality, with any substatus that is defined for them.


def _distinct(column: Any) -> tuple[Any, list[str]]:
    """Return each row's position among the column's distinct cells, or -1 if empty, and those cells as text."""
    import pandas as pd

    codes, distinct = pd.factorize(column)
    return codes, [f"{cell:.15g}" if isinstance(cell, float) else tidied(str(cell)) for cell in distinct]


def are_states(cells: Iterable[object]) -> bool:
    """Whether these cells are all words for on or off."""
    words = {str(cell).lower() for cell in cells if not is_gap(str(cell))}
    return bool(words) and all(_ON.fullmatch(word) or _OFF.fullmatch(word) for word in words)


def to_signal(column: Any, name: str, style: Style, notes: list[str]) -> Numbers:
    """Convert a column to numbers. One that has only words for states, such as ON and OFF, gives 1 and 0."""
    numbers = to_numbers(column, name, style)
    states = [word for word in numbers.words if not is_gap(word)]
    if not states or not np.isnan(numbers.values).all():
        return numbers
    known = {word: 1.0 for word in states if _ON.fullmatch(word.lower())}
    known |= {word: 0.0 for word in states if _OFF.fullmatch(word.lower())}
    if len(states) == 2 and len(known) < 2:
        low, high = sorted(states, key=lambda word: (known.get(word, 0.5), word.lower()))
        known = {low: 0.0, high: 1.0}
        notes.append(f"in {quoted(name)}, {quoted(low)} was taken as 0 and {quoted(high)} as 1")
    if len(known) < len(states):
        if 1 < len(states) <= _MOST_STATES:
            raise DataError(
                f"Column {quoted(name)} has the states {listed(states)}, which no one scale holds. To keep the rows of "
                f"one, give where={{{quoted(name)}: {quoted(states[0])}}}."
            )
        return numbers
    codes, cells = _distinct(column)
    gaps = Counter({word: count for word, count in numbers.words.items() if word not in known})
    return Numbers(np.array([*(known.get(cell, np.nan) for cell in cells), np.nan])[codes], gaps)


def in_states(column: Any, name: str, wanted: object, notes: list[str] | None = None) -> Floats:
    """Return 1 where a column has one of the wanted states, 0 where it has another, and NaN where it is empty."""

    def key(state: object) -> str:
        text = tidied(str(state)).casefold()
        text = {"true": "1", "false": "0"}.get(text, text)
        return f"{float(text):g}" if re.fullmatch(r"-?\d+(\.\d*)?", text) else text

    states = list(wanted) if isinstance(wanted, Iterable) and not isinstance(wanted, str) else [wanted]
    codes, cells = _distinct(column)
    chosen = [key(cell) in set(map(key, states)) for cell in cells[:100_000]] + [False] * max(len(cells) - 100_000, 0)
    if not states:
        raise DataError(f"where names no state of {quoted(name)} to keep.")
    if not any(chosen):
        raise DataError(
            f"{quoted(name)} is never {listed(states)}. Its values are {listed(cells[:1000], _MOST_STATES)}."
        )
    if notes is not None and (absent := [state for state in states if key(state) not in set(map(key, cells[:1000]))]):
        notes.append(f"{quoted(name)} is never {listed(absent)}")
    flags: Floats = np.append(np.array(chosen, dtype=np.float64), np.nan)[codes]
    return flags


def may_name_quality(label: str) -> bool:
    return bool(_QUALITY_NAME.fullmatch(label.lower()))


def names_quality(label: str) -> bool:
    """Whether a column's whole name says that it holds qualities."""
    match = _QUALITY_NAME.fullmatch(label.lower())
    return match is not None and match["stem"] in ("", "data", "opc", "tag", "value")


def quality_column(labels: Sequence[str], place: int) -> tuple[int, bool] | None:
    """Return the column that may give the quality of the values at `place`, and whether it is named after them.

    It is named after them, or else is the only or the next one that is called just quality or status.
    """
    stem = _VALUE_SUFFIX.sub("", split_unit(labels[place])[0].lower())
    for k, label in enumerate(labels):
        match = (
            _QUALITY_NAME.fullmatch(label.lower()) if k != place and stem and label.lower().startswith(stem) else None
        )
        if match and match["stem"] == stem:
            return k, True
    bare = [k for k, label in enumerate(labels) if k != place and names_quality(label)]
    return next(((k, False) for k in bare if k > place or len(bare) == 1), None)


def bad_quality(column: Any, label: str, is_own: bool) -> Flags | None:
    """Flag the rows whose quality is not good, or return None if the column holds something else.

    A column `is_own` if it belongs to the values, by its name or as a part of their rows. Only then are bare codes
    believed, since a plant has many kinds of status.
    """
    codes, cells = _distinct(column)
    if not 0 < len(cells) <= 100:
        return None
    words, counts = [cell.lower() for cell in cells], np.bincount(codes[codes >= 0], minlength=len(cells))
    name = label.lower()
    if all(re.fullmatch(r"-?\d+|0x[\da-f]+|true|false", word) for word in words):
        numbers = np.array(
            [int({"true": "1", "false": "0"}.get(word, word), 16 if "x" in word else 10) for word in words], dtype=float
        )
        bad = _bad_codes(numbers, counts, label, is_own)
    else:
        good = np.array([word == "" or bool(_GOOD.fullmatch(word)) for word in words])
        known = np.array([bool(_BAD.fullmatch(word)) for word in words])
        # An alarm is a status too, and spoils no value.
        bad = ~good if "qual" in name and (is_own or (good | known).any()) and not is_number(words[0]) else known
        bad = bad if may_name_quality(label) or (good.any() and (good | known).all()) else None
    return None if bad is None else np.append(bad, False)[codes]


def _bad_codes(codes: Floats, counts: Integers, label: str, is_own: bool) -> Flags | None:
    """Flag the bad ones among a column's distinct codes, which differ from one historian to the next."""
    is_opc = (codes >= _OPC_GOOD[0]) & (codes <= _OPC_GOOD[1])
    if not may_name_quality(label):
        return None
    if _OPC_GOOD[0] in codes and (is_own or counts[is_opc].sum() > 0.5 * counts.sum()):
        return ~is_opc
    if not is_own or len(codes) > _MOST_STATES:
        return None
    if ((codes <= 0) | (codes >= 2**30)).all() and codes.any():  # PI's system states, and the status codes of OPC UA.
        return np.asarray(codes != 0)
    if re.search("valid|good", label.lower()):
        return np.asarray(codes != 1)
    if "question" in label.lower():
        return np.asarray(codes != 0)
    if "qual" not in label.lower():
        return None
    if counts.max() < _MOSTLY_GOOD * counts.sum():
        raise DataError(
            f"{quoted(label)} has the codes {listed(f'{code:g}' for code in codes)}, and none is common enough to be "
            f"surely the good one. Give quality=False, and where={{{quoted(label)}: ...}} with the good code."
        )
    return np.asarray(np.arange(len(codes)) != counts.argmax())
