import io
import json
import re
from pathlib import Path

import lagfit as lf
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from lagfit.cli.main import main
from narx_jobs import nonlinear_data
from plants import simulated

FIT = "fit log.csv --y temp --u valve --time t --na 2 --nb 2"


def lagfit(line, *more):
    return CliRunner().invoke(main, [*line.split(), *map(str, more)], catch_exceptions=False)


@pytest.fixture(autouse=True)
def log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    y, u = simulated()
    frame = pd.DataFrame({"t": 2.0 * np.arange(len(y)), "valve": u + 50.0, "temp": y + 20.0})
    frame.to_csv("log.csv", index=False)
    return frame


def test_demo():
    result = lagfit("demo")
    fits = {name: float(fit) for name, fit in re.findall(r"^(true plant|chosen) .* ([\d.]+)%$", result.stdout, re.M)}
    assert fits["chosen"] == pytest.approx(fits["true plant"], abs=0.5)
    assert "The model passes" in Path("lagfit-demo.html").read_text(encoding="utf-8")


def test_fit_equals_the_library(log):
    result = lagfit(f"{FIT} --out plant.json --json --split 0.7")
    expected = lf.arx(lf.Data(log.temp, log.valve, 2.0)[:700], na=2, nb=2)
    assert json.loads(result.stdout)["params"] == pytest.approx(dict(expected.params))
    assert str(lf.load("plant.json")) == str(expected)
    assert str(expected) in lagfit(f"{FIT} --split 0.7").stdout


@pytest.mark.parametrize(
    ("name", "options", "least_fit"),
    [
        ("hair_dryer.csv", "--y y_temperature --u u_voltage --dt 0.08 --na 2 --nb 2 --nk 3", 83),
        ("gas_furnace.csv", "--y y_co2 --u u_gas_rate --model bj --nb 3 --nc 0 --nd 2 --nf 2 --nk 3", 70),
    ],
)
def test_fit_on_public_data(public_data, name, options, least_fit):
    result = lagfit(f"fit {options} --json", public_data / name)
    assert json.loads(result.stdout)["fit"]["rows"][0]["free_run"] > least_fit


def test_simulate_with_and_without_measured_outputs(log):
    lagfit(f"{FIT} --out plant.json")
    model, data = lf.load("plant.json"), lf.Data(log.temp, log.valve, 2.0)
    result = lagfit("simulate plant.json log.csv --time t")
    written = pd.read_csv(io.StringIO(result.stdout))
    np.testing.assert_allclose(written, np.column_stack([log.t, model.simulate(data)]))
    assert "free-run fit" in result.stderr
    ahead = json.loads(lagfit("simulate plant.json log.csv --horizon 3 --json").stdout)
    np.testing.assert_allclose(ahead["outputs"]["temp"], model.predict(data, 3))

    log[["valve"]].to_csv("plan.csv", index=False)
    assert lagfit("simulate plant.json plan.csv --out run.csv").stdout == ""
    np.testing.assert_allclose(pd.read_csv("run.csv").temp, model.simulate(data.u))


def test_validate_exits_with_its_verdict():
    lagfit(f"{FIT} --out good.json --split 700 --report fit.html")
    lagfit(f"{FIT} --nk 2 --out bad.json")
    good, bad = (
        lagfit(f"validate {name}.json log.csv --time t --json --report {name}.html") for name in ("good", "bad")
    )
    assert (good.exit_code, bad.exit_code) == (0, 1)
    assert json.loads(bad.stdout)["tests"]["input"]["outcome"] == "failed"
    assert [
        ("The model fails" in Path(f"{name}.html").read_text(encoding="utf-8")) for name in ("fit", "good", "bad")
    ] == [False, False, True]
    assert lagfit("validate good.json log.csv --dt 5").exit_code == 2


def test_inspect_and_mark_outliers(log):
    log.loc[300, "temp"] += 40.0
    log.rename(columns={"temp": "temp\x1b[31m (K)"}).to_csv("log.csv", sep=";", decimal=",", index=False)
    overview = lagfit("inspect log.csv").stdout
    assert all(words in overview for words in ("semicolon", "dt = 2", "temp\\x1b[31m [K]"))
    result = json.loads(lagfit("inspect log.csv --u valve --time t --json --y", "temp\x1b[31m").stdout)
    assert [(found["kind"], found["rows"]) for found in result["findings"]] == [("outliers", [[300, 301]])]
    fitted = lagfit("fit log.csv --u valve --na 2 --nb 2 --mark-outliers --json --y", "temp\x1b[31m")
    assert json.loads(fitted.stdout)["params"]["a1"] == pytest.approx(-1.5, abs=0.01)


def test_a_name_that_looks_like_a_formula_stays_text():
    lf.Polynomial(B=[0, 1], y_names="=1+1", u_names="valve", dt=2.0).save("plant.json")
    assert lagfit("simulate plant.json log.csv").stdout.splitlines()[0] == '"time","\'=1+1"'


