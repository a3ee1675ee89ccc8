"""A linear model's responses, poles and zeros. Each path from an input to an output is one line."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Complexes, Floats
from lagfit.plots import canvas, signals

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_PATHS = len(canvas.COLOURS)


class Curve(NamedTuple):
    name: str
    values: Any
    band: Any = None


def _finish(axes: Any, lines: list[Any], curves: list[Curve], title: str, figure: "Figure") -> None:
    figure.suptitle(title, fontsize=10, x=0.02, ha="left")
    if len(lines) > 1:
        names = [canvas.short(curve.name, 40) for curve in curves]
        canvas.add_legend(axes, lines, names, 2 if max(map(len, names)) < 14 else 1)


def decibels(sizes: Floats, per_decade: float = 20.0) -> Floats:
    return per_decade * np.log10(np.where((sizes > 0.0) & np.isfinite(sizes), sizes, np.nan))


def gain_ends(band: Any, per_decade: float = 20.0) -> list[Floats]:
    """Return the ends of a band in decibels. An end at zero or infinity runs off the plot."""
    return [decibels(np.clip(end, 1e-150, 1e150), per_decade) for end in (band.low, band.high)]


def degrees(values: Complexes) -> Floats:
    return np.degrees(np.unwrap(np.nan_to_num(np.angle(values))))


def frequency_label(time_unit: str) -> str:
    return canvas.short(f"frequency [rad/{time_unit or 'time unit'}]")


def in_time(curves: list[Curve], dt: float, time_label: str, title: str) -> "Figure":
    """Plot step or impulse responses. Paths of very different sizes, as in different units, each get a panel."""
    peaks = [peak for curve in curves if (peak := np.abs(curve.values).max()) > 0.0]
    apart = len(peaks) > 1 and max(peaks) > 20.0 * min(peaks)
    figure = canvas.new_figure(6.0, 1.0 + 1.1 * len(curves) if apart else 3.6)
    panels = figure.subplots(len(curves) if apart else 1, sharex=True, squeeze=False)[:, 0]
    lines, shades = [], []
    for k, ((_, values, band), colour) in enumerate(zip(curves, canvas.COLOURS, strict=False)):
        rows = signals.thinned(values, 400)
        axes = panels[k if apart else 0]
        lines += axes.plot(dt * rows, values[rows], color=colour, linewidth=1.2, drawstyle="steps-post")
        if band:
            shades.append((dt * rows, band.low[rows], band.high[rows], colour))
    for k, axes in enumerate(panels):
        canvas.shade(axes, shades[k : k + 1] if apart else shades, 6.0 * np.ptp(axes.get_ylim()), step="post")
        axes.margins(x=0.0)
        x_label = canvas.short(time_label) if axes is panels[-1] else ""
        canvas.dress(axes, x_label, "" if apart else "output per unit of input")
        if apart:
            axes.set_title(canvas.short(curves[k].name, 40), fontsize=8, loc="right", pad=2.0)
    _finish(panels[0], [] if apart else lines, curves, title, figure)
    return figure


def bode(curves: list[Curve], w: Floats, time_unit: str, title: str) -> "Figure":
    figure = canvas.new_figure(6.0, 4.6)
    gain, phase = figure.subplots(2, sharex=True)
    lines, gains, phases = [], [], []
    for (_, values, band), colour in zip(curves, canvas.COLOURS, strict=False):
        lines += gain.semilogx(w, decibels(np.abs(values)), color=colour, linewidth=1.2)
        phase.semilogx(w, degrees(values), color=colour, linewidth=1.2)
        if band:
            gains.append((w, *gain_ends(band.magnitude), colour))
            phases.append((w, np.degrees(band.phase.low), np.degrees(band.phase.high), colour))
    canvas.shade(gain, gains)
    canvas.shade(phase, phases)
    phase.set_xlim(w.min(), w.max())
    canvas.dress(gain, "", "gain [dB]")
    canvas.dress(phase, frequency_label(time_unit), "phase [deg]")
    _finish(gain, lines, curves, title, figure)
    return figure


def spectrum(curves: list[Curve], w: Floats, time_unit: str, title: str) -> "Figure":
    figure = canvas.new_figure(6.0, 3.6)
    axes = figure.add_subplot()
    lines, shades = [], []
    for (_, values, band), colour in zip(curves, canvas.COLOURS, strict=False):
        lines += axes.semilogx(w, decibels(values, 10.0), color=colour, linewidth=1.2)
        if band:
            shades.append((w, *gain_ends(band, 10.0), colour))
    canvas.shade(axes, shades, least_span=6.0)
    axes.set_xlim(w.min(), w.max())
    canvas.dress(axes, frequency_label(time_unit), "power [dB]")
    _finish(axes, lines, curves, title, figure)
    return figure


def poles_and_zeros(poles: Complexes, zeros: Complexes, outlines: tuple[Any, Any], title: str) -> "Figure":
    """Plot poles and zeros with the unit circle. `outlines` are the edges of the poles' regions, and of the zeros'."""
    figure = canvas.new_figure(4.2, 4.2)
    axes = figure.add_subplot()
    circle = np.exp(1j * np.linspace(0.0, 2.0 * np.pi, 181))
    axes.plot(circle.real, circle.imag, color=canvas.GREY, linewidth=0.8)
    # A distant zero would shrink the unit circle to a dot.
    reach = max(2.5, float(np.abs(poles).max(initial=0.0)))
    near = zeros[np.abs(zeros) <= reach]
    axes.plot(poles.real, poles.imag, "x", color=canvas.COLOURS[0])
    axes.plot(near.real, near.imag, "o", color=canvas.COLOURS[1], markerfacecolor="none")
    shown = axes.dataLim.frozen()
    for edges, colour in zip(outlines, canvas.COLOURS, strict=False):
        for edge in edges:
            ends = np.clip([edge.real, edge.imag], -10.0 * reach, 10.0 * reach)
            axes.fill(*ends, color=colour, alpha=0.3, linewidth=2.0)
    axes.dataLim.set(shown)
    axes.set_aspect("equal", adjustable="datalim")
    hidden = len(zeros) - len(near)
    canvas.dress(axes, "real part", "imaginary part", f"{hidden} out of view" if hidden else "")
    _finish(axes, [], [], title, figure)
    return figure


def path_curves(values: Any, band: Any, outputs: Sequence[str], inputs: Sequence[str]) -> list[Curve]:
    """Return a curve for each of the first paths, from a response that is 1-D or has outputs and inputs as axes."""
    curves = []
    for i, k in list(np.ndindex(len(outputs), len(inputs)))[:MOST_PATHS]:
        index = np.s_[:] if np.ndim(values) == 1 else np.s_[:, i, k]
        name = f"{inputs[k][:18]} to {outputs[i][:18]}"
        curves.append(Curve(name, values[index], None if band is None else band[index]))
    return curves
