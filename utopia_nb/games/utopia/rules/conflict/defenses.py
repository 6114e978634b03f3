"""Automated defenses and blasts, and the complications that set them off."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input, literals
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Key, Line, Name
from utopia_nb.games.utopia.rules.characters.wounds import aftermath
from utopia_nb.games.utopia.rules.conflict.allies import support
from utopia_nb.games.utopia.rules.conflict.crits import crits, fumble, owe, reinforce
from utopia_nb.games.utopia.rules.conflict.entrances import arrived, enter, open_fight
from utopia_nb.games.utopia.rules.conflict.fights import (
    Round,
    advance,
    environment_phase,
    is_out,
    this_round,
)
from utopia_nb.games.utopia.rules.conflict.harm import suffer
from utopia_nb.games.utopia.rules.conflict.records import (
    ASLEEP,
    ROUNDS_A_MINUTE,
    Defenses,
    Heading,
    as_fighter,
    current,
    defenses,
    fight_of,
    fighters,
    foes,
    me,
    standing,
    update,
)
from utopia_nb.games.utopia.rules.play import UNDER, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import (
    Check,
    How,
    Move,
    fixed_difficulty,
    rolled_difficulty,
)
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN, Roll, choose_move, skill_roll
from utopia_nb.games.utopia.rules.rolls.solvable import solvable_unless

Saboteur = Literal[
    "engineering", "hacking", "melee weapons", "ranged weapons", "science", "unarmed combat"
]


def conflict_check(play: UtopiaPlay, action: str, skill: str, against: Pool) -> Check:
    """A roll within a fight: it cannot be pushed, and has the fight's crits and allies."""
    tags = current(play).tags
    check = Check(action, skill, against, tags=tags, planned=False, crits=crits(play))
    # `complicate` follows the wounds, since they may end the fight.
    check.complicate = lambda: update(play, complication=True)
    support(play, check)
    return check


def complicate(play: UtopiaPlay, *, traps: bool = True) -> None:
    """Play out the latest roll's complication, if it had one."""
    fight, usual = current(play), me(play).complication
    update(play, complication=False)
    if not usual or is_out(play):
        return
    if not standing(play) and not defenses(play, fight):
        owe(play, fight.name)
        return

    def alarm() -> None:
        play.create(Defenses, who=None, name="Automated defenses", fight=fight.id)
        play.remark("Automated defenses wake, and will fire as each round opens.", "warning")

    def trap() -> None:
        _dodge(play, "a trap", rolled_difficulty(1, "trap"), "melee")

    sleepers = [
        foe
        for foe in foes(play, fight)
        if foe.out == ASLEEP and fight.round - foe.out_since >= ROUNDS_A_MINUTE
    ]

    def wake() -> None:
        play.change(sleepers[0], out="")
        play.remark(f"{sleepers[0].name}: shaken awake.", "warning")

    offers = [
        ("wake", "A sleeping foe is roused.", wake),
        ("reinforcements", "Their difficulty rises by 1d6.", lambda: reinforce(play)),
        ("defenses", "A turret wakes: dodge it every round.", alarm),
        ("trap", "Dodge it once, against 2d10 + 1d6.", trap),
        ("narrate", "Write a complication of your own.", lambda: owe(play, fight.name)),
        ("fumble", "−1d6 on your next roll.", lambda: fumble(play)),
    ]
    hazards = fight.combat and traps
    barred = {"reinforcements": not standing(play), "defenses": not hazards, "trap": not hazards}
    barred["wake"] = not sleepers
    moves = [Move(Option(name=n, hint=hint), do) for n, hint, do in offers if not barred.get(n)]
    choose_move(play, "complication", "A 1: what goes wrong?", moves)


def _dodge(play: UtopiaPlay, name: str, against: Pool, arms: str, how: How = PLAIN) -> Roll:
    fight = current(play)
    check = replace(conflict_check(play, "Dodge", "dodge", against), task=f"Dodge {name}")
    roll = skill_roll(play, check, how)
    if roll.margin < 0 and not (arms == "ranged" and fight.screened):
        suffer(play, -roll.margin, name, {"combat", "attack", arms})
    # A dodge never springs another hazard, so that nothing loops.
    complicate(play, traps=False)
    return roll


