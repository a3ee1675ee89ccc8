"""Which function opens which kind of file."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lagfit.core.text import quoted
from lagfit.errors import DataError
from lagfit.io import spreadsheets
from lagfit.io.delimited import open_text
from lagfit.io.formats import parquet
from lagfit.io.formats.hdf5 import read_hdf5
from lagfit.io.formats.lvm import read_lvm
from lagfit.io.formats.matlab import read_matlab
from lagfit.io.formats.mdf import read_mdf
from lagfit.io.formats.numpy_files import open_numpy
from lagfit.io.formats.tabulation import open_in_child
from lagfit.io.formats.tdms import read_tdms
from lagfit.io.formats.wav import read_wav
from lagfit.io.table import Options, Table
from lagfit.io.text_layout import COMPRESSION, open_binary

_OPENERS: dict[str, Callable[[Path, Options], Table]] = {
    **dict.fromkeys(parquet.SUFFIXES, parquet.open_parquet),
    **dict.fromkeys((".npz", ".npy"), open_numpy),
    **dict.fromkeys(spreadsheets.SUFFIXES, spreadsheets.open_workbook),
    **dict.fromkeys((".h5", ".hdf5", ".hdf"), partial(open_in_child, "HDF5", read_hdf5)),
    **dict.fromkeys((".mf4", ".mdf"), partial(open_in_child, "MDF", read_mdf)),
    ".mat": partial(open_in_child, "MATLAB", read_matlab),
    ".tdms": partial(open_in_child, "TDMS", read_tdms),
    ".wav": partial(open_in_child, "WAV", read_wav),
}
_HEAD_BYTES = 4096
_ASCII_SHARE = 0.8  # A table is mostly digits and separators, in any language.

# How a format's files start, its name, and the suffix under which lagfit reads it.
_SIGNATURES = (
    (rb"MATLAB \d\.\d MAT-file", "a MATLAB file", ".mat"),
    (rb"\x89HDF\r\n", "an HDF5 file", ".h5"),
    (rb"TDSm", "a TDMS file", ".tdms"),
    (rb"TDSh", "the index of a TDMS file, which has no samples", None),
    (rb"MDF {5}|UnFinMF ", "an MDF file", ".mf4"),
    (rb"(RIF[FX]|RF64)....WAVE", "a WAV file", ".wav"),
    (rb"PAR1", "a Parquet file", ".parquet"),
    (rb"\x93NUMPY", "a NumPy file", ".npy"),
    (rb"\xd0\xcf\x11\xe0", "an Office file, such as an old workbook", ".xls"),
    (rb"\x1f\x8b", "a gzip archive", ".gz"),
    (rb"BZh\d1AY", "a bzip2 archive", ".bz2"),
    (rb"\xfd7zXZ", "an xz archive", ".xz"),
    (rb"\x28\xb5\x2f\xfd", "a Zstandard archive", None),
    (rb"SQLite format 3", "an SQLite database", None),
    (rb"ARROW1|FEA1", "a Feather or Arrow file", None),
    (rb"CDF[\x01\x02\x05]", "a NetCDF file", None),
    (rb"\x80[\x04\x05]\x95", "a Python pickle", None),
)


def opener_for(path: Path) -> Callable[[Path, Options], Table]:
    """Return the function that opens a file, by its suffix. A file with an unknown suffix is text.

    LabVIEW's text files are known by their first line, since they go by many suffixes and may also lack their header.
    """
    if path.is_dir():
        return parquet.open_parquet_folder
    if opener := _OPENERS.get(path.suffix.lower()):
        return opener
    return _open_labview if b"LabVIEW Measurement" in _head(path)[:48].replace(b"\0", b"") else open_text


def checked_opener(path: Path, options: Options) -> Callable[[Path, Options], Table]:
    """Return the function that opens a file, or raise DataError if it would take a binary file for text."""
    opener = opener_for(path)
    if opener is open_text:
        _require_text(path, options.encoding)
    return opener


def _open_labview(path: Path, options: Options) -> Table:
    if options.separator or options.hints.header_line is not None or options.hints.data_line:
        return open_text(path, options)  # The user has said where the table is.
    return open_in_child("LabVIEW", read_lvm, path, options)


def _head(path: Path) -> bytes:
    """Return a file's first bytes, unpacked. If they cannot be had, its opener will say why."""
    try:
        if not path.is_file():
            return b""
        with open_binary(path) as stream:
            return stream.read(_HEAD_BYTES)
    except Exception:
        return b""


def _require_text(path: Path, encoding: str | None) -> None:
    """Raise DataError if a file that is to be read as text is binary, or is UTF-16 that does not say so."""
    head = _head(path)
    if b"\0" not in head or head.startswith((b"\xff\xfe", b"\xfe\xff", b"PK\x03\x04")):
        return
    packed = path.suffix.lower() in COMPRESSION
    suffix = Path(path.stem).suffix if packed else path.suffix
    unknown = "it is in a binary format that lagfit does not know"
    unknown += f" by the suffix {quoted(suffix)}." if suffix else ", and has no suffix."
    for start, name, own_suffix in _SIGNATURES:
        if re.match(start, head, re.S):
            way_out = f"{'Unpack it, and give' if packed else 'Give'} it the suffix {own_suffix}."
            raise DataError(f"{unknown} It starts like {name}. {way_out if own_suffix else 'Export the data as CSV.'}")
    text = head.rstrip(b"\0")  # A logger that loses power leaves zeros after its lines.
    if encoding is not None or (b"\0" not in text and b"\n" in text):
        return
    for order in ("le", "be"):
        letters = head.decode(f"utf-16-{order}", "replace")
        if len(re.findall(r"[ -~\t\r\n]", letters)) > _ASCII_SHARE * len(letters):
            raise DataError(f"it seems to be UTF-16 without a byte order mark. Give encoding='utf-16-{order}'.")
    raise DataError(f"{unknown} Export the data as CSV.")
