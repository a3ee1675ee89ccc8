"""Finds each path's delay. It is treated as an order: models are fitted from a delay of 0 on, and BIC compares them."""

import math
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arguments import thread_count, whole_number
from lagfit.core.arrays import Flags, Floats, Integers
from lagfit.core.text import listed
from lagfit.data import spans
from lagfit.data.checks.inputs import excitation_order
from lagfit.data.dataset import Data
from lagfit.data.feedback import find_feedback
from lagfit.errors import DataError, DataWarning, IdentifiabilityWarning, collecting_warnings, optional_step, warn
from lagfit.families.polynomial.delay_scan import DelayScan, half_period, pole_sets, require_one_reading
from lagfit.families.polynomial.lagged_data import CommonRows, LaggedData
from lagfit.families.polynomial.onsets import Lags, long_arx, padded_at_rest
from lagfit.families.polynomial.rivals import fit_rival
from lagfit.families.polynomial.structure import Structure
from lagfit.fit.gaps import has_many_gaps

_USUAL_MAX_DELAY = 200
_MOST_COLUMNS, _ROUGH_COLUMNS = 2500, 600
_FITTED_ROWS, _MOST_FITTED_INPUTS = 3000, 3
_SPARSE = 0.1  # The share of rows with an output, below which rival fits cost much and tell no more than a scan.
_ATTEMPTS, _ITERATIONS = 3, 30  # Most rivals are too simple for the plant, and more effort would not mend that.
_POLES = (1, 2, 3, 4, 6, 8)
_MISFIT, _HOPELESS = 0.1, 1.0  # In the log of the loss.
_SLACK = 2  # The samples by which a first estimate may be off, either way.
_EQUAL, _CLEAR = 1.0, 10.0  # Differences in BIC.
_SMOOTH = 0.3  # What its past leaves unknown of an input's change, relative to that change.


class _Rival(NamedTuple):
    delay: int
    poles: int
    taps: int


class _Rivals:
    """Models of one output that differ in one input's path. The others keep their delays, and are of order 2."""

    def __init__(self, data: Data, delays: Floats, k: int, longest: int, threads: int | None) -> None:
        self._delays, self._k, self._threads = np.where(np.isfinite(delays), delays, 1).astype(int), k, threads
        self._common = CommonRows(max(longest, int(self._delays.max())) + 2 * _SLACK + _POLES[-1] + 4, None)
        padded = padded_at_rest(data, self._common.lead)
        self._data = padded[: min(len(padded), _FITTED_ROWS + self._common.lead)]
        self.losses: dict[_Rival, float] = {}
        self._scores: dict[_Rival, float] = {}

    def bic(self, rival: _Rival) -> float:
        """Over all samples, and infinite if the fit fails."""
        if rival not in self._scores:
            self._scores[rival] = self.losses[rival] = math.inf
            is_own, (delay, poles, taps) = np.arange(len(self._delays)) == self._k, rival
            orders: dict[str, Any] = (
                {"na": poles, "nc": poles} if is_own.all() else {"nf": np.where(is_own, poles, 2), "nc": 1, "nd": 2}
            )
            lags: dict[str, Any] = {"nb": np.where(is_own, taps, 2), "nk": np.where(is_own, delay, self._delays)}
            with optional_step():
                structure = Structure.of(1, len(is_own), offset=True, **orders, **lags)
                effort: dict[str, Any] = {"attempts": _ATTEMPTS, "max_iterations": _ITERATIONS}
                if info := fit_rival("polyest", self._data, structure, self._common, self._threads, **effort).info:
                    self._scores[rival], self.losses[rival] = info.bic * info.samples, info.log_loss
        return self._scores[rival]

    def loosely(self, hints: set[int], first: int) -> _Rival:
        """The best model whose taps allow for a delay near one of the hints. Poles are added while that gains."""
        delays = sorted({max(hint - _SLACK, first) for hint in hints})
        delays = [
            own for own, before in zip(delays, [-_SLACK, *delays], strict=False) if own == delays[0] or own > before + 1
        ]
        tried: list[_Rival] = []
        for poles in _POLES:
            rivals = [_Rival(delay, poles, poles + 2 * _SLACK) for delay in delays]
            tried += rivals
            # A longer delay must win clearly.
            best = min(tried, key=lambda rival: self.bic(rival) + (_CLEAR if rival.delay > tried[0].delay else 0.0))
            if best.poles < (poles - 1 if poles <= 4 else poles):
                break
            delays = [rival.delay for rival in rivals if self.losses[rival] < self.losses[best] + _HOPELESS] or [
                best.delay
            ]
        return best

    def sharpest(self, loose: _Rival, delays: range) -> _Rival:
        """The best model with no taps to spare, from the delays that `loose` allows for, and on while that gains."""
        poles = loose.poles
        shapes = {(poles, poles), (poles, 1), (max(poles - 1, 1),) * 2, (2, 2)} if poles < 4 else {(poles, poles)}

        def at(delay: int) -> _Rival:
            direct = [_Rival(0, own, own + 1) for own, _ in shapes] if delay == 0 else []
            return min([*direct, *(_Rival(delay, *shape) for shape in sorted(shapes))], key=self.bic)

        best = {delay: at(delay) for delay in range(loose.delay, loose.delay + 2 * _SLACK + 1) if delay in delays}
        while True:
            least = min(best, key=lambda own: self.bic(best[own]))
            if not (untried := [own for own in (least - 1, least + 1) if own in delays and own not in best]):
                # Of equals, take the shortest. But a direct term too needs evidence.
                equals = [own for own in best if self.bic(best[own]) <= self.bic(best[least]) + _EQUAL]
                return best[min(equals, key=lambda own: own or 1.5)]
            best |= {own: at(own) for own in untried}


