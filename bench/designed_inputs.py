"""Designed inputs for a simulated second-order plant with output noise, and the variance that robust losses save.

Run: python bench/designed_inputs.py [runs]
"""

import sys

import lagfit as lf
import numpy as np
from interval_coverage import A, B
from scipy.signal import lfilter

SAMPLES, NOISE = 2000, 0.1
PLANT = lf.Polynomial(B=B, F=A, noise_cov=NOISE**2, dt=1e-3)
DESIGNS = {
    "Power 1, trace": {"power": 1.0},
    "Power 1, determinant": {"power": 1.0, "criterion": "determinant"},
    "Amplitude 1, trace": {"amplitude": 1.0},
}


def fitted_covariance(u, runs, seed=0):
    """Of the parameters of OE fits to the same input in fresh noise."""
    clean, rng = lfilter(B, A, u), np.random.default_rng(seed)
    records = (lf.Data(clean + NOISE * rng.normal(size=len(u)), u, dt=1e-3) for _ in range(runs))
    return np.cov([list(lf.oe(data, nb=2, nf=2, offset=False).params.values()) for data in records], rowvar=False)


def variance_in_student_noise(loss, runs, samples=1000):
    """N var(b) for y = b u + Student-t(3) noise, and the mean of what the fits state for it."""
    found = []
    for run in range(runs):
        rng = np.random.default_rng(run)
        u = rng.normal(size=samples)
        model = lf.fir(lf.Data(u + rng.standard_t(3, samples), u), nb=1, nk=0, loss=loss)
        found.append([(model.params["b0"] - 1.0) ** 2, model.stderr["b0"] ** 2])
    return samples * np.mean(found, axis=0)


def main(runs=4000):
    print("| Design | Cost | White input's | Fits' variances over those predicted |\n|---|--:|--:|---|")
    for name, options in DESIGNS.items():
        design = lf.design_input(PLANT, SAMPLES, **options)
        ratios = fitted_covariance(design.signal, runs).diagonal() / design.accuracy.cov.diagonal()
        print(
            f"| {name} | {design.cost:.3g} | {design.white_cost:.3g} | {ratios.min():.2f} to {ratios.max():.2f} |",
            flush=True,
        )
    print("\n| Loss | N var(b) | As the fits state it |\n|---|--:|--:|")
    for loss in ("squared", "huber", "student", "absolute"):
        print(f"| {loss} | {' | '.join(f'{one:.2f}' for one in variance_in_student_noise(loss, runs))} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
