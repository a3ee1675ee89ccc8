"""Reads a column of times, in any of the ways that loggers write them."""

import contextlib
import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, tzinfo
from typing import Any

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.core.text import quoted
from lagfit.data.channels import split_unit
from lagfit.data.columns import floats_of
from lagfit.errors import DataError, DataWarning, warn

DAY = 86_400.0
_UNITS = {
    "s": ("sec", "secs", "second", "seconds"),
    "ms": ("msec", "millis", "millisecond", "milliseconds"),
    "us": ("µs", "μs", "usec", "micros", "microsecond", "microseconds"),
    "ns": ("nanosecond", "nanoseconds"),
    "min": ("mins", "minute", "minutes"),
    "h": ("hr", "hrs", "hour", "hours"),
    "d": ("day", "days"),
}
_STAMP = (
    r"^\s*(?P<date>.*?)[\sT,_]*(?P<clock>\d+:\d\d(?::\d\d)?(?:[.,:]\d+)?\s*(?:[AaPp]\.?[Mm]\.?)?)?"
    r"(?(clock)\s*(?P<zone>[A-Z]{1,5}|(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?)?)\s*$"
)
_CLOCK = r"(\d+):(\d\d)(?::(\d\d))?(?:[.,:](\d+))?\s*([AaPp])?"
_NUMERIC_DATE = re.compile(r"(\d{1,4})([-/.])\s?(\d{1,2})\2\s?(\d{1,4})")
_ISO_ZONE_TEXT = r"Z|[+-]\d\d(?::?\d\d)?"
_ISO_ZONE = rf"[T ]\d\d[\d:.]* ?(?:{_ISO_ZONE_TEXT})\s*$"
_ISO = re.compile(r"\d{4}-\d\d|\d{8}T\d\d")


@dataclass(frozen=True)
class Calendar:
    """Ties times in seconds to dates. With a zone, the epoch is in UTC."""

    epoch: np.datetime64
    zone: tzinfo | None = None
    working_days: bool = False  # Whether the seconds leave out the weekends.

    def dates(self, seconds: Floats) -> Any:
        """Return the dates of these times, as datetime64."""
        epoch = self.epoch.astype("M8[us]")
        if self.working_days:
            days, seconds = np.divmod(seconds, DAY)
            epoch = np.busday_offset(self.epoch.astype("M8[D]"), days.astype(np.int64)).astype("M8[us]")
        return epoch + np.rint(1e6 * seconds).astype("m8[us]")


@dataclass(frozen=True, eq=False)
class Times:
    """One time per row, with NaN where there is none. `form` says how they were written."""

    values: Floats
    unit: str
    form: str
    calendar: Calendar | None = None


def usual_unit(unit: str) -> str:
    return next((short for short, spellings in _UNITS.items() if unit.lower() in spellings), unit)


def is_time_unit(text: str) -> bool:
    return usual_unit(text) in _UNITS


def split_time_unit(label: str) -> tuple[str, str]:
    """Split the label of a time column, such as 'Time (sec)', 'time/s' or 't_ms', into its name and its unit."""
    name, unit = split_unit(label)
    if not unit and (match := re.fullmatch(r"(.+?)(?: in)?[/_ ,]+(\w+)", name)) and is_time_unit(match[2]):
        name, unit = match[1], match[2]
    return name, usual_unit(unit or (name if name not in ("s", "h", "d", "day", "min") and is_time_unit(name) else ""))


