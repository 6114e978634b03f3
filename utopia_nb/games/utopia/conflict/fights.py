"""The life of a fight: its opening, its rounds and its end."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.hooks import Hook
from utopia_nb.core.names import fold, plural
from utopia_nb.core.prompts import Option
from utopia_nb.core.records import Count, Record
from utopia_nb.core.rules import Arguments, Input, Names, Rule
from utopia_nb.games.utopia.bodies import bodiless, require_body
from utopia_nb.games.utopia.checks import Few, rolled_difficulty
from utopia_nb.games.utopia.conflict.allies import ally_options, enlist
from utopia_nb.games.utopia.conflict.blows import group_dice
from utopia_nb.games.utopia.conflict.drones import drone_options, piloted, take_controls, wrecked
from utopia_nb.games.utopia.conflict.records import (
    Arms,
    Fight,
    Fighter,
    Foe,
    Heading,
    Result,
    as_fighter,
    current,
    defenses,
    fight_of,
    fighters,
    foes,
    me,
    standing,
)
from utopia_nb.games.utopia.effects import Condition, end_conditions
from utopia_nb.games.utopia.game import UtopiaPlay, admitting
from utopia_nb.games.utopia.money import gain_bravado
from utopia_nb.games.utopia.npcs import Npc, npc
from utopia_nb.games.utopia.rolls import Attempt, roll_resolved
from utopia_nb.games.utopia.wounds import aftermath

MOST_FOES = 12
GUIDE = (
    "a commoner",
    "a guard or street thug",
    "a goon or trained security",
    "a merc or soldier",
    "an assassin or armed cybernetic",
    "exceptional",
    "the very best",
)
ENDINGS: dict[Result, str] = {
    "won": "wins",
    "lost": "is beaten",
    "fled": "gets away",
    "surrendered": "surrenders",
    "broken off": "breaks it off",
    "no winner": "falls, and so does the last foe",
    "passed": "is past the defenses",
    "died": "does not get up",
}
ARMOR_DICE = {"none": 0, "light": 1, "heavy": 2}

joined: Hook[[UtopiaPlay], None] = Hook()
"""As the acting character enters a fight."""
arrived: Hook[[UtopiaPlay], None] = Hook()
"""Once the acting character and those who came with them have all entered a fight."""
environment_phase: Hook[[UtopiaPlay], None] = Hook()
"""As each round opens, once for the whole side."""
leaving: Hook[[UtopiaPlay, Result], None] = Hook()
"""As a fight ends for the acting character."""


class Stealth(Record):
    """The week in which a character's latest roll was a Sneak that succeeded."""

    kind = "character"
    unseen: Count = 0


def unseen(play: UtopiaPlay) -> bool:
    """Whether a fight begun now would be an ambush."""
    return play.state.get(Stealth, play.character.id).unseen == play.chapter


def _set_unseen(play: UtopiaPlay, *, hidden: bool) -> None:
    play.change(play.state.get(Stealth, play.character.id), unseen=play.chapter * hidden)


@roll_resolved.join
def _note_stealth(attempt: Attempt) -> None:
    _set_unseen(attempt.play, hidden=attempt.check.action == "Sneak" and attempt.roll.success)


def _determinations(_: UtopiaPlay) -> list[Option]:
    return [Option(name=str(level), label=f"{level}: {who}") for level, who in enumerate(GUIDE)]


class Opponent(Arguments):
    """What the player has decided about a foe."""

    determination: Annotated[
        Few | None, Input("Determination", _determinations, hint="Theirs, or the usual")
    ] = None
    count: Annotated[int, Field(ge=1, le=200), Input("How many")] = 1
    armed: Annotated[Arms, Input("Their weapons", more=True)] = "ranged"
    powered_armor: Annotated[
        Literal["none", "light", "heavy"], Input("Their powered armor", more=True)
    ] = "none"
    cybernetic: Annotated[bool, Input("They are cybernetic", more=True)] = False
    masked: Annotated[bool, Input("They wear breathers", more=True)] = False
    difficulty: Annotated[
        Annotated[int, Field(ge=0, le=1000)] | None, Input("Set the difficulty", more=True)
    ] = None


