"""What JupyterLab writes into a notebook's file holds no private or withdrawn word."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.steps import wait_until_gone
from utopia_nb import Campaign

OPENING = 'from utopia_nb import Campaign\ngame = Campaign.open("a.campaign", ask=False)'


@pytest.fixture
def game(lab):
    game = Campaign.start(lab.folder / "a.campaign", character="Dillion", seed=7, ask=False)
    game.week(1).begin()
    game.week(1).meet("Rookery")
    game.week(1).write("aside", "Zanzibar", private=True)
    for number in (1, 2, 3):
        game.week(number).close()
        game.week(number + 1).begin()
    return game


@pytest.mark.new_page
def test_saved_widget_state_holds_no_screen(lab, game):
    folder = lab.server.settings_dir / "@jupyter-widgets/jupyterlab-manager"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "plugin.jupyterlab-settings").write_text('{"saveState": true}')
    lab.notebook("a.ipynb", OPENING, "game.week(1)")
    expect(lab.page.get_by_text("Zanzibar")).to_be_visible()
    lab.save()
    stored = (lab.folder / "a.ipynb").read_text("utf-8")
    assert "widget-state+json" in stored
    assert "Zanzibar" not in stored


def test_withdrawn_words_leave_cells_that_have_not_run_again(lab, game):
    lab.notebook("a.ipynb", OPENING, "game.week(1)", "game.week(4)")
    player = Player(lab)
    player.field("Write").fill("Marzipan")
    expect(lab.page.locator(".un-static", has_text="Marzipan")).to_be_attached()
    lab.save()
    lab.reload()  # These are not the kit's own cells, so they do not run.
    player.click("Keep this passage private")
    wait_until_gone(lab, "Marzipan")

    lab.restart_kernel()
    assert "Rookery" in (lab.folder / "a.ipynb").read_text("utf-8")
    lab.evaluate(
        """(code) => jupyterapp.shell.currentWidget.sessionContext.session.kernel
             .requestExecute({ code }).done.then(() => {})""",
        f"{OPENING}\ngame.week(4).widget.show()\ngame.week(4).describe('Rookery', name='Castle')",
    )
    wait_until_gone(lab, "Rookery")


def test_a_screen_stored_by_an_earlier_version_is_dropped(lab):
    state = {"_anywidget_id": "utopia_nb.widgets.widget.KitWidget", "frame": {"html": "Zanzibar"}}
    stored = {"version_major": 2, "version_minor": 0, "state": {"a": {"state": state}}}
    lab.write("a.ipynb", "1")
    notebook = nbformat.read(lab.folder / "a.ipynb", as_version=4)
    notebook.metadata.widgets = {"application/vnd.jupyter.widget-state+json": stored}
    nbformat.write(notebook, lab.folder / "a.ipynb")
    lab.open("a.ipynb")
    lab.save()
    wait_until_gone(lab, "Zanzibar")
