"""How often `nlhw` and `wiener_hammerstein` find random simulated plants at 30 dB.

A fit is scored on a new record against the true plant itself, which a fit started from the truth can at best equal.
Usage: block_plants.py [PLANTS [FIRST_SEED]]
"""

import sys
import time
import warnings

import lagfit as lf
import numpy as np
from scipy.signal import lfilter

ROWS = 3000
SMOOTH = [np.tanh, lambda v: v + 0.3 * v**2, lambda v: v + 0.15 * v**3, lambda v: np.log1p(np.exp(3 * v))]


def random_filter(rng, order):
    """Its input and its output have about the same size."""
    poles = list(rng.uniform(0.2, 0.95, order % 2))
    for _ in range(order // 2):
        pole = rng.uniform(0.5, 0.95) * np.exp(1j * rng.uniform(0.1, 1.2))
        poles += [pole, pole.conjugate()] if rng.random() < 0.6 else list(rng.uniform(0.2, 0.95, 2))
    top, bottom = np.append(0.0, np.poly(rng.uniform(-0.9, 0.7, order - 1))), np.poly(poles).real
    top *= rng.choice([-1, 1]) / lfilter(top, bottom, excitation(rng)).std()
    return lambda v: lfilter(top, bottom, v)


def excitation(rng):
    return lfilter([0.8], [1, -0.6], rng.normal(size=ROWS))


def backlash(v, width):
    position, result = v[0], np.empty(len(v))
    for t, value in enumerate(v):
        result[t] = position = min(max(position, value - width / 2), value + width / 2)
    return result


def random_curve(rng, kind):
    low, high, width, smooth = -rng.uniform(0.2, 1.2), rng.uniform(0.2, 1.2), rng.uniform(0.2, 1.2), rng.choice(SMOOTH)
    return {
        None: lambda v: v,
        "spline": smooth,
        "saturation": lambda v: np.clip(v, low, high),
        "deadzone": lambda v: v - np.clip(v, 0.6 * low, 0.6 * high),
        "backlash": lambda v: backlash(v, width),
    }[kind]


def random_plant(rng, shape):
    """The plant as a function of the input, and the call that fits it."""
    if shape == "Wiener-Hammerstein":
        orders = rng.integers(1, 4, 2)
        first, curve, second = random_filter(rng, orders[0]), rng.choice(SMOOTH), random_filter(rng, orders[1])
        return lambda u: second(curve(first(u))), lambda data: lf.wiener_hammerstein(data, order=orders.sum(), nk=2)
    order = rng.integers(1, 4)
    kinds = [
        str(rng.choice(["spline", "saturation", "deadzone", "backlash"])) if side in shape else None
        for side in ("Hammerstein", "Wiener")
    ]
    before, linear, after = random_curve(rng, kinds[0]), random_filter(rng, order), random_curve(rng, kinds[1])
    size = linear(before(excitation(rng))).std()
    return (
        lambda u: after(linear(before(u)) / size),
        lambda data: lf.nlhw(data, nb=order, nf=order, input=kinds[0], output=kinds[1]),
    )


def shortfall(seed, shape):
    """The points of fit by which the model is behind the true plant, and the seconds that its fit took."""
    rng = np.random.default_rng(seed)
    plant, fit = random_plant(rng, shape)
    records = []
    for u in (excitation(rng), excitation(rng)):
        y = plant(u)
        records.append(lf.Data(y + 10**-1.5 * y.std() * rng.normal(size=ROWS), u))
    began = time.process_time()
    model, seconds = fit(records[0]), time.process_time() - began
    measured = records[1].y[200:, 0]
    errors = [np.std(measured - run[200:]) for run in (model.simulate(records[1]), y)]
    return 100 * (errors[0] - errors[1]) / measured.std(), seconds


def main(plants=100, first=0):
    shapes = ["Hammerstein", "Wiener", "Hammerstein and Wiener", "Wiener-Hammerstein"]
    for place, shape in enumerate(shapes):
        seeds = np.arange(first + place, first + plants, len(shapes))
        behind, seconds = np.array([shortfall(seed, shape) for seed in seeds]).T
        missed = {int(seed): round(float(own), 1) for seed, own in zip(seeds, behind, strict=True) if own > 2}
        print(
            f"{shape}: {np.sum(behind <= 2)} of {len(seeds)} within 2 points, in {np.median(seconds):.2f} s. {missed}"
        )


if __name__ == "__main__":
    warnings.simplefilter("ignore", lf.LagfitWarning)
    main(*map(int, sys.argv[1:]))
