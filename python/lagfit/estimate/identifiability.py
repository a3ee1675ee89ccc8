"""Finds the parameters that the data cannot tell apart, and says why in the user's terms.

Every test is on columns scaled to length 1, so that units play no part.
"""

from collections.abc import Sequence

import numpy as np

from lagfit._engine import native
from lagfit.arrays import Floats, Integers
from lagfit.data import spans
from lagfit.errors import IdentifiabilityError, IdentifiabilityWarning, warn
from lagfit.estimate.job import ROUNDING, Job
from lagfit.models.structure import Term
from lagfit.text import listed

WEAK = 1e-7  # A singular value below this earns a warning.
SINGULAR = 1e-13  # One below this is rounding.


class Identifiability:
    """The checks of one fit. It warns at most once."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._warned = False

    def inverse(self, factor: Floats, terms: Sequence[Term], exact: bool) -> Floats:
        """A W for which factor @ W has orthonormal columns: the inverse, less directions that are rounding."""
        scaled, norms = _scaled(factor)
        inverse = _safe_inverse(scaled)
        if inverse is None:
            for output in range(self._job.structure.outputs):
                own = [k for k, term in enumerate(terms) if term.output == output and term.kind in ("b", "offset")]
                self._check_inputs(scaled[:, own], [terms[k] for k in own])
            _, sizes, directions = np.linalg.svd(scaled)
            nil = sizes < self._nil_below(terms)
            if sizes[-1] < WEAK:
                self._explain(
                    _involved(directions[sizes < WEAK], terms),
                    int((sizes < WEAK).sum()),
                    bool(nil.any()),
                    exact,
                )
            inverse = directions[~nil].T / sizes[~nil] if exact else directions.T / np.maximum(sizes, ROUNDING)
        return inverse / norms[:, None]

    def require_excitation(self, further_lags: Integers) -> None:
        """Each input must be rich enough for its nb coefficients and so many more, all by itself."""
        job, structure = self._job, self._job.structure
        counts = np.where(structure.nb > 0, structure.nb + further_lags, 0)
        for first_lags, lag_counts in sorted(
            {(tuple(a), tuple(b)) for a, b in zip(structure.nk.tolist(), counts.tolist(), strict=True)}
        ):
            terms = [
                Term("b", 0, k, lag)
                for k, (first, count) in enumerate(zip(first_lags, lag_counts, strict=True))
                for lag in range(first, first + count)
            ]
            terms += [Term("offset", 0, 0, 0)] * structure.offset
            rows = spans.skipping(job.data.spans, max((term.lag for term in terms), default=0))
            if terms and spans.lengths(rows).sum() >= len(terms):
                columns = lagged_columns(terms, structure.outputs)
                scaled, _ = _scaled(native.factor_lagged(job.record, columns, rows, 1e10, job.threads))
                if _safe_inverse(scaled) is None:
                    self._check_inputs(scaled, terms)

    def _check_inputs(self, scaled: Floats, terms: Sequence[Term]) -> None:
        if not terms:
            return
        _, sizes, directions = np.linalg.svd(scaled, full_matrices=False)
        if sizes[-1] >= WEAK:
            return
        inputs = sorted({term.channel for term in _involved(directions[sizes < WEAK], terms) if term.kind == "b"})
        poor = [k for k in inputs if _is_weak(scaled[:, [t.kind == "offset" or t.channel == k for t in terms]])]
        names = listed(self._job.data.u_names[k] for k in poor or inputs)
        nil = sizes[-1] < self._nil_below(terms)
        if poor:
            self._report(
                nil,
                f"{'Inputs' if len(poor) > 1 else 'Input'} {names} {'do' if len(poor) > 1 else 'does'} not excite "
                f"the plant enough for these orders: {'' if nil else 'almost '}every value follows from those "
                "before it, as with a single sine, a ramp, or a step at the very start. Lower the orders, or use "
                "an input with more frequencies in it.",
            )
        else:
            self._report(
                nil,
                f"Inputs {names} move together {'exactly' if nil else 'almost exactly'} (they are collinear), so "
                "their effects cannot be told apart. Drop one, or use data in which they move independently.",
            )

    def _explain(self, involved: list[Term], surplus: int, nil: bool, exact: bool) -> None:
        job, structure = self._job, self._job.structure
        kinds = {term.kind for term in involved} - {"offset"}
        outputs = listed(job.data.y_names[j] for j in sorted({t.channel for t in involved if t.kind == "a"}))
        inputs = listed(job.data.u_names[k] for k in sorted({t.channel for t in involved if t.kind == "b"}))
        orders = ", ".join(f"{name}={order}" for name, order in structure.orders().items() if order and name != "nk")
        if exact and not self._warned and "b" in kinds and "a" in kinds:
            try:
                self.require_excitation(structure.na.max() + structure.nf)
            except IdentifiabilityError as error:
                raise IdentifiabilityError(
                    f"{error} If {inputs} is set by feedback from {outputs}, add a reference signal."
                ) from None
        if exact:
            enough = int(structure.na.max() + structure.nf.max(initial=0)) - surplus
            single = structure.outputs == 1 and structure.inputs <= 1 and enough >= 0 and kinds & {"a", "f"}
            self._report(
                False,
                f"The data is free of noise, and the order ({orders}) is higher than it needs"
                f"{f': order {enough} is enough' if single else ''}. The surplus poles and zeros cancel, so the "
                "model's response is right, but its coefficients are not unique. Lower the order.",
            )
        elif kinds == {"a", "b"}:
            self._report(
                nil,
                f"Input {inputs} follows {'exactly' if nil else 'almost exactly'} from output {outputs}, as under "
                "feedback with no reference signal, so the plant cannot be told from the controller. Use data in "
                "which the setpoint moves, or add a test signal to the input.",
            )
        elif kinds == {"a"}:
            self._report(
                nil,
                f"The past values of output {outputs} depend on one another {'exactly' if nil else 'almost exactly'}, "
                "so their effects cannot be told apart. Drop an output that repeats others, or lower na.",
            )
        else:
            names = dict(zip(structure.terms, structure.names(job.data.y_names, job.data.u_names), strict=True))
            self._report(
                False,
                f"The data can hardly tell {listed((names.get(t, t.kind) for t in involved), 12)} apart, "
                f"so the order ({orders}) is probably too high. Lower it.",
            )

    def _nil_below(self, terms: Sequence[Term]) -> float:
        """A channel far from zero has fewer digits for its movement."""
        job = self._job
        ratios = [
            abs(summary.mean[term.channel]) / summary.std[term.channel]
            for term in terms
            if (summary := {"a": job.y, "b": job.u}.get(term.kind)) and job.structure.offset
        ]
        return min(max(SINGULAR, 10.0 * ROUNDING * max(ratios, default=0.0)), WEAK)

    def _report(self, fatal: bool, message: str) -> None:
        if fatal:
            raise IdentifiabilityError(message)
        if not self._warned:
            self._warned = True
            warn(message, IdentifiabilityWarning)


def lagged_columns(terms: Sequence[Term], outputs: int) -> Integers:
    """The engine's (channel, lag) for each term of a regression."""
    first = {"a": 0, "b": outputs, "offset": -1}
    return np.array([(first[term.kind] + term.channel, term.lag) for term in terms], dtype=np.int64).reshape(-1, 2)


def _scaled(factor: Floats) -> tuple[Floats, Floats]:
    norms = np.sqrt(np.einsum("ij,ij->j", factor, factor))
    norms[norms == 0.0] = 1.0
    return factor / norms, norms


def _safe_inverse(scaled: Floats) -> Floats | None:
    """The inverse of a triangular factor, unless a singular value may be weak."""
    if (np.abs(scaled.diagonal()) < WEAK).any():
        return None
    inverse = np.asarray(np.linalg.inv(scaled), dtype=np.float64)
    return inverse if np.abs(inverse).max(initial=0.0) * len(inverse) < 1.0 / WEAK else None


def _is_weak(scaled: Floats) -> bool:
    return bool(np.linalg.svd(scaled, compute_uv=False)[-1] < WEAK)


def _involved(directions: Floats, terms: Sequence[Term]) -> list[Term]:
    weights = np.linalg.norm(directions, axis=0)
    return [term for term, weight in zip(terms, weights, strict=True) if weight > 1e-3 * weights.max()]
