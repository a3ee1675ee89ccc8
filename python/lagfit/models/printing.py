"""Models as text: the equation, the parameters and how the fit ended."""

import math
import textwrap
from collections.abc import Mapping, Sequence

import numpy as np

from lagfit.arrays import Floats, Integers
from lagfit.data.record import interval_text
from lagfit.models.base import Model
from lagfit.models.coefficients import Coefficients
from lagfit.models.linear import LinearModel
from lagfit.models.paths import Form
from lagfit.models.structure import Structure
from lagfit.models.terms import Equations, Symbols
from lagfit.text import counted, listed, printable, table

_MOST_ROWS = 60
_WIDTH = 100


def describe_polynomial(model: Model, structure: Structure, coefficients: Coefficients) -> str:
    shown = [name for name in ("na", "nb", "nc", "nd", "nf") if getattr(structure, name).any()]
    shown += ["nk"] * bool(structure.nb.any())
    orders = structure.orders()
    method = model.info.method if model.info else "polyest"
    title = "Polynomial" if method == "polyest" else method.upper()
    lines = [f"{title} model ({', '.join(f'{name}={orders[name]}' for name in shown) or 'no lags'})"]
    lines[0] += f", dt = {interval_text(model.dt, model.time_unit)}"
    for output in range(structure.outputs):
        lines += ["", *_equation(model, structure, coefficients, output)]
    return "\n".join([*lines, *describe_fit(model)])


def _equation(model: Model, structure: Structure, coefficients: Coefficients, output: int) -> list[str]:
    definitions: list[str] = []
    several = structure.outputs > 1

    def factor(letter: str, channel: int, numbered: bool) -> str:
        """Defines the polynomial, and returns its symbol."""
        places = [output + 1] * several + [channel + 1] * numbered
        symbol = f"{letter}{'_'.join(map(str, places))}(q)"
        text = f"{symbol} = {_polynomial(getattr(coefficients, letter.lower())[output, channel])}"
        definitions.extend(wrapped(text))
        return symbol

    left = [
        f"{factor('A', j, several)} {name}" if structure.na[output, j] else name
        for j, name in enumerate(model.y_names)
        if structure.na[output, j] or j == output
    ]
    right = []
    for k, name in enumerate(model.u_names):
        if structure.nb[output, k]:
            numbered = several or structure.inputs > 1
            path = factor("B", k, numbered) + (f"/{factor('F', k, numbered)}" if structure.nf[output, k] else "")
            right.append(f"{path} {name}")
    right += ["offset"] * structure.offset
    above = factor("C", 0, False) if structure.nc[output] else "1"
    below = ([factor("D", 0, False)] if structure.nd[output] else []) + ["(1 - q^-1)"] * structure.integrate_noise
    noise = above + (f"/({' '.join(below)})" if len(below) > 1 else "".join(f"/{part}" for part in below))
    right.append(("" if noise == "1" else f"{noise} ") + (f"e{output + 1}" if several else "e"))
    if structure.offset:
        definitions.append(f"offset = {coefficients.offset[output, 0, 0]:.6g}")
    return [
        f"  {printable(' + '.join(left))} = {printable(' + '.join(right))}",
        *(f"    {line}" for line in definitions),
    ]


def wrapped(text: str) -> list[str]:
    """NUL stands for the spaces at which a line must not break."""
    lines = textwrap.wrap(text, _WIDTH, subsequent_indent=" " * 7, break_on_hyphens=False, break_long_words=False)
    return [line.replace("\0", " ") for line in lines]


def _sum(terms: list[tuple[float, str]]) -> str:
    """Of coefficients, each with the text that it multiplies."""
    parts = [
        f"{'-' if value < 0 else '+'} {abs(value):.6g} {text}".rstrip().replace(" ", "\0") for value, text in terms
    ]
    if len(parts) > _MOST_ROWS:
        parts[_MOST_ROWS - 1 : -1] = ["+\0..."]
    text = " ".join(parts) or "0"
    return text.removeprefix("+\0") if text[0] != "-" else "-" + text[2:]


def _polynomial(coefficients: Floats) -> str:
    return _sum([(coefficients[lag], f"q^-{lag}" if lag else "") for lag in np.flatnonzero(coefficients)])


def describe_narx(
    model: Model, equations: Equations, symbols: Symbols, skipped: Sequence[str], ranges: Mapping[str, Sequence[float]]
) -> str:
    first_noise = len(model.outputs) + len(model.inputs)
    noisy = any(factor.channel >= first_noise for terms in equations for term in terms for factor in term)
    lines = [
        f"{'NARMAX' if noisy else 'NARX'} model ({counted(len(model.params), 'term')}), "
        f"dt = {interval_text(model.dt, model.time_unit)}"
    ]
    values = iter(model.params.values())
    for output, terms in enumerate(equations):
        right = _sum([(next(values), symbols.name(term) if term else "") for term in terms])
        equation = f"{symbols.shown[output]}[t] = {right} +\0{symbols.noises[output]}[t]"
        lines += ["", *(f"  {line}" for line in wrapped(equation))]
    notes = [f"Skipped, as combinations of other terms: {listed(skipped, 12)}."] * bool(skipped)
    if ranges:
        ends = [f"{printable(name)} from {range_text(*both)}" for name, both in list(ranges.items())[:12]]
        notes.append(f"Trained on {', '.join(ends)}{', ...' * (len(ranges) > 12)}.")
    lines += [""] * bool(notes) + [
        line for note in notes for line in textwrap.wrap(note, _WIDTH, break_on_hyphens=False)
    ]
    return "\n".join([*lines, *describe_fit(model)])


