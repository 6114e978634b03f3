"""A new campaign that branches off another, which stays as it was."""

import os
import secrets
from pathlib import Path

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.ids import new_id
from utopia_nb.core.new_campaign import SO_FAR
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import CAMPAIGN, Calendar, Step
from utopia_nb.core.storage.file_names import check_name
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.core.storage.reader import header_of
from utopia_nb.publish.saves.copies import Copy
from utopia_nb.publish.saves.restoring import restore


def fork(session: Session, save: Path, chapter: int | None, seed: int | str | None = None) -> None:
    """Write a save that plays `chapter` afresh, or with None goes on from the end."""
    copy, unit, numbers = Copy.of(session), session.game.unit, session.calendar.numbers
    if chapter is not None and (type(chapter) is not int or chapter not in numbers):
        raise PlayError(f"Fork from {unit} {numbers[0]} to {numbers[-1]}, not {shorten(chapter)}.")
    check_name(save)
    origin = {"id": session.history.id, unit: chapter}
    if os.path.lexists(save):
        _check_same_fork(save, origin, unit, seed)
        return
    if chapter is not None:
        copy.steps = _before(copy, chapter)
    for mark in ("cleaned", "practice"):
        copy.header.pop(mark, None)
    copy.header.update(
        id=new_id(), forked=origin, seed=secrets.randbits(48) if seed is None else seed
    )
    parent = copy.header["id"]
    for step in copy.steps:
        step["parent"], parent = parent, step["id"]
    restore(copy, save.parent, save.name)


def _check_same_fork(save: Path, origin: Step, unit: str, seed: int | str | None) -> None:
    """A fork made again is reopened. Leaving the seed out asks for any dice, so any will do."""
    header = header_of(FileStore(save).read()) if save.is_file() else {}
    made = header.get("forked")
    if not isinstance(made, dict) or made.get("id") != origin["id"]:
        raise PlayError(f"{save.name} already exists. Choose another name for the fork.")
    if made != origin:
        was, asked = (f"{unit} {o[unit]}" if o.get(unit) else "the end" for o in (made, origin))
        change = f"from {was}, not from {asked}"
    elif seed is not None and header.get("seed") != seed:
        change = f"with seed {shorten(header.get('seed'))}, not {shorten(seed)}"
    else:
        return
    raise PlayError(
        f"{save.name} was already forked {change}. Put the arguments back to reopen it, or choose"
        " another name for a second fork."
    )


def _before(copy: Copy, chapter: int) -> list[Step]:
    """Play up to the chapter's start, with the story of that time as it now reads."""
    history, cut, was = History(copy.header), 0, 0
    for number, step in enumerate(copy.steps, 1):
        history.fold(step)
        now = history.state.find(Calendar, CAMPAIGN) or Calendar(id=CAMPAIGN)
        if not history.waiting:
            if now.chapter == chapter and (was < chapter or not now.begun):
                cut = number
            was = now.chapter
    early = {step.get("entry") for step in copy.steps[:cut]}
    kept = {
        entry.id
        for entry in history.prose.entries.values()
        if entry.is_page
        or (entry.id in early if entry.about or entry.name == SO_FAR else entry.chapter < chapter)
    }

    # A picture that is in no story, such as the cover, has chapter 0.
    pictures = {p.id: p.image for p in history.pictures.all.values() if p.chapter < chapter}
    images = set(pictures.values())

    def stays(number: int, step: Step) -> bool:
        if step["step"] == "write":
            return step["entry"] in kept
        if step["step"] in ("picture", "image"):
            return step["picture"] in pictures if "picture" in step else step["image"] in images
        return bool(step["chapter"] < chapter) if "block" in step else number < cut

    return [step for number, step in enumerate(copy.steps) if stays(number, step)]
