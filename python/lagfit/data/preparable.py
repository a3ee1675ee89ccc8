"""The ways in which users choose from a record, and prepare it."""

from collections.abc import Iterable, Sequence
from typing import Self, TypeAlias

import numpy as np

from lagfit.core.arguments import positive_number, whole_number
from lagfit.core.text import counted, listed
from lagfit.data import angles, held, leads, preparation, spans
from lagfit.data.channels import Channels
from lagfit.data.informative import informative_stretches
from lagfit.data.outliers import find_outliers
from lagfit.data.record import Record
from lagfit.errors import DataError

Choice: TypeAlias = str | int | Sequence[str | int] | None


class Preparable(Record):
    """The methods of `Data` that return new data."""

    def where(self, mask: object) -> Self:
        """Keep some of the rows. Each stretch of them becomes a segment, so that no lag crosses what was left out.

        Parameters
        ----------
        mask : array_like of bool
            One value for each row: True to keep it.

        Returns
        -------
        Data
            Those rows, with their times.

        Raises
        ------
        DataError
            If the mask is not one True or False for each row, or keeps no row.

        Examples
        --------
        >>> data = lf.Data(y=[20.0, 20.4, 0.0, 0.0, 21.1, 21.5], u=[1, 1, 0, 0, 2, 2])
        >>> data.where(data.u[:, 0] > 0).segments
        [slice(0, 2, None), slice(2, 4, None)]
        """
        self._require_memory("where")
        flags = np.asarray(mask)
        if flags.dtype != bool or flags.shape not in ((len(self),), (len(self), 1)):
            raise DataError(
                f"where takes True or False for each of the {counted(len(self), 'row')}, such as data.u[:, 0] > 0, not "
                f"values of type {flags.dtype} and shape {flags.shape}."
            )
        if not flags.any():
            raise DataError(f"The mask keeps none of the {counted(len(self), 'row')}.")
        return self.within(spans.runs(flags.ravel()))

    def informative(self) -> Self:
        """Keep the stretches of routine operation that can teach a model.

        Those are the rows around each event in which an input moves first, and much further than it usually does, as at
        a setpoint change or a move by hand. Between them, a controller only answers disturbances.

        Returns
        -------
        Data
            Those stretches, as segments. All the rows, if the inputs excite the plant throughout or no move stands out.

        Raises
        ------
        DataError
            If there is no input that moves.
        """
        self._require_memory("informative")
        if not (self.summaries()[1].std > 0.0).any():
            raise DataError("No input moves in this data, so no stretch of it can teach a model of the plant.")
        found = informative_stretches(self)
        return self.within(found.rows) if found.events else self

    def trust_filled(self) -> Self:
        """Take the values that were filled in for measurements.

        That serves a method that copes badly with many gaps, such as `narx` or `spa`, if the outputs are smooth between
        their measurements. Standard errors are then too small.

        Returns
        -------
        Data
            The same values, with none marked as filled in.
        """
        return self.with_parts(_y_filled=None, _u_filled=None) if self.has_filled else self

    def select(self, y: Choice = None, u: Choice = None) -> Self:
        """Keep some of the channels.

        Parameters
        ----------
        y, u : str, int or sequence of them, optional
            The outputs and the inputs to keep, by name or position. Leave a side out to keep all of it. ``u=[]`` keeps
            no input.

        Returns
        -------
        Data
            The data with those channels, in the order given.

        Raises
        ------
        DataError
            If a channel does not exist or is given twice, or no output is left.
        """
        return self.with_channels(_places(y, self.outputs), _places(u, self.inputs))

    def detrend(self, degree: int = 1) -> Self:
        """Subtract a least-squares trend from every channel of each experiment.

        A constant level needs no removing, since estimators fit an offset.

        Parameters
        ----------
        degree : int, default 1
            The degree of the polynomial trend, up to 5. With 0 it is the mean, and with 1 a straight line.

        Returns
        -------
        Data
            The data without its trends.
        """
        return preparation.detrend(self, degree)

    def difference(self) -> Self:
        """Replace each channel by its change from the row before.

        Returns
        -------
        Data
            The differences, with as many rows as before. The first row of each segment becomes a gap.
        """
        return preparation.difference(self)

    def prefilter(self, low: float | None = None, high: float | None = None, *, order: int = 4) -> Self:
        """Filter every channel, so that a fit attends to a band of frequencies.

        One causal Butterworth filter acts on every channel, so a linear plant between them is unchanged. It starts
        afresh in each segment, and gaps stay gaps.

        Parameters
        ----------
        low, high : float, optional
            The edges of the band to keep, in rad per time unit. Leave out `low` for a low-pass filter, or `high` for a
            high-pass one.
        order : int, default 4
            The order of the filter at each edge, from 1 to 12.

        Returns
        -------
        Data
            The filtered data.

        Raises
        ------
        DataError
            If no edge is given, or the edges are not rising and below the Nyquist frequency.
        """
        return preparation.prefilter(self, low, high, order)

    def resample(self, dt: float) -> Self:
        """Change the sampling interval, segment by segment.

        For a longer interval, every channel first passes the same anti-alias filter, which has no delay. The inputs are
        then smooth between samples, so a model of the result may need a smaller nk. For a shorter interval, inputs are
        held, and the outputs between the measured ones are filled in.

        Parameters
        ----------
        dt : float
            The new sampling interval, in the data's time unit.

        Returns
        -------
        Data
            The data at that interval.

        Raises
        ------
        DataError
            If `dt` is as long as the whole record, or the result would be too large.
        """
        return preparation.resample(self, positive_number(dt, "dt"))

    def mark_outliers(self, threshold: float | None = None) -> Self:
        """Turn spikes in the outputs into gaps, which every estimator handles.

        A spike is a sample that its neighbours and the inputs do not explain. Inputs are left alone.

        Parameters
        ----------
        threshold : float, optional
            How far a spike is from the value that they predict, in standard deviations of that prediction's error. The
            default is 5, rising a little for long records so that Gaussian noise does not reach it.

        Returns
        -------
        Data
            The data with NaN in place of each spike.
        """
        spikes = find_outliers(self.measured(), None if threshold is None else positive_number(threshold, "threshold"))
        return self.with_parts(y=np.where(spikes, np.nan, self.y))

    def mark_held(self) -> Self:
        """Turn the repeats of held outputs into gaps, which every estimator handles.

        An output is held if it is measured less often than it is logged, at regular rows or not. The repeats of a
        coarse sensor, or of a plant at rest, are measurements and stay.

        Returns
        -------
        Data
            The data with NaN in place of each repeat.
        """
        self._require_memory("mark_held")
        return held.marked(self, held.find_held(self.measured()))

    def unwrap(self, channels: str | Sequence[str] | None = None, *, period: float | None = None) -> Self:
        """Remove the jumps of angles that wrap around, within each experiment.

        Parameters
        ----------
        channels : str or sequence of str, optional
            The names of the outputs and inputs to unwrap. By default, those that are seen to wrap.
        period : float, optional
            The size of a jump, such as 4096 for an encoder's count. By default it is 2 pi or 360, by the channel's
            range.

        Returns
        -------
        Data
            The data with whole periods added, so that those channels never move by over half a period in a row.

        Raises
        ------
        DataError
            If a channel does not exist.
        """
        self._require_memory("unwrap")
        period = None if period is None else positive_number(period, "period")
        measured = self.measured()  # A line that was filled in across a jump goes the long way round.
        if channels is None:
            wraps = angles.find_wraps(measured, [period] if period else angles.TURNS)
            return angles.unwrapped(measured, {wrap.name: wrap.period for wrap in wraps})
        names = list(channels) if isinstance(channels, Iterable) and not isinstance(channels, str) else [channels]
        if unknown := [name for name in names if name not in self.y_names + self.u_names]:
            raise DataError(
                f"There is no channel {listed(unknown)}. The data has {listed(self.y_names + self.u_names)}."
            )
        return angles.unwrapped(measured, {name: period or angles.usual_period(measured, name) for name in names})

    def shift(self, samples: int, u: Choice = None) -> Self:
        """Move inputs in time by whole samples, within each experiment.

        Parameters
        ----------
        samples : int
            How many rows later the inputs are to come. A negative number moves them earlier, which mends an input
            that was logged late.
        u : str, int or sequence of them, optional
            The inputs to move, by name or position. By default, all.

        Returns
        -------
        Data
            The data with as many rows as before. Those that an input has left become gaps in it.

        Raises
        ------
        DataError
            If an input does not exist, or the shift is as long as the longest experiment.
        """
        self._require_memory("shift")
        most = int(np.diff(self.experiments).max()) - 1
        return leads.shifted(
            self, dict.fromkeys(_places(u, self.inputs), whole_number(samples, "samples", -most, most))
        )


def _places(choice: object, channels: Channels) -> list[int]:
    if choice is None:
        return list(range(len(channels)))
    choices = choice if isinstance(choice, Iterable) and not isinstance(choice, str) else [choice]
    places = [channels.place_of(one) for one in choices]
    if len(set(places)) < len(places) or (not places and channels.role == "y"):
        raise DataError("Select each channel once, and at least one output.")
    return places
