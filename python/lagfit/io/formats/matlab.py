"""MATLAB files: by SciPy, and by mat-io if they are of version 7.3 or hold objects."""

from pathlib import Path
from typing import Any

import numpy as np

from lagfit.core.text import joined, listed, quoted
from lagfit.errors import DataError
from lagfit.io.formats.child import MissingLibraryError, library
from lagfit.io.formats.hdf5 import require_self_contained
from lagfit.io.formats.matlab_layouts import MatlabVariables
from lagfit.io.formats.modelica import read_modelica
from lagfit.io.formats.recording import Channel, Interval, Recording, text_of
from lagfit.io.formats.tabulation import channels_named
from lagfit.io.table import Options

_HDF5_VERSION = 2  # How SciPy numbers version 7.3.


def read_matlab(path: Path, options: Options) -> Recording:
    scipy_io = library("scipy.io", "A MATLAB file", extra=None)
    why_closed = "Save their fields as plain arrays."
    if scipy_io.matlab.matfile_version(path, appendmat=False)[0] == _HDF5_VERSION:
        matio = library("matio", "A MATLAB file of version 7.3")
        require_self_contained(path)
        content = matio.load_from_mat(path, add_table_attrs=True)
    elif "Aclass" in scipy_io.loadmat(path, appendmat=False, variable_names=["Aclass"]):
        return read_modelica(path)
    else:
        content = scipy_io.loadmat(path, appendmat=False)
        if "__function_workspace__" in content:  # The contents of the objects, which SciPy cannot decode.
            try:
                content = library("matio", "Opening them").load_from_mat(path, add_table_attrs=True)
            except MissingLibraryError as error:
                why_closed = str(error)
            except Exception as error:  # The plain arrays beside the objects still serve.
                why_closed = f"mat-io failed on them with {quoted(repr(error), 200)}. {why_closed}"
    variables = {name: value for name, value in content.items() if not name.startswith("__")}
    if name := _chosen_iddata(variables, options):
        return _from_iddata(name, variables[name][0, 0])

    found = MatlabVariables()
    closed = options.variable not in (None, *variables) and "None" in variables  # SciPy before 1.18 names objects so.
    recording = found.recording(variables, "None" if closed else options.variable)
    lacking = not recording.channels or not all(channels_named(one, recording.channels) for one in options.hints.wanted)
    if found.closed and lacking:
        others = f" Its columns are {listed(one.name for one in recording.channels)}." if recording.channels else ""
        raise DataError(f"it holds MATLAB objects ({joined(sorted(found.closed))}). {why_closed}{others}")
    return recording


def _chosen_iddata(variables: dict[str, Any], options: Options) -> str | None:
    """Return the name of the iddata object to read, unless other variables are asked for."""
    records = [
        name
        for name, value in variables.items()
        if getattr(value, "classname", "") == "iddata" and isinstance(value, np.ndarray) and value.dtype.names
    ]
    wanted = options.hints.wanted
    if options.variable is not None:
        return options.variable if options.variable in records else None
    if not records or (wanted and set(wanted) <= set(variables)):
        return None
    if len(records) > 1:
        raise DataError(f"it holds the iddata objects {listed(records)}. Choose one, with variable=.")
    return records[0]


def _from_iddata(variable: str, record: Any) -> Recording:
    def cells(field: str) -> list[Any]:
        value = record[field]
        return list(value.ravel()) if value.dtype == object else [value]

    if text_of(record["Domain"]).lower() != "time":
        raise DataError(f"{quoted(variable)} is not in the time domain.")
    lengths = [len(values) for values in cells("OutputData")]
    intervals = {float(value.item()) if value.size else None for value in cells("Ts")}
    if len(intervals) > 1 or (intervals == {None} and len(lengths) > 1):
        raise DataError(f"the experiments in {quoted(variable)} do not share one sampling interval.")
    interval = Interval(intervals.pop(), text_of(record["TimeUnit"]))
    clock = None
    if interval.dt is None:
        clock = Channel("SamplingInstants", cells("SamplingInstants")[0].ravel(), interval.unit)
    sides = []
    for side, letter in (("Output", "y"), ("Input", "u")):
        values = np.concatenate(cells(f"{side}Data"))
        names, units = ([*map(text_of, cells(side + field)), *[""] * values.shape[1]] for field in ("Name", "Unit"))
        sides.append(
            [Channel(names[k] or f"{letter}{k + 1}", one, units[k], clock, interval) for k, one in enumerate(values.T)]
        )
    y, u = ([channel.label(channel.name) for channel in side] for side in sides)
    channels = [*sides[0], *sides[1], *([clock] if clock else [])]
    return Recording(channels, y=y, u=u, firsts=np.cumsum([0, *lengths[:-1]]).tolist(), variable=variable)
