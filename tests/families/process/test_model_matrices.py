"""`procest` with chosen paths and several outputs, on simulated plants that SciPy runs."""

import lagfit as lf
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from lagfit.cli.main import main
from process_plants import eight_by_six, wood_berry
from saved_models import stepped
from scipy import signal

ROWS = 2000


def response(top, bottom, delay, u):
    b, a, _ = signal.cont2discrete((top, bottom), 1.0)
    return signal.lfilter(np.append(np.zeros(delay), b), a, u)


def steps(rng, rows=ROWS, lasting=(15, 70)):
    return np.repeat(rng.uniform(0.6, 1.0, rows) * (-1.0) ** np.arange(rows), rng.integers(*lasting, rows))[:rows]


RNG = np.random.default_rng(1)
U = np.column_stack([steps(RNG) for _ in range(3)])
NOISE = 0.05 * RNG.normal(size=ROWS) + signal.lfilter([0.02], [1, -0.995], RNG.normal(size=ROWS))
CLEAN = response([2], [20, 1], 5, U[:, 0]) + response([-1], [8, 1], 12, U[:, 2])
DATA = lf.Data(CLEAN + NOISE, U)


def assert_is_the_plant(model, within=0.06):
    table = model.paths()
    assert table["kind"].tolist() == ["P1D", None, "P1D"]
    np.testing.assert_allclose(table["gain"], [2, 0, -1], rtol=within)
    np.testing.assert_allclose(table["tau"].iloc[[0, 2]], [20, 8], rtol=2 * within)
    np.testing.assert_allclose(table["delay"].iloc[[0, 2]], [5, 12], atol=10 * within)


@pytest.fixture(scope="module")
def column():
    data = wood_berry(3).data
    return data, lf.procest(data, "auto")


def test_the_paths_of_a_large_plant():
    plant = eight_by_six(0)
    model = lf.procest(plant.data, "auto")
    table, present = model.paths(), plant.gains.ravel() != 0.0
    np.testing.assert_array_equal(table["kind"].notna(), present)
    np.testing.assert_array_equal(table["integrates"], present & (np.arange(48) >= 40))
    assert (np.abs(table["gain"] - plant.gains.ravel()) < 3.5 * table["gain_stderr"]).all()
    assert np.median(np.abs(table["delay"] - plant.delays.ravel())[present]) < 0.2
    panels = model.plot_step().axes
    assert len(panels) == 48
    assert max(axes.get_xlim()[1] for axes in panels) < 350
    assert all("slope" in panels[place].texts[0].get_text() for place in np.flatnonzero(table["integrates"]))


def test_a_plant_without_noise_is_found_exactly():
    model = lf.procest(lf.Data(CLEAN, U), "auto")
    assert_is_the_plant(model, within=1e-5)
    assert model.disturbance == "white"


def test_units_and_levels_do_not_matter():
    scaled = lf.procest(lf.Data(1e6 * DATA.y + 3e8, U * [1e-5, 1, 1e4] + [1, 5, 1e6], dt=1e-3), "auto").paths()
    plain = lf.procest(DATA, "auto").paths()
    np.testing.assert_allclose(scaled["gain"], plain["gain"] * [1e11, 1e6, 1e2], rtol=2e-3)
    np.testing.assert_allclose(scaled["gain_stderr"], plain["gain_stderr"] * [1e11, 1e6, 1e2], rtol=0.02)
    np.testing.assert_allclose(scaled["delay"], plain["delay"] * 1e-3, rtol=0.01)


@pytest.mark.parametrize(
    ("kinds", "top", "bottom"),
    [
        (["P2DU"], [2], [64, 4.8, 1]),
        (["P2D"], [-1.5], [240, 38, 1]),
        (["P2DZ", "P2DUZ"], [-12, 1], [75, 20, 1]),
        (["P2DZ"], [40, 1], [100, 25, 1]),
        (["P0ID"], [0.05], [1, 0]),
        (["P1ID"], [0.1], [10, 1, 0]),
    ],
)
def test_each_kind_is_chosen(kinds, top, bottom):
    model = lf.procest(lf.Data(response(top, bottom, 7, U[:, 0]) + 0.4 * NOISE, U[:, :2]), "auto")
    assert model.paths()["kind"].tolist() in [[kind, None] for kind in kinds]
    truth = response(top, bottom, 7, np.ones(120))
    np.testing.assert_allclose(model.step(120)[:, 0, 0], truth, atol=0.05 * np.abs(truth).max())


