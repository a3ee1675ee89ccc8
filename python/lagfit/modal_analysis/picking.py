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
_REPLICATES, _NUDGE = 16, 0.05
_VAGUEST = 0.5  # The damping's standard error over the damping. A pole that is less certain is not listed.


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
    """Return the stable poles that the past predicts better than chance would, with errors by half-sample replication.

    Neighbouring lines are independent and have the same spectrum. Moving weight at random within each pair thus
    disturbs the correlations as another record would.
    """
    groups = [group for group in groups if np.median(poles.strength[group]) > 1.0]
    centres = np.array([group[0] for group in groups], dtype=np.int64)
    s, shapes, orders = poles.s[centres], poles.shapes[:, centres].T, poles.order[centres]
    pole_changes, shape_changes = (np.zeros((*part.shape, _REPLICATES), dtype=complex) for part in (s, shapes))
    signs = np.random.default_rng(0).choice([-_NUDGE, _NUDGE], (_REPLICATES if groups else 0, len(lines) // 2))
    weights = np.ones((len(signs), len(lines)))
    weights[:, : len(lines) - 1 : 2] += signs
    weights[:, 1::2] -= signs
    for k, correlations in enumerate(subspace.correlations(weights) if groups else ()):
        moved = subspace.poles(correlations, np.unique(orders).tolist())
        for mode, shape in enumerate(shapes):
            nearest = np.argmin(np.abs(moved.s - s[mode]) + 1e3 * (moved.order != orders[mode]))
            other = moved.shapes[:, nearest]
            pole_changes[mode, k] = moved.s[nearest] - s[mode]
            shape_changes[mode, :, k] = other * np.vdot(shape, shape) / np.vdot(shape, other) - shape
    scale = _NUDGE * np.sqrt(_REPLICATES)
    return Picked(s, shapes, pole_changes / scale, shape_changes / scale, _REPLICATES)


def from_inputs(lines: Lines, starts: Complexes, max_modes: int) -> tuple[Picked, Likelihood, Sum]:
    """Fit modes from these poles, drop those that the likelihood does not need, and add those that it does."""
    sizes = rms(lines.u)
    searched = lines
    if len(lines) > _SEARCHED:
        kept = np.random.default_rng(0).choice(len(lines) - 2, _SEARCHED, replace=False) + 1
        searched = lines[np.sort(np.append(kept, [0, len(lines) - 1]))]
    likelihood = Likelihood(searched, sizes)
    modes = _search(likelihood, starts, min(max_modes, likelihood.room))
    if searched is not lines:
        likelihood = Likelihood(lines, sizes)
        likelihood.reweighted(likelihood.start(modes.s))
        modes = likelihood.fit(likelihood.start(modes.s), _TRIAL)
    modes = likelihood.fit(likelihood.reweighted(modes), _FINAL)
    return _with_errors(likelihood, modes), likelihood, modes


def _threshold(likelihood: Likelihood, parameters: int) -> float:
    from scipy.special import chdtri

    return float(chdtri(parameters, _FALSE_ALARMS / len(likelihood.lines)))


def _search(likelihood: Likelihood, starts: Complexes, most: int) -> Sum:
    threshold = _threshold(likelihood, likelihood.mode_size)
    likelihood.reweighted(likelihood.start(starts[:most]))
    modes = likelihood.fit(likelihood.start(starts[:most]), _TRIAL)
    modes = _pruned(likelihood, likelihood.fit(likelihood.reweighted(modes), _TRIAL), threshold)
    count, refused = len(modes.s), list[complex]()
    while len(modes.s) < most and len(refused) < 2:
        modes = likelihood.reweighted(modes)
        pole, gain = _most_missed(likelihood, modes, refused)
        # Its neighbours have taken up some of a missed mode, so it gains more than their errors promise.
        if gain < threshold / 1.5:
            break
        modes = likelihood.fit(modes, _TRIAL)
        trial = likelihood.fit(likelihood.start(np.append(modes.s, pole)), 2 * _TRIAL)
        if modes.deviance - trial.deviance > threshold:
            modes = trial
        else:
            refused.append(pole)
    if len(modes.s) > count:
        modes = _pruned(likelihood, likelihood.fit(likelihood.reweighted(modes), _TRIAL), threshold)
    return modes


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
    from scipy.signal import fftconvolve

    w, count = likelihood.lines.w, len(likelihood.lines)
    errors, drives = likelihood.whitened(likelihood.errors(modes))[:, :count], likelihood.drives[:, :count]
    products, powers = errors[:, None] * drives.conj(), np.abs(drives) ** 2
    places = np.arange(count)
    best = (0j, 0.0)
    for width in 0.5 * 3.0 ** np.arange(np.log(count / 2.0) / np.log(3.0)):
        kernel = 1.0 / (width + 1j * np.arange(1 - count, count))
        matches = fftconvolve(products, kernel[None, None], "same", axes=2)
        norms = fftconvolve(powers, np.abs(kernel[None]) ** 2, "same", axes=1)
        gains = np.sum(np.abs(matches) ** 2 / np.maximum(norms, 1e-12 * norms.max()), axis=(0, 1))
        reach = max(width, 2.0 * len(drives))
        decays = width * (np.interp(places + reach, places, w) - np.interp(places - reach, places, w)) / (2.0 * reach)
        s = -np.maximum(decays, 1e-3 * likelihood.spacing) + 1j * w
        for pole in refused:
            gains[np.abs(s - pole) < -2.0 * pole.real + 2.0 * likelihood.spacing] = 0.0
        if gains.max() > best[1]:
            best = complex(s[np.argmax(gains)]), float(gains.max())
    return best


def _with_errors(likelihood: Likelihood, modes: Sum) -> Picked:
    """Return the modes that the inputs drive. A pole that only the transients need is a tone, such as mains hum."""
    p, own = likelihood.outputs, np.arange(2)
    covariances = likelihood.covariances(modes)
    scatter = likelihood.covariances(modes, by_scatter=True)
    # The scatter rests on the few lines of a peak, so it may only widen the errors.
    covariances *= np.maximum(np.mean(scatter[:, own, own] / covariances[:, own, own], axis=1), 1.0)[:, None, None]
    by_inputs = slice(2 + 2 * p, 2 + 2 * p + 2 * likelihood.inputs)
    scores = _wald(modes.participation[:, : likelihood.inputs], covariances[:, by_inputs, by_inputs])
    covariances = covariances[:, : 2 + 2 * p, : 2 + 2 * p]
    spreads = np.sqrt(np.abs(np.einsum("kii->ki", covariances)))[:, :, None] + 1e-100
    sizes, directions = np.linalg.eigh(covariances / spreads / spreads.transpose(0, 2, 1))
    changes = spreads * directions * np.sqrt(np.maximum(sizes, 0.0))[:, None]
    pole_changes = 1j * changes[:, 0] + modes.s.real[:, None] * changes[:, 1]
    picked = Picked(
        modes.s, modes.shapes, pole_changes, changes[:, 2::2] + 1j * changes[:, 3::2], len(likelihood.lines)
    )
    from scipy.special import chdtri

    return picked[scores > chdtri(2 * likelihood.inputs, 1e-3)]
