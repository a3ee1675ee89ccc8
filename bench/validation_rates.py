"""How often validate rejects a right model and catches a fault, and how often estimate_delay is exact.

All data is simulated. Run: python bench/validation_rates.py [runs]
"""

import sys
import warnings

import lagfit as lf
import numpy as np
from numpy.polynomial.polynomial import polyadd
from scipy.signal import cont2discrete, lfilter

A, B = [1.0, -1.5, 0.7], [0.0, 1.0, 0.5]
# The noise's numerator and denominator, and the fit that has the right structure.
PLANTS = {
    "arx": ([1.0], A, lambda data: lf.arx(data, na=2, nb=2)),
    "armax": ([1.0, -1.0, 0.2], A, lambda data: lf.armax(data, na=2, nb=2, nc=2)),
    "bj": ([1.0, 0.5], [1.0, -0.8], lambda data: lf.bj(data, nb=2, nc=1, nd=1, nf=2)),
    "oe": ([1.0], [1.0], lambda data: lf.oe(data, nb=2, nf=2)),
    "oe, coloured noise": ([1.0], [1.0, -0.9], lambda data: lf.oe(data, nb=2, nf=2)),
}
INPUTS = {
    "white": lambda rng, n: rng.normal(size=n),
    "coloured": lambda rng, n: lfilter([0.45], [1.0, -0.9], rng.normal(size=n)),
    "two-level": lambda rng, n: np.repeat(rng.choice([-1.0, 1.0], n), 3)[:n],
    "closed loop": lambda rng, n: rng.normal(size=n),
}


def record(rng, plant, source, samples):
    reference = INPUTS[source](rng, samples)
    v = lfilter(*PLANTS[plant][:2], 0.5 * rng.normal(size=samples))
    gain = 0.2 * (source == "closed loop")
    loop = polyadd(A, gain * np.array(B))
    y = lfilter(B, loop, reference) + lfilter(A, loop, v)
    return lf.Data(y + 20.0, reference - gain * y + 5.0)


def false_alarms(plant, source, runs, seed=0, samples=1000):
    """The share of right models that fail: on their training data, and on new data once and five times as long."""
    failed = []
    for run in range(runs):
        data = record(np.random.default_rng([seed, run]), plant, source, 6 * samples)
        train = data[:samples]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", lf.LagfitWarning)
            model = PLANTS[plant][2](train)
        failed.append(
            [not lf.validate(model, part).passed for part in (train, data[samples : 2 * samples], data[samples:])]
        )
    return np.mean(failed, axis=0)


FAULTS = {
    "whiteness": lambda e, u: e[1:] + 0.3 * e[:-1],
    "input": lambda e, u: e[1:] + 0.3 * u[:-1],
    "input_times_residual": lambda e, u: e[1:] + 0.3 * e[:-1] * u[:-1],
    "squared_input": lambda e, u: e[1:] + 0.3 * (u[:-1] ** 2 - 1.0),
    "variance": lambda e, u: e[1:] * np.sqrt(1.0 + u[:-1] ** 2),
}


def power(test, runs, seed=0):
    """The share of runs of 2,000 samples in which a test fails a model whose residuals have its fault."""
    caught = 0
    for run in range(runs):
        e, u = np.random.default_rng([seed, run]).normal(size=(2, 2001))
        y = lfilter(B, A, u[1:]) + lfilter([1.0], A, FAULTS[test](e, u))
        caught += lf.validate(lf.Polynomial(A=A, B=B), lf.Data(y, u[1:])).tests[test].failed
    return caught / runs


def delayed_system(rng, kind):
    """Second order, with a delay of 1 to 10 samples."""
    if kind == "sampled":
        frequency, damping = np.exp(rng.uniform(np.log(0.1), np.log(1.2))), rng.uniform(0.1, 1.5)
        b, a, _ = cont2discrete(([frequency**2], [1.0, 2 * damping * frequency, frequency**2]), 1.0)
        b = b[0, 1:]
    else:
        pole = rng.uniform(0.3, 0.95) * np.exp(1j * rng.uniform(0.0, 2.0))
        b, a = (
            rng.normal(size=2),
            np.poly([pole, pole.conjugate()] if rng.random() < 0.6 else rng.uniform(0.1, 0.95, 2)),
        )
    delay = int(rng.integers(1, 11))
    return np.r_[np.zeros(delay), b], a.real, delay


def exact_delays(kind, source, runs, seed=0, samples=1000):
    exact = 0
    for run in range(runs):
        rng = np.random.default_rng([seed, run])
        b, a, delay = delayed_system(rng, kind)
        u = INPUTS[source](rng, samples)
        y = lfilter(b, a, u)
        exact += lf.estimate_delay(lf.Data(y + 0.1 * y.std() * rng.normal(size=samples), u))[0] == delay
    return exact / runs


def main(runs=300):
    print(f"Percent of {runs} right models that fail: training data / as much new data / five times as much\n")
    print(f"| Model | {' | '.join(INPUTS)} |\n|---|{'--:|' * len(INPUTS)}")
    for plant in PLANTS:
        sources = [source for source in INPUTS if source != "closed loop" or not plant.startswith("oe")]
        rates = [" / ".join(f"{100 * rate:.1f}" for rate in false_alarms(plant, source, runs)) for source in sources]
        print(f"| {plant} | {' | '.join(rates)} |", flush=True)
    print("\nFaults caught:", ", ".join(f"{test} {power(test, runs):.0%}" for test in FAULTS))
    for kind in ("sampled", "discrete"):
        rates = (f"{source} {exact_delays(kind, source, runs):.0%}" for source in list(INPUTS)[:3])
        print(f"Exact delays of {kind} systems:", ", ".join(rates), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
