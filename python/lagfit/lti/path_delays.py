"""Systems in which each path from an input to an output has a delay of its own."""

from collections.abc import Sequence

import numpy as np

from lagfit.core.arrays import Floats, Integers
from lagfit.core.limits import MOST_STATES
from lagfit.errors import DataError
from lagfit.lti import matrices
from lagfit.lti.balancing import Hankel
from lagfit.lti.matrices import Realization, block_diagonal, equilibrated, minimal
from lagfit.lti.sampling import has_pole_at_origin, sampled, unsampled

_ROUNDING = 1e-11  # An inner product that is this small beside its vectors' lengths is zero.


def first_effects(system: Realization) -> Integers:
    """Return the first lag at which each input moves each output, as outputs by inputs. It is -1 if it never does.

    The system must be equilibrated.
    """
    a, b, c, d = system
    lags, terms = np.where(d != 0.0, 0, -1), np.zeros(d.shape)
    for lag in range(1, len(a) + 1):
        terms = np.maximum(terms, np.outer(np.linalg.norm(c, axis=1), np.linalg.norm(b, axis=0)))
        lags[(lags < 0) & (np.abs(c @ b) > _ROUNDING * terms)] = lag
        b = a @ b
    return lags


def unsampled_with_delays(system: Realization, late: Integers, dt: float, hold: str) -> tuple[Realization, Floats]:
    """Return the continuous system that sampling turns into this one, whose inputs are `late` by so many samples.

    Also return its delays in time units: one for each input if that will do, and otherwise outputs by inputs.
    """
    smallest = minimal(system)
    if not has_pole_at_origin(smallest[0]):
        return unsampled(smallest, dt, hold), dt * late.astype(np.float64)
    continuous, own = _unsampled_by_path(system, dt, hold)
    idle = np.isnan(own)
    longest = np.where(idle, 0.0, own).max(axis=0)
    if (idle | np.isclose(own, longest, rtol=0.0, atol=1e-9)).all():
        return continuous, dt * (late + longest)
    return continuous, dt * np.where(idle, 0.0, late + own)


def _unsampled_by_path(system: Realization, dt: float, hold: str) -> tuple[Realization, Floats]:
    """Convert each path on its own, and return the continuous system with each path's delay in samples.

    A path that has no effect gets NaN for its delay.
    """
    a, b, c, d = equilibrated(system)
    lags, delays = first_effects(system), np.full(d.shape, np.nan)
    rates, drives, readings, direct = [], [], [], np.zeros(d.shape)
    for i, k in np.argwhere(lags >= 0).tolist():
        path = a, b[:, [k]], c[[i]], d[np.ix_([i], [k])]
        own, delays[i, k] = _unsampled_path(path, int(lags[i, k]), hold)
        rates.append(own[0])
        drives.append(own[1] * np.eye(1, d.shape[1], k))
        readings.append(own[2] * np.eye(1, len(d), i).T)
        direct[i, k] = own[3].item()
    # Paths may share poles. Time is in samples until those are merged, so that its unit does not decide which.
    rate, drive, reading, _ = minimal(
        (block_diagonal(rates), np.vstack([b[:0], *drives]), np.hstack([c[:, :0], *readings]), direct)
    )
    return (rate / dt, drive / dt, reading, direct), delays


