"""What a linear model's plots show: ranges that suit its poles, and bands where it has a covariance."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lagfit.core.arguments import whole_number
from lagfit.core.arrays import Floats
from lagfit.core.limits import MOST_STEPS
from lagfit.errors import DataError
from lagfit.lti.matrices import checked_frequencies
from lagfit.model.confidence import MOST_BAND_VALUES, Confidence
from lagfit.model.path_readings import Reading
from lagfit.model.path_table import POOR, grade_of
from lagfit.plots import response_matrix, responses
from lagfit.plots.response_matrix import Panel

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from lagfit import LinearModel

_MOST_ROOTED_LAGS = 500  # With more lags, finding the poles takes too long for the choice of an axis.
_MOST_WORK = 2 * 10**7  # Points times paths times parameters. Beyond that, a band would take many seconds.
_MOST_REGIONS = 60


def _confidence(model: LinearModel, level: float | None, points: int) -> Confidence | None:
    """Return the intervals for a plot of so many points, or None if they are unwanted, unknown or too slow."""
    values = points * len(model.outputs) * (len(model.inputs) + len(model.outputs))
    affordable = values <= MOST_BAND_VALUES and values * len(model.params) <= _MOST_WORK and len(model.params) <= 2000
    return model.confidence(level) if level is not None and model.info and affordable else None


def _titled(title: str, confidence: Confidence | None, marks: str = "band") -> str:
    return f"{title}, {100 * confidence.level:g}% {marks}" if confidence else title


def in_time(model: LinearModel, kind: str, n: int | None, level: float | None) -> Figure:
    """Plot the response that `kind` names: "step" or "impulse"."""
    label = f"time [{model.time_unit}]" if model.time_unit else "time"
    paths, names = len(model.outputs) * len(model._sources), (model.y_names, model._sources.names)
    is_step_matrix = kind == "step" and len(model.outputs) * len(model.inputs) > 1
    if is_step_matrix and n is None:
        confidence = model.confidence(level) if level is not None and model.info else None
        rows = [
            [
                Panel(
                    one.times,
                    one.step,
                    confidence._quantile * one.step_errors if confidence else None,
                    *_note(model, one),
                )
                for one in row
            ]
            for row in model._readings
        ]
        return response_matrix.figure(rows, names, label, _titled("Step responses", confidence))
    n = whole_number(_samples_to_settle(model) if n is None else n, "n", 1, MOST_STEPS)
    confidence = _confidence(model, level, n)
    values, band = getattr(model, kind)(n), getattr(confidence, kind)(n) if confidence else None
    title = _titled(f"{kind.capitalize()} response", confidence)
    if not is_step_matrix and paths <= responses.MOST_PATHS:
        return responses.in_time(responses.path_curves(values, band, *names), model.dt, label, title)

    def panel(i: int, k: int) -> Panel:
        own, reach = values[:, i, k], band and (band.high - values)[:, i, k]
        note = _note(model, model._readings[i][k]) if is_step_matrix else ("", False)
        return Panel(model.dt * np.arange(len(own), dtype=np.float64), own, reach, *note)

    rows = [[panel(i, k) for k in range(len(names[1]))] for i in range(len(names[0]))]
    return response_matrix.figure(rows, names, label, title)


def _note(model: LinearModel, reading: Reading) -> tuple[str, bool]:
    """Return the words beside a path's step response, and whether its grade is poor."""
    grade = grade_of(model, reading)
    is_poor = grade in POOR
    if reading.kind is None:
        return ("not seen, but\nthe test is weak" if is_poor else "no effect"), is_poor
    gain = f"{'slope' if reading.integrates else 'gain'} {reading.values['gain']:.3g}"
    return (f"{gain}, grade {grade}" if grade else gain), is_poor


def _samples_to_settle(model: LinearModel) -> int:
    """Return six time constants of the slowest pole. An integrator's ramp is shown for a while after the others'."""
    if model.max_lag > _MOST_ROOTED_LAGS:
        return model.max_lag + 10
    rates = np.abs(np.log(np.clip(np.abs(model.poles()), 1e-6, 1e6)))
    lasting = rates <= 1e-7
    return model.max_lag + int(np.clip(6.0 / rates[~lasting].min(initial=np.inf), 100 if lasting.any() else 10, 10**5))


def _frequencies(model: LinearModel, w: object) -> Floats:
    """Return the checked frequencies `w`, or by default a grid from below the slowest pole to the Nyquist frequency."""
    if w is None:
        if model.max_lag <= _MOST_ROOTED_LAGS:
            slowest = np.abs(np.log(model.poles() + 1e-300)).min(initial=1.0 / (model.max_lag + 1))
        else:
            slowest = 1.0 / model.max_lag
        # Even steps too, so that the phase of a long delay can be unwrapped.
        even = np.linspace(0.0, np.pi, min(3 * model.max_lag, 2000) + 2)[1:]
        w = np.union1d(np.geomspace(np.clip(slowest / 10.0, 1e-6, 0.03), np.pi, 250), even) / model.dt
    frequencies = checked_frequencies(w)
    if len(frequencies) < 2 or frequencies.min() <= 0.0 or np.ptp(frequencies) == 0.0:
        raise DataError("A plot against frequency needs two or more frequencies, all above 0.")
    return frequencies


def bode(model: LinearModel, w: object, level: float | None) -> Figure:
    w = _frequencies(model, w)
    confidence = _confidence(model, level, len(w))
    band = confidence.frequency_response(w) if confidence else None
    curves = responses.path_curves(model.frequency_response(w), band, model.y_names, model._sources.names)
    return responses.bode(curves, w, model.time_unit, _titled("Bode plot", confidence))


def noise_spectrum(model: LinearModel, w: object, level: float | None) -> Figure:
    w = _frequencies(model, w)
    confidence = _confidence(model, level, len(w))
    values, band = model.noise_spectrum(w), confidence.noise_spectrum(w) if confidence else None
    curves = []
    for i, name in enumerate(model.y_names[: responses.MOST_PATHS]):
        index = np.s_[:] if values.ndim == 1 else np.s_[:, i]
        curves.append(responses.Curve(name, values[index], None if band is None else band[index]))
    return responses.spectrum(curves, w, model.time_unit, _titled("Noise spectrum", confidence))


def roots(model: LinearModel, level: float | None) -> Figure:
    poles, zeros = model.poles(), model.zeros()
    few = len(poles) + len(zeros) <= _MOST_REGIONS and len(model.params) <= 300
    confidence = _confidence(model, level, 1) if few else None
    outlines = (confidence.poles().outlines(), confidence.zeros().outlines()) if confidence else ((), ())
    return responses.poles_and_zeros(poles, zeros, outlines, _titled("Poles (x), zeros (o)", confidence, "regions"))
