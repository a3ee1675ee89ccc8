"""One log, saved in the ways that people, Windows and spreadsheets save it."""

import gzip

import lagfit as lf
import numpy as np
import pandas as pd
import pytest
from plants import simulated

Y, U = (np.round(signal, 4) for signal in simulated(120))
Y, U, T = np.round(Y + 1200.0, 4), np.round(U + 50.0, 4), 2.0 * np.arange(120)
FRAME = pd.DataFrame({"t": T, "valve": U, "temp": Y})
ROWS = [[f"{t:g}", f"{u:.4f}", f"{y:.4f}"] for t, u, y in FRAME.to_numpy()]


def text(separator=",", header=("t", "valve", "temp"), above="", units=None, cell=str, end="\n", below=""):
    lines = [line for line in (header, units) if line] + [[cell(value) for value in row] for row in ROWS]
    return above + "".join(separator.join(line) + end for line in lines) + below


def comma(cell):
    return cell.replace(".", ",")


def thousands(cell, marks):
    return f"{float(cell):,.4f}".translate(str.maketrans(",.", marks))


def with_line(number, line, whole=None):
    lines = (whole or text()).splitlines(keepends=True)
    return "".join([*lines[:number], line, *lines[number:]])


DEGREES = ("t [s]", "Valve (%)", "Temp (°C)")
SAME = {
    "plain": text(),
    "semicolons": text(";"),
    "tabs": text("\t"),
    "bars": text("|"),
    "aligned": text(" ", cell="{:>12}".format),
    "aligned, names with spaces": text("   ", header=("t", "valve (% open)", "temp (deg C)")),
    "spaces and tabs": text(" \t ", end=" \t\n"),
    "space after the comma": text(", "),
    "space before the comma": text(" ,"),
    "decimal commas": text(";", cell=comma),
    "decimal commas, tabs": text("\t", cell=comma),
    "decimal commas, spaces": text(" ", cell=comma),
    "decimal commas, quoted": text(cell=lambda cell: f'"{comma(cell)}"'),
    "thousands commas": text(cell=lambda cell: f'"{thousands(cell, ",.")}"'),
    "thousands points": text(";", cell=lambda cell: thousands(cell, ".,")),
    "thousands spaces": text(";", cell=lambda cell: thousands(cell, "\u202f,")),
    "a space after the sign": text(cell="+ {}".format),
    "exponents": text(cell=lambda cell: f"{float(cell):.10E}"),
    "Fortran exponents": text(" ", cell=lambda cell: f"{float(cell):.10E}".replace("E", "D")),
    "all quoted": text(header=('"t"', '"valve"', '"temp"'), cell='"{}"'.format),
    "CRLF": text(end="\r\n"),
    "CR": text(end="\r"),
    "no last line end": text().rstrip(),
    "BOM": text(header=DEGREES).encode("utf-8-sig"),
    "UTF-16": text("\t", header=DEGREES, end="\r\n").encode("utf-16"),
    "cp1252": text(";", header=DEGREES, cell=comma).encode("cp1252"),
    "title": text(above="Boiler 3, step test\n\n"),
    "title with an open quote": text(above='12" line, "north\n'),
    "comments": text(above="# Exported: 2024-03-01\n# rate: 0.5, gain: 2\n"),
    "numeric preamble": text(above="Logger,7\nRate,0.5\n3\n1,2,3\nunits,SI,\n"),
    "padded preamble": text(above="Title,,\nRate,0.5,\n,,\n"),
    "sep line": text(";", above="sep=;\n"),
    "commented header": text(" ", above="# "),
    "commented header, commas": text(above="# "),
    "group names": text(above="Clock,Signals,\n"),
    "units": text(units=("s", "%", "°C")),
    "units in brackets": text("\t", units=("[s]", "[%]", "[degC]")),
    "underlined": text("  ", units=("---", "-----", "----")),
    "name on two lines": text(header=("t", "valve", '"temp\n(degC)"')),
    "blank lines": with_line(30, "\n  \n", with_line(1, "\n")) + "\n\n",
    "bare separators": with_line(30, ",,\n") + ",,\n,,\n",
    "trailing separators": text(end=",\n"),
    "trailing separators in the rows only": text(end=",\n").replace("temp,", "temp"),
    "index column": FRAME.to_csv(),
    "R's row names": '"t" "valve" "temp"\n' + "".join(f'"{k + 1}" {" ".join(row)}\n' for k, row in enumerate(ROWS)),
    "pandas as a string": FRAME.to_string(),
    "text column": FRAME.assign(note="valve 2, open").to_csv(index=False),
    "text column first": FRAME.assign(tag="FIC-101")[["tag", "t", "valve", "temp"]].to_csv(index=False),
    "footer": text(below="End of report\n"),
    "code fence": text(above="```csv\n", below="```\n"),
    "percent cells": FRAME.assign(valve=[f"{u}%" for u in U]).to_csv(index=False),
}


