"""What becomes of aspects and set pieces when their NPC is merged or removed."""

from utopia_nb.core.cast import Person
from utopia_nb.core.common.people import merging, removing
from utopia_nb.core.play import Play
from utopia_nb.games.ghosting.aspects import Aspect
from utopia_nb.games.ghosting.challenges import Challenge
from utopia_nb.games.ghosting.contests import Contest
from utopia_nb.games.ghosting.game import GhostingPlay


@merging.join
def _pass_on(play: Play, duplicate: Person, kept: Person) -> None:
    if isinstance(play, GhostingPlay):
        for model, field in ((Aspect, "on"), (Challenge, "mark"), (Contest, "against")):
            for record in play.state.all(model):
                if getattr(record, field) == duplicate.id:
                    play.change(record, **{field: kept.id})


@removing.join
def _take_their_aspects(play: Play, gone: Person) -> None:
    if isinstance(play, GhostingPlay):
        for aspect in play.state.all(Aspect):
            if aspect.on == gone.id:
                play.remove(aspect)
