"""What one note adds to a campaign. Nothing is saved here."""

import re
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint, new_id
from utopia_nb.core.names import fold
from utopia_nb.core.state.cast import member
from utopia_nb.core.state.history import History
from utopia_nb.core.state.pictures import COVER, MAPS, STORY
from utopia_nb.core.state.prose import named_entry, notes_entry
from utopia_nb.core.state.records import LONGEST_LINE, LONGEST_TEXT
from utopia_nb.publish.vault.contents import Around, VaultContents
from utopia_nb.publish.vault.destinations import CATEGORIES, KINDS, Destination
from utopia_nb.publish.vault.notes import BREAK, ORIGIN, digest, property_words
from utopia_nb.publish.vault.obsidian import KIT_LINE, Embedded, Translation
from utopia_nb.story.diary.pages import LONGEST_TITLE, MOST_ALIASES
from utopia_nb.story.pictures.changing import side_for
from utopia_nb.story.pictures.reading import cover_of, portrait_of

_LINKED = re.compile(r"(?P<before>[^\[]*)\[\[(?P<name>[^\[\]|]+)(?:\|[^\[\]]*)?\]\](?P<after>.*)")
_POINT = re.compile(r" (\d\d?(?:\.\d+)?|100(?:\.0)?) (\d\d?(?:\.\d+)?|100(?:\.0)?)")


@dataclass
class NewText:
    """Words for a new entry, or for the end of one. `marks` are saved with them."""

    entry: str
    chapter: int
    marks: dict[str, Any]
    pieces: list[str] = field(default_factory=list)
    given: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """All of it, as stored prose."""
        return "".join(self.pieces).lstrip("\n").rstrip()


@dataclass
class NewPicture:
    """A picture, what it goes on, and its pins by their places' ids."""

    embedded: Embedded
    on: str
    chapter: int = 0
    private: bool = False
    pins: dict[str, tuple[float, float]] = field(default_factory=dict)
    given: list[str] = field(default_factory=list)


class NewTie(NamedTuple):
    """A link in the sphere."""

    source: str
    target: str
    label: str


