"""`lf.join`: one model from those of single outputs."""

from dataclasses import replace
from typing import Any

import numpy as np

from lagfit.core.text import listed
from lagfit.data.channels import Channels
from lagfit.errors import DataError
from lagfit.families.polynomial.model import Polynomial
from lagfit.families.polynomial.structure import Structure
from lagfit.lti.matrices import block_diagonal
from lagfit.model.info import FitInfo, Training


def join(*models: Polynomial) -> Polynomial:
    """Join polynomial models of different outputs into one model of them all.

    Each output keeps its own equation, and its parameters their covariance. The noises and the parameters of different
    outputs are taken to be independent. If only some of the models have integrated noise, their D takes the integrator.

    Parameters
    ----------
    *models : Polynomial
        Models of one output each, with the same inputs and the same sampling interval.

    Returns
    -------
    Polynomial
        The model of all the outputs, in the order given.

    Raises
    ------
    DataError
        If a model is not a polynomial one of one output, if inputs or intervals differ, or if an output is repeated.

    Examples
    --------
    >>> level, flow = (lf.Polynomial(B=[0, b], F=[1, -0.5], y_names=name) for b, name in ((1, "level"), (3, "flow")))
    >>> lf.join(level, flow).dcgain().tolist()
    [[2.0], [6.0]]
    """
    _require_joinable(models)
    first = models[0].common
    offset, integrate_noise = any(one.structure.offset for one in models), all(one.drifts for one in models)
    parts = [_widened(model, offset, integrate_noise) for model in models]
    orders = {name: np.concatenate([getattr(one.structure, name) for one in parts]) for name in ("nb", "nf", "nk")}
    orders |= {name: np.concatenate([getattr(one.structure, name) for one in parts]) for name in ("nc", "nd")}
    orders["na"] = np.diag([one.structure.na.item() for one in parts])
    structure = Structure.of(len(parts), len(first.inputs), offset=offset, integrate_noise=integrate_noise, **orders)
    names, units = ([getattr(one.outputs, field)[0] for one in parts] for field in ("names", "units"))
    common = replace(
        first,
        outputs=Channels.of("y", len(parts), names, units),
        values=np.concatenate([one.common.values for one in parts]),
        noise_cov=np.diag([one.noise_cov.item() for one in parts]),
        training=_joined_training([one.common.training for one in parts]),
    )
    return Polynomial.assemble(structure, common)


def _require_joinable(models: tuple[object, ...]) -> None:
    if not models:
        raise DataError("join needs one model or more.")
    frames = []
    for model in models:
        if not isinstance(model, Polynomial) or len(model.outputs) != 1:
            raise DataError("join takes polynomial models of one output each, as in lf.join(first, second).")
        frames.append((model.u_names, model.inputs.units, model.dt, model.time_unit))
        if frames[-1] != frames[0]:
            raise DataError(
                f"The model of {listed(model.y_names)} differs from the first in its inputs, their order, their units "
                "or the sampling interval. Give nb=0 for an input with no effect."
            )


def _widened(model: Polynomial, offset: bool, integrate_noise: bool) -> Polynomial:
    """The same model with a zero offset if it needs one, and with any integrator in D unless all outputs share it."""
    own = model.structure
    moves_integrator = own.integrate_noise and not integrate_noise
    orders = own.orders() | {"nd": int(own.nd[0]) + moves_integrator}
    structure = Structure.of(1, own.inputs, offset=offset, integrate_noise=integrate_noise, **orders)
    # Each new parameter is linear in the old ones.
    weights = np.array([[float(new == old) for old in own.terms] for new in structure.terms])
    weights, constants = weights.reshape(len(structure.terms), len(own.terms)), np.zeros(len(structure.terms))
    for place, term in enumerate(structure.terms):
        if moves_integrator and term.kind == "d":
            if term.lag == 1:
                constants[place] = -1.0
            else:
                weights[place, own.terms.index(term._replace(lag=term.lag - 1))] = -1.0
    training = model.common.training
    training = training and replace(training, cov=weights @ training.cov @ weights.T)
    values = weights @ model.common.values + constants
    return Polynomial.assemble(structure, replace(model.common, values=values, training=training))


def _joined_training(given: list[Training | None]) -> Training | None:
    """None unless all the models were fitted."""
    parts = [part for part in given if part]
    if len(parts) < len(given):
        return None
    infos, points = [part.info for part in parts], [part.operating_point for part in parts]
    unconverged = [info.reason for info in infos if not info.converged]
    info = FitInfo(
        method="join",
        converged=not unconverged,
        reason=unconverged[0] if unconverged else "each output was fitted on its own",
        iterations=max(info.iterations for info in infos),
        samples=min(info.samples for info in infos),
        parameters=sum(info.parameters for info in infos),
        log_loss=sum(info.log_loss for info in infos),
        covariance=max((info.covariance for info in infos), key=["standard", "sandwich", "posterior"].index),
        colour=max(info.colour for info in infos),
    )
    of_outputs: dict[str, Any] = {
        name: np.concatenate([getattr(point, name) for point in points]) for name in ("y_mean", "y_std")
    }
    return Training(info, block_diagonal([part.cov for part in parts]), replace(points[0], **of_outputs))
