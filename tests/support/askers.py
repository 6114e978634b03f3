"""Every place in the source that puts a choice to the player, read from the syntax tree."""

import ast
import traceback
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tests.support.paths import ROOT

PACKAGE = ROOT / "utopia_nb"


class Asker(NamedTuple):
    """A call of `play.ask`, or of a function that passes its caller's question on to it."""

    path: Path
    lines: range
    function: str
    topic: str
    passes_on: bool

    def __str__(self):
        return f"{self.path.parent.name}/{self.path.stem}.{self.function}: {self.topic}"


def calls_in(node, function=None):
    """Each call, with the innermost function that holds it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call) and function:
            yield child, function
        yield from calls_in(child, child if isinstance(child, ast.FunctionDef) else function)


@cache
def askers(package=PACKAGE):
    calls = {}
    for path in sorted(package.rglob("*.py")):
        for call, function in calls_in(ast.parse(path.read_text("utf-8"))):
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
            if function.name != "ask":
                calls.setdefault(name, []).append((path, call, function))
    found, wrappers = [], [("ask", "")]
    for wrapper, fixed_topic in wrappers:
        for path, call, function in calls.get(wrapper, ()):
            texts = (each.value for each in call.args[:2] if isinstance(each, ast.Constant))
            topic = fixed_topic or next(texts, "")
            passes_on = "question" in (each.arg for each in function.args.args)
            if passes_on:
                wrappers.append((function.name, topic))
            lines = range(call.lineno, call.end_lineno + 1)
            found.append(Asker(path, lines, function.name, topic, passes_on))
    return found


def asking_now():
    """The place whose question is being asked, from the stack of a running rule."""
    for frame, line in traceback.walk_stack(None):
        for each in askers():
            here = line in each.lines and Path(frame.f_code.co_filename) == each.path
            if here and not each.passes_on:
                return each
    raise AssertionError("This choice is asked in a way that askers.py cannot find.")
