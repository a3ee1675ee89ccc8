"""Text files: finds the separator and the table from the first lines."""

import csv
import re
from collections import Counter
from pathlib import Path

from lagfit.core.text import quoted
from lagfit.data.source import Source
from lagfit.errors import DataError
from lagfit.io.cells import Style, certain_marks, is_number, is_value, tidied
from lagfit.io.finder import SAMPLE_ROWS, Body, Header, Row, find_body, find_header, is_names
from lagfit.io.header_interval import stated_interval
from lagfit.io.table import CLOCK_SUFFIX, Options, Table
from lagfit.io.text_layout import TextLayout, open_binary

# Python's own names for what ftfy finds. Workers and pandas know no others.
_CODECS = {
    "utf-8": "utf_8",
    "utf-8-variants": "utf_8",
    "utf-16": "utf_16",
    "sloppy-windows-1252": "cp1252",
    "macroman": "mac_roman",
}
_HEAD_BYTES = 1 << 20
_SAMPLE_CELLS = 6000
_MOST_LINES = 6
_SEPARATORS = "\t;,| "  # In a tie, the earlier one wins.


def open_text(path: Path, options: Options) -> Table:
    lines, encoding = _first_lines(path, options.encoding)
    separator, body = _find_separator(lines, options)
    body = _with_names_rejoined(body, lines) if separator == " " else _without_comment_marks(body)
    body = _with_row_names(body, lines, separator)
    header = find_header(body, options.hints)
    certain = certain_marks(row[k] for row in body.rows for k in body.valued)
    decimal = options.decimal or ("," if certain[","] else ".")
    _require_plain_commas(separator, body, header, options)
    style = Style(options.decimal, certain, separator == ";")
    # With no evidence so far, a later '1.234' needs a look at its whole column.
    parsed_as = decimal if separator != ";" or certain or options.decimal else ","
    interval = stated_interval(body, separator)
    source = Source(
        str(path),
        "text",
        tuple(header.labels),
        encoding,
        separator,
        decimal,
        header_line=header.line,
        data_line=header.data_line,
        interval_label=interval and interval.label,
    )
    padded_quotes = any(' "' in line for line in lines[header.data_line - 1 :])
    above = lines[: header.data_line - 1]
    layout = TextLayout(path, source, above, body, "." if separator == "," else parsed_as, padded_quotes)
    dt, time_unit = interval[:2] if interval else (None, "")
    return Table(
        source,
        layout.load,
        body.column,
        body.numeric,
        style,
        dt=dt,
        time_unit=time_unit,
        aliases=header.aliases,
        text=layout,
    )


