"""Starting, joining and leaving a conflict, and the turns that only make sense in one."""

from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.hooks import Hook
from utopia_nb.core.names import fold, match, plural
from utopia_nb.core.prompts import Option
from utopia_nb.core.records import Count, Line, Name
from utopia_nb.core.rules import Arguments, Input, Names
from utopia_nb.games.ghosting.actions import (
    Opposition,
    Skill,
    advantage_roll,
    overcome_at,
    resisting,
    rivals,
)
from utopia_nb.games.ghosting.aspects import (
    Aspect,
    aspect_names,
    aspects_in_play,
    boost,
    pay_invoke,
    place_aspect,
)
from utopia_nb.games.ghosting.attacks import Strike, best_attack, resolve
from utopia_nb.games.ghosting.checks import Check, How, Side, companions
from utopia_nb.games.ghosting.conflict import (
    GRAPPLED,
    Conflict,
    acting,
    by_reflexes,
    carry_on,
    current,
    distance,
    end_turn,
    finish,
    give_turn,
    grappled,
    join,
    ongoing,
    reseat,
    seat_of,
    seat_options,
    standing,
    take_turn,
)
from utopia_nb.games.ghosting.figures import Character, Extra, Figure, Npc, Scale, Track
from utopia_nb.games.ghosting.game import GhostingPlay, rule
from utopia_nb.games.ghosting.odds import STYLE
from utopia_nb.games.ghosting.rolls import fate_roll, gm_points, spend_gm_point
from utopia_nb.games.ghosting.skills import SKILLS, Rating, SkillName, skill_named

MOST_SEATS = 20
MOST_ZONES = 8
QUALITIES = {"average": 1, "fair": 2, "good": 3}
SMALL_ARMS_REACH = 3

delaying: Hook[[GhostingPlay, Figure, str], bool] = Hook()
"""True if a foe spent its turn on something else, such as reloading, before using a skill."""


def _bystanders(play: GhostingPlay) -> list[Option]:
    seated = current(play)
    people = (n for n in play.state.all(Npc)[:-13:-1] if n.category == "person" and not n.out)
    return [Option(name=n.id, label=n.name) for n in people if not (seated and seated.seat(n.id))]


def _zones(play: GhostingPlay) -> list[str]:
    """The zones, with the nearest other one first."""
    conflict = current(play)
    seat = conflict and conflict.seat(acting(play).id)
    here, zones = seat.zone if seat else -1, conflict.zones if conflict else ()
    return sorted(zones, key=lambda zone: abs(zones.index(zone) - here) or MOST_ZONES)


def foe_to_act(play: GhostingPlay) -> bool:
    """Whether the opposition has the initiative."""
    conflict = current(play)
    seat = conflict and conflict.seat(conflict.turn)
    return bool(seat and seat.foe)


def _our_turn(play: GhostingPlay) -> bool:
    return bool(current(play)) and not foe_to_act(play)


class Newcomers(Arguments):
    """Who comes into a conflict."""

    foes: Annotated[Names, Input("Foes from the cast", _bystanders)] = ()
    mob: Annotated[Line, Input("Nameless foes", hint="Security guards")] = ""
    count: Annotated[int, Field(ge=1, le=20), Input("How many")] = 1
    quality: Annotated[Literal["average", "fair", "good"], Input("Quality")] = "fair"
    allies: Annotated[Names, Input("Allies", companions, more=True)] = ()
    mob_skill: Annotated[
        SkillName | None, Input("Their best skill", lambda _: SKILLS, more=True)
    ] = None
    scale: Annotated[Scale, Input("Their scale (1 armored, 2 a tank)", more=True)] = 0


def _seat_all(play: GhostingPlay, coming: Newcomers, foe_zone: int, our_zone: int) -> None:
    conflict = ongoing(play)
    if len(conflict.seats) + len(coming.foes) + len(coming.allies) + bool(coming.mob) > MOST_SEATS:
        raise PlayError(f"A conflict holds at most {MOST_SEATS}. Group nameless foes into a mob.")
    for names, foe in ((coming.allies, False), (coming.foes, True)):
        for figure in map(play.figure, names):
            if foe and isinstance(figure, Character):
                raise PlayError(f"{figure.name} is a player's character; the kit plays the foes.")
            play.require(not figure.out, f"{figure.name} is out of this scene.")
            scale = max(figure.scale, coming.scale * foe)
            play.change(figure, out=False, scale=scale)
            join(play, figure, foe=foe, zone=foe_zone if foe else our_zone)
    if coming.mob:
        peak, physical = QUALITIES[coming.quality], conflict.track == "physical"
        best = coming.mob_skill or ("Shoot" if physical else "Troll")
        lesser = dict.fromkeys(("Move", "Notice") if physical else ("Will", "Read"), peak - 1)
        mob = play.create(
            Extra,
            who=None,
            name=coming.mob,
            members=coming.count,
            skills={**lesser, best: peak},
            boxes=peak - 1,
            scale=coming.scale,
        )
        join(play, mob, foe=True, zone=foe_zone)


