"""Infestation: popping myrtle, riverwort, sporecaps and vermin."""

from collections.abc import Iterable
from math import ceil
from typing import Annotated

from utopia_nb.core.content.effects import Effect, Source
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Key, Name, Named, first_called
from utopia_nb.games.utopia.rules.actions.locations import arriving
from utopia_nb.games.utopia.rules.characters.character import Lifestyle, Wound
from utopia_nb.games.utopia.rules.characters.wounds import shielded, take_wound
from utopia_nb.games.utopia.rules.gear.items import Item, break_item, entry_of
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import (
    Check,
    How,
    Stakes,
    fixed_difficulty,
    rolled_difficulty,
    staking,
)
from utopia_nb.games.utopia.rules.rolls.effects import Disadvantage, Harder, sourcing
from utopia_nb.games.utopia.rules.rolls.skill_roll import Attempt, roll_resolved, skill_roll
from utopia_nb.games.utopia.rules.rolls.solvable import solvable, solvable_unless
from utopia_nb.games.utopia.rules.special.devices import Fault, fouling
from utopia_nb.games.utopia.rules.special.exposure import Breakable, around, forced
from utopia_nb.games.utopia.rules.special.switches import (
    GROUP,
    Running,
    require_running,
    running,
    stopped,
    taking_effect,
    worst,
)
from utopia_nb.games.utopia.rules.special.trackers import Badge, showing
from utopia_nb.games.utopia.rules.week.danger import Location
from utopia_nb.games.utopia.rules.week.living import CostChange, costing
from utopia_nb.games.utopia.rules.world.terminals import TERMINAL, out_of_order

MYRTLE = "Popping Myrtle"
CHOKES = 3
VERMIN = ("Insects", "Rodents", "Stray Animals", "Cybernetic Drones")

RIVERWORT_EFFECTS: dict[str, Effect] = {
    "sewage": Disadvantage(on=("social",)),
    "overgrowth": Harder(on=("investigation",), d6=1),
}
RIVERWORT_COSTS = {
    "water": CostChange("riverwort", add=1),
    "crops": CostChange("riverwort", times=2),
}
STRAINS = {
    "hallucinogenic": "Every roll here brings a complication.",
    "poisonous": "Every roll here costs a light wound.",
    "debilitating": "Every roll here has disadvantage.",
}


class Spored(Location):
    """A place whose spores the character has breathed in."""

    strain: Key = ""


class Overgrown(Named):
    """A device that myrtle has choked."""

    kind = "overgrown device"


class Riverwort(Running):
    """The vines, and what they have got into this week."""

    trouble: Key = ""
    text: Key = ""


@fouling.at(0)
def _myrtle(play: UtopiaPlay) -> Fault | None:
    return _choked if around(play, MYRTLE) else None


def _choked(play: UtopiaPlay, device: str) -> bool:
    if not first_called(device, play.state.all(Overgrown)):
        if play.sum("myrtle", 1, 10) > CHOKES:
            return False
        play.create(Overgrown, who=None, name=device)
    play.remark(f"Choked with myrtle until it is cleared: {device}.", "warning")
    return True


@out_of_order.join
def _choked_terminal(play: UtopiaPlay, name: str) -> bool:
    if not around(play, MYRTLE):
        return False
    known = first_called(name, play.state.all(Overgrown))
    play.require(not known, f"{name} is choked with myrtle. Clear it first.")
    return not (known or play.recorder.preview) and _choked(play, name)


@staking.at(3)
@solvable
def _allow_for_myrtle(play: UtopiaPlay, stakes: Stakes) -> None:
    """Only a preview has the myrtle's die still to come."""
    if TERMINAL in stakes.tags and play.recorder.preview and around(play, MYRTLE):
        stakes.risk(CHOKES / 10)


def _overgrown(play: UtopiaPlay) -> list[str]:
    return [each.name for each in play.state.all(Overgrown)]


