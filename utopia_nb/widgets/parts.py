"""The parts of a screen and the intents that it answers. Those in a game's package are its own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args

from utopia_nb.core.rules.hooks import load_modules
from utopia_nb.core.rules.rule import Game

if TYPE_CHECKING:
    from utopia_nb.widgets.screen import Screen

Slot = Literal["builder", "bar", "status", "opening", "above", "below", "side", "tab", "card"]
"""Where a part goes: `builder` replaces the chapter until there is a character; `bar` is among the
header's buttons; `status` is the strip under it; `opening` is a chapter not yet begun; `above` and
`below` frame the story; a `side` panel sits beside the story; a `tab` takes the whole width;
a `card` is on the sheet."""

Intent = dict[str, Any]
Reply = dict[str, Any] | None
Handler = Callable[["Screen", Intent], Reply]
R = TypeVar("R", bound=Callable[["Screen"], str])
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True, eq=False)
class Part:
    """A piece of the screen."""

    name: str
    slot: Slot
    render: Callable[["Screen"], str]
    title: str
    order: int
    shown: Callable[["Screen"], object] | None
    urgent: Callable[["Screen"], object] | None


IN_BACKGROUND: set[Handler] = set()
_PARTS: list[Part] = []
_INTENTS: list[Handler] = []


def part(
    slot: Slot,
    *,
    title: str = "",
    order: int = 50,
    shown: Callable[["Screen"], object] | None = None,
    urgent: Callable[["Screen"], object] | None = None,
) -> Callable[[R], R]:
    """A decorator that puts a function's HTML on the screen, under the function's name.

    A side panel comes to the front when `urgent` starts to return something new, such as the id
    of a fight that has just begun.
    """

    def register(render: R) -> R:
        _PARTS.append(Part(render.__name__, slot, render, title, order, shown, urgent))
        return render

    return register


def intent(handler: H) -> H:
    """A decorator that makes a function answer the intent of its name."""
    _INTENTS.append(handler)
    return handler


def background_intent(handler: H) -> H:
    """Like `intent`, for one that the player did not click: it leaves the notice standing."""
    IN_BACKGROUND.add(handler)
    return intent(handler)


def _load(game: Game) -> tuple[str, ...]:
    """Import the kit's panels and the game's, and name their packages."""
    for module in ("intents", "following", "slow_odds"):
        import_module(f"utopia_nb.widgets.{module}")
    load_modules("utopia_nb.widgets.panels")
    load_modules(f"utopia_nb.games.{game.name}.widgets")
    return "utopia_nb.widgets.", f"utopia_nb.games.{game.name}."


@cache
def parts_of(game: Game) -> dict[Slot, list[Part]]:
    """The kit's parts and the game's, in order."""
    packages = _load(game)
    parts = [each for each in _PARTS if each.render.__module__.startswith(packages)]
    parts.sort(key=lambda each: (each.order, each.name))
    return {slot: [each for each in parts if each.slot == slot] for slot in get_args(Slot)}


@cache
def intents_of(game: Game) -> dict[str, Handler]:
    """The kit's intents and the game's, by name."""
    packages = _load(game)
    return {each.__name__: each for each in _INTENTS if each.__module__.startswith(packages)}
