"""Fits a straight line in time beside a polynomial model. The time is one more input, which the model then loses."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from lagfit.core.arrays import Flags
from lagfit.data.channels import Channels
from lagfit.data.dataset import Data
from lagfit.errors import DataError
from lagfit.families.polynomial.model import Polynomial
from lagfit.families.polynomial.structure import Structure

Fit = Callable[[Data, Structure, Polynomial | None], Polynomial]  # From the data, a structure and any start.


def fit_with_trend(fit: Fit, data: Data, structure: Structure, start: Polynomial | None) -> Polynomial:
    """Return the model without its line. Its covariance allows for the error in the slope."""
    time = np.linspace(-1.0, 1.0, len(data))
    timed = data.with_parts(u=np.asfortranarray(np.column_stack([data.u, time])), inputs=_with_time(data.inputs))
    model = fit(timed, _timed(structure), None if start is None else _with_zero_slope(start))
    kept, training = ~_slopes(model.structure), model.common.training
    assert training is not None
    point = training.operating_point
    point = replace(point, u_mean=point.u_mean[:-1], u_std=point.u_std[:-1])
    info = replace(training.info, parameters=min(training.info.parameters, int(kept.sum())))
    training = replace(training, info=info, cov=training.cov[np.ix_(kept, kept)], operating_point=point)
    common = replace(model.common, inputs=data.inputs, values=model.common.values[kept], training=training)
    return Polynomial.assemble(structure, common)


def _with_time(inputs: Channels) -> Channels:
    name = "the trend"
    while name in inputs.names:
        name += "'"
    return Channels("u", (*inputs.names, name), (*inputs.units, ""))


def _timed(structure: Structure) -> Structure:
    """The structure with one more input, which acts at once through a single coefficient."""
    more = {"nb": 1, "nf": 0, "nk": 0}
    orders = {name: np.insert(getattr(structure, name), structure.inputs, own, axis=1) for name, own in more.items()}
    orders |= {"na": structure.na, "nc": structure.nc, "nd": structure.nd}
    flags = {"offset": structure.offset, "integrate_noise": structure.integrate_noise}
    return Structure.of(structure.outputs, structure.inputs + 1, **flags, **orders)


def _slopes(timed: Structure) -> Flags:
    return np.array([(term.kind, term.channel) == ("b", timed.inputs - 1) for term in timed.terms])


def _with_zero_slope(start: object) -> Polynomial:
    if not isinstance(start, Polynomial):
        raise DataError(f"start must be a polynomial model, not a {type(start).__name__}.")
    timed = _timed(start.structure)
    values = np.zeros(len(timed.terms))
    values[~_slopes(timed)] = start.common.values
    inputs = _with_time(start.inputs)
    return Polynomial.assemble(timed, replace(start.common, inputs=inputs, values=values, training=None))
