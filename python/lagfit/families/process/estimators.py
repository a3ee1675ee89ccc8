"""`lf.procest` and `lf.tfest`: continuous models, fitted together with their disturbance."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from lagfit.core.arguments import flag, one_of, whole_number
from lagfit.core.limits import LONGEST_DELAY, MOST_PARAMETERS
from lagfit.core.running import on_threads
from lagfit.core.supervision import present_threads, step_done, supervised
from lagfit.core.text import listed, quoted
from lagfit.data.dataset import Data, require_data
from lagfit.data.frequency import FrequencyData, refuse_bare_response
from lagfit.errors import DataError, DivergenceError, IdentifiabilityError, LagfitWarning, collecting_warnings, warn
from lagfit.families.frequency.estimators import fit_response, refuse_for_time_data
from lagfit.families.process.knowledge import Knowledge, PathName, form_of, knowledge_of, objectives_of_outputs
from lagfit.families.process.model import TransferFunction
from lagfit.families.process.one_output import OutputFit
from lagfit.families.process.paths import MOST_POLES, Form
from lagfit.families.process.rows import DISTURBANCES
from lagfit.fit.objective import FitOptions, Objective
from lagfit.fit.sources import data_to_fit
from lagfit.lti.matrices import shaped
from lagfit.model.base import Model
from lagfit.model.linear import LinearModel
from lagfit.model.matrix import ModelMatrix


@supervised
def procest(
    data: Data,
    kind: str = "P1D",
    *,
    paths: Mapping[PathName, str | None] | None = None,
    signs: Mapping[PathName, int] | None = None,
    disturbance: str = "auto",
    offset: bool = True,
    start: LinearModel | None = None,
    **options: Unpack[FitOptions],
) -> LinearModel:
    """Fit a process model, with a gain, time constants and a dead time for each path from an input to an output.

    One step test is enough. The record may drift, be from a closed loop, or have gaps and sparse lab values.

    Parameters
    ----------
    data : Data
        The measured outputs, and at least one input.
    kind : str, default "P1D"
        P and the number of poles, from 0 to 3. Then any of D for a dead time, I for an integrator, U for a pair of
        underdamped poles, and Z for a zero. "auto" chooses each path's kind, and leaves out those that show no effect.
    paths : mapping from (output, input) to str or None, optional
        Another kind for some paths. None says that the input has no effect on the output.
    signs : mapping from (output, input) to 1 or -1, optional
        The signs of some gains.
    disturbance : {"auto", "white", "coloured", "drift"}, default "auto"
        What disturbs the output: white noise, noise with one or two poles and zeros, or white noise on top of a random
        walk and a constant slope. It is fitted with the plant. With "white" the fit is of the free run.
    offset : bool, default True
        Estimate a constant with the model. Its name is "offset", or with an integrator "drift".
    start : TransferFunction or ModelMatrix, optional
        Search from this model, which is of the same kind. With "auto", the fit keeps its paths.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`. The constant can be fixed like any other parameter.
    regularization : float, or mapping from name to float, optional
        A penalty on each parameter's relative distance from the start, so it needs `start`.
    weighting, noise_cov
        As in `polyest`.

    Returns
    -------
    TransferFunction or ModelMatrix
        The fitted model, with its time constants and dead times in the data's time unit. For several outputs it is a
        matrix of each one's own model. `paths()` gives it as a table.

    Raises
    ------
    DataError
        If the data has no input or too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with inputs that always move together, or contradicts a sign.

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
    form_of(kind)
    data, objective = _checked("procest", data, disturbance, start, options)
    settings, known = OutputFit("procest", disturbance, flag(offset, "offset")), knowledge_of(data, kind, paths, signs)
    starts = _starts(start, len(known))
    if len(known) == 1:
        return settings.run(data, known[0], objective, starts[0], options.get("threads"))
    objectives, threads = objectives_of_outputs(objective, data), present_threads()

    def fit_output(i: int) -> tuple[TransferFunction, list[LagfitWarning]]:
        own = data.with_channels([i], range(len(data.inputs)))
        try:
            with collecting_warnings() as caught:
                return settings.run(own, known[i], objectives[i], starts[i], max(threads // len(known), 1)), caught
        except (DataError, IdentifiabilityError, DivergenceError) as error:
            error.args = (f"For {quoted(data.y_names[i])}: {error}", *error.args[1:])
            raise

    parts = []
    concerned: dict[tuple[str, type[LagfitWarning]], list[str]] = defaultdict(list)
    for part, caught in on_threads(fit_output, range(len(known)), min(threads, len(known)), len(known)):
        parts.append(part)
        step_done(len(known))
        for message, category in dict.fromkeys((str(one), type(one)) for one in caught):
            concerned[message, category] += part.y_names
    for (message, category), outputs in concerned.items():
        warn(f"For {listed(outputs, 6)}: {message}", category)
    return ModelMatrix.assemble(parts, "procest")


@supervised
def tfest(
    data: Data | FrequencyData,
    *,
    poles: int | None = None,
    zeros: int | None = None,
    delay: float | Sequence[float] | str | None = 0.0,
    disturbance: str = "auto",
    offset: bool = True,
    start: TransferFunction | None = None,
    band: Sequence[float | None] | None = None,
    band_hz: Sequence[float | None] | None = None,
    stable: bool | None = None,
    **options: Unpack[FitOptions],
) -> Any:
    """Fit a continuous transfer function (b_m s^m + ... + b0)/(s^n + ... + a0) exp(-delay s) for each input.

    A frequency response may have several outputs too, and all its paths share their poles.

    Parameters
    ----------
    data : Data or FrequencyData
        One measured output and at least one input, or a frequency response.
    poles : int, optional
        The degree n of each denominator. For a frequency response it may be left to the data.
    zeros : int, optional
        The degree m of each numerator, at most n. By default, one fewer than the poles, or 0 if there are none.
        For a frequency response, it is by default n if the data shows a direct term.
    delay : float, list of float, or "estimate", default 0
        The dead time in time units, for all inputs or for each. With "estimate", it is fitted too. A frequency
        response has one for all paths.
    disturbance : {"auto", "white", "coloured", "drift"}, default "auto"
        What disturbs the output: white noise, noise with one or two poles and zeros, or white noise on top of a random
        walk and a constant slope. It is fitted with the plant. With "white" the fit is of the free run.
    offset : bool, default True
        Estimate a constant with the model, so that the data needs no centring.
    start : TransferFunction, optional
        Search from this model, which has as many poles and zeros, and a dead time if this fit has one.
    band, band_hz : pair of float, optional
        For a frequency response, the lines to fit: in rad per time unit, or in Hz.
    stable : bool, default True
        For a frequency response, whether the poles must be stable.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`. The constant can be fixed like any other parameter.
    regularization : float, or mapping from name to float, optional
        A penalty on each parameter's relative distance from the start, so it needs `start`.
    weighting, noise_cov
        As in `polyest`. For a frequency response, a `weighting` of "absolute" or "relative" says which errors count
        alike, in place of its `std`.

    Returns
    -------
    TransferFunction, Rational or StateSpace
        The fitted model, with its covariance. A frequency response gives a `Rational`, or with a dt a `StateSpace`.

    Raises
    ------
    DataError
        If the data has several outputs, no input or too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Garnier, H. and Wang, L., editors (2008). *Identification of Continuous-time Models from Sampled Data*. Springer.

    Gustavsen, B. and Semlyen, A. (1999). Rational approximation of frequency domain responses by vector fitting.
    *IEEE Transactions on Power Delivery* 14(3).
    """
    if isinstance(data, FrequencyData):
        if zeros is not None and (poles is None or whole_number(zeros, "zeros") > whole_number(poles, "poles")):
            raise DataError(
                "With zeros, give at least as many poles. If the gain rises without end, the further poles will lie "
                "far above the band."
            )
        missing = None if zeros is None or poles is None else poles - zeros
        asked = {"delay": delay, "stable": stable, "band": band, "band_hz": band_hz, **options}
        return fit_response(
            "tfest",
            data,
            poles,
            missing,
            asked,
            start=start,
            disturbance=None if disturbance == "auto" else disturbance,
        )
    refuse_bare_response(data)
    refuse_for_time_data("tfest", band=band, band_hz=band_hz, stable=stable)
    if poles is None:
        raise DataError("tfest needs poles, unless the data is a frequency response.")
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
    data, objective = _checked("tfest", data, disturbance, start, options)
    if len(data.outputs) > 1:
        raise DataError(
            f"tfest needs one output, but the data has {len(data.outputs):,}. Fit each on its own, and use lf.join."
        )
    settings = OutputFit("tfest", disturbance, flag(offset, "offset"), known)
    paths = Knowledge(dict.fromkeys(range(len(data.inputs)), form), {})
    return settings.run(data, paths, objective, _starts(start, 1)[0], options.get("threads"))


def _checked(
    method: str, data: Data, disturbance: str, start: object, options: Mapping[str, Any]
) -> tuple[Data, Objective]:
    """Check the arguments that both estimators share. Return the data, with any start's channels, and the objective."""
    data = data_to_fit(data)
    if not data.inputs:
        raise DataError(f"{method} needs an input, but the data has none. For a time series, use ar or arma.")
    if isinstance(start, Model):
        data = start.runner.matched(data)
    refusals = {} if start is not None else {"regularization": "it pulls towards a start, so give one."}
    if one_of(disturbance, "disturbance", ("auto", *DISTURBANCES)) in ("coloured", "drift"):
        refusals["weighting"] = "its disturbance model would undo the filter."
    return data, Objective.of(method, data, options, start, **refusals)


def _starts(start: object, outputs: int) -> list[TransferFunction | None]:
    """Return each output's model to start from."""
    if start is None:
        return [None] * outputs
    parts = list(start.parts.values()) if isinstance(start, ModelMatrix) else [start]
    own: list[TransferFunction | None] = [part for part in parts if isinstance(part, TransferFunction)]
    if len(own) != outputs:
        raise DataError("start must be a model of the same kind, with the same poles, zeros and dead time.")
    return own
