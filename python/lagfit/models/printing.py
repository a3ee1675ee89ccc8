"""Models as text: the equation, the parameters and how the fit ended."""

import math
import textwrap

import numpy as np

from lagfit.arrays import Floats
from lagfit.data.record import interval_text
from lagfit.models.base import Model
from lagfit.models.coefficients import Coefficients
from lagfit.models.structure import Structure
from lagfit.text import counted, printable, table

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
        definitions.extend(
            line.replace("\0", " ")
            for line in textwrap.wrap(text, _WIDTH, subsequent_indent=" " * 7, break_on_hyphens=False)
        )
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


def _polynomial(coefficients: Floats) -> str:
    """NUL stands for the spaces at which a line must not break."""
    terms = [
        f"{'-' if coefficients[lag] < 0 else '+'}\0{abs(coefficients[lag]):.6g}" + (f"\0q^-{lag}" if lag else "")
        for lag in np.flatnonzero(coefficients)
    ]
    if len(terms) > _MOST_ROWS:
        terms[_MOST_ROWS - 1 : -1] = ["+\0..."]
    text = " ".join(terms) or "0"
    return text.removeprefix("+\0") if text[0] != "-" else "-" + text[2:]


def parameter_rows(model: Model) -> list[list[str]]:
    """Each parameter's name, value and standard error."""
    rows = [
        [name, _to_its_error(value, model.stderr[name]), f"{model.stderr[name]:.2g}"]
        for name, value in model.params.items()
    ]
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS:] = [[f"... {len(rows) - _MOST_ROWS:,} more", "", ""]]
    return rows


def describe_fit(model: Model) -> list[str]:
    """The lines that every fitted model ends with."""
    info = model.info
    if info is None:
        return []
    noise = ", ".join(
        f"{math.sqrt(variance):.4g} {printable(unit)}".rstrip()
        for variance, unit in zip(model.noise_cov.diagonal(), model.outputs.units, strict=True)
    )
    iterations = f" after {counted(info.iterations, 'iteration')}" if info.iterations else ""
    return [
        "",
        *(f"  {line}" for line in table([["parameter", "value", "std. error"], *parameter_rows(model)])),
        *["  The standard errors allow for coloured residuals."] * (info.covariance == "sandwich"),
        "",
        f"Noise standard deviation: {noise}",
        f"Fitted to {counted(info.samples, 'sample')}: loss {info.loss:.5g}, AIC {info.aic:.4f}, BIC {info.bic:.4f}",
        f"{'Converged' if info.converged else 'NOT CONVERGED'}{iterations}: {printable(info.reason)}.",
    ]


def _to_its_error(value: float, error: float) -> str:
    """With about as many digits as the standard error makes worth reading."""
    worth = math.log10(abs(value)) - math.log10(error) if value and error else 6.0
    return f"{value:.{min(max(math.ceil(worth) + 2, 4), 10)}g}"