def _first_lines(path: Path, encoding: str | None) -> tuple[list[str], str]:
    """Return the first lines of a file, and its encoding."""
    import ftfy

    with open_binary(path) as stream:
        head = stream.read(_HEAD_BYTES)
        cut = len(head) == _HEAD_BYTES
        if cut:
            # It ends with a line, and on an even byte, so that no character is split.
            head += stream.readline(_HEAD_BYTES)
            head = head[: len(head) // 2 * 2]
    if head.startswith(b"PK\x03\x04"):
        raise DataError("it is a zip archive. Unpack it, or if it is a workbook, give it the suffix .xlsx.")
    encoding = encoding or _CODECS[ftfy.guess_bytes(head)[1]]
    lines = re.split(r"\r\n?|\n", head.decode(encoding, "replace").removeprefix("\ufeff"))
    if cut and len(lines) < 3:
        raise DataError(f"its lines are above the limit of {_HEAD_BYTES // 2:,} bytes.")
    whole_lines = lines[:-1] if cut else lines
    return whole_lines[:SAMPLE_ROWS], encoding


def _split(lines: list[str], separator: str) -> list[Row]:
    if separator == " ":
        lines = [line.replace("\t", " ").strip(" ") for line in lines]
    rows: list[Row] = []
    line = cells_seen = 0
    while line < len(lines) and (cells_seen < _SAMPLE_CELLS or len(rows) < 20):
        # A quoted cell may hold a few line breaks. A quote that stays open longer is a slip.
        for most in (_MOST_LINES, 1):
            reader = csv.reader(
                [f"{text}\n" for text in lines[line : line + most]], delimiter=separator, skipinitialspace=True
            )
            cells = next(reader)
            if reader.line_num < _MOST_LINES:
                break
        rows.append(Row(line + 1, [" ".join(tidied(cell).split()) for cell in cells]))
        line, cells_seen = line + reader.line_num, cells_seen + len(cells)
    return rows


def _find_separator(lines: list[str], options: Options) -> tuple[str, Body]:
    """Return the separator, and the table's body when it is split by that.

    The best one leaves the fewest digits outside numbers and times, and agrees with the names.
    """
    best: tuple[tuple[float, ...], str, Body] | None = None
    candidates = options.separator or [one for one in _SEPARATORS if one == "," or any(one in line for line in lines)]
    for separator in candidates:
        if separator == " " and best is not None and best[1] == "\t" and _names_line_up(best[2]):
            continue  # As spaces, the tabs around an empty column would count as one, and shift the rest.
        body = find_body(_split(lines, separator), options.hints)
        if body is None:
            continue
        cells = [cell for row in body.rows for cell in row.cells]
        digits = [(is_value(cell), len(re.findall(r"\d", cell))) for cell in cells]
        clean = sum(count for valued, count in digits if valued) / max(sum(count for _, count in digits), 1)
        usual = Counter(len(row.cells) for row in body.rows).most_common(1)[0][0]
        # 'a;b' is one name or time to the wrong separator, and nothing but its digits shows that.
        unsplit = sum(
            bool(re.search(r"[\t;|]|[:-]\d\d(?:[.,]\d+)?[, ]+-?[\d.]+(?![\d:])|:\d\d.*,(?!\d)", cell))
            for cell in cells
            if is_value(cell)
        )
        named = any(row.width == usual for row in body.above[-3:])
        asked_for = any(
            is_names(row, options.hints) for row in _without_comment_marks(body).above[-5:] if row.width > 1
        )
        score = (asked_for, round(clean - unsplit / len(body.rows), 1), usual > 1, named)
        if best is None or score > best[0]:
            best = score, separator, body
    if best is None:
        if not "".join(lines).strip():
            raise DataError("it is empty.")
        raise DataError(f"it has no rows of numbers in its first {SAMPLE_ROWS:,} lines.")
    return best[1], best[2]


def _names_line_up(body: Body) -> bool:
    """Whether a row just above the data has a name over each of several columns of values."""
    return len(body.valued) > 1 and any(all(row[k] for k in body.valued) for row in body.above[-2:])


def _without_comment_marks(body: Body) -> Body:
    """Strip a leading # or % from the lines above the data, since NumPy writes its line of names as a comment."""
    above = [Row(row.line, [re.sub(r"^[#%]+\s*(?=\S)", "", row[0]), *row.cells[1:]]) for row in body.above]
    return Body(above, body.rows, body.valued)


def _with_row_names(body: Body, lines: list[str], separator: str) -> Body:
    """Add an empty name for a first column of row numbers that the header leaves out.

    R writes such files, and so does pandas with spaces as the separator.
    """
    numbers = [row[0] for row in body.rows[:20]]
    counted = any(numbers == [str(first + k) for k in range(len(numbers))] for first in (0, 1))
    if not (counted and body.above and len(body.above[-1].cells) == len(body.rows[0].cells) - 1):
        return body
    names = body.above[-1]
    if lines[body.rows[0].line - 1].startswith('"') or (separator == " " and lines[names.line - 1].startswith(" ")):
        return Body([*body.above[:-1], Row(names.line, ["", *names.cells])], body.rows, body.valued)
    return body


def _with_names_rejoined(body: Body, lines: list[str]) -> Body:
    """Split the lines above space-separated data again, so that they have one cell for each column.

    Between aligned columns, a name may hold single spaces, and a time stamp is a date and a clock time.
    """
    count = Counter(len(row.cells) for row in body.rows).most_common(1)[0][0]
    first = body.rows[0]
    clocks = [k for k in range(1, count) if ":" in first[k] and is_value(first[k - 1]) and not is_number(first[k - 1])]
    above = []
    for row in body.above:
        text = lines[row.line - 1].strip().lstrip("#%")
        ways = [
            [cell for cell in row.cells if cell not in ("#", "%")] if '"' in text else text.split(),
            re.split(r"\s{2,}|\t", text.strip()),
            re.findall(r"\S+(?:\s+[\[(][^\[\]()]*[\])])?", text),
        ]
        for cells in ways:
            if clocks and len(cells) == count - 1:
                cells.insert(clocks[0], f"{cells[clocks[0] - 1]}{CLOCK_SUFFIX}")
        preferred = ways if '"' in text else ways[::-1]
        above.append(Row(row.line, next((cells for cells in preferred if len(cells) == count), ways[0])))
    return Body(above, body.rows, body.valued)


def _require_plain_commas(separator: str, body: Body, header: Header, options: Options) -> None:
    """Raise DataError if lines such as '20,5' could be two whole numbers, or one with a decimal comma."""
    pairs = separator == "," and all(re.fullmatch(r"-?\d+(,\d+)?", ",".join(row.cells)) for row in body.rows)
    if (
        pairs
        and len(header.labels) == 2
        and not options.separator
        and [name.lower() for name in options.hints.wanted] == ["c1"]
    ):
        raise DataError(
            f"a line such as {quoted(','.join(body.rows[0].cells))} may be one number or two. "
            "For one, give separator=';'. For two, give separator=','."
        )
