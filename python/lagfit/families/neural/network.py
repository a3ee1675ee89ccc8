"""The equations of a linear state-space model plus one layer of tanh units, on scaled signals."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from lagfit.core.arguments import whole_number
from lagfit.core.arrays import Floats
from lagfit.core.limits import LONGEST_DELAY
from lagfit.families.graphs.equations import MOST_STATES, Equations
from lagfit.graph.expressions import Graph
from lagfit.model.document import Section
from lagfit.model.info import OperatingPoint

MOST_UNITS = 200


@dataclass(frozen=True)
class Network:
    """With z = [x; u; 1], the next state and the output are L z + W tanh(V z), where L = [A B drift; C D offset].

    Signals are less their training mean, and over their standard deviation.
    """

    order: int
    outputs: int
    inputs: int
    hidden: int
    nk: int

    @staticmethod
    def of(order: object, outputs: int, inputs: int, hidden: object, nk: object) -> "Network":
        order, hidden = whole_number(order, "order", 1, MOST_STATES), whole_number(hidden, "hidden", 1, MOST_UNITS)
        return Network(order, outputs, inputs, hidden, whole_number(nk, "nk", 0, LONGEST_DELAY))

    @staticmethod
    def read(form: Section, outputs: int, inputs: int) -> "Network":
        return Network.of(form["order"], outputs, inputs, form["hidden"], form["nk"])

    def form(self) -> dict[str, Any]:
        return {"order": self.order, "hidden": self.hidden, "nk": self.nk}

    @property
    def shapes(self) -> dict[str, tuple[int, int]]:
        rows, columns = self.order + self.outputs, self.order + self.inputs + 1
        return {"L": (rows, columns), "V": (self.hidden, columns), "W": (rows, self.hidden)}

    @property
    def names(self) -> list[str]:
        return [f"{name}[{i},{j}]" for name, shape in self.shapes.items() for i, j in np.ndindex(shape)]

    def matrices(self, values: Any) -> dict[str, Any]:
        """Return L, V and W, as views of the values."""
        ends = np.cumsum([math.prod(shape) for shape in self.shapes.values()])
        parts = np.split(values, ends[:-1])
        return {name: own.reshape(shape) for (name, shape), own in zip(self.shapes.items(), parts, strict=True)}

    def values(self, matrices: Mapping[str, Any]) -> Floats:
        return np.concatenate([np.broadcast_to(matrices[name], shape).ravel() for name, shape in self.shapes.items()])

    def equations(self, levels: OperatingPoint, dt: float) -> Equations:
        """With a delay, the outputs see the inputs only through the state."""
        graph, n, count = Graph(), self.order, len(self.names)
        own = self.matrices(np.array([graph.node("p", k) for k in range(count)]))
        linear, inner, outer = (own[name].tolist() for name in "LVW")
        x = [graph.node("x", k) for k in range(n)]
        u = [
            graph.apply("divide", graph.apply("subtract", graph.past(k, max(self.nk - 1, 0)), mean), std)
            for k, (mean, std) in enumerate(zip(graph.numbers(levels.u_mean), graph.numbers(levels.u_std), strict=True))
        ]

        def results(rows: range, z: list[int]) -> list[int]:
            units = [graph.apply("tanh", graph.dot(row[:-1], z, row[-1])) for row in inner]
            return [graph.dot(linear[k][:-1] + outer[k], z + units, linear[k][-1]) for k in rows]

        scaled = results(range(n, n + self.outputs), x + ([graph.zero] * len(u) if self.nk else u))
        sizes = zip(scaled, graph.numbers(levels.y_std), graph.numbers(levels.y_mean), strict=True)
        h = [graph.dot([own], [std], mean) for own, std, mean in sizes]
        return Equations.of(graph, results(range(n), x + u), h, self.inputs, count, True, "zoh", dt)
