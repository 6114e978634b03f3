"""A special rule in real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign


def test_a_shortage_is_accepted_and_paid_for(lab):
    game = Campaign.start(lab.folder / "dry.campaign", character="Dillion", seed=7, tension=9)
    game.week(1).begin(dice=[4, 1, 1])
    game.week(1).change_severity("Taps Run Dry", 2)
    game.week(1).override(resources=10)
    write_notebook(lab.folder / "dry.ipynb", save_name="dry.campaign", title="Dry")
    lab.open("dry.ipynb")
    player = Player(lab)

    expect(player.cell).to_contain_text("Content warning: Hunger and thirst.")
    player.click("Use the rules")
    expect(player.cell.locator(".un-status")).to_contain_text("Shortage severity 2")
    expect(player.cell.locator(".un-status")).to_contain_text("7 after rent")
    player.click("Close week", exact=True)
    expect(player.cell.locator(".un-receipt")).to_contain_text("Living expenses shortage")
    player.click("Close week 1")
    expect(player.cell).to_contain_text("ends the week with 7 resources")
    assert game.ledger.expenses.tolist() == [3]
