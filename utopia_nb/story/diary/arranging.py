"""Moving, hiding, deleting and showing the blocks of the story. None of it changes the books."""

from collections.abc import Sequence

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.story.diary.chapter import AnyBlock, blocks_of, ids_of, is_empty
from utopia_nb.story.diary.lines import folded

Place = dict[str, str]
"""The id of a block under "before" or "after". Empty where no place is given."""


def listed_blocks(session: Session, chapter: int) -> list[AnyBlock]:
    """The blocks that are shown or hidden, as Python lists them."""
    left_out = session.history.arrangement.left_out
    blocks = (b for b in blocks_of(session, chapter) if left_out.get(b.id, "hide") == "hide")
    return folded(session.history.state, (b for b in blocks if not is_empty(b)), left_out)


def find_block(session: Session, block: str) -> tuple[int, AnyBlock]:
    """A block with any lines that are folded under it, and its chapter."""
    history = session.history
    if (chapter := _chapter(history, block.removesuffix("+"))) is not None:
        every = blocks_of(session, chapter)
        taken_out = folded(history.state, every, history.arrangement.left_out)
        for each in (*listed_blocks(session, chapter), *taken_out, *every):
            if each.id == block:
                return chapter, each
    raise PlayError(
        f"The diary has no passage or line {shorten(block)}. Give one from diary.blocks()."
    )


def _chapter(history: History, block: str) -> int | None:
    if found := history.prose.entries.get(block) or history.pictures.all.get(block):
        return found.chapter
    return history.state.stored(block).chapter if history.state.has(block) else None


def check_place(session: Session, chapter: int, place: Place) -> Place:
    """A place next to one block of this chapter, as it is saved: outside a fight's rounds."""
    if len(place) > 1:
        raise PlayError("Give either before= or after=, not both.")
    for side, anchor in place.items():
        other, block = find_block(session, anchor)
        if other != chapter:
            unit = session.game.unit
            raise PlayError(f"That block is in {unit} {other}. Give one in {unit} {chapter}.")
        return {side: ids_of(block)[-1 if side == "after" else 0]}
    return {}


def check_ids(session: Session, chapter: int, ids: Sequence[str]) -> None:
    """Refuse ids that a chapter no longer has, as when its view is out of date."""
    if not ids or not {block.id for block in blocks_of(session, chapter)}.issuperset(ids):
        raise PlayError("That part of the story is no longer there. It may have been undone.")


def arrange(
    session: Session, kind: str, chapter: int, ids: Sequence[str], place: Place, **marks: object
) -> None:
    """Append one of `STORY_STEPS` for some blocks, which keep their order."""
    if not set(ids).isdisjoint(place.values()):
        raise PlayError("A block cannot be moved next to itself. Give another.")
    along = {"along": list(ids[1:])} if ids[1:] else {}
    session.append(kind, {"chapter": chapter, "block": ids[0], **along, **place, **marks})
