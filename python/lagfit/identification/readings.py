"""Reads a gain, a time constant and a dead time from a model's step responses, by the method of two points."""

import math

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.errors import DivergenceError
from lagfit.model.linear import LinearModel

_EARLY, _LATE = 0.353, 0.853  # Shares of the final value.
_MOST_ROWS = 50_000
_MOST_RECORDS = 20  # A response that takes so many times the record's length to settle is an integrator's.


def first_order_readings(model: LinearModel, rows: int) -> dict[tuple[str, str], str]:
    """Return words for each output and input between which there is an effect. `rows` is the record's length."""
    rows = min(rows, _MOST_ROWS)
    try:
        steps = model.step(_MOST_RECORDS * rows).reshape(-1, len(model.outputs), len(model.inputs))
    except DivergenceError:
        return {}
    unit = f" {model.time_unit}".rstrip()
    return {
        (model.y_names[i], model.u_names[k]): _reading(steps[:, i, k], rows, model.dt, unit)
        for i, k in np.argwhere(steps.any(axis=0)).tolist()
    }


def _reading(step: Floats, rows: int, dt: float, unit: str) -> str:
    gain, largest = float(step[-1]), float(np.abs(step).max())
    if abs(gain - step[len(step) // 2]) > 0.01 * largest:
        slope = (step[rows // 2] - step[rows // 4]) / (rows // 2 - rows // 4)
        delay = max(rows // 2 - step[rows // 2] / slope, 0.0) if slope else 0.0
        return f"a slope of {slope / dt:.4g} per{unit or ' time unit'}, and a dead time of {delay * dt:.3g}{unit}"
    if abs(gain) < 0.01 * largest:
        return f"no lasting gain, and a peak of {largest:.4g}"
    early, late = (_crossing(step / gain, share) for share in (_EARLY, _LATE))
    tau = (late - early) / math.log((1.0 - _EARLY) / (1.0 - _LATE))
    delay, overshoot = max(early + tau * math.log(1.0 - _EARLY), 0.0), 100.0 * (largest / abs(gain) - 1.0)
    text = f"a gain of {gain:.4g}, a time constant of {tau * dt:.4g}{unit} and a dead time of {delay * dt:.3g}{unit}"
    return f"{text}, but overshoots by {overshoot:.0f}%" if overshoot >= 5.0 else text


def _crossing(rising: Floats, level: float) -> float:
    """The time, in samples, at which the signal first reaches the level."""
    after = int(np.argmax(rising >= level))
    return float(np.interp(level, rising[after - 1 : after + 1], [after - 1, after])) if after else 0.0
