"""The Odds tab: the explorer, starting from one of the character's skills."""

from utopia_nb.games.utopia.odds.exploration import explore
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check, against_danger, stakes_of
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS
from utopia_nb.widgets.panels.explorer.panel import explorer_tab, picked_skill
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@part("tab", title="Odds", order=50)
def odds(screen: Screen[UtopiaPlay]) -> str:
    """A skill's pool, with the gear and conditions that apply, against the present danger."""
    play = screen.play
    levels = {skill: play.character.skills[skill] for skill in SKILLS}
    check = Check("Use a Skill", picked_skill(screen, levels), against_danger(play))
    stakes = stakes_of(play, check, PLAIN)
    start = {
        "d10": stakes.pool.sides.count(10),
        "d6": stakes.pool.sides.count(6),
        "modifier": stakes.pool.modifier - stakes.against.modifier,
        "against_d6": stakes.against.sides.count(6),
        "ties": stakes.ties_succeed,
    }
    return explorer_tab(screen, levels, explore, start, stakes.chance)
