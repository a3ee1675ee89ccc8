"""Time columns, and the regular grid that they become."""

import lagfit as lf
import numpy as np
import pandas as pd
import polars as pl
import pytest

N = 400
Y, U = np.arange(N) + 0.5, np.arange(N) % 7.0
STAMPS = pd.date_range("2024-03-30 22:50", periods=N, freq="30s")
ZONED = pd.date_range("2024-10-27 01:00", periods=N, freq="30s", tz="Europe/Berlin")


def read(tmp_path, times, rows=slice(None), separator=",", **options):
    frame = pd.DataFrame({"t": times, "u": U[: len(times)], "y": Y[: len(times)]}).iloc[rows]
    frame.to_csv(tmp_path / "log.csv", index=False, sep=separator)
    return lf.read(tmp_path / "log.csv", y="y", u="u", time="t", **options)


def assert_whole(data, dt):
    assert data.dt == pytest.approx(dt, rel=1e-9)
    np.testing.assert_array_equal(np.hstack([data.y, data.u]), np.column_stack([Y, U]))


FORMS = {
    "seconds": 30 * np.arange(N),
    "epoch seconds": 1.7e9 + 30.0 * np.arange(N),
    "zoned across a clock change": [stamp.isoformat() for stamp in ZONED],
    "zoned, day first": ZONED.strftime("%d/%m/%Y %H:%M:%S %z"),
    "midnight without a clock": [text.removesuffix(" 00:00:00") for text in STAMPS.strftime("%d/%m/%Y %H:%M:%S")],
    "elapsed hours": [f"{23 + k // 120}:{k // 2 % 60:02}:{k % 2 * 30:02}" for k in range(N)],
    "durations": pd.to_timedelta(30 * np.arange(N) + 86_000, "s"),
} | {
    form: STAMPS.strftime(form)
    for form in [
        "%Y-%m-%dT%H:%M:%S",
        "%Y-%m-%d %H:%M:%S.%f",
        "%Y-%m-%d %H:%M:%S,000",
        "%Y-%m-%dT%H:%M:%SZ",
        "%Y-%m-%d %H:%M:%S UTC",
        "%Y/%m/%d %H:%M:%S",
        "%d/%m/%Y %H:%M:%S",
        "%m/%d/%y %I:%M:%S %p",
        "%d.%m.%Y %H:%M:%S",
        "%d-%b-%Y %H:%M:%S",
        "%d-%b-%y %H:%M:%S",
        "%b %d, %Y %H:%M:%S",
        "%Y%m%d%H%M%S",
        "%Y%m%dT%H%M%S",
        "%H:%M:%S",
        "%I:%M:%S %p",
    ]
}


@pytest.mark.parametrize("rows", [slice(None), slice(None, None, -1)], ids=["oldest first", "newest first"])
@pytest.mark.parametrize("times", FORMS.values(), ids=FORMS)
def test_every_form_of_time(tmp_path, times, rows):
    assert_whole(read(tmp_path, times, rows), 30.0)


def test_dates_are_kept(tmp_path):
    np.testing.assert_array_equal(read(tmp_path, STAMPS.strftime("%d/%m/%Y %H:%M:%S"))[5:].time, STAMPS[5:])
    np.testing.assert_array_equal(read(tmp_path, FORMS["zoned, day first"]).time, ZONED.tz_convert(None))


@pytest.mark.parametrize(("header", "time"), [("day clock u y", ["day", "clock"]), ("t u y", "t")])
def test_a_date_and_a_clock_in_two_cells(tmp_path, header, time):
    lines = [header, *(f"{stamp} {u} {y}" for stamp, u, y in zip(STAMPS, U, Y, strict=True))]
    (tmp_path / "log.txt").write_text("\n".join(lines))
    assert_whole(lf.read(tmp_path / "log.txt", y="y", u="u", time=time), 30.0)


def test_serial_dates(tmp_path):
    days = np.round(45352.4 + np.arange(N) / 1440, 8)
    with pytest.warns(lf.DataWarning, match="serial"):
        assert_whole(read(tmp_path, days), 60.0)
    assert read(tmp_path, days, time_format="number").dt == pytest.approx(1 / 1440)
    assert_whole(read(tmp_path, 45352.0 + 0.01 * np.arange(N)), 0.01)


