"""MATLAB, Modelica, NumPy and Parquet files."""

import warnings
from decimal import Decimal

import h5py
import lagfit as lf
import numpy as np
import pandas as pd
import pytest
import scipy.io
from scipy.io import savemat
from scipy.io.matlab import MatlabObject
from test_instrument_formats import here, table_of  # noqa: F401
from test_reader import FRAME, T, U, Y, assert_is_the_log, read

# Importing mat-io sets an option of pandas, which must not reach the other tests, and which pandas 3.1 deprecates.
with warnings.catch_warnings(action="ignore"), pd.option_context("future.infer_string", True):
    from matio import save_to_mat
    from matio.utils.converters.mattables import timetable_to_mat
    from matio.utils.matclass import MatlabOpaque

pytestmark = pytest.mark.usefixtures("here")
SIGNALS = {"temp": Y, "valve": U}


def test_typed_arrays(tmp_path):
    FRAME.set_index(pd.to_datetime(T, unit="s", utc=True).rename("t")).drop(columns="t").to_parquet(
        tmp_path / "a.parquet"
    )
    np.savez(tmp_path / "b.npz", t=T, valve=U[:, None], temp=Y[None], note="text")
    savemat(tmp_path / "c.mat", {"t": T, "valve": U[:, None], "temp": Y, "gain": 2.0})
    savemat(tmp_path / "d.mat", {"log": {"t": T, "valve": U, "temp": Y}})
    np.save(tmp_path / "e.npy", FRAME.to_numpy())
    np.savez(tmp_path / "f.npz", y=Y, u=np.column_stack([U, T]), dt=2.0)
    for name in ("a.parquet", "b.npz", "c.mat"):
        assert_is_the_log(read(tmp_path / name))
    assert_is_the_log(read(tmp_path / "d.mat", variable="log"))
    assert_is_the_log(read(tmp_path / "e.npy", y="c3", u="c2", time="c1"))
    assert_is_the_log(lf.read(tmp_path / "f.npz", y="y", u="u").select(u="u1"))


def test_a_numpy_file_runs_no_code(tmp_path):
    np.savez(tmp_path / "log.npz", y=np.array([{}, {}]))
    with pytest.raises(lf.DataError, match="allow_pickle"):
        lf.read(tmp_path / "log.npz", y="y")


def test_iddata_with_two_experiments(tmp_path):
    def cell(*values):
        holder = np.empty((1, len(values)), dtype=object)
        for k, value in enumerate(values):
            holder[0, k] = value
        return holder

    fields = {
        "Domain": "Time",
        "TimeUnit": "seconds",
        "Ts": cell(2.0, 2.0),
        "OutputUnit": cell("K"),
        "InputUnit": cell(""),
    }
    fields |= {"OutputName": cell("temp"), "OutputData": cell(Y[:50, None], Y[50:, None])}
    fields |= {"InputName": cell("valve"), "InputData": cell(U[:50, None], U[50:, None])}
    record = np.array([[tuple(fields.values())]], dtype=[(name, object) for name in fields])
    savemat(tmp_path / "z.mat", {"z": MatlabObject(record, "iddata")})
    data = lf.read(tmp_path / "z.mat")
    assert_is_the_log(data)
    assert (data.segments, data.y_units, data.time_unit) == ([slice(0, 50), slice(50, 120)], ("K",), "s")


def saved(tmp_path, variables):
    savemat(tmp_path / "log.mat", variables)
    return tmp_path / "log.mat"


def structs(*records):
    array = np.empty((1, len(records)), dtype=[(name, object) for name in records[0]])
    for k, record in enumerate(records):
        array[0, k] = tuple(record.values())
    return array


@pytest.mark.parametrize(
    ("variables", "options"),
    [
        ({"log": SIGNALS, "Ts": 2.0}, {"variable": "log"}),
        ({"log": SIGNALS | {"Ts": 2.0}}, {"variable": "log"}),
        ({"log": SIGNALS | {"Ts": 2.0}, "Ts": 7.0}, {"y": "log.temp", "u": "log.valve"}),
        ({"log": SIGNALS | {"t": T}, "other": {"x": Y, "Ts": 7.0}}, {}),
        ({"z": np.column_stack([Y, U]), "Ts": 2}, {"variable": "z", "y": "c1", "u": "c2"}),
        (SIGNALS | {"Ts": 2.0, "dt": 2.0, "Fs": 0.5}, {}),
        (SIGNALS | {"fs": 0.5}, {}),
        (SIGNALS | {"settings": {"SampleTime": 2.0, "operator": "me"}}, {}),
        (SIGNALS | {"Ts": 3.0, "dt": 7.0, "t": T}, {"time": "t"}),
    ],
)
def test_the_interval_is_found_wherever_it_is_stated(tmp_path, variables, options):
    assert_is_the_log(read(saved(tmp_path, variables), **{"time": None} | options))


def test_intervals_that_disagree(tmp_path):
    with pytest.raises(lf.DataError, match="'Ts' = 2 and 'fs' = 10 disagree"):
        read(saved(tmp_path, SIGNALS | {"Ts": 2.0, "fs": 10.0}), time=None)


