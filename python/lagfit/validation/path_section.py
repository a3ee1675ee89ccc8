"""What the report says of a model with several paths, beside its matrix of step responses."""

from typing import NamedTuple

import numpy as np

from lagfit.errors import DataError
from lagfit.model import path_table
from lagfit.model.linear import LinearModel

_MOST_LOOPS = 12


class PathSection(NamedTuple):
    """The tables have a row of headings first."""

    paths: list[list[str]]
    legend: list[str]
    advice: list[str]
    relative_gains: list[list[str]]  # Empty unless there are as many inputs as outputs.
    interaction: str

    @staticmethod
    def of(model: LinearModel) -> "PathSection":
        return PathSection(
            path_table.text_rows(model), path_table.legend(model), model.move_advice(), *_interaction(model)
        )


def _interaction(model: LinearModel) -> tuple[list[list[str]], str]:
    if not len(model.outputs) == len(model.inputs) <= _MOST_LOOPS:
        return [], ""
    confidence = model.confidence()
    try:
        relative, condition = confidence.rga(), confidence.condition_number()
    except DataError as error:
        return [], str(error).partition(" Choose")[0]

    def cell(value: float, low: float, high: float) -> str:
        if high - low < 1e-3:
            return f"{value:z.2f}"
        return f"{value:z.2f} ({low:z.2f} to {high:z.2f})" if np.isfinite(high) else f"{value:z.2f} (unbounded)"

    rows = [
        [name, *map(cell, relative.value[i], relative.low[i], relative.high[i])] for i, name in enumerate(model.y_names)
    ]
    sentence = (
        "Relative gains, with their 95% intervals. Pair an output with an input whose relative gain is near 1. "
        f"The scaled condition number is {cell(condition.value, condition.low, condition.high)}."
    )
    return [["", *model.u_names], *rows], sentence
