"""How a game declares its rules. A rule's signature is its Python method and its widget form."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, create_model
from pydantic.fields import FieldInfo

from utopia_nb.core.errors import PlayError, explain
from utopia_nb.core.names import match, unknown
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line
from utopia_nb.core.state.wordings import wording_id
from utopia_nb.core.text.quotes import Path, Quote, texts_in, with_texts
from utopia_nb.core.text.visibility import Visibility, visibility_of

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
    shown: Callable[[Any], object] | None = None
    """Given a read-only play, whether a form asks for it at all."""


Names = Annotated[
    tuple[Line, ...], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)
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
    first two arguments. `sums up`: its form starts afresh whenever anything is played. `edit`: it
    corrects the books rather than plays, so what it replaces or removes is withdrawn from shared
    copies, and it makes nobody public by naming them. `one-off`: the tray moves on once it is
    played. A game may add its own."""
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
    def visibility(self) -> dict[str, Visibility]:
        """Who may see each argument."""
        return {name: visibility_of(field) for name, field in self.fields.items()}

    @cached_property
    def summary(self) -> str:
        """The first paragraph of its docstring."""
        return " ".join((inspect.getdoc(self.function) or "").split("\n\n")[0].split())

    def run(self, play: Play, args: dict[str, Any]) -> None:
        """Check the arguments and play the rule."""
        if strays := args.keys() - self.fields.keys():
            raise unknown(min(strays), self.fields, f"argument of {self.name}")
        args = self._quoted(play, args) if play.recorder.quoting else dict(args)
        for name, value in args.items():
            if isinstance(value, str) and (words := literals(self.fields[name].annotation)):
                args[name] = match(value, words, name.replace("_", " "))
        try:
            values = dict(self.model.model_validate(args))
        except ValidationError as error:
            raise PlayError(f"{self.title}: {explain(error)}") from None
        for name, group in self.shared.items():
            values[name] = group.model_construct(**{key: values[key] for key in group.model_fields})
        play.editing = "edit" in self.tags
        if not play.editing:
            play.recorder.name(text for _, text in texts_in(args))
        play.admit(self)
        self.function(play, **{name: values[name] for name in self.parameters})

    def _quoted(self, play: Play, args: dict[str, Any]) -> dict[str, Any]:
        """The arguments, with each free text as a quote of where the step stores it."""

        def quote(path: Path, text: str) -> str:
            free = self.visibility[path[0]] is not Visibility.KEY and "".join(path).isidentifier()
            number = isinstance(args[path[0]], dict) and text.strip(" +-").isdecimal()
            if not free or number or not text.strip() or play.state.has(text):
                return text
            return Quote.of(wording_id(play.recorder.action.id, path), text.strip())

        quoted: dict[str, Any] = with_texts(args, quote)
        return quoted
