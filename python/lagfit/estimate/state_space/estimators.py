"""`lf.subspace` and `lf.ssest`."""

import contextlib
from dataclasses import replace

import numpy as np

from lagfit.arguments import flag, one_of, whole_number
from lagfit.arrays import Floats, Integers
from lagfit.data import spans
from lagfit.data.dataset import Data, require_data
from lagfit.errors import (
    ConvergenceWarning,
    DataError,
    DataWarning,
    DivergenceError,
    IdentifiabilityWarning,
    LagfitError,
    collecting_warnings,
    warn,
)
from lagfit.estimate.closed_loop import warn_of_feedback
from lagfit.estimate.job import Estimate, Job, log_determinant, warn_if_unconverged
from lagfit.estimate.least_squares import fit_least_squares
from lagfit.estimate.local_systems import probes, problem_of, slopes, unbounded
from lagfit.estimate.polynomial import armax
from lagfit.estimate.sandwich import allow_for_colour
from lagfit.estimate.scanned_problem import WindowedProblem
from lagfit.estimate.search import (
    AT_LIMIT,
    MAX_ITERATIONS,
    NOT_FINITE,
    TOLERANCE,
    covariance_root,
    estimate_at,
    moments_of,
    rows_to_forget,
)
from lagfit.estimate.state_space.local_coordinates import STABLE, Coordinates
from lagfit.estimate.state_space.projections import METHODS, Start, identify
from lagfit.models.linear import LinearModel
from lagfit.models.matrices import radius
from lagfit.models.noise import noise_root
from lagfit.models.polynomial import Polynomial
from lagfit.models.state_space import Shape, StateSpace
from lagfit.models.structure import MOST_PARAMETERS, Order, Structure
from lagfit.supervision import Cancel, Progress, supervised
from lagfit.text import quoted

_STEPS_PER_BASIS = 15
_EXCERPT_ROWS = 2000
_LONG_GAP = 50


@supervised
def subspace(
    data: Data,
    *,
    order: int | None = None,
    feedthrough: bool = False,
    nk: Order = 1,
    method: str = "predictor",
    horizon: int | None = None,
    offset: bool = True,
    threads: int | None = None,
    timeout: float | None = None,
    cancel: Cancel = None,
    progress: Progress = False,
    client: object = None,
) -> StateSpace:
    """Fit a state-space model with its Kalman gain, by linear algebra alone.

    Parameters
    ----------
    data : Data
    order : int, optional
        By default, the number of Hankel singular values that stand clear of the noise.
    feedthrough : bool, default False
        Estimate D. It is the same as nk=0.
    nk : int or list, default 1
        The lag of each input's first effect. Above 1, the rest is a delay that takes no states.
    method : {"predictor", "n4sid", "moesp", "cva"}
        Only the default is consistent under feedback.
    horizon : int, optional
        The past, and future, samples to use. By default it follows from the order of a long ARX model.
    offset : bool, default True
    threads, timeout, cancel, progress, client
        As in `polyest`.

    Examples
    --------
    >>> u = np.random.default_rng(0).normal(size=500)
    >>> model = lf.subspace(lf.Data(lf.Polynomial(A=[1, -1.5, 0.7], B=[0, 1]).simulate(u), u))
    >>> model.order, round(model.dcgain(), 6)
    (2, 5.0)
    """
    method = one_of(method, "method", METHODS)
    fit = _Fit("subspace", data, order, feedthrough, nk, offset, threads)
    start = fit.first_model(method, horizon)
    if method != "predictor":
        warn_of_feedback(fit.job.data, f"method='{method}'", "Use the default method.")
    parts, moments, samples = fit.with_offset(start.parts)
    coordinates = fit.coordinates(parts)
    # Its own covariance has no simple form. That of the best possible estimate is near, and an excerpt gives it.
    excerpt = spans.excerpt(fit.windows, max(_EXCERPT_ROWS, 5 * coordinates.count))
    problem = fit.problem(coordinates, noise_root(moments, fit.job.y.std), excerpt)
    inverse = covariance_root(problem.minimize(np.zeros(coordinates.count), 0, TOLERANCE, 0.0, fit.job.threads))
    spare = max(1.0 - coordinates.count / (samples * len(moments)), 0.1)
    estimate = Estimate(
        values=np.zeros(coordinates.count),
        cov=inverse @ inverse.T * problem.errors_per_output.mean() / (samples * spare),
        noise_cov=moments / spare,
        log_loss=log_determinant(moments, fit.job.error_floor),
        samples=samples,
        reason=f"solved directly by the {method} method, with a horizon of {start.horizon}",
    )
    return _checked_for_delay(fit.model(coordinates, estimate, start.singular_values), fit.job.data, start.horizon)


