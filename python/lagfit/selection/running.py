"""Runs independent tasks on threads, with a progress bar if one is wanted."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias, TypeVar

Progress: TypeAlias = bool | Callable[[int, int], object]

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def run_all(
    task: Callable[[_Item], _Result], items: Sequence[_Item], threads: int, progress: Progress
) -> list[_Result]:
    """The results, in the items' order. An interruption drops the tasks that have not started."""
    from concurrent.futures import ThreadPoolExecutor

    results = []
    pool = ThreadPoolExecutor(threads)
    try:
        with _reporter(progress) as report:
            for result in pool.map(task, items) if threads > 1 else map(task, items):
                results.append(result)
                report(len(results), len(items))
    finally:
        pool.shutdown(cancel_futures=True)
    return results


@contextlib.contextmanager
def _reporter(progress: Progress) -> Iterator[Callable[[int, int], object]]:
    if callable(progress):
        yield progress
    elif progress:
        from rich import console
        from rich import progress as bars

        with bars.Progress(console=console.Console(stderr=True), redirect_stdout=False, redirect_stderr=False) as bar:
            line = bar.add_task("Fitting", total=None)
            yield lambda done, total: bar.update(line, completed=done, total=total)
    else:
        yield lambda done, total: None
