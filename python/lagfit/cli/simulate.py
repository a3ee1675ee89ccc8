"""`lagfit simulate`: runs a saved model on the inputs in a file."""

import contextlib
import sys
from pathlib import Path
from typing import Any

import click

from lagfit.cli import shared
from lagfit.errors import DataError
from lagfit.io.writer import write_csv
from lagfit.model.loading import load
from lagfit.validation.comparison import compare


@click.command()
@click.argument("model_file", metavar="MODEL", type=shared.FILE)
@click.argument("file", type=shared.LOG)
@shared.reading_options
@click.option("--horizon", type=int, help="Predict this many samples ahead, in place of a free run.")
@click.option("--warmup", type=int, help="The measured outputs that set the initial state.")
@click.option("--out", type=shared.FILE, help="Write the CSV to this file, in place of standard output.")
@shared.json_option
def simulate(
    model_file: Path,
    file: Path,
    horizon: int | None,
    warmup: int | None,
    out: Path | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Run a saved model on the inputs in a file, and write its outputs as CSV.

    The columns are found by the model's names, unless --y and --u give others. If the file has the
    outputs too, their first values set the initial state, and the fit is reported. If the file has
    no times and --dt is not given, the rows are taken to be the model's dt apart.
    """
    shared.require_other_file(out, model_file, file)
    model = load(model_file)
    data = shared.data_for_model(model, file, reading)
    measured = bool(data.summaries()[0].count.any())
    if not measured and (horizon is not None or warmup):
        raise DataError("--horizon and --warmup need the measured outputs. Name their columns with --y.")
    if horizon is None:
        result = model.simulate(data, warmup if measured else 0)
    else:
        result = model.predict(data, horizon, warmup=warmup)
    outputs = dict(zip(model.y_names, result.reshape(len(data), -1).T, strict=True))
    if out is not None:
        write_csv(out, data, outputs)
    if as_json:
        shared.echo_json({"dt": data.dt, "outputs": {name: values.tolist() for name, values in outputs.items()}})
    elif out is None:
        write_csv(sys.stdout, data, outputs)
    if measured:
        # A file too short to score has still been simulated.
        with contextlib.suppress(DataError):
            click.echo(compare({model_file.stem: model}, data, horizon=horizon or 1, warmup=warmup), err=True)
