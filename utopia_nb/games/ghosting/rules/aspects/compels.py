"""Compels: an aspect makes trouble, for a fate point."""

from typing import Annotated, Literal, NamedTuple

from utopia_nb.core.content.tables import Table
from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.ghosting.rules.aspects.invoking import (
    Aspect,
    aspect_names,
    aspects_in_play,
    spend_fate_point,
)
from utopia_nb.games.ghosting.rules.characters.figures import Character
from utopia_nb.games.ghosting.rules.conflict.stress import consequences_of
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import rivals

TROUBLE_WEIGHT = 3


class Suggestion(NamedTuple):
    """One of the character's aspects, and how it might bite."""

    aspect: str
    complication: str


def _candidates(play: GhostingPlay) -> list[str]:
    character = play.character
    hurts = [aspect.name for aspect in consequences_of(play, character)]
    weighted = [*character.own_aspects, *[character.trouble] * (TROUBLE_WEIGHT - 1), *hurts]
    return [name for name in weighted if name]


def _table_for(play: GhostingPlay, aspect: str) -> str:
    hurts = (hurt.name for hurt in consequences_of(play, play.character))
    return "consequence compels" if aspect in hurts else "compels"


def scene_compel(play: GhostingPlay) -> Suggestion | None:
    """This scene's standing suggestion, until the character has had a compel. It takes no dice."""
    aspects = _candidates(play)
    if play.character.compelled or not aspects:
        return None
    mixed = int.from_bytes(fingerprint(play.who, play.chapter).encode()) % 1_000_003
    mixed, place = divmod(mixed, len(aspects))
    table = play.content.find(Table, _table_for(play, aspects[place]))
    rows = [row for row in table.rows if play.allows(row.topics)]
    return Suggestion(aspects[place], rows[mixed % len(rows)].text) if rows else None


@rule("Aspects", title="Compel me", tags=["lead"])
def compel(
    play: GhostingPlay,
    aspect: Annotated[Line, Input("Aspect", aspect_names, hint="Any of mine")] = "",
    *,
    complication: Annotated[Line, Input("What goes wrong", hint="Blank suggests something")] = "",
    answer: Annotated[Literal["accept", "refuse", "withdraw"] | None, Input(hidden=True)] = None,
) -> None:
    """An aspect makes trouble. Accept for a fate point, or pay one to refuse.

    Withdrawing is free, for a compel that does not fit the scene.
    """
    character = play.character
    if aspect:
        compelled = play.named(Aspect, aspect, aspects_in_play(play, character))
        play.require(compelled.category != "boost", "A boost is too fleeting to compel.")
        aspect = compelled.name
    elif candidates := _candidates(play):
        aspect = play.pick("compel", candidates)
    else:
        raise PlayError(f"{character.name} has no aspects. Write some on the sheet.")
    complication = complication or play.consult(_table_for(play, aspect)).text
    offers = [
        Option(name="accept", hint="Gain a fate point, and play it out."),
        Option(name="refuse", hint="Pay a fate point."),
        Option(name="withdraw", label="It does not fit", hint="Nothing changes."),
    ]
    if not character.fate_points:
        del offers[1]
    chosen = answer or play.ask("compel", f"{aspect}: {complication}", offers, "accept")
    play.update(compelled=True)
    if chosen == "accept":
        play.update(fate_points=character.fate_points + 1)
        play.remark(f"Compelled by {aspect}: {complication}")
        play.remark("+1 fate point", "effect")
    elif chosen == "refuse":
        spend_fate_point(play)
        play.remark(f"Refused a compel on {aspect}, for 1 fate point", "effect")


def _others(play: GhostingPlay) -> list[Option]:
    return rivals(play) + options_for(each for each in play.crew if each.id != play.who)


@rule("Aspects", title="Compel someone else", offered=_others)
def propose_compel(
    play: GhostingPlay,
    complication: Annotated[Name, Input("What goes wrong for them")],
    *,
    target: Annotated[Name, Input("Who", _others)],
    refused: Annotated[bool, Input("They refuse")] = False,
) -> None:
    """Pay a fate point to have someone else's aspect make trouble for them."""
    other = play.figure(target)
    if other.id == play.who:
        raise PlayError("A compel on yourself is free: use compel.")
    spend_fate_point(play)
    if isinstance(other, Character):
        play.require(other.fate_points or not refused, f"{other.name} has no point to refuse with.")
        play.change(other, fate_points=max(0, other.fate_points + (-1 if refused else 1)))
    play.remark(f"{other.name} {'refuses' if refused else 'takes'} a compel: {complication}")
