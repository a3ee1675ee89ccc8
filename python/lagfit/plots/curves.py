"""The static curves of a block-oriented model."""

import math
from typing import TYPE_CHECKING, NamedTuple

from lagfit.core.arrays import Floats
from lagfit.core.bands import Band
from lagfit.plots.canvas import dress, new_figure, shade, short

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Panel(NamedTuple):
    title: str
    labels: tuple[str, str]
    x: Floats
    branches: list[Band]  # Backlash has one for each direction.
    trained: tuple[float, float]


def figure(panels: list[Panel], level: float) -> "Figure":
    columns = min(len(panels), 3)
    rows = math.ceil(len(panels) / columns)
    drawn = new_figure(max(4.0 * columns, 5.5), 3.4 * rows + 0.3)
    for place, panel in enumerate(panels, 1):
        axes = drawn.add_subplot(rows, columns, place)
        for branch in panel.branches:
            axes.plot(panel.x, branch.value, color="C0", linewidth=1.4)
        shade(axes, [(panel.x, branch.low, branch.high, "C0") for branch in panel.branches])
        for ends in ((panel.x[0], panel.trained[0]), (panel.trained[1], panel.x[-1])):
            axes.axvspan(*ends, color="#888888", alpha=0.12, linewidth=0.0)
        axes.set_xlim(panel.x[0], panel.x[-1])
        dress(axes, short(panel.labels[0]), short(panel.labels[1]), short(panel.title, 44))
    drawn.suptitle(f"Curves with {100 * level:g}% bands. Grey lies beyond the training data.", fontsize=10)
    return drawn
