"""Scores NARX models on the public nonlinear benchmarks. The settings are chosen on the training rows alone.

Run: LAGFIT_DATA=folder python bench/narx_published.py [set ...]. It takes about five minutes.
"""

import itertools
import os
import sys
import time
import warnings
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import lagfit as lf
import numpy as np


def grid(lags, nk, **choices):
    """A direct term adds one input lag, so that the inputs reach as far back as the outputs."""
    return [
        {"na": n, "nb": n + 1 - nk, "nk": nk} | dict(zip(choices, values, strict=True))
        for n, *values in itertools.product(lags, *choices.values())
    ]


@dataclass(frozen=True)
class Benchmark:
    train: tuple[str, slice]
    tests: list[tuple[str, slice]]
    settings: list[dict]
    unit: str

    def read(self, folder, part):
        return lf.read(folder / part[0], y="y", u="u")[part[1]]

    def held_out_loss(self, train, settings):
        """That of the last quarter. A fit of all terms holds each quarter out itself, and reports on that."""
        if settings["terms"] == "all":
            return -lf.narx(train, **settings).held_out_fit
        return lf.cross_validate(train, "narx", split=0.75, free_run=True, **settings).loss

    def error(self, model, test):
        """As published: the motor's is relative and includes the warm-up, and the others leave out 50 samples."""
        if self.unit == "RRSE":
            return lf.metrics.root_relative_squared_error(test.y[:, 0], model.simulate(test))
        errors = (test.y[:, 0] - model.simulate(test, warmup=50))[50:]
        return float(np.sqrt(np.mean(errors**2))) * (1000 if self.unit == "mV" else 1)


SILVERBOX, WIENER, ALL_ROWS = "silverbox.csv.gz", "wiener_hammerstein.csv.gz", slice(None)
BENCHMARKS = {
    "motor": Benchmark(
        ("motor.csv", slice(500)),
        [("motor.csv", slice(500, 1000))],
        grid([2, 3, 4, 5, 6], 1, degree=[2, 3], terms=["bic", "aic"], forgetting=[1.0, 0.99, 0.98]),
        "RRSE",
    ),
    "tanks": Benchmark(
        ("tanks_train.csv", ALL_ROWS),
        [("tanks_test.csv", ALL_ROWS)],
        grid([2, 3], 1, degree=[2, 3, 4], terms=["all"], focus=["simulation"]),
        "V",
    ),
    "silverbox": Benchmark(
        (SILVERBOX, slice(40650, 105712)),
        [(SILVERBOX, slice(*rows)) for rows in ((105712, 127400), (100, 40575), (100, 32100))],
        grid([2, 3, 4], 0, degree=[3], terms=[20, 30, "holdout"], focus=["simulation"]),
        "mV",
    ),
    "wiener-hammerstein": Benchmark(
        (WIENER, slice(5200, 105200)),
        [(WIENER, slice(105200, 184000))],
        grid([7, 8], 0, degree=[2], terms=[60, 90], focus=["simulation"]),
        "mV",
    ),
}


def main(*names):
    folder = Path(os.environ["LAGFIT_DATA"])
    warnings.simplefilter("ignore", lf.LagfitWarning)  # Poor settings warn, and their scores rule them out.
    print("| Data | Settings | Terms | Fit, s | Free-run error on the test rows |\n|---|---|--:|--:|---|")
    for name in names or BENCHMARKS:
        benchmark = BENCHMARKS[name]
        train = benchmark.read(folder, benchmark.train)
        best = min(benchmark.settings, key=partial(benchmark.held_out_loss, train))
        began = time.perf_counter()
        model = lf.narx(train, **best)
        seconds = time.perf_counter() - began
        errors = " / ".join(f"{benchmark.error(model, benchmark.read(folder, test)):.3g}" for test in benchmark.tests)
        settings = ", ".join(f"{key}={value!r}" for key, value in best.items())
        print(
            f"| {name} | `{settings}` | {len(model.params)} | {seconds:.2f} | {errors} {benchmark.unit} |", flush=True
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
