"""Rules of docs/architecture.md that import-linter cannot hold."""

import ast
from pathlib import Path

import lagfit as lf
from lagfit import registry

PACKAGE = Path(lf.__file__).parent
TREES = {path.relative_to(PACKAGE): ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}
SHARED = {path: tree for path, tree in TREES.items() if path.parts[0] not in ("families", "identification")}


def classes_tested_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("isinstance", "issubclass"):
            yield from (name.id for name in ast.walk(node.args[1]) if isinstance(name, ast.Name))


def test_one_place_asks_whether_data_is_a_scan():
    asking = [path.as_posix() for path, tree in TREES.items() for name in classes_tested_in(tree) if name == "Scan"]
    assert asking == ["fit/sources.py"]


def test_shared_code_tests_no_familys_class_or_name():
    classes = {family.model.partition(":")[2] for family in registry.FAMILIES.values()}
    assert [path for path, tree in SHARED.items() if classes & set(classes_tested_in(tree))] == []
    compared = [
        (path, text.value)
        for path, tree in SHARED.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare)
        for text in ast.walk(node)
        if isinstance(text, ast.Constant) and text.value in registry.FAMILIES
    ]
    assert compared == []


def test_private_members_stay_in_their_package():
    def package(path):
        return "/".join(path.parts[: 2 if path.parts[0] == "families" else 1])

    defined = {}
    for path, tree in TREES.items():
        for node in ast.walk(tree):
            is_set = isinstance(getattr(node, "ctx", None), ast.Store)
            name = getattr(node, "name", None) or (
                is_set and (getattr(node, "attr", None) or getattr(node, "id", None))
            )
            defined.setdefault(package(path), set()).add(name)
    defined["io"] |= defined["data"]  # A Scan is a Data, and the reader builds one.
    foreign = [
        (path.as_posix(), node.attr)
        for path, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr[0] == "_" and node.attr[1] != "_"
        if getattr(node.value, "id", "") not in ("self", "cls", "os", "sys") and path.parts[0] != "identification"
        if node.attr not in defined[package(path)] | {"_replace", "_asdict", "_fields", "_set"}
    ]
    assert foreign == []


def test_only_the_command_line_changes_settings_of_the_whole_process():
    changers = {"catch_warnings", "simplefilter", "filterwarnings", "resetwarnings", "rc_context", "option_context"}
    using = {
        path.as_posix()
        for path, tree in TREES.items()
        for node in ast.walk(tree)
        if {getattr(node, "attr", None), getattr(node, "id", None)} & changers
    }
    assert using == {"cli/main.py", "io/formats/wav.py"}  # The second runs in a child process of its own.
