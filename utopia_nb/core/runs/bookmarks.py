"""Bookmarks: where the campaign stood when a cell that plays first ran, and what it was refused.

A step's `cells` field holds them. Whatever could give away a player's words is under `words`, which
a shared copy leaves out; a cell is then known by its `shape` alone.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict, ValidationError

from utopia_nb.core.runs.code import Code
from utopia_nb.core.state.records import LAST_CHAPTER


class _Saved(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Words(_Saved):
    """The part of a mark that is not shared."""

    source: str = ""
    cell: str = ""
    """The fingerprint of the cell's id, or of the script's name."""
    line: str = ""
    """The fingerprint of the statement that `first` counts to."""
    plays: list[str] = []
    refusals: list[tuple[str, str]] = []
    """For each of `refused`, the fingerprint of the call and the message."""


class Mark(_Saved):
    """A bookmark as it is saved. A later mark of the same name adds to it."""

    name: str
    campaign: str = ""
    shape: str = ""
    after: list[str] = []
    """The last step that the cell saw as it began, then the last that was not prose."""
    base: str = ""
    """The bookmark of the cell as it was before an edit."""
    first: int | None = 0
    """The first statement that `after` holds for; the base holds for those before."""
    only: list[int] = []
    """In a cell that only reads for another, the statements that do so."""
    carried: list[int] = []
    """The numbers that the current weeks or scenes from other cells had."""
    refused: list[tuple[str, int]] = []
    """The calls that raised an error which the cell caught: a method, and which try of it."""
    words: Words = Words()


@dataclass(eq=False)
class Bookmark:
    """What the save knows of one version of one cell."""

    mark: Mark
    position: int
    base: "Bookmark | None"
    carried: list[int] = field(default_factory=list)
    refusals: dict[object, str] = field(default_factory=dict)
    """Messages, by the call's fingerprint or, in a shared copy, by its method and try."""

    def versions(self) -> Iterator["Bookmark"]:
        """This one, and those that it was edited from."""
        version: Bookmark | None = self
        while version:
            yield version
            version = version.base

    def starts(self, code: Code) -> list[tuple[int, int]]:
        """Each statement at which a version of the cell began, with its position; last first."""
        found = []
        for each in self.versions():
            if each.base is None:
                found.append((0, each.position))
            elif each.mark.first is not None:
                found.append((code.locate(each.mark.words.line, each.mark.first), each.position))
        return sorted(found, reverse=True)


class Claims:
    """Which bookmarks the cells of one kernel have taken. It tells identical cells apart."""

    def __init__(self) -> None:
        self._holders: dict[str, str] = {}
        """By a bookmark's name, the least recently taken first."""

    def take(self, name: str, holder: str) -> None:
        """Note whose a bookmark is."""
        self._holders.pop(name, None)
        self._holders[name] = holder

    def choose(self, bookmarks: list[Bookmark], holder: str) -> Bookmark | None:
        """The holder's own, or else the first that is free. With no holder, each in its turn."""
        held = {each: self._holders.get(each.mark.name) for each in bookmarks}
        if holder:
            usable = [each for each in held if held[each] == holder]
            usable += [each for each in held if not held[each]]
        else:
            usable = [each for each in held if held[each] is None] or bookmarks
            if len(usable) > 1 and held[usable[0]] is not None:
                turns = list(self._holders)
                usable = sorted(usable, key=lambda each: turns.index(each.mark.name))
        return usable[0] if usable else None


class Bookmarks:
    """Every bookmark of a save."""

    def __init__(self) -> None:
        self._named: dict[str, Bookmark] = {}
        self._by_source: defaultdict[str, list[Bookmark]] = defaultdict(list)
        self._by_cell: defaultdict[str, list[Bookmark]] = defaultdict(list)
        self._by_shape: defaultdict[str, list[Bookmark]] = defaultdict(list)

    def __bool__(self) -> bool:
        return bool(self._named)

    def take(self, marks: object, positions: Mapping[str, int], position: int) -> None:
        """Read a step's `cells`. One that is damaged is passed over: its cell counts as new."""
        for saved in marks if isinstance(marks, list) else ():
            try:
                mark = Mark.model_validate(saved)
            except ValidationError:
                continue
            if mark.name not in self._named:
                known = (positions[step] for step in mark.after if step in positions)
                self._add(mark, next(known, position - 1))
            bookmark = self._named[mark.name]
            if mark.carried and all(1 <= number <= LAST_CHAPTER for number in mark.carried):
                bookmark.carried = mark.carried
            bookmark.refusals.update(mark.words.refusals)
            for which in () if mark.words.refusals else mark.refused:
                bookmark.refusals[which] = ""

    def find(
        self, code: Code, claims: Claims, campaign: str | None, *, plays: bool
    ) -> Bookmark | None:
        """The bookmark of this very code. With `campaign`, none that a fork has inherited."""
        same = _made_in(campaign, self._by_source.get(code.source, []))
        own = [each for each in same if code.id and each.mark.words.cell == code.id]
        holder = code.id
        found = own[-1] if own else claims.choose(same, holder)
        if not same:
            holder = code.id or code.source
            alike = _made_in(campaign, self._by_shape.get(code.shape, []))
            found = claims.choose([each for each in alike if plays or each.mark.only], holder)
        if found:
            claims.take(found.mark.name, holder)
        return found

    def before_edit(self, code: Code, plays: list[str], campaign: str | None) -> Bookmark | None:
        """The bookmark of the code that this was made from.

        That is the same cell, if it kept one of its play calls. Where cells have no ids, it is
        code that played an action and has only been added to.
        """
        wanted = set(plays)
        for each in reversed(_made_in(campaign, self._by_cell.get(code.id, []))):
            if not wanted.isdisjoint(each.mark.words.plays):
                return each
        for source in reversed(code.beginnings[code.first_action :]):
            for each in reversed(_made_in(campaign, self._by_source.get(source, []))):
                if not (code.id and each.mark.words.cell):
                    return each
        return None

    def _add(self, mark: Mark, position: int) -> None:
        bookmark = self._named[mark.name] = Bookmark(mark, position, self._named.get(mark.base))
        if mark.words.source:
            self._by_source[mark.words.source].append(bookmark)
        else:
            self._by_shape[mark.shape].append(bookmark)
        if mark.words.cell:
            self._by_cell[mark.words.cell].append(bookmark)


def _made_in(campaign: str | None, bookmarks: list[Bookmark]) -> list[Bookmark]:
    return [each for each in bookmarks if campaign in (None, each.mark.campaign)]
