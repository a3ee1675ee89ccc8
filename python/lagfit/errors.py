"""Every error and warning that lagfit raises."""

import contextlib
import sys
import warnings
from collections.abc import Iterator
from contextvars import ContextVar
from types import FrameType


class LagfitError(Exception):
    """The base of all lagfit's errors."""


class DataError(LagfitError, ValueError):
    """The data, or an argument given with it, cannot be used."""


class ScanError(DataError):
    """A pass over the data failed, since a file is gone, changed or damaged, or the cluster is closed.

    That says nothing about the model being fitted. Code that goes on after a failed fit must let this error through,
    or it would choose another model in silence.
    """


class IdentifiabilityError(LagfitError, ValueError):
    """The data cannot tell some of the model's parameters apart."""


class DivergenceError(LagfitError, OverflowError):
    """A simulation or prediction overflowed.

    Parameters
    ----------
    message : str
        What went wrong.
    sample : int, optional
        The first row at which it overflowed, if known. It is kept as the attribute `sample`.
    """

    def __init__(self, message: str, sample: int | None = None) -> None:
        super().__init__(message)
        self.sample = sample


class ModelFileError(LagfitError, ValueError):
    """A model file cannot be read or written."""


class FitTimeout(LagfitError, TimeoutError):
    """The work was not done within its `timeout`."""


class FitCancelled(LagfitError, RuntimeError):
    """The event given as `cancel` was set."""


class LagfitWarning(UserWarning):
    """The base of all lagfit's warnings."""


class ConvergenceWarning(LagfitWarning):
    """A search ended somewhere other than at a free minimum."""


class IdentifiabilityWarning(LagfitWarning):
    """The data can hardly tell some of the model's parameters apart."""


class DataWarning(LagfitWarning):
    """The data was usable, but only on an assumption that the user should know of."""


_collected: ContextVar[list[LagfitWarning] | None] = ContextVar("collected", default=None)


@contextlib.contextmanager
def collecting_warnings() -> Iterator[list[LagfitWarning]]:
    """Collect this thread's lagfit warnings in a list instead of showing them.

    `warnings.catch_warnings` would act on every thread.
    """
    found: list[LagfitWarning] = []
    token = _collected.set(found)
    try:
        yield found
    finally:
        _collected.reset(token)


@contextlib.contextmanager
def optional_step() -> Iterator[None]:
    """Run a step that the work can do without, such as a fit for a start.

    Its warnings and its own failures are dropped. A `ScanError` ends the call.
    """
    with collecting_warnings():
        try:
            yield
        except ScanError:
            raise
        except (DataError, IdentifiabilityError, DivergenceError):
            pass


def warn(message: str, category: type[LagfitWarning]) -> None:
    """Warn at the user's own line. Python shows a warning once per line, so ours would hide repeats."""
    if (found := _collected.get()) is not None:
        found.append(category(message))
        return
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame is not None and str(frame.f_globals.get("__name__")).partition(".")[0] == "lagfit":
        frame = frame.f_back
        level += 1
    warnings.warn(message, category, stacklevel=level)
