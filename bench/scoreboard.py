"""`identify` with its defaults against our own settings, the peers and the published figures, on public data.

Run: LAGFIT_DATA=folder python bench/scoreboard.py [PEERS_PYTHON [set ...]]. It takes about ten minutes.
"""

import json
import subprocess
import sys
import time
import warnings
from pathlib import Path

import lagfit as lf
import numpy as np
import records
from public_sets import SETS


def cell(scores, seconds, unit):
    shown = " / ".join("diverged" if score != score else f"{score:.{2 + (unit == '%') + 1}g}" for score in scores)
    return f"{shown} in {seconds:.2g} s"


def ours(fit, public):
    train = public.data(public.train)
    began = time.perf_counter()
    model = fit(train)
    seconds = time.perf_counter() - began
    try:
        return cell(public.scores(model), seconds, public.unit)
    except lf.DivergenceError:
        return cell([float("nan")], seconds, public.unit)


def peer(python, library, name):
    script = Path(__file__).with_name("scoreboard_peers.py")
    done = subprocess.run([python, script, library, name], capture_output=True, text=True, check=True)
    result = json.loads(done.stdout.splitlines()[-1])
    return cell(*result, SETS[name].unit) if result else ""


def measured_records():
    """The baseline that counts is the figure that the records come with. A rerun shows how much its details matter."""
    print("\n| Record | Rows, inputs, outputs | `identify` | Claimed | Passed | Seconds | Baseline | Baseline, rerun |")
    print("|---|---|--:|--:|---|--:|--:|--:|")
    rows = []
    for name, about in records.index().items():
        record, began = records.record(name), time.perf_counter()
        train, test = (lf.Data(*part) for part in record.parts())
        found = lf.identify(train)
        seconds, claim, baseline = time.perf_counter() - began, found.ranking[0].fit, float(about["plain_arx"])
        try:
            fit = record.fit_of(found.model.simulate(test, record.warmup))
        except lf.DivergenceError:
            fit = -np.inf
        rows += [] if about["loop"] == "closed" else [(max(fit, 0.0), max(baseline, 0.0), claim - fit, found.passed)]
        cells = [name, f"{len(train):,}, {about['inputs']}, {about['outputs']}", f"{fit:.1f}", f"{claim:.1f}"]
        cells += ["yes" if found.passed else "no", f"{seconds:.0f}{', cut short' * found.cut_short}", f"{baseline:.1f}"]
        print("|", " | ".join(cells), f"| {record.fit_of(records.plain_arx_run(record)):.1f} |", flush=True)
    ours, baselines, excess, passed = np.array(rows).T
    print(
        f"\nOn the {len(rows)} that are not closed loops: mean fit {ours.mean():.1f} against {baselines.mean():.1f}; "
        f"{np.sum(ours < baselines - 10)} over 10 points behind; {passed.sum():.0f} passed, with a median of claimed "
        f"less actual fit of {np.median(excess[passed > 0]):.1f}."
    )


def main(peers_python=None, *names):
    warnings.simplefilter("ignore", lf.LagfitWarning)  # Test records go beyond the training range, for one.
    libraries = ["SysIdentPy", "SIPPY", "statsmodels"] if peers_python else []
    lf.identify(SETS["gas furnace"].data(SETS["gas furnace"].train))  # Imports are not timed on either side.
    print("| Data | Measure | `identify` | Our settings | Published |", *(f"{library} |" for library in libraries))
    print("|---" * (5 + len(libraries)) + "|")
    choices = {}
    for name in names or SETS:
        public = SETS[name]

        def identify(train, name=name, public=public):
            choices[name] = lf.identify(train, public.horizon or "simulation")
            return choices[name].model

        cells = [ours(identify, public), ours(lambda train, public=public: public.by_hand(lf, train), public)]
        cells += [public.published, *(peer(peers_python, library, name) for library in libraries)]
        run = f"{public.horizon}-step" if public.horizon else "Free run"
        print(f"| {name} | {run}, {public.unit} |", " | ".join(cells), "|", flush=True)
    print("\n| Data | What `identify` chose |\n|---|---|")
    for name, found in choices.items():
        print(f"| {name} | `{found.code}`{'' if found.passed else ', with the verdict that it is no good'} |")
    if not names:
        measured_records()


if __name__ == "__main__":
    main(*sys.argv[1:])
