"""What an export to python-control needs: the package, and signal names that it accepts."""

from collections.abc import Sequence
from typing import Any


def control_package() -> Any:
    """Import python-control, or raise an ImportError that says how to install it."""
    try:
        import control
    except ImportError as error:
        raise ImportError("to_control needs python-control: pip install 'lagfit[control]'") from error
    return control


def signal_names(inputs: Sequence[str], outputs: Sequence[str]) -> dict[str, list[str]]:
    """Return the keywords `inputs` and `outputs` of a python-control system.

    python-control keeps the dot for naming a subsystem's signals, so each becomes an underscore. It takes equal names
    for one signal, so a changed name gets more underscores at its end until no other input or output has it.
    """
    names = {name: name for name in (*inputs, *outputs) if "." not in name}
    for name in (*inputs, *outputs):
        if name not in names:
            changed = name.replace(".", "_")
            while changed in names.values():
                changed += "_"
            names[name] = changed
    return {"inputs": [names[name] for name in inputs], "outputs": [names[name] for name in outputs]}
