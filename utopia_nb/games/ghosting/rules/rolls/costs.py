"""What a complication can cost in this game."""

from utopia_nb.games.ghosting.rules.aspects.invoking import boost
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.actions import take_hit
from utopia_nb.story.oracle.complications import Cost, Idea, costs
from utopia_nb.story.world.dial import dial


@costs.join
def _in_fate_terms(play: GhostingPlay, idea: Idea) -> Cost | None:
    if idea.tag == "wound":
        return Cost("a 2-shift hit", lambda: take_hit(play, "The cost", shifts=2))
    name = {"danger": "Drawing Heat", "disadvantage": "On the Back Foot"}.get(idea.tag)
    if idea.tag and dial(play) != "off":
        name = name or {"resources": "Short of Cash"}.get(idea.tag, "Word Gets Around")
    return (
        Cost("a boost for the opposition", lambda: boost(play, name, hostile=True))
        if name
        else None
    )
