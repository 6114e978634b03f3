"""How the book opens: with its heroes, and the city that they live in."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import NamedTuple

from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import Person
from utopia_nb.core.state.records import Protagonist
from utopia_nb.publish.book.cast import notes_about

MOST_PLACES = 12


class Introduction(NamedTuple):
    """What a game tells a stranger about a character and their city. It holds no numbers."""

    calling: str = ""
    """What they are, in a line."""
    details: Sequence[str] = ()
    city: str = ""
    about_city: Sequence[str] = ()
    """A sentence that sums it up, and then any others."""


class Hero(NamedTuple):
    """A character as the reader first meets them."""

    id: str
    name: str
    calling: str
    details: list[str]
    notes: str


class Opening(NamedTuple):
    """The heroes and their city."""

    heroes: list[Hero]
    city: str
    about_city: list[str]
    landmarks: list[Person]
    """The first places and organizations that the story came to."""


def opening_of(session: Session) -> Opening:
    """Every character, the retired too, and the city as their game describes it."""
    game, state, heroes, told = session.game, session.history.state, [], Introduction()
    for each in state.all(Protagonist):
        if game.introduction:
            told = resolve_name(game.introduction)(game.play(state, session.pack_folder, each.id))
        details, notes = list(filter(None, told.details)), notes_about(session.history, each.id)
        heroes.append(Hero(each.id, each.name, told.calling, details, notes))
    landmarks = [each for each in state.all(Person) if each.category != "person"][:MOST_PLACES]
    return Opening(heroes, told.city, list(filter(None, told.about_city)), landmarks)
