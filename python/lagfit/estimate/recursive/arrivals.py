"""Tells a sample from a block, and makes either a Data with the estimator's channels."""

from typing import Any

import numpy as np

from lagfit.data.channels import Channels, Role
from lagfit.data.columns import to_columns, to_floats
from lagfit.data.dataset import Data
from lagfit.data.samples import by_name, sample_of
from lagfit.errors import DataError
from lagfit.estimate.recursive.settings import Settings
from lagfit.models.info import Frame

_OWNER = "The estimator"


def as_data(u: object, y: object, settings: Settings, frame: Frame | None) -> tuple[Data, bool]:
    """And whether it was one sample. Without a frame, these are the first values, which settle the channels."""
    if y is None and frame and frame.inputs and not isinstance(u, Data) and _is_block_of(u, len(frame.inputs)):
        y = np.full((len(to_columns(u, "u").values), len(frame.outputs)), np.nan)
    outputs = len(frame.outputs) if frame else len(settings.y_names or "y")
    if not isinstance(u, Data) and _is_sample(y, outputs):
        frame = frame or Frame(_channels(y, "y", settings), _channels(u, "u", settings), settings.dt or 1.0, "")
        sample = (
            sample_of(y, frame.outputs)[None],
            sample_of(None if settings.ignores_inputs else u, frame.inputs)[None],
        )
        names: dict[str, Any] = {"y_names": frame.outputs.names, "u_names": frame.inputs.names}
        return Data(*sample, frame.dt, **names), True
    if isinstance(u, Data) and y is not None:
        raise DataError("update takes either a Data, or u and y.")
    data = u if isinstance(u, Data) else Data(y, u, frame.dt if frame else settings.dt, copy=False)
    data = data.select(u=[]) if settings.ignores_inputs else data
    known, frame = frame is not None, frame or _first_frame(data, settings)
    matched = data.matched(frame.outputs, frame.inputs, frame.dt, frame.time_unit, _OWNER)
    return matched if known else matched._with(outputs=frame.outputs, inputs=frame.inputs), False


def _is_block_of(u: object, inputs: int) -> bool:
    return not _is_sample(u, inputs) and (
        by_name(u) is not None or hasattr(u, "columns") or np.size(to_floats(u, "u")[0]) > inputs
    )


def _is_sample(y: Any, outputs: int) -> bool:
    if (named := by_name(y)) is not None:
        return all(np.ndim(value) == 0 for value in named.values())
    if hasattr(y, "columns"):
        return False
    return y is None or to_floats(y, "y")[0].ndim <= (outputs > 1)


def _channels(given: object, role: Role, settings: Settings) -> Channels:
    if role == "u" and settings.ignores_inputs:
        return Channels.of("u", 0)
    named = by_name(given)
    names = (settings.y_names if role == "y" else settings.u_names) or (list(named) if named else None)
    count = len(names) if names else int(role == "y") if given is None else to_floats(given, role)[0].size
    return Channels.of(role, count, names)


def _first_frame(data: Data, settings: Settings) -> Frame:
    outputs, inputs = (
        own if names is None or list(own.names) == names else Channels.of(own.role, len(names), names)
        for own, names in ((data.outputs, settings.y_names), (data.inputs, settings.u_names))
    )
    return Frame(outputs, inputs, settings.dt or data.dt, data.time_unit)
