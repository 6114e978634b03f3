"""What a mention or a `[[link]]` in stored prose leads to today.

Both are stored with the id of their target. A link to something that does not exist yet has no id,
and leads to whatever first takes that name.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from utopia_nb.core.names import fold
from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.cast import Person, handles, last_name, member, names_version
from utopia_nb.core.state.prose import Prose, ProseEntry, link_parts, references_in
from utopia_nb.core.state.records import LAST_CHAPTER, Alias, Protagonist
from utopia_nb.core.state.state import State

PRIVATE_PAGE = "a private page"
"""What a link to one reads as in public, unless it has words of its own."""
UNTAKEN = "untaken"
"""The id of a link to a name that has been given up, which must not lead to its last bearer."""
_CHAPTER = re.compile(r"chapter:(\d{1,7})")


class Target(NamedTuple):
    """A member of the cast, a page or a chapter, under today's name."""

    kind: Literal["person", "page", "chapter", "missing"]
    id: str
    name: str
    """A page's title, "Week 3", or a name with a number if others share it."""
    private: bool = False
    """Whether it is, or was, a private page."""


class Reference(NamedTuple):
    """A mention, or a link such as `[[name#section|shown]]`."""

    target: Target
    name: str
    """As it was typed while that still names the target, and otherwise today's name."""
    section: str = ""
    shown: str = ""
    is_link: bool = False

    @property
    def words(self) -> str:
        """What the player reads."""
        return self.shown.lstrip("\\|") or self.name + self.section.replace("#", " › ")


def chapter_target(state: State, number: int) -> Target:
    """A week or a scene."""
    return Target("chapter", f"chapter:{number}", f"{state.pages.unit.title()} {number}")


def target_of(state: State, target_id: str) -> Target | None:
    """What has this id, or has taken over from what had it."""
    if page := state.pages.by_id.get(target_id):
        return None if page.deleted else Target("page", page.id, page.name, page.private)
    if chapter := _CHAPTER.fullmatch(target_id):
        return chapter_target(state, int(chapter[1]))
    found = member(state, target_id)
    return Target("person", found.id, handles(state).of[found.id]) if found else None


def called(state: State, name: str) -> Target | None:
    """What has a name today: a page's title comes first, then the cast, aliases and chapters."""
    page, key = state.pages.called(name), fold(name)
    if not page or fold(page.name) != key:
        known = handles(state)
        if person := known.ids.get(name) or known.folded.get(key):
            return target_of(state, person)
    if page:
        return target_of(state, page.id)
    chapter = re.fullmatch(rf"{state.pages.unit}\s?(\d{{1,7}})", name.strip(), re.IGNORECASE)
    if chapter and 1 <= int(chapter[1]) <= LAST_CHAPTER:
        return chapter_target(state, int(chapter[1]))
    return None


def first_called(state: State, name: str) -> Target | None:
    """What first had a name, of all that still exist."""
    pages, key = state.pages, fold(name)
    if (exact := pages.called(name)) and exact.name == name and fold(exact.names[0]) == key:
        earlier = pages.ever_called[key][: pages.ever_called[key].index(exact)]
        if all(fold(each.name) == key for each in earlier):
            return target_of(state, exact.id)  # Of two that differ only in their accents.
    bearers = [page.id for page in pages.ever_called.get(key, ())]
    aliased = [each for each in bearers if key not in map(fold, pages.by_id[each].names)]
    titled = [each for each in bearers if each not in aliased]
    for each in (*titled, *_ever_called(state).get(key, ()), *aliased):
        if found := target_of(state, each):
            return found
    return called(state, name)


@cached(names_version)
def _ever_called(state: State) -> dict[str, list[str]]:
    """The ids of the members of the cast who have had each name."""
    everyone = (*state.all(Protagonist), *state.all(Person))
    merged = (state.removed(alias.duplicate) for alias in state.all(Alias))
    bearers = defaultdict(list)
    for stored in (*(state.stored(each.id) for each in everyone), *filter(None, merged)):
        for dated in stored.facts():
            if name := dated.fact.get("fields", {}).get("name"):
                bearers[fold(state.wordings.as_written(str(name)))].append(stored.fields["id"])
    return bearers


def split_section(
    name: str, find: Callable[[str], Target | None]
) -> tuple[Target | None, str, str]:
    """The target, name and `#section` of a link. A `#` may also be part of a name."""
    if (whole := find(name)) or "#" not in name[1:]:
        return whole, name, ""
    start, sign, section = name.partition("#")
    return find(start), start, sign + section


def reference(state: State, found: re.Match[str]) -> Reference:
    """One of `references_in` stored prose, as it stands today."""
    is_link, target_id = not found["name"], found["id"] or found["link_id"]
    name, shown = link_parts(found) if is_link else (found["name"], "")
    own, section = target_id and target_of(state, target_id), ""
    target = own or None
    if is_link:
        find = called if target_id else first_called
        if own:
            _, name, section = split_section(name, lambda n: own if _names(state, own, n) else None)
        else:
            target, name, section = split_section(name, lambda each: find(state, each))
    if target is None:
        target = _missing(state, target_id or "", name)
        name = target.name
    elif not _names(state, target, name):
        name = target.name
    return Reference(target, name, section, shown, is_link)


def _missing(state: State, target_id: str, name: str) -> Target:
    """What has gone keeps its last name. A name that a private page has had is still private."""
    bearers = state.pages.ever_called.get(fold(name), [])
    if gone := state.pages.by_id.get(target_id) if target_id else next(iter(bearers), None):
        return Target("missing", gone.id, gone.name, gone.private)
    private = target_id == UNTAKEN and any(page.private for page in bearers)
    return Target("missing", target_id, last_name(state, target_id) or name, private)


def _names(state: State, target: Target, name: str) -> bool:
    page = state.pages.by_id.get(target.id)
    return fold(name) in map(fold, (target.name, *(page.aliases if page else ())))


def rewritten(state: State, text: str, write: Callable[[Reference], str]) -> str:
    """Stored prose with each mention and link as `write` puts it."""
    pieces, done, written = list[str](), 0, dict[str, str]()
    for found in references_in(text):
        if found[0] not in written:
            written[found[0]] = write(reference(state, found))
        pieces += text[done : found.start()], written[found[0]]
        done = found.end()
    return "".join([*pieces, text[done:]])


def targets_in(state: State, text: str) -> Iterator[Target]:
    """What stored prose leads to, in order."""
    distinct = {found[0]: found for found in references_in(text)}
    return (reference(state, found).target for found in distinct.values())


def linking_to(state: State, prose: Prose, target_id: str) -> list[ProseEntry]:
    """The entries that mention or link to an id, whether or not they are shown."""
    entries = {entry.id: entry for entry in prose.mentioning(target_id)}
    if not (target := target_of(state, target_id)):
        return list(entries.values())
    for name in _every_name(state, target_id):
        for entry in prose.linking_by_name(name):
            if entry.id not in entries and target in targets_in(state, entry.text):
                entries[entry.id] = entry
    return list(entries.values())


def _every_name(state: State, target_id: str) -> list[str]:
    if page := state.pages.by_id.get(target_id):
        return [*page.names, *page.aliases]
    stored = state.stored(target_id) if state.has(target_id) else state.removed(target_id)
    facts = (dated.fact.get("fields", {}) for dated in (stored.facts() if stored else ()))
    had = [state.wordings.as_written(str(each["name"])) for each in facts if "name" in each]
    return had + [target.name for target in [target_of(state, target_id)] if target]
