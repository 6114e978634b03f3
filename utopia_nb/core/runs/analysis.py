"""What can be told of code by reading it: whether it could play, and which variables it uses."""

import ast
import inspect
import sysconfig
import textwrap
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType, FunctionType

from utopia_nb.core.ids import fingerprint
from utopia_nb.core.rules.game import CHAPTER_METHODS
from utopia_nb.core.runs.code import parsed, spelling
from utopia_nb.core.state.blocks import STORY_STEPS

KIT_FOLDER = str(Path(__file__).parents[2])
_OTHER_PLAYS = frozenset(
    {"choose", "undo", "redo", "reroll", "restart", "write", "place"}
    | {*STORY_STEPS, "picture", "change", "pin", "unpin", "remove"}
    | {"split", "join", "reword", "try_out", "keep"}
    | {"what_now", "answer", "dismiss", "redraw"}
)
_NOT_PLAYABLE = object()
_PLAYED_THROUGH = frozenset({*CHAPTER_METHODS, "latest", "sphere", "diary", "meanwhile"})
"""The attributes of a campaign that lead to play. `game.rolls.describe()` is not a rule."""


class Playable:
    """An object whose methods play: a week, a scene, an outcome or the sphere."""


@cache
def is_players(file: str) -> bool:
    """Whether a file of code is neither the kit's, nor Python's, nor an installed package's."""
    installed = {"site-packages", "dist-packages"}.intersection(Path(file).parts)
    return not installed and not file.startswith(
        (KIT_FOLDER, sysconfig.get_path("stdlib"), "<frozen")
    )


def play_calls(
    statements: Sequence[ast.stmt], namespace: Mapping[str, object], rules: Container[str]
) -> list[str]:
    """Fingerprints of the calls that could play, each by its name and its first argument."""
    calls = _Reader(statements, namespace, rules, set()).calls()
    prints = (
        fingerprint(_called(call), [spelling(each) for each in call.args[:1]])[:8] for call in calls
    )
    return list(dict.fromkeys(prints))


def stored(statement: ast.stmt) -> set[str]:
    """The variables that a statement sets."""
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def loaded(statement: ast.stmt, namespace: Mapping[str, object]) -> set[str]:
    """The variables from before a statement that it uses, itself or through its functions."""
    nodes = list(ast.walk(statement))
    used = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    if isinstance(statement, ast.AugAssign):
        used |= stored(statement)
    elif not isinstance(statement, ast.Assign):
        used -= stored(statement)
    unread = list(used)
    while unread:
        function = namespace.get(unread.pop())
        if isinstance(function, FunctionType) and function.__globals__ is namespace:
            unread += set(function.__code__.co_names) - used
            used.update(function.__code__.co_names)
    return used


class _Reader:
    """Finds the play calls in a cell, or in the body of one of the player's functions."""

    def __init__(
        self,
        statements: Sequence[ast.stmt],
        namespace: Mapping[str, object],
        rules: Container[str],
        entered: set[FunctionType],
    ) -> None:
        self._nodes = list(_run_at_once(statements))
        self._namespace, self._rules, self._entered = namespace, rules, entered
        self._values: dict[str, ast.expr] = {}
        """What each variable is set to here."""
        for node in self._nodes:
            match node:
                case (
                    ast.Assign(targets=[ast.Name(id=name)], value=value)
                    | ast.withitem(optional_vars=ast.Name(id=name), context_expr=value)
                ):
                    self._values.setdefault(name, value)

    def calls(self) -> list[ast.Call]:
        return [node for node in self._nodes if isinstance(node, ast.Call) and self._plays(node)]

    def _plays(self, call: ast.Call) -> bool:
        match call.func:
            case ast.Attribute(value=owner, attr=method):
                known = method in self._rules or method in _OTHER_PLAYS
                return known and self._may_play(owner, frozenset())
            case ast.Call(func=ast.Name(id="getattr"), args=[owner, *_]):
                return self._may_play(owner, frozenset())
            case ast.Name(id=name):
                return self._function_plays(self._namespace.get(name), call)
        return False

    def _function_plays(self, function: object, call: ast.Call) -> bool:
        if not _is_players_function(function) or function in self._entered:
            return False
        assert isinstance(function, FunctionType)
        code = function.__code__
        outer = {k: v for k, v in function.__globals__.items() if k not in code.co_varnames}
        given = [*call.args, *(keyword.value for keyword in call.keywords)]
        if not any(self._may_play(each, frozenset()) for each in given):
            outer |= dict.fromkeys(code.co_varnames[: len(given)], _NOT_PLAYABLE)
        return bool(_Reader(_body(code), outer, self._rules, self._entered | {function}).calls())

    def _may_play(self, owner: ast.expr, followed: frozenset[str]) -> bool:
        """Whether an expression could be a week, a scene, an outcome or the sphere."""
        match owner:
            case ast.Name(id=name) if name in self._values and name not in followed:
                return self._may_play(self._values[name], followed | {name})
            case ast.Name(id=name):
                return _may_be_playable(self._namespace.get(name))
            case ast.Call(func=ast.Name(id=name)):
                return name == "getattr" or _is_players_function(self._namespace.get(name))
            case ast.Call(func=ast.Attribute(value=inner, attr=name)):
                plays = name in self._rules or name in _OTHER_PLAYS
                return name in _PLAYED_THROUGH or (plays and self._may_play(inner, followed))
            case ast.Attribute(attr=name):
                return name in _PLAYED_THROUGH
            case ast.Subscript(value=inner) | ast.ListComp(elt=inner) | ast.Starred(value=inner):
                return self._may_play(inner, followed)
            case ast.List(elts=parts) | ast.Dict(values=parts) | ast.BoolOp(values=parts):
                return not parts or any(self._may_play(each, followed) for each in parts)
        return isinstance(owner, ast.IfExp) or getattr(owner, "value", True) is None


def _may_be_playable(value: object) -> bool:
    """A variable that is unset or None may be so only because its branch was not taken."""
    held = value.values() if isinstance(value, dict) else value
    if isinstance(value, list | tuple | dict) and isinstance(held, Iterable):
        return not value or any(isinstance(each, Playable) for each in held)
    return value is None or isinstance(value, Playable)


def _is_players_function(value: object) -> bool:
    return isinstance(value, FunctionType) and is_players(value.__code__.co_filename)


def _run_at_once(statements: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Every node but those inside a definition, which plays nothing until it is called."""
    unread = list(statements)[::-1]
    while unread:
        node = unread.pop()
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node
            unread += list(ast.iter_child_nodes(node))[::-1]


@lru_cache(maxsize=256)
def _body(code: CodeType) -> list[ast.stmt]:
    try:
        found = parsed(textwrap.dedent(inspect.getsource(code)))
    except OSError:
        return []
    return found[0].body if found and isinstance(found[0], ast.FunctionDef) else found


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))
