"""Recover and Treat Wounds."""

from collections.abc import Iterable
from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Count, Key, Record, first_called
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Character, Severity, Wound
from utopia_nb.games.utopia.rules.characters.group import companions
from utopia_nb.games.utopia.rules.characters.money import pay
from utopia_nb.games.utopia.rules.characters.wounds import heal, pick_wound, treatable
from utopia_nb.games.utopia.rules.conflict.records import in_combat
from utopia_nb.games.utopia.rules.people.npc_wounds import (
    npc_wounds,
    set_npc_toxins,
    set_npc_wounds,
)
from utopia_nb.games.utopia.rules.people.npcs import Npc, npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.special.exposure import require_city
from utopia_nb.story.oracle.complications import owe_complication
from utopia_nb.story.world.deeds import record_deed

MEDI_FEE = 3
TREATED = "wounds treated"
RADIATION_TREATED = "radiation treated"
NOT_IN_COMBAT = "There is no time for that in the middle of a fight."


class Patient(Record):
    """The last week in which an NPC's wounds were treated."""

    kind = "person"
    treated: Count = 0


def someone_else(play: UtopiaPlay) -> list[Option]:
    """The other characters and the people in the cast, for a form."""
    others = [each for each in play.party if each.id != play.who]
    cast = [each for each in play.state.all(Npc)[::-1] if each.category == "person"]
    return options_for((*others, *cast))


def whom(play: UtopiaPlay, name: str) -> Character | Npc:
    """The character or NPC with a name; without one, the acting character."""
    if not name:
        return play.character
    return first_called(name, play.state.all(Character)) or npc(play, name) or play.character


def _mend(play: UtopiaPlay, patient: Character, wounds: Iterable[Wound]) -> None:
    with play.acting(patient):
        for wound in wounds:
            heal(play, wound)


def _machines(play: UtopiaPlay) -> list[Option]:
    return [each for each in companions(play) if play.state.get(Character, each.name).cybernetic]


def knockout(play: UtopiaPlay) -> Wound | None:
    """The wound that keeps a living character unconscious."""
    wounds = () if play.character.dead else play.character.wounds
    return next((w for w in wounds if (w.track, w.severity) == ("body", "debilitating")), None)


def needs_rescue(play: UtopiaPlay) -> bool:
    """Whether the character is unconscious, with no treatment left that they can pay for."""
    character, wound = play.character, knockout(play)
    incurable = wound and wound.radiation and character.tally[RADIATION_TREATED]
    return bool(wound and (character.resources < MEDI_FEE or incurable))


def _rescue(play: UtopiaPlay, wound: Wound) -> None:
    character = play.character
    healer = "An engineer" if character.cybernetic else "A medi"
    require_city(play, "engineer" if character.cybernetic else "medi")
    play.remark(f"{healer} brings {character.name} round, and will want something for it.")
    pay(play, min(MEDI_FEE, character.resources), healer)
    heal(play, wound)
    owe_complication(play, f"{healer} saved {character.name}, week {play.chapter}")


@rule("Upkeep", tags=["healing"])
def recover(
    play: UtopiaPlay,
    *,
    medi: Annotated[
        bool, Input("Pay a medi 3 to heal any two", initial=lambda play: bool(knockout(play)))
    ] = False,
    patient: Annotated[Key, Input("Repair a companion", _machines)] = "",
    how: How,
) -> None:
    """Heal a light or medium wound with no roll or weekly limit, or pay a medi for two of any.

    A cybernetic body is repaired instead: with an engineering roll, or by paying an engineer.
    `patient` names another character with such a body. If you are unconscious and cannot pay, the
    medi takes what you have and heals only the debilitating wound, and you owe a complication.
    """
    if medi and not patient and needs_rescue(play) and (worst := knockout(play)):
        play.require(not in_combat(play), NOT_IN_COMBAT)
        _rescue(play, worst)
        return
    character = play.named(Character, patient) if patient else play.character
    if character.id != play.who:
        if not character.cybernetic:
            raise PlayError(f"{character.name} is no machine. Use Treat Wounds instead.")
        play.require(
            not play.character.debilitated("body"), f"{play.character.name} is too hurt to help."
        )
    with play.acting(character):
        wounds = treatable(play)
    if character.dead or not wounds:
        raise PlayError(f"{character.name} has no wound that this could heal.")
    play.require(not in_combat(play), NOT_IN_COMBAT)
    if medi:
        require_city(play, "engineer" if character.cybernetic else "medi")
        pay(play, MEDI_FEE, "An engineer" if character.cybernetic else "A medi")
        _mend(play, character, wounds[:2])
    elif character.cybernetic:
        wound = pick_wound(play, wounds)
        against = rolled_difficulty(wound.rank, f"{wound.severity} wound")
        check = Check("Recover", "engineering", against, f"repair {wound.severity} damage")
        check.target = character.id
        if skill_roll(play, check, how).success:
            _mend(play, character, [wound])
    else:
        reach = SEVERITIES if "Combat Medic" in character.abilities else SEVERITIES[:2]
        within = treatable(play, reach)
        play.require(within, "Severe and debilitating wounds need a medi.")
        heal(play, pick_wound(play, within or wounds))
        if play.count("self-treated") == 2:
            play.remark("A second self-treatment this week: the book sets no limit", "effect")


@rule("Skill actions", title="Treat Wounds")
def treat_wounds(
    play: UtopiaPlay,
    patient: Annotated[Key, Input("Someone else", someone_else)] = "",
    *,
    severity: Annotated[
        Severity | None, Input("An NPC's worst wound", hint="Theirs, or medium", more=True)
    ] = None,
    how: How,
) -> None:
    """Roll medicine to heal someone's two worst wounds, or your own. One try a week for each.

    `severity` says how badly an NPC is hurt: by default, as this week's play has left them.
    """
    medic, hurt, wounds = play.character, whom(play, patient), []
    play.require(medic.skills["medicine"], f"{medic.name} is not trained in medicine.")
    play.require(not in_combat(play), NOT_IN_COMBAT)
    already = f"{hurt.name} has already been treated this week."
    if isinstance(hurt, Character):
        with play.acting(hurt):
            wounds = treatable(play)[:2]
            if hurt.dead or not wounds:
                raise PlayError(f"{hurt.name} has no wound that this could heal.")
            play.require(not hurt.cybernetic, f"{hurt.name} needs an engineer: use Recover.")
            play.require(play.count(TREATED) == 1, already)
        severity = wounds[0].severity
    else:
        chart = play.state.get(Patient, hurt.id)
        play.require(chart.treated != play.chapter, already)
        play.change(chart, treated=play.chapter)
        severity = severity or next((each.severity for each in npc_wounds(play, hurt)), "medium")
    against = rolled_difficulty(SEVERITIES.index(severity) + 1, f"{severity} wound")
    check = Check("Treat Wounds", "medicine", against, f"treat {hurt.name}", target=hurt.id)
    if not skill_roll(play, check, how).success:
        return
    if isinstance(hurt, Character):
        _mend(play, hurt, wounds)
    else:
        set_npc_wounds(play, hurt, npc_wounds(play, hurt)[2:])
        set_npc_toxins(play, hurt, {})
        play.remark(f"{hurt.name}: their two worst wounds are healed", "effect")
        record_deed(play, hurt.id, "helped", "their wounds", serious=True)
