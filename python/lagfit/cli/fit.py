"""`lagfit fit`: from a measurement file to a saved model."""

import dataclasses
from pathlib import Path
from typing import Any

import click

from lagfit.cli import shared
from lagfit.cli.model_options import ModelChoice, model_options
from lagfit.core.text import counted, quoted
from lagfit.errors import DataError
from lagfit.io.assembly import assemble
from lagfit.io.writer import write_table
from lagfit.model.base import Model
from lagfit.model.linear import LinearModel
from lagfit.validation.comparison import compare
from lagfit.validation.report import validate


@click.command()
@click.argument("file", type=shared.LOG)
@shared.reading_options
@model_options
@shared.threads_option
@shared.out_option
@shared.report_option
@click.option(
    "--table", type=shared.FILE, help="Write each path's gain, time constant, dead time and grade to this CSV file."
)
@shared.json_option
def fit(file: Path, out: Path | None, report: Path | None, table: Path | None, as_json: bool, **options: Any) -> None:
    """Fit a model to a measurement file.

    \b
    lagfit fit log.csv --y temp --u valve --model arx --na 2 --nb 2 --nk 3 --out plant.json
    lagfit fit test.csv --y temp --y level --u steam --u feed --model procest --kind auto --table paths.csv
    """
    shared.require_other_file(report, file, out)
    shared.require_other_file(out, file)
    shared.require_other_file(table, file, out, report)
    choice = ModelChoice.taken_from(options)
    data = assemble(*shared.open_file(file, options))
    model, test = choice.fit(shared.without_outliers(data) if choice.mark_outliers else data)
    scores, split = compare({choice.family: model}, test), choice.split
    result = validate(model, test) if report else None
    if report and result:
        shared.write_report(result.to_html, report)
    shared.save_model(model, out)
    if table:
        if not isinstance(model, LinearModel):
            raise DataError("--table is for linear models, and this one is not.")
        write_table(table, model.paths())
        click.echo(f"Wrote the paths to {quoted(table, 200)}.", err=True)
    if as_json:
        shared.echo_json(_as_plain_values(model) | {"fit": scores.to_dict() | {"held_out": split is not None}})
    else:
        rows = (
            "the rows that were fitted (--split holds some out)"
            if split is None
            else counted(len(test), "held-out row")
        )
        click.echo(f"{model}\n\nOn {rows}:\n{result or scores}")


def _as_plain_values(model: Model) -> dict[str, Any]:
    assert model.info is not None
    criteria = {name: getattr(model.info, name) for name in ("loss", "aic", "aicc", "bic", "fpe")}
    return {
        "outputs": model.y_names,
        "inputs": model.u_names,
        "dt": model.dt,
        **model.json_fields(),
        "params": dict(model.params),
        "stderr": dict(model.stderr),
        "noise_cov": model.noise_cov.tolist(),
        "info": dataclasses.asdict(model.info) | criteria,
    }
