"""The page that an origin's questions begin."""

from utopia_nb.games.utopia.rules.characters.entries import Origin
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.widgets.panels.notes.panel import Starter, page_starters
from utopia_nb.widgets.screen import Screen


@page_starters.join
def _origin(screen: Screen[UtopiaPlay]) -> Starter | None:
    character = screen.play.character
    origin = screen.play.content.get(Origin, character.origin)
    return Starter.origin(character.name, origin.questions) if origin else None
