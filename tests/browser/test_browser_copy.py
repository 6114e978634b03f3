"""The browser's copy: with no kernel, with the notebook's cells, and after a change of format."""

import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.steps import RESTORE, lose_everything, story, wait_for_copy, write
from utopia_nb import Campaign
from utopia_nb.publish.notebook.cells import opening_source

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1-utopia.campaign"
STORED = """async (store) => {
  const ask = (query) => new Promise((done) => { query.onsuccess = () => done(query.result); });
  if ((await indexedDB.databases()).every(({ name }) => name !== "utopia-nb")) return [];
  const database = await ask(indexedDB.open("utopia-nb"));
  return ask(database.transaction(store).objectStore(store).getAll());
}"""


def wait_until(lab, store, holds):
    for _ in range(300):
        if holds(lab.evaluate(STORED, store)):
            return
        lab.page.wait_for_timeout(100)
    pytest.fail(f"The browser's {store} never came right.")


@pytest.fixture
def game(lab):
    game = Campaign.start(lab.folder / "heist.campaign", character="Dillion", seed=1, ask=False)
    game.week(1).begin()
    game.week(1).write("aside", "Mao is the mole 🌧", private=True)
    title, margin = new_markdown_cell("# The Heist"), new_markdown_cell("A margin.")
    lab.write("heist.ipynb", title, opening_source("heist.campaign"), "game.week(1)", margin)
    lab.open("heist.ipynb")
    write(lab, "Rain.")
    wait_for_copy(lab)
    lab.page.evaluate(
        "jupyterapp.shell.currentWidget.model.cells.get(3).sharedModel.setSource('Reworded.')"
    )
    wait_until(lab, "pieces", lambda pieces: "Reworded." in str(pieces))
    return game


def test_a_culled_kernel_is_told_and_the_copy_downloads(lab, game, tmp_path):
    player = Player(lab)
    kernel = lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.id")
    lab.server.api(f"kernels/{kernel}", "DELETE")
    banner = lab.page.get_by_role("alert").filter(has_text="The kernel has stopped")
    expect(banner).to_contain_text("private words too")
    player.field("Write").fill("Too late.")
    with lab.page.expect_download() as download:
        player.cell.get_by_role("button", name="Download").click()
    backup = tmp_path / download.value.suggested_filename
    download.value.save_as(backup)
    notebook = nbformat.read(backup, as_version=4)
    nbformat.validate(notebook)
    assert notebook.cells[-2].source.endswith("Too late.")
    assert all(len(cell.source) < 500 for cell in notebook.cells[:-1]), "the save comes last"

    banner.get_by_role("button", name="Start it again").click()
    expect(banner).to_have_count(0)
    lab.settle()
    expect(player.field("Write")).to_have_value("Too late.")
    expect(lab.page.locator(".un-static", has_text="Too late.")).to_be_attached()

    lose_everything(lab)
    shutil.copy(backup, lab.folder)
    lab.open(backup.name)
    lab.run_all()
    assert story(lab)[:2] == ["Mao is the mole 🌧", "Rain."]
    assert (lab.cells()[0], lab.cells()[-3]) == ("# The Heist", "Reworded.")


def test_the_notebooks_cells_come_back_with_the_copy(lab, game):
    lose_everything(lab)
    lab.open("start.ipynb")
    lab.page.get_by_role("button", name=RESTORE).click()
    lab.wait_for("heist.ipynb")
    expect(lab.page.get_by_role("paragraph").filter(has_text="Reworded.")).to_be_attached()
    title, _, *rest = lab.cells()
    assert [title, *rest] == ["# The Heist", "game.week(1)", "Reworded."]


def test_a_copy_in_the_old_format_gives_way_to_the_rewritten_save(lab):
    save = Path(shutil.copy(FORMAT_1, lab.folder / "heist.campaign"))
    number = Campaign.open(save).week().number
    lab.write("heist.ipynb", opening_source(save.name), f"game.week({number})")
    lab.open("heist.ipynb")
    wait_until(lab, "copies", bool)
    Campaign.open(save).week().write("new", "And on.")
    Player(lab).click("Sheet", exact=True)
    wait_until(lab, "copies", lambda held: [c["size"] for c in held] == [save.stat().st_size])
    expect(lab.page.get_by_role("button", name=RESTORE)).to_have_count(0)


def test_a_tick_beside_a_one_line_box_survives_a_reload(lab, game):
    player = Player(lab)
    player.click("Oracle")
    player.field("A yes-or-no question").fill("Is it locked?")
    unlikely = player.cell.locator("[name=likelihood]").first
    unlikely.dispatch_event("click")
    lab.reload()
    expect(player.field("A yes-or-no question")).to_have_value("Is it locked?")
    expect(unlikely).to_be_checked()
    player.click("Ask", exact=True)
    lab.reload()
    expect(unlikely).not_to_be_checked()
