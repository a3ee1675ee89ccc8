"""Traced code has NumPy's value, or is refused."""

import itertools

import lagfit as lf
import numpy as np
import pytest
from lagfit.graph.expressions import Graph
from lagfit.graph.tracing import trace

POINTS = [np.array(point) for point in itertools.product([-1.5, 0.0, 2.0], repeat=2)]


def traced(expression):
    graph = Graph()
    results = trace(lambda x, u, p: [expression(u)], "f", graph, 0, 2, {}, 1.0)
    return graph.program([graph.node("u", k) for k in range(2)], results)


@pytest.mark.parametrize(
    "expression",
    [
        lambda u: 1.0 * (u[0] > 0) + (u[1] > 0),
        lambda u: 1 - (u[0] > 0) - (u[1] >= 0),
        lambda u: (u[0] > 0) * (u[1] > 0) * u[0],
        lambda u: ~((u[0] > 0) * (u[1] > 0)),
        lambda u: (u[0] > 0) ^ (u[1] != 0),
        lambda u: ~(u[0] > 0) | (u[1] == 0) & True,
        lambda u: ~np.where(u[0] > 0, u[1] > 0, True),
        lambda u: np.logical_xor(u[0], u[1]),
        lambda u: np.heaviside(u[0], u[1] > 0) + np.heaviside(u[1], 0.5),
        lambda u: sum(u > 0),
        lambda u: sum([u[0] > 0, u[1] > 0]),
        lambda u: (u > 0).sum() - np.sum(u < 0),
        lambda u: np.mean(u > 0) + (u < 0).mean(),
        lambda u: np.cumsum(u > 0)[1],
        lambda u: (u > 0) @ u,
        lambda u: np.clip(u[0], max=1.0) if np.lib.NumpyVersion(np.__version__) >= "2.1.0" else u[0],
    ],
)
def test_conditions_have_numpys_value(expression):
    program = traced(expression)
    assert [program(u)[0] for u in POINTS] == [float(expression(u)) for u in POINTS]


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        (lambda u: (u[0] > 0) + (u[1] > 0), r"1\.0 \* \(u\[0\] > 0\)"),
        (lambda u: (u[0] > 0) + True, "Two conditions"),
        (lambda u: (u[0] > 0) - (u[1] > 0), "Two conditions"),
        (lambda u: -(u[0] > 0), "Two conditions"),
        (lambda u: np.maximum(u[0] > 0, u[1] > 0) + abs(u[0] < 0), "Two conditions"),
        (lambda u: ((u > 0) + (u > 1))[0], "Two conditions"),
        (lambda u: (u > 0) @ (u > 1), "Two conditions"),
        (lambda u: np.dot(u > 0, [True, True]), "Two conditions"),
        (lambda u: np.diff(u > 0)[0], "Two conditions"),
        (lambda u: ~(1 * (u[0] > 0)), "only on conditions"),
        (lambda u: (u[0] > 0) & 2, "only on conditions"),
        (lambda u: np.divide(1.0, u[0], where=u[0] != 0), "where="),
        (lambda u: np.sum(u, dtype=int), "dtype="),
    ],
)
def test_what_would_have_another_value_is_refused(expression, cause):
    with pytest.raises(lf.DataError, match=cause):
        traced(expression)
