"""The files of LabVIEW, data loggers and sound cards."""

import pickle
import struct
import wave
from pathlib import Path

import h5py
import lagfit as lf
import numpy as np
import pytest
from asammdf import MDF, Signal
from lagfit.io.formats import tabulation
from lagfit.io.reader import open_table, reading_plan
from nptdms import ChannelObject, GroupObject, TdmsWriter
from scipy.io import wavfile

SAMPLES = Path(__file__).parents[1] / "instruments"
U, Y = np.round(np.random.default_rng(0).uniform(-1, 1, (2, 40)), 4)
T = 0.01 * np.arange(40)
START = np.datetime64("2024-03-14T10:00:00", "us")


@pytest.fixture
def here(monkeypatch):
    """Runs a reader in this process, which saves half a second for each file."""

    def in_this_process(kind, function, path, *arguments):
        return pickle.loads(pickle.dumps(function(path, *arguments)))

    monkeypatch.setattr(tabulation, "in_child", in_this_process)


def table_of(path, *names, **options):
    return open_table(path, reading_plan(y=names, **options)[0])


def assert_is_the_record(data, dt=0.01):
    np.testing.assert_allclose(np.hstack([data.y, data.u]), np.column_stack([Y, U]), rtol=1e-15)
    assert data.dt == pytest.approx(dt)


def read(path, **options):
    return lf.read(path, **{"y": "speed", "u": "drive"} | options)


@pytest.mark.parametrize(
    ("name", "dt"),
    [
        ("labview_three.lvm", 0.001),
        ("labview_two.lvm", 0.001),
        ("dspace.mat", 0.001),
        ("simulink_struct.mat", 0.01),
        ("modelica.mat", 0.01),
    ],
)
def test_the_samples(name, dt):
    data = read(SAMPLES / name)
    assert (data.y[0, 0], data.u[0, 0], data.dt) == pytest.approx((1.275651, 0.636962, dt), abs=5e-7)
    assert (len(data), data.y_names, data.time_unit) == (120, ("speed",), "s")


def test_the_stereo_sample():
    data = lf.read(SAMPLES / "stereo.wav", y="c2", u="c1")
    assert (data.dt, data.y[0, 0] / data.u[0, 0]) == pytest.approx((1 / 8000, 1.275651 / 0.636962), rel=1e-3)


def lvm_segment(x_columns="No", rows=slice(None), x0=0.0, second=0.0, dt=0.01, comments=None):
    def line(key, one, other):
        return "\t".join([key, one, *[""] * (x_columns == "Multi"), other, ""])

    count = str(len(T[rows]))
    lines = ["\t", line("Channels", "2", ""), line("Samples", count, count), line("Date", *["2024/03/14"] * 2)]
    lines += [line("Time", *[f"10:00:{second:09.6f}"] * 2), line("Y_Unit_Label", "Volts", "°/s")]
    lines += [line("X0", *[f"{x0:E}"] * 2), line("Delta_X", *[f"{dt:f}"] * 2), line("***End_of_Header***", "", "")]
    lines.append("X_Value\tdrive\t" + "X_Value\t" * (x_columns == "Multi") + "speed\tComment")
    for k, (u, y) in enumerate(zip(U[rows], Y[rows], strict=True)):
        x = "" if x_columns == "No" else f"{x0 + 0.01 * k:f}"
        comment = [comments[k]] if k in (comments or {}) else []
        lines.append("\t".join([x, f"{u:f}", *[x] * (x_columns == "Multi"), f"{y:f}", *comment]))
    return "\n".join(lines) + "\n"


def lvm(*segments, x_columns="No"):
    header = f"LabVIEW Measurement\t\nSeparator\tTab\nDecimal_Separator\t.\nX_Columns\t{x_columns}\n"
    return header + "***End_of_Header***\t\n" + "".join(segments or [lvm_segment(x_columns)])


