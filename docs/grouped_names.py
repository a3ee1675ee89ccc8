"""For the API reference: parameters are shown as their docstring has them.

Griffe would repeat `na, nc, nd : int` for each name, give a group without a type that of its first name, and take
the first of several choices for the default.
"""

import re

import griffe

HEAD = re.compile(r"^([*\w]+(?:, [*\w]+)*)(?: : (.*))?$", re.M)


class GroupedNames(griffe.Extension):
    def on_object(self, *, obj, **_):
        for section in obj.docstring.parsed if obj.docstring else []:
            if section.kind is griffe.DocstringSectionKind.parameters:
                parsed = {entry.name: entry for entry in section.value}
                text = re.split(r"^\w+\n-+$", obj.docstring.value.partition("Parameters\n")[2], flags=re.M)[0]
                section.value = [
                    _entry(names, kind, parsed[names.split(", ")[0]]) for names, kind in HEAD.findall(text)
                ]


def _entry(names, kind, first):
    """A type that is one word stays as it was parsed, which links it to its class."""
    annotation = first.annotation if kind.isidentifier() else kind or None
    return griffe.DocstringParameter(names, description=first.description, annotation=annotation)
