"""Special abilities on the sheet and the status strip."""

from typing import get_args

from utopia_nb.games.utopia.rules.abilities.false_identity import Identity
from utopia_nb.games.utopia.rules.abilities.held import abilities as ability_sources
from utopia_nb.games.utopia.rules.abilities.herb_pouch import plants
from utopia_nb.games.utopia.rules.abilities.psychic_pool import UNBOUND, dice_left, spend_limit
from utopia_nb.games.utopia.rules.characters.character import Discipline
from utopia_nb.games.utopia.rules.characters.entries import Ability
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.effects import uses_left
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.tray.panel import offered_rules
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


def _reserves(play: UtopiaPlay) -> dict[str, str]:
    """What is left this week of each ability that runs out."""
    left = {s.name: f"{uses_left(play, s)} of {s.uses}" for s in ability_sources(play) if s.uses}
    if UNBOUND in play.character.abilities:
        left[UNBOUND] = f"{dice_left(play)} of {play.character.psychic_pool}"
    return left


@part("card", order=10)
def abilities(screen: Screen[UtopiaPlay]) -> str:
    """Each ability, what it has left, and the way to its actions."""
    play = screen.play
    in_week = screen.view == "chapter" and screen.stage == "open"
    return render(
        "utopia/widgets/abilities/abilities.html",
        character=play.character,
        abilities=[play.content.find(Ability, name) for name in play.character.abilities],
        reserves=_reserves(play),
        skills=SKILLS,
        disciplines=get_args(Discipline),
        limit=spend_limit(play),
        plants=plants(play),
        identities=play.mine(Identity),
        actions=[rule for rule in offered_rules(screen) if in_week and rule.group == "Abilities"],
    )


@part("status", order=20)
def reserves(screen: Screen[UtopiaPlay]) -> str:
    """The uses that abilities have left."""
    return render("utopia/widgets/abilities/reserves.html", reserves=_reserves(screen.play))
