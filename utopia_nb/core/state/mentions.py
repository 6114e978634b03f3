"""Mentions: `@Name` as the player types it, and `@[Name](id)` as prose stores it."""

import re
from collections.abc import Iterator

from utopia_nb.core.state.cast import handles, last_name, member
from utopia_nb.core.state.prose import MENTION
from utopia_nb.core.state.state import State

_SIGN = re.compile(rf"{MENTION.pattern}|@")


def current_name(state: State, mention: re.Match[str]) -> str:
    """Who a mention means now, or what they were last called if they have left the cast."""
    return last_name(state, mention["id"]) or mention["name"]


def plain(state: State, text: str) -> str:
    """Stored prose with each mention as a current name."""
    return MENTION.sub(lambda mention: current_name(state, mention), text)


def with_current_names(state: State, text: str) -> str:
    """Stored prose that no longer holds anyone's earlier name."""
    return MENTION.sub(lambda m: _stored(current_name(state, m), m["id"]), text)


def _stored(name: str, member_id: str) -> str:
    fitting = re.sub(r"[\[\]|\n]", "", name) or "?"
    return f"@[{fitting}]({member_id})"


def editable(state: State, text: str) -> str:
    """Stored prose as the writing box shows it."""
    if not MENTION.search(text):
        return text
    known = handles(state)

    def typed(mention: re.Match[str]) -> str:
        found = member(state, mention["id"])
        return f"@{known.of[found.id] if found else current_name(state, mention)}"

    return MENTION.sub(typed, text)


def with_mentions(state: State, text: str, before: str = "") -> str:
    """Typed text as it is stored. A name that `before` mentioned still counts after a rename."""
    if "@" not in text:
        return text
    earlier = MENTION.finditer(before)
    ids = {name: old["id"] for old in earlier for name in (old["name"], current_name(state, old))}
    ids |= handles(state).ids
    return "".join(_linked(text, ids))


def _linked(text: str, ids: dict[str, str]) -> Iterator[str]:
    lengths: dict[str, set[int]] = {}
    for handle in ids:
        lengths.setdefault(handle[:1], set()).add(len(handle))
    done = 0
    for sign in _SIGN.finditer(text):
        at, start = sign.span()
        if sign["id"] or at < done or _joins(text[at - 1 : at]):
            continue
        for length in sorted(lengths.get(text[start : start + 1], ()), reverse=True):
            handle, end = text[start : start + length], start + length
            if handle in ids and not _joins(text[end : end + 1]):
                yield text[done:at] + _stored(handle, ids[handle])
                done = end
                break
    yield text[done:]


def _joins(character: str) -> bool:
    """Whether it continues a word. Scripts without case, which often lack spaces, never do."""
    return character.isdigit() or character.lower() != character.upper()
