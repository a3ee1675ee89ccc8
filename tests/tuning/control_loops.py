"""Plants with known transfer functions, and a simulation of their loops that shares no code with lagfit."""

import functools

import lagfit as lf
import numpy as np
from scipy import signal

# The numerator, the denominator, the dead time, and the kind of process model.
PLANTS = {
    "lag": ([2.0], [30.0, 1.0], 12.0, "P1D"),
    "two lags": ([-0.5], [600.0, 55.0, 1.0], 4.0, "P2D"),
    "delay-dominant": ([1.0], [3.0, 1.0], 20.0, "P1D"),
    "integrating": ([0.1], [1.0, 0.0], 5.0, "P0ID"),
    "integrating with a lag": ([-0.02], [10.0, 1.0, 0.0], 3.0, "P1ID"),
    "underdamped": ([1.5], [100.0, 5.0, 1.0], 4.0, "P2DU"),
    "inverse response": ([-16.0, 2.0], [120.0, 26.0, 1.0], 2.0, "P2DZ"),
}
TUNINGS = {
    "simc": {},
    "lambda": {"rule": "lambda"},
    "ms": {"ms": 1.4},
    "ms with PI": {"ms": 1.6, "derivative": False},
}


def system(top, bottom, delay=0.0, *_, unit=1.0):
    a, b, c, d = signal.tf2ss(top, bottom)
    return lf.Continuous(a / unit, b / unit, c, d, delays=delay * unit)


def record(top, bottom, delay, *_, noise=0.05, seed=0, dt=1.0):
    """A noisy record of one sample per unit of the plant's time, which the data calls `dt`."""
    u = np.repeat([0.0, *np.random.default_rng(100).choice([-1.0, 1.0], 29)], 30)
    late = np.append(np.zeros(round(delay)), u)[: len(u)]
    y = signal.lsim((top, bottom), late, np.arange(len(u), dtype=float), interp=False)[1]
    return lf.Data(y + np.random.default_rng(seed).normal(0.0, noise, len(u)), u, dt=dt)


@functools.cache
def fitted(name, dt=1.0):
    return lf.procest(record(*PLANTS[name], dt=dt), PLANTS[name][3], disturbance="white")


def simulate(plant, kp, ti, td, end, interval=1.0, setpoint=1.0, load=0.0):
    """Run a sampled PID with a filtered derivative of the measurement. Return the output and the controller's move."""
    top, bottom, delay = plant[:3]
    a, b, c, _, _ = signal.cont2discrete(signal.tf2ss(top, bottom), interval)
    x, pipe = np.zeros(len(a)), [0.0] * round(delay / interval)
    integral = slope = last = 0.0
    rows = []
    for _ in range(round(end / interval) + 1):
        y = float(c[0] @ x)
        integral += interval * (setpoint - y) / ti
        slope += (y - last - interval * slope) / (td / 10 + interval)
        move, last = kp * (setpoint - y + integral - td * slope), y
        pipe.append(move + load)
        x = a @ x + b[:, 0] * pipe.pop(0)
        rows.append((y, move))
    return np.array(rows).T


def loop_response(plant, pid, w):
    s = 1j * w
    path = np.polyval(plant[0], s) / np.polyval(plant[1], s) * np.exp(-plant[2] * s)
    return path * pid.kp * (1 + 1 / (pid.ti * s) + pid.td * s)
