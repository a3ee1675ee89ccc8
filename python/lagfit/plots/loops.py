"""A control loop's responses to steps in the setpoint and in the load."""

from typing import TYPE_CHECKING

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.plots import canvas

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_CASES = ("Setpoint step of 1", "Load step of 1 at the input")


def figure(
    times: Floats, values: Floats, draws: list[Floats], labels: tuple[str, str], time_unit: str, title: str
) -> "Figure":
    """Plot `values`, whose axes are (output, controller's move), (setpoint, load) and time, in the range of `draws`."""
    whole = canvas.new_figure(7.5, 4.8)
    panels = whole.subplots(2, 2, sharex=True)
    time_label = canvas.short(f"time [{time_unit}]" if time_unit else "time")
    for (signal, case), axes in np.ndenumerate(panels):
        colour = canvas.COLOURS[signal]
        axes.axhline(1.0 if signal == case == 0 else 0.0, color=canvas.GREY, linewidth=0.8)
        axes.plot(np.append(0.0, times), np.append(0.0, values[signal, case]), color=colour, linewidth=1.2)
        if draws:
            own = np.array(draws)[:, signal, case]
            canvas.shade(axes, [(times, np.fmin.reduce(own), np.fmax.reduce(own), colour)])
        axes.set_xlim(-0.02 * times[-1], times[-1])
        y_label = f"change in\n{canvas.short(labels[signal], 28)}" if case == 0 else ""
        canvas.dress(axes, time_label if signal else "", y_label, "" if signal else _CASES[case])
    shaded = f". Shaded: the range of {len(draws)} draws of the model" if draws else ""
    whole.suptitle(title + shaded, fontsize=10, x=0.02, ha="left")
    return whole
