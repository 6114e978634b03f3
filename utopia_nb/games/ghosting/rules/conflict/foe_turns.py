"""The turns that the kit plays for the opposition."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.ghosting.rules.aspects.invoking import place_aspect
from utopia_nb.games.ghosting.rules.characters.figures import Figure
from utopia_nb.games.ghosting.rules.conflict.attacks import Strike, best_attack, resolve
from utopia_nb.games.ghosting.rules.conflict.initiative import (
    GRAPPLED,
    distance,
    end_turn,
    foe_to_act,
    give_turn,
    grappled,
    ongoing,
    reseat,
    seat_of,
    seat_options,
    standing,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import Number, defense_roll, resisting
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Side
from utopia_nb.games.ghosting.rules.rolls.fate_roll import gm_points, spend_gm_point
from utopia_nb.games.ghosting.rules.rolls.outcomes import STYLE
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS, skill_named

SMALL_ARMS_REACH = 3
delaying: Hook[[GhostingPlay, Figure, str], bool] = Hook()
"""True if a foe spent its turn on something else, such as reloading, before using a skill."""


@rule("Conflict", title="Play the foe's turn", tags=["lead", "under conflict"], offered=foe_to_act)
def foe_turn(
    play: GhostingPlay,
    number: Number = 0,
    *,
    target: Annotated[
        Line, Input("They go for", lambda p: seat_options(p, standing(p, foe=False)), more=True)
    ] = "",
    defense: Annotated[Line, Input("Defend with", lambda _: SKILLS, more=True)] = "",
    their_skill: Annotated[Line, Input("They use", lambda _: SKILLS, more=True)] = "",
    advantage: Annotated[Line, Input("Or they create an aspect", more=True)] = "",
    how: How,
) -> None:
    """The kit closes in and attacks for the foe who has the initiative. You roll to defend.

    With `advantage`, the foe tries to put that aspect on their target instead. In Python, give
    each turn its own `number`.
    """
    conflict = ongoing(play)
    if not foe_to_act(play):
        raise PlayError(f"{play.figure(conflict.turn).name} has the initiative, not a foe.")
    foe = play.figure(conflict.turn)
    ours = [play.figure(seat.id) for seat in standing(play, foe=False)]
    nearest = min(ours, key=lambda each: (distance(play, foe, each), each.id != play.who))
    victim = play.figure(target) if target else nearest
    if victim not in ours:
        raise PlayError(f"{victim.name} is not standing on your side of this conflict.")
    skill = their_skill or ("Fight" if grappled(play, foe) else best_attack(foe, conflict.track))
    skill = skill_named(skill, foe.skills)
    if advantage:
        _resist(play, Side(victim, defense), Side(foe, skill), advantage, how)
    elif conflict.track != "physical" or (
        not any(delaying(play, foe, skill)) and _close_in(play, foe, victim, skill)
    ):
        resolve(play, Strike(foe, victim, skill, hostile=True, defense=defense), how)
    end_turn(play, foe)


def _close_in(play: GhostingPlay, foe: Figure, victim: Figure, skill: str) -> bool:
    """Move a foe one zone towards its target if it must, and say whether it can now attack."""
    reach = 0 if skill == "Fight" else SMALL_ARMS_REACH
    if distance(play, foe, victim) > reach and not grappled(play, foe):
        here, there = seat_of(play, foe).zone, seat_of(play, victim).zone
        zone = here + (1 if there > here else -1)
        reseat(play, foe.id, zone=zone)
        play.remark(f"{foe.name}: on to {ongoing(play).zones[zone]}", "effect")
    return distance(play, foe, victim) <= reach


def _resist(play: GhostingPlay, ours: Side, theirs: Side, name: str, how: How) -> None:
    ours.skill = ours.skill or resisting(theirs.skill)
    theirs.tags.add("create advantage")
    roll = defense_roll(play, Check("defend", f"Against {name}", ours, theirs), how, name)
    if roll.shifts < 0 and ours.figure:
        tags = (GRAPPLED,) * (theirs.skill == "Physique")
        invokes = 1 + (roll.shifts <= -STYLE)
        place_aspect(play, name, invokes, hostile=True, on=ours.figure.id, tags=tags)


def _ready_foes(play: GhostingPlay) -> list[Option]:
    ready = [seat for seat in standing(play, foe=True) if not seat.acted]
    return [] if foe_to_act(play) else seat_options(play, ready)


@rule(
    "Conflict",
    title="A foe cuts in",
    tags=["under conflict"],
    offered=lambda play: gm_points(play) and _ready_foes(play),
)
def foe_steals(play: GhostingPlay, foe: Annotated[Name, Input("Who", _ready_foes)]) -> None:
    """A quick foe steals the initiative, with one of the opposition's fate points."""
    thief = play.figure(foe)
    if thief.id not in (option.name for option in _ready_foes(play)):
        raise PlayError(f"{thief.name} is not a foe who has yet to act, or a foe is acting now.")
    play.require(gm_points(play), "The opposition has no fate points left this scene.")
    spend_gm_point(play)
    give_turn(play, thief.id)
    play.remark(f"{thief.name} steals the initiative")
