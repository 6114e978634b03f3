"""Costs that were left unpaid. Closing the chapter collects them, so a click always pays them."""

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import LONGEST_LINE, Named
from utopia_nb.core.text.quotes import clipped
from utopia_nb.story.oracle.complications import Idea, Subject


class Owed(Named):
    """A cost that a character owes. Its name says why, and its idea's tag what it is."""

    kind = "owed"
    idea: Idea


def owe(play: Play, why: str, tag: str, subject: Subject | None = None) -> None:
    """Leave the acting character owing a cost: a tag that the game's `costs` hook knows."""
    idea = Idea(text="", tag=tag, subject=subject)
    play.create(Owed, name=clipped(why, LONGEST_LINE), idea=idea)
