"""`lagfit demo`: the whole job on a simulated plant."""

import click
import numpy as np

from lagfit.data.dataset import Data
from lagfit.estimate.polynomial import armax, arx
from lagfit.models.polynomial import Polynomial
from lagfit.validation.comparison import compare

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
def demo() -> None:
    """Simulate a plant, fit it, and score the model on held-out data."""
    data = simulated_log()
    train, test = data.split(0.7)
    model = armax(train, na=2, nb=2, nc=2, nk=2)
    scores = compare({"true plant": PLANT, "armax": model, "arx": arx(train, na=2, nb=2, nk=2)}, test)
    click.echo(f"== The simulated plant ==\n{PLANT}\n")
    click.echo(f"== Its simulated log ==\n{data}\n")
    click.echo(f"== Fitted to the first {len(train):,} samples ==\n{model}\n")
    click.echo(f"== On the {len(test):,} held-out samples ==\n{scores}")
