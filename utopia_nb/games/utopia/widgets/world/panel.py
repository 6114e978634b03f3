"""The World tab: the city, its powers, the special rules, and the story's length and limits."""

from markupsafe import Markup

from utopia_nb.core.content.tables import Table
from utopia_nb.core.names import fold
from utopia_nb.core.rules.play import Boundaries
from utopia_nb.core.state.cast import Person
from utopia_nb.games.utopia.rules.characters.entries import Topic
from utopia_nb.games.utopia.rules.special.offers import Offering
from utopia_nb.games.utopia.rules.special.switches import SpecialRule, variants
from utopia_nb.games.utopia.rules.special.trackers import tracked
from utopia_nb.games.utopia.rules.week.newsfeed import TENSION, event_names, newsfeed
from utopia_nb.games.utopia.rules.world.boundaries import suggestions
from utopia_nb.games.utopia.rules.world.length import Arc
from utopia_nb.games.utopia.rules.world.powers import BUILT, lore
from utopia_nb.games.utopia.rules.world.setting import QUESTIONS, Setting, cities
from utopia_nb.games.utopia.widgets.week.special import running_rules
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen

SHELVES = {
    "corporation": "Corporations",
    "gang": "Gangs",
    "ideology": "Ideologies",
    "hook": "Adventure hooks",
}


def _city(screen: Screen) -> Markup:
    play = screen.play
    questions = [
        (name, play.content.find(Table, table).text, suggestions(play, table))
        for name, table in QUESTIONS.items()
    ]
    return screen.html(
        "utopia/widgets/world/city.html",
        city=play.settings(Setting).city,
        cities=cities(play),
        questions=questions,
    )


def _powers(screen: Screen) -> Markup:
    play = screen.play
    cast = play.state.all(Person)
    known = {fold(person.name) for person in cast}
    built = [firm for firm in reversed(cast) if firm.role == BUILT and firm.about]
    # The shop keeps its shelf under the same name.
    shelf = screen.ui["shelf"] if screen.ui.get("shelf") in SHELVES else "corporation"
    entries = [(e, fold(e.name) in known) for e in lore(play) if e.category == shelf]
    return screen.html(
        "utopia/widgets/world/powers.html",
        shelves=SHELVES,
        shelf=shelf,
        entries=entries,
        built=built,
    )


def _rules(screen: Screen) -> Markup:
    play = screen.play
    entries = [entry for entry in play.content.all(SpecialRule) if play.allows(entry.topics)]
    return screen.html(
        "utopia/widgets/world/rules.html",
        offering=play.settings(Offering).special_rules,
        entries=[(entry, [each.name for each in variants(play, entry)]) for entry in entries],
        running=running_rules(play),
        trackers={name: tracked(play, name) for entry in entries for name in entry.trackers},
    )


def _story(screen: Screen) -> Markup:
    play = screen.play
    return screen.html(
        "utopia/widgets/world/story.html",
        arc=play.settings(Arc),
        tension=newsfeed(play).get(TENSION),
        events=event_names(play),
        topics=play.content.all(Topic),
        left_out=list(play.settings(Boundaries).leave_out),
    )


PAGES = {
    "city": ("City", _city),
    "powers": ("Powers and hooks", _powers),
    "rules": ("Special rules", _rules),
    "story": ("Story and limits", _story),
}


@part("tab", title="World", order=60)
def world(screen: Screen) -> str:
    """One page of the world at a time."""
    page = screen.ui.get("world", "city")
    return screen.html(
        "utopia/widgets/world/tab.html", pages=PAGES, page=page, body=PAGES[page][1](screen)
    )


def setup(screen: Screen) -> Markup:
    """What the character builder asks about the world, before the first character is made."""
    return _story(screen) + _city(screen)
