"""Which of the stable poles are modes, and how precisely they are known."""

from dataclasses import dataclass

import numpy as np

from lagfit.core.arrays import Complexes, Flags, Floats, Integers
from lagfit.modal_analysis.likelihood import Likelihood, Sum
from lagfit.modal_analysis.lines import Lines, rms
from lagfit.modal_analysis.subspace import Poles, Subspace

_FALSE_ALARMS = 1e-4  # The chance that noise passes the likelihood test, at any one of the lines.
_SEARCHED = 16_384  # Lines. The form is exact on any of them, so the search needs no more.
_TRIAL, _FINAL = 6, 30  # Iterations.
_LINES_PER_DEGREE = 32  # With fewer, a polynomial could pass for a resonance.
_REPLICATES, _NUDGE = 16, 0.05
_FIRST_DEGREE, _MOST_DEGREE = 3, 31  # Of the polynomials. A higher one follows a longer delay.
_EDGE = 0.015  # Of the band. The subspace method mirrors the spectrum at each end, and puts poles on the kink.
_VAGUEST = 1.0  # The damping's standard error over the damping. A pole that is less certain is not listed.


@dataclass(frozen=True)
class Picked:
    """Modes, each with changes whose sum of squares is its covariance."""

    s: Complexes
    shapes: Complexes  # Modes by outputs.
    pole_changes: Complexes  # Modes by changes.
    shape_changes: Complexes  # Modes by outputs by changes.
    freedom: float

    def __getitem__(self, kept: Flags | Integers) -> "Picked":
        return Picked(self.s[kept], self.shapes[kept], self.pole_changes[kept], self.shape_changes[kept], self.freedom)

    def listed(self, lines: Lines, max_damping: float) -> "Picked":
        """Return, by rising frequency, the modes that resonate within the band and whose damping is known."""
        w, decay = np.abs(self.s), -self.s.real
        inside = (w >= lines.w[0]) & (w <= lines.w[-1]) & (2.0 * decay < lines.w[-1] - lines.w[0])
        known = np.linalg.norm(self.pole_changes.real, axis=1) < _VAGUEST * decay
        kept = np.flatnonzero(inside & known & (decay <= max_damping * w))
        return self[kept[np.argsort(w[kept])]]


