"""AIs, software and systems on the sheet, and the week's reminder to work on them."""

from utopia_nb.games.utopia.odds.challenge import challenge_forecast
from utopia_nb.games.utopia.rules.hacking.records import System
from utopia_nb.games.utopia.rules.hacking.relays import relays
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.games.utopia.rules.software.ai import TOP_LEVEL, ais, bodies, body_of, own_dice
from utopia_nb.games.utopia.rules.software.custom import software
from utopia_nb.games.utopia.rules.software.projects import Code, can_program, challenge_for
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, environment, steady


def _has_any(screen: Screen) -> object:
    play = screen.play
    return can_program(play) or play.mine(Code) or play.mine(System) or relays(play)


@part("card", order=25, shown=_has_any)
def code(screen: Screen) -> str:
    """The character's AIs, custom software, relays and hacked systems."""
    play = screen.play
    return screen.html(
        "utopia/widgets/hacking/code.html",
        ais=[(ai, own_dice(play, ai), body_of(play, ai)) for ai in ais(play)],
        bodies=bodies(play),
        top_level=TOP_LEVEL,
        software=[each for each in software(play) if each.finished],
        projects=[(c, challenge_for(play, c)) for c in play.mine(Code) if not c.finished],
        relays=relays(play),
        systems=play.mine(System),
        programmer=can_program(play),
    )


@part("below", order=41, shown=lambda screen: screen.stage == "open")
@steady
def projects(screen: Screen) -> str:
    """The code that has not had its roll this week."""
    play = screen.play
    due = [
        (draft, challenge)
        for challenge in play.mine(Challenge)
        if challenge.last_rolled != play.chapter
        and (draft := play.state.find(Code, challenge.purpose))
        and not draft.finished
    ]
    return screen.html("utopia/widgets/hacking/projects.html", due=due) if due else ""


environment.globals.update(challenge_forecast=challenge_forecast)
