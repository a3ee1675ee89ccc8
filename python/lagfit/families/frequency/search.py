"""Fits a form to weighted lines in the Gauss-Newton loop. The weights C and D are solved for at each point."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats
from lagfit.core.supervision import checkpoint, step_done
from lagfit.families.frequency.form import Form
from lagfit.families.frequency.lines import Lines, orthonormal, real_rows
from lagfit.lti.matrices import block_diagonal, root_of_products

_MOST_VALUES = 10**6  # In a table of derivatives.
_REACH = 1e3  # How far beyond the lines a pole may lie.
_EXACT = 1e-18  # A mean squared error, over the mean square of the response.
_TOLERANCE = 0.1  # Standard errors, for each parameter that is searched.


class Start(NamedTuple):
    form: Form
    dynamics: Floats


class Found(NamedTuple):
    """Where a search ended."""

    form: Form
    values: Floats
    squares: float  # Of the weighted errors.
    iterations: int
    stop: native.Stop

    @property
    def start(self) -> Start:
        return Start(self.form, self.form.split(self.values)[0])


class _Rows(NamedTuple):
    """The fit of some rows at one value of the dynamics."""

    weights: Floats
    inverse: Floats  # A root of their covariance at fixed dynamics, for errors of variance 1.
    follow: Floats  # How they follow the dynamics.
    products: Floats  # Of the errors' derivatives by the dynamics as the weights follow, and last the errors.


class Search:
    """The search moves the logarithms of the poles' parameters, so each pole stays on its side of the axis.

    `least_decay` gives that of a pair from its frequency at the start, both in the form's own variable.
    """

    def __init__(
        self, lines: Lines, start: Start, known_delay: bool, least_decay: Callable[[float], float] | None
    ) -> None:
        self._lines, self._form, self._start = lines, start.form, start.dynamics
        self._values, self._weights = lines.as_rows(start.form.columns)
        self._logged = np.arange(len(start.dynamics)) < start.form.order
        self._floor = _EXACT * float(np.mean(np.abs(self._values * self._weights) ** 2))
        sizes = np.abs(start.form.variable(lines.w[lines.w > 0.0]))
        top = _REACH * min(sizes.max(), _REACH * np.quantile(sizes, 0.9))
        self._box = np.where(self._logged[:, None], np.log([sizes.min() / _REACH, top]), [-np.inf, np.inf])
        self._box[[name[0] == "a" for name in start.form.dynamics_names], 0] -= math.log(_REACH**2)
        if least_decay:
            for place in (k - 1 for k, name in enumerate(start.form.dynamics_names) if name[0] == "w"):
                self._box[place, 0] = math.log(2.0 * least_decay(abs(start.dynamics[place + 1])))
        if start.form.delayed:
            self._box[-1] = start.dynamics[-1] if known_delay else (0.0, np.inf)

    def _dynamics(self, x: Floats) -> Floats:
        return np.where(self._logged, np.copysign(np.exp(np.where(self._logged, x, 0.0)), self._start), x)

    def _rows(self, dynamics: Floats) -> Iterator[_Rows]:
        form, w = self._form, self._lines.w
        regressors = form.basis(w, dynamics)
        is_shared, step = (
            len(self._weights) == 1,
            max(_MOST_VALUES // (regressors[..., 0].size * (len(dynamics) + 1)), 1),
        )
        for first in range(0, form.rows, step):
            checkpoint()
            scales = (self._weights if is_shared else self._weights[first : first + step])[..., None]
            if first == 0 or not is_shared:
                basis, inverse = orthonormal(real_rows(scales * regressors))
            target = real_rows(scales * self._values[first : first + step, ..., None])
            along = basis.swapaxes(1, 2) @ target
            errors = target - basis @ along
            again = basis.swapaxes(1, 2) @ errors  # What rounding left in them.
            weights = (inverse @ (along + again))[..., 0]
            # Paths that differ only in their weights have derivatives that are sums of the same two tables.
            is_alike = is_shared and form.columns == 1 and len(weights) > 2 and len(dynamics) == form.states
            own = np.eye(2)[:, np.arange(form.width) % 2] if is_alike else weights
            changes = real_rows(-scales * form.changes(w, dynamics, own, regressors))
            taken = basis.swapaxes(1, 2) @ changes
            changes, follow = changes - basis @ taken, inverse @ taken
            errors = errors - basis @ again
            if is_alike:
                follow, products = _mixed(weights[:, : form.states], changes, follow, errors[..., 0])
            else:
                table = np.concatenate([changes, errors], axis=2).reshape(-1, len(dynamics) + 1)
                products = table.T @ table
            yield _Rows(weights, np.broadcast_to(inverse, (len(weights), *inverse.shape[1:])), follow, products)

    def run(self, iterations: int) -> Found:
        x = np.where(self._logged, np.log(np.abs(self._start) + 1e-300), self._start)
        seen: dict[bytes, tuple[Floats, Floats]] = {}

        def gather(x: Floats) -> tuple[Floats, Floats]:
            if (key := x.tobytes()) not in seen:
                with np.errstate(all="ignore"):
                    weights, products = [], np.zeros((len(x) + 1, len(x) + 1))
                    for rows in self._rows(self._dynamics(x)):
                        weights.append(rows.weights)
                        products += rows.products
                seen[key] = root_of_products(products), np.concatenate(weights)
                step_done()
            return seen[key][0], np.zeros(len(x) + 1)

        x, taken, stop = np.clip(x, *self._box.T), 0, native.Stop.AT_MINIMUM
        if len(x) and iterations:
            problem = native.GatheredProblem(len(x), self._lines.equations, gather, None)
            end = problem.minimize(x, iterations, _TOLERANCE * math.sqrt(len(x)), self._floor, 1, box=self._box)
            x, taken, stop = np.array(end.x), end.iterations, end.stop
        elif len(x):
            stop = native.Stop.ITERATION_LIMIT
        errors = gather(x)[0][:, -1]
        squares = float(np.nan_to_num(errors @ errors, nan=np.inf)) + self._floor * self._lines.equations
        return Found(self._form, np.append(self._dynamics(x), seen[x.tobytes()][1]), squares, taken, stop)

    def covariance(self) -> Floats:
        """Return that of all the values at the start, for errors of variance 1."""
        count, free = len(self._start), self._box[:, 0] < self._box[:, 1]
        products, follow, own = np.zeros((count, count)), [np.diag(np.where(self._logged, self._start, 1.0))], []
        for rows in self._rows(self._start):
            products += rows.products[:-1, :-1]
            follow += list(rows.follow)
            own += list(rows.inverse @ rows.inverse.swapaxes(1, 2))
        products = products[np.ix_(free, free)]
        sizes = np.sqrt(products.diagonal()) + 1e-150
        shares, directions = np.linalg.eigh(products / sizes / sizes[:, None])
        root = np.vstack(follow)[:, free] @ (directions / sizes[:, None] / np.sqrt(np.maximum(shares, 1e-14)))
        cov: Floats = root @ root.T + block_diagonal([np.zeros((count, count)), *own])
        return cov


def _mixed(weights: Floats, changes: Floats, follow: Floats, errors: Floats) -> tuple[Floats, Floats]:
    """Return the rows' `follow` and `products`, from those for a weight of 1 on each section's either state."""
    count = weights.shape[1]
    firsts, padded = np.arange(count) // 2 * 2, np.pad(weights, ((0, 0), (0, 1)))
    mix, both = np.hstack([padded[:, firsts], padded[:, firsts + 1]]), np.hstack(list(changes))
    products = np.empty((count + 1, count + 1))
    products[:-1, :-1] = (both.T @ both * (mix.T @ mix)).reshape(2, count, 2, count).sum(axis=(0, 2))
    products[-1, :-1] = products[:-1, -1] = (errors @ both * mix).reshape(2 * len(mix), count).sum(axis=0)
    products[-1, -1] = np.vdot(errors, errors)
    return follow[0] * mix[:, None, :count] + follow[1] * mix[:, None, count:], products
