"""The people, groups and places that a campaign meets, and the links between them."""

from collections import Counter
from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeVar

from pydantic import Field

from utopia_nb.core.rules.cache import once_for_each
from utopia_nb.core.rules.hooks import GameHook, Hook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import (
    Alias,
    Key,
    Line,
    Named,
    Protagonist,
    Record,
    Secret,
    Text,
    alias_id,
)
from utopia_nb.core.state.state import State
from utopia_nb.core.text.quotes import unquoted

Category = Literal["person", "organization", "place"]
Reputation = Annotated[int, Field(ge=-3, le=3)]


class Person(Named):
    """A member of the cast, which all characters share. Games add their own numbers."""

    kind = "person"
    quoted: ClassVar[tuple[str, ...]] = ("name", "role", "traits", "want")
    category: Category = "person"
    pronouns: Line = ""
    role: Line = ""
    traits: tuple[Line, ...] = ()
    want: Line = ""
    secret: Secret = Field(default="", repr=False)
    about: Text = ""
    """A description that a rule gave them. The player's own notes are prose."""
    reputations: dict[Key, Reputation] = Field(default_factory=dict)
    """What they think of each character, by the character's id."""


class Link(Record):
    """A labelled, directed tie from one member of the cast to another."""

    kind = "link"
    source: Key
    target: Key
    label: Line = ""


Member = Protagonist | Person
P = TypeVar("P", bound=Person)

circumstances: Hook[[Play], object] = GameHook()
"""Whatever `Play.reputation` depends on besides a person's own record, if anything."""


def member(state: State, member_id: str) -> Member | None:
    """Whoever has this id, or was merged with the one who had it."""
    alias = state.find(Alias, alias_id(member_id))
    return _bearer(state, alias.kept if alias else member_id)


def last_name(state: State, member_id: str) -> str | None:
    """What someone is called, or was called when they were removed from the cast."""
    alias = state.find(Alias, alias_id(member_id))
    member_id = alias.kept if alias else member_id
    if bearer := _bearer(state, member_id):
        return bearer.name
    gone = state.removed(member_id)
    return gone.text("name") if gone else None


def _bearer(state: State, member_id: str) -> Member | None:
    return state.find(Person, member_id) or state.find(Protagonist, member_id)


class _Naming(NamedTuple):
    """Sorts the characters first, and then by arrival."""

    in_cast: bool
    order: int
    id: str
    name: str


@lru_cache(maxsize=8192)
def _option(name: str, label: str = "") -> Option:
    return Option(name=name, label=label)


class Handles:
    """What tells members of the cast apart: a name, with a number if it is shared."""

    def __init__(self, namings: list[_Naming]) -> None:
        self._namings = namings
        self.of = {each.id: each.name for each in namings}
        bearers, taken = Counter(self.of.values()), Counter[str]()
        shared = {name for name, count in bearers.items() if count > 1}
        for member_id, name in [each for each in self.of.items() if each[1] in shared]:
            while self.of[member_id] in bearers:
                taken[name] += 1
                self.of[member_id] = f"{name} ({taken[name]})"
        self.ids = dict(zip(self.of.values(), self.of, strict=True))

    @cached_property
    def options(self) -> list[Option]:
        """The cast for a form, newest first."""
        return [_option(each.id, self.of[each.id]) for each in self._namings[::-1] if each.in_cast]

    @cached_property
    def suggestions(self) -> list[Option]:
        """The same, for a field that is typed in."""
        return [_option(option.label) for option in self.options]


class _Register:
    """Everyone's name, read again only when their record changes."""

    def __init__(self, state: State) -> None:
        self._followers = state.follow(Protagonist.kind), state.follow(Person.kind)
        self._named: dict[str, _Naming] = {}
        self._handles: Handles | None = None
        for each in (*state.all(Protagonist), *state.all(Person)):
            self._read(state, each.id)

    def handles(self, state: State) -> Handles:
        """The same handles, until someone comes, goes or is renamed."""
        for follower in self._followers:
            for member_id in follower.news():
                self._read(state, member_id)
        self._handles = self._handles or Handles(sorted(self._named.values()))
        return self._handles

    def _read(self, state: State, member_id: str) -> None:
        bearer, was = _bearer(state, member_id), self._named.get(member_id)
        if bearer:
            name, order = " ".join(unquoted(bearer.name).split()), state.order_of(member_id)
            self._named[member_id] = _Naming(bearer.kind == Person.kind, order, member_id, name)
        elif was:
            del self._named[member_id]
        if was != self._named.get(member_id):
            self._handles = None


_register = once_for_each(_Register)


def handles(state: State) -> Handles:
    """The handles of the characters and the cast, worked out again only when those change."""
    state.version(Protagonist.kind)
    state.version(Person.kind)
    return _register(state).handles(state)


def someone(play: Play, model: type[P], name: str) -> P:
    """The member of the cast that a player means by an id, a name or a handle."""
    meant = member(play.state, handles(play.state).ids.get(name, name))
    return play.state.find(model, meant.id if meant else None) or play.named(model, name)


def everyone(play: Play) -> list[Option]:
    """The cast as options for a form, newest first."""
    return handles(play.state).options
