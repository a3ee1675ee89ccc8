"""Fits many files into a folder of models, with a summary and an index. It can be run again after an interruption."""

import contextlib
import csv
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields, replace
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from lagfit._engine import VERSION
from lagfit.batch.fleet import error_text
from lagfit.batch.ledger import Ledger, digest
from lagfit.batch.workers import spread
from lagfit.core.supervision import Progress, step_done, supervised
from lagfit.errors import DataError, collecting_warnings
from lagfit.io.atomic import atomic_writer
from lagfit.io.writer import as_cell
from lagfit.model import document
from lagfit.model.base import Model
from lagfit.validation.comparison import Comparison
from lagfit.validation.page import render

SUMMARY, INDEX = "summary.csv", "index.html"


@dataclass(frozen=True)
class Row:
    """One source in the summary. The fits are those of its worst output, in percent, and None if a run diverged."""

    source: str = ""
    status: str = "failed"  # Or "fitted", or "unchanged".
    model: str = ""
    free_run: float | None = None
    one_step: float | None = None
    samples: int | None = None
    converged: bool | None = None
    error: str = ""
    warnings: str = ""
    has_inputs: bool = True
    params: dict[str, float] = field(default_factory=dict)

    @property
    def fit(self) -> float:
        """The fit by which the row is ranked: the free run's, or the one-step fit for a time series."""
        fit = self.free_run if self.has_inputs else self.one_step
        return -math.inf if fit is None else fit


@supervised
def batch(
    sources: list[Path],
    fit: Callable[[Path], tuple[Model, Comparison]],
    out: Path,
    settings: object,
    *,
    workers: int | None = None,
    progress: Progress = False,
    client: object = None,
) -> list[Row]:
    """Fit each source that is not up to date, and write the models, the summary and the index to `out`.

    `settings` are all that decides the result besides the source. Only this process writes to the folder.
    """
    ledger = Ledger(out, sources, [VERSION, settings])
    rows: dict[Path, Row] = {}
    for source in sources:
        if (saved := ledger.finished_row(source)) is not None and saved.keys() == {one.name for one in fields(Row)}:
            rows[source] = replace(Row(**saved), source=str(source), status="unchanged")
            step_done(len(sources))
    waiting = [source for source in sources if source not in rows]
    outcomes = spread(partial(_fitted, fit), [source.absolute() for source in waiting], workers, _failed)
    with contextlib.closing(outcomes):
        for source, (row, source_digest, text) in zip(waiting, outcomes, strict=True):
            if text:
                row = replace(row, model=ledger.names[source])
                try:
                    ledger.keep(source, source_digest, text, asdict(row))
                except DataError as error:  # Its model file may be read-only, which is no reason to stop the rest.
                    row = Row(error=str(error), warnings=row.warnings)
            if row.status == "failed" and ledger.has_older_model(source):
                row = replace(
                    row, warnings=f"{ledger.names[source]} is left from an earlier run. {row.warnings}".strip()
                )
            rows[source] = replace(row, source=str(source))
            step_done(len(sources))
    ordered = [rows[source] for source in sources]
    _write_summary(out / SUMMARY, ordered)
    ranked = sorted(ordered, key=lambda row: (row.status != "failed", row.fit))
    with atomic_writer(out / INDEX) as stream:
        stream.write(
            render(Path(__file__).with_name(INDEX), rows=ranked, link=partial(quote, errors="surrogateescape"))
        )
    return ordered


def _fitted(fit: Callable[[Path], tuple[Model, Comparison]], source: Path) -> tuple[Row, str, str]:
    """Fit one source. Return its row, its digest from before it was read, and the text of the model's file."""
    source_digest = digest(source)
    with collecting_warnings() as caught:
        try:
            model, scores = fit(source)
            text = document.text_of(document.MODEL, model.to_document())
        except Exception as error:
            return Row(error=error_text(error), warnings=" ".join(map(str, caught))), "", ""
    assert model.info is not None
    worst = [[getattr(row, name) for row in scores.rows] for name in ("free_run", "one_step")]
    free_run, one_step = (None if any(map(math.isnan, fits)) else min(fits) for fits in worst)
    row = Row(
        status="fitted",
        free_run=free_run,
        one_step=one_step,
        samples=model.info.samples,
        converged=model.info.converged,
        warnings=" ".join(map(str, caught)),
        has_inputs=bool(model.inputs),
        params=dict(model.params) if model.shows_parameters else {},
    )
    return row, source_digest, text


def _failed(reason: str) -> tuple[Row, str, str]:
    return Row(error=reason), "", ""


def _write_summary(path: Path, rows: list[Row]) -> None:
    plain = [one.name for one in fields(Row) if one.name not in ("has_inputs", "params")]
    parameters = list(dict.fromkeys(name for row in rows for name in row.params))

    def cell(value: Any) -> Any:
        return as_cell(value) if isinstance(value, str) else value

    with atomic_writer(path) as stream:
        writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        writer.writerow(map(cell, plain + parameters))
        writer.writerows(
            [*(cell(getattr(row, name)) for name in plain), *map(row.params.get, parameters)] for row in rows
        )
