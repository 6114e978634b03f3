"""What makes a week risky."""

import pytest

from tests.support.clicker import Clicker
from utopia_nb import PlayError


def fight(week):
    week.fight("a thug")
    week.end_fight("they surrender")


def argue(week):
    week.fight("a clerk", confrontation=True)


def hack(week):
    week.override("training", skills={"hacking": 1})
    week.hack("the keypad", difficulty=2, dice=[5, 5, 5])


@pytest.mark.parametrize("deed", [fight, argue, hack])
def test_a_fight_or_a_simple_hack_adds_danger_and_bars_laying_low(game, week, deed):
    week.override(danger=3)
    deed(week)
    with pytest.raises(PlayError, match="cannot lay low"):
        week.lay_low()
    ui = Clicker(game)
    ui.show(side="receipt")
    assert ui.page.select_one("[name=risky]").has_attr("checked")
    week.close()
    assert game.character.danger == 4


def test_the_player_may_still_say_that_it_was_not_risky(game, week):
    week.override(danger=3)
    fight(week)
    week.close(risky=False)
    assert game.character.danger == 2
