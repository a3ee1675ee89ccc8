"""The linear model from which a nonlinear state-space fit starts, in states that suit a network."""

from typing import Any

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.data.dataset import Data
from lagfit.data.periodic import periodic
from lagfit.data.periods import find_period
from lagfit.errors import collecting_warnings
from lagfit.families.neural.network import Network
from lagfit.families.state_space.estimators import ssest
from lagfit.fit.candidates import FAILURES
from lagfit.lti.matrices import radius
from lagfit.model.info import OperatingPoint

MOST_MIXED_STATES = 8  # With more, A stays a list of modes, or the search would be too large.


def linear_part(whole: Data, part: Data, network: Network, levels: OperatingPoint) -> Floats:
    """Return L for the best linear free run, on scaled signals."""
    with collecting_warnings():
        model = _of_periods(whole, network) or ssest(
            part, order=network.order, nk=network.nk, focus="simulation", max_iterations=40
        )
    a, b, c, d = model.A / max(radius(model.A), 1.0), model.B, model.C, model.D
    drift, offset = model.drift + b @ levels.u_mean, model.offset + d @ levels.u_mean - levels.y_mean
    outputs = np.column_stack([c, d * levels.u_std, offset]) / levels.y_std[:, None]
    return np.vstack([np.column_stack([a, b * levels.u_std, drift]), outputs])


def _of_periods(data: Data, network: Network) -> Any:
    """A fit to the averaged response is far quicker at a high order."""
    if network.order <= MOST_MIXED_STATES or network.nk or not (period := find_period(data)):
        return None
    try:
        return ssest(periodic(data, period), order=network.order)
    except FAILURES:
        return None


def whitening(a: Floats, paths: list[Floats]) -> tuple[Floats, Floats]:
    """Return T and the mean m for which T (x - m) has variance 1, and increments that are unrelated too.

    Each new state thus has a pace of its own. With many states they are the modes instead.
    """
    path = np.vstack(paths)
    mean, steps = path.mean(axis=0), np.vstack([np.diff(own, axis=0) for own in paths])
    if len(a) > MOST_MIXED_STATES:
        return _modal(a, path - mean), mean
    sizes = path.std(axis=0) + 1e-9 * np.abs(mean) + 1e-100
    shares, directions = np.linalg.eigh(np.atleast_2d(np.cov((path / sizes).T)))
    white = (directions / np.sqrt(np.maximum(shares, 1e-12))).T / sizes
    return np.linalg.eigh((steps @ white.T).T @ (steps @ white.T))[1].T @ white, mean


def _modal(a: Floats, path: Floats) -> Floats:
    poles, vectors = np.linalg.eig(a)
    columns = np.where(poles.imag < 0.0, vectors.imag, vectors.real)
    basis = np.linalg.pinv(columns)
    return np.asarray(basis / ((path @ basis.T).std(axis=0)[:, None] + 1e-100), dtype=np.float64)


def in_basis(linear: Floats, basis: Floats, mean: Floats) -> Floats:
    """Return L for the state T (x - m)."""
    n, moved = len(basis), linear.copy()
    moved[:, -1] += linear[:, :n] @ mean
    moved[:n, -1] -= mean
    moved[:, :n] = moved[:, :n] @ np.linalg.pinv(basis)
    moved[:n] = basis @ moved[:n]
    return moved