def difficulty_of(system: Defenses) -> Pool:
    """2d10 and a d6 for each turret, until it has been rolled."""
    if system.difficulty is None:
        return rolled_difficulty(system.count, "defenses")
    return fixed_difficulty(system.difficulty)


def _fire(play: UtopiaPlay, system: Defenses, how: How = PLAIN) -> None:
    system = play.state.get(Defenses, system.id)
    roll = _dodge(play, system.name, difficulty_of(system), "ranged", how)
    if system.difficulty is None:
        play.change(system, difficulty=roll.difficulty)


@environment_phase.at(20)
@solvable_unless(lambda duel: defenses(duel.play, current(duel.play)))
def _defenses_fire(play: UtopiaPlay) -> None:
    fight = current(play)
    for system in defenses(play, fight):
        for fighter in fighters(play, fight):
            with as_fighter(play, fighter):
                if not is_out(play):
                    _fire(play, system)


def blast(play: UtopiaPlay, name: str, against: Pool, how: How = PLAIN) -> None:
    """Dodge an explosion, in a fight or out of one."""
    if fight_of(play):
        _dodge(play, name, against, "blast", how)
    else:
        check = Check("Dodge", "dodge", against, f"Dodge {name}", planned=False)
        suffer(play, -skill_roll(play, check, how).margin, name, {"blast"})


@rule("Conflict", title="Face automated defenses", tags=[UNDER])
def face_defenses(
    play: UtopiaPlay,
    name: Annotated[Name, Input("What", hint="the lobby turrets")] = "the turrets",
    *,
    count: Annotated[int, Field(ge=1, le=99), Input("How many")] = 1,
    how: How,
) -> None:
    """Come within range of turrets or traps, and dodge them. They fire again every round until
    they are disabled or you move on."""
    if not fight_of(play):
        opened = open_fight(play, name)
        title = f"Under fire from {name}"
        play.change(play.state.get(Heading, opened.heading), text=title, title=title)
        enter(play, opened)
        arrived(play)
    fight = current(play)
    if not fight.combat:
        raise PlayError("Automated defenses belong to combat. End the confrontation first.")
    _fire(play, play.create(Defenses, who=None, name=name, fight=fight.id, count=count), how)
    advance(play, fight)


def _best_saboteur(play: UtopiaPlay) -> str:
    return play.character.best_at(literals(Saboteur))


def disable_check(play: UtopiaPlay, system: Defenses, skill: str | None = None) -> Check:
    """The roll to disable defenses; by default, with the best skill that can."""
    check = conflict_check(play, "Disable", skill or _best_saboteur(play), difficulty_of(system))
    return replace(check, task=f"Disable {system.name}")


def _systems(play: UtopiaPlay) -> list[Option]:
    return options_for(defenses(play, current(play)))


@rule(title="Disable defenses", tags=[UNDER])
def disable_defenses(
    play: UtopiaPlay,
    round: Round = None,
    *,
    skill: Annotated[Saboteur | None, Input("Skill", initial=_best_saboteur)] = None,
    system: Annotated[Key, Input("Which", _systems, more=True)] = "",
    how: How,
) -> None:
    """Try once a round to shut the defenses down. Your move that round has disadvantage."""
    fight = this_round(play, round)
    firing = defenses(play, fight)
    if not firing:
        raise PlayError("No automated defenses are firing.")
    target = play.named(Defenses, system, firing) if system else firing[0]
    play.require(me(play).distracted < fight.round, "The defenses get one attempt a round.")
    roll = skill_roll(play, disable_check(play, target, skill), how)
    update(play, distracted=fight.round)
    if roll.success:
        play.remove(target)
        play.remark(f"{target.name}: disabled.")
    elif target.difficulty is None:
        play.change(target, difficulty=roll.difficulty)
    complicate(play)
    if not standing(play):
        update(play, acted=fight.round)
    advance(play, fight)


@rule("Conflict", title="Dodge an explosion", tags=[UNDER])
def dodge_explosion(
    play: UtopiaPlay,
    name: Annotated[Line, Input("What", hint="the fuel tank")] = "",
    *,
    strength: Annotated[int, Field(ge=0, le=99), Input("Blast d6s")] = 1,
    how: How,
) -> None:
    """Get clear of a blast of 2d10 and its d6s, or take a wound by the margin."""
    blast(play, name or "the blast", rolled_difficulty(strength, "blast"), how)
    aftermath(play)
