"""Runs a format's library in a child process.

On a damaged file these libraries can crash, loop or ask for terabytes, and on a sound one they print, log and warn.
In a child, none of that reaches the user's process.
"""

import contextlib
import importlib
import os
import pickle
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from lagfit.core.text import printable
from lagfit.errors import DataError

Result = TypeVar("Result")

# The limits grow with the file. They allow for deflate's best ratio, of about 1,000, and for a slow network drive.
LEAST_MEMORY, MEMORY_PER_BYTE = 2**30, 1000
LEAST_SECONDS, SECONDS_PER_BYTE = 60.0, 5e-6

_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from lagfit.io.formats.child import serve; serve()"
_CRASHES = ("SIGSEGV", "SIGBUS", "SIGABRT", "SIGFPE", "SIGILL")
_WINDOWS_CRASH = 0xC0000000  # Exit codes from here on are faults, such as an access violation.


class MissingLibraryError(DataError):
    """A format's library is not installed, or cannot be imported."""


def library(module: str, purpose: str, extra: str | None = "instruments") -> Any:
    """Import a format's library, or raise an error that says how to get it."""
    try:
        return importlib.import_module(module)
    except MemoryError:
        raise
    except Exception as error:
        package = module.partition(".")[0]
        if extra and isinstance(error, ModuleNotFoundError) and error.name in (package, module):
            advice = f"which comes with lagfit's extra '{extra}': pip install 'lagfit[{extra}]'."
        else:
            advice = f"which cannot be imported ({_described(error)})."
        raise MissingLibraryError(f"{purpose} needs {package}, {advice}") from error


def in_child(kind: str, function: Callable[..., Result], path: Path, *arguments: object) -> Result:
    """Return `function(path, *arguments)`, computed in a child process. Any failure is a DataError with its cause."""
    import subprocess
    import tempfile

    if not sys.executable or getattr(sys, "frozen", False):
        raise DataError(f"{kind} files are read in a child process, but sys.executable names no Python to run it.")
    path.open("rb").close()  # So that a lack of permission is not taken for damage.
    size = path.stat().st_size
    seconds = LEAST_SECONDS + SECONDS_PER_BYTE * size
    request = pickle.dumps((kind, LEAST_MEMORY + MEMORY_PER_BYTE * size, function, (path.resolve(), *arguments)))
    # Each thread of a pool would count against the limit on memory.
    environment = os.environ | dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "NUMEXPR_NUM_THREADS"), "1")
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # A read-only machine has no such folder, and most formats need none.
            environment["TMPDIR"] = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        command = [sys.executable, "-I", "-c", _PROGRAM, *map(str, sys.path)]
        try:
            done = subprocess.run(command, input=request, capture_output=True, timeout=seconds, env=environment)
        except subprocess.TimeoutExpired:
            raise DataError(f"the {kind} reader was stopped after {seconds:.0f} s. The file may be damaged.") from None
        except OSError as error:
            raise DataError(f"the child process that reads {kind} files did not start ({_described(error)}).") from None
    if done.returncode != 0 or not done.stdout:
        raise DataError(_cause_of_exit(kind, done.returncode, done.stderr))
    result: Result
    result, failure = pickle.loads(done.stdout)  # From `serve`, never from the file.
    if failure:
        raise DataError(failure)
    return result


def _cause_of_exit(kind: str, code: int, output: bytes) -> str:
    name = {-number: number.name for number in signal.Signals}.get(code)
    if name in _CRASHES or code >= _WINDOWS_CRASH:
        return f"it is probably damaged, since the {kind} reader crashed on it ({name or hex(code)})."
    if name:
        likely = " The system does that when memory runs out." if name == "SIGKILL" else ""
        return f"the child process that reads {kind} files was killed ({name}).{likely}"
    last_line = output.decode(errors="replace").strip().rpartition("\n")[2]
    return f"the child process that reads {kind} files failed ({printable(last_line[:200]) or f'exit code {code}'})."


def _described(error: BaseException) -> str:
    return printable(f"{type(error).__name__}: {error}"[:200])


def serve() -> None:
    """Answer the one request of `in_child`, and end the process."""
    kind, memory, function, arguments = pickle.load(sys.stdin.buffer)
    with os.fdopen(os.dup(1), "wb") as answer:
        # What a library prints must not get into the answer, nor pile up in the parent.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        memory = _limit_memory(memory)
        result, failure = None, ""
        try:
            result = function(*arguments)
        except Exception as error:
            failure = _cause_of_error(kind, error, memory)
        pickle.dump((result, failure), answer, pickle.HIGHEST_PROTOCOL)
    os._exit(0)  # Files that a library left open or half read need no tidying.


def _cause_of_error(kind: str, error: Exception, memory: int) -> str:
    if isinstance(error, DataError):
        return str(error)
    if isinstance(error, MemoryError) or isinstance(error.__cause__, MemoryError):
        return (
            f"the {kind} reader ran out of memory, of which it may take {memory / 2**30:.1f} GB. "
            "Either the file is too large, or it states a wrong size."
        )
    if isinstance(error, ImportError):
        return f"the {kind} reader lacks a module ({_described(error)})."
    return f"it is damaged, or no {kind} file of a kind that can be read ({_described(error)})."


def _limit_memory(most: int) -> int:
    """Limit this process's memory where the system allows it, and return the limit. Also forbid core dumps."""
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            present, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
            most = min(most, os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))
            most = most if present == resource.RLIM_INFINITY else min(most, present)
            resource.setrlimit(resource.RLIMIT_DATA, (most, ceiling))
    return most
