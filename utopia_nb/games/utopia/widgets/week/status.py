"""What the week always keeps in sight: the status strip, the news and the location."""

from utopia_nb.core.state.records import Calendar
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.games.utopia.rules.week.danger import Location, current_danger, push_refusal
from utopia_nb.games.utopia.rules.week.living import expenses
from utopia_nb.games.utopia.rules.week.newsfeed import headlines, newsfeed
from utopia_nb.games.utopia.rules.week.sphere_phase import Ledger, still_to_close
from utopia_nb.games.utopia.rules.week.threats import Threat
from utopia_nb.games.utopia.rules.world.length import Arc
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, steady


@part("status", order=10)
@steady
def status(screen: Screen) -> str:
    """Danger, resources, bravado, wounds, goals and conditions."""
    play = screen.play
    return screen.html(
        "utopia/widgets/week/status.html",
        character=play.character,
        danger=current_danger(play),
        can_push=not push_refusal(play),
        to_close=[each.id for each in still_to_close(play)],
        rent=expenses(play),
        goals=[goal for goal in play.mine(Goal) if goal.term == "short"],
        challenges=play.mine(Challenge),
        conditions=play.mine(Condition),
    )


@part("above", order=10)
def news(screen: Screen) -> str:
    """The running stories, and how each has moved since last week."""
    printed = headlines(screen.play, screen.number)
    before = {name: old for _, name, _, old in printed.stories} if printed else {}
    action = printed.id.rpartition(".")[0] if printed else ""
    feed = newsfeed(screen.play).values()
    return screen.html("utopia/widgets/week/news.html", feed=feed, before=before, action=action)


@part("below", order=5)
@steady
def location(screen: Screen) -> str:
    """The place being navigated, and any enemies in the way."""
    here, threats = screen.play.mine(Location), screen.play.mine(Threat)
    return (
        screen.html("utopia/widgets/week/location.html", here=here, threats=threats)
        if here or threats
        else ""
    )


@part("opening", order=90)
def opening(screen: Screen) -> str:
    """Where last week left off, and the button that begins this one."""
    play = screen.play
    last_week = play.state.notes(screen.number - 1)
    return screen.html(
        "utopia/widgets/week/opening.html",
        ledgers=[each.view(Ledger) for each in last_week if each.kind == Ledger.kind],
        goals=play.mine(Goal),
        arc=play.settings(Arc),
        ended=play.settings(Calendar).ended,
    )
