"""A campaign on a site: its book, and the shared notebook that readers play on from."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.installed import find_game
from utopia_nb.publish.binder.repository import page_name
from utopia_nb.publish.binder.requirements import requirement_of
from utopia_nb.publish.book.contents import BookChapter, BookContents
from utopia_nb.publish.book.pages import book
from utopia_nb.publish.exporting import Export
from utopia_nb.publish.saves.copies import Copy
from utopia_nb.publish.work import Work, finished

PLAY_ON = "play-on"
"""The site's address `play-on/NAME/3` makes a copy of NAME that goes on after chapter 3."""


class Published(NamedTuple):
    """One campaign. Both files are exports, so neither holds anything private."""

    name: str
    """The stem of both files."""
    title: str
    byline: str
    book: bytes
    notebook: bytes


class _WithLinks(BookContents):
    name = ""

    def chapters(self) -> Iterator[tuple[float, BookChapter]]:
        """Each ends with the link that plays on from it."""
        for done, each in super().chapters():
            words = f"Play on from {each.heading.lower()} in a copy of your own"
            link = f"[{words}](./#{PLAY_ON}/{quote(self.name)}/{each.number})"
            yield done, each._replace(own_cells=[*each.own_cells, link])


def published(saves: Sequence[Path]) -> list[Published]:
    """The campaigns in these saves."""
    made: list[Published] = []
    for save in dict.fromkeys(each.expanduser().resolve() for each in saves):
        made.append(_published(Session(save, find_game), page_name(save, [p.name for p in made])))
    return made


def _published(session: Session, name: str) -> Published:
    if requirement_of(session.game).line:
        raise PlayError(
            f"{session.save.path.name} is a campaign of {session.game.title}, and a site has only"
            " the kit's own games. Export its book, or share it on Binder."
        )
    export = Export(session, "notebook")
    notebook = finished(export.writing(), lambda _: None)

    def writer(_: Copy, reading: BookContents) -> Work[Published]:
        linked = _WithLinks(**vars(reading))
        linked.name = name
        pages = yield from book(linked)
        return Published(name, reading.own_cells.title, reading.byline, pages, notebook)

    return finished(export.made_by(writer), lambda _: None)
