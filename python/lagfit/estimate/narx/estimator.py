"""`lf.narx`: from data to a nonlinear model."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from lagfit.arguments import flag, one_of, whole_number
from lagfit.arrays import Floats, Integers
from lagfit.data import spans
from lagfit.data.dataset import Data, require_data
from lagfit.errors import ConvergenceWarning, DataError, IdentifiabilityError, IdentifiabilityWarning, warn
from lagfit.estimate.identifiability import WEAK
from lagfit.estimate.job import Estimate, warn_if_unconverged
from lagfit.estimate.narx import noise_terms
from lagfit.estimate.narx.bases import Basis
from lagfit.estimate.narx.coefficients import Method, solve
from lagfit.estimate.narx.free_runs import FreeRuns
from lagfit.estimate.narx.lags import Lags, variables_for, variables_in
from lagfit.estimate.narx.ranking import novel_shares, ranked
from lagfit.estimate.narx.regression import Regression
from lagfit.estimate.narx.selection import MOST_TERMS, Chosen, Rule, Selector
from lagfit.estimate.narx.setting import Setting
from lagfit.estimate.narx.simulation_focus import fit_free_run
from lagfit.estimate.search import MAX_ITERATIONS
from lagfit.models.narx import Narx, Selection, parse_equations, require_runnable
from lagfit.models.structure import MOST_PARAMETERS, Order, Structure
from lagfit.models.terms import Equations, Factor, Product, Symbols, flat
from lagfit.text import counted, listed, quoted

_NIL = 1e-11  # A term with less of its own than this is a combination of others.


def narx(
    data: Data,
    *,
    na: Order | None = None,
    nb: Order | None = None,
    nk: Order = 1,
    degree: int = 2,
    nc: Order = 0,
    terms: str | int | float | Sequence[str] = "bic",
    max_terms: int | None = None,
    swap: bool = True,
    basis: str = "polynomial",
    features: str | Sequence[str] = (),
    centre: bool | None = None,
    y_lags: Lags | None = None,
    u_lags: Lags | None = None,
    estimator: str | None = None,
    regularization: float | None = None,
    bounds: Sequence[float | None] | Mapping[str, Sequence[float | None]] | None = None,
    forgetting: float | None = None,
    focus: str = "prediction",
    offset: bool = True,
    start: Narx | None = None,
    max_iterations: int = MAX_ITERATIONS,
    threads: int | None = None,
) -> Narx:
    """Fit y[t] = sum of coefficient * term + e[t], choosing the terms among products of past signals.

    Parameters
    ----------
    data : Data
    na, nb, nk : int or list
        The past outputs, the past inputs, and the lag of the first of those, as in `arx`.
    degree : int, default 2
        The highest degree of a term.
    nc : int or list, default 0
        Adds the noise terms e[t-1] to e[t-nc], for coloured noise.
    terms : str, int, float or list of str, default "bic"
        "aic", "aicc", "bic", "fpe", "lilc" or "press"; "holdout" for the best held-out free run; "all"; a count
        for each output, with the constant; the share of the output's variance that may stay unexplained;
        or the terms themselves, which need no na, nb or degree.
    max_terms : int, optional
        The most that may be chosen for each output. By default 100, or a quarter of the samples.
    swap : bool, default True
        Swap or drop terms that later ones have made poor choices.
    basis : {"polynomial", "legendre", "hermite", "fourier"}
    features : list of {"abs", "sign", "sqrt", "tanh"}
        Further factors, of degree 1.
    centre : bool, optional
        Multiply deviations from the means, or the raw signals. By default, whichever fits better.
    y_lags, u_lags : list of int, or mapping from channel to list
        The lags themselves, in place of na, or of nb and nk.
    estimator : {"least_squares", "ridge", "total", "bounded", "nonnegative", "recursive"}
    regularization : float, optional
        For "ridge": the penalty on coefficients of standardised terms. By default, it is cross-validated.
    bounds : (low, high), or mapping from term to such a pair
        For "bounded".
    forgetting : float, default 1
        For "recursive".
    focus : {"prediction", "simulation"}
        Which error the coefficients minimise: that of one step, or that of the free run.
    offset : bool, default True
        Whether the constant is a candidate.
    start : Narx, optional
        Take its terms, and search from its coefficients.
    max_iterations : int, default 200
    threads : int, optional

    Examples
    --------
    >>> u = np.random.default_rng(0).uniform(-1, 1, 200)
    >>> y = lf.Narx({"y[t-1]": 0.5, "u[t-1]^2": 2.0}).simulate(u)
    >>> {term: round(value, 6) for term, value in lf.narx(lf.Data(y, u), na=2, nb=2).params.items()}
    {'u[t-1]^2': 2.0, 'y[t-1]': 0.5}
    """
    data = require_data(data)
    symbols = Symbols(data.y_names, data.u_names)
    method = Method.of(estimator, symbols, regularization=regularization, bounds=bounds, forgetting=forgetting)
    focus, offset = one_of(focus, "focus", ("prediction", "simulation")), flag(offset, "offset")
    max_iterations = whole_number(max_iterations, "max_iterations")
    noise_lags = Structure.of(len(data.outputs), 0, offset=False, nc=nc).nc
    known = _named_by(start, data, symbols) if start is not None else {}
    listing = terms if isinstance(terms, Iterable) and not isinstance(terms, str) else list(known) or None
    if listing is None:
        rule, chosen_basis = Rule.of(terms, max_terms, swap), Basis.of(basis, degree, features)
        _require_free_run_options(focus, method, bool(noise_lags.any()))
        setting = Setting(data, variables_for(data, na, nb, nk, y_lags, u_lags), int(noise_lags.max()), offset, threads)
        # A bound is on the coefficient of a term as the user knows it.
        centre = (False if method.is_bounded else None) if centre is None else flag(centre, "centre")
        chosen, noise, weak = _select(setting, chosen_basis, rule, centre, noise_lags)
    else:
        if start is not None and not isinstance(terms, Iterable):
            raise DataError("The terms are those of the start. To choose them anew, leave start out.")
        equations = _with_noise_terms(parse_equations(symbols, listing)[0], data, noise_lags.tolist())
        channels = len(data.outputs) + len(data.inputs)
        noise_lag = max((f.lag for term in flat(equations) for f in term if f.channel >= channels), default=0)
        _require_free_run_options(focus, method, noise_lag > 0)
        setting = Setting(data, variables_in(equations, channels), noise_lag, offset, threads)
        chosen, noise, weak = _take_listed(setting, equations, symbols)

    regression = Regression(setting, chosen.equations)
    noise_lag = noise_terms.noise_lag(setting, chosen.equations)
    rows = spans.skipping(setting.rows, noise_lag)
    noise = noise if noise_lag else None
    factor = regression.factor(rows, noise)
    first = _start_values(regression, known, symbols) if known else None
    if focus == "simulation":
        fallback = None if listing is not None else _with_linear_terms(regression, rule)
        regression, estimate = fit_free_run(regression, fallback, first, max_iterations)
    else:
        if noise is not None:
            estimate = noise_terms.fit_noise_terms(method, regression, noise, first, max_iterations)
        else:
            estimate = solve(method, regression, factor, rows)
            estimate = _allowing_for_twins(regression, chosen, estimate) if weak else estimate
        warn_if_unconverged("narx", estimate)
        if listing is None and rule.kind == "holdout":
            FreeRuns(setting).warn_of_runaway(regression, estimate.values)
    factor = factor if regression.equations is chosen.equations else regression.factor(rows)
    order, err = ranked(regression, factor, greedy=listing is None and swap)
    skipped = tuple(symbols.name(term, output) for output, term in chosen.skipped)
    return _model(regression, estimate, order, Selection(err, skipped, setting.least, setting.greatest, focus))


def _require_free_run_options(focus: str, method: Method, noisy: bool) -> None:
    if focus == "simulation" and noisy:
        raise DataError("A free run has no use for noise terms. Leave nc out, or use focus='prediction'.")
    if focus == "simulation" and method.name != "least_squares":
        raise DataError(
            f"focus='simulation' guards against overfitting by itself, and takes no estimator '{method.name}'."
        )


def _select(
    setting: Setting, basis: Basis, rule: Rule, centre: bool | None, noise_lags: Integers
) -> tuple[Chosen, Floats | None, bool]:
    """The terms, the residuals that noise terms start from, and whether some lags can hardly be told apart."""
    setting.require_rows((rule.most or 0) * (rule.kind == "count") + int(noise_lags.max()))
    selector = Selector(setting, basis, rule, centre)
    weak = setting.check_excitation()
    if noise_lags.any():
        _require_noise_rows(setting, int(noise_lags.max()))
        chosen, noise = noise_terms.select_with_noise(setting, selector, noise_lags)
    else:
        chosen, noise = selector.choose(), None
    most = counted(max(map(len, chosen.equations)), "term")
    if sum(map(len, chosen.equations)) > MOST_PARAMETERS:
        raise DataError(
            f"The equations together have more terms than the limit of {MOST_PARAMETERS:,}. Lower max_terms."
        )
    require_runnable(flat(chosen.equations))
    if chosen.cut_short and rule.kind == "count":
        warn(
            f"The other candidates are combinations of those chosen, so there are fewer terms than {rule.most}.",
            IdentifiabilityWarning,
        )
    elif chosen.cut_short and rule.kind == "tolerance":
        warn(
            f"With {most}, more than {rule.tolerance:g} of the variance is still unexplained. If the rest is noise, "
            "raise the tolerance or use terms='bic'. Otherwise raise max_terms, the lags or the degree.",
            ConvergenceWarning,
        )
    elif chosen.cut_short:
        warn(
            f"{rule.kind.upper()} was still falling at {most}, the most allowed. Raise max_terms, or set it to "
            "accept that many.",
            ConvergenceWarning,
        )
    return chosen, noise, weak


def _require_noise_rows(setting: Setting, lag: int) -> None:
    setting.job.require_rows(int(spans.lengths(spans.skipping(setting.rows, lag)).sum()), lag)


def _with_noise_terms(equations: Equations, data: Data, lags: list[int]) -> Equations:
    first = len(data.outputs) + len(data.inputs)
    return tuple(
        tuple(dict.fromkeys([*terms, *((Factor(first + output, lag),) for lag in range(1, lags[output] + 1))]))
        for output, terms in enumerate(equations)
    )


def _take_listed(setting: Setting, equations: Equations, symbols: Symbols) -> tuple[Chosen, Floats | None, bool]:
    for name, terms in zip(setting.data.y_names, equations, strict=True):
        if not 0 < len(terms) <= MOST_TERMS:
            raise DataError(f"{quoted(name)} needs from 1 to the limit of {MOST_TERMS} terms, not {len(terms):,}.")
    if not setting.offset and () in flat(equations):
        raise DataError("The terms include the constant, so leave offset=False out.")
    setting.require_rows(max(map(len, equations)))
    noise = None
    if lag := noise_terms.noise_lag(setting, equations):
        _require_noise_rows(setting, max(lag, *map(len, equations)) if lag > 1 else lag)
        noise = noise_terms.first_residuals(setting, equations)
    regression = Regression(setting, equations)
    factor = regression.factor(spans.skipping(setting.rows, lag), noise)
    shares = np.concatenate([novel_shares(factor[:, part], _NIL) for part in regression.parts])
    owned = [(output, term) for output, terms in enumerate(equations) for term in terms]
    for found, fate in (
        (shares < _NIL, "so they are skipped"),
        ((shares >= _NIL) & (shares < WEAK), "or all but, so their coefficients are uncertain"),
    ):
        if found.any():
            names = listed(symbols.name(owned[k][1], owned[k][0]) for k in np.flatnonzero(found))
            warn(
                f"In this data, these terms are combinations of those before them, {fate}: {names}.",
                IdentifiabilityWarning,
            )
    skipped = [pair for pair, share in zip(owned, shares.tolist(), strict=True) if share < _NIL]
    kept = tuple(tuple(t for t in terms if (output, t) not in skipped) for output, terms in enumerate(equations))
    if not all(kept):
        raise IdentifiabilityError("Every term of an equation is zero all through this data. Choose other terms.")
    return Chosen(kept, skipped), noise, False


def _named_by(start: object, data: Data, symbols: Symbols) -> dict[str, float]:
    """A start's coefficients, under the names that its terms have in this data."""
    if not isinstance(start, Narx):
        raise DataError(f"start must be a NARX model, not a {type(start).__name__}.")
    own = start._matched(data)
    outputs = [data.y_names.index(name) for name in own.y_names]
    inputs = [len(data.outputs) + data.u_names.index(name) for name in own.u_names]
    channels = outputs + inputs + [len(data.outputs) + len(data.inputs) + output for output in outputs]
    names = [
        symbols.name(tuple(sorted(factor._replace(channel=channels[factor.channel]) for factor in term)), output)
        for output, terms in zip(outputs, start._equations, strict=True)
        for term in terms
    ]
    return dict(zip(names, start.params.values(), strict=True))


