"""Starting, joining and leaving a conflict."""

from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, match, plural
from utopia_nb.core.rules.rule import Arguments, Input, Names
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Line
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.ghosting.rules.characters.figures import Character, Extra, Npc, Scale, Track
from utopia_nb.games.ghosting.rules.conflict.initiative import (
    Conflict,
    acting,
    by_reflexes,
    carry_on,
    current,
    finish,
    give_turn,
    join,
    ongoing,
    reseat,
    seat_of,
    seat_options,
    seated,
    standing,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.checks import companions
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS, SkillName
from utopia_nb.story.world.deeds import record_deed
from utopia_nb.story.world.dial import is_alive
from utopia_nb.story.world.newcomers import typed_foe

MOST_SEATS = 20
MOST_ZONES = 8
QUALITIES = {"average": 1, "fair": 2, "good": 3}


def _bystanders(play: GhostingPlay) -> list[Option]:
    people = (n for n in play.state.all(Npc)[:-13:-1] if n.category == "person" and not n.out)
    return options_for(n for n in people if not seated(play, n))


def zone_names(play: GhostingPlay) -> list[str]:
    """The zones, with the nearest other one first."""
    conflict = current(play)
    seat = seated(play, acting(play))
    here, zones = seat.zone if seat else -1, conflict.zones if conflict else ()
    return sorted(zones, key=lambda zone: abs(zones.index(zone) - here) or MOST_ZONES)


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
            if foe:
                record_deed(play, figure.id, "fought", serious=conflict.track == "physical")
    if coming.mob:
        face = typed_foe(play, coming.mob, coming.count) if is_alive(play) else None
        peak, physical = QUALITIES[coming.quality], conflict.track == "physical"
        best = coming.mob_skill or ("Shoot" if physical else "Troll")
        lesser = dict.fromkeys(("Move", "Notice") if physical else ("Will", "Read"), peak - 1)
        mob = play.create(
            Extra,
            who=None,
            name=face.name if face else coming.mob,
            member=face.id if face else "",
            members=coming.count,
            skills={**lesser, best: peak},
            boxes=peak - 1,
            scale=coming.scale,
        )
        join(play, mob, foe=True, zone=foe_zone)
        record_deed(play, mob.member, "fought", serious=physical)


@rule("Set pieces", title="Start a conflict", tags=["lead"], offered=lambda p: not current(p))
def conflict(
    play: GhostingPlay,
    name: Annotated[Line, Input("What is it", hint="Firefight at the dock")] = "",
    *,
    coming: Newcomers,
    first: Annotated[Literal["quickest", "us", "them"], Input("Who starts")] = "quickest",
    zones: Annotated[Names, Input("Zones, in a row", hint="Alley, Loading bay, Roof")] = (),
    apart: Annotated[int, Field(ge=0, lt=MOST_ZONES), Input("Zones apart")] = 0,
    track: Annotated[Track, Input("Kind", more=True)] = "physical",
) -> None:
    """Face foes from the cast, a mob of nameless ones, or both."""
    if current(play):
        raise PlayError("A conflict is already under way. Add to it with join_conflict.")
    if not coming.foes and not coming.mob:
        raise PlayError("Name the opposition: foes from the cast, or a mob of nameless ones.")
    zones = tuple(zones) or tuple(f"Zone {n + 1}" for n in range(max(2, apart + 1)))
    if len({fold(zone) for zone in zones}) != len(zones) or not apart < len(zones) <= MOST_ZONES:
        raise PlayError(f"Name from {apart + 1} to {MOST_ZONES} zones, each differently.")
    against = [play.figure(foe).name for foe in coming.foes] + [coming.mob] * bool(coming.mob)
    name, character = name or clipped(f"Conflict with {' and '.join(against)}", 200), play.character
    play.require(not character.out, f"{character.name} is out of this scene.")
    note = play.remark(f"{name} begins")
    play.create(Conflict, who=None, name=name, note=note.id, track=track, zones=zones)
    join(play, play.update(out=False), foe=False)
    _seat_all(play, coming, apart, 0)
    starters = standing(play, foe={"us": False, "them": True}.get(first))
    give_turn(play, by_reflexes(play, starters)[0].id)


@rule("Conflict", title="Bring someone in", tags=["under conflict"], offered=current)
def join_conflict(
    play: GhostingPlay, *, coming: Newcomers, zone: Annotated[Line, Input("Zone", zone_names)] = ""
) -> None:
    """Add foes or allies to those who have yet to act this exchange."""
    before = ongoing(play)
    index = before.zones.index(match(zone, before.zones, "zone")) if zone else None
    _seat_all(play, coming, len(before.zones) - 1 if index is None else index, index or 0)
    names = [play.figure(seat.id).name for seat in ongoing(play).seats[len(before.seats) :]]
    if not names:
        raise PlayError("Name who comes in: foes, allies or a mob.")
    play.remark(f"Joining in: {', '.join(names)}")


@rule("Conflict", tags=["under conflict"], offered=current)
def concede(
    play: GhostingPlay,
    figure: Annotated[Line, Input("Who", lambda p: seat_options(p, standing(p)), hint="Me")] = "",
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
        if seat.foe:
            record_deed(play, leaver.member if isinstance(leaver, Extra) else leaver.id, "spared")
    if standing(play, foe=False):
        carry_on(play)
    else:
        finish(play, "conceded")


@rule("Conflict", title="End the conflict", tags=["under conflict"], offered=current)
def end_conflict(play: GhostingPlay) -> None:
    """Both sides stop fighting. Stress clears."""
    finish(play, "broken off")
