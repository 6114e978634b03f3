"""How a game declares its rules. A rule's signature is its Python method and its widget form."""

import inspect
from collections import ChainMap
from collections.abc import Callable, Iterable, MutableMapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, create_model
from pydantic.fields import FieldInfo

from utopia_nb.core.errors import PlayError, explain
from utopia_nb.core.names import match, unknown
from utopia_nb.core.play import Play
from utopia_nb.core.prompts import Option
from utopia_nb.core.records import MODELS, Record

F = TypeVar("F", bound=Callable[..., None])

Timing = Literal["action", "any", "aside"]
"""`action` needs a begun chapter; `any` does not; an `aside` also works while a choice waits."""


@dataclass(frozen=True)
class Input:
    """How a form asks for a parameter. Put it in the parameter's `Annotated`."""

    label: str = ""
    options: Callable[[Any], Iterable[str | Option]] | None = None
    """Given a read-only play, what the player can choose from."""
    free: bool = False
    """The options are only suggestions."""
    hint: str = ""
    more: bool = False
    """Seldom needed, so folded away."""
    hidden: bool = False
    initial: Callable[[Any], Any] | None = None
    """Given a read-only play, what a form starts with."""


Names = Annotated[
    tuple[str, ...], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)
]
"""One name or several."""


def literals(annotation: Any) -> list[str]:
    """The words that a `Literal`, or an optional one, allows."""
    if get_origin(annotation) is Literal:
        return [word for word in get_args(annotation) if isinstance(word, str)]
    parts = get_args(annotation)
    return literals(parts[0]) if len(parts) == 2 and parts[1] is type(None) else []


class Arguments(BaseModel):
    """Parameters that several rules share. A rule takes the model; callers give its fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def given(self) -> dict[str, Any]:
        """Those that are not None."""
        return {name: value for name, value in self if value is not None}


@dataclass(eq=False)
class Rule:
    """A function `(play, ...) -> None` that the player can call."""

    function: Callable[..., None]
    name: str
    title: str
    group: str
    """Its heading in the tray's list; without one, it is reached from another panel."""
    timing: Timing
    tags: frozenset[str]
    """`once`: played once a chapter, by call or click. `shared`: it belongs to no one character.
    `setup`: only `Campaign.start` plays it. `lead`: first in its group. `under KIND`: a round of
    such a record, and so a method of the outcome that made it. `pair`: a call is known by its
    first two arguments. `sums up`: its form starts afresh whenever anything is played. A game may
    add its own."""
    offered: Callable[[Any], object] | None
    """Given a read-only play, whether the tray lists it now."""

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        """The function's parameters after `play`."""
        listed = inspect.signature(self.function, eval_str=True).parameters
        return dict(list(listed.items())[1:])

    @cached_property
    def positional(self) -> list[str]:
        """The parameters that need no name. The first tells one call from another."""
        return [n for n, p in self.parameters.items() if p.kind is p.POSITIONAL_OR_KEYWORD]

    @cached_property
    def shared(self) -> dict[str, type[Arguments]]:
        """The parameters that stand for a group of arguments."""
        return {
            name: parameter.annotation
            for name, parameter in self.parameters.items()
            if isinstance(parameter.annotation, type)
            and issubclass(parameter.annotation, Arguments)
        }

    @cached_property
    def model(self) -> type[Arguments]:
        """Every argument that a caller may give."""
        fields: dict[str, Any] = {}
        for name, parameter in self.parameters.items():
            if name in self.shared:
                for inner, info in self.shared[name].model_fields.items():
                    fields.setdefault(inner, (info.annotation, info))
            else:
                default = ... if parameter.default is parameter.empty else parameter.default
                fields[name] = (parameter.annotation, default)
        return create_model(self.name, __base__=Arguments, **fields)

    @property
    def fields(self) -> dict[str, FieldInfo]:
        """The arguments by name."""
        return self.model.model_fields

    @cached_property
    def summary(self) -> str:
        """The first paragraph of its docstring."""
        return " ".join((inspect.getdoc(self.function) or "").split("\n\n")[0].split())

    def run(self, play: Play, args: dict[str, Any]) -> None:
        """Check the arguments and play the rule."""
        if strays := args.keys() - self.fields.keys():
            raise unknown(min(strays), self.fields, f"argument of {self.name}")
        args = dict(args)
        for name, value in args.items():
            if isinstance(value, str) and (words := literals(self.fields[name].annotation)):
                args[name] = match(value, words, name.replace("_", " "))
        try:
            values = dict(self.model.model_validate(args))
        except ValidationError as error:
            raise PlayError(f"{self.title}: {explain(error)}") from None
        for name, group in self.shared.items():
            values[name] = group.model_construct(**{key: values[key] for key in group.model_fields})
        play.admit(self)
        self.function(play, **{name: values[name] for name in self.parameters})


@cache
def _model_for(game: str, kind: str) -> type[Record]:
    for package in (f"utopia_nb.games.{game}.", "utopia_nb.core."):
        for model in MODELS.get(kind, ()):
            if model.__module__.startswith(package):
                return model
    raise PlayError(f"The save holds a {kind!r}, which this version of the kit does not know.")


_COMMON: dict[str, Rule] = {}


@dataclass(eq=False)
class Game:
    """A game's name, its word for a chapter, and its rules."""

    name: str
    unit: str
    play: type[Play]
    groups: tuple[str, ...] = ()
    """The order of the headings in the tray's list."""
    rules: MutableMapping[str, Rule] = field(default_factory=lambda: ChainMap({}, _COMMON))

    def rule(
        self,
        group: str = "",
        *,
        title: str = "",
        timing: Timing = "action",
        tags: Iterable[str] = (),
        offered: Callable[[Any], object] | None = None,
    ) -> Callable[[F], F]:
        """A decorator that makes a function one of the game's rules, under its own name."""

        def register(function: F) -> F:
            name = function.__name__
            if name in self.rules:
                raise ValueError(f"{self.name} already has a rule called {name}")
            shown = title or name.replace("_", " ").capitalize()
            self.rules[name] = Rule(function, name, shown, group, timing, frozenset(tags), offered)
            return function

        return register

    def model(self, kind: str) -> type[Record]:
        """The game's own first class for a kind of record, or else the core's."""
        return _model_for(self.name, kind)

    def find(self, name: str) -> Rule:
        """The rule with this name."""
        if name not in self.rules:
            raise unknown(name, self.rules, "action")
        return self.rules[name]


common_rule = Game("", "chapter", Play, rules=_COMMON).rule
"""Like `Game.rule`, for a rule that every game has."""
