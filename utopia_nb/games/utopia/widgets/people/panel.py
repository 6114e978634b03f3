"""An NPC's numbers on their card, and the button that names an origin's contact."""

from utopia_nb.core.state.cast import Person
from utopia_nb.games.utopia.rules.characters.character import LIFESTYLES
from utopia_nb.games.utopia.rules.people.npc_wounds import npc_toxins, npc_wounds
from utopia_nb.games.utopia.rules.people.npcs import ATTITUDES, Npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.sphere.card import card_rows
from utopia_nb.widgets.panels.sphere.panel import cast_buttons
from utopia_nb.widgets.screen import Screen


@card_rows.join
def _numbers(screen: Screen[UtopiaPlay], person: Person) -> str:
    if not isinstance(person, Npc):
        return ""
    reputation = screen.play.reputation(person)
    return render(
        "utopia/widgets/people/person.html",
        person=person,
        earned=person.reputations.get(screen.play.who or "", 0),
        reputation=reputation,
        attitude=ATTITUDES[reputation + 3],
        ailments=[
            *(f"{wound.severity} wound" for wound in npc_wounds(screen.play, person)),
            *(f"{wound.severity} ego wound" for wound in npc_wounds(screen.play, person, "ego")),
            *npc_toxins(screen.play, person),
        ],
        classes=(*LIFESTYLES, "non-human"),
    )


@cast_buttons.join
def _contact(screen: Screen[UtopiaPlay]) -> str:
    owed = screen.play.character.contacts
    return render("utopia/widgets/people/contact.html") if owed else ""
