"""A reroll is not luck, and the Odds tab starts from the roll that would really be made."""

import re

from tests.support.brawler import Brawler
from tests.support.clicker import Clicker
from utopia_nb import Campaign, odds
from utopia_nb.core.dice.pool import percent


def luck(game):
    return (game.rolls.total - game.rolls.expected).sum()


def test_luck_counts_both_throws_of_a_die_that_gear_rerolls(game):
    r = Brawler(game, "Pistol", "Recoil Stabilizer", **{"ranged weapons": 1}).fight()
    r.do("attack", dice=[2, 7, 1]).choose("reroll 2", dice=[6, 5])
    assert luck(game) == (2 + 7 + 6 - 3 * 5.5) + (1 + 5 - 2 * 3.5)


def test_luck_counts_both_tries_of_a_counterpoint(start):
    game = start("Vandana")
    roll = game.week(1).persuade("sign", difficulty=20, dice=[2, 2, 2, 2])
    roll.choose("counterpoint", dice=[5, 6, 3, 4, 3, 4])
    assert luck(game) == 8 - 18


def test_luck_counts_both_throws_of_an_invoke(tmp_path):
    run = Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker")
    door = run.scene(1).overcome("door", skill="Hack", opposition=4, dice=[-1, -1, -1, -1])
    door.choose("reroll").choose(run.prompt.suggested, dice=[1, 1, 1, 0])
    assert luck(run) == -4 + 3


def test_the_odds_tab_gives_the_real_chance_when_more_than_dice_can_fail(game, week):
    ui = Clicker(game)
    ui.click("Odds")
    assert "as things stand" not in ui.text
    week.override(wounds=[{"severity": "debilitating", "track": "ego"}])
    ui.paint()
    assert "succeeds 0% of the time as things stand" in ui.text


def test_the_odds_tab_counts_a_stunt_that_always_applies(tmp_path):
    (tmp_path / "a.toml").write_text("""
[[gear]]
name = "Deck"
category = "device"
cost = 1
effects = [{ does = "fate bonus", amount = 2, on = ["hack"] }]
""")
    setup = {"game": "ghosting", "character": "Hacker", "packs": ["a.toml"], "ask": False}
    run = Campaign.start(tmp_path / "run.campaign", **setup)
    run.scene(1).acquire("Deck")
    ui = Clicker(run)
    ui.click("Odds")
    assert f"Success {percent(odds.fate(4 + 2, 2).success)}" in ui.text


def test_dials_that_were_not_moved_follow_the_real_roll(game, week):
    ui = Clicker(game)
    ui.click("Odds")
    d6 = int(ui.page.select_one("[name=d6]")["value"])
    ui.fill("odds", modifier="1")
    week.override(danger=2)
    ui.paint()
    real, raised = (odds.skill_roll(2, d6, 2, modifier=each).success for each in (0, 1))
    assert f"Success {percent(raised)}" in ui.text
    assert f"succeeds {percent(real)} of the time as things stand" in ui.text
    ui.fill("odds", modifier="0")
    assert f"Success {percent(real)}" in ui.text
    assert "as things stand" not in ui.text


def test_success_includes_style_on_every_panel(tmp_path):
    run = Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker")
    run.scene(1).begin()
    ui = Clicker(run)
    ui.fill("overcome", skill="Hack", opposition="2")
    on_the_form = re.search(r"Success \S+ With style \S+", ui.text)[0]
    ui.show(**{"tab": "odds", "odds.skill": "Hack"})
    assert on_the_form in ui.text
