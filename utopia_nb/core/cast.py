"""The people, groups and places that a campaign meets, and the links between them."""

from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.play import Play
from utopia_nb.core.prompts import Option
from utopia_nb.core.records import Line, Named, Protagonist, Record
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


def alias_id(duplicate: str) -> str:
    """The id of the alias that a merge leaves."""
    return f"{duplicate}:merged"


def members(state: State) -> tuple[Member, ...]:
    """The characters and then the cast, oldest first."""
    return (*state.all(Protagonist), *state.all(Person))


def member(state: State, member_id: str) -> Member | None:
    """Whoever has this id, or was merged with the one who had it."""
    alias = state.find(Alias, alias_id(member_id))
    member_id = alias.kept if alias else member_id
    return state.find(Person, member_id) or state.find(Protagonist, member_id)


def everyone(play: Play) -> list[Option]:
    """The cast as options for a form, newest first."""
    return [Option(name=person.id, label=person.name) for person in play.state.all(Person)[::-1]]
