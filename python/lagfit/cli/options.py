"""Options and output that several commands share."""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from lagfit.errors import DataError
from lagfit.text import quoted

_Command = TypeVar("_Command", bound=Callable[..., Any])

FILE = click.Path(path_type=Path, dir_okay=False)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, for scripts.")


def reading_options(command: _Command) -> _Command:
    """The options of `lf.read`, under the same names."""
    for option in reversed(
        [
            click.option("--y", multiple=True, metavar="COLUMN", help="An output. Repeat it for several."),
            click.option("--u", multiple=True, metavar="COLUMN", help="An input. Repeat it for several."),
            click.option("--time", metavar="COLUMN", help="The time column, which gives the sampling interval."),
            click.option("--dt", type=float, help="The sampling interval."),
        ]
    ):
        command = option(command)
    return command


def require_other_file(out: Path | None, *sources: Path) -> None:
    """A slip of the keyboard must not replace the measurements with a result."""
    for source in sources:
        if out is not None and out.exists() and source.exists() and out.samefile(source):
            raise DataError(f"The result would overwrite {quoted(source, 200)}. Choose another name for it.")


def echo_json(result: object) -> None:
    click.echo(json.dumps(_finite(result), allow_nan=False))


def _finite(value: object) -> object:
    """JSON has no NaN or infinity, so they become null."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
