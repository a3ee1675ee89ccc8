"""Plain text for messages and printed results."""

import math
from collections.abc import Iterable, Sequence


class Shown:
    """Gives a notebook the text that a terminal gets, with its columns kept in line."""

    def _repr_html_(self) -> str:
        import html

        return f'<pre style="white-space: pre; overflow-x: auto">{html.escape(repr(self))}</pre>'


def printable(text: str) -> str:
    """Escape the control characters in a user's text, so that it cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quoted(text: object, longest: int = 80) -> str:
    whole = str(text)
    return f"'{printable(whole[:longest])}{'...' if len(whole) > longest else ''}'"


def listed(names: Iterable[object], most: int = 30) -> str:
    """Quote and join names, as in 'a', 'b' and 'c'. Those beyond `most` are only counted."""
    items = [quoted(name) for name in names]
    if len(items) > most:
        items[most:] = [f"{len(items) - most:,} more"]
    return joined(items) if items else "none"


def joined(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('ch') else 's'}"


def table(rows: Sequence[Sequence[str]], text_columns: int = 1) -> list[str]:
    """Return the rows as aligned lines, with the leading text columns to the left and the numbers to the right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if place < text_columns else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    ]


def to_its_error(value: float, error: float) -> str:
    """Format a value with about as many digits as its standard error makes worth reading."""
    comparable = 0.0 < abs(value) < math.inf and 0.0 < error < math.inf
    certain_digits = math.log10(abs(value)) - math.log10(error) if comparable else 6.0
    return f"{value:.{min(max(math.ceil(certain_digits) + 2, 4), 12)}g}"
