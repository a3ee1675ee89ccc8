"""Simulated exports of a process historian, and how well `identify` finds the plant in them.

python bench/historian.py [draws]
"""

import sys
import tempfile
import time
import warnings
from pathlib import Path

import lagfit as lf
import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import signal

GAIN, TAU, DELAY = 1.8, 20.0, 6  # Minutes.
KP, TI = 0.6, 20.0
MINUTES = [10, 26, 60]
TRUE_STEP = GAIN * (1.0 - np.exp(-(np.array(MINUTES) - DELAY) / TAU))

Floats = NDArray[np.float64]


def swinging_door(values: Floats, deviation: float) -> NDArray[np.int64]:
    """Return the rows that compression stores: a line between two of them passes all others within the deviation."""
    stored, low, high = [0], -np.inf, np.inf
    points = values.tolist()
    for row in range(1, len(points)):
        rise, run = points[row] - points[stored[-1]], row - stored[-1]
        if not low <= rise / run <= high:
            stored.append(row - 1)
            rise, run, low, high = points[row] - points[row - 1], 1, -np.inf, np.inf
        low, high = max(low, (rise - deviation) / run), min(high, (rise + deviation) / run)
    return np.unique([*stored, len(points) - 1])


def on_change(values: Floats, deadband: float) -> NDArray[np.int64]:
    """Return the rows at which a value has moved by more than the deadband since it was last stored."""
    stored, points = [0], values.tolist()
    for row, value in enumerate(points):
        if abs(value - points[stored[-1]]) > deadband:
            stored.append(row)
    return np.array(stored)


def routine_operation(seed: int, days: int = 60) -> pd.DataFrame:
    """Simulate a PI loop, with four setpoint changes and two tests by hand. It has one row a minute."""
    rng, rows = np.random.default_rng(seed), 1440 * days
    disturbance = signal.lfilter([1.0], np.poly([0.9, 0.998]), rng.normal(0.0, 0.006, rows))
    noise = rng.normal(0.0, 0.03, rows)
    events = rng.permutation((rows * (np.arange(6) + rng.uniform(0.2, 0.8, 6)) / 6).astype(int))
    setpoint, by_hand = np.zeros(rows), np.full(rows, np.nan)
    for row in events[:4]:
        setpoint[row:] += rng.choice([-1.0, 1.0]) * rng.uniform(1.5, 3.0)
    for row in events[4:]:
        by_hand[row : row + 120], by_hand[row + 120 : row + 240] = 2.0, -2.0
    pole, state, integral, level = np.exp(-1.0 / TAU), 0.0, 0.0, 0.0
    pv, op = np.zeros(rows), np.zeros(rows)
    for k in range(rows):
        state = pole * state + GAIN * (1.0 - pole) * (op[k - 1 - DELAY] if k > DELAY else 0.0)
        pv[k] = state + disturbance[k] + noise[k]
        error = setpoint[k] - pv[k]
        if np.isnan(by_hand[k]):
            integral += KP * error / TI
            op[k] = level = KP * error + integral
        else:
            op[k] = level + by_hand[k]
            integral = op[k] - KP * error  # So that the return to automatic has no bump.
    stamps = pd.date_range("2024-01-01", periods=rows, freq="min")
    mode = np.where(np.isnan(by_hand), "AUTO", "MAN")
    return pd.DataFrame({"time": stamps, "PV": 80.0 + pv, "OP": 50.0 + op, "SP": 80.0 + setpoint, "mode": mode})


def long_export(loop: pd.DataFrame, seed: int, compress=swinging_door, deviation: float = 0.1) -> pd.DataFrame:
    """Return the loop's tags as a historian exports them. A few measurements are 0.0, with a bad quality."""
    parts = []
    for name in ("PV", "OP", "SP"):
        stored = loop.iloc[compress(loop[name].to_numpy(), deviation)]
        columns = {"value": stored[name].round(4), "quality": "Good", "mode": stored["mode"]}
        parts.append(pd.DataFrame({"tag": f"TIC101.{name}", "time": stored["time"], **columns}))
    bad = np.random.default_rng(seed).choice(parts[0].index, 20, replace=False)
    parts[0].loc[bad, ["value", "quality"]] = 0.0, "Bad"
    return pd.concat(parts).sort_values("time", kind="stable")


def step_response(model: lf.Model) -> Floats:
    """Return the response to a unit step from the loop's usual input, at `MINUTES`."""
    run = model.simulate(50.0 + (np.arange(200) >= 100))
    return (run[100:] - run[99])[MINUTES]


def main(draws: int) -> None:
    print(f"True step response at {MINUTES} min: {TRUE_STEP.round(2)}")
    worst = []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(draws):
            long_export(routine_operation(seed), seed).to_csv(Path(folder) / "export.csv", index=False)
            start = time.perf_counter()
            found = lf.identify(lf.read(Path(folder) / "export.csv", y="TIC101.PV", u="TIC101.OP"))
            step = step_response(found.model)
            worst.append(np.abs(step / TRUE_STEP - 1.0).max())
            seconds = time.perf_counter() - start
            print(seed, step.round(2), f"{worst[-1]:.0%}", found.passed, f"{seconds:.0f} s", found.code, flush=True)
    print(f"Within 10% at all three times: {np.sum(np.array(worst) <= 0.1)} of {draws}. Median: {np.median(worst):.1%}")


if __name__ == "__main__":
    warnings.simplefilter("ignore", lf.LagfitWarning)
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 12)