def test_a_path_without_a_lag():
    model = lf.procest(lf.Data(2 * np.append(np.zeros(4), U[:-4, 0]) + NOISE, U[:, 0]), "auto")
    np.testing.assert_allclose(model.step(6), [0, 0, 0, 0, 2, 2], atol=0.03)


def test_bad_slices_and_lab_values():
    y, u = DATA.y.copy(), U.copy()
    y[300:500], u[900:1000, 1] = np.nan, np.nan
    assert_is_the_plant(lf.procest(lf.Data(y, u), "auto"))
    lab = lf.Data(np.where(np.arange(ROWS) % 10 == 0, CLEAN + 0.5 * NOISE, np.nan), U)
    assert_is_the_plant(lf.procest(lab, "auto"))


def test_a_column_under_control():
    plant, rng = wood_berry(), np.random.default_rng(0)
    setpoints = np.column_stack([steps(rng, 3000, (60, 200)) for _ in range(2)])
    noise = 0.03 * rng.normal(size=(3000, 2)) + signal.lfilter([0.02], [1, -0.995], rng.normal(size=(3000, 2)), axis=0)
    (y, u), states, integral = np.zeros((2, 3000, 2)), np.zeros((2, 2)), np.zeros(2)
    poles, delays = np.exp(-1 / plant.taus), plant.delays.astype(int)
    for t in range(3000):
        states = poles * states + plant.gains * (1 - poles) * u[t - 1 - delays, [0, 1]]
        y[t] = states.sum(axis=1) + noise[t]
        integral += (setpoints[t] - y[t]) / [8.3, 23.6]
        u[t] = np.array([0.3, -0.07]) * (setpoints[t] - y[t] + integral)
    model = lf.procest(lf.Data(y, u), "auto")
    np.testing.assert_allclose(model.dcgain(), plant.gains, rtol=0.08)
    np.testing.assert_allclose(model.paths()["delay"], plant.delays.ravel(), atol=0.2)


def test_few_steps_do_not_give_the_time_between_them_as_a_dead_time():
    t, rng = np.arange(600), np.random.default_rng(0)
    u = np.select([t < 10, t < 200, t < 400], [0.0, 100.0, 5.0], 70.0)
    y = (
        response([0.4], [2400, 140, 1], 3, u)
        + np.cumsum(np.cumsum(rng.normal(0, 3e-4, 600)))
        + rng.normal(0, 0.05, 600)
    )
    path = lf.procest(lf.Data(20 + y, u), "auto").paths().iloc[0]
    assert path["gain"] == pytest.approx(0.4, rel=0.15)
    assert path["delay"] < 8


def test_what_is_known_is_imposed():
    assert_is_the_plant(lf.procest(DATA, paths={("y", "u2"): None}))
    assert_is_the_plant(lf.procest(DATA, "auto", signs={("y", "u1"): 1, (0, 1): 1, ("Y", "u3"): -1}))
    assert lf.procest(DATA, "auto", fixed={"delay[u1]": 5.5, "delay[u2]": 3}).params["delay[u1]"] == 5.5
    table = lf.procest(lf.Data(DATA.y, U[:, [0, 2]]), "auto", paths={(0, 0): "P1", (0, 1): None}).paths()
    assert (table["kind"].tolist(), table["grade"].iloc[1]) == (["P1", None], None)