def _is_smooth(data: Data, k: int) -> bool:
    """Whether an input's changes follow from its past, as a band-limited one's do."""
    begin, end = spans.longest(data.spans)
    changes = np.diff(data.u[begin : min(end, begin + _FITTED_ROWS), k])
    if len(changes) < 40:
        return False
    lagged = np.lib.stride_tricks.sliding_window_view(changes, 9)
    return bool(abs(np.linalg.qr(lagged)[1][-1, -1]) < _SMOOTH * np.linalg.norm(lagged[:, -1]))


def _scanned(data: Data, firsts: Integers, longest: int, finely: bool = False) -> list[int]:
    """The delays at which simple responses best explain one output, with a level that may drift."""
    scan = DelayScan(data, noise=(1.0, max(1.0 - 10.0 / len(data), 0.5)))
    sets = pole_sets(1, scan.rows, fineness=5.0) if finely else pole_sets(1, scan.rows) + pole_sets(2, scan.rows)
    delays = [range(first, max(longest, first) + 1) for first in firsts.tolist()]
    found = [best for best, *_ in scan.guesses(data.y[:, 0], sets, delays, 1)]
    if len(found) == 1 and half_period(data.u[scan.pieces[0], 0]):
        return [scan.refined(scan.targets(data.y[:, 0]), 0, found[0].poles, delays[0])[0]]
    return [int(best.delay) for best in found]


def _fitted_delay(
    data: Data, delays: Floats, k: int, hints: set[int], allowed: range, worst_loss: float, threads: int | None
) -> int | None:
    """Input k's delay near one of the hints, or None if no model has a log loss below `worst_loss`."""
    reach = min(max(hints) + 3 * _SLACK, allowed[-1])
    rivals = _Rivals(data, delays, k, reach, threads)
    best = rivals.loosely(hints, allowed[0])
    if rivals.losses[best] >= worst_loss:
        return None
    if best.poles == _POLES[-1]:  # The plant has more poles still, for which a longer delay would stand in.
        return best.delay
    return rivals.sharpest(best, range(allowed[0], reach + 1)).delay


