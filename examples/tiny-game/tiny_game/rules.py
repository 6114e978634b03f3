"""The records, the effect and the rules."""

from collections.abc import Iterator
from typing import Annotated

from tiny_game.game import GAME
from utopia_nb.extend import (
    Calendar,
    ContentEntry,
    Count,
    Effect,
    Input,
    Key,
    Line,
    Name,
    Note,
    Play,
    Protagonist,
    Reason,
    Secret,
    Source,
    effects_in,
    gather,
    reasons,
)

TARGET = 8


class Ferrier(Protagonist):
    """The player's character."""

    coins: Count = 0
    item: Key = ""
    fear: Secret = ""


class Crossing(Note):
    """A roll."""

    kind = "roll"
    faces: tuple[int, ...]
    success: bool


class Takings(Note):
    """A character's figures at the end of a night."""

    kind = "ledger"
    coins: Count


class ExtraDice(Effect):
    """More d6s for a roll."""

    does: str = "dice"
    count: int = 1


Effects = Annotated[tuple[Effect, ...], effects_in("tiny_game")]


class Item(ContentEntry):
    """Something to take in the boat."""

    section = "items"
    noun = "item"
    effects: Effects = ()


def ferrier(play: Play) -> Ferrier:
    """The acting character."""
    return play.state.get(Ferrier, play.who or "")


def dice_for(play: Play, weather: str) -> int:
    """Two dice, and any that the character's item gives in this weather."""
    item = play.content.get(Item, ferrier(play).item)
    sources = [Source(item.name, item.effects)] if item else []
    return 2 + sum(each.effect.count for each in gather(sources, ExtraDice, [weather]))


@GAME.rule(timing="any", tags=["setup", "shared"])
def start(play: Play, *, character: Name = "The Ferrier", fear: Secret = "") -> None:
    """Set up a new campaign."""
    play.create(Ferrier, name=character, fear=fear)


@GAME.rule(timing="any", tags=["once", "shared"])
def begin(play: Play) -> None:
    """Begin the night."""
    play.change(play.settings(Calendar), begun=True)


@GAME.rule("River", tags=["lead"])
def cross(play: Play, passenger: Line = "A stranger", *, fog: bool = False) -> None:
    """Row someone across. A total of 8 or more earns a coin."""
    faces = play.roll("crossing", [6] * dice_for(play, "fog" if fog else "clear"))
    success = sum(faces) >= TARGET
    ending = "pays a coin" if success else "is soaked, and pays nothing"
    play.note(Crossing, text=f"{passenger} {ending}.", faces=faces, success=success)
    if success:
        play.change(ferrier(play), coins=ferrier(play).coins + 1)


@GAME.rule("River")
def take(play: Play, item: Annotated[Key, Input(options=lambda p: p.content.names(Item))]) -> None:
    """Take one item in the boat, in place of any other."""
    name = play.content.find(Item, item).name
    play.change(ferrier(play), item=name)
    play.remark(f"Took the {name}.")


@GAME.rule(tags=["once", "shared"])
def close(play: Play) -> None:
    """Count the coins and end the night."""
    coins = ferrier(play).coins
    play.note(Takings, text=f"Coins at dawn: {coins}.", coins=coins)
    play.change(play.settings(Calendar), chapter=play.chapter + 1, begun=False)


@reasons.register
def _why(roll: Crossing) -> Iterator[Reason]:
    yield Reason(f"The dice came to {sum(roll.faces)}, and it takes {TARGET}.", "Crossing")
