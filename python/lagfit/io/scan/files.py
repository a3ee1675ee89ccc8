"""The files behind a scan, and the passes over them: on threads, or on a Dask cluster."""

import contextlib
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from lagfit.core.arrays import Floats, Integers
from lagfit.core.frozen import cached_property
from lagfit.core.running import cluster_executor, cluster_slots, in_order, on_threads
from lagfit.core.supervision import checkpoint, present_client, present_threads
from lagfit.data import spans
from lagfit.data.columns import as_forward
from lagfit.data.dataset import Data
from lagfit.errors import ScanError, collecting_warnings
from lagfit.io.rows import side_by_side
from lagfit.io.scan.parts import Part, Piece
from lagfit.io.scan.survey import PieceReport, Survey, report_piece, survey_of

_Result = TypeVar("_Result")

_Channels: TypeAlias = tuple[list[int], list[int]]  # Outputs and inputs.

_MOST_THREADS = 8  # Each holds about 50 MB.


class Share(NamedTuple):
    """One task's part of a pass. Rows are counted within `y` and `u`."""

    y: Floats
    u: Floats
    rows: Integers  # Spans. Those before `first` are a warm-up, which another share has too.
    first: int
    origin: int = 0  # The row of the whole record at which it starts.


class SharePlan(NamedTuple):
    """The rows to read for one `Share`, counted through all files."""

    begin: int  # The first row to read, which leaves room for lags.
    rows: Integers  # Spans.
    first: int  # The first row after the warm-up.


class _Source(NamedTuple):
    """Where the rows from `begin` to `end` come from: a piece of a part, or values that the survey kept."""

    begin: int
    end: int
    part: Part | None
    number: int
    values: Floats | None  # In place of the part, if they are at hand.


@dataclass(frozen=True, eq=False)
class Files:
    """The files of a scan, which all its slices share."""

    parts: list[Part]
    heading: Data  # The first two rows, which give the channels, dt and calendar.
    first_means: Floats  # Each channel's mean in the first piece.
    join: bool | None
    client: Any

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"client": None}

    @property
    def surveyed(self) -> bool:
        return "survey" in vars(self)

    @cached_property
    def survey(self) -> Survey:
        return self.survey_with(None, lambda result, row: None, ([], []))

    def survey_with(
        self, task: Callable[[Share], _Result] | None, take: Callable[[_Result, int], object], channels: _Channels
    ) -> Survey:
        """Survey the files, and in the same pass run a task on each piece by itself.

        `take` gets the task's result, and the piece's first row.
        """

        def reports(found: Iterator[list[tuple[PieceReport, Any]]]) -> Iterator[list[PieceReport]]:
            row = 0
            for pieces in found:
                for report, result in pieces:
                    if task:
                        take(result, row)
                    row += report.rows
                yield [report for report, _ in pieces]

        calls = [partial(_survey_part, part, self.heading, task, channels) for part in self.parts]
        with contextlib.closing(self._run(calls)) as found:
            survey = vars(self)["survey"] = survey_of(self.parts, reports(found), self.heading, self.join)
        return survey

    def each(
        self,
        task: Callable[[Share], _Result],
        plans: Sequence[SharePlan],
        outputs: list[int],
        inputs: list[int],
        shift: int,
    ) -> Iterator[_Result]:
        """Run a task on each planned share, and yield the results in order.

        Shares that begin in one part go to one worker, which reads it once.
        """
        survey = self.survey
        holders = survey.places[np.searchsorted(survey.pieces[:, 1], [plan.first for plan in plans], "right"), 0]
        groups = [[plans[k] for k in own] for _, own in groupby(range(len(plans)), holders.__getitem__)]
        channels = outputs, inputs
        calls = [partial(_run_on_shares, task, group, self._sources(group), channels, shift) for group in groups]
        with contextlib.closing(self._run(calls)) as found:
            for results in found:
                yield from results

    def _sources(self, plans: list[SharePlan]) -> list[_Source]:
        """Return the sources of the planned rows, using a piece's kept edges where that spares reading it."""
        survey = self.survey
        sources: dict[tuple[int, int], _Source] = {}
        for plan in plans:
            first, last = plan.begin, int(plan.rows[-1, 1])
            low, high = np.searchsorted(survey.pieces[:, 1], [first, last - 1], "right").tolist()
            for k in range(low, high + 1):
                (begin, end), (part, number), edges = survey.pieces[k].tolist(), survey.places[k], survey.edges[k]
                if edges is not None and first >= end - edges.shape[1]:
                    source = _Source(end - edges.shape[1], end, None, 0, edges[1])
                elif edges is not None and last <= begin + edges.shape[1]:
                    source = _Source(begin, begin + edges.shape[1], None, 0, edges[0])
                else:
                    source = _Source(begin, end, self.parts[part], int(number), None)
                sources[source.begin, source.end] = source
        return [sources[rows] for rows in sorted(sources)]

    def _run(self, calls: Sequence[Callable[[], _Result]]) -> Generator[_Result, None, None]:
        if client := present_client() or self.client:
            ahead = 4 * cluster_slots(client)
            with cluster_executor(client) as executor:
                yield from in_order(executor.submit, calls, ahead)
        else:
            threads = min(present_threads(), _MOST_THREADS, len(calls))
            yield from on_threads(lambda call: call(), calls, threads, 2 * threads)


