"""The options that say which model to fit, for `lagfit fit`, `lagfit identify` and `lagfit batch`."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any

import click

from lagfit.cli.shared import READING_NAMES, mark_outliers_option, with_options
from lagfit.core.text import joined, quoted
from lagfit.data.dataset import Data
from lagfit.errors import DataError, IdentifiabilityError
from lagfit.families.blocks.curves import KINDS
from lagfit.families.narx import bases, coefficients
from lagfit.families.polynomial.kernels import KERNELS
from lagfit.families.process.rows import DISTURBANCES
from lagfit.families.state_space import projections
from lagfit.fit.losses import LOSSES
from lagfit.identification.identify import identify
from lagfit.model.base import Model
from lagfit.registry import estimators, keywords_of


@wraps(identify)
def _identified(data: Data, **settings: Any) -> Model:
    found = identify(data, **settings)
    if not found.passed:
        raise IdentifiabilityError(found.verdict)
    return found.model


_FITS: dict[str, Callable[..., Model]] = {
    # Equations are Python functions, which a command line cannot give.
    **{name: fit for name, fit in estimators().items() if not keywords_of(fit).get("f")},
    "identify": _identified,
}

_REPEATED = {"features": "feature", "paths": "path", "signs": "sign"}  # The options of these keywords.


def _whole_numbers(text: str) -> list[int]:
    try:
        return [int(part) for part in text.split(",")]
    except ValueError:
        raise click.BadParameter(f"{quoted(text)} is not a whole number, or a list such as 2,3.") from None


def _orders(text: str) -> int | list[int]:
    orders = _whole_numbers(text)
    return orders[0] if len(orders) == 1 else orders


def _terms(text: str) -> str | float | list[str]:
    """Parse --terms: a list of terms, a count, a tolerance or the name of a criterion."""
    if re.search(r"[\[(]", text):
        return [term for term in re.findall(r'(?:"(?:[^"\\]|\\.)*"|[^,])+', text) if term.strip()]
    for number in (int, float):
        with contextlib.suppress(ValueError):
            return number(text)
    return text


def _delay(text: str) -> str | float:
    return text if text == "estimate" else float(text)


def _penalty(text: str) -> str | float:
    return text if text.lower() in KERNELS else float(text)


def _fixed(text: str) -> tuple[str, float]:
    name, _, value = text.rpartition("=")
    with contextlib.suppress(ValueError):
        if name:
            return name.strip(), float(value)
    raise click.BadParameter(f"{quoted(text)} is not a name and a number, such as delay=14.")


def _purpose(text: str) -> str | int:
    return int(text) if text.isdecimal() else text


_order_option = partial(click.option, type=_orders, metavar="N[,N...]")
_lags_option = partial(click.option, type=_whole_numbers, metavar="N[,N...]")

nk_option = _order_option(
    "--nk", help="The delay in samples.  [default: 1, but chosen with the order, and by identify]"
)
split_option = click.option(
    "--split", type=float, metavar="SHARE", help="Fit this first share of the rows, and score on the rest."
)
search_options = with_options(
    click.option(
        "--purpose",
        type=_purpose,
        metavar="PURPOSE",
        help="For identify: 'simulation', 'control', 'prediction', or the samples to predict ahead.  "
        "[default: simulation]",
    ),
    click.option(
        "--feedback/--no-feedback",
        default=None,
        help="For identify: whether the loop was closed.  [default: as the data shows]",
    ),
    click.option(
        "--budget", type=float, metavar="SECONDS", help="For identify: the time for the search.  [default: 120]"
    ),
)
model_options = with_options(
    click.option(
        "--model",
        "family",
        type=click.Choice(list(_FITS), case_sensitive=False),
        default="arx",
        show_default=True,
    ),
    _order_option("--na", help="The degree of A: the number of past outputs."),
    _order_option("--nb", help="The coefficients in B: one number, or one for each input."),
    _order_option("--nc", help="The degree of C: the number of past noise values."),
    _order_option("--nd", help="The degree of D."),
    _order_option("--nf", help="The degree of F."),
    nk_option,
    click.option("--integrate-noise", is_flag=True, help="For polyest: the disturbance drifts."),
    click.option(
        "--degree",
        type=int,
        help="For narx: the highest degree of a term. For a polynomial curve: its degree.  [default: 2; 3]",
    ),
    click.option(
        "--terms",
        type=_terms,
        metavar="CHOICE",
        help="For narx: a criterion, 'holdout', a count, a tolerance, or terms with commas between.  [default: bic]",
    ),
    click.option("--max-terms", type=int, help="For narx: the most terms to choose.  [default: 100]"),
    click.option("--swap/--no-swap", default=None, help="For narx: mend greedy choices.  [default: swap]"),
    click.option("--basis", type=click.Choice(bases.BASES), help="For narx.  [default: polynomial]"),
    click.option(
        "--feature",
        "features",
        type=click.Choice(bases.FEATURES),
        multiple=True,
        help="For narx. Repeat it for several.",
    ),
    click.option(
        "--centre/--no-centre", default=None, help="For narx: multiply deviations from the means.  [default: if better]"
    ),
    _lags_option("--y-lags", help="For narx: the outputs' lags, in place of --na."),
    _lags_option("--u-lags", help="For narx: the inputs' lags, in place of --nb and --nk."),
    click.option("--estimator", type=click.Choice(coefficients.ESTIMATORS), help="For narx.  [default: least_squares]"),
    click.option(
        "--regularization",
        type=_penalty,
        metavar="PENALTY",
        help="A ridge penalty, or for fir, ar and arx a kernel: tc, dc or ss.",
    ),
    click.option("--loss", type=click.Choice(LOSSES), help="The others resist outliers.  [default: squared]"),
    click.option(
        "--fixed", type=_fixed, metavar="NAME=VALUE", multiple=True, help="A known parameter. Repeat it for several."
    ),
    click.option("--weighting", type=(float, float), metavar="LOW HIGH", help="The band to fit, in rad per time unit."),
    click.option("--length", type=int, help="For impulseest: the lags.  [default: from the data]"),
    click.option("--kernel", type=click.Choice(KERNELS), help="For impulseest.  [default: dc]"),
    click.option("--bounds", type=(float, float), metavar="LOW HIGH", help="For the estimator bounded."),
    click.option("--forgetting", type=float, help="For the estimator recursive.  [default: 1]"),
    click.option(
        "--focus", type=click.Choice(["prediction", "simulation"]), help="For narx and ssest.  [default: prediction]"
    ),
    click.option("--order", type=int, help="The states, for subspace, ssest, nlss and wiener_hammerstein."),
    click.option("--input", type=click.Choice(KINDS), help="For nlhw: the curve on each input."),
    click.option("--output", type=click.Choice(KINDS), help="For nlhw: the curve on each output."),
    click.option("--curve", type=click.Choice(KINDS[:2]), help="For wiener_hammerstein.  [default: spline]"),
    click.option("--knots", type=int, help="A spline's inner knots.  [default: from the data]"),
    click.option("--hidden", type=int, help="For nlss: the tanh units.  [default: 8]"),
    click.option("--penalty", type=float, help="For nlss: a factor on the penalty.  [default: 1]"),
    click.option("--starts", type=int, help="For nlss: the random starts.  [default: up to 8]"),
    click.option("--seed", type=int, help="For nlss.  [default: 0]"),
    click.option("--feedthrough", is_flag=True, help="For subspace and ssest: estimate D."),
    click.option("--method", type=click.Choice(projections.METHODS), help="For subspace.  [default: predictor]"),
    click.option("--horizon", type=int, help="For subspace and ssest: the past samples to use."),
    click.option("--kind", help="For procest: such as P1D or P2DUZ, or auto to choose each path.  [default: P1D]"),
    click.option(
        "--path",
        "paths",
        type=(str, str, str),
        metavar="OUTPUT INPUT KIND",
        multiple=True,
        help="For procest: one path's kind, or none. Repeat it for several.",
    ),
    click.option(
        "--sign",
        "signs",
        type=(str, str, click.Choice(["+", "-"])),
        metavar="OUTPUT INPUT +|-",
        multiple=True,
        help="For procest: one gain's sign. Repeat it for several.",
    ),
    click.option(
        "--disturbance", type=click.Choice(["auto", *DISTURBANCES]), help="For procest and tfest.  [default: auto]"
    ),
    click.option("--poles", type=int, help="For tfest."),
    click.option("--zeros", type=int, help="For tfest.  [default: one fewer than the poles]"),
    click.option("--delay", type=_delay, metavar="TIME", help="For tfest: a dead time, or 'estimate'.  [default: 0]"),
    search_options,
    click.option("--offset/--no-offset", default=None, help="Estimate a constant per output.  [default: offset]"),
    click.option("--max-iterations", type=int, help="For an iterative fit.  [default: 200]"),
    mark_outliers_option,
    split_option,
)


@dataclass(frozen=True)
class ModelChoice:
    """The fit that the command line asks for: an estimator's name, its keywords, and how to prepare the data."""

    family: str
    settings: dict[str, Any]
    mark_outliers: bool
    split: float | None

    @staticmethod
    def taken_from(options: dict[str, Any]) -> "ModelChoice":
        """Remove the model's options from `options`, which leaves those for reading the data, and check them."""
        family, mark_outliers, split = (options.pop(name) for name in ("family", "mark_outliers", "split"))
        given = {name: options.pop(name) for name in list(options) if name not in READING_NAMES}
        given["fixed"] = dict(given["fixed"])
        given["paths"] = {(y, u): None if kind.lower() == "none" else kind for y, u, kind in given["paths"]} or None
        given["signs"] = {(y, u): int(f"{sign}1") for y, u, sign in given["signs"]} or None
        # For a flag or a repeated option that was not given, click passes False or an empty tuple in place of None.
        given |= {name: given[name] or None for name in ("integrate_noise", "features", "feedthrough", "fixed")}
        settings = {name: value for name, value in given.items() if value is not None}
        _check_settings(family, settings)
        return ModelChoice(family, settings, mark_outliers, split)

    def fit(self, data: Data) -> tuple[Model, Data]:
        """Return the fitted model, and the data to score it on."""
        train, test = split_at(data, self.split)
        return _FITS[self.family](train, **self.settings), test


def split_at(data: Data, split: float | None) -> tuple[Data, Data]:
    """Return the data to fit and the data to score, which without a `split` are both the whole record."""
    return (data, data) if split is None else data.split(int(split) if split > 1 and split.is_integer() else split)


def _check_settings(family: str, given: dict[str, Any]) -> None:
    """Raise DataError if the estimator does not take an option that was given, or needs one that was not."""

    def flags(names: list[str]) -> str:
        return joined([f"--{_REPEATED.get(name, name).replace('_', '-')}" for name in names])

    taken = keywords_of(_FITS[family])
    # --bounds is one pair for all coefficients, which only the choice of a bounded --estimator takes.
    if surplus := [name for name in given if name not in taken or (name == "bounds" and "estimator" not in taken)]:
        raise DataError(f"--model {family} does not take {flags(surplus)}.")
    if missing := [name for name, required in taken.items() if required and name not in given]:
        raise DataError(f"--model {family} needs {flags(missing)}.")
