"""Contests: two sides race to three victories, and nobody is harmed."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Count, Key, Line, Name, Named
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import Number, Opposition, Skill, rivals
from utopia_nb.games.ghosting.rules.rolls.checks import How
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Attempt, fate_roll, roll_resolved
from utopia_nb.games.ghosting.rules.rolls.outcomes import STYLE
from utopia_nb.games.ghosting.rules.rolls.skills import Rating
from utopia_nb.story.oracle.complications import owe_complication

VICTORIES = 3


class Contest(Named):
    """The contest in progress."""

    kind = "contest"
    opposition: Rating = 2
    against: Key = ""
    """The id of an NPC who rolls in place of `opposition`."""
    ours: Count = 0
    theirs: Count = 0


def running_contest(play: GhostingPlay) -> Contest | None:
    """The contest in progress, if there is one."""
    return next(iter(play.state.all(Contest)), None)


def _contest(play: GhostingPlay) -> Contest:
    if found := running_contest(play):
        return found
    raise PlayError("There is no contest. Start one first, with contest(...).")


@rule("Set pieces", title="Start a contest", offered=lambda play: not running_contest(play))
def contest(
    play: GhostingPlay,
    name: Annotated[Name, Input("Over what", hint="Lose the patrol drone")],
    *,
    opposition: Annotated[Rating, Input("Their rating")] = 2,
    against: Annotated[Line, Input("Or against", rivals, hint="Nobody")] = "",
) -> None:
    """A chase, a race or a debate. The first side to three victories wins."""
    if running := running_contest(play):
        raise PlayError(f"{running.name} is still running. Finish it, or use abandon_contest.")
    rival = against and play.figure(against).id
    if rival == play.who:
        raise PlayError("A contest needs someone else on the other side.")
    play.create(Contest, name=name, opposition=opposition, against=rival)
    play.remark(f"Contest: {name}", "effect")


@rule(title="Roll the exchange", tags=["under contest"])
def exchange(
    play: GhostingPlay,
    number: Number = 0,
    *,
    skill: Skill,
    how: How,
) -> None:
    """Both sides roll. The better scores 1, or 2 with style; a tie brings a twist.

    In Python, give each exchange its own `number`.
    """
    running = _contest(play)
    rival = running.against if play.state.has(running.against) else ""
    versus = Opposition(opposition=running.opposition, against=rival, active=True)
    shifts = fate_roll(play, versus.check(play, running.name, play.character, skill), how).shifts
    if shifts:
        _score(play, running, 1 + (abs(shifts) >= STYLE), ours=shifts > 0)
    else:
        owe_complication(play, f"A twist: {running.name}")


def _score(play: GhostingPlay, running: Contest, victories: int, *, ours: bool) -> None:
    side = "ours" if ours else "theirs"
    now = play.change(running, **{side: getattr(running, side) + victories})
    score = f"{now.ours} to {now.theirs}"
    if getattr(now, side) >= VICTORIES:
        play.remove(now)
        play.remark(f"{now.name}: {'won' if ours else 'lost'}, {score}")
    else:
        play.remark(f"Victories: {score}", "effect")


@roll_resolved.at(1)
def _forfeit(attempt: Attempt) -> None:
    """Failing to create an advantage forfeits that exchange."""
    running, roll = running_contest(attempt.play), attempt.roll
    if running and roll.action == "create advantage" and not roll.achieved:
        _score(attempt.play, running, 1, ours=False)


@rule(title="Give up")
def abandon_contest(play: GhostingPlay) -> None:
    """Let the other side have the contest."""
    running = _contest(play)
    play.remove(running)
    play.remark(f"{running.name}: given up, {running.ours} to {running.theirs}")
