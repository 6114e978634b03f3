"""The turns that only make sense in a conflict."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Name
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.ghosting.rules.aspects.invoking import (
    Aspect,
    aspect_names,
    aspects_in_play,
    pay_invoke,
)
from utopia_nb.games.ghosting.rules.conflict.initiative import (
    GRAPPLED,
    current,
    distance,
    end_turn,
    give_turn,
    grappled,
    ongoing,
    our_turn,
    reseat,
    seat_of,
    seated,
    standing,
    take_turn,
)
from utopia_nb.games.ghosting.rules.conflict.joining import zone_names
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import (
    Opposition,
    Skill,
    advantage_roll,
    overcome_at,
    rivals,
)
from utopia_nb.games.ghosting.rules.rolls.checks import How, Side, Stakes, shaping
from utopia_nb.games.ghosting.rules.rolls.skills import Rating

FULL_DEFENSE = 2


@rule("Conflict", tags=["under conflict"], offered=our_turn)
def move(
    play: GhostingPlay,
    zone: Annotated[Name, Input("To", zone_names)],
    *,
    obstacle: Annotated[int, Field(ge=0, le=20), Input("Something in the way, rated")] = 0,
    how: How,
) -> None:
    """One zone a turn is free. Further, or past an obstacle, is an overcome with Move."""
    zones, actor = ongoing(play).zones, take_turn(play)
    seat, index = seat_of(play, actor), zones.index(match(zone, zones, "zone"))
    steps = abs(index - seat.zone)
    if not steps:
        raise PlayError(f"{actor.name} is already in {zones[index]}.")
    play.require(not grappled(play, actor), f"{actor.name} must overcome the hold first.")
    free = steps == 1 and not obstacle and not seat.moved
    task = f"Reach {zones[index]}"
    if free or overcome_at(play, task, Side(actor, "Move"), steps + obstacle, how).achieved:
        reseat(play, actor.id, zone=index, moved=True)
        play.remark(f"{actor.name} moves to {zones[index]}", "effect")
    if not free:
        end_turn(play, actor)


@rule("Conflict", tags=["under conflict"], offered=our_turn)
def full_defense(play: GhostingPlay) -> None:
    """Give up your action for +2 to defend until your next turn."""
    actor = take_turn(play)
    reseat(play, seat_of(play, actor).id, guarded=True)
    play.remark(f"{actor.name} goes on full defense", "effect")
    end_turn(play, actor)


@shaping.at(4)
def _on_guard(play: GhostingPlay, stakes: Stakes) -> None:
    for side, pool in ((stakes.check.ours, stakes.pool), (stakes.check.theirs, stakes.against)):
        seat = seated(play, side.figure) if side.figure and "defend" in side.tags else None
        if seat and seat.guarded:
            pool.plus(FULL_DEFENSE, "full defense")


@rule("Conflict", tags=["under conflict"], offered=our_turn)
def grapple(play: GhostingPlay, target: Annotated[Name, Input("Who", rivals)], *, how: How) -> None:
    """Get a hold with Physique. The grappled cannot move, and can only attack with Fight."""
    actor, held = take_turn(play), play.figure(target)
    play.require(not distance(play, actor, held), f"{held.name} is in another zone.")
    check = Opposition(against=held.id).check(play, f"Grapple {held.name}", actor, "Physique")
    advantage_roll(play, check, f"{clipped(held.name, 900)} Is Grappled", how, (GRAPPLED,))
    end_turn(play, actor)


@rule(
    "Conflict",
    title="Find a weak spot",
    tags=["under conflict"],
    offered=lambda p: our_turn(p) and any(p.figure(s.id).scale for s in standing(p, foe=True)),
)
def find_weak_spot(
    play: GhostingPlay,
    target: Annotated[Name, Input("In", rivals)],
    *,
    skill: Skill,
    opposition: Annotated[Rating, Input("Opposition")] = 2,
    how: How,
) -> None:
    """Overcome a foe's scale, so that an attack that was doubtful can work."""
    actor, foe = take_turn(play), play.figure(target)
    seat, task = seat_of(play, foe), f"Find a weak spot in {foe.name}"
    if overcome_at(play, task, Side(actor, skill), opposition, how).achieved:
        reseat(play, seat.id, exposed=True)
    end_turn(play, actor)


def can_steal(play: GhostingPlay) -> bool:
    """Whether the character has yet to act, while someone else has the initiative."""
    conflict = current(play)
    ready = [seat.id for seat in standing(play, foe=False) if not seat.acted]
    return conflict is not None and conflict.turn != play.who and play.who in ready


@rule("Conflict", title="Steal the initiative", tags=["under conflict"], offered=can_steal)
def steal_initiative(
    play: GhostingPlay, aspect: Annotated[Name, Input("Invoking", aspect_names)]
) -> None:
    """Invoke an aspect to cut in before they roll. They still get their turn later."""
    conflict, character = ongoing(play), play.character
    if conflict.turn == character.id or character.out:
        raise PlayError(f"{character.name} already has the initiative, or is out.")
    play.require(not seat_of(play, character).acted, f"{character.name} has acted this exchange.")
    invoked = play.named(Aspect, aspect, aspects_in_play(play, character))
    price, loser = pay_invoke(play, invoked), play.figure(conflict.turn)
    play.remark(
        f"{character.name} steals the initiative from {loser.name}: {invoked.name}, {price}"
    )
    give_turn(play, character.id)


@rule("Conflict", title="Skip this turn", tags=["under conflict"], offered=current)
def skip_turn(play: GhostingPlay) -> None:
    """Whoever has the initiative does nothing that needs a roll."""
    holder = play.figure(ongoing(play).turn)
    play.remark(f"{holder.name} passes", "effect")
    end_turn(play, holder)
