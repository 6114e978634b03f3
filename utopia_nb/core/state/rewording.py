"""What happens to a record's wordings when its fields are set."""

from collections.abc import Callable, Container
from typing import Any

from utopia_nb.core.state.wordings import ERASED
from utopia_nb.core.text.quotes import Path, has_quotes, texts_in, unquoted, with_texts, wording_of

Fields = dict[str, Any]


def worded(
    before: Fields, given: Fields, quoted: Container[str], store: Callable[[str], str]
) -> Fields:
    """New values, in which a text that the field already had is still the same wording.

    Plain text in a `quoted` field becomes a wording through `store`, so that lines can follow it.
    """
    had = {
        (path[0], unquoted(text)): text
        for path, text in texts_in({name: before.get(name) for name in given})
        if wording_of(text)
    }

    def kept(path: Path, text: str) -> str:
        if same := had.get((path[0], unquoted(text))):
            return same
        return store(text) if path[0] in quoted and text and not has_quotes(text) else text

    values: Fields = with_texts(given, kept)
    return values


def replaced(before: Fields, given: Fields) -> dict[str, str]:
    """Each wording that new values drop, and the one that takes its place, if any."""
    old, new = _wordings(before), _wordings(before | given)
    known, staying = set(old.values()), set(new.values())
    successors: dict[str, str] = {}
    for path, wording in old.items():
        if wording not in staying:
            successor = new.get(path, ERASED)
            successors.setdefault(wording, ERASED if successor in known else successor)
    return successors


def _wordings(fields: Fields) -> dict[Path, str]:
    return {path: wording for path, text in texts_in(fields) if (wording := wording_of(text))}
