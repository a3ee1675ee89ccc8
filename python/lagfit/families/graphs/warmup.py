"""A model's initial state, fitted to the warm-up of a free run."""

import math

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.families.graphs.equations import Equations
from lagfit.families.graphs.states import StartLimits, States, packed
from lagfit.fit.criterion import TOLERANCE
from lagfit.model.runner import record_of

# Fixed states are given up if they add this much to the mean squared error, in variances of the noise. That is three
# standard deviations in every sample, since a model's errors can stay on one side for a whole warm-up.
_CONTRADICTED = 9.0
_GROWTH = 3  # Of the rows from one search to the next.
_MOST_ITERATIONS = 50


class WarmupFit:
    """Finds the likeliest initial state of a segment, within its limits.

    The prior counts as one measurement of each state in the first row. It settles what the outputs do not show.
    """

    def __init__(self, equations: Equations, values: Floats, states: States, y_std: Floats) -> None:
        count = len(states.mean)
        self._limits = states.limits or StartLimits(np.zeros(count, dtype=bool), np.tile([-np.inf, np.inf], (count, 1)))
        self._centre, cov = states.prior()
        self._movable = cov.diagonal() > 0.0
        self._trained = states.initial[0]
        on_outputs, on_states = np.split(states.noise_levels(y_std), [len(y_std)])
        self._noise = np.append(on_outputs, np.sqrt(np.where(self._movable, cov.diagonal(), 1.0)))
        self._parameters = np.concatenate([values, np.log(self._noise), np.log(on_states)])
        # One sample's process noise, as in the fit of the parameters.
        self._cov = np.diag(on_states**2 * (1.0 if equations.discrete else equations.dt))
        self._filtered = bool(states.process_noise.any())
        measured = equations.with_outputs([("x", k) for k in range(count)], beside_own=True)
        self._unknown_rows = equations.longest_lag  # Their outputs answer to inputs from before the record.
        self._compiled = measured.filter if self._filtered else measured.plain

    def start(self, y: Floats, u: Floats, guess: Floats) -> tuple[Floats, Floats] | None:
        """Return the mean and the covariance from which to filter the warm-up y and u. None if every run overflows.

        The search starts from `guess`, and from where the training data did.
        """
        prior = np.full((len(y), len(self._centre)), np.nan)
        prior[0] = self._centre
        y = np.where(np.arange(len(y))[:, None] < min(self._unknown_rows, len(y) // 2), np.nan, y)
        signals, fixed = (np.hstack([y, prior]), u), self._limits.fixed
        guesses = [np.clip(one, *self._limits.bounds.T) for one in (guess, self._trained) if np.isfinite(one).all()]
        cost, state = self._best(*signals, guesses, self._movable)
        if fixed.any():
            held = [np.where(fixed, self._trained, one) for one in guesses]
            held_cost, held_state = self._best(*signals, held, self._movable & ~fixed)
            if held_cost <= cost + _CONTRADICTED * np.count_nonzero(~np.isnan(y)):
                cost, state = held_cost, held_state
        return (state, self._cov) if math.isfinite(cost) else None

    def _best(self, y: Floats, u: Floats, guesses: list[Floats], free: Flags) -> tuple[float, Floats]:
        """Return the least sum of squares that a search of the free states reaches from any guess, and its state."""
        record, found = record_of(y, u), []
        for guess in guesses if free.any() else guesses[-1:]:
            # An oscillation that is out of phase over all the rows is a local minimum, so the first rows go first.
            cost, state, rows = math.inf, guess, len(guess)
            while True:
                rows = min(_GROWTH * rows, len(y)) if free.any() else len(y)
                cost, state = self._search(record, rows, state, np.flatnonzero(free))
                if rows == len(y):
                    break
            found.append((cost, state))
        return min(found, key=lambda one: one[0])

    def _search(self, record: native.Record, rows: int, state: Floats, free: Integers) -> tuple[float, Floats]:
        """Fit the states at the places `free` to the first rows. Return the sum of squares and the whole state."""
        start, none = packed(state, self._cov) if self._filtered else state, np.empty(0, dtype=np.int64)
        window = np.array([[0, rows]])
        problem = native.GreyProblem(record, window, self._compiled, self._parameters, none, start, free, self._noise)
        summary = problem.minimize(state[free], _MOST_ITERATIONS, TOLERANCE, 0.0, 1, box=self._limits.bounds[free])
        if summary.stop == native.Stop.NOT_FINITE:
            return math.inf, state
        found = state.copy()
        found[free] = summary.x
        return summary.cost, found