class Additions:
    """A block or a property is left out only if the campaign has had it.

    Either it went out from this very save, or its mark is `given`, as it was brought in before.
    """

    def __init__(
        self, history: History, vault: VaultContents, to: Destination, given: Set[str]
    ) -> None:
        self.to, self._history, self._vault, self._given = to, history, vault, given
        self.blocks: list[NewText | NewPicture] = []
        self.person: dict[str, Any] = {}
        self.ties: list[NewTie] = []
        note, target = to.note, to.target
        self._around = Around(vault, note.path)
        self._chapter = int(target.id.partition(":")[2]) if target.kind == "chapter" else 0
        self._is_map = note.values("type") == ["map"]
        origin = " ".join(note.take(ORIGIN)).split()
        self._is_kits = bool(origin)
        self._went_out = set(origin[2:]) if origin[1:] and origin[1] in given else set()
        self._counts: Counter[str] = Counter()
        self._pages: dict[bool, NewText] = {}
        self._open: NewText | None = None
        """The text that the next block continues."""

        marks = {
            name: self._mark(property_words(name, each.values or [each.lines]))
            for name, each in note.properties.items()
        }
        note.properties = {name: each for name, each in note.properties.items() if marks[name]}
        blocks = [(block, self._mark(block)) for block in note.blocks]
        has_had = to.mark in given or self._went_out
        if note.properties or any(mark for _, mark in blocks) or not has_had:
            self._add_all(blocks, [to.mark, *filter(None, marks.values())])

    def _mark(self, text: str) -> str:
        """What a block or a property is known by. Nothing if the campaign has had it."""
        self._counts[short := digest(text)] += 1
        place = self._chapter or self.to.note.path.stem
        mark = fingerprint("vault", place, text.split(), self._counts[short])
        return "" if mark in self._given or short in self._went_out else mark

    def _add_all(self, blocks: list[tuple[str, str]], marks: list[str]) -> None:
        if self._chapter:
            self._add_title_and_plan()
        elif self._is_map and self._add_map(blocks):
            self.to.is_new = False
        elif self.to.target.kind == "person":
            self._add_person()
        else:
            self._add_page()
        for block, mark in blocks:
            if block.strip() == BREAK:
                self._open = None
            elif mark:
                self._add_block(block, mark)
        self._add_other_properties()
        texts = [each for each in self.blocks if isinstance(each, NewText)]
        if any(len(each.text) + self._length(each) > LONGEST_TEXT for each in texts):
            raise PlayError(
                f"{self.to.note.path} is longer than the {LONGEST_TEXT:,} characters that an entry"
                " may be. Split it."
            )
        if self.blocks:
            self.blocks[0].given += marks

    def _length(self, text: NewText) -> int:
        entry = self._history.prose.entries.get(text.entry)
        return len(entry.text) + 2 if entry else 0

    def _new_text(self, entry: str, **marks: object) -> NewText:
        self.blocks.append(text := NewText(entry, self._chapter, marks))
        return text

    # Properties

    def _add_title_and_plan(self) -> None:
        """One that the chapter already has stays, and the note's becomes a passage."""
        note, to = self.to.note, self.to
        title = [to.title] * bool(to.title and to.mark not in self._given)
        for name, values in (("title", title + note.take("title")), ("plan", note.take("plan"))):
            text = ": ".join(dict.fromkeys(values))
            held = self._history.prose.entries.get(entry := named_entry(self._chapter, name))
            if text and not (held and held.text == text):
                is_free = not (to.private or (held and held.text) or entry in self._vault.claimed)
                self._vault.claimed.add(entry)
                marks = {"name": name} if is_free else {"private": to.private}
                self._new_text(entry if is_free else new_id(), **marks).pieces.append(text)

    def _add_page(self) -> None:
        to, note, marks = self.to, self.to.note, dict[str, object]()
        if to.is_new:
            names = note.values("aliases", "alias") + [note.path.stem] * (not self._is_kits)
            aliases = list(dict.fromkeys(each for each in names if each != to.target.name))
            marks = {"name": to.target.name, "private": to.private}
            if len(aliases) <= MOST_ALIASES and all(map(_fits_a_link, aliases)):
                marks["aliases"] = aliases
                note.take("aliases", "alias")
        self._pages[to.private] = self._new_text(to.target.id, **marks)
        self._add_named_picture("cover", COVER, is_taken=bool(cover_of(self._history)))

    def _add_person(self) -> None:
        """The details of someone who is known stay as they are."""
        note, target = self.to.note, self.to.target
        known = member(self._history.state, target.id)
        if self.to.is_new:
            self.person = {"person": target.id, "name": target.name, "category": self.to.category}
        for name in ("role", "pronouns", "want", "traits"):
            values = note.values(name)
            value = tuple(values) if name == "traits" else ", ".join(values)
            if value == getattr(known, name, None):
                note.take(name)
            elif self.person and 0 < len(", ".join(values)) <= LONGEST_LINE:
                self.person[name] = value
                note.take(name)
        ties = [self._linked(each) for each in note.values("ties")]
        if all(tie and tie[1] != target.id and len(tie[0]) <= LONGEST_LINE for tie in ties):
            self.ties = [NewTie(target.id, tie[1], tie[0]) for tie in ties if tie]
            note.take("ties")
        self._open = self._new_text(notes_entry(target.id), name="notes")
        self._add_named_picture("portrait", target.id, is_taken=self._has_portrait)

    def _add_map(self, blocks: list[tuple[str, str]]) -> bool:
        """A map's note shows one picture and has no words. Its block is taken out of `blocks`."""
        note, around = self.to.note, Around(self._vault, self.to.note.path, side_for(MAPS))
        shown = Translation(around, "".join(block for block, _ in blocks), self._is_kits)
        if shown.text.strip() or shown.comments or len(shown.pictures) != 1:
            return False
        marks, pins = [blocks.pop()[1]], [self._linked(each) for each in note.values("pins")]
        added = NewPicture(shown.pictures[0], MAPS, private=self.to.private, given=marks)
        self.blocks.append(added)
        points = {pin[1]: found for pin in pins if pin and (found := _POINT.fullmatch(pin[2]))}
        added.pins = {place: (float(at[1]), float(at[2])) for place, at in points.items()}
        if len(points) == len(pins):
            note.take("pins")
        return True

    def _linked(self, value: str) -> tuple[str, str, str] | None:
        """The words before a link to one of the cast, their id, and the words after it."""
        found = _LINKED.fullmatch(value)
        target = found and self._around.target(found["name"])
        if found and target and target.kind == "person":
            return found["before"].strip(), target.id, found["after"]
        return None

    def _add_named_picture(self, name: str, on: str, *, is_taken: bool) -> None:
        """A property that names a picture. If its place is taken, the note shows it instead."""
        note, around = self.to.note, self._around
        value = "".join(note.values(name)[:1]).lstrip("!")
        embed = f"!{value}" if value.startswith("[") else f"![[{value}]]"
        if not value or not (found := Translation(around, embed, self._is_kits).pictures):
            return
        note.take(name)
        if is_taken or self.to.private:
            self._add_picture(found[0])
        else:
            self.blocks.append(NewPicture(found[0], on))

    def _add_other_properties(self) -> None:
        note, target = self.to.note, self.to.target
        note.take("private", "publish")
        kinds = (*CATEGORIES, "page", "map", "campaign", "chapter", self._history.state.pages.unit)
        for name in (*KINDS, "name", "title"):
            if " ".join(note.values(name)).lower() in (*kinds, target.name.lower()):
                note.take(name)
        if tags := re.findall(r"[^\s,#]+", " ".join(note.take("tags", "tag"))):
            self._text(private=self.to.private).pieces.append("\n\n#" + " #".join(tags))
        if lines := "\n".join(each.lines for each in note.properties.values()):
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", lines))])
            self._text(private=self.to.private).pieces.append(f"\n\n{fence}yaml\n{lines}\n{fence}")
            names = ", ".join(note.properties)
            self._around.remark(f"These properties are kept as text at its end: {names[:200]}.")

    # The body

    def _add_block(self, block: str, mark: str) -> None:
        translation = Translation(self._around, block, self._is_kits)
        stands_alone = self._chapter and block.startswith(KIT_LINE)
        if stands_alone:
            self._open = None
        if translation.text.strip():
            self._text(private=self.to.private).pieces.append(translation.text)
        for comment in translation.comments:
            self._text(private=True).pieces.append(f"\n\n{comment}\n\n")
            self._around.remark("Its comments come in as private text.")
        for embedded in translation.pictures:
            self._add_picture(embedded)
        if stands_alone:
            self._open = None
        if self.blocks:
            self.blocks[-1].given.append(mark)

    def _text(self, *, private: bool) -> NewText:
        """Where the next words go. Private ones never join an entry that is not."""
        if not self._chapter:
            is_notes = self.to.target.kind == "person" and not private
            return self._open if is_notes and self._open else self._page(private=private)
        if not self._open or self._open.marks["private"] != private:
            self._open = self._new_text(new_id(), private=private)
        return self._open

    def _page(self, *, private: bool) -> NewText:
        """The note's own page, or one for what that cannot hold."""
        if private not in self._pages:
            title = f"{'Comments on' if private else 'More on'} {self.to.target.name}"
            page = self._vault.sorter.page(self.to.note, private=private, title=title).target
            self._pages[private] = self._new_text(page.id, name=page.name, private=private)
        return self._pages[private]

    def _add_picture(self, embedded: Embedded) -> None:
        if self._chapter:
            on, self._open = STORY, None
        elif self.to.target.kind == "person" and not self._has_portrait:
            on = self.to.target.id
        else:
            on = self._page(private=self.to.private).entry
        self.blocks.append(NewPicture(embedded, on, self._chapter, self.to.private))

    @property
    def _has_portrait(self) -> bool:
        person = self.to.target.id
        added = any(isinstance(each, NewPicture) and each.on == person for each in self.blocks)
        return added or bool(portrait_of(self._history, person))


def _fits_a_link(name: str) -> bool:
    return bool(fold(name)) and len(name) <= LONGEST_TITLE and not re.search(r"[\[\]|\n]", name)
