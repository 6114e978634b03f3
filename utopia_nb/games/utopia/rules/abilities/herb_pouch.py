"""The Biofarmer's Herb Pouch."""

from typing import Annotated, Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, match
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line, Name, Record
from utopia_nb.games.utopia.rules.abilities.held import holds, use_ability
from utopia_nb.games.utopia.rules.actions.people import Resolve, Target, resolve_of
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Character
from utopia_nb.games.utopia.rules.characters.group import companions
from utopia_nb.games.utopia.rules.characters.wounds import heal, pick_wound, severity_of, treatable
from utopia_nb.games.utopia.rules.conflict.blows import marked
from utopia_nb.games.utopia.rules.conflict.fights import settle
from utopia_nb.games.utopia.rules.conflict.harm import wound_foe
from utopia_nb.games.utopia.rules.conflict.records import current, in_combat, standing
from utopia_nb.games.utopia.rules.people.npc_wounds import npc_wounds, set_npc_wounds
from utopia_nb.games.utopia.rules.people.npcs import npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.challenges import (
    Challenge,
    challenge_completed,
    open_challenge,
)
from utopia_nb.games.utopia.rules.rolls.checks import Check, How
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll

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
    play: UtopiaPlay, patient: Annotated[Line, Input("Someone else", companions)] = ""
) -> None:
    """Heal one light or medium wound: yours, or another character's."""
    use_ability(play, POUCH)
    treated = play.named(Character, patient) if patient else play.character
    play.require(not treated.dead, f"{treated.name} is dead.")
    play.require(not treated.cybernetic, f"Herbs do nothing for {treated.name}'s machine body.")
    play.remark(f"Healing herbs for {treated.name}.")
    with play.acting(treated):
        wounds = treatable(play, SEVERITIES[:2])
        if not wounds:
            raise PlayError(f"{treated.name} has no light or medium wound that herbs could heal.")
        heal(play, pick_wound(play, wounds))


@rule("Abilities", title="Herb Pouch: poison or sleep", tags=["instant"], offered=_has_pouch)
def slip_herbs(
    play: UtopiaPlay,
    task: Annotated[Line, Input("Hidden in", hint="the guard's tea")] = "",
    *,
    effect: Literal["sleep", "poison"] = "sleep",
    person: Target = "",
    determination: Resolve = 1,
    how: How,
) -> None:
    """A foe swallows your herbs: science puts them to sleep, or wounds them by the margin."""
    use_ability(play, POUCH)
    foe = npc(play, person)
    against, name = resolve_of(foe, determination), foe.name if foe else "The target"
    check = Check(f"{effect.capitalize()} Herbs", "science", against, task, target=name)
    roll = skill_roll(play, check, how)
    if not roll.success:
        play.remark(f"{name} shrugs it off", "effect")
    elif effect == "sleep":
        play.remark(f"{name} sleeps for 10 minutes", "effect")
    else:
        severity = severity_of(roll.margin) or "light"
        fighting = [each for each in standing(play) if foe and each.person == foe.id]
        if fighting and in_combat(play):
            wound_foe(play, fighting[0], [severity], "poison")
            settle(play, current(play))
            return
        play.remark(f"{name} takes a {severity} wound", "effect")
        if foe:
            set_npc_wounds(play, foe, marked(npc_wounds(play, foe), [severity]))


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
