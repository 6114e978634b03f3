"""The parts of a screen and the intents that it answers. Those in a game's package are its own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args

from utopia_nb.core.rules.game import Game
from utopia_nb.core.rules.hooks import load_modules
from utopia_nb.widgets.ui_state import MODELS, PanelState

if TYPE_CHECKING:
    from utopia_nb.widgets.screen import Screen

Slot = Literal[
    "page",
    "builder",
    "bar",
    "lookup",
    "status",
    "opening",
    "lead",
    "above",
    "below",
    "side",
    "tab",
    "pane",
    "card",
]
"""Where a part goes: `page` is the whole view, and holds the others; `builder` replaces the chapter
until there is a character; `bar` is among the header's buttons; `lookup` holds those that open the
`pane`, which stands beside any chapter; `status` is the strip under the header; `opening` is a
chapter not yet begun; `lead` is at the top of the story, and scrolls with it; `above` and then
`below` make up the scene, a column between the story and the `side` panel; a `tab` takes the whole
width; a `card` is on the sheet."""

Intent = dict[str, Any]
Reply = dict[str, Any] | None
Handler = Callable[["Screen[Any]", Intent], Reply]
R = TypeVar("R", bound=Callable[["Screen[Any]"], str])
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True, eq=False)
class Part:
    """A piece of the screen."""

    name: str
    slot: Slot
    render: Callable[["Screen[Any]"], str]
    title: str
    order: int
    shown: Callable[["Screen[Any]"], object] | None
    urgent: Callable[["Screen[Any]"], object] | None


IN_BACKGROUND: set[Handler] = set()
_PARTS: list[Part] = []
_INTENTS: list[Handler] = []


def part(
    slot: Slot,
    *,
    title: str = "",
    order: int = 50,
    shown: Callable[["Screen[Any]"], object] | None = None,
    urgent: Callable[["Screen[Any]"], object] | None = None,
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


@cache
def _load(game: Game) -> None:
    """Import the kit's panels and the game's."""
    for module in ("intents", "slow_odds", "panels"):
        load_modules(f"utopia_nb.widgets.{module}")
    if find_spec(own := f"{game.package}.widgets"):
        load_modules(own)


@cache
def parts_of(game: Game) -> dict[Slot, list[Part]]:
    """The kit's parts and the game's, in order."""
    _load(game)
    parts = sorted((p for p in _PARTS if game.uses(p.render)), key=lambda p: (p.order, p.name))
    return {slot: [each for each in parts if each.slot == slot] for slot in get_args(Slot)}


@cache
def intents_of(game: Game) -> dict[str, Handler]:
    """The kit's intents and the game's, by name. A game cannot replace one of the kit's."""
    _load(game)
    intents: dict[str, Handler] = {}
    for handler in filter(game.uses, _INTENTS):
        if intents.setdefault(handler.__name__, handler) is not handler:
            raise ValueError(f"There is already an intent called {handler.__name__}")
    return intents


@cache
def states_of(game: Game) -> list[type[PanelState]]:
    """The models of the kit's panels' states, and of the game's."""
    _load(game)
    return list(filter(game.uses, MODELS))
