"""How often `modal` finds the modes of simulated structures, and how often its intervals hold.

Usage: modal_study.py [STRUCTURES [FIRST_SEED]]
"""

import sys
import time
from typing import NamedTuple

import lagfit as lf
import numpy as np
from scipy import optimize, signal

RATE, BAND = 256.0, (5.0, 80.0)  # Hz
# The size of any unmeasured forces, over that of the measured ones.
CASES = {
    "Inputs and outputs": 0.0,
    "With unmeasured forces": 0.3,
    "Outputs alone": 0.0,
}


class Structure(NamedTuple):
    hz: np.ndarray
    damping: np.ndarray
    shapes: np.ndarray  # Outputs by modes.
    participation: np.ndarray  # Modes by inputs.

    def accelerations(self, u, rate=RATE):
        """The response to forces that are held between the samples."""
        y = np.zeros((len(u), len(self.shapes)))
        for hz, damping, shape, drive in zip(self.hz, self.damping, self.shapes.T, self.participation, strict=True):
            w = 2 * np.pi * hz / rate
            top, bottom, _ = signal.cont2discrete(([1, 0, 0], [1, 2 * damping * w, w**2]), 1.0)
            y += np.outer(signal.lfilter(top[0], bottom, u @ drive), shape)
        return y

    def record(self, rng, rows=8192, snr_db=30.0, band=BAND, unmeasured=0.0):
        """Band-limited forces and noisy accelerations. The structure is already moving at the first row."""
        u = rng.standard_normal((rows + 4096, self.participation.shape[1]))
        u = signal.sosfilt(signal.butter(8, band, "bandpass", fs=RATE, output="sos"), u, axis=0)
        force = u + unmeasured * u.std() * rng.standard_normal(u.shape) if unmeasured else u
        y, u = self.accelerations(force)[-rows:], u[-rows:]
        return y + y.std(axis=0) * 10 ** (-snr_db / 20) * rng.standard_normal(y.shape), u


def random_structure(rng, outputs=4):
    """3 to 12 modes from 8 to 72 Hz, of which the closest pair is 2% apart, with one or two forces."""
    count = rng.integers(3, 13)
    while True:
        hz = rng.uniform(8.0, 70.0, count - 1)
        hz = np.sort(np.append(hz, 1.02 * hz[0]))
        if (hz[1:] / hz[:-1]).min() > 1.0199:
            break
    damping, shapes = rng.uniform(0.005, 0.03, count), rng.standard_normal((outputs, count))
    return Structure(hz, damping, shapes, rng.standard_normal((count, rng.integers(1, 3))))


def score(truth, found):
    """Pair the modes one to one. A found mode is false unless it has a true one of its own within 2%."""
    apart = np.abs(found.hz / truth.hz[:, None] - 1)
    true, own = optimize.linear_sum_assignment(np.minimum(apart, 0.03) + 0.01 * (1 - found.mac(truth.shapes).T))
    true, own = (side[apart[true, own] < 0.02] for side in (true, own))
    near = apart[true, own] < 0.005
    intervals, largest = found.confidence(), np.abs(found.shapes[:, own]).argmax(axis=0)
    shapes = truth.shapes[:, true] / truth.shapes[largest, true]
    return {
        "modes": len(truth.hz),
        "paired": len(true),
        "near": near.sum(),
        "right": (near & (np.abs(found.damping[own] / truth.damping[true] - 1) < 0.15)).sum(),
        "false": len(found) - len(true),
        "hz": intervals.hz[own].contains(truth.hz[true]).sum(),
        "damping": intervals.damping[own].contains(truth.damping[true]).sum(),
        "shapes": (intervals.shapes_real[:, own].contains(shapes).sum() - len(true)) / (len(shapes) - 1),
    }


def main(structures=100, first_seed=50_000):
    print("| From | Right | In frequency alone | False a structure | Hz holds | Damping holds | Shape holds | Time |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for name, unmeasured in CASES.items():
        scores, seconds = [], []
        for seed in range(first_seed, first_seed + structures):
            rng = np.random.default_rng(seed)
            truth = random_structure(rng)
            y, u = truth.record(rng, unmeasured=unmeasured)
            alone = name == "Outputs alone"
            data, began = lf.Data(y, None if alone else u, 1 / RATE, time_unit="s"), time.process_time()
            found = lf.modal(data, BAND if alone else None)
            seconds.append(time.process_time() - began)
            scores.append(score(truth, found))
        total = {key: sum(one[key] for one in scores) for key in scores[0]}
        cells = [f"{total[key] / total['modes']:.1%}" for key in ("right", "near")]
        cells.append(f"{total['false'] / structures:.2f}")
        cells += [f"{total[key] / total['paired']:.1%}" for key in ("hz", "damping", "shapes")]
        print(f"| {name} | {' | '.join(cells)} | {np.median(seconds):.2f} s |", flush=True)
    print(f"\n{total['modes']} modes in {structures} structures")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
