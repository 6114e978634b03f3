"""The JupyterLab extension: what it wakes, what it leaves alone, and `utopiaLab`."""

import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output
from playwright.sync_api import Error, expect

from tests.support.notebooks import write_notebook


def opening(name="a.campaign"):
    return f'from utopia_nb import Campaign\n\ngame = Campaign.open("{name}")'


@pytest.fixture
def lab(lab):
    shutil.copy(Path(__file__).with_name("stand_in.py"), lab.folder)
    return lab


def ran(lab):
    """What the stand-in has been asked to show since this was last called."""
    log = lab.folder / "ran.txt"
    log.touch()
    lines = log.read_text(encoding="utf-8").splitlines()
    log.unlink()
    return lines


def button(lab, label):
    return lab.page.get_by_role("button", name=label, exact=True)


def call(lab, label, method, *arguments):
    """Call a method of `utopiaLab` as the widget with this label would."""
    return lab.evaluate(
        "([element, method, ...rest]) => utopiaLab[method](element, ...rest)",
        [button(lab, label).element_handle(), method, *arguments],
    )


def saved_sources(path):
    return [cell.source for cell in nbformat.read(path, as_version=4).cells]


@pytest.mark.new_page
def test_the_start_page_wakes_with_nothing_in_the_way(lab):
    lab.open("start.ipynb")
    expect(button(lab, "start")).to_be_in_viewport()
    expect(lab.page.locator("#filebrowser")).to_be_hidden()
    expect(lab.page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)
    assert ran(lab) == ["start"]


def test_a_campaign_wakes_once_on_opening_reload_and_restart(lab):
    name = 'Zoë\'s "run" \\ #1.campaign'
    write_notebook(lab.folder / "a.ipynb", save_name=name, title="A", weeks=2, unit="scene")
    for event in (lambda: lab.open("a.ipynb"), lab.reload, lab.restart_kernel):
        event()
        expect(button(lab, "scene 2")).to_be_in_viewport()
        for _ in range(300):  # The scene above wakes a moment later.
            if "scene 1" not in (lab.folder / "ran.txt").read_text("utf-8"):
                lab.page.wait_for_timeout(100)
        assert ran(lab) == [f"open {name}", "scene 2", "scene 1"]
        lab.save()


def test_a_campaign_wakes_after_its_kernel_dies(lab):
    lab.write("a.ipynb", opening(), "game.week(1)")
    lab.open("a.ipynb")
    ran(lab)
    lab.page.evaluate(
        """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel
                     .requestExecute({ code: "import os; os._exit(1)" }); }"""
    )
    lab.page.wait_for_function("() => document.querySelector('[data-utopia=waking]')")
    lab.settle()
    assert ran(lab) == ["open a.campaign", "week 1"]


def test_restart_and_run_all_ends_awake(lab):
    lab.write("a.ipynb", opening(), "game.week(1)", "print('mine')")
    lab.open("a.ipynb")
    button(lab, "Restart the kernel and run all cells").click()
    lab.page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(lab.page.locator(".jp-OutputArea", has_text="mine")).to_be_attached()
    lab.settle()
    expect(button(lab, "week 1")).to_be_visible()


def test_only_cells_of_the_exact_shapes_run(lab):
    lab.write(
        "a.ipynb",
        opening(),
        "game.week(1)",
        "game.week(2); game.week(3)",
        "game.week(4)\ngame.week(5)",
        "game.week(3 + 3)",
        opening('b.campaign"); game.week(7); ("c.campaign'),
        opening("b\u2028.campaign"),
        new_markdown_cell("game.week(8)"),
    )
    lab.open("a.ipynb")
    assert ran(lab) == ["open a.campaign", "week 1"]


def test_a_restoring_cell_runs_only_in_its_exact_shape(lab):
    restoring = 'from utopia_nb import Campaign\n\ngame = Campaign.restore("a.campaign", {})'.format
    cells = map(restoring, ['"UEs+/="', '"UEs" + str(1)', '"UEs"); game.week(7); ("A"', 'f"{1}"'])
    lab.write("a.ipynb", *cells, "game.week(1)")
    lab.open("a.ipynb")
    assert ran(lab) == ["open a.campaign", "week 1"]