def _survey_part(
    part: Part, heading: Data, task: Callable[[Share], Any] | None, channels: _Channels
) -> list[tuple[PieceReport, Any]]:
    """Return the report on each piece of a part, with the task's result for that piece."""
    found = []
    with collecting_warnings():
        for piece in part.pieces():
            piece = piece._replace(columns=[as_forward(np.asarray(column)) for column in piece.columns])
            report = report_piece(part, piece, heading)
            y, u = (side_by_side([piece.columns[k] for k in side], report.rows) for side in channels)
            result = task(Share(y, u, spans.between(report.firsts, report.rows), 0)) if task else None
            found.append((report, result))
    return found


class _Reader:
    """Reads rows from its sources in one pass, and holds only the sources that the present rows need."""

    def __init__(self, sources: list[_Source]) -> None:
        self._sources = sources
        self._held: dict[int, Sequence[Floats]] = {}
        self._part: Part | None = None
        self._pieces: Iterator[tuple[int, Piece]] = iter(())

    def read(self, begin: int, end: int, channels: list[int]) -> Floats:
        values = np.empty((end - begin, len(channels)), order="F")
        for k, source in enumerate(self._sources):
            if source.end <= begin:
                self._held.pop(k, None)
            elif source.begin < end:
                if k not in self._held:
                    self._held[k] = self._columns(source)
                low, high = max(begin, source.begin), min(end, source.end)
                in_source = slice(low - source.begin, high - source.begin)
                for column, channel in zip(values.T, channels, strict=True):
                    column[low - begin : high - begin] = self._held[k][channel][in_source]
        return values

    def _columns(self, source: _Source) -> Sequence[Floats]:
        if source.part is None:
            assert source.values is not None
            return list(source.values.T)
        if source.part is not self._part:
            self._part, self._pieces = source.part, enumerate(source.part.pieces())
        for number, piece in self._pieces:
            checkpoint()
            if number == source.number and len(piece.columns[0]) == source.end - source.begin:
                return [np.asarray(column) for column in piece.columns]
        raise ScanError(source.part.change_message)  # Its size and time are the same, but its rows are not.


def _run_on_shares(
    task: Callable[[Share], _Result],
    plans: list[SharePlan],
    sources: list[_Source],
    channels: _Channels,
    shift: int,
) -> list[_Result]:
    """Read each planned share, and run the task on it. A share's `origin` is counted from the row `shift`."""
    outputs, inputs = channels
    reader, results = _Reader(sources), []
    with collecting_warnings():
        for begin, rows, first in plans:
            values = reader.read(begin, int(rows[-1, 1]), outputs + inputs)
            y, u = values[:, : len(outputs)], values[:, len(outputs) :]
            results.append(task(Share(y, u, rows - begin, first - begin, begin - shift)))
    return results
