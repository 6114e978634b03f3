"""Short quotations from long text."""

import re

LENGTH = 200
_BLOCK_MARKS = re.compile(r"(?m)^(?:#{1,6}|>|[-*+](?: \[[ xX]\])?) ")


def excerpt(text: str, around: str = "") -> str:
    """One line of a text: from a little before a phrase, if it has it, or else from its start."""
    found = re.search(re.escape(around), text, re.IGNORECASE)
    return excerpt_at(text, found.start() if found else 0)


def excerpt_at(text: str, index: int) -> str:
    """One line of a text, from a little before some place in it."""
    start = max(0, min(index - LENGTH // 3, len(text) - LENGTH))
    return _quoted(text, start, start + LENGTH)


def ending(text: str) -> str:
    """The last line or two of a text."""
    return _quoted(text, max(0, len(text) - LENGTH), len(text))


def _quoted(text: str, start: int, end: int) -> str:
    line = " ".join(_BLOCK_MARKS.sub("", text[start:end]).split())
    if start:
        line = "…" + re.sub(r"^\S{0,20} ", "", line)
    if end < len(text):
        line = re.sub(r" \S{0,20}$", "", line) + "…"
    return line
