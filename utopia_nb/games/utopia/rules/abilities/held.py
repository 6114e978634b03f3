"""The abilities that a character holds, as sources of effects."""

from collections.abc import Callable, Iterable

from utopia_nb.core.content.effects import Source
from utopia_nb.games.utopia.rules.characters.bodies import bodiless, require_body
from utopia_nb.games.utopia.rules.characters.entries import Ability
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.effects import Advantage, check_uses, sourcing


@sourcing.at(0)
def abilities(play: UtopiaPlay) -> Iterable[Source]:
    """One source for each ability on the sheet."""
    character = play.character
    for name in character.abilities:
        ability = play.content.find(Ability, name)
        effects, uses = ability.effects, ability.uses
        if name == "Preprogrammed":
            effects = (Advantage(on=(character.preprogrammed,)),)
        elif ability.equipment and bodiless(play):
            effects, uses = (), 0
        yield Source(ability.name, effects, uses=uses)


def holds(name: str) -> Callable[[UtopiaPlay], bool]:
    """A test of whether the acting character has an ability, for a rule's `offered`."""
    return lambda play: name in play.character.abilities


def use_ability(play: UtopiaPlay, name: str) -> None:
    """Refuse an ability that is not held or is used up, and spend a use if it has a limit."""
    character, ability = play.character, play.content.find(Ability, name)
    play.require(name in character.abilities, f"{character.name} does not have {name}.")
    if ability.equipment:
        require_body(play, f"the {name}")
    if ability.uses is not None:
        check_uses(play, Source(name, (), uses=ability.uses))
        play.count(name)
