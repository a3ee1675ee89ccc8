"""`lagfit inspect`: what is in a file, and what would spoil a fit."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click

from lagfit.cli import shared
from lagfit.core.text import listed
from lagfit.data.channels import MOST_CHANNELS
from lagfit.data.checks.report import check_gaps
from lagfit.data.dataset import Data
from lagfit.errors import DataError
from lagfit.io.assembly import assemble
from lagfit.io.request import Request
from lagfit.io.table import Table
from lagfit.io.time_columns import time_places
from lagfit.io.words import are_states


@click.command()
@click.argument("file", type=shared.LOG)
@shared.reading_options
@shared.json_option
def inspect(file: Path, as_json: bool, **options: Any) -> None:
    """Show how a file is read, and check its data.

    Without --y, it shows every column of numbers, and its gaps.
    """
    table, request = shared.open_file(file, options)
    roles_known = bool(request.y or table.y)
    data = assemble(table, request if roles_known else _every_column(table, request))
    result = data.check() if roles_known else check_gaps(data)
    assert data.source is not None
    if as_json:
        shared.echo_json({"source": asdict(data.source), **_described(data), **result.to_dict()})
        return
    click.echo(f"{data.source}\n\n{result}")
    if not roles_known:
        click.echo("\nName the outputs and inputs with --y and --u, for the other checks.")


def _described(data: Data) -> dict[str, Any]:
    channels = [
        {
            "name": name,
            "unit": unit,
            "role": side.noun,
            **dict(zip(("count", "mean", "std", "min", "max"), row, strict=True)),
        }
        for side, summary in zip((data.outputs, data.inputs), data.summaries(), strict=True)
        for name, unit, row in zip(side.names, side.units, summary.table.tolist(), strict=True)
    ]
    return {
        "samples": len(data),
        "dt": data.dt,
        "time_unit": data.time_unit,
        "segments": len(data.spans),
        "channels": channels,
    }


def _every_column(table: Table, request: Request) -> Request:
    """Return a request for every column of numbers or states as an output, unless it times or counts the rows."""
    labels = table.source.columns
    taken = {table.place_of(name) for name in request.u}
    taken |= set() if table.stamped else set(time_places(table, request, taken))
    places = [k for k, label in enumerate(labels) if k not in taken and labels.count(label) == 1]
    places = [k for k in places if k in table.numeric or are_states(table.head(k))][: MOST_CHANNELS["y"]]
    if not places:
        raise DataError(f"There is no column of numbers among {listed(labels)}.")
    return replace(request, y=[labels[k] for k in [k for k in places if not _counts_rows(table.head(k))] or places])


def _counts_rows(head: Sequence[object]) -> bool:
    cells = [str(cell) for cell in head[:50]]
    return len(cells) > 5 and any(cells == [str(first + k) for k in range(len(cells))] for first in (0, 1))
