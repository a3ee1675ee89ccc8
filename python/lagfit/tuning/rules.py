"""The SIMC and lambda rules, which set the closed loop's time constant."""

from lagfit.tuning.controller import Ideal, Series
from lagfit.tuning.reduction import Reduced

RULES = ("simc", "lambda")
_LEAST_LAG = 0.01  # Of the dead time. A pure delay asks for integral action alone, which the ideal form cannot express.


def usual_time(rule: str, model: Reduced) -> float:
    """Return the rule's default for the closed-loop time constant."""
    if rule == "simc":
        return model.delay
    return max(3.0 * model.delay, 0.0 if model.integrating else model.tau)


def wants_derivative(rule: str, model: Reduced) -> bool:
    """Return whether a model of second order gains enough from derivative action."""
    if model.zeta is not None:
        return model.tau > model.zeta * model.delay  # At critical damping, this is SIMC's own condition.
    return rule == "simc" and model.tau2 > model.delay


def settings(rule: str, model: Reduced, closed_loop_time: float, derivative: bool) -> Ideal:
    total = closed_loop_time + model.delay
    if model.zeta is not None:  # Internal model control: the controller's zeros cancel the pair.
        ti = 2.0 * model.zeta * model.tau
        return Ideal(ti / (model.gain * total), ti, model.tau**2 / ti)
    tau = max(model.tau, _LEAST_LAG * (model.delay or total))
    if not model.integrating:
        kp, ti = tau / (model.gain * total), min(tau, 4.0 * total) if rule == "simc" else tau
    elif rule == "simc":
        kp, ti = 1.0 / (model.gain * total), 4.0 * total
    else:
        ti = closed_loop_time + total
        kp = ti / (model.gain * total**2)
    # Without a second lag to cancel, the derivative offsets some of the dead time.
    return Series(kp, ti, (model.tau2 or model.delay / 3.0) if derivative else 0.0).ideal()
