"""Shortage: dear food and water, and stockpiles against it."""

from collections.abc import Iterable
from math import ceil
from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import plural
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line
from utopia_nb.games.utopia.rules.characters.character import Lifestyle
from utopia_nb.games.utopia.rules.characters.money import gain_point
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.challenges import (
    Challenge,
    challenge_completed,
    open_challenge,
    under_way,
)
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, Skill, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.special.exposure import around, forced, searching
from utopia_nb.games.utopia.rules.special.switches import GROUP, require_running, running, worst
from utopia_nb.games.utopia.rules.special.trackers import Badge, showing, track, tracked
from utopia_nb.games.utopia.rules.week.living import CostChange, Provision, costing, providing
from utopia_nb.games.utopia.rules.week.sphere_phase import Due, billing

SHORTAGE = "Shortage"
STOCKPILE = "Stockpile"
DRAWN = "drew on the stockpile"
# By severity: what is added to living expenses, and what they are multiplied by.
PRICES = {1: (1, 1), 2: (2, 1), 3: (0, 2), 4: (0, 2), 5: (0, 2), 6: (0, 3)}
SEARCH_DICE = {5: 2, 6: 4}


def _felt(play: UtopiaPlay) -> int:
    """The severity that reaches the character's table."""
    severity = worst(play, around(play, SHORTAGE))
    return severity and (0 if play.character.cybernetic else severity)


def _must_search(play: UtopiaPlay) -> bool:
    return _felt(play) in SEARCH_DICE and not play.character.tally[DRAWN]


def _can_draw(play: UtopiaPlay) -> bool:
    return _must_search(play) and tracked(play, STOCKPILE) > 0


@costing.at(3)
def _prices(play: UtopiaPlay, _: Lifestyle) -> Iterable[CostChange]:
    if severity := _felt(play):
        yield CostChange("shortage", *PRICES[severity])
        if play.character.tally[DRAWN]:
            yield CostChange("stockpile", halve=True)


@providing.at(20)
def _empty_shelves(play: UtopiaPlay) -> Provision | None:
    if not _must_search(play):
        return None
    against = rolled_difficulty(SEARCH_DICE[_felt(play)], "shortage")
    return searching(play, forced("Find supplies", "investigation", against, "search"))


@billing.at(2)
def _offer_stockpile(play: UtopiaPlay) -> Iterable[Due]:
    if _can_draw(play):
        yield Due("No search, and half the cost", rule="draw_on_stockpile")


@showing.at(6)
def _stockpile(play: UtopiaPlay) -> Iterable[Badge]:
    if uses := tracked(play, STOCKPILE):
        yield Badge(f"{STOCKPILE} {uses}", "Each use saves a week's search, and half its cost.")


@rule(GROUP, title="Draw on the stockpile", tags=["free"], offered=_can_draw)
def draw_on_stockpile(play: UtopiaPlay) -> None:
    """Use a week's supplies, in place of searching. Living expenses are halved."""
    if not tracked(play, STOCKPILE):
        raise PlayError(f"{play.character.name} has no stockpile. Seek supplies first.")
    play.require(_must_search(play), "A stockpile only replaces the search at severity 5 or 6.")
    track(play, STOCKPILE, tracked(play, STOCKPILE) - 1)
    play.count(DRAWN)
    play.remark(f"Drew on the stockpile: {tracked(play, STOCKPILE)} left", "effect")


@rule(GROUP, title="Seek supplies to stockpile", offered=lambda play: running(play, SHORTAGE))
def seek_supplies(
    play: UtopiaPlay,
    task: Annotated[Line, Input("To do what", hint="trace the water trucks")] = "",
    *,
    story: Annotated[bool, Input("A step towards a goal, not the challenge")] = False,
    skill: Skill = "investigation",
    how: How,
) -> None:
    """Roll against the shortage, not danger. Three weeks' successful searches win a stockpile."""
    require_running(play, SHORTAGE)
    if not story:
        challenge = under_way(play, STOCKPILE) or open_challenge(
            play,
            "Secure a stockpile",
            skill="investigation",
            complexity=3,
            purpose=STOCKPILE,
            rule="seek_supplies",
        )
        how = how.towards(challenge)
    against = rolled_difficulty(worst(play, running(play, SHORTAGE)), "shortage")
    action = "Search" if skill == "investigation" else "Use a Skill"
    skill_roll(play, Check(action, skill, against, task), how)


@rule(
    GROUP, title="Secure a stockpile", tags=["free"], offered=lambda play: running(play, SHORTAGE)
)
def secure_stockpile(play: UtopiaPlay) -> None:
    """Gain the stockpile that your story has won: 2 uses, and half a d6 more."""
    uses = 2 + ceil(play.sum("stockpile", 1) / 2)
    track(play, STOCKPILE, tracked(play, STOCKPILE) + uses)
    play.remark(f"A stockpile, good for {plural(uses, 'week')}.")


@challenge_completed.at(4)
def _stocked(play: UtopiaPlay, challenge: Challenge) -> None:
    if challenge.purpose == STOCKPILE:
        secure_stockpile(play)
        gain_point(play, "stockpile")
