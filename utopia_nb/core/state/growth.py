"""Lists and tables in a record that keep growing are stored as what each change adds."""

from typing import Any

Fields = dict[str, Any]

_WORTH_IT = 8
"""A shorter one is simply stored again."""


def split(before: Fields, given: Fields) -> tuple[Fields, Fields]:
    """New values as the fields to set whole, and what is added to the others."""
    added = {name: _addition(before.get(name), value) for name, value in given.items()}
    added = {name: addition for name, addition in added.items() if addition}
    return {name: value for name, value in given.items() if name not in added}, added


def _addition(old: Any, new: Any) -> Any:
    if not isinstance(old, list | dict) or type(new) is not type(old) or len(old) < _WORTH_IT:
        return None
    if list(new)[: len(old)] != list(old):
        return None
    if isinstance(new, list):
        return new[len(old) :]
    return {key: value for key, value in new.items() if key not in old or old[key] != value}


def grown(value: Any, addition: Any) -> Any:
    """A list with more items, or a table with more or other entries."""
    if isinstance(addition, dict):
        return {**(value or {}), **addition}
    return [*(value or ()), *addition]


class Shrink:
    """Takes an addition back. It holds only what the addition displaced."""

    def __init__(self, value: Any, addition: Any) -> None:
        self._length = len(value or ())
        table = (value or {}) if isinstance(addition, dict) else {}
        self._displaced = {key: table[key] for key in addition if key in table} if table else {}

    def applied(self, value: Any) -> Any:
        """The value as it was."""
        if isinstance(value, list):
            return value[: self._length]
        return dict(list(value.items())[: self._length]) | self._displaced
