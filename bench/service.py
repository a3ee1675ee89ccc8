"""What a service pays: the cost of one sample, the import, memory over a long life, and the wait for Ctrl-C.

It exits with 1 if a required figure is missed. Memory is read on Linux only.
"""

import gc
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
import timeit
import warnings
from pathlib import Path
from statistics import median

import lagfit as lf
import numpy as np
from jobs import plant_data

Y, U = plant_data(10**7)
SMALL, MEDIUM, LONG = (lf.Data(Y[:rows], U[:rows]) for rows in (1000, 10**5, 10**7))
PAIRS = list(zip(U[:100_000].tolist(), Y[:100_000].tolist(), strict=True))
GREY_BOX = {
    "f": lambda x, u, p: [x[1], u[0] - p["k"] * x[0] - p["c"] * x[1] - 1e-3 * x[0] ** 3],
    "h": lambda x, u, p: [x[0]],
    "states": 2,
    "params": {"k": 0.3, "c": 0.4},
}
FITS = {
    "armax": lambda data, **options: lf.armax(data, na=2, nb=2, nc=2, **options),
    "narx": lambda data, **options: lf.narx(data, na=2, nb=2, **options),
    "ssest": lambda data, **options: lf.ssest(data, order=2, **options),
    "greybox": lambda data, **options: lf.greybox(data, **GREY_BOX, **options),
}
LONG_WORK = {
    "arx(300,300), 1e7 samples": lambda: lf.arx(LONG, na=300, nb=300),
    "bj(20,20,20,20), 1e7": lambda: lf.bj(LONG, nb=20, nc=20, nd=20, nf=20),
    "narx, 324,632 candidates, 1e7": lambda: lf.narx(LONG, na=15, nb=15, degree=5),
    "ssest, order 20, 1e7": lambda: lf.ssest(LONG, order=20),
    "procest P2UD, 1e7": lambda: lf.procest(LONG, "P2UD"),
    "greybox, 1e7": lambda: FITS["greybox"](LONG),
    "select_order, BJ to 10, 1e7": lambda: lf.select_order(LONG, "bj"),
    "arx(1000,1000), 1e5": lambda: lf.arx(MEDIUM, na=1000, nb=1000),
}


def nanoseconds(statement, target):
    def of(text):
        return timeit.timeit(f"for u, y in pairs: {text}", globals={"pairs": PAIRS, "live": target}, number=1)

    return 1e9 * (of(statement) - of("pass")) / len(PAIRS)


def call_costs():
    print("| Call | ns | By keyword, in empty calls | By position, in empty calls | Limit |\n|---|--:|--:|--:|--:|")
    empty, met = FITS["armax"](SMALL).stream()._engine, []
    calls = [(f"step, {name}", "step", fit(SMALL).stream(), 5) for name, fit in FITS.items()]
    calls += [
        (f"update, {kind}", "update", lf.Recursive(kind, **orders, forgetting=0.99), 10)
        for kind, orders in (("arx", {"na": 2, "nb": 2}), ("armax", {"na": 2, "nb": 2, "nc": 2}))
    ]
    for title, method, live, limit in calls:
        found = []
        for arguments in ("(u=u, y=y)", "(u, y)"):
            pairs = [
                (nanoseconds(f"live.{method}{arguments}", live), nanoseconds(f"live.nothing{arguments}", empty))
                for _ in range(7)
            ]
            found.append((median(ours for ours, _ in pairs), median(ours / theirs for ours, theirs in pairs)))
        binding = "greybox" not in title  # Its step integrates the equations and their covariance.
        met.append(not binding or max(ratio for _, ratio in found) <= limit)
        print(f"| {title} | {found[0][0]:,.0f} | {found[0][1]:.1f} | {found[1][1]:.1f} | {limit if binding else ''} |")
    return all(met)


def import_costs():
    with tempfile.TemporaryDirectory() as folder:
        FITS["armax"](SMALL).save(path := Path(folder, "plant.json"))
        steps = ["import numpy", "import lagfit", f"lagfit.load({str(path)!r}).stream().step(1.0, 1.0)"]
        code = "from time import perf_counter as now\n"
        code += "".join(f"began = now()\n{step}\nprint(now() - began)\n" for step in steps)
        runs = [subprocess.check_output([sys.executable, "-c", code], text=True).split() for _ in range(15)]
    numpy, ours, first_use = np.median(np.array(runs, dtype=float), axis=0)
    print(
        f"\nimport numpy: {1e3 * numpy:.0f} ms. import lagfit adds {1e3 * ours:.0f} ms ({ours / numpy:.0%}). "
        f"Loading a first model and stepping it adds {1e3 * first_use:.0f} ms."
    )
    return ours <= 0.5 * numpy


def megabytes():
    gc.collect()
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


def growth(work, rounds):
    """After a tenth of the rounds, which fills the caches."""
    for _ in range(rounds // 10):
        work()
    before = megabytes()
    for _ in range(rounds):
        work()
    return megabytes() - before


def memory():
    def stepping(take, forecast=None):
        def work():
            for row, (u, y) in enumerate(PAIRS):
                take(u, y if row % 100 else None)
            return forecast and forecast(U[:100])

        return work

    streams = {name: fit(SMALL).stream() for name, fit in FITS.items()}
    jobs = {f"1e7 steps, {name}": (stepping(live.step, live.forecast), 100) for name, live in streams.items()}
    jobs["1e7 updates, armax"] = stepping(lf.Recursive("armax", na=2, nb=2, nc=2, forgetting=0.99).update), 100
    short = SMALL[:200]
    jobs |= {f"1e4 fits, {name}": (lambda fit=fit: fit(short).stream(short), 10**4) for name, fit in FITS.items()}
    print("\n| Work | Growth, MB |\n|---|--:|")
    found = []
    for title, (work, rounds) in jobs.items():
        found.append(growth(work, rounds))
        print(f"| {title} | {found[-1]:.2f} |", flush=True)
    return max(found) < 2.0


def wait_for_interrupt(work, after):
    timer = threading.Timer(after, os.kill, [os.getpid(), signal.SIGINT])
    began = time.perf_counter()
    timer.start()
    try:
        while True:
            work()
    except KeyboardInterrupt:
        return time.perf_counter() - began - after


def interrupts():
    signal.signal(signal.SIGINT, signal.default_int_handler)
    print("\n| Work | Longest of six waits for Ctrl-C, s |\n|---|--:|")
    waits = []
    for title, work in LONG_WORK.items():
        waits.append(max(wait_for_interrupt(work, after) for after in (0.2, 0.5, 1.0, 1.5, 2.0, 3.0)))
        print(f"| {title} | {waits[-1]:.2f} |", flush=True)
    return max(waits) < 1.0


if __name__ == "__main__":
    warnings.simplefilter("ignore", lf.LagfitWarning)
    parts = {part.__name__: part for part in (call_costs, import_costs, interrupts, memory)}
    results = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(0 if all(results) else 1)
