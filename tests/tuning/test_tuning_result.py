"""The intervals, the plot and the text of a tuning, and the models that are refused."""

import json
import pickle
import statistics

import lagfit as lf
import numpy as np
import pytest
from control_loops import PLANTS, fitted, record, simulate, system

LAG = system(*PLANTS["lag"])


@pytest.mark.parametrize("options", [{}, {"ms": 1.4}])
def test_intervals_are_as_wide_as_the_scatter_over_records(options):
    models = [lf.procest(record(*PLANTS["lag"], noise=0.3, seed=k), "P1D", disturbance="white") for k in range(24)]
    tunings = [lf.tune_pid(model.to_continuous(), **options) for model in models]
    band = lf.tune_pid(models[0], **options).confidence().settings["kp"]
    assert band.low < tunings[0].kp < band.high
    assert (band.high - band.low) / 3.92 == pytest.approx(np.std([pid.kp for pid in tunings], ddof=1), rel=0.4)


def test_the_margins_vary_as_the_gain_does_when_all_else_is_known():
    known = {"tau": 30.0, "delay": 12.0}
    model = lf.procest(record(*PLANTS["lag"], noise=1.0), "P1D", disturbance="white", fixed=known)
    found, gain = lf.tune_pid(model).confidence(0.8, draws=600), model.confidence(0.8).params["gain"]
    band = found.margins["gain_margin"]
    assert np.pi * gain.value / np.array([band.high, band.low]) - gain.value == pytest.approx(
        [gain.low - gain.value, gain.high - gain.value], rel=0.15
    )
    assert (found.stable, found.draws) == (1, 600)


def test_draws_on_which_the_loop_is_unstable_are_counted():
    plant = [1.0], [100.0, 1.0], 2.0
    model = lf.procest(record(*plant, noise=0.5, seed=3), "P1D", disturbance="white")
    pid = lf.tune_pid(model, ms=2.0, derivative=False)
    # Only the dead time is in much doubt. The loop is stable as long as it grows by less than the delay margin.
    stable = statistics.NormalDist(0.0, model.stderr["delay"]).cdf(pid.delay_margin)
    assert pid.confidence().stable == pytest.approx(stable, abs=0.04)
    assert pid.confidence().margins["ms"].high == np.inf
    assert "stable on only" in str(pid)


def test_spare_time_constants_raise_no_false_alarm():
    with pytest.warns(lf.LagfitWarning):
        model = lf.procest(record(*PLANTS["delay-dominant"], noise=0.02), "P3D", disturbance="white")
    assert "poorly known" in (text := str(lf.tune_pid(model)))
    assert "stable on only" not in text


def test_the_result_is_seeded_immutable_and_plain():
    pid = lf.tune_pid(fitted("two lags"))
    plain = json.loads(json.dumps(pid.to_dict()))
    assert plain == pickle.loads(pickle.dumps(lf.tune_pid(fitted("two lags")))).to_dict()
    assert (plain["kp"], plain["parallel"]["kd"]) == (pid.kp, pid.kp * pid.td)
    assert plain["intervals"] == pid.confidence().to_dict() != pid.confidence(seed=1).to_dict()
    assert f"kp = {pid.series.kp:.4g}" in str(pid)
    assert "phase_margin" in str(pid.confidence())
    with pytest.raises(AttributeError, match="immutable"):
        pid.kp = 1.0
    with pytest.raises(lf.DataError, match="no covariance"):
        lf.tune_pid(LAG).confidence()


@pytest.mark.parametrize("name", ["lag", "two lags", "integrating", "inverse response"])
def test_the_plot_shows_the_loop(name):
    pid = lf.tune_pid(system(*PLANTS[name]))
    panels = np.reshape(pid.plot().axes, (2, 2))
    for case, steps in enumerate([(1.0, 0.0), (0.0, 1.0)]):
        times = panels[0, case].lines[-1].get_xdata()[1:]
        truth = simulate(PLANTS[name], pid.kp, pid.ti, pid.td, times[-1], 0.025, *steps)
        for axes, signal in zip(panels[:, case], truth, strict=True):
            expected = np.interp(times, 0.025 * np.arange(len(signal)), signal)
            assert axes.lines[-1].get_ydata()[1:] == pytest.approx(expected, abs=0.02 * np.abs(signal).max())


def test_names_stay_text():
    data = record(*PLANTS["lag"])
    pid = lf.tune_pid(lf.procest(lf.Data({"$\\bad{$": data.y[:, 0]}, {"\x1b[31m": data.u[:, 0]}), "P1D"))
    figure = pid.plot()
    figure.draw_without_rendering()
    assert all(len(axes.collections) == 1 for axes in figure.axes)
    assert "\x1b" not in str(pid)


