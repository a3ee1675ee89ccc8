"""A model's equations as the engine runs them: as they stand, and as an extended Kalman filter.

The filter is written out in the same arithmetic, so the engine differentiates it like any other equation.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lagfit._engine import native
from lagfit.core.arguments import one_of
from lagfit.core.arrays import Floats, Integers
from lagfit.core.frozen import cached_property
from lagfit.core.limits import LONGEST_DELAY
from lagfit.errors import DataError
from lagfit.graph.expressions import MOST_NODES, OPERATIONS, Graph, Node, takes_operands
from lagfit.lti.sampling import HOLDS
from lagfit.model.document import Section
from lagfit.model.runner import record_of

MOST_STATES = 60


@dataclass(frozen=True, eq=False)
class Equations:
    """dx/dt, or the next state, is `f`, and the outputs are `h`. Both are places among `nodes`.

    A compiled model's parameters are the user's, and then the logarithms of the noise on each output and on each state.
    """

    nodes: tuple[Node, ...]
    f: tuple[int, ...]
    h: tuple[int, ...]
    inputs: int
    parameters: int
    discrete: bool
    hold: str
    dt: float

    @staticmethod
    def of(graph: Graph, f: list[int], h: list[int], *rest: Any) -> "Equations":
        """Build equations from the nodes of a graph that f and h need. `rest` are the fields from `inputs` on."""
        kept = graph.needed(f + h)
        new = {place: k for k, place in enumerate(kept)}
        nodes = [graph.nodes[place] for place in kept]
        renumbered = tuple((node[0], *map(new.get, node[1:])) if node[0] in OPERATIONS else node for node in nodes)
        return Equations(renumbered, tuple(new[k] for k in f), tuple(new[k] for k in h), *rest)

    @staticmethod
    def read(form: Section, outputs: int, inputs: int, parameters: int, dt: float) -> "Equations":
        """Read and check the equations of a saved model."""
        nodes, f, h = (form.typed(name, list) for name in ("nodes", "f", "h"))
        if not (0 < len(f) <= MOST_STATES and len(h) == outputs and len(nodes) <= MOST_NODES):
            form.refuse("f", f"one equation for each of 1 to {MOST_STATES} states, beside one in h for each output")
        counts = {"x": len(f), "u": inputs, "p": parameters}

        def among(places: list[Any], count: int) -> bool:
            return all(type(place) is int and 0 <= place < count for place in places)

        for place, node in enumerate(nodes):
            name, *rest = node if isinstance(node, list) and node and isinstance(node[0], str) else [""]
            limit = place if name in OPERATIONS else counts.get(name, 0)
            if name == "number":
                form.numbers("nodes", 1, rest)
            elif name == "past":
                if len(rest) != 2 or not (among(rest[:1], inputs) and among(rest[1:], LONGEST_DELAY + 1)):
                    form.refuse("nodes", f"an input and its lag in node {place}")
            elif not (takes_operands(name, len(rest)) if name in OPERATIONS else len(rest) == 1) or not among(
                rest, limit
            ):
                form.refuse("nodes", f"numbers, variables, and operations on earlier nodes, which node {place} is not")
        if not among(f + h, len(nodes)):
            form.refuse("f", "places among the nodes, like h")
        hold = one_of(form["hold"], "hold", HOLDS)
        return Equations(
            tuple(map(tuple, nodes)), tuple(f), tuple(h), inputs, parameters, form.typed("discrete", bool), hold, dt
        )

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @cached_property
    def written(self) -> "EquationGraph":
        return EquationGraph(self)

    @cached_property
    def plain(self) -> native.CompiledModel:
        return self.written.plain()

    @cached_property
    def filter(self) -> native.CompiledModel:
        return self.written.filter()

    @cached_property
    def step(self) -> native.Program:
        """From the state, the drives and the user's parameters to f and then h."""
        written = self.written
        return written.graph.program(written.x + written.drives + written.p, written.f + written.h)

    @cached_property
    def taps(self) -> Integers:
        """The input and the lag of each past input. The inputs and then these are the drives."""
        return np.array(sorted({node[1:] for node in self.nodes if node[0] == "past"}), dtype=np.int64).reshape(-1, 2)

    @property
    def longest_lag(self) -> int:
        return int(self.taps[:, 1].max(initial=0))

    def with_outputs(self, h: Sequence[Node], beside_own: bool = False) -> "Equations":
        """Return the equations with these nodes as outputs."""
        places = tuple(range(len(self.nodes), len(self.nodes) + len(h)))
        return replace(self, nodes=self.nodes + tuple(h), h=self.h * beside_own + places)

    @cached_property
    def _of_states(self) -> "Equations":
        return self.with_outputs([("x", k) for k in range(len(self.f))])

    def run(self, values: Floats, start: Floats, u: Floats) -> Floats:
        """Return the outputs of a free run from the state `start`."""
        result = np.empty((len(u), len(self.h)))
        parameters = np.append(values, np.zeros(len(self.h + self.f)))
        dynamics = native.GreyDynamics(self.plain, self.plain, parameters, start, start)
        dynamics.simulate_from(
            record_of(u[:, :0], u), np.array([[0, len(u)]]), u[:1], np.zeros((1, len(self.h))), result
        )
        return result

    def path(self, values: Floats, start: Floats, u: Floats) -> Floats:
        """Return the states of that run."""
        return self._of_states.run(values, start, u)


