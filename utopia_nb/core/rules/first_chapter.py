"""Carrying on a campaign that was begun on paper."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import LAST_CHAPTER, Calendar


@common_rule(timing="any", tags=["setup", "shared"])
def start_at(play: Play, first_chapter: Annotated[int, Field(ge=1, le=LAST_CHAPTER)]) -> None:
    """Start at a later week or scene. The earlier ones do not exist."""
    play.change(play.settings(Calendar), first=first_chapter, chapter=first_chapter)
