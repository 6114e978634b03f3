"""The abilities that a character holds, as sources of effects."""

from collections.abc import Iterable

from utopia_nb.core.effects import Source
from utopia_nb.games.utopia.effects import Advantage, sourcing
from utopia_nb.games.utopia.entries import Ability
from utopia_nb.games.utopia.game import UtopiaPlay


@sourcing.join
def abilities(play: UtopiaPlay) -> Iterable[Source]:
    """One source for each ability on the sheet."""
    character = play.character
    for name in character.abilities:
        ability = play.content.find(Ability, name)
        effects = ability.effects
        if name == "Preprogrammed":
            effects = (Advantage(on=(character.preprogrammed,)),)
        yield Source(ability.name, effects, uses=ability.uses)
