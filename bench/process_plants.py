"""Simulated step-test campaigns on process plants. Each path is a gain, a time constant and a dead time."""

from typing import NamedTuple

import lagfit as lf
import numpy as np
from scipy.signal import lfilter


class Campaign(NamedTuple):
    data: lf.Data
    gains: np.ndarray  # Outputs by inputs. Those of an integrator are slopes.
    taus: np.ndarray
    delays: np.ndarray
    integrates: bool  # Whether the last output does.


def campaign(rng, gains, taus, delays, rows, lasting, integrates=False):
    """Each output has white noise of 3% of its spread, and a slow disturbance of 25%. The last one may integrate."""
    inputs = []
    for _ in gains[0]:
        lengths = rng.integers(*lasting, size=rows // lasting[0] + 1)
        levels = rng.uniform(0.6, 1.0, len(lengths)) * (-1.0) ** np.arange(len(lengths))
        inputs.append(np.repeat(levels, lengths)[:rows])
    y = np.zeros((rows, len(gains)))
    for (i, k), gain in np.ndenumerate(gains):
        pole = np.exp(-1.0 / taus[i][k])
        top, bottom = (gain, [1.0, -1.0]) if integrates and i == len(gains) - 1 else (gain * (1 - pole), [1.0, -pole])
        y[:, i] += lfilter(np.append(np.zeros(delays[i][k] + 1), top), bottom, inputs[k])
    spreads = np.append(y.std(axis=0)[:-1], 2.0) if integrates else y.std(axis=0)
    slow = lfilter([np.sqrt(1 - 0.995**2)], [1, -0.995], rng.normal(size=y.shape), axis=0)
    data = lf.Data(y + spreads * (0.03 * rng.normal(size=y.shape) + 0.25 * slow), np.transpose(inputs))
    return Campaign(data, gains, np.array(taus, dtype=float), np.array(delays, dtype=float), integrates)


def wood_berry(seed=0):
    """The column of Wood and Berry (1973)."""
    gains = np.array([[12.8, -18.9], [6.6, -19.4]])
    return campaign(np.random.default_rng(seed), gains, [[16.7, 21], [10.9, 14.4]], [[1, 3], [7, 3]], 1000, (15, 70))


def eight_by_six(seed=0, shape=(6, 8)):
    """Two in five paths have an effect, and the last output is a level. Two slices of the record are lost."""
    rng = np.random.default_rng(seed)
    present = rng.random(shape) < 0.4
    present[np.arange(shape[0]), rng.integers(shape[1], size=shape[0])] |= ~present.any(axis=1)
    gains = present * rng.choice([-1, 1], shape) * rng.uniform(0.6, 2.0, shape)
    gains[-1] /= 50
    whole = campaign(rng, gains, rng.uniform(8, 50, shape), rng.integers(1, 45, shape), 7200, (30, 200), True)
    return whole._replace(data=lf.Data.concat([whole.data[:1500], whole.data[1700:4000], whole.data[4300:]]))


def shell_fractionator(seed=0):
    """The heavy oil fractionator of Prett and Morari (1987). The last two inputs are measured disturbances."""
    gains = np.array([[4.05, 1.77, 5.88, 1.2, 1.44], [5.39, 5.72, 6.9, 1.52, 1.83], [4.38, 4.42, 7.2, 1.14, 1.26]])
    taus = [[50, 60, 50, 45, 40], [50, 60, 40, 25, 20], [33, 44, 19, 27, 32]]
    delays = [[27, 28, 27, 27, 27], [18, 14, 15, 15, 15], [20, 22, 0, 0, 0]]
    return campaign(np.random.default_rng(seed), gains, taus, delays, 4000, (40, 220))