def _of_output(data: Data, firsts: Integers, lasts: Integers, order: int, longest: int, threads: int | None) -> Floats:
    """The delay from each input to the one output, or infinity where no effect shows."""
    inputs, measured = len(firsts), int(data.summaries()[0].count[0])
    if measured < _SPARSE * len(data):
        return np.array(_scanned(data, firsts, longest, finely=True), dtype=float)
    lags, log_variance = long_arx(data, firsts, lasts, order, thread_count(threads))
    if (reacting := np.array([own.answers_the_output for own in lags])).any():
        firsts = firsts | reacting
        lags, log_variance = long_arx(data, firsts, np.maximum(lasts, firsts), order, thread_count(threads))
    found, smooth = np.array([own.onset for own in lags]), [_is_smooth(data, k) for k in range(inputs)]
    if inputs > _MOST_FITTED_INPUTS:
        earliest = [
            own.earliest_window(order) if is_smooth else np.inf for own, is_smooth in zip(lags, smooth, strict=True)
        ]
        return np.where(np.isfinite(found), np.minimum(found, earliest), np.inf)
    scanned = _scanned(data, firsts, longest)
    for k, own in enumerate(lags):
        if not _has_effect(own):
            continue
        hints = {scanned[k]}
        if half_period(data.u[slice(*spans.longest(data.spans)), k]) is None:  # Or only the scan sees the start.
            hints |= {int(found[k])} if found[k] <= longest else set()
            hints |= {int(firsts[k])} if smooth[k] else set()
        # Simple models say nothing of the delay if they cannot follow what the long one does.
        is_fair = lasts[k] >= longest and np.isfinite(found[k]) and not has_many_gaps(data)
        worst_loss = log_variance + _MISFIT if is_fair or smooth[k] else math.inf
        delay = _fitted_delay(data, found, k, hints, range(firsts[k], max(longest, firsts[k]) + 1), worst_loss, threads)
        found[k] = delay if delay is not None else own.earliest_window(order) if smooth[k] else found[k]
    return found


def _has_effect(lags: Lags) -> bool:
    """Whether any lag clearly matters, or all of them together do."""
    count = len(lags.taps)
    return bool(np.isfinite(lags.onset) or lags.squared_t.sum() > count + 6.0 * math.sqrt(2.0 * count) + 10.0)