def in_working_days(times: Times, dt: float | None, notes: list[str]) -> Times:
    """Return dates that have no clock time and never fall on a weekend as a count of working days, in seconds."""
    if dt is not None or times.calendar is None or len(times.values) < 11 or (times.values[:50] % DAY > 0.0).any():
        return times
    known = np.isfinite(times.values)
    dates = times.calendar.dates(times.values[known])
    days = dates.astype("M8[D]")
    steps = np.abs(np.diff(days.astype(np.int64)))
    if (days != dates).any() or not np.is_busday(days).all() or np.median(steps) != 1 or (steps >= 3).sum() < 2:
        return times
    notes.append(
        "the dates leave out every weekend, so Monday was taken to follow Friday. If the plant runs through the "
        f"weekends, keep them as gaps: give dt={DAY:.0f} as well as the time"
    )
    monday = np.datetime64("1970-01-05")
    values = np.full(len(known), np.nan)
    values[known] = DAY * np.busday_count(monday, days)
    return Times(values, "s", "working days", Calendar(monday, working_days=True))


def read_times(
    column: Any, dayfirst: bool | None = None, time_format: str | None = None, may_be_days: bool = False
) -> Times:
    """Read numbers, time stamps, durations or text, in an array, series or index.

    Numbers `may_be_days` where they come from a spreadsheet, which keeps a duration as a share of a day.
    """
    import pandas as pd

    label = str(getattr(column, "name", None) or "time")
    if np.ndim(column) != 1:
        raise DataError("time must be one column, with one time for each row.")
    series: Any = pd.Series(column if isinstance(column, pd.Series | pd.Index) else np.asarray(column)).infer_objects()
    if isinstance(series.dtype, pd.PeriodDtype):
        series = series.dt.to_timestamp()
    elif isinstance(series.dtype, pd.ArrowDtype) and series.dtype.kind == "M":
        zone = getattr(series.dtype.pyarrow_dtype, "tz", None)
        series = series.astype(f"datetime64[ns, {zone}]" if zone else "datetime64[ns]")
    elif series.dtype.kind == "O" and pd.api.types.infer_dtype(series.iloc[:1000]) == "decimal":
        series = series.astype(float)
    try:
        if series.dtype.kind == "M":
            return _from_stamps(series, "time stamps")
        if series.dtype.kind == "m":
            return Times(series.dt.total_seconds().to_numpy(dtype=float), "s", "durations")
        if series.dtype.kind in "iuf":
            return _from_numbers(series, split_time_unit(label)[1], time_format, may_be_days)
        return _from_text(series.astype("string"), dayfirst, time_format)
    except (ValueError, OverflowError, re.error) as error:
        cause = error if isinstance(error, DataError) else f"{str(error).splitlines()[0][:200]}"
        raise DataError(f"Cannot read the times in {quoted(label)}: {cause}") from error


def _from_stamps(stamps: Any, form: str) -> Times:
    zone = stamps.dt.tz
    plain = (stamps if zone is None else stamps.dt.tz_convert(None)).to_numpy()
    epoch = plain[np.argmax(~np.isnat(plain))]
    return Times((plain - epoch) / np.timedelta64(1, "s"), "s", form, Calendar(epoch, zone))


def _from_numbers(numbers: Any, unit: str, time_format: str | None, may_be_days: bool) -> Times:
    import pandas as pd

    values = floats_of(numbers)
    head = values[:1000][np.isfinite(values[:1000])]
    if time_format is None and not unit and len(head) > 2:
        time_format = _hidden_format(head)
        if time_format is None and may_be_days and _are_days(head):
            warn(
                f"Times such as {head[1]:.6g} were taken as a spreadsheet's durations in days, so dt is in seconds. "
                "If they are plain numbers, pass time_format='number'.",
                DataWarning,
            )
            return Times(np.round(values * DAY, 6), "s", "durations")
    if time_format in (None, "number"):
        return Times(values, unit, "numbers")
    if time_format == "serial":
        days = np.floor(head[0]) if len(head) else 0.0
        epoch = np.datetime64("1899-12-30") + np.timedelta64(int(days), "D")
        return Times(np.round((values - days) * DAY, 3), "s", "spreadsheet serial dates", Calendar(epoch))
    width = len(datetime(2000, 1, 1).strftime(time_format))
    digits = pd.Series(values).map(f"{{:0{width}.0f}}".format, na_action="ignore").astype("string")
    return _by_format(digits, time_format)


