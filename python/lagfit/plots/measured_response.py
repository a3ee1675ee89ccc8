"""A frequency response as measured points, with its levels of error and with models drawn over it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np

from lagfit.core.arrays import Complexes, Floats, Integers
from lagfit.plots import canvas
from lagfit.plots.responses import decibels, degrees, frequency_label, gain_ends

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_CHANNELS = 4
_MOST_POINTS = 1200
_MEASURED = "#566070"
_LEVEL_STYLES = (("#111111", "--"), (canvas.RED, ":"))
_DEEPEST = 120.0  # In dB below the least gain. The errors of exact data would flatten the plot.


class Measured(Protocol):
    """What a plot takes from a `FrequencyData`, which this layer cannot import."""

    w: Floats
    values: Complexes
    time_unit: str

    @property
    def y_names(self) -> Sequence[str]: ...
    @property
    def u_names(self) -> Sequence[str]: ...
    @property
    def error_levels(self) -> Mapping[str, Floats]: ...


class Fitted(NamedTuple):
    name: str
    values: Complexes
    band: Any = None  # Of the gain, as lines by outputs by inputs.


def figure(measured: Measured, models: Sequence[Fitted] = ()) -> "Figure":
    """Plot the gain over the phase for each path. A model's errors are drawn in its colour, under the gain."""
    outputs, inputs = (min(count, MOST_CHANNELS) for count in measured.values.shape[1:])
    paths = list(np.ndindex(outputs, inputs))
    columns = inputs if inputs > 1 else min(outputs, 3 if outputs == 3 else 2)
    rows = -(-len(paths) // columns)
    result = canvas.new_figure(max(7.0, 3.4 * columns), 0.6 + rows * (4.6 if len(paths) == 1 else 3.2))
    table = result.subplots(2 * rows, columns, sharex=True, squeeze=False, height_ratios=[2.0, 1.0] * rows)
    in_hz = measured.time_unit == "s"
    x = measured.w / (2.0 * np.pi) if in_hz else measured.w
    logarithmic = _wants_logarithm(x, measured.values)
    shown = _shown_lines(x, logarithmic)
    legend: dict[str, Any] = {}
    for place, path in enumerate(paths):
        row, column = divmod(place, columns)
        gain, phase = table[2 * row : 2 * row + 2, column]
        legend = _draw_path(gain, phase, x, shown, path, measured, models)
        gain.set_xscale("log" if logarithmic else "linear")
        title = f"{canvas.short(measured.u_names[path[1]], 18)} to {canvas.short(measured.y_names[path[0]], 18)}"
        x_label = "frequency [Hz]" if in_hz else frequency_label(measured.time_unit)
        canvas.dress(gain, "", "" if column else "gain [dB]", title)
        canvas.dress(phase, x_label if row == rows - 1 else "", "" if column else "phase [deg]")
    result.legend(list(legend.values()), list(legend), loc="outside upper right", ncols=5, fontsize=8, frameon=False)
    return result


def _wants_logarithm(x: Floats, values: Complexes) -> bool:
    """A narrow band reads better on a linear axis. So do evenly spaced lines whose peaks are in the top decade."""
    if not (x > 0.0).any() or x[-1] < 30.0 * x[x > 0.0][0]:
        return False
    peak = np.median(x[np.abs(values).argmax(axis=0)])
    return bool(np.median(x) < 0.3 * x[-1] or peak < 0.1 * x[-1])


def _shown_lines(x: Floats, logarithmic: bool) -> Integers:
    places = np.flatnonzero(x > 0.0) if logarithmic else np.arange(len(x))
    if len(places) <= _MOST_POINTS:
        return places
    ranks = (np.geomspace if logarithmic else np.linspace)(1, len(places), _MOST_POINTS)
    return places[np.unique(np.round(ranks).astype(np.int64)) - 1]


def _draw_path(
    gain: Any,
    phase: Any,
    x: Floats,
    shown: Integers,
    path: tuple[int, ...],
    measured: Measured,
    models: Sequence[Fitted],
) -> dict[str, Any]:
    """Draw one path, and return the legend's lines by their labels."""
    at: Any = (shown, *path)
    whole: Any = (slice(None), *path)
    x = x[shown]
    values: Complexes = measured.values[at]
    dots = {"linestyle": "", "marker": ".", "markersize": 5.0 if len(x) < 100 else 2.5}
    legend = {"measured": gain.plot(x, decibels(np.abs(values)), color=_MEASURED, **dots)[0]}
    angles = degrees(measured.values[whole])[shown]
    if models:
        # Where noise makes a measured phase slip by whole turns, the first model's keeps it in place.
        angles = angles + 360.0 * np.round((degrees(models[0].values[whole])[shown] - angles) / 360.0)
    phase.plot(x, angles, color=_MEASURED, **dots)
    bands = []
    for (name, fitted, band), colour in zip(models, canvas.COLOURS, strict=False):
        label = f" {canvas.short(name, 20)}"  # Matplotlib would drop a label that starts with an underscore.
        (legend[label],) = gain.plot(x, decibels(np.abs(fitted[at])), color=colour, linewidth=1.1)
        (errors,) = gain.plot(x, decibels(np.abs(fitted[at] - values)), color=colour, alpha=0.35, zorder=1, **dots)
        legend["error" if len(models) == 1 else f"error of{label}"] = errors
        phase.plot(x, degrees(fitted[whole])[shown], color=colour, linewidth=1.1)
        if band is not None:
            bands.append((x, *(end[at] for end in gain_ends(band)), colour))
    for (label, level), (colour, style) in zip(measured.error_levels.items(), _LEVEL_STYLES, strict=False):
        (legend[label],) = gain.plot(x, decibels(level[at]), color=colour, linestyle=style, linewidth=0.9)
    canvas.shade(gain, bands)
    if values.any():
        gain.set_ylim(bottom=max(gain.get_ylim()[0], np.nanmin(decibels(np.abs(values))) - _DEEPEST))
    return legend
