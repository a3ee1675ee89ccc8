"""The F-16's modes from its first and its last four settled periods, beside sdypy-EMA's poles.

Usage: modal_f16.py [PEER_PYTHON], with LAGFIT_DATA naming the folder of public data.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

RATE, PERIOD, BAND = 400.0, 8192, (2.0, 15.0)


def periods(first, count=4):
    """The accelerations and the force."""
    rows = np.loadtxt(Path(os.environ["LAGFIT_DATA"]) / "f16_level1.csv.gz", delimiter=",", skiprows=1)
    rows = rows[first * PERIOD : (first + count) * PERIOD]
    return rows[:, 2:], rows[:, :1]


def modes_from(first):
    import lagfit as lf

    return lf.modal(lf.Data(*periods(first), 1 / RATE, time_unit="s"), BAND)


def peer_poles():
    """The Hz and damping of the decaying poles of LSCF at order 40, on the mean response of the last four periods."""
    from sdypy import EMA

    hz = np.fft.rfftfreq(PERIOD, 1 / RATE)
    hz = hz[hz <= BAND[1] + hz[1] / 2]
    y, u = (np.fft.rfft(part.reshape(4, PERIOD, -1).mean(axis=0), axis=0)[: len(hz)] for part in periods(5))
    model = EMA.Model((y / u).T, hz, lower=BAND[0], upper=hz[-1], pol_order_high=40, frf_form="accelerance")
    model.get_poles(show_progress=False)
    poles = np.column_stack([model.pole_freq[-1], model.pole_xi[-1]])
    return np.unique(poles[(poles[:, 1] > 0) & (poles[:, 0] >= BAND[0]) & (poles[:, 0] <= BAND[1])], axis=0).tolist()


def main(peer=None):
    import lagfit as lf

    modes_from(1)  # Imports SciPy, which is not to be timed.
    tables = []
    for start in (1, 5):
        data, began = lf.Data(*periods(start), 1 / RATE, time_unit="s"), time.process_time()
        tables.append(lf.modal(data, BAND))
        print(f"{tables[-1]}\nin {time.process_time() - began:.2f} s\n")
    first, last = tables
    print(f"MAC of each mode with itself: at least {first.mac(last).diagonal().min():.4f}")
    if peer:
        run = subprocess.run([peer, __file__, "--as-peer"], capture_output=True, text=True, check=True)
        poles = np.array(json.loads(run.stdout.splitlines()[-1]))
        print(f"\nThe nearest of sdypy-EMA's {len(poles)} decaying poles in the band")
        for hz, damping in zip(last.hz, last.damping, strict=True):
            nearest = poles[np.argmin(np.hypot(poles[:, 0] / hz - 1, poles[:, 1] - damping))]
            print(f"{nearest[0]:8.3f} Hz  {nearest[1]:.2%}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--as-peer"]:
        print(json.dumps(peer_poles()))
    else:
        main(*sys.argv[1:])
