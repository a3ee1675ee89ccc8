"""Every public function, class and method has a numpydoc docstring that matches its signature."""

import inspect
import re
from pathlib import Path

import lagfit as lf
import pytest
from numpydoc.validate import get_doc_object, validate

ROOT = Path(__file__).parents[1]
HIDDEN = re.compile(re.search(r'- "!(\^\(.*)"', (ROOT / "mkdocs.yml").read_text(encoding="utf-8"))[1])
# A summary of one sentence, known sections in their order, every parameter in its place, and a described result.
CHECKS = {"GL06", "GL07", "GL08", "SS01", "SS03", "SS06", "PR01", "PR02", "PR03", "PR07", "PR10", "RT01", "RT03"}
# These implement a published method, so they say where it is described.
METHODS = """
    advise_sampling ar arma armax arx bj cross_validate design_input etfe expected_accuracy f_test fir greybox
    impulseest iv likelihood_ratio_test mcmillan_degree narx oe polyest procest realize select_order spa ssest subspace
    tfest tune_pid validate Recursive LinearModel.reduce
""".split()  # noqa: SIM905


def public():
    for name in lf.__all__:
        found = getattr(lf, name)
        if inspect.ismodule(found):
            own = inspect.getmembers(found, inspect.isfunction)
            yield from (
                (f"{name}.{key}", one) for key, one in own if one.__module__ == found.__name__ and key[0] != "_"
            )
            continue
        yield name, found
        for key, member in vars(found).items() if inspect.isclass(found) else ():
            inherited = any(hasattr(base, key) for base in found.__bases__)
            if (
                key[0] != "_"
                and not (inherited or HIDDEN.match(key))
                and inspect.isfunction(getattr(member, "__func__", member))
            ):
                yield f"{name}.{key}", getattr(found, key)


PUBLIC = dict(public())


@pytest.mark.parametrize("name", PUBLIC)
def test_the_docstring_is_complete(name):
    found = PUBLIC[name]
    # Users build few classes themselves. The others list their Attributes in place of Parameters.
    checks = CHECKS - {"PR01"} if inspect.isclass(found) and "Parameters\n" not in (found.__doc__ or "") else CHECKS
    errors = validate(get_doc_object(found))["errors"]
    assert [message for code, message in errors if code in checks] == []


@pytest.mark.parametrize("name", METHODS)
def test_a_method_has_references(name):
    assert get_doc_object(PUBLIC[name])["References"]
