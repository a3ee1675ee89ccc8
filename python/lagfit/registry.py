"""The list of model families. Loading, the command line, `cross_validate`, `identify` and the contract tests read it.

It names modules in text, and imports one only when it is asked for. So the layers below the families can reach them,
and a service that only runs a model loads no estimator.
"""

import importlib
import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

from lagfit.core.text import quoted
from lagfit.errors import DataError


class Family(NamedTuple):
    """Where a family's parts are. Each is a path such as ``"package.module:name"``."""

    name: str  # In model files. It equals the model class's `family`.
    model: str
    estimators: tuple[str, ...]  # A path may end in several names, with spaces between.
    held_out_errors: str = ""  # A function that spares `cross_validate` its refits, if there is one.
    candidates: str = ""  # The rounds in which it offers models to `identify`, if it does.


FAMILIES: dict[str, Family] = {}


def register(family: Family) -> None:
    FAMILIES[family.name] = family


register(
    Family(
        "polynomial",
        "lagfit.families.polynomial.model:Polynomial",
        (
            "lagfit.families.polynomial.estimators:fir ar arx arma armax oe bj polyest",
            "lagfit.families.polynomial.instrumental:iv",
            "lagfit.families.polynomial.impulse:impulseest",
        ),
        "lagfit.families.polynomial.cross_validation:held_out_errors",
        "lagfit.families.polynomial.candidates:ROUNDS",
    )
)
register(
    Family(
        "narx",
        "lagfit.families.narx.model:Narx",
        ("lagfit.families.narx.estimator:narx",),
        candidates="lagfit.families.narx.candidates:ROUNDS",
    )
)
register(
    Family(
        "state_space",
        "lagfit.families.state_space.model:StateSpace",
        ("lagfit.families.state_space.estimators:subspace ssest",),
        candidates="lagfit.families.state_space.candidates:ROUNDS",
    )
)
register(
    Family(
        "transfer_function",
        "lagfit.families.process.model:TransferFunction",
        ("lagfit.families.process.estimators:procest tfest",),
        candidates="lagfit.families.process.candidates:ROUNDS",
    )
)
register(Family("matrix", "lagfit.model.matrix:ModelMatrix", ()))
register(
    Family(
        "rational",
        "lagfit.families.frequency.model:Rational",
        (),
        candidates="lagfit.families.frequency.candidates:ROUNDS",
    )
)
register(Family("greybox", "lagfit.families.greybox.model:GreyBox", ("lagfit.families.greybox.estimator:greybox",)))
register(
    Family(
        "blocks",
        "lagfit.families.blocks.model:BlockModel",
        ("lagfit.families.blocks.estimators:nlhw wiener_hammerstein",),
        candidates="lagfit.families.blocks.candidates:ROUNDS",
    )
)
register(
    Family(
        "nonlinear_state_space",
        "lagfit.families.neural.model:NonlinearStateSpace",
        ("lagfit.families.neural.estimator:nlss",),
        candidates="lagfit.families.neural.candidates:ROUNDS",
    )
)


def resolve(path: str) -> Any:
    module, _, name = path.partition(":")
    return getattr(importlib.import_module(module), name)


def model_class(family: str) -> Any:
    if family not in FAMILIES:
        raise DataError(f"this lagfit does not know the model family {quoted(family)}.")
    return resolve(FAMILIES[family].model)


def estimator_paths(*families: Family) -> dict[str, str]:
    """The path of each estimator by its name, for these families or for all."""
    groups = [group.partition(":") for family in families or FAMILIES.values() for group in family.estimators]
    return {name: f"{module}:{name}" for module, _, names in groups for name in names.split()}


def estimators() -> dict[str, Callable[..., Any]]:
    """Every estimator by its name."""
    return {name: resolve(path) for name, path in estimator_paths().items()}


def held_out_errors(estimator: Callable[..., Any]) -> Any:
    """The function that spares this estimator's family its refits in `cross_validate`, or None."""
    for family in FAMILIES.values():
        if family.held_out_errors and estimator in map(resolve, estimator_paths(family).values()):
            return resolve(family.held_out_errors)
    return None


def candidate_rounds() -> list[Any]:
    """Every family's rounds of candidates for `identify`, with the least effort first."""
    rounds = [one for family in FAMILIES.values() if family.candidates for one in resolve(family.candidates)]
    return sorted(rounds, key=lambda one: one.effort)


def keywords_of(estimator: Callable[..., Any]) -> dict[str, bool]:
    """The keywords that an estimator takes after the data, and whether each is required."""
    _, *others = inspect.signature(estimator).parameters.values()
    return {one.name: one.default is one.empty for one in others}
