"""The stabilisation diagram, the MAC and mode shapes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.bands import Band
from lagfit.plots import canvas

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_LABELS = 16


def stabilisation(
    poles: tuple[Floats, Integers, Flags],
    hz: Floats,
    spectra: list[Floats],
    modes: Floats,
    band: tuple[float, float],
    unit: str,
) -> "Figure":
    """Plot poles, given as their frequencies, their orders and whether they stay put, over spectra at `hz`."""
    figure = canvas.new_figure(9.0, 4.8)
    behind = figure.add_subplot()
    axes = behind.twinx()
    frequencies, orders, stable = poles
    lines, labels = [], ["measured", "fitted"][: len(spectra)]
    for spectrum, colour in zip(spectra, (canvas.GREY, canvas.COLOURS[1]), strict=False):
        lines += behind.plot(hz, 10.0 * np.log10(np.maximum(spectrum, 1e-30)), color=colour, linewidth=0.9)
    lines += axes.plot(frequencies[~stable], orders[~stable], "x", color=canvas.GREY, markersize=3, markeredgewidth=0.5)
    lines += axes.plot(frequencies[stable], orders[stable], "o", color=canvas.COLOURS[0], markersize=2.5)
    labels += ["pole", "pole that stays put"]
    marks = [behind.axvline(mode, color=canvas.COLOURS[2], linewidth=0.8, linestyle="--") for mode in modes]
    canvas.dress(behind, canvas.short(f"frequency [{unit}]"), "relative power [dB]")
    axes.set_ylabel("model order", fontsize=9)
    axes.tick_params(labelsize=8)
    axes.spines["top"].set_visible(False)
    axes.locator_params(axis="y", integer=True)
    axes.set(xlim=band, ylim=(0, None))
    if len(hz) > 2 and hz[-1] - hz[-2] > 20.0 * (hz[1] - hz[0]):
        axes.set_xscale("log")
    canvas.add_legend(behind, lines + marks[:1], labels + ["mode"] * bool(marks), 5)
    return figure


def mac_matrix(values: Floats, rows: tuple[Floats, str], columns: tuple[Floats, str] | None) -> "Figure":
    """Plot the MAC. Each side has its modes' frequencies and their unit, or else its shapes are numbered."""
    figure = canvas.new_figure(6.0, 5.0)
    axes = figure.add_subplot()
    image = axes.imshow(values, vmin=0.0, vmax=1.0, cmap="Blues")
    figure.colorbar(image, ax=axes).ax.tick_params(labelsize=8)
    x_label = canvas.short(f"mode [{columns[1]}]") if columns else "shape"
    canvas.dress(axes, x_label, canvas.short(f"mode [{rows[1]}]"), "Modal assurance criterion")
    axes.grid(False)
    for axis, hz in ((axes.yaxis, rows[0]), (axes.xaxis, columns[0] if columns else 1 + np.arange(values.shape[1]))):
        places = range(0, len(hz), -(-len(hz) // _MOST_LABELS))
        axis.set_ticks(places, [f"{hz[k]:.4g}" for k in places])
    axes.tick_params(axis="x", rotation=90 if values.shape[1] > 8 else 0)
    if max(values.shape) <= 12:
        for (row, column), value in np.ndenumerate(values):
            colour = "white" if value > 0.6 else "black"
            axes.text(column, row, f"{value:.2f}", ha="center", va="center", fontsize=7, color=colour)
    return figure


def shapes(real: Band, imaginary: Band, names: Sequence[str], titles: Sequence[str]) -> "Figure":
    """Plot each column of the bands over the outputs."""
    columns = min(len(titles), 3 if len(titles) < 10 else 4)
    rows = -(-len(titles) // columns)
    figure = canvas.new_figure(2.8 * columns + 0.4, 1.8 * rows + 1.0)
    places, step = np.arange(len(names)), -(-len(names) // _MOST_LABELS)
    for k, title in enumerate(titles):
        axes = figure.add_subplot(rows, columns, k + 1)
        lines = [
            axes.errorbar(
                places, part.value, part.high - part.value, fmt=style, color=colour, markersize=3, linewidth=1
            )
            for part, style, colour in ((real[:, k], "o-", canvas.COLOURS[0]), (imaginary[:, k], "o:", canvas.GREY))
        ]
        labels = [canvas.short(name, 16) if k + columns >= len(titles) else "" for name in names[::step]]
        axes.set_xticks(places[::step], labels, rotation=45, ha="right")
        axes.set_ylim(-1.15, 1.15)
        canvas.dress(axes, title=canvas.short(title, 40))
    figure.legend(
        [line[0] for line in lines],
        ["real part", "imaginary part"],
        loc="outside upper left",
        ncols=2,
        fontsize=8,
        frameon=False,
    )
    return figure
