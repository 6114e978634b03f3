"""The parts of the book after the story, which a game or a player can add to."""

from typing import Any, NamedTuple

from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.publish.book.readings import Reading


class Section(NamedTuple):
    """A part of the book, with a line in the contents."""

    id: str
    title: str
    html: str
    """`Markup`, or a plain string to be shown as text."""
    reading: Reading = "story"
    """The first way of reading the book that shows it."""


sections: GameHook[[Any], Section | None] = GameHook(lambda book: book.session.game)
"""Given the `BookContents`. Join with `.at(order)`: cast 10, network 20, charts 25, sheet 30."""
