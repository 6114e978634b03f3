"""Moving, hiding, deleting and showing the blocks of the story. None of it changes the books."""

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.runs.current import run_of
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.story.diary.chapter import blocks_of


def chapter_of(session: Session, block: str) -> int:
    """The chapter whose story holds a block."""
    chapter = _chapter(session.history, block)
    if chapter is None or all(each.id != block for each in blocks_of(session, chapter)):
        raise PlayError(
            f"The diary has no passage or line {shorten(block)}. Give one from diary.blocks()."
        )
    return chapter


def _chapter(history: History, block: str) -> int | None:
    if entry := history.prose.entries.get(block):
        return entry.chapter
    return history.state.stored(block).chapter if history.state.has(block) else None


def check_place(session: Session, chapter: int, place: dict[str, str]) -> None:
    """Refuse a place that is not next to one block of this chapter."""
    if len(place) > 1:
        raise PlayError("Give either before= or after=, not both.")
    for anchor in place.values():
        if (other := chapter_of(session, anchor)) != chapter:
            unit = session.game.unit
            raise PlayError(f"That block is in {unit} {other}. Give one in {unit} {chapter}.")


def block_call(session: Session, kind: str, block: str, place: dict[str, str]) -> None:
    """Append a `move`, `hide`, `delete` or `show` step, unless the save holds this call's."""
    run, call = run_of(session), fingerprint(kind, block, place)
    with run.calling(session, kind, call):
        index, made = recorded(session.history), run.counts[call, ""]
        earlier = index.calls.get(call, {}).get("", [])
        if made < len(earlier):
            run.reach(index.positions[earlier[made]])
        else:
            chapter = chapter_of(session, block)
            check_place(session, chapter, place)
            if block in place.values():
                raise PlayError("A block cannot be moved next to itself. Give another.")
            session.append(kind, {"chapter": chapter, "block": block, **place, "call": call})
        run.counts[call, ""] += 1
