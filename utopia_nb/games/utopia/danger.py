"""Danger: the base level, and what the news and the location add for a while."""

from utopia_nb.core.hooks import Hook
from utopia_nb.core.names import signed
from utopia_nb.core.records import Count, Named
from utopia_nb.games.utopia.character import MOST_DANGER, Danger
from utopia_nb.games.utopia.game import UtopiaPlay

RAISED = "danger raised"
RISKY = "risk taken"
HIGHEST_TO_PUSH = 4

danger_changed: Hook[[UtopiaPlay, int], None] = Hook()
"""After base danger moves; it is given the level before."""


class Location(Named):
    """The hostile place that a character is making their way through."""

    kind = "location"
    danger: Danger = 0
    obstacles: Count = 0
    """How many are still to come."""
    obstacle: str = ""


def current_danger(play: UtopiaPlay) -> int:
    """The danger that difficulties use: base, news and location."""
    character = play.character
    return character.danger + character.extra_danger + sum(at.danger for at in play.mine(Location))


def add_danger(play: UtopiaPlay, amount: int, why: str, *, own_doing: bool = True) -> None:
    """Move base danger. A rise of the character's own doing stops this week's cooling off."""
    before = play.character.danger
    after = play.update(danger=min(MOST_DANGER, max(0, before + amount))).danger
    if amount > 0 and own_doing:
        play.count(RAISED)
    if after != before:
        play.remark(f"{signed(after - before)} danger ({why})", "effect")
        danger_changed(play, before)
