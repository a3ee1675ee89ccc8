"""The relative gain array and the condition number of some of a model's channels, and their intervals."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.core.bands import Band
from lagfit.core.text import listed
from lagfit.data.channels import Channels
from lagfit.errors import DataError
from lagfit.lti import interaction
from lagfit.model.path_readings import Reading

if TYPE_CHECKING:
    from lagfit import LinearModel

Choice: TypeAlias = Sequence[str | int] | None

_DRAWS = 2000


class Gains:
    """The steady-state gains between chosen channels. An output that integrates has those of its slope.

    The `changes` are along directions of one standard error each, as a third axis.
    """

    def __init__(
        self, gains: Floats, changes: Floats, channels: tuple[Channels, Channels], chosen: tuple[Choice, Choice]
    ) -> None:
        rows, columns = (_places(*side) for side in zip(channels, chosen, strict=True))
        self._outputs, self._inputs = channels[0].take(rows), channels[1].take(columns)
        self._gains, self._changes = gains[np.ix_(rows, columns)], changes[np.ix_(rows, columns)]
        if not (finite := np.isfinite(self._gains).all(axis=1)).all():
            raise DataError(
                f"{listed(np.compress(~finite, self._outputs.names))} has neither a steady gain nor a steady slope."
            )

    def condition_number(self) -> float:
        return float(interaction.condition_number(self._gains))

    def relative_gains(self) -> Floats:
        if np.isinf(self.condition_number()):
            of_outputs, places = interaction.dependent(self._gains)
            names = listed((self._outputs if of_outputs else self._inputs).take(places).names)
            if len(places) == 1:
                cause = f"no chosen input moves {names}" if of_outputs else f"{names} moves no chosen output"
            else:
                cause = f"{names} cannot be set apart" if of_outputs else f"the effects of {names} can cancel"
            raise DataError(f"The gains have no relative gain array, since {cause}. Choose other outputs= or inputs=.")
        return interaction.relative_gains(self._gains)

    def relative_gain_band(self, level: float, reach: float) -> Band:
        return self._band(self.relative_gains(), interaction.relative_gains, level, reach, -np.inf)

    def condition_band(self, level: float, reach: float) -> Band:
        return self._band(np.array(self.condition_number()), interaction.condition_number, level, reach, None)

    def _band(
        self, value: Floats, measure: Callable[[Floats], Floats], level: float, reach: float, low: float | None
    ) -> Band:
        """Take quantiles over draws of the gains, since both measures are far from linear in them.

        They pass through infinity where the determinant changes its sign. The lower end is then `low`, if given.
        """
        from scipy.special import ndtri

        tail = (1.0 - level) / 2.0
        normal = np.random.default_rng(0).normal(size=(self._changes.shape[2], _DRAWS // 2))
        moves = np.moveaxis(
            np.nan_to_num(self._changes, posinf=1e30, neginf=-1e30) @ np.hstack([normal, -normal]), 2, 0
        )
        draws = self._gains + moves * (reach / ndtri(1.0 - tail))
        with np.errstate(invalid="ignore"):
            ends = np.quantile(measure(draws), [tail, 0.1587, 0.8413, 1.0 - tail], axis=0, method="nearest")
            std, lows, highs = (ends[2] - ends[1]) / 2.0, np.minimum(ends[0], value), np.maximum(ends[3], value)
        if len(self._outputs) == len(self._inputs):
            turned = np.linalg.slogdet(draws)[0] != np.linalg.slogdet(self._gains)[0]
            # A relative gain that is the same in all draws, as in a triangular matrix, stays as it is.
            is_open = (turned.mean() > tail) & (highs - lows > 1e-9)
            lows, highs = np.where(is_open & (low is not None), low or 0.0, lows), np.where(is_open, np.inf, highs)
        return Band(*(part if np.ndim(part) else float(part) for part in (value, std, lows, highs)))


def gains_of(model: LinearModel, rows: list[list[Reading]], outputs: Choice, inputs: Choice) -> Gains:
    """Return the gains of a model that has these paths. Beside an integrator, a lag has no slope."""
    counts = np.array([[one.integrates or not any(own.integrates for own in row) for one in row] for row in rows])
    gains = np.where(counts, [[one.values["gain"] for one in row] for row in rows], 0.0)
    changes = np.where(counts[..., None], [[one.gain_changes for one in row] for row in rows], 0.0)
    return Gains(gains, changes, (model.outputs, model.inputs), (outputs, inputs))


def _places(channels: Channels, chosen: Choice) -> list[int]:
    if chosen is None:
        return list(range(len(channels)))
    places = [channels.place_of(one) for one in ([chosen] if isinstance(chosen, str | int) else chosen)]
    if not places or len(set(places)) < len(places):
        raise DataError(f"Choose one {channels.noun} or more, and each only once.")
    return places
