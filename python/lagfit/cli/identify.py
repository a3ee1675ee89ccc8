"""`lagfit identify`: from a measurement file to a saved model and a report, with no choice of structure."""

import sys
from pathlib import Path
from typing import Any

import click

from lagfit.cli import shared
from lagfit.cli.model_options import nk_option, search_options, split_at, split_option
from lagfit.core.text import counted
from lagfit.identification.identify import identify as search
from lagfit.io.assembly import assemble
from lagfit.validation.comparison import compare


@click.command()
@click.argument("file", type=shared.LOG)
@shared.reading_options
@search_options
@nk_option
@split_option
@shared.threads_option
@shared.out_option
@shared.report_option
@shared.json_option
def identify(
    file: Path, split: float | None, out: Path | None, report: Path | None, as_json: bool, **options: Any
) -> None:
    """Search linear and nonlinear models for a measurement file. It exits with 1 if none is any good.

    \b
    lagfit identify log.csv --y temp --u valve --out plant.json --report report.html
    """
    shared.require_other_file(report, file, out)
    shared.require_other_file(out, file)
    train, test = split_at(assemble(*shared.open_file(file, options)), split)
    given = {name: value for name, value in options.items() if value is not None}
    found = search(train, **given, progress=sys.stderr.isatty())
    scores = None if split is None else compare({"chosen": found.model}, test)
    if report:
        shared.write_report(lambda path: found.to_html(path, None if split is None else test), report)
    shared.save_model(found.model, out)
    if as_json:
        shared.echo_json(
            found.to_dict() | {"params": dict(found.model.params), "fit": scores.to_dict() if scores else None}
        )
    else:
        click.echo(f"{found.model}\n\n{found}")
        if scores:
            click.echo(f"\nOn the last {counted(len(test), 'row')}, which the search did not see:\n{scores}")
    click.get_current_context().exit(0 if found.passed else 1)
