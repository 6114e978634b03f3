"""Complications that the story owes. They never hold up play."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.play import Play
from utopia_nb.core.records import Named
from utopia_nb.core.rules import Input, common_rule


class Complication(Named):
    """Shown until the player settles it. Its name says where it came from."""

    kind = "complication"


def owe_complication(play: Play, cause: str) -> Complication:
    """Put a complication on the player's list."""
    return play.create(Complication, name=cause[:1000])


@common_rule(timing="aside", tags=["shared"])
def settle(play: Play, complication: Annotated[str, Input(hidden=True)] = "") -> None:
    """Mark a complication as written into the story; by default, the oldest."""
    owed = play.state.all(Complication)
    if not owed:
        raise PlayError("No complication is owed.")
    play.remove(play.named(Complication, complication) if complication else owed[0])