@rule(GROUP, title="Clear myrtle from a device", offered=_overgrown)
def clear_myrtle(
    play: UtopiaPlay, device: Annotated[Name, Input("Device", _overgrown)], *, how: How
) -> None:
    """Cut the roots out of a device, so that it works again."""
    choked = play.named(Overgrown, device)
    check = Check("Clear myrtle", "engineering", fixed_difficulty(10), f"clear {choked.name}")
    if skill_roll(play, check, how).success:
        play.remove(choked)


@stopped.at(1)
def _myrtle_dies_back(play: UtopiaPlay, _: Running) -> None:
    for device in () if running(play, MYRTLE) else play.state.all(Overgrown):
        play.remove(device)


@taking_effect.at(0)
def _riverwort_spreads(play: UtopiaPlay, each: Running) -> None:
    if each.variant == "Riverwort":
        row = play.consult("riverwort")
        play.change(play.state.get(Riverwort, each.id), trouble=row.tag, text=row.text)
        play.remark(f"Riverwort: {row.text}", "warning")


def _vines(play: UtopiaPlay) -> list[Riverwort]:
    grown = (each for each in around(play, "Riverwort") if each.week == play.chapter)
    return [play.state.get(Riverwort, each.id) for each in grown]


@sourcing.at(6)
def _riverwort_effects(play: UtopiaPlay) -> Iterable[Source]:
    for each in _vines(play):
        if effect := RIVERWORT_EFFECTS.get(each.trouble):
            yield Source("Riverwort", (effect,))


@costing.at(1)
def _riverwort_costs(play: UtopiaPlay, _: Lifestyle) -> Iterable[CostChange]:
    for each in _vines(play):
        if each.trouble in RIVERWORT_COSTS and not play.character.cybernetic:
            yield RIVERWORT_COSTS[each.trouble]


@showing.at(1)
def _growth(play: UtopiaPlay) -> Iterable[Badge]:
    for each in _vines(play):
        yield Badge(f"Vines: {each.trouble}", each.text, bad=True)
    for device in _overgrown(play):
        yield Badge(f"Choked: {device}", "Clear the myrtle with engineering.", bad=True)


@arriving.join
def _sporecaps(play: UtopiaPlay, location: Location) -> None:
    severity = worst(play, around(play, "Sporecaps"))
    if not severity:
        return
    row = play.consult("sporecaps")
    play.remark(row.text)
    if row.tag in STRAINS and not (play.character.cybernetic or shielded(play, "environment")):
        against = rolled_difficulty(ceil(severity / 2), "sporecaps")
        if not skill_roll(play, forced("Resist the spores", "tough", against)).success:
            play.change(play.state.get(Spored, location.id), strain=row.tag)
            play.remark(STRAINS[row.tag], "warning")


def _breathed(play: UtopiaPlay) -> str:
    return next((place.strain for place in play.mine(Spored)), "")


@staking.at(4)
@solvable_unless(lambda duel: _breathed(duel.play))
def _allow_for_visions(play: UtopiaPlay, stakes: Stakes) -> None:
    stakes.complicated |= _breathed(play) == "hallucinogenic"


@sourcing.at(7)
def _weakness(play: UtopiaPlay) -> Iterable[Source]:
    if _breathed(play) == "debilitating":
        yield Source("Sporecaps", (Disadvantage(),))


@showing.at(2)
def _spores(play: UtopiaPlay) -> Iterable[Badge]:
    if strain := _breathed(play):
        yield Badge(f"{strain.capitalize()} spores", STRAINS[strain], bad=True)


@roll_resolved.at(-10)
@solvable_unless(lambda duel: _breathed(duel.play))
def _spores_act(attempt: Attempt) -> None:
    if not attempt.check.proxy and _breathed(attempt.play) == "poisonous":
        take_wound(attempt.play, Wound(severity="light"), "spores")


@rule(GROUP, title="Vermin damage gear", tags=["free"], offered=lambda play: around(play, *VERMIN))
def vermin_damage(play: UtopiaPlay, item: Breakable) -> None:
    """As a complication, the infestation breaks an item. Repair costs half its price."""
    require_running(play, "Infestation")
    damaged = play.named(Item, item, play.mine(Item))
    break_item(play, damaged, "vermin", repair_cost=ceil(entry_of(play, damaged).cost / 2))
