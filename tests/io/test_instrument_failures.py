"""Binary files that are damaged or unknown, and libraries that are missing or fail."""

import os
import signal
import sqlite3
import sys
import time
from contextlib import closing

import h5py
import lagfit as lf
import pytest
from lagfit.io.formats import child
from scipy.io import savemat
from test_instrument_arrays import save_to_mat
from test_instrument_formats import SAMPLES, two_rates
from test_reader import FRAME, Y, assert_is_the_log, read, text, write

posix = pytest.mark.skipif(sys.platform == "win32", reason="It takes signals")


def test_a_damaged_matlab_file_cannot_crash_the_interpreter(tmp_path):
    savemat(tmp_path / "log.mat", {"temp": Y})
    content = bytearray((tmp_path / "log.mat").read_bytes())
    assert content[176] == 9  # The type of the values, which SciPy uses as an index without a check.
    content[176] = 250
    with pytest.raises(lf.DataError, match="damaged"):
        lf.read(write(tmp_path, bytes(content), "log.mat"), y="temp")


def hdf5(path):
    with h5py.File(path, "w") as file:
        file["temp"] = Y
    return path


def sample(tmp_path, suffix):
    if suffix in (".tdms", ".mf4"):
        return two_rates(tmp_path, suffix)
    if suffix == ".mat":
        save_to_mat(tmp_path / "log.mat", {"temp": Y})
        return tmp_path / "log.mat"
    return hdf5(tmp_path / "log.h5") if suffix == ".h5" else min(SAMPLES.glob(f"*{suffix}"))


@pytest.mark.parametrize("suffix", [".lvm", ".tdms", ".h5", ".wav", ".mf4", ".mat"])
def test_a_file_cut_off_in_its_header_is_an_error_and_no_more(tmp_path, capfd, suffix):
    content = sample(tmp_path, suffix).read_bytes()
    (folder := tmp_path / "data").mkdir()
    path = write(folder, content[: len(content) // 15], f"log{suffix}")
    with pytest.raises(lf.DataError, match=r"Cannot read .*(damaged|no arrays)"):
        lf.read(path, y="speed")
    assert (capfd.readouterr(), list(folder.iterdir())) == (("", ""), [path])


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit")
def test_a_small_file_cannot_claim_the_memory(tmp_path):
    with h5py.File(tmp_path / "log.h5", "w") as file:
        file.create_dataset("temp", (2**28,), float, chunks=True)
    with pytest.raises(lf.DataError, match="ran out of memory"):
        lf.read(tmp_path / "log.h5", y="temp")


def signalled(path, name):
    os.kill(os.getpid(), getattr(signal, name))


def endless(path):
    time.sleep(600)


@posix
@pytest.mark.parametrize(("name", "cause"), [("SIGKILL", r"was killed \(SIGKILL\)"), ("SIGSEGV", "damaged.*crashed")])
def test_a_child_that_dies(tmp_path, monkeypatch, name, cause):
    monkeypatch.setattr(child, "LEAST_MEMORY", 2**33)  # It imports this module, and so every library.
    with pytest.raises(lf.DataError, match=cause):
        child.in_child("MATLAB", signalled, write(tmp_path, ""), name)


def test_a_child_that_never_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(child, "LEAST_SECONDS", 0.2)
    with pytest.raises(lf.DataError, match="was stopped after"):
        child.in_child("MATLAB", endless, write(tmp_path, ""))


@pytest.mark.parametrize(("executable", "cause"), [("", "sys.executable"), ("absent", "did not start")])
def test_without_a_python_to_run(monkeypatch, executable, cause):
    monkeypatch.setattr(sys, "executable", executable)
    with pytest.raises(lf.DataError, match=cause):
        lf.read(SAMPLES / "dspace.mat", y="speed")


def replace_modules(tmp_path, monkeypatch, modules, code="raise ModuleNotFoundError(name=__name__)"):
    """Make modules fail in the child process, which imports them anew."""
    (tmp_path / "stubs").mkdir()
    for module in modules:
        write(tmp_path / "stubs", code, f"{module}.py")
    monkeypatch.syspath_prepend(tmp_path / "stubs")


@pytest.mark.parametrize("module", ["scipy", "numpy"])
def test_a_broken_installation_is_not_blamed_on_the_file(tmp_path, monkeypatch, module):
    replace_modules(tmp_path, monkeypatch, [module], "raise ImportError('libblas is missing')")
    with pytest.raises(lf.DataError, match="libblas is missing") as caught:
        lf.read(SAMPLES / "dspace.mat", y="speed")
    assert "damaged" not in str(caught.value)


def test_without_the_extra(tmp_path, monkeypatch):
    kinds = {".lvm": "LabVIEW", ".tdms": "TDMS", ".h5": "HDF5", ".mf4": "MDF", ".mat": "version 7.3"}
    paths = {sample(tmp_path, suffix): kind for suffix, kind in kinds.items()}
    save_to_mat(tmp_path / "table.mat", {"log": FRAME}, version="v7")
    paths |= {SAMPLES / "modelica.mat": "Modelica", tmp_path / "table.mat": "'table'"}
    replace_modules(tmp_path, monkeypatch, ["lvm_read", "nptdms", "h5py", "asammdf", "matio", "DyMat"])
    for path, kind in paths.items():
        with pytest.raises(lf.DataError, match=f"{kind}.*extra 'instruments'"):
            lf.read(path, y="speed")
    assert lf.read(SAMPLES / "simulink_struct.mat", y="speed").dt == pytest.approx(0.01)


def sqlite(path):
    with closing(sqlite3.connect(path)) as database:
        FRAME.to_sql("log", database)


@pytest.mark.parametrize(
    ("writer", "kind"),
    [
        (hdf5, "an HDF5 file. Give it the suffix .h5"),
        (FRAME.to_parquet, "a Parquet file"),
        (FRAME.to_feather, "a Feather"),
        (sqlite, "an SQLite"),
        (FRAME.to_numpy().tofile, "Export"),
        (FRAME.to_numpy(dtype="<i2").tofile, "Export"),
    ],
)
def test_an_unknown_binary_format_is_named(tmp_path, writer, kind):
    writer(tmp_path / "log.dat")
    with pytest.raises(lf.DataError, match=f"binary format that lagfit does not know by the suffix '.dat'.*{kind}"):
        read(tmp_path / "log.dat")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_a_mark(tmp_path, encoding):
    path = write(tmp_path, text().encode(encoding))
    with pytest.raises(lf.DataError, match=f"UTF-16 without a byte order mark. Give encoding='{encoding}'"):
        read(path)
    assert_is_the_log(read(path, encoding=encoding))
