"""The hack panel, and the sheet's card of AIs, software and systems."""

import pytest

from tests.support.clicker import Clicker
from tests.support.random_player import RandomPlayer
from utopia_nb.core.dice.pool import percent
from utopia_nb.games.utopia.odds.challenge import challenge
from utopia_nb.games.utopia.odds.hack import hack
from utopia_nb.games.utopia.rules.hacking.records import hack_of


@pytest.fixture
def game(start):
    game = start("Janos")
    game.week(1).override("training", skills={"hacking": 1, "software programming": 1}, bravado=0)
    game.week(1).acquire("Hacking Relay")
    return game


def test_the_panel_is_only_for_hackers(start, game):
    assert "Hack" in [button.text for button in Clicker(game).buttons()]
    assert "Hack" not in [button.text for button in Clicker(start("Dillion")).buttons()]


def test_a_hack_is_played_by_clicks_from_its_odds_to_its_backdoor(game, week):
    week.acquire("Mole")
    screen = Clicker(game)
    screen.click("Hack")
    screen.fill("complex_hack", system="<b>Saito</b>", security="corporate")
    assert f"{percent(hack(1, 20).success)} to get in" in screen.text
    screen.click("Jack in")
    assert f"To get in {percent(hack(1, 20).success)}" in screen.text

    screen.click("Roll", _dice="2 2 1")
    screen.click("Let it stand", _dice="60")
    assert f"{percent(hack(1, 20, breaks=0).success)} to get in" in screen.text
    screen.click("Use a break")
    assert "Breaks 0/1" in screen.text
    assert "Boot broken" in screen.text
    for _ in range(3):
        screen.click("Roll", _dice="9 9 6")
    assert "You are in: <b>Saito</b>" in screen.text

    screen.click("Run Mole")
    screen.click("Plant a backdoor", commands="Open door, Kill cameras")
    screen.click("Kill cameras")
    assert "Through the backdoor in <b>Saito</b>: Kill cameras." in screen.text
    screen.click("Hack another system")
    screen.click("Jack in", system="Alto")
    screen.click("Jack out")
    assert "Hack on Alto (rating 15): jacked out" in screen.text
    assert not screen.notice


def test_a_hack_begun_in_python_and_a_simple_hack_bring_the_panel_forward(game, week):
    screen = Clicker(game)
    week.hack("door", difficulty=2, dice=[9, 9, 6])
    screen.paint()
    assert "Plant a backdoor" in screen.text
    screen.click("Dice tray")
    week.complex_hack("Saito")
    screen.paint()
    assert "Successes 0/3" in screen.text


def test_software_is_written_from_the_sheet_with_its_expected_weeks(game):
    screen = Clicker(game)
    screen.click("Sheet")
    screen.click("New software")
    screen.click("Program Software", name="Hound", skill="science")
    screen.click("Write code for Hound")
    assert f"Expect {challenge(1, 2, complexity=1).weeks:.1f} weeks to finish." in screen.text
    screen.click("Roll", _dice="1 9 6 1 1 1 1")
    screen.click("Sheet")
    assert "1 bug: works 66.7% of the time" in screen.text
    screen.click("Fix a bug in Hound")
    screen.click("Roll", _dice="9 9 6 1 1 1 1")
    assert "One bug fewer in Hound" in screen.text


def test_an_ai_is_managed_on_the_sheet(game, week):
    week.buy_ai("Iris", skill="science", price=0, found=True)
    drone = week.acquire("Small Drone")
    screen = Clicker(game)
    screen.click("Sheet")
    screen.edit("body", drone.id)
    screen.click("Iris assists")
    assert "Not at hand" in screen.text
    screen.click("Let Iris act")
    screen.click("Roll", task="run the numbers", _dice="9 9 6 2 2")
    assert "Iris is loaded into the Small Drone" in screen.text
    assert "run the numbers: Science 24 v 4" in screen.text


@pytest.mark.parametrize("seed", range(3))
def test_a_random_hacker_never_breaks_the_panel(start, seed):
    game = start("Janos", seed=seed)
    week = game.week(1)
    for item in ("Hacking Relay", "Codebreaker", "DDoS", "Probe", "Fork", "Mole", "Virus"):
        week.acquire(item)
    week.hack("a kiosk", difficulty=2, dice=[9, 9, 6, 6, 6, 6])
    player, screen = RandomPlayer(game, seed), Clicker(game)
    for _ in range(60):
        screen.show(side="hack", tab="")
        player.press(
            screen, player.random.choice(screen.page.select(".un-panel button:not(.un-ask)"))
        )
        under_way = hack_of(game.session.look())
        assert game.prompt or not under_way or under_way.progress < under_way.needed
    assert any(action.rule == "hack_roll" for action in game.history.played)


def test_jump_is_offered_to_a_ghost_with_no_body_or_a_hurt_one(start):
    game = start(None, begin=False)
    week = game.week(1)
    week.create_character("Echo", origin="Ghost", specialization="Datajack")
    week.begin(dice=[4, 1, 1])
    screen = Clicker(game)
    screen.click("Jump")
    screen.click("Roll", body="a cleaning bot", _dice="9 9 6")
    assert "In a cleaning bot" in screen.text
    assert not screen.page.select("[data-key=jump]")
    week.suffer_wound("a kick")
    screen.paint()
    assert "A new body would clear your physical wounds." in screen.text
