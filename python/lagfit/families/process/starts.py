"""Chooses where the search for a continuous model starts, and with that its dead times and its kind of disturbance."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.data import spans
from lagfit.families.polynomial.delay_scan import half_period
from lagfit.families.process.disturbance import inputs_follow, is_nearer_the_plant, rough_colour, second_order_colour
from lagfit.families.process.guesses import guesses
from lagfit.families.process.rows import SECOND_ORDER
from lagfit.families.process.runs import ProcessErrors
from lagfit.families.process.step_tests import TOO_FEW_TO_SEE
from lagfit.fit.objective import LEAST_SQUARES
from lagfit.fit.parameterization import Minimum, Start
from lagfit.fit.search import minimise
from lagfit.fit.source import Source

_ITERATIONS, _TOLERANCE = 25, 0.05
_FIRST_STEPS, _FINALISTS = 4, 3
_MOST_RESCANS = 3
# These are in twice the log of the likelihood. Chance gives a disturbance's pole, zero and first state about 3.
_HINT = 3.0  # Of colour in the errors, from which on a disturbance is fitted at all.
_CLEAR = 12.0
_PLAINLY_COLOURED = 100.0
_RETURNS = 10.0  # By which a disturbance that returns must beat one that drifts. It is a test for a unit root at 97%.
# In the log of the loss. A plant that was not settled must fit four times as well to be believed.
_MOVING = math.log(4.0)
_SKETCHY = 1e-3  # Of the output's spread. Smaller errors may be all of a sketch's own making.


class Given(NamedTuple):
    """Parameters to start from, as a model names them."""

    params: Mapping[str, float]
    is_sketch: bool = False  # Whether they are those of the paths alone, as the choice of a structure found them.
    is_complete: bool = False  # Whether that choice found the errors to be a disturbance, and no fault of the paths.


class Point(NamedTuple):
    """A structure, and a point in it."""

    errors: ProcessErrors
    x: Floats

    def moved_to(self, other: ProcessErrors, **values: float) -> "Point":
        """The same plant in another structure, with these values for the parameters that it adds."""
        own = dict(zip(self.errors.names, self.x.tolist(), strict=True)) | values
        return Point(other, other.variables.clipped(np.array([own.get(name, 0.0) for name in other.names])))


class Trial(NamedTuple):
    """Where a short search on an excerpt ended."""

    point: Point
    minimum: Minimum

    def lead_over(self, other: "Trial") -> float:
        """Twice the log of its likelihood over the other's."""
        return (other.minimum.log_loss - self.minimum.log_loss) * self.minimum.error_count

    def cost(self) -> float:
        """Its log loss, with a charge for long dead times: one is as likely within any factor as within another.

        Rivals are scored on the rows after the longest dead time. Under a slow input, those may fit all of them alike.
        """
        if self.minimum.overflowed:
            return math.inf
        delays = [path.delay for path in self.point.errors.variables.as_guesses(self.point.x)]
        return self.minimum.log_loss + 2.0 * float(np.log1p(delays).sum()) / max(self.minimum.error_count, 1)


