"""Faults of single sensors: gaps, frozen values and clipping."""

import math
from collections.abc import Iterator

import numpy as np

from lagfit.core.arrays import Floats, Integers
from lagfit.core.text import counted, quoted
from lagfit.data import spans
from lagfit.data.checks.finding import Finding, as_rows, rows_text
from lagfit.data.record import Record
from lagfit.data.summary import resolution

_TO_GAPS = "Set those values to NaN, or cut the rows out and join the rest with Data.concat."


def gaps(record: Record) -> Iterator[Finding]:
    for channels, signals, summary in zip(
        (record.outputs, record.inputs), (record.y, record.u), record.summaries(), strict=True
    ):
        for place in np.flatnonzero(summary.count < len(record)):
            name, missing = channels.names[place], spans.runs(np.isnan(signals[:, place]))
            yield Finding(
                "gaps",
                (name,),
                f"{channels.noun.capitalize()} {quoted(name)} lacks "
                f"{counted(int(spans.lengths(missing).sum()), 'value')}, in {rows_text(missing)}.",
                "Leave them as NaN, and do not fill them in. Fits carry on through a missing output."
                if channels.role == "y"
                else "Each gap ends a segment, and costs a fit a few rows. If the input is known to have held its "
                "value, fill that in.",
                as_rows(missing),
            )


def stuck_or_saturated(record: Record) -> Iterator[Finding]:
    for name, values in zip(record.y_names, record.y.T, strict=True):
        known = values[~np.isnan(values)]
        if len(known) > 1 and known.min() == known.max():
            yield Finding(
                "stuck",
                (name,),
                f"Output {quoted(name)} is {known[0]:.6g} throughout.",
                "Check the sensor, and the column.",
            )
        elif len(known) > 20:
            limits = [limit for limit in (known.min(), known.max()) if _is_clipped(values, known, limit)]
            for limit in limits:
                rows = spans.runs(values == limit)
                yield Finding(
                    "saturated",
                    (name,),
                    f"Output {quoted(name)} is saturated: it stays at its limit of {limit:.6g} for "
                    f"{counted(int(spans.lengths(rows).sum()), 'sample')}, in {rows_text(rows)}.",
                    f"If that is the end of the sensor's range, the true values are unknown. {_TO_GAPS}",
                    as_rows(rows),
                )
            frozen = _frozen_output(record, values)
            yield from _stuck("Output", name, frozen[~np.isin(values[frozen[:, 0]], limits)])
    for name, values in zip(record.u_names, np.where(record.u_filled, np.nan, record.u).T, strict=True):
        yield from _stuck("Input", name, _frozen_input(record, values))


def _stuck(noun: str, name: str, rows: Integers) -> Iterator[Finding]:
    if len(rows):
        message = f"{noun} {quoted(name)} looks stuck: it repeats one value in {rows_text(rows)}."
        yield Finding("stuck", (name,), message, f"Check the sensor. {_TO_GAPS}", as_rows(rows))


def _long_repeats(values: Floats) -> tuple[Integers, float]:
    """Return the runs of one value that are far longer than the others, and the share of repeats elsewhere."""
    runs = spans.runs(values[1:] == values[:-1]) + np.array([0, 1])
    lengths = spans.lengths(runs)
    changes = int(np.count_nonzero(np.abs(np.diff(values)) > 0.0))
    # A few runs may be faults. More are how the signal behaves, as a coarse sensor's does.
    usual = np.sort(lengths)[: max(len(lengths) - max(5, changes // 100), 0)]
    repeats = int((usual - 1).sum())
    share = repeats / max(changes + repeats, 1)
    by_chance = math.log(1e4 * len(values)) / -math.log(min(max(share, 1e-9), 0.999))
    return runs[(lengths >= max(8, by_chance, 4 * usual.max(initial=0))) & (changes >= 20)], float(share)


def _frozen_output(record: Record, values: Floats) -> Integers:
    """Return the spans in which an output's sensor looks stuck."""
    runs, share = _long_repeats(values)
    size, quantum = float(np.nanstd(values)), resolution(values)
    u_sizes = record.summaries()[1].std
    frozen = []
    for begin, end in runs[:1000].tolist():
        driven = (np.ptp(record.u[begin : (begin + end) // 2], axis=0) > 0.5 * u_sizes).any()
        if begin in record.experiments[:, 0]:
            # A simulated plant rests exactly, for as long as its dead time.
            frozen.append(driven and end - begin > 100)
        else:
            # Not one that merely settles, to within rounding or the sensor's last digit.
            abrupt = np.nanmax(np.abs(values[max(begin - 3, 0) : begin + 1] - values[begin])) > max(
                1e-6 * size, (1.5 if driven else 5.0) * quantum
            )
            frozen.append(abrupt and (driven or share < 0.2))
    return np.compress(frozen, runs[:1000], axis=0)


def _frozen_input(record: Record, values: Floats) -> Integers:
    """Return the spans in which an input's sensor looks stuck.

    An input may really be held, so it is suspect only if it otherwise never rests, and the outputs go on moving.
    """
    runs, share = _long_repeats(values)
    runs = runs[(spans.lengths(runs) >= 30) & (share < 0.05)][:1000]
    if len(runs) == 0:
        return runs
    changes = np.nan_to_num(np.abs(np.diff(record.y, axis=0)))
    usual = changes.mean(axis=0)
    moving = [(changes[(begin + end) // 2 : end - 1].mean(axis=0) > 0.5 * usual).all() for begin, end in runs.tolist()]
    return np.compress(moving, runs, axis=0)


def _is_clipped(values: Floats, known: Floats, limit: float) -> bool:
    """Whether values pile up at an extreme that the signal runs into at speed."""
    visits = spans.runs(values == limit)
    visits = visits[visits[:, 0] > 2]
    count = int(spans.lengths(visits).sum())
    if count < 5:
        return False
    distances, times = np.unique(np.abs(known[known != limit] - limit), return_counts=True)
    approach = np.nan_to_num(np.abs(values[visits[:, 0] - 2] - limit))
    at_speed = np.median(approach) > max(1e-6 * distances[-1], 1.5 * resolution(values))
    return bool(len(distances) > 20 and count > 4 * times[:5].max() and at_speed)
