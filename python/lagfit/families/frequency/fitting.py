"""The steps of a fit to a frequency response: weigh the lines, find the delay and the poles, search, and diagnose."""

import math
from dataclasses import dataclass, replace
from operator import attrgetter

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Complexes, Floats
from lagfit.core.limits import MOST_PARAMETERS
from lagfit.core.text import counted
from lagfit.data.frequency import FrequencyData
from lagfit.errors import ConvergenceWarning, DataError, DivergenceError, IdentifiabilityError, warn
from lagfit.families.frequency.delays import best_delay
from lagfit.families.frequency.form import Form
from lagfit.families.frequency.lines import Lines, with_guards, with_model_error
from lagfit.families.frequency.relocation import Relocated, Relocator, order_of, spread_poles
from lagfit.families.frequency.search import Found, Search, Start
from lagfit.families.frequency.starts import start_at, state_space_starts
from lagfit.model.info import FitInfo

MOST_POLES = 200
_MOST_CHOSEN = 60  # Poles, where the order is left to the data.
_MOST_RELOCATED = 8000  # Lines times paths. Of more, the start takes every few lines.
_FEWEST_KEPT = 1000  # Lines, however many paths there are.
_ROUNDS, _TRIAL_STEPS = 20, 10
_WORTHWHILE = 0.97  # Of the squared errors. A further pole that leaves more only follows flaws of the measurement.
_MOSTLY_MISSED = 0.1  # Of the squared response.
_FIRST_ORDERS, _IDLE_ORDERS = (4, 10, 24, _MOST_CHOSEN), 4
_LEAST_DECAY = 0.05  # Of the lines' spacing, which is a time constant of three periods, or of the distance from them.
_POOR, _BETTER_UNSTABLE = 1e-3, 0.25  # The squared errors over the response's, and an unstable model's over those.
_WEIGHTS = {
    "std": "weighted by their standard deviations",
    "widened": "weighted by their standard deviations and the misfit",
}
_REASONS = {
    native.Stop.AT_MINIMUM: "the minimum is within 0.1 standard errors for each parameter",
    native.Stop.LOSS_FLAT: "the loss stopped falling",
    native.Stop.ITERATION_LIMIT: "the iteration limit was reached",
    native.Stop.EXACT: "the fit is exact to rounding",
}


@dataclass(frozen=True)
class Request:
    """What a user asks for. None leaves a choice to the data."""

    method: str
    order: int | None
    shares_poles: bool
    missing_zeros: int | None  # The poles less the zeros. With 0 there is a direct term.
    delay: float | None
    stable: bool
    max_iterations: int


@dataclass(frozen=True, eq=False)
class Fitted:
    form: Form
    values: Floats
    cov: Floats
    info: FitInfo


