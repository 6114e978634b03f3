"""A game: the one object that its entry point names."""

from collections import ChainMap
from collections.abc import Callable, Iterable, MutableMapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeVar

from utopia_nb.core.content.game_package import GamePackage, within
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import unknown
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Rule, Timing
from utopia_nb.core.state.prose import UNITS
from utopia_nb.core.state.records import MODELS, Record
from utopia_nb.core.text.visibility import Visibility, visibility_of

F = TypeVar("F", bound=Callable[..., None])

CHAPTER_METHODS = ("week", "scene", "chapter")
"""The methods of `Campaign` that give a chapter. Only cells that call these run by themselves."""


class Average(NamedTuple):
    """A chart of a field of some notes, chapter by chapter, with a line for each character."""

    kind: str
    field: str
    span: tuple[int, int] = (0, 4)
    """The range that the scale shows at the least."""
    remark: str = ""


class Comparison(NamedTuple):
    """A chart of notes that are no character's. `lines` gives each line's label and field."""

    title: str
    kind: str
    lines: tuple[tuple[str, str], ...]
    span: tuple[int, int] = (0, 4)


class FormStyle(NamedTuple):
    """The parameters that every form treats in a special way, by name."""

    kept: tuple[str, ...] = ()
    """They stay filled in after the form is played."""
    for_rolls: tuple[str, ...] = ()
    """They are folded away when nothing would be rolled."""
    spread: tuple[str, ...] = ()
    """Their options are all on show, however many there are."""


class RecapStyle(NamedTuple):
    """What "Previously" leads with and leaves for last, as patterns in the wording of a line."""

    grave: str = "(?!)"
    """Deaths and knockouts, which are told even from inside a fight."""
    major: str = "(?!)"
    routine: str = "(?!)"


@dataclass(eq=False, kw_only=True)
class Rulebook:
    """Rules by name."""

    rules: MutableMapping[str, Rule] = field(default_factory=dict)

    def rule(
        self,
        group: str = "",
        *,
        title: str = "",
        timing: Timing = "action",
        tags: Iterable[str] = (),
        offered: Callable[[Any], object] | None = None,
    ) -> Callable[[F], F]:
        """A decorator that makes a function a rule, under its own name."""

        def register(function: F) -> F:
            name = function.__name__
            if name in self.rules:
                raise ValueError(f"There is already a rule called {name}")
            shown = title or name.replace("_", " ").capitalize()
            self.rules[name] = Rule(function, name, shown, group, timing, frozenset(tags), offered)
            return function

        return register

    def find(self, name: str) -> Rule:
        """The rule with this name."""
        if name not in self.rules:
            raise unknown(name, self.rules, "action")
        return self.rules[name]


_COMMON = Rulebook()
common_rule = _COMMON.rule
"""Like `Game.rule`, for a rule that every game has."""


@dataclass(eq=False, kw_only=True)
class Game(GamePackage, Rulebook):
    """A game. Its records, effects, content types, panels, templates and CSS are its package's."""

    title: str
    unit: str = "chapter"
    """Its word for a chapter."""
    play: type[Play] = Play
    """What its rules are given."""
    rules: MutableMapping[str, Rule] = field(default_factory=lambda: ChainMap({}, _COMMON.rules))
    groups: tuple[str, ...] = ()
    """The order of the headings in the tray's list."""
    order: int = 50
    """Its place in a list of games."""
    credit: str = ""
    """A sentence for the foot of the book."""
    charts: tuple[Average | Comparison, ...] = ()
    forms: FormStyle = field(default_factory=FormStyle)
    recap: RecapStyle = field(default_factory=RecapStyle)
    roll_streams: tuple[str, ...] = ()
    """The streams whose dice a roll's note holds, so that Why? need not list them again."""
    hidden_streams: tuple[str, ...] = ()
    """Those that Why? never lists, since they lay out what the player has yet to see."""
    printed_sheet: str = ""
    """A function from a read-only play to HTML, as "module:function". It is imported when used."""
    introduction: str = ""
    """A function from a read-only play to the book's `Introduction`, named in the same way."""
    explorer: str = ""
    """A function from a roll's numbers to an `Exploration`, named in the same way."""

    def __post_init__(self) -> None:
        super().__post_init__()
        UNITS[self.name] = self.unit

    @property
    def method(self) -> str:
        """The method of `Campaign` that its cells call."""
        return self.unit if self.unit in CHAPTER_METHODS else "chapter"

    @property
    def notice(self) -> list[str]:
        """The paragraphs that its licence requires of every export. They also read as Markdown."""
        return list(filter(None, self.text("NOTICE.txt").split("\n\n")))

    @cache  # noqa: B019 - a game lasts as long as the process
    def models(self, kind: str) -> list[type[Record]]:
        """Its classes for a kind of record, and then the kit's."""
        return self.classes(MODELS.get(kind, ()))

    def model(self, kind: str) -> type[Record]:
        """The main one, whatever the order of imports: its own fullest that extends no other."""
        models = self.models(kind)
        own = [each for each in models if within(self.package, each)] or models
        if bases := [each for each in own if set(each.__mro__[1:]).isdisjoint(own)]:
            return max(bases, key=lambda each: (len(each.model_fields), each.__name__))
        raise PlayError(f"The save holds a {kind!r}, which this version of the kit does not know.")

    @cache  # noqa: B019
    def visibility(self, kind: str) -> dict[str, Visibility]:
        """Who may see each field of a kind of record. Of several classes, the strictest counts."""
        fields = (each for model in self.models(kind) for each in model.model_fields.items())
        declared = [(name, visibility_of(info)) for name, info in fields]
        return dict(sorted(declared, key=lambda each: each[1].value))
