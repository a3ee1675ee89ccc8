"""Runs independent tasks on threads, or on any executor, and gives their results in order."""

import contextlib
import contextvars
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from lagfit.core.supervision import Supervisor, checkpoint, step_done
from lagfit.errors import ScanError

if TYPE_CHECKING:
    from concurrent.futures import Future

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def awaited(future: "Future[_Result]") -> _Result:
    """Wait for a future's result, in short waits.

    One long wait would miss a timeout, and a Ctrl-C that the system gave to another thread.
    """
    from concurrent.futures import wait

    while not wait([future], 0.05).done:
        checkpoint()
    checkpoint()
    return future.result()


def in_order(
    submit: Callable[[_Item], "Future[_Result]"], items: Iterable[_Item], ahead: int
) -> Generator[_Result, None, None]:
    """Submit the items, and yield their results in order.

    At most `ahead` tasks are under way or waiting to be taken, which bounds the memory for their results.
    """
    futures: deque[Future[_Result]] = deque()
    for item in items:
        futures.append(submit(item))
        if len(futures) >= ahead:
            yield awaited(futures.popleft())
    while futures:
        yield awaited(futures.popleft())


class _ClusterExecutor:
    """Gives a Dask client's tasks as standard futures.

    Dask's own executor takes a result for an exception if the worker that holds it dies just as it is fetched.
    """

    def __init__(self, client: Any) -> None:
        self._client = client
        self.unfinished: set[Any] = set()

    def submit(self, task: Callable[..., _Result], *arguments: Any) -> "Future[_Result]":
        from concurrent.futures import Future

        local: Future[_Result] = Future()

        def pass_on(remote: Any) -> None:
            try:
                local.set_result(remote.result())
            except BaseException as error:  # Whoever waits gets it.
                local.set_exception(error)
            self.unfinished.discard(remote)

        remote = self._client.submit(task, *arguments, pure=False)
        self.unfinished.add(remote)
        remote.add_done_callback(pass_on)
        return local


@contextlib.contextmanager
def cluster_executor(client: Any) -> Iterator[_ClusterExecutor]:
    """Provide an executor for a Dask client, and cancel the tasks that are left at the end."""
    executor = _ClusterExecutor(client)
    try:
        yield executor
    finally:
        if left := list(executor.unfinished):
            client.cancel(left)


def cluster_slots(client: Any) -> int:
    """Return how many tasks a cluster can run at once, but at least 4, since one that is starting may report none."""
    if client.status != "running":
        raise ScanError(f"The Dask client is {client.status}, so it cannot take work.")
    return int(max(sum(client.nthreads().values()), 4))


def on_threads(
    task: Callable[[_Item], _Result], items: Iterable[_Item], threads: int, ahead: int
) -> Generator[_Result, None, None]:
    """Run a task for each item on threads, and yield the results in order.

    An error or an interruption ends the other tasks too.
    """
    from concurrent.futures import ThreadPoolExecutor

    abandoned, context = threading.Event(), contextvars.copy_context()
    of_tasks = Supervisor("A task", cancel=abandoned)

    def attempt(item: _Item) -> _Result:
        return context.copy().run(of_tasks.run, task, item)

    if threads <= 1:
        yield from map(attempt, items)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        yield from in_order(lambda item: pool.submit(attempt, item), items, ahead)
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)


def run_all(task: Callable[[_Item], _Result], items: Sequence[_Item], threads: int) -> list[_Result]:
    """Run a task for each item on threads, and return the results. Each counts as a step of progress."""
    results = []
    with contextlib.closing(on_threads(task, items, threads, len(items))) as running:
        for result in running:
            results.append(result)
            step_done(len(items))
    return results