class EquationGraph:
    """The equations as a graph, to which their derivatives and the filter's equations are added."""

    def __init__(self, equations: Equations) -> None:
        self._equations, self.graph = equations, Graph()
        graph, places = self.graph, list[int]()
        for name, *rest in equations.nodes:
            operands = [places[k] for k in rest] if name in OPERATIONS else rest
            places.append(graph.node(name, *operands))
        self.f, self.h = [places[k] for k in equations.f], [places[k] for k in equations.h]
        n, ny = len(self.f), len(self.h)

        def variables(name: str, count: int) -> list[int]:
            return [graph.node(name, k) for k in range(count)]

        self.x, self.u = variables("x", n), variables("u", equations.inputs)
        self.drives = self.u + [graph.past(*tap) for tap in equations.taps.tolist()]
        self.p = variables("p", equations.parameters)
        log_r, log_q = variables("log r", ny), variables("log q", n)  # Of the noises' standard deviations.
        self._y, self._observed = variables("y", ny), variables("observed", ny)  # A missing output is not observed.
        self._log_r, self._others = log_r, self.drives + self.p + log_r + log_q
        self._r, self._q = ([graph.apply("exp", graph.apply("add", k, k)) for k in logs] for logs in (log_r, log_q))
        self.linear = graph.is_linear(self.f, self.x + self.drives)

    @cached_property
    def _f_x(self) -> list[list[int]]:
        return self.graph.jacobian(self.f, self.x)

    @cached_property
    def _h_x(self) -> list[list[int]]:
        return self.graph.jacobian(self.h, self.x)

    @cached_property
    def _by_drives(self) -> native.Program:
        slopes = [slope for row in self.graph.jacobian(self.f + self.h, self.drives) for slope in row]
        return self.graph.program(self.x + self.drives + self.p, slopes)

    def _point(self, x: Floats, u: Floats, p: Floats) -> Floats:
        return np.concatenate([x, u, u[self._equations.taps[:, 0]], p])

    def slopes_by_drives(self, x: Floats, u: Floats, p: Floats) -> Floats:
        """Return the derivatives of f and then h by the drives, where the inputs have stood still."""
        return self._by_drives(self._point(x, u, p)).reshape(len(self.f + self.h), len(self.drives))

    @cached_property
    def _local(self) -> native.Program:
        slopes = [slope for row in self._f_x + self._h_x for slope in row]
        return self.graph.program(self.x + self.drives + self.p, self.f + self.h + slopes)

    def at(self, x: Floats, u: Floats, p: Floats) -> tuple[Floats, Floats]:
        """Return the values of f and then h at a point, and their derivatives by x."""
        values, slopes = np.split(self._local(self._point(x, u, p)), [len(self.f + self.h)])
        return values, slopes.reshape(len(values), -1)

    def _compiled(
        self, state: list[int], motion: list[int], variances: list[int], measured: list[int]
    ) -> native.CompiledModel:
        """Compile a model from its state's update, its outputs' variances, and its step at a measurement.

        `measured` is the state after the measurement, the standardised errors, and the log of their scale.
        """
        equations, program, arguments = self._equations, self.graph.program, state + self._others
        continuous = native.Motion.LINEAR if self.linear else native.Motion.NONLINEAR
        return native.CompiledModel(
            program(arguments, motion),
            program(arguments, self.h + variances),
            program(arguments + self._y + self._observed, measured),
            native.Motion.DISCRETE if equations.discrete else continuous,
            equations.hold == "foh",
            equations.dt,
            equations.inputs,
            equations.taps,
        )

    def _if_observed(self, output: int, value: int) -> int:
        return self.graph.apply("where", self._observed[output], value, self.graph.zero)

    def plain(self) -> native.CompiledModel:
        """Compile the free run, whose state a measurement leaves as it is."""
        do = self.graph.apply
        errors = [
            self._if_observed(i, do("divide", do("subtract", y, h), do("exp", log_r)))
            for i, (y, h, log_r) in enumerate(zip(self._y, self.h, self._log_r, strict=True))
        ]
        return self._compiled(self.x, self.f, self._r, [*self.x, *errors, self.graph.dot(self._observed, self._log_r)])

    def filter(self) -> native.CompiledModel:
        """Compile the extended Kalman filter, whose state is x and then the upper triangle of x's covariance P."""
        graph, n = self.graph, len(self.x)
        do, dot, upper = graph.apply, graph.dot, [(i, j) for i in range(n) for j in range(i, n)]
        p = [[graph.node("P", *sorted((i, j))) for j in range(n)] for i in range(n)]
        fp = [[dot(row, column) for column in p] for row in self._f_x]
        if self._equations.discrete:
            spread = [dot(fp[i], self._f_x[j]) for i, j in upper]
        else:
            spread = [do("add", fp[i][j], fp[j][i]) for i, j in upper]
        for i, noise in enumerate(self._q):
            diagonal = upper.index((i, i))
            spread[diagonal] = do("add", spread[diagonal], noise)
        variances = [dot(row, [dot(line, row) for line in p], r) for row, r in zip(self._h_x, self._r, strict=True)]
        state = self.x + [p[i][j] for i, j in upper]

        # One output after the other, each about the same prediction.
        change, errors, log_scale = [graph.zero] * n, [], graph.zero
        for output, (row, y, h, r) in enumerate(zip(self._h_x, self._y, self.h, self._r, strict=True)):
            shared = [dot(line, row) for line in p]
            variance, error = dot(row, shared, r), do("subtract", y, dot(row, change, h))
            gains = [self._if_observed(output, do("divide", part, variance)) for part in shared]
            error, deviation = self._if_observed(output, error), do("sqrt", variance)
            change = [dot([gain], [error], old) for gain, old in zip(gains, change, strict=True)]
            for i, j in upper:
                p[i][j] = p[j][i] = do("subtract", p[i][j], do("multiply", gains[i], shared[j]))
            errors.append(do("divide", error, deviation))
            log_scale = do("add", log_scale, self._if_observed(output, do("log", deviation)))
        after = [do("add", *pair) for pair in zip(self.x, change, strict=True)] + [p[i][j] for i, j in upper]
        return self._compiled(state, self.f + spread, variances, [*after, *errors, log_scale])


def require_states(count: int) -> None:
    if not 1 <= count <= MOST_STATES:
        raise DataError(f"A grey box needs from 1 to the limit of {MOST_STATES} states, not {count:,}.")
