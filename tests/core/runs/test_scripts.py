"""Outside a kernel, a run is one opened campaign."""

import subprocess
import sys

import pytest

from tests.support.clicker import Clicker
from utopia_nb import Campaign

SCRIPT = """from utopia_nb import Campaign

def load():
    game = Campaign.start("a.campaign", character="Dillion", seed=7, ask=False)
    game.week().begin()
    return game

game = load()
week = game.week()
print(game.character.resources, [week.roll("1d100").total for _ in range(3)])
week.override(resources=game.character.resources + 8)
week.close()
print(game.character.resources)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(tmp_path, source):
    (tmp_path / "play.py").write_text(source, "utf-8")
    return subprocess.run([sys.executable, "play.py"], capture_output=True, check=True).stdout


def test_a_script_keeps_to_its_week_and_lines_added_to_it_see_the_present(tmp_path):
    first = run(tmp_path, SCRIPT)
    game = Campaign.open("a.campaign", ask=False)
    game.week(2).begin()
    game.week(2).override(resources=50)
    longer = f"import math\n{SCRIPT}"
    assert run(tmp_path, longer) == first
    added = run(tmp_path, longer + "print(game.week().number, game.character.resources)")
    assert added.split() == [*first.split(), b"2", b"50"]
    assert [action.rule for action in game.history.played].count("close") == 1


def test_a_script_that_did_not_play_the_first_time_never_does(tmp_path):
    week = Campaign.start("a.campaign", character="Dillion", seed=7, ask=False).week(1)
    week.begin()
    script = (
        "from utopia_nb import Campaign\ngame = Campaign.open('a.campaign')\n"
        "if game.character.resources > 5:\n    game.week().acquire('Pistol')"
    )
    run(tmp_path, script)
    week.override(resources=50)
    run(tmp_path, script)
    assert week.campaign.history.played[-1].rule == "override"


def test_code_without_a_file_is_known_again():
    for _ in range(2):
        exec(SCRIPT, {"print": lambda *_: None})
    assert Campaign.open("a.campaign").week().number == 2


def test_what_is_read_after_a_function_has_played_is_the_present():
    def play():
        game = Campaign.start("a.campaign", character="Dillion", seed=7, ask=False)
        game.week().begin()
        game.week().override(resources=game.character.resources + 8)
        game.week().close()
        return game

    resources = play().character.resources
    Campaign.open("a.campaign").latest.undo()
    again = play()
    assert (again.week().number, again.character.resources) == (1, 9) != (1, resources)


def test_a_click_during_a_run_brings_it_to_the_present(game, week):
    week.override(resources=9)
    week.override("more", resources=20)
    again = Campaign.open(game.path)
    again.week(1).override(resources=9)
    assert again.character.resources == 9
    Clicker(again).send({"do": "play", "rule": "roll", "args": {"notation": "1d6"}})
    assert again.character.resources == 20
