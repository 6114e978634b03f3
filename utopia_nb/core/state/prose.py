"""The player's own words. They have their own history, which undo never touches."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress, count
from operator import ne

from utopia_nb.core.ids import fingerprint, new_id
from utopia_nb.core.names import best_called, fold, spelling
from utopia_nb.core.state.records import Step

MENTION = re.compile(r"@\[(?P<name>[^\[\]\n]{1,1010})\]\((?P<id>[\w.:-]{1,80})\)")
"""A member of the cast in stored prose: their name when it was written, and their id."""

REFERENCE = re.compile(
    MENTION.pattern
    + r"|@\[\[(?P<link>[^\[\]\n]{1,1010})\]\]\((?P<link_id>[\w.:-]{1,80})\)"
    + r"|(?<![\\\[])\[\[(?P<open>[^\[\]\s|#][^\[\]\n]{0,1009})\]\](?!\([^\s()]{0,2000}\))"
)
"""A mention, a link with its target's id, or an open link, which has only a name to go by."""

UNITS: dict[str, str] = {}
"""Each game's word for a chapter, by the game's name, so that a link can name one."""

_CODE = re.compile(r"(?ms)^ {0,3}(```|~~~)[^`\n]*$.*?(?:^ {0,3}\1|\Z)|`[^`\n]+`")
_LONGEST_MENTION = 1100
_NOTES = "notes:"
_PAGE = "page:"


def references_in(text: str) -> Iterator[re.Match[str]]:
    """The mentions and links in stored prose. Brackets in code are no link."""
    code = _CODE.finditer(text) if "[[" in text else iter(())
    span = next(code, None)
    for found in REFERENCE.finditer(text) if "[" in text else ():
        while span and span.end() <= found.start():
            span = next(code, None)
        if not (found["open"] and span and span.start() < found.start()):
            yield found


def link_parts(link: re.Match[str]) -> tuple[str, str]:
    """What a link names, and any shown text from its bar on. In a table, the bar is escaped."""
    inside = link["link"] or link["open"]
    name = re.split(r"\\?\|", inside, maxsplit=1)[0]
    return name, inside[len(name) :]


@dataclass(repr=False)
class ProseEntry:
    """A passage or a page. A revision is saved as a splice, so it costs only what was typed."""

    id: str
    chapter: int
    who: str | None
    order: int
    name: str = ""
    text: str = ""
    private: bool = False
    was_private: bool = False
    withdrawn: bool = False
    """It is a copy for Python, whose words have been erased or made private since."""
    splices: list[tuple[int, int, str]] = field(default_factory=list)
    given: set[str] = field(default_factory=set)
    """Fingerprints of what `write` has been called with."""
    names: list[str] = field(default_factory=list)
    """Every title that a page has had, oldest first."""
    aliases: tuple[str, ...] = ()
    deleted: bool = False
    """Whether it is a page that has been deleted."""

    @property
    def is_page(self) -> bool:
        """Whether it is a page of notes, whose `name` is its title. Pages are in no chapter."""
        return self.id.startswith(_PAGE)

    @property
    def revision(self) -> int:
        """How many times it has been saved."""
        return len(self.splices)

    @property
    def about(self) -> str | None:
        """The id of the member of the cast whose notes these are. Notes are in no chapter."""
        return self.id.removeprefix(_NOTES) if self.id.startswith(_NOTES) else None

    def __repr__(self) -> str:
        """A cell's output is saved in the notebook, so it shows nothing private or erased."""
        if self.private or self.withdrawn or self.deleted:
            return "<A private entry>"
        return f"ProseEntry({self.name!r}, {self.text!r})"

    def milestones(self) -> Iterator[str]:
        """The text as it stood before each revision that cut something from it, oldest first."""
        text = ""
        for at, cut, insert in self.splices:
            if cut:
                yield text
            text = _spliced(text, at, cut, insert)


