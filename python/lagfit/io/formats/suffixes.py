"""Which function opens which kind of file."""

from collections.abc import Callable
from pathlib import Path

from lagfit.io import spreadsheets
from lagfit.io.delimited import open_text
from lagfit.io.formats.matlab import open_matlab
from lagfit.io.formats.numpy_files import open_numpy
from lagfit.io.formats.parquet import open_parquet
from lagfit.io.table import Options, Table

_OPENERS = {".parquet": open_parquet, ".pq": open_parquet, ".npz": open_numpy, ".npy": open_numpy, ".mat": open_matlab}
_OPENERS |= dict.fromkeys(spreadsheets.SUFFIXES, spreadsheets.open_workbook)


def opener_for(path: Path) -> Callable[[Path, Options], Table]:
    """Return the function that opens a file, by its suffix. A file with an unknown suffix is text."""
    return _OPENERS.get(path.suffix.lower(), open_text)
