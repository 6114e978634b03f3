"""Cards: storylets that have been cast and dealt."""

from typing import Literal

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import Count, Key, Record

Status = Literal["open", "answered", "dismissed", "redrawn", "ignored"]
REMEMBERED_FOR = 26
"""For how many chapters a card is kept, so that its storylet is not dealt again."""


class Card(Record):
    """A storylet, dealt to the character `who`. It holds only ids, so its names are today's."""

    kind = "card"
    storylet: Key
    chapter: Count
    cast: dict[Key, Key]
    """The id of who or what plays each role, the lead first."""
    deeds: tuple[Key, ...] = ()
    """The deeds that it comes of."""
    after: Key = ""
    """In an arc, the id of the card that led to it."""
    status: Status = "open"
    result: Key = ""
    """Which of the storylet's `results` came of it."""
    then: Key = ""
    """The storylet that is to follow it, until that is dealt."""
    due: Count = 0
    """The chapter from which that one may come."""

    @property
    def lead(self) -> str:
        """The id of who or what it is mainly about."""
        return next(iter(self.cast.values()), "")


def open_cards(play: Play) -> list[Card]:
    """The cards that wait for an answer, oldest first."""
    stored = play.state.stored_of(Card.kind)
    return [each.view(Card) for each in stored if each.fields.get("status", "open") == "open"]
