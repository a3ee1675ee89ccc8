"""Times `lf.read` on simulated files: a dated CSV against pandas, and a long table at ten times the rows."""

import tempfile
import time
import warnings
from pathlib import Path

import lagfit as lf
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

RNG, START = np.random.default_rng(0), np.datetime64("2024-01-01T00:00:00")


def written(path, **columns):
    pyarrow.csv.write_csv(pa.table(columns), path, pyarrow.csv.WriteOptions(quoting_style="none"))
    return path


def seconds(function, *arguments, **options):
    times = []
    for _ in range(5):
        start = time.perf_counter()
        function(*arguments, **options)
        times.append(time.perf_counter() - start)
    return float(np.median(times))


def main(folder):
    u, y = RNG.normal(size=(2, 10**7)).round(5)
    for name, t, options in (
        ("numbers", np.arange(10**7) / 100, {}),
        ("dates", START + np.arange(10**7), {"parse_dates": ["t"]}),
    ):
        path = written(folder / "wide.csv", t=t, u=u, y=y)
        ours, theirs = seconds(lf.read, path, y="y", u="u"), seconds(pd.read_csv, path, **options)
        print(f"1e7 rows with {name}: {ours:.2f} s, which is {ours / theirs:.2f} times pandas' {theirs:.2f} s")
    for rows in (10**5, 10**6, 10**7):
        stamps = START + np.sort(RNG.choice(3 * rows, rows, replace=False))
        path = written(folder / "long.csv", tag=RNG.choice(list("abcd"), rows), time=stamps, value=y[:rows])
        print(f"A long table of {rows:,} rows: {seconds(lf.read, path, y='a', u='b'):.2f} s")


if __name__ == "__main__":
    warnings.simplefilter("ignore", lf.DataWarning)
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
