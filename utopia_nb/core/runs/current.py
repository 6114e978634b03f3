"""The run that is using a campaign now."""

import atexit
import sys
from weakref import WeakKeyDictionary, WeakSet

from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.runs.cells import Cell
from utopia_nb.core.runs.run import Run
from utopia_nb.core.runs.scripts import ScriptRun
from utopia_nb.core.session import Session

running_cells: Hook[[], Cell | None] = Hook()
"""A host that has cells joins this."""

_outside_cells: WeakKeyDictionary[Session, Run] = WeakKeyDictionary()
_sessions_of_main: WeakSet[Session] = WeakSet()


def running_cell() -> Cell | None:
    """The cell whose code is calling, if any."""
    return next(filter(None, running_cells()), None)


def opened(session: Session) -> None:
    """Note who has opened a campaign. If a cell has, its callbacks see the present."""
    run = _outside_cells[session] = Run() if running_cell() else ScriptRun()
    if isinstance(run, ScriptRun) and run.is_main:
        _sessions_of_main.add(session)


def run_of(session: Session) -> Run:
    """The running cell's run, or else that of the opened campaign."""
    if cell := running_cell():
        return cell.run_on(session)
    if session not in _outside_cells:
        _outside_cells[session] = Run()
    return _outside_cells[session]


def seen(session: Session) -> Session:
    """A campaign as the calling line sees it."""
    return run_of(session).view(session)


@atexit.register
def _finish_main() -> None:
    if not hasattr(sys, "last_value"):  # Python sets it when an error ends the script.
        for session in list(_sessions_of_main):
            _outside_cells[session].finish(session)