class Pages:
    """The pages of a campaign, by id and by name."""

    def __init__(self, game: str = "") -> None:
        self._game = game
        self.by_id: dict[str, ProseEntry] = {}
        self.ever_called: dict[str, list[ProseEntry]] = {}
        """The pages that have had each folded title or alias, in the order that they took it."""
        self.version = 0
        """How many steps have changed how a link to some page reads."""

    @property
    def unit(self) -> str:
        """The campaign's word for a chapter."""
        return UNITS.get(self._game, "chapter")

    def called(self, name: str) -> ProseEntry | None:
        """The page with this title, or else with this alias."""
        pages = [page for page in self.ever_called.get(fold(name), ()) if not page.deleted]
        aliased = (page for page in pages if fold(name) in map(fold, page.aliases))
        return next(iter(best_called(name, pages, lambda page: page.name) or aliased), None)

    def fold(self, page: ProseEntry, step: Step) -> None:
        """Take in what a `write` step says of a page besides its text."""
        if page.id in self.by_id and step.keys().isdisjoint(
            ("name", "aliases", "deleted", "private")
        ):
            return
        self.by_id[page.id] = page
        self.version += 1
        page.name = str(step.get("name", page.name))
        page.aliases = tuple(map(str, step.get("aliases", page.aliases)))
        page.deleted = bool(step.get("deleted", page.deleted))
        page.was_private |= page.deleted
        if page.names[-1:] != [page.name]:
            page.names.append(page.name)
        for name in (page.name, *page.aliases):
            bearers = self.ever_called.setdefault(fold(name), [])
            if page not in bearers:
                bearers.append(page)


class Prose:
    """Every entry of a campaign."""

    def __init__(self, game: str = "") -> None:
        self.pages = Pages(game)
        self._open_links: defaultdict[str, dict[str, ProseEntry]] = defaultdict(dict)
        self.entries: dict[str, ProseEntry] = {}
        self.chapters: defaultdict[int, list[ProseEntry]] = defaultdict(list)
        self._mentioning: defaultdict[str, dict[str, ProseEntry]] = defaultdict(dict)
        self._unread: dict[str, ProseEntry] = {}

    def mentioning(self, member_id: str) -> list[ProseEntry]:
        """The entries that mention this id."""
        return [e for e in self.ever_mentioning(member_id) if f"]({member_id})" in e.text]

    def ever_mentioning(self, member_id: str) -> list[ProseEntry]:
        """Those, and the entries from which a mention of it has been cut."""
        self._read()
        return list(self._mentioning[member_id].values())

    def linking_by_name(self, name: str) -> list[ProseEntry]:
        """The entries that have had a link with this name."""
        self._read()
        return list(self._open_links.get(fold(name), {}).values())

    def _read(self) -> None:
        while self._unread:
            _, entry = self._unread.popitem()
            self._index(entry, entry.text)

    def _index(self, entry: ProseEntry, text: str) -> None:
        for found in REFERENCE.finditer(text) if "[" in text else ():
            if target_id := found["id"] or found["link_id"]:
                self._mentioning[target_id][entry.id] = entry
            if not found["name"]:
                name = link_parts(found)[0]
                for each in (name, name.partition("#")[0]):
                    self._open_links[fold(each)][entry.id] = entry

    def fold(self, step: Step, order: int) -> ProseEntry:
        """Take in a `write` step."""
        entry = self.entries.get(step["entry"])
        if entry is None:
            entry = ProseEntry(
                str(step["entry"]), step["chapter"], step["who"], order, str(step.get("name", ""))
            )
            self.entries[entry.id] = entry
            if not entry.about and not entry.is_page:
                self.chapters[entry.chapter].append(entry)
        splice = at, cut, _ = step["at"], step["cut"], step["text"]
        if cut:
            start, end = max(0, at - _LONGEST_MENTION), at + cut + _LONGEST_MENTION
            self._index(entry, entry.text[start:end])
        entry.text = _spliced(entry.text, *splice)
        entry.splices.append(splice)
        entry.private = bool(step.get("private", entry.private))
        entry.was_private |= entry.private
        entry.given.update(step.get("given", ()))
        self._unread[entry.id] = entry
        if entry.is_page:
            self.pages.fold(entry, step)
        return entry


def named_entry(chapter: int, name: str, who: str | None = None) -> str:
    """The id of the entry that `write` knows by a name, such as "plan" or "title"."""
    return fingerprint(chapter, spelling(name), who)


def new_page_id() -> str:
    """The id of a new page."""
    return _PAGE + new_id()


def page_print(title: str, text: str | None) -> str:
    """The fingerprint by which a page knows that Python has given it this title and text."""
    return fingerprint(spelling(title), text)


def notes_entry(member_id: str) -> str:
    """The id of the entry that holds the player's notes on a member of the cast."""
    return _NOTES + member_id


def splice_between(old: str, new: str) -> Step:
    """The fields of the `write` step that turns one text into another."""
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    return {"at": start, "cut": len(old) - start - end, "text": new[start : len(new) - end]}


def _shared_start(one: str, other: str) -> int:
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


def _spliced(text: str, at: int, cut: int, insert: str) -> str:
    return text[:at] + insert + text[at + cut :]
