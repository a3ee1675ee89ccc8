"""The folder of measured records beside LAGFIT_DATA, their protocol, and a plain NumPy ARX as the baseline."""

import csv
import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.signal import lfilter, lfiltic

MOST_LAGS, WARMUP = 15, 50


class Record(NamedTuple):
    y: np.ndarray
    u: np.ndarray
    train_rows: int
    about: dict  # Its row of the index.

    @property
    def warmup(self):
        return min(WARMUP, (len(self.y) - self.train_rows) // 5)

    def parts(self):
        """The training rows and the test rows, each as outputs and inputs."""
        return [(self.y[rows], self.u[rows]) for rows in (slice(self.train_rows), slice(self.train_rows, None))]

    def fit_of(self, run):
        """That of a free run through the test rows, averaged over the outputs."""
        y = self.parts()[1][0]
        return float(np.mean(fits(y[self.warmup :], np.reshape(run, y.shape)[self.warmup :])))


def index():
    with (Path(os.environ["LAGFIT_DATA"]).parent / "records" / "index.csv").open(encoding="utf-8") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def record(name):
    path = Path(os.environ["LAGFIT_DATA"]).parent / "records" / f"{name}.csv.gz"
    table, about = np.genfromtxt(path, delimiter=",", names=True), index()[name]
    y, u = (np.column_stack([table[own] for own in table.dtype.names if own[0] == side]) for side in "yu")
    return Record(y, u, int(about["train_rows"]), about)


def fits(y, run):
    with np.errstate(all="ignore"):
        relative = np.linalg.norm(y - run, axis=0) / np.linalg.norm(y - y.mean(axis=0), axis=0)
    return np.nan_to_num(100.0 * (1.0 - relative), nan=-np.inf)


def _inputs(u, lags, nk, first):
    return np.column_stack([*(u[first - lag : len(u) - lag] for lag in range(nk, nk + lags)), np.ones(len(u) - first)])


def _arx_run(train, test, lags, nk, warmup):
    """Fit one output by least squares, and run it free through the test rows."""
    (y, u), (test_y, test_u) = train, test
    table = np.column_stack([*(y[lags - lag : len(y) - lag] for lag in range(1, lags + 1)), _inputs(u, lags, nk, lags)])
    weights = np.linalg.lstsq(table, y[lags:], rcond=None)[0]
    a, drive = np.append(1.0, -weights[:lags]), _inputs(test_u, lags, nk, warmup) @ weights[lags:]
    return np.append(test_y[:warmup], lfilter([1.0], a, drive, zi=lfiltic([1.0], a, test_y[:warmup][::-1]))[0])


def plain_arx_run(one):
    """Each output gets the lags and the delay that do best in the last quarter of the training rows."""
    (ys, u), (test_ys, test_u) = one.parts()
    cut, runs = len(u) * 3 // 4, []
    for y, test_y in zip(ys.T, test_ys.T, strict=True):
        early, late = (y[:cut], u[:cut]), (y[cut - MOST_LAGS :], u[cut - MOST_LAGS :])
        scores = {
            (lags, nk): fits(y[cut:], _arx_run(early, late, lags, nk, MOST_LAGS)[MOST_LAGS:])
            for lags in range(1, MOST_LAGS + 1)
            for nk in (0, 1)
        }
        runs.append(_arx_run((y, u), (test_y, test_u), *max(scores, key=scores.get), one.warmup))
    return np.column_stack(runs)