def test_weeks_do_not_run_without_the_opening_cell(lab):
    lab.write("a.ipynb", "from utopia_nb import start_page\n\nstart_page()", "game.week(1)")
    lab.open("a.ipynb")
    assert ran(lab) == ["start"]
    assert lab.outputs()[1] == []


def test_the_diary_stays_when_the_save_is_missing(lab):
    story = new_output("display_data", {"text/html": "<p>Rain on the grating.</p>"})
    lab.write(
        "a.ipynb", opening("missing.campaign"), new_code_cell("game.week(1)", outputs=[story])
    )
    lab.open("a.ipynb")
    assert lab.outputs()[0][0]["ename"] == "FileNotFoundError"
    expect(lab.page.get_by_text("Rain on the grating.")).to_be_visible()


def test_an_untrusted_notebook_never_runs_by_itself(lab):
    lab.write("a.ipynb", opening(), "game.week(1)", trusted=False)
    lab.open("a.ipynb")
    lab.restart_kernel()
    assert ran(lab) == []


def test_open_wakes_an_untrusted_notebook_with_a_foreign_kernel(lab):
    lab.write("a b.ipynb", opening(), "game.week(1)", "game.week(1 + 1)", trusted=False)
    notebook = nbformat.read(lab.folder / "a b.ipynb", as_version=4)
    notebook.metadata.kernelspec = {"name": "elsewhere", "display_name": "Elsewhere"}
    nbformat.write(notebook, lab.folder / "a b.ipynb")
    lab.open("start.ipynb")

    with pytest.raises(Error, match="404"):
        call(lab, "start", "open", "nowhere.ipynb")
    call(lab, "start", "open", "a b.ipynb")
    assert ran(lab) == ["start", "open a.campaign", "week 1"]
    expect(button(lab, "week 1")).to_be_in_viewport()
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)
    lab.restart_kernel()
    assert ran(lab) == ["open a.campaign", "week 1"]

    lab.open("start.ipynb")
    call(lab, "start", "open", "a b.ipynb")
    expect(button(lab, "week 1")).to_be_in_viewport()
    assert ran(lab) == []
    assert len(lab.server.api("kernels")) == 2


def test_add_cell_goes_after_the_notes_and_never_duplicates(lab):
    lab.write("a.ipynb", opening(), "game.week(1)", new_markdown_cell("Notes"), "mine = 1")
    lab.open("a.ipynb")
    assert not call(lab, "week 1", "hasCell", "game.week(2)")

    button(lab, "week 1").evaluate(
        "(el) => Promise.all([1, 2].map(() => utopiaLab.addCell(el, 'game.week(2)')))"
    )
    expect(button(lab, "week 2")).to_be_in_viewport()
    assert call(lab, "week 2", "hasCell", "game.week(2)")
    expected = [opening(), "game.week(1)", "Notes", "game.week(2)", "mine = 1"]
    assert lab.cells() == saved_sources(lab.folder / "a.ipynb") == expected


def test_save_writes_the_notebook(lab):
    lab.open("start.ipynb")
    call(lab, "start", "save")
    assert nbformat.read(lab.folder / "start.ipynb", as_version=4).cells[1].outputs


@pytest.mark.parametrize("windowing", ["default", pytest.param("full", marks=pytest.mark.new_page)])
def test_a_long_notebook_wakes_on_its_last_week_and_grows(lab, windowing):
    if windowing != "default":
        folder = lab.server.settings_dir / "@jupyterlab/notebook-extension"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "tracker.jupyterlab-settings").write_text(f'{{"windowingMode": "{windowing}"}}')
    write_notebook(lab.folder / "a.ipynb", save_name="a.campaign", title="A", weeks=52)
    lab.open("a.ipynb")
    expect(button(lab, "week 52")).to_be_in_viewport()
    woken = ran(lab)
    assert woken[1] == "week 52"
    assert "week 20" not in woken

    assert call(lab, "week 52", "hasCell", "game.week(1)")
    call(lab, "week 52", "addCell", "game.week(53)")
    expect(button(lab, "week 53")).to_be_in_viewport()
    lab.reload()
    expect(button(lab, "week 53")).to_be_in_viewport()