def _are_days(head: Floats) -> bool:
    """Whether numbers step by no round amount, but would by a logger's usual interval if they were days."""
    steps = np.abs(np.diff(head))
    usual = float(np.median(steps))
    if not 0.0 < usual < 1.0 or abs(float(f"{usual:.3g}") / usual - 1.0) < 1e-6:
        return False
    settings = np.outer([1e-3, 1e-2, 0.1, 1.0, 60.0, 3600.0], [1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 25, 30]).ravel()
    jitter = float(np.median(np.abs(steps / usual - 1.0)))
    return bool(np.abs(settings / (usual * DAY) - 1.0).min() < 1e-6 + min(jitter, 0.01))


def _by_format(text: Any, time_format: str) -> Times:
    import pandas as pd

    times = _from_stamps(pd.to_datetime(text, format=time_format, utc="%z" in time_format), f"text as {time_format}")
    known = ~np.isnan(times.values)
    if re.search("%[djYy]", time_format) or not known.any():
        return times
    times.values[known] = _past_midnight(times.values[known])
    return replace(times, calendar=None)


def _require_no_clock(whole: Floats) -> None:
    """Counts that always jump from 59 to 100 are clock times without their colons."""
    in_range = (whole % 100 < 60).all() and 0 <= whole.min() < whole.max() < 240_000
    if in_range and np.ptp(whole // 100) >= 2 and 0 < np.quantile(np.abs(np.diff(whole)), 0.25) <= 30:
        raise DataError(
            f"numbers such as {whole[-1]:.0f} look like clock times. Give time_format='%H%M%S' or '%H%M', "
            "or 'number' if they are not."
        )


def _hidden_format(head: Floats) -> str | None:
    """Dates that pass for plain numbers: 20240131235959, or a spreadsheet's days since 1900."""
    import pandas as pd

    if (head == np.round(head)).all():
        layout = {8: "%Y%m%d", 10: "%Y%m%d%H", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}.get(len(f"{head[0]:.0f}"))
        if layout is None or f"{head[0]:.0f}"[:2] not in ("19", "20"):
            _require_no_clock(head)
            return None
        # strptime would take the seconds 60 and 61, which a plain counter also reaches.
        dates = pd.to_datetime([f"{value:.0f}" for value in head], format=layout, errors="coerce")
        return layout if not dates.hasnans and (head % 100 < 60).all() else None
    steps = np.abs(np.diff(head))
    usual = steps[np.abs(steps - np.median(steps)) <= 0.5 * np.median(steps)]
    if not (25_000 < head[0] < 75_000 and len(usual) and 0.0 < usual.mean() < 1.0):
        return None

    def is_round(step: float) -> bool:
        return abs(float(f"{step:.2g}") / step - 1.0) < 2e-4

    if is_round(usual.mean()) or not is_round(usual.mean() * DAY):
        return None
    warn(
        f"Times such as {head[1]} were taken as a spreadsheet's serial dates, so dt is in seconds. "
        "If they are plain numbers, pass time_format='number'.",
        DataWarning,
    )
    return "serial"


def _from_text(text: Any, dayfirst: bool | None, time_format: str | None) -> Times:
    import pandas as pd

    if time_format is not None:
        return _by_format(text.str.strip(), time_format)
    first = next(iter(text.iloc[:1000].dropna()), "")
    if re.match(r"\s*\d+d \d", first):
        text, first = text.str.strip().str.replace("d ", " days "), "0 days"
    if re.match(r"-?\d+ days?\b", first):
        odd = text[~text.str.fullmatch(r"-?\d+ days?(,? \+?\d+:\d\d:\d\d(\.\d+)?)?", na=True)]
        if len(odd := odd[odd.str.contains(r"\d")]):
            raise DataError(f"{quoted(odd.iloc[0])} is not a duration like the others.")
        durations = pd.to_timedelta(text.where(text.str.contains(r"\d", na=False)))
        return Times(durations.dt.total_seconds().to_numpy(dtype=float), "s", "durations")
    if _ISO.match(first):
        with contextlib.suppress(ValueError):  # The slower way below takes more forms, and names a fault.
            return _from_iso(text.rename(None), first)
    if text.str.len().fillna(0).max() > 100:
        raise DataError("a cell is far too long to be a time.")
    parts = text.where(text.str.contains(r"\d", na=False)).str.extract(_STAMP).replace("", None)
    negative = (parts["date"] == "-").fillna(False).to_numpy(dtype=bool)
    dated = bool((parts["date"].notna() & ~negative).any())
    seconds = _by_distinct_value(parts["clock"], lambda clocks: _clock_seconds(clocks, dated))
    if not dated:
        known = ~np.isnan(seconds)
        if negative.any():
            return Times(np.where(negative, -seconds, seconds), "s", "durations")
        if known.any() and seconds[known].max() < DAY:
            seconds[known] = _past_midnight(seconds[known])
        return Times(seconds, "s", "clock times")
    # A spreadsheet leaves the clock off at midnight.
    seconds = np.nan_to_num(seconds) - _zone_seconds(parts)
    return _with_dates(parts["date"], seconds, dayfirst, bool(parts["zone"].str.contains(r"\d|^Z$|UTC|GMT").any()))


def _from_iso(text: Any, first: str) -> Times:
    """Read ISO stamps the quick way. Raise ValueError unless all or none have a zone."""
    import pandas as pd

    is_zoned = bool(re.search(_ISO_ZONE, first))
    lengths = text.str.len()
    if lengths.min() != lengths.max() and (text.dropna().str.contains(_ISO_ZONE) != is_zoned).any():
        raise ValueError(first)
    if not is_zoned and getattr(text.dtype, "storage", "") == "pyarrow":
        with contextlib.suppress(ValueError):  # Arrow's parser is five times as fast, but knows fewer forms.
            return _from_stamps(pd.Series(text.astype("timestamp[ns][pyarrow]").to_numpy("M8[ns]")), "ISO time stamps")
    # With zones that differ, as they do across a clock change, pandas warns unless it is asked for UTC.
    stamps = pd.to_datetime(text, format="ISO8601", utc=is_zoned)
    if is_zoned and text.dropna().str.endswith(re.findall(_ISO_ZONE_TEXT, first)[-1]).all():
        stamps = stamps.dt.tz_convert(pd.Timestamp(first).tz)
    return _from_stamps(stamps, "ISO time stamps")


def _by_distinct_value(text: Any, convert: Any) -> Floats:
    codes, distinct = text.factorize()
    converted: Floats = np.append(convert(distinct.to_series()) if len(distinct) else [], np.nan)[codes]
    return converted


def _clock_seconds(clocks: Any, dated: bool) -> Floats:
    fields = clocks.str.extract(_CLOCK)
    first, second, third = (fields[k].astype("Float64").to_numpy(dtype=float, na_value=np.nan) for k in range(3))
    fraction = ("0." + fields[3].fillna("0")).astype(float).to_numpy()
    if (second > 59).any() or (third > 60).any():
        raise DataError(f"{quoted(clocks.iloc[np.argmax((second > 59) | (third > 60))])} is not a time of day.")
    if not dated and np.isnan(third).all() and fields[4].isna().all():
        if fields[3].notna().any():
            return np.asarray(60.0 * first + second + fraction)
        if first.max() > 24 or first[0] + second[0] == 0:
            raise DataError(
                f"{quoted(clocks.iloc[-1])} may be hours and minutes, or minutes and seconds. "
                "Say which, with time_format='%H:%M' or '%M:%S'."
            )
    half = fields[4].str.lower().fillna("").to_numpy(dtype=object)
    hours = np.where(half == "", first, first % 12 + 12 * (half == "p"))
    return np.asarray(3600.0 * hours + 60.0 * second + np.nan_to_num(third) + fraction)


def _past_midnight(seconds: Floats) -> Floats:
    """Only a jump against the run of the rows is a new day. One with it is a long gap."""
    steps = np.diff(seconds, prepend=seconds[0])
    direction = 1.0 if (steps > 0).sum() >= (steps < 0).sum() else -1.0
    return seconds + direction * DAY * np.cumsum(direction * steps < -DAY / 2 + 1)


def _zone_seconds(parts: Any) -> Floats:
    zones = parts["zone"][parts["clock"].notna()]
    names = set(zones[~zones.str.contains(r"\d|^Z$|UTC|GMT", na=True)])
    if len(names) > 1:
        raise DataError(f"zone names such as {quoted(min(names))} are ambiguous. Use offsets such as +01:00, or UTC.")
    if zones.isna().any() and zones.notna().any():
        raise DataError("some have a time zone and others have none.")

    def offsets(distinct: Any) -> list[float]:
        found = [re.search(r"([+-])(\d\d?):?(\d\d)?", zone) for zone in distinct]
        return [float(f"{m[1]}1") * (3600 * int(m[2]) + 60 * int(m[3] or 0)) if m else 0.0 for m in found]

    return np.nan_to_num(_by_distinct_value(parts["zone"], offsets))


def _day_number(text: str, dayfirst: bool | None) -> float:
    """Days since 1970. None tries day first where that is the only custom: with dots."""
    import pandas as pd

    match = _NUMERIC_DATE.fullmatch(text)
    if match is None:
        if not re.search(r"[A-Za-z]{3}", text) and not re.fullmatch(r"\d{8}|\d{4}-\d\d", text):
            raise ValueError(text)
        day = pd.Timestamp(text).date()
    else:
        first, second, third = int(match[1]), int(match[3]), int(match[4])
        year = third + (2000 if third < 69 else 1900) * (third < 100)
        if len(match[1]) == 4:
            day = date(first, second, third)
        else:
            day = (
                date(year, second, first)
                if dayfirst or (dayfirst is None and match[2] == ".")
                else date(year, first, second)
            )
    return float((day - date(1970, 1, 1)).days)


def _with_dates(dates: Any, seconds: Floats, dayfirst: bool | None, in_utc: bool) -> Times:
    def days_of(order: bool | None) -> Floats | str:
        """Or the first date that cannot be read in this order."""
        codes, distinct = dates.factorize()
        days = []
        for text in distinct:
            try:
                days.append(_day_number(text, order))
            except (ValueError, OverflowError):
                return str(text)
        found: Floats = np.append(days, np.nan)[codes]
        return found

    tried = [days_of(order) for order in ((True, None) if dayfirst is None else (dayfirst,))]
    readings = [days for days in tried if not isinstance(days, str)]
    if not readings:
        raise DataError(f"{quoted(tried[0])} is not a date that fits the others. Correct it, or give time_format.")
    first = np.argmax(~np.isnan(readings[0]))
    elapsed = [(days - days[first]) * DAY + seconds for days in readings]
    if not np.array_equal(elapsed[0], elapsed[-1], equal_nan=True):
        raise DataError(
            f"the order of day and month is ambiguous in dates such as {quoted(dates.iloc[first])}. "
            "Say which with dayfirst=True or False (--dayfirst or --monthfirst)."
        )
    steps = np.abs(np.diff(elapsed[0][~np.isnan(elapsed[0])]))
    short_year = re.fullmatch(r"\d\d?\D\d\d?\D\d\d", dates.iloc[first])
    if short_year and len(steps) and steps.max() > 300 * DAY > 300 * np.median(steps):
        raise DataError(f"a date such as {quoted(short_year[0])} may start with the year. Give time_format.")
    times = Times(elapsed[0], "s", "dates and times")
    if readings[0][first] != readings[-1][first]:
        return replace(times, form="times on a date whose order of day and month is unknown, and does not matter")
    epoch = np.datetime64(int(readings[0][first]), "D")
    return replace(times, calendar=Calendar(epoch, UTC if in_utc else None))
