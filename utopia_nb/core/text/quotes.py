"""Text that says where it is stored, so that a line can refer to it instead of copying it.

A save holds `⟦ID⟧` in place of the wording with that id. A running rule sees `⟦ID|Ms. Mao⟧`, so
whatever sentence it builds keeps the reference. Everything else sees plain text.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

MARK = re.compile(r"⟦(?P<id>[\w-]+/[\w/]+)(?:\|(?P<text>[^⟦⟧]*))?⟧")
_BRACKETS = str.maketrans("⟦⟧", "〚〛")

Path = tuple[str, ...]
"""The keys and indexes that lead to a string inside a JSON value."""


class Quote(str):
    """Text with references in it. It compares, sorts and hashes as its plain text."""

    @classmethod
    def of(cls, wording: str, text: str) -> "Quote":
        """The whole of one wording."""
        return cls(f"⟦{wording}|{text.translate(_BRACKETS)}⟧")

    @cached_property
    def text(self) -> str:
        """What it reads as."""
        return unquoted(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and self.text == unquoted(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: str) -> bool:
        return self.text < unquoted(other)

    def __gt__(self, other: str) -> bool:
        return self.text > unquoted(other)

    def __hash__(self) -> int:
        return hash(self.text)


class LongText(str):
    """A stored line that outgrew its field's limit when something that it quotes was reworded."""


def has_quotes(text: str) -> bool:
    """Whether it refers to any wording."""
    return "⟦" in text and MARK.search(text) is not None


def unquoted(text: str) -> str:
    """A running rule's text as it reads, for parsing it or for a message."""
    return MARK.sub(r"\g<text>", str(text)) if "⟦" in text else str(text)


def as_stored(text: str) -> str:
    """A running rule's text as the save holds it."""
    return MARK.sub(r"⟦\g<id>⟧", str(text)) if "⟦" in text else str(text)


def clipped(text: str, length: int) -> str:
    """At most so many characters. Text with references is exempt from limits, and is left whole."""
    return text if has_quotes(text) else text[:length]


def wording_of(text: str) -> str | None:
    """The id of the wording that this is the whole of, if it is one."""
    whole = MARK.fullmatch(text)
    return whole["id"] if whole else None


def wordings_in(value: Any) -> Iterator[str]:
    """The id of every wording that a JSON value refers to, in its keys too."""
    if isinstance(value, str):
        if "⟦" in value:
            yield from (mark["id"] for mark in MARK.finditer(value))
    elif isinstance(value, dict | list):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from wordings_in(inner)


def with_strings(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with each of its strings changed, its keys too."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {change(key): with_strings(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_strings(inner, change) for inner in value]
    return value


def texts_in(value: Any, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """Every string in a JSON value apart from its keys, with its path."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from texts_in(inner, (*path, str(key)))


def with_texts(value: Any, change: Callable[[Path, str], str], path: Path = ()) -> Any:
    """A JSON value with each of those strings changed."""
    if isinstance(value, str):
        return change(path, value)
    if isinstance(value, dict):
        return {key: with_texts(inner, change, (*path, key)) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_texts(inner, change, (*path, str(n))) for n, inner in enumerate(value)]
    return value