def column():
    """Wood and Berry's column without one path, and a level that integrates the reflux."""
    taus, gains = np.array([16.7, 21.0, 14.4]), np.array([12.8, -18.9, -19.4])
    return lf.Continuous(
        np.diag([*(-1 / taus), 0.0]),
        np.array([[1, 0], [0, 1], [0, 1], [1, 0]]) * np.append(gains / taus, 0.5)[:, None],
        [[1, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]],
        delays=[[1, 3], [0, 3], [2, 0]],
        y_names=["top", "bottom", "level"],
        u_names=["reflux", "steam"],
    )


def mixed(model):
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(4, 4)))[0]
    names = {"y_names": model.outputs.names, "u_names": model.inputs.names}
    return lf.Continuous(turn @ model.A @ turn.T, turn @ model.B, model.C @ turn.T, delays=model.delays, **names)


@pytest.mark.parametrize("form", [lambda model: model, mixed, lambda model: model.to_discrete(0.25)])
def test_each_path_of_a_matrix_is_tuned_alone(form):
    model = form(column())
    pid = lf.tune_pid(model, output="bottom", input="steam")
    assert (pid.kp, pid.ti, pid.output) == (pytest.approx(-14.4 / 19.4 / 6), pytest.approx(14.4), "bottom")
    assert "other loops as open" in pid.notes[0]
    assert lf.tune_pid(model, output=2, input=0).series == pytest.approx((0.5, 16, 0))
    with pytest.raises(lf.DataError, match="'reflux' to 'bottom' has no effect"):
        lf.tune_pid(model, output="bottom", input="reflux")
    with pytest.raises(lf.DataError, match="'reflux' and 'steam'"):
        lf.tune_pid(model, output="top")


def test_another_outputs_unstable_pole_does_not_count_in_a_sampled_model():
    model = lf.StateSpace(np.diag([0.9, -0.5, 1.2]), [1, 0.1, 1], [[0.1, 0.1, 0], [0, 0, 1]], delays=[3])
    alone = lf.StateSpace(np.diag([0.9, -0.5]), [1, 0.1], [0.1, 0.1], delays=[3])
    assert lf.tune_pid(model, output=0).series == pytest.approx(lf.tune_pid(alone).series, rel=0.02)
    with pytest.raises(lf.DataError, match="is unstable"):
        lf.tune_pid(model, output=1)


@pytest.mark.parametrize("sampled", [False, True])
@pytest.mark.parametrize(
    ("plant", "message"),
    [
        (([1], [10, -1], 1), "unstable: its response doubles in a time of 6.93"),
        (([1], [4, 0, 1], 1), "undamped: it oscillates for ever at 0.5 rad"),
        (([1], [5, 1, 0, 0], 1), "integrates twice"),
        (([1, 0], [10, 7, 1], 1), "no steady gain"),
    ],
)
def test_plants_that_no_pid_suits(plant, message, sampled):
    with pytest.raises(lf.DataError, match=message):
        lf.tune_pid(system(*plant).to_discrete(0.5) if sampled else system(*plant))


def test_a_gain_whose_sign_is_open():
    data = record(*PLANTS["lag"])
    idle = np.random.default_rng(1).normal(size=len(data))
    model = lf.arx(lf.Data(data.y, {"valve": data.u[:, 0], "idle": idle}), na=1, nb=1, nk=13)
    assert lf.tune_pid(model, input="valve").kp > 0
    with pytest.raises(lf.DataError, match=r"'idle'.*leaves its sign open"):
        lf.tune_pid(model, input="idle")


@pytest.mark.parametrize(
    ("model", "options", "message"),
    [
        (lambda: lf.narx(record(*PLANTS["lag"]), na=1, nb=1, degree=2), {}, "needs a linear model"),
        (lambda: lf.Polynomial(A=[1, -0.5]), {}, "time series"),
        (lambda: "plant.json", {}, "not a str"),
        (lambda: system([1], [1, 0]), {}, "give a closed-loop time"),
        (lambda: system([3, 1], [10, 1], 2), {"derivative": True}, "jumps"),
        (lambda: lf.Polynomial(B=[0.0, 0.0]), {}, "no effect"),
        (lambda: LAG, {"ms": 1}, "above 1"),
        (lambda: LAG, {"ms": 140}, "at most 10"),
        (lambda: LAG, {"closed_loop_time": 1e200}, "limit"),
        (lambda: LAG, {"ms": float("nan")}, "finite"),
        (lambda: LAG, {"ms": 1.4, "rule": "simc"}, "one or the other"),
        (lambda: LAG, {"ms": 1.4, "closed_loop_time": 3}, "one or the other"),
        (lambda: LAG, {"rule": "zn"}, "'simc', 'lambda'"),
        (lambda: LAG, {"closed_loop_time": 0}, "positive"),
        (lambda: LAG, {"derivative": "yes"}, "True or False"),
        (lambda: LAG, {"output": "level"}, "no output 'level'"),
    ],
)
def test_bad_arguments(model, options, message):
    with pytest.raises(lf.DataError, match=message):
        lf.tune_pid(model(), **options)
