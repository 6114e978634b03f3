"""Mentions and links between how they are typed, stored and read.

`@Name` is stored as `@[Name](id)`, and `[[Name|shown]]` as `@[[Name|shown]](id)`.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from utopia_nb.core.names import fold, respelt, unaccented
from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.cast import handles, member, names_version
from utopia_nb.core.state.links import (
    PRIVATE_PAGE,
    UNTAKEN,
    Reference,
    Target,
    called,
    first_called,
    reference,
    rewritten,
    split_section,
)
from utopia_nb.core.state.prose import link_parts, references_in
from utopia_nb.core.state.state import State


def words_of(state: State, each: Reference, *, private: bool = False) -> str:
    """What a mention or a link reads as. Only with `private` is a private page's title told."""
    target = each.target
    if target.private and not private:
        is_a_title = any(page.private for page in state.pages.ever_called.get(fold(each.words), ()))
        return each.words if each.shown and not is_a_title else PRIVATE_PAGE
    if target.kind == "person" and not each.shown and (person := member(state, target.id)):
        return each._replace(name=person.name).words
    return each.words


def plain(state: State, text: str, *, private: bool = False) -> str:
    """Stored prose with each mention and link as its words."""
    return rewritten(state, text, lambda each: words_of(state, each, private=private))


def with_current_names(state: State, text: str) -> str:
    """Stored prose that holds no earlier name, and nothing of a private page."""

    def public(each: Reference) -> str:
        target = each.target
        if target.private:
            return words_of(state, each)
        if target.kind == "missing" and each.is_link:
            return _stored(each, UNTAKEN) if target.id else _typed(each)
        if target.kind == "person" and (person := member(state, target.id)):
            each = each._replace(name=person.name)
        return _stored(each, target.id)

    return rewritten(state, text, public)


def fitting(name: str) -> str:
    """A name without what would end a mention or a link."""
    return re.sub(r"[\[\]|\n]", "", name) or "?"


def _typed(each: Reference) -> str:
    if each.is_link:
        return f"[[{fitting(each.name)}{each.section}{each.shown}]]"
    same = unaccented(each.name) == unaccented(each.target.name)
    return f"@{each.name if same else each.target.name}"


def _stored(each: Reference, target_id: str) -> str:
    return f"@{_typed(each) if each.is_link else f'[{fitting(each.name)}]'}({target_id})"


def editable(state: State, text: str) -> str:
    """Stored prose as the writing box shows it."""
    return rewritten(state, text, _typed)


def with_mentions(state: State, text: str, before: str = "") -> str:
    """Typed text as it is stored. A name that `before` mentioned still counts after a rename."""
    if "@" not in text and "[[" not in text:
        return text
    distinct = {found[0]: found for found in references_in(before)}.values()
    earlier = [(found, reference(state, found)) for found in distinct]
    if "[[" in text:
        text = "".join(_with_links(state, text, [pair for pair in earlier if pair[1].is_link]))
    ids = {
        name: found["id"]
        for found, each in earlier
        if not each.is_link
        for name in (found["name"], each.target.name)
    }
    return "".join(_with_names(text, [_mentionable(state), _Names(ids.items())]))


def _with_links(
    state: State, text: str, earlier: list[tuple[re.Match[str], Reference]]
) -> Iterator[str]:
    """A link keeps the target that it had, whatever has taken its name since."""
    in_the_box = {fitting(e.name): e.target for _, e in earlier if e.target.kind != "missing"}
    as_typed = {
        link_parts(found)[0].removesuffix(e.section): e.target
        for found, e in earlier
        if e.target.kind != "missing" or e.target.id
    }

    def find(name: str) -> Target | None:
        return in_the_box.get(name) or called(state, name) or as_typed.get(name)

    done = 0
    for found in references_in(text):
        if found["open"]:
            target, name, _ = split_section(link_parts(found)[0], find)
            if target or fold(name) in state.pages.ever_called or first_called(state, name):
                yield f"{text[done : found.start()]}@{found[0]}({target.id if target else UNTAKEN})"
                done = found.end()
    yield text[done:]


class _Names:
    """Ids by name, with and without accents, and the names' lengths by their first letter."""

    def __init__(self, ids: Iterable[tuple[str, str]]) -> None:
        self.exact = dict(ids)
        self.bare = {unaccented(name): each for name, each in self.exact.items()}
        self.lengths: dict[str, set[int]] = {}
        for name in self.bare:
            self.lengths.setdefault(name[:1], set()).add(len(name))


@cached(lambda state: (names_version(state), state.pages.version))
def _mentionable(state: State) -> _Names:
    titles = ((page.name, page.id) for page in state.pages.by_id.values() if not page.deleted)
    return _Names([*titles, *handles(state).ids.items()])


def _with_names(text: str, tables: list[_Names]) -> Iterator[str]:
    """Each `@` takes the longest name that follows it."""
    bare, offsets = respelt(text, unaccented)
    stored = {n for found in references_in(text) for n in range(*found.span())}
    done = 0
    for at in (sign.start() for sign in re.finditer("@", text)):
        start = offsets[at + 1]
        if at in stored or at < done or _joins(bare[max(0, start - 2) : start - 1]):
            continue
        lengths = {n for each in tables for n in each.lengths.get(bare[start : start + 1], ())}
        for end in (start + length for length in sorted(lengths, reverse=True)):
            stop = bisect_right(offsets, end) - 1  # After any accents on the last letter.
            if offsets[stop] != end or stop - 1 in stored or _joins(bare[end : end + 1]):
                continue
            name = text[at + 1 : stop]
            ids = (each.exact.get(name) or each.bare.get(bare[start:end]) for each in tables)
            if target_id := next(filter(None, ids), None):
                yield f"{text[done:at]}@[{fitting(name)}]({target_id})"
                done = stop
                break
    yield text[done:]


def _joins(character: str) -> bool:
    """Whether it continues a word. Scripts without case, which often lack spaces, never do."""
    return character.isdigit() or character.lower() != character.upper()
