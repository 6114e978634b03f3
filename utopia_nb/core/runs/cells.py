"""A kernel's cells. A host says when each is running, and when it has ended."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from utopia_nb.core.runs.analysis import loaded, stored
from utopia_nb.core.runs.bookmarker import Bookmarker
from utopia_nb.core.runs.bookmarks import Claims
from utopia_nb.core.runs.code import Code, parsed
from utopia_nb.core.runs.run import Run
from utopia_nb.core.session import Session


class Carried:
    """A value that each cell which uses it keeps in its own bookmark, as it does a current week."""


class Kernel:
    """What the cells of one kernel share."""

    def __init__(self, namespace: Mapping[str, object]) -> None:
        self.namespace, self.claims = namespace, Claims()
        self.readers: dict[str, set[CellRun]] = {}
        """For each variable, the cells without a bookmark whose reading went into it."""


class Cell:
    """One execution of a cell."""

    def __init__(
        self, kernel: Kernel, source: Callable[[], str], name: str, line: Callable[[], int]
    ) -> None:
        """`name` is the cell's id, if it has one, and `line` gives the line that is running."""
        self.kernel, self._source, self._name, self._line = kernel, source, name, line
        self._runs: dict[object, CellRun] = {}

    @cached_property
    def code(self) -> Code:
        """Its statements."""
        return Code(parsed(self._source()), self.kernel.namespace, self._line, name=self._name)

    def run_on(self, session: Session) -> Run:
        """Its run on a save, however many times that is opened."""
        save = _save_of(session)
        if save not in self._runs:
            self._runs[save] = CellRun(self, session)
        return self._runs[save]

    def finish(self, *, succeeded: bool) -> None:
        """Save the bookmarks that are due, and note which variables hold what was read."""
        if succeeded:
            for reader in self.readers:
                self.run_on(reader.session)
            for run in self._runs.values():
                run.finish(run.session)
        unmarked = [run for run in self._runs.values() if run.reading and not run.is_marked]
        if not (unmarked or self.kernel.readers):
            return
        namespace, readers = self.kernel.namespace, self.kernel.readers
        for index, statement in enumerate(self.code.statements):
            sources = {
                run for name in loaded(statement, namespace) for run in readers.get(name, ())
            }
            sources.update(run for run in unmarked if index in run.reading)
            for name in stored(statement):
                readers.pop(name, None)
                if sources and not isinstance(namespace.get(name), Carried):
                    readers[name] = sources
                    for run in sources.intersection(unmarked):
                        run.storing.add(index)

    @cached_property
    def readers(self) -> set["CellRun"]:
        """The cells without a bookmark whose reading reaches this one through a variable."""
        found: set[CellRun] = set()
        own: set[str] = set()
        for statement in self.code.statements if self.kernel.readers else ():
            for name in loaded(statement, self.kernel.namespace) - own:
                found.update(self.kernel.readers.get(name, ()))
            own |= stored(statement)
        return found


class CellRun(Run):
    """A cell's run. Where it uses what another cell read, that cell is given a bookmark too."""

    def __init__(self, cell: Cell, session: Session) -> None:
        super().__init__()
        self.session, self._cell = session, cell
        self.reading: set[int] = set()
        """The statements that have read the campaign."""
        self.storing: set[int] = set()
        """The statements that have put what was read in a variable."""

    @property
    def is_marked(self) -> bool:
        """Whether the save holds its bookmark."""
        return bool(self.bookmarker and self.bookmarker.is_saved)

    def note_reading(self) -> None:
        """Note the statement too."""
        super().note_reading()
        self.reading.add(self._cell.code.running())

    def finish(self, session: Session) -> None:
        """What another cell read for it counts as its own reading."""
        if self._readers(session):
            self._arrive(session)
            self._has_read = True
        super().finish(session)

    def _begin(self, session: Session) -> Bookmarker:
        marker = Bookmarker(session, self._cell.code, self._cell.kernel.claims)
        marker.look_up(session, only_own=self.only_own)
        return marker

    def _looks_back(self) -> bool:
        return not self.bookmarker or self.bookmarker.holds_for(self._cell.code.running())

    def _readers(self, session: Session) -> dict[Bookmarker, list[int]]:
        save = _save_of(session)
        return {
            run.bookmarker: sorted(run.storing)
            for run in self._cell.readers
            if run.bookmarker and not run.is_marked and _save_of(run.session) == save
        }

    def _cells(self, session: Session, *, for_write: bool = False) -> dict[str, Any]:
        marks = [
            mark
            for reader, storing in self._readers(session).items()
            for mark in reader.marks(for_write=for_write, only=storing)
        ]
        marks += super()._cells(session, for_write=for_write).get("cells", [])
        return {"cells": marks} if marks else {}

    def _saved(self, session: Session, *, in_write: bool = False) -> None:
        for reader in self._readers(session):
            reader.saved(in_write=in_write)
        super()._saved(session, in_write=in_write)


def _save_of(session: Session) -> object:
    return session.save.path, session.history.id
