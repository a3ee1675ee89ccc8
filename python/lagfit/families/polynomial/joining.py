"""One polynomial model from those of single outputs."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lagfit.families.polynomial.model import Polynomial
from lagfit.families.polynomial.structure import Structure
from lagfit.model.info import joined_common


def joined_polynomial(models: Sequence[Polynomial]) -> Polynomial:
    """Join models of one output each, whose inputs and sampling intervals are the same."""
    offset, integrate_noise = any(one.structure.offset for one in models), all(one.drifts for one in models)
    parts = [_widened(model, offset, integrate_noise) for model in models]
    orders = {name: np.concatenate([getattr(one.structure, name) for one in parts]) for name in ("nb", "nf", "nk")}
    orders |= {name: np.concatenate([getattr(one.structure, name) for one in parts]) for name in ("nc", "nd")}
    orders["na"] = np.diag([one.structure.na.item() for one in parts])
    structure = Structure.of(len(parts), len(parts[0].inputs), offset=offset, integrate_noise=integrate_noise, **orders)
    return Polynomial.assemble(structure, joined_common([one.common for one in parts], "join"))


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
