"""Runs independent tasks on threads, and counts each as a step of progress."""

import contextvars
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

from lagfit.supervision import Supervisor, step_done

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def run_all(task: Callable[[_Item], _Result], items: Sequence[_Item], threads: int) -> list[_Result]:
    """The results, in the items' order. An error or an interruption ends the other tasks too."""
    from concurrent.futures import Future, ThreadPoolExecutor, wait

    abandoned, context = threading.Event(), contextvars.copy_context()
    of_tasks = Supervisor("A task", cancel=abandoned)

    def attempt(item: _Item) -> _Result:
        return context.copy().run(of_tasks.run, task, item)

    def awaited(future: Future[_Result]) -> _Result:
        # One long wait would miss a Ctrl-C that the system gave to another thread.
        while not wait([future], 0.05).done:
            pass
        return future.result()

    results = []
    pool = ThreadPoolExecutor(threads)
    try:
        futures = [pool.submit(attempt, item) for item in items] if threads > 1 else []
        for result in map(awaited, futures) if futures else map(attempt, items):
            results.append(result)
            step_done(len(items))
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)
    return results