class Entrance(Arguments):
    """How a character comes into a fight."""

    ambush: Annotated[bool | None, Input("Ambush", initial=unseen)] = None
    """By default it is one if their latest roll was a Sneak that succeeded."""
    allies: Annotated[Names, Input("Allies", ally_options)] = ()
    piloting: Annotated[str, Input("Fight remotely with", drone_options)] = ""
    """A drone; by default, one that is being piloted already."""


WALK_IN = Entrance()


def open_fight(play: UtopiaPlay, name: str, *, combat: bool = True) -> Fight:
    """A new fight with nobody in it yet. Notes fold under it from here on."""
    title = f"{'Fight' if combat else 'Confrontation'} with {name}"
    heading = play.note(Heading, who=None, text=title, title=title, under=None, style="fight")
    play.under = heading.id
    return play.create(Fight, who=None, name=name, combat=combat, heading=heading.id)


def enter(play: UtopiaPlay, fight: Fight, entrance: Entrance = WALK_IN) -> None:
    """Bring the acting character into a fight."""
    name = play.character.name
    if fight_of(play):
        raise PlayError(f"{name} is already in a fight. Add a foe to it, or end it first.")
    ambush = unseen(play) if entrance.ambush is None else entrance.ambush
    hidden = ambush and fight.combat
    play.create(Fighter, fight=fight.id, acted=fight.round - 1, ambush=fight.round * hidden)
    _set_unseen(play, hidden=False)
    if hidden:
        play.remark(f"{name} strikes from hiding.")
    if fight.combat:
        take_controls(play, entrance.piloting)
        if not piloted(play):
            require_body(play, "combat")
    for ally in entrance.allies:
        enlist(play, ally)
    joined(play)


def bring_in(
    play: UtopiaPlay, fight: Fight, name: str, opponent: Opponent, tags: Iterable[str] = ()
) -> None:
    """Add a foe to a fight, and roll their difficulty."""
    present = [fold(foe.name) for foe in foes(play, fight)]
    if len(present) >= MOST_FOES:
        raise PlayError(f"A fight holds at most {MOST_FOES} foes. Make groups of them, with count.")
    known = [
        each for each in play.state.all(Npc) if name == each.id or fold(name) == fold(each.name)
    ]
    person = npc(play, known[0].id) if known else None
    name = base = person.name if person else name
    for number in range(2, MOST_FOES + 2):
        name = f"{base[:990]} {number}" if fold(name) in present else name
    determination = opponent.determination
    if determination is None and person:
        determination = person.determination
    elif determination is None:
        determination = 1 if fight.combat else play.sum("npc", 1, 4)
    pool = rolled_difficulty(determination + group_dice(opponent.count), "determination")
    fixed = opponent.difficulty
    foe = play.create(
        Foe,
        who=None,
        name=name,
        fight=fight.id,
        determination=determination,
        difficulty=sum(play.roll("foe", pool.sides)) if fixed is None else fixed,
        armor=ARMOR_DICE[opponent.powered_armor],
        tags=tuple(tags),
        **opponent.model_dump(include={"count", "armed", "cybernetic", "masked"}),
    )
    rolled = f" ({pool})" if fixed is None else ""
    play.remark(f"{foe.name}: difficulty {foe.difficulty}{rolled}")


def start_fight(
    play: UtopiaPlay,
    name: str,
    opponent: Opponent,
    *,
    tags: Iterable[str] = (),
    combat: bool = True,
    entrance: Entrance = WALK_IN,
) -> None:
    """Set a foe on everyone in the scene. If a fight is on already, the foe joins it."""
    outside, ongoing = play.under, fight_of(play)
    if not ongoing:
        person = play.state.find(Npc, name)
        fight = open_fight(play, person.name if person else name, combat=combat)
        bring_in(play, fight, name, opponent, tags)
        enter(play, fight, entrance)
        together = Entrance(ambush=bool(me(play).ambush))
        for companion in play.scene[1:]:
            with play.acting(companion):
                if _can_follow(play, fight):
                    enter(play, fight, together)
        arrived(play)
        environment_phase(play)
        settle(play, fight)
    else:
        bring_in(play, current(play), name, opponent, tags)
    play.under = outside


