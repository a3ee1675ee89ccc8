"""`lf.expected_accuracy`: the errors that a fit to an experiment will have."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from lagfit.arguments import positive_number
from lagfit.arrays import Floats, read_only
from lagfit.data import spans
from lagfit.design.information import Information, inverse_root
from lagfit.errors import DataError, IdentifiabilityError
from lagfit.models.confidence import Confidence
from lagfit.models.linear import LinearModel
from lagfit.models.parameters import Parameters
from lagfit.text import Shown, counted, listed, quoted, table


@dataclass(frozen=True, eq=False, repr=False)
class Accuracy(Shown):
    """The Cramer-Rao bound of one experiment, which a prediction-error fit of the same structure reaches.

    Attributes
    ----------
    cov : ndarray
        In the order of the model's parameters. Offsets and fixed parameters have zeros.
    samples : int
    """

    model: LinearModel
    cov: Floats
    samples: int

    @property
    def stderr(self) -> Mapping[str, float]:
        return Parameters(list(self.model.params), np.sqrt(self.cov.diagonal()))

    def confidence(self, level: float = 0.95) -> Confidence:
        """The intervals and bands to expect."""
        return Confidence(self.model, level, self.cov, self.samples)

    def samples_for(self, stderr: Mapping[str, float] | None = None, *, dcgain: float | None = None) -> int:
        """How much of the same input it takes to get these standard errors, of parameters or of every gain."""
        if not isinstance(stderr, Mapping | None) or not (stderr or dcgain is not None):
            raise DataError(
                "Give the wanted standard errors, as in samples_for({'b1': 0.01}) or samples_for(dcgain=0.05)."
            )
        ratios, present = [], self.stderr
        for name, wanted in (stderr or {}).items():
            if not present.get(name):
                estimated = [name for name, error in present.items() if error]
                raise DataError(f"{quoted(name)} is none of the parameters {listed(estimated)}.")
            ratios.append(present[name] / positive_number(wanted, f"The standard error of {quoted(name)}"))
        if dcgain is not None:
            ratios.append(float(np.max(self.confidence().dcgain().std)) / positive_number(dcgain, "dcgain"))
        if not max(ratios) < 1e100:
            raise DataError("No record is long enough for that. The gain of an integrator has no standard error.")
        return math.ceil(self.samples * max(ratios) ** 2)

    def __repr__(self) -> str:
        rows = [
            [name, f"{self.model.params[name]:.5g}", f"{error:.2g}"]
            for name, error in list(self.stderr.items())[: 60 * self.model._shows_parameters]
            if error
        ]
        rows += [[name, f"{band.value:.5g}", f"{band.std:.2g}"] for name, band in self.confidence()._rows()]
        return "\n".join(table([[f"from {counted(self.samples, 'sample')}", "value", "std. error"], *rows]))


def accuracy_of(information: Information, u: Floats) -> Accuracy:
    root = inverse_root(information.of_signal(u))
    if root is None:
        raise IdentifiabilityError(
            "This input cannot determine the model's parameters. It needs more frequencies, more samples, or channels "
            "that move independently."
        )
    root = information.basis @ root
    return Accuracy(information.model, read_only(root @ root.T), len(u))


def expected_accuracy(model: LinearModel, u: object) -> Accuracy:
    """The covariance that a fit will have, if the plant and its noise are as the model says and get this input.

    Examples
    --------
    >>> model = lf.Polynomial(B=[0, 1.0, 0.5], noise_cov=0.01)
    >>> accuracy = lf.expected_accuracy(model, lf.signals.prbs(1023))
    >>> round(accuracy.stderr["b1"], 4), accuracy.samples_for({"b1": 0.001}) // 100
    (0.0031, 100)
    """
    information = Information(model, "expected_accuracy")
    inputs, complete = model._inputs_from(u)
    if not complete:
        raise DataError(f"The input lacks a value in row {np.argmax(spans.missing_rows(inputs))}.")
    return accuracy_of(information, inputs)
