"""The algebra of a linear system given as matrices (A, B, C, D), with no regard to what they model."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from lagfit.core.arrays import Complexes, Floats, Integers, widened
from lagfit.data.columns import to_floats
from lagfit.errors import DataError

Realization: TypeAlias = tuple[Floats, Floats, Floats, Floats]

_RANK_TOLERANCE = 1e-10


def from_user(a: object, b: object, c: object, d: object) -> Realization:
    """Return a user's A, B, C and D as checked matrices. A vector stands for one input's B, or one output's C."""
    a_table = np.atleast_2d(finite_array(a, "A"))
    n = a_table.shape[1]
    c_table = np.atleast_2d(finite_array(c, "C"))
    b_table = np.zeros((n, 0)) if b is None else finite_array(b, "B")
    b_table = b_table.reshape(-1, 1) if b_table.ndim < 2 else b_table
    if a_table.shape != (n, n) or c_table.shape[1:] != (n,) or len(c_table) == 0 or b_table.shape[:-1] != (n,):
        raise DataError(
            f"A must be square, B must have as many rows, and C as many columns. Their shapes are {a_table.shape}, "
            f"{b_table.shape} and {c_table.shape}."
        )
    return a_table, b_table, c_table, shaped(d, "D", (len(c_table), b_table.shape[1]))


def finite_array(given: object, name: str) -> Floats:
    values = np.array(to_floats(given, name)[0])
    if not (np.abs(values) < 1e100).all():
        raise DataError(f"{name} must hold finite numbers, below 1e100 in size.")
    return values


def shaped(given: object, name: str, shape: tuple[int, ...]) -> Floats:
    """Return a user's finite numbers in this shape. None or 0 gives zeros, and one number fills a vector."""
    values = finite_array(0.0 if given is None else given, name)
    if values.ndim == 0 and (values == 0.0 or len(shape) == 1):
        return np.full(shape, float(values))
    if values.shape != shape and not (values.size == math.prod(shape) == max(shape) and values.ndim <= 1):
        raise DataError(f"{name} must have the shape {shape}, not {values.shape}.")
    return values.reshape(shape)


def exponential(m: Any) -> Any:
    """Return the matrix exponential of each of a stack of matrices, which may be complex.

    SciPy's is not used, so that a saved model runs with NumPy alone.
    """
    squarings = max(math.frexp(float(np.abs(m.real).sum(axis=-1).max(initial=0.0)))[1] + 2, 0)
    change = scaled = m * 2.0**-squarings
    for term in range(12, 1, -1):
        change = scaled + scaled @ change / term
    for _ in range(squarings):  # Without the identity, slow modes keep their digits.
        change = 2.0 * change + change @ change
    return change + np.eye(m.shape[-1])


def hold_integrals(a: Any, b: Any, dt: Any) -> tuple[Any, Any, Any]:
    """The state after dt from a unit state, from a held unit input, and from an input that ramps from 0 to 1."""
    n, m = b.shape[-2:]
    # An input's units must not set the number of squarings.
    sizes = np.abs(b.real).max(axis=tuple(range(b.ndim - 1)), initial=1e-300) * (np.abs(np.real(dt)).max() or 1.0)
    generator = np.zeros((*a.shape[:-2], n + 2 * m, n + 2 * m), dtype=np.result_type(a, b, dt))
    generator[..., :n, :n], generator[..., :n, n : n + m] = a * dt, b * dt / sizes
    generator[..., n : n + m, n + m :] = np.eye(m)
    whole = exponential(generator)[..., :n, :]
    return whole[..., :n], whole[..., n : n + m] * sizes, whole[..., n + m :] * sizes