def _can_follow(play: UtopiaPlay, fight: Fight) -> bool:
    down = any(map(play.character.debilitated, ("body", fight.track)))
    return not (fight_of(play) or down or (fight.combat and bodiless(play)))


def this_round(play: UtopiaPlay, number: int | None) -> Fight:
    """The fight, once it is sure that the character may act in the round they named."""
    fight, name = current(play), play.character.name
    if number not in (None, fight.round):
        raise PlayError(
            f"The fight with {fight.name} is in round {fight.round}, not {number}. To change a"
            " round that was played, undo it."
        )
    play.require(
        me(play).acted < fight.round,
        f"{name} has moved in round {fight.round}, and the others have yet to.",
    )
    return fight


def is_out(play: UtopiaPlay) -> bool:
    """Whether wounds have put the acting character, or their drone, out of the fight."""
    character = play.character
    return character.dead or character.debilitated(current(play).track) or wrecked(play)


def settle(play: UtopiaPlay, fight: Fight) -> None:
    """End the fight for whoever has fallen, and for everyone once nothing opposes them."""
    everyone_faced = foes(play, fight)
    beaten = all(foe.out for foe in everyone_faced)
    for fighter in fighters(play, fight):
        with as_fighter(play, fighter):
            if is_out(play):
                leave(play, "no winner" if beaten and everyone_faced else "lost")
            elif beaten and everyone_faced:
                leave(play, "won")
            elif beaten and not defenses(play, fight):
                leave(play, "passed")


def advance(play: UtopiaPlay, fight: Fight) -> None:
    """Settle the fight, and open its next round if everyone has moved."""
    settle(play, fight)
    side = fighters(play, fight)
    if side and all(fighter.acted >= fight.round for fighter in side):
        play.change(fight, round=fight.round + 1)
        with as_fighter(play, side[0]):
            environment_phase(play)
        settle(play, fight)


@aftermath.join
def _fall_between_moves(play: UtopiaPlay) -> None:
    if fight_of(play):
        advance(play, current(play))


def leave(play: UtopiaPlay, result: Result) -> None:
    """End the fight for the acting character, and put it away if they were the last in it."""
    fight, fighter = current(play), me(play)
    leaving(play, result)
    if result == "won":
        gain_bravado(play, f"{'fight' if fight.combat else 'confrontation'} won")
    end_conditions(play, "scene")
    for condition in play.mine(Condition):
        if any("conflict" in effect.needs for effect in condition.effects):
            play.remove(condition)
    play.remove(fighter)
    _write_result(play, fight, fighter.acted, "died" if play.character.dead else result)
    if not fighters(play, fight):
        for record in (*foes(play, fight), *defenses(play, fight), fight):
            play.remove(record)


def _write_result(play: UtopiaPlay, fight: Fight, rounds: int, result: Result) -> None:
    heading, name = play.state.get(Heading, fight.heading), play.character.name
    results, rounds = {**heading.results, name: result}, max(heading.rounds, rounds)
    alike = len(set(results.values())) == 1 and not fighters(play, fight)
    told = result if alike else ", ".join(f"{who} {how}" for who, how in results.items())
    length = f" after {plural(rounds, 'round')}" if rounds else ""
    play.change(heading, text=f"{heading.title}: {told}{length}", results=results, rounds=rounds)
    play.remark(f"{name} {ENDINGS[result]}.")


def named_foe(play: UtopiaPlay, name: str) -> Foe:
    """The standing foe with this name; without one, the first."""
    present = standing(play)
    if not present:
        raise PlayError("There is no foe here. Disable the defenses, or end the fight to move on.")
    return play.named(Foe, name, present) if name else present[0]


def walk_away(play: UtopiaPlay, result: Result) -> None:
    """End the character's part in a fight, which goes on for any companions."""
    fight = current(play)
    leave(play, "lost" if is_out(play) else result)
    advance(play, fight)


@admitting.join
def _break_off(play: UtopiaPlay, played: Rule) -> None:
    if played.name in ("close", "retire", "revive") and fight_of(play):
        walk_away(play, "broken off")
        play.under = None
