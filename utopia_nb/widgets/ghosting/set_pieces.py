"""The panels of a conflict, a contest and a challenge."""

from collections.abc import Callable
from typing import Any

from utopia_nb.games.ghosting.challenges import running_challenge
from utopia_nb.games.ghosting.conflict import acting, current, foe_to_act, range_between
from utopia_nb.games.ghosting.contests import VICTORIES, running_contest
from utopia_nb.widgets.parts.tray import offered_rules
from utopia_nb.widgets.screen import Screen, part

OWN_TURN = ("attack", "create_advantage", "overcome")
SELDOM = ("concede", "end_conflict", "foe_steals", "join_conflict", "skip_turn")


def panel(title: str, find: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """A side panel that is there while its record is, and comes to the front when it is new."""

    def cause(screen: Screen) -> object:
        record = find(screen.play)
        return record and record.id

    return part("side", game="ghosting", title=title, order=20, shown=cause, urgent=cause)


@part("above", game="ghosting", order=10)
def zones(screen: Screen) -> str:
    """Who stands where, how hurt they are, and who has the initiative."""
    play = screen.play
    conflict = current(play)
    if not conflict:
        return ""
    figures = [(seat, play.figure(seat.id)) for seat in conflict.seats]
    ranges = {seat.id: range_between(play, acting(play), figure) for seat, figure in figures}
    return screen.html("ghosting/zones.html", conflict=conflict, figures=figures, ranges=ranges)


@panel("Conflict", current)
def conflict_panel(screen: Screen) -> str:
    """The moves of whoever has the initiative. Each new turn starts on the likeliest."""
    play, game = screen.play, screen.session.game
    conflict = play.state.all(game.model("conflict"))[0]
    moves = [] if foe_to_act(play) else [game.rules[name] for name in OWN_TURN]
    listed = [rule for rule in offered_rules(screen) if rule.group == "Conflict"]
    moves += sorted(listed, key=lambda rule: rule.name in SELDOM)
    turn = f"{conflict.id}/{conflict.exchange}/{conflict.turn}"
    chosen = (rule for rule in moves if screen.ui.get("move") == f"{turn}/{rule.name}")
    return screen.html(
        "ghosting/conflict.html",
        conflict=conflict,
        holder=play.figure(conflict.turn),
        moves=moves,
        turn=turn,
        picked=next(chosen, moves[0]),
    )


@panel("Contest", running_contest)
def contest_panel(screen: Screen) -> str:
    """The score, and the next exchange."""
    contest = running_contest(screen.play)
    return screen.html("ghosting/contest.html", contest=contest, victories=VICTORIES)


@panel("Challenge", running_challenge)
def challenge_panel(screen: Screen) -> str:
    """The tasks, and the next one's roll."""
    return screen.html("ghosting/challenge.html", challenge=running_challenge(screen.play))
