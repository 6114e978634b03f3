"""Ties between characters and members of the cast."""

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.choosing_cast import someone
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Link, Person, handles, member
from utopia_nb.core.state.records import Key, Line, Name, Protagonist


def _end(play: Play, name: str) -> str:
    """The id of a character or a member of the cast."""
    if found := member(play.state, handles(play.state).ids.get(name, name)):
        return found.id
    characters = (each for each in play.state.all(Protagonist) if fold(each.name) == fold(name))
    return (next(characters, None) or someone(play, Person, name)).id


@common_rule(timing="aside", tags=["shared", "pair", "edit"])
def link(play: Play, source: Name, target: Name, label: Line = "") -> None:
    """Draw a labelled arrow from one member of the cast, or a character, to another.

    A pair can have several. From Python, a second link between one pair needs a `key=`.
    """
    start, end = _end(play, source), _end(play, target)
    if start == end:
        raise PlayError("A link joins two different members of the cast.")
    play.create(Link, who=None, source=start, target=end, label=label)


@common_rule(timing="aside", tags=["shared", "edit"])
def unlink(play: Play, link: Key) -> None:
    """Remove a link, given its id or what `link` returned."""
    play.remove(play.state.get(Link, link))