def write(tmp_path, content, name="log.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


def assert_is_the_log(data, dt=2.0):
    np.testing.assert_allclose(np.hstack([data.y, data.u]), np.column_stack([Y, U]), rtol=1e-15)
    assert data.dt == dt


def read(path, **options):
    return lf.read(path, **{"y": "temp", "u": "valve", "time": "t"} | options)


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_every_form_gives_the_same_data(tmp_path, content):
    assert_is_the_log(read(write(tmp_path, content)))
    assert_is_the_log(read(write(tmp_path, content), time=None, dt=2.0))


@pytest.mark.parametrize("form", ["cp1252", "UTF-16", "BOM", "units"])
def test_units_are_kept(tmp_path, form):
    data = read(write(tmp_path, SAME[form]))
    assert (data.y_units, data.u_units, data.time_unit) == (("°C",), ("%",), "s")


@pytest.mark.parametrize("separator", [",", ";", "\t", "  "])
@pytest.mark.parametrize("above", ["", "Test 12\n", "# one two three\n"])
def test_without_a_header(tmp_path, separator, above):
    path = write(tmp_path, text(separator, header=None, above=above, cell=comma if separator == ";" else str))
    assert_is_the_log(read(path, y="c3", u="c2", time="c1"))


@pytest.mark.parametrize("index", [False, True])
def test_the_numbers_that_pandas_writes_for_names_are_no_sample(tmp_path, index):
    path = write(tmp_path, pd.DataFrame(np.column_stack([U, Y])).to_csv(index=index))
    assert_is_the_log(lf.read(path, y=f"c{2 + index}", u=f"c{1 + index}", dt=2.0))


def test_text_under_other_suffixes(tmp_path):
    FRAME.to_csv(tmp_path / "log.csv.xz")
    assert_is_the_log(read(tmp_path / "log.csv.xz"))
    assert_is_the_log(read(write(tmp_path, SAME["tabs"], "log.xls")))


def test_sums_without_a_label_are_left_out(tmp_path):
    with pytest.warns(lf.DataWarning, match="sums"):
        assert_is_the_log(read(write(tmp_path, text(below=f"\n,{U.sum():.2f},{Y.sum():.2f}\n")), time=None, dt=2.0))


def test_gzip_and_capitals(tmp_path):
    assert_is_the_log(read(write(tmp_path, gzip.compress(SAME["UTF-16"]), "LOG.CSV.GZ")))


def test_a_file_longer_than_the_sample(tmp_path):
    rows = 700_000
    lines = [
        "t;é;y;note",
        *(f"{k};{k % 7};{k % 5};é" for k in range(rows - 2)),
        f"{rows - 2};1,5;Bad;",
        f"{rows - 1};2;2,25;",
    ]
    with pytest.warns(lf.DataWarning, match="1 cell"):
        data = lf.read(write(tmp_path, "\n".join(lines)), y="y", u="é", time="t")
    np.testing.assert_array_equal(np.hstack([data.y, data.u])[-3:], [[2, 4], [np.nan, 1.5], [2.25, 2]])


@pytest.mark.parametrize("separator", [",", ";", " "])
@pytest.mark.parametrize("first", [0, 5])
def test_cells_without_a_number_are_gaps_in_one_warning(tmp_path, separator, first):
    words = ["NaN", "#N/A", "Bad", "Shutdown", "#DIV/0!", "---", *["", "I/O Timeout"] * (separator != " ")]
    frame = FRAME.astype(object)
    frame.loc[first : first + len(words) - 1, "temp"] = words[::-1]
    with pytest.warns(lf.DataWarning, match=f"{len(words)} cells") as caught:
        data = read(write(tmp_path, frame.to_csv(sep=separator, index=False)))
    assert len(caught) == 1
    np.testing.assert_array_equal(data.y[:, 0], pd.to_numeric(frame.temp, errors="coerce"))


@pytest.mark.parametrize("word", ["#DIV/0!", "about 50"])
def test_a_word_in_the_very_first_cell_loses_no_row(tmp_path, word):
    with pytest.warns(lf.DataWarning, match="1 cell"):
        data = read(write(tmp_path, f"valve,temp\n{word},1\n" + "50,2\n" * 9), time=None)
    assert data.y[:2, 0].tolist() == [1, 2]


def test_a_row_of_bare_separators_is_a_gap_if_nothing_numbers_the_rows(tmp_path):
    frame = FRAME[["valve", "temp"]].copy()
    frame.loc[50] = np.nan
    with pytest.warns(lf.DataWarning):
        assert read(write(tmp_path, frame.to_csv(index=False)), time=None).segments == [slice(0, 50), slice(51, 120)]


@pytest.mark.parametrize("time", ["t", None])
def test_totals_are_left_out(tmp_path, time):
    with pytest.warns(lf.DataWarning, match="'Total'"):
        assert_is_the_log(
            read(write(tmp_path, text(below="\nTotal,6000,144000\nAverage,50,1200\n")), time=time, dt=2.0)
        )


def test_a_header_repeated_by_a_restart(tmp_path):
    assert_is_the_log(read(write(tmp_path, with_line(60, "t,valve,temp\n"))))


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (text(), {"y": "tmep"}, "no column 'tmep'. The columns are 't', 'valve' and 'temp'"),
        (text(), {"y": None}, "Name at least one output"),
        (text(), {"y": 2}, "c1, c2"),
        (text(), {"u": "temp"}, "given twice"),
        (text(), {"sheet": "a"}, "sheet does not apply"),
        (text(), {"encoding": "nonsense"}, "unknown encoding"),
        (text(header=("t", "temp", "temp")), {"u": None}, "could mean any"),
        ("", {}, "is empty"),
        ("t,valve,temp\n", {}, "no rows of numbers"),
        (bytes(range(256)) * 20, {}, "Cannot read"),
        (text(cell=comma), {}, "3 names, but the rows below have 5 values"),
        (with_line(40, "79,50,5,1200.5\n"), {}, "data row 40 has more values"),
        (with_line(40, "79   1200.5\n", text("  ")), {}, "data row 40 has too few values"),
        (with_line(40, '79,"50,5",1200.5\n'), {}, "'50,5' in data row 40"),
        (with_line(40, "79,5.0.1,1200.5\n"), {}, "'5.0.1' in data row 40"),
        (with_line(40, '79,"50,1200.5\n'), {}, "quotation mark"),
        (FRAME.assign(temp=["990 W"] * 110 + ["1.1 kW"] * 10).to_csv(), {}, "not a number"),
        (text().replace(ROWS[9][2], "inf"), {}, "'temp' is inf in row 9"),
        (FRAME.assign(temp="Shutdown").to_csv(), {}, "no numbers, only words such as 'Shutdown'"),
        ("t\tvalve\ttemp\n0\t1\t1,200\n1\t2\t1,300\n", {}, "decimals or for thousands"),
        ("t;valve;temp\n0;1;998\n1;2;1.002\n", {}, "decimals or for thousands"),
        ("20,5\n20,75\n21\n21,25\n", {"y": "c1", "u": None, "time": None}, "one number or two"),
        ("1," * 30_000 + "\n", {}, "limit"),
        ("1" * 2_000_000, {}, "limit"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_cannot_be_read_safely_is_named(tmp_path, content, options, cause):
    with pytest.raises(lf.DataError, match=cause):
        read(write(tmp_path, content), **options)


def test_what_was_found_can_be_seen_and_overridden(tmp_path):
    source = read(write(tmp_path, text(";", DEGREES, "Title\n", cell=comma).encode("cp1252"))).source
    assert (source.encoding, source.separator, source.decimal, source.header_line, source.data_line) == (
        "cp1252",
        ";",
        ",",
        2,
        3,
    )
    assert "semicolon" in str(source)
    path = write(tmp_path, "0:1:2\n0:1,200:7\n1:1,300:8\n2:1,500:9\n")
    options = {"y": "1", "separator": ":", "header_line": 1, "dt": 1.0}
    assert lf.read(path, **options, decimal=".").y[:, 0].tolist() == [1200, 1300, 1500]
    assert lf.read(path, **options, decimal=",", data_line=3).y[:, 0].tolist() == [1.3, 1.5]


def test_a_path_is_never_fetched():
    with pytest.raises(lf.DataError, match="No such file"):
        lf.read("file:///absent/log.csv", y="y")


def test_workbooks(tmp_path):
    path = tmp_path / "log.xlsx"
    stamps = pd.Timestamp("2024-03-01 23:59") + pd.to_timedelta(T, "s")
    with pd.ExcelWriter(path) as book:
        pd.DataFrame({"notes": ["none"]}).to_excel(book, sheet_name="About")
        FRAME.to_excel(book, sheet_name="Monday", startrow=3, startcol=1)
        FRAME.assign(t=stamps).to_excel(book, sheet_name="Stamps", index=False)
        FRAME.assign(t=stamps.time, temp=[comma(str(y)) for y in Y]).to_excel(book, sheet_name="Clock", index=False)
        book.sheets["Monday"]["A1"] = "Boiler test"
    for sheet in ("Monday", "stamps", 3):
        assert_is_the_log(read(path, sheet=sheet))
    with pytest.raises(lf.DataError, match="'Monday', 'Stamps' and 'Clock' each hold a table"):
        read(path)
    with pytest.raises(lf.DataError, match="no sheet 'Friday'"):
        read(path, sheet="Friday")


@pytest.mark.parametrize("suffix", [".xlsx", ".parquet", ".npz", ".mat", ".csv.gz"])
def test_a_file_that_is_not_what_its_name_says(tmp_path, suffix):
    with pytest.raises(lf.DataError, match="Cannot read"):
        read(write(tmp_path, text(), f"log{suffix}"))
