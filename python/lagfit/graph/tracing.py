"""Runs a user's function once on stand-ins for numbers, which record the arithmetic done on them."""

import math
import numbers
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import Any, NoReturn

import numpy as np

from lagfit.core.arguments import finite_number
from lagfit.core.limits import LONGEST_DELAY
from lagfit.core.text import listed, quoted
from lagfit.errors import DataError
from lagfit.graph.expressions import OPERATIONS, WITH_LISTS, Graph

_BRANCH = (
    "A state, input or parameter has no single value while the equations are traced, so it cannot decide an `if`, "
    "`and`, `or`, max() or min(). In place of `a if x[0] > 0 else b`, write np.where(x[0] > 0, a, b). Use "
    "np.maximum, np.minimum or np.clip for limits, and & and | to join conditions."
)
_NUMBER = (
    "A state, input or parameter cannot be turned into a plain number while the equations are traced. Use NumPy's "
    "functions in place of math's, as in np.sqrt(x[0]), and return a list: [x[1], -p.k * x[0]]."
)
_CONDITIONS = (
    "Two conditions cannot be added or subtracted, nor one negated, since NumPy's True + True is True in one place and "
    "2 in another. Join them with |, & or ^. To count or negate them, make numbers of them: 1.0 * (u[0] > 0)."
)
_BITS = "~, &, | and ^ work only on conditions, each in brackets, as in (x[0] > 0) & ~(u[0] > 1)."

# NumPy's functions that are not operations of their own.
_RECIPES: dict[str, Callable[..., Any]] = {
    "negative": lambda a: 0.0 - a,
    "positive": lambda a: a,
    "conjugate": lambda a: a,
    "absolute": lambda a: a.apply("abs", a),
    "fabs": lambda a: abs(a),
    "square": lambda a: a * a,
    "reciprocal": lambda a: 1.0 / a,
    "cbrt": lambda a: np.sign(a) * abs(a) ** (1.0 / 3.0),
    "float_power": lambda a, b: a**b,
    "exp2": lambda a: 2.0**a,
    "expm1": lambda a: np.exp(a) - 1.0,
    "log1p": lambda a: np.log(1.0 + a),
    "log2": lambda a: np.log(a) / math.log(2.0),
    "log10": lambda a: np.log(a) / math.log(10.0),
    "tan": lambda a: np.sin(a) / np.cos(a),
    "sinh": lambda a: (np.exp(a) - np.exp(-a)) / 2.0,
    "cosh": lambda a: (np.exp(a) + np.exp(-a)) / 2.0,
    "arctan": lambda a: np.arctan2(a, 1.0),
    "arcsin": lambda a: np.arctan2(a, np.sqrt(1.0 - a * a)),
    "arccos": lambda a: np.arctan2(np.sqrt(1.0 - a * a), a),
    "hypot": lambda a, b: np.sqrt(a * a + b * b),
    "deg2rad": lambda a: a * (math.pi / 180.0),
    "rad2deg": lambda a: a * (180.0 / math.pi),
    "fmax": np.maximum,
    "fmin": np.minimum,
    "less": lambda a, b: np.greater(b, a),
    "greater_equal": lambda a, b: 1.0 - np.greater(b, a),
    "less_equal": lambda a, b: 1.0 - np.greater(a, b),
    "not_equal": lambda a, b: 1.0 - np.equal(a, b),
    "heaviside": lambda a, b: np.greater(a, 0.0) + np.equal(a, 0.0) * b,
    "logical_not": lambda a: np.equal(a, 0.0),
    "logical_and": lambda a, b: np.not_equal(a, 0.0) * np.not_equal(b, 0.0),
    "logical_or": lambda a, b: 1.0 - np.equal(a, 0.0) * np.equal(b, 0.0),
    "logical_xor": lambda a, b: np.not_equal(np.equal(a, 0.0), np.equal(b, 0.0)),
    "invert": np.logical_not,
    "bitwise_and": np.logical_and,
    "bitwise_or": np.logical_or,
    "bitwise_xor": np.logical_xor,
}

# The graph holds a condition as the number 0 or 1, but NumPy treats it otherwise than a number.
_BITWISE = {"invert", "bitwise_and", "bitwise_or", "bitwise_xor"}
_GIVE_CONDITIONS = {"greater", "greater_equal", "less", "less_equal", "equal", "not_equal", *_BITWISE}
_GIVE_CONDITIONS |= {"logical_not", "logical_and", "logical_or", "logical_xor"}
_KEEP_CONDITIONS = {"multiply", "maximum", "minimum", "fmax", "fmin", "absolute", "where"}
_NOT_FOR_CONDITIONS = {"add", "subtract", "negative"}
_COUNT_CONDITIONS = (np.sum, np.cumsum, np.mean, np.prod, np.cumprod, np.trace)


