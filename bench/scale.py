"""Scans of simulated records that are larger than the memory allowed, and a fleet of small ones.

It writes 4 GB to a temporary folder, needs 8 GB of memory for the rival that loads it all, and exits with 1 if a
required figure is missed. Memory is read on Linux only.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import joblib
import jobs
import lagfit as lf
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from scipy.signal import lfilter

FILE_ROWS = 10**7
MEMORY_LIMIT = 500  # MB, of the whole process.
FITS = {
    "ARX(10,10)": ("linear", 20, "lf.arx(data, na=10, nb=10)"),
    "ARMAX(2,2,2)": ("linear", 2, "lf.armax(data, na=2, nb=2, nc=2)"),
    "NARX, 286 candidates, by BIC": ("nonlinear", 2, "lf.narx(data, na=5, nb=5, degree=3)"),
}
SCANNED = "data = lf.scan(paths, 'y', 'u', dt=1.0, join=True)"
READ = "[pq.read_table(path).num_rows for path in paths]"
MEASURE = """
import json, sys, time
import lagfit as lf, pandas, pyarrow.parquet as pq
lf.scan, lf.arx, lf.narx
paths = sys.argv[1:]
{untimed}
began = time.perf_counter()
{timed}
seconds = time.perf_counter() - began
print(json.dumps([seconds, open("/proc/self/status").read(), dict(model.params) if "model" in dir() else None]))
"""


def write_files(folder):
    rng, states = np.random.default_rng(0), [np.zeros(2), np.zeros(2)]
    for k in range(20):
        u = rng.normal(size=FILE_ROWS)
        forced, states[0] = lfilter(jobs.B, jobs.A, u, zi=states[0])
        noise, states[1] = lfilter(jobs.C, jobs.A, 0.3 * rng.normal(size=FILE_ROWS), zi=states[1])
        pq.write_table(pa.table({"y": forced + noise, "u": u}), folder / f"linear-{k}.parquet")
    plant = lf.Narx({"y[t-1]": 0.5, "u1[t-2]": 0.8, "u1[t-1]^2": 1.0, "y[t-2]^2": -0.05, "1": 0.5, "u2[t]": 1.0})
    u = rng.uniform(-1.0, 1.0, 2 * FILE_ROWS)
    y = plant.simulate(np.column_stack([u, 0.05 * rng.normal(size=len(u))]))
    for k, columns in enumerate(zip(np.split(y, 2), np.split(u, 2), strict=True)):
        pq.write_table(pa.table(columns, ["y", "u"]), folder / f"nonlinear-{k}.parquet")


def measured(paths, timed, untimed=""):
    """In a new process: the seconds, the peak memory in MB, and the parameters."""
    code = MEASURE.format(timed=timed, untimed=untimed)
    seconds, status, params = json.loads(subprocess.check_output([sys.executable, "-c", code, *paths]))
    return seconds, int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6, params


def scans():
    print("| Fit | Samples | Scan, s | Peak MB | Reading, s | Fit in memory, s | Ratio to their sum | Difference |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    met = []
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder))
        for title, (kind, files, fit) in FITS.items():
            paths = [f"{folder}/{kind}-{k}.parquet" for k in range(files)]
            arrays = f"{SCANNED}.load(); y, u = data.y, data.u"
            rounds = [
                (
                    measured(paths, f"{SCANNED}; model = {fit}"),
                    measured(paths, READ),
                    measured(paths, f"data = lf.Data(y, u); model = {fit}", arrays),
                )
                for _ in range(3)
            ]
            scanned, read, whole = (median(one[0] for one in own) for own in zip(*rounds, strict=True))
            megabytes, ours, theirs = max(one[0][1] for one in rounds), rounds[0][0][2], rounds[0][2][2]
            difference = max(abs(ours[name] - value) for name, value in theirs.items())
            ratio = scanned / (read + whole)
            met.append(megabytes < MEMORY_LIMIT and (ratio <= 1.5 or not title.startswith("ARX")))
            print(
                f"| {title} | {files * FILE_ROWS:.0e} | {scanned:.1f} | {megabytes:.0f} | {read:.1f} | {whole:.1f} "
                f"| {ratio:.2f} | {difference:.0e} |",
                flush=True,
            )
    return all(met)


def by_scipy(y, u):
    return jobs.scipy_least_squares(y, u)()


def fleet(count=10_000, samples=2000):
    rng = np.random.default_rng(0)
    u, e = rng.normal(size=(2, count, samples))
    records = list(zip(lfilter(jobs.B, jobs.A, u) + lfilter(jobs.C, jobs.A, 0.3 * e), u, strict=True))

    def timed(call):
        began = time.perf_counter()
        return call(), time.perf_counter() - began

    def ours(workers):
        return lf.fit_many((lf.Data(y, u) for y, u in records), fit, workers=workers)

    def fit(data):
        return lf.armax(data, na=2, nb=2, nc=2)

    rounds = [(timed(lambda: ours(1))[1], *timed(lambda: ours(2))) for _ in range(3)]
    one, two = (median(own[k] for own in rounds) for k in (0, 2))
    theirs, baseline = timed(lambda: joblib.Parallel(2)(joblib.delayed(by_scipy)(*record) for record in records))
    models = [{name: getattr(result.model, name) for name in ("A", "B", "C", "offset")} for result in rounds[0][1]]
    losses = [
        np.mean([jobs.prediction_loss(*record, model) for record, model in zip(records, own, strict=True)])
        for own in (models, theirs)
    ]
    print(
        f"\n{count:,} ARMAX(2,2,2) fits of {samples:,} samples: {one:.1f} s with one worker, {two:.1f} s with two "
        f"({one / two:.2f} times). SciPy under joblib with two: {baseline:.1f} s ({baseline / two:.1f} times ours). "
        f"Our mean loss is {losses[0] / losses[1]:.5f} times SciPy's."
    )
    return one / two >= 1.6 and baseline / two >= 5.0 and losses[0] <= losses[1] * (1.0 + 1.0 / samples)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (scans, fleet)}
    results = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(0 if all(results) else 1)
