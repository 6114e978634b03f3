"""The window that `utopia play` runs in stays quiet."""

from tests.browser.player import Player
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign

HANG_UP = """async (path) => {
  const model = { path, name: "left.ipynb", type: "notebook" };
  const session = await jupyterapp.serviceManager.sessions.startNew(model);
  await new Promise((resolve) => setTimeout(resolve, 100));
  session.dispose();
}"""


def test_opening_a_campaign_and_leaving_a_kernel_that_is_starting_print_nothing(lab):
    log = lab.server.home / "server.log"
    Campaign.start(lab.folder / "a.campaign", character="Dillion")
    write_notebook(lab.folder / "a.ipynb", save_name="a.campaign", title="A")
    lab.open("start.ipynb")
    before = len(log.read_text("utf-8"))
    lab.evaluate(HANG_UP, f"{lab.folder.name}/left.ipynb")
    Player(lab).cell.evaluate("(widget) => utopiaLab.open(widget, 'a.ipynb')")
    Player(lab).click("Begin week")
    lab.restart_kernel()
    assert log.read_text("utf-8")[before:] == ""
