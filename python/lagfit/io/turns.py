"""Lets threads take turns at the reading that is not safe to do side by side.

On text, pandas enters `warnings.catch_warnings` in calls as plain as `astype`. If two threads overlap there, each puts
back the other's filters, and the process is left ignoring warnings. Other readers may do the same.
"""

import contextlib
import os
import threading
from collections.abc import Iterator
from typing import TypeVar

from lagfit.core.supervision import checkpoint

_Item = TypeVar("_Item")

_lock = threading.Lock()
_own = threading.local()  # Its `lock` is the one that this thread holds, if any.


def _renew_lock() -> None:
    """Give a forked child a lock of its own, since the thread that held the old one does not exist there."""
    global _lock
    _lock = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_lock)


@contextlib.contextmanager
def own_turn() -> Iterator[None]:
    """Wait until no other thread has its turn. A timeout or a cancel ends the wait."""
    try:
        _take()
        checkpoint()
        yield
    finally:
        _give_up()


@contextlib.contextmanager
def out_of_turn() -> Iterator[None]:
    """Let other threads have their turns during a long step that is safe, if this thread has its own."""
    had_turn = _give_up()
    yield
    if had_turn:
        _take()


def _take() -> None:
    lock = _lock
    while not lock.acquire(timeout=0.05):
        checkpoint()
    _own.lock = lock


def _give_up() -> bool:
    lock = vars(_own).pop("lock", None)
    if lock is not None:
        lock.release()
    return lock is not None


def in_turns(items: Iterator[_Item]) -> Iterator[_Item]:
    """Yield the items, making each in a turn of its own. Other threads go on while it is used."""
    while True:
        with own_turn():
            item = next(items, None)
        if item is None:
            return
        yield item
