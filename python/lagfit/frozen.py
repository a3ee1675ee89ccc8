"""Immutability for classes whose constructors do too much for a frozen dataclass."""

from typing import NoReturn


class Frozen:
    """Refuses assignment. A constructor sets the attributes with `_set`."""

    def _set(self, **attributes: object) -> None:
        self.__dict__.update(attributes)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable, so '{name}' cannot be set. Make a new one.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable, so '{name}' cannot be deleted.")
