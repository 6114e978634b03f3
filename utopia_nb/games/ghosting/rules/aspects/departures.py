"""What becomes of aspects when their NPC is removed."""

from utopia_nb.core.state.cast import Person
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.story.cast.people import removing


@removing.join
def _take_their_aspects(play: GhostingPlay, gone: Person) -> None:
    for aspect in play.state.all(Aspect):
        if aspect.on == gone.id:
            play.remove(aspect)