class Trials:
    """Short searches on an excerpt of a source, from which the best start follows."""

    def __init__(self, source: Source, max_iterations: int, under_feedback: bool) -> None:
        self._under_feedback = under_feedback
        self._source, self._iterations = source, max_iterations
        self._ends: dict[tuple[ProcessErrors, bytes, int], Trial] = {}  # A search from where one ended would stay.

    def best_start(self, blank: ProcessErrors, disturbance: str, given: Given | None) -> Point:
        """A step test takes the plant as settled at first. If its first rows can show otherwise, that is tried too."""
        before_step = blank.rows_before_step
        best = self._with_disturbance(blank.like("white", settled=before_step is not None), disturbance, given)
        if before_step is not None and before_step >= TOO_FEW_TO_SEE and not self._is_exact(best):
            moving = self._trial([best.point.moved_to(best.point.errors.like(settled=False))])
            if best.minimum.log_loss > moving.minimum.log_loss + _MOVING or self._starts_moving(blank):
                moving = self._with_disturbance(blank.like("white", settled=False), disturbance, given)
                # A start in motion is the plainer reading, if the settled plant needs a disturbance to mimic it.
                is_plainer = len(moving.point.x) < len(best.point.x) and moving.lead_over(best) > -_CLEAR
                best = moving if is_plainer or best.minimum.log_loss > moving.minimum.log_loss + _MOVING else best
        return best.point

    def _starts_moving(self, blank: ProcessErrors) -> bool:
        """Whether the output changes by a good part of its spread before any input does."""
        data = self._source.data
        firsts = [data.y[begin : begin + (blank.rows_before_step or 0)] for begin in data.spans[:, 0].tolist()]
        return any(
            own.std() > 0.1 * self._source.y.std[0] for own in (own[~np.isnan(own)] for own in firsts) if len(own)
        )

    def _is_exact(self, trial: Trial) -> bool:
        return bool(trial.minimum.overflowed or trial.minimum.moments[0, 0] <= 1e-12 * self._source.y.std[0] ** 2)

    def _trials(self, points: list[Point], iterations: int = _ITERATIONS) -> list[Trial]:
        """Search from each point, on the same rows."""
        lead = max(point.errors.lead_for(point.x) for point in points)
        trials = []
        for errors, x in points:
            if not (trial := self._ends.get((errors, x.tobytes(), lead))):
                start, most = Start(errors.on_trial(lead), x), min(iterations, self._iterations)
                end = minimise(start, self._source, LEAST_SQUARES, most, _TOLERANCE)
                trial = Trial(Point(errors, end.x), end)
                if end.converged or most == self._iterations:
                    self._ends[errors, end.x.tobytes(), lead] = trial
            trials.append(trial)
        return trials

    def _trial(self, points: list[Point]) -> Trial:
        """The best end from these points. Of many, only those that lead after a few steps go on."""
        if len(points) > _FINALISTS:
            ranked = sorted(self._trials(points, _FIRST_STEPS), key=Trial.cost)
            points = [trial.point for trial in ranked[:_FINALISTS]]
        return min(self._trials(points), key=Trial.cost)

    def _guessed(self, errors: ProcessErrors, **noise: float) -> list[Point]:
        """Points from a scan of poles and delays, for a disturbance with these parameters."""
        variables = errors.variables
        colour = (noise.get("noise_pole", 1.0), noise["noise_zero"]) if noise else None
        found = guesses(self._source.excerpt(), variables, colour)
        points = [Point(errors, variables.point_of_guesses(one)).moved_to(errors, **noise) for one in found]
        return [self._with_best_gains(point) for point in points]

    def _with_best_gains(self, point: Point, kinds: tuple[str, ...] = ()) -> Point:
        own = point.errors.on_trial(point.errors.lead_for(point.x))
        return point._replace(x=own.best_gains(self._source, point.x, kinds))

    def _with_disturbance(self, white: ProcessErrors, disturbance: str, given: Given | None) -> Trial:
        """The best fit of the free run, or the best with the kind of disturbance that was asked for or is found."""
        if given:
            point = Point(white, white.variables.point_of(given.params))
            point = self._with_best_gains(point, ("constant",)) if given.is_sketch else point
            if given.is_complete and disturbance != "white":
                errors = self._free_run_errors(point)
                # Then a fit of the free run would only lead away from the paths that were found.
                is_noisy = errors.std() > _SKETCHY * self._source.y.std[0]
                if is_noisy and rough_colour(errors, drifts=False).evidence > _PLAINLY_COLOURED:
                    self._iterations = min(self._iterations, _FIRST_STEPS)  # The plant is all but fitted already.
                    return self._with_colour(point, errors, disturbance, given)
            plain = self._trial([point])
        else:
            plain = self._at_best_delays(self._trial(self._guessed(white)))
        if disturbance == "white" or (disturbance == "auto" and self._is_exact(plain)):
            return plain
        errors = self._free_run_errors(plain.point)
        if disturbance == "auto" and rough_colour(errors, drifts=False).evidence < _HINT:
            return plain
        best = self._with_colour(plain.point, errors, disturbance, given, plain if disturbance == "auto" else None)
        is_doubtful = disturbance == "auto" and best.point.errors.has_noise_model and not (given and given.is_complete)
        return plain if is_doubtful and self._is_model_error(best, plain) else best

    def _with_colour(
        self, start: Point, errors: Floats, disturbance: str, given: Given | None, plain: Trial | None = None
    ) -> Trial:
        """The best fit with a disturbance, from a start whose free run has these errors, unless `plain` is as good."""
        white, points = start.errors, list[Point]()
        for kind in ("drift", "coloured") if disturbance == "auto" else (disturbance,):
            pole, zero, _ = rough_colour(errors, drifts=kind == "drift")
            own, noise = white.like(kind), {"noise_zero": zero} | ({} if kind == "drift" else {"noise_pole": pole})
            # The plant that suits a drift is a start for any slow disturbance, and spares new guesses.
            rivals = [point.moved_to(own, **noise) for point in points if plain or not given]
            if not (rivals or given):
                rivals = self._guessed(own, **noise)
            if given and given.is_sketch and plain:  # The fit of the free run may have strayed from it.
                rivals.append(
                    self._with_best_gains(Point(white, white.variables.point_of(given.params)), ("constant",)).moved_to(
                        own, **noise
                    )
                )
            trial = self._trial([start.moved_to(own, **noise), *rivals])
            points.append((trial if given else self._at_best_delays(trial)).point)
        if disturbance != "auto":
            best = self._trial(points)
            return best if disturbance == "drift" or white.objective.limits_any("noise_") else self._of_best_order(best)
        drift, coloured, *others = self._trials([*points, plain.point] if plain else points)
        if others and max(drift.lead_over(others[0]), coloured.lead_over(others[0])) < _CLEAR:
            return others[0]
        return self._of_best_order(coloured if coloured.lead_over(drift) > _RETURNS else drift)

    def _of_best_order(self, first: Trial) -> Trial:
        """A disturbance of the second order, if it is clearly better. One that enters at the plant's input often is."""
        if self._is_exact(first) or not (noise := second_order_colour(self._free_run_errors(first.point))):
            return first
        first, second = self._trials(
            [first.point, first.point.moved_to(first.point.errors.like(SECOND_ORDER), **noise)]
        )
        is_drift = first.point.errors.variables.row.disturbance == "drift"
        return second if second.lead_over(first) > _CLEAR + (_RETURNS if is_drift else 0.0) else first

    def _free_run_errors(self, point: Point) -> Floats:
        """The errors of this plant's free run on the source's excerpt, with zeros where they are unknown."""
        white = point.moved_to(point.errors.like("white"))
        return white.errors.free_run_errors(self._source.excerpt(), white.x)

    def _is_model_error(self, disturbed: Trial, plain: Trial) -> bool:
        """Whether the plain fit is the nearer to the plant, since what looks like a disturbance is too simple a model.

        A disturbance model weights the fast changes. If the model cannot follow those, it spoils the gain.
        """
        data = self._source.data.excerpt()
        errors = [self._free_run_errors(trial.point) for trial in (disturbed, plain)]
        if self._under_feedback or inputs_follow(data, errors[0]):
            return False  # The plain fit is then biased, however simple the model.
        paths = [own.variables.as_guesses(x) for (own, x), _ in (disturbed, plain)]
        for u, one, rival in zip(data.u[slice(*spans.longest(data.spans))].T, *paths, strict=True):
            if one.gain * rival.gain < 0.0 and half_period(u):
                return False  # Under a periodic input, free runs cannot tell a gain from its negative at a later time.
        other, run = (np.where(own == 0.0, np.nan, data.y[:, 0] - own) for own in errors)
        variables, poles = plain.point.errors.variables, np.empty(0, dtype=complex)
        if not variables.settled:
            poles = np.concatenate([path.poles for own in paths for path in own])
        return is_nearer_the_plant(data, run, other, variables.time_scale(plain.point.x), poles)

    def _at_best_delays(self, trial: Trial) -> Trial:
        """Try every dead time again with the fitted shape, which tells far more finely than the guesses' rough ones."""
        for _ in range(_MOST_RESCANS):
            variables = trial.point.errors.variables
            if variables.known_delays is not None or trial.minimum.overflowed:
                break
            if not (rivals := self._other_delays(trial.point)):
                break
            trial, *others = self._trials([trial.point, *rivals])
            best = min(others, key=lambda other: other.minimum.log_loss)
            # Under a periodic input the later rows fit alike. The scan saw the first rows too, and breaks that tie.
            if best.lead_over(trial) < -_CLEAR and not self._is_exact(best):
                break
            trial = best
        return trial

    def _other_delays(self, point: Point) -> list[Point]:
        """The point with one dead time moved, for each input whose scan prefers another."""
        data, variables = self._source.data.excerpt(), point.errors.variables
        scan, y, rivals = variables.scan(data, variables.colour(point.x)), data.y[:, 0], []
        errors = scan.targets(self._free_run_errors(point) + 0.0 * y) if len(data.inputs) > 1 else None
        places = iter(np.flatnonzero(variables.kinds == "delay"))
        for k, (fitted, delays) in enumerate(
            zip(variables.as_guesses(point.x), variables.delay_ranges(scan.rows), strict=True)
        ):
            if variables.free_delays[k]:
                targets = scan.targets(y) if errors is None else list(map(np.add, errors, scan.delayed(k, fitted)))
                (best, squares), x = scan.refined(targets, k, fitted.poles, delays), point.x.copy()
                x[next(places)], present = best * data.dt, min(int(fitted.delay), len(squares) - 1)
                gain = (squares[max(present - 1, 0) : present + 3].min() - squares[best]) * scan.rows
                is_periodic = abs(best - present) > 3 and half_period(data.u[scan.pieces[0], k])
                if is_periodic or gain > _CLEAR * max(squares[best], 1e-6 * squares.max()):
                    rivals.append(self._with_best_gains(point._replace(x=variables.clipped(x))))
        return rivals
