"""What Utopia adds to the sphere: an NPC's numbers, and the origin's contact."""

from utopia_nb.core.cast import Person
from utopia_nb.games.utopia.npcs import Npc
from utopia_nb.widgets.parts.sphere import card_rows, cast_buttons
from utopia_nb.widgets.screen import Screen


@card_rows.join
def _numbers(screen: Screen, person: Person) -> str:
    return screen.html("utopia/person.html", person=person) if isinstance(person, Npc) else ""


@cast_buttons.join
def _contact(screen: Screen) -> str:
    owed = screen.session.game.name == "utopia" and screen.play.character.contacts
    return screen.html("utopia/contact.html") if owed else ""