def test_warnings_go_to_standard_error():
    result = lagfit(f"{FIT} --model armax --nc 3 --nk 4 --max-iterations 0 --json")
    assert (result.exit_code, json.loads(result.stdout)["info"]["converged"]) == (0, False)
    assert result.stderr.startswith("Warning: The armax fit did not converge")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (FIT.replace("temp", "tmep"), "'t', 'valve' and 'temp'"),
        (FIT.replace("log.csv", "absent.csv"), "absent.csv"),
        (FIT.replace("--y temp", ""), "output column"),
        (f"{FIT} --model bj", "does not take --na"),
        (f"{FIT} --model armax", "needs --nc"),
        (f"{FIT} --nk two", "not a whole number"),
        (f"{FIT} --out log.csv", "overwrite"),
        (f"{FIT} --out same --report same", "overwrite"),
        (f"{FIT} --out absent/plant.json", "Cannot write"),
        ("simulate log.csv log.csv", "not valid JSON"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(line, cause):
    before = Path("log.csv").read_bytes()
    result = lagfit(line)
    assert (result.exit_code, result.stdout, Path("log.csv").read_bytes()) == (2, "", before)
    assert cause in result.stderr


def test_narx_from_fit_to_report(log):
    y, u = nonlinear_data(len(log))
    log["temp"], log["valve"] = y + 20.0, u + 50.0
    log.to_csv("log.csv", index=False)
    fitted = lagfit(f"{FIT} --model narx --degree 2 --terms 9 --feature abs --out m.json --report m.html --json")
    expected = lf.narx(lf.Data(log.temp, log.valve, 2.0), na=2, nb=2, terms=9, features="abs")
    assert json.loads(fitted.stdout)["params"] == pytest.approx(dict(expected.params))
    assert json.loads(fitted.stdout)["err"] == pytest.approx(dict(expected.err))
    assert all(text in Path("m.html").read_text(encoding="utf-8") for text in ("ERR", *expected.terms))
    run = pd.read_csv(io.StringIO(lagfit("simulate m.json log.csv --time t").stdout))
    np.testing.assert_allclose(run.temp, expected.simulate(lf.Data(log.temp, log.valve, 2.0)))
    listed = lagfit("fit log.csv --y temp --u valve --model narx --json --terms", "1, temp[t-1],(valve[t-1]-50)^2")
    assert list(json.loads(listed.stdout)["params"]) == ["1", "temp[t-1]", "(valve[t-1]-50)^2"]
    assert "does not take --degree" in lagfit(f"{FIT} --degree 2").stderr


@pytest.mark.parametrize(
    ("options", "fit"),
    [
        ("subspace --method cva --horizon 8", lambda data: lf.subspace(data, method="cva", horizon=8)),
        ("ssest --order 2 --feedthrough", lambda data: lf.ssest(data, order=2, feedthrough=True)),
        ("procest --kind P2UZ", lambda data: lf.procest(data, "P2UZ")),
        ("tfest --poles 2 --zeros 0 --delay 0.5", lambda data: lf.tfest(data, poles=2, zeros=0, delay=0.5)),
    ],
)
def test_state_space_and_continuous_fits(log, options, fit):
    result = lagfit(f"fit log.csv --y temp --u valve --time t --out m.json --report m.html --json --model {options}")
    expected = fit(lf.Data(log.temp, log.valve, 2.0))
    assert json.loads(result.stdout)["info"]["loss"] == pytest.approx(expected.info.loss)
    np.testing.assert_allclose(lf.load("m.json").step(20), expected.step(20), atol=1e-6)
    assert "Step response" in Path("m.html").read_text(encoding="utf-8")


def test_identify_takes_a_file_to_a_model_and_a_report(log):
    result = lagfit("identify log.csv --y temp --u valve --time t --out plant.json --report report.html")
    expected = lf.arx(lf.Data(log.temp, log.valve, 2.0), na=2, nb=2)
    assert (result.exit_code, str(lf.load("plant.json"))) == (0, str(expected))
    assert "lf.arx(data, na=2, nb=2, nk=1)" in result.stdout
    assert "lf.arx(data, na=2, nb=2, nk=1)" in Path("report.html").read_text(encoding="utf-8")


def test_identify_with_a_horizon_and_a_split():
    found = json.loads(lagfit("identify log.csv --y temp --u valve --purpose 3 --split 0.7 --json").stdout)
    assert "3 steps ahead" in found["verdict"]
    assert found["fit"]["rows"][0]["free_run"] > 90


def test_identify_exits_with_1_when_no_model_is_any_good(log):
    log.assign(valve=np.random.default_rng(9).normal(size=len(log))).to_csv("log.csv", index=False)
    result = lagfit("identify log.csv --y temp --u valve")
    assert (result.exit_code, "No relation" in result.stdout) == (1, True)