@rule("Set pieces", title="Start a conflict", tags=["lead"], offered=lambda p: not current(p))
def conflict(
    play: GhostingPlay,
    name: Annotated[Line, Input("What is it", hint="Firefight at the dock")] = "",
    *,
    coming: Newcomers,
    zones: Annotated[Names, Input("Zones, in a row", hint="Alley, Loading bay, Roof")] = (),
    apart: Annotated[int, Field(ge=0, lt=MOST_ZONES), Input("Zones apart")] = 0,
    first: Annotated[Literal["quickest", "us", "them"], Input("Who starts")] = "quickest",
    track: Annotated[Track, Input("Kind", more=True)] = "physical",
) -> None:
    """Start a conflict with foes from the cast, a mob of nameless ones, or both."""
    if current(play):
        raise PlayError("A conflict is already under way. Add to it with join_conflict.")
    if not coming.foes and not coming.mob:
        raise PlayError("Name the opposition: foes from the cast, or a mob of nameless ones.")
    zones = tuple(zones) or tuple(f"Zone {n + 1}" for n in range(max(2, apart + 1)))
    if len({fold(zone) for zone in zones}) != len(zones) or not apart < len(zones) <= MOST_ZONES:
        raise PlayError(f"Name from {apart + 1} to {MOST_ZONES} zones, each differently.")
    name, character = name or "Conflict", play.character
    play.require(not character.out, f"{character.name} is out of this scene.")
    note = play.remark(f"{name} begins")
    play.create(Conflict, who=None, name=name, note=note.id, track=track, zones=zones)
    join(play, play.update(out=False), foe=False)
    _seat_all(play, coming, apart, 0)
    starters = standing(play, foe={"us": False, "them": True}.get(first))
    give_turn(play, by_reflexes(play, starters)[0].id)


@rule("Conflict", title="Bring someone in", tags=["under conflict"], offered=current)
def join_conflict(
    play: GhostingPlay, *, coming: Newcomers, zone: Annotated[Line, Input("Zone", _zones)] = ""
) -> None:
    """Add foes or allies to those who have yet to act this exchange."""
    before = ongoing(play)
    index = before.zones.index(match(zone, before.zones, "zone")) if zone else None
    _seat_all(play, coming, len(before.zones) - 1 if index is None else index, index or 0)
    names = [play.figure(seat.id).name for seat in ongoing(play).seats[len(before.seats) :]]
    if not names:
        raise PlayError("Name who comes in: foes, allies or a mob.")
    play.remark(f"Joining in: {', '.join(names)}")


@rule("Conflict", title="Play the foe's turn", tags=["lead", "under conflict"], offered=foe_to_act)
def foe_turn(
    play: GhostingPlay,
    number: Annotated[Count, Input(hidden=True)] = 0,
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
    roll = fate_roll(play, Check("defend", f"Against {name}", ours, theirs), how)
    if roll.shifts < 0 and ours.figure:
        tags = (GRAPPLED,) * (theirs.skill == "Physique")
        invokes = 1 + (roll.shifts <= -STYLE)
        place_aspect(play, name, invokes, hostile=True, on=ours.figure.id, tags=tags)
    elif roll.outcome == "tie":
        boost(play, name, hostile=True)
    elif roll.outcome == "style":
        boost(play)


@rule("Conflict", tags=["under conflict"], offered=_our_turn)
def move(
    play: GhostingPlay,
    zone: Annotated[Name, Input("To", _zones)],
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


@rule("Conflict", tags=["under conflict"], offered=_our_turn)
def full_defense(play: GhostingPlay) -> None:
    """Give up your action for +2 to defend until your next turn."""
    actor = take_turn(play)
    reseat(play, seat_of(play, actor).id, guarded=True)
    play.remark(f"{actor.name} goes on full defense", "effect")
    end_turn(play, actor)


@rule("Conflict", tags=["under conflict"], offered=_our_turn)
def grapple(play: GhostingPlay, target: Annotated[Name, Input("Who", rivals)], *, how: How) -> None:
    """Get a hold with Physique. The grappled cannot move, and can only attack with Fight."""
    actor, held = take_turn(play), play.figure(target)
    play.require(not distance(play, actor, held), f"{held.name} is in another zone.")
    check = Opposition(against=held.id).check(play, f"Grapple {held.name}", actor, "Physique")
    advantage_roll(play, check, f"{held.name[:900]} Is Grappled", how, (GRAPPLED,))
    end_turn(play, actor)


@rule(
    "Conflict",
    title="Find a weak spot",
    tags=["under conflict"],
    offered=lambda p: _our_turn(p) and any(p.figure(s.id).scale for s in standing(p, foe=True)),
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


@rule("Conflict", title="Skip this turn", tags=["under conflict"], offered=current)
def skip_turn(play: GhostingPlay) -> None:
    """Whoever has the initiative does nothing that needs a roll."""
    holder = play.figure(ongoing(play).turn)
    play.remark(f"{holder.name} passes", "effect")
    end_turn(play, holder)


@rule("Conflict", tags=["under conflict"], offered=current)
def concede(
    play: GhostingPlay,
    figure: Annotated[
        Line, Input("Who (blank for me)", lambda p: seat_options(p, standing(p)))
    ] = "",
) -> None:
    """Lose on your own terms, for 1 fate point and 1 more for each consequence taken here."""
    leaver = play.figure(figure) if figure else play.character
    seat = seat_of(play, leaver)
    if leaver.out:
        raise PlayError(f"{leaver.name} is already out.")
    play.change(leaver, out=True)
    reseat(play, leaver.id, conceded=True)
    if isinstance(leaver, Character):
        gain = 1 + seat.consequences
        play.change(leaver, fate_points=leaver.fate_points + gain)
        play.remark(f"{leaver.name} concedes, for {plural(gain, 'fate point')}")
    else:
        play.remark(f"{leaver.name} concedes")
    if standing(play, foe=False):
        carry_on(play)
    else:
        finish(play, "conceded")


@rule("Conflict", title="End the conflict", tags=["under conflict"], offered=current)
def end_conflict(play: GhostingPlay) -> None:
    """Both sides stop fighting. Stress clears."""
    finish(play, "broken off")