def test_limits_and_a_start_reach_each_output(column):
    data, model = column
    held = lf.procest(data, "auto", start=model, fixed={"delay[y2,u1]": 7.25}, bounds={"gain[y1,u1]": (0, None)})
    assert (held.params["delay[y2,u1]"], held.stderr["delay[y2,u1]"]) == (7.25, 0.0)
    np.testing.assert_allclose(held.dcgain(), model.dcgain(), rtol=0.05)
    with pytest.raises(lf.DataError, match=r"One is 'gain\[y1,u1\]'"):
        lf.procest(data, fixed={"gain[u1]": 1.0})
    with pytest.raises(lf.DataError, match="For 'y1': start must be"):
        lf.procest(data, "P2D", start=model)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"paths": {("u1", "y"): None}}, lf.DataError, "output first. There is no output 'u1'"),
        ({"paths": {("y", "steam"): "P1D"}}, lf.DataError, "no input 'steam'"),
        ({"paths": {"u1": "P1D"}}, lf.DataError, "pairs of an output and an input"),
        ({"paths": {("y", "u1"): "P9"}}, lf.DataError, "no process model"),
        ({"paths": {("y", "u1"): None, (0, 0): "P1"}}, lf.DataError, "twice"),
        ({"signs": {("y", "u1"): 0}}, lf.DataError, "1 or -1"),
        ({"signs": {("y", "u1"): 1}, "paths": {("y", "u1"): None}}, lf.DataError, "leaves it out"),
        ({"signs": {("y", "u1"): 1}, "fixed": {"gain[u1]": -2}}, lf.DataError, "rule out"),
        ({"signs": {("y", "u1"): -1}}, lf.IdentifiabilityError, "positive gain on the path from 'u1' to 'y'"),
    ],
)
def test_refusals(options, error, message):
    with pytest.raises(error, match=message):
        lf.procest(DATA, "auto", **options)


def test_inputs_that_move_together_or_not_at_all_are_named():
    with pytest.raises(lf.IdentifiabilityError, match="'u1' and 'u4' move together"):
        lf.procest(lf.Data(DATA.y, np.c_[U, 2 * U[:, 0] + 1]), "auto")
    with pytest.warns(lf.IdentifiabilityWarning, match="'u[14]' and 'u[14]' move so much together"):
        model = lf.procest(
            lf.Data(DATA.y, np.c_[U, U[:, 0] + 0.005 * np.random.default_rng(0).normal(size=ROWS)]), "auto"
        )
    assert model.paths()["grade"].tolist() == ["D", "A", "A", "D"]
    with pytest.warns(lf.IdentifiabilityWarning, match="For 'y1' and 'y2': Input 'u4' never moves"):
        model = lf.procest(lf.Data(np.c_[DATA.y, -DATA.y], np.c_[U, np.ones(ROWS)]), "auto")
    assert model.paths().loc[("y2", "u4"), "grade"] == "D"


def test_an_output_that_no_input_moves():
    with pytest.warns(lf.DataWarning, match="For 'y2': No input shows an effect"):
        model = lf.procest(lf.Data(np.c_[DATA.y, NOISE], U), "auto")
    assert not model.dcgain()[1].any()
    assert np.ptp(model.simulate(U)[:, 1]) == 0.0


def test_a_matrix_runs_as_its_parts_do(column):
    data, model = column
    y = data.y.copy()
    y[100:130, 0], y[400:410] = np.nan, np.nan
    gappy = lf.Data(y, data.u)
    for i, part in enumerate(model.parts.values()):
        own = gappy.select(y=i)
        assert part.params == lf.procest(data.select(y=i), "auto").params
        for run, options in (("simulate", {}), ("predict", {"horizon": 1}), ("predict", {"horizon": 7})):
            whole = getattr(model, run)(gappy, warmup=30, **options)
            np.testing.assert_allclose(whole[:, i], getattr(part, run)(own, warmup=30, **options), atol=1e-6)
        np.testing.assert_allclose(model.simulate(data.u)[:, i], part.simulate(data.u), atol=1e-9)
        np.testing.assert_allclose(model.forecast(gappy, U[:9, :2]).std[:, i], part.forecast(own, U[:9, :2]).std)
        np.testing.assert_allclose(
            model.confidence().step(40).std[:, i], part.confidence().step(40).std[:, 0], atol=1e-6
        )
    np.testing.assert_allclose(stepped(model.stream(), gappy), model.predict(gappy), atol=1e-9)


