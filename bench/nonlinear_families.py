"""The block-oriented, network and table models on public data, with the order given and all else default.

Usage: nonlinear_families.py [CASE ...], with LAGFIT_DATA naming the folder of public data.
"""

import os
import sys
import time
import tracemalloc
import warnings
from pathlib import Path

import lagfit as lf
import numpy as np
from frequency_fits import mirror_error, mirror_experiments, timed
from public_sets import SETS


def on_set(name, fit):
    def run():
        train = SETS[name].data(SETS[name].train)
        lf.nlhw(train[:500], nb=1, nf=1, output="spline")  # So that the time leaves out the imports.
        model, seconds = timed(lambda: fit(train))
        return f"{SETS[name].scores(model)[0]:.4g} {SETS[name].unit} in {seconds:.1f} s"

    return run


def mirror():
    model, seconds = timed(lambda: lf.nlss(mirror_experiments("train"), order=28))
    return f"{mirror_error(model):.3f} µm in {seconds:.0f} s"


def cell():
    folder = Path(os.environ["LAGFIT_DATA"])
    pulses, discharge = (
        lf.read(folder / f"cell_{name}.csv.gz", y="Voltage", u="Current", time="Time", dt=1.0)
        for name in ("pulses", "discharge_1c")
    )
    soc = np.array([0.0, 0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0])
    model = lf.greybox(
        pulses[15_400:],
        f=lambda x, u, p: [u[0] / (30.55 * 3600), *((p.r * u[0] - x[1:]) / p.tau)],
        h=lambda x, u, p: [np.interp(x[0], soc, p.ocv) + p.r0 * u[0] + x[1] + x[2]],
        states={"soc": lf.Param(1.0, fixed=True), "fast": 0.0, "slow": 0.0},
        params={"ocv": 3.4 + 0.8 * soc, "r0": 2e-3, "r": [1e-3, 1e-3], "tau": lf.Param([20, 300], (1, 5000))},
    )
    test = discharge[23_800:27_400]
    errors = [
        np.nanmean((model.simulate(one) - one.y[:, 0])[~one.y_filled[:, 0]] ** 2) for one in (pulses[15_400:], test)
    ]
    fit = lf.compare(model, test)["greybox"].free_run
    return (
        f"{1e3 * errors[0] ** 0.5:.1f} mV fitted, {1e3 * errors[1] ** 0.5:.1f} mV tested, which is a fit of {fit:.1f}%"
    )


def jacobian():
    """One pass of a network with 6 states and 495 parameters, against NumPy's J'J for as many."""
    from lagfit.families.neural.network import Network
    from lagfit.families.neural.parameterization import NetworkParameterization, Settings
    from lagfit.fit.objective import LEAST_SQUARES
    from lagfit.fit.sources import source_of

    rng, rows = np.random.default_rng(0), 50_000
    source = source_of(lf.Data(rng.normal(size=rows), rng.normal(size=(rows, 2))), 1)
    own = NetworkParameterization(source, LEAST_SQUARES, Network(6, 1, 2, 27, 0), Settings(1.0, 1, 0, False))
    own.values = rng.normal(0, 0.1, len(own.values))
    problem, table = source.problem(own.errors(np.eye(1))), rng.normal(size=(rows, len(own.values)))
    x = own.point(np.zeros(6))
    ours, numpys = (timed(work, 5)[1] * 1e6 / rows for work in (lambda: problem.reduce(x), lambda: table.T @ table))
    return f"{ours:.1f} µs a sample, against {numpys:.1f}: {ours / numpys:.1f} times"


def memory():
    """The peak of Python's own arrays. The engine holds a few blocks of rows."""
    found = []
    for rows in (200_000, 2_000_000):
        rng = np.random.default_rng(0)
        u = rng.normal(size=rows)
        data = lf.Data(lf.Polynomial(B=[0, 1], F=[1, -0.8]).simulate(np.tanh(u)) + rng.normal(0, 0.05, rows), u)
        tracemalloc.start()
        began = time.perf_counter()
        lf.nlhw(data, nb=1, nf=1, input="spline")
        found.append(
            f"{rows:,} rows: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB, {time.perf_counter() - began:.1f} s"
        )
        tracemalloc.stop()
    return "; ".join(found)


CASES = {
    "Wiener-Hammerstein": on_set("Wiener-Hammerstein", lambda data: lf.wiener_hammerstein(data, order=6)),
    "tanks": on_set("tanks", lambda data: lf.nlss(data, order=2)),
    "Bouc-Wen": on_set("Bouc-Wen", lambda data: lf.nlss(data, order=3)),
    "EMPS": on_set("EMPS", lambda data: lf.nlss(data, order=2)),
    **{case.__name__: case for case in (mirror, cell, jacobian, memory)},
}

if __name__ == "__main__":
    warnings.simplefilter("ignore", lf.LagfitWarning)
    for name in sys.argv[1:] or CASES:
        print(f"{name}: {CASES[name]()}", flush=True)
