"""The rolls that the world calls for."""

from tests.support.clicker import Clicker
from tests.support.gear_helpers import refused
from utopia_nb.games.utopia.rules.week.living import provision_of


def test_knowledge_joins_a_forced_roll_until_it_is_withdrawn(game, week):
    refused(game, "knowledge", week.prepare_for, "navigate the maze", knowledge="cooking")
    week.prepare_for("navigate the maze", knowledge=["navigation", "City Streets"])
    maze = week.switch_on("Nanophage", variant="Maze Assembly", severity=1, dice=[9, 9, 4, 5])
    assert [die[1:] for die in maze.dice[2:]] == [(4, "navigation"), (5, "city streets")]
    week.prepare_for("navigate the maze", key="no longer")
    week.close()
    assert game.week(2).begin().d6 == ()


def test_a_topic_counts_once_and_only_while_it_is_known(week):
    week.prepare_for("resist radiation", knowledge=["navigation", "theft"])
    week.override("forgotten", knowledge=["navigation"])
    assert len(week.enter_radiation(knowledge="navigation").d6) == 1


def test_powered_armor_keeps_out_spores(week):
    week.acquire("Light Powered Armor")
    week.switch_on("Infestation", variant="Sporecaps", severity=6)
    assert "Resist" not in repr(week.travel("the sewers", dice=[5]))


def test_powered_armor_keeps_out_the_weather(game, week):
    week.acquire("Light Powered Armor")
    week.switch_on("The Wastes")
    week.navigate_wastes(difficulty=5, dice=[5, 5])
    week.wastes_complication("acid rain", dice=[3, 3, 9, 9, 6])
    assert "Endure" not in repr(week.wastes_complication("heat"))
    assert game.character.wounds == ()


def test_knowledge_picked_in_the_tray_shows_in_the_receipts_odds(game, week):
    week.switch_on("Shortage", severity=5)
    ui = Clicker(game)
    ui.show(action="prepare_for")
    ui.click("Bring knowledge to a forced roll", roll="Find supplies", knowledge=["theft"])
    assert provision_of(game.session.look()).label == "Find supplies: 2d10 + 1d6 v 2d10 + 2d6"
