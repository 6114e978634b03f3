"""Ties between members of the cast."""

from typing import Annotated

from utopia_nb.core.cast import Link, Person, everyone
from utopia_nb.core.errors import PlayError
from utopia_nb.core.play import Play
from utopia_nb.core.records import Line
from utopia_nb.core.rules import Input, common_rule


@common_rule(timing="aside", tags=["shared"])
def link(
    play: Play,
    source: Annotated[str, Input("From", everyone)],
    target: Annotated[str, Input("To", everyone)],
    label: Annotated[Line, Input("Tie", hint="owes money to")] = "",
) -> None:
    """Draw a labelled arrow from one member of the cast to another."""
    start, end = play.named(Person, source), play.named(Person, target)
    if start.id == end.id:
        raise PlayError("A link joins two different members of the cast.")
    play.create(Link, who=None, source=start.id, target=end.id, label=label)


@common_rule(timing="aside", tags=["shared"])
def unlink(play: Play, link: str) -> None:
    """Remove a link, given its id."""
    play.remove(play.state.get(Link, link))
