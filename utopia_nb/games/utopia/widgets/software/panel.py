"""AIs, software and systems on the sheet, and the week's reminder to work on them."""

from utopia_nb.games.utopia.rules.hacking.records import System
from utopia_nb.games.utopia.rules.hacking.relays import relays
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.games.utopia.rules.software.ai import TOP_LEVEL, ais, bodies, body_of, own_dice
from utopia_nb.games.utopia.rules.software.custom import software
from utopia_nb.games.utopia.rules.software.projects import Code, can_program, challenge_for
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

LISTED_SYSTEMS = 6


class SoftwareState(PanelState, name="software"):
    """Whether the card lists every system, or only the latest."""

    all_systems: bool = False


@part("card", order=25)
def code(screen: Screen[UtopiaPlay]) -> str:
    """The character's AIs, custom software, relays and hacked systems."""
    play, systems = screen.play, screen.play.mine(System)[::-1]
    if not (can_program(play) or play.mine(Code) or systems or relays(play)):
        return ""
    return render(
        "utopia/widgets/software/code.html",
        relays=relays(play),
        ais=[(ai, own_dice(play, ai), body_of(play, ai)) for ai in ais(play)],
        bodies=bodies(play),
        top_level=TOP_LEVEL,
        software=[each for each in software(play) if each.finished],
        projects=[(c, challenge_for(play, c)) for c in play.mine(Code) if not c.finished],
        systems=systems,
        listed=systems if screen.ui.of(SoftwareState).all_systems else systems[:LISTED_SYSTEMS],
        week=screen.number,
        programmer=can_program(play),
    )


@part("below", order=41, shown=lambda screen: screen.stage == "open")
def projects(screen: Screen[UtopiaPlay]) -> str:
    """The code that has not had its roll this week."""
    play = screen.play
    due = [
        (draft, challenge)
        for challenge in play.mine(Challenge)
        if challenge.last_rolled != play.chapter
        and (draft := play.state.find(Code, challenge.purpose))
        and not draft.finished
    ]
    return render("utopia/widgets/software/projects.html", due=due) if due else ""
