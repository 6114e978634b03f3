"""The code of a cell or a script, as far as it must be understood to be recognised again."""

import ast
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate

from utopia_nb.core.ids import fingerprint
from utopia_nb.core.rules.game import CHAPTER_METHODS

_NEVER_COUNTED = frozenset({"begin", "close", "write", "start", "open", *CHAPTER_METHODS})


class Code:
    """Top-level statements. Comments, spacing and the style of quotes make no difference."""

    def __init__(
        self,
        statements: Sequence[ast.stmt],
        namespace: Mapping[str, object],
        running_line: Callable[[], int],
        *,
        name: str = "",
        place: str = "",
    ) -> None:
        """`name` is a cell's id or a script's file; `place` tells a script's campaigns apart."""
        self.statements, self.namespace = statements, namespace
        self.id = fingerprint(name, place) if name else ""
        self._running_line, self._place = running_line, place

    @cached_property
    def lines(self) -> list[str]:
        """The fingerprint of each statement."""
        return [fingerprint(spelling(each)) for each in self.statements]

    @cached_property
    def beginnings(self) -> list[str]:
        """The `source` of its first no statements, of its first one, and so on."""
        return list(accumulate(self.lines, fingerprint, initial=fingerprint(self._place)))

    @property
    def source(self) -> str:
        """The fingerprint of it all."""
        return self.beginnings[-1]

    @cached_property
    def shape(self) -> str:
        """A fingerprint that depends on none of its text or variables, and so can be shared."""
        return fingerprint(self._place, [spelling(each, words=False) for each in self.statements])

    @cached_property
    def first_action(self) -> int:
        """How many statements it takes to make a call that few other cells would begin with."""
        for count, statement in enumerate(self.statements, 1):
            for node in ast.walk(statement):
                called = node.func if isinstance(node, ast.Call) else None
                if isinstance(called, ast.Attribute) and called.attr not in _NEVER_COUNTED:
                    return count
        return len(self.statements) + 1

    @cached_property
    def _starts(self) -> list[int]:
        return [each.lineno for each in self.statements]

    def running(self) -> int:
        """The index of the statement that is being run; of several on a line, the first."""
        reached = bisect_right(self._starts, self._running_line())
        return bisect_left(self._starts, self._starts[reached - 1]) if reached else 0

    def locate(self, line: str, index: int) -> int:
        """Where a statement is now that had this fingerprint and index before an edit."""
        if self.lines[index : index + 1] == [line]:
            return index
        same = (at for at, each in enumerate(self.lines) if each == line)
        return min(same, key=lambda at: abs(at - index), default=index)


def parsed(source: str) -> list[ast.stmt]:
    """The statements of some source. What is not Python counts as one statement."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Python has given them already.
            return ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):
        return [ast.Expr(ast.Constant(source), lineno=1, col_offset=0)]


def spelling(tree: ast.AST, *, words: bool = True) -> list[str]:
    """What a syntax tree says, in a form that does not change with Python's version."""
    said = []
    for node in ast.walk(tree):
        said.append(f"{type(node).__name__} {sum(1 for _ in ast.iter_child_nodes(node))}")
        if isinstance(node, ast.Attribute):
            said.append(node.attr)
        elif isinstance(node, ast.Constant):
            is_text = isinstance(node.value, str | bytes)
            said.append(ascii(node.value) if words or not is_text else "")
        elif words:
            said += [value for _, value in ast.iter_fields(node) if isinstance(value, str)]
    return said
