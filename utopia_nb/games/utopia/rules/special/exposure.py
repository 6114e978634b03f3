"""What the special rules share: where a character is, and the rolls and states forced on them."""

from collections.abc import Iterable
from typing import Annotated, Literal

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.dice.pool import Pool, percent
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import options_for
from utopia_nb.core.state.records import Count, Name, Named
from utopia_nb.games.utopia.rules.gear.items import BODY, Item, entry_of, lineage, working
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check, stakes_of
from utopia_nb.games.utopia.rules.rolls.effects import Condition, Until, has_condition
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN, skill_roll
from utopia_nb.games.utopia.rules.special.switches import Running, running
from utopia_nb.games.utopia.rules.week.living import Provision
from utopia_nb.games.utopia.rules.week.sphere_phase import Due, Tick

FORCED = "forced"
ForcedRoll = Literal[
    "Find supplies",
    "Navigate the maze",
    "Resist the nanites",
    "Fight the infection",
    "Resist the spores",
    "Resist radiation",
    "Slip past",
    "Forage",
    "Hide from the raiders",
    "Leap clear",
    "Find cover",
    "Endure the heat",
]
LEFT_HOME = Tick("left home", "I left home this week", default=True)


class Expedition(Named):
    """A character's trip into the wastes. Its name is where they are bound."""

    kind = "expedition"
    d6: Count = 3
    """What is added to the difficulty of finding the way."""
    arrived: bool = False
    soaked: bool = False


def expedition(play: UtopiaPlay) -> Expedition | None:
    """The acting character's trip, if they are out of the city."""
    return next(iter(play.mine(Expedition)), None)


def require_city(play: UtopiaPlay, service: str) -> None:
    """Refuse what only the city has, such as a "shop", to a character in the wastes."""
    play.require(
        not expedition(play), f"There is no {service} in the wastes. Return from them first."
    )


def around(play: UtopiaPlay, *titles: str) -> list[Running]:
    """The city's running rules with these names or variants, unless the character is away."""
    found = running(play, *titles)
    return [] if found and expedition(play) else found


def forced(action: ForcedRoll, skill: str, against: Pool, *tags: str) -> Check:
    """A roll that the world calls for. It cannot be pushed."""
    return Check(action, skill, against, tags={FORCED, *tags}, planned=False)


def due_roll(play: UtopiaPlay, check: Check, tick: str = "") -> Due:
    """A roll that closing the week will make, with its odds."""
    stakes = stakes_of(play, check, PLAIN)
    return Due(f"{check.action}: {stakes.pool} v {stakes.against}", percent(stakes.chance), tick)


def searching(play: UtopiaPlay, check: Check, *, upkeep: bool = False) -> Provision:
    """Food that takes a roll to find."""
    odds = due_roll(play, check)
    return Provision(odds.label, odds.figure, lambda: skill_roll(play, check).success, upkeep)


def afflict(
    play: UtopiaPlay, name: str, text: str, until: Until, effects: Iterable[Effect] = ()
) -> None:
    """Give the character a condition that they do not already have."""
    if not has_condition(play, name):
        play.create(Condition, name=name, text=text, until=until, effects=list(effects))
        play.remark(f"{name}: {text}", "warning")


def breakable(play: UtopiaPlay) -> list[Item]:
    """The working equipment that the character carries: no packs, data, implants or body."""
    return [
        item
        for item in working(play)
        if not (entry := entry_of(play, item)).pack
        and entry.category not in ("program", "datawave")
        and lineage(play, item)[-1].host != BODY
    ]


Breakable = Annotated[Name, Input("Item", lambda play: options_for(breakable(play)))]
