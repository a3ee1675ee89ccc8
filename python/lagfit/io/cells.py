"""Cells of text as numbers, whichever marks they use for decimals and thousands."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.core.text import quoted
from lagfit.data.columns import floats_of
from lagfit.errors import DataError

_LONGEST_NUMBER = 100


def _number(decimal: str, thousands: str) -> str:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{thousands} '\u2019]\d{{3}})+)"
    return rf"(?:[+-] *)?(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eEdD][+-]?\d+)?"


NUMBERS = {".": re.compile(_number(".", ","), re.ASCII), ",": re.compile(_number(",", "."), re.ASCII)}
_WITH_UNIT = re.compile(r"(.*\d)\s?([%°a-zA-Z\u03bc\u03a9][%°/a-zA-Z23]{0,7})")
_TIME = re.compile(
    r"(?:\w+,? )?(?:-?\d+:\d\d|-?\d+(?: days?,?|d) \+?\d|\d{8}T\d\d|\d{1,4}([-/.]) ?\d\d?\1 ?\d"
    r"|\d\d?\.?[- ][A-Za-z]{3,9}\.?[- ]\d\d|[A-Za-z]{3,9} \d\d?,? \d{4}|\d{4}-\d\d$)"
)
_GAP = re.compile(r"[-\u2013\u2014?*. ]*|#.*|[+-]?nan|n/?a|<na>|null|none|unavailable|unknown|bad.*", re.IGNORECASE)
_CONSTANTS = {
    "true": 1.0,
    "false": 0.0,
    "inf": np.inf,
    "+inf": np.inf,
    "-inf": -np.inf,
    "infinity": np.inf,
    "-infinity": -np.inf,
}


def tidied(cell: str) -> str:
    """Return a cell without padding, and with plain digits, spaces and minus signs."""
    return (cell if cell.isascii() else unicodedata.normalize("NFKC", cell).replace("\u2212", "-")).strip()


def is_number(cell: str) -> bool:
    return len(cell) <= _LONGEST_NUMBER and any(pattern.fullmatch(cell) for pattern in NUMBERS.values())


@lru_cache(maxsize=1 << 15)  # Each separator that is tried meets many of the same cells.
def is_value(cell: str) -> bool:
    """Whether a tidied cell is a number or a time, as a cell of data is and a name is not."""
    return is_number(cell.removesuffix("%")) or cell.lower() in _CONSTANTS or bool(_TIME.match(cell[:_LONGEST_NUMBER]))


def is_gap(cell: str) -> bool:
    """Return whether a cell is one of the usual ways to say that there is no value."""
    return bool(_GAP.fullmatch(cell))


def certain_marks(cells: Iterable[str]) -> Counter[str]:
    """Count, for each decimal mark, the cells that can only be read with it. '1,234' can be read with both."""
    marks: Counter[str] = Counter()
    for cell in cells:
        fitting = [
            mark for mark, pattern in NUMBERS.items() if len(cell) <= _LONGEST_NUMBER and pattern.fullmatch(cell)
        ]
        if len(fitting) == 1:
            marks[fitting[0]] += 1
    return marks


@dataclass(frozen=True)
class Style:
    """What the rest of a file says about the decimal mark."""

    given: str | None = None  # By the user.
    certain: Counter[str] = field(default_factory=Counter)
    semicolons: bool = False


@dataclass(frozen=True, eq=False)
class Numbers:
    """A column's values, the words that stood for its gaps, and any unit written in its cells."""

    values: Floats
    words: Counter[str] = field(default_factory=Counter)
    unit: str = ""


