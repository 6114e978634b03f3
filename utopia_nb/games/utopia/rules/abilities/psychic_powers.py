"""What the Unbound do with their dice outside a fight."""

from typing import Annotated

from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line
from utopia_nb.games.utopia.rules.abilities.psychic_pool import (
    PSYCHIC,
    PsychicDice,
    channel,
    open_to,
)
from utopia_nb.games.utopia.rules.actions.people import Resolve, Target, resolve_of
from utopia_nb.games.utopia.rules.characters.wounds import wound_by
from utopia_nb.games.utopia.rules.people.npcs import npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, InPlaceOfSkill
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.story.world.deeds import record_deed

MINUTES_A_DIE = 30
LIFTING = "Telekinesis"


def _telepath(play: UtopiaPlay) -> bool:
    return open_to(play, "telepathy")


def _telekinetic(play: UtopiaPlay) -> bool:
    return open_to(play, "telekinesis")


@rule("Abilities", title="Telepathy: Link", tags=["instant"], offered=_telepath)
def link_minds(
    play: UtopiaPlay, minds: Annotated[Line, Input("With", hint="Up to 3, within 10 meters")] = ""
) -> None:
    """Spend a psychic die to open or renew a link, which holds for 30 minutes at any distance."""
    channel(play, "telepathy", 1)
    play.remark(f"A telepathic link{f' with {minds}' if minds else ''}, for half an hour.")


@rule("Abilities", title="Telepathy: Extract Information", tags=["instant"], offered=_telepath)
def extract_information(
    play: UtopiaPlay,
    task: Annotated[Line, Input("To learn", hint="the vault code")] = "",
    *,
    person: Target = "",
    spend: PsychicDice = 1,
    determination: Resolve = 1,
    how: How,
) -> None:
    """Pry a fact from a nearby human. Failure alerts them and wounds you by the margin."""
    target = npc(play, person)
    name = target.name if target else "The target"
    play.require(not target or target.social_class != "non-human", f"{name} is not human.")
    against, dice = resolve_of(target, determination), channel(play, "telepathy", spend)
    check = Check("Extract Information", "", against, task, {PSYCHIC}, dice, target=name)
    roll = skill_roll(play, check, how)
    if target:
        record_deed(play, target.id, "robbed", task or "a thought", serious=not roll.success)
    if not roll.success:
        play.remark(f"{name} feels the intrusion", "effect")
        wound_by(play, -roll.margin, "psychic backlash")


@rule("Abilities", title="Telekinesis: Manipulate Object", tags=["instant"], offered=_telekinetic)
def manipulate_object(
    play: UtopiaPlay,
    what: Annotated[Line, Input("Moving what", hint="Up to 10 kg, within 50 meters")] = "",
    *,
    spend: PsychicDice = 1,
) -> None:
    """Move small things for 30 minutes a die. Meanwhile those dice can stand in for athletics."""
    channel(play, "telekinesis", spend)
    for old in play.mine(Condition):
        if old.name == LIFTING:
            play.remove(old)
    lasting = f"for {spend * MINUTES_A_DIE} minutes"
    effect = InPlaceOfSkill(d6=spend, on=("athletics",), when="your mind does the work")
    text = f"{spend}d6 in place of athletics, {lasting}."
    play.create(Condition, name=LIFTING, until="scene", effects=[effect], text=text)
    play.remark(f"{play.character.name} moves {what or 'things'} by thought, {lasting}.")
