"""The special rules in the week: their offers by the news, and their state in the status strip."""

from utopia_nb.games.utopia.game import UtopiaPlay
from utopia_nb.games.utopia.rules.special.offers import offers
from utopia_nb.games.utopia.rules.special.switches import (
    Running,
    SpecialRule,
    severity_of_rule,
    variants,
)
from utopia_nb.games.utopia.rules.special.trackers import showing
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, steady


def running_rules(play: UtopiaPlay) -> list[tuple[Running, SpecialRule, int]]:
    """Each running rule with its entry and its severity."""
    return [
        (each, play.content.find(SpecialRule, each.name), severity_of_rule(play, each))
        for each in play.state.all(Running)
    ]


@part("status", order=20)
@steady
def special_status(screen: Screen) -> str:
    """The running rules, and where the character stands with them."""
    play = screen.play
    rules, badges = running_rules(play), showing.gather(play)
    if not rules and not badges:
        return ""
    return screen.html("utopia/widgets/week/special_status.html", rules=rules, badges=badges)


@part("above", order=11, shown=lambda screen: screen.stage == "open")
@steady
def special_offer(screen: Screen) -> str:
    """The oldest offer that has not been answered."""
    waiting = offers(screen.play)
    if not waiting:
        return ""
    story, entry = waiting[0]
    forms = variants(screen.play, entry, story.variant)
    return screen.html(
        "utopia/widgets/week/special_offer.html", story=story, entry=entry, forms=forms
    )
