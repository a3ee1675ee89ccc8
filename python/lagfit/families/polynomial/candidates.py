"""The polynomial models that `identify` tries."""

import math
from dataclasses import replace

import numpy as np

from lagfit.core.limits import LONGEST_DELAY
from lagfit.families.polynomial.order_walk import Orders, OrderWalk, Path, fit_roughly
from lagfit.fit.candidates import Brief, Recipe, Round, Scope, Search, plainly, recipe

_PLAIN_LAGS = (1, 2, 4, 8, 16)
_PLAIN_POLES = (1, 2, 3)
_HIGHEST_ORDER = 10
_KERNEL_LAGS, _KERNEL_COEFFICIENTS = 30, 160  # Tuning a kernel takes the cube of the coefficients.
_ROWS_PER_COEFFICIENT = 8  # A kernel does with half as many.
_MOST_WORK = 1.5e6  # Rows times squared parameters, of a search at plain orders. More takes seconds.
_CLEAR_LEAD = 0.5  # In the log of the loss. No better noise model would make up for so much.
_NAMES = {"ab": "arx", "abc": "armax", "bf": "oe", "bcdf": "bj", "a": "ar", "ac": "arma"}


def _offer_first(search: Search) -> None:
    """One least-squares fit, so that there is a model however short the budget."""
    inputs = {"nb": 2, "nk": plainly([search.brief.nk])} if search.brief.data.inputs else {}
    search.enter(recipe("arx" if inputs else "ar", na=2, **inputs))


def _offer_arx(search: Search) -> None:
    """ARX models of a few orders, at every plausible delay, and the best that the output's own past can do."""
    brief = search.brief
    for lags in _PLAIN_LAGS:
        if lags == 1 or lags <= _most_lags(brief, _ROWS_PER_COEFFICIENT):
            for delays in _plain_delays(brief):
                search.enter(_recipe_of("ab", Orders(_paths(delays, lags, 0), lags)))
    search.enter(_recipe_of("a", _walk_for(brief).best("a")))


