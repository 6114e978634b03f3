"""What each note of a vault becomes: part of a chapter, a member of the cast, a map or a page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from utopia_nb.core.ids import fingerprint, new_id
from utopia_nb.core.names import fold
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import Category, handles
from utopia_nb.core.state.links import Target, chapter_target, target_of
from utopia_nb.core.state.prose import new_page_id
from utopia_nb.core.state.records import LAST_CHAPTER
from utopia_nb.publish.vault.notes import ORIGIN, VaultNote
from utopia_nb.story.diary.pages import LONGEST_TITLE, page_titled

KINDS = ("type", "category", "iron-vault-kind")
"""The properties that may say what a note is."""
CATEGORIES: dict[str, Category] = {
    **dict.fromkeys(["person", "people", "npc", "character", "cast", "contact"], "person"),
    **dict.fromkeys(["organization", "organisation", "faction"], "organization"),
    **dict.fromkeys(["place", "location"], "place"),
}
_UNITS = ("week", "scene", "session", "chapter", "night")


@dataclass
class Destination:
    """Where a note goes. `title` is what its name has after a chapter's number."""

    note: VaultNote
    target: Target
    is_new: bool = False
    private: bool = False
    category: Category = "person"
    title: str = ""

    @property
    def mark(self) -> str:
        """What a page or someone's notes know the note by, if it is brought in again."""
        return fingerprint("vault", self.note.path.as_posix())


class Sorter:
    """Decides where notes go, so that no two new pages get one title."""

    def __init__(self, session: Session) -> None:
        self._session, self._history = session, session.history
        self._unit = session.game.unit
        units = "|".join({self._unit, *_UNITS})
        self._numbered = re.compile(
            rf"(?P<unit>{units})[\s_-]*0*(?P<number>\d{{1,5}})(?:[\s:._–—-]+(?P<title>\D.*))?",
            re.IGNORECASE,
        )
        self._titles: dict[str, int] = {}
        entries = self._history.prose.entries.values()
        self._brought = {mark: e.about or e.id for e in entries for mark in e.given}

    def sorted(self, note: VaultNote) -> Iterator[Destination]:
        """Any parts of a note under headings such as "Week 3", and before them the rest."""
        private = _is_private(note)
        if whole := self._known(note, private=private) or self._chapter(note, private=private):
            yield whole
            return
        if self._numbered.fullmatch(note.path.stem):  # The campaign has no such chapter.
            note.take(self._unit)
            said = (f"**{text}**\n\n" for name in ("title", "plan") for text in note.take(name))
            note.blocks[:0] = said
        parts = [] if ORIGIN in note.properties else list(self._chapters_in(note, private=private))
        if note.blocks or note.properties or not parts:
            yield (not private and self._member(note)) or self.page(note, private=private)
        yield from parts

    def _known(self, note: VaultNote, *, private: bool) -> Destination | None:
        """What the note went out as, or came in as before."""
        found = Destination(note, Target("missing", "", ""), private=private)
        went_as = " ".join(note.values(ORIGIN)).partition(" ")[0]
        for each in (self._brought.get(found.mark, ""), went_as):
            target = target_of(self._history.state, each)
            if target and target.kind != "chapter" and private <= target.private:
                return replace(found, target=target, private=target.private)
        return None

    def _chapter(self, note: VaultNote, *, private: bool) -> Destination | None:
        by_property = (f"{unit} {n}" for unit in (self._unit, *_UNITS) for n in note.values(unit))
        for name in (note.path.stem, *by_property):
            if found := self._chapter_called(name, note, private=private):
                note.take(name.partition(" ")[0].lower())
                found.title = found.title if name == note.path.stem else note.path.stem
                return found
        return None

    def _chapter_called(self, name: str, note: VaultNote, *, private: bool) -> Destination | None:
        """Only the game's own word for a chapter can name one that has not come yet."""
        if found := self._numbered.fullmatch(name.strip()):
            calendar, number = self._session.calendar, int(found["number"])
            last = LAST_CHAPTER if found["unit"].lower() == self._unit else calendar.chapter
            if calendar.first <= number <= last:
                target = chapter_target(self._history.state, number)
                return Destination(note, target, private=private, title=found["title"] or "")
        return None

    def _chapters_in(self, note: VaultNote, *, private: bool) -> Iterator[Destination]:
        """Take out each section whose heading names a chapter."""
        blocks, note.blocks, depth = note.blocks, [], 0
        section = note
        for block in blocks:
            hashes, heading, *_ = *block.split(maxsplit=1), ""
            level = len(hashes) if set(hashes) == {"#"} else 0
            part = VaultNote(note.path, {}, [])
            if level and (chapter := self._chapter_called(heading, part, private=private)):
                section, depth = part, level
                yield chapter
            else:
                section = note if 0 < level <= depth else section
                section.blocks.append(block)

    def _member(self, note: VaultNote) -> Destination | None:
        """A note's properties, tags or folders may say that it is about one of the cast."""
        said = note.values(*KINDS)
        hints = said or [*_tags(note), *reversed(note.path.parent.parts)]
        named = (CATEGORIES.get(hint.lower().removesuffix("s")) for hint in hints)
        if not (category := next(filter(None, named), None)):
            return None
        name, known = _title(note), handles(self._history.state)
        same = known.ids.get(note.path.stem) or known.ids.get(name) or known.folded.get(fold(name))
        target = same and target_of(self._history.state, same)
        new = Target("person", new_id(), name)
        return Destination(note, target or new, is_new=not target, category=category)

    def page(self, note: VaultNote, *, private: bool, title: str = "") -> Destination:
        """A new page, whose title gets a number if it is taken."""
        free = wanted = re.sub(r"[\[\]|]", " ", title or _title(note))[: LONGEST_TITLE - 10].strip()
        if not fold(wanted):
            free = wanted = "Untitled"
        while fold(free) in self._titles or page_titled(self._history, free):
            self._titles[fold(wanted)] = number = self._titles.get(fold(wanted), 1) + 1
            free = f"{wanted} {number}"
        self._titles.setdefault(fold(free), 1)
        target = Target("page", new_page_id(), " ".join(free.split()), private)
        return Destination(note, target, is_new=True, private=private)


def _title(note: VaultNote) -> str:
    """Its name or title, if that fits on a line of a list; otherwise its file's."""
    given = (each for each in note.values("name", "title") if len(each) < LONGEST_TITLE - 10)
    return " ".join(next(given, note.path.stem).split()) or "Untitled"


def _tags(note: VaultNote) -> list[str]:
    return re.findall(r"[^\s,#]+", " ".join(note.values("tags", "tag")))


def _is_private(note: VaultNote) -> bool:
    """Any of the usual ways to keep a note from being published."""
    said = {name: "".join(note.values(name)).lower() for name in ("private", "publish")}
    labels = map(str.lower, (*_tags(note), *note.path.parent.parts))
    return said["private"] in ("true", "yes") or said["publish"] == "false" or "private" in labels
