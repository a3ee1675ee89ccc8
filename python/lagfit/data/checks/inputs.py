"""Whether the inputs can identify a plant: excitation, collinearity and feedback."""

from collections.abc import Iterator

import numpy as np

from lagfit._engine import native
from lagfit.core.arrays import Floats, Integers
from lagfit.core.text import listed, quoted
from lagfit.data import spans
from lagfit.data.checks.finding import Finding
from lagfit.data.feedback import Feedback
from lagfit.data.lagged import LaggedMoments
from lagfit.data.record import Record

HIGHEST_EXCITATION = 50
_POOR_EXCITATION = 10
_TONE_LINES, _TONE_NOISE = 30, 1e-3  # The window spreads five tones over so many lines. Noise is below 3% of them.
_COLLINEAR = 0.02  # The share of an input's variance that the other inputs leave unexplained.


def excitation_order(record: Record, place: int, highest: int = HIGHEST_EXCITATION) -> int:
    """Return an input's order of excitation: how many of its lags are independent, apart from its level.

    It bounds nb + nf.
    """
    summary = record.summaries()[1]
    if not summary.greatest[place] > summary.least[place]:
        return 0
    most = int(min(highest, spans.lengths(record.spans).max(initial=0) // 4))
    rows = spans.skipping(record.spans, most)
    if most == 0 or len(rows) == 0:
        return 1
    values = record.u[:, [place]]
    columns = np.array([(-1, 0), *((0, lag) for lag in range(most + 1))])
    factor = native.factor_lagged(native.Record(values, values[:, :0], summary.mean[[place]]), columns, rows, 1e9, 1)
    innovations = np.abs(factor.diagonal()[1:]) / (summary.std[place] * abs(factor[0, 0]))
    # Smooth noise fades by like steps. A sum of sines, even with few digits, drops at once and then stays.
    before = np.append(1.0, innovations[:-1])
    dependent = (innovations < 1e-11) | (
        (innovations < 1e-3) & (innovations < 0.05 * before) & (innovations < 10.0 * innovations[-1])
    )
    if dependent[0] or (dependent[1] and _moves(values, record.spans) and not _moves(values, rows)):
        return most  # It moves only in rows that this many lags leave out, as an early step does.
    return int(np.argmax(dependent)) if dependent.any() else most


def _moves(values: Floats, rows: Integers) -> bool:
    later = spans.as_flags(spans.skipping(rows, 1), len(values))[1:]
    return bool((values[1:] != values[:-1])[later].any())


def excitation(record: Record, orders: dict[str, int]) -> Iterator[Finding]:
    measurable = spans.lengths(record.spans).max(initial=0) // 4
    for name, order in orders.items():
        if order == 0:
            message = f"Input {quoted(name)} is constant, so it does not excite the plant at all."
            yield Finding("excitation", (name,), message, "Drop it from u, or use data in which it moves.")
        elif order < min(_POOR_EXCITATION, measurable):
            yield Finding(
                "excitation",
                (name,),
                f"Input {quoted(name)} has an order of excitation of only {order}, as a few sines or a ramp do.",
                f"It can determine at most {order} coefficients of the plant. Use steps, or a random or binary signal.",
            )


def collinearity(record: Record) -> Iterator[Finding]:
    summary = record.summaries()[1]
    moving = np.flatnonzero(summary.greatest > summary.least)
    if len(moving) < 2 or spans.lengths(record.spans).sum() < 5 * len(moving):
        return
    moments = LaggedMoments(record.y[:, :0], record.u, summary.mean, record.spans, 0)
    shares, directions = np.linalg.eigh(moments.correlations(moving))
    inflation = (directions**2 / np.maximum(shares, 1e-14)).sum(axis=1)
    names = tuple(record.u_names[k] for k in moving[inflation > 1.0 / _COLLINEAR])
    if names:
        yield Finding(
            "collinear",
            names,
            f"Inputs {listed(names)} are collinear: they move together, so their effects are hard to tell apart.",
            "Drop one, or use data in which they move independently.",
        )


def feedback(record: Record, found: Feedback) -> Iterator[Finding]:
    if names := tuple(record.u_names[k] for k in found.determined):
        yield Finding(
            "feedback",
            names,
            f"Input {listed(names)} follows exactly from the outputs. Unless the data is a noise-free simulation, "
            "that is feedback with no reference signal.",
            "The plant cannot be told from the controller. Move the setpoint, or add a test signal to the input.",
        )
    if names := tuple(record.u_names[k] for k in found.reacting if k not in found.determined):
        yield Finding(
            "feedback",
            names,
            f"Input {listed(names)} reacts to disturbances in the outputs, which is a sign of feedback.",
            "Use arx, armax or bj, with a noise model that leaves white residuals. Feedback biases oe and fir.",
        )


def noise_beside_tones(record: Record, place: int) -> float:
    """Return the share of an input's variance that is not in its few tones, or 0 if it is not made of a few tones."""
    values = record.u[slice(*spans.longest(record.spans)), place]
    power = np.abs(np.fft.rfft((values - values.mean()) * np.blackman(len(values)))) ** 2
    rest = float(np.sort(power)[:-_TONE_LINES].sum() / (power.sum() + 1e-300))
    return rest if rest < _TONE_NOISE and len(power) > 4 * _TONE_LINES else 0.0
