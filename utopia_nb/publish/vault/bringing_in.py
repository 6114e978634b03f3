"""Bringing a vault into a campaign: the preview, and then the steps that are saved."""

from pathlib import Path
from typing import NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import plural
from utopia_nb.core.runs.current import run_of
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import Link, member
from utopia_nb.core.state.mentions import plain, with_mentions
from utopia_nb.publish.vault.additions import Additions, NewPicture, NewText
from utopia_nb.publish.vault.contents import VaultContents
from utopia_nb.publish.vault.files import VaultFiles, check_size, on_disk
from utopia_nb.story.pictures.changing import FULL_SAVE, add_picture, pin


class Arrival(NamedTuple):
    """What a note adds, and where."""

    note: str
    where: str
    words: int
    pictures: int
    private: bool


class Remark(NamedTuple):
    """Something in a file that was not understood, and what became of it."""

    note: str
    text: str
    private: bool


class Report(NamedTuple):
    """What is brought in. Shown in a cell, it tells nothing of private notes."""

    notes: list[Arrival]
    not_understood: list[Remark]

    @property
    def summary(self) -> str:
        """The totals, in a sentence."""
        words, pictures = sum(n.words for n in self.notes), sum(n.pictures for n in self.notes)
        if not self.notes:
            return "Nothing new: the campaign has had all of it."
        notes = plural(len({each.note for each in self.notes}), "note")
        return f"{notes}, with {plural(words, 'word')} and {plural(pictures, 'picture')}."

    def __repr__(self) -> str:
        lines = [f"  {each.note} → {each.where}" for each in self.notes if not each.private]
        remarks = [
            f"  {each.note}: {each.text}" for each in self.not_understood if not each.private
        ]
        return "\n".join([self.summary, *lines, *["Not understood:"] * bool(remarks), *remarks])


class Import:
    """All that a vault would add to a campaign as it stands. Making one changes nothing."""

    def __init__(self, session: Session, files: VaultFiles) -> None:
        self._session, history = session, session.history
        vault = VaultContents(session, files)
        given = {mark for each in history.prose.entries.values() for mark in each.given}
        given |= {mark for each in history.pictures.all.values() for mark in each.given}
        given |= {str(step["id"]) for step in history.steps}
        self._additions = []
        for destination in vault.destinations:
            self._additions.append(Additions(history, vault, destination, given))
            check_size(0, files.bytes_read)
        pictures = sum(len(image.whole.content) for image in vault.images.values())
        if pictures and len(session.save.content) + pictures * 1.5 > FULL_SAVE:
            raise PlayError("The save has no room for so many pictures. Leave some of them out.")
        private = {each.note.path for each in vault.destinations if each.private}
        remarks = [
            Remark(str(path), text, path in private)
            for path, texts in vault.remarks.items()
            for text in texts
        ]
        unused = "It is left out: it is neither a note nor a picture that one of them shows."
        arrivals = [self._arrival(each) for each in self._additions if each.blocks]
        if arrivals:
            remarks += [Remark(str(path), unused, bool(private)) for path in vault.others]
        self.report = Report(arrivals, remarks)

    def _arrival(self, added: Additions) -> Arrival:
        session, to = self._session, added.to
        texts = [each.text for each in added.blocks if isinstance(each, NewText)]
        name, kind = to.target.name, to.category if to.target.kind == "person" else "page"
        if to.target.kind == "chapter":
            has_come = added.blocks[0].chapter <= session.calendar.chapter
            where = name if has_come else f"{name}, which has not come yet"
        elif to.is_new:
            where = f"a new {'private ' * to.private}{kind}, {name}"
        else:
            where = f"the notes on {name}" if texts else "a map"
        words = sum(len(plain(session.history.state, text).split()) for text in texts)
        return Arrival(str(to.note.path), where, words, len(added.blocks) - len(texts), to.private)

    def save(self, *marks: str) -> None:
        """Add it all, inside a transaction. Play's Undo passes over it, as over all prose.

        `marks` are saved with the first words, as having been given.
        """
        for added in self._additions:
            if added.person:
                self._play("bring_in_person", added.person)
        state = self._session.history.state
        drawn = {(each.source, each.target, each.label) for each in state.all(Link)}
        for tie in dict.fromkeys(tie for added in self._additions for tie in added.ties):
            if tie not in drawn and member(state, tie.target):
                self._play("link", tie._asdict())
        blocks = [block for added in self._additions for block in added.blocks]
        for block in blocks:
            if isinstance(block, NewText):
                block.given, marks = [*block.given, *marks], ()
                self._write(block)
            else:
                self._show(block)

    def _play(self, rule: str, args: dict[str, object]) -> None:
        session = self._session
        session.play(session.game.find(rule), args, session.calendar.chapter, None, permanent=True)

    def _write(self, new: NewText) -> None:
        session, history = self._session, self._session.history
        held = history.prose.entries.get(new.entry)
        text = "\n\n".join(
            filter(None, [held.text if held else "", with_mentions(history.state, new.text)])
        )
        chapter = new.chapter or session.calendar.chapter
        session.write(new.entry, chapter, None, text, **new.marks, given=new.given)

    def _show(self, new: NewPicture) -> None:
        session, (image, caption) = self._session, new.embedded
        fields = {"caption": caption, "private": new.private, "given": new.given}
        picture = add_picture(session, image, new.on, chapter=new.chapter, **fields)
        for place, at in new.pins.items():
            if member(session.history.state, place):
                pin(session, picture, place, at)


def bring_in(session: Session, path: Path, *, preview: bool) -> Report:
    """A call from Python. Made again, it adds only what is new, and the vault may have gone."""
    mark = fingerprint("bring in", path.name)
    with run_of(session).calling(session, "write", mark):
        entries = session.history.prose.entries.values()
        if not path.exists() and any(mark in entry.given for entry in entries):
            return Report([], [])
        found = Import(session, on_disk(path))
        if not preview:
            found.save(mark)
        return found.report