class ResponseFit:
    """One fit. Without standard deviations, all errors count alike, as they would in time.

    Lines that are spread over decades may have errors in proportion to the response instead, if that is likelier.
    """

    def __init__(self, data: FrequencyData, request: Request, weighting: str | None) -> None:
        self._data, self._request = data, request
        sizes = np.abs(data.values)
        if not sizes.any():
            raise IdentifiabilityError("The response is 0 at every line, so there is nothing to fit.")
        relative = 1.0 / (sizes + 1e-9 * sizes.max(axis=0) + 1e-12 * sizes.max())
        choices = {"absolute": np.full((len(data), 1, 1), 1.0 / sizes.max()), "relative": relative}
        if weighting is None and data.errors is not None:
            choices = {"std": 1.0 / data.errors}
        elif weighting is None and not _spans_decades(data.w):
            weighting = "absolute"
        self._choices = {
            name: Lines(data.w, data.values, own) for name, own in choices.items() if weighting in (None, name)
        }
        self._is_of_record = bool(data.levels) and data.errors is not None and weighting is None
        self._chosen = next(iter(self._choices))
        self._stride = max(min(data.values.size // _MOST_RELOCATED, len(data) // _FEWEST_KEPT), 1)

    def _form(self, order: int, missing_zeros: int) -> Form:
        request, (_, outputs, inputs) = self._request, self._data.values.shape
        pivots = None if request.shares_poles else (0,) * order
        series, is_delayed = missing_zeros // 2, request.delay != 0.0
        return Form(order, outputs, inputs, missing_zeros % 2 == 0, pivots, series, is_delayed, self._data.dt)

    def _size(self, order: int) -> int:
        """Return the number of parameters at an order, with a direct term."""
        outputs, inputs = len(self._data.outputs), len(self._data.inputs)
        return outputs * inputs + order * (outputs * inputs + 1 if self._request.shares_poles else outputs + inputs)

    def run(self) -> Fitted:
        request, lines = self._request, len(self._data)
        least = max(request.missing_zeros or 0, 1) if request.order is None else request.order
        if lines < least + 2:
            raise DataError(
                f"A fit of {counted(least, 'pole')} needs at least {least + 2} lines, but there are {lines:,}."
            )
        if self._size(least) > MOST_PARAMETERS:
            raise DataError(f"This model has {self._size(least):,} parameters, above the limit of {MOST_PARAMETERS:,}.")
        name, delay, relocator, poles = self._best_poles(least)
        self._chosen, weighted = name, self._choices[name]
        fits = (
            self._first_fit(weighted.every(self._stride), relocator, poles, own) for own in self._delays_near(delay)
        )
        found = min(fits, key=attrgetter("squares"))
        if not math.isfinite(found.squares):
            raise DivergenceError("The errors overflow at the start of the search. Rescale the response.")
        if name == "std" and (wider := with_model_error(weighted, found.form.response(weighted.w, found.values))):
            weighted, name = wider, "widened"
        thinned, most = self._guarded(weighted.every(self._stride)), request.max_iterations
        if self._stride > 1:  # Most of the way is gone on fewer lines.
            found = self._search(thinned, found.start).run(min(most, 4 * _TRIAL_STEPS))
        weighted = self._guarded(weighted)
        found = self._search(weighted, found.start).run(most)
        if request.missing_zeros is None and found.form.order:
            found = self._without_idle_direct_term(weighted, found)
        if request.order is None and found.form.order > _MOST_CHOSEN - _IDLE_ORDERS and _is_poor(weighted, found):
            advice = (
                "give poles" if request.shares_poles else "give an order, or try tfest, whose paths share their poles"
            )
            warn(
                f"The automatic order stopped at {found.form.order}, since its limit is {_MOST_CHOSEN}, and the model "
                f"still misses part of the response. Fit a narrower band, or {advice}.",
                ConvergenceWarning,
            )
        return self._finished(weighted, found, name)

    def _guarded(self, lines: Lines) -> Lines:
        """A model of a record is made to be run, so it must not amplify what little input lies beyond the lines."""
        return with_guards(lines, self._data.dt) if self._is_of_record and self._data.dt else lines

    def _first_fit(self, lines: Lines, relocator: Relocator, poles: Complexes, delay: float) -> Found:
        """Take a few steps from each start, and return the best end."""
        request, steps = self._request, min(self._request.max_iterations, _TRIAL_STEPS)
        form, guarded = self._form(order_of(poles), request.missing_zeros or 0), self._guarded(lines)
        if request.shares_poles:
            return self._search(guarded, start_at(form, poles, None, delay)).run(steps)

        def at_order(order: int) -> Found | None:
            starts = state_space_starts(replace(form, order=order), lines, relocator, poles, delay)
            return min(
                (self._search(guarded, start).run(steps) for start in starts), key=attrgetter("squares"), default=None
            )

        def cost(found: Found) -> float:
            return self._cost(lines, found.squares, found.form.order, len(found.values))

        best = at_order(form.order)
        assert best is not None
        # Modes that lie close together need more states than they do poles.
        while request.order is None and (order := best.form.order + 2 * (best.form.order // 8 + 1)) <= _MOST_CHOSEN:
            if not (own := at_order(order)) or cost(own) >= cost(best):
                break
            best = own
        return best

    def _cost(self, lines: Lines, squares: float, order: int, size: int) -> float:
        """Return BIC, but with each pole at no less than its share of the squared errors."""
        least = -order * lines.equations * math.log(_WORTHWHILE)
        return max(self._criterion(lines, squares, size), self._criterion(lines, squares, 0) + least)

    def is_better_unstable(self, fitted: Fitted) -> bool:
        """Return whether a stable fit is poor, and unstable poles would mend it."""
        lines, form = self._choices[self._chosen].every(self._stride), fitted.form
        whole, left = (
            float(np.sum(np.abs(own * lines.weights) ** 2))
            for own in (lines.values, lines.values - form.response(lines.w, fitted.values))
        )
        if left < _POOR * whole or not form.order:
            return False
        delay = form.split(fitted.values)[0][-1] if form.delayed else 0.0
        relocator = self._relocator(self._choices[self._chosen], delay, stable=False)
        free = relocator.run(spread_poles(relocator.s, form.order), _ROUNDS // 2)
        held = self._relocator(self._choices[self._chosen], delay).run(
            spread_poles(relocator.s, form.order), _ROUNDS // 2
        )
        return free.squares < _BETTER_UNSTABLE * min(left, held.squares)

    def _relocator(self, lines: Lines, delay: float, stable: bool = True) -> Relocator:
        lines = lines.every(self._stride)
        values, weights = lines.as_rows(1)
        s = self._form(0, 0).variable(lines.w)
        return Relocator(
            s, values[..., 0] * np.exp(1j * lines.w * delay), weights[..., 0], stable and self._request.stable
        )

    def _criterion(self, lines: Lines, squares: float, size: int) -> float:
        """Return BIC, which compares fits under different weights too."""
        likelihood = lines.equations * (math.log(squares + 1e-300) - 2.0 * float(np.log(lines.weights).mean()))
        return likelihood + size * math.log(lines.equations)

    def _best_poles(self, least: int) -> tuple[str, float, Relocator, Complexes]:
        """Return the likeliest weights by name, the delay, and the poles with what found them."""
        found = []
        for name, lines in self._choices.items():
            delay = self._best_delay(lines, least) if self._request.delay is None else self._request.delay
            relocator, thinned = self._relocator(lines, delay), lines.every(self._stride)
            if self._request.order is None:
                best = self._of_best_order(relocator, thinned, least)
            else:
                best = relocator.run(spread_poles(relocator.s, least), _ROUNDS if least else 0)
            criterion = self._criterion(thinned, best.squares, self._size(order_of(best.poles)))
            found.append((criterion, (name, delay, relocator, best.poles)))
        return min(found, key=lambda own: own[0])[1]

    def _of_best_order(self, relocator: Relocator, lines: Lines, least: int) -> Relocated:
        """Raise the order while that pays. Each starts from the one two below, with a pair at its worst line."""
        most = min(_MOST_CHOSEN, max(len(lines.w) // 3, least))
        most = max(order for order in range(least, most + 1) if self._size(order) <= MOST_PARAMETERS)
        whole = float(np.sum(np.abs(lines.values * lines.weights) ** 2))
        fits: dict[int, Relocated] = {}
        costs: dict[int, float] = {}
        left: dict[int, float] = {}
        cost = costs.__getitem__

        def attempt(poles: Complexes, rounds: int) -> None:
            order, own = order_of(poles), relocator.run(poles, rounds)
            squares = relocator.left_out_squares(own.poles) if self._is_of_record else own.squares
            price = self._cost(lines, squares + 1e-16 * whole, order, self._size(order))
            if order not in fits or price < costs[order]:
                fits[order], costs[order], left[order] = own, price, squares

        # A response that falls over decades gains nothing from the first few poles, so higher orders are seen first.
        for order in {min(max(order, least), most) for order in _FIRST_ORDERS}:
            attempt(spread_poles(relocator.s, order), _ROUNDS // 2)
        first = max([least, *(order for order in fits if order < min(fits, key=cost))]) // 2
        for order in range(max(first, least), most + 1):
            if order - min(fits, key=cost) > _IDLE_ORDERS:
                break
            before = fits.get(order - 2)
            poles = relocator.with_pair(before.poles) if before else spread_poles(relocator.s, order)
            attempt(poles, _ROUNDS if order <= 12 or not before else 5)
        best = min(fits, key=cost)
        # Among dozens of like modes none removes its share, yet what they leave is far too much to be flaws.
        if left[best] > _MOSTLY_MISSED * whole and not self._data.resolution:
            rivals = [best, *(order for order in fits if left[order] < left[best] / 2.0)]
            best = min(rivals, key=lambda order: self._criterion(lines, left[order], self._size(order)))
        return fits[best]

    def _best_delay(self, lines: Lines, least: int) -> float:
        order = least if self._request.order is not None else max(least, min(4, len(lines.w) // 3))

        def squares(delay: float) -> float:
            relocator = self._relocator(lines, delay)
            return relocator.run(spread_poles(relocator.s, order), 6 if order else 0).squares

        return best_delay(lines, lines.every(self._stride), order, self._data.dt, squares)

    def _delays_near(self, delay: float) -> list[float]:
        """The poles were found with a full numerator, whose spare zeros can pass for samples of an estimated delay."""
        if self._request.delay is not None or not (dt := self._data.dt):
            return [delay]
        samples = round(delay / dt)
        return [dt * own for own in range(max(samples - (self._request.missing_zeros or 0), 0), samples + 1)]

    def _search(self, lines: Lines, start: Start) -> Search:
        known_delay = self._request.delay is not None or self._data.dt is not None
        return Search(lines, start, known_delay, self._least_decay if self._is_of_record and self._data.dt else None)

    def _least_decay(self, rate: float) -> float:
        """A mode that rang for many periods could not have been measured in a steady state. One beyond the band only
        stands for what lies there, and must not hide a peak between the guard lines.
        """
        w, own = self._data.w * (self._data.dt or 1.0) / 2.0, math.atan(rate)
        reach = max(float(np.diff(w).min()), w[0] - own, own - w[-1])
        return _LEAST_DECAY * reach * (1.0 + min(rate**2, 1.0))  # The last factor is the slope of s against w.

    def _without_idle_direct_term(self, lines: Lines, found: Found) -> Found:
        """Take D out unless it earns its place. Two steps of the search are enough to tell."""
        most = self._request.max_iterations
        other = self._search(lines, Start(replace(found.form, direct=False), found.start.dynamics)).run(min(most, 2))
        with_it, without = (self._criterion(lines, one.squares, len(one.values)) for one in (found, other))
        return found if with_it < without else self._search(lines, other.start).run(most)

    def _finished(self, lines: Lines, found: Found, weights: str) -> Fitted:
        size, method = len(found.values), self._request.method
        # Lines that lie within a smoothing window of each other share their errors.
        related = max(self._data.resolution / float(np.median(np.diff(self._data.w))), 1.0)
        cov = self._search(lines, found.start).covariance() * related * found.squares / max(lines.equations - size, 1)
        converged = found.stop != native.Stop.ITERATION_LIMIT
        how = _WEIGHTS.get(weights, f"taken as {weights}")
        reason = f"{_REASONS.get(found.stop, _REASONS[native.Stop.LOSS_FLAT])}, with the errors {how}"
        if not converged:
            warn(
                f"The {method} fit did not converge: {_REASONS[found.stop]}. The model is the best found so far. Raise "
                "max_iterations, or lower the order.",
                ConvergenceWarning,
            )
        log_loss = math.log(found.squares / lines.equations + 1e-300) - 2.0 * float(np.log(lines.weights).mean())
        info = FitInfo(
            method, converged, reason, found.iterations, 2 * self._data.values.size, size, log_loss, "standard"
        )
        return Fitted(found.form, found.values, (cov + cov.T) / 2.0, info)


def _is_poor(lines: Lines, found: Found) -> bool:
    return found.squares > _POOR * float(np.sum(np.abs(lines.values * lines.weights) ** 2))


def _spans_decades(w: Floats) -> bool:
    """Whether the lines span two decades, and crowd towards the low end as logarithmic spacing does."""
    w = w[w > 0.0]
    return len(w) > 1 and w[-1] > 99.0 * w[0] and bool(np.median(w) < w[-1] / 8.0)
