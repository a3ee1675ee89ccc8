"""The public data sets, each with its published set-up and figure, and the best model with our own settings.

It needs NumPy alone to load, so that the peers' environment can read it too.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

EVERY_ROW = slice(None)
SILVERBOX, WIENER = "silverbox.csv.gz", "wiener_hammerstein.csv.gz"


@dataclass(frozen=True)
class PublicSet:
    y: list[str]
    u: list[str]
    train: tuple[str, slice]
    tests: list[tuple[str, slice]]
    unit: str  # "%" for a fit, "RRSE", or that of an RMS error.
    published: str
    by_hand: Callable  # From lagfit and the training data to a model.
    horizon: int | None = None  # None for a free run.
    warmup: int | None = 50
    centred: bool = False
    dt: float = 1.0

    def arrays(self, part):
        table = np.genfromtxt(Path(os.environ["LAGFIT_DATA"]) / part[0], delimiter=",", names=True)
        y, u = (np.array([table[name] for name in names]).reshape(-1, len(table)).T for names in (self.y, self.u))
        return (y - self.centred * y.mean(axis=0))[part[1]], (u - self.centred * u.mean(axis=0))[part[1]]

    def data(self, part):
        import lagfit as lf

        y, u = self.arrays(part)
        return lf.Data(y, u if self.u else None, self.dt)

    def score(self, y, run):
        """As published. The motor's includes the warm-up."""
        y, run = y[self.warmup or 0 :], np.reshape(run, y.shape)[self.warmup or 0 :]
        errors = np.sqrt(np.mean((y - run) ** 2, axis=0))
        relative = float(np.mean(errors / y.std(axis=0)))
        return {"%": 100.0 * (1.0 - relative), "RRSE": relative, "V": errors[0]}.get(self.unit, 1000.0 * errors[0])

    def scores(self, model):
        tests = map(self.data, self.tests)
        if self.horizon:
            return [self.score(test.y, model.predict(test, self.horizon)) for test in tests]
        return [self.score(test.y, model.simulate(test, self.warmup)) for test in tests]


def halves(file, rows):
    return (file, slice(rows)), [(file, slice(rows, None))]


def grey_box(name):
    def fit(lf, data):
        import physical_models

        return getattr(physical_models, f"fit_{name}")(data)

    return fit


SETS = {
    "hair dryer": PublicSet(
        ["y_temperature"],
        ["u_voltage"],
        *halves("hair_dryer.csv", 500),
        "%",
        "89.42",
        lambda lf, data: lf.ssest(data, order=3, offset=False),
        warmup=20,
        centred=True,
    ),
    "gas furnace": PublicSet(
        ["y_co2"],
        ["u_gas_rate"],
        *halves("gas_furnace.csv", 200),
        "%",
        "",
        lambda lf, data: lf.bj(data, nb=3, nc=0, nd=2, nf=2, nk=3),
        horizon=1,
        warmup=20,
    ),
    "sunspots": PublicSet(
        ["y"], [], *halves("sunspots.csv", 221), "%", "", lambda lf, data: lf.ar(data, na=9), horizon=1, warmup=20
    ),
    "ball and beam": PublicSet(
        ["y_position"],
        ["u_angle"],
        *halves("ball_beam.csv", 500),
        "%",
        "89.85",
        lambda lf, data: lf.ssest(data, order=3),
        horizon=10,
        warmup=20,
    ),
    "glass furnace": PublicSet(
        [f"y{k}" for k in range(1, 7)],
        ["u1_heating", "u2_cooling", "u3_heating"],
        *halves("glass_furnace.csv", 831),
        "%",
        "86.06",
        lambda lf, data: lf.ssest(data, order=7, feedthrough=True, offset=False),
        horizon=1,
        warmup=20,
    ),
    "motor": PublicSet(
        ["y"],
        ["u"],
        *halves("motor.csv", 500),
        "RRSE",
        "0.0568",
        lambda lf, data: lf.narx(data, na=4, nb=4, forgetting=0.98),
        warmup=None,
    ),
    "tanks": PublicSet(
        ["y"],
        ["u"],
        ("tanks_train.csv", EVERY_ROW),
        [("tanks_test.csv", EVERY_ROW)],
        "V",
        "0.18",
        grey_box("tanks"),
        dt=4.0,
    ),
    "EMPS": PublicSet(
        ["y_qm"],
        ["u_vir"],
        ("emps_train.csv.gz", EVERY_ROW),
        [("emps_test.csv.gz", EVERY_ROW)],
        "mm",
        "2.64",
        grey_box("emps"),
        warmup=20,
        dt=0.001,
    ),
    "Silverbox": PublicSet(
        ["y"],
        ["u"],
        (SILVERBOX, slice(40650, 105712)),
        [(SILVERBOX, slice(*rows)) for rows in ((105712, 127400), (100, 40575), (100, 32100))],
        "mV",
        "0.36 / 0.26 / 0.32",
        lambda lf, data: lf.narx(data, na=4, nb=5, nk=0, degree=3, terms=30, focus="simulation"),
    ),
    "Wiener-Hammerstein": PublicSet(
        ["y"],
        ["u"],
        (WIENER, slice(5200, 105200)),
        [(WIENER, slice(105200, 184000))],
        "mV",
        "0.241",
        lambda lf, data: lf.narx(data, na=8, nb=9, nk=0, terms=90, focus="simulation"),
    ),
    "Bouc-Wen": PublicSet(
        ["y"],
        ["u"],
        ("bouc_wen_train.csv.gz", EVERY_ROW),
        [("bouc_wen_test.csv.gz", EVERY_ROW)],
        "mm",
        "0.0187",
        lambda lf, data: lf.narx(data, na=8, nb=8, degree=3, terms=50, focus="simulation"),
    ),
}
