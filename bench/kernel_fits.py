"""Impulse responses of random simulated systems of order 10, from 300 samples at 10 dB.

The fit is 100 (1 - |g - estimate|/|g - mean g|) over the first 100 lags.
Run: python bench/kernel_fits.py [systems] [seed]
"""

import sys
import time
import warnings

import lagfit as lf
import numpy as np
from random_systems import stable_polynomial
from scipy.signal import lfilter

SAMPLES, ORDER, LAGS, SETTLING = 300, 10, 100, 200


def by_aic(method, data, most):
    """Every order on the same rows, and then the best on all that it can use."""

    def fit(order, first=0):
        return getattr(lf, method)(data[first:], nb=order, **{"na": order} if method == "arx" else {})

    return fit(min(range(1, most + 1), key=lambda order: fit(order, most - order).info.aic))


METHODS = {
    "FIR by AIC": lambda data: by_aic("fir", data, 70),
    "ARX by AIC": lambda data: by_aic("arx", data, 30),
    "`impulseest`": lf.impulseest,
    '`impulseest`, "tc"': lambda data: lf.impulseest(data, kernel="tc"),
    '`impulseest`, "ss"': lambda data: lf.impulseest(data, kernel="ss"),
    'ARX(30,30), "tc"': lambda data: lf.arx(data, na=30, nb=30, regularization="tc"),
}


def random_case(rng):
    a, b = stable_polynomial(rng, ORDER, 0.95), np.r_[0.0, rng.normal(size=ORDER)]
    u = rng.normal(size=SETTLING + SAMPLES)
    y = lfilter(b, a, u)[SETTLING:]
    data = lf.Data(y + y.std() / np.sqrt(10.0) * rng.normal(size=SAMPLES), u[SETTLING:])
    return data, lfilter(b, a, np.eye(LAGS + 1)[0])[1:]


def study(method, systems, seed=0):
    """For each system: the fit, the share of the truth that lies in the 95% band, and the seconds."""
    rows = []
    for number in range(systems):
        data, truth = random_case(np.random.default_rng([seed, number]))
        began = time.perf_counter()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", lf.LagfitWarning)
            model = method(data)
        seconds, band = time.perf_counter() - began, model.confidence().impulse(LAGS + 1)[1:]
        rows.append([lf.metrics.fit_percent(truth, band.value), band.contains(truth)[:30].mean(), seconds])
    return np.array(rows).T


def main(systems=500, seed=0):
    print("| Estimate | Median fit | Worst tenth, below | First 30 lags in the 95% band | Median ms |")
    print("|---|--:|--:|--:|--:|")
    for name, method in METHODS.items():
        fits, held, seconds = study(method, systems, seed)
        print(
            f"| {name} | {np.median(fits):.1f} | {np.quantile(fits, 0.1):.1f} | {held.mean():.0%} "
            f"| {1e3 * np.median(seconds):.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
