"""What Utopia adds to the sphere: an NPC's numbers, and the origin's contact."""

from utopia_nb.core.state.cast import Person
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.widgets.panels.sphere.panel import card_rows, cast_buttons
from utopia_nb.widgets.screen import Screen


@card_rows.join
def _numbers(screen: Screen, person: Person) -> str:
    return (
        screen.html("utopia/widgets/people/person.html", person=person)
        if isinstance(person, Npc)
        else ""
    )


@cast_buttons.join
def _contact(screen: Screen) -> str:
    owed = screen.session.game.name == "utopia" and screen.play.character.contacts
    return screen.html("utopia/widgets/people/contact.html") if owed else ""
