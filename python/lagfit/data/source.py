"""What the reader found in a file."""

from dataclasses import dataclass

from lagfit.core.text import listed, printable, quoted

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", " ": "spaces"}


@dataclass(frozen=True, repr=False)
class Source:
    """How a file was read. A field that `lf.read` also takes as an option can be overridden there."""

    path: str
    kind: str  # Such as "text", "spreadsheet" or "Parquet".
    columns: tuple[str, ...]
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    variable: str | None = None
    header_line: int | None = None  # Counted from 1. It is 0 if there are no names.
    data_line: int | None = None
    times: str | None = None  # How they are written.
    layout: str | None = None  # If it is not a row for each time and a column for each channel.
    interval_label: str | None = None  # That of a sampling interval in the header.
    dt_from: str | None = None

    def __repr__(self) -> str:
        found = {
            "encoding": self.encoding,
            "separator": self.separator and _SEPARATORS.get(self.separator, quoted(self.separator)),
            "decimal mark": self.decimal and quoted(self.decimal),
            "sheet": self.sheet and quoted(self.sheet),
            "variable": self.variable and quoted(self.variable),
            "names": self.data_line and (f"line {self.header_line}" if self.header_line else "none"),
            "data": self.data_line and f"from line {self.data_line}",
            "layout": self.layout,
            "dt from": self.dt_from,
            "times": self.times and printable(self.times),
            "columns": listed(self.columns, 100),
        }
        lines = [f"  {name + ':':14}{value}" for name, value in found.items() if value]
        return "\n".join([f"File {quoted(self.path, 200)} ({self.kind})", *lines])
