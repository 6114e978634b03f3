"""Power at a Cost: synthite, and the time machines that it runs."""

from collections.abc import Iterable
from math import ceil
from typing import Annotated, Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line
from utopia_nb.games.utopia.rules.characters.money import gain
from utopia_nb.games.utopia.rules.gear.bonuses import source_of
from utopia_nb.games.utopia.rules.gear.fitting import give
from utopia_nb.games.utopia.rules.gear.items import Item, break_item, entry_of, held, spend, working
from utopia_nb.games.utopia.rules.gear.workshop import bench_check
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import (
    Check,
    How,
    against_danger,
    fixed_difficulty,
    rolled_difficulty,
)
from utopia_nb.games.utopia.rules.rolls.effects import check_uses
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.special.exposure import expedition, require_city
from utopia_nb.games.utopia.rules.special.radiation import irradiate
from utopia_nb.games.utopia.rules.special.switches import GROUP, require_running, running
from utopia_nb.games.utopia.rules.special.trackers import Badge, showing, track, tracked
from utopia_nb.games.utopia.rules.special.wastes import trip

POWER = "Power at a Cost"
METAL = "Irradiated metal"
DRIVE = "Temporal Distortion Drive"
ANCHOR = "Temporal Anchor"


def _loose_synthite(play: UtopiaPlay) -> list[Item]:
    return [item for item in held(play, "Synthite") if not item.host]


def _device(play: UtopiaPlay, name: str) -> Item:
    if not working(play, name):
        raise PlayError(f"{play.character.name} has no working {name}.")
    return working(play, name)[0]


@rule(
    GROUP,
    title="Scavenge for synthite metal",
    offered=lambda play: running(play, POWER) and expedition(play),
)
def scavenge_metal(play: UtopiaPlay, *, how: How) -> None:
    """Search a site in the wastes for the makings of one synthite. They are level 3 radioactive."""
    require_running(play, POWER)
    site = trip(play)
    play.require(site.arrived, f"{play.character.name} has not reached {site.name} yet.")
    check = Check("Search", "investigation", against_danger(play), f"scavenge {site.name}")
    if skill_roll(play, check, how).success:
        track(play, METAL, tracked(play, METAL) + 1)
        play.remark(f"{play.character.name} digs out a load of {METAL.lower()}.")
        irradiate(play, 3, METAL.lower())


@showing.at(4)
def _loads(play: UtopiaPlay) -> Iterable[Badge]:
    if loads := tracked(play, METAL):
        yield Badge(f"{METAL} {loads}", "Each load makes one unit of synthite.")


@rule(GROUP, title="Produce synthite", offered=lambda play: tracked(play, METAL))
def produce_synthite(play: UtopiaPlay, *, how: How) -> None:
    """Experiment on a load of irradiated metal. On a failure it keeps until next week."""
    name = play.character.name
    play.require(tracked(play, METAL), f"{name} has no {METAL.lower()}. Scavenge it in the wastes.")
    check = bench_check(play, "science", rolled_difficulty(3, "synthite"), "produce synthite")
    if skill_roll(play, check, how).success:
        track(play, METAL, tracked(play, METAL) - 1)
        give(play, "Synthite")
        play.remark(f"{name} gains a unit of synthite.")


@rule(GROUP, title="Sell synthite", offered=_loose_synthite)
def sell_synthite(play: UtopiaPlay) -> None:
    """Sell one unit of synthite for 25."""
    if not _loose_synthite(play):
        raise PlayError(f"{play.character.name} has no synthite to sell.")
    require_city(play, "market for synthite")
    unit = _loose_synthite(play)[0]
    spend(play, unit)
    gain(play, entry_of(play, unit).cost, "synthite")


@rule(GROUP, title="Travel in time", offered=lambda play: working(play, DRIVE))
def time_travel(
    play: UtopiaPlay,
    destination: Annotated[Line, Input("When and where", hint="the eve of the Fall")] = "",
    *,
    skill: Literal["science", "engineering"] = "science",
    how: How,
) -> None:
    """Fire the distortion drive, once a week. A miss gets the date wrong, the place, or both."""
    drive = source_of(play, _device(play, DRIVE))
    check_uses(play, drive)
    play.count(drive.id)
    roll = skill_roll(play, Check("Travel in time", skill, fixed_difficulty(20), destination), how)
    date = roll.success or -10 <= roll.margin < -5
    place = roll.margin >= -5
    play.remark(
        f"The {'right' if place else 'wrong'} place, the {'right' if date else 'wrong'} date."
    )


@rule(GROUP, title="Return by the anchor", offered=lambda play: working(play, ANCHOR))
def use_anchor(play: UtopiaPlay) -> None:
    """Snap back to the moment you left. The anchor burns out, and costs 8 to repair."""
    anchor = _device(play, ANCHOR)
    play.remark(f"{play.character.name} is back at the moment of leaving.")
    break_item(play, anchor, "burnt out", repair_cost=ceil(entry_of(play, anchor).cost / 2))
