"""What `paths` says of a process model."""

import math

import numpy as np

from lagfit.core.arrays import Floats
from lagfit.families.process.rows import UNKNOWN, Row
from lagfit.model.info import Common
from lagfit.model.path_readings import Reading


def with_parameters(read_off: list[Reading], row: Row, common: Common, directions: Floats) -> list[Reading]:
    """Return one output's paths with a process model's own parameters in place of those that were read off."""
    if not row.process:
        return read_off
    readings = list(read_off)
    for k, form in row.used.items():
        values, changes = common.values[row.places[k]], directions[row.places[k]]
        errors = np.linalg.norm(changes, axis=1)
        own, own_errors = (
            {"tau": math.nan if form.integrating else 0.0, "delay": 0.0}
            | dict(zip(form.own_names, numbers.tolist(), strict=True))
            for numbers in (values, errors)
        )
        relative_error = max(read_off[k].relative_error, errors[0] / (abs(values[0]) + 1e-300))
        readings[k] = read_off[k]._replace(
            kind=form.kind,
            values=own,
            errors=own_errors,
            integrates=form.integrating,
            relative_error=relative_error,
            gain_changes=changes[0],
        )
    if common.training:
        # An effect that went unseen is weighed against the largest that was seen, each over its own input's moves.
        point = common.training.operating_point
        largest = float(np.abs(row.gains(common.values[None])[0] * point.u_std).max())
        for k, error in enumerate(row.unseen):
            if error and k in row.used:
                readings[k] = readings[k]._replace(relative_error=math.inf)
            elif error:
                relative_error = error * float(point.u_std[k]) / largest if error < UNKNOWN and largest else math.inf
                readings[k] = readings[k]._replace(
                    errors=readings[k].errors | {"gain": error if error < UNKNOWN else math.inf},
                    relative_error=relative_error,
                )
    return readings
