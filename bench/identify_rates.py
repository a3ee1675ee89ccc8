"""How near `identify` comes to a fit that is given the true structure, over random simulated systems.

Run: python bench/identify_rates.py [systems [first seed]]. It takes about ten minutes.
"""

import os
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import lagfit as lf
import numpy as np
from joblib import Parallel, delayed
from lab_records import Record
from scipy.signal import dlsim, lfilter

FRESH, SETTLED = 3000, 200  # The rows of fresh data, and those that are left for its start to die out.


class System(NamedTuple):
    data: lf.Data
    fresh_u: np.ndarray
    fresh_y: np.ndarray  # Free of noise, which would hide a model's errors.
    knowing: Callable  # Fits the true structure.
    level: float | None = 0.0  # That of the fresh run at rest. None if a drift leaves it open.


def random_poles(rng, order, slowest=0.93):
    poles = []
    while len(poles) < order:
        radius = rng.uniform(0.3, slowest)
        if order - len(poles) > 1 and rng.random() < 0.5:
            pole = radius * np.exp(1j * rng.uniform(0.1, 1.6))
            poles += [pole, pole.conjugate()]
        else:
            poles.append(radius)
    return np.atleast_1d(np.poly(poles).real)


def random_path(rng, most=4):
    """B and F, scaled so that white input of variance 1 gives an output of variance 1."""
    order = rng.integers(1, most + 1)
    b, f = np.r_[np.zeros(rng.integers(1, 9)), rng.normal(size=rng.integers(1, order + 1))], random_poles(rng, order)
    return b / np.linalg.norm(lfilter(b, f, np.eye(1, 500)[0])), f


def orders_of(b, f):
    return {"nb": int(np.count_nonzero(b)), "nf": len(f) - 1, "nk": int(np.flatnonzero(b)[0])}


def random_input(rng):
    """A source of white, coloured, two-level or held input."""
    kind, pole, hold = rng.integers(4), rng.uniform(0.4, 0.8), rng.integers(2, 6)
    return [
        lambda n: rng.normal(size=n),
        lambda n: lfilter([np.sqrt(1 - pole**2)], [1, -pole], rng.normal(size=n)),
        lambda n: np.repeat(rng.choice([-1.0, 1.0], n), hold)[:n],
        lambda n: np.repeat(rng.uniform(-1.7, 1.7, n), hold)[:n],
    ][kind]


def random_colour(rng):
    return random_poles(rng, rng.integers(0, 3), 0.7), random_poles(rng, rng.integers(1, 3), 0.9)


def noise_for(rng, clean, c=(1.0,), d=(1.0,)):
    """From 10 to 30 dB below the clean signal."""
    v = lfilter(c, d, rng.normal(size=len(clean)))
    return v * clean.std() / v.std() * 10 ** -rng.uniform(0.5, 1.5)


def open_loop(rng, samples, inputs=1):
    paths, sources = zip(*((random_path(rng, 5 - inputs), random_input(rng)) for _ in range(inputs)), strict=True)

    def run(count):
        u = np.column_stack([source(count) for source in sources])
        return u, sum(lfilter(*path, column) for path, column in zip(paths, u.T, strict=True))

    (u, clean), (c, d) = run(samples), random_colour(rng)
    orders = {name: [orders_of(*path)[name] for path in paths] for name in ("nb", "nf", "nk")}
    data = lf.Data(clean + noise_for(rng, clean, c, d), u)
    return System(data, *run(FRESH), lambda data: lf.bj(data, **orders, nc=len(c) - 1, nd=len(d) - 1))


def drifting(rng, samples):
    """A random walk or a ramp of up to the signal's own size, beside the noise."""
    (b, f), source = random_path(rng, 3), random_input(rng)
    u, fresh_u = source(samples), source(FRESH)
    clean = lfilter(b, f, u)
    drift = np.cumsum(rng.normal(size=samples) if rng.random() < 0.6 else np.ones(samples))
    y = clean + noise_for(rng, clean) + (drift - drift.mean()) / drift.std() * clean.std() * rng.uniform(0.2, 1.0)
    knowing = partial(lf.polyest, **orders_of(b, f), nc=1, integrate_noise=True)
    return System(lf.Data(y, u), fresh_u[:, None], lfilter(b, f, fresh_u), knowing)


