"""Signals against time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.plots import canvas

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_PANELS = 6
_BINS_PER_INCH = 90


class TimeAxis(NamedTuple):
    start: float
    step: float
    label: str
    joins: Integers  # Rows.


@dataclass(frozen=True, eq=False)
class Panel:
    """One plot of named traces. The first sets the range, so that a run that strays cannot flatten it."""

    label: str
    traces: dict[str, Floats]
    held: bool = False
    filled: Flags | None = None  # The values of the first trace that are no measurements.


def plain_panels(labels: Sequence[str], values: Floats, held: bool = False, filled: Flags | None = None) -> list[Panel]:
    return [
        Panel(label, {"": values[:, k]}, held, None if filled is None else filled[:, k])
        for k, label in enumerate(labels[:MOST_PANELS])
    ]


def thinned(values: Floats, bins: int) -> Integers:
    """Return the rows of each bin's least and greatest value, so that no peak is lost. A bin of gaps stays a gap."""
    size = -(-len(values) // bins)
    if size <= 2:
        return np.arange(len(values))
    table = np.append(values, np.full(-len(values) % size, np.nan)).reshape(-1, size)
    missing = np.isnan(table)
    ends = np.sort(
        [np.where(missing, np.inf, table).argmin(axis=1), np.where(missing, -np.inf, table).argmax(axis=1)], axis=0
    )
    rows: Integers = (ends + size * np.arange(len(table))).T.ravel()
    return rows


def figure(time: TimeAxis, panels: list[Panel], width: float = 9.0) -> "Figure":
    height = sum(2.4 if len(panel.traces) > 1 else 1.5 for panel in panels) + 0.4
    result = canvas.new_figure(width, height)
    draw(result, time, panels, width)
    return result


def draw(target: Any, time: TimeAxis, panels: list[Panel], width: float = 9.0) -> None:
    all_axes = target.subplots(len(panels), sharex=True, squeeze=False)[:, 0]
    bins = int(_BINS_PER_INCH * width / max(1.0, len(panels) / 1.5))
    for axes, panel in zip(all_axes, panels, strict=True):
        colours = (canvas.GREY, *canvas.COLOURS) if len(panel.traces) > 1 else canvas.COLOURS
        lines = []
        for k, values in enumerate(panel.traces.values()):
            if k == 0 and panel.filled is not None:
                rows = thinned(values, bins)
                axes.plot(time.start + time.step * rows, values[rows], color=colours[0], linewidth=0.9, alpha=0.35)
                values = np.where(panel.filled, np.nan, values)
            rows = thinned(values, bins)
            style = {"color": colours[k % len(colours)], "linewidth": 1.8 if k == 0 and len(panel.traces) > 1 else 0.9}
            drawn = np.clip(values[rows], -1e100, 1e100)
            lines += axes.plot(
                time.start + time.step * rows, drawn, drawstyle="steps-post" if panel.held else "default", **style
            )
            if k == 0:
                _mark_lone_points(axes, time.start + time.step * rows, drawn, style["color"])
                low, high = axes.get_ylim()
        if len(lines) > 1:
            shown_low, shown_high = axes.get_ylim()
            axes.set_ylim(max(shown_low, low - (high - low) / 2), min(shown_high, high + (high - low) / 2))
            canvas.add_legend(axes, lines, [canvas.short(name, 44) for name in panel.traces], 4 if width > 6 else 2)
        for row in time.joins[:50]:
            axes.axvline(time.start + time.step * row, color=canvas.GREY, linewidth=0.6, linestyle=":")
        axes.margins(x=0.0)
        canvas.dress(axes, canvas.short(time.label, 60) if axes is all_axes[-1] else "", canvas.short(panel.label, 22))


def _mark_lone_points(axes: Any, times: Floats, values: Floats, colour: object) -> None:
    """Draw a dot for each sample between two gaps, which a line would not show."""
    missing = np.pad(np.isnan(values), 1, constant_values=True)
    lone = ~missing[1:-1] & missing[:-2] & missing[2:]
    if lone.any():
        axes.plot(times[lone], values[lone], ".", color=colour, markersize=3)