def held(
    a: Any, b: Any, c: Any, d: Any, dt: float, late: Any, blocks: Sequence[slice] = ()
) -> tuple[Any, Any, Any, Any]:
    """Sample a stack of systems with a zero-order hold.

    `late` maps inputs to delays below one sample. Such an input gets one more state, for its last value. If each
    input drives a block of states of its own, `blocks` gives those, and each is then sampled apart.
    """
    n, count = a.shape[-1], len(late)
    if blocks:
        transition, whole = np.zeros_like(a), np.zeros_like(b)
        for k, own in enumerate(blocks):
            if own.stop > own.start:
                transition[..., own, own], whole[..., own, k : k + 1], _ = hold_integrals(
                    a[..., own, own], b[..., own, k : k + 1], dt
                )
    else:
        transition, whole, _ = hold_integrals(a, b, dt)
    a_next = widened(transition, (0, count), (0, count))
    b_next = widened(whole, (0, count), (0, 0))
    c_next = widened(c, (0, count))
    d_next = d.copy()
    for state, (k, share) in enumerate(late.items(), n):
        own, rest = blocks[k] if blocks else slice(None), (dt * (1.0 - np.asarray(share)))[..., None, None]
        recent = np.zeros_like(whole[..., k])
        recent[..., own] = hold_integrals(a[..., own, own], b[..., own, k : k + 1], rest)[1][..., 0]
        a_next[..., :n, state], b_next[..., :n, k], b_next[..., state, k] = whole[..., k] - recent, recent, 1.0
        if np.max(np.real(share)) > 0.0:
            c_next[..., state], d_next[..., k] = d[..., k], 0.0
    return a_next, b_next, c_next, d_next


def impulse(system: Realization, count: int) -> Floats:
    """Return the impulse response from lag 0 on, as lags by outputs by inputs."""
    a, b, c, d = system
    return np.concatenate([d[None], observability(a, c, count - 1) @ b])


def observability(a: Floats, c: Floats, steps: int) -> Floats:
    """C, C A, C A^2 and so on, as a stack."""
    stack = np.empty((steps, *c.shape))
    for step in range(steps):
        stack[step], c = c, c @ a
    return stack


