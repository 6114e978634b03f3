"""Tells the core which of IPython's cells is running, and when it has ended."""

import inspect
from collections.abc import Callable
from types import FrameType
from weakref import WeakKeyDictionary

from IPython.core.interactiveshell import ExecutionResult, InteractiveShell

from utopia_nb.core.runs.cells import Cell, Kernel
from utopia_nb.core.runs.current import running_cells

_RUN_CODE = InteractiveShell.run_code.__code__


class _Watcher:
    """One shell's cells. They are found on the stack, as the kit is imported inside the first."""

    def __init__(self, shell: InteractiveShell) -> None:
        self._kernel = Kernel(shell.user_ns)
        self._transform: Callable[[str], str] = shell.transform_cell
        self._running: WeakKeyDictionary[ExecutionResult, Cell] = WeakKeyDictionary()
        shell.events.register("post_run_cell", self._finish)

    def cell(self, result: ExecutionResult) -> Cell:
        if result not in self._running:
            assert result.info is not None
            raw, name = result.info.raw_cell, result.info.cell_id or ""
            if raw.lstrip().startswith("%%"):  # A cell magic runs the lines after it.
                raw = raw.lstrip().partition("\n")[2]
            self._running[result] = Cell(self._kernel, lambda: self._transform(raw), name, _line)
        return self._running[result]

    def _finish(self, result: ExecutionResult | None) -> None:
        if result and result.info and not result.error_before_exec:
            self.cell(result).finish(succeeded=result.success)
            del self._running[result]


_watchers: dict[InteractiveShell, _Watcher] = {}


def _statement_frame() -> FrameType | None:
    """The frame of the cell's statement. A callback on another thread has none on its stack."""
    frame = inspect.currentframe()
    while frame and frame.f_back:
        if frame.f_back.f_code is _RUN_CODE:
            return frame
        frame = frame.f_back
    return None


def _line() -> int:
    frame = _statement_frame()
    return frame.f_lineno if frame else 0


@running_cells.join
def _running_cell() -> Cell | None:
    frame = _statement_frame()
    arguments = frame.f_back.f_locals if frame and frame.f_back else {}
    if not arguments.get("result"):
        return None
    shell = arguments["self"]
    if shell not in _watchers:
        _watchers[shell] = _Watcher(shell)
    return _watchers[shell].cell(arguments["result"])
