"""The week's opening, its news and its location."""

from utopia_nb.core.state.records import Calendar
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.week.danger import Location
from utopia_nb.games.utopia.rules.week.newsfeed import headlines, newsfeed
from utopia_nb.games.utopia.rules.week.sphere_phase import Ledger
from utopia_nb.games.utopia.rules.week.threats import Threat
from utopia_nb.games.utopia.rules.world.length import Arc
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.diary.blocks import StoryState
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@part("lead", shown=lambda screen: screen.stage in ("open", "opening"))
def news(screen: Screen[UtopiaPlay]) -> str:
    """The running stories, and how each has moved since last week: None if it is new."""
    printed = headlines(screen.play, screen.number)
    before = {name: old for _, name, _, old in printed.stories} if printed else {}
    action = printed.id.rpartition(".")[0] if printed else ""
    stories = []
    for each in newsfeed(screen.play).values():
        old = before.get(each.name, each.severity)
        pips = "▮" * each.severity, "▮" * (6 - each.severity)
        stories.append((each, pips, None if old is None else each.severity - old))
    return render(
        "utopia/widgets/week/news.html",
        stories=stories,
        action=action,
        explained=screen.ui.of(StoryState).why == action,
    )


@part("below", order=5)
def location(screen: Screen[UtopiaPlay]) -> str:
    """The place being navigated, and any enemies in the way."""
    here, threats = screen.play.mine(Location), screen.play.mine(Threat)
    return render("utopia/widgets/week/location.html", here=here, threats=threats)


@part("opening", order=90)
def opening(screen: Screen[UtopiaPlay]) -> str:
    """Where last week left off, and the button that begins this one."""
    play, played = screen.play, screen.number - 1
    return render(
        "utopia/widgets/week/opening.html",
        week=screen.number,
        played=screen.number - screen.session.calendar.first,
        ledgers=[n.view(Ledger) for n in play.state.notes(played) if n.kind == Ledger.kind],
        goals=play.mine(Goal),
        arc=play.settings(Arc),
        ended=play.settings(Calendar).ended,
    )
