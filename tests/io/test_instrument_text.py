"""Text files in the layouts of oscilloscopes, loggers and battery cyclers. The values are simulated."""

import contextlib
import json
from decimal import Decimal
from pathlib import Path

import lagfit as lf
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from lagfit.cli.main import main

FOLDER = Path(__file__).parents[1] / "instruments"
N = 60
U, Y = np.arange(N) % 7.0 + 0.25, np.sin(np.arange(N)).round(4)
FRAME = pd.DataFrame({"u": U, "y": Y})
BODY = FRAME.to_csv(index=False)


def write(tmp_path, content, name="log.csv"):
    (tmp_path / name).write_text(content, encoding="utf-8")
    return tmp_path / name


def assert_whole(data, dt):
    assert data.dt == pytest.approx(dt, rel=1e-9)
    np.testing.assert_allclose(np.hstack([data.y, data.u]), np.column_stack([Y, U]), atol=1e-12)


def inspected(path, *options):
    result = CliRunner().invoke(main, ["inspect", str(path), "--json", *options], catch_exceptions=False)
    return json.loads(result.stdout)


SAMPLES = [
    ("time_column.csv", {"y": "speed", "u": "drive"}, 120, 0.01, 1.27565),
    ("rigol.csv", {"y": "CH2", "u": "CH1"}, 120, 2e-5, 1.28),
    ("rigol_sequence.csv", {"y": "CH2", "u": "CH1"}, 120, 2e-5, 1.28),
    ("siglent.csv", {"y": "CH2", "u": "CH1", "time": "Second"}, 120, 1e-4, 1.27565),
    ("toa5.dat", {"y": "AirT", "u": "Heater"}, 120, 300.0, 21.276),
    ("hobo.csv", {"y": "Temp", "time": "Date Time"}, 120, 300.0, 61.276),
    ("cycler_pulse.txt", {"y": "Ecell/V", "u": "I/mA", "time": "time/s"}, 1300, 0.1, 3.50001),
    ("arbin.csv", {"y": "Voltage", "u": "Current", "time": "Test_Time"}, 200, 5.005, 3.4325),
    ("long_format.csv", {"y": "sensor.room_temperature", "u": "sensor.heater_power"}, 120, 300.0, 21.276),
    ("weekdays.csv", {"y": "y", "u": "u", "time": "date"}, 120, 86_400.0, 1.27565),
    ("on_off.csv", {"y": "temp", "u": "heater"}, 120, 1.0, 30.0),
    ("delta_t.csv", {"y": "ΔT", "u": "valve", "time": "time"}, 60, 600.0, -0.12),
    ("unicode_minus.csv", {"y": "temperature", "u": "valve"}, 60, 600.0, -0.12),
]


@pytest.mark.filterwarnings("ignore:.*(as events between samples|every weekend)")
@pytest.mark.parametrize(("name", "options", "rows", "dt", "first"), SAMPLES, ids=[one[0] for one in SAMPLES])
def test_each_sample_is_read_and_inspected_alike(name, options, rows, dt, first):
    for given in (options, options | {"time": None}):
        data = lf.read(FOLDER / name, **given)
        assert (len(data), len(data.segments), data.dt, data.y[0, 0]) == (rows, 1, pytest.approx(dt), first)
        assert np.isfinite(data.y).all()
    shown = inspected(FOLDER / name)
    assert (shown["samples"], shown["dt"], shown["source"]["columns"]) == (rows, data.dt, list(data.source.columns))


