"""The linear model of a NARX model at a steady state."""

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats
from lagfit.families.narx.terms import Equations, flat, longest_lag
from lagfit.model.runner import record_of
from lagfit.model.tangent import Tangent

_STEP, _SETTLED = 1e-6, 1e-6  # Of each channel's size.


def tangent_of(equations: Equations, dynamics: native.NarxDynamics, u: Floats, spreads: Floats) -> Tangent | None:
    """Take central differences of the one-step prediction. `spreads` are those of the outputs and then the inputs."""
    ny, terms = len(equations), flat(equations)
    point, lag = np.append(dynamics.steady_outputs(u[None])[0], u), longest_lag(terms)
    if not np.isfinite(point).all():
        return None
    sizes = spreads + 1e-3 * np.abs(point)

    def predicted(channel: int, back: int, change: float) -> Floats:
        rows, result = np.tile(point, (lag + 1, 1)), np.empty((lag + 1, ny))
        rows[lag - back, channel] += change
        dynamics.predict(record_of(rows[:, :ny], rows[:, ny:]), np.array([[0, lag + 1, lag]]), 1, False, result)
        return result.ravel()[-ny:]

    if not (np.abs(predicted(0, 0, 0.0) - point[:ny]) <= _SETTLED * sizes[:ny]).all():
        return None
    used = sorted({factor[:2] for term in terms for factor in term if factor.channel < len(point)})
    drives = [(channel - ny, back) for channel, back in used if channel >= ny]
    states = ny * max((back for channel, back in used if channel < ny), default=1)
    c, d = np.zeros((ny, states)), np.zeros((ny, len(drives)))
    for channel, back in used:
        step = _STEP * sizes[channel]
        slopes = (predicted(channel, back, step) - predicted(channel, back, -step)) / (2.0 * step)
        if channel < ny:
            c[:, ny * (back - 1) + channel] = slopes
        else:
            d[:, drives.index((channel - ny, back))] = slopes
    a, b = np.vstack([c, np.eye(states - ny, states)]), np.pad(d, ((0, states - ny), (0, 0)))
    return Tangent((a, b, c, d), np.array(drives, dtype=np.int64).reshape(-1, 2), point[:ny])
