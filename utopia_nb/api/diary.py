"""The story of each chapter as a list of blocks, which can be moved, hidden and deleted."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from utopia_nb.api.pages import Page, page_call
from utopia_nb.api.pictures import DiaryPicture, picture_call, pictures_of
from utopia_nb.core.errors import PlayError
from utopia_nb.core.limits import check_counts, whole
from utopia_nb.core.runs.analysis import Playable
from utopia_nb.core.runs.current import seen
from utopia_nb.core.session import Session
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.records import LAST_CHAPTER
from utopia_nb.story.diary.arranging import block_call
from utopia_nb.story.diary.chapter import blocks_of
from utopia_nb.story.diary.pages import pages_of
from utopia_nb.story.diary.public import is_public, private_notes


@dataclass(frozen=True)
class Block:
    """A passage of the player's or a line of the kit's. Its id never changes."""

    id: str
    kind: Literal["passage", "line"]
    text: str
    hidden: bool
    public: bool = field(compare=False)

    def __repr__(self) -> str:
        """A cell's output is saved in the notebook, so it quotes only what is public."""
        if self.public:
            return f"<{self.kind} {self.text!r}>"
        return f"<A {'hidden' if self.hidden else 'private'} {self.kind}>"


def place_of(before: Block | str | None, after: Block | str | None) -> dict[str, str]:
    """The side and the id of the block that another is to stand next to, if one is given."""
    sides = {"before": before, "after": after}
    return {side: _id(block) for side, block in sides.items() if block is not None}


def _id(block: Block | str) -> str:
    return str(getattr(block, "id", block))


class Diary(Playable):
    """Arranging the story changes no number, and Undo passes over it."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def blocks(self, chapter: int) -> list[Block]:
        """The passages and lines of a week or scene in order, hidden ones included."""
        check_counts(LAST_CHAPTER, 1, chapter=whole(chapter))
        session, chapter = seen(self._session), int(chapter)
        history, unshown, blocks = session.history, private_notes(session.history, chapter), []
        for each in blocks_of(session, chapter):
            left_out = history.arrangement.left_out.get(each.id)
            if isinstance(each, ProseEntry):
                text, public = plain(history.state, each.text), is_public(history, each)
                block = Block(each.id, "passage", text, bool(left_out), public)
            else:
                text = " · ".join(note.text for note in each.notes)
                public = unshown.isdisjoint(note.id for note in each.notes)
                block = Block(each.id, "line", text, bool(left_out), public)
            if text and left_out != "delete":
                blocks.append(block)
        return blocks

    def page(
        self,
        title: str,
        text: str | None = None,
        *,
        private: bool = False,
        aliases: Sequence[str] | None = None,
    ) -> Page:
        """Write the page with this title, or with no text just find it or begin it.

        `[[Title]]` links to a page, a person or a chapter, and `@Name` mentions someone. Text that
        the page has been given before changes nothing, so an edit in the widget survives Run All.
        """
        return page_call(self._session, title, text, private, aliases)

    @property
    def pages(self) -> list[Page]:
        """The pages, in the order of their titles."""
        return [Page(self._session, each.id) for each in pages_of(seen(self._session).history)]

    @property
    def deleted_pages(self) -> list[Page]:
        """The pages that can be restored."""
        history = seen(self._session).history
        return [Page(self._session, each.id) for each in pages_of(history, deleted=True)]

    def picture(
        self,
        file: str | Path | bytes,
        *,
        chapter: int | None = None,
        caption: str = "",
        private: bool = False,
        on: object = None,
        before: Block | str | None = None,
        after: Block | str | None = None,
    ) -> DiaryPicture:
        """Add a picture to a week or scene, by default the current one. The save keeps a copy.

        Or put it `on` "cover", "maps", a page, or a character or member of the cast as a portrait.
        """
        place = place_of(before, after)
        return picture_call(self._session, file, chapter, on, place, caption, private=private)

    @property
    def pictures(self) -> list[DiaryPicture]:
        """Every picture that has not been hidden or removed, oldest first."""
        return pictures_of(self._session)

    def move(
        self,
        block: Block | str,
        *,
        before: Block | str | None = None,
        after: Block | str | None = None,
    ) -> None:
        """Put a block directly before or after another of its chapter."""
        if not (place := place_of(before, after)):
            raise PlayError("Say where the block goes, with before= or after=.")
        block_call(self._session, "move", _id(block), place)

    def hide(self, block: Block | str) -> None:
        """Take a block out of the story and of shared copies. A line's dice and numbers stay."""
        block_call(self._session, "hide", _id(block), {})

    def delete(self, block: Block | str) -> None:
        """Hide a block, and leave it out of `blocks` too."""
        block_call(self._session, "delete", _id(block), {})

    def show(self, block: Block | str) -> None:
        """Bring back a block that was hidden or deleted."""
        block_call(self._session, "show", _id(block), {})
