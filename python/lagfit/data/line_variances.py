"""Smooths variances that were measured line by line, each from a few values."""

import math

import numpy as np

from lagfit.core.arrays import Floats

# Complex values behind each smoothed variance. With 16, a standard deviation is good to about 1 dB.
FREEDOMS = (16, 48, 144, 432)


def running_mean(values: Floats, reach: int, *, without_own: bool = False) -> Floats:
    """Return the mean over `reach` lines on each side. Near an end, the window keeps its width."""
    count = len(values)
    width = min(2 * reach + 1, count)
    # Sums of positive terms, since differences of a running total would lose a level 160 dB below another.
    sums = np.convolve(values, np.ones(width), "valid")[np.clip(np.arange(count) - reach, 0, count - width)]
    means: Floats = np.maximum(sums - values, 0.0) / (width - 1) if without_own else sums / width
    return means


def smoothed(variances: Floats, freedom: int, power: Floats, related: int = 1) -> tuple[Floats, float]:
    """Smooth one output's variances, which have `freedom` complex values each, over neighbouring lines.

    Distortion, and noise that enters before the plant, peak where the response does, and plain smoothing would flatten
    those peaks. So the variances are smoothed relative to the response's `power` to an exponent. The exponent and the
    width are those that best predict each line from its neighbours. `related` lines in a row count as one.
    Return the result and the exponent.
    """
    if len(variances) < 3 or not variances.any():
        return (variances if freedom >= FREEDOMS[0] else np.full_like(variances, variances.mean())), 0.0
    reaches = sorted({max(math.ceil((related * wanted / freedom - 1.0) / 2.0), 1) for wanted in FREEDOMS})
    floor = 1e-30 * variances.max()

    def loss(choice: tuple[float, int]) -> float:
        shape = power ** choice[0]
        predicted = shape * running_mean(variances / shape, choice[1], without_own=True) + floor
        return float(np.sum(np.log(predicted) + variances / predicted))

    exponent, reach = min(((exponent, reach) for exponent in (0.0, 0.5, 1.0) for reach in reaches), key=loss)
    if freedom >= related * FREEDOMS[0] and reach == reaches[0]:
        return variances, exponent
    return power**exponent * running_mean(variances / power**exponent, reach), exponent
