"""The people, groups and places that a campaign meets, and the links between them."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, TypeVar
from weakref import WeakKeyDictionary

from pydantic import Field

from utopia_nb.core.play import Play
from utopia_nb.core.prompts import Option
from utopia_nb.core.records import Line, Named, Protagonist, Record, Text
from utopia_nb.core.state import State

Category = Literal["person", "organization", "place"]
Reputation = Annotated[int, Field(ge=-3, le=3)]


class Person(Named):
    """A member of the cast, which all characters share. Games add their own numbers."""

    kind = "person"
    category: Category = "person"
    pronouns: Line = ""
    role: Line = ""
    traits: tuple[Line, ...] = ()
    want: Line = ""
    secret: Line = ""
    about: Text = ""
    """A description that a rule gave them. The player's own notes are prose."""
    reputations: dict[str, Reputation] = Field(default_factory=dict)
    """What they think of each character, by the character's id."""


class Link(Record):
    """A labelled, directed tie from one member of the cast to another."""

    kind = "link"
    source: str
    target: str
    label: Line = ""


class Alias(Record):
    """What is left of a duplicate after a merge. Its id is `alias_id` of the duplicate's."""

    kind = "alias"
    duplicate: str
    kept: str


Member = Protagonist | Person
P = TypeVar("P", bound=Person)


def alias_id(duplicate: str) -> str:
    """The id of the alias that a merge leaves."""
    return f"{duplicate}:merged"


def member(state: State, member_id: str) -> Member | None:
    """Whoever has this id, or was merged with the one who had it."""
    alias = state.find(Alias, alias_id(member_id))
    return _bearer(state, alias.kept if alias else member_id)


def _bearer(state: State, member_id: str) -> Member | None:
    return state.find(Person, member_id) or state.find(Protagonist, member_id)


def _naming(state: State, bearer: Member | None) -> tuple[str, int] | None:
    return (bearer.name, state.order_of(bearer.id)) if bearer else None


class Handles:
    """What tells members of the cast apart: a name, with a number if it is shared."""

    def __init__(self, state: State) -> None:
        members: tuple[Member, ...] = (*state.all(Protagonist), *state.all(Person))
        self._named = {each.id: _naming(state, each) for each in members}
        self._people = [each.id for each in state.all(Person)]
        self._followers = state.follow(Protagonist.kind), state.follow(Person.kind)
        self.ids: dict[str, str] = {}
        names = {each.id: " ".join(each.name.split()) for each in members}
        bearers, taken = Counter(names.values()), Counter[str]()
        for member_id, name in names.items():
            handle = name
            while bearers[name] > 1 and handle in bearers:
                taken[name] += 1
                handle = f"{name} ({taken[name]})"
            self.ids[handle] = member_id
        self.of = {member_id: handle for handle, member_id in self.ids.items()}

    def outdated(self, state: State) -> bool:
        """Whether anyone has come, gone or been renamed since it was last asked."""
        return any(
            self._named.get(each) != _naming(state, _bearer(state, each))
            for follower in self._followers
            for each in follower.news()
        )

    @cached_property
    def options(self) -> list[Option]:
        """The cast for a form, newest first."""
        return [Option(name=each, label=self.of[each]) for each in self._people[::-1]]

    @cached_property
    def suggestions(self) -> list[Option]:
        """The same, for a field that is typed in."""
        return [Option(name=option.label) for option in self.options]


_HANDLES: WeakKeyDictionary[State, tuple[object, Handles]] = WeakKeyDictionary()


def handles(state: State) -> Handles:
    """The handles of the characters and the cast, worked out again only when those change."""
    versions = state.version(Protagonist.kind), state.version(Person.kind)
    checked, known = _HANDLES.pop(state, (None, None))
    if not known or (checked != versions and known.outdated(state)):
        known = Handles(state)
    _HANDLES[state] = versions, known
    return known


def someone(play: Play, model: type[P], name: str) -> P:
    """The member of the cast that a player means by an id, a name or a handle."""
    meant = member(play.state, handles(play.state).ids.get(name, name))
    return play.state.find(model, meant.id if meant else None) or play.named(model, name)


def everyone(play: Play) -> list[Option]:
    """The cast as options for a form, newest first."""
    return handles(play.state).options
