"""The results of Dymola and OpenModelica, by DyMat."""

import re
from functools import partial
from pathlib import Path

from lagfit.io.formats.child import library
from lagfit.io.formats.recording import Channel, Recording

_CONSTANTS = 1  # The block of the parameters, which holds only a first and a last value.
_UNIT = re.compile(r"\[([^\[\]|:]*)[^\[\]]*\]$")  # A description ends as in [K], [K|degC] or [:#(type=Boolean)].


def read_modelica(path: Path) -> Recording:
    """Return the variables that change with time. At an event they have two rows, from before and after it."""
    result = library("DyMat", "A Modelica result").DyMatFile(str(path))
    channels = []
    for block in result.blocks():
        if block != _CONSTANTS:
            clock = Channel("Time", result.abscissa(block, valuesOnly=True), "s")
            clock.clock = clock
            channels.append(clock)
            for name in result.names(block):
                unit = _UNIT.search(result.description(name).rstrip("\0 "))
                channel = Channel(name.rstrip("\0"), partial(result.data, name), unit[1] if unit else "", clock)
                channel.length, channel.kind = clock.length, clock.kind
                channels.append(channel)
    return Recording(channels)
