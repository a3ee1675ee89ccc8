"""`lf.fit_many`: one model for each of many sources."""

import contextlib
import os
import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from typing import Any, overload

from lagfit.batch.workers import spread
from lagfit.core.supervision import Cancel, Progress, step_done, supervised
from lagfit.core.text import Shown, counted, printable
from lagfit.data.dataset import Data
from lagfit.errors import DataError, LagfitError, LagfitWarning, collecting_warnings
from lagfit.io.paths import files_of
from lagfit.io.reader import read, reading_plan
from lagfit.model.base import Model

_MOST_SHOWN = 10


@dataclass(frozen=True, eq=False)
class FleetResult:
    """The model fitted to one source, or the error that prevented it.

    Attributes
    ----------
    name : object
        The source's key in a mapping, or else its path, or else its position.
    model : Model or None
        The model, if the fit succeeded.
    error : Exception or None
        The error, if it failed.
    warnings : tuple of LagfitWarning
        The warnings from reading and fitting this source.
    """

    name: Any
    model: Model | None = None
    error: Exception | None = None
    warnings: tuple[LagfitWarning, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Fleet(Shown, Sequence[FleetResult]):
    """The results of `fit_many`, in the order of the sources."""

    results: tuple[FleetResult, ...]

    def __len__(self) -> int:
        return len(self.results)

    @overload
    def __getitem__(self, place: int) -> FleetResult: ...
    @overload
    def __getitem__(self, place: slice) -> Sequence[FleetResult]: ...
    def __getitem__(self, place: int | slice) -> FleetResult | Sequence[FleetResult]:
        return self.results[place]

    @property
    def failures(self) -> list[FleetResult]:
        """The results that have an error in place of a model."""
        return [result for result in self.results if result.error is not None]

    @property
    def summary(self) -> Any:
        """A pandas frame with a row per source: how its fit ended, its error and warnings, and its parameters."""
        import pandas as pd

        def row(result: FleetResult) -> dict[str, Any]:
            info = result.model.info if result.model else None
            cells = {"source": result.name, "error": error_text(result.error)}
            cells["warnings"] = " ".join(map(str, result.warnings))
            cells |= {name: getattr(info, name, None) for name in ("converged", "samples", "loss", "bic")}
            shown = result.model.params if result.model and result.model.shows_parameters else {}
            return cells | {f"{name} (parameter)" if name in cells else name: shown[name] for name in shown}

        return pd.DataFrame([*map(row, self.results)], columns=None if self.results else list(row(FleetResult(""))))

    def __repr__(self) -> str:
        failures, warned = self.failures, sum(bool(result.warnings) for result in self.results)
        lines = [
            f"{counted(len(self), 'source')}: {len(self) - len(failures):,} fitted, {len(failures):,} failed, "
            f"{warned:,} with warnings."
        ]
        lines += [printable(f"  {one.name}: {error_text(one.error)}") for one in failures[:_MOST_SHOWN]]
        if len(failures) > _MOST_SHOWN:
            lines.append(f"  and {len(failures) - _MOST_SHOWN:,} more")
        return "\n".join(lines)


def error_text(error: BaseException | None) -> str:
    if error is None:
        return ""
    return str(error) if isinstance(error, LagfitError) else f"{type(error).__name__}: {error}"


@supervised
def fit_many(
    sources: object,
    fit: Callable[[Any], Model],
    *,
    workers: int | None = None,
    timeout: float | None = None,
    cancel: Cancel = None,
    progress: Progress = False,
    client: object = None,
    **reading: Any,
) -> Fleet:
    """Fit a model to each of many sources, in parallel.

    A source that fails does not stop the rest.

    Parameters
    ----------
    sources : iterable, mapping from name to source, or pattern of paths
        Each is a `Data`, a scan, a path, or anything else that `fit` takes.
    fit : callable
        A function from a source to a model, such as ``lambda data: lf.arx(data, na=2, nb=2)``.
    workers : int, optional
        The number of processes. By default, one per CPU. With 1, the fits run in this process. So they do if it is
        daemonic, as a worker of `multiprocessing.Pool` is.
    timeout, cancel, progress, client
        As in `polyest`, for all sources together. With a client, its workers do the fits.
    **reading
        Options of `read`, such as `y` and `u`. With them, a worker reads each path before `fit` gets it.

    Returns
    -------
    Fleet
        One `FleetResult` for each source, in their order.

    Raises
    ------
    FitTimeout, FitCancelled
        If `timeout` or `cancel` ends the whole call.

    Examples
    --------
    >>> u = np.random.default_rng(0).normal(size=100)
    >>> loops = [lf.Data(gain * u, u) for gain in (2.0, 0.0)]
    >>> fleet = lf.fit_many(loops, lambda data: lf.fir(data, nb=1, nk=0), workers=1)
    >>> round(fleet[0].model.dcgain(), 6), type(fleet[1].error).__name__
    (2.0, 'IdentifiabilityError')
    """
    if not callable(fit):
        raise DataError(f"fit must be a function from data to a model, not a {type(fit).__name__}.")
    reading_plan(**reading)
    sources = files_of(sources) if isinstance(sources, str | os.PathLike) else sources
    if isinstance(sources, Data) or not isinstance(sources, Iterable):
        raise DataError("fit_many takes a list of sources, a mapping from names to them, or a pattern of paths.")
    total = len(sources) if isinstance(sources, Sized) else None
    names: list[Any] = []
    results: list[FleetResult] = []
    outcomes = spread(partial(_attempt, fit, reading), _noting_names(sources, names), workers, _failed)
    with contextlib.closing(outcomes):
        for outcome in outcomes:
            results.append(FleetResult(names[len(results)], *outcome))
            step_done(total)
    return Fleet(tuple(results))


_Outcome = tuple[Model | None, Exception | None, tuple[LagfitWarning, ...]]


def _noting_names(sources: Iterable[Any], names: list[Any]) -> Iterator[Any]:
    """Yield the sources, and append the name of each to `names` as it is taken."""
    keyed = isinstance(sources, Mapping)
    for name, source in sources.items() if isinstance(sources, Mapping) else enumerate(sources):
        names.append(str(source) if isinstance(source, str | os.PathLike) and not keyed else name)
        yield source


def _attempt(fit: Callable[[Any], Model], reading: dict[str, Any], source: Any) -> _Outcome:
    with collecting_warnings() as caught:
        try:
            model = fit(read(source, **reading) if reading and isinstance(source, str | os.PathLike) else source)
            if not isinstance(model, Model):
                raise DataError(f"fit must return a model, not a {type(model).__name__}.")
        except (Exception, SystemExit) as error:
            return None, _portable(error), tuple(caught)
    return model, None, tuple(caught)


def _portable(error: BaseException) -> Exception:
    """Return a copy of an error that can be pickled, and has no traceback to keep the source's data alive."""
    with contextlib.suppress(Exception):
        if isinstance(copy := pickle.loads(pickle.dumps(error)), Exception):
            return copy
    return LagfitError(error_text(error))


def _failed(reason: str) -> _Outcome:
    return None, LagfitError(reason), ()