def damaged(rng, samples):
    """Spikes in 1% of the outputs, 5% missing, and an outage of the input. The rival gets the spikes marked."""
    system = open_loop(rng, samples)
    y, u = system.data.y[:, 0].copy(), system.data.u.copy()
    spikes = rng.random(samples) < 0.01
    y[rng.random(samples) < 0.05] = u[samples // 2 :][:10] = np.nan
    marked = lf.Data(np.where(spikes, np.nan, y), u)
    y[spikes] += 10.0 * np.nanstd(y) * rng.choice([-1, 1], spikes.sum())
    return system._replace(data=lf.Data(y, u), knowing=lambda _: system.knowing(marked))


def closed_loop(rng, samples):
    """Proportional control, at up to two thirds of the gain that would make the loop unstable."""
    (b, f), (c, d), source = random_path(rng, 3), random_colour(rng), random_input(rng)
    size = max(len(b), len(f))
    wide_b, wide_f = (np.pad(one, (0, size - len(one))) for one in (b, f))
    gain = 20.0 * np.sign(b.sum())
    while max(np.abs(np.roots(wide_f + share * gain * wide_b)).max() for share in (1.0, 1.5)) >= 0.99:
        gain *= 0.8
    reference, loop = source(samples), wide_f + gain * wide_b
    v = noise_for(rng, lfilter(b, loop, reference), c, d)
    y = lfilter(b, loop, reference) + lfilter(f, loop, v)
    u = source(FRESH)[:, None]
    orders = orders_of(b, f) | {"nc": len(c) - 1, "nd": len(d) - 1}
    return System(lf.Data(y, reference - gain * y), u, lfilter(b, f, u[:, 0]), lambda data: lf.bj(data, **orders))


def state_space(rng, samples):
    """Two inputs and two outputs, with the noise entering through the states too."""
    order, delay, sources = int(rng.integers(2, 5)), int(rng.integers(1, 5)), [random_input(rng) for _ in range(2)]
    a = rng.normal(size=(order, order))
    a *= rng.uniform(0.6, 0.93) / np.abs(np.linalg.eigvals(a)).max()
    b, c, k = rng.normal(size=(order, 2)), rng.normal(size=(2, order)), rng.normal(size=(order, 2))
    while np.abs(np.linalg.eigvals(a - k @ c)).max() > 0.95:
        k *= 0.7

    def run(count):
        u = np.column_stack([source(count + delay - 1) for source in sources])
        return u[delay - 1 :], dlsim((a, b, c, np.zeros((2, 2)), 1), u[:count])[1]

    (u, clean), v = run(samples), dlsim((a, k, c, np.eye(2), 1), rng.normal(size=(samples, 2)))[1]
    y = clean + v * (clean.std(axis=0) / v.std(axis=0)).min() * 10 ** -rng.uniform(0.5, 1.5)
    return System(lf.Data(y, u), *run(FRESH), lambda data: lf.ssest(data, order=order, nk=delay))


def narx_run(terms, u, e):
    y = np.zeros(len(u))
    signals = {"y": y, "u": u}
    for t in range(12, len(u)):
        total = e[t]
        for factors, value in terms.items():
            for name, lag in factors:
                value *= signals[name][t - lag]
            total += value
        y[t] = min(max(total, -1e3), 1e3)
    return y


def term_names(terms):
    return ["1", *("*".join(f"{name}[t-{lag}]" for name, lag in factors) for factors in terms)]


def narx(rng, samples):
    """One to three products beside the linear terms, and a moving average of noise in the equation."""
    hold = rng.integers(1, 4)
    u, fresh_u, wide_u = (np.repeat(rng.uniform(-1, 1, n), hold)[:n] for n in (samples + SETTLED, FRESH, FRESH))
    while True:
        delay, a = int(rng.integers(1, 6)), random_poles(rng, rng.integers(1, 3), 0.8)
        terms = {(("y", lag),): -a[lag] for lag in range(1, len(a))} | {(("u", delay),): rng.uniform(0.5, 1.0)}
        variables = [("y", 1), ("y", 2), ("u", delay), ("u", delay + 1)]
        for _ in range(rng.integers(1, 4)):
            factors = tuple(sorted(variables[k] for k in rng.integers(4, size=rng.choice([2, 2, 3]))))
            terms[factors] = rng.choice([-1, 1]) * rng.uniform(0.3, 0.8) * 0.4 ** sum(n == "y" for n, _ in factors)
        # The plant itself must stay bounded, with some room.
        if np.abs(narx_run(terms, 1.3 * wide_u, 0.1 * rng.normal(size=FRESH))).max() < 20.0:
            c = random_poles(rng, rng.integers(0, 3), 0.7)
            c = c * (-1.0) ** np.arange(len(c))
            y = narx_run(terms, u, lfilter(c, 1.0, rng.normal(0.0, rng.uniform(0.01, 0.06), len(u))))
            fresh_y = narx_run(terms, fresh_u, np.zeros(FRESH))
            if max(np.abs(y).max(), np.abs(fresh_y).max()) < 20.0:
                break
    return System(
        lf.Data(y, u)[SETTLED:],
        fresh_u[:, None],
        fresh_y,
        lambda data: lf.narx(data, terms=term_names(terms), nc=len(c) - 1),
    )


def hammerstein(rng, samples):
    """A cubic curve before a linear plant, with coloured noise on the measurements."""
    (b, f), hold, (c, d) = random_path(rng, 2), rng.integers(1, 4), random_colour(rng)
    powers = {1: 1.0, int(rng.integers(2, 4)): rng.choice([-1, 1]) * rng.uniform(0.3, 0.8)}

    def run(count):
        u = np.repeat(rng.uniform(-1, 1, count), hold)[:count]
        return u[:, None], lfilter(b, f, sum(value * u**power for power, value in powers.items()))

    u, clean = run(samples)
    terms = [(("y", lag),) for lag in range(1, len(f))]
    terms += [(("u", lag),) * power for lag in np.flatnonzero(b) for power in powers]
    data = lf.Data(clean + noise_for(rng, clean, c, d), u)
    return System(data, *run(FRESH), lambda data: lf.narx(data, terms=term_names(terms), focus="simulation"))


def lab(rng, loop):
    """The inputs and disturbances of lab_records.py, on its stable plants, with an exact sensor."""
    plant = str(rng.choice(["lag", "lag", "resonance", "direct term", "long delay"]))
    disturbance = str(rng.choice(["white", "slow", "random walk", "ramp"]))
    levels = {"plant": plant, "disturbance": disturbance, "loop": loop, "sensor": "fine", "input_noise": "exact"}
    record = Record(rng.integers(2**32), **levels)
    orders = {"nb": len(record.plant.b), "nf": record.plant.order, "nk": record.plant.nk}
    noise = {"white": {}, "slow": {"nc": 1, "nd": 1}}.get(disturbance, {"nc": 1, "integrate_noise": True})
    fresh_u = np.append(np.zeros(SETTLED), record.fresh)[:, None]
    knowing = partial(lf.polyest, **orders, **noise, trend=disturbance == "ramp")
    return System(lf.Data(record.y, record.u), fresh_u, record.plant.response(fresh_u[:, 0]), knowing, None)


LINEAR = {
    "One input": open_loop,
    "Two inputs": lambda rng, samples: open_loop(rng, samples, 2),
    "Drift": drifting,
    "Spikes and gaps": damaged,
    "Closed loop": closed_loop,
    "Two inputs and outputs": state_space,
    "Lab signals": lambda rng, _: lab(rng, "open"),
    "Lab signals, closed loop": lambda rng, _: lab(rng, "closed"),
}
NONLINEAR = {"NARMAX": narx, "Hammerstein": hammerstein}
KINDS = LINEAR | NONLINEAR
MIX = [*KINDS, "One input", "NARMAX", "Lab signals", "Lab signals"]


def system_of(seed):
    rng, kind = np.random.default_rng(seed), MIX[seed % len(MIX)]
    return kind, KINDS[kind](rng, int(rng.choice([500, 1000, 2000])))


def free_run_fit(model, system):
    """Minus infinity if the run diverges."""
    try:
        run = model.simulate(system.fresh_u).reshape(len(system.fresh_u), -1)[SETTLED:]
    except lf.DivergenceError:
        return -np.inf
    truth = system.fresh_y.reshape(len(system.fresh_u), -1)[SETTLED:]
    if system.level is None:
        run = run - (run - truth).mean(axis=0)
    if (np.abs(run - truth).max(axis=0) > 10.0 * np.ptp(truth, axis=0)).any():
        return -np.inf
    return float(
        100.0 * np.mean(1.0 - np.linalg.norm(run - truth, axis=0) / np.linalg.norm(truth - truth.mean(0), axis=0))
    )


class Outcome(NamedTuple):
    kind: str
    shortfall: float  # In points of fit.
    diverged: bool
    linear: bool
    seconds: float
    code: str


def outcome_of(seed):
    kind, system = system_of(seed)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", lf.LagfitWarning)  # The scores judge both fits.
        began = time.perf_counter()
        found = lf.identify(system.data, threads=1)
        seconds = time.perf_counter() - began
        ours = free_run_fit(found.model, system)
        try:
            best = free_run_fit(system.knowing(system.data), system)
        except lf.IdentifiabilityError:
            best = 0.0
    return Outcome(kind, best - ours, ours == -np.inf, not found.model.is_nonlinear, seconds, found.code)


def finds_no_relation(seed):
    """Input and output are each white, coloured or drifting, and independent."""
    rng = np.random.default_rng(seed)
    samples = int(rng.choice([300, 1000, 2000]))
    colours = [((1.0,), (1.0,)), random_colour(rng), random_colour(rng), ((1.0,), (1.0, -1.0))]
    y, u = (lfilter(*colours[rng.integers(4)], rng.normal(size=samples)) for _ in range(2))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", lf.LagfitWarning)
        return lf.identify(lf.Data(y, u if seed % 2 else random_input(rng)(samples)), threads=1).verdict.startswith(
            "No relation"
        )


def gain_error_in_drifting_loop(seed):
    """A lag with a delay under PI control, with some steps of the setpoint, and a random walk or a ramp."""
    rng, t = np.random.default_rng(seed), np.arange(2000)
    gain, tau, delay = rng.choice([-1, 1]) * rng.uniform(0.5, 3.0), rng.uniform(4.0, 25.0), rng.integers(0, 7)
    pole = np.exp(-1.0 / tau)
    b, f = np.append(np.zeros(delay + 1), gain * (1.0 - pole)), [1.0, -pole]
    controller = tau / (gain * (tau + delay + 1)) * rng.uniform(0.5, 1.5) * np.array([1.0, -pole])
    loop = np.polynomial.polynomial.polyadd(np.convolve(f, [1.0, -1.0]), np.convolve(b, controller))
    setpoint = np.repeat(rng.uniform(-1.0, 1.0, 10), 200)
    drift = np.cumsum(rng.normal(size=len(t))) if seed % 2 else t
    v = rng.uniform(0.2, 1.0) * setpoint.std() * drift / drift.std() + rng.normal(0.0, rng.uniform(0.01, 0.05), len(t))
    u = lfilter(np.convolve(controller, f), loop, setpoint - v)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", lf.LagfitWarning)
        model = lf.identify(lf.Data(lfilter(b, f, u) + v, u), "control", threads=1).model
    return abs(model.dcgain() / gain - 1.0)


def main(count=210, first=0):
    seeds = range(int(first), int(first) + int(count))
    outcomes = Parallel(-1)(delayed(outcome_of)(seed) for seed in seeds)
    print("| Systems | Count | Within 2 points | Median shortfall | Diverged | Linear model | Median s | Longest s |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for name, kinds in ({kind: [kind] for kind in KINDS} | {"All linear": LINEAR, "All": KINDS}).items():
        _, shortfalls, diverged, linear, seconds, _ = zip(*(one for one in outcomes if one.kind in kinds), strict=True)
        print(
            f"| {name} | {len(seconds)} | {np.mean(np.array(shortfalls) <= 2.0):.1%} | {np.median(shortfalls):.2f} "
            f"| {sum(diverged)} | {np.mean(linear):.0%} | {np.median(seconds):.1f} | {max(seconds):.1f} |"
        )
    unrelated = Parallel(-1)(delayed(finds_no_relation)(seed) for seed in seeds[: len(seeds) // 2])
    print(f"\nNo relation was reported for {sum(unrelated)} of {len(unrelated)} unrelated pairs.")
    errors = np.array(Parallel(-1)(delayed(gain_error_in_drifting_loop)(seed) for seed in seeds[: len(seeds) // 2]))
    print(f"For control, the gain in a drifting PI loop was within 10% in {np.sum(errors <= 0.1)} of {len(errors)}.")


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    main(*sys.argv[1:])
