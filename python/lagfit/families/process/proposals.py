"""Proposes a path for an input, by trying some shapes of response at every dead time at once."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.families.process.paths import Form
from lagfit.families.process.sketches import Fit, Sketch, Sketcher

_FAINT = 1e-9  # Of a response's energy. Less is left at a dead time that pushes every move off the record.


class Proposal(NamedTuple):
    path: Sketch
    evidence: float  # About twice the log of the likelihood that it would gain.


def shapes_of(form: Form, rows: int, ratio: float = 3.0) -> list[Sketch]:
    """Return paths of this form with a gain of 1 and no dead time, from fast to slow."""
    lags = (
        np.geomspace(1.0, max(rows / 4.0, 2.0), 2 + round(math.log(rows / 4.0 + 1.0, ratio))) if form.poles else [1.0]
    )
    return [
        Sketch.of(form, gain=1.0, tau=tau, tau2=tau / 3.0, tau3=tau / 9.0, zeta=zeta, tau_zero=0.0, delay=0.0)
        for tau in lags
        for zeta in ((0.15, 0.5, 1.1) if form.underdamped else (1.0,))
    ]


class Proposer:
    """Correlates what a fit leaves unexplained with the inputs' responses."""

    def __init__(self, sketcher: Sketcher, fit: Fit) -> None:
        self._fit, self._tables = fit, sketcher.tables(fit.paths, fit.noise, fit.window)
        firsts = np.cumsum([0, *(len(path.values) for path in fit.paths.values())])
        self._gain_rows = dict(zip(fit.paths, firsts.tolist(), strict=False))

    def best(
        self,
        k: int,
        shapes: Sequence[Sketch],
        limits: Floats,
        cost: Callable[[Sketch, Floats], Any],
        instead_of: int | None = None,
    ) -> Proposal:
        """Return the path from input k that explains most, less its `cost` at each delay, within the `limits`.

        With `instead_of`, it is to take the place of that input's path.
        """
        from scipy import fft

        noise, count = self._fit.noise, int(limits[1, 1]) + 1
        overlaps, energies = np.zeros((2, len(shapes), count))
        for piece, rows, signals, nuisance, _ in self._tables:
            signals, nuisance = signals[:, : -len(nuisance)], nuisance[:, : -len(nuisance)]
            left = signals[-1]
            if instead_of is not None:
                left = left - self._fit.paths[instead_of].values[0] * signals[self._gain_rows[instead_of]]
            # Filtering backwards moves the whitening from each delayed response to the errors, where it is needed once.
            weights, size = np.zeros(len(piece.y)), fft.next_fast_len(len(piece.y) + count, real=True)
            weights[rows] = noise.backwards(left)
            responses = np.array([shape.response(piece.u[k]) for shape in shapes])
            spectra = fft.rfft(responses, size).conj() * fft.rfft(weights, size)
            overlaps += fft.irfft(spectra, size)[:, :count]
            # A dead time hardly changes a response's energy, but for the moves that it pushes off the record.
            white = noise.whitened(responses[:, rows])
            squares = np.cumsum((white - (white @ nuisance.T) @ nuisance) ** 2, axis=1)
            energies += squares[
                :, np.searchsorted(rows[-len(left) : -1], len(piece.y) - np.maximum(np.arange(count) - rows[0], 0))
            ]
        gains = overlaps / (np.maximum(energies, 0.0) + _FAINT * energies.max() + 1e-300)
        gains = np.where((gains >= limits[0, 0]) & (gains <= limits[0, 1]), gains, 0.0)
        evidence, delays = gains * overlaps / self._fit.variance, np.arange(count, dtype=np.float64)
        worth = evidence - np.array([cost(shape, delays) for shape in shapes])
        worth[:, : min(math.ceil(limits[1, 0]), count - 1)] = -np.inf
        worth[[not shape.form.delayed for shape in shapes], 1:] = -np.inf
        place, delay = np.unravel_index(np.argmax(np.nan_to_num(worth, nan=-np.inf)), worth.shape)
        path = shapes[int(place)].changed(gain=float(gains[place, delay]), delay=float(delay))
        return Proposal(path, float(evidence[place, delay]))