def test_a_given_dt_settles_intervals_that_disagree(tmp_path):
    assert_is_the_log(read(saved(tmp_path, SIGNALS | {"Ts": 2.0, "fs": 10.0}), time=None, dt=2.0))


def test_a_matrix_keeps_its_names(tmp_path):
    path = saved(tmp_path, {"u": np.column_stack([T, T]), "u1": U, "log": {"u": T, "y": Y}, "Ts": 2.0})
    assert_is_the_log(lf.read(path, y="log.y", u="u1"))
    assert lf.read(path, y="y", u="u").u_names == ("u2", "u1")


def test_the_columns_of_numbers_are_known_without_their_values(tmp_path):
    table = table_of(saved(tmp_path, {"t": T, **SIGNALS, "gains": T[:3], "note": ["ab", "cd"]}), "t")
    assert [table.source.columns[k] for k in table.numeric] == ["t", "temp", "valve"]


def test_simulink_structs_without_labels(tmp_path):
    def struct(values):
        return {"time": T[:, None], "signals": {"values": values, "dimensions": 1, "label": ""}}

    path = saved(tmp_path, {"out": struct(Y[:, None]), "both": struct(np.array([[U], [Y]]))})
    assert_is_the_log(lf.read(path, y="out", u="both1"))
    assert_is_the_log(lf.read(path, y="out.signals.values", u="both.signals.values1", time="out.time"))
    assert_is_the_log(lf.read(path, y="signals.values2", u="signals.values1", time="time", variable="both"))


def test_dspace_rasters_and_paths(tmp_path):
    def signal(block, data, raster):
        return {"Name": "Out1", "Path": f"Model Root/{block}", "Data": data, "Unit": "V", "XIndex": raster}

    rasters = structs({"Data": T[::4], "Unit": "s"}, {"Data": T, "Unit": "s"})
    signals = structs(signal("Temp", Y, 2), signal("Valve", U, 2), signal("Slow", U[::4], 1))
    path = saved(tmp_path, {"rec": {"X": rasters, "Y": signals}})
    data = lf.read(path, y="Temp/Out1", u="Valve/Out1")
    assert_is_the_log(data)
    assert data.y_units == ("V",)
    table = table_of(path, "Temp/Out1", "Slow/Out1")
    np.testing.assert_array_equal(table.stamped(table.find("Slow/Out1")), [T[::4], U[::4]])


@pytest.mark.parametrize("layout", ["binTrans", "binNormal"])
def test_modelica_aliases_units_and_events(tmp_path, layout):
    def lines(*texts):
        letters = np.array([list(text.ljust(30)) for text in texts])
        return letters.T if layout == "binTrans" else letters

    rows = np.insert(np.column_stack([T, Y, -U]), 5, [T[5], Y[5], 0.0], axis=0)
    tables = {"dataInfo": [[0, 1], [1, 2], [2, 2], [2, 3], [2, -3]], "data_1": [[0, 3], [9, 3]], "data_2": rows}
    content = {name: np.transpose(one) if layout == "binTrans" else np.array(one) for name, one in tables.items()}
    content["dataInfo"] = content["dataInfo"].astype("i4")
    content["Aclass"] = np.array(["Atrajectory", "1.1", "", layout])
    content["name"] = lines("time", "gain", "tank.temp", "pipe.back", "pipe.valve")
    content["description"] = lines("Time [s]", "", "Temperature [K|degC]", "", "[:#(type=Real)]")
    content = {
        name: np.array(["".join(row) for row in one]) if one.dtype == "U1" else one for name, one in content.items()
    }
    savemat(tmp_path / "result.mat", content, format="4")
    table = table_of(tmp_path / "result.mat", "temp", "pipe.valve")
    assert (table.source.columns, table.time) == (("Time [s]", "temp [K]", "pipe.back", "pipe.valve"), "Time [s]")
    np.testing.assert_array_equal(table.load([0, 1, 3]), rows * [1, 1, -1])


def timeseries(values, name="", times=None):
    nothing = np.empty((0, 0))
    timing = {"Units": "seconds", "Start_": 0.0, "Increment_": 2.0 if times is None else np.nan}
    timing["Time_"] = nothing if times is None else times[:, None]
    properties = {"Name": name, "Data_": values[:, None], "Time_": nothing}
    properties["TimeInfo"] = MatlabOpaque(timing, "tsdata.timemetadata")
    properties["DataInfo"] = MatlabOpaque({"Units": "K"}, "tsdata.datametadata")
    return MatlabOpaque(properties, "timeseries")


def simulink_output():
    elements = np.empty((1, 2), dtype=object)
    for k, (name, values) in enumerate(SIGNALS.items()):
        elements[0, k] = MatlabOpaque({"Name": name, "Values": timeseries(values)}, "Simulink.SimulationData.Signal")
    storage = MatlabOpaque({"Elements": elements}, "Simulink.SimulationData.Storage.RamDatasetStorage")
    dataset = MatlabOpaque({"Storage_": storage}, "Simulink.SimulationData.Dataset")
    return MatlabOpaque({"Data": structs({"logsout": dataset})}, "Simulink.SimulationOutput")


