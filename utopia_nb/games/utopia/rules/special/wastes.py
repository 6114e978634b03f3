"""The Wastes: finding the way, and finding food."""

from collections.abc import Iterable
from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line
from utopia_nb.games.utopia.rules.characters.character import Lifestyle
from utopia_nb.games.utopia.rules.gear.items import Item, held, lose, spend
from utopia_nb.games.utopia.rules.play import NO_MORE_ACTIONS, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, against_danger, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.special.exposure import Expedition, expedition, forced, searching
from utopia_nb.games.utopia.rules.special.switches import GROUP, require_running, running
from utopia_nb.games.utopia.rules.special.trackers import Badge, showing
from utopia_nb.games.utopia.rules.week.living import CostChange, Provision, costing, providing
from utopia_nb.story.oracle.complications import owe_complication

REASONS_TO_GO = ("The Wastes", "Power at a Cost")


class Supplies(Item):
    """Survival Supplies, which hold one week's food."""

    eaten: bool = False


def trip(play: UtopiaPlay) -> Expedition:
    """The character's trip into the wastes, for a move that only makes sense out there."""
    found = expedition(play)
    if found is None:
        raise PlayError(f"{play.character.name} is in the city. Navigate the wastes first.")
    return found


def _food(play: UtopiaPlay) -> list[Item]:
    kits = (play.state.get(Supplies, kit.id) for kit in held(play, "Survival Supplies"))
    return [*held(play, "Rations"), *(kit for kit in kits if not kit.eaten)]


def _use_up(play: UtopiaPlay, food: Item, *, all_of_it: bool = False) -> None:
    if isinstance(food, Supplies):
        play.change(food, eaten=True)
    else:
        (lose if all_of_it else spend)(play, food)


def spoil_food(play: UtopiaPlay) -> None:
    """Ruin all that the character brought. They forage until they go home."""
    for food in _food(play):
        _use_up(play, food, all_of_it=True)
    play.change(trip(play), soaked=True)


@providing.join
def _eat(play: UtopiaPlay) -> Provision | None:
    away = expedition(play)
    if away is None:
        return None
    if away.soaked or not _food(play):
        against = rolled_difficulty(2, "downpour") if away.soaked else against_danger(play)
        return searching(play, forced("Forage", "investigation", against), upkeep=True)

    def eat() -> bool:
        _use_up(play, _food(play)[0])
        play.remark("−1 week of rations", "effect")
        return True

    return Provision("Rations", "−1 week", eat)


@costing.at(4)
def _upkeep_only(play: UtopiaPlay, lifestyle: Lifestyle) -> Iterable[CostChange]:
    if expedition(play):
        yield CostChange("away in the wastes", times=int(lifestyle != "murkblood"), halve=True)


@showing.at(7)
def _whereabouts(play: UtopiaPlay) -> Iterable[Badge]:
    away = expedition(play)
    if away:
        yield Badge(f"{'At' if away.arrived else 'Seeking'} {away.name}", "Out in the wastes.")
    if (away or running(play, *REASONS_TO_GO)) and not play.character.cybernetic:
        weeks = sum(food.quantity for food in _food(play))
        hint = "Buy them in the shop, at 1 a week. Without them you must forage."
        yield Badge(f"Rations {weeks}", hint, bad=bool(away) and not weeks)


@rule(
    GROUP,
    title="Navigate the wastes",
    offered=lambda play: running(play, *REASONS_TO_GO) or expedition(play),
)
def navigate_wastes(
    play: UtopiaPlay,
    destination: Annotated[Line, Input("Bound for", hint="Blank keeps the same course")] = "",
    *,
    how: How,
) -> None:
    """Head into the wastes; take rations. Failing ends the week, and makes the next try easier."""
    away = expedition(play)
    if away is None:
        require_running(play, *REASONS_TO_GO)
    if away is None or away.arrived or (destination and fold(destination) != fold(away.name)):
        if away:
            play.remove(away)
        soaked = bool(away and away.soaked)
        away = play.create(Expedition, name=destination or "the ruins", soaked=soaked)
    check = Check("Navigate the wastes", "investigation", rolled_difficulty(away.d6, "the wastes"))
    check.remembered = False  # The falling difficulty stands in for the advantage of a retry.
    roll = skill_roll(play, check, how)
    if roll.success:
        play.change(away, arrived=True)
        play.remark(f"{play.character.name} reaches {away.name}.")
        return
    play.change(away, d6=max(0, away.d6 - 1))
    play.count(NO_MORE_ACTIONS)
    play.remark(f"The rest of the week goes on looking for {away.name}.", "warning")
    if not roll.complication:
        owe_complication(play, "Astray in the wastes")


@rule(GROUP, title="Return from the wastes", tags=["healing"], offered=expedition)
def return_home(play: UtopiaPlay) -> None:
    """Go back to the city. It needs no roll, and even the badly hurt can get there."""
    play.remove(trip(play))
    play.remark(f"{play.character.name} is back in the city.")
