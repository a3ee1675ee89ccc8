"""The command `lagfit batch`."""

import csv
import json
import os
import re
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import lagfit as lf
import pytest
from click.testing import CliRunner
from lagfit.cli.main import main
from plants import simulated
from scans import frame_of, write

OPTIONS = ["--y", "y", "--u", "u", "--dt", "1", "--na", "2", "--nb", "2", "--out", "models"]


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def log(path, seed=0, noise=0.05):
    path.parent.mkdir(parents=True, exist_ok=True)
    return write(frame_of(lf.Data(*simulated(300, seed, noise=noise))), path)


def batch(*arguments, status=0):
    result = CliRunner().invoke(main, ["batch", *OPTIONS, "--workers", "1", "--json", *arguments])
    assert result.exit_code == status, result.output
    return {row["source"]: row for row in json.loads(result.stdout)} if status < 2 else result.stderr


def statuses(rows):
    return [row["status"] for row in rows.values()]


def assert_model_is_of(row, tmp_path):
    expected = lf.arx(lf.read(row["source"], "y", "u", dt=1.0), na=2, nb=2)
    assert lf.load(tmp_path / "models" / row["model"]).params == expected.params


def test_models_summary_and_index_with_a_corrupt_file(tmp_path):
    for name, noise in (("good", 0.01), ("=<script>poor", 1.0), ("fair", 0.2)):
        log(tmp_path / "logs" / f"{name}.csv", noise=noise)
    (tmp_path / "logs" / "corrupt.csv").write_bytes(b"\x00\xff" * 100)
    rows = batch("logs/*.csv", status=1)
    assert statuses(rows) == ["fitted", "failed", "fitted", "fitted"]
    assert "Cannot read" in rows["logs/corrupt.csv"]["error"]
    assert_model_is_of(rows["logs/good.csv"], tmp_path)
    summary = list(csv.DictReader((tmp_path / "models/summary.csv").read_text().splitlines()))
    assert [row["model"] for row in summary] == ["'=<script>poor.json", "", "fair.json", "good.json"]
    assert float(summary[3]["b1"]) == pytest.approx(1.0, abs=0.01)
    page = (tmp_path / "models/index.html").read_text()
    assert re.findall(r"logs/(\S+)\.csv[ <]", page) == ["corrupt", "=&lt;script&gt;poor", "fair", "good"]
    assert "<script" not in page


def test_a_second_run_skips_only_what_is_finished_and_unchanged(tmp_path):
    paths = [log(tmp_path / "logs" / f"{k}.csv", k) for k in range(5)]
    batch("logs/*.csv")
    paths[0].touch()
    log(paths[1], 99)
    (tmp_path / "models/2.json").unlink()
    (tmp_path / "models/3.json").write_text("{")
    rows = batch("logs/*.csv")
    assert statuses(rows) == ["unchanged", "fitted", "fitted", "fitted", "unchanged"]
    for row in rows.values():
        assert_model_is_of(row, tmp_path)
    for options in (["--nk", "0"], ["--nk", "0", "--dt", "2"]):
        assert set(statuses(batch("logs/*.csv", *options))) == {"fitted"}


def test_a_source_that_fails_later_says_that_its_model_is_old(tmp_path):
    path = log(tmp_path / "a.csv")
    batch("a.csv")
    path.write_text("y,u\n1,2\n")
    assert "a.json is left from an earlier run" in batch("a.csv", status=1)["a.csv"]["warnings"]


def test_sources_of_one_name_never_overwrite_each_other(tmp_path):
    names = ["a/log.csv", "b/log.csv", "b/LOG.csv", "b/log.npy", "c/pump.csv", "d/pump.csv", "e/mine.csv"]
    for seed, name in enumerate(names):
        log(tmp_path / name, seed)
    (tmp_path / "models").mkdir()
    (tmp_path / "models/mine.json").write_text("mine")
    rows = batch(*names[:5]) | batch(*names[5:]) | batch(names[0])
    assert len({row["model"].casefold() for row in rows.values()}) == len(names)
    for row in rows.values():
        assert_model_is_of(row, tmp_path)
    assert (tmp_path / "models/mine.json").read_text() == "mine"


def test_results_beside_the_sources_are_no_sources(tmp_path):
    log(tmp_path / "models/a.csv")
    batch("models/*")
    assert list(batch("models/*")) == ["models/a.csv"]


def test_bad_usage(tmp_path):
    log(tmp_path / "models/summary.csv")
    assert "would overwrite" in batch("models/*.csv", status=2)
    assert "No file matches" in batch("logs/*.csv", status=2)
    assert "does not take --degree" in batch("logs/*.csv", "--degree", "2", status=2)


def test_a_killed_run_leaves_whole_models_and_the_next_completes_it(tmp_path):
    for k in range(200):
        log(tmp_path / "logs" / f"{k}.csv", k)
    command = [sys.executable, "-m", "lagfit", "batch", "logs/*.csv", *OPTIONS, "--workers", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        while len(list(tmp_path.glob("models/*.json"))) < 5 and process.poll() is None:
            time.sleep(0.002)
        process.kill()
        process.communicate(timeout=60)  # Ends only once the workers have gone too.
    left = [path for path in (tmp_path / "models").iterdir() if path.is_file()]
    assert 5 <= len(left) < 200
    assert all(lf.load(path).info.converged for path in left)
    rows = batch("logs/*.csv")
    assert (statuses(rows).count("unchanged"), len(list(tmp_path.glob("models/*.json")))) == (len(left), 200)
    assert_model_is_of(rows["logs/199.csv"], tmp_path)


def test_each_file_gets_its_own_structure_from_identify(tmp_path):
    log(tmp_path / "second.csv")
    write(frame_of(lf.Data(*simulated(300, a=[1.0, -0.5], b=[0.0, 0.0, 0.0, 1.0]))), tmp_path / "first.csv")
    line = "batch *.csv --y y --u u --model identify --workers 1 --out models"
    assert CliRunner().invoke(main, line.split()).exit_code == 0
    first, second = (lf.load(tmp_path / "models" / f"{name}.json") for name in ("first", "second"))
    assert (list(first.params), len(second.poles())) == (["a1", "b3"], 2)


def test_it_exits_on_a_system_without_pgrep(tmp_path):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert any(name.startswith("psutil") for name in project["dependencies"])  # Here, Dask would bring it anyway.
    for k in range(2):
        log(tmp_path / f"{k}.csv", k)
    command = [sys.executable, "-m", "lagfit", "batch", "*.csv", *OPTIONS, "--workers", "2"]
    done = subprocess.run(
        command, env=os.environ | {"PATH": ""}, capture_output=True, text=True, timeout=120, check=True
    )
    assert (done.stdout[:17], "Warning" in done.stderr) == ("2 files: 2 fitted", False)


def test_a_read_only_model_fails_its_source_alone(tmp_path):
    for name in "ab":
        log(tmp_path / f"{name}.csv")
    batch("*.csv")
    (locked := tmp_path / "models/a.json").chmod(0o444)
    before = locked.read_text()
    rows = batch("*.csv", "--nk", "0", status=1)
    assert (statuses(rows), locked.read_text()) == (["failed", "fitted"], before)
    assert "read-only" in rows["a.csv"]["error"]
