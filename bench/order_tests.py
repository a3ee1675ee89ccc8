"""How the order tests vote: on simulated second-order data, and on real processes.

Run: python bench/order_tests.py [runs]. The real processes need LAGFIT_DATA.
"""

import os
import sys
import warnings
from collections import Counter
from pathlib import Path

import lagfit as lf
import numpy as np
from scipy.signal import lfilter

# 600^2/(s^2 + 2 0.3 600 s + 600^2), sampled every millisecond with a zero-order hold.
A, B = [1.0, -1.40429502, 0.69767633], [0.0, 0.15557947, 0.13780184]
NEAR_A, NEAR_B = np.poly([0.95, 0.5]), [0.0, 1.0, -0.87]


def simulated(rng, samples, b, a, noise_poles, decibels):
    """Without its first rows, so that it does not start from rest."""
    u, e = rng.normal(size=(2, samples + 200))
    signal, noise = lfilter(b, a, u), lfilter([1.0], noise_poles, e)
    return lf.Data((signal + noise * signal.std() / noise.std() / 10 ** (decibels / 20))[200:], u[200:])


CASES = {
    "AR": lambda rng, n: lf.Data(lfilter([1.0], A, rng.normal(size=n + 200))[200:]),
    "ARX, 20 dB": lambda rng, n: simulated(rng, n, B, A, A, 20),
    "Output noise, 40 dB": lambda rng, n: simulated(rng, n, B, A, [1.0], 40),
    "Output noise, 20 dB": lambda rng, n: simulated(rng, n, B, A, [1.0], 20),
    "Near cancellation": lambda rng, n: simulated(rng, n, NEAR_B, NEAR_A, NEAR_A, 20),
}


def select(data, model=None, **options):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", lf.LagfitWarning)
        return lf.select_order(data, model or ("arx" if data.u_names else "ar"), **options)


def study(case, samples, runs, seed=0, searches=False):
    """The share of runs in which each test picks order 2."""
    right = Counter()
    for run in range(runs):
        data = CASES[case](np.random.default_rng([seed, run]), samples)
        found = select(data)
        votes = found.votes | {"working rule": found.order}
        if searches:
            votes["BIC over ARMA or ARMAX"] = select(data, "armax" if data.u_names else "arma", max_order=4).order
        right.update({name: vote == 2 for name, vote in votes.items()})
    return {name: count / runs for name, count in right.items()}


def print_table(columns):
    names = dict.fromkeys(name for column in sorted(columns.values(), key=len, reverse=True) for name in column)
    print(f"| Test | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name in sorted(names, key=lambda name: " " in name):
        print(f"| {name} | {' | '.join(str(column.get(name, '')) for column in columns.values())} |")


def real_processes(folder):
    sets = {
        "Sunspots": lf.read(folder / "sunspots.csv", y="y", dt=1.0),
        "Gas furnace": lf.read(folder / "gas_furnace.csv", y="y_co2", u="u_gas_rate", dt=1.0),
        "Hair dryer": lf.read(folder / "hair_dryer.csv", y="y_temperature", u="u_voltage", dt=1.0),
    }
    columns = {}
    for name, data in sets.items():
        delay = {"nk": int(lf.estimate_delay(data)[0])} if data.u_names else {}
        found = select(data, max_order=15, **delay)
        rule = {"working rule, predictor": found.predictor_order, "working rule, plant": found.order}
        columns[name] = found.votes | rule | {"estimated delay": delay.get("nk", "")}
    return columns


def main(runs=200):
    print(f"Percent of {runs} runs that pick order 2, with 500 / 5,000 samples\n")
    columns = {}
    for case in CASES:
        short, long = (study(case, samples, runs, searches=True) for samples in (500, 5000))
        columns[case] = {name: f"{100 * short[name]:.0f} / {100 * long[name]:.0f}" for name in short}
    print_table(columns)
    if "LAGFIT_DATA" in os.environ:
        print("\nVotes on real processes, up to order 15\n")
        print_table(real_processes(Path(os.environ["LAGFIT_DATA"])))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
