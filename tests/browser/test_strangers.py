"""A stranger's folder runs nothing by being opened."""

import json

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from utopia_nb import Campaign
from utopia_nb.publish.notebook.cells import opening_source

MARKER = "open(__name__ + '.ran', 'w').close()\n"
KIT_IMPORTS = ["utopia_nb", "anywidget", "ipywidgets", "jinja2", "pandas", "numexpr", "nbformat"]
KERNEL_IMPORTS = ["ipykernel_launcher", "storemagic", "debugpy", "psutil"]


def plant(lab, names):
    for name in names:
        (lab.folder / f"{name}.py").write_text(MARKER, "utf-8")


def ran(lab):
    return [path.stem for path in lab.folder.glob("*.ran")]


def campaign(lab, *cells):
    game = Campaign.start(lab.folder / "a.campaign", character="Dillion", seed=7, ask=False)
    game.week(1).begin()
    lab.write("a.ipynb", opening_source("a.campaign"), "game.week(1)", *cells)
    return game


def test_no_module_beside_a_notebook_runs_until_the_player_runs_code(lab):
    plant(lab, [*KIT_IMPORTS, *KERNEL_IMPORTS, "mine"])
    campaign(lab, "import mine")
    lab.open("start.ipynb")
    expect(lab.page.get_by_role("button", name="New campaign")).to_be_visible()
    lab.open("a.ipynb")
    player = Player(lab)
    player.click("Sphere", exact=True)
    with lab.page.expect_download():
        player.click("Download")
    assert ran(lab) == []
    lab.run_all()
    assert ran(lab) == ["mine"]


@pytest.mark.new_page  # JupyterLab lists the kernels as it loads.
def test_the_kits_cells_import_nothing_from_the_folder_in_a_stock_kernel(lab):
    stock = lab.server.home / "path/kernels/stock"
    stock.mkdir(parents=True, exist_ok=True)
    command = ["python", "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {"argv": command, "display_name": "Stock", "language": "python"}
    (stock / "kernel.json").write_text(json.dumps(spec), "utf-8")
    plant(lab, [*KIT_IMPORTS, "mine"])
    campaign(lab, "import mine")
    notebook = nbformat.read(lab.folder / "a.ipynb", as_version=4)
    notebook.metadata.kernelspec = {"name": "stock", "display_name": "Stock"}
    nbformat.write(notebook, lab.folder / "a.ipynb")
    lab.server.trust(lab.folder / "a.ipynb")
    lab.open("a.ipynb")
    Player(lab).click("Sphere", exact=True)
    assert ran(lab) == []
    lab.run_all()
    assert ran(lab) == ["mine"]


def test_saving_an_export_does_not_let_it_run(lab, tmp_path):
    game = Campaign.start(tmp_path / "theirs.campaign", character="Dillion", seed=7)
    game.export(lab.folder / "theirs.ipynb")
    notebook = nbformat.read(lab.folder / "theirs.ipynb", as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    nbformat.write(notebook, lab.folder / "theirs.ipynb")
    lab.open("theirs.ipynb")
    lab.save()
    lab.reload()
    assert not (lab.folder / "theirs.campaign").exists()

    lab.run_all()
    lab.save()
    lab.reload()
    expect(lab.page.locator("[data-utopia=awake] .un-live")).to_be_visible()
