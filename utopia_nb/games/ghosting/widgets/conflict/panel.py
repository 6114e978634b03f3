"""Who stands where in a conflict, and what they can do."""

from functools import partial
from typing import NamedTuple

from utopia_nb.extend import Screen, part, render
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.characters.figures import Character, Extra, Figure
from utopia_nb.games.ghosting.rules.conflict.initiative import (
    Conflict,
    Seat,
    acting,
    current,
    foe_to_act,
    range_between,
)
from utopia_nb.games.ghosting.rules.conflict.stress import consequences_of, tracks_of
from utopia_nb.games.ghosting.rules.gear.inventory import embodied
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.widgets.moves.panel import moves_html, panel_html, side_panel
from utopia_nb.games.ghosting.widgets.stress.tracks import StressTrack
from utopia_nb.story.pictures.showing import portrait_html
from utopia_nb.widgets.panels.tray.panel import offered_rules

OWN_TURN = ("attack", "create_advantage", "overcome")
A_CHARGE_CAN = ("attack", "create_advantage")
"""All that a grenade or a stunner does with its turn."""
SELDOM = ("end_conflict", "foe_steals", "join_conflict", "skip_turn")


class Combatant(NamedTuple):
    """A figure in a zone."""

    seat: Seat
    figure: Figure
    members: int
    stress: StressTrack
    remarks: list[str]
    consequences: list[Aspect]
    """None for the character in view, whose are in the status strip."""


def _combatant(play: GhostingPlay, conflict: Conflict, seat: Seat) -> Combatant:
    figure = play.figure(seat.id)
    track = "mental" if seat.foe and conflict.track == "standing" else conflict.track
    remarks = {
        f"foe, {range_between(play, acting(play), figure)}": seat.foe,
        "out" if figure.out else "acted" if seat.acted else "to act": True,
        "full defense": seat.guarded,
        f"scale {figure.scale}": figure.scale,
        "weak spot found": seat.exposed,
    }
    return Combatant(
        seat,
        figure,
        figure.members if isinstance(figure, Extra) else 1,
        StressTrack(figure, track, tracks_of(play, figure).get(track, 0)),
        [remark for remark, holds in remarks.items() if holds],
        consequences_of(play, figure) if figure.id != play.who else [],
    )


@part("above", order=10)
def zones(screen: Screen[GhostingPlay]) -> str:
    """Who stands where, how hurt they are, and who has the initiative."""
    if not (conflict := current(screen.play)):
        return ""
    rows = [
        (zone, [_combatant(screen.play, conflict, s) for s in conflict.seats if s.zone == index])
        for index, zone in enumerate(conflict.zones)
    ]
    return render(
        "ghosting/widgets/conflict/zones.html",
        zones=rows,
        turn=conflict.turn,
        portrait=partial(portrait_html, screen.session),
    )


@side_panel("Conflict", current)
def conflict_panel(screen: Screen[GhostingPlay]) -> str:
    """The moves of whoever has the initiative. Each new turn starts on the likeliest."""
    return panel_html(screen, lambda: _turn(screen))


def _turn(screen: Screen[GhostingPlay]) -> str:
    play, conflict = screen.play, screen.play.state.all(Conflict)[0]
    listed = [rule.name for rule in offered_rules(screen) if rule.group == "Conflict"]
    seldom = [name for name in listed if name in SELDOM]
    actor = play.figure(conflict.turn)
    anothers = isinstance(actor, Character) and actor.id != play.who
    likely = [] if anothers or foe_to_act(play) else [*OWN_TURN]
    likely += sorted((n for n in listed if n not in SELDOM), key=lambda name: name == "concede")
    if (device := embodied(play, acting(play))) and device.gear.effect:
        likely = [*A_CHARGE_CAN]
    turn = f"{conflict.id}/{conflict.exchange}/{conflict.turn}"
    return render(
        "ghosting/widgets/conflict/turn.html", conflict=conflict, actor=actor, anothers=anothers
    ) + moves_html(screen, turn, likely, seldom, start_on_first=not anothers)
