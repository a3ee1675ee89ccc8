"""National Instruments' TDMS files, by npTDMS."""

import logging.handlers
from pathlib import Path
from typing import Any

import numpy as np

from lagfit.core.text import quoted
from lagfit.io.formats.child import library
from lagfit.io.formats.recording import (
    Channel,
    Interval,
    Recording,
    link_clocks,
    number_of,
    refusal,
    stated_interval,
    text_of,
    within,
)
from lagfit.io.table import Options

_FIRST_DATE = np.datetime64("1905")  # LabVIEW counts from 1904, and a start in that year stands for none.


def read_tdms(path: Path, options: Options) -> Recording:
    nptdms = library("nptdms", "A TDMS file")
    log = logging.handlers.BufferingHandler(capacity=2**31)  # The library tells of trouble only in its log.
    logging.getLogger("nptdms").addHandler(log)
    # Given a stream, it ignores the index file beside the data, which may be stale.
    file = nptdms.TdmsFile.open(path.open("rb"))
    recording = Recording([])
    if file.file_status.incomplete_final_segment or any("segment" in one.getMessage().lower() for one in log.buffer):
        recording.notes.append("the file was cut short or not closed, so its last samples may be missing")

    stored = [(group, one) for group in file.groups() for one in group.channels() if len(one)]
    recording.epoch = min(filter(None, (_start_time(one.properties) for _, one in stored)), default=None)
    for group, one in stored:
        properties, name = one.properties, f"{group.name}/{one.name}"
        unit = text_of(properties.get("unit_string")) or text_of(properties.get("NI_UnitDescription"))
        log.flush()
        channel = Channel(name, one.read_data, unit, length=len(one), kind=one.dtype.kind)
        if any("scale" in record.getMessage() for record in log.buffer):
            channel.values = refusal(f"{quoted(name)} has a kind of scaling that npTDMS cannot apply.")
        channel.interval = (
            _waveform_interval(properties)
            or stated_interval(properties)
            or stated_interval(group.properties)
            or stated_interval(file.properties)
        )
        channel.start = number_of(properties.get("wf_start_offset")) or 0.0
        if (start := _start_time(properties)) is not None:
            channel.start += (start - recording.epoch) / np.timedelta64(1, "s")
        recording.channels.append(channel)
    link_clocks(recording.channels, "/", ordered=True)
    return within(recording, options.variable)


def _start_time(properties: dict[str, Any]) -> Any:
    start = properties.get("wf_start_time")
    return start if isinstance(start, np.datetime64) and start > _FIRST_DATE else None


def _waveform_interval(properties: dict[str, Any]) -> Interval:
    increment = number_of(properties.get("wf_increment")) or 0.0
    unit = text_of(properties.get("wf_xunit_string")) or "s"
    # A loop that writes one value at a time leaves LabVIEW's default of 1, whatever its pace. A spectrum steps in Hz.
    if increment <= 0 or (increment == 1 and properties.get("wf_samples") == 1) or unit.endswith("Hz"):
        return Interval()
    return Interval(increment, unit)
