"""Allows for an input that moves between samples, so that the output has begun to answer when the move is logged.

No dead time can be below 0, so a fit would make up for that with a shorter time constant and a smaller gain.
"""

from collections.abc import Callable

import numpy as np

from lagfit.core.text import listed
from lagfit.data import leads
from lagfit.data.dataset import Data
from lagfit.errors import DataWarning, LagfitWarning, collecting_warnings, optional_step, warn
from lagfit.families.process.model import TransferFunction

_CLEAR = 3.0  # Standard errors.


def allowing_for_late_inputs(fit: Callable[[Data], TransferFunction], data: Data) -> TransferFunction:
    """Fit the data, and again with any late input a sample earlier. A dead time that is then below 0 is given as 0."""
    with collecting_warnings() as caught:
        model = fit(data)
    if late := _late_inputs(model, data):
        earlier = leads.shifted(data, dict.fromkeys(late, -1))
        # The last row keeps its input, which can no longer act on any output.
        earlier = earlier.with_parts(u=np.where(np.isnan(earlier.u), data.u, earlier.u))
        with optional_step(), collecting_warnings() as of_other:
            other = fit(earlier)
            if _is_better(other, earlier, model, data):
                values, places = other.common.values.copy(), [other._row.places[k].stop - 1 for k in late]
                values[places] = np.maximum(values[places] - data.dt, 0.0)
                model, caught = other.with_values(values), [*of_other, _warning([data.u_names[k] for k in late])]
    for warning in caught:
        warn(str(warning), type(warning))
    return model


def _is_better(other: TransferFunction, own_data: Data, model: TransferFunction, data: Data) -> bool:
    """A fit of the free run cannot be ranked by its loss against one of predictions, so then the free runs decide."""
    is_likelier = bool(other.info and model.info and other.info.bic < model.info.bic)
    if is_likelier or other.has_noise_model == model.has_noise_model:
        return is_likelier
    of_other, of_model = (
        np.nanvar(rows.y[:, 0] - one.simulate(rows)) for one, rows in ((other, own_data), (model, data))
    )
    return bool(of_other < of_model)


def _late_inputs(model: TransferFunction, data: Data) -> list[int]:
    """Return the inputs with under a sample of dead time whose moves show in the output's error of the same row."""
    paths = model._row.paths(model.common.values[None])
    prompt = [k for k, path in paths.items() if model._row.used[k].delayed and path.delay[0] < data.dt]
    if not prompt:
        return []
    errors, late = np.nan_to_num(model.residuals(data)), []
    for k in prompt:
        moves = np.nan_to_num(np.diff(data.u[:, k], prepend=np.nan))
        # A controller answers the error in that very row too, but against the plant's gain.
        if np.sign(paths[k].numerator[0, -1]) * (errors @ moves) > _CLEAR * np.sqrt(errors**2 @ moves**2):
            late.append(k)
    return late


def _warning(names: list[str]) -> LagfitWarning:
    return DataWarning(
        f"The output has begun to answer by the row in which {listed(names)} is logged to move, as when an input moves "
        "between samples. The fit allowed for that, and gives the dead time as 0."
    )