@supervised
def ssest(
    data: Data,
    *,
    order: int | None = None,
    feedthrough: bool = False,
    nk: Order = 1,
    focus: str = "prediction",
    horizon: int | None = None,
    offset: bool = True,
    start: LinearModel | None = None,
    max_iterations: int = MAX_ITERATIONS,
    threads: int | None = None,
    timeout: float | None = None,
    cancel: Cancel = None,
    progress: Progress = False,
    client: object = None,
) -> StateSpace:
    """Fit a state-space model by a Gauss-Newton search from a subspace estimate.

    Parameters
    ----------
    focus : {"prediction", "simulation"}
        Minimise the one-step error, with a Kalman gain, or the error of the free run, with K = 0.
    start : LinearModel, optional
        Search from this model, with its order and delays.
    max_iterations : int, default 200

    See `subspace` for the other arguments.
    """
    simulating = one_of(focus, "focus", ("prediction", "simulation")) == "simulation"
    max_iterations = whole_number(max_iterations, "max_iterations")
    if start is not None:
        if not isinstance(start, LinearModel):
            raise DataError(f"start must be a linear model, not a {type(start).__name__}.")
        start = start.to_state_space()
        if order not in (None, start.order):
            raise DataError(f"The start has the order {start.order}, not {order}. Leave order out.")
        direct = start.D.any(axis=0) | flag(feedthrough, "feedthrough")
        fit = _Fit("ssest", start._matched(data), start.order, False, (start.delays + 1).tolist(), offset, threads)
        fit.direct, parts, singular_values = direct, fit.standardised(start), None
    else:
        fit = _Fit("ssest", data, order, feedthrough, nk, offset, threads)
        first = fit.first_model("predictor", horizon)
        parts, singular_values = first.parts, first.singular_values
    if simulating:
        if not fit.job.data.inputs:
            raise DataError("focus='simulation' needs an input.")
        warn_of_feedback(fit.job.data, "focus='simulation'", "Use focus='prediction'.")
    was_unstable = radius(parts["A"]) > 1.001
    prepared = _stable_without_gain if simulating else dict
    coordinates, estimate = fit.search(prepared(parts), max_iterations)
    if start is None and estimate.iterations > _STEPS_PER_BASIS and (other := fit.polynomial_start(len(parts["A"]))):
        rival = fit.search(prepared(other), max_iterations)
        coordinates, estimate = min((coordinates, estimate), rival, key=lambda end: end[1].log_loss)
    warn_if_unconverged("ssest", estimate)
    if simulating and (was_unstable or radius(coordinates.parts_at(estimate.values)["A"]) > 1.0 - 1e-5):
        warn(
            "A pole was held inside the unit circle. If the plant is an integrator or unstable, use "
            "focus='prediction'. Otherwise the order is probably too high.",
            ConvergenceWarning,
        )
    model = fit.model(coordinates, estimate, singular_values)
    return model if start is not None or simulating else _checked_for_delay(model, fit.job.data, first.horizon)


