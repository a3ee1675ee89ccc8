"""A linear model's responses, poles and zeros. Each path from an input to an output is one line."""

from typing import TYPE_CHECKING, Any

import numpy as np

from lagfit.arrays import Complexes, Floats
from lagfit.plots import canvas, signals

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_PATHS = len(canvas.COLOURS)


def _finish(axes: Any, lines: list[Any], names: list[str], title: str, figure: "Figure") -> None:
    figure.suptitle(title, fontsize=10, x=0.02, ha="left")
    if len(lines) > 1:
        canvas.add_legend(axes, lines, [canvas.short(name, 40) for name in names], 1 + (max(map(len, names)) < 14))


def step(paths: list[tuple[str, Floats]], dt: float, time_label: str) -> "Figure":
    figure = canvas.new_figure(6.0, 3.6)
    axes = figure.add_subplot()
    lines = []
    for (_, values), colour in zip(paths, canvas.COLOURS, strict=False):
        rows = signals.thinned(values, 400)
        lines += axes.plot(dt * rows, values[rows], color=colour, linewidth=1.2, drawstyle="steps-post")
    axes.margins(x=0.0)
    canvas.dress(axes, canvas.short(time_label), "output per unit of input")
    _finish(axes, lines, [name for name, _ in paths], "Step response", figure)
    return figure


def bode(paths: list[tuple[str, Complexes]], w: Floats, frequency_label: str) -> "Figure":
    figure = canvas.new_figure(6.0, 4.6)
    gain, phase = figure.subplots(2, sharex=True)
    lines = []
    for (_, values), colour in zip(paths, canvas.COLOURS, strict=False):
        sizes = np.abs(values)
        decibels = 20.0 * np.log10(np.where((sizes > 0.0) & np.isfinite(sizes), sizes, np.nan))
        lines += gain.semilogx(w, decibels, color=colour, linewidth=1.2)
        phase.semilogx(w, np.degrees(np.unwrap(np.nan_to_num(np.angle(values)))), color=colour, linewidth=1.2)
    phase.set_xlim(w.min(), w.max())
    canvas.dress(gain, "", "gain [dB]")
    canvas.dress(phase, canvas.short(frequency_label), "phase [deg]")
    _finish(gain, lines, [name for name, _ in paths], "Bode plot", figure)
    return figure


def poles_and_zeros(poles: Complexes, zeros: Complexes) -> "Figure":
    figure = canvas.new_figure(4.2, 4.2)
    axes = figure.add_subplot()
    circle = np.exp(1j * np.linspace(0.0, 2.0 * np.pi, 181))
    axes.plot(circle.real, circle.imag, color=canvas.GREY, linewidth=0.8)
    # A distant zero would shrink the unit circle to a dot.
    reach = max(2.5, float(np.abs(poles).max(initial=0.0)))
    near = zeros[np.abs(zeros) <= reach]
    axes.plot(poles.real, poles.imag, "x", color=canvas.COLOURS[0])
    axes.plot(near.real, near.imag, "o", color=canvas.COLOURS[1], markerfacecolor="none")
    axes.set_aspect("equal", adjustable="datalim")
    canvas.dress(axes, "real part", "imaginary part")
    beyond = f", {len(zeros) - len(near)} out of view" * (len(near) < len(zeros))
    _finish(axes, [], [], f"Poles (x) and zeros (o{beyond})", figure)
    return figure
