"""The record of inputs and outputs that every estimator takes."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from lagfit.arguments import flag, positive_number
from lagfit.arrays import Floats, Integers, read_only
from lagfit.data import spans
from lagfit.data.channels import Channels, Names, Role, match_channels
from lagfit.data.columns import Columns, require_same_length, to_columns
from lagfit.data.summary import Summary, summarize
from lagfit.errors import DataError
from lagfit.frozen import Frozen
from lagfit.text import counted, listed, printable, table

LARGEST_COPY = 32 * 2**20  # Bytes.
DT_TOLERANCE = 0.01  # Loggers' clocks drift, so two records of one plant never agree exactly.


class Data(Frozen):
    """Outputs and inputs, sampled at a regular interval. NaN is a gap.

    Parameters
    ----------
    y, u : array_like
        Outputs and inputs, with one row per sample. Arrays, lists, mappings from name to column,
        and pandas or Polars series and frames all serve. Without `u` the data is a time series.
    dt : float, default 1.0
        The sampling interval.
    y_names, u_names, y_units, u_units : str or sequence of str, optional
        One per channel. They replace those that the columns bring.
    time_unit : str, optional
        The unit of `dt`.
    copy : bool, optional
        By default, arrays of up to 32 MB are copied and larger ones are used in place. Changing
        one of those later is an error when the data is next used.

    Examples
    --------
    >>> data = lf.Data(y=[20.0, 20.4, 21.1, 21.5], u=[0, 1, 1, 1], dt=2.0, y_names="temp")
    >>> data.y.shape, data.y_names, data.u_names
    ((4, 1), ('temp',), ('u',))
    """

    y: Floats
    u: Floats
    dt: float
    time_unit: str
    outputs: Channels
    inputs: Channels
    experiments: Integers  # The spans between joins.
    _summaries: tuple[Summary, Summary]
    _borrowed: bool

    def __init__(
        self,
        y: object,
        u: object = None,
        dt: float | None = None,
        *,
        y_names: Names = None,
        u_names: Names = None,
        y_units: Names = None,
        u_units: Names = None,
        time_unit: str = "",
        copy: bool | None = None,
    ) -> None:
        outputs = to_columns(y, "y")
        rows, count = outputs.values.shape
        if rows == 0 or count == 0:
            raise DataError(f"y is empty: its shape is {outputs.values.shape}.")
        if count > rows and y_names is None and outputs.names is None:
            raise DataError(
                f"y has the shape {outputs.values.shape}, which would be {counted(rows, 'sample')} of "
                f"{count:,} outputs. Time runs down the rows, so transpose it."
            )
        inputs = Columns(np.empty((rows, 0))) if u is None else to_columns(u, "u")
        require_same_length(outputs.values, inputs.values)
        if not isinstance(time_unit, str):
            raise DataError(f"time_unit must be text, not {time_unit!r}.")
        copied = outputs.values.nbytes + inputs.values.nbytes <= LARGEST_COPY if copy is None else flag(copy, "copy")
        y_values, u_values = (
            np.array(columns.values, order="F") if copied and columns.shared else columns.values
            for columns in (outputs, inputs)
        )
        self._hold(
            y=y_values,
            u=u_values,
            dt=1.0 if dt is None else positive_number(dt, "dt"),
            time_unit=time_unit,
            outputs=_channels("y", outputs, y_names, y_units),
            inputs=_channels("u", inputs, u_names, u_units),
            experiments=np.array([[0, rows]]),
            _borrowed=not copied and (outputs.shared or inputs.shared),
        )

    def _hold(self, **parts: Any) -> None:
        self._set(**parts | {name: read_only(parts[name]) for name in ("y", "u", "experiments")})
        both = set(self.y_names) & set(self.u_names)
        if both:
            raise DataError(f"{listed(both)} cannot be both an output and an input.")
        self._set(_summaries=(summarize(self.y, self.outputs), summarize(self.u, self.inputs)))

    def __getstate__(self) -> dict[str, Any]:
        parts = ("y", "u", "dt", "time_unit", "outputs", "inputs", "experiments", "_borrowed")
        self.summaries()
        return {name: getattr(self, name) for name in parts}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._hold(**state)

    def _with(self, **changes: Any) -> "Data":
        changed = object.__new__(Data)
        changed._hold(**self.__getstate__() | changes)
        return changed

    @property
    def y_names(self) -> tuple[str, ...]:
        return self.outputs.names

    @property
    def u_names(self) -> tuple[str, ...]:
        return self.inputs.names

    @property
    def y_units(self) -> tuple[str, ...]:
        return self.outputs.units

    @property
    def u_units(self) -> tuple[str, ...]:
        return self.inputs.units

    def summaries(self) -> tuple[Summary, Summary]:
        """The count, mean, standard deviation and range of the outputs, and of the inputs."""
        if self._borrowed:
            now = (summarize(self.y, self.outputs), summarize(self.u, self.inputs))
            if not all(np.array_equal(a.table, b.table) for a, b in zip(now, self._summaries, strict=True)):
                raise DataError(
                    "The arrays behind this Data changed after it was made. Large arrays are used in "
                    "place: make the Data again, or pass copy=True."
                )
        return self._summaries

    @cached_property
    def spans(self) -> Integers:
        """The first row and the end of each segment."""
        if (self._summaries[1].count == len(self)).all():
            return self.experiments
        return read_only(spans.without(self.experiments, spans.runs(spans.missing_rows(self.u))))

    @cached_property
    def output_gaps(self) -> Integers:
        """The first row and the end of each run of rows that lack an output."""
        if (self._summaries[0].count == len(self)).all():
            return np.empty((0, 2), dtype=np.int64)
        return read_only(spans.runs(spans.missing_rows(self.y)))

    @property
    def segments(self) -> list[slice]:
        """The stretches that no lag may cross. A segment ends at a join or a missing input."""
        return [slice(begin, end) for begin, end in self.spans.tolist()]

    def __len__(self) -> int:
        return len(self.y)

    def __getitem__(self, rows: slice) -> "Data":
        if not isinstance(rows, slice) or rows.step not in (None, 1):
            raise DataError("Data takes a plain slice of rows, such as data[100:400].")
        try:
            begin, end, _ = rows.indices(len(self))
        except TypeError:
            raise DataError("Data is sliced by whole row numbers, such as data[100:400].") from None
        if begin >= end:
            raise DataError(f"That slice holds none of the data's {counted(len(self), 'row')}.")
        experiments = np.clip(self.experiments, begin, end) - begin
        return self._with(y=self.y[rows], u=self.u[rows], experiments=spans.skipping(experiments, 0))

    def split(self, at: float) -> tuple["Data", "Data"]:
        """The rows before and after a point, which is a share such as 0.7 or a row number."""
        row = int(at) if isinstance(at, int | np.integer) else round(positive_number(at, "The share") * len(self))
        if not 0 < row < len(self):
            raise DataError(
                f"Splitting {counted(len(self), 'row')} at {at} leaves one part empty. "
                "Give a share between 0 and 1, or a row number."
            )
        return self[:row], self[row:]

    @staticmethod
    def concat(experiments: Iterable["Data"]) -> "Data":
        """Join experiments. No lag crosses a join, and channels are matched by name."""
        parts = list(experiments) if isinstance(experiments, Iterable) else []
        if not parts or not all(isinstance(part, Data) for part in parts):
            raise DataError("Data.concat takes a list of one or more Data.")
        first = parts[0]
        for number, part in enumerate(parts):
            if (len(part.outputs), len(part.inputs)) != (len(first.outputs), len(first.inputs)):
                raise DataError(
                    f"Experiment {number} has the channels {listed(part.y_names + part.u_names)}, "
                    f"but the first has {listed(first.y_names + first.u_names)}."
                )
        parts = [
            part.matched(first.outputs, first.inputs, first.dt, first.time_unit, "The first experiment")
            for part in parts
        ]
        starts = np.cumsum([0, *map(len, parts)])
        return first._with(
            y=np.concatenate([part.y.T for part in parts], axis=1).T,
            u=np.concatenate([part.u.T for part in parts], axis=1).T,
            experiments=np.concatenate([part.experiments + starts[k] for k, part in enumerate(parts)]),
            _borrowed=False,
        )

    def matched(self, outputs: Channels, inputs: Channels, dt: float, time_unit: str, owner: str) -> "Data":
        """These channels of the data, in this order. It must have been sampled at this interval."""
        other_unit = time_unit and self.time_unit and time_unit != self.time_unit
        if other_unit or abs(self.dt - dt) > DT_TOLERANCE * dt:
            raise DataError(
                f"{owner} has dt = {interval_text(dt, time_unit)}, but the data has "
                f"dt = {interval_text(self.dt, self.time_unit)}. Correct the data's dt, or resample it."
            )
        return self.with_channels(
            match_channels(outputs, self.outputs, owner), match_channels(inputs, self.inputs, owner)
        )

    def with_channels(self, outputs: Sequence[int], inputs: Sequence[int]) -> "Data":
        if list(outputs) == list(range(len(self.outputs))) and list(inputs) == list(range(len(self.inputs))):
            self.summaries()
            return self
        return self._with(
            y=take_columns(self.y, outputs),
            u=take_columns(self.u, inputs),
            outputs=self.outputs.take(outputs),
            inputs=self.inputs.take(inputs),
        )

    def __repr__(self) -> str:
        rows = [["", "channel", "mean", "std", "min", "max", "missing"]]
        for channels, summary in zip((self.outputs, self.inputs), self._summaries, strict=True):
            for label, (count, *figures) in zip(channels.labels(), summary.table.tolist(), strict=True):
                shown = [f"{figure:.6g}" if count else "-" for figure in figures]
                rows.append([channels.noun, label, *shown, f"{len(self) - int(count):,}"])
        heading = (
            f"Data: {counted(len(self), 'sample')} in {counted(len(self.spans), 'segment')}, "
            f"dt = {interval_text(self.dt, self.time_unit)}"
        )
        return "\n".join([heading, *table(rows, text_columns=2)])


def _channels(role: Role, columns: Columns, names: Names, units: Names) -> Channels:
    count = columns.values.shape[1]
    return Channels.of(
        role, count, columns.names if names is None else names, columns.units if units is None else units
    )


def take_columns(values: Floats, places: Sequence[int]) -> Floats:
    """A view where the columns are neighbours, and otherwise a copy."""
    first = places[0] if places else 0
    neighbours = list(places) == list(range(first, first + len(places)))
    return values[:, first : first + len(places)] if neighbours else values[:, list(places)]


def interval_text(dt: float, time_unit: str) -> str:
    return f"{dt:.6g} {printable(time_unit)}".rstrip()


def require_data(data: object) -> Data:
    if not isinstance(data, Data):
        raise DataError(
            f"Expected an lf.Data, not a {type(data).__name__}. Make one with lf.Data(y=y, u=u) or lf.read."
        )
    return data
