"""Which member of the cast a player means, and whom a form offers."""

from typing import TypeVar

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person, handles, member
from utopia_nb.core.state.prompts import Option

P = TypeVar("P", bound=Person)


def someone(play: Play, model: type[P], name: str) -> P:
    """The member of the cast that a player means by an id, a name or a handle."""
    meant = member(play.state, name) or member(play.state, handles(play.state).ids.get(name, ""))
    return play.state.find(model, meant.id if meant else None) or play.named(model, name)


def everyone(play: Play) -> list[Option]:
    """The cast as options for a form, newest first."""
    return handles(play.state).options
