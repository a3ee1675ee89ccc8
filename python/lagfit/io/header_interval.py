"""Finds the sampling interval that an instrument states above its table, or beside it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lagfit.data.times import usual_unit
from lagfit.io.finder import Body

_INTERVAL = (
    r"(?i:(?:sampl(?:e|ing)|log(?:ging)?|scan|record(?:ing)?|time)[ _-]?(?:interval|period|increment)"
    r"|sampl(?:e|ing)[ _-]?time|time[ _-]?step|x?[ _-]?increment|interval|sampling"
    r"|t_?inc|h_?resolution|abtastzeit|abtastintervall)"
    r"|[Dd]elta[ _]?[Xxt]|dt|Ts"
)
_RATE = r"(?i:(?:sampl(?:e|ing)|acquisition|data)[ _-]?(?:rate|freq(?:uency)?)|abtastrate|fs)"
_BARE_RATE = r"(?i:(?:scan |log(?:ging)? )?rate)"  # It needs its unit, since much else has a rate.
_LABEL = rf"(?P<label>(?P<interval>{_INTERVAL})|{_RATE}|(?P<bare>{_BARE_RATE}))"
_LABEL += r"(?: ?[\[(](?P<first_unit>[^\])]{1,12})[\])])?"
_VALUE = r"(?:\w+:(?!\d\d:))?(?P<value>\d+:\d\d:\d\d|\+?\d*[.,]?\d+(?:[eE][+-]?\d+)?)(?![\d.:-])"
# Cells are joined by tabs. The label starts a cell or a phrase, so that 'Calibration interval' is none.
_STATEMENT = re.compile(
    rf"(?:^[#%\W]*|[\t,;] ?){_LABEL}[ :=\t]+{_VALUE} ?(?P<unit>[^\s,;:]++(?!:)|)(?P<rest>.?\t?[^\t]*)"
)

_SECONDS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0, "min": 60.0, "h": 3600.0, "d": 86_400.0}
_HERTZ = re.compile(r"([kKMG]?)(?:(?i:hz|sps)|(?i:sa?|samples)/s(?:ec)?)|()1/s")
_SEARCHED_ROWS = 30  # Of the data, since some oscilloscopes write their settings beside it.


class Interval(NamedTuple):
    dt: float
    unit: str
    label: str


def stated_interval(body: Body, separator: str = "\t") -> Interval | None:
    """Return the interval that a table's header gives, or None if it gives none, or several that differ."""
    found = [
        one for line in _lines(body, separator) for match in _STATEMENT.finditer(line) if (one := _interval(match))
    ]
    return found[0] if found and all(abs(one.dt / found[0].dt - 1.0) < 0.01 for one in found) else None


def _lines(body: Body, separator: str) -> Iterator[str]:
    """Yield the header's rows as text, and each cell of them with the one below it if that stands alone."""
    above = body.above[-200:]
    for row in above:
        yield (" " if separator == " " else "\t").join(row.cells)[:1000]
    for row in body.rows[:_SEARCHED_ROWS]:
        yield "\t".join(row.cells[: body.valued[0]])[:1000]
    for row, below in zip(above, [*above[1:], body.rows[0]], strict=False):
        for k, cell in enumerate(row.cells[:200]):
            if k not in body.valued and len(body.rows) > 2 and not any(later[k] for later in body.rows[1:20]):
                yield f"{cell}\t{below[k]}"[:1000]


def _interval(match: re.Match[str]) -> Interval | None:
    text, after = match["value"], match["rest"].strip()
    unit = match["unit"].strip("[]()") or match["first_unit"] or (after if _is_unit(after) else "")
    # A comma in '1,000' may be a thousands mark, and may have split the number into two cells.
    if re.fullmatch(r"[1-9]\d*,\d{3}", text) or (text.isdigit() and not unit and after[:1].isdigit() and after != text):
        return None
    if ":" in text:
        hours, minutes, seconds = map(float, text.split(":"))
        value, unit = 3600.0 * hours + 60.0 * minutes + seconds, "s"
    else:
        value = float(text.replace(",", "."))
    if not 1e-15 < value < 1e15 or (unit and not _is_unit(unit)) or (match["bare"] and not unit):
        return None
    if rate := _HERTZ.fullmatch(unit or ("" if match["interval"] else "Hz")):
        dt = 1.0 / (value * {"k": 1e3, "K": 1e3, "M": 1e6, "G": 1e9}.get(rate[1], 1.0))
    else:
        dt = float(f"{value * _SECONDS.get(usual_unit(unit), 1.0):.12g}")
    return Interval(dt, "s" if unit or rate else "", match["label"].strip())


def _is_unit(text: str) -> bool:
    return usual_unit(text) in _SECONDS or bool(_HERTZ.fullmatch(text))
