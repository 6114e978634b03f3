import pytest

from tests.support.clicker import Clicker
from tests.support.sheet_state import owed, threats


@pytest.mark.parametrize(("face", "complications", "enemies"), [(3, 0, 0), (4, 1, 0), (6, 0, 1)])
def test_each_trip_rolls_for_trouble(game, week, face, complications, enemies):
    week.switch_on("Dangerous Streets")
    week.travel("the market", dice=[face])
    assert (len(owed(game)), len(threats(game)), game.prompt) == (complications, enemies, None)


@pytest.mark.parametrize(("dice", "enemies"), [([6, 6, 4], 0), ([6, 6, 3], 1)])
def test_a_trained_sneak_sees_the_odds_and_must_beat_15(game, week, dice, enemies):
    week.switch_on("Dangerous Streets")
    week.override("practice", skills={"sneak": 1})
    trip = week.travel("the market", dice=[6])
    assert "2d10 + 1d6 v 15, 41.5%" in trip.prompt.offers[-1].hint
    trip.choose("sneak", dice=dice)
    assert len(threats(game)) == enemies


def test_an_enemy_in_the_way_is_fought_in_one_click(game, week):
    week.switch_on("Dangerous Streets")
    week.travel("the market", dice=[6])
    screen = Clicker(game)
    assert "Street violence. Determination 1." in screen.text
    screen.click("Fight")
    assert (threats(game), screen.notice) == ((), "")
    assert "Take Cover" in screen.text
