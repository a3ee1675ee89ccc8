"""What `lf.tfest` and `lf.ssest` do with a frequency response."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from lagfit import registry
from lagfit.core.arguments import finite_number, flag, one_of, whole_number
from lagfit.core.arrays import Floats
from lagfit.core.limits import LONGEST_DELAY, MAX_ITERATIONS, MOST_PARAMETERS
from lagfit.core.text import joined
from lagfit.data.frequency import FrequencyData
from lagfit.errors import DataError, DataWarning, warn
from lagfit.families.frequency.fitting import MOST_POLES, Fitted, Request, ResponseFit
from lagfit.families.frequency.model import Rational
from lagfit.fit.objective import OBJECTIVE_OPTIONS
from lagfit.model.info import OperatingPoint, Training

_STEP = 1e-6


def refuse_for_time_data(method: str, **given: object) -> None:
    """Raise DataError if one of these options, which are for a frequency response, is not None."""
    if names := [name for name, value in given.items() if value is not None]:
        raise DataError(
            f"{method} takes {joined(names)} only with FrequencyData. For a band in time data, give weighting."
        )


def fit_response(
    method: str,
    data: FrequencyData,
    order: object,
    missing_zeros: int | None,
    settings: Mapping[str, Any],
    **unused: object,
) -> Any:
    """Check the arguments, fit, and return a Rational, or a StateSpace if the data has a dt.

    `settings` has "delay", "stable", "band", "band_hz" and the shared options. The `unused` options must be None.
    """
    unused |= {name: settings.get(name) for name in OBJECTIVE_OPTIONS if name != "weighting"}
    if names := [name for name, value in unused.items() if value is not None and value != "squared"]:
        raise DataError(f"{method} cannot take {joined(names)} with FrequencyData.")
    data, weighting = data.within(settings["band"], band_hz=settings["band_hz"]), settings.get("weighting")
    if isinstance(weighting, tuple | list):
        data, weighting = data.within(weighting), None
    request = Request(
        method,
        None
        if order is None
        else whole_number(order, "poles" if method == "tfest" else "order", method != "tfest", MOST_POLES),
        method == "tfest",
        missing_zeros,
        _delay(settings["delay"], data),
        settings["stable"] is None or flag(settings["stable"], "stable"),
        whole_number(settings.get("max_iterations", MAX_ITERATIONS), "max_iterations"),
    )
    weighting = None if weighting is None else one_of(weighting, "weighting", ("absolute", "relative"))
    if data.dt and request.order:
        _require_few_entries(request.order * (len(data.inputs) if request.shares_poles else 1), data)
    fit = ResponseFit(data, request, weighting)
    fitted = fit.run()
    if settings["stable"] is None and fit.is_better_unstable(fitted):
        warn(
            "An unstable model fits this response far better than a stable one can. If the plant is unstable, give "
            "stable=False. Otherwise check the sign of the phase, and whether a delay was taken off twice.",
            DataWarning,
        )
    return _sampled(fitted, data) if data.dt else Rational.assemble(fitted, data.outputs, data.inputs, data.time_unit)


def _delay(given: object, data: FrequencyData) -> float | None:
    if given is None or given is True or (isinstance(given, str) and given == "estimate"):
        return None
    delay = finite_number(given, "With FrequencyData the delay is one for all paths. Unless it is 'estimate', it")
    if delay < 0.0:
        raise DataError("A delay cannot be negative.")
    if data.dt and (abs(delay / data.dt - round(delay / data.dt)) > 1e-6 or delay > LONGEST_DELAY * data.dt):
        raise DataError(
            f"A sampled response's delay must be whole samples of {data.dt:g}, and {LONGEST_DELAY:,} at most."
        )
    return delay


def _require_few_entries(states: int, data: FrequencyData) -> None:
    if (entries := (states + len(data.outputs)) * (states + len(data.inputs) + 1)) > MOST_PARAMETERS:
        raise DataError(
            f"A sampled model of {states:,} states has {entries:,} matrix entries, above the limit of "
            f"{MOST_PARAMETERS:,}. Lower the order. With several inputs, ssest needs fewer states than tfest."
        )


def _sampled(fitted: Fitted, data: FrequencyData) -> Any:
    """Return the fit as a state-space model, with the covariance of its entries."""
    form, values = fitted.form, fitted.values
    assert form.dt is not None
    system = form.realization(values)
    _require_few_entries(len(system[0]), data)
    delay = round(form.split(values)[0][-1] / form.dt) if form.delayed else 0
    sizes, errors = (
        np.sqrt(np.mean(np.abs(own) ** 2, axis=0).sum(axis=1))
        for own in (data.values, data.values - form.response(data.w, values))
    )
    sizes = sizes + 1e-12 * sizes.max()
    # Unless the signals are known, these are the sizes that inputs of variance 1 would give.
    y, u = data.levels or (np.array([0.0 * sizes, sizes]), np.outer([0.0, 1.0], np.ones(len(data.inputs))))
    point = OperatingPoint(y[0], np.maximum(y[1], 1e-100), u[0], u[1])
    constants = {"drift": -system[1] @ u[0], "offset": y[0] - system[3] @ u[0]} if data.levels else {}
    noise = (point.y_std * (errors / sizes + 1e-9)) ** 2
    model = registry.model_class("state_space")(*system, dt=form.dt, delays=delay, noise_cov=noise, **constants)

    def entries(own: Floats) -> Floats:
        a, b, c, d = form.realization(own)
        parts = [a, b, c, *([d] if system[3].any() else []), *([-b @ u[0], y[0] - d @ u[0]] if constants else [])]
        return np.concatenate([part.ravel() for part in parts])

    spreads = np.sqrt(fitted.cov.diagonal()) * (np.arange(len(values)) >= form.order)
    steps = np.diag(_STEP * (np.abs(values) + spreads) + 1e-300)
    slopes = np.array([(entries(values + step) - model.common.values) / step.sum() for step in steps])
    cov = slopes.T @ fitted.cov @ slopes
    np.fill_diagonal(cov, np.abs(cov.diagonal()))
    info = replace(fitted.info, parameters=min(fitted.info.parameters, len(cov)))
    frame = {"outputs": data.outputs, "inputs": data.inputs, "time_unit": data.time_unit}
    model._set(common=replace(model.common, **frame, training=Training(info, (cov + cov.T) / 2.0, point)))
    return model
