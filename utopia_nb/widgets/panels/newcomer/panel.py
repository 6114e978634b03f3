"""A short card for whoever has just joined the cast, until play moves on."""

from utopia_nb.core.state.cast import Person
from utopia_nb.story.cast.people import TABLES, Met
from utopia_nb.story.storylets.cards import Card
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

LOOK_BACK = 40
MOST_CARDS = 2


class NewcomerState(PanelState, name="newcomer"):
    """The one whose card was last put away."""

    put_away: str = ""


def _just_met(screen: Screen) -> list[Person]:
    """Those whom the latest action introduced. Editing their details does not count as one.

    A Meanwhile card introduces its own newcomers.
    """
    session = screen.session
    for action in reversed(session.history.played[-LOOK_BACK:]):
        rule = session.game.rules.get(action.rule)
        if action.chapter == screen.number and not (rule and "edit" in rule.tags):
            lines = (each.fact["id"] for each in action.facts if each.fact.get("kind") == Met.kind)
            met = (session.history.state.find(Person, line.removesuffix("-met")) for line in lines)
            cards = (each.fact for each in action.facts if each.fact.get("kind") == Card.kind)
            cast = {member for card in cards for member in card["fields"].get("cast", {}).values()}
            return [each for each in met if each and each.id not in cast][-MOST_CARDS:]
    return []


@part("above", order=2)
def newcomers(screen: Screen) -> str:
    """Their name, pronouns, look and want, each of which can be rerolled on the spot."""
    met = _just_met(screen)
    if not met or met[-1].id == screen.ui.of(NewcomerState).put_away:
        return ""
    stored = screen.play.state.stored
    looks = {p.id: p.look or stored(p.id).text("style") for p in met}  # A game's style is a look.
    return render("widgets/panels/newcomer/cards.html", met=met, looks=looks, tables=TABLES)
