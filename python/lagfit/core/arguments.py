"""Checks of the plain arguments that many functions share."""

import contextlib
import math
import numbers
import reprlib
from collections.abc import Collection, Iterator, Sequence
from contextvars import ContextVar
from typing import TypeAlias, cast

import numpy as np

from lagfit.core.arrays import Integers
from lagfit.core.cpus import usable_cpus
from lagfit.errors import DataError

Order: TypeAlias = int | Sequence[int] | Sequence[Sequence[int]] | Integers


def whole_number(value: object, name: str, least: int = 0, most: int = 10**15) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise DataError(f"{name} must be a whole number, not {reprlib.repr(value)}.")
    if value < least:
        raise DataError(f"{name} must be at least {least:,}, not {value}.")
    if value > most:
        raise DataError(f"{name} is above the limit of {most:,}.")
    return int(value)


def positive_number(value: object, name: str) -> float:
    if (
        isinstance(value, bool | np.timedelta64)
        or not isinstance(value, numbers.Real)
        or value <= 1e-300
        or not value < 1e300
    ):
        raise DataError(f"{name} must be a positive number, not {reprlib.repr(value)}.")
    return float(value)


def finite_number(value: object, name: str) -> float:
    if (
        isinstance(value, bool | np.timedelta64)
        or not isinstance(value, numbers.Real)
        or not -1e308 < cast(float, value) < 1e308
    ):
        raise DataError(f"{name} must be a finite number, not {reprlib.repr(value)}.")
    return float(value)


def interval(given: object) -> tuple[float, float]:
    """Check a pair of bounds, and return it with infinity in place of None."""
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise DataError(f"bounds must be a pair (low, high), with None for no bound, not {reprlib.repr(given)}.")
    low, high = (
        free if end is None or (isinstance(end, float) and end == free) else finite_number(end, "A bound")
        for end, free in zip(given, (-math.inf, math.inf), strict=True)
    )
    return low, high


def frequency_band(given: object, dt: float, name: str = "band") -> tuple[float, float]:
    """Convert a band from rad per time unit to rad per sample. An end that is None becomes 0 or pi."""
    if given is None:
        return 0.0, math.pi
    if not isinstance(given, list | tuple | np.ndarray) or np.shape(np.array(given, dtype=object)) != (2,):
        raise DataError(f"{name} must be a pair (low, high) in rad per time unit, not {reprlib.repr(given)}.")
    low, high = (
        usual
        if end is None or (isinstance(end, float) and end == math.inf)
        else dt * finite_number(end, f"An end of {name}")
        for end, usual in zip(given, (0.0, math.pi), strict=True)
    )
    if not 0.0 <= low < high <= math.pi * (1.0 + 1e-4):
        raise DataError(
            f"{name} must have low below high, from 0 to the Nyquist frequency of {math.pi / dt:.6g} rad per time unit."
        )
    return low, math.pi if high > math.pi * (1.0 - 1e-9) else high


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value.lower() not in choices:
        raise DataError(f"{name} must be one of {', '.join(map(repr, choices))}, not {reprlib.repr(value)}.")
    return value.lower()


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise DataError(f"{name} must be True or False, not {reprlib.repr(value)}.")
    return bool(value)


_usual_threads: ContextVar[int | None] = ContextVar("usual_threads", default=None)


@contextlib.contextmanager
def limited_threads(threads: int) -> Iterator[None]:
    """Set the default number of threads, for one of several workers that share the CPUs."""
    token = _usual_threads.set(threads)
    try:
        yield
    finally:
        _usual_threads.reset(token)


def thread_count(threads: int | None) -> int:
    """Return the number of threads to use: by default, one for each CPU that this process may use."""
    threads = _usual_threads.get() if threads is None else threads
    if threads is not None:
        return whole_number(threads, "threads", 1)
    return usable_cpus()
