"""The page that asks where a character comes from. The questions are the kit's own."""

from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.widgets.panels.notes.panel import Starter, page_starters
from utopia_nb.widgets.screen import Screen

QUESTIONS = (
    "How did you become what your high concept says?",
    "When did your trouble first cost you something?",
    "Who knew you before all this, and where are they now?",
)


@page_starters.join
def _origin(screen: Screen[GhostingPlay]) -> Starter:
    return Starter.origin(screen.play.character.name, QUESTIONS)