def to_numbers(column: Any, name: str, style: Style) -> Numbers:
    """Convert a pandas column to numbers. A word is a gap, and a number that could be misread is an error."""
    import pandas as pd

    if column.dtype.kind in "biuf":
        return Numbers(floats_of(column))
    if column.dtype.kind != "O":
        content = "complex numbers" if column.dtype.kind == "c" else "times"
        raise DataError(f"Column {quoted(name)} holds {content}, not signals.")
    cells = column.to_numpy(dtype=object, na_value=np.nan)
    textual = np.array([isinstance(cell, str) for cell in cells], dtype=bool)
    values = np.full(len(cells), np.nan)
    try:
        values[~textual] = cells[~textual]
    except (TypeError, ValueError, OverflowError):
        raise DataError(f"Column {quoted(name)} holds dates or other objects, not just numbers.") from None

    codes, distinct = pd.factorize(cells[textual])
    parsed = _plain_numbers(distinct, style)
    odd = np.flatnonzero(np.isnan(parsed))
    texts = [tidied(text) for text in distinct[odd]]
    texts, unit = _without_unit(texts) if np.isnan(parsed).all() and np.isnan(values).all() else (texts, "")
    mark = style.given or _decimal_mark(texts, name, style)
    parsed[odd] = [_parsed(text, mark) for text in texts]
    values[textual] = parsed[codes]
    counts = np.bincount(codes, minlength=len(distinct))
    words: Counter[str] = Counter()
    for place, text in zip(odd, texts, strict=True):
        if text and np.isnan(parsed[place]):
            words[text] += int(counts[place])
    suspects = [word for word in words if re.search(r"\d", word) and not is_gap(word)]
    numerous = sum(words[word] for word in suspects) > max(0.2 * len(cells), 1)
    for word in suspects:
        if numerous or is_number(word) or not re.search(r"[^\W\d]|[<>]", word):
            row = np.flatnonzero(textual)[np.argmax(codes == odd[texts.index(word)])] + 1
            hint = f" with the decimal mark {quoted(mark)}" if is_number(word) else ""
            raise DataError(
                f"Column {quoted(name)} has {quoted(word)} in data row {row:,}, which is not a number{hint}."
            )
    return Numbers(values, words, unit)


def _plain_numbers(texts: Any, style: Style) -> Floats:
    """Parse quickly a column that has no mark but the file's own decimal mark. All that it cannot parse is NaN."""
    import pandas as pd

    mark = style.given or (next(iter(style.certain)) if len(style.certain) == 1 else None)
    if mark is None or re.search(rf"\d[{'.' if mark == ',' else ','}]\d", " ".join(texts)):
        return np.full(len(texts), np.nan)
    cells = pd.Series([text.replace(",", ".") for text in texts] if mark == "," else texts, dtype=object)
    return np.array(pd.to_numeric(cells, errors="coerce"), dtype=np.float64)


def _without_unit(texts: list[str]) -> tuple[list[str], str]:
    """Strip a unit that all the numbers end in, and return the cells and that unit.

    Spreadsheets save a formatted cell as it shows, such as '45%' or '20.1 °C'.
    """
    numeric = [text for text in texts if len(text) <= _LONGEST_NUMBER and re.match(r"[+-]?[.,]?\d", text)]
    first = _WITH_UNIT.fullmatch(numeric[0]) if numeric else None
    if first is None or not all(text.endswith(first[2]) for text in numeric):
        return texts, ""
    if not all(is_number(text.removesuffix(first[2]).rstrip()) for text in numeric):
        return texts, ""  # Such as W in some cells and kW in others.
    return [text.removesuffix(first[2]).rstrip() if text[:1] in "+-.,0123456789" else text for text in texts], first[2]


def _decimal_mark(texts: list[str], name: str, style: Style) -> str:
    """Return a column's decimal mark, by its own cells or else by the file's. '1,234' alone does not decide it."""
    if not any("," in text for text in texts) and not style.semicolons and not style.certain[","]:
        return "."
    own = certain_marks(texts)
    if own or len(style.certain) == 1:
        return (own or style.certain).most_common(1)[0][0]
    numbers = [text for text in texts if is_number(text)]
    marked = [text for text in numbers if "," in text or "." in text]
    if not marked:
        return "."
    # With three decimals, every number has the mark. With thousands, the small ones lack it.
    if len(marked) == len(numbers) and ("." in marked[0] or style.semicolons):
        return "." if "." in marked[0] else ","
    raise DataError(
        f"In column {quoted(name)}, the mark in {quoted(marked[0])} may stand for decimals or for thousands. "
        "Give the decimal mark, as decimal='.' or ','."
    )


def _parsed(text: str, mark: str) -> float:
    if len(text) > _LONGEST_NUMBER or not NUMBERS[mark].fullmatch(text):
        return _CONSTANTS.get(text.lower(), np.nan)
    return float(text.translate(_PLAIN[mark]))


_PLAIN = {".": str.maketrans("dD", "ee", ", '\u2019"), ",": str.maketrans("dD,", "ee.", ". '\u2019")}
