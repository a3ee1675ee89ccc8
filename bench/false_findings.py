"""How often data.check() finds fault with clean, simulated, open-loop data.

Run: python bench/false_findings.py [runs]
"""

import sys
from collections import Counter

import lagfit as lf
import numpy as np
from scipy.signal import butter, lfilter, max_len_seq


def held(values, samples, hold):
    return np.repeat(values, hold)[:samples]


INPUTS = {
    "white": lambda rng, n: rng.normal(size=n),
    "coloured": lambda rng, n: lfilter([1.0], [1.0, -0.9], rng.normal(size=n)),
    "band-limited": lambda rng, n: lfilter(*butter(4, 0.2), rng.normal(size=n)),
    "binary": lambda rng, n: held(rng.choice([-1.0, 1.0], n), n, 5),
    "periodic binary": lambda rng, n: held(np.resize(np.roll(max_len_seq(6)[0], rng.integers(63)), n), n, 2) - 0.5,
    "steps": lambda rng, n: held(rng.normal(size=n), n, n // 15),
    "multisine": lambda rng, n: np.sin(
        np.outer(np.arange(n), np.arange(1, 31) * np.pi / 50) + rng.uniform(0, 7, 30)
    ).sum(1),
}


def clean_record(rng, make_input):
    """A second-order plant with one or two inputs, a delay, white or coloured noise, and sometimes a coarse sensor."""
    samples = int(rng.choice([300, 1000, 5000]))
    u = np.column_stack([make_input(rng, samples), rng.normal(size=samples)])[:, : rng.integers(1, 3)]
    pole = rng.uniform(0.5, 0.95) * np.exp(1j * rng.uniform(0.0, 0.8))
    a = np.poly([pole, pole.conjugate()]).real
    y = sum(lfilter(np.r_[np.zeros(rng.integers(1, 6)), 1.0, rng.uniform(-0.5, 1.0)], a, column) for column in u.T)
    noise = lfilter([1.0], [[1.0], a, [1.0, -0.9]][rng.integers(3)], rng.normal(size=samples))
    y = y / y.std() + noise / noise.std() * rng.choice([0.01, 0.03, 0.1, 0.3])
    return lf.Data(np.round(y, 2) if rng.random() < 0.25 else y, u)


def study(name, runs, seed=0):
    """The kinds found in each run."""
    records = (clean_record(np.random.default_rng([seed, run]), INPUTS[name]) for run in range(runs))
    return [{finding.kind for finding in record.check().findings} for record in records]


def main(runs=500, seed=1):
    print(f"False findings of data.check() in {runs} clean records for each kind of input")
    for name in INPUTS:
        found = study(name, runs, seed)
        kinds = Counter(kind for run in found for kind in run)
        print(f"{name:16} {np.mean([bool(run) for run in found]):6.1%}  {dict(kinds) or ''}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
