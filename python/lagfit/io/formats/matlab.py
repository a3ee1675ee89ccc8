"""MATLAB files."""

import dataclasses
import pickle
import sys
from pathlib import Path
from typing import Any

import numpy as np

from lagfit.core.text import listed, quoted
from lagfit.data.source import Source
from lagfit.errors import DataError
from lagfit.io.formats.variables import from_columns, from_variables
from lagfit.io.table import Options, Table

_MATLAB_READER = """
import pickle, sys
sys.path[:] = sys.argv[2:]
from scipy.io import loadmat
try:
    content = loadmat(sys.argv[1], appendmat=False)
    kinds = {name: getattr(value, "classname", "") for name, value in content.items()}
    result = content, [name for name in kinds if kinds[name] == "iddata"]
except Exception as error:
    result = str(error)[:200]
pickle.dump(result, sys.stdout.buffer)
"""


def _load_matlab(path: Path) -> Any:
    """Return a MATLAB file's variables, and the names of those that are iddata objects.

    It is read in another process, because SciPy's reader can crash on a damaged file.
    """
    import subprocess

    done = subprocess.run([sys.executable, "-I", "-c", _MATLAB_READER, path.resolve(), *sys.path], capture_output=True)
    if done.returncode != 0:
        raise DataError("it is damaged.")
    content = pickle.loads(done.stdout)  # From our own code above, never from the file.
    if isinstance(content, str):
        if "v7.3" in content:
            raise DataError("it is in MATLAB's HDF5 format. Save it with -v7.")
        raise DataError(f"it is damaged, or no MATLAB file ({content}).")
    return content


def open_matlab(path: Path, options: Options) -> Table:
    content, records = _load_matlab(path)
    variables: dict[str, Any] = {name: value for name, value in content.items() if not name.startswith("__")}
    source = Source(str(path), "MATLAB", ())
    wanted = options.hints.wanted
    variable = options.variable
    if variable is None and records and not (wanted and set(wanted) <= set(variables)):
        if len(records) > 1:
            raise DataError(f"it holds the iddata objects {listed(records)}. Choose one, with variable=.")
        variable = records[0]
    if variable is not None and variable in records:
        return _from_iddata(dataclasses.replace(source, variable=variable), variables[variable][0, 0])
    if "None" in variables and (variable not in variables or not wanted):
        variables.pop("None")  # SciPy's stand-in for an object that it cannot read.
        if not any(np.size(value) > 1 for value in variables.values()):
            raise DataError("it holds MATLAB objects in a closed format. Save their fields as plain arrays.")
    return from_variables(source, variables, variable)


def _from_iddata(source: Source, record: Any) -> Table:
    def cells(field: str) -> list[Any]:
        value = record[field]
        return list(value.ravel()) if value.dtype == object else [value]

    def text(value: Any) -> str:
        return str(value.ravel()[0]) if value.size and value.dtype.kind == "U" else ""

    if text(record["Domain"]).lower() != "time":
        raise DataError(f"{quoted(source.variable)} is not in the time domain.")
    columns: dict[str, Any] = {}
    labels: dict[str, list[str]] = {}
    for side, letter in (("Output", "y"), ("Input", "u")):
        values = np.concatenate(cells(f"{side}Data"))
        names, units = ([*map(text, cells(side + field)), *[""] * values.shape[1]] for field in ("Name", "Unit"))
        labels[letter] = [
            (names[k] or f"{letter}{k + 1}") + (f" [{units[k]}]" if units[k] else "") for k in range(values.shape[1])
        ]
        columns |= zip(labels[letter], values.T, strict=True)
    lengths = [len(values) for values in cells("OutputData")]
    intervals = {float(value.item()) if value.size else None for value in cells("Ts")}
    if len(intervals) > 1 or (intervals == {None} and len(lengths) > 1):
        raise DataError(f"the experiments in {quoted(source.variable)} do not share one sampling interval.")
    dt = intervals.pop()
    if dt is None:
        columns["SamplingInstants"] = cells("SamplingInstants")[0].ravel()
    return dataclasses.replace(
        from_columns(source, columns),
        y=labels["y"],
        u=labels["u"],
        time="SamplingInstants" if dt is None else None,
        dt=dt,
        time_unit=text(record["TimeUnit"]),
        firsts=np.cumsum([0, *lengths[:-1]]).tolist(),
    )
