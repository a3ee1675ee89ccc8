"""Exports with a row for each stored value, qualities and modes. All are simulated."""

import json

import lagfit as lf
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from historian import TRUE_STEP, long_export, routine_operation, step_response
from lagfit.cli.main import main

N = 200
STAMPS = pd.date_range("2024-03-13 23:00", periods=N, freq="min")
RNG = np.random.default_rng(0)
WIDE = pd.DataFrame({"time": STAMPS, "OP": RNG.normal(50, 5, N).round(3), "PV": RNG.normal(80, 1, N).round(3)})
LONG = WIDE.melt("time", var_name="tag")
MODES = np.where((np.arange(N) // 50) % 2 == 1, "MAN", "AUTO")


def read(tmp_path, frame, suffix=".csv", **options):
    path = tmp_path / f"export{suffix}"
    {".csv": frame.to_csv, ".xlsx": frame.to_excel, ".parquet": frame.to_parquet}[suffix](path, index=False)
    return lf.read(path, **{"y": "PV", "u": "OP"} | options)


def assert_is_the_log(data, rows=slice(None)):
    np.testing.assert_array_equal(np.hstack([data.u, data.y]), WIDE[["OP", "PV"]].to_numpy()[rows])
    assert (data.dt, data.y_filled.any()) == (60.0, False)


MODE_TAG = pd.DataFrame({"time": STAMPS, "tag": "MODE", "value": MODES})
LAYOUTS = {
    "by tag": LONG,
    "by time": LONG.sort_values("time"),
    "newest first": LONG[::-1],
    "in no order": LONG.sample(frac=1.0, random_state=0),
    "other names": LONG.set_axis(["when", "what", "how much"], axis=1),
    "words first": pd.concat([MODE_TAG, LONG])[["tag", "value", "time"]],
    "a word first": pd.concat([pd.DataFrame({"time": STAMPS[:1], "tag": "PV", "value": "Bad"}), LONG]),
    "date and clock": LONG.assign(date=LONG.time.dt.date, time=LONG.time.dt.time)[["date", "time", "tag", "value"]],
    "clock alone": LONG.assign(time=LONG.time.dt.time),
    "day first": LONG.assign(time=LONG.time.dt.strftime("%d/%m/%Y %H:%M")),
    "padded tags": LONG.assign(tag=" " + LONG.tag + " "),
    "tags read in turn": LONG.assign(time=LONG.time + pd.to_timedelta(np.repeat([40, 0], N), "ms")),
    "more columns": LONG.assign(id=range(2 * N), quality="Good", description="loop 1"),
    "each row twice": pd.concat([LONG, LONG[LONG.tag == "OP"]]),
    "a time before each": pd.DataFrame({"time": STAMPS, "OP": WIDE.OP, "Time": STAMPS, "PV": WIDE.PV}),
}


@pytest.mark.filterwarnings("ignore:1 cell without a number")
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("frame", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_gives_the_same_data(tmp_path, frame, suffix):
    assert_is_the_log(read(tmp_path, frame, suffix))


def test_parquet_units_and_numbered_tags(tmp_path):
    data = read(tmp_path, LONG.assign(unit=np.repeat(["%", "degC"], N)), ".parquet")
    assert_is_the_log(data)
    assert (data.y_units, data.u_units) == (("degC",), ("%",))
    assert_is_the_log(read(tmp_path, LONG.assign(tag="TIC101." + LONG.tag), y="TIC101.PV", u="TIC101.OP"))
    assert_is_the_log(read(tmp_path, LONG.assign(tag=np.repeat([101, 102], N)), y="102", u="101"))


def test_each_channel_keeps_the_times_to_its_left(tmp_path):
    later = STAMPS + pd.Timedelta("5min")
    with pytest.warns(lf.DataWarning, match="gaps"):
        data = read(tmp_path, pd.DataFrame({"time": STAMPS, "OP": WIDE.OP, "Time": later, "PV": WIDE.PV}))
    np.testing.assert_array_equal(data.to_pandas().PV[later], WIDE.PV)
    np.testing.assert_array_equal(data.to_pandas().OP[STAMPS], WIDE.OP)


def test_a_tag_that_several_devices_have_is_never_mixed(tmp_path):
    other = LONG.assign(value=0.0, time=LONG.time + pd.Timedelta("20s"))
    both = pd.concat([LONG.assign(device="north"), other.assign(device="south")])
    assert_is_the_log(read(tmp_path, both, y="north.PV", u="north.OP"))
    with pytest.raises(lf.DataError, match=r"no tag 'OP'.*'north\.OP'"):
        read(tmp_path, both)
    with pytest.raises(lf.DataError, match="several sources"):
        read(tmp_path, pd.concat([LONG, LONG.assign(value=0.0)]))


def test_wrong_names_get_the_tags(tmp_path):
    for y in ("PW", "value"):
        with pytest.raises(lf.DataError, match="The tags are 'OP' and 'PV'"):
            read(tmp_path, LONG, y=y, u=None)


def test_a_repeated_clock_hour_is_not_sorted_away(tmp_path):
    local = pd.date_range("2024-10-27 01:00", periods=N, freq="min", tz="Europe/Berlin").tz_localize(None)
    with pytest.raises(lf.DataError, match="clock hour is repeated"):
        read(tmp_path, WIDE.assign(time=local).melt("time", var_name="tag"))


@pytest.mark.parametrize(
    ("good", "bad"),
    [("Good", "Bad"), ("GOOD", "Uncertain"), (192, 0), (0, 2147483648), (0, -246), ("", "Bad"), (True, False)],
)
@pytest.mark.parametrize("layout", ["long", "wide"])
def test_a_value_of_bad_quality_is_a_gap(tmp_path, layout, good, bad):
    is_bad = np.isin(np.arange(N), [7, 8, 120])
    wide = WIDE.assign(PV=WIDE.PV.mask(is_bad, 0.0))
    quality = [bad if flag else good for flag in is_bad]
    frame = wide.assign(**{"PV.Quality": quality})
    if layout == "long":
        frame = wide.melt("time", var_name="tag").assign(quality=[good] * N + quality)
    with pytest.warns(lf.DataWarning, match="3 values of bad quality"):
        np.testing.assert_array_equal(read(tmp_path, frame).y[:, 0], WIDE.PV.mask(is_bad))
    assert read(tmp_path, frame, quality=False).y[7, 0] == 0.0


@pytest.mark.parametrize("column", [{"Status": MODES}, {"OP Status": 1 * (MODES == "MAN")}, {"quality": WIDE.PV}])
def test_another_kind_of_status_spoils_nothing(tmp_path, column):
    assert_is_the_log(read(tmp_path, WIDE.assign(**column)))


@pytest.mark.parametrize(
    "frame",
    [
        WIDE.assign(mode=MODES),
        WIDE.assign(mode=pd.Series(MODES).mask(np.arange(N) % 50 > 0)),
        LONG.assign(mode=np.tile(MODES, 2)),
        pd.concat([LONG, MODE_TAG[::50]]),
    ],
    ids=["a column", "a column written on change", "a column of a long table", "a tag"],
)
def test_rows_are_chosen_by_mode(tmp_path, frame):
    data = read(tmp_path, frame, where={"mode": "man"})
    assert_is_the_log(data, MODES == "MAN")
    assert data.segments == [slice(0, 50), slice(50, 100)]
    np.testing.assert_array_equal(data.time, STAMPS[MODES == "MAN"])
    with pytest.raises(lf.DataError, match=r"never 'CAS'.*'AUTO' and 'MAN'"):
        read(tmp_path, frame, where={"mode": "CAS"})


def test_states_as_signals(tmp_path):
    expected = 1.0 * (MODES == "AUTO")
    np.testing.assert_array_equal(read(tmp_path, WIDE.assign(OP=MODES)).u[:, 0], expected)
    with pytest.warns(lf.DataWarning, match="'Off' was taken as 0 and 'Heat' as 1"):
        np.testing.assert_array_equal(
            read(tmp_path, WIDE.assign(OP=np.where(expected, "Heat", "Off"))).u[:, 0], expected
        )
    with pytest.raises(lf.DataError, match="where="):
        read(tmp_path, WIDE.assign(OP=np.resize(["Heat", "Cool", "Off"], N)))


def test_a_bad_input_is_not_held_through(tmp_path):
    steps = pd.DataFrame({"time": STAMPS[[0, 30, 70, 110]], "tag": "OP", "value": [1.0, "Bad Input", 3.0, 4.0]})
    with pytest.warns(lf.DataWarning):
        data = read(tmp_path, pd.concat([LONG[LONG.tag == "PV"], steps]))
    np.testing.assert_array_equal(data.u[:, 0], np.repeat([1.0, np.nan, 3.0, 4.0], [30, 40, 40, 90]))


@pytest.mark.parametrize(("fill", "middle"), [("hold", 0.0), ("line", 5.0), ("gap", np.nan)])
def test_the_user_may_say_how_to_fill(tmp_path, fill, middle, recwarn):
    corners = pd.DataFrame({"time": STAMPS[[0, 100, 199]], "tag": "OP", "value": [0.0, 10.0, 0.0]})
    data = read(tmp_path, pd.concat([LONG[LONG.tag == "PV"], corners]), fill={"OP": fill})
    np.testing.assert_array_equal(data.u[[50, 100], 0], [middle, 10.0])
    with pytest.raises(lf.DataError, match="fill"):
        read(tmp_path, LONG, fill={"OQ": fill})


def test_months_of_routine_operation_in_one_command(tmp_path):
    long_export(routine_operation(0), 0).to_csv(tmp_path / "export.csv", index=False)
    line = f"identify {tmp_path}/export.csv --y TIC101.PV --u TIC101.OP --out {tmp_path}/plant.json --json"
    result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
    assert result.exit_code == 0
    assert "routine operation" in " ".join(json.loads(result.stdout)["reasons"])
    np.testing.assert_allclose(step_response(lf.load(tmp_path / "plant.json")), TRUE_STEP, rtol=0.1)


@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_tests_by_hand_are_chosen_from_the_command_line_and_are_no_stuck_sensor(tmp_path):
    loop = routine_operation(1, days=10)
    long_export(loop, 1).to_csv(tmp_path / "export.csv", index=False)
    line = f"inspect {tmp_path}/export.csv --y TIC101.PV --u TIC101.OP --json"
    whole, by_hand = (
        json.loads(CliRunner().invoke(main, f"{line} {more}".split()).stdout) for more in ("", "--where mode=MAN")
    )
    assert (by_hand["segments"], by_hand["samples"]) == (2, pytest.approx(480, abs=30))
    assert "stuck" not in [finding["kind"] for finding in whole["findings"]]
    assert "stuck" not in [finding.kind for finding in lf.Data(loop.PV, loop.OP).check().findings]


@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("QSTATUS", "Good", "Bad"),
        ("x", "Good", "Bad"),
        ("Validity", 1, 0),
        ("Questionable", False, True),
        ("Status", "", "Comm Fail"),
    ],
)
def test_other_marks_of_quality_and_choosing_by_them(tmp_path, name, good, bad):
    is_bad = np.isin(np.arange(2 * N), [N + 7, N + 120])
    frame = LONG.assign(value=LONG.value.mask(is_bad, 0.0), **{name: [bad if flag else good for flag in is_bad]})
    np.testing.assert_array_equal(read(tmp_path, frame).y[:, 0], WIDE.PV.mask(is_bad[N:]))
    if good != "":
        assert_is_the_log(read(tmp_path, frame, where={name: good}, quality=False), ~is_bad[N:])


def test_codes_of_which_none_is_surely_good(tmp_path):
    with pytest.raises(lf.DataError, match="surely the good one"):
        read(tmp_path, LONG.assign(quality=np.arange(2 * N) % 2))


@pytest.mark.filterwarnings("ignore::lagfit.DataWarning")
def test_an_input_that_is_stored_on_change_is_held_and_unknown_after_an_outage(tmp_path):
    steps = pd.DataFrame({"time": STAMPS[::20], "tag": "OP", "value": [6.0, 3, 1, 1.1, 7, 8, 5, 7.5, 1, 7.9]})
    export = pd.concat([LONG[LONG.tag == "PV"], steps])
    data = read(tmp_path, export[~export.time.between(STAMPS[70], STAMPS[129])])
    expected = np.repeat(steps.value.to_numpy(), 20)
    expected[70:140] = np.nan
    np.testing.assert_array_equal(data.u[:, 0], expected)
