"""Finding a run's bookmark in the save, and saving what is new of it."""

from typing import Any

from utopia_nb.core.ids import new_id
from utopia_nb.core.runs.analysis import play_calls
from utopia_nb.core.runs.bookmarks import Bookmark, Claims, Mark, Words
from utopia_nb.core.runs.code import Code
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.session import Session

Try = tuple[str, int]
"""A method's name, and how many times the run has called it."""


class Bookmarker:
    """One run's bookmark. Make it when the run first uses the campaign."""

    def __init__(self, session: Session, code: Code, claims: Claims) -> None:
        history = session.history
        self.code, self.found = code, False
        """Whether the save knew the code, or an earlier version of it."""
        self.is_saved = False
        self.starts: list[tuple[int, int]] = []
        """Statements that begin at a position of their own, the last first."""
        self._claims, self._rules = claims, session.game.rules
        after = list(dict.fromkeys([history.head, history.moved]))
        self._mark = Mark(name=new_id(), campaign=history.id, after=after)
        self._is_in_a_write = False
        self._old_refusals: dict[object, str] = {}
        self._new_refusals: list[tuple[Try, tuple[str, str]]] = []
        self._carried: list[int] = []
        self._carries_more = False

    @property
    def has_news(self) -> bool:
        """Whether the run has met something that the next one must meet too."""
        return bool(self._new_refusals) or (self.is_saved and self._carries_more)

    def plays(self) -> list[str]:
        """The fingerprints of the calls in the code that could play."""
        return play_calls(self.code.statements, self.code.namespace, self._rules)

    def look_up(self, session: Session, *, only_own: bool) -> None:
        """Find the code's bookmark. With `only_own`, none that a fork has inherited will do."""
        history, code, mark = session.history, self.code, self._mark
        bookmarks, campaign = recorded(history).bookmarks, history.id if only_own else None
        if not bookmarks:
            return
        plays = self.plays()
        if found := bookmarks.find(code, self._claims, campaign, plays=bool(plays)):
            self._mark, self.is_saved = found.mark, True
        elif plays and (found := bookmarks.before_edit(code, plays, campaign)):
            mark.base, mark.first = found.mark.name, None
            if found.mark.words.source in code.beginnings:
                mark.first = code.beginnings.index(found.mark.words.source)
                self.starts = [(mark.first, len(history.steps))]  # Added lines see the present.
        if found:
            self._take_over(found)

    def holds_for(self, statement: int) -> bool:
        """Whether a statement sees what it first saw. In a cell that only reads, few do."""
        return not self._mark.only or statement in self._mark.only

    def refusal(self, call: str, which: Try) -> str | None:
        """The error that this call raised when it was first made, if the code caught one."""
        if which in self._old_refusals:
            return f"This {which[0]} call was refused when it was first made, and still is."
        return self._old_refusals.get(call)

    def refused(self, call: str, which: Try, message: str) -> None:
        """Note an error. It is saved only if the code goes on."""
        self._new_refusals.append((which, (call, message)))

    def carry(self, index: int, number: int) -> int:
        """The number that a current week from another cell first had; `index` says which."""
        if index >= len(self._carried):
            self._carried.append(number)
            self._carries_more = True
        return self._carried[index]

    def marks(self, *, for_write: bool = False, only: list[int] | None = None) -> list[Any]:
        """What the next step should carry: whatever the save does not know yet."""
        is_held = self.is_saved or (for_write and self._is_in_a_write)
        if is_held and not self.has_news:
            return []
        mark = self._mark
        if is_held:
            mark = Mark(name=mark.name)
        else:
            lines = self.code.lines[mark.first :] if mark.first else []
            mark.shape, mark.only = self.code.shape, only or []
            mark.words = Words(
                source=self.code.source,
                cell=self.code.id,
                line="".join(lines[:1]),
                plays=self.plays(),
            )
        mark.carried = self._carried
        mark.refused = [which for which, _ in self._new_refusals]
        mark.words.refusals = [words for _, words in self._new_refusals]
        return [mark.model_dump(mode="json", exclude_defaults=True)]

    def saved(self, *, in_write: bool = False) -> None:
        """A step has carried the marks. A shared copy may lack a write, so that is not enough."""
        self._is_in_a_write |= in_write
        self.is_saved |= not in_write
        self._new_refusals, self._carries_more = [], False
        self._claims.take(self._mark.name, self.code.id)

    def _take_over(self, found: Bookmark) -> None:
        self.found = True
        self.starts += found.starts(self.code)
        for version in found.versions():
            self._old_refusals.update(version.refusals)
            self._carried = self._carried or list(version.carried)
