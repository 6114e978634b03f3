"""A week or a scene, with a method for each of its game's rules."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, get_args, get_origin

from pydantic_core import PydanticSerializationError, to_jsonable_python

from utopia_nb.api.outcome import Outcome
from utopia_nb.core.calls import play_call, write_call
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import unknown
from utopia_nb.core.prose import Entry
from utopia_nb.core.records import Record
from utopia_nb.core.rules import Rule
from utopia_nb.games import find_game

if TYPE_CHECKING:
    from utopia_nb.api.campaign import Campaign
    from utopia_nb.widgets.widget import KitWidget

_KEYWORD = inspect.Parameter.KEYWORD_ONLY
_EVERY_CALL = (
    inspect.Parameter("who", _KEYWORD, default=None, annotation=str | None),
    inspect.Parameter("key", _KEYWORD, default=None, annotation=str | None),
    inspect.Parameter("dice", _KEYWORD, default=(), annotation=Sequence[int]),
    inspect.Parameter("force", _KEYWORD, default=False, annotation=bool),
)


class UnknownActionError(PlayError, AttributeError):
    """A method that the game does not have."""


class Chapter:
    """One week or scene. As a cell's last line it is the live view; showing it changes nothing."""

    def __init__(self, campaign: "Campaign", number: int) -> None:
        self.campaign, self.number = campaign, number

    def write(self, name: str, text: str, *, private: bool = False, who: str | None = None) -> None:
        """Write the entry with this name. "plan" and "title" have places of their own.

        Text that the entry has been given before changes nothing, so an edit made in the widget
        survives Run All. `private=True` keeps the entry out of exports.
        """
        write_call(self.campaign.session, self.number, name, text, who=who, private=private)

    @property
    def entries(self) -> list[Entry]:
        """What the player has written, in order."""
        return [e for e in self.campaign.history.prose.chapters[self.number] if e.text]

    @property
    def widget(self) -> "KitWidget":
        """A new live view."""
        from utopia_nb.widgets.widget import KitWidget

        return KitWidget(self.campaign.session, "chapter", self.number, self.campaign.variable)

    def _ipython_display_(self) -> None:
        self.widget.show()

    def __getattr__(self, name: str) -> Callable[..., Outcome]:
        known = (method for method in dir(type(self)) if not method.startswith("_"))
        raise UnknownActionError(str(unknown(name, known, "action")))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.number} of {self.campaign.path.name}>"


@cache
def chapter_class(game_name: str) -> type[Chapter]:
    """`Week` or `Scene`: a chapter with a documented method for every rule of the game."""
    game = find_game(game_name)
    methods = {name: _method(rule) for name, rule in game.rules.items() if "setup" not in rule.tags}
    return type(game.unit.title(), (Chapter,), methods)


class _method:  # noqa: N801 - a descriptor, named as `property` is
    """Builds a rule's method when it is first looked up, which keeps opening a campaign quick."""

    def __init__(self, rule: Rule) -> None:
        self._rule = rule

    def __get__(self, chapter: Chapter | None, owner: type) -> Any:
        setattr(owner, self._rule.name, _function_for(self._rule))
        return getattr(chapter or owner, self._rule.name)


def _function_for(rule: Rule) -> Callable[..., Outcome]:
    positional = [n for n, p in rule.parameters.items() if p.kind is p.POSITIONAL_OR_KEYWORD]

    def method(self: Chapter, /, *values: Any, **args: Any) -> Outcome:
        if len(values) > len(positional) or args.keys() & positional[: len(values)]:
            shown = ", ".join(positional) or "nothing"
            raise PlayError(f"{rule.name} takes {shown} by position. Name the other arguments.")
        args = _plain(dict(zip(positional, values, strict=False)) | args)
        options = {each.name: args.pop(each.name, each.default) for each in _EVERY_CALL}
        options["dice"] = listed_dice(options["dice"])
        session = self.campaign.session
        return Outcome(session, play_call(session, rule, self.number, args, **options))

    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.POSITIONAL_OR_KEYWORD if name in positional else _KEYWORD,
            default=inspect.Parameter.empty if field.is_required() else field.default,
            annotation=_bare(field.annotation),
        )
        for name, field in rule.fields.items()
    ]
    own = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    signature = inspect.Signature([own, *parameters, *_EVERY_CALL], return_annotation=Outcome)
    method.__name__ = method.__qualname__ = rule.name
    method.__doc__ = inspect.getdoc(rule.function)
    method.__dict__["__signature__"] = signature
    return method


def listed_dice(dice: object) -> list[int]:
    """Physical dice as a list."""
    if dice is not None and not isinstance(dice, list | tuple):
        raise PlayError("Give physical dice as a list of faces, such as dice=[6, 7].")
    return list(dice or ())


def _bare(annotation: Any) -> Any:
    """A type without the notes that forms and validation hang on it."""
    if get_origin(annotation) is Annotated:
        return get_args(annotation)[0]
    parts = get_args(annotation)
    return _bare(parts[0]) | None if parts[1:] == (type(None),) else annotation


def _plain(value: Any) -> Any:
    """Arguments as the save holds them. A person or thing is given by its id."""
    if isinstance(value, Outcome | Record):
        return value.id
    if isinstance(value, dict):
        return {str(_plain(key)): _plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [
            _plain(inner) for inner in (value if isinstance(value, list | tuple) else sorted(value))
        ]
    try:
        # numpy's numbers, as they come out of a data frame, know their Python value.
        return to_jsonable_python(
            value.item() if hasattr(value, "item") else value, inf_nan_mode="strings"
        )
    except (PydanticSerializationError, ValueError):
        raise PlayError(f"An argument cannot be a {type(value).__name__}.") from None
