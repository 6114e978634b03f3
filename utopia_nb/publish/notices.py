"""The notice that a game's licence requires of every export."""

from utopia_nb.core.shipped import shipped
from utopia_nb.publish.book.contents import BookContents


def notice(reading: BookContents) -> list[str]:
    """The paragraphs of the game's `NOTICE.txt`, if it has one. They read the same as Markdown."""
    path = shipped("data") / reading.session.game.name / "NOTICE.txt"
    return path.read_text("utf-8").strip().split("\n\n") if path.is_file() else []
