"""A scan holds what reading its files would give."""

import gzip
import pickle

import lagfit as lf
import numpy as np
import pandas as pd
import pytest
from plants import simulated
from scans import frame_of, scan_of, write

pytestmark = pytest.mark.usefixtures("small_pieces")

DATA = lf.Data(*simulated(3000), y_names="temp", u_names="valve")
FRAME = frame_of(DATA)


def assert_same(scan, data):
    loaded = scan.load()
    for name in ("y", "u", "spans", "output_gaps", "time"):
        np.testing.assert_array_equal(getattr(loaded, name), getattr(data, name), err_msg=name)
    np.testing.assert_array_equal(scan.spans, data.spans)
    np.testing.assert_array_equal(scan.output_gaps, data.output_gaps)
    assert (len(scan), scan.dt, scan.time_unit, scan.outputs) == (len(data), data.dt, data.time_unit, data.outputs)
    for ours, theirs in zip(scan.summaries(), data.summaries(), strict=True):
        np.testing.assert_allclose(ours.table, theirs.table, rtol=1e-12, atol=1e-15)


def logger_text(rows=3000):
    frame = FRAME[:rows].round(4).astype(object).assign(t=pd.date_range("2024-03-13", periods=rows, freq="2s"))
    frame.loc[[5, 1700], "temp"] = "Bad"
    frame.loc[900:1700, "valve"] = None
    lines = frame.to_csv(sep=";", index=False, lineterminator="\r\n").replace(".", ",").splitlines(keepends=True)
    return "".join(["Line 4\r\n", lines[0], "°C;%;\r\n", *lines[1:], "Average;1;\r\n"])


@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("log.csv", logger_text().encode("cp1252")),
        ("log.csv", logger_text().encode("utf-8-sig")),
        ("log.csv", logger_text().encode("utf-16")),
        ("log.csv", logger_text().replace("\r\n", "\r").encode()),
        ("log.csv.gz", gzip.compress(logger_text().encode())),
    ],
    ids=["cp1252", "bom", "utf-16", "cr", "gzip"],
)
@pytest.mark.parametrize("time", [None, "t"])
def test_a_loggers_text(tmp_path, monkeypatch, name, content, time):
    monkeypatch.setattr("lagfit.io.text_layout._CHUNK_CELLS", 2000)
    (path := tmp_path / name).write_bytes(content)
    scan = lf.scan(path, "temp", "valve", time=time)
    assert_same(scan, lf.read(path, "temp", "valve", time=time))
    assert len(scan._files.survey.pieces) > 3


@pytest.mark.parametrize("suffix", [".parquet", ".npy", ".csv"])
def test_each_kind_of_file(tmp_path, suffix):
    frame = FRAME.assign(valve=(10 * FRAME["valve"]).astype(np.int16), temp=FRAME["temp"].astype(np.float32))
    path = write(frame, tmp_path / f"log{suffix}")
    assert_same(lf.scan(path, "Temp", "valve", dt=2.0), lf.read(path, "Temp", "valve", dt=2.0))


def test_a_plain_array_and_a_huge_row_group(tmp_path):
    np.save(tmp_path / "log.npy", FRAME.to_numpy().astype(">f8"))
    FRAME.set_axis(["c1", "c2"], axis=1).to_parquet(tmp_path / "log.parquet")
    for name in ("log.npy", "log.parquet"):
        scan = lf.scan(tmp_path / name, "c1", "c2", dt=1.0)
        assert_same(scan, lf.read(tmp_path / name, "c1", "c2", dt=1.0))
        assert np.diff(scan._files.survey.pieces).max() <= 500


