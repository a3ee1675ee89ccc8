import json
import shlex
from pathlib import Path

import lagfit as lf
import pandas as pd
import pytest
from click.testing import CliRunner
from control_loops import PLANTS, record
from lagfit.cli.main import main

TUNE = "tune log.csv --y temp --u valve --dt 1"


def lagfit(line, *more):
    return CliRunner().invoke(main, [*shlex.split(line), *map(str, more)], catch_exceptions=False)


@pytest.fixture(autouse=True)
def _log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = record(*PLANTS["lag"])
    pd.DataFrame({"valve": data.u[:, 0], "temp": data.y[:, 0]}).to_csv("log.csv", index=False)


def test_a_log_and_its_saved_model_give_the_librarys_settings():
    result = lagfit(f"{TUNE} --kind P1D --out plant.json --plot loop.png")
    model = lf.load("plant.json")
    assert result.stdout == f"{model}\n\n{lf.tune_pid(model)}\n" == lagfit("tune plant.json").stdout
    assert Path("loop.png").read_bytes().startswith(b"\x89PNG")
    for line, options in [
        ("--ms 1.5 --pi", {"ms": 1.5, "derivative": False}),
        ("--rule lambda --closed-loop-time 50 --pid", {"rule": "lambda", "closed_loop_time": 50, "derivative": True}),
    ]:
        found = json.loads(lagfit(f"tune plant.json --json {line}").stdout)
        assert found["parallel"] == lf.tune_pid(model, **options).parallel._asdict()


def test_the_kind_is_chosen_by_default():
    found = json.loads(lagfit(f"{TUNE} --json").stdout)
    assert (found["kp"], found["ti"]) == pytest.approx((0.625, 30), rel=0.05)


def test_the_path_of_a_saved_model_is_named():
    lf.StateSpace(0.9, [[0.1, -0.2]], 1, delays=[4, 4], u_names=["a", "b"]).save("two.json")
    assert "'a' and 'b'" in lagfit("tune two.json").stderr
    assert json.loads(lagfit("tune two.json --u b --json").stdout)["reduced"]["gain"] == pytest.approx(-2)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"{TUNE} --ms 1.4 --rule simc", "one or the other"),
        (f"{TUNE} --plot log.csv", "overwrite"),
        (f"{TUNE} --plot loop.txt", "'.png'"),
        (f"{TUNE} --kind P1D --plot nowhere/loop.png", "Cannot write"),
        ("tune plant.json --kind P1D", "saved model"),
        ("tune plant.json --u a --u b", "once"),
        ("tune plant.json", "plant.json"),
    ],
)
def test_bad_input_leaves_no_file(line, message):
    result = lagfit(line)
    assert (result.exit_code, [path.name for path in Path().iterdir()]) == (2, ["log.csv"])
    assert message in result.stderr


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("tclab_step.csv", "--y c3 --u c2 --time c1"),
        ("tclab_rounded.csv", "--y c4 --u c2 --u c3 --time c1"),
        ("tclab_units.txt", "--y 'Temperature 1' --u 'Heater 1' --u 'Heater 2'"),
    ],
)
def test_tclab(public_data, name, options):
    found = json.loads(lagfit(f"tune --kind P1D --json {options}", public_data.parent / "files" / name).stdout)
    # A TCLab heater has a gain of 0.3 to 1 degree per percent, a lag of 2 to 4 minutes, and a dead time of 5 to 25 s.
    assert 3 < found["kp"] < 50
    assert 40 < found["ti"] < 200
    assert found["intervals"]["stable"] > 0.95


def test_an_input_that_is_left_out_does_not_lead_the_search_astray(public_data):
    data = lf.read(public_data.parent / "files" / "tclab_units.txt", y="Temperature 1", u="Heater 1")
    assert 0.3 < lf.procest(data, "auto").dcgain() < 1.0
