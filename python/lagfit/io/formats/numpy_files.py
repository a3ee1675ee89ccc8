"""NumPy's .npy and .npz files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lagfit.core.text import listed
from lagfit.data.source import Source
from lagfit.errors import DataError
from lagfit.io.formats.recording import Recording
from lagfit.io.formats.tabulation import read_channels, tabulated
from lagfit.io.formats.variables import Variables, add_columns, from_columns
from lagfit.io.table import Options, Table

_FEW_CHANNELS = 64


def open_numpy(path: Path, options: Options) -> Table:
    fetch = partial(read_channels, path, _read_numpy, options)
    return tabulated(Source(str(path), "NumPy", ()), fetch(), options, fetch)


def _read_numpy(path: Path, options: Options) -> Recording:
    arrays, pickled = {}, []
    with path.open("rb") as stream:
        if stream.read(2) not in (b"PK", b"\x93N"):
            raise DataError("it is not a NumPy file.")
        stream.seek(0)
        try:
            content = np.load(stream, allow_pickle=False)
            content = {"": content} if isinstance(content, np.ndarray) else content
            for name in content:
                try:
                    arrays[name] = content[name]
                except ValueError as error:
                    if "allow_pickle" not in str(error):
                        raise
                    pickled.append(name)
        except MemoryError as error:
            raise DataError(f"it is too large for the memory, or states a wrong size ({error}).") from None
    if refused := [name for name in pickled if name in (options.variable, *options.hints.wanted) or not arrays]:
        raise DataError(
            f"{listed(refused)} holds Python objects. Loading them takes allow_pickle, which can run any code, "
            "so save them as numbers."
        )
    return Variables().recording(arrays, options.variable)


def mapped_columns(array: Any) -> dict[str, Any]:
    """Return the columns of a memory-mapped .npy file as views, without reading them.

    The file may be a short part of a record, with fewer rows than channels.
    """
    if array.dtype.names and array.ndim == 1 and not any(array.dtype[name].shape for name in array.dtype.names):
        return {name: array[name] for name in array.dtype.names}
    if array.ndim == 2 and array.shape[1] <= _FEW_CHANNELS:
        return {f"c{k + 1}": column for k, column in enumerate(array.T)}
    columns: dict[str, Any] = {}
    add_columns(columns, "", array)
    return columns


def open_mapped(mapped: Callable[[], Any], path: Path, options: Options) -> Table:
    """Open a .npy file without reading its samples. `mapped` returns its array as a memory map."""
    with path.open("rb") as stream:
        if stream.read(2) != b"\x93N":
            raise DataError("it is not a NumPy file.")
    if not any(map(len, (columns := mapped_columns(mapped())).values())):
        raise DataError("it holds no arrays of samples.")
    return from_columns(Source(str(path), "NumPy", ()), columns)
