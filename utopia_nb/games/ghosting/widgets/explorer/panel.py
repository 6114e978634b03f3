"""The Odds tab: the explorer, starting from one of the character's skills."""

from utopia_nb.extend import Screen, part
from utopia_nb.games.ghosting.odds.exploration import explore
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.checks import Check, Side, passive, pool_of
from utopia_nb.games.ghosting.rules.rolls.outcomes import fate
from utopia_nb.widgets.panels.explorer.panel import explorer_tab, picked_skill

FAIR = 2


@part("tab", title="Odds", order=50)
def odds(screen: Screen[GhostingPlay]) -> str:
    """Overcoming Fair opposition with a skill, and the stunts and gear that always apply."""
    character, start = screen.play.character, {"skill": 0, "opposition": FAIR}
    levels = character.skills or {"Untrained": 0}
    if character.skills:
        check = Check("overcome", "", Side(character, picked_skill(screen, levels)), passive(FAIR))
        start["skill"] = pool_of(screen.play, check).modifier
    return explorer_tab(screen, levels, explore, start, fate(start["skill"], FAIR).success)
