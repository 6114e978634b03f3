"""The Odds tab: the explorer, starting from one of the character's skills."""

from utopia_nb.games.ghosting.exploration import explore
from utopia_nb.widgets.explorer import explorer_tab, picked_skill
from utopia_nb.widgets.screen import Screen, part

FAIR = 2


@part("tab", game="ghosting", title="Odds", order=50)
def odds(screen: Screen) -> str:
    """A skill's rank against Fair opposition."""
    levels = screen.play.character.skills or {"Untrained": 0}
    start = {"skill": levels[picked_skill(screen, levels)], "opposition": FAIR}
    return explorer_tab(screen, levels, explore, start)