@pytest.mark.parametrize("block_bytes", [1, 999, 2**19])
def test_columns_among_others_in_a_record_array(tmp_path, monkeypatch, block_bytes):
    monkeypatch.setattr("lagfit.io.scan.array_rows.BLOCK_BYTES", block_bytes)
    array = np.zeros(1001, [("flag", "?"), ("pair", ">f4", 2), ("tag", "U3"), ("valve", "i2"), ("t", "M8[s]")])
    array["pair"], array["valve"], array["t"] = FRAME[:1001], 10 * FRAME["valve"][:1001], 5 * np.arange(1001)
    np.save(path := tmp_path / "log.npy", array)
    assert_same(lf.scan(path, "valve", "pair2", time="t"), lf.read(path, "valve", "pair2", time="t"))


def test_nulls_are_gaps_and_are_counted(tmp_path):
    frame = FRAME.assign(valve=(10 * FRAME["valve"]).round().astype("Int64"))
    frame.loc[[3, 699, 700], :] = None
    path = write(frame, tmp_path / "log.parquet")
    with pytest.warns(lf.DataWarning, match="became gaps"):
        assert_same(lf.scan(path, "temp", "valve", dt=1.0), lf.read(path, "temp", "valve", dt=1.0))


def test_files_are_experiments_in_natural_order_unless_joined(tmp_path):
    cuts = range(250, 3000, 250)
    assert_same(scan_of(DATA, tmp_path, cuts), DATA)
    scan = lf.scan(tmp_path / "part-*.parquet", "temp", "valve", dt=1.0)
    np.testing.assert_array_equal(scan.load().y, DATA.y)
    assert scan.spans[:, 0].tolist() == [0, *cuts]


@pytest.mark.parametrize("suffix", [".parquet", ".csv"])
@pytest.mark.parametrize(("join", "firsts"), [(None, [0, 2000]), (False, [0, 1000, 2000]), (True, [0])])
def test_time_stamps_join_files(tmp_path, suffix, join, firsts):
    stamps = pd.Timestamp("2024-03-30", tz="Europe/Berlin") + pd.to_timedelta(np.r_[:2000, 2500:3500] * 60, "s")
    frame = FRAME.assign(t=stamps)
    paths = [write(frame[k : k + 1000], tmp_path / f"{k}{suffix}") for k in (0, 1000, 2000)]
    scan = lf.scan(paths, "temp", "valve", time="t", join=join)
    assert (scan.spans[:, 0].tolist(), scan.dt, scan.time_unit) == (firsts, 60.0, "s")
    if not join:
        np.testing.assert_array_equal(scan.load().time, stamps.tz_convert(None))


def test_clock_times_go_on_past_midnight(tmp_path):
    clock = pd.date_range("2024", periods=3000, freq="2min").strftime("%H:%M:%S")
    path = write(FRAME.assign(t=clock), tmp_path / "log.csv")
    assert_same(lf.scan(path, "temp", "valve", time="t"), lf.read(path, "temp", "valve", time="t"))


def test_newest_rows_first_is_turned_round_or_refused(tmp_path):
    frame = FRAME.assign(t=np.arange(3000))[::-1]
    short, long = write(frame[:200], tmp_path / "short.parquet"), write(frame, tmp_path / "long.parquet")
    assert_same(lf.scan(short, "temp", time="t"), lf.read(short, "temp", time="t"))
    with pytest.raises(lf.DataError, match="newest rows first"):
        len(lf.scan(long, "temp", time="t"))


def test_a_day_without_an_output_is_a_gap(tmp_path):
    frame = FRAME[:300].assign(t=np.arange(300))
    frame.loc[100:199, "temp"] = np.nan
    paths = [write(frame[k : k + 100], tmp_path / f"{k}.csv") for k in (0, 100, 200)]
    with pytest.warns(lf.DataWarning, match="Over all files.*100 in 'temp'"):
        assert lf.scan(paths, "temp", "valve", time="t").output_gaps.tolist() == [[100, 200]]
    with pytest.raises(lf.DataError, match="'temp' has no numbers"):
        len(lf.scan(paths[1], "temp", "valve"))


def test_a_clock_that_drifts_breaks_no_piece_from_the_next(tmp_path):
    times = np.cumsum(1.0 + 0.004 * np.sin(np.arange(3000) / 500.0))
    assert len(lf.scan(write(FRAME.assign(t=times), tmp_path / "log.parquet"), "temp", time="t").spans) == 1