def test_a_second_row_of_the_header_is_no_row_of_names():
    columns = inspected(FOLDER / "toa5.dat")["source"]["columns"]
    assert [label.split(" [")[0] for label in columns[:2]] == ["TIMESTAMP", "RECORD"]
    assert columns[2:] == ["Heater [Volts]", "AirT [Deg C]"]


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
def test_a_pulse_never_shows_in_the_voltage_first():
    for dt in (None, 0.03, 0.08, 0.1, 0.12, 0.5):
        data = lf.read(FOLDER / "cycler_pulse.txt", y="Ecell/V", u="I/mA", time="time/s", dt=dt)
        assert np.argmax(np.abs(data.y - 3.5) > 5e-4) >= np.argmax(data.u != 0.0)
    model = lf.identify(lf.read(FOLDER / "cycler_pulse.txt", y="Ecell/V", u="I/mA")).model
    assert model.dcgain() == pytest.approx(3.4e-5, rel=0.1)


def test_working_days_keep_their_dates_and_can_keep_their_weekends():
    with pytest.warns(lf.DataWarning, match="dt=86400"):
        data = lf.read(FOLDER / "weekdays.csv", y="y", u="u")
    np.testing.assert_array_equal(lf.Data.concat([data[:7], data[7:]]).time, pd.bdate_range("2024-01-01", periods=120))
    with pytest.warns(lf.DataWarning, match="46 rows missing"):
        assert len(lf.read(FOLDER / "weekdays.csv", y="y", u="u", time="date", dt=86_400).segments) == 24
    with pytest.warns(lf.DataWarning, match="rows missing"):
        at_noon = lf.Data(Y, U, time=pd.bdate_range("2024-01-01", periods=N) + pd.Timedelta("12h"))
    assert len(at_noon.segments) == 12


@pytest.mark.parametrize(
    "line",
    [
        "Sample Interval,0.002",
        "Sampling period (ms),2",
        "# dt = 0.002 s",
        "Sample rate: 500 Hz",
        "SampleRate,0.5,kHz",
        "Fs=500",
        "SampleRate,500,500",
        "Sampling,2ms",
        "Rate,500 S/s",
        "Operator,A,Increment,2e-3",
        "Sample Interval,CH1:0.002 CH2:0.002",
        "Sample rate: 500 Hz\nSample interval: 2 ms",
    ],
)
def test_an_interval_in_the_header(tmp_path, line):
    assert_whole(lf.read(write(tmp_path, f"{line}\n{BODY}"), y="y", u="u"), 0.002)


@pytest.mark.parametrize(
    "line",
    [
        "Title",
        "Calibration interval: 12",
        "Scan rate: 50 mV/s",
        "Rate,0.5",
        "Ts = 25 °C",
        "Sample rate: 1,000 Hz",
        "Sample time: 2024-03-01",
        "Sample rate: 500 Hz\nSample interval: 1 s",
    ],
)
def test_without_a_sure_interval_it_says_that_dt_is_one(tmp_path, line):
    with pytest.warns(lf.DataWarning, match="taken as 1"):
        assert_whole(lf.read(write(tmp_path, f"{line}\n{BODY}"), y="y", u="u"), 1.0)


STAMPS = pd.date_range("2024-03-13 23:59", periods=N, freq="2s")
SECONDS = 2.0 * np.arange(N)


@pytest.mark.parametrize(
    ("columns", "unit"),
    [
        ({"t": SECONDS}, ""),
        ({"Time (min)": SECONDS}, "min"),
        ({"time_ms": SECONDS}, "ms"),
        ({"millis": SECONDS}, "ms"),
        ({"TestTime": [f"0d 00:{s // 60:02.0f}:{s % 60:05.2f}" for s in SECONDS]}, "s"),
        ({"TimeString": STAMPS, "Time_ms": 4.5e10 + SECONDS * 11.574}, "s"),
        ({"Zeit": SECONDS}, ""),
        ({"logged_at": STAMPS}, "s"),
        ({"Date": STAMPS.date, "Time": STAMPS.time}, "s"),
        ({"Uhrzeit": STAMPS.time, "Datum": STAMPS.strftime("%d.%m.%Y")}, "s"),
        ({"Date": STAMPS.floor("min"), "Elapsed (s)": SECONDS}, "s"),
        ({"Step_Time": SECONDS % 20, "Test_Time": SECONDS}, ""),
        ({"calibrated": "2023-01-01", "T": 20.0 + SECONDS**2, "time": SECONDS}, ""),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, dict) else "",
)
def test_the_time_column_is_found(tmp_path, columns, unit):
    path = write(tmp_path, pd.DataFrame(columns | {"u": U, "y": Y}).to_csv(index=False))
    data = lf.read(path, y="y", u="u")
    assert_whole(data, 2.0)
    assert data.time_unit == unit
    assert_whole(lf.read(path, y="y", u="u", dt=7.0), 7.0)


