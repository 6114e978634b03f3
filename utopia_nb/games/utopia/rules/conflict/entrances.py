"""How a fight begins, and how characters and foes come into it."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Arguments, Input, Names
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import LONGEST_LINE, Count, Key, Record, first_called
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.utopia.rules.characters.bodies import bodiless, require_body
from utopia_nb.games.utopia.rules.conflict.allies import ally_options, enlist
from utopia_nb.games.utopia.rules.conflict.blows import group_dice
from utopia_nb.games.utopia.rules.conflict.drones import drone_options, piloted, take_controls
from utopia_nb.games.utopia.rules.conflict.fights import environment_phase, settle
from utopia_nb.games.utopia.rules.conflict.harm import (
    count_armor,
    mark_foe,
)
from utopia_nb.games.utopia.rules.conflict.records import (
    Arms,
    Fight,
    Fighter,
    Foe,
    Heading,
    Mark,
    current,
    fight_of,
    fighters,
    foes,
    me,
)
from utopia_nb.games.utopia.rules.people.npc_wounds import npc_toxins, npc_wounds, require_standing
from utopia_nb.games.utopia.rules.people.npcs import Npc, npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Few, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import Attempt, roll_resolved
from utopia_nb.games.utopia.rules.rolls.solvable import solvable
from utopia_nb.games.utopia.rules.week.danger import RISKY
from utopia_nb.story.world.deeds import record_deed
from utopia_nb.story.world.dial import is_alive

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
ARMOR_DICE = {"none": 0, "light": 1, "heavy": 2}
joined: Hook[[UtopiaPlay], None] = Hook()
"""As the acting character enters a fight."""
arrived: Hook[[UtopiaPlay], None] = Hook()
"""Once the acting character and those who came with them have all entered a fight."""


class Stealth(Record):
    """The week in which a character's latest roll was a Sneak that succeeded."""

    kind = "character"
    unseen: Count = 0


def unseen(play: UtopiaPlay) -> bool:
    """Whether a fight begun now would be an ambush."""
    return play.state.get(Stealth, play.character.id).unseen == play.chapter


def _set_unseen(play: UtopiaPlay, *, hidden: bool) -> None:
    play.change(play.state.get(Stealth, play.character.id), unseen=play.chapter * hidden)


@roll_resolved.at(1)
@solvable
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
    piloting: Annotated[Key, Input("Fight remotely with", drone_options)] = ""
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
    count_armor(play)
    with play.skippable_on_resume():
        play.count(RISKY)
    joined(play)


def bring_in(
    play: UtopiaPlay, fight: Fight, name: str, opponent: Opponent, tags: Iterable[str] = ()
) -> None:
    """Add a foe to a fight, and roll their difficulty."""
    present = [fold(foe.name) for foe in foes(play, fight)]
    if len(present) >= MOST_FOES:
        raise PlayError(f"A fight holds at most {MOST_FOES} foes. Make groups of them, with count.")
    known = first_called(name, play.state.all(Npc))
    if known and any(known.id in each.allies for each in fighters(play, fight)):
        raise PlayError(f"{known.name} is on your side in this fight.")
    person = npc(play, known.id) if known else None
    name = base = person.name if person else name
    for number in range(2, MOST_FOES + 2):
        name = f"{clipped(base, LONGEST_LINE - 10)} {number}" if fold(name) in present else name
    determination = opponent.determination
    if determination is None and person:
        determination = person.determination
    elif determination is None:
        determination = 1 if fight.combat else play.sum("npc", 1, 4)
    pool = rolled_difficulty(determination + group_dice(opponent.count), "determination")
    fixed = opponent.difficulty
    # A group, or a second foe of the name, is not that one person.
    person = person if opponent.count == 1 and name == base else None
    if person:
        require_standing(play, person, fight.track)
    wounds = npc_wounds(play, person, fight.track) if person else ()
    foe = play.create(
        Foe,
        who=None,
        name=name,
        fight=fight.id,
        person=person.id if person else "",
        member=known.id if known and is_alive(play) else "",
        wounds=tuple(wound for wound in wounds if wound.severity != "debilitating"),
        determination=determination,
        difficulty=sum(play.roll("foe", pool.sides)) if fixed is None else fixed,
        armor=ARMOR_DICE[opponent.powered_armor],
        tags=tuple(tags),
        **opponent.model_dump(include={"count", "armed", "cybernetic", "masked"}),
    )
    record_deed(play, foe.member, "fought", serious=fight.combat)
    rolled = f" ({pool})" if fixed is None else ""
    play.remark(f"{foe.name}: difficulty {foe.difficulty}{rolled}")
    if foe.wounds:
        marks = ", ".join(wound.severity for wound in foe.wounds)
        play.remark(f"{foe.name} is already wounded: {marks}", "effect")
    for toxin, d6 in npc_toxins(play, person).items() if person else ():
        mark_foe(play, foe, Mark(name=toxin, amount=-play.sum("toxin", d6)))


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
        person = first_called(name, play.state.all(Npc))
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