def from_outputs(lines: Lines, subspace: Subspace, poles: Poles, groups: list[Integers]) -> Picked:
    """Return each group's median pole and shape, with errors by half-sample replication.

    Neighbouring lines are independent and have the same spectrum. Moving weight at random within each pair thus
    disturbs the correlations as another record would.
    """
    groups = [group for group in groups if _clear_of_ends(poles.s[group[0]], lines.w[0], lines.w[-1])]
    # A few orders serve as well as all, and their median ignores one in which a spurious pole comes near.
    groups = [np.append(group[0], group[1:][poles.order[group[1:]] % 6 == 0]) for group in groups]
    orders = np.unique(poles.order[np.concatenate([np.zeros(0, dtype=np.int64), *groups])]).tolist()
    signs = np.random.default_rng(0).choice([-_NUDGE, _NUDGE], (_REPLICATES, len(lines) // 2))
    weights = np.ones((_REPLICATES, len(lines)))
    weights[:, : len(lines) - 1 : 2] += signs
    weights[:, 1::2] -= signs
    replicates = [subspace.poles(one, orders) for one in subspace.correlations(weights)] if groups else []
    values = np.zeros((len(groups), 1 + subspace.outputs), dtype=complex)
    changes = np.zeros((*values.shape, _REPLICATES), dtype=complex)
    for mode, group in enumerate(groups):
        own = _nearest(poles, poles, group)
        values[mode] = _median(own)
        for k, moved in enumerate(replicates):
            changes[mode, :, k] = _median(_nearest(moved, poles, group) - own) / (_NUDGE * np.sqrt(_REPLICATES))
    return Picked(values[:, 0], values[:, 1:], changes[:, 0], changes[:, 1:], _REPLICATES)


def _clear_of_ends(s: complex, low: float, high: float) -> bool:
    margin = _EDGE * (high - low)
    return s.imag - low > max(-2.0 * s.real, min(margin, low)) and high - s.imag > max(-2.0 * s.real, margin)


def _nearest(among: Poles, poles: Poles, group: Integers) -> Complexes:
    """Return a row for each of the group: the nearest pole of its order, and that one's shape at a common scale."""
    other_order = among.order != poles.order[group, None]
    nearest = np.argmin(np.where(other_order, np.inf, np.abs(among.s - poles.s[group, None])), axis=1)
    shapes = among.shapes[:, nearest]
    return np.column_stack([among.s[nearest], (shapes / (poles.shapes[:, group[0]].conj() @ shapes)).T])


def _median(rows: Complexes) -> Complexes:
    median: Complexes = np.median(rows.real, axis=0) + 1j * np.median(rows.imag, axis=0)
    return median


def from_inputs(lines: Lines, starts: Complexes, max_modes: int) -> tuple[Picked, Likelihood, Sum]:
    """Fit modes from these poles, drop those that the likelihood does not need, and add those that it does."""
    sizes = rms(lines.u)
    searched = lines
    if len(lines) > _SEARCHED:
        kept = np.random.default_rng(0).choice(len(lines) - 2, _SEARCHED, replace=False) + 1
        searched = lines[np.sort(np.append(kept, [0, len(lines) - 1]))]
    likelihood = Likelihood(searched, sizes, _FIRST_DEGREE)
    likelihood, modes = _search(likelihood, starts, min(max_modes, likelihood.room))
    if searched is not lines:
        likelihood = Likelihood(lines, sizes, likelihood.degree)
        likelihood.reweighted(likelihood.start(modes.s))
        modes = likelihood.fit(likelihood.start(modes.s), _TRIAL)
    modes = likelihood.fit(likelihood.reweighted(modes), _FINAL)
    return _with_errors(likelihood, modes, starts), likelihood, modes


def _threshold(parameters: int, tries: int) -> float:
    from scipy.special import chdtri

    return float(chdtri(parameters, _FALSE_ALARMS / tries))


def _search(likelihood: Likelihood, starts: Complexes, most: int) -> tuple[Likelihood, Sum]:
    """Prune the stable poles, and then mend what the errors still show, by a mode or by the polynomials' degree."""
    threshold = _threshold(likelihood.mode_size, len(likelihood.lines))
    likelihood.reweighted(likelihood.start(starts[:most]))
    modes = likelihood.fit(likelihood.start(starts[:most]), _TRIAL)
    modes = _pruned(likelihood, likelihood.fit(likelihood.reweighted(modes), _TRIAL), threshold)
    grown, refused = False, list[complex]()
    while len(modes.s) < most and len(refused) < 2:
        modes = likelihood.reweighted(modes)
        pole, gain = _most_missed(likelihood, modes, refused)
        # Its neighbours have taken up some of a missed mode, so it gains more than their errors promise.
        if gain < threshold / 1.5:
            break
        modes = likelihood.fit(modes, _TRIAL)
        added = likelihood.fit(likelihood.start(np.append(modes.s, pole)), 2 * _TRIAL)
        merit = modes.deviance - added.deviance - threshold
        if wider := _widened(likelihood, modes, max(merit, 0.0)):
            (likelihood, modes), grown = wider, True
        elif merit > 0.0:
            modes, grown = added, True
        else:
            refused.append(pole)
    if grown:
        modes = _pruned(likelihood, likelihood.fit(likelihood.reweighted(modes), _TRIAL), threshold)
    return likelihood, modes


def _widened(likelihood: Likelihood, modes: Sum, merit: float) -> tuple[Likelihood, Sum] | None:
    """Return the fit with twice as many polynomials, if it passes its test by more than `merit`."""
    degree = 2 * likelihood.degree + 1
    if degree > min(_MOST_DEGREE, len(likelihood.lines) // (_LINES_PER_DEGREE * likelihood.inputs)):
        return None
    wider = Likelihood(likelihood.lines, likelihood.input_sizes, degree)
    wider.weights = likelihood.weights
    trial = wider.fit(wider.start(modes.s), _TRIAL // 2)
    threshold = _threshold(trial.smooth.size - modes.smooth.size, 1)
    return (wider, trial) if modes.deviance - trial.deviance - threshold > merit else None


def _wald(values: Complexes, covariances: Floats) -> Floats:
    """Return the squared distance of each row from zero, in standard errors."""
    parts = np.ascontiguousarray(values).view(float)
    distances: Floats = np.einsum("ki,kij,kj->k", parts, np.linalg.pinv(covariances, 1e-13, hermitian=True), parts)
    return distances


def _pruned(likelihood: Likelihood, modes: Sum, threshold: float) -> Sum:
    """Drop the modes without which the others fit nearly as well. Wald's test only says which are worth a trial."""
    first = 2 + 2 * likelihood.outputs
    needed = np.zeros(len(modes.s), dtype=bool)
    while not needed.all():
        scores = _wald(modes.participation, likelihood.covariances(modes)[:, first:, first:])
        for weakest in np.argsort(scores):
            if scores[weakest] > 2.0 * threshold:
                return modes
            if needed[weakest]:
                continue
            trial = likelihood.fit(likelihood.start(np.delete(modes.s, weakest)), _TRIAL)
            if trial.deviance - modes.deviance < threshold:
                modes, needed = trial, np.delete(needed, weakest)
                break
            needed[weakest] = True
    return modes


def _most_missed(likelihood: Likelihood, modes: Sum, refused: list[complex]) -> tuple[complex, float]:
    """Return the pole that best matches the errors, and the fall in deviance that it promises."""
    from scipy.ndimage import convolve1d
    from scipy.signal import fftconvolve

    w, count = likelihood.lines.w, len(likelihood.lines)
    errors, drives = likelihood.whitened(likelihood.errors(modes))[:, :count], likelihood.drives[:, :count]
    # Without their slow changes of level, which may span more than the transforms below can resolve.
    levels = convolve1d(np.abs(drives) ** 2, np.ones(max(count // 32, 4 * len(drives))), axis=1)
    drives = drives / np.sqrt(levels + 1e-300)
    products, powers = errors[:, None] * drives.conj(), np.abs(drives) ** 2
    places = np.arange(count)
    best = (0j, 0.0)
    for width in 0.5 * 3.0 ** np.arange(np.log(count / 2.0) / np.log(3.0)):
        kernel = 1.0 / (width + 1j * np.arange(1 - count, count))
        matches = fftconvolve(products, kernel[None, None], "same", axes=2)
        norms = fftconvolve(powers, np.abs(kernel[None]) ** 2, "same", axes=1)
        matches /= np.sqrt(np.maximum(norms, 1e-12 * norms.max()))
        gains = np.sum(np.abs(matches) ** 2, axis=(0, 1))
        reach = max(width, 2.0 * len(drives))
        decays = width * (np.interp(places + reach, places, w) - np.interp(places - reach, places, w)) / (2.0 * reach)
        s = -np.maximum(decays, 1e-3 * likelihood.spacing) + 1j * w
        for pole in refused:
            gains[np.abs(s - pole) < -2.0 * pole.real + 2.0 * likelihood.spacing] = 0.0
        peak = np.argmax(gains)
        gain = min(gains[peak], np.linalg.norm(matches[:, :, peak], 2) ** 2)  # A mode's residue has rank one.
        if gain > best[1]:
            best = complex(s[peak]), float(gain)
    return best


def _with_errors(likelihood: Likelihood, modes: Sum, stable: Complexes) -> Picked:
    """Return the modes that the inputs are seen to drive, which leaves out tones such as mains hum.

    A pole that is not among the `stable` ones was sought at every line, and may only mend a misfit such as a
    nonlinearity's. Its drive must pass the search's own strict test again, with the errors that the scatter gives.
    """
    p, own = likelihood.outputs, np.arange(2)
    covariances = likelihood.covariances(modes)
    scatter = likelihood.covariances(modes, by_scatter=True)
    # The scatter rests on the few lines of a peak, so it may only widen the errors.
    excess = np.max(scatter[:, own, own] / covariances[:, own, own], axis=1, initial=1.0)
    by_inputs = slice(2 + 2 * p, 2 + 2 * p + 2 * likelihood.inputs)
    scores = _wald(modes.participation[:, : likelihood.inputs], covariances[:, by_inputs, by_inputs])
    covariances = excess[:, None, None] * covariances[:, : 2 + 2 * p, : 2 + 2 * p]
    spreads = np.sqrt(np.abs(np.einsum("kii->ki", covariances)))[:, :, None] + 1e-100
    sizes, directions = np.linalg.eigh(covariances / spreads / spreads.transpose(0, 2, 1))
    changes = spreads * directions * np.sqrt(np.maximum(sizes, 0.0))[:, None]
    pole_changes = 1j * changes[:, 0] + modes.s.real[:, None] * changes[:, 1]
    picked = Picked(
        modes.s, modes.shapes, pole_changes, changes[:, 2::2] + 1j * changes[:, 3::2], len(likelihood.lines)
    )
    is_stable = _descendants(modes.s, stable, likelihood.spacing)
    strict, plain = (_threshold(2 * likelihood.inputs, tries) for tries in (len(likelihood.lines), 1))
    return picked[scores > np.where(is_stable, plain, strict * excess)]


def _descendants(s: Complexes, stable: Complexes, spacing: float) -> Flags:
    """Flag the fitted poles that are the nearest to a stable one, and within the narrower one's half-power width."""
    distance = np.abs(s[:, None] - stable)
    near = distance < spacing - 2.0 * np.maximum(s.real[:, None], stable.real)
    return np.asarray((near & (distance == distance.min(axis=0, initial=np.inf))).any(axis=1))
