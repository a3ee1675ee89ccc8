"""The linear model that touches a nonlinear one at a steady state."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from lagfit import registry
from lagfit.core.arrays import Floats, Integers
from lagfit.lti.matrices import Realization, with_delays
from lagfit.model.info import Common


class Tangent(NamedTuple):
    system: Realization  # From the changes of the drives to those of the outputs.
    drives: Integers  # The input and the lag of each.
    y: Floats  # The steady outputs.

    def as_state_space(self, u: Floats, common: Common) -> Any:
        """Return it in the signals' own levels. An input's least lag becomes its delay, and further ones states."""
        a, b, c, d = self.system
        acts = b.any(axis=0) | d.any(axis=0)
        inputs, lags = self.drives[acts].T
        delays = np.array([min(lags[inputs == k], default=0) for k in range(len(u))], dtype=np.int64)
        a, b, c, d = with_delays((a, b[:, acts], c, d[:, acts]), lags - delays[inputs])
        b, d = (part @ np.eye(len(u))[inputs] for part in (b, d))
        constants = {"drift": -b @ u, "offset": self.y - d @ u}
        model = registry.model_class("state_space")(a, b, c, d, dt=common.dt, delays=delays, **constants)
        frame = {"outputs": common.outputs, "inputs": common.inputs, "time_unit": common.time_unit}
        model._set(common=replace(model.common, **frame, noise_cov=common.noise_cov))
        return model
