"""HDF5 files, by h5py."""

import dataclasses
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lagfit.core.text import quoted
from lagfit.errors import DataError
from lagfit.io.finder import MOST_COLUMNS
from lagfit.io.formats.child import library
from lagfit.io.formats.recording import (
    Channel,
    Interval,
    Recording,
    as_words,
    link_clocks,
    number_of,
    refusal,
    stated_interval,
    text_of,
    within,
)
from lagfit.io.table import Options

# HDF5 has no conventions of its own. These are the usual names of attributes, in lower case and without '_'.
_UNITS = ("units", "unit", "unitstring")
_TIME_UNITS = ("timeunits", "timeunit", "xunits")
_STARTS = ("t0", "starttime", "xorg")
_COLUMN_NAMES = ("columns", "columnnames", "channelnames", "labels")


def read_hdf5(path: Path, options: Options) -> Recording:
    h5py = library("h5py", "An HDF5 file")
    file = h5py.File(path, "r", locking=False)
    # This visits hard links only, so it never leaves the file.
    objects = {"": file}
    file.visititems(lambda name, found: objects.update({text_of(name): found}))
    datasets = {name: found for name, found in objects.items() if isinstance(found, h5py.Dataset)}

    settings = {name: _attributes(found) for name, found in objects.items()}
    for name, dataset in datasets.items():
        if dataset.size == 1 and dataset.dtype.kind in "iuf" and not _is_elsewhere(dataset):
            group, _, key = name.rpartition("/")
            settings[group].setdefault(key, dataset[()])
    intervals = {name: _interval(scalars) for name, scalars in settings.items()}

    channels = []
    for name, dataset in datasets.items():
        owner = name
        while owner and not intervals[owner]:
            owner = owner.rpartition("/")[0]
        start = number_of(_setting(settings[name], _STARTS)) or number_of(_setting(settings[owner], _STARTS)) or 0.0
        for channel in _channels(name, dataset, settings[name]):
            channel.interval, channel.start, channel.aliases = intervals[owner], start, ("/" + channel.name,)
            if _is_elsewhere(dataset):
                channel.values = refusal(f"{quoted(name)} is stored in other files, which lagfit does not follow.")
            channels.append(channel)
    link_clocks(channels, "/")
    return within(Recording(channels), options.variable)


def require_self_contained(path: Path) -> None:
    """Raise DataError if an HDF5 file refers to other files."""
    h5py = library("h5py", "An HDF5 file")

    def if_outside(name: str, link: Any) -> str | None:
        if isinstance(link, h5py.HardLink):
            return name if isinstance(file[name], h5py.Dataset) and _is_elsewhere(file[name]) else None
        return name if isinstance(link, h5py.ExternalLink) else None

    with h5py.File(path, "r", locking=False) as file:
        if name := file.visititems_links(if_outside):
            raise DataError(f"{quoted(name)} is stored in other files, which lagfit does not follow.")


def _is_elsewhere(dataset: Any) -> bool:
    return bool(dataset.external or dataset.is_virtual)


def _attributes(owner: Any) -> dict[str, Any]:
    found = {}
    for name in owner.attrs:
        try:
            found[text_of(name)] = owner.attrs[name]
        except (OSError, TypeError):  # It is of a type that NumPy lacks.
            continue
    return found


def _setting(settings: dict[str, Any], names: tuple[str, ...]) -> Any:
    return next((value for name, value in settings.items() if re.sub("[ _]", "", name.lower()) in names), None)


def _interval(settings: dict[str, Any]) -> Interval:
    interval = stated_interval(settings)
    return dataclasses.replace(interval, unit=interval.unit or text_of(_setting(settings, _TIME_UNITS)))


def _texts(value: Any, count: int) -> list[str]:
    """Return an attribute's strings if it has `count` of them, and else none."""
    texts = [text_of(one) for one in np.ravel(value)]
    return texts if len(texts) == count and any(texts) else []


def _channels(name: str, dataset: Any, attributes: dict[str, Any]) -> Iterator[Channel]:
    """Yield a dataset's channels: a vector itself, the columns of a matrix, or the fields of records."""
    fields = dataset.dtype.names or [None]
    if dataset.size in (None, 0, 1):
        return
    units = _setting(attributes, _UNITS)
    for place, field in enumerate(fields):
        kind = dataset.dtype[field] if field else dataset.dtype
        shape = [size for size in (*dataset.shape, *kind.shape) if size != 1]
        if kind.base.kind not in "biufcSO" or len(shape) > 2 or (len(shape) == 2 and min(shape) > MOST_COLUMNS):
            continue
        if kind.base.kind == "O" and (kind.base.metadata or {}).get("vlen") not in (str, bytes):
            continue
        path = f"{name}/{field}" if field else name
        unit = (_texts(units, len(fields)) or [text_of(units)] * len(fields))[place]
        column = partial(_column, dataset, field)
        if len(shape) == 1:
            yield Channel(path, partial(column, None, 0), unit, length=shape[0], kind=kind.base.kind)
            continue
        axis = int(shape[0] >= shape[1])  # A file holds more samples than channels, whichever way it is laid out.
        names = [] if field else _texts(_setting(attributes, _COLUMN_NAMES), shape[axis])
        own_units = (not field and _texts(units, shape[axis])) or [unit] * shape[axis]
        for k, own_unit in enumerate(own_units):
            label = f"{path}/{names[k]}" if names else f"{path}{k + 1}"
            yield Channel(label, partial(column, axis, k), own_unit, length=shape[1 - axis], kind=kind.base.kind)


def _column(dataset: Any, field: str | None, axis: int | None, place: int) -> Any:
    """Read a vector, or the part of a matrix at one place along an axis."""
    if axis is not None and field is None and dataset.ndim == 2 and not dataset.dtype.shape:
        values = dataset[:, place] if axis else dataset[place]
    else:
        values = (dataset.fields(field) if field else dataset)[()].squeeze()
        values = values if axis is None else values.take(place, axis)
    return as_words(values) if values.dtype.kind in "SO" else values
