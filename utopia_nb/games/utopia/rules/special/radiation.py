"""Radiation: exposure, its wounds and their treatment."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.content.effects import Effect, in_force
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.utopia.rules.actions.recovery import RADIATION_TREATED
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Severity, Wound
from utopia_nb.games.utopia.rules.characters.money import pay
from utopia_nb.games.utopia.rules.characters.wounds import heal, severity_of, shielded, take_wound
from utopia_nb.games.utopia.rules.gear.items import Item, break_item
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import (
    Check,
    How,
    fixed_difficulty,
    rolled_difficulty,
)
from utopia_nb.games.utopia.rules.rolls.effects import Disadvantage, effects_on
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN, skill_roll
from utopia_nb.games.utopia.rules.rolls.solvable import solvable
from utopia_nb.games.utopia.rules.special.exposure import (
    afflict,
    breakable,
    expedition,
    forced,
    require_city,
)
from utopia_nb.games.utopia.rules.special.switches import GROUP, running
from utopia_nb.games.utopia.rules.special.trackers import Badge, showing

RADIATION = "radiation"
HOTTEST = "radiation level"
FEE = 3
Level = Annotated[int, Field(ge=1, le=10)]


@solvable
class Screening(Effect):
    """Makes a radiation wound one level milder. A complication on that roll ruins its source."""

    does: str = "radiation screen"


def irradiate(play: UtopiaPlay, level: int, cause: str, how: How = PLAIN) -> None:
    """Make a radiation roll, and take what comes of it."""
    if shielded(play, RADIATION):
        play.remark(f"Sealed against the radiation ({cause})", "effect")
        return
    screens = in_force(effects_on(play, Screening, {RADIATION}), ())
    check = forced("Resist radiation", "tough", rolled_difficulty(level, RADIATION), RADIATION)
    roll = skill_roll(play, check, how)
    if severity := severity_of(-roll.margin):
        rank = SEVERITIES.index(severity) - len(screens)
        if rank >= 0:
            take_wound(play, Wound(severity=SEVERITIES[rank], radiation=True), cause)
        else:
            play.remark(f"No wound ({screens[0].source.name})", "effect")
    for each in screens if roll.complication else ():
        if suit := play.state.find(Item, each.source.id):
            break_item(play, suit, RADIATION)


def enter_area(play: UtopiaPlay, level: int, area: str, how: How = PLAIN) -> None:
    """Roll for an area, if it is the hottest of the week so far."""
    hottest = play.character.tally[HOTTEST]
    if level > hottest:
        play.count(HOTTEST, level - hottest)
        irradiate(play, level, area, how)
    else:
        play.remark(f"No radiation roll: this week has already reached level {hottest}", "effect")


def _in_play(play: UtopiaPlay) -> bool:
    return bool(running(play, "Radiation", "Power at a Cost") or expedition(play))


def _burns(play: UtopiaPlay) -> list[Wound]:
    return sorted((w for w in play.character.wounds if w.radiation), key=lambda w: -w.rank)


@showing.at(5)
def _dose(play: UtopiaPlay) -> Iterable[Badge]:
    if level := play.character.tally[HOTTEST]:
        yield Badge(f"Exposed to level {level}", "Only a hotter area needs a roll this week.")


@rule(GROUP, title="Enter a radioactive area", tags=["free"], offered=_in_play)
def enter_radiation(
    play: UtopiaPlay,
    area: Annotated[Line, Input("Where", hint="the reactor hall")] = "",
    *,
    level: Annotated[Level, Input("Level (1 outskirts, 2 site, 3 core)")] = 1,
    how: How,
) -> None:
    """Roll tough on entering the week's hottest area so far. Failure is a radiation wound."""
    enter_area(play, level, area or RADIATION, how)


@rule(GROUP, title="Handle a radioactive object", tags=["free"], offered=_in_play)
def handle_radioactive(
    play: UtopiaPlay,
    thing: Annotated[Name, Input("What", hint="a fuel rod")],
    *,
    found_in: Annotated[int, Field(ge=0, le=9), Input("Level of the area it is from")] = 1,
    how: How,
) -> None:
    """Roll tough for an object, one level hotter than its area. Once a week for each."""
    handled = f"handled {thing}"
    again = fold(handled) in map(fold, play.character.tally)
    play.require(not again, f"{thing!r} has had its roll this week.")
    play.count(handled)
    irradiate(play, found_in + 1, thing, how)


@rule(
    GROUP,
    title="Radiation complication",
    tags=["free"],
    offered=lambda play: play.character.tally[HOTTEST],
)
def radiation_complication(
    play: UtopiaPlay, kind: Literal["nausea", "broken gear"] = "nausea"
) -> None:
    """As a complication, have disadvantage on your next roll, or lose an item to the radiation."""
    if kind == "nausea":
        afflict(play, "Nausea", "the next roll has disadvantage.", "used", [Disadvantage()])
    elif breakable(play):
        break_item(play, play.pick("damaged gear", breakable(play)), RADIATION)
    else:
        raise PlayError(f"{play.character.name} carries nothing that could break.")


@rule(GROUP, title="Treat Radiation", tags=["healing"], offered=_burns)
def treat_radiation(
    play: UtopiaPlay,
    wound: Annotated[
        Severity | None,
        Input("Wound", lambda play: dict.fromkeys(w.severity for w in _burns(play))),
    ] = None,
    *,
    how: How,
) -> None:
    """Pay a medi 3 to treat one radiation wound, by default the worst. Once a week.

    A light wound always heals. The others need a tough roll against 10, 20 or 30.
    """
    treated = next((each for each in _burns(play) if wound in (None, each.severity)), None)
    if treated is None:
        raise PlayError(f"{play.character.name} has no such radiation wound.")
    require_city(play, "medi")
    play.require(play.count(RADIATION_TREATED) == 1, "Radiation is treated only once a week.")
    pay(play, FEE, "Radiation treatment")
    against = fixed_difficulty(10 * (treated.rank - 1))
    check = Check("Treat Radiation", "tough", against, planned=False)
    if treated.rank == 1 or skill_roll(play, check, how).success:
        heal(play, treated)
