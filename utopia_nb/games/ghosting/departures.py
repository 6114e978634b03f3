"""What becomes of aspects when their NPC is removed."""

from utopia_nb.core.cast import Person
from utopia_nb.core.common.people import removing
from utopia_nb.core.play import Play
from utopia_nb.games.ghosting.aspects import Aspect
from utopia_nb.games.ghosting.game import GhostingPlay


@removing.join
def _take_their_aspects(play: Play, gone: Person) -> None:
    if isinstance(play, GhostingPlay):
        for aspect in play.state.all(Aspect):
            if aspect.on == gone.id:
                play.remove(aspect)
