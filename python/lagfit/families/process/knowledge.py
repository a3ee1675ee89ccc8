"""What the engineer knows of a plant's paths, from the arguments of `procest`, for one output at a time."""

import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from lagfit.core.text import quoted
from lagfit.data.dataset import Data
from lagfit.errors import DataError
from lagfit.families.process.paths import Form
from lagfit.fit.objective import Objective
from lagfit.model.matrix import name_in_matrix

AUTO = "auto"
PathName: TypeAlias = tuple[str | int, str | int]


class Knowledge(NamedTuple):
    """What is known of one output's paths, by their inputs' positions."""

    forms: dict[int, Form | None]  # None leaves the kind to the data. An input that is not here has no effect.
    signs: dict[int, int]


def form_of(kind: object) -> Form | None:
    """Return the form that a kind stands for, or None for "auto"."""
    return None if isinstance(kind, str) and kind.lower() == AUTO else Form.of_process(kind)


def knowledge_of(data: Data, kind: object, paths: object, signs: object) -> list[Knowledge]:
    """Check the arguments, and return what they say of each output."""
    usual = form_of(kind)
    known = [Knowledge(dict.fromkeys(range(len(data.inputs)), usual), {}) for _ in data.y_names]
    for i, k, own in _by_path(data, paths, "paths", "'P1D'"):
        if own is None:
            del known[i].forms[k]
        else:
            known[i].forms[k] = form_of(own)
    for i, k, sign in _by_path(data, signs, "signs", "1"):
        if isinstance(sign, bool) or not isinstance(sign, int | float | np.number) or sign not in (1, -1):
            raise DataError(f"The sign of {path_text(data, i, k)} must be 1 or -1, not {reprlib.repr(sign)}.")
        if k not in known[i].forms:
            raise DataError(f"signs gives {path_text(data, i, k)} a sign, but paths leaves it out.")
        known[i].signs[k] = int(sign)
    return known


def path_text(data: Data, output: int, source: int) -> str:
    return f"the path from {quoted(data.u_names[source])} to {quoted(data.y_names[output])}"


def _by_path(data: Data, given: object, argument: str, example: str) -> Iterator[tuple[int, int, Any]]:
    if given is None:
        return
    if not isinstance(given, Mapping) or not all(isinstance(key, tuple) and len(key) == 2 for key in given):
        pair = f"({quoted(data.y_names[0])}, {quoted(data.u_names[0])})"
        raise DataError(f"{argument} must map pairs of an output and an input, as in {{{pair}: {example}}}.")
    seen = set()
    for (output, source), value in given.items():
        try:
            place = data.outputs.place_of(output), data.inputs.place_of(source)
        except DataError as error:
            raise DataError(
                f"{argument} names the pair ({quoted(output)}, {quoted(source)}), output first. {error}"
            ) from None
        if place in seen:
            raise DataError(f"{argument} names {path_text(data, *place)} twice.")
        seen.add(place)
        yield *place, value


def objectives_of_outputs(objective: Objective, data: Data) -> list[Objective]:
    """Split the objective of a matrix, so that each output's has the names that its own model gives its parameters."""
    objective.require_independent_noise("procest")

    def split(given: dict[str, Any], option: str) -> list[dict[str, Any]]:
        parts: list[dict[str, Any]] = [{} for _ in data.y_names]
        for name, value in given.items():
            kind = str(name).partition("[")[0]
            own_names = [kind, *(f"{kind}[{source}]" for source in data.u_names)]
            found = [
                (i, own)
                for i, output in enumerate(data.y_names)
                for own in own_names
                if name_in_matrix(own, output) == name
            ]
            if not found:
                example = name_in_matrix(
                    f"gain[{data.u_names[0]}]" if len(data.inputs) > 1 else "gain", data.y_names[0]
                )
                raise DataError(f"{option} names {quoted(name)}, which is no parameter. One is {quoted(example)}.")
            parts[found[0][0]][found[0][1]] = value
        return parts

    fixed, bounds, ridge = split(objective.fixed, "fixed"), split(objective.bounds, "bounds"), objective.ridge
    ridges = split(ridge, "regularization") if isinstance(ridge, dict) else [ridge] * len(fixed)
    noise = objective.noise_cov
    return [
        replace(
            objective,
            fixed=fixed[i],
            bounds=bounds[i],
            ridge=ridges[i],
            noise_cov=None if noise is None else noise[i : i + 1, i : i + 1],
        )
        for i in range(len(fixed))
    ]
