"""How a family offers its models to `identify`: as rounds, each of which enters some recipes in a search."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from lagfit.core.arrays import Flags, Integers
from lagfit.data.dataset import Data
from lagfit.model.base import Model
from lagfit.registry import estimator_paths, resolve

# A candidate's own failures, NumPy's and the engine's among them. A timeout or a cancel is none of these.
# A ScanError is, so catch them only around work on data in memory. Around a pass over a scan, use `optional_step`.
FAILURES = (ValueError, ArithmeticError)
# Parameters. The best of many tries gains so much by chance, so a nonlinearity, for one, pays for them too.
BOLD_CLAIM = 4
ROUGH_ITERATIONS = 20  # A search that needs more has an order too many, and the winner is fitted in full anyway.


@dataclass(frozen=True, eq=False)
class Recipe:
    """A call of an estimator, which can be made on any rows or written as code."""

    estimator: str
    settings: dict[str, Any]
    first: "Recipe | None" = None  # A fit whose model is this one's `start`.
    # A faster fit for the search, from the data and any model to start from, with the settings as keywords.
    rough: Callable[..., Model] | None = None
    forgets: bool = False  # It describes the plant at the record's end, so only later rows can score it.
    is_nonlinear: bool = False  # If its fit turns out linear, a linear family does the same job better.
    handicap: int = 0  # The parameters that it pays for, beyond those that it counts.

    def code(self, data: str = "data") -> str:
        """Return the call as text, for the expression `data`."""
        written = {name: json.dumps(value, ensure_ascii=False) for name, value in self.settings.items()}
        written |= {name: repr(value) for name, value in self.settings.items() if isinstance(value, bool)}
        written |= {"start": self.first.code(data)} if self.first else {}
        return f"lf.{self.estimator}({', '.join([data, *(f'{name}={text}' for name, text in written.items())])})"

    def fit(self, data: Data, first: Model | None = None) -> Model:
        """Make the very call that `code` shows. `first` spares the fit of its start, if that is at hand."""
        start = {"start": first or self.first.fit(data)} if self.first else {}
        model: Model = resolve(estimator_paths()[self.estimator])(data, **self.settings, **start)
        return model

    def changed(self, **settings: Any) -> "Recipe":
        return replace(self, settings=self.settings | settings)

    @property
    def first_lags(self) -> Any:
        """Its `nk`."""
        return self.first.first_lags if self.first else self.settings.get("nk", 1)


def recipe(estimator: str, **settings: Any) -> Recipe:
    return Recipe(estimator, settings)


@dataclass(frozen=True, eq=False)
class Brief:
    """What the families are told of the data and the purpose."""

    whole: Data  # What the winner is fitted to.
    pieces: Integers  # The spans of its rows that are searched.
    data: Data  # Those rows, on which candidates compete.
    screened: Data  # Fewer rows, if those are many, on which to find orders.
    delays: Integers  # The likeliest, as outputs by inputs.
    shows: Flags  # Whether the search for its delay found an effect in each path.
    earliest: Integers  # Each input's least delay: 1 if its present value may be a controller's answer, else 0.
    delays_known: bool
    memory: int  # The lags, beyond the delay, that the warm-up of a held-out run covers.
    steps: int  # The moves of a step test, and 0 for any other record.
    period: int  # The samples after which rich inputs repeat, or 0.
    input_noise: float  # If each input is a few tones, the least share of its variance that is noise. Otherwise 0.
    purpose: str  # "simulation", "control" or "prediction".
    is_one_of_several: bool = False  # Whether the data is one output of a record with more.

    @property
    def runs_free(self) -> bool:
        return self.purpose == "simulation"

    @property
    def nk(self) -> list[int]:
        """One delay for each input."""
        return [int(delay) for delay in self.delays.min(axis=0)]

    @property
    def rows(self) -> int:
        return int(self.data.summaries()[0].count.min())

    def of_output(self, output: int) -> "Brief":
        whole, data, screened = (
            one.with_channels([output], range(len(one.inputs))) for one in (self.whole, self.data, self.screened)
        )
        return replace(
            self,
            whole=whole,
            data=data,
            screened=screened,
            delays=self.delays[[output]],
            shows=self.shows[[output]],
            is_one_of_several=True,
        )


class Entry(Protocol):
    """A recipe, as it did on the rows that it was fitted to. Both measures are infinite if it failed."""

    @property
    def recipe(self) -> Recipe: ...
    @property
    def model(self) -> Model | None: ...
    @property
    def criterion(self) -> float:
        """BIC of its innovations, or AIC for a prediction from inputs."""

    @property
    def fitted_loss(self) -> float:
        """The log of its mean squared error by the purpose's yardstick."""


class Search(Protocol):
    """Where a family enters its recipes."""

    @property
    def brief(self) -> Brief: ...
    def enter(self, recipe: Recipe) -> Entry: ...
    def entries(self) -> list[Entry]: ...
    def drop(self, entry: Entry) -> None:
        """Take out an entry that the family has found a better one than, so that it costs no held-out fits."""


class Scope(Enum):
    EACH_OUTPUT = auto()  # Its models have one output, and `lf.join` joins them.
    ALL_OUTPUTS = auto()


class Round(NamedTuple):
    """Some of a family's candidates. Rounds of less effort run first, in case the budget is short."""

    effort: int  # From 1, for least squares, to 9. Rounds of 0 run whatever the budget.
    scope: Scope
    offer: Callable[[Search], None]


def plainly(table: list[list[int]]) -> Any:
    """Return orders as a user would write them: one number if all are the same, and one row if all rows are."""
    if any(row != table[0] for row in table):
        return table
    return table[0] if len(set(table[0])) > 1 else table[0][0]
