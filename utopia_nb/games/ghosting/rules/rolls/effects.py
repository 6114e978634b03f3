"""What stunts and gear can do, and where a figure's effects come from.

A roll's tags are its action, its skill in lower case, and whatever else a rule says of it. An
attack's tags, such as its track and range, are on the defense too.
"""

from collections.abc import Iterable
from typing import Literal

from utopia_nb.core.content.effects import Effect, Source
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.games.ghosting.rules.characters.figures import Figure, Track
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.skills import Rating


class Plus(Effect):
    """A bonus to a roll."""

    does: Literal["fate bonus"] = "fate bonus"
    amount: Rating = 2
    group: str = ""
    """Of the bonuses in one group, only the best counts."""


class Swap(Effect):
    """Roll another skill, when it is better."""

    does: Literal["swap skill"] = "swap skill"
    skill: str
    rating: Rating | None = None
    """The rating to use, where it is the source's and not the figure's."""


class StressBoxes(Effect):
    """More boxes on a track."""

    does: Literal["stress boxes"] = "stress boxes"
    track: Track = "physical"
    amount: Rating = 1


sourcing: Hook[[GhostingPlay, Figure], Iterable[Source]] = Hook()


def sources_of(play: GhostingPlay, figure: Figure) -> list[Source]:
    """Everything that gives a figure effects."""
    return _sources(play, type(figure), figure.id)


def _sources(play: GhostingPlay, model: type[Figure], figure_id: str) -> list[Source]:
    return sourcing.gather(play, play.state.get(model, figure_id))
