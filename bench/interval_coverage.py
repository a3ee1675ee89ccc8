"""How often 95% intervals hold the truth, on plants that SciPy simulates.

Run: python bench/interval_coverage.py [runs] [seed]
"""

import sys
import warnings
from collections.abc import Callable
from typing import NamedTuple

import lagfit as lf
import numpy as np
from scipy.signal import freqz, lfilter

SAMPLES, AHEAD, SETTLING = 1000, 10, 300
A, B = [1.0, -1.40429502, 0.69767633], [0.0, 0.15557947, 0.13780184]
FREQUENCIES = np.array([0.05, 0.3, 0.6, 1.2])
NOISE = 0.1


class Case(NamedTuple):
    fit: Callable
    params: dict
    plant: tuple = (B, A)
    noise: tuple = ([1.0], [1.0])
    has_noise_model: bool = True
    heavy_tails: bool = False


def sampled_lag(gain, tau, delay):
    """gain exp(-delay s)/(1 + tau s), with its input held for a sample."""
    whole, pole = int(delay), np.exp(-1.0 / tau)
    late = np.exp(-(1.0 - (delay - whole)) / tau)
    return [0.0] * (whole + 1) + [gain * (1.0 - late), gain * (late - pole)], [1.0, -pole]


OF_B, COLOUR = {"b1": B[1], "b2": B[2]}, ([1.0, 0.5], [1.0, -0.8])
OF_A, OF_F = OF_B | {"a1": A[1], "a2": A[2]}, OF_B | {"f1": A[1], "f2": A[2]}
IN_COLOUR = {"noise": COLOUR, "has_noise_model": False}
CASES = {
    "ARX": Case(lambda data: lf.arx(data, na=2, nb=2), OF_A, noise=([1.0], A)),
    "ARMAX": Case(lambda data: lf.armax(data, na=2, nb=2, nc=1), OF_A | {"c1": 0.5}, noise=([1.0, 0.5], A)),
    "BJ": Case(lambda data: lf.bj(data, nb=2, nc=1, nd=1, nf=2), OF_F | {"c1": 0.5, "d1": -0.8}, noise=COLOUR),
    "OE, coloured noise": Case(lambda data: lf.oe(data, nb=2, nf=2), OF_F, **IN_COLOUR),
    "ssest": Case(lambda data: lf.ssest(data, order=2), {}, noise=([1.0, 0.5], A)),
    "Process model, coloured noise": Case(
        lambda data: lf.procest(data, "P1D"),
        {"gain": 4.0, "tau": 8.0, "delay": 3.5},
        sampled_lag(4.0, 8.0, 3.5),
        **IN_COLOUR,
    ),
}
FURTHER_CASES = {
    "subspace": Case(lambda data: lf.subspace(data, order=2), {}, noise=([1.0, 0.5], A)),
    "iv, coloured noise": Case(lambda data: lf.iv(data, na=2, nb=2), OF_A, noise=COLOUR),
    "impulseest, coloured noise": Case(lf.impulseest, OF_B | {"b2": B[2] - A[1] * B[1]}, **IN_COLOUR),
    "OE, weighted to 0.1 - 1.5": Case(lambda data: lf.oe(data, nb=2, nf=2, weighting=(0.1, 1.5)), OF_F, **IN_COLOUR),
    "OE, Huber, coloured t(3) noise": Case(
        lambda data: lf.oe(data, nb=2, nf=2, loss="huber"), OF_F, heavy_tails=True, **IN_COLOUR
    ),
} | {
    f"ARX, {loss}, t(3) noise": Case(
        lambda data, loss=loss: lf.arx(data, na=2, nb=2, loss=loss), OF_A, noise=([1.0], A), heavy_tails=True
    )
    for loss in ("huber", "student", "absolute")
}


