"""Which records a rule can make, and so which attributes its outcome can have.

It reads the rule's source for `play.create(Model)` and `play.note(Model)`, and then that of every
function, hook and table of functions that it names.
"""

import ast
import inspect
import textwrap
from collections.abc import Iterable, Iterator
from functools import cache
from types import FunctionType

from utopia_nb.core.rules.game import Game
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.records import CAMPAIGN, Note, Record


def made_by(game: Game, rules: Iterable[Rule]) -> list[type[Record]]:
    """In the order that an outcome looks in them: rolls, then things, then other notes."""
    functions, kinds = [rule.function for rule in rules], []
    for function in functions:  # It grows, so what the rule itself makes comes first.
        made, named = _read(function)
        kinds += made
        functions += [each for each in named if each not in functions and game.uses(each)]
    models = [game.model(kind) for kind in dict.fromkeys([*kinds, Note.kind]) if kind != CAMPAIGN]
    return sorted(models, key=lambda model: (model.kind != "roll", issubclass(model, Note)))


@cache
def _read(function: FunctionType) -> tuple[list[str], list[FunctionType]]:
    """The kinds of record that a function makes itself, and the functions that it names."""
    kinds, named, names = [], [], function.__globals__
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))):
        match node:
            case ast.Call(func=ast.Attribute(attr="create" | "note"), args=[ast.Name(id=model)]):
                kinds.append(names[model].kind)
            case ast.Name(id=name):
                named += _functions_in(names.get(name))
            case ast.Attribute(value=ast.Name(id=name)) if inspect.ismodule(names.get(name)):
                named += _functions_in(getattr(names[name], node.attr))
    return kinds, list(dict.fromkeys(named))


def _functions_in(value: object) -> Iterator[FunctionType]:
    if isinstance(value, Hook):
        value = value._joined
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value, key=str)]
    if isinstance(value, list | tuple):
        yield from (function for each in value for function in _functions_in(each))
    elif callable(value):
        function = inspect.unwrap(value)
        is_kits = isinstance(function, FunctionType) and function.__module__.startswith("utopia_nb")
        if is_kits and function.__name__ != "<lambda>":
            yield function
