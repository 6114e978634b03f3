"""The Wastes: what a 2 on a d10 brings."""

from collections.abc import Callable
from typing import Annotated

from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line
from utopia_nb.games.utopia.rules.actions.locations import chosen_row, row_tags
from utopia_nb.games.utopia.rules.characters.character import Wound
from utopia_nb.games.utopia.rules.characters.wounds import shielded, take_wound
from utopia_nb.games.utopia.rules.conflict.records import fight_of
from utopia_nb.games.utopia.rules.gear.bonuses import relied_on
from utopia_nb.games.utopia.rules.gear.items import Item, entry_of, lose
from utopia_nb.games.utopia.rules.play import NO_MORE_ACTIONS, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import (
    Stakes,
    fixed_difficulty,
    rolled_difficulty,
    staking,
)
from utopia_nb.games.utopia.rules.rolls.effects import Disadvantage, has_condition
from utopia_nb.games.utopia.rules.rolls.skill_roll import (
    Attempt,
    dice_landed,
    roll_resolved,
    skill_roll,
)
from utopia_nb.games.utopia.rules.rolls.solvable import solvable, solvable_unless
from utopia_nb.games.utopia.rules.special.devices import Fault, fouling
from utopia_nb.games.utopia.rules.special.exposure import (
    FORCED,
    ForcedRoll,
    afflict,
    breakable,
    expedition,
    forced,
)
from utopia_nb.games.utopia.rules.special.radiation import enter_area
from utopia_nb.games.utopia.rules.special.switches import GROUP
from utopia_nb.games.utopia.rules.special.wastes import spoil_food, trip
from utopia_nb.games.utopia.rules.week.threats import threaten
from utopia_nb.story.oracle.complications import owe_complication

TABLE = "wastes complications"
WINDSTORM = "Windstorm"
JAMS = 2
MACHINERY = frozenset({"tech", "module", "drone", "enhancement", "enhancement upgrade"})


def _escapes(play: UtopiaPlay, action: ForcedRoll, skill: str) -> bool:
    return skill_roll(play, forced(action, skill, fixed_difficulty(15))).success


def _windstorm(play: UtopiaPlay) -> None:
    text = "investigation has disadvantage this week, and tech may jam."
    afflict(play, WINDSTORM, text, "week", [Disadvantage(on=("investigation",))])


def _raiders(play: UtopiaPlay) -> None:
    if not _escapes(play, "Hide from the raiders", "sneak"):
        threaten(play, "Raiders", role="raider chief", determination=3)


def _sinkhole(play: UtopiaPlay) -> None:
    if not _escapes(play, "Leap clear", "dodge"):
        take_wound(play, Wound(severity="medium"), "a sinkhole")


def _acid_rain(play: UtopiaPlay) -> None:
    """Look for cover until it is found, or the character drops or is past finding any."""
    check = forced("Find cover", "investigation", rolled_difficulty(1, "acid rain"))
    eaten: list[Item] = []

    def corrode() -> None:
        if not eaten and breakable(play):
            eaten.append(play.pick("damaged gear", breakable(play)))
            lose(play, eaten[0])
            play.remark(f"The rain destroys {eaten[0].name}.", "warning")

    check.complicate = corrode
    while not play.character.debilitated("body") and not skill_roll(play, check).success:
        if not take_wound(play, Wound(severity="light"), "acid rain", {"environment"}):
            break


def _heat(play: UtopiaPlay) -> None:
    if not shielded(play, "environment") and not _escapes(play, "Endure the heat", "tough"):
        take_wound(play, Wound(severity="medium"), "heat stroke")
        play.count(NO_MORE_ACTIONS)
        play.remark(f"{play.character.name} passes out, and can do no more this week.", "warning")


EVENTS: dict[str, Callable[[UtopiaPlay], object]] = {
    "radiation": lambda play: enter_area(play, 1, "the wastes"),
    "heavy radiation": lambda play: enter_area(play, 2, "the wastes"),
    "windstorm": _windstorm,
    "raiders": _raiders,
    "downpour": spoil_food,
    "blocked path": lambda play: owe_complication(play, "The way through the wastes is blocked"),
    "sinkhole": _sinkhole,
    "acid rain": _acid_rain,
    "heat": _heat,
    "rogue AI": lambda play: threaten(play, "A rogue AI", difficulty=15, cybernetic=True),
}


@rule(GROUP, title="Wastes complication", tags=["free"], offered=expedition)
def wastes_complication(
    play: UtopiaPlay,
    kind: Annotated[
        Line, Input("Choose it (blank rolls)", lambda play: row_tags(play, TABLE))
    ] = "",
) -> None:
    """Roll or choose one of the wastes' complications. A 2 on your d10s brings one by itself."""
    trip(play)
    if not kind:
        play.foresee(None)
    row = chosen_row(play, TABLE, kind)
    play.remark(row.text, "warning")
    EVENTS[row.tag](play)


@roll_resolved.at(10)
@solvable
def _on_a_two(attempt: Attempt) -> None:
    play, exempt = attempt.play, FORCED in attempt.stakes.tags or fight_of(attempt.play)
    if 2 in attempt.roll.d10 and not exempt and expedition(play) and not play.character.dead:
        wastes_complication(play)


def _jams(play: UtopiaPlay, device: str) -> bool:
    jammed = play.sum("windstorm", 1, 10) <= JAMS
    if jammed:
        play.remark(f"Jammed with grit: {device}.", "warning")
    return jammed


@fouling.at(1)
def _grit(play: UtopiaPlay) -> Fault | None:
    return _jams if has_condition(play, WINDSTORM) and expedition(play) else None


def _jammable(play: UtopiaPlay, stakes: Stakes) -> list[Item]:
    """The machines that a roll relies on, while there is grit in the air."""
    items = relied_on(play, stakes) if _grit(play) else []
    return [item for item in items if entry_of(play, item).category in MACHINERY]


@staking.at(6)
@solvable_unless(lambda duel: duel.stakes.mishap)
def _allow_for_jams(play: UtopiaPlay, stakes: Stakes) -> None:
    if _jammable(play, stakes):
        stakes.risk(JAMS / 10)


@dice_landed.at(100)
@solvable_unless(lambda duel: duel.stakes.mishap)
def _jam_gear(attempt: Attempt) -> None:
    machines = _jammable(attempt.play, attempt.stakes)
    if machines and _jams(attempt.play, machines[0].name):
        attempt.revise(doomed=True, jammed=True)
        attempt.settled = True
