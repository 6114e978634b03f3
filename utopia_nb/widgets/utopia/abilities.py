"""The sheet's card of special abilities."""

from utopia_nb.games.utopia.effects import sources, uses_left
from utopia_nb.games.utopia.entries import Ability
from utopia_nb.widgets.screen import Screen, part


@part("card", game="utopia", order=10)
def abilities(screen: Screen) -> str:
    """Each ability, and the uses it has left."""
    play = screen.play
    return screen.html(
        "utopia/abilities.html",
        character=play.character,
        abilities=[play.content.find(Ability, name) for name in play.character.abilities],
        uses_left={source.id or source.name: uses_left(play, source) for source in sources(play)},
    )
