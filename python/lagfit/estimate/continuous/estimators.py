"""`lf.procest` and `lf.tfest`: the best free run, over the parameters of a continuous model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lagfit._engine import native
from lagfit.arguments import whole_number
from lagfit.arrays import Floats
from lagfit.data import spans
from lagfit.data.dataset import Data, require_data
from lagfit.data.feedback import find_feedback
from lagfit.errors import ConvergenceWarning, DataError, DataWarning, DivergenceError, warn
from lagfit.estimate.closed_loop import require_reference, warn_of_bias
from lagfit.estimate.continuous.guesses import Guess, guesses, large_moves
from lagfit.estimate.identifiability import Identifiability
from lagfit.estimate.job import Estimate, Job, warn_if_unconverged
from lagfit.estimate.local_systems import Systems, probes, problem_of, slopes
from lagfit.estimate.sandwich import allow_for_colour
from lagfit.estimate.scanned_problem import WindowedProblem
from lagfit.estimate.search import MAX_ITERATIONS, NOT_FINITE, TOLERANCE, estimate_at, warn_of_weak_parameters
from lagfit.estimate.sums import factor_lagged, record_for
from lagfit.io.scan.lazy import Scan
from lagfit.models.matrices import radius, shaped
from lagfit.models.paths import MOST_POLES, Form
from lagfit.models.state_space import system_matrix
from lagfit.models.structure import LONGEST_DELAY, MOST_PARAMETERS, Structure
from lagfit.models.transfer_function import TransferFunction
from lagfit.supervision import Cancel, Progress, supervised
from lagfit.text import counted, listed

MOST_STATES = 60
_LONGEST_BRIDGE = 10
_FEW_MOVES = 10  # Per segment, in a step test.
_TOO_FEW_TO_SEE = 5  # Samples before a step, that the plant was settled.
_TRIAL_ROWS, _TRIAL_ITERATIONS = 20_000, 25
_SHORTEST, _LONGEST = 1e-3, 1e3  # A time constant's limits, in samples and in records.


@supervised
def procest(
    data: Data,
    kind: str = "P1D",
    *,
    offset: bool = True,
    start: TransferFunction | None = None,
    max_iterations: int = MAX_ITERATIONS,
    threads: int | None = None,
    timeout: float | None = None,
    cancel: Cancel = None,
    progress: Progress = False,
    client: object = None,
) -> TransferFunction:
    """Fit a process model: a gain, time constants and a dead time for each input. One step test is enough.

    Parameters
    ----------
    data : Data
        With one output.
    kind : str, default "P1D"
        P and the number of poles, from 0 to 3. Then any of D for a dead time, I for an integrator, U for a pair
        of underdamped poles, and Z for a zero.
    offset : bool, default True
    start : TransferFunction, optional
        Search from this model, which is of the same kind.
    max_iterations : int, default 200
    threads, timeout, cancel, progress, client
        As in `polyest`.

    Examples
    --------
    >>> t = np.arange(200.0)
    >>> y = 20 + 2 * (1 - np.exp(-np.maximum(t - 14.5, 0) / 30))
    >>> {name: round(value, 3) for name, value in lf.procest(lf.Data(y, t >= 10), "P1D").params.items()}
    {'gain': 2.0, 'tau': 30.0, 'delay': 4.5, 'offset': 20.0}
    """
    return _fit("procest", data, Form.of_process(kind), None, offset, start, max_iterations, threads)


@supervised
def tfest(
    data: Data,
    *,
    poles: int,
    zeros: int | None = None,
    delay: float | Sequence[float] | str | None = 0.0,
    offset: bool = True,
    start: TransferFunction | None = None,
    max_iterations: int = MAX_ITERATIONS,
    threads: int | None = None,
    timeout: float | None = None,
    cancel: Cancel = None,
    progress: Progress = False,
    client: object = None,
) -> TransferFunction:
    """Fit a continuous transfer function (b_m s^m + ... + b0)/(s^n + ... + a0) exp(-delay s) for each input.

    Parameters
    ----------
    poles : int
    zeros : int, optional
        By default, one fewer than the poles.
    delay : float, list of float, or "estimate", default 0
        In time units.

    See `procest` for the other arguments.
    """
    poles = whole_number(whole_number(poles, "poles", 0, MOST_PARAMETERS), "poles", 0, MOST_POLES)
    zeros = max(poles - 1, 0) if zeros is None else whole_number(zeros, "zeros")
    if zeros > poles:
        raise DataError(f"A transfer function cannot have more zeros ({zeros}) than poles ({poles}).")
    known = None
    if not (delay is None or delay is True or (isinstance(delay, str) and delay == "estimate")):
        known = shaped(delay, "delay, unless it is 'estimate',", (len(require_data(data).inputs),))
        if ((known < 0.0) | (known / data.dt > min(len(data), LONGEST_DELAY))).any():
            raise DataError(
                f"A delay must be from 0 to the data's length, and within the limit of {LONGEST_DELAY:,} samples."
            )
    form = Form(poles, zeros, known is None or bool(known.any()))
    return _fit("tfest", data, form, known, offset, start, max_iterations, threads)


@dataclass(frozen=True, eq=False)
class _End:
    search: "_Search"
    problem: WindowedProblem
    summary: native.SearchSummary

    @property
    def mean_square(self) -> float:
        return self.summary.cost / max(int(self.problem.errors_per_output[0]), 1)


class _Search:
    """The searched values are the free parameters for the centred record, with logarithms of those that are positive.

    A `settled` plant starts each segment in the steady state of its first input. Otherwise that state is fitted.
    """

    def __init__(self, job: Job, form: Form, delays: Floats | None, settled: bool, step_test: bool) -> None:
        self.job, self.form, self.settled, self._delays = job, form, settled, delays
        self._step_test = step_test
        data, offset = job.data, job.structure.offset
        self._inputs, self.names = len(data.inputs), form.names(data.u_names, offset)
        self._kinds = np.array(form.own_names * self._inputs + ["constant"] * offset)
        self._logged = np.isin(self._kinds, ["tau", "tau2", "tau3", "zeta"])
        # An integrator that stood still was at its balance, so there is no drift about the first input.
        at_balance = (self._kinds == "constant") & (settled and form.integrating)
        self.free = ~((self._kinds == "delay") & (delays is not None)) & ~at_balance
        self._fixed = np.zeros(len(self._kinds))
        if delays is not None and form.delayed:
            self._fixed[self._kinds == "delay"] = delays
        self._u_centre = data.u[data.spans[:, 0]].mean(axis=0) if settled and offset else job.centre[1:]
        self._record = record_for(data, np.append(job.centre[0], self._u_centre))
        longest = int(spans.lengths(data.spans).max())
        ends = dict.fromkeys(["tau", "tau2", "tau3"], np.log([_SHORTEST * data.dt, _LONGEST * longest * data.dt]))
        ends |= {"zeta": np.log([1e-4, 1e4]), "delay": np.array([0.0, min(longest, LONGEST_DELAY) * data.dt])}
        self.bounds = np.array([ends.get(kind, [-np.inf, np.inf]) for kind in self._kinds[self.free]]).T

    def _values(self, points: Any) -> Any:
        values = np.tile(self._fixed.astype(points.dtype), (len(points), 1))
        values[:, self.free] = points
        values[:, self._logged] = np.exp(values[:, self._logged])
        return values

    def __call__(self, points: Any) -> Systems:
        parts, delays, steady = self.form.sampled(self._values(points), self._inputs, self.job.data.dt, smooth=True)
        order = steady.shape[1]
        free = np.eye(order)[:, : int(self.form.integrating) if self.settled else order]
        start = np.pad(steady * self.settled, ((0, 0), (0, 0), (0, 1)))
        return Systems(system_matrix(parts), delays, start, free, radius(parts["A"][0].real) <= 1.0 + 1e-6)

    def _constant_shift(self, values: Any) -> Any:
        level = 0.0 if self.form.integrating else self.job.centre[0]
        return level - self.form.gains(values, self._inputs) @ self._u_centre

    def parameters(self, points: Any) -> Any:
        """As the model has them, with time constants in falling order."""
        values = self._values(points)
        if self.job.structure.offset:
            values[:, -1] += self._constant_shift(values)
        if self.form.process and not self.form.underdamped:
            for first in np.flatnonzero(self._kinds == "tau"):
                lags = np.arange(first, first + self.form.poles)
                values[:, lags] = values[:, lags[np.argsort(-values[0, lags].real)]]
        return values

    def point_at(self, parameters: Floats, raw: bool) -> Floats:
        values = parameters.copy()
        if raw and self.job.structure.offset:
            values[-1] -= self._constant_shift(values[None])[0]
        values[self._logged] = np.log(values[self._logged])
        return np.asarray(np.clip(values[self.free], *self.bounds), dtype=np.float64)

    def point_of(self, start: list[Guess]) -> Floats:
        form, dt, values = self.form, self.job.data.dt, []
        for in_samples, delay, gain in start:
            poles = in_samples / dt
            if not form.process:
                bottom = np.atleast_1d(np.poly(poles).real)
                values += [0.0] * form.zeros + [gain * bottom[-1], *bottom[1:]]
            else:
                lags = (1.0 / np.abs(poles) / 1.3 ** np.arange(form.poles)).tolist()
                if form.underdamped:
                    poles = poles[np.argsort(poles.imag == 0.0, kind="stable")]
                    tau = float(np.abs(poles[0] * poles[1])) ** -0.5
                    lags = [tau, max(-tau * (poles[0] + poles[1]).real / 2.0, 1e-3), *(1.0 / np.abs(poles[2:]))]
                values += [gain / dt**form.integrating, *lags, *[0.0] * form.zeros]
            values += [delay * dt] * form.delayed
        return self.point_at(np.array(values + [0.0] * self.job.structure.offset), raw=False)

    def problem(self, x: Floats, lead: int, root: Floats, most_rows: int | None = None) -> WindowedProblem:
        windows = spans.skipping(self.job.data.spans, lead)
        windows = windows if most_rows is None or self._step_test else spans.excerpt(windows, most_rows, 2)
        bounds, dt = self.bounds.copy(), self.job.data.dt
        if self.form.zeros == self.form.states:  # The errors jump where the response's own jump passes a sample.
            delays = self._kinds[self.free] == "delay"
            samples = np.ceil(x[delays] / dt - 1e-7)
            bounds[:, delays] = dt * np.maximum(samples - 1.0 + 1e-6, 0.0), dt * samples
        return problem_of(self, self._record, windows, bounds, root, lead)

    def lead_for(self, points: list[Floats]) -> int:
        """The rows whose delayed inputs are unknown. Before a step test, they were as at its start."""
        delays = self._values(np.array(points))[:, self._kinds == "delay"] / self.job.data.dt
        longest = float(delays.max(initial=0.0))
        wanted = longest if self._delays is not None else 1.2 * longest + 2.0
        return (
            0
            if self._step_test or not self.form.delayed
            else min(int(np.ceil(wanted)), int(spans.lengths(self.job.data.spans).max()) // 2)
        )

    def run(self, x: Floats, lead: int, iterations: int, most_rows: int | None = None) -> _End:
        job = self.job
        problem = self.problem(x, lead, job.y.std[None], most_rows)
        if most_rows:  # The errors are linear in the numerators and the constant, which a guess has only roughly.
            linear = np.array(
                [kind in ("gain", "tau_zero", "constant") or kind[0] == "b" for kind in self._kinds[self.free]]
            )
            factor = problem.minimize(x, 0, TOLERANCE, 0.0, job.threads).factor
            sizes = np.linalg.norm(factor[:, :-1], axis=0)[linear] + 1e-300
            before, x = x, x.copy()
            x[linear] -= np.linalg.lstsq(factor[:, :-1][:, linear] / sizes, factor[:, -1], rcond=1e-9)[0] / sizes
            # That step was in the gain times tau_zero, which a guess has at zero.
            gains, zeros = (self._kinds[self.free] == kind for kind in ("gain", "tau_zero"))
            x[zeros] *= (before[gains] / (x[gains] + 1e-300))[: zeros.sum()]
        exact = float((4.0 * job.y_rounding[0] / job.y.std[0]) ** 2) * 100.0
        return _End(
            self, problem, problem.minimize(x, iterations, 0.05 if most_rows else TOLERANCE, exact, job.threads)
        )

    def best(self, max_iterations: int) -> _End:
        known = None if self._delays is None and self.form.delayed else np.zeros(self._inputs)
        known = known if self._delays is None else self._delays / self.job.data.dt
        points = [self.point_of(start) for start in guesses(self.job.in_memory, self.form, self.settled, known)]
        lead = self.lead_for(points)
        trials = [self.run(x, lead, min(_TRIAL_ITERATIONS, max_iterations), _TRIAL_ROWS) for x in points]
        x = np.array(min(trials, key=lambda end: np.nan_to_num(end.mean_square, nan=np.inf)).summary.x)
        return self.run(x, self.lead_for([x]), max_iterations)


def _fit(
    method: str,
    data: Data,
    form: Form,
    delays: Floats | None,
    offset: bool,
    start: TransferFunction | None,
    max_iterations: int,
    threads: int | None,
) -> TransferFunction:
    data, max_iterations = require_data(data), whole_number(max_iterations, "max_iterations")
    if start is not None:
        if not isinstance(start, TransferFunction) or start._paths_form != form:
            raise DataError("start must be a model of the same kind, with the same poles, zeros and dead time.")
        data = start._matched(data)
    inputs = len(data.inputs)
    if len(data.outputs) != 1 or not inputs:
        raise DataError(
            f"{method} needs one output and an input, but the data has {counted(len(data.outputs), 'output')} "
            f"and {counted(inputs, 'input')}. Fit each output on its own."
        )
    if (states := inputs * (form.states + form.delayed)) > MOST_STATES:
        raise DataError(f"These inputs and poles give {states:,} states, above the limit of {MOST_STATES}.")
    # A step test needs care that only data in memory can get, and is never long.
    data = data.excerpt() if len(data.excerpt()) == len(data) else data
    data = data if isinstance(data, Scan) else _bridged(data)
    job = Job(method, data, Structure.of(1, inputs, offset=offset, nb=1, nk=0), threads)
    job.require_rows(int(job.y.count[0]), inputs * (len(form.own_names) + form.states))
    moves = np.empty(0, dtype=np.int64) if isinstance(data, Scan) else large_moves(job)
    step_test = 0 < len(moves) <= _FEW_MOVES * len(data.spans)
    check = Identifiability(job)
    check.require_excitation(np.array(0 if step_test else len(form.own_names) - 1))
    feedback = None if step_test else find_feedback(data)
    if feedback:
        require_reference(job, feedback, delayed=form.zeros < form.states)

    def end_of(settled: bool) -> _End:
        search = _Search(job, form, delays, settled, step_test)
        if start is None:
            return search.best(max_iterations)
        x = search.point_at(np.array([start.params.get(name, 0.0) for name in search.names]), raw=True)
        return search.run(x, search.lead_for([x]), max_iterations)

    end = end_of(step_test)
    before_step = int((moves - data.spans[np.searchsorted(data.spans[:, 0], moves, "right") - 1, 0]).min(initial=10**9))
    if step_test and before_step >= _TOO_FEW_TO_SEE and end.mean_square > 1e-12:
        moving = end_of(False)
        end = moving if moving.mean_square < 0.25 * end.mean_square else end
    if end.summary.stop == NOT_FINITE:
        raise DivergenceError("The free run overflows at the start of the search. Give another start, or none.")
    estimate = _estimate(end)
    if end.search.settled and before_step < _TOO_FEW_TO_SEE:
        warn(
            f"The input moves after only {counted(before_step, 'sample')}, so the plant is taken to have been settled "
            "at the start. If it was still moving, the gain is off.",
            DataWarning,
        )
    values = end.search.parameters(probes(estimate.values))
    cov = slopes(values).T @ estimate.cov @ slopes(values)
    if check.warned and inputs > 1:
        cov += estimate.noise_cov[0, 0] * _between_inputs(job, form, values.real[:1])
    common = job.common_parts(estimate, values[0].real.copy(), cov)
    model = TransferFunction._assemble(form, job.structure.offset, common)
    if feedback:
        reacting = [k for k in feedback.reacting if _follows_residuals(model, data.excerpt(), k)]
        warn_of_bias(job, feedback._replace(reacting=reacting, instant=[]), estimate)
    if not form.process and form.poles and model._plant_radius > 1.0 - 1.0 / (_LONGEST * len(data)):
        warn(
            "A pole was held at the stability limit. If the plant is an integrator, use procest with I. If it is "
            "unstable, use arx or subspace.",
            ConvergenceWarning,
        )
    return model


def _bridged(data: Data) -> Data:
    """In a step test, a short gap in an input that stands still would hide the state in mid-response."""
    u, filled = data.u, 0
    for k in range(u.shape[1] * (len(data.spans) > len(data.experiments))):
        if np.count_nonzero(np.abs(np.diff(u[:, k])) > 0.0) > _FEW_MOVES * len(data.experiments):
            continue
        for begin, end in spans.runs(np.isnan(u[:, k])).tolist():
            inside = ((data.experiments[:, 0] < begin) & (end < data.experiments[:, 1])).any()
            if inside and end - begin <= _LONGEST_BRIDGE and u[begin - 1, k] == u[end, k]:
                u = u if filled else u.copy()
                u[begin:end, k], filled = u[end, k], filled + end - begin
    if filled:
        warn(
            f"An input lacks {counted(filled, 'sample')} between equal values, and is taken to have stood still.",
            DataWarning,
        )
    return data._with(u=u, _borrowed=False) if filled else data


def _follows_residuals(model: TransferFunction, data: Data, k: int) -> bool:
    """Whether an input's changes follow the model's own errors. A long dead time misleads a test without a model."""
    errors, u = (np.nan_to_num(np.diff(signal)) for signal in (model.residuals(data), data.u[:, k]))
    overlaps = [abs(errors[: len(u) - lag] @ u[lag:]) for lag in range(min(5, len(u)))]
    return bool(max(overlaps) * np.sqrt(len(u)) > 4.0 * np.linalg.norm(errors) * np.linalg.norm(u))


def _between_inputs(job: Job, form: Form, values: Floats) -> Floats:
    """The covariance, per unit of noise, of sharing gain among inputs that move together.

    A search may give one of them all the dynamics, and then sees no such doubt nearby.
    """
    inputs = len(job.data.inputs)
    columns = np.array([(1 + k, 0) for k in range(inputs)])
    factor = factor_lagged(job.record, columns, job.data.spans, 0.0, job.threads)
    by_gain = np.zeros((values.shape[1], inputs))
    for k, path in enumerate(form.paths(values, inputs)):
        by_gain[k * len(form.own_names) + form.zeros * (not form.process), k] = (
            1.0 if form.process else path.denominator[0, -1]
        )
    root = by_gain @ np.linalg.inv(factor)
    return np.asarray(root @ root.T, dtype=np.float64)


def _estimate(end: _End) -> Estimate:
    search, job, x = end.search, end.search.job, np.array(end.summary.x)
    starts = search(x[None]).free_start.shape[1] * len(job.data.spans)
    estimate = estimate_at(job, end.problem, end.summary, end.mean_square * job.y.std[None] ** 2, starts)
    warn_if_unconverged(job.method, estimate)
    names = np.array(search.names)[search.free]
    if (endless := names[x >= search.bounds[1] - 1e-9]).size:
        warn(
            f"{listed(endless)} reached the upper limit. If the plant is an integrator, add I to the model's kind. If "
            "it is unstable, use arx or subspace.",
            ConvergenceWarning,
        )
    elif estimate.converged:
        advice = "Take a simpler model" + ", or U if the plant overshoots" * (
            search.form.process and search.form.poles > 1 and not search.form.underdamped
        )
        # Beyond all that the bounds allow, a standard error says that the data has nothing on a parameter.
        vague = np.sqrt(estimate.cov.diagonal()) > search.bounds[1] - search.bounds[0]
        warn_of_weak_parameters(end.summary, names.tolist(), f"{advice}.", names[vague].tolist())
    estimate = allow_for_colour(job, estimate, lambda root: search.problem(x, search.lead_for([x]), root))
    return replace(estimate, reason=estimate.reason + ", with the plant taken as settled at the start" * search.settled)