def transfer(a: Floats, b: Floats, c: Floats, d: Floats, points: Complexes) -> Complexes:
    """C (pI - A)^-1 B + D at each point. It is not finite at a pole."""
    distances = np.abs(np.subtract.outer(points, np.linalg.eigvals(a))).min(axis=1, initial=np.inf)
    at_pole = distances <= 1e-14 * np.abs(points)
    values = np.full((len(points), *d.shape), np.nan, dtype=complex)
    for some in np.array_split(np.flatnonzero(~at_pole), len(points) * a.size // 10**6 + 1):
        values[some] = c @ np.linalg.solve(points[some, None, None] * np.eye(len(a)) - a, b[None]) + d
    return values


def numerators(system: Realization) -> tuple[Floats, Floats]:
    """Return the transfer functions' numerators, as outputs by inputs by lags, and their common denominator."""
    denominator = np.atleast_1d(np.poly(np.linalg.eigvals(system[0])).real)
    response = impulse(system, len(denominator))
    terms = [denominator[: k + 1, None, None] * response[k::-1] for k in range(len(denominator))]
    sums, sizes = (np.array([change(own).sum(axis=0) for own in terms]) for change in (np.positive, np.abs))
    return np.moveaxis(np.where(np.abs(sums) > 1e-13 * sizes.max(axis=0), sums, 0.0), 0, -1), denominator


def with_delays(system: Realization, delays: Integers) -> Realization:
    """Return the system with each input's delay added as a chain of states."""
    a, b, c, d = system
    n, more = len(a), int(delays.sum())
    a, b, c, d = np.pad(a, (0, more)), np.pad(b, ((0, more), (0, 0))), np.pad(c, ((0, 0), (0, more))), d.copy()
    for k in np.flatnonzero(delays).tolist():
        last = n + int(delays[k]) - 1
        a[:, last], c[:, last] = b[:, k], d[:, k]
        a[range(n + 1, last + 1), range(n, last)] = 1.0
        b[:, k], d[:, k] = np.arange(len(a)) == n, 0.0
        n = last + 1
    return a, b, c, d


def state_scales(a: Floats, c: Floats) -> Floats:
    """For each state, the size at which it moves an output by 1 within a few steps."""
    with np.errstate(over="ignore", invalid="ignore"):
        effects = np.nan_to_num(np.abs(observability(a, c, len(a) + 8))).max(axis=(0, 1), initial=0.0)
    scales: Floats = 1.0 / np.clip(np.where(effects > 0.0, effects, effects.max(initial=0.0) or 1.0), 1e-100, 1e100)
    return scales


def equilibrated(system: Realization) -> Realization:
    """Return the system with its states in units in which each moves the outputs alike."""
    a, b, c, d = system
    scales = state_scales(a, c / (np.abs(c).max(axis=1, keepdims=True, initial=0.0) + 1e-300))
    return a * scales / scales[:, None], b / scales[:, None], c * scales, d


def minimal(system: Realization, *, is_scaled: bool = False) -> Realization:
    """Return the system without its uncontrollable and unobservable states.

    For a part of a system, equilibrate the whole and pass `is_scaled`. A state that the part's outputs see only through
    rounding would otherwise be blown up.
    """
    a, b, c, d = system if is_scaled else equilibrated(system)
    for _ in range(2):  # Each pass transposes the system, so the second one drops the unobservable states.
        basis = _controllable_basis(a, b)
        a, b, c = (basis.T @ a @ basis).T, (c @ basis).T, (basis.T @ b).T
    return a, b, c, d


def _controllable_basis(a: Floats, b: Floats) -> Floats:
    """Return orthonormal columns that span the states that the inputs can reach."""
    basis, fresh = np.zeros((len(a), 0)), b / (np.linalg.norm(b, axis=0) + 1e-300)
    while fresh.size and basis.shape[1] < len(a):
        for _ in range(2):
            fresh = fresh - basis @ (basis.T @ fresh)
        directions, sizes, _ = np.linalg.svd(fresh, full_matrices=False)
        directions = directions[:, sizes > _RANK_TOLERANCE][:, : len(a) - basis.shape[1]]
        # A weak direction has been magnified, and with it what rounding left of the basis. That would grow each step.
        directions = np.asarray(np.linalg.qr(directions - basis @ (basis.T @ directions))[0], dtype=np.float64)
        basis, fresh = np.hstack([basis, directions]), a @ directions
    return basis


def radius(a: Floats) -> float:
    """Return the spectral radius, which is infinite if the matrix is not finite."""
    return float(np.abs(np.linalg.eigvals(a)).max(initial=0.0)) if np.isfinite(a).all() else math.inf


def checked_frequencies(w: object) -> Floats:
    frequencies = np.atleast_1d(to_floats(w, "w")[0])
    if frequencies.ndim != 1 or not np.isfinite(frequencies).all():
        raise DataError("w must be a frequency or a list of them, all finite.")
    return frequencies


def system_matrix(parts: dict[str, Any]) -> Any:
    """[A B drift K; C D offset 0], as the engine takes it."""
    top = [parts["A"], parts["B"], parts["drift"][..., None], parts["K"]]
    ny = parts["offset"].shape[-1]
    bottom = [parts["C"], parts["D"], parts["offset"][..., None], np.zeros((*parts["offset"].shape, ny))]
    return np.concatenate([np.concatenate(top, axis=-1), np.concatenate(bottom, axis=-1)], axis=-2)


def block_diagonal(blocks: Sequence[Floats]) -> Floats:
    """SciPy's is not used, so that sampling needs NumPy alone."""
    whole, row, column = np.zeros((sum(len(one) for one in blocks), sum(one.shape[1] for one in blocks))), 0, 0
    for block in blocks:
        whole[row : row + len(block), column : column + block.shape[1]] = block
        row, column = row + len(block), column + block.shape[1]
    return whole


def root_of_products(products: Floats) -> Floats:
    """Return a table whose columns have these inner products, or NaN if they are not finite."""
    if not np.isfinite(products).all():
        return np.full(products.shape, np.nan)
    norms = np.sqrt(products.diagonal()) + 1e-150
    sizes, directions = np.linalg.eigh(products / norms / norms[:, None])
    root: Floats = np.sqrt(np.maximum(sizes, 0.0))[:, None] * directions.T * norms
    return root
