"""`lf.subspace` and `lf.ssest`."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Unpack

import numpy as np

from lagfit.core.arguments import Order, flag, one_of, whole_number
from lagfit.core.arrays import Flags, Integers
from lagfit.core.limits import MOST_PARAMETERS
from lagfit.core.supervision import PassOptions, supervised
from lagfit.data.dataset import Data
from lagfit.data.frequency import FrequencyData
from lagfit.errors import DataError, collecting_warnings, warn
from lagfit.families.frequency.estimators import fit_response, refuse_for_time_data
from lagfit.families.polynomial.delays import chosen_delays
from lagfit.families.polynomial.identifiability import Identifiability
from lagfit.families.polynomial.lagged_data import LaggedData
from lagfit.families.polynomial.least_squares import fit_least_squares
from lagfit.families.polynomial.structure import Structure
from lagfit.families.state_space.model import Shape, StateSpace
from lagfit.families.state_space.parameterization import StateSpaceParameterization
from lagfit.families.state_space.projections import METHODS
from lagfit.families.state_space.subspace import SubspaceParameterization
from lagfit.families.state_space.wiring import Wiring
from lagfit.fit.gaps import has_many_gaps
from lagfit.fit.objective import LEAST_SQUARES, FitOptions, Objective
from lagfit.fit.pipeline import fit
from lagfit.fit.sources import data_to_fit
from lagfit.model.linear import LinearModel


@supervised
def subspace(
    data: Data,
    *,
    order: int | None = None,
    feedthrough: bool = False,
    nk: Order | None = None,
    method: str = "predictor",
    horizon: int | None = None,
    offset: bool = True,
    **options: Unpack[PassOptions],
) -> StateSpace:
    """Fit a state-space model with its Kalman gain, by linear algebra alone.

    Parameters
    ----------
    data : Data
        The measured outputs, and any inputs.
    order : int, optional
        The number of states. By default, the number of Hankel singular values that stand clear of the noise.
    feedthrough : bool, default False
        Estimate D. It is the same as nk=0.
    nk : int or list, optional
        The lag of each input's first effect. Above 1, the rest is a delay that takes no states. By default it is 1 if
        the order is given, and is otherwise chosen too, as by `estimate_delay`.
    method : {"predictor", "n4sid", "moesp", "cva"}, default "predictor"
        How the states are found: from a long ARX model, or from one of three weighted projections of future outputs on
        the past. Only the default is consistent under feedback.
    horizon : int, optional
        The past, and future, samples to use. By default it follows from the order of a long ARX model.
    offset : bool, default True
        Estimate constants with the model, so that the data needs no centring.
    timeout, cancel, progress, threads, client
        As in `polyest`.

    Returns
    -------
    StateSpace
        The fitted model. Its covariance is approximate: it is that of a prediction-error estimate at the same point.

    Raises
    ------
    DataError
        If there are too few samples for the order and the horizon, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Chiuso, A. (2007). The role of vector autoregressive modeling in predictor-based subspace identification.
    *Automatica* 43(6).

    Van Overschee, P. and De Moor, B. (1996). *Subspace Identification for Linear Systems: Theory, Implementation,
    Applications*. Kluwer.

    Examples
    --------
    >>> u = np.random.default_rng(0).normal(size=500)
    >>> model = lf.subspace(lf.Data(lf.Polynomial(A=[1, -1.5, 0.7], B=[0, 1]).simulate(u), u))
    >>> model.order, round(model.dcgain(), 6)
    (2, 5.0)
    """
    method = one_of(method, "method", METHODS)
    order, horizon = _checked_sizes(order, horizon)
    data = data_to_fit(data)
    wiring = _wiring("subspace", data, order, *_input_lags(data, nk, feedthrough, order, options), offset, options)
    return fit(SubspaceParameterization("subspace", wiring, LEAST_SQUARES, order, projection=method, horizon=horizon))


@supervised
def ssest(
    data: Data | FrequencyData,
    *,
    order: int | None = None,
    feedthrough: bool | None = None,
    nk: Order | None = None,
    focus: str = "prediction",
    horizon: int | None = None,
    offset: bool = True,
    start: LinearModel | None = None,
    delay: float | str | None = None,
    band: Sequence[float | None] | None = None,
    band_hz: Sequence[float | None] | None = None,
    stable: bool | None = None,
    **options: Unpack[FitOptions],
) -> Any:
    """Fit a state-space model by a Gauss-Newton search from a subspace estimate.

    The Kalman filter runs exactly through missing outputs. A frequency response is fitted from a start by vector
    fitting, and has no noise part.

    Parameters
    ----------
    data : Data or FrequencyData
        The measured outputs and any inputs, or a frequency response.
    order : int, optional
        The number of states. By default that of the start, or else the one that `subspace` chooses.
    feedthrough : bool, optional
        Estimate D. It is the same as nk=0. By default only a frequency response that shows a D gets one.
    nk : int or list, optional
        The lag of each input's first effect. Above 1, the rest is a delay that takes no states. By default it is 1 if
        the order is given, and is otherwise chosen too, as by `estimate_delay`.
    focus : {"prediction", "simulation"}, default "prediction"
        Minimise the one-step error, with a Kalman gain, or the error of the free run, with K = 0.
    horizon : int, optional
        The horizon of the subspace estimate, as in `subspace`.
    offset : bool, default True
        Estimate constants with the model, so that the data needs no centring.
    start : LinearModel, optional
        Search from this model, with its order, and with its delays in place of `nk`.
    delay : float or "estimate", optional
        For a frequency response, the dead time of all paths in time units.
    band, band_hz, stable
        For a frequency response, as in `tfest`.
    timeout, cancel, progress, threads, client, max_iterations, loss
        As in `polyest`.
    fixed, bounds
        As in `polyest`. They may name entries of D, such as ``"D[0,0]"``. With a `start`, they may name any entry of
        A, B, C, D and K, in the start's basis. The drift and the offset can be neither fixed nor bounded.
    regularization : float, or mapping from name to float, optional
        A ridge penalty that pulls the entries for standardised channels towards zero. A mapping may name the same
        entries as `fixed`.
    weighting
        As in `polyest`. It needs focus="simulation", because K would undo the filter. For a frequency response,
        as in `tfest`.
    noise_cov
        As in `polyest`.

    Returns
    -------
    StateSpace or Rational
        The fitted model, with its covariance. A frequency response without a dt gives a `Rational`.

    Raises
    ------
    DataError
        If there are too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.

    Van Overschee, P. and De Moor, B. (1996). *Subspace Identification for Linear Systems: Theory, Implementation,
    Applications*. Kluwer.
    """
    if isinstance(data, FrequencyData):
        missing = None if feedthrough is None else int(not flag(feedthrough, "feedthrough"))
        asked = {"delay": delay or 0.0, "stable": stable, "band": band, "band_hz": band_hz, **options}
        return fit_response("ssest", data, order, missing, asked, nk=nk, horizon=horizon, start=start)
    refuse_for_time_data("ssest", delay=delay, band=band, band_hz=band_hz, stable=stable)
    feedthrough = False if feedthrough is None else feedthrough
    has_gain = one_of(focus, "focus", ("prediction", "simulation")) == "prediction"
    data, (order, horizon) = data_to_fit(data), _checked_sizes(order, horizon)
    if start is None:
        delays, direct = _input_lags(data, nk, feedthrough, order, options)
    elif isinstance(start, LinearModel):
        start = start.to_state_space()
        if order not in (None, start.order):
            raise DataError(f"The start has the order {start.order}, not {order}. Leave order out.")
        data, order = start.runner.matched(data), whole_number(start.order, "order", 1)
        delays, direct = start.delays, start.D.any(axis=0) | flag(feedthrough, "feedthrough")
    else:
        raise DataError(f"start must be a linear model, not a {type(start).__name__}.")
    refusals = {"weighting": "K would undo the filter. Use focus='simulation'."} if has_gain else {}
    objective = Objective.of("ssest", data, options, start, **refusals)
    wiring = _wiring("ssest", data, order, delays, direct, offset, options, objective.loss.is_robust)
    parameterization = StateSpaceParameterization(
        "ssest", wiring, objective, order, start=start, horizon=horizon, has_gain=has_gain
    )
    return fit(parameterization)


def _checked_sizes(order: int | None, horizon: int | None) -> tuple[int | None, int | None]:
    order = None if order is None else whole_number(order, "order", 1, MOST_PARAMETERS)
    return order, None if horizon is None else whole_number(horizon, "horizon", 1)


def _input_lags(
    data: Data, nk: Order | None, feedthrough: bool, order: int | None, options: Mapping[str, Any]
) -> tuple[Integers, Flags]:
    """Return each input's delay in samples, and whether it acts at once."""
    if nk is None:
        chooses = order is None and data.inputs and not feedthrough
        nk = chosen_delays(data, options.get("threads")) if chooses else 1
    first_lags = Structure.of(1, len(data.inputs), offset=False, nk=nk).nk[0]
    if flag(feedthrough, "feedthrough") and (first_lags > 1).any():
        raise DataError("With feedthrough, inputs act at once, so nk cannot be above 1. For some inputs, give nk=0.")
    return np.maximum(first_lags - 1, 0), (first_lags == 0) | feedthrough