def one_run(case, rng):
    """For each kind of quantity, the share of its intervals that hold the truth."""
    rows = SETTLING + SAMPLES + AHEAD
    u, e = rng.normal(size=rows), NOISE * (rng.standard_t(3, rows) if case.heavy_tails else rng.normal(size=rows))
    y = 20.0 + lfilter(*case.plant, u) + lfilter(*case.noise, e)
    data = lf.Data(y[SETTLING:-AHEAD], 50.0 + u[SETTLING:-AHEAD])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", lf.LagfitWarning)
        confidence = case.fit(data).confidence(0.95)
    response, band = freqz(*case.plant, FREQUENCIES)[1], confidence.frequency_response(FREQUENCIES)
    phase = band.phase.value + np.angle(response / band.value)
    poles, first = confidence.poles(), np.flatnonzero(case.plant[0])[0]
    found = {
        "Parameters": [confidence.params[name].contains(value) for name, value in case.params.items()],
        "Gain": confidence.dcgain().contains(sum(case.plant[0]) / sum(case.plant[1])),
        "Frequency response": [band.magnitude.contains(np.abs(response)), band.phase.contains(phase)],
        "Step response": confidence.step(30).contains(lfilter(*case.plant, np.ones(30)))[first:],
        "Poles": poles.contains(np.sort_complex(np.roots(case.plant[1]))[::-1]) if len(poles.value) else [],
        "Noise spectrum": [],
        "Forecast": confidence.forecast(data, 50.0 + u[-AHEAD:]).contains(y[-AHEAD:]),
    }
    if case.has_noise_model and not case.heavy_tails:
        spectrum = NOISE**2 * np.abs(freqz(*case.noise, FREQUENCIES)[1]) ** 2
        found["Noise spectrum"] = confidence.noise_spectrum(FREQUENCIES).contains(spectrum)
    return {kind: np.mean(held) if np.size(held) else np.nan for kind, held in found.items()}


def study(case, runs, seed=0):
    found = [one_run(case, np.random.default_rng([seed, run])) for run in range(runs)]
    return {kind: 100.0 * np.mean([one[kind] for one in found]) for kind in found[0]}


def spectral_study(estimator, runs, seed=0):
    """The same over all frequencies, for the magnitude, the phase and the noise spectrum."""
    shares = []
    for run in range(runs):
        u, e = np.random.default_rng([seed, run]).normal(size=(2, SETTLING + 4 * SAMPLES))
        y = lfilter(B, A, u) + lfilter(*COLOUR, NOISE * e)
        estimate = estimator(lf.Data(y[SETTLING:], u[SETTLING:]))
        response, band = freqz(B, A, estimate.w)[1], estimate.response_band()
        phase = band.phase.value + np.angle(response / band.value)
        noise = estimate.noise_band().contains(NOISE**2 * np.abs(freqz(*COLOUR, estimate.w)[1]) ** 2)
        shares.append(
            [band.magnitude.contains(np.abs(response)).mean(), band.phase.contains(phase).mean(), noise.mean()]
        )
    return 100.0 * np.mean(shares, axis=0)


def step_test_study(pole, runs, seed=0):
    """For the gain, time constant and dead time from one step in 300 samples, with noise that has this pole."""
    t, rng, held = np.arange(300.0), np.random.default_rng(seed), []
    for _ in range(runs):
        noise = lfilter([1.0 - pole], [1.0, -pole], rng.normal(0.0, NOISE, 400))[100:]
        model = lf.procest(lf.Data(2.0 * (1.0 - np.exp(-np.maximum(t - 34.5, 0.0) / 30.0)) + noise, t >= 30))
        held += [
            model.confidence().params[name].contains(truth)
            for name, truth in {"gain": 2, "tau": 30, "delay": 4.5}.items()
        ]
    return 100.0 * np.mean(held)


def main(runs=2000, seed=0):
    for place, (name, case) in enumerate((CASES | FURTHER_CASES).items()):
        found = study(case, runs if name in CASES else runs // 2, seed)
        if place == 0:
            print(f"| Model | {' | '.join(found)} |\n|---|{'--:|' * len(found)}")
        print(f"| {name} | {' | '.join('' if np.isnan(one) else f'{one:.1f}' for one in found.values())} |", flush=True)
    print(
        "\nOne step test, in white and in coloured noise:",
        *(f"{step_test_study(pole, runs // 2, seed):.1f}" for pole in (0.0, 0.8)),
    )
    print("\n| Estimate | Magnitude | Phase | Noise spectrum |\n|---|--:|--:|--:|")
    for estimator in (lf.spa, lf.etfe):
        shares = spectral_study(estimator, runs // 10, seed)
        print(f"| `{estimator.__name__}` | {' | '.join(f'{share:.1f}' for share in shares)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
