"""How often the default fit reaches the loss of the true parameters, on simulated random systems.

The scorer is SciPy alone. Run: python bench/random_systems.py [systems] [seed]
"""

import sys
import time
import warnings

import lagfit as lf
import numpy as np
from scipy.signal import lfilter

SAMPLES = 2000
SIGNAL_TO_NOISE = 10.0  # 20 dB.


def stable_polynomial(rng, order, largest):
    roots = []
    while len(roots) < order:
        radius = rng.uniform(0.1, largest) if rng.random() < 0.5 else largest * np.sqrt(rng.uniform(0.5, 1.0))
        if len(roots) + 2 <= order and rng.random() < 0.6:
            root = radius * np.exp(1j * np.pi * rng.random() ** rng.choice([1, 3]))
            roots += [root, root.conjugate()]
        else:
            roots.append(radius * rng.choice([1.0, 1.0, -1.0]))
    return np.poly(roots).real


def random_case(kind, rng):
    """Data from rest, the true polynomials and the orders to fit."""
    n = int(rng.integers(1, 7))
    true = dict.fromkeys("ACDF", np.ones(1)) | {"B": np.r_[0.0, rng.normal(size=n)]}
    letters = {"armax": "AC", "oe": "F", "bj": "CDF"}[kind]
    true |= {letter: stable_polynomial(rng, n, 0.98 if letter in "AF" else 0.95) for letter in letters}
    u = rng.normal(size=SAMPLES)
    signal = lfilter(true["B"], np.convolve(true["A"], true["F"]), u)
    noise = lfilter(true["C"], np.convolve(true["A"], true["D"]), rng.normal(size=SAMPLES))
    y = signal + noise * signal.std() / noise.std() / SIGNAL_TO_NOISE
    return y, u, true, {f"n{letter.lower()}": n for letter in letters + "B"}


def loss(y, u, A, B, C, D, F, offset=0.0):
    """The mean squared prediction error, with the predictor's initial state fitted by least squares."""
    errors = lfilter(D, C, lfilter(A, 1.0, y) - lfilter(B, F, u) - offset)
    pulses = np.eye(len(y), max(len(A) + len(F) + len(D), len(B) + len(D), len(C) + len(F)))
    starts = np.linalg.qr(lfilter([1.0], C, lfilter([1.0], F, pulses, axis=0), axis=0))[0]
    return np.mean((errors - starts @ (starts.T @ errors)) ** 2)


def study(kind, systems, seed):
    """Each fit's loss over that of the true parameters, and the time it took."""
    ratios, times = [], []
    for number in range(systems):
        y, u, true, orders = random_case(kind, np.random.default_rng([seed, number]))
        began = time.perf_counter()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", lf.LagfitWarning)
            model = getattr(lf, kind)(lf.Data(y, u), **orders)
        times.append(time.perf_counter() - began)
        fitted = loss(y, u, model.A, model.B, model.C, model.D, model.F, model.offset)
        ratios.append(fitted / loss(y, u, **true))
    return np.array(ratios), np.array(times)


def main(systems=1000, seed=0):
    print(f"{systems} random systems of order 1 to 6 each, {SAMPLES} samples, 20 dB")
    for kind in ("armax", "oe", "bj"):
        ratios, times = study(kind, systems, seed)
        print(
            f"{kind:6} within 1% of the true loss, or below: {np.mean(ratios <= 1.01):.1%}   "
            f"below it: {np.mean(ratios <= 1.0):.1%}   worst ratio {ratios.max():.3f}   "
            f"median {1e3 * np.median(times):.1f} ms, mean {1e3 * times.mean():.1f} ms"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
