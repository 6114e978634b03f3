"""A fight in real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign


def test_a_fight_survives_a_kernel_restart_in_the_middle_of_a_choice(lab):
    game = Campaign.start(lab.folder / "docks.campaign", character="Dillion", seed=7, tension=2)
    week = game.week(1)
    week.begin(dice=[4, 1, 1])
    week.acquire("Medium Armor")
    write_notebook(lab.folder / "docks.ipynb", save_name="docks.campaign", title="Docks")
    lab.open("docks.ipynb")
    player = Player(lab)

    def attack(dice):
        if not player.field("My own dice").is_visible():
            player.cell.get_by_text("More options").click()
        player.field("My own dice").fill(dice)
        player.click("Attack ·")

    player.field("Action").select_option("fight")
    player.field("Against").fill("the dock guards")
    player.cell.get_by_text("More options").click()
    player.field("Set the difficulty").fill("11")
    player.click("Start a fight")
    expect(player.cell.get_by_role("group", name="Combat, round 1")).to_be_visible()

    attack("2 2")
    expect(player.cell.get_by_text("7 short: a medium wound")).to_be_visible()
    lab.restart_kernel()
    lab.reload()
    player.cell.get_by_text("Physical dice").click()
    player.field("Faces for the option I pick").fill("4")
    player.click("Roll a defensive die")
    player.click("Take it")
    assert [wound.severity for wound in game.character.wounds] == ["light"]

    attack("9 9")
    expect(player.cell.locator(".un-foe").get_by_label("body wounds: medium")).to_be_visible()
    player.field("Something else").select_option("end_fight")
    player.cell.get_by_label("They surrender").check()
    player.click("End it")
    expect(
        player.cell.get_by_text("Fight with the dock guards: won after 2 rounds")
    ).to_be_visible()
    assert game.character.bravado == 1
