"""Repeats fits on scans, on four threads and with garbage collected often, to bring out faults of timing.

Every repeat must give the answers of one thread to the bit, and leave the process's warning filters as they were.
It exits with 1 if one does not.

    python bench/scan_repeats.py [--repeats 500] [--formats npy parquet iso day-first]
"""

import argparse
import contextlib
import gc
import json
import sys
import tempfile
import time
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import lagfit as lf
import numpy as np
import pandas as pd
from lagfit.core.arguments import limited_threads
from lagfit.io.scan import passes

THREADS = 4
FILE_ROWS = 100  # There is a file for each thread.
DATE_FORMATS = {"iso": "%Y-%m-%d %H:%M:%S", "day-first": "%d/%m/%Y %H:%M:%S"}
FORMATS = ("npy", "parquet", *DATE_FORMATS)


def write_logs(folder: Path, kind: str) -> list[Path]:
    """Write a simulated ARMAX record as several files of one format."""
    rng, rows = np.random.default_rng(0), THREADS * FILE_ROWS
    u, e = rng.normal(size=(2, rows))
    y = lf.Polynomial(A=[1, -0.8], B=[[[0, 1.0], [0.3, 0.15]]]).simulate(np.column_stack([u, e]))
    frame = pd.DataFrame({"y": y, "u": u}).round(4)
    stamps = pd.date_range("2024-03-13", periods=rows, freq="2s")
    paths = []
    for first in range(0, rows, FILE_ROWS):
        own, stem = slice(first, first + FILE_ROWS), folder / f"{kind}-{first}"
        if kind == "npy":
            np.save(path := stem.with_suffix(".npy"), frame[own].to_records(index=False))
        elif kind == "parquet":
            frame[own].assign(t=stamps[own]).to_parquet(path := stem.with_suffix(".parquet"))
        else:
            dated = frame[own].assign(t=stamps[own].strftime(DATE_FORMATS[kind]))
            dated.to_csv(path := stem.with_suffix(".csv"), index=False)
        paths.append(path)
    return paths


def answer(paths: list[Path], call: str, threads: int) -> str:
    """Scan the files anew, and return one call's whole result as text."""
    options = {"join": True, "dt": 1.0} if paths[0].suffix == ".npy" else {"time": "t"}
    with limited_threads(threads):
        return json.dumps(CALLS[call](lf.scan(paths, "y", "u", **options)))


def selection(scan: lf.Data) -> Any:
    found = lf.select_order(scan, "armax", na=[1, 2], nb=[1], nc=[0])
    return [found.model.to_document(), [(one.bic, one.note) for one in found.candidates]]


CALLS = {
    "arx": lambda scan: lf.arx(scan, na=2, nb=2).to_document(),
    "armax": lambda scan: lf.armax(scan, na=1, nb=1, nc=1).to_document(),
    "select_order": selection,
    "compare": lambda scan: lf.compare(lf.Polynomial(A=[1, -0.8], B=[0, 1], dt=scan.dt), scan).to_dict(),
}
# Every pass parses text again, so the calls of many passes get fewer turns there.
TEXT_CALLS = [*CALLS, *["arx"] * 46]


@contextlib.contextmanager
def unsettled_threads() -> Iterator[None]:
    """Collect garbage and switch threads far more often than usual.

    Each collection also gives up the GIL, as a finalizer may. That lets another thread in where C code expects none.
    """

    def give_way(phase: str, _: object) -> None:
        if phase == "start":
            time.sleep(0)

    threshold, interval = gc.get_threshold(), sys.getswitchinterval()
    gc.freeze()  # What exists already is left out, so that each collection is quick.
    gc.set_threshold(100, 5, 5)
    gc.callbacks.append(give_way)
    sys.setswitchinterval(1e-4)
    try:
        yield
    finally:
        sys.setswitchinterval(interval)
        gc.callbacks.remove(give_way)
        gc.set_threshold(*threshold)
        gc.unfreeze()


@patch.object(passes, "FEWEST_SHARE_ROWS", 1)  # Short files are then dealt to the threads as long ones are.
def faults_of(folder: Path, kind: str, repeats: int) -> Counter[str]:
    """Return how often each fault showed on files of one format. The repeats take the calls in turn."""
    paths, calls = write_logs(folder, kind), TEXT_CALLS if kind in DATE_FORMATS else list(CALLS)
    # This also makes the late imports, some of which add warning filters of their own.
    expected = {call: answer(paths, call, 1) for call in CALLS}
    faults: Counter[str] = Counter()
    with unsettled_threads():
        for repeat in range(repeats):
            call = calls[repeat % len(calls)]
            with warnings.catch_warnings():  # Each repeat starts from the same filters.
                filters = list(warnings.filters)
                try:
                    if answer(paths, call, THREADS) != expected[call]:
                        faults[f"{call} gave another answer"] += 1
                except Exception as error:
                    faults[f"{call} raised {error!r}"] += 1
                if warnings.filters != filters:
                    added = [one for one in warnings.filters if one not in filters]
                    faults[f"the warning filters changed, with these added: {added}"] += 1
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--repeats", type=int, default=500, help="for each format")
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    arguments, failed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as folder:
        for kind in arguments.formats:
            began = time.perf_counter()
            faults = faults_of(Path(folder), kind, arguments.repeats)
            print(f"{kind}: {arguments.repeats} repeats, {faults.total()} faults, {time.perf_counter() - began:.0f} s")
            for fault, count in faults.most_common(5):
                print(f"  {count} times, {fault}")
            failed |= bool(faults)
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
