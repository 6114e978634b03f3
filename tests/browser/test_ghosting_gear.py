"""Gear and a hack in real JupyterLab."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player
from utopia_nb import Campaign

CELL = """from utopia_nb import Campaign
game = Campaign.start("run.campaign", game="ghosting", seed=3, opposition_invokes=False)
game.scene(1)"""


def test_a_new_character_plays_a_firefight_and_a_hack_across_restarts(lab):
    lab.notebook("run.ipynb", CELL)
    player = Player(lab)
    cell = player.cell

    def roll(dice):
        if not player.field("My own dice").is_visible():
            cell.get_by_text("More options and physical dice").click()
        player.field("My own dice").fill(dice)
        player.click(re.compile("^Roll"))

    def tick(label):
        player.field(label).click()
        player.settle()

    player.click("Hacker")
    player.field("Name").fill("Vex")
    cell.locator("summary", has_text="Weapons").click()
    tick("Maeglin Enforcer")
    expect(cell.get_by_text("4 of 4 ¤, and 3 stunt slots")).to_be_visible()
    tick("Generic Smartgun")
    player.click("Play as Vex")
    player.click("Begin scene 1")

    player.field("Action").select_option("conflict")
    player.field("Nameless foes").fill("Guard")
    player.click("Start a conflict")
    tick("Autofire +2")
    roll("- - - - + + + +")
    lab.restart_kernel()
    lab.run_all()
    player.take_suggestions()
    expect(cell.get_by_role("img", name="1 of 4 ammo left")).to_be_visible()
    roll("+ + + + 0 0 0 0")
    player.take_suggestions()
    roll("+ 0 0 0 0 0 0 0")
    player.take_suggestions()
    expect(cell.get_by_role("log").get_by_text("Conflict with Guard: won")).to_be_visible()

    player.field("Action").select_option("jack_in")
    player.field("Target net").fill("Chibutsu")
    player.click("Jack into a net")
    drawn = cell.locator("[data-graph]")
    expect(drawn.locator("canvas")).to_be_visible()
    count = "map => map.network.body.nodeIndices.length"
    assert drawn.evaluate(count) == 2
    roll("+ + + +")
    lab.restart_kernel()
    lab.run_all()
    expect(drawn.locator("canvas")).to_be_visible()
    assert drawn.evaluate(count) > 2
    cell.get_by_role("button", name="List").press("Enter")
    expect(cell.get_by_role("list", name="Nodes")).to_contain_text("Gateway (here)")
    player.click("Exploit")
    player.field("Make it").fill("open the loading bay")
    roll("+ + + +")
    player.click("Jack out")
    player.click("Disconnect")
    expect(cell.get_by_text("Hack on Chibutsu: 1 node open, 1 exploit, unnoticed")).to_be_visible()

    run = Campaign.open(lab.folder / "run.campaign")
    assert list(run.rolls.skill) == ["Shoot", "Move", "Shoot", "Hack", "Hack"]
    assert run.character.refresh == 1