def _checked_for_delay(model: StateSpace, data: Data, horizon: int) -> StateSpace:
    """An input that acts later than the horizon is simply not seen. Its changes then show in the residuals."""
    begin, end = data.spans[np.argmax(spans.lengths(data.spans))].tolist()
    part = data[begin : min(end, begin + _EXCERPT_ROWS)].load()
    with contextlib.suppress(DivergenceError):
        errors = np.nan_to_num(model.residuals(part)).reshape(len(part), -1)[2 * model.max_lag :]
        sizes, rows = np.linalg.norm(errors, axis=0), len(errors)
        if rows < 8 * horizon or (sizes < 1e-6 * np.sqrt(rows) * data.summaries()[0].std).any():
            return model
        spectra = np.fft.rfft(errors / sizes, 2 * rows, axis=0)
        for name, u, delay in zip(data.u_names, part.u.T, model.delays.tolist(), strict=True):
            changes = np.diff(u, prepend=u[0])[-rows:]
            overlaps = np.fft.irfft(spectra * np.fft.rfft(changes, 2 * rows).conj()[:, None], axis=0)[: rows // 2]
            lag = int(np.abs(overlaps).max(axis=1).argmax())
            if lag > delay + horizon and np.abs(overlaps[lag]).max() * np.sqrt(rows) > 8.0 * np.linalg.norm(changes):
                warn(
                    f"Input {quoted(name)} has an effect after {lag:,} samples, which the model misses, since that is "
                    "beyond its horizon. Give the delay, as with nk=lf.estimate_delay(data).",
                    DataWarning,
                )
    return model


def _stable_without_gain(parts: dict[str, Floats]) -> dict[str, Floats]:
    a = parts["A"]
    if radius(a) >= 1.0:
        poles, vectors = np.linalg.eig(a)
        mirrored = np.where(np.abs(poles) >= 1.0, 0.9999 * poles / np.maximum(np.abs(poles), 1.0) ** 2, poles)
        a = (vectors * mirrored @ np.linalg.pinv(vectors)).real
        a = a * min(0.9999 / radius(a), 1.0)
    return {name: part for name, part in parts.items() if name not in ("K", "offset")} | {"A": a}


class _Fit:
    """One record, and what is fixed about its model. `job` is that of an ARX model with as many states."""

    def __init__(
        self,
        method: str,
        data: Data,
        order: int | None,
        feedthrough: bool,
        nk: Order,
        offset: bool,
        threads: int | None,
    ) -> None:
        data = require_data(data)
        ny, nu = len(data.outputs), len(data.inputs)
        self.order = None if order is None else whole_number(order, "order", 1, MOST_PARAMETERS)
        first_lags = Structure.of(1, nu, offset=False, nk=nk).nk[0]
        if flag(feedthrough, "feedthrough") and (first_lags > 1).any():
            raise DataError(
                "With feedthrough, inputs act at once, so nk cannot be above 1. For some inputs, give nk=0."
            )
        self.delays, self.direct = np.maximum(first_lags - 1, 0), (first_lags == 0) | feedthrough
        self._shape(self.order or 1, ny, True)
        lags = -(-(self.order or 2) // ny)
        structure = Structure.of(ny, nu, offset=offset, na=lags, nb=lags, nk=(self.delays + 1).tolist() or 1)
        self.job = Job(method, data, structure, threads)
        with collecting_warnings() as caught:
            exact = self.job.is_exact(fit_least_squares(self.job).noise_cov)
        for warning in caught[: 0 if exact else None]:
            warn(str(warning), type(warning))
        gaps = data.output_gaps
        self._skipped = 0
        self.lead = int(self.delays.max(initial=0))
        self.windows = spans.without(spans.skipping(data.spans, self.lead), gaps[spans.lengths(gaps) > _LONG_GAP])

    def _shape(self, order: int, outputs: int, has_gain: bool, offset: bool = True) -> Shape:
        parts = ["A", "B", "C", *["D"] * bool(self.direct.any()), *["K"] * has_gain, *["drift", "offset"] * offset]
        return Shape(order, outputs, tuple(self.delays.tolist()), tuple(parts))

    def first_model(self, method: str, horizon: int | None) -> Start:
        horizon = None if horizon is None else whole_number(horizon, "horizon", 1)
        start = identify(self.job, self.order, method, horizon, self.delays, self.direct)
        found = len(start.parts["A"])
        if self.order is not None and found < self.order:
            warn(
                f"The data is free of noise, and order={self.order} is higher than it needs: order {found} is enough. "
                "The surplus states are zero. Lower the order.",
                IdentifiabilityWarning,
            )
        elif self.order is None and not (start.singular_values > 1.0).any():
            warn("No singular value stands clear of the noise, so the data shows no dynamics.", IdentifiabilityWarning)
        return start

    def polynomial_start(self, order: int) -> dict[str, Floats] | None:
        """With one output, ARMAX is the same model. Its own starts cope with poles that outlast any horizon."""
        job = self.job
        if len(job.data.outputs) > 1 or not job.data.inputs:
            return None
        lags = {"nb": (order + self.direct).tolist(), "nk": (self.delays + ~self.direct).tolist()}
        with collecting_warnings(), contextlib.suppress(LagfitError):
            model = armax(job.data, na=order, nc=order, **lags, offset=job.structure.offset, threads=job.threads)
            # Without its offset, which could need a state of its own.
            form = Polynomial(A=model.A, B=model.B, C=model.C).to_state_space()
            if form.order == order and (form.delays == self.delays).all():
                return self.standardised(form)
        return None

    def standardised(self, model: StateSpace) -> dict[str, Floats]:
        y_std, u_std = self.job.y.std[:, None], self.job.u.std
        if radius(model.A - model.K @ model.C) > STABLE:
            raise DataError("The start's predictor is unstable. Give it a K for which A - K C is stable, or no start.")
        scaled = {"B": model.B * u_std, "C": model.C / y_std, "D": model.D * u_std / y_std, "K": model.K * y_std.T}
        return {"A": model.A, **scaled}

    def coordinates(self, parts: dict[str, Floats], whole: bool = True) -> Coordinates:
        self._shape(len(parts["A"]), len(parts["C"]), True)
        return Coordinates(self.job, parts, self.delays, self.direct, whole)

    def problem(self, coordinates: Coordinates, root: Floats, windows: Integers | None = None) -> WindowedProblem:
        windows = self.windows if windows is None else windows
        return problem_of(
            coordinates, self.job.record, windows, unbounded(coordinates.count), root, self.lead, self._skipped
        )

    def with_offset(self, parts: dict[str, Floats]) -> tuple[dict[str, Floats], Floats, int]:
        """The errors are linear in the offset, so one pass finds it. Also their mean products, and their number."""
        job, coordinates = self.job, self.coordinates(parts, whole=False)
        gain = parts.get("K", 0.0 * parts["C"].T)
        self._skipped = (
            rows_to_forget(radius(parts["A"] - gain @ parts["C"]), job.data, self.windows) if gain.any() else 0
        )
        root, count = np.diag(job.y.std), coordinates.count
        problem = self.problem(coordinates, root)
        summary = problem.minimize(np.zeros(count), 0, TOLERANCE, 0.0, job.threads)
        if summary.stop == NOT_FINITE:
            raise DivergenceError("The predictions overflow where outputs are missing. Try another order.")
        best = (
            np.zeros(count) - np.linalg.lstsq(summary.factor[:count, :count], summary.factor[:count, -1], rcond=1e-9)[0]
        )
        samples = round(float(problem.errors_per_output.mean()))
        if len(root) == 1:
            errors = summary.factor @ np.append(best, 1.0)
            return coordinates.parts_at(best), root**2 * (errors @ errors) / samples, samples
        return coordinates.parts_at(best), moments_of(problem, best, root, job.threads), samples

    def search(self, parts: dict[str, Floats], max_iterations: int) -> tuple[Coordinates, Estimate]:
        """Every few steps the coordinates are laid out anew, and the outputs weighted by their errors anew."""
        job = self.job
        parts, moments, _ = self.with_offset(parts)
        iterations, loss = 0, log_determinant(moments, job.error_floor)
        while True:
            coordinates, root = self.coordinates(parts), noise_root(moments, job.y.std)
            problem = self.problem(coordinates, root)
            exact = float(((job.error_floor / root.diagonal()) ** 2).min()) * 1e-6
            steps = min(_STEPS_PER_BASIS, max_iterations - iterations)
            summary = problem.minimize(np.zeros(coordinates.count), steps, TOLERANCE, exact, job.threads)
            iterations += summary.iterations
            parts, before = coordinates.parts_at(summary.x), loss
            moments = moments_of(problem, summary.x, root, job.threads)
            loss = log_determinant(moments, job.error_floor)
            # A gain of a tenth of what one useless parameter brings is none.
            flat = (before - loss) * problem.errors_per_output.mean() < (0.1 if summary.stop == AT_LIMIT else 1e-3)
            settled = summary.stop != AT_LIMIT and (len(root) == 1 or flat)
            if settled or (flat and steps == _STEPS_PER_BASIS) or iterations >= max_iterations:
                break
        estimate = estimate_at(job, problem, summary, moments, len(self.windows) * len(parts["A"]))
        if not settled:
            reason = "the loss stopped falling" if iterations < max_iterations else "the iteration limit was reached"
            estimate = replace(estimate, converged=iterations < max_iterations, reason=reason)
        if "K" not in parts:
            estimate = allow_for_colour(job, estimate, lambda whitening: self.problem(coordinates, whitening))
        return coordinates, replace(estimate, iterations=iterations)

    def model(self, coordinates: Coordinates, estimate: Estimate, singular_values: Floats | None) -> StateSpace:
        parts = coordinates.in_units(probes(estimate.values), centred=False)
        found = parts["A"].shape[-1]
        has_gain = "K" in coordinates.parts_at(estimate.values)
        shape = self._shape(max(found, self.order or 0), len(self.job.y.std), has_gain, self.job.structure.offset)
        for name, part in parts.items():
            parts[name] = np.pad(
                part, [(0, 0), *((0, new - old) for new, old in zip(shape.of(name), part.shape[1:], strict=True))]
            )
        entries = shape.pack(parts)
        cov = slopes(entries).T @ estimate.cov @ slopes(entries)
        np.fill_diagonal(cov, np.abs(cov.diagonal()))
        return StateSpace._assemble(
            shape, self.job.common_parts(estimate, entries[0].real.copy(), cov), singular_values
        )
