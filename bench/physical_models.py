"""Grey boxes for two public benchmarks, and the tanks fit against SciPy.

Run: LAGFIT_DATA=folder python bench/physical_models.py
"""

import os
import time
from pathlib import Path

import lagfit as lf
import numpy as np

TANKS = {"drain": 0.05, "inflow": 0.05, "outflow": 0.05, "shape": 0.0, "pump": 0.04, "spill": 0.5, "zero": 0.0}
BRIM, SPILL_TIME = 10.0, 2.0  # In volts, and in seconds.


def tanks_motion(x, u, p):
    """Each tank drains with the root of its level, and spills what stands above its brim.

    The lower one's outlet departs from that law by a term in the level itself.
    """
    upper, lower = (np.sqrt(np.maximum(level, 0.0)) for level in x)
    over_upper, over_lower = np.maximum(x[0] - BRIM, 0.0), np.maximum(x[1] + p.zero - BRIM, 0.0)
    return [
        p.pump * u[0] - p.drain * upper - over_upper / SPILL_TIME,
        p.inflow * upper - p.outflow * lower - p.shape * x[1] + (p.spill * over_upper - over_lower) / SPILL_TIME,
    ]


def tanks_sensor(x, u, p):
    return [np.minimum(x[1] + p.zero, BRIM)]


def fit_tanks(train):
    return lf.greybox(
        train, f=tanks_motion, h=tanks_sensor, states={"upper": 5.0, "lower": 5.0}, params=TANKS, threads=1
    )


def fit_emps(train):
    def motion(x, u, p):
        return [x[1], (35.15065188 * u[0] - p.viscous * x[1] - p.coulomb * np.tanh(x[1] / 0.001) - p.offset) / p.mass]

    start = {"mass": 50.0, "viscous": 100.0, "coulomb": 10.0, "offset": 0.0}
    return lf.greybox(train, f=motion, h=lambda x, u, p: [x[0]], states=["position", "speed"], params=start)


def read_tanks(folder):
    return [lf.read(folder / f"tanks_{part}.csv", y="y", u="u", dt=4.0) for part in ("train", "test")]


def read_emps(folder):
    return [lf.read(folder / f"emps_{part}.csv.gz", y="y_qm", u="u_vir", dt=0.001) for part in ("train", "test")]


def free_run_error(model, test, warmup):
    return float(np.sqrt(np.mean((test.y[:, 0] - model.simulate(test, warmup))[warmup:] ** 2)))


def scipy_tanks(train):
    """The same equations and start. One integration covers the record, with steps of at most a sample."""
    from types import SimpleNamespace

    from scipy.integrate import solve_ivp
    from scipy.optimize import least_squares

    y, u, times = train.y[:, 0], train.u, train.dt * np.arange(len(train))

    def errors(values):
        p = SimpleNamespace(**dict(zip(TANKS, values, strict=False)))
        run = solve_ivp(
            lambda t, x: tanks_motion(x, u[int(t / train.dt)], p),
            times[[0, -1]],
            values[-2:],
            t_eval=times,
            max_step=train.dt,
        )
        return y - tanks_sensor(run.y, None, p)[0]

    return np.sqrt(np.mean(least_squares(errors, [*TANKS.values(), 5.0, 5.0], diff_step=1e-3, x_scale="jac").fun ** 2))


def timed(call):
    began = time.perf_counter()
    return call(), time.perf_counter() - began


if __name__ == "__main__":
    folder = Path(os.environ["LAGFIT_DATA"])
    train, test = read_emps(folder)
    model, seconds = timed(lambda: fit_emps(train))
    print(f"EMPS: {dict(model.params)}, test error {1e3 * free_run_error(model, test, 20):.3g} mm, {seconds:.2f} s")
    train, test = read_tanks(folder)
    model, seconds = min((timed(lambda: fit_tanks(train)) for _ in range(3)), key=lambda result: result[1])
    fitted, held_out = model.info.loss**0.5, free_run_error(model, test, 50)
    print(f"Tanks: training error {fitted:.4f} V, test {held_out:.3f} V, {seconds:.3f} s")
    error, theirs = timed(lambda: scipy_tanks(train))
    print(f"SciPy: training error {error:.4f} V, {theirs:.1f} s, which is {theirs / seconds:.0f} times as long")
