"""The structs and objects in which MATLAB, Simulink and dSPACE keep signals with their times."""

import re
from typing import Any

import numpy as np

from lagfit.core.text import quoted
from lagfit.io.formats.recording import Channel, Interval, number_of, text_of
from lagfit.io.formats.variables import DEEPEST, Variables

_SIMULINK = "Simulink.SimulationData."


class MatlabVariables(Variables):
    """Collects the channels in MATLAB variables. `closed` gets the classes of the objects that it cannot open."""

    def __init__(self) -> None:
        super().__init__()
        self.closed: set[str] = set()

    def fields_of(self, value: Any) -> dict[str, Any]:
        return {} if _class_of(value) else super().fields_of(value)

    def add(self, name: str, value: Any, interval: Interval, depth: int = 0) -> None:
        if depth > DEEPEST:
            return
        kind, fields = _class_of(value), self.fields_of(value)
        if type(value).__name__ == "DataFrame":
            self._add_table(name, value, interval)
        elif kind:
            before = len(self.channels)
            self._add_object(name, kind, self._properties(value), depth)
            if len(self.channels) == before:
                self.closed.add(quoted(kind))
        elif "values" in _field_names(fields.get("signals")):
            self._add_simulink_struct(name, fields, interval)
        elif "Data" in _field_names(fields.get("X")) and {"Name", "Data"} <= _field_names(fields.get("Y")):
            self._add_dspace(name, fields)
        else:
            super().add(name, value, interval, depth)

    def _properties(self, value: Any) -> dict[str, Any]:
        """Return the properties of an object from mat-io, without the '_' that marks the stored form of one."""
        stored = getattr(value, "properties", None)
        if not isinstance(stored, dict):
            stored = self.fields_of(value)
        elif set(stored) == {"any"}:  # A class with its own way of saving leaves one struct.
            stored = self.fields_of(stored["any"])
        return stored | {name[:-1]: inner for name, inner in stored.items() if name[-1:] == "_" and np.size(inner)}

    def _clock(self, name: str, times: Any, unit: str) -> Channel | None:
        """Add and return a channel of times, if there are any."""
        if not isinstance(times, np.ndarray) or times.size < 2 or times.dtype.kind not in "iufmM":
            return None
        clock = Channel(name, times.ravel(), unit if times.dtype.kind in "iuf" else "")
        clock.clock = clock
        self.channels.append(clock)
        return clock

    def _add_signal(self, signal: Channel) -> None:
        """Add a signal of numbers. Simulink keeps the samples of a matrix along its third axis."""
        values = signal.values
        if isinstance(values, np.ndarray) and values.dtype.kind in "biufc" and not _class_of(values):
            if values.ndim > 2 and values.size:
                signal.values = values.reshape(-1, values.shape[-1], order="F").T
            self.add_array(signal)

    def _add_table(self, name: str, frame: Any, interval: Interval) -> None:
        """Add a table, or a timetable with its row times."""
        clock = None
        if frame.index.dtype.kind in "mM":
            clock = self._clock(f"{name}.{frame.index.name or 'Time'}", frame.index.to_numpy(), "")
        units = frame.attrs.get("VariableUnits") or frame.attrs.get("varUnits") or []
        # mat-io splits a variable 'x' of several columns into x_1, x_2 and so on, and gives one unit for them.
        owners = list(frame) if len(units) == frame.shape[1] else [re.sub(r"_\d+$", "", label) for label in frame]
        distinct = list(dict.fromkeys(owners))
        unit_of = dict(zip(distinct, units, strict=True)) if len(distinct) == len(units) else {}
        for label, owner in zip(frame, owners, strict=True):
            values = frame[label].to_numpy()
            if values.dtype.kind == "O":
                values = np.array([text_of(cell) for cell in values], dtype=object)
            self.add_array(Channel(f"{name}.{label}", values, unit_of.get(owner, ""), clock, interval))

    def _add_object(self, name: str, kind: str, properties: dict[str, Any], depth: int) -> None:
        if kind == "timeseries":
            self._add_timeseries(name, properties)
        elif kind == "Simulink.SimulationOutput":
            self.add(name, properties.get("Data"), Interval(), depth + 1)
        elif kind == _SIMULINK + "Dataset":
            elements = (self._properties(properties.get("Storage")) or properties).get("Elements")
            for k, element in enumerate(np.ravel(elements) if elements is not None else []):
                label = text_of(self._properties(element).get("Name")) or f"signal{k + 1}"
                self.add(f"{name}.{label.strip('<>')}", element, Interval(), depth + 1)
        elif kind.startswith(_SIMULINK):  # A logged signal, state or data store.
            self.add(name, properties.get("Values"), Interval(), depth + 1)

    def _add_timeseries(self, name: str, properties: dict[str, Any]) -> None:
        """Add a timeseries. It stores even times as a start and an increment, and others in one of two places."""
        timing = self._properties(properties.get("TimeInfo"))
        time_unit = text_of(timing.get("Units"))
        unit = self._properties(properties.get("DataInfo")).get("Units")
        unit = text_of(unit) or text_of(self._properties(unit).get("Name"))
        signal = Channel(name, properties.get("Data"), unit, aliases=(text_of(properties.get("Name")),))
        for times in (properties.get("Time"), timing.get("Time")):
            signal.clock = signal.clock or self._clock(f"{name}.Time", times, time_unit)
        if signal.clock is None and (increment := number_of(timing.get("Increment")) or 0.0) > 0:
            signal.interval, signal.start = Interval(increment, time_unit), number_of(timing.get("Start")) or 0.0
        self._add_signal(signal)

    def _add_simulink_struct(self, name: str, fields: dict[str, Any], interval: Interval) -> None:
        """Add a 'structure with time'. A signal goes by its label, and a lone one also by the struct's name."""
        clock = self._clock(f"{name}.time", fields.get("time"), "s")
        signals = _records(fields["signals"])
        for k, signal in enumerate(signals):
            label = text_of(signal.get("label")).strip("<>") or f"signal{k + 1}"
            aliases = (f"{name}.signals.values", name) if len(signals) == 1 else ()
            self._add_signal(Channel(f"{name}.{label}", signal["values"], "", clock, interval, aliases=aliases))

    def _add_dspace(self, name: str, fields: dict[str, Any]) -> None:
        """Add a ControlDesk recording. X holds the times of each raster, and Y the signals."""
        rasters, signals = _records(fields["X"]), _records(fields["Y"])
        clocks = [
            self._clock(f"{name}.X{k + 1 if len(rasters) > 1 else ''}.Data", one["Data"], text_of(one.get("Unit")))
            for k, one in enumerate(rasters)
        ]
        for k, signal in enumerate(signals):
            index = number_of(signal.get("XIndex"))
            if index is None:
                fitting = [clock for clock in clocks if clock and len(clock.values) in np.shape(signal["Data"])]
            else:
                fitting = [clock for place, clock in enumerate(clocks, 1) if clock and place == index]
            parts = (text_of(signal.get("Path")), text_of(signal["Name"]) or f"signal{k + 1}")
            path = "/".join(filter(None, parts)).replace('"', "")
            channel = Channel(f"{name}.{path}", signal["Data"], text_of(signal.get("Unit")))
            channel.clock = fitting[0] if len(fitting) == 1 else None
            channel.aliases = (f"{name}.Y.Data",) if len(signals) == 1 else ()
            self._add_signal(channel)


def _class_of(value: Any) -> str:
    """Return the class of a MATLAB object, and an empty string for any other value."""
    if "EnumerationInstanceTag" in _field_names(value):
        return "enumeration"
    if classname := getattr(value, "classname", None):
        return str(classname)
    if type(value).__name__ == "MatlabFunction":
        return "function_handle"
    if type(value).__name__ == "MatlabOpaque":  # SciPy's: a name until 1.18, a type system, the class and metadata.
        return text_of(value[value.dtype.names[-2]].ravel()[:1]) or "unknown"
    return ""


def _field_names(value: Any) -> set[str]:
    return set(value.dtype.names or ()) if isinstance(value, np.ndarray) else set()


def _records(structs: Any) -> list[dict[str, Any]]:
    return [{name: record[name] for name in structs.dtype.names} for record in structs.ravel()]
