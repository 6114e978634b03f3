"""The special rules that are on offer, and those that are running."""

from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.special.offers import offers
from utopia_nb.games.utopia.rules.special.switches import (
    Running,
    SpecialRule,
    severity_of_rule,
    variants,
)
from utopia_nb.games.utopia.rules.special.trackers import showing
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@part("status", order=20)
def special_status(screen: Screen[UtopiaPlay]) -> str:
    """The running rules, and where the character stands with them."""
    play, badges = screen.play, showing.gather(screen.play)
    rules = [
        (each, play.content.find(SpecialRule, each.name), severity_of_rule(play, each))
        for each in play.state.all(Running)
    ]
    if not rules and not badges:
        return ""
    return render("utopia/widgets/special/running.html", rules=rules, badges=badges)


@part("above", order=11, shown=lambda screen: screen.stage == "open")
def special_offer(screen: Screen[UtopiaPlay]) -> str:
    """The oldest offer that has not been answered."""
    if not (waiting := offers(screen.play)):
        return ""
    story, entry = waiting[0]
    kinds = [each.name for each in variants(screen.play, entry, story.variant)]
    return render("utopia/widgets/special/offer.html", story=story, entry=entry, kinds=kinds)
