"""Outside a kernel, a run is one opened campaign, and its code is the script that opened it."""

import ast
import inspect
import linecache
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from utopia_nb.core.ids import fingerprint
from utopia_nb.core.runs.analysis import KIT_FOLDER, is_players
from utopia_nb.core.runs.bookmarker import Bookmarker
from utopia_nb.core.runs.bookmarks import Claims
from utopia_nb.core.runs.code import Code, parsed
from utopia_nb.core.runs.run import Run
from utopia_nb.core.session import Session

_MODULE = "<module>"
_opening_lines: WeakKeyDictionary[CodeType, dict[int, int]] = WeakKeyDictionary()
"""The lines at which some code has opened campaigns, numbered so that an edit can move them."""


class Caller(NamedTuple):
    """A function or module of the player's that was running when a campaign was opened."""

    frame_id: int
    code: CodeType
    namespace: Mapping[str, object]
    place: str
    """Which of its campaigns this is, and through which functions it was opened."""

    def line(self) -> int | None:
        """The line that it is running, or None once it has returned."""
        mine = (each for each in _stack() if id(each) == self.frame_id and each.f_code is self.code)
        return next((frame.f_lineno for frame in mine), None)

    def as_code(self) -> Code:
        """Its statements. Without its source, it is known by its names and constants."""
        file = self.code.co_filename
        linecache.checkcache(file)
        statements = _statements("".join(linecache.getlines(file)), self.code)
        name = Path(file).name if statements else ""
        statements = statements or [ast.Expr(ast.Constant(_outline(self.code)), lineno=1)]
        return Code(
            statements, self.namespace, lambda: self.line() or 0, name=name, place=self.place
        )


class ScriptRun(Run):
    """A script's run. The script is the module that opened the campaign.

    Where a library called the player's function, it is the innermost function that both opens the
    campaign and plays; what is read after that has returned is the present.
    """

    def __init__(self) -> None:
        super().__init__()
        self._callers = list(_callers())
        is_module = bool(self._callers) and self._callers[-1].code.co_name == _MODULE
        self._callers = self._callers[-1:] if is_module else self._callers
        self.is_main = is_module and self._callers[0].namespace.get("__name__") == "__main__"
        self._length: int | None = None
        """How many steps the save had when this run last used it."""

    def _goes_back_to(self, step: dict[str, Any]) -> bool:
        """Only an earlier run of a script can have made its calls."""
        return True

    def _begin(self, session: Session) -> Bookmarker | None:
        markers = []
        for index, caller in enumerate(self._callers):
            markers.append(Bookmarker(session, caller.as_code(), Claims()))
            markers[-1].look_up(session, only_own=self.only_own)
            if markers[-1].found:
                del self._callers[:index]
                return markers[-1]
        return markers[0] if markers else None

    def _looks_back(self) -> bool:
        return not self._callers or self._callers[0].line() is not None

    def _note_call(self) -> None:
        """A call from beyond the function that was the script makes its caller the script."""
        while not self._looks_back():
            del self._callers[0]
            if self.bookmarker and not (self.bookmarker.found or self._has_moved):
                if self._callers:
                    self.bookmarker.code = self._callers[0].as_code()
                else:
                    self.bookmarker = None
        super()._note_call()

    def _arrive(self, session: Session) -> None:
        """Once anything else has played, there is no earlier run to keep to."""
        super()._arrive(session)
        length = len(session.history.steps)
        if self._length not in (None, length):
            self.position = None
            self._apart.clear()
        self._length = length

    def _saved(self, session: Session, *, in_write: bool = False) -> None:
        super()._saved(session, in_write=in_write)
        self._length = len(session.history.steps)


def _stack() -> Iterator[FrameType]:
    frame = inspect.currentframe()
    while frame:
        yield frame
        frame = frame.f_back


def _callers() -> Iterator[Caller]:
    """The player's frames, from the innermost out to a module or to a library's frame."""
    place = ""
    for frame in _stack():
        code = frame.f_code
        if not place and code.co_filename.startswith(KIT_FOLDER):
            continue
        if not is_players(code.co_filename):
            return
        lines = _opening_lines.setdefault(code, {})
        place = fingerprint(place, code.co_name, lines.setdefault(frame.f_lineno, len(lines)))
        yield Caller(id(frame), code, frame.f_globals, place)
        if code.co_name == _MODULE:
            return


_parsed_file = lru_cache(maxsize=16)(parsed)


def _statements(source: str, code: CodeType) -> list[ast.stmt]:
    """A module's statements, or those of one of its functions."""
    module = _parsed_file(source)
    return module if code.co_name == _MODULE else _function_body(source, code)


@lru_cache(maxsize=64)
def _function_body(source: str, code: CodeType) -> list[ast.stmt]:
    for node in (node for statement in _parsed_file(source) for node in ast.walk(statement)):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name == code.co_name:
            first = min(each.lineno for each in (node, *node.decorator_list))
            if first == code.co_firstlineno:
                return node.body
    return []


def _outline(code: CodeType) -> str:
    """Sets are left out, because their order differs from one process to the next."""
    constants = [
        _outline(each) if isinstance(each, CodeType) else ascii(each)
        for each in code.co_consts
        if not isinstance(each, frozenset)
    ]
    return fingerprint(code.co_names, constants)