class _Dispatch:
    """Sends NumPy's functions, on one stand-in or an array of them, to the graph."""

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        plain = [_as_objects(value) for value in inputs]
        if ufunc is np.matmul:
            return _wrapped(getattr(ufunc, method)(*plain, **options))
        if method == "reduce" and ufunc in (np.add, np.multiply):
            _require_plain_options(ufunc.__name__, options)
            return _wrapped(ufunc.reduce(_counted(plain[0]), **options))
        if method != "__call__" or ufunc.__name__ not in (*OPERATIONS, *_RECIPES):
            _refuse(ufunc.__name__)
        _require_plain_options(ufunc.__name__, options)
        result = _each(ufunc.__name__, plain)
        if isinstance(target := options.get("out", [None])[0], np.ndarray):
            if target.dtype != object:
                raise DataError(_NUMBER)
            target[...] = result
            return target
        return result

    def __array_function__(self, function: Any, types: Any, given: Sequence[Any], options: dict[str, Any]) -> Any:
        if function is np.where and len(given) == 3:
            return _each("where", [_as_objects(value) for value in given])
        if function is np.clip:
            named = options.get("a_min", options.get("min")), options.get("a_max", options.get("max"))
            low, high = (*given[1:], *named[len(given) - 1 :])[:2]
            value = given[0] if low is None else np.maximum(given[0], low)
            return value if high is None else np.minimum(value, high)
        if function is np.interp:
            return _interpolated(*given, **options)
        if function.__module__.startswith("numpy.linalg") or function in (np.select, np.piecewise):
            _refuse(function.__name__)
        if function in _COUNT_CONDITIONS and given:
            _require_plain_options(function.__name__, options)
            given = [_counted(_as_objects(given[0])), *given[1:]]
        return _wrapped(function(*map(_unwrapped, given), **options))


def _interpolated(x: Any, xp: Any, fp: Any, *ends: Any, **options: Any) -> Any:
    """Trace np.interp. Its values may be parameters, but its points must be numbers."""
    if any(one is not None for one in (*ends, *options.values())):
        raise DataError("np.interp cannot be traced with left, right or period. Add points to the table.")
    at, values = _as_objects(x), _as_objects(fp)
    if any(isinstance(point, Traced) for point in _as_objects(xp).flat):
        raise DataError("The points of np.interp must be plain numbers. Only its values can be parameters.")
    points = np.asarray(xp, dtype=float)
    if points.ndim != 1 or points.shape != values.shape or not len(points):
        raise DataError(f"np.interp needs one value for each point, but has {values.size} for {points.size}.")
    if not (np.isfinite(points).all() and (np.diff(points) > 0.0).all()):
        raise DataError("The points of np.interp must rise. Sort the table, and drop any repeated point.")
    graph = next(one.graph for one in (*at.flat, *values) if isinstance(one, Traced))
    places = [place_of(graph, value) for value in values]
    found = [Traced(graph, graph.interpolate(place_of(graph, one), points.tolist(), places)) for one in at.flat]
    return _wrapped(_as_objects(found).reshape(at.shape)) if at.ndim else found[0]


def _require_plain_options(name: str, options: dict[str, Any]) -> None:
    """Raise DataError for the options of a NumPy function that would change its value."""
    if options.get("where", True) is not True or options.get("dtype") not in (None, float, np.float64, object):
        raise DataError(f"np.{name} cannot be traced with where= or dtype=. Choose with np.where(condition, a, b).")


def _refuse(name: str) -> NoReturn:
    raise DataError(
        f"np.{name} cannot be traced. Write it with arithmetic, comparisons, np.where, np.maximum, np.minimum, "
        "np.clip, np.interp, and the roots, exponentials, logarithms and trigonometric functions."
    )


class Traced(_Dispatch, np.lib.mixins.NDArrayOperatorsMixin):
    """Stands in for one number, or for a condition such as x[0] > 0."""

    def __init__(self, graph: Graph, place: int, is_condition: bool = False) -> None:
        self.graph, self.place, self.is_condition = graph, place, is_condition

    def apply(self, name: str, *operands: Any) -> "Traced":
        return Traced(self.graph, self.graph.apply(name, *(place_of(self.graph, value) for value in operands)))

    def __getattr__(self, name: str) -> Any:
        """Offer NumPy's functions as methods, since that is how NumPy calls them on a plain array of objects."""
        if name == "delayed":
            raise DataError("Only an input can be delayed, as in u[0].delayed(5.0).")
        if name not in (*OPERATIONS, *_RECIPES) or name in WITH_LISTS:
            raise AttributeError(name)
        return lambda *others: getattr(np, name)(self, *others)

    def __bool__(self) -> NoReturn:
        raise DataError(_BRANCH)

    def __float__(self) -> NoReturn:
        raise DataError(_NUMBER)

    __int__ = __index__ = __float__


class _Input(Traced):
    """Stands in for an input."""

    def __init__(self, graph: Graph, number: int, dt: float) -> None:
        super().__init__(graph, graph.node("u", number))
        self._number, self._dt = number, dt

    def delayed(self, time: float) -> Any:
        """Return the input so many time units ago, on a straight line between the two nearest samples."""
        if isinstance(time, Traced):
            raise DataError("An input's delay must be a plain number. To find it, compare fits with several delays.")
        samples = round(finite_number(time, "An input's delay") / self._dt, 6)
        if not 0.0 <= samples <= LONGEST_DELAY:
            raise DataError(f"An input's delay must be from 0 to {LONGEST_DELAY:,} samples, not {samples:g}.")
        lag = math.floor(samples)
        later, earlier = (Traced(self.graph, self.graph.past(self._number, own)) for own in (lag, lag + 1))
        return later + (samples - lag) * (earlier - later)