def test_a_matrix_converts_and_saves_with_exact_dead_times(column, tmp_path):
    data, model = column
    table, w = model.paths(), np.array([0.01, 0.3, 2.0])
    s = 1j * w[:, None]
    exact = table["gain"].to_numpy() * np.exp(-s * table["delay"].to_numpy()) / (1 + s * table["tau"].to_numpy())
    np.testing.assert_allclose(model.to_continuous().frequency_response(w).reshape(3, 4), exact, rtol=1e-9)
    for other in (model.to_state_space(), model.to_continuous().to_discrete(1.0)):
        np.testing.assert_allclose(other.step(60), model.step(60), atol=1e-8)
    plain = lf.procest(data, "auto", disturbance="coloured")
    np.testing.assert_allclose(plain.to_state_space().predict(data)[500:], plain.predict(data)[500:], atol=1e-3)
    model.save(tmp_path / "column.json")
    loaded = lf.load(tmp_path / "column.json")
    assert (repr(loaded), repr(loaded.parts["y2"])) == (repr(model), repr(model.parts["y2"]))
    np.testing.assert_array_equal(loaded.predict(data), model.predict(data))


def test_any_linear_models_join(column):
    data, model = column
    other = lf.ssest(data.select(y="y2"), order=3)
    joined = lf.join(model.parts["y1"], other)
    np.testing.assert_allclose(joined.step(30)[:, 1], other.step(30)[:, 0])
    np.testing.assert_allclose(joined.predict(data)[50:, 1], other.predict(data.select(y="y2"))[50:], atol=1e-6)
    assert joined.paths()["kind"].tolist() == ["P1D", "P1D", "lag", "lag"]
    with pytest.raises(lf.DataError, match="used twice"):
        lf.join(model, other)


def test_the_result_is_the_same_on_any_number_of_threads(column):
    assert lf.procest(column[0], "auto", threads=1).params == lf.procest(column[0], "auto", threads=3).params


def test_identify_for_control_returns_the_matrix(column):
    found = lf.identify(column[0], purpose="control")
    assert found.passed
    assert found.model.params == column[1].params


def test_the_command_writes_the_table_and_the_report(tmp_path):
    names = ["=temp", "steam", "<b>air", "feed"]
    pd.DataFrame(np.c_[DATA.y, U], columns=names).to_csv(tmp_path / "test.csv", index=False)
    arguments = ["fit", str(tmp_path / "test.csv"), "--dt", "1", "--y", "=temp", "--model", "procest", "--kind", "auto"]
    arguments += [part for name in names[1:] for part in ("--u", name)]
    arguments += ["--path", "=temp", "<b>air", "none", "--table", str(tmp_path / "paths.csv")]
    result = CliRunner().invoke(
        main, [*arguments, "--sign", "=temp", "feed", "-", "--report", str(tmp_path / "r.html")]
    )
    assert result.exit_code == 0, result.output
    table, page = pd.read_csv(tmp_path / "paths.csv"), (tmp_path / "r.html").read_text(encoding="utf-8")
    assert (table["output"].tolist(), table["input"].tolist()) == (["'=temp"] * 3, names[1:])
    np.testing.assert_allclose(table["gain"], [2, 0, -1], rtol=0.06)
    assert page.index("Step responses") < page.index("Residual tests")
    assert "<b>" not in page
    assert "positive gain" in CliRunner().invoke(main, [*arguments, "--sign", "=temp", "steam", "-"]).output


@pytest.mark.filterwarnings("ignore::lagfit.IdentifiabilityWarning")
def test_two_real_heaters_warm_their_own_sensors(public_data):
    frame = pd.read_csv(public_data.parent / "records" / "tclab_two_heaters.csv.gz")
    gains = lf.procest(lf.Data(frame[["y1", "y2"]], frame[["u1", "u2"]]), "auto").dcgain()
    assert (gains.diagonal() > 0.1).all()
    assert np.abs(gains).max() < 1.0
