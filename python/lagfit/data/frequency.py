"""A measured frequency response."""

import re
import reprlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from lagfit.core.arguments import interval, positive_number
from lagfit.core.arrays import Complexes, Floats, Integers, read_only
from lagfit.core.frozen import Frozen
from lagfit.core.text import Shown, counted, listed, printable
from lagfit.data.channels import Channels, Names
from lagfit.data.frequency_lines import shaped, tidied
from lagfit.errors import DataError
from lagfit.plots import measured_response

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_Choice = str | int | Sequence[str | int] | None


class FrequencyData(Frozen, Shown):
    """A frequency response at some frequencies, which are called lines.

    The lines are sorted. One at a negative frequency is conjugated onto the positive one, repeated lines are averaged
    with their weights, and those that hold NaN are dropped with a warning.

    Parameters
    ----------
    response : array_like, SpectralEstimate or control.FrequencyResponseData
        The complex response, of shape (lines,) or (lines, outputs, inputs). A result of `spa` or `etfe`, or an object
        of python-control, brings its own frequencies, names and sampling interval.
    hz, w : array_like
        The frequencies, either in Hz or in rad per time unit. An array needs exactly one of the two.
    std : float or array_like, optional
        The root of the mean squared complex error: one number, one for each line, or one for each value.
    dt : float, optional
        The sampling interval, if the response is that of a sampled system. By default it is in continuous time.
    y_names, u_names, y_units, u_units : str or sequence of str, optional
        The channels' names and units, one per channel.
    time_unit : str, optional
        The unit of time in `w` and `dt`. With `hz` it is "s".

    Attributes
    ----------
    w : ndarray
        The frequencies in rad per time unit: rising, distinct, not negative, and at most pi/dt.
    values : ndarray
        The response, always as lines by outputs by inputs.
    errors : ndarray or None
        The standard deviations, in the shape of `values`.
    dt : float or None
        The sampling interval, or None in continuous time.
    time_unit : str
        The unit of time, or an empty string if it is unknown.
    resolution : float
        Lines closer than this, in rad per time unit, share their errors, as those of `spa` do. Otherwise it is 0.

    Raises
    ------
    DataError
        If the shapes disagree, a `std` is not positive, a line lies above the Nyquist frequency, repeated lines plainly
        disagree, or fewer than two lines are left.

    Examples
    --------
    >>> frf = lf.FrequencyData([0.5 - 0.5j, 0.99 - 0.1j, 0.01 - 0.1j], hz=[10, 1, 100], std=0.01)
    >>> frf.hz.round(6).tolist(), frf.response[0].item()
    ([1.0, 10.0, 100.0], (0.99-0.1j))
    """

    w: Floats
    values: Complexes  # All are finite.
    errors: Floats | None  # All are positive.
    dt: float | None
    time_unit: str
    outputs: Channels
    inputs: Channels
    resolution: float = 0.0

    # The mean and the standard deviation of the outputs and of the inputs, if the response is from a record in time.
    levels: tuple[Floats, ...] = ()

    _PER_PATH: ClassVar[tuple[str, ...]] = ("values", "errors")  # The arrays of lines by outputs by inputs.

    def __init__(
        self,
        response: object,
        *,
        hz: object = None,
        w: object = None,
        std: object = None,
        dt: float | None = None,
        y_names: Names = None,
        u_names: Names = None,
        y_units: Names = None,
        u_units: Names = None,
        time_unit: str | None = None,
    ) -> None:
        given: dict[str, Any] = {"std": std, "dt": dt, "time_unit": time_unit}
        given |= {"y_names": y_names, "u_names": u_names, "y_units": y_units, "u_units": u_units}
        if brought := _brought_by(response):
            if hz is not None or w is not None:
                raise DataError(f"A {type(response).__name__} has its own frequencies, so leave out hz and w.")
            response, w = brought["response"], brought["w"]
            given = {name: brought.get(name) if value is None else value for name, value in given.items()}
        dt = None if given["dt"] is None else positive_number(given["dt"], "dt")
        unit = given["time_unit"]
        if unit is not None and not isinstance(unit, str):
            raise DataError(f"time_unit must be text, not {reprlib.repr(unit)}.")
        if hz is not None and unit not in (None, "s"):
            raise DataError("Hz are cycles per second, so give w= with any other time_unit.")
        lines, values, errors = tidied(shaped(response, hz, w, given["std"]), dt)
        self._set(
            w=read_only(lines),
            values=read_only(values),
            errors=None if errors is None else read_only(errors),
            dt=dt,
            time_unit=(unit or "") if hz is None else "s",
            outputs=Channels.of("y", values.shape[1], given["y_names"], given["y_units"]),
            inputs=Channels.of("u", values.shape[2], given["u_names"], given["u_units"]),
            resolution=brought.get("resolution", 0.0),
        )

    def __len__(self) -> int:
        return len(self.w)

    @property
    def hz(self) -> Floats:
        """The frequencies in cycles per time unit."""
        return self.w / (2.0 * np.pi)

    @property
    def response(self) -> Complexes:
        """The complex response: 1-D, or lines by outputs by inputs."""
        return self.values[:, 0, 0] if self.values.shape[1:] == (1, 1) else self.values

    @property
    def std(self) -> Floats | None:
        """The root of the mean squared complex error, in the shape of `response`, or None if it is unknown."""
        return self._like_response(self.errors)

    @property
    def y_names(self) -> tuple[str, ...]:
        """The outputs' names."""
        return self.outputs.names

    @property
    def u_names(self) -> tuple[str, ...]:
        """The inputs' names."""
        return self.inputs.names

    def _like_response(self, array: Floats | None) -> Floats | None:
        return None if array is None else array.reshape(self.response.shape)

    def _taking(self, index: Any, **changes: object) -> Self:
        arrays = {name: getattr(self, name) for name in self._PER_PATH}
        taken = {name: read_only(array[index]) for name, array in arrays.items() if array is not None}
        return self._of(**vars(self) | taken | changes)

    def __getitem__(self, lines: Any) -> Self:
        places = np.unique(np.arange(len(self))[lines])
        if not len(places):
            raise DataError(f"That leaves none of the {counted(len(self), 'line')}.")
        return self._taking(places, w=read_only(self.w[places]))

    def within(self, band: object = None, *, band_hz: object = None) -> Self:
        """Return the lines within a band, or all of them if none is given.

        Parameters
        ----------
        band, band_hz : (low, high), optional
            The band, either in rad per time unit or in Hz. Its ends belong to it, and either may be None.

        Returns
        -------
        FrequencyData
            The same response at fewer lines.

        Raises
        ------
        DataError
            If no line lies in the band.
        """
        if band is not None and band_hz is not None:
            raise DataError("Give band or band_hz, but not both.")
        if band is None and band_hz is None:
            return self
        ends = band_hz if band is None else band
        low, high = interval(ends.tolist() if isinstance(ends, np.ndarray) else ends)
        lines = self.hz if band is None else self.w
        # A frequency given in Hz comes back from rad/s with a rounding error.
        inside = (lines * (1.0 + 1e-12) >= low) & (lines * (1.0 - 1e-12) <= high)
        if not inside.any():
            raise DataError(
                f"No line lies from {low:g} to {high:g}. They run from {lines[0]:.4g} to {lines[-1]:.4g} "
                f"{'Hz' if band is None else 'rad per time unit'}."
            )
        return self[inside]

    def select(self, y: _Choice = None, u: _Choice = None) -> Self:
        """Return the paths between some of the channels.

        Parameters
        ----------
        y, u : str, int or a list of them, optional
            The outputs and the inputs to keep, by name or position, in the order wanted. By default all are kept.

        Returns
        -------
        FrequencyData
            The same lines, with those channels.
        """
        rows, columns = _places(self.outputs, y), _places(self.inputs, u)
        index = (slice(None), *np.ix_(rows, columns))
        return self._taking(index, outputs=self.outputs.take(rows), inputs=self.inputs.take(columns))

    @property
    def error_levels(self) -> dict[str, Floats]:
        """The levels of error that a plot shows under the gain, by name and in the shape of `values`."""
        return {} if self.errors is None else {"standard deviation": self.errors}

    def plot(self) -> "Figure":
        """Plot the gain and the phase, with the standard deviation under the gain.

        Returns
        -------
        matplotlib.figure.Figure
            A new figure of the first four outputs and inputs. `select` chooses others.
        """
        return measured_response.figure(self)

    def _details(self) -> list[str]:
        if self.errors is None:
            return ["Its standard deviation is unknown."]
        return [f"Standard deviation: {self._share_of_gain(self.errors)}"]

    def _share_of_gain(self, errors: Floats) -> str:
        with np.errstate(divide="ignore", invalid="ignore"):
            share = float(np.median(np.nan_to_num(errors / np.abs(self.values), posinf=np.inf)))
        return f"{float(f'{100.0 * share:.2g}'):g}% of the gain, at the median line"

    def __repr__(self) -> str:
        unit = printable(self.time_unit)
        lines, per = (self.hz, "Hz") if unit == "s" else (self.w, f"rad/{unit or 'time unit'}")
        domain = "in continuous time" if self.dt is None else f"dt = {self.dt:g} {unit}".rstrip()
        return "\n".join(
            [
                f"Frequency response from {listed(self.u_names, 6)} to {listed(self.y_names, 6)}",
                f"{counted(len(self), 'line')} from {lines[0]:.4g} to {lines[-1]:.4g} {per}, {domain}",
                *self._details(),
            ]
        )