@pytest.mark.parametrize("name", ["T", "t [degC]", "t", "Dead time", "index"])
def test_a_column_that_is_not_surely_the_time_is_not_taken_for_it(tmp_path, name):
    values = Y if name in ("t", "Dead time") else 20.0 + 0.1 * np.arange(N)
    with pytest.warns(lf.DataWarning, match="taken as 1"):
        assert_whole(lf.read(write(tmp_path, FRAME.assign(**{name: values}).to_csv(index=False)), y="y", u="u"), 1.0)


def test_a_fault_in_a_time_that_was_found_names_the_column_and_the_way_out(tmp_path):
    with pytest.raises(lf.DataError, match=r"goes back.*taken from 'time'.*dt alone"):
        lf.read(write(tmp_path, FRAME.assign(time=SECONDS % 60).to_csv(index=False)), y="y", u="u")


def test_settings_above_each_column_shift_nothing(tmp_path):
    lines = (FOLDER / "labview_three.lvm").read_text().splitlines()[13:]
    data = lf.read(write(tmp_path, "\n".join(lines), "pasted.txt"), y="speed", u="drive")
    assert (len(data), data.y[0, 0], data.u[0, 0], data.dt) == (120, 1.275651, 0.636962, 0.001)


@pytest.mark.parametrize(
    "times",
    [
        pd.period_range("2000Q1", periods=N, freq="Q"),
        pd.Index(pd.array(pd.date_range("2000", periods=N, freq="QS").date, dtype="date32[pyarrow]")),
        pd.Index(pd.date_range("2000", periods=N, freq="QS").date),
    ],
    ids=["periods", "arrow", "dates"],
)
def test_quarters(times):
    assert lf.Data(pd.Series(Y, times)).dt == pytest.approx(365.25 * 86_400 / 4, rel=1e-3)


def test_times_as_decimals():
    times = [Decimal(k) / 4 for k in range(N)]
    assert lf.Data(Y, U, time=times).dt == lf.Data(pd.Series(Y, times)).dt == 0.25


@pytest.mark.parametrize("first", [0, 86_400 - 40, -40])
@pytest.mark.parametrize("cell_format", ["pandas", "hh:mm:ss", "[h]:mm:ss", "text", "clock text"])
def test_durations_in_a_workbook(tmp_path, first, cell_format):
    seconds, path = first + SECONDS, tmp_path / "log.xlsx"
    durations = pd.to_timedelta(seconds, "s")
    clocks = [f"{'-' * int(s < 0)}{abs(s) // 3600:.0f}:{abs(s) // 60 % 60:02.0f}:{abs(s) % 60:02.0f}" for s in seconds]
    times = {"pandas": durations, "text": durations.astype(str), "clock text": clocks}.get(
        cell_format, seconds / 86_400
    )
    with pd.ExcelWriter(path) as book:
        pd.DataFrame({"t": times, "u": U, "y": Y}).to_excel(book, index=False)
        for cell in book.sheets["Sheet1"]["A"][1:] if ":" in cell_format else ():
            cell.number_format = cell_format
    with (
        pytest.warns(lf.DataWarning, match="durations in days") if cell_format == "pandas" else contextlib.nullcontext()
    ):
        assert_whole(lf.read(path, y="y", u="u"), 2.0)
