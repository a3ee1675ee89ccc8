"""The greatest integral gain at a given peak of the sensitivity.

After a step in the load, the integral of the error is 1/ki, so that gain rejects loads best.
"""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.errors import DataError
from lagfit.tuning import loop
from lagfit.tuning.controller import Ideal
from lagfit.tuning.plant import Plant
from lagfit.tuning.reduction import Reduced

# Complex zeros, with ti below 4 td, raise ki for most plants, but make the response ring and rule out the series
# form. They are taken only against an underdamped pair, and only if ki then grows by this factor.
_CLEAR_GAIN = 1.5
_ROUNDS = 4  # Each narrows kp down by a factor of 5.


class Search:
    """The search for one plant. It is over kp and the ratio td/ti, since ki follows from those.

    The peak holds for the plant itself, and also with `extra_delay` added to it.
    """

    def __init__(self, plant: Plant, model: Reduced, ms: float, extra_delay: float) -> None:
        self.model, self.ms, self.sign = model, ms, math.copysign(1.0, plant.gain)
        self.late = replace(plant, delay=plant.delay + extra_delay)
        self.grid = loop.frequencies(self.late, [0.1 * (1.0 - 1.0 / ms) / model.delay, 1.0 / model.delay], density=4)
        delays = np.unique([0.0, extra_delay])[:, None]
        self.responses = self.sign * plant.response(self.grid) * np.exp(-1j * self.grid * delays)
        inverse = 1.0 / np.where(np.abs(self.responses) > 1e-150, self.responses, 1e-150)
        w, radius, last = np.broadcast_to(self.grid, inverse.shape), np.abs(inverse) / ms, loop.followed(self.late)
        # The peak keeps C out of a disc around -1/G at each frequency. In a stable loop, C passes above the discs on
        # their way to the right, and beneath them on their way back. Near the imaginary axis, their side of the real
        # axis tells which way they go.
        left_edge = -inverse.real - radius
        above = np.where(left_edge > 0.0, np.gradient(left_edge, axis=1) > 0.0, inverse.imag > 0.0)
        near, far = w <= last, w >= (1.0 - 1e-9) * last
        self.w, self.inverse, self.radius, self.above = w[near], inverse[near], radius[near], above[near]
        self.far_w, self.far_limit = w[far], np.abs(inverse[far]) - radius[far]

    def greatest_ki(self, kp: Floats, ratio: Floats) -> Floats:
        """Return the greatest ki for each pair of kp and td/ti, or zero where none keeps the peak."""
        # C's real part is kp, so each disc forbids an interval of its imaginary part, which is ratio kp^2 w/ki - ki/w
        # and falls as ki grows. The interval's edge is a quadratic's root.
        cut = (-self.inverse.real - self.radius < kp.max()) & (self.radius - self.inverse.real > kp.min())
        w, inverse, own_kp = self.w[cut], self.inverse[cut], kp[..., None]
        square = self.radius[cut] ** 2 - (inverse.real + own_kp) ** 2
        above = self.above[cut]
        edge = np.where(above, 1.0, -1.0) * np.sqrt(np.abs(square)) - inverse.imag
        ki = w * (np.sqrt(edge**2 + 4.0 * ratio[..., None] * own_kp**2) - edge) / 2.0
        most = np.where(above & (square > 0.0), ki, np.inf).min(axis=-1, initial=np.inf)
        least = np.where(~above & (square > 0.0), ki, 0.0).max(axis=-1, initial=0.0)
        allowed = (least < most) & (most < np.inf)
        most = np.where(allowed, most, 1.0)
        imaginary = (ratio * kp**2 / most)[..., None] * self.far_w - most[..., None] / self.far_w
        allowed &= (own_kp**2 + imaginary**2 <= self.far_limit**2).all(axis=-1)
        return np.where(allowed, most, 0.0)

    def best(self, ratios: Floats, gains: Floats) -> list[Ideal]:
        """Return the best controller at each ratio that has one, best first. Each kp is narrowed down from `gains`."""
        kp, ratio, rows = np.tile(gains, (len(ratios), 1)), ratios[:, None], np.arange(len(ratios))
        ki, spacing = self.greatest_ki(kp, ratio), gains[1] / gains[0]
        for row in rows:  # A loop of high gain can clear the discs on the wrong side.
            for k in np.argsort(-ki[row])[: np.count_nonzero(ki[row])]:
                ti = kp[row, k] / ki[row, k]
                controller = Ideal(kp[row, k], ti, ratios[row] * ti).at(1j * self.grid)
                if loop.is_stable(self.late, self.grid, self.responses * controller).all():
                    break
                ki[row, k] = 0.0
        found = ki.max(axis=1, keepdims=True) > 0.0
        for _ in range(_ROUNDS):
            kp = kp[rows, ki.argmax(axis=1), None] * spacing ** np.linspace(-1.0, 1.0, 11)
            ki, spacing = self.greatest_ki(kp, ratio) * found, spacing**0.2
        kp, ki = kp[rows, ki.argmax(axis=1)], ki.max(axis=1)
        order = np.argsort(-ki, kind="stable")[: np.count_nonzero(ki)]
        ranked = zip(kp[order].tolist(), (kp[order] / ki[order]).tolist(), ratios[order].tolist(), strict=True)
        return [Ideal(self.sign * gain, ti, share * ti) for gain, ti, share in ranked]

    def over(self, ratios: Floats, is_practical: Callable[[Ideal], bool]) -> tuple[Ideal | None, bool]:
        """Search these rising ratios, and then between the best one's neighbours.

        Return the best practical controller, and whether a better one was passed over.
        """
        slowest = min(0.03 / self.model.delay, 0.3 / self.model.tau if 0.0 < self.model.tau < math.inf else math.inf)
        sizes = np.abs(self.inverse[(self.w >= slowest) & (self.w <= 10.0 / self.model.delay)])
        gains = np.geomspace(1e-2 * (1.0 - 1.0 / self.ms) * sizes.min(), sizes.max(), 120)
        ranked = self.best(ratios, gains)
        best = next(filter(is_practical, ranked), None)
        if best is not None and len(ratios) > 1:
            k = int(np.abs(ratios - best.td / best.ti).argmin())
            between = np.linspace(ratios[max(k - 1, 0)], ratios[min(k + 1, len(ratios) - 1)], 9)
            ranked = sorted(self.best(between, gains) + ranked, key=lambda pid: -abs(pid.parallel().ki))
            best = next(filter(is_practical, ranked))
        return best, bool(ranked) and best is not ranked[0]


