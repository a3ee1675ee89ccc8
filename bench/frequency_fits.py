"""Fits to measured frequency responses and periodic records, beside scikit-rf's vector fitting.

Usage: frequency_fits.py, with LAGFIT_DATA naming the folder of public data.
"""

import os
import time
import warnings
from pathlib import Path

import lagfit as lf
import numpy as np
import skrf

DATA = Path(os.environ["LAGFIT_DATA"])


def timed(work, rounds=1):
    """The result, and the median seconds."""
    seconds = []
    for _ in range(rounds):
        began = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - began)
    return result, np.median(seconds)


def rms(values, axis=None):
    return np.sqrt(np.mean(np.abs(values) ** 2, axis=axis))


def four_port():
    frf = lf.read_frequency(DATA / "network_analyser.s4p")
    model, seconds = timed(lambda: lf.tfest(frf, poles=53), 7)
    peer = skrf.vectorFitting.VectorFitting(skrf.Network(str(DATA / "network_analyser.s4p")))
    _, peer_seconds = timed(lambda: peer.vector_fit(n_poles_real=1, n_poles_cmplx=26), 7)
    theirs = np.array([[peer.get_model_response(i, k, frf.hz) for k in range(4)] for i in range(4)]).transpose(2, 0, 1)
    print(f"Four ports: {rms(model.frequency_response(frf.w) - frf.response):.5f} in {seconds:.2f} s")
    print(f"  scikit-rf: {rms(theirs - frf.response):.5f} in {peer_seconds:.2f} s, {peer_seconds / seconds:.1f} times")


def impedance():
    frf = lf.read_frequency(DATA / "impedance.csv", unit="Hz", form="real-imag")
    for poles in (7, 8, None):
        model = lf.tfest(frf, poles=poles)
        print(f"Impedance, {model.order} poles: {rms(model.frequency_response(frf.w) / frf.response - 1):.2%}")


def mirror_experiments(part):
    arrays = np.load(DATA / "mirror_300mV.npz")
    y, u = (arrays[f"{side}_{part}"].transpose(2, 3, 0, 1).astype(float) for side in "yu")
    return [lf.Data(np.vstack(own), np.vstack(drive), dt=1 / 6400) for own, drive in zip(y, u, strict=True)]


def mirror_error(model):
    """In µm, in the periodic steady state of the test set."""
    errors = [model.simulate(np.vstack([one.u, one.u]))[len(one) :] - one.y for one in mirror_experiments("test")]
    return 1e6 * rms(np.reshape(errors, (-1, 8192, 3)), 1).mean()


def mirror():
    train = mirror_experiments("train")
    for name, fit in {
        "order 28": lambda: lf.ssest(lf.periodic(train), order=28),
        "automatic order": lambda: lf.ssest(lf.periodic(train)),
        "identify": lambda: lf.identify(train).model,
    }.items():
        model, seconds = timed(fit)
        print(f"Mirror, {name}: {mirror_error(model):.3f} µm in {seconds:.1f} s")


def aircraft():
    rows = np.loadtxt(DATA / "f16_level1.csv.gz", delimiter=",", skiprows=1)
    data, split = lf.Data(rows[:, 2:], rows[:, :1], dt=1 / 400), 7 * 8192
    train, test = data[:split], data[split:]
    for name, fit in {
        "automatic order": lambda: lf.ssest(lf.periodic(train)),
        "identify": lambda: lf.identify(train).model,
    }.items():
        model, seconds = timed(fit)
        whole, warmed = (
            np.mean(rms(run - test.y, 0) / test.y.std(axis=0))
            for run in (model.simulate(data.u)[split:], model.simulate(test))
        )
        print(f"F-16, {name}: {whole:.1%} from the inputs alone, {warmed:.1%} after a warm-up, in {seconds:.1f} s")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for case in (four_port, impedance, mirror, aircraft):
        case()
