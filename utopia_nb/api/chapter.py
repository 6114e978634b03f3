"""A week or a scene, with a method for each of its game's rules."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, get_args, get_origin

from utopia_nb.api.arguments import EVERY_CALL
from utopia_nb.api.cards import Card, dealt_by, open_in
from utopia_nb.api.diary import Block, place_of
from utopia_nb.api.outcome import Outcome, played
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import unknown
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.runs.analysis import Playable
from utopia_nb.core.runs.calls import write_call
from utopia_nb.core.runs.cells import Carried
from utopia_nb.core.runs.current import run_of, seen
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.installed import find_game
from utopia_nb.story.diary.arranging import check_place
from utopia_nb.story.diary.public import entries_of

if TYPE_CHECKING:
    from utopia_nb.api.campaign import Campaign
    from utopia_nb.hosts.jupyter.widget import KitWidget

_KEYWORD = inspect.Parameter.KEYWORD_ONLY


class UnknownActionError(PlayError, AttributeError):
    """A method that the game does not have."""


class Chapter(Carried, Playable):
    """One week or scene. As a cell's last line it is the live view; showing it changes nothing."""

    def __init__(self, campaign: "Campaign", number: int, *, is_current: bool = False) -> None:
        self.campaign, self._number = campaign, number
        self._current_in = run_of(campaign.session) if is_current else None

    @property
    def number(self) -> int:
        """Which it is. A cell that has played through the current one keeps to the same."""
        session = self.campaign.session
        if self._current_in is None or (run := run_of(session)) is self._current_in:
            return self._number
        return run.carry(session, self, self._number)

    def write(
        self,
        name: str,
        text: str,
        *,
        private: bool = False,
        who: str | None = None,
        before: Block | str | None = None,
        after: Block | str | None = None,
    ) -> None:
        """Write the entry with this name. "plan" and "title" have places of their own.

        Text that the entry has been given before changes nothing, so an edit made in the widget
        survives Run All. `private=True` keeps the entry out of exports. A new entry goes at the
        end, or `before` or `after` one of `game.diary.blocks()`.
        """
        session, number, given = self.campaign.session, self.number, place_of(before, after)

        def place() -> dict[str, str]:
            return check_place(session, number, given)

        write_call(session, number, name, text, who=who, private=private, place=place)

    @property
    def entries(self) -> list[ProseEntry]:
        """What the player has written, in order."""
        return entries_of(seen(self.campaign.session).history, self.number)

    @property
    def meanwhile(self) -> list[Card]:
        """The cards that wait for an answer. With the world on, beginning deals up to two."""
        return open_in(self.campaign.session, self.number)

    def what_now(self, *, key: str | int | None = None) -> Card:
        """Deal one more Meanwhile card, and return it."""
        session = self.campaign.session
        outcome = played(session, session.game.find("deal_card"), self.number, (), {"key": key})
        return dealt_by(session, outcome)

    @property
    def widget(self) -> "KitWidget":
        """A new live view."""
        from utopia_nb.hosts.jupyter.widget import KitWidget

        return KitWidget(self.campaign.session, "chapter", self.number, self.campaign.variable)

    def _ipython_display_(self) -> None:
        self.widget.show()

    def _refuse(self, name: str) -> NoReturn:
        if name.startswith("_"):  # IPython asks for some at every display.
            raise AttributeError(name)
        known = (method for method in dir(type(self)) if not method.startswith("_"))
        raise UnknownActionError(str(unknown(name, known, "action")))

    if not TYPE_CHECKING:  # A type checker that saw it would accept any misspelt action.
        __getattr__ = _refuse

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
    def method(self: Chapter, /, *values: Any, **args: Any) -> Outcome:
        return played(self.campaign.session, rule, self.number, values, args)

    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.POSITIONAL_OR_KEYWORD if name in rule.positional else _KEYWORD,
            default=inspect.Parameter.empty if field.is_required() else field.default,
            annotation=_bare(field.annotation),
        )
        for name, field in rule.fields.items()
    ]
    own = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    signature = inspect.Signature([own, *parameters, *EVERY_CALL], return_annotation=Outcome)
    method.__name__ = method.__qualname__ = rule.name
    method.__doc__ = inspect.getdoc(rule.function)
    method.__dict__["__signature__"] = signature
    return method


def _bare(annotation: Any) -> Any:
    """A type without the notes that forms and validation hang on it."""
    if get_origin(annotation) is Annotated:
        return get_args(annotation)[0]
    parts = get_args(annotation)
    return _bare(parts[0]) | None if parts[1:] == (type(None),) else annotation