def best_settings(search: Search, derivative: bool, is_practical: Callable[[Ideal], bool]) -> tuple[Ideal, bool]:
    """Return the best settings, and whether their derivative action had to be cut back to be practical."""
    ratios = np.linspace(0.0, 0.25, 6) if derivative else np.zeros(1)
    best, limited = search.over(ratios, lambda pid: pid.td == 0.0 or is_practical(pid))
    if derivative and (zeta := search.model.zeta) is not None:
        # The ratio that cancels the pair is 1/(4 zeta^2).
        free, free_limited = search.over(np.geomspace(0.25, 0.5 / zeta**2, 12), is_practical)
        if free and (best is None or abs(free.parallel().ki) > _CLEAR_GAIN * abs(best.parallel().ki)):
            best, limited = free, free_limited
    if best is None:
        raise DataError(f"No controller of this kind has an Ms of {search.ms:g} on this plant. Allow a greater ms.")
    return best, limited


def settings_near(search: Search, pid: Ideal) -> Ideal | None:
    """Return the best settings for a plant close to the one that `pid` is for, with the same ratio td/ti."""
    gains = abs(pid.kp) * 4.0 ** np.linspace(-1.0, 1.0, 13)
    return next(iter(search.best(np.array([pid.td / pid.ti]), gains)), None)
