"""`lagfit validate`: tries to falsify a saved model on a file."""

from pathlib import Path
from typing import Any

import click

from lagfit.cli import shared
from lagfit.core.text import listed
from lagfit.errors import DataError
from lagfit.model.loading import load
from lagfit.validation import report as validation


@click.command()
@click.argument("model_file", metavar="MODEL", type=shared.FILE)
@click.argument("file", type=shared.LOG)
@shared.reading_options
@click.option("--horizon", type=int, default=10, show_default=True, help="That of the k-step fit.")
@shared.mark_outliers_option
@shared.report_option
@shared.json_option
def validate(
    model_file: Path, file: Path, horizon: int, mark_outliers: bool, report: Path | None, as_json: bool, **reading: Any
) -> None:
    """Test a saved model on a file. It exits with 1 if the model fails.

    The columns are found by the model's names, unless --y and --u give others. If the file has no times and
    --dt is not given, the rows are taken to be the model's dt apart.
    """
    shared.require_other_file(report, model_file, file)
    model = load(model_file)
    data = shared.data_for_model(model, file, reading)
    if not data.summaries()[0].count.any():
        raise DataError(f"The file has no column for {listed(model.y_names)}. Name the outputs' columns with --y.")
    result = validation.validate(model, shared.without_outliers(data) if mark_outliers else data, horizon=horizon)
    if report:
        shared.write_report(result.to_html, report)
    if as_json:
        shared.echo_json(result.to_dict())
    else:
        click.echo(result)
    click.get_current_context().exit(0 if result.passed else 1)
