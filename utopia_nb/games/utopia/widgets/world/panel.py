"""The World tab: the city, its powers, the special rules, and the story's length and limits."""

from typing import Literal

from markupsafe import Markup

from utopia_nb.core.content.tables import Table
from utopia_nb.core.names import fold
from utopia_nb.core.rules.play import Boundaries
from utopia_nb.core.state.cast import Person
from utopia_nb.games.utopia.rules.characters.entries import Topic
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.special.offers import Offering
from utopia_nb.games.utopia.rules.special.switches import (
    Running,
    SpecialRule,
    severity_of_rule,
    variants,
)
from utopia_nb.games.utopia.rules.special.trackers import tracked
from utopia_nb.games.utopia.rules.week.newsfeed import TENSION, event_names, newsfeed
from utopia_nb.games.utopia.rules.world.boundaries import suggestions
from utopia_nb.games.utopia.rules.world.length import Arc
from utopia_nb.games.utopia.rules.world.powers import BUILT, lore
from utopia_nb.games.utopia.rules.world.setting import QUESTIONS, Setting, cities
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class WorldState(PanelState, name="world", shared=True):
    """What the World tab has open."""

    page: Literal["city", "powers", "rules", "story"] = "city"
    category: Literal["corporation", "gang", "ideology", "hook"] = "corporation"
    building: bool = False
    """Whether the builder shows all the questions about the city."""


def _city(screen: Screen[UtopiaPlay]) -> Markup:
    play = screen.play
    questions = [
        (name, play.content.find(Table, table).text, suggestions(play, table))
        for name, table in QUESTIONS.items()
    ]
    return render(
        "utopia/widgets/world/city.html",
        city=play.settings(Setting).city,
        cities=cities(play),
        questions=questions if screen.characters or screen.ui.of(WorldState).building else [],
    )


def _powers(screen: Screen[UtopiaPlay]) -> Markup:
    play, category = screen.play, screen.ui.of(WorldState).category
    cast = play.state.all(Person)
    known = {fold(person.name) for person in cast}
    return render(
        "utopia/widgets/world/powers.html",
        category=category,
        form=category == "corporation" and form_html(screen, "build_corporation", "", "Build it"),
        built=[firm for firm in reversed(cast) if firm.role == BUILT and firm.about],
        entries=[(e, fold(e.name) in known) for e in lore(play) if e.category == category],
    )


def _rule_card(play: UtopiaPlay, entry: SpecialRule) -> Markup:
    running = [each for each in play.state.all(Running) if each.name == entry.name]
    used = [each.variant for each in running]
    return render(
        "utopia/widgets/world/rule.html",
        entry=entry,
        text=entry.describe(used[0] if used else ""),
        running=[(each, severity_of_rule(play, each)) for each in running],
        unused=[each.name for each in variants(play, entry) if each.name not in used],
        trackers={name: n for name in entry.trackers if (n := tracked(play, name)) or running},
    )


def _rules(screen: Screen[UtopiaPlay]) -> Markup:
    play = screen.play
    cards = [_rule_card(play, e) for e in play.content.all(SpecialRule) if play.allows(e.topics)]
    return render("utopia/widgets/world/rules.html", settings=play.settings(Offering), cards=cards)


def _story(screen: Screen[UtopiaPlay]) -> Markup:
    play = screen.play
    left_out = play.settings(Boundaries).leave_out

    def toggled(name: str) -> list[str]:
        return [t for t in left_out if t != name] if name in left_out else [*left_out, name]

    return render(
        "utopia/widgets/world/story.html",
        begun=screen.stage == "open",
        arc=play.settings(Arc),
        tension=newsfeed(play).get(TENSION),
        events=event_names(play),
        topics=[(t, t.name in left_out, toggled(t.name)) for t in play.content.all(Topic)],
    )


@part("tab", title="World", order=60)
def world(screen: Screen[UtopiaPlay]) -> str:
    """One page of the world at a time."""
    page = screen.ui.of(WorldState).page
    body = {"city": _city, "powers": _powers, "rules": _rules, "story": _story}[page](screen)
    return render("utopia/widgets/world/world.html", page=page, body=body)


def setup(screen: Screen[UtopiaPlay]) -> Markup:
    """What the character builder asks about the world, before the first character is made."""
    return _story(screen) + _city(screen)
