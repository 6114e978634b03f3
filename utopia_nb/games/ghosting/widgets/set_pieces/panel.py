"""The panels of a conflict, a contest and a challenge."""

from functools import partial

from utopia_nb.games.ghosting.rules.conflict.initiative import (
    Conflict,
    acting,
    current,
    foe_to_act,
    range_between,
)
from utopia_nb.games.ghosting.rules.gear.inventory import embodied
from utopia_nb.games.ghosting.rules.scenes.challenges import running_challenge
from utopia_nb.games.ghosting.rules.scenes.contests import VICTORIES, Contest, running_contest
from utopia_nb.games.ghosting.widgets.set_pieces.moves import moves, panel
from utopia_nb.widgets.panels.tray.panel import offered_rules
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen

OWN_TURN = ("attack", "create_advantage", "overcome")
A_CHARGE_CAN = ("attack", "create_advantage")
"""All that a grenade or a stunner does with its turn."""
SELDOM = ("end_conflict", "foe_steals", "join_conflict", "skip_turn")
IN_A_CONTEST = ("exchange", "create_advantage", "abandon_contest")


@part("above", order=10)
def zones(screen: Screen) -> str:
    """Who stands where, how hurt they are, and who has the initiative."""
    play = screen.play
    conflict = current(play)
    if not conflict:
        return ""
    actor, figures = acting(play), [(seat, play.figure(seat.id)) for seat in conflict.seats]
    ranges = {seat.id: range_between(play, actor, figure) for seat, figure in figures}
    return screen.html(
        "ghosting/widgets/set_pieces/zones.html", conflict=conflict, figures=figures, ranges=ranges
    )


@panel("Conflict", current)
def conflict_panel(screen: Screen) -> str:
    """The moves of whoever has the initiative. Each new turn starts on the likeliest."""
    play, conflict = screen.play, screen.play.state.all(Conflict)[0]
    listed = [rule.name for rule in offered_rules(screen) if rule.group == "Conflict"]
    seldom = [name for name in listed if name in SELDOM]
    likely = [] if foe_to_act(play) else [*OWN_TURN]
    likely += sorted((n for n in listed if n not in SELDOM), key=lambda name: name == "concede")
    if (device := embodied(play, acting(play))) and device.gear.effect:
        likely = [*A_CHARGE_CAN]
    turn = f"{conflict.id}/{conflict.exchange}/{conflict.turn}"
    row = partial(moves, screen, turn, likely, seldom)
    return screen.html("ghosting/widgets/set_pieces/conflict.html", conflict=conflict, moves=row)


@panel("Contest", running_contest)
def contest_panel(screen: Screen) -> str:
    """The score, and the next exchange."""
    contest, latest = screen.play.state.all(Contest)[0], screen.latest
    row = partial(moves, screen, latest.id if latest else "", IN_A_CONTEST)
    return screen.html(
        "ghosting/widgets/set_pieces/contest.html", contest=contest, victories=VICTORIES, moves=row
    )


@panel("Challenge", running_challenge)
def challenge_panel(screen: Screen) -> str:
    """The tasks, and the next one's roll."""
    return screen.html(
        "ghosting/widgets/set_pieces/challenge.html", challenge=running_challenge(screen.play)
    )
