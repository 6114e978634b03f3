"""The start page in a real JupyterLab."""

import shutil

from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.player import Player
from utopia_nb import Campaign
from utopia_nb.publish.notebook.cells import opening_source


def test_a_notebook_that_has_gone_says_so(lab):
    shutil.copy(lab.server.root / "start.ipynb", lab.folder)
    shutil.copytree(lab.server.root / "learn", lab.folder / "learn")
    lab.open("start.ipynb")
    expect(Player(lab).cell).to_contain_text("2. Crits")
    # Were it really deleted, a repaint could take its button away before the click.
    lab.page.route("**/api/contents/**/02-pushing.ipynb*", lambda route: route.fulfill(status=404))
    Player(lab).click("2. Crits")
    expect(lab.page.locator(".un-hint")).to_contain_text("02-pushing.ipynb could not be opened")


def rename(lab, old, new):
    """As the file list does it."""
    paths = [f"{lab.folder.name}/{name}" for name in (old, new)]
    lab.evaluate("([old, to]) => jupyterapp.serviceManager.contents.rename(old, to)", paths)


def three_weeks(folder):
    game = Campaign.start(folder / "heist.campaign", character="Dillion", seed=1, ask=False)
    for number in (1, 2):
        game.week(number).begin()
        game.week(number).close()
    game.week(3).begin()
    return game


def test_a_released_notebook_gets_its_weeks_back_and_survives_renames(lab):
    game = three_weeks(lab.folder)
    title, note = new_markdown_cell("# The Heist"), new_markdown_cell("On week 2.")
    lab.write("heist.ipynb", title, opening_source("heist.campaign"), "game.week(2)", note)
    lab.open("heist.ipynb")
    assert lab.cells()[2:] == ["game.week(1)", "game.week(2)", "On week 2.", "game.week(3)"]

    rename(lab, "heist.campaign", "moved.campaign")
    rename(lab, "heist.ipynb", "other.ipynb")
    usurper = Campaign.start(game.path).path.read_bytes()
    player = Player(lab)
    player.field("Write").fill("Still here.")
    expect(player.cell.get_by_role("textbox", name="Write")).to_have_attribute("data-revision", "1")
    lab.restart_kernel()
    expect(player.cell).to_contain_text("Still here.")
    assert game.path.read_bytes() == usurper


def test_the_page_follows_play_and_renames_a_campaign_that_is_open(lab):
    lab.open("start.ipynb")
    player = Player(lab)
    player.field("Name").fill("First Light")
    player.click("New campaign")
    lab.wait_for("first-light.ipynb")
    player.click("Dillion")
    player.click("Play as Dillion")
    expect(player.cell).to_contain_text("Begin week")
    lab.open("start.ipynb")
    expect(player.cell).to_contain_text("Week 1 Dillion")

    player.click("More for First Light")
    player.click("Rename First Light")
    lab.page.keyboard.type("Last Call\n")
    expect(player.cell).to_contain_text("last-call.campaign")
    expect(lab.page.locator(".jp-NotebookPanel")).to_have_count(1)
    assert sorted(path.name for path in lab.folder.glob("*l*.ipynb")) == ["last-call.ipynb"]
    player.click("Delete Last Call")
    player.click("Undo")
    player.click("Last Call")
    lab.wait_for("last-call.ipynb")
    expect(player.cell).to_contain_text("Dillion")


def test_a_friends_file_opens(lab, tmp_path):
    game = three_weeks(tmp_path)
    game.week(3).write("long", "A long night. " * 50_000)
    lab.open("start.ipynb")
    Player(lab).field("Open a file").set_input_files(game.path)
    lab.wait_for("heist.ipynb")
    assert (lab.folder / "heist.campaign").read_bytes() == game.path.read_bytes()


def test_writing_in_an_example_goes_into_a_copy_without_losing_a_word(lab):
    shutil.copytree(lab.server.root / "campaigns", lab.folder / "campaigns")
    before = (example := lab.folder / "campaigns/expenses.campaign").read_bytes()
    lab.open("campaigns/expenses.ipynb")
    player, cells = Player(lab), lab.cells()
    player.click("Add a passage")
    player.field("Write").press_sequentially("And then the treasurer ", delay=60)
    expect(player.cell).to_contain_text("You are writing in a copy")
    lab.page.keyboard.type("wrote back.")
    assert lab.cells() == cells
    player.click("Next scene")
    lab.wait_for("expenses-my-copy.ipynb")
    expect(player.notebook).to_contain_text("And then the treasurer wrote back.")
    assert len(list(lab.folder.glob("*.campaign"))) == 1
    assert example.read_bytes() == before
