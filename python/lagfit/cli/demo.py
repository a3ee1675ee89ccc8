"""`lagfit demo`: the whole job on a simulated plant."""

from pathlib import Path

import click
import numpy as np

from lagfit.cli.shared import FILE, write_report
from lagfit.data.dataset import Data
from lagfit.families.polynomial.model import Polynomial
from lagfit.identification.identify import identify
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
    """Simulate a plant, identify it, and validate the model on held-out data."""
    data = simulated_log()
    train, test = data.split(0.7)
    found = identify(train)
    scores = compare({"true plant": PLANT, "chosen": found.model}, test)
    click.echo(f"== The simulated plant ==\n{PLANT}\n")
    click.echo(f"== Its simulated log ==\n{data}\n")
    click.echo(f"== Identified from the first {len(train):,} samples ==\n{found}\n\n{found.model}\n")
    click.echo(f"== On the other {len(test):,} samples ==\n{validate(found.model, test).verdict}\n\n{scores}")
    write_report(lambda path: found.to_html(path, test), report)
