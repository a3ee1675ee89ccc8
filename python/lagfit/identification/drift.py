"""Tells a disturbance that drifts from a plant that is slow. A pole near 1 can stand for either."""

from typing import Any, NamedTuple

import numpy as np

from lagfit.data.dataset import Data
from lagfit.identification.orders import Orders, OrderSearch, Path
from lagfit.identification.stability import CREEPING, spanned_time_constants

_CLEARLY = 10.0  # In BIC, summed over the rows.


class Drift(NamedTuple):
    slow_plant: bool
    drifts: bool
    orders: Orders  # Of the best model whose noise has an integrator.


def find_drift(search: OrderSearch, best: Orders, data: Data, step_test: bool) -> Drift:
    """`best` are one output's Box-Jenkins orders."""
    model, reference, timed = search.model(best), best, search.with_trend()
    plain, sloped = (best._replace(paths=(*best.paths, Path(nb, 0, 0))) for nb in (0, 1))
    trend = 0.0  # What it gains in BIC.
    if model is None or _creeps(data, model.poles(), np.roots(model.D.ravel())) or timed.bic(sloped) < timed.bic(plain):
        found = min(timed.best("bcdf"), sloped._replace(nc=0, nd=0), key=timed.bic)
        model, reference = timed.model(found), found._replace(paths=found.paths[:-1])
        trend = (timed.bic(found.with_path(len(best.paths), Path(0, 0, 0))) - timed.bic(found)) * len(data)
    orders = search.best("cd", integrated(reference))
    if model is None:
        return Drift(True, False, orders)
    # The factor keeps a plant that is just at the limit from counting as slow in one fit and not in another.
    slow = spanned_time_constants(model.poles(), data) < 2.0 * CREEPING
    if step_test:  # Any error in the plant's order is slow noise there, so only a ramp beside a quick plant counts.
        ramp = trend > _CLEARLY and not slow
        return Drift(not ramp, ramp, orders)
    if slow and (quicker := _without_slow_pole(search, orders, data)):
        return Drift(False, True, quicker)
    # A slow zero undoes a slow pole. With such a zero, an integrator mimics any noise, so a tie is no evidence.
    wanders = _creeps(data, np.roots(model.D.ravel())) and not _creeps(data, np.roots(model.C.ravel()))
    integrator = (search.bic(best) - search.bic(orders)) * len(data)
    # An integrator costs a free run its level, and slow noise often shows a faint trend. So one faint sign won't do.
    shown = max(trend, integrator) > _CLEARLY or min(trend, integrator) > 0.0
    return Drift(slow, wanders or shown, orders)


def _without_slow_pole(search: OrderSearch, orders: Orders, data: Data) -> Orders | None:
    """Such orders, if they do better. The pole then carried no input, but only each segment's own level."""
    paths = tuple(Path(nb - 1, nf - 1, nk) if min(nb, nf) > 1 else Path(nb, nf, nk) for nb, nf, nk in orders.paths)
    if paths == orders.paths:
        return None
    fewer = search.best("cd", orders._replace(paths=paths))
    model = search.model(fewer) if search.bic(fewer) < search.bic(orders) else None
    return fewer if model and spanned_time_constants(model.poles(), data) > 2.0 * CREEPING else None


def _creeps(data: Data, *roots: Any) -> bool:
    return spanned_time_constants(np.concatenate(roots), data) < CREEPING


def integrated(orders: Orders) -> Orders:
    return orders._replace(
        na=max(orders.na - 1, 0), nc=max(orders.nc, 1), nd=max(orders.nd - 1, 0), integrate_noise=True
    )
