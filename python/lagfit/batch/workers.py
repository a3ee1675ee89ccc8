"""Runs a function on many items, in processes or on a cluster. An item that ends its worker fails alone."""

import contextlib
import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from lagfit.arguments import limited_threads, whole_number
from lagfit.errors import DataError
from lagfit.running import cluster_executor, cluster_slots, in_order
from lagfit.supervision import Supervisor, present_client

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 256
_BLAS_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def spread(
    task: Callable[[_Item], _Result], items: Iterable[_Item], workers: int | None, crashed: Callable[[_Item], _Result]
) -> Generator[_Result, None, None]:
    """The results, in order. Items are taken only as workers need them."""
    import joblib

    cpus, rest = joblib.cpu_count(), iter(items)
    wanted = cpus if workers is None else whole_number(workers, "workers", 1, 1024)
    if client := present_client():
        _require_portable(task)
        yield from _Batches(task, rest, 1, crashed).on(partial(cluster_executor, client), 2 * cluster_slots(client))
        return
    first = list(islice(rest, wanted))
    if len(first) <= 1:
        yield from map(partial(_quietly, task), chain(first, rest))
        return
    _require_portable(task)
    threads = max(cpus // len(first), 1)
    yield from _Batches(task, chain(first, rest), threads, crashed).on(partial(_pool, len(first), threads), 3 * wanted)


def _require_portable(task: object) -> None:
    from joblib.externals.loky.backend.reduction import dumps

    try:
        dumps(task)
    except (pickle.PicklingError, TypeError) as error:
        raise DataError(f"The fit cannot be sent to a worker process: {error}. Use workers=1.") from error


def _quietly(task: Callable[[_Item], _Result], item: _Item) -> _Result:
    """Its steps are not those of the call around it."""
    return Supervisor("A task").run(task, item)


@contextlib.contextmanager
def _pool(workers: int, threads: int) -> Iterator[Any]:
    """joblib's processes, which take lambdas and need no guard in the main script. None outlives the call."""
    from joblib.externals.loky import ProcessPoolExecutor

    limits = dict.fromkeys(_BLAS_THREADS, str(threads))
    pool = ProcessPoolExecutor(workers, initializer=_follow_parent, initargs=[os.getpid()], env=limits)
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _follow_parent(parent: int) -> None:
    """Ctrl-C is the parent's to handle. If that is killed, nothing else would end its workers."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()


def _run_batch(task: Callable[[_Item], _Result], threads: int, items: list[_Item]) -> tuple[bytes, float]:
    """The results go by plain pickle, at half the cost of the executor's own."""
    began = time.perf_counter()
    with limited_threads(threads):
        return pickle.dumps([task(item) for item in items], pickle.HIGHEST_PROTOCOL), time.perf_counter() - began


class _Batches:
    """Quick items go to a worker many at a time, since each trip costs about a millisecond."""

    def __init__(self, task: Callable[[Any], Any], items: Iterator[Any], threads: int, crashed: Callable[[Any], Any]):
        self._run, self._items, self._crashed = partial(_run_batch, task, threads), items, crashed
        self._size = 1
        self._sent: deque[list[Any]] = deque()

    def on(self, open_executor: Callable[[], Any], ahead: int) -> Generator[Any, None, None]:
        """A crash does not say which item caused it, so those under way then go one at a time."""
        while True:
            yield from self._until_a_crash(open_executor, self._batches(), ahead)
            if not self._sent:
                return
            suspects = deque(chain(*self._sent))
            while suspects:
                singly = ([suspects.popleft()] for _ in range(len(suspects)))
                yield from self._until_a_crash(open_executor, singly, 1)
                yield from map(self._crashed, chain(*self._sent))

    def _batches(self) -> Iterator[list[Any]]:
        while batch := list(islice(self._items, self._size)):
            yield batch

    def _until_a_crash(
        self, open_executor: Callable[[], Any], batches: Iterator[list[Any]], ahead: int
    ) -> Generator[Any, None, None]:
        """Leaves what was sent and did not come back."""

        def submit(batch: list[Any]) -> Any:
            self._sent.append(batch)
            return executor.submit(partial(self._run, batch))

        self._sent.clear()
        with open_executor() as executor:
            try:
                for pickled, seconds in in_order(submit, batches, ahead):
                    results = pickle.loads(pickled)
                    self._sent.popleft()
                    fitting = int(_BATCH_SECONDS * len(results) / (seconds + 1e-9))
                    self._size = max(min(fitting, 2 * self._size, _LARGEST_BATCH), 1)
                    yield from results
            except Exception as error:
                if type(error).__name__ not in ("KilledWorker", "TerminatedWorkerError", "PicklingError"):
                    raise