def describe_state_space(model: LinearModel, parts: Mapping[str, Floats], delays: Integers) -> str:
    def equation(left: str, terms: dict[str, str]) -> str:
        there = [text for name, text in terms.items() if name == "e" or (name in parts and parts[name].size)]
        return f"  {left} = {' + '.join(there)}"

    order = len(parts["A"])
    lines = [f"State-space model ({counted(order, 'state')}), dt = {interval_text(model.dt, model.time_unit)}", ""]
    lines += [equation("x[t+1]", {"A": "A x", "B": "B u", "drift": "drift", "K": "K e"})] * bool(order)
    lines += [equation("y[t]  ", {"C": "C x", "D": "D u", "offset": "offset", "e": "e"})]
    lines += [f"  The inputs are late by {', '.join(map(str, delays))} samples."] * bool(delays.any())
    for name, part in parts.items():
        if part.size and max(part.shape) <= 8:
            rows = table([[f"{entry:.5g}" for entry in row] for row in np.atleast_2d(part)], text_columns=0)
            lines += [f"    {'' if k else f'{name} =':8} {row}" for k, row in enumerate(rows)]
    lines += ["", *(f"  {line}" for line in str(model.modes()).splitlines())] * bool(order)
    return "\n".join([*lines, *describe_fit(model)])


def describe_transfer_function(model: Model, form: Form) -> str:
    title = (
        f"Process model {form.kind}"
        if form.process
        else f"Transfer function ({counted(form.poles, 'pole')}, {counted(form.zeros, 'zero')})"
    )
    symbols = ["G(s)"] if len(model.inputs) == 1 else [f"G{k + 1}(s)" for k in range(len(model.inputs))]
    right = [f"{symbol} {printable(name)}" for symbol, name in zip(symbols, model.u_names, strict=True)]
    right += [{"offset": "offset", "drift": "drift t"}[name] for name in model.params if name in ("offset", "drift")]
    lines = [f"{title}, dt = {interval_text(model.dt, model.time_unit)}", ""]
    lines.append(f"  {printable(model.y_names[0])} = {' + '.join(right)} + v")
    values = iter(model.params.values())
    for symbol in symbols:
        lines += [
            f"    {line}"
            for line in wrapped(f"{symbol} = {_path(form, dict(zip(form.own_names, values, strict=False)))}")
        ]
    return "\n".join([*lines, *describe_fit(model)])


def _path(form: Form, own: dict[str, float]) -> str:
    def in_s(*coefficients: float) -> str:
        powers = ["", "s", *(f"s^{k}" for k in range(2, len(coefficients)))]
        terms = list(zip(coefficients, powers, strict=False))
        return f"({_sum(terms if form.process else terms[::-1])})".replace("(1\0s", "(s")

    if form.process:
        top = f"{own['gain']:.6g}" + (f" {in_s(1.0, own['tau_zero'])}" if form.zeros else "")
        below = [in_s(1.0, own[name]) for name in ("tau", "tau2", "tau3") if name in own]
        if form.underdamped:
            below[0] = in_s(1.0, 2.0 * own["zeta"] * own["tau"], own["tau"] * own["tau"])
        below = ["s"] * form.integrating + below
    else:
        top = in_s(*(own[f"b{k}"] for k in range(form.zeros + 1)))
        below = [in_s(*(own[f"a{k}"] for k in range(form.poles)), 1.0)] * (form.poles > 0)
    late = f" exp(-{own['delay']:.6g}\0s)" if form.delayed else ""
    return top + late + (f" / ({' '.join(below)})" if len(below) > 1 else "".join(f" / {part}" for part in below))


def range_text(low: float, high: float) -> str:
    return f"{to_its_error(low, (high - low) / 10.0)} to {to_its_error(high, (high - low) / 10.0)}"


def parameter_table(model: Model) -> list[list[str]]:
    """The headings, and each parameter's name, value, standard error and what else its family shows."""
    more = model._parameter_columns()
    rows = [
        [name, to_its_error(value, model.stderr[name]), f"{model.stderr[name]:.2g}", *others]
        for (name, value), *others in zip(model.params.items(), *more.values(), strict=True)
    ]
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS:] = [[f"... {len(rows) - _MOST_ROWS:,} more", *[""] * (2 + len(more))]]
    return [["parameter", "value", "std. error", *more], *rows]


def describe_fit(model: Model) -> list[str]:
    """The lines that every fitted model ends with."""
    info = model.info
    if info is None:
        return []
    noise = ", ".join(
        f"{math.sqrt(variance):.4g} {printable(unit)}".rstrip()
        for variance, unit in zip(model.noise_cov.diagonal(), model.outputs.units, strict=True)
    )
    shown = ["", *(f"  {line}" for line in table(parameter_table(model)))]
    shown += ["  The standard errors allow for coloured residuals."] * (info.covariance == "sandwich")
    shown += ["  The standard errors are those of the posterior."] * (info.covariance == "posterior")
    iterations = f" after {counted(info.iterations, 'iteration')}" if info.iterations else ""
    return [
        *(shown if model._shows_parameters else []),
        "",
        f"Noise standard deviation: {noise}",
        f"Fitted to {counted(info.samples, 'sample')}: loss {info.loss:.5g}, AIC {info.aic:.4f}, BIC {info.bic:.4f}",
        f"{'Converged' if info.converged else 'NOT CONVERGED'}{iterations}: {printable(info.reason)}.",
    ]


def to_its_error(value: float, error: float) -> str:
    """With about as many digits as the standard error makes worth reading."""
    worth = (
        math.log10(abs(value)) - math.log10(error) if 0.0 < abs(value) < math.inf and 0.0 < error < math.inf else 6.0
    )
    return f"{value:.{min(max(math.ceil(worth) + 2, 4), 12)}g}"
