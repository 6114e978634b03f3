"""A reroll is not luck, and the Odds tab starts from the roll that would really be made."""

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