def path_delays(data: Data, max_delay: int | None, threads: int | None, reacting: Flags | bool = False) -> Floats:
    """Return the delay of each path, as outputs by inputs, with infinity where no effect shows.

    The `reacting` inputs are taken to be under feedback, besides those for which the data shows it.
    """
    ny, nu = len(data.outputs), len(data.inputs)
    smallest = LaggedData("arx", data, Structure.of(ny, nu, offset=True, na=2, nb=3), threads)
    smallest.require_rows(spans.total(spans.skipping(data.spans, 3)))
    rows, longest = int(smallest.source.y.count.min()), int(spans.lengths(data.spans).max())
    order, limit = _order(data), _MOST_COLUMNS // nu - _order(data) - 1
    if max_delay is None:
        max_delay = max(min(_USUAL_MAX_DELAY, longest // 4, limit), 1)
        reach = max(min(max_delay, rows // (8 * nu)), 1)  # Of the long ARX model. The scan reaches further.
        max_delay = max_delay if nu <= _MOST_FITTED_INPUTS else reach
    else:
        reach = whole_number(max_delay, "max_delay", 0, max(limit, 0))
    firsts, lags = _earliest(data) | reacting, reach + order

    # A periodic input repeats its lags, and a long delay would then fit as well as the true one.
    orders = np.array([excitation_order(data, k, lags + 1) for k in range(nu)])
    lasts = np.where(orders < min(lags + 1, longest // 4), np.maximum(orders - 1, firsts), lags)
    if poor := [name for name, last in zip(data.u_names, lasts, strict=True) if last < min(lags, order)]:
        warn(
            f"Input {listed(poor)} has too few frequencies to tell its lags apart, so its delay is a guess. "
            "Try a range of nk in select_order, or use a richer input.",
            DataWarning,
        )
    singles = (data.with_channels([output], range(nu)) for output in range(ny))
    found = np.array([_of_output(single, firsts, lasts, order, max_delay, threads) for single in singles])
    delays = found.min(axis=0)
    if not (delays <= max_delay).all():
        warn(
            f"No effect of {listed(np.compress(delays > max_delay, data.u_names))} shows within {max_delay:,} samples, "
            "apart from that of any other input, so its delay is given as 1. Raise max_delay, or drop the input.",
            DataWarning,
        )
    return np.where(found <= max_delay, found, np.inf)


def rough_delays(data: Data, reacting: Flags) -> tuple[Floats, Flags]:
    """Return each input's delay to the one output, or infinity, and whether its tap at lag 0 is a controller's.

    Only a single input gets the rival fits of `path_delays`. With several they take seconds.
    """
    inputs, order, longest = len(data.inputs), _order(data), int(spans.lengths(data.spans).max())
    rows = int(data.summaries()[0].count[0])
    reach = max(min(_USUAL_MAX_DELAY, longest // 4, rows // (8 * inputs), _ROUGH_COLUMNS // inputs), 1)
    lasts = np.full(inputs, reach + order)
    lags = long_arx(data, np.zeros(inputs, dtype=np.int64), lasts, order, 1)[0]
    answers = reacting & ~np.array([own.acts_at_once for own in lags])
    if inputs == 1:
        return path_delays(data, None, 1, answers)[0], answers
    if answers.any():
        lags = long_arx(data, answers.astype(np.int64), lasts, order, 1)[0]
    return np.array([own.onset for own in lags]), answers


def _order(data: Data) -> int:
    """That of the long ARX model."""
    rows, longest = int(data.summaries()[0].count.min()), int(spans.lengths(data.spans).max())
    return int(np.clip(min(rows // (15 * (len(data.inputs) + 1)), longest // 10), 2, 10))


def _earliest(data: Data) -> Integers:
    """Each input's least possible delay. At lag 0, a controller looks like an input that acts on the output."""
    feedback = find_feedback(data, false_alarms=0.01)
    if feedback and feedback.determined:
        warn(
            "An input follows exactly from the present outputs. That is a delay of 0 only if the data is free of "
            "noise. Under feedback with no reference signal, the delay cannot be found.",
            DataWarning,
        )
    return np.isin(np.arange(len(data.inputs)), feedback.reacting if feedback else []).astype(np.int64)


def _has_few_frequencies(data: Data) -> Flags:
    """The inputs that cannot tell their first lags apart, such as a few sines. Any delay would fit those."""
    first, order = data[: min(len(data), 4 * _FITTED_ROWS)], _order(data)
    return np.array([0 < excitation_order(first, k, order) < order for k in range(len(data.inputs))], dtype=bool)


def input_delays(data: Data, max_delay: int | None, threads: int | None, advice: str) -> Integers:
    """Each input's least delay over the outputs, and 1 where no effect shows. `advice` is for an ambiguous one."""
    found = path_delays(data, max_delay, threads).min(axis=0)
    for k in np.flatnonzero(np.isfinite(found) & ~_has_few_frequencies(data)).tolist():
        require_one_reading(data, k, max(found[k] - 1.0, 0.0), math.inf if max_delay is None else max_delay - 1, advice)
    return np.where(np.isfinite(found), found, 1).astype(np.int64)


def chosen_delays(data: Data, threads: int | None) -> list[int]:
    """The nk of an estimator that chooses its own order. Where the data cannot tell, it is 1."""
    data = data.excerpt()
    if _has_few_frequencies(data).any():
        return [1] * len(data.inputs)
    with collecting_warnings() as caught:
        try:
            delays = _prompt_delays(data, threads) or input_delays(data, None, threads, "Give nk.").tolist()
        except DataError:
            return [1] * len(data.inputs)
    for warning in caught:
        if isinstance(warning, IdentifiabilityWarning):
            warn(str(warning), IdentifiabilityWarning)
    return delays


def _prompt_delays(data: Data, threads: int | None) -> list[int] | None:
    """The delays if a short ARX model shows that each is 0 or 1, as most are. It must not be misled by an echo."""
    order, (begin, end) = _order(data), spans.longest(data.spans)
    changes = np.diff(data.u[begin : min(end, begin + _FITTED_ROWS)], axis=0)
    echoes = np.abs(np.fft.irfft(np.abs(np.fft.rfft(changes, 2 * len(changes) + 2, axis=0)) ** 2, axis=0))
    if (echoes[order : len(changes)].max(axis=0, initial=0.0) > 0.25 * echoes[0]).any() or has_many_gaps(data):
        return None
    if any(_is_smooth(data, k) for k in range(len(data.inputs))):
        return None
    firsts, least = _earliest(data), np.full(len(data.inputs), np.inf)
    for output in range(len(data.outputs)):
        single = data.with_channels([output], range(len(firsts)))
        lags = long_arx(single, firsts, firsts + order, order, thread_count(threads))[0]
        least = np.minimum(least, [np.inf if own.answers_the_output else own.onset for own in lags])
    return [int(delay) for delay in least] if (least <= 1).all() else None
