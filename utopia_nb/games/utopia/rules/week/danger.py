"""Danger: the base level, and what the news and the location add for a while."""

from utopia_nb.core.names import signed
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.records import Count, Key, Named
from utopia_nb.games.utopia.rules.characters.character import MOST_DANGER, Danger
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.table.house_rules import HouseRules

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
    obstacle: Key = ""


def current_danger(play: UtopiaPlay) -> int:
    """The danger that difficulties use: base, news and location, and the highest in a scene."""
    places = play.state.all(Location)
    return max(
        each.danger + each.extra_danger + sum(at.danger for at in places if at.who == each.id)
        for each in play.scene
    )


def push_refusal(play: UtopiaPlay) -> str:
    """Why a failure cannot be pushed, if it cannot. Everyone in the scene must be able to pay."""
    hottest = max(play.scene, key=lambda each: each.danger)
    if hottest.danger <= HIGHEST_TO_PUSH:
        return ""
    return f"{hottest.name} is at danger {hottest.danger}; a push needs {HIGHEST_TO_PUSH} or less."


def add_danger(
    play: UtopiaPlay, amount: int, why: str, *, own_doing: bool = True, personal: bool = False
) -> None:
    """Move base danger.

    A rise of the character's own doing stops this week's cooling off, and unless it is `personal`
    it falls on everyone in the scene.
    """
    earned = amount > 0 and own_doing
    for character in play.scene if earned and not personal else [play.character]:
        with play.acting(character):
            before = character.danger
            after = play.update(danger=min(MOST_DANGER, max(0, before + amount))).danger
            if earned:
                play.count(RAISED)
            if after != before:
                play.remark(f"{signed(after - before)} danger ({why})", "effect")
                danger_changed(play, before)


def take_risk(play: UtopiaPlay) -> None:
    """Mark the week as risky for everyone in the scene."""
    for character in play.scene:
        with play.acting(character), play.skippable_on_resume():
            play.count(RISKY)


def risk_danger(play: UtopiaPlay) -> int:
    """The danger that a risky week adds as it closes."""
    overlaps = play.settings(HouseRules).danger_stacking == "overlaps"
    return 0 if overlaps and play.character.tally[RAISED] else 1