def test_an_ambiguous_date_order(tmp_path):
    times = pd.date_range("2024-03-01", periods=N, freq="10min").strftime("%d/%m/%Y %H:%M")
    with pytest.raises(lf.DataError, match="order of day and month is ambiguous"):
        read(tmp_path, times)
    assert_whole(read(tmp_path, times, dayfirst=True), 600.0)
    assert_whole(read(tmp_path, times, time_format="%d/%m/%Y %H:%M"), 600.0)
    one_day = read(tmp_path, times[:100])
    assert (one_day.dt, one_day.calendar) == (600.0, None)


@pytest.mark.parametrize(
    ("times", "cause"),
    [
        (ZONED.tz_localize(None), "clock hour is repeated"),
        (ZONED.strftime("%Y-%m-%d %H:%M:%S %Z"), "zone names"),
        (np.r_[0:200, 0:200], "goes back by 199 at row 200"),
        (np.repeat(np.arange(40), np.random.default_rng(0).integers(1, 20, 40))[:N], "too coarse"),
        (np.cumsum(np.random.default_rng(0).exponential(2.0, N)), r"uneven.*dt=1\.\d"),
        (np.cumsum(np.random.default_rng(0).uniform(0.4, 1.6, N)), "uneven"),
        ([f"{k // 60}:{k % 60:02}" for k in range(N)], "hours and minutes, or minutes and seconds"),
        ([*STAMPS[:-1].strftime("%d/%m/%Y %H:%M:%S"), "31/02/2024 10:00:00"], "'31/02/2024' is not a date"),
        (STAMPS.strftime("%H%M%S"), "look like clock times"),
        ((STAMPS - pd.Timedelta("18D")).strftime("%y-%m-%d %H:%M:%S"), "may start with the year"),
        (["soon"] * N, "not a time"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_times_that_give_no_grid(tmp_path, times, cause):
    with pytest.raises(lf.DataError, match=cause):
        read(tmp_path, times)


@pytest.mark.parametrize("seed", range(20))
def test_jitter_and_drift_give_no_false_gaps(seed):
    rng = np.random.default_rng(seed)
    for times in (
        np.cumsum(rng.uniform(2 / 3, 4 / 3, N)),
        np.arange(N) + rng.uniform(-1 / 3, 1 / 3, N),
        np.cumsum(np.linspace(0.98, 1.02, N)),
        np.arange(N) + 0.6 * (np.arange(N) == 50 + seed),
    ):
        data = lf.Data(Y, U, time=times)
        assert (len(data), data.dt) == (N, pytest.approx(1.0, abs=0.04))


@pytest.mark.parametrize("jitter", [0.0, 0.1])
@pytest.mark.parametrize("share", [0.01, 0.5])
def test_missing_rows_are_gaps(jitter, share):
    rng = np.random.default_rng(0)
    kept = np.r_[True, rng.random(N - 2) > share, True]
    times = 0.1 * (np.arange(N) + rng.uniform(-jitter, jitter, N))
    with pytest.warns(lf.DataWarning, match=f"{N - kept.sum()} rows missing"):
        data = lf.Data(Y[kept], U[kept], time=times[kept])
    assert data.dt == (pytest.approx(0.1, rel=0.01) if jitter else 0.1)
    np.testing.assert_array_equal(data.y[:, 0], np.where(kept, Y, np.nan))


def test_clock_digits_with_their_format(tmp_path):
    assert_whole(read(tmp_path, STAMPS.strftime("%H%M%S"), time_format="%H%M%S"), 30.0)


def test_bare_inputs_must_keep_the_models_time():
    model, u = lf.Polynomial(B=[0, 1], dt=30.0), pd.Series(U, STAMPS)
    np.testing.assert_array_equal(model.simulate(u), model.simulate(U))
    for wrong in (u[::2], u[::-1], u.drop(STAMPS[9])):
        with pytest.raises(lf.DataError, match="index of u"):
            model.simulate(wrong)


def test_a_very_long_gap_is_a_join():
    times = np.r_[0:200, 10**12 : 10**12 + 200]
    with pytest.warns(lf.DataWarning):
        data = lf.Data(Y, U, time=times)
    assert data.segments == [slice(0, 200), slice(200, 400)]
    np.testing.assert_array_equal(data.time, times)


def test_a_stamp_given_twice():
    with pytest.warns(lf.DataWarning, match="later row"):
        data = lf.Data([1, 2, 9, 3, 4], [0, 0, 0, 1, 1], time=[0, 2, 4, 4, 6])
    assert data.y[:, 0].tolist() == [1, 2, 3, 4]
    step = lf.Data([1, 1, 2, 3], [0, 5, 5, 5], time=[0, 0, 2, 4])
    assert (step.u[:, 0].tolist(), step.time.tolist()) == ([0, 5, 5, 5], [-2, 0, 2, 4])


def test_with_dt_inputs_are_averaged_and_no_output_moves_before_them():
    with pytest.warns(lf.DataWarning, match="filled in"):
        data = lf.Data([0.0, 3.0, 4.0, 0.0], [1, 2, 3, 4], time=[0.0, 1.5, 2.0, 4.0], dt=1.0)
    assert (data.y[:, 0].tolist(), data.u[:, 0].tolist()) == ([0, 2, 4, 4, 0], [1, 1.5, 3, 3, 4])
    assert data.y_filled[:, 0].tolist() == [False, False, False, True, False]
    with pytest.raises(lf.DataError, match="limit"):
        lf.Data(Y, U, time=STAMPS, dt=1e-6)


def test_resampling_does_not_fill_an_outage():
    times = np.cumsum(np.random.default_rng(0).uniform(0.2, 1.8, N)) + 500.0 * (np.arange(N) >= 200)
    with pytest.warns(lf.DataWarning, match="left as gaps"):
        data = lf.Data(Y, U, time=times, dt=1.0)
    assert np.isnan(data.y).sum() == pytest.approx(500, abs=2)


def test_pandas_round_trip():
    frame = pd.DataFrame({"y": Y, "u": U}, index=ZONED.rename("time"))
    data = lf.Data(frame["y"], frame[["u"]])
    assert (data.dt, data.time_unit) == (30.0, "s")
    pd.testing.assert_frame_equal(data.to_pandas(), frame, check_freq=False, check_index_type=False)
    both = lf.Data.concat([data[300:], data[:100]]).to_pandas()
    assert list(both.loc[1].index) == list(ZONED[:100])


def test_pandas_indexes():
    frame = pd.DataFrame({"y": Y, "u": pd.array(U, dtype="Int64"), "t": 0.5 * np.arange(N)})
    assert_whole(lf.Data(frame.y, frame.u, dt=3.0), 3.0)
    assert_whole(lf.Data(frame.y, frame.u, time=frame.t), 0.5)
    assert_whole(lf.Data(*(frame.set_index("t")[name] for name in "yu")), 0.5)
    assert_whole(lf.Data(*(frame.set_index(STAMPS.astype(str))[name] for name in "yu")), 30.0)
    with pytest.warns(lf.DataWarning, match="rows were dropped"):
        assert lf.Data(frame.drop([10, 11]).y).segments == [slice(0, 10), slice(10, N - 2)]
    with pytest.raises(lf.DataError, match="different indexes"):
        lf.Data(frame.y[1:], frame.u[:-1])
    with pytest.raises(lf.DataError, match="interval of 30 s, but dt is 1"):
        lf.Data(frame.set_index(STAMPS).y, dt=1.0)
    with pytest.raises(lf.DataError, match="time="):
        lf.Data(frame.assign(t=STAMPS))


def test_polars():
    frame = pl.DataFrame({"temp [K]": Y, "u": U, "t": STAMPS.to_numpy()})
    data = lf.Data(frame["temp [K]"], frame.select("u"), time=frame["t"])
    assert_whole(data, 30.0)
    assert (data.y_names, data.y_units) == (("temp",), ("K",))
    assert np.isnan(lf.Data(pl.Series("y", [1, None, 3])).y[1, 0])