def timetable():
    frame = pd.DataFrame(SIGNALS | {"mode": "auto"}, pd.to_timedelta(T, "s").as_unit("s").rename("Time"))
    properties = timetable_to_mat(frame)
    properties["any"][0, 0]["varUnits"] = np.array([["K", "%", ""]], dtype=object)  # mat-io writes none by itself.
    return MatlabOpaque(properties, "timetable")


OBJECTS = {
    "arrays": lambda: SIGNALS | {"Ts": 2.0},
    "table": lambda: {"log": FRAME},
    "timetable": lambda: {"log": timetable()},
    "timeseries": lambda: {"temp": timeseries(Y), "ts": timeseries(U, "valve", T)},
    "Simulink's output": lambda: {"out": simulink_output()},
}


@pytest.mark.filterwarnings("ignore:Duplicate variable name")  # From SciPy, which here runs outside a child process.
@pytest.mark.parametrize("version", ["v7", "v7.3"])
@pytest.mark.parametrize("form", OBJECTS)
def test_matlab_objects(tmp_path, form, version):
    save_to_mat(tmp_path / "log.mat", OBJECTS[form](), version=version)
    data = read(tmp_path / "log.mat", time=None)
    assert_is_the_log(data)
    if form not in ("arrays", "table"):
        assert (data.y_units, data.time_unit) == (("K",), "s")


def test_an_object_of_another_class_is_no_column(tmp_path):
    path = tmp_path / "log.mat"
    save_to_mat(path, SIGNALS | {"plant": MatlabOpaque({"poles": T}, "zpk")}, version="v7")
    assert table_of(path).source.columns == ("temp", "valve")
    with pytest.raises(lf.DataError, match=r"MATLAB objects \('zpk'\).*columns are 'temp' and 'valve'"):
        lf.read(path, y="plant")


@pytest.mark.parametrize(
    ("name", "fields"), [("None", ["s0", "s1", "s2", "arr"]), ("log", ["_TypeSystem", "_Class", "_ObjectMetadata"])]
)
def test_scipys_stand_in_for_an_object_is_no_column(tmp_path, monkeypatch, name, fields):
    cells = (b"log", b"MCOS", b"table", np.arange(6, dtype="u4"))[-len(fields) :]
    stand_in = scipy.io.matlab.MatlabOpaque(np.array([cells], dtype=[(field, object) for field in fields]))
    monkeypatch.setattr(scipy.io, "loadmat", lambda *_, **__: {name: stand_in})
    with pytest.raises(lf.DataError, match=r"MATLAB objects \('table'\)"):
        table_of(saved(tmp_path, SIGNALS), variable="log")


def test_a_matlab_file_never_reads_another(tmp_path):
    for name in ("log.mat", "other.mat"):
        save_to_mat(tmp_path / name, {"temp": Y})
    with h5py.File(tmp_path / "log.mat", "a") as file:
        file["valve"] = h5py.ExternalLink(str(tmp_path / "other.mat"), "temp")
    with pytest.raises(lf.DataError, match="'valve' is stored in other files"):
        read(tmp_path / "log.mat", time=None)


def test_an_unrelated_object_in_an_npz_file_is_skipped(tmp_path):
    np.savez(tmp_path / "log.npz", **FRAME, notes={"operator": "me"})
    assert_is_the_log(read(tmp_path / "log.npz"))
    with pytest.raises(lf.DataError, match="'notes' holds Python objects"):
        read(tmp_path / "log.npz", u="notes")


PARQUET = {
    "a RangeIndex": (pd.DataFrame(SIGNALS, pd.RangeIndex(0, 240, 2, name="t")), 2.0),
    "dates": (FRAME.assign(t=pd.date_range("2024-01-01", periods=120).date), 86_400.0),
    "decimals": (FRAME.map(lambda value: Decimal(f"{value:.4f}")), 2.0),
}


@pytest.mark.parametrize(("frame", "dt"), PARQUET.values(), ids=PARQUET)
def test_parquet_types(tmp_path, frame, dt):
    frame.to_parquet(tmp_path / "log.parquet")
    assert_is_the_log(read(tmp_path / "log.parquet"), dt)


def test_a_partitioned_parquet_folder(tmp_path):
    path = tmp_path / "log [1].parquet"
    FRAME.drop(columns="t").assign(hour=np.arange(120) // 10).to_parquet(path, partition_cols=["hour"])
    (path / "_SUCCESS").touch()
    assert_is_the_log(read(path, time=None, dt=2.0))
    assert lf.read(path, y="hour", dt=2.0).y[::10, 0].tolist() == list(range(12))


def test_parquet_parts_are_put_in_order_of_time(tmp_path):
    FRAME[:50].astype({"t": int}).to_parquet(tmp_path / "f3.parquet")
    FRAME[50:].to_parquet(tmp_path / "a9.parquet")
    FRAME[:0].to_parquet(tmp_path / "c1.parquet")
    assert_is_the_log(read(tmp_path))


def test_a_folder_without_parquet_files(tmp_path):
    with pytest.raises(lf.DataError, match="nor a folder of Parquet files"):
        read(tmp_path)
