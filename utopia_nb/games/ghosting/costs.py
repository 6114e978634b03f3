"""What a complication can cost in this game."""

from utopia_nb.core.common.complications import Cost, Idea, costs
from utopia_nb.core.play import Play
from utopia_nb.games.ghosting.actions import take_hit
from utopia_nb.games.ghosting.aspects import boost
from utopia_nb.games.ghosting.game import GhostingPlay


@costs.join
def _in_fate_terms(play: Play, idea: Idea) -> Cost | None:
    if not isinstance(play, GhostingPlay):
        return None
    if idea.tag == "wound":
        return Cost("a 2-shift hit", lambda: take_hit(play, "The cost", shifts=2))
    name = {"danger": "Drawing Heat", "disadvantage": "On the Back Foot"}.get(idea.tag)
    return (
        Cost("a boost for the opposition", lambda: boost(play, name, hostile=True))
        if name
        else None
    )
