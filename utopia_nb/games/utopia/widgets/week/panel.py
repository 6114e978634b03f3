"""The week's opening, its news and its location."""

from typing import NamedTuple

from utopia_nb.core.names import signed
from utopia_nb.core.state.records import Calendar
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.week.danger import Location
from utopia_nb.games.utopia.rules.week.newsfeed import News, headlines, newsfeed
from utopia_nb.games.utopia.rules.week.sphere_phase import Ledger
from utopia_nb.games.utopia.rules.week.threats import Threat
from utopia_nb.games.utopia.rules.world.length import Arc
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.diary.panel import StoryState
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


class Story(NamedTuple):
    """A running story, and its severity last week: None if it has just broken."""

    news: News
    before: int | None

    @property
    def pips(self) -> tuple[str, str]:
        """Its severity out of 6: the marks that are lit, and the rest."""
        return "▮" * self.news.severity, "▮" * (6 - self.news.severity)

    @property
    def trend(self) -> str:
        """How it has moved."""
        if self.before is None:
            return "new"
        return f"({signed(change)})" if (change := self.news.severity - self.before) else ""


@part("above", order=10)
def news(screen: Screen[UtopiaPlay]) -> str:
    """The running stories, and how each has moved since last week."""
    printed = headlines(screen.play, screen.number)
    before = {name: old for _, name, _, old in printed.stories} if printed else {}
    action = printed.id.rpartition(".")[0] if printed else ""
    feed = newsfeed(screen.play).values()
    return render(
        "utopia/widgets/week/news.html",
        stories=[Story(each, before.get(each.name, each.severity)) for each in feed],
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
        played=played,
        ledgers=[n.view(Ledger) for n in play.state.notes(played) if n.kind == Ledger.kind],
        goals=play.mine(Goal),
        arc=play.settings(Arc),
        ended=play.settings(Calendar).ended,
    )
