"""The Biofarmer's Herb Pouch."""

from typing import Annotated, Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, match
from utopia_nb.core.rules.choosing_cast import everyone
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Key, Line, Name, Record, first_called
from utopia_nb.games.utopia.rules.abilities.held import holds, use_ability
from utopia_nb.games.utopia.rules.actions.people import Resolve, resolve_of
from utopia_nb.games.utopia.rules.actions.recovery import someone_else, whom
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Wound
from utopia_nb.games.utopia.rules.characters.wounds import heal, pick_wound, severity_of, treatable
from utopia_nb.games.utopia.rules.conflict.blows import is_down, marked
from utopia_nb.games.utopia.rules.conflict.fights import settle
from utopia_nb.games.utopia.rules.conflict.harm import take_out, wound_foe
from utopia_nb.games.utopia.rules.conflict.records import (
    ASLEEP,
    Foe,
    current,
    fight_of,
    foe_options,
    in_combat,
    standing,
)
from utopia_nb.games.utopia.rules.people.npc_wounds import npc_wounds, set_npc_wounds
from utopia_nb.games.utopia.rules.people.npcs import Npc, npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.challenges import (
    Challenge,
    challenge_completed,
    open_challenge,
)
from utopia_nb.games.utopia.rules.rolls.checks import Check, How
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.week.danger import take_risk
from utopia_nb.story.world.deeds import record_deed

POUCH = "Herb Pouch"
SEEDS = "Quick-growing seeds"
BREEDING = "Breed "
COMPLEXITY = 3

_has_pouch = holds(POUCH)


class Garden(Record):
    """The plants that a character has bred."""

    kind = "character"
    plants: tuple[Line, ...] = ()


def plants(play: UtopiaPlay) -> list[str]:
    """What the pouch holds besides its herbs."""
    return [SEEDS, *play.state.get(Garden, play.character.id).plants]


@rule("Abilities", title="Herb Pouch: heal", tags=["instant"], offered=_has_pouch)
def healing_herbs(
    play: UtopiaPlay, patient: Annotated[Line, Input("Someone else", someone_else)] = ""
) -> None:
    """Heal one light or medium wound: yours, another character's or an NPC's."""
    use_ability(play, POUCH)
    treated = whom(play, patient)
    if isinstance(treated, Npc):
        wounds = list(npc_wounds(play, treated))
        wounds.remove(_wound_to_heal(play, treated.name, [w for w in wounds if w.rank <= 2]))
        set_npc_wounds(play, treated, wounds)
        record_deed(play, treated.id, "helped", "their wounds")
        return
    play.require(not treated.dead, f"{treated.name} is dead.")
    play.require(not treated.cybernetic, f"Herbs do nothing for {treated.name}'s machine body.")
    with play.acting(treated):
        wounds = treatable(play, SEVERITIES[:2])
    wound = _wound_to_heal(play, treated.name, wounds)
    with play.acting(treated):
        heal(play, wound)


def _wound_to_heal(play: UtopiaPlay, name: str, wounds: list[Wound]) -> Wound:
    if not wounds:
        raise PlayError(f"{name} has no light or medium wound that herbs could heal.")
    play.remark(f"Healing herbs for {name}.")
    return pick_wound(play, wounds)


def _victims(play: UtopiaPlay) -> list[Option]:
    """The foes of the fight, and then the rest of the cast."""
    fighting = {foe.person for foe in standing(play)}
    return [*foe_options(play), *(each for each in everyone(play) if each.name not in fighting)]


def _foe_meant(play: UtopiaPlay, name: str) -> Foe | None:
    """The standing foe with this name, or who is this NPC. With no name, the first."""
    present, known = standing(play), first_called(name, play.state.all(Npc))
    meant = (foe for foe in present if not name or (known and foe.person == known.id))
    return first_called(name, present) or next(meant, None)


@rule("Abilities", title="Herb Pouch: poison or sleep", tags=["instant"], offered=_has_pouch)
def slip_herbs(
    play: UtopiaPlay,
    task: Annotated[Line, Input("Hidden in", hint="the guard's tea")] = "",
    *,
    effect: Literal["sleep", "poison"] = "sleep",
    person: Annotated[Key, Input("Who", _victims)] = "",
    determination: Resolve = 1,
    how: How,
) -> None:
    """A foe swallows your herbs: science puts them to sleep, or wounds them by the margin.

    `person` is an NPC or a foe; in a fight, by default the first foe. It does not take your move.
    """
    use_ability(play, POUCH)
    foe = _foe_meant(play, person)
    known = npc(play, foe.person if foe else person)
    name, against = "The target", resolve_of(None, determination)
    if victim := foe or known:
        name, against = victim.name, resolve_of(None, victim.determination)
    check = Check(f"{effect.capitalize()} Herbs", "science", against, task, target=name)
    roll = skill_roll(play, check, how)
    take_risk(play)
    record_deed(play, known.id if known else "", "fought", task, serious=effect == "poison")
    severity = severity_of(roll.margin) or "light"
    if not roll.success:
        play.remark(f"{name} shrugs it off", "effect")
    elif effect == "sleep":
        play.remark(f"{name} sleeps for 10 minutes", "effect")
        if foe:
            take_out(play, foe, ASLEEP)
    elif foe and in_combat(play):
        wound_foe(play, foe, [severity], "poison")
    else:
        play.remark(f"{name} takes a {severity} wound", "effect")
        wounds = marked(npc_wounds(play, known) if known else (), [severity])
        if known:
            set_npc_wounds(play, known, wounds)
        if foe and is_down(wounds):
            take_out(play, foe, "down")
    if foe and fight_of(play):
        settle(play, current(play))


@rule("Abilities", title="Herb Pouch: seeds and plants", tags=["instant"], offered=_has_pouch)
def use_plant(play: UtopiaPlay, plant: Annotated[Name, Input("Plant", plants)] = SEEDS) -> None:
    """Sow vines that close off an area within minutes, or use a plant that you have bred."""
    use_ability(play, POUCH)
    chosen = match(plant, plants(play), "plant")
    play.remark("Vines choke the area shut." if chosen == SEEDS else f"From the pouch: {chosen}.")


@rule("Abilities", title="Herb Pouch: breed a plant", timing="any", offered=_has_pouch)
def breed_plant(
    play: UtopiaPlay, plant: Annotated[Name, Input("The new plant", hint="glowing moss")]
) -> None:
    """Start a science challenge of complexity 3. Count an Experiment towards it each week."""
    play.require(_has_pouch(play), f"{play.character.name} does not have {POUCH}.")
    if fold(plant) in map(fold, plants(play)):
        raise PlayError(f"The pouch already holds {plant!r}. Name a new plant.")
    open_challenge(play, BREEDING + plant, skill="science", complexity=COMPLEXITY, purpose=POUCH)


@challenge_completed.at(0)
def _harvest(play: UtopiaPlay, challenge: Challenge) -> None:
    if challenge.purpose == POUCH:
        garden, plant = play.state.get(Garden, play.character.id), challenge.name[len(BREEDING) :]
        play.change(garden, plants=(*garden.plants, plant))
        play.remark(f"New in the pouch: {plant}", "effect")
