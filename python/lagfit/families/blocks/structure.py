"""The blocks of a model, the names of their parameters, and their equations."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from lagfit.core.arguments import whole_number
from lagfit.core.arrays import Floats
from lagfit.core.frozen import cached_property
from lagfit.core.limits import LONGEST_DELAY
from lagfit.errors import DataError
from lagfit.families.blocks.curves import Curve
from lagfit.families.graphs.equations import MOST_STATES, Equations
from lagfit.graph.expressions import Graph
from lagfit.model.document import Section

# A block's role, and its channels: ("input", k), ("path", i, k), ("output", i), ("second", i) or ("offset", i).
Key: TypeAlias = tuple[Any, ...]
Parts: TypeAlias = dict[Key, Floats]  # Each block's parameters.


class Filter(NamedTuple):
    """B(q)/F(q), with nb coefficients from lag nk on. Its parameters are F's and then B's."""

    nb: int
    nf: int
    nk: int

    @property
    def names(self) -> list[str]:
        return [f"f{lag + 1}" for lag in range(self.nf)] + [f"b{self.nk + lag}" for lag in range(self.nb)]

    @property
    def states(self) -> int:
        return max(self.nf, self.nb - (self.nk == 0))

    def polynomials(self, values: Floats) -> tuple[Floats, Floats]:
        """Return B, with its leading zeros, and F."""
        return np.append(np.zeros(self.nk), values[self.nf :]), np.append(1.0, values[: self.nf])

    def values_of(self, top: Floats, bottom: Floats) -> Floats:
        top, bottom = np.pad(top, (0, self.nk + self.nb)), np.pad(bottom, (0, self.nf))
        return np.append(bottom[1 : self.nf + 1], top[self.nk : self.nk + self.nb])

    def nodes(self, graph: Graph, w: int, values: list[int], states: list[int]) -> tuple[int, list[int]]:
        """Return the output and the next states, for an input `w` that already has all but one sample of the delay."""
        zero, count = graph.zero, self.states
        f, b = values[: self.nf] + [zero] * count, [zero] * (self.nk > 0) + values[self.nf :] + [zero] * count
        output = graph.dot(b[:1], [w], states[0] if states else zero)
        negated, later = graph.apply("subtract", zero, output), [*states[1:], zero]
        return output, [graph.dot([b[k + 1], f[k]], [w, negated], later[k]) for k in range(count)]


@dataclass(frozen=True, eq=False)
class Structure:
    """Each input passes its curve, less its centre, and then a filter for each output. The sum of those passes the
    output's curve and any second filter. The offset is added last, but before a saturation, whose limits are thus the
    output's own.
    """

    input_curves: tuple[Curve | None, ...]
    centres: tuple[float, ...]
    paths: tuple[Filter, ...]  # For each input.
    output_curves: tuple[Curve | None, ...]
    second: Filter | None = None

    @staticmethod
    def read(form: Section, outputs: int, inputs: int) -> "Structure":
        def curves(key: str, count: int) -> tuple[Curve | None, ...]:
            if len(given := form.typed(key, list)) != count:
                form.refuse(key, "a curve or null for each channel")
            return tuple(None if one is None else Curve.read(Section(one, key)) for one in given)

        def filter_of(key: str, orders: object) -> Filter:
            if not isinstance(orders, list) or len(orders) != 3:
                form.refuse(key, "made of the three orders nb, nf and nk")
            limits = ((1, MOST_STATES), (0, MOST_STATES), (0, LONGEST_DELAY))
            return Filter(*(whole_number(one, key, *ends) for one, ends in zip(orders, limits, strict=True)))

        paths = tuple(filter_of("paths", one) for one in form.typed("paths", list))
        if not inputs or len(paths) != inputs:
            form.refuse("paths", "the orders for each input")
        second = None if form["second"] is None else filter_of("second", form["second"])
        centres = tuple(form.numbers("centres", inputs).tolist())
        found = Structure(curves("input_curves", inputs), centres, paths, curves("output_curves", outputs), second)
        found.require_few_states()
        return found

    def form(self) -> dict[str, Any]:
        curves = {key: [one and one.form() for one in getattr(self, key)] for key in ("input_curves", "output_curves")}
        return curves | {"centres": self.centres, "paths": self.paths, "second": self.second}

    def require_few_states(self) -> None:
        if self.states > MOST_STATES:
            raise DataError(f"These orders give {self.states:,} states, above the limit of {MOST_STATES}.")

    @cached_property
    def curves(self) -> dict[Key, Curve]:
        sides = (("input", self.input_curves), ("output", self.output_curves))
        return {(role, k): curve for role, own in sides for k, curve in enumerate(own) if curve}

    @cached_property
    def filters(self) -> dict[Key, Filter]:
        outputs = range(len(self.output_curves))
        paths: dict[Key, Filter] = {("path", i, k): path for i in outputs for k, path in enumerate(self.paths)}
        return paths | {("second", i): self.second for i in outputs if self.second}

    @property
    def states(self) -> int:
        plays = sum(curve.kind == "backlash" for curve in self.curves.values())
        return max(sum(own.states for own in self.filters.values()) + plays, 1)

    @cached_property
    def layout(self) -> dict[Key, list[str]]:
        """Each block's own names for its parameters, in the order of all the values."""
        blocks: dict[Key, Curve | Filter] = {**self.filters, **self.curves}
        offsets = {("offset", i): ["offset"] for i in range(len(self.output_curves))}
        return {key: block.names for key, block in blocks.items()} | offsets

    def label(self, key: Key, y_names: Sequence[str], u_names: Sequence[str]) -> str:
        """Return a block's name. It has the channels' names only where there are several."""
        role, *places = key
        sides = {"input": [u_names], "path": [y_names, u_names]}.get(role, [y_names])
        channels = ", ".join(names[k] for names, k in zip(sides, places, strict=True) if len(names) > 1)
        role = {"path": "first", "output": "curve"}.get(role, role) if self.second else role
        return f"{role}[{channels}]" if channels else str(role)

    def names(self, y_names: Sequence[str], u_names: Sequence[str]) -> list[str]:
        def full_name(key: Key, own: str) -> str:
            label = self.label(key, y_names, u_names)
            if label.startswith(("path", "offset")):
                return own + label.removeprefix(key[0])
            return f"{label}.{own}"

        return [full_name(key, name) for key, own in self.layout.items() for name in own]

    def parts(self, values: Any) -> dict[Key, Any]:
        ends = np.cumsum([len(own) for own in self.layout.values()]).tolist()
        return {key: values[end - len(own) : end] for (key, own), end in zip(self.layout.items(), ends, strict=True)}

    def values(self, parts: Mapping[Key, Floats]) -> Floats:
        return np.concatenate([parts[key] for key in self.layout])

    def with_curve(self, key: Key, curve: Curve) -> "Structure":
        field = f"{key[0]}_curves"
        curves = tuple(curve if k == key[1] else own for k, own in enumerate(getattr(self, field)))
        return replace(self, **{field: curves})  # type: ignore[arg-type]

    def offset_comes_first(self, output: int) -> bool:
        curve = self.output_curves[output]
        return curve is not None and curve.kind == "saturation" and not self.second

    def equations(self, dt: float, of_curves: bool = False) -> Equations:
        """Return the model's equations. With `of_curves`, the outputs are what enters each output's curve."""
        graph, motion = Graph(), list[int]()
        count = sum(map(len, self.layout.values()))
        values = self.parts([graph.node("p", k) for k in range(count)])

        def through(key: Key, signal: int) -> int:
            """Pass a signal through a block, which takes its states from those that are not yet in use."""
            if block := self.filters.get(key):
                states = [graph.node("x", len(motion) + k) for k in range(block.states)]
                signal, moved = block.nodes(graph, signal, values[key], states)
                motion.extend(moved)
            elif curve := self.curves.get(key):
                signal = curve.node(graph, signal, values[key], graph.node("x", len(motion)))
                motion.extend([signal] * (curve.kind == "backlash"))
            return signal

        def drives() -> Iterator[int]:
            for k, (path, centre) in enumerate(zip(self.paths, self.centres, strict=True)):
                bent = through(("input", k), graph.past(k, max(path.nk - 1, 0)))
                yield graph.apply("subtract", bent, graph.number(centre))

        w, outputs = list(drives()), []
        for i in range(len(self.output_curves)):
            offsets = [values["offset", i][0], graph.zero][:: 1 if self.offset_comes_first(i) else -1]
            total = offsets[0]
            for k, own in enumerate(w):
                total = graph.apply("add", total, through(("path", i, k), own))
            output = graph.apply("add", through(("second", i), through(("output", i), total)), offsets[1])
            outputs.append(total if of_curves else output)
        return Equations.of(graph, motion or [graph.zero], outputs, len(self.paths), count, True, "zoh", dt)
