"""The people, groups and places that a campaign meets, and the links between them."""

from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.play import Play
from utopia_nb.core.prompts import Option
from utopia_nb.core.records import Line, Named, Record, Text

Category = Literal["person", "organization", "place"]
Reputation = Annotated[int, Field(ge=-3, le=3)]


class Person(Named):
    """A member of the cast, which all characters share. Games add their own numbers."""

    kind = "person"
    category: Category = "person"
    pronouns: Line = ""
    role: Line = ""
    traits: tuple[Line, ...] = ()
    notes: Text = ""
    reputations: dict[str, Reputation] = Field(default_factory=dict)
    """What they think of each character, by the character's id."""


class Link(Record):
    """A labelled, directed tie from one member of the cast to another."""

    kind = "link"
    source: str
    target: str
    label: Line = ""


def everyone(play: Play) -> list[Option]:
    """The cast as options for a form, newest first."""
    return [Option(name=person.id, label=person.name) for person in play.state.all(Person)[::-1]]