def _wiring(
    method: str,
    data: Data,
    order: int | None,
    delays: Integers,
    direct: Flags,
    offset: bool,
    options: Mapping[str, Any],
    robust: bool = False,
) -> Wiring:
    """Check the data, and return its source with the way in which the inputs enter the model.

    The check is a fit of an ARX model with as many states, which needs the same of the data.
    """
    ny = len(data.outputs)
    # Building the shape refuses too many entries, before any work.
    Shape(order or 1, ny, tuple(delays.tolist()), ("A", "B", "C", "K", "drift", "offset"))
    lags = math.ceil((order or 2) / ny)
    structure = Structure.of(ny, len(delays), offset=offset, na=lags, nb=lags, nk=(delays + 1).tolist() or 1)
    arx = LaggedData(method, data, structure, options.get("threads"), robust=robust)
    with collecting_warnings() as caught:
        if has_many_gaps(data):
            arx.require_rows(int(arx.source.y.count.min()), lags * ny)
            Identifiability(arx).require_excitation(0 * structure.nf)
        is_exact = not has_many_gaps(data) and arx.source.is_exact(fit_least_squares(arx).noise_cov)
        Identifiability(arx).require_frequencies()
    if not is_exact:  # Without noise, the subspace step reports a surplus order in its own terms.
        for warning in caught:
            warn(str(warning), type(warning))
    return Wiring(arx.source, delays, direct, structure.offset)