def _offer_kernels(search: Search) -> None:
    """Long ARX models whose coefficients a kernel makes fade. They suit measured plants that have no low order."""
    brief = search.brief
    channels = len(brief.data.inputs) + 1
    lags = min(_KERNEL_LAGS, _KERNEL_COEFFICIENTS // channels, _most_lags(brief, _ROWS_PER_COEFFICIENT // 2))
    lags = min(lags, _HIGHEST_ORDER) if brief.steps else lags  # There the held-out stretches are short.
    late = np.maximum(np.array(brief.nk, dtype=np.int64) - lags // 4, brief.earliest).tolist()
    for delays in ([brief.nk] if brief.delays_known else [brief.earliest.tolist(), late]) if lags > 2 else []:
        plain = _recipe_of("ab", Orders(tuple(Path(lags, 0, nk) for nk in delays), lags))
        # Their effective parameters leave out that the kernel is tuned too.
        pair = [search.enter(replace(plain.changed(regularization=kernel), handicap=1)) for kernel in ("tc", "dc")]
        search.drop(max(pair, key=lambda entry: entry.fitted_loss))


def _offer_walks(search: Search) -> None:
    """Each structure at the orders that BIC finds for it."""
    brief, walk = search.brief, _walk_for(search.brief)
    if brief.data.inputs:
        for free in ("ab", "abc"):
            search.enter(_recipe_of(free, walk.best(free)))
    # For a prediction of several outputs, the others' past gains more than a better noise model would.
    if brief.data.inputs and not (brief.is_one_of_several and brief.purpose == "prediction"):
        best = walk.best("bcdf")
        search.enter(_recipe_of("bcdf", best))
        drifting = best._replace(nc=max(best.nc, 1), nd=max(best.nd - 1, 0), drifts=True)
        search.enter(_recipe_of("bcdf", walk.best("bcdf", drifts=True, start=drifting)))
        if brief.runs_free:
            search.enter(_recipe_of("bf", Orders(best.paths)))
    fitted = [(entry.criterion, bool(entry.model.used_inputs)) for entry in search.entries() if entry.model]
    using, alone = (min((own for own, uses in fitted if uses == side), default=math.inf) for side in (True, False))
    if not alone > using + _CLEAR_LEAD:
        for drifts in (False, True):
            search.enter(_recipe_of("ac", walk.best("ac", drifts)))


def _offer_plain_searches(search: Search) -> None:
    """Models that keep every input and a plain delay, whatever BIC says of those. An effect can be faint one step
    ahead, and yet large in a free run. Where no model is quite right, a fit to that very error has the best one.

    Poles are added for as long as the free run gains.
    """
    brief = search.brief
    ladders = [("bf", delays) for delays in _plain_delays(brief)]
    ladders += [(free, _plain_delays(brief)[-1]) for free in ("abc", "bcdf") if len(brief.nk) > 1]
    for free, delays in ladders if brief.runs_free else []:
        least = math.inf
        for poles in _PLAIN_POLES:
            na, nd = poles * ("a" in free), int("d" in free)
            orders = Orders(_paths(delays, poles, poles - na), na, na + nd, nd)
            if brief.rows * sum(path.nb + path.nf for path in orders.paths) ** 2 > _MOST_WORK:
                break
            if (loss := search.enter(_recipe_of(free, orders)).fitted_loss) > least:
                break
            least = loss


def _offer_coupled(search: Search) -> None:
    """ARX models in which each output's equation takes the others' past too, for as long as more lags gain."""
    brief, best = search.brief, math.inf
    for lags in range(1, max(_most_lags(brief, _ROWS_PER_COEFFICIENT), 1) + 1) if len(brief.data.outputs) > 1 else ():
        inputs = {"nb": lags, "nk": plainly([brief.nk])} if brief.data.inputs else {}
        criterion = search.enter(recipe("arx" if inputs else "ar", na=lags, **inputs)).criterion
        if criterion >= best:
            break
        best = criterion


def _most_lags(brief: Brief, rows_per_coefficient: int) -> int:
    channels = len(brief.data.outputs) + len(brief.data.inputs)
    return min(brief.rows // (rows_per_coefficient * channels), brief.memory)


def _plain_delays(brief: Brief) -> list[tuple[int, ...]]:
    """The likeliest delays, those of a sampled plant, the earliest, and none."""
    others = [] if brief.delays_known else [[1] * len(brief.nk), brief.earliest.tolist(), [0] * len(brief.nk)]
    return list(dict.fromkeys(map(tuple, [brief.nk, *others])))


def _paths(delays: tuple[int, ...], taps: int, poles: int) -> tuple[Path, ...]:
    """A path without delay takes one tap more."""
    return tuple(Path(taps + (nk == 0), poles, nk) for nk in delays)


def _walk_for(brief: Brief) -> OrderWalk:
    rows, inputs = int(brief.screened.summaries()[0].count.min()), len(brief.data.inputs)
    highest = int(np.clip(min(rows // (2 * _ROWS_PER_COEFFICIENT * (inputs + 1)), brief.memory), 1, _HIGHEST_ORDER))
    if brief.delays_known:
        return OrderWalk(
            brief.screened, [tuple(Path(1, 0, nk) for nk in brief.nk)], [(nk, nk) for nk in brief.nk], highest
        )
    limits = [(first, LONGEST_DELAY) for first in brief.earliest.tolist()]
    shown = tuple(Path(int(shows), 0, nk) for shows, nk in zip(brief.shows[0], brief.nk, strict=True))
    plain = (Path(1, 0, 1),) * inputs
    return OrderWalk(brief.screened, [shown, plain] if brief.shows.any() else [plain], limits, highest)


def _recipe_of(free: str, orders: Orders) -> Recipe:
    """Write one output's orders under the plainest estimator's name."""
    settings = orders.settings()
    settings |= {name: plainly([settings[name]]) if orders.paths else 0 for name in Path._fields}
    letters = "".join(letter for letter in free if letter not in "bf" or settings["nb"])
    if not (orders.nc or orders.nd):
        letters = letters.replace("c", "").replace("d", "")
    names = [*(f"n{letter}" for letter in letters), *(["nk"] if "b" in letters else []), "integrate_noise", "trend"]
    # Unlike a time series, a model from polyest keeps the inputs, and so runs wherever another would.
    is_general = orders.drifts or (orders.paths and "b" not in letters)
    estimator = "polyest" if is_general else _NAMES.get(letters, "polyest")
    is_searched = orders.drifts or bool(set(letters) & set("cdf"))
    taken = {name: settings[name] for name in names if name in settings}
    return Recipe(estimator, taken, rough=fit_roughly if is_searched else None, handicap=int("trend" in taken))


ROUNDS = (
    Round(0, Scope.ALL_OUTPUTS, _offer_first),
    Round(1, Scope.ALL_OUTPUTS, _offer_coupled),
    Round(3, Scope.EACH_OUTPUT, _offer_arx),
    Round(4, Scope.EACH_OUTPUT, _offer_kernels),
    Round(6, Scope.EACH_OUTPUT, _offer_walks),
    Round(6, Scope.EACH_OUTPUT, _offer_plain_searches),
)
