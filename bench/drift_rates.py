"""How often a stream's drift test raises a false alarm, and how soon a true one, on simulated plants."""

import lagfit as lf
import numpy as np
from scipy.signal import lfilter

A, B, C = [1.0, -1.5, 0.7], [0.0, 1.0, 0.5], [1.0, -1.0, 0.2]


def coloured(pole):
    return lambda rng, n: lfilter([np.sqrt(1 - pole**2)], [1, -pole], rng.normal(size=n + 2000))[2000:]


def white(rng, n):
    return rng.normal(size=n)


def through_plant(noise, c=(1.0,)):
    return lambda rng, n: lfilter(c, A, noise(rng, n))


def arx(data):
    return lf.arx(data, na=2, nb=2)


def oe(data):
    return lf.oe(data, nb=2, nf=2)


# The disturbance at the output, and the fit.
CASES = {
    "ARX, Gaussian noise": (through_plant(white), arx),
    "ARMAX": (through_plant(white, C), lambda data: lf.armax(data, na=2, nb=2, nc=2)),
    "ARX, Student-t(3) noise": (through_plant(lambda rng, n: rng.standard_t(3, size=n)), arx),
    "ARX, whose residuals are coloured": (through_plant(coloured(0.6)), arx),
    "OE, white noise": (white, oe),
    "OE, noise with a pole at 0.95": (coloured(0.95), oe),
    "OE, white noise and a pole at 0.99": (lambda rng, n: white(rng, n) + coloured(0.99)(rng, n), oe),
}
CHANGES = {
    "Gain up by 10%": lambda u, e: 0.1 * lfilter(B, 1.0, u),
    "Errors shifted by one standard deviation": lambda u, e: np.full(len(u), 0.05),
    "Noise doubled": lambda u, e: e,
}


def record(rng, disturbance, samples):
    u = rng.normal(size=samples)
    return lfilter(B, A, u) + 0.05 * disturbance(rng, samples), u


def alarms(stream, y, u):
    """Looks after every hundred samples, and lowers the alarm."""
    count = 0
    for row, (input_, output) in enumerate(zip(u.tolist(), y.tolist(), strict=True), 1):
        stream.step(input_, output)
        if row % 100 == 0 and stream.drift:
            count += 1
            stream.clear_drift()
    return count


def false_alarms(case, rate, runs, samples, training=2000):
    """Per sample. Each run fits its own model."""
    (disturbance, fit), count = CASES[case], 0
    for seed in range(runs):
        rng = np.random.default_rng(seed)
        model = fit(lf.Data(*record(rng, disturbance, training)))
        count += alarms(model.stream(false_alarm_rate=rate), *record(rng, disturbance, samples))
    return count / (runs * samples)


def delay(change, seed, before=2000, after=2000):
    """Samples from the change to the alarm, at the default rate."""
    rng = np.random.default_rng(seed)
    stream = arx(lf.Data(*record(rng, through_plant(white), 2000))).stream()
    u, e = rng.normal(size=before + after), 0.05 * rng.normal(size=before + after)
    y = lfilter([1.0], A, lfilter(B, 1.0, u) + e + (np.arange(len(u)) >= before) * CHANGES[change](u, e))
    for input_, output in zip(u.tolist(), y.tolist(), strict=True):
        stream.step(input_, output)
    return stream.drift.sample - before if stream.drift else np.inf


def main():
    print("| Plant and model | False alarms per sample, stated 1e-4 | Stated 1e-7 |\n|---|--:|--:|")
    for case in CASES:
        rates = false_alarms(case, 1e-4, 200, 10_000), false_alarms(case, 1e-7, 200, 100_000)
        print(f"| {case} | {' | '.join(f'{rate:.0e}' if rate else '0' for rate in rates)} |", flush=True)
    print("\n| Change | Median delay, samples | Longest |\n|---|--:|--:|")
    for change in CHANGES:
        delays = [delay(change, seed) for seed in range(200)]
        print(f"| {change} | {np.median(delays):.0f} | {max(delays):.0f} |")


if __name__ == "__main__":
    main()
