"""Runs clang-tidy on our C++. Sources are joined into a few units, so that Eigen is parsed only that often."""

import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pybind11

ROOT = Path(__file__).resolve().parents[1]
FLAGS = [
    "-std=c++20",
    "-Wall",
    "-Wextra",
    f"-I{ROOT / 'cpp/engine'}",
    f"-isystem{ROOT / 'cpp/third_party/eigen'}",
    f"-isystem{pybind11.get_include()}",
    f"-isystem{sysconfig.get_path('include')}",
    '-DLAGFIT_COMPILER=""',
]


def tidy(folder: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        unit = Path(scratch) / "unit.cpp"
        unit.write_text("".join(f'#include "{path}"  // NOLINT\n' for path in sorted((ROOT / folder).rglob("*.cpp"))))
        tool = Path(sys.executable).with_name("clang-tidy")
        return subprocess.run([tool, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit, "--", *FLAGS]).returncode


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        sys.exit(any(list(pool.map(tidy, ["cpp/engine", "cpp/bindings"]))))
