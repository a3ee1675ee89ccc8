"""`lf.join`: one model from those of single outputs."""

from lagfit.core.text import listed
from lagfit.errors import DataError
from lagfit.families.polynomial.joining import joined_polynomial
from lagfit.families.polynomial.model import Polynomial
from lagfit.model.linear import LinearModel
from lagfit.model.matrix import ModelMatrix


def join(*models: LinearModel) -> LinearModel:
    """Join linear models of different outputs into one model of them all.

    Each output keeps its own equation, and its parameters their covariance. The noises and the parameters of different
    outputs are taken to be independent.

    Parameters
    ----------
    *models : LinearModel
        Models of one output each, with the same inputs and the same sampling interval.

    Returns
    -------
    Polynomial or ModelMatrix
        The model of all the outputs, in the order given. Polynomial models give a `Polynomial`. If only some of them
        have integrated noise, their D takes the integrator.

    Raises
    ------
    DataError
        If a model is not a linear one of one output, if inputs or intervals differ, or if an output is repeated.

    Examples
    --------
    >>> level, flow = (lf.Polynomial(B=[0, b], F=[1, -0.5], y_names=name) for b, name in ((1, "level"), (3, "flow")))
    >>> lf.join(level, flow).dcgain().tolist()
    [[2.0], [6.0]]
    """
    _require_joinable(models)
    polynomials = [model for model in models if isinstance(model, Polynomial)]
    if len(polynomials) == len(models):
        return joined_polynomial(polynomials)
    if not models[0].inputs:
        raise DataError("Time series can be joined only if all are polynomial models.")
    return ModelMatrix.assemble([part for model in models for part in _parts_of(model)])


def _parts_of(model: LinearModel) -> list[LinearModel]:
    return list(model.parts.values()) if isinstance(model, ModelMatrix) else [model]


def _require_joinable(models: tuple[object, ...]) -> None:
    if not models:
        raise DataError("join needs one model or more.")
    frames = []
    for model in models:
        if not isinstance(model, LinearModel) or len(_parts_of(model)) != len(model.outputs):
            raise DataError("join takes linear models of one output each, as in lf.join(first, second).")
        frames.append((model.u_names, model.inputs.units, model.dt, model.time_unit))
        if frames[-1] != frames[0]:
            raise DataError(
                f"The model of {listed(model.y_names)} differs from the first in its inputs, their order, their units "
                "or the sampling interval. For an input with no effect, give nb=0, or None in paths."
            )
