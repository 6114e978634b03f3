"""The errors a player can cause."""

import re
from itertools import islice

from pydantic import ValidationError

from utopia_nb.core.text.quotes import unquoted


class PlayError(Exception):
    """Something the player can put right. The message names the cause and the fix."""

    def __init__(self, message: str = "") -> None:
        super().__init__(unquoted(message))

    def _render_traceback_(self) -> list[str]:
        """Have IPython show the message without a traceback."""
        return [f"PlayError: {self}"]


class RefusalError(PlayError):
    """A move against the rules, which `force=True` plays anyway."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason} To do it anyway, add force=True.")
        self.reason = unquoted(reason)


class RuleChangedError(PlayError):
    """A waiting action no longer runs the way it was saved."""

    def __init__(self) -> None:
        super().__init__(
            "The rules or content behind this choice changed while it waited. Restart the action,"
            " which keeps its dice: press Restart, or call .restart() on it."
        )


def shorten(value: object) -> str:
    """Quote a value for a message, however long it is."""
    text = unquoted(repr(value))
    return text if len(text) <= 60 else text[:57] + "..."


_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "yes or no (True or False)",
    "string": "text",
    "string_too_short": "filled in",
    "string_too_long": "at most {max_length:,} characters long",
    "string_pattern_mismatch": "written in another form",
    "string_unicode": "ordinary text",
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
    "too_short": "a list of at least {min_length}",
    "too_long": "a list of at most {max_length}",
    "literal": "{expected}",
    **dict.fromkeys(("list", "tuple", "set", "frozen", "arguments", "iterable"), "a list"),
    **dict.fromkeys(("dict", "mapping", "model"), "a table of names and values"),
}
"""What a value must be, by pydantic's type of error or by that type's first word."""

_CHOICE_OF_TYPE = re.compile(r"(?:constrained-)?(?:int|float|bool|str)|[\w-]+\[.*\]")
"""What pydantic adds to a field's path, for each type that the field could have."""


def explain(error: ValidationError) -> str:
    """Name the field and cause of each fault that pydantic found, in a player's words."""
    faults: dict[str, dict[str, None]] = {}
    for fault in error.errors():
        parts = [part for part in fault["loc"] if not _CHOICE_OF_TYPE.fullmatch(str(part))]
        field = " ".join(str(part + 1 if isinstance(part, int) else part) for part in parts)
        kind, wanted = fault["type"], ""
        if kind.startswith("missing"):
            start = f"{field} is missing"
        elif kind == "extra_forbidden":
            start = f"{field} is not a known field"
        elif kind == "value_error":
            start = f"{field}: {fault['msg'].removeprefix('Value error, ')}".removeprefix(": ")
        else:
            given = "empty" if repr(fault["input"]) in ("''", "None") else shorten(fault["input"])
            start = f"{field or 'that'} cannot be {given}"
            wanted = _WANTED.get(kind) or _WANTED.get(kind.partition("_")[0], "")
        faults.setdefault(start, {})[wanted.format(**fault.get("ctx", {}))] = None
    told = (
        f"{start}: it must be {' or '.join(filter(None, wanted))}" if any(wanted) else start
        for start, wanted in faults.items()
    )
    return "; ".join(islice(told, 5)) + "."