def _unsampled_path(path: Realization, lag: int, hold: str) -> tuple[Realization, float]:
    """Return one path in continuous time, with a sample as the time unit, and its delay. It first responds at `lag`."""
    from scipy.optimize import brentq

    a, b, c, d = path
    if lag == 0:
        return unsampled(_smallest(path), 1.0, hold), 0.0
    b = np.linalg.matrix_power(a, lag - 1) @ b
    early = _smallest((a, b, c, d))
    if hold == "zoh" and not has_pole_at_origin(early[0]):
        return unsampled(early, 1.0, hold), lag - 1.0
    rate, drive, reading, direct = unsampled(_smallest((a, a @ b, c, c @ b)), 1.0, hold)

    def step_response(time: float) -> float:
        return float((direct + reading @ matrices.hold_integrals(rate, drive, time)[1]).item())

    # At the samples, a response that set out from zero between two of them looks like one with a direct term.
    if hold == "zoh" and len(rate) and step_response(-1.0) * step_response(0.0) < 0.0:
        onset = brentq(step_response, -1.0, 0.0)
        return (rate, matrices.exponential(rate * onset) @ drive, reading, 0.0 * direct), lag + onset
    return (rate, drive, reading, direct), float(lag)


def _smallest(path: Realization) -> Realization:
    """Return one path of an equilibrated system in the fewest states."""
    path = minimal(path, is_scaled=True)
    if not has_pole_at_origin(path[0]):
        return path
    # Rounding can tie the other paths' delays to this one. They do not show in its impulse response.
    hankel = Hankel(matrices.impulse(path, 4 * len(path[0]) + 1))
    return hankel.realization(hankel.degree(0.0))


def sampled_by_path(system: Realization, delays: Floats, dt: float, hold: str) -> tuple[Realization, Floats]:
    """Sample a continuous system whose delays, in time units, are outputs by inputs.

    Return the sampled system, and the whole samples by which each input is late on all its paths. The rest of each
    delay becomes states.
    """
    a, b, c, d = equilibrated((system[0] * dt, system[1] * dt, *system[2:]))  # With a sample as the time unit.
    acts = first_effects((a / (np.abs(a).sum(axis=1).max(initial=0.0) or 1.0), b, c, d)) >= 0
    rows, wholes = [], []
    for i, own in enumerate(acts):
        part = minimal((a, b * own, c[[i]], d[[i]]), is_scaled=True)
        row, whole = sampled(part, delays[i] * own / dt, 1.0, hold)
        rows.append(row)
        wholes.append(whole)
    return stacked_with_delays(rows, np.array(wholes))


def stacked_with_delays(rows: Sequence[Realization], delays: Floats) -> tuple[Realization, Floats]:
    """Stack sampled systems of one output each, whose inputs are late by their row of `delays`, in whole samples.

    Return the system, and the samples by which each input is late on all its paths.
    """
    acts = np.array([b.any(axis=0) | d.any(axis=0) for _, b, _, d in rows])
    shared = np.where(acts, delays, np.where(acts, delays, 0).max(axis=0)).min(axis=0)
    return _tapped(rows, np.where(acts, delays - shared, 0.0)), shared


def _tapped(rows: Sequence[Realization], lags: Floats) -> Realization:
    """Stack systems of one output each, whose inputs are late by their row of `lags`.

    They share one chain of states for each input, which holds its past.
    """
    a, b, c, d = (block_diagonal(parts) for parts in zip(*rows, strict=True))
    lengths, inputs = lags.max(axis=0), lags.shape[1]
    if len(a) + lengths.sum() > MOST_STATES:
        raise DataError(
            f"The paths' delays differ by so many samples that the model would have more states than the limit of "
            f"{MOST_STATES:,}. Use a longer dt."
        )
    count, firsts = int(lengths.sum()), (np.cumsum(lengths) - lengths).astype(int)
    # As rows over the chains' states and then the present inputs: the next states, and what each path is fed.
    chains = np.eye(count, count + inputs, k=-1)
    chains[firsts[lengths > 0]] = np.eye(inputs, count + inputs, k=count)[lengths > 0]
    taps = np.eye(count + inputs)[np.where(lags > 0, firsts + lags - 1, count + np.arange(inputs)).astype(int).ravel()]
    following = np.block([[a, b @ taps], [np.zeros((count, len(a))), chains]])
    outputs, n = np.hstack([c, d @ taps]), len(following)
    return following[:, :n], following[:, n:], outputs[:, :n], outputs[:, n:]
