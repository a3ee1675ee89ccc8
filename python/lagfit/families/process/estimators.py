"""`lf.procest` and `lf.tfest`: continuous models, fitted together with their disturbance."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Unpack

from lagfit.core.arguments import flag, one_of, whole_number
from lagfit.core.arrays import Floats
from lagfit.core.limits import LONGEST_DELAY, MOST_PARAMETERS
from lagfit.core.supervision import supervised
from lagfit.core.text import counted
from lagfit.data.dataset import Data, require_data
from lagfit.errors import DataError
from lagfit.families.process.late_inputs import allowing_for_late_inputs
from lagfit.families.process.model import TransferFunction
from lagfit.families.process.parameterization import ProcessParameterization
from lagfit.families.process.paths import DISTURBANCES, MOST_POLES, Form
from lagfit.families.process.step_tests import with_rest_before, with_short_gaps_bridged
from lagfit.fit.objective import FitOptions, Objective
from lagfit.fit.pipeline import fit
from lagfit.fit.sources import data_to_fit, source_of
from lagfit.lti.matrices import shaped

MOST_STATES = 60


@supervised
def procest(
    data: Data,
    kind: str = "P1D",
    *,
    disturbance: str = "auto",
    offset: bool = True,
    start: TransferFunction | None = None,
    **options: Unpack[FitOptions],
) -> TransferFunction:
    """Fit a process model, with a gain, time constants and a dead time for each input.

    One step test is enough, and the record may drift or be from a closed loop.

    Parameters
    ----------
    data : Data
        One measured output, and at least one input.
    kind : str, default "P1D"
        P and the number of poles, from 0 to 3. Then any of D for a dead time, I for an integrator, U for a pair of
        underdamped poles, and Z for a zero.
    disturbance : {"auto", "white", "coloured", "drift"}, default "auto"
        What disturbs the output: white noise, noise with one or two poles and zeros, or white noise on top of a random
        walk and a constant slope. It is fitted with the plant. With "white" the fit is of the free run.
    offset : bool, default True
        Estimate a constant with the model. Its name is "offset", or with an integrator "drift".
    start : TransferFunction, optional
        Search from this model, which is of the same kind.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`. The constant can be fixed like any other parameter.
    regularization : float, or mapping from name to float, optional
        A penalty on each parameter's relative distance from the start, so it needs `start`.
    weighting, noise_cov
        As in `polyest`.

    Returns
    -------
    TransferFunction
        The fitted model, with its time constants and dead times in the data's time unit.

    Raises
    ------
    DataError
        If the data has several outputs, no input or too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.

    Garnier, H. and Wang, L., editors (2008). *Identification of Continuous-time Models from Sampled Data*. Springer.

    Examples
    --------
    >>> t = np.arange(200.0)
    >>> y = 20 + 2 * (1 - np.exp(-np.maximum(t - 14.5, 0) / 30))
    >>> {name: round(value, 3) for name, value in lf.procest(lf.Data(y, t >= 10), "P1D").params.items()}
    {'gain': 2.0, 'tau': 30.0, 'delay': 4.5, 'offset': 20.0}
    """
    return _fit("procest", data, Form.of_process(kind), None, disturbance, offset, start, options)


@supervised
def tfest(
    data: Data,
    *,
    poles: int,
    zeros: int | None = None,
    delay: float | Sequence[float] | str | None = 0.0,
    disturbance: str = "auto",
    offset: bool = True,
    start: TransferFunction | None = None,
    **options: Unpack[FitOptions],
) -> TransferFunction:
    """Fit a continuous transfer function (b_m s^m + ... + b0)/(s^n + ... + a0) exp(-delay s) for each input.

    Parameters
    ----------
    data : Data
        One measured output, and at least one input.
    poles : int
        The degree n of each denominator.
    zeros : int, optional
        The degree m of each numerator, at most n. By default, one fewer than the poles, or 0 if there are none.
    delay : float, list of float, or "estimate", default 0
        The dead time in time units, for all inputs or for each. With "estimate", it is fitted too.
    disturbance : {"auto", "white", "coloured", "drift"}, default "auto"
        What disturbs the output: white noise, noise with one or two poles and zeros, or white noise on top of a random
        walk and a constant slope. It is fitted with the plant. With "white" the fit is of the free run.
    offset : bool, default True
        Estimate a constant with the model, so that the data needs no centring.
    start : TransferFunction, optional
        Search from this model, which has as many poles and zeros, and a dead time if this fit has one.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`. The constant can be fixed like any other parameter.
    regularization : float, or mapping from name to float, optional
        A penalty on each parameter's relative distance from the start, so it needs `start`.
    weighting, noise_cov
        As in `polyest`.

    Returns
    -------
    TransferFunction
        The fitted model, with the covariance of its coefficients.

    Raises
    ------
    DataError
        If the data has several outputs, no input or too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Garnier, H. and Wang, L., editors (2008). *Identification of Continuous-time Models from Sampled Data*. Springer.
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
    return _fit("tfest", data, form, known, disturbance, offset, start, options)


def _fit(
    method: str,
    data: Data,
    form: Form,
    delays: Floats | None,
    disturbance: str,
    offset: bool,
    start: TransferFunction | None,
    options: Mapping[str, Any],
) -> TransferFunction:
    """Check the arguments that both estimators share, and send the form through the fit pipeline."""
    data = data_to_fit(data)
    if start is not None:
        if not isinstance(start, TransferFunction) or replace(start._paths_form, disturbance="white") != form:
            raise DataError("start must be a model of the same kind, with the same poles, zeros and dead time.")
        data = start.runner.matched(data)
    refusals = {} if start else {"regularization": "it pulls towards a start, so give one."}
    disturbance = one_of(disturbance, "disturbance", ("auto", *DISTURBANCES))
    if disturbance in ("coloured", "drift"):
        form, refusals["weighting"] = (
            replace(form, disturbance=disturbance),
            "its disturbance model would undo the filter.",
        )
    objective = Objective.of(method, data, options, start, **refusals)
    # A weighting or a known variance is the user's own statement about the disturbance.
    chooses = disturbance == "auto" and not objective.filters and objective.noise_cov is None
    inputs = len(data.inputs)
    if len(data.outputs) != 1 or not inputs:
        raise DataError(
            f"{method} needs one output and an input, but the data has {counted(len(data.outputs), 'output')} "
            f"and {counted(inputs, 'input')}. Fit each output on its own."
        )
    if (states := inputs * (form.states + 1 if form.delayed else form.states)) > MOST_STATES:
        raise DataError(f"These inputs and poles give {states:,} states, above the limit of {MOST_STATES}.")
    if len(data.excerpt()) == len(data):  # It may be a step test, which needs all its rows at once.
        data = with_short_gaps_bridged(data.excerpt())
        data = data if flag(offset, "offset") else with_rest_before(data)

    # The constant of centred data is not the model's, so a fit that limits it must work on raw values.
    centred = flag(offset, "offset") and not objective.limits_any("offset", "drift")

    def fit_to(rows: Data) -> TransferFunction:
        source = source_of(rows, options.get("threads"), centred=centred, robust=objective.loss.is_robust)
        return fit(ProcessParameterization(method, source, objective, form, bool(offset), delays, start, chooses))

    has_free_delays = form.delayed and delays is None and not objective.limits_any("delay")
    return allowing_for_late_inputs(fit_to, data) if has_free_delays and data.in_memory else fit_to(data)