@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_views(tmp_path):
    y, u = np.hstack([DATA.y, -DATA.y]), np.hstack([DATA.u, DATA.u**2])
    y[100:800, 1] = u[2000, 0] = np.nan
    data = lf.Data(y, u)
    scan = scan_of(data, tmp_path, [1200])
    for view in (
        lambda one: one[333:2950],
        lambda one: one.split(0.25)[1][5:10],
        lambda one: one.select(y="y1", u="u2")[50:],
        lambda one: pickle.loads(pickle.dumps(one[7:].select(y=[1, 0]))),
    ):
        assert_same(view(scan), view(data))


def test_nothing_is_read_until_it_is_needed(tmp_path):
    scan = scan_of(DATA, tmp_path, [1000], ".csv")
    assert str(scan) == "Scan of 2 files, not read yet: 'temp' from 'valve', dt = 1"
    assert len(scan) == 3000
    assert str(scan).startswith("Scan of 2 files: 3,000 samples in 1 segment")


def test_a_file_that_changes_is_refused(tmp_path):
    scan = scan_of(DATA, tmp_path, [1000])
    lf.arx(scan, na=2, nb=2)
    write(FRAME[:900], tmp_path / "part-1.parquet")
    with pytest.raises(lf.DataError, match=r"part-1.parquet' has changed"):
        lf.arx(scan, na=2, nb=2)


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (FRAME.rename(columns={"valve": "flow"}).assign(t=range(3000)), "no column 'valve'"),
        (FRAME.assign(t=np.arange(3000) * 2), "has dt = 2"),
        (FRAME.assign(t=range(3000), temp=np.inf), "inf"),
        (FRAME.assign(t=range(3000)).rename(columns={"temp": "temp [K]"}), "has it in 'K'"),
        (FRAME[:0].assign(t=0), "no rows"),
        (b"PAR1 no table", "Cannot read"),
    ],
    ids=["column", "dt", "inf", "unit", "empty", "damaged"],
)
def test_a_bad_file_is_named(tmp_path, second, message):
    first, path = FRAME.assign(t=range(3000)).rename(columns={"temp": "temp [degC]"}), tmp_path / "2.parquet"
    write(first, tmp_path / "1.parquet")
    path.write_bytes(second) if isinstance(second, bytes) else write(second, path)
    with pytest.raises(lf.DataError, match=message) as caught:
        lf.arx(lf.scan(tmp_path / "*.parquet", "temp", "valve", time="t"), na=2, nb=2)
    assert "2.parquet" in str(caught.value)


def test_units_must_agree_without_times_too(tmp_path):
    for name, unit in (("1", "degC"), ("2", "K")):
        write(FRAME.rename(columns={"temp": f"temp [{unit}]"}), tmp_path / f"{name}.parquet")
    with pytest.raises(lf.DataError, match=r"2.parquet.*has it in 'K'"):
        len(lf.scan(tmp_path / "*.parquet", "temp", "valve", dt=1.0))


def test_bad_arguments(tmp_path, monkeypatch):
    path = write(FRAME, tmp_path / "log.parquet")
    np.savez(tmp_path / "log.npz", **FRAME)
    monkeypatch.setattr("lagfit.io.scan.parts.LARGEST_WHOLE_FILE", 1000)
    for paths, options, message in (
        (tmp_path / "*.txt", {}, "No file matches"),
        (tmp_path / "none.csv", {}, "No such file"),
        ([], {}, "is empty"),
        ([path, path], {}, "given twice"),
        (DATA, {}, "Expected a path"),
        (tmp_path / "log.npz", {}, "can only be read whole"),
        (path, {"seperator": ";"}, "no option 'seperator'"),
        (path, {"client": "localhost"}, "must be a Dask"),
    ):
        with pytest.raises(lf.DataError, match=message):
            lf.scan(paths, "temp", dt=1.0, **options)
