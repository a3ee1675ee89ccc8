"""Opens a saved model of any family."""

import dataclasses
from collections.abc import Callable

import numpy as np

from lagfit.errors import DataError
from lagfit.io.atomic import FilePath
from lagfit.models.base import Model
from lagfit.models.document import MODEL, Section, read_common, reading
from lagfit.models.greybox import GreyBox
from lagfit.models.info import Common
from lagfit.models.narx import Narx
from lagfit.models.polynomial import Polynomial
from lagfit.models.state_space import StateSpace
from lagfit.models.structure import ORDER_NAMES, Structure
from lagfit.models.transfer_function import TransferFunction
from lagfit.text import quoted


def _polynomial(form: Section, common: Common) -> Model:
    settings = {name: form[name] for name in (*ORDER_NAMES, "offset", "integrate_noise")}
    return Polynomial._assemble(Structure.of(len(common.outputs), len(common.inputs), **settings), common)


_FAMILIES: dict[str, Callable[[Section, Common], Model]] = {
    Polynomial.family: _polynomial,
    Narx.family: Narx._read,
    StateSpace.family: StateSpace._read,
    TransferFunction.family: TransferFunction._read,
    GreyBox.family: GreyBox._read,
}


def load(path: FilePath) -> Model:
    """Read a model that `model.save` wrote. No code in the file is run.

    Raises
    ------
    ModelFileError
        If the file is missing, damaged, or from a later version of lagfit.
    """
    with reading(path, MODEL) as document:
        return model_from(document)


def model_from(document: Section) -> Model:
    family = document.typed("family", str)
    if family not in _FAMILIES:
        raise DataError(f"this lagfit does not know the model family {quoted(family)}.")
    common = read_common(document)
    model = _FAMILIES[family](document.section("form"), common)
    return _FAMILIES[family](
        document.section("form"), _in_order(common, list(document["params"]), model._parameter_names())
    )


def _in_order(common: Common, found: list[str], expected: list[str]) -> Common:
    """Tools that rewrite JSON may sort its keys, so parameters go by name and not by place."""
    if sorted(found) != sorted(expected):
        odd = next(iter(sorted(set(found) ^ set(expected))))
        raise DataError(
            f"its parameters do not match its form: {quoted(odd)} is {'surplus' if odd in found else 'missing'}."
        )
    places = {name: place for place, name in enumerate(found)}
    return dataclasses.replace(common, values=common.values[np.array([places[name] for name in expected], dtype=int)])
