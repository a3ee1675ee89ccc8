"""`lagfit modal`: from a measurement file to a table of modes."""

from pathlib import Path
from typing import Any

import click

from lagfit.cli import shared
from lagfit.core.text import quoted
from lagfit.io.writer import write_table
from lagfit.modal_analysis import estimator


@click.command()
@click.argument("file", type=shared.LOG)
@shared.reading_options
@shared.frequency_options
@click.option("--band-hz", type=float, nargs=2, metavar="LOW HIGH", help="The band, if not the one that is excited.")
@click.option("--max-modes", type=int, default=30, show_default=True, help="The most modes to fit.")
@click.option("--max-damping", type=float, default=0.2, show_default=True, help="The highest damping ratio of a mode.")
@click.option("--roving", is_flag=True, help="A hammer moved, so the shapes are at the response's inputs.")
@click.option("--plot", type=shared.FILE, help="Draw the stabilisation diagram in this PNG, SVG or PDF file.")
@click.option("--table", type=shared.FILE, help="Write the modes, their intervals and their shapes to this CSV file.")
@shared.json_option
def modal(file: Path, plot: Path | None, table: Path | None, as_json: bool, **options: Any) -> None:
    """Find a structure's natural frequencies, damping and mode shapes.

    FILE is a record in time, whose modes come from the outputs alone if there is no --u. Or it is a frequency
    response: a Touchstone or universal file, or a table with --frequency.

    \b
    lagfit modal shaker.csv --u force --y tip --y root --plot diagram.png
    lagfit modal bridge.csv --y deck --y tower --band-hz 0.2 5 --table modes.csv
    lagfit modal hammer.uff --roving
    lagfit modal sweep.csv --unit Hz --form db-phase --phase deg
    """
    shared.require_other_file(plot, file, table)
    shared.require_other_file(table, file)
    shared.require_picture(plot)
    modes = estimator.modal(shared.record_or_response(file, options), **options)
    if as_json:
        shared.echo_json(modes.to_dict())
    else:
        click.echo(modes)
    if table:
        write_table(table, modes.to_frame())
        click.echo(f"Wrote the table to {quoted(table, 200)}.", err=True)
    if plot:
        shared.write_plot(modes.plot(), plot)
