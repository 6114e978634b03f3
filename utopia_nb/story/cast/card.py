"""Everything that a campaign knows about one member of the cast."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from utopia_nb.core.state.cast import Link, Member, member
from utopia_nb.core.state.history import History
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import ProseEntry, notes_entry
from utopia_nb.core.state.records import Alias, Note
from utopia_nb.story.cast.cast_history import cast_history
from utopia_nb.story.diary.chapter import hidden_notes
from utopia_nb.story.diary.pages import backlinks
from utopia_nb.story.diary.public import is_public, private_notes
from utopia_nb.story.search.excerpts import excerpt


class Dateline(NamedTuple):
    """A line of the story, and its chapter."""

    chapter: int
    text: str


class Tie(NamedTuple):
    """A link and its two ends."""

    id: str
    source: Member
    label: str
    target: Member


@dataclass
class Card:
    """A card: someone's ties, history and mentions, newest first. What is private is left out."""

    person: Member
    ties: list[Tie]
    history: list[Dateline]
    mentions: list[Dateline]
    knows: list[Dateline] = field(default_factory=list)
    """The deeds that they know of. The living world fills it in."""


class PrivateCard(Card):
    """The card of someone who is known only from private text."""

    def __repr__(self) -> str:
        return "<A private card>"


def _ids(history: History, member_id: str) -> list[str]:
    """Someone's id, and those of the duplicates that were merged into them."""
    return [member_id, *(a.duplicate for a in history.state.all(Alias) if a.kept == member_id)]


def notes_on(history: History, member_id: str) -> list[ProseEntry]:
    """The player's notes on someone, and on their merged duplicates."""
    entries = (history.prose.entries.get(notes_entry(each)) for each in _ids(history, member_id))
    return [entry for entry in entries if entry]


def mentions_of(history: History, member_id: str) -> list[ProseEntry]:
    """The entries that mention someone, newest first."""
    return backlinks(history, member_id)


def mention_excerpt(history: History, entry: ProseEntry, person: Member) -> str:
    """The words around someone's name in an entry."""
    return excerpt(plain(history.state, entry.text), person.name)


def ties_of(history: History, member_id: str) -> list[Tie]:
    """The links to and from someone."""
    state, ties = history.state, []
    for link in state.all(Link):
        if member_id in (link.source, link.target):
            source, target = member(state, link.source), member(state, link.target)
            if source and target:
                ties.append(Tie(link.id, source, link.label, target))
    return ties


def history_of(history: History, member_id: str, most: int | None = None) -> list[Dateline]:
    """What the kit has noted about someone, newest first."""
    return list(islice(_datelines(history, member_id, hidden_notes), most))


def _datelines(
    history: History, member_id: str, unshown: Callable[[History, int], set[str]]
) -> Iterator[Dateline]:
    """Of each action that concerns them, the notes that name them, and any roll."""
    index, ids = cast_history(history), _ids(history, member_id)
    left_out = cache(partial(unshown, history))
    names = {name for each in ids for name in index.names[each]}
    actions = {action for each in ids for action in index.concerning[each].values()}
    for action in sorted(actions, key=lambda action: -action.order):
        stored = (history.state.records.get(dated.fact["id"]) for dated in action.facts)
        noted = dict.fromkeys(s for s in stored if s and s.order > action.order and s.chapter)
        for each in () if action.undone else reversed(noted):
            text = each.view(Note).text
            shown = text and each.fields["id"] not in left_out(action.chapter)
            if shown and (each.kind == "roll" or any(name in text for name in names)):
                yield Dateline(action.chapter, text)


def card_of(history: History, person: Member) -> Card:
    """Someone's card."""
    mentions = [
        Dateline(entry.chapter, mention_excerpt(history, entry, person))
        for entry in mentions_of(history, person.id)
        if is_public(history, entry)
    ]
    private = history.private_people
    ties = [
        t for t in ties_of(history, person.id) if private.isdisjoint((t.source.id, t.target.id))
    ]
    lines = list(_datelines(history, person.id, private_notes))
    return (PrivateCard if person.id in private else Card)(person, ties, lines, mentions)
