"""Playing Ghosting the Edge in real JupyterLab."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player
from utopia_nb import Campaign

CELL = """from utopia_nb import Campaign
game = Campaign.start("run.campaign", game="ghosting", seed=3)
game.scene(1)"""


def test_a_character_is_built_and_wins_a_conflict_across_a_restart(lab):
    lab.notebook("run.ipynb", CELL)
    player = Player(lab)

    def roll(dice):
        player.cell.get_by_text("More options and physical dice").click()
        player.field("My own dice").fill(dice)
        player.click(re.compile("^Roll"))

    player.click("Samurai")
    player.field("Name").fill("Vex")
    player.field("Trouble").fill("Wanted in Three Districts")
    player.field("Skill 10").select_option("Hack")
    player.click("Play as Vex")
    player.click("Begin scene 1")
    player.field("Action").select_option("conflict")
    player.field("Nameless foes").fill("Guard")
    player.click("Start a conflict")
    roll("- - - - 0 0 0 0")
    expect(player.cell.get_by_text("Does an aspect apply?")).to_be_visible()

    lab.restart_kernel()
    lab.run_all()
    player.click("Wanted in Three Districts")
    player.click("Accept")
    expect(player.cell.get_by_role("heading", name="Guard to act")).to_be_visible()
    roll("+ 0 0 0 0 0 0 0")
    player.take_suggestions()
    roll("0 0 0 0 0 0 0 0")
    player.take_suggestions()
    expect(player.cell.get_by_text("Conflict with Guard: won after 2 exchanges")).to_be_visible()

    run = Campaign.open(lab.folder / "run.campaign")
    assert list(run.rolls.shifts) == [1, 4, 3]
    assert (run.character.skills["Hack"], run.character.fate_points) == (1, 2)
