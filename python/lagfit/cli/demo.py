"""`lagfit demo`: the whole job on a simulated plant."""

from pathlib import Path

import click
import numpy as np

from lagfit.cli.options import FILE, write_report
from lagfit.data.dataset import Data
from lagfit.estimate.polynomial import arx
from lagfit.models.polynomial import Polynomial
from lagfit.selection.delay import estimate_delay
from lagfit.selection.order import select_order
from lagfit.validation.comparison import compare
from lagfit.validation.report import validate

PLANT = Polynomial(
    A=[1.0, -1.5, 0.7],
    B=[0.0, 0.0, 0.1, 0.05],
    C=[1.0, -1.0, 0.2],
    offset=8.5,
    dt=2.0,
    y_names="temp",
    u_names="valve",
)


def simulated_log(samples: int = 2000) -> Data:
    rng = np.random.default_rng(1)
    valve = 50.0 + 10.0 * np.repeat(rng.choice([-1.0, 1.0], samples // 5), 5)
    disturbance = Polynomial(A=PLANT.A, B=PLANT.C).simulate(rng.normal(0.0, 0.6, samples))
    temp = PLANT.simulate(valve) + disturbance
    return Data({"temp [degC]": temp}, {"valve [%]": valve}, PLANT.dt, time_unit="s")


@click.command()
@click.option("--report", type=FILE, default="lagfit-demo.html", show_default=True, help="Where to write the report.")
def demo(report: Path) -> None:
    """Simulate a plant, find its delay and order, fit it, and validate the model on held-out data."""
    data = simulated_log()
    train, test = data.split(0.7)
    selection = select_order(train, "arx", nk=estimate_delay(train))
    result = validate(selection.model, test)
    scores = compare({"true plant": PLANT, "chosen": selection.model, "arx(2,2)": arx(train, na=2, nb=2, nk=2)}, test)
    click.echo(f"== The simulated plant ==\n{PLANT}\n")
    click.echo(f"== Its simulated log ==\n{data}\n")
    click.echo(f"== Chosen and fitted on the first {len(train):,} samples ==")
    click.echo("\n".join([*selection.notes, "", str(selection.model), ""]))
    click.echo(f"== On the {len(test):,} held-out samples ==\n{result.verdict}\n\n{scores}")
    write_report(result, report)
