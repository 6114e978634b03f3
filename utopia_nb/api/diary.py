"""The story of each chapter as a list of blocks, which can be arranged and reworded."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from utopia_nb.api.arguments import located
from utopia_nb.api.outcome import Outcome
from utopia_nb.api.pages import Page, page_call
from utopia_nb.api.pictures import DiaryPicture, picture_call, pictures_of
from utopia_nb.core.errors import PlayError
from utopia_nb.core.limits import check_counts, whole
from utopia_nb.core.runs.analysis import Playable
from utopia_nb.core.runs.current import seen
from utopia_nb.core.runs.story_calls import story_call
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.pictures import Picture
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.records import LAST_CHAPTER
from utopia_nb.story.diary import rewriting, trying
from utopia_nb.story.diary.arranging import Place, arrange, check_place, find_block, listed_blocks
from utopia_nb.story.diary.chapter import AnyBlock, Line, ids_of
from utopia_nb.story.diary.pages import pages_of
from utopia_nb.story.diary.public import is_public, private_notes
from utopia_nb.story.pictures.reading import is_public_picture

if TYPE_CHECKING:
    from utopia_nb.publish.vault.bringing_in import Report


@dataclass(frozen=True)
class Block:
    """A passage or picture of the player's, or a line of the kit's. Its id never changes."""

    id: str
    kind: Literal["passage", "line", "picture"]
    text: str
    hidden: bool
    public: bool = field(compare=False)
    rounds: tuple["Block", ...] = field(default=(), compare=False)
    """The lines that fold under it, as a fight's do. They go wherever it goes."""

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
        """The blocks of a week or scene in order, hidden ones included."""
        check_counts(LAST_CHAPTER, 1, chapter=whole(chapter))
        session, chapter = seen(self._session), int(chapter)
        unshown = private_notes(session.history, chapter)
        return [_block(session.history, each, unshown) for each in listed_blocks(session, chapter)]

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

    def bring_in(self, path: str | PathLike[str], *, preview: bool = False) -> "Report":
        """Add a Markdown file, or an Obsidian vault as a folder or a `.zip`.

        The report says where each note goes and what was not understood. With `preview`, nothing
        is added. What the campaign has had before is never added again.
        """
        from utopia_nb.publish.vault.bringing_in import bring_in  # Slow to import.

        return bring_in(self._session, located(path), preview=preview)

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
        self._arrange("move", block, place)

    def hide(self, block: Block | str) -> None:
        """Take a block out of the story and of shared copies. A line's dice and numbers stay."""
        self._arrange("hide", block, {})

    def delete(self, block: Block | str) -> None:
        """Hide a block, and leave it out of `blocks` too."""
        self._arrange("delete", block, {})

    def show(self, block: Block | str) -> None:
        """Bring back a block that was hidden or deleted."""
        self._arrange("show", block, {})

    def split(self, passage: Block | str, at: str) -> Block:
        """Cut a passage in two where the words `at` first occur, and return the second part."""
        session = self._session

        def split(call: str) -> None:
            entry, shown = _passage(session, passage), partial(plain, session.history.state)
            offset = shown(entry.text).find(at) if isinstance(at, str) else -1
            if offset < 0:
                raise PlayError("Give `at` some words of the passage, to begin the second part.")
            rewriting.split(
                session, entry, rewriting.stored_offset(entry.text, offset, shown), call=call
            )

        step = story_call(session, split, "split", _id(passage), str(at))
        history = seen(session).history
        return _block(history, history.prose.entries[step["entry"]], set())

    def join(self, first: Block | str, second: Block | str) -> None:
        """Move the words of the second passage to the end of the first."""
        session = self._session

        def join(call: str) -> None:
            rewriting.join(session, _passage(session, first), _passage(session, second), call=call)

        story_call(session, join, "join", _id(first), _id(second))

    def reword(self, line: Block | str, text: str) -> None:
        """Put one of the kit's lines in your own words, or with "" give it its own back.

        Its old words are in no shared copy. Its dice and numbers stay.
        """
        session = self._session

        def reword(call: str) -> None:
            _, found = find_block(session, _id(line))
            if not isinstance(found, Line) or found.continues or not isinstance(text, str):
                raise PlayError(
                    "Give one of the kit's lines and its new words. For a fight that continues,"
                    " give one of its .rounds. To change a passage, use write."
                )
            rewriting.reword(session, found.id, text, call=call)

        story_call(session, reword, "reword", _id(line), str(text))

    def try_out(self, result: Outcome) -> None:
        """Leave what the oracle or a table said out of the story, until you `keep` it."""
        self._decide(trying.try_out, result)

    def keep(self, result: Outcome) -> None:
        """Add a result that you tried out to the end of the story."""
        self._decide(trying.keep, result)

    def _decide(self, decide: Callable[..., None], result: Outcome) -> None:
        if not isinstance(result, Outcome):
            raise PlayError("Give what the oracle returned, such as week.inspire('wants').")
        session, action = self._session, result._action
        story_call(
            session, lambda call: decide(session, action, call=call), decide.__name__, action.id
        )

    def _arrange(self, kind: str, block: Block | str, place: Place) -> None:
        session = self._session

        def append(call: str) -> None:
            chapter, found = find_block(session, _id(block))
            at = check_place(session, chapter, place)
            arrange(session, kind, chapter, ids_of(found), at, call=call)

        story_call(session, append, kind, _id(block), place)


def _passage(session: Session, block: Block | str) -> ProseEntry:
    _, found = find_block(session, _id(block))
    if not isinstance(found, ProseEntry):
        raise PlayError("Only a passage of yours can be split or joined.")
    return found


def _block(history: History, block: AnyBlock, unshown: set[str]) -> Block:
    """A block as Python sees it. `unshown` are the notes whose words are not public."""
    hidden = ids_of(block)[0] in history.arrangement.left_out
    if isinstance(block, ProseEntry):
        text = plain(history.state, block.text)
        return Block(block.id, "passage", text, hidden, is_public(history, block))
    if isinstance(block, Picture):
        return Block(block.id, "picture", block.text, hidden, is_public_picture(history, block))
    public = unshown.isdisjoint(note.id for note in block.notes)
    if block.rewording:
        public = is_public(history, block.rewording)
    rounds = tuple(_block(history, each, unshown) for each in block.folded)
    return Block(block.id, "line", block.text, hidden, public, rounds)