class _Vector(_Dispatch, np.ndarray[Any, Any]):  # type: ignore[misc]
    """An array of stand-ins."""


def _as_objects(value: Any) -> Any:
    return np.array(value, dtype=object)


def _unwrapped(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_unwrapped(item) for item in value]
    return _as_objects(value) if isinstance(value, _Dispatch) else value


def _wrapped(result: Any) -> Any:
    return result.view(_Vector) if isinstance(result, np.ndarray) and result.dtype == object else result


def _is_condition(value: Any) -> bool:
    return value.is_condition if isinstance(value, Traced) else isinstance(value, bool | np.bool_)


def _as_number(value: Any) -> Any:
    """Return a condition as the number 0 or 1, and anything else as it is."""
    if not _is_condition(value):
        return value
    return Traced(value.graph, value.place) if isinstance(value, Traced) else float(value)


def _counted(array: Any) -> Any:
    """Return the array with numbers in place of conditions, as NumPy's sums and products take them."""
    return _as_objects([_as_number(value) for value in array.flat]).reshape(array.shape)


def _apply(name: str, operands: Sequence[Any]) -> Any:
    """Apply the named function to single values, and record it if one is a stand-in."""
    traced = next((value for value in operands if isinstance(value, Traced)), None)
    if traced is None:
        value = np.asarray(getattr(np, name)(*operands))
        return bool(value) if value.dtype == bool else float(value)
    on_conditions = all(map(_is_condition, operands[1:] if name == "where" else operands))
    if on_conditions and name in _NOT_FOR_CONDITIONS:
        raise DataError(_CONDITIONS)
    if not on_conditions and name in _BITWISE:
        raise DataError(_BITS)
    values = [_as_number(value) for value in operands]
    result = traced.apply(name, *values) if name in OPERATIONS else _RECIPES[name](*values)
    gives_condition = name in _GIVE_CONDITIONS or (on_conditions and name in _KEEP_CONDITIONS)
    return Traced(traced.graph, place_of(traced.graph, result), gives_condition)


def _each(name: str, arrays: list[Any]) -> Any:
    """Apply the named function to each element of the broadcast arrays."""
    together = np.broadcast(*arrays) if len(arrays) > 1 else np.broadcast(arrays[0], 0)
    result = np.empty(together.shape, dtype=object)
    for index, values in zip(np.ndindex(together.shape), together, strict=True):
        result[index] = _apply(name, values[: len(arrays)])
    return _wrapped(result) if result.ndim else result[()]


def place_of(graph: Graph, value: object) -> int:
    """Return the node of a stand-in or of a plain number."""
    if isinstance(value, Traced) and value.graph is graph:
        return value.place
    if not isinstance(value, numbers.Real | np.bool_) or math.isnan(value):
        raise DataError(f"The equations must work on numbers, not on {quoted(value)}.")
    return graph.number(max(min(float(value), 1e300), -1e300))


class _Named:
    """The parameters, as p.mass or p["mass"]."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.__values = values

    def __getitem__(self, name: str) -> Any:
        if name not in self.__values:
            raise DataError(f"The equations use the parameter {quoted(name)}, but params has {listed(self.__values)}.")
        return self.__values[name]

    __getattr__ = __getitem__


def trace(
    function: object,
    role: str,
    graph: Graph,
    states: int,
    inputs: int,
    shapes: Mapping[str, tuple[int, ...]],
    dt: float,
) -> list[int]:
    """Record function(x, u, p) in the graph, and return the nodes of its results. `role` names it in messages.

    `shapes` has each parameter's, which is empty for a single number.
    """
    if not callable(function):
        raise DataError(f"{role} must be a function {role}(x, u, p), not {quoted(function)}.")

    def array(letter: str, first: int, shape: tuple[int, ...]) -> Any:
        entries = [Traced(graph, graph.node(letter, first + k)) for k in range(math.prod(shape))]
        return _wrapped(_as_objects(entries).reshape(shape)) if shape else entries[0]

    firsts = accumulate(map(math.prod, shapes.values()), initial=0)
    named = _Named({name: array("p", first, shapes[name]) for name, first in zip(shapes, firsts, strict=False)})
    u = _wrapped(_as_objects([_Input(graph, k, dt) for k in range(inputs)]))
    try:
        result = function(array("x", 0, (states,)), u, named)
    except DataError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        cause = error.__cause__ if isinstance(error.__cause__, DataError) else error
        raise DataError(
            f"{role}(x, u, p) failed with {states} states and {inputs} inputs: {type(error).__name__}: {cause}"
        ) from error
    return [place_of(graph, value) for value in _as_objects(result).ravel()]
