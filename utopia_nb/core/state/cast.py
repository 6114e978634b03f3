"""The people, groups and places that a campaign meets, and the links between them."""

from collections import Counter
from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from utopia_nb.core.names import fold
from utopia_nb.core.state.cache import cached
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
    quoted: ClassVar[tuple[str, ...]] = ("name", "role", "traits", "look", "want")
    category: Category = "person"
    pronouns: Line = ""
    role: Line = ""
    traits: tuple[Line, ...] = ()
    look: Line = ""
    want: Line = ""
    secret: Secret = Field(default="", repr=False)
    about: Text = ""
    """A description that a rule gave them. The player's own notes are prose."""
    dead: bool = False
    """Dead or gone for good. They stay in the sphere, and the kit never casts them."""
    reputations: dict[Key, Reputation] = Field(default_factory=dict)
    """What they think of each character, by the character's id."""


class Link(Record):
    """A labelled, directed tie from one member of the cast to another."""

    kind = "link"
    source: Key
    target: Key
    label: Line = ""


Member = Protagonist | Person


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


class Handles:
    """What tells members of the cast apart: a name, with a number if it is shared."""

    def __init__(self, state: State) -> None:
        self._cast = state.all(Person)
        everyone = (*state.all(Protagonist), *self._cast)
        self.of = {each.id: " ".join(unquoted(each.name).split()) for each in everyone}
        bearers, taken = Counter(self.of.values()), Counter[str]()
        for member_id, name in [each for each in self.of.items() if bearers[each[1]] > 1]:
            while self.of[member_id] in bearers:
                taken[name] += 1
                self.of[member_id] = f"{name} ({taken[name]})"
        self.ids = dict(zip(self.of.values(), self.of, strict=True))

    @cached_property
    def folded(self) -> dict[str, str]:
        """Ids by the `fold` of a handle."""
        return {fold(handle): each for handle, each in reversed(self.ids.items())}

    @cached_property
    def options(self) -> list[Option]:
        """The cast for a form, newest first."""
        return [_option(each.id, self.of[each.id]) for each in self._cast[::-1]]

    @cached_property
    def suggestions(self) -> list[Option]:
        """The same, for a field in which a name is typed."""
        return [_option(each.label, "") for each in self.options]


@lru_cache(maxsize=4096)
def _option(name: str, label: str) -> Option:
    """Any change to the cast makes new `Handles`, and nearly all of its options are as before."""
    return Option(name=name, label=label)


def names_version(state: State) -> object:
    """Changes whenever a name in the cast may have."""
    return state.version(Person.kind), [(each.id, each.name) for each in state.all(Protagonist)]


@cached(names_version)
def handles(state: State) -> Handles:
    """The handles of the characters and the cast."""
    return Handles(state)
