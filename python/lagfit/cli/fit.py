"""`lagfit fit`: from a measurement file to a saved model."""

import dataclasses
import inspect
from pathlib import Path
from typing import Any

import click

from lagfit.cli.options import (
    FILE,
    echo_json,
    json_option,
    mark_outliers_option,
    open_file,
    reading_options,
    report_option,
    require_other_file,
    without_outliers,
    write_report,
)
from lagfit.errors import DataError
from lagfit.estimate.polynomial import ESTIMATORS
from lagfit.io.assembly import assemble
from lagfit.models.polynomial import Polynomial
from lagfit.text import counted, joined, quoted
from lagfit.validation.comparison import compare
from lagfit.validation.report import validate


def _orders(text: str) -> int | list[int]:
    try:
        orders = [int(part) for part in text.split(",")]
    except ValueError:
        raise click.BadParameter(f"{quoted(text)} is not a whole number, or a list such as 2,3.") from None
    return orders[0] if len(orders) == 1 else orders


@click.command()
@click.argument("file", type=FILE)
@reading_options
@click.option(
    "--model",
    "method",
    type=click.Choice(list(ESTIMATORS), case_sensitive=False),
    default="arx",
    show_default=True,
)
@click.option("--na", type=_orders, metavar="N[,N...]", help="The degree of A.")
@click.option(
    "--nb", type=_orders, metavar="N[,N...]", help="The coefficients in B: one number, or one for each input."
)
@click.option("--nc", type=_orders, metavar="N[,N...]", help="The degree of C.")
@click.option("--nd", type=_orders, metavar="N[,N...]", help="The degree of D.")
@click.option("--nf", type=_orders, metavar="N[,N...]", help="The degree of F.")
@click.option("--nk", type=_orders, metavar="N[,N...]", help="The delay in samples.  [default: 1]")
@click.option("--integrate-noise", is_flag=True, help="For polyest: the disturbance drifts.")
@click.option("--offset/--no-offset", default=True, help="Estimate a constant per output.  [default: offset]")
@click.option("--max-iterations", type=int, help="For an iterative fit.  [default: 200]")
@mark_outliers_option
@click.option("--threads", type=int, help="The most threads to use.")
@click.option("--split", type=float, metavar="SHARE", help="Fit this first share of the rows, and score on the rest.")
@click.option("--out", type=FILE, help="Save the model to this JSON file.")
@report_option
@json_option
def fit(
    file: Path,
    method: str,
    mark_outliers: bool,
    split: float | None,
    out: Path | None,
    report: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Fit a model to a measurement file.

    \b
    lagfit fit log.csv --y temp --u valve --time t --model arx --na 2 --nb 2 --nk 3 --out plant.json
    """
    require_other_file(report, file, out)
    table, request = open_file(file, options)
    options["integrate_noise"] = options["integrate_noise"] or None
    settings = _settings_for(method, {name: value for name, value in options.items() if value is not None})
    require_other_file(out, file)
    data = assemble(table, request)
    if mark_outliers:
        data = without_outliers(data)
    train, test = (
        (data, data) if split is None else data.split(int(split) if split > 1 and split.is_integer() else split)
    )
    model = ESTIMATORS[method](train, **settings)
    scores = compare({method: model}, test)
    result = validate(model, test) if report else None
    if report and result:
        write_report(result, report)
    if out is not None:
        model.save(out)
        click.echo(f"Saved the model to {quoted(out, 200)}.", err=True)
    if as_json:
        echo_json(_as_plain_values(model) | {"fit": scores.to_dict() | {"held_out": split is not None}})
    else:
        rows = (
            "the rows that were fitted (--split holds some out)"
            if split is None
            else counted(len(test), "held-out row")
        )
        click.echo(f"{model}\n\nOn {rows}:\n{result or scores}")


def _settings_for(method: str, given: dict[str, Any]) -> dict[str, Any]:
    def flags(names: list[str]) -> str:
        return joined([f"--{name.replace('_', '-')}" for name in names])

    taken = inspect.signature(ESTIMATORS[method]).parameters
    if surplus := [name for name in given if name not in taken]:
        raise DataError(f"--model {method} does not take {flags(surplus)}.")
    required = [name for name, one in taken.items() if one.kind is one.KEYWORD_ONLY and one.default is one.empty]
    if missing := [name for name in required if name not in given]:
        raise DataError(f"--model {method} needs {flags(missing)}.")
    return given


def _as_plain_values(model: Polynomial) -> dict[str, Any]:
    assert model.info is not None
    criteria = {name: getattr(model.info, name) for name in ("loss", "aic", "aicc", "bic", "fpe")}
    return {
        "outputs": model.y_names,
        "inputs": model.u_names,
        "dt": model.dt,
        "orders": model.orders,
        "params": dict(model.params),
        "stderr": dict(model.stderr),
        "noise_cov": model.noise_cov.tolist(),
        "info": dataclasses.asdict(model.info) | criteria,
    }