def write(tmp_path, content, name="log.lvm"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


HALVES = slice(20), slice(20, None)
SPECIAL = "***Start_Special***\nPacket_Notes\nChannels\tall\n***End_Special***\n"
LVM = {
    "no X column": lvm(),
    "one X column": lvm(x_columns="One"),
    "an X column for each": lvm(x_columns="Multi"),
    "the X column wins over Delta_X": lvm(lvm_segment("One", dt=1.0), x_columns="One"),
    "decimal commas": lvm().replace(".", ","),
    "decimal commas in version 1": lvm().replace("Decimal_Separator\t.\n", "").replace(".", ","),
    "commas as separators": lvm().replace("\t", ",").replace("Tab", "Comma"),
    "cp1252 and CRLF": lvm().replace("\n", "\r\n").encode("cp1252"),
    "UTF-16": lvm().encode("utf-16"),
    "comments": lvm(lvm_segment(comments={3: "step"})),
    "a special block": lvm("\t\n" + SPECIAL, lvm_segment()),
    "empty lines": lvm().replace(f"\n\t{U[9]:f}", f"\n\n\t{U[9]:f}") + "\n\n",
    "segments that go on in X0": lvm(lvm_segment(rows=HALVES[0]), lvm_segment(rows=HALVES[1], x0=0.2)),
    "segments that go on in Time": lvm(lvm_segment(rows=HALVES[0]), lvm_segment(rows=HALVES[1], second=0.2)),
    "a segment for each sample": lvm(*(lvm_segment(rows=slice(k, k + 1), second=t, dt=1.0) for k, t in enumerate(T))),
}


@pytest.mark.parametrize("content", LVM.values(), ids=LVM)
def test_every_lvm_layout_gives_the_same_data(tmp_path, here, content):
    data = read(write(tmp_path, content))
    assert_is_the_record(data)
    assert (data.y_units, data.u_units, data.time_unit, len(data.segments)) == (("°/s",), ("Volts",), "s", 1)


@pytest.mark.parametrize("second", [0.0, 30.0])
def test_lvm_segments_that_start_anew_are_experiments(tmp_path, here, second):
    data = read(write(tmp_path, lvm(lvm_segment(rows=HALVES[0]), lvm_segment(rows=HALVES[1], second=second))))
    assert_is_the_record(data)
    assert data.segments == [slice(0, 20), slice(20, 40)]


def test_lvm_channels_of_two_rates(tmp_path, here):
    content = lvm().replace("Samples\t40", "Samples\t20").replace("Delta_X\t0.010000", "Delta_X\t0.020000")
    stamped = table_of(write(tmp_path, content), "speed", "drive").stamped
    np.testing.assert_allclose(stamped(0), [T[::2], U[:20]])
    np.testing.assert_allclose(stamped(1), [T, Y])


def test_lvm_is_known_by_its_first_line(tmp_path, here):
    assert_is_the_record(read(write(tmp_path, lvm(), "log.txt")))
    assert lf.read(write(tmp_path, "0\t1\n1\t2\n2\t5\n"), y="c2", time="c1").source.kind == "text"


def test_a_pickle_beside_an_lvm_file_is_neither_loaded_nor_written(tmp_path, here):
    path = write(tmp_path, lvm())
    read(path)
    assert list(tmp_path.iterdir()) == [path]
    write(tmp_path, "no pickle", "log.lvm.pkl")
    assert_is_the_record(read(path))


def tdms(path, *objects):
    with TdmsWriter(path) as writer:
        writer.write_segment(list(objects))
    return path


def waveform(name, values, dt=0.01, group="rig", **more):
    return ChannelObject(group, name, values, {"wf_increment": dt, "wf_start_time": START, **more})


def test_tdms_waveforms_with_scaling(tmp_path):
    scale = {"NI_Scale[0]_Scale_Type": "Linear", "NI_Scale[0]_Linear_Slope": 0.5, "NI_Scale[0]_Linear_Y_Intercept": 0.0}
    speed = waveform("speed", 2 * Y, unit_string="rpm", NI_Number_Of_Scales=1, **scale)
    odd = waveform("odd", Y, NI_Number_Of_Scales=1, **{"NI_Scale[0]_Scale_Type": "Novel"})
    path = tdms(tmp_path / "log.tdms", speed, waveform("drive", U), waveform("slow", U[:4], 0.1), odd)
    data = read(path, u="rig/drive")
    assert_is_the_record(data)
    assert (data.y_names, data.y_units, data.u_names, data.time_unit) == (("speed",), ("rpm",), ("rig/drive",), "s")
    with pytest.raises(lf.DataError, match="'rig/odd' has a kind of scaling"):
        read(path, y="odd")


def test_tdms_groups_and_time_channels(tmp_path):
    stamps = START + (1e6 * T).round().astype("timedelta64[us]")
    path = tdms(
        tmp_path / "log.tdms",
        GroupObject("a"),
        *(ChannelObject("a", *one) for one in (("Stamp", stamps), ("speed", Y), ("drive", U))),
        GroupObject("b", {"SampleRate": 50.0}),
        *(ChannelObject("b", *one) for one in (("speed", Y), ("drive", U))),
    )
    assert_is_the_record(read(path, variable="a"))
    assert_is_the_record(read(path, y="b/speed", u="b/drive"), dt=0.02)
    with pytest.raises(lf.DataError, match="'speed' could mean any of 'a/speed' and 'b/speed'"):
        read(path)
    with pytest.raises(lf.DataError, match=r"no group 'c'. It has 'a' and 'b'"):
        read(path, variable="c")


def two_rates(tmp_path, suffix):
    """Write a drive that is sampled at every second time of the speed, from the third time on."""
    path = tmp_path / f"log{suffix}"
    if suffix == ".tdms":
        late = START + np.timedelta64(20, "ms")
        return tdms(path, waveform("speed", Y), waveform("drive", U[2::2], 0.02, wf_start_time=late))
    return mdf(path, [Signal(Y, T, name="speed")], [Signal(U[2::2], T[2::2], name="drive")])


@pytest.mark.parametrize("suffix", [".tdms", ".mf4"])
def test_channels_of_two_rates_keep_their_own_times(tmp_path, suffix):
    table = table_of(two_rates(tmp_path, suffix), "speed", "drive")
    np.testing.assert_allclose(table.stamped(table.find("speed")), [T, Y])
    np.testing.assert_allclose(table.stamped(table.find("drive")), [T[2::2], U[2::2]])
    assert (table.dt, table.time, table.time_unit) == (None, None, "s")


@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
@pytest.mark.parametrize("suffix", [".tdms", ".mf4"])
def test_channels_of_two_rates_are_read_onto_one_grid(tmp_path, suffix):
    data = read(two_rates(tmp_path, suffix), dt=0.01)
    row = np.argmin(np.abs(data.y[:, 0] - Y[10]))
    np.testing.assert_allclose(data.y[row : row + 4, 0], Y[10:14])
    np.testing.assert_allclose(data.u[row : row + 4, 0], U[[10, 10, 12, 12]])


def test_a_tdms_waveform_beside_a_channel_with_dates(tmp_path):
    stamps = START + np.array([5, 70, 300], "timedelta64[ms]")
    events = ChannelObject("events", "Stamp", stamps), ChannelObject("events", "drive", U[:3])
    table = table_of(tdms(tmp_path / "log.tdms", waveform("speed", Y), *events), "speed", "drive")
    assert table.stamped(table.find("speed"))[0][7] == table.stamped(table.find("drive"))[0][1] == stamps[1]


def test_a_tdms_file_that_was_cut_short(tmp_path, capfd):
    path = tdms(tmp_path / "log.tdms", waveform("speed", Y))
    path.write_bytes(path.read_bytes()[:-80])
    with pytest.warns(lf.DataWarning, match="cut short"):
        np.testing.assert_array_equal(lf.read(path, y="speed").y[:, 0], Y[:30])
    assert capfd.readouterr() == ("", "")


def mdf(path, *groups):
    with MDF(version="4.10" if path.suffix == ".mf4" else "3.30") as file:
        for signals in groups:
            file.append(signals)
        file.save(path)
    return path


@pytest.mark.parametrize("suffix", [".mf4", ".mdf"])
def test_mdf_conversions_units_and_names(tmp_path, suffix):
    speed = Signal(2 * Y, T, "rpm", "speed", conversion={"a": 0.5, "b": 0.0})
    other = [Signal(U[:5], T[:5] + 0.003, name="drive")]
    data = read(mdf(tmp_path / f"log{suffix}", [speed], [Signal(U, T, name="drive")], other), u="group2/drive")
    assert_is_the_record(data)
    assert (data.y_units, data.time_unit) == (("rpm",), "s")


def test_mdf_invalid_samples_and_words(tmp_path):
    invalid = np.arange(40) == 7
    texts = {"val_0": 0, "text_0": b"manual", "val_1": 1, "text_1": b"auto", "default": b""}
    signals = [
        Signal(np.arange(40), T, name="count", invalidation_bits=invalid),
        Signal((T > 0.015).astype("u1"), T, name="mode", conversion=texts),
    ]
    table = table_of(mdf(tmp_path / "log.mf4", signals), "count", "mode")
    count, mode = table.load([table.find("count"), table.find("mode")]).to_numpy().T
    np.testing.assert_array_equal(count.astype(float), np.where(invalid, np.nan, np.arange(40)))
    assert mode[:3].tolist() == ["manual", "manual", "auto"]


def test_hdf5_layouts(tmp_path, here):
    path = tmp_path / "log.h5"
    with h5py.File(path, "w") as file:
        file["a/in/drive"], file["a/out/speed"] = U, Y[:, None].astype(">f8")
        file["a"].attrs["sample_rate"], file["a/out/speed"].attrs["Units"] = 100, np.bytes_(b"rpm")
        file["b/rows"] = np.rec.fromarrays([T, U, Y, [b"auto"] * 40], names="time,u,y,mode")
        file["c/matrix"], file["c/dt"] = np.vstack([U, Y]), 0.01
        file["d"] = np.column_stack([U, Y])
        file["d"].attrs.update(columns=["valve", "flow"], units=["%", "l/s"], Ts=0.01, time_unit="min")
        file["e/t"], file["e/one"], file["e/two"] = np.cos(100 * T), Y, U
    data = read(path)
    assert_is_the_record(data)
    assert (data.y_units, data.time_unit) == (("rpm",), "s")
    assert_is_the_record(read(path, y="/a/out/speed", u="in/drive"))
    assert_is_the_record(read(path, y="y", u="u"))
    assert_is_the_record(read(path, y="matrix2", u="matrix1"))
    assert_is_the_record(read(path, y="c2", u="c1", variable="c/matrix"))
    data = read(path, y="flow", u="valve")
    assert_is_the_record(data)
    assert (data.y_units, data.time_unit) == (("l/s",), "min")
    assert table_of(path, "one", "two").time is None  # What falls and rises is no time, whatever its name.
    table = table_of(path, "y")
    mode = table.find("b/rows/mode")
    assert (len(table.head(mode)), table.load([mode])[mode][0]) == (0, "auto")


def test_hdf5_never_reads_another_file(tmp_path):
    with h5py.File(tmp_path / "other.h5", "w") as file:
        file["speed"] = Y
    Y.tofile(tmp_path / "raw")
    with h5py.File(tmp_path / "log.h5", "w") as file:
        file["drive"], file["speed"] = U, h5py.ExternalLink(str(tmp_path / "other.h5"), "speed")
        file.create_dataset("raw", (40,), float, external=str(tmp_path / "raw"))
    with pytest.raises(lf.DataError, match="no column 'speed'"):
        read(tmp_path / "log.h5")
    with pytest.raises(lf.DataError, match="'raw' is stored in other files"):
        read(tmp_path / "log.h5", y="raw")


@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_wav_integers_have_a_full_scale_of_one(tmp_path, here, width):
    levels = [-1.0, -0.5, 0.0, 0.25]
    numbers = [int((level + (width == 1)) * 2 ** (8 * width - 1)) for level in levels]
    with wave.open(str(tmp_path / "log.wav"), "wb") as file:
        file.setparams((1, width, 100, 0, "NONE", ""))
        file.writeframes(b"".join(number.to_bytes(width, "little", signed=width > 1) for number in numbers))
    assert lf.read(tmp_path / "log.wav", y="c1").y[:, 0].tolist() == levels


def test_wav_with_an_extra_chunk_or_a_missing_end(tmp_path, capfd):
    path = tmp_path / "log.wav"
    wavfile.write(path, 100, np.column_stack([U, Y]))
    body = path.read_bytes()[8:] + b"bext\x04\0\0\0none"
    path.write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)
    assert_is_the_record(lf.read(path, y="c2", u="c1"))
    path.write_bytes(path.read_bytes()[: -12 - 160])
    with pytest.warns(lf.DataWarning, match="shorter than its header"):
        assert len(lf.read(path, y="c2")) == 30
    assert capfd.readouterr() == ("", "")
