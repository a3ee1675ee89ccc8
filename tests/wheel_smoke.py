"""Runs every saved sample with lagfit, NumPy and the standard library alone. It needs no test runner.

An argument names the engine that must have been chosen.
"""

import json
import sys
import warnings
from pathlib import Path

SAVED = Path(__file__).parent / "saved"


class OnlyNumPy:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name.partition(".")[0] not in {"lagfit", "numpy", *sys.stdlib_module_names} and "_sysconfig" not in name:
            raise ModuleNotFoundError(f"No module named {name!r}")


def check_model(path):
    model, table = lf.load(path), np.loadtxt(path.with_suffix(".csv"), delimiter=",", ndmin=2)
    u, y = np.split(table, [len(model.inputs)], axis=1)
    np.testing.assert_allclose(model.simulate(u).reshape(y.shape), y, rtol=1e-9, atol=1e-12)
    stream = model.stream()
    stepped = [stream.step(*sample) for sample in zip(u, y, strict=True)]
    np.testing.assert_allclose(stepped, model.predict(lf.Data(y, u, model.dt)), rtol=0, atol=1e-10)
    assert np.isfinite(stream.forecast(u).std).all()
    assert str(model)


def check_state(path):
    """Its table has the samples that came next, and then what was predicted of them."""
    is_stream = json.loads(path.read_text())["format"] == "lagfit-stream"
    live = lf.Stream.load(path) if is_stream else lf.Recursive.load(path)
    inputs, outputs = len(live.model.inputs), len(live.model.outputs)
    u, y, expected = np.split(np.loadtxt(path.with_suffix(".csv"), delimiter=","), [inputs, inputs + outputs], axis=1)
    found = [(live.step if is_stream else live.update)(*sample) for sample in zip(u, y, strict=True)]
    np.testing.assert_allclose(np.reshape(found, y.shape), expected, rtol=1e-9, atol=1e-12)


def check_fit():
    u = np.random.default_rng(0).normal(size=2000)
    y = lf.Polynomial(A=[1, -0.8], B=[0, 2]).simulate(u) + 0.01 * np.random.default_rng(1).normal(size=2000)
    assert abs(lf.armax(lf.Data(y, u), na=1, nb=1, nc=1).dcgain() - 10.0) < 0.05


if __name__ == "__main__":
    sys.meta_path.insert(0, OnlyNumPy)
    import lagfit as lf
    import numpy as np

    assert sys.argv[1:] in ([], [lf.build_info()["isa"]])
    warnings.simplefilter("ignore", lf.DataWarning)
    models, states = sorted(SAVED.glob("*.json")), sorted(SAVED.glob("states/*.json"))
    assert models
    assert states
    for path in models:
        check_model(path)
    for path in states:
        check_state(path)
    check_fit()
    sys.stdout.write(f"{len(models)} models and {len(states)} states ran on the {lf.build_info()['isa']} engine.\n")