def independent_lines(data: FrequencyData) -> Integers:
    """Return the places of lines that are far enough apart to have errors of their own."""
    if not data.resolution:
        return np.arange(len(data))
    places = [0]
    while (place := int(np.searchsorted(data.w, data.w[places[-1]] + data.resolution))) < len(data):
        places.append(max(place, places[-1] + 1))
    return np.array(places)


def _places(channels: Channels, choice: _Choice) -> list[int]:
    if choice is None:
        return list(range(len(channels)))
    several = choice if isinstance(choice, list | tuple | range | np.ndarray) else [choice]
    places = [channels.place_of(one) for one in several]
    if not places or len(set(places)) < len(places):
        raise DataError(f"Choose at least one {channels.noun}, and none twice, from {listed(channels.names)}.")
    return places


def refuse_bare_response(source: object) -> None:
    """Raise DataError for a response that has yet to be made a `FrequencyData`."""
    if hasattr(type(source), "__frequency_data__") or (hasattr(source, "omega") and hasattr(source, "output_labels")):
        raise DataError(
            f"A {type(source).__name__} is no record in time. To fit it or to judge a model on it, pass "
            "lf.FrequencyData(response)."
        )


def _brought_by(source: Any) -> dict[str, Any]:
    """Return the constructor's arguments that an object holds, or none for a plain array.

    The kinds are told by their attributes, since this layer can import neither `spa` nor python-control.
    """
    if isinstance(source, FrequencyData):
        arguments = {"response": source.values, "w": source.w, "std": source.errors, "resolution": source.resolution}
        return arguments | channel_arguments(source)
    if hasattr(type(source), "__frequency_data__"):
        return dict(source.__frequency_data__())
    if not (hasattr(source, "omega") and hasattr(source, "output_labels")):
        return {}
    matrices = source.frdata if hasattr(source, "frdata") else source.fresp
    names = {
        name: None if all(re.fullmatch(r"[yu]\[\d+\]", label) for label in labels) else labels
        for name, labels in (("y_names", source.output_labels), ("u_names", source.input_labels))
    }
    # Its dt is 0 in continuous time, and True for an unstated interval, which it treats as 1.
    dt = float(source.dt) if source.dt else None
    return {"response": np.moveaxis(matrices, -1, 0), "w": source.omega, "dt": dt, **names}


def channel_arguments(record: Any) -> dict[str, Any]:
    """Return a record's names, units and sampling interval, as arguments for `FrequencyData`."""
    return {
        "dt": record.dt,
        "time_unit": record.time_unit,
        "y_names": record.outputs.names,
        "u_names": record.inputs.names,
        "y_units": record.outputs.units,
        "u_units": record.inputs.units,
    }
