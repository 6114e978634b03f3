"""What storylets mean in Ghosting the Edge. None of it is in the book."""

from collections.abc import Iterable

from utopia_nb.core.content.game_package import GamePackage
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS
from utopia_nb.story.storylets.checks import skills


@skills.join
def _skills(_game: GamePackage) -> Iterable[str]:
    return SKILLS
