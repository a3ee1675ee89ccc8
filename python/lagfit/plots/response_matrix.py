"""A linear model's responses as a matrix, with a row for each output and a column for each input."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.plots import canvas, signals

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

MOST_CHANNELS = 24  # Rows, and columns.


class Panel(NamedTuple):
    """One path's response. `reach` is the half-width of its band, if it has one."""

    times: Floats
    values: Floats
    reach: Floats | None
    note: str = ""
    is_doubtful: bool = False


def figure(rows: list[list[Panel]], names: tuple[Any, Any], time_label: str, title: str) -> "Figure":
    """Plot responses in a panel for each path. `names` are those of the outputs, which are the rows, and the inputs."""
    count, columns = (min(len(side), MOST_CHANNELS) for side in names)
    width, height = (1.35, 1.2) if max(count, columns) > 4 else (2.0, 1.6)
    result = canvas.new_figure(max(1.0 + width * columns, 4.5), 0.9 + height * count)
    for (i, k), axes in np.ndenumerate(result.subplots(count, columns, squeeze=False)):
        _draw(axes, rows[i][k])
        axes.set_ylabel(canvas.short(names[0][i], 16) if k == 0 else "", fontsize=9)
        if i == 0:
            axes.set_title(canvas.short(names[1][k], 16), fontsize=9, pad=14.0)
    result.supxlabel(canvas.short(time_label), fontsize=9)
    if (count, columns) != tuple(map(len, names)):
        title += f". The first {count} outputs and {columns} inputs"
    result.suptitle(title, fontsize=10, x=0.02, ha="left")
    return result


def _draw(axes: "Axes", panel: Panel) -> None:
    """A path with no effect gets an empty panel, so that the others stand out."""
    colour = canvas.COLOURS[int(panel.is_doubtful)]
    canvas.dress(axes)
    if panel.values.any():
        shown = np.union1d(signals.thinned(panel.values, 100), [len(panel.values) - 1])
        times, values = panel.times[shown], panel.values[shown]
        axes.axhline(0.0, color=canvas.GREY, linewidth=0.6)
        axes.plot(times, values, color=colour, linewidth=1.3)
        if panel.reach is not None:
            canvas.shade(axes, [(times, values - panel.reach[shown], values + panel.reach[shown], colour)])
        axes.set_xlim(0.0, panel.times[-1] or 1.0)
        axes.tick_params(labelsize=7, pad=1.0)
        axes.locator_params(nbins=3)
        axes.text(1.0, 1.02, canvas.short(panel.note), ha="right", va="bottom", fontsize=7.5, transform=axes.transAxes)
    else:
        axes.set(xticks=[], yticks=[], facecolor="#f4f6f8")
        axes.spines[:].set_visible(False)
        shade = colour if panel.is_doubtful else canvas.GREY
        axes.text(0.5, 0.5, panel.note, color=shade, ha="center", va="center", fontsize=7.5, transform=axes.transAxes)
