import pytest

from tests.support.clicker import Clicker
from tests.support.sheet_state import LOSE, WIN, next_week, rent, sides, tracker
from utopia_nb import PlayError


@pytest.mark.parametrize(("severity", "cost"), [(1, 4), (2, 5), (3, 6), (4, 6), (5, 6), (6, 9)])
def test_a_risers_expenses_by_severity(game, week, severity, cost):
    week.switch_on("Shortage", severity=severity)
    assert rent(game) == cost


def test_the_worse_of_two_shortages_counts_and_machines_feel_neither(start):
    for character, cost in (("Dillion", 2 * 3), ("A7705", 2)):
        game = start(character, ask=False)
        game.week(1).set_news(7, slot=1, severity=1)
        game.week(1).set_news(9, slot=2, severity=4)
        assert rent(game, "riser") == cost


@pytest.mark.parametrize(
    ("severity", "dice", "left", "starving"),
    [
        (5, [*WIN, 1, 1], 44, False),
        (6, [*WIN, 1, 1, 1, 1], 41, False),
        (5, [*LOSE, 1, 1], 50, True),
    ],
)
def test_at_5_and_6_supplies_must_be_found(game, week, severity, dice, left, starving):
    week.switch_on("Shortage", severity=severity)
    week.close(dice=dice)
    assert (game.character.resources, game.character.starving) == (left, starving)


def test_three_searches_against_severity_win_a_stockpile_and_a_skill_point(game, week):
    week.switch_on("Shortage", severity=4)
    week.override("hot", danger=2)
    for last in (False, False, True):
        roll = game.week().seek_supplies(dice=[*WIN, 1, 1, 1, 1, *[3] * last])
        assert [source for _, _, source in roll.against[2:]] == ["shortage"] * 4
        game.week().close()
        next_week(game)
    assert (tracker(game, "Stockpile"), game.character.skill_points) == (4, 1)


def test_a_story_step_uses_severity_with_any_skill_and_no_challenge(week):
    week.switch_on("Shortage", severity=1)
    for task in ("tail the truck", "pick the lock"):
        roll = week.seek_supplies(task, story=True, skill="sneak", dice=[*WIN, 1])
        assert sides(roll.against) == [10, 10, 6]


def test_the_receipt_offers_the_stockpile_which_halves_the_multiplied_cost(game, week):
    week.switch_on("Shortage", severity=4)
    week.secure_stockpile(dice=[1])
    with pytest.raises(PlayError, match="severity 5 or 6"):
        week.draw_on_stockpile()
    week.grade_rule("Shortage", severity=6)
    screen = Clicker(game)
    screen.show(side="receipt")
    assert "Find supplies: 2d10 v 2d10 + 4d6" in screen.text
    screen.click("Draw on the stockpile")
    assert "Find supplies" not in screen.text
    screen.click("Close week 1")
    assert (game.character.resources, tracker(game, "Stockpile"), len(game.rolls)) == (45, 2, 0)
