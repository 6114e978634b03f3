"""From the worst of places, a legal way on is on the screen."""

import pytest

from tests.support.clicker import Clicker
from utopia_nb.games.utopia.rules.special.exposure import Expedition
from utopia_nb.story.oracle.complications import Complication


def poll(ui, until):
    while ui.page.select("[data-slow-odds]") and until not in ui.text:
        ui.send({"do": "advance_odds"})
    assert until in ui.text


def press_the_trays_button(ui):
    assert "Do it anyway" not in ui.text
    ui.press(ui.page.select_one(".un-panel [data-key=go]"))
    assert not ui.notice


@pytest.mark.parametrize(
    ("held", "left", "wounds", "owed"), [(0, 0, 1, 1), (2, 0, 1, 1), (4, 1, 0, 0)]
)
def test_the_tray_brings_round_someone_who_is_knocked_out(game, week, held, left, wounds, owed):
    ui = Clicker(game)
    ui.show(action="sneak")
    week.override(resources=held, wounds=["severe", "debilitating"])
    ui.paint()
    press_the_trays_button(ui)
    assert [wound.severity for wound in game.character.wounds] == ["severe"] * wounds
    assert (game.character.resources, len(game.history.state.all(Complication))) == (left, owed)
    assert ui.page.select_one("[aria-label=Action] [selected]")["value"] == "use_skill"


def test_radiation_that_no_roll_could_cure_is_not_for_ever(game, week):
    wound = {"severity": "debilitating", "radiation": True}
    week.override(resources=50, bravado=0, skills={"tough": 0}, wounds=[wound])
    ui = Clicker(game)
    press_the_trays_button(ui)
    assert game.character.debilitated("body")
    press_the_trays_button(ui)
    assert (game.character.wounds, game.character.resources) == ((), 44)


def test_someone_knocked_out_in_the_wastes_goes_home_first(game, week):
    week.navigate_wastes(difficulty=1, dice=[5, 5, 5], force=True)
    week.override(resources=0, wounds=["debilitating"])
    ui = Clicker(game)
    press_the_trays_button(ui)
    press_the_trays_button(ui)
    assert game.character.wounds == game.history.state.all(Expedition) == ()


def test_the_week_can_end_when_the_last_to_close_has_died(game, week):
    week.create_character("Sam")
    dillion, sam = game.characters
    ui = Clicker(game)
    ui.show(who=dillion.id, side="receipt")
    ui.click("Close week 1 for Dillion")
    ui.send({"do": "play", "rule": "override", "args": {"dead": True}})
    assert game.history.state.get(type(sam), sam.id).dead
    ui.show(who=dillion.id)
    assert "Still to close: Sam" in ui.text
    ui.press(ui.page.select_one(".un-panel button"))
    ui.click("Close week 1")
    assert game.week().number == 2


def test_a_fight_shows_its_odds_before_it_starts(game):
    ui = Clicker(game)
    ui.show(action="fight")
    ui.fill("fight", difficulty="90")
    poll(ui, "To win ≈0%")
    assert "Long odds" in ui.text
    ui.fill("fight", difficulty="0")
    poll(ui, "To win ≈100%")
    assert "Long odds" not in ui.text


def test_the_ways_out_of_a_fight_are_in_sight(game, week):
    week.override(skills={"athletics": 0})
    week.fight("a thug", difficulty=11)
    ui = Clicker(game)
    ui.click("Flee 45%")
    ui.press(ui.page.select_one("[data-form=dash] [data-key=go]"), _dice="9 9")
    assert "Dillion gets away." in ui.text
    week.fight("a tank", difficulty=90)
    ui.paint()
    poll(ui, "Long odds")
    ui.click("Break off or surrender")
    ui.click("End it")
    assert "Dillion breaks it off." in ui.text
