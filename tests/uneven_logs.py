"""A known lag, simulated exactly in continuous time, and logged in each of the uneven ways that loggers have."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from historian import on_change, swinging_door

SPAN = 1500.0


@dataclass(frozen=True)
class Plant:
    gain: float
    tau: float
    moves: np.ndarray  # The times at which the input takes each level.
    levels: np.ndarray
    noise: float
    rng: np.random.Generator

    @classmethod
    def drawn(cls, seed, on_scans=False):
        rng = np.random.default_rng(seed)
        gain, tau = rng.choice([-1, 1]) * rng.uniform(0.5, 3.0), rng.uniform(5.0, 20.0)
        moves = np.append(0.0, 20.0 + np.cumsum(rng.uniform(0.5, 5.0, 300) * tau))
        moves = moves[moves < SPAN - 20.0]
        levels = 10.0 + rng.uniform(0.5, 1.0, len(moves)) * (-1.0) ** np.arange(len(moves))
        return cls(gain, tau, np.round(moves) if on_scans else moves, levels, 0.01 * abs(gain), rng)

    def u(self, t):
        return self.levels[np.searchsorted(self.moves, t, "right") - 1]

    def y(self, t):
        elapsed = np.maximum(t[:, None] - self.moves[1:], 0.0)
        response = self.levels[0] + (1.0 - np.exp(-elapsed / self.tau)) @ np.diff(self.levels)
        return self.gain * response + self.rng.normal(0.0, self.noise, len(t))

    def rows(self, t, written=None):
        return pd.DataFrame({"time": t if written is None else written, "u": self.u(t), "y": self.y(t)})


def tags(**stored):
    """A long table, from the times and values of each tag."""
    parts = [pd.DataFrame({"tag": name, "time": t, "value": values}) for name, (t, values) in stored.items()]
    return pd.concat(parts).sort_values("time", kind="stable")


def event_rows(plant):
    return plant.rows(np.union1d(np.arange(SPAN), plant.moves))


def doubled_rows(plant):
    t = np.arange(SPAN) + plant.rng.uniform(0.0, 0.01, int(SPAN))
    return plant.rows(np.union1d(t, t[plant.rng.random(len(t)) < plant.rng.uniform(0.05, 0.9)] + 1e-4))


def rounded_stamps(plant):
    t = np.arange(0.0, SPAN, plant.rng.choice([0.3, 0.8, 1.25, 1.6]))
    return plant.rows(t, np.round(t))


def three_digits(plant):
    t = np.arange(0.0, SPAN, plant.rng.choice([0.8, 1.25, 2.0]))
    return plant.rows(t, [float(f"{stamp:.3g}") for stamp in t])


def changing_rate(plant):
    fast, slow = plant.rng.choice([0.1, 0.5, 1.0]), plant.rng.choice([1.5, 4.0, 10.0])
    ends = np.append(plant.moves[1:], SPAN)
    steps = [np.append(np.arange(0.0, 6.0, fast), np.arange(6.0, SPAN, slow)) + begin for begin in plant.moves]
    return plant.rows(np.concatenate([t[t < end] for t, end in zip(steps, ends, strict=True)]))


def rate_halfway(plant):
    slow = plant.rng.choice([1.3, 2.0, 5.0])
    return plant.rows(np.append(np.arange(SPAN / 2), np.arange(SPAN / 2, SPAN, slow)))


def working_days(plant):
    return plant.rows(np.arange(SPAN), pd.bdate_range("2015-01-05", periods=int(SPAN)).strftime("%Y-%m-%d"))


def rows_on_change(plant):
    rows = plant.rows(np.arange(SPAN))
    deadband = plant.rng.uniform(0.02, 0.1) * abs(plant.gain)
    return rows.iloc[np.union1d(on_change(rows.y.to_numpy(), deadband), on_change(rows.u.to_numpy(), 0.0))]


def tags_on_change(plant):
    t = np.arange(SPAN) + plant.rng.uniform(0.0, 0.02, int(SPAN))
    y = plant.y(t)
    kept = on_change(y, plant.rng.uniform(0.02, 0.1) * abs(plant.gain))
    return tags(u=(plant.moves, plant.levels), y=(t[kept], y[kept]))


def compressed(plant):
    t, deviation = np.arange(SPAN), plant.rng.uniform(0.02, 0.06)
    y, u = plant.y(t), plant.u(t)
    of_y, of_u = swinging_door(y, deviation * abs(plant.gain)), swinging_door(u, deviation)
    return tags(u=(t[of_u], u[of_u]), y=(t[of_y], y[of_y]))


def compressed_wide(plant):
    return compressed(plant).pivot_table(index="time", columns="tag", values="value").reset_index()


def own_rates(plant):
    of_u, of_y = np.arange(0.3, SPAN, plant.rng.choice([0.2, 1.0])), np.arange(0.0, SPAN, plant.rng.choice([1.0, 7.0]))
    return tags(u=(of_u, plant.u(of_u)), y=(of_y, plant.y(of_y)))


def random_times(plant):
    return plant.rows(np.union1d(plant.rng.uniform(0.0, SPAN, int(SPAN)), plant.moves))


# Each way, and whether the input moves only at the scans.
WAYS = {
    event_rows: False,
    doubled_rows: False,
    rounded_stamps: False,
    three_digits: False,
    changing_rate: False,
    rate_halfway: True,
    working_days: True,
    rows_on_change: True,
    tags_on_change: False,
    compressed: True,
    compressed_wide: True,
    own_rates: False,
    random_times: False,
}
