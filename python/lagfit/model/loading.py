"""Opens a saved model of any family."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Any

import numpy as np

from lagfit import registry
from lagfit.core.text import quoted
from lagfit.errors import DataError
from lagfit.io.atomic import FilePath
from lagfit.model.document import MODEL, Section, read_common, reading
from lagfit.model.info import Common

if TYPE_CHECKING:
    from lagfit import Model


def load(path: FilePath) -> Any:
    """Read a model that `model.save` wrote.

    No code in the file is run.

    Parameters
    ----------
    path : str or path-like
        The model's file.

    Returns
    -------
    Model or Rational
        The model, of the family that was saved.

    Raises
    ------
    ModelFileError
        If the file is missing, damaged, of another kind, or from a later version of lagfit.
    """
    with reading(path, MODEL) as document:
        kind = registry.model_class(document.typed("family", str))
        # A model in continuous time has no sampling interval, and so none of the common parts.
        return kind.from_document(document) if hasattr(kind, "from_document") else model_from(document)


def model_from(document: Section) -> Model:
    family = document.typed("family", str)
    kind: type[Model] = registry.model_class(family)
    if hasattr(kind, "from_document"):
        document.refuse("family", "that of a sampled model")
    common, form = read_common(document), document.section("form")
    expected = kind._read(form, common)._parameter_names()
    return kind._read(form, _in_order(common, list(document["params"]), expected))


def _in_order(common: Common, found: list[str], expected: list[str]) -> Common:
    """Put the parameter values in the expected order, by name, since tools that rewrite JSON may sort its keys."""
    if sorted(found) != sorted(expected):
        odd = next(iter(sorted(set(found) ^ set(expected))))
        raise DataError(
            f"its parameters do not match its form: {quoted(odd)} is {'surplus' if odd in found else 'missing'}."
        )
    places = {name: place for place, name in enumerate(found)}
    return dataclasses.replace(common, values=common.values[np.array([places[name] for name in expected], dtype=int)])