def _start_values(regression: Regression, known: dict[str, float], symbols: Symbols) -> Floats:
    """Terms that the start lacks begin at zero."""
    names = [symbols.name(term, output) for output, terms in enumerate(regression.equations) for term in terms]
    values: Floats = regression.from_named @ (np.array([known.get(name, 0.0) for name in names]) - regression.shift)
    return values


def _with_linear_terms(regression: Regression, rule: Rule) -> Regression | None:
    """All the linear terms, and then as many of the chosen ones as are allowed. None if that is nothing new."""
    setting, equations = regression.setting, []
    for variables, terms in zip(setting.variables, regression.equations, strict=True):
        linear: list[Product] = [*[()] * setting.offset, *((Factor(*variable),) for variable in variables)]
        equations.append(tuple(dict.fromkeys([*linear, *terms]))[: rule.most or MOST_TERMS])
        if len(equations[-1]) < len(linear):
            return None
    if all(set(new) == set(old) for new, old in zip(equations, regression.equations, strict=True)):
        return None
    wider = Regression(setting, tuple(equations))
    factor = wider.factor(setting.rows)
    return wider if all((novel_shares(factor[:, part], _NIL) >= WEAK).all() for part in wider.parts) else None


def _allowing_for_twins(regression: Regression, chosen: Chosen, estimate: Estimate) -> Estimate:
    """A term that was chosen over a near twin is as uncertain as it would be beside that twin."""
    setting = regression.setting
    if setting.job.is_exact(estimate.noise_cov):
        return estimate
    twins = [[term for own, term in chosen.skipped if own == output] for output in range(setting.outputs)]
    wider = Regression(setting, tuple((*terms, *more) for terms, more in zip(chosen.equations, twins, strict=True)))
    factor, cov = wider.factor(setting.rows), estimate.cov.copy()
    for output, (part, wide) in enumerate(zip(regression.parts, wider.parts, strict=True)):
        table = factor[:, wide][:, novel_shares(factor[:, wide], _NIL) >= _NIL]
        inverse = np.linalg.inv(np.linalg.qr(table)[1])[: part.stop - part.start, part.stop - part.start :]
        cov[part, part] += estimate.noise_cov[output, output] * inverse @ inverse.T
    return replace(estimate, cov=cov)


def _model(regression: Regression, estimate: Estimate, order: list[int], selection: Selection) -> Narx:
    values = regression.to_named @ estimate.values + regression.shift
    values = estimate.refine(values) if estimate.refine else values
    to_named, terms = regression.to_named[order], flat(regression.equations)
    cov = to_named @ estimate.cov @ to_named.T
    np.fill_diagonal(cov, np.abs(cov.diagonal()))  # Cancellation may leave a sign of rounding.
    common = regression.setting.job.common_parts(estimate, values[order], cov)
    equations = tuple(tuple(terms[k] for k in order[part]) for part in regression.parts)
    return Narx._assemble(equations, common, regression.setting.offset, selection)
