"""The type of a field that lists this game's effects."""

from typing import Annotated

from utopia_nb.core.content.effects import Effect, effects_in

Effects = Annotated[tuple[Effect, ...], effects_in("utopia_nb.games.ghosting")]
