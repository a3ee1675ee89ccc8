"""Reads a measurement file into Data."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lagfit.data.channels import find_name
from lagfit.data.dataset import Data
from lagfit.errors import DataError
from lagfit.io.atomic import FilePath
from lagfit.text import listed, quoted


def read(
    path: FilePath,
    y: str | Sequence[str],
    u: str | Sequence[str] | None = None,
    *,
    time: str | None = None,
    dt: float | None = None,
) -> Data:
    """Read a CSV file that has one row of column names.

    Parameters
    ----------
    path : str or path
    y, u : str or sequence of str
        The columns of the outputs and inputs. Case, spaces and a unit in brackets do not matter.
    time : str, optional
        A column of evenly spaced times, which gives `dt`.
    dt : float, optional
        The sampling interval, 1.0 by default.
    """
    if not y:
        raise DataError("Name at least one output column, with y.")
    return Table(path).data(y, u or [], time, dt)


class Table:
    """The columns of a file."""

    def __init__(self, path: FilePath) -> None:
        import pandas as pd

        try:
            with Path(path).open("rb") as stream:
                self._frame = pd.read_csv(stream, index_col=False)
        except (OSError, ValueError) as error:
            raise DataError(f"Cannot read {quoted(path, 200)}: {error}") from error

    def has(self, name: str) -> bool:
        return find_name(name, list(self._frame.columns)) is not None

    def _columns(self, names: str | Sequence[str]) -> list[object]:
        found: list[object] = []
        for name in [names] if isinstance(names, str) else names:
            place = find_name(name, list(self._frame.columns))
            if place is None:
                raise DataError(f"There is no column {quoted(name)}. The columns are {listed(self._frame.columns)}.")
            found.append(self._frame.iloc[:, place])
        return found

    def data(
        self,
        y: str | Sequence[str],
        u: str | Sequence[str],
        time: str | None,
        dt: float | None,
        unmeasured: Sequence[str] = (),
    ) -> Data:
        if time is not None:
            steps = np.diff(Data(self._columns(time)).y[:, 0])
            dt = float(steps.mean()) if dt is None else dt
            if not np.allclose(steps, dt, rtol=0.01, atol=0.0):
                raise DataError(f"The times in {quoted(time)} are not evenly spaced by {dt:g}.")
        outputs = self._columns(y) or {name: np.full(len(self._frame), np.nan) for name in unmeasured}
        return Data(outputs, self._columns(u) or None, dt)
