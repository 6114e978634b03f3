"""Past weeks show their diary until the player comes to them."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.steps import wait_until_gone
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign

WEEKS = 16
# Scrolls a week's end into view, and gives every place where the next week stood until it woke.
SCROLL_UP_TO = """async (cell) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const scroller = cell.closest(".jp-WindowedPanel-outer");
  const next = () => Math.round(cell.nextElementSibling.getBoundingClientRect().top);
  for (let tries = 0; tries < 3; tries++, await frame()) scroller.scrollTop += next() - 300;
  const places = [];
  for (; !cell.matches(":not(.un-waking):has(.un-live)"); await frame()) places.push(next());
  for (let more = 0; more < 10; more++, await frame()) places.push(next());
  return places;
}"""
# Scrolls up a step at a time, and gives how far the week in the middle strayed at each.
READ_BACKWARDS = """async (scroller) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
  const strays = [];
  while (scroller.scrollTop > 300 && strays.length < 40) {
    const cell = [...scroller.querySelectorAll(".jp-Cell")].findLast(
      (each) => each.getBoundingClientRect().top < innerHeight / 2,
    );
    const before = cell.getBoundingClientRect();
    scroller.scrollTop -= 150;
    await frame().then(frame);
    const after = cell.getBoundingClientRect();
    strays.push(Math.min(...["top", "bottom"].map((e) => Math.abs(after[e] - before[e] - 150))));
  }
  return strays;
}"""


@pytest.fixture
def game(lab):
    game = Campaign.start(lab.folder / "a.campaign", character="Dillion", seed=7, ask=False)
    for number in range(1, WEEKS + 1):
        week = game.week(number)
        week.begin(force=True)
        week.write("opening", f"Marzipan{number}." + "\n\nRain." * 15)
        if number < WEEKS:
            week.close(force=True)
    write_notebook(lab.folder / "a.ipynb", save_name="a.campaign", title="A", weeks=WEEKS)
    return game


def cell(lab, number):
    return Player(lab).notebook.locator(".jp-CodeCell", has_text=f"game.week({number})")


def opened(lab):
    lab.open("a.ipynb")
    expect(cell(lab, 1).locator(".un-static")).to_contain_text("Marzipan1.")
    expect(cell(lab, WEEKS).locator(".un-compose")).to_be_in_viewport()


def test_a_week_wakes_when_it_is_scrolled_to_and_the_page_keeps_still(lab, game):
    opened(lab)
    expect(cell(lab, 5).locator(".un-live")).to_have_count(0)
    lab.page.keyboard.type("Still")
    places = cell(lab, 5).evaluate(SCROLL_UP_TO)
    assert max(places) - min(places) <= 2
    expect(cell(lab, 5).get_by_role("button", name="Add a passage")).to_be_in_viewport()
    expect(cell(lab, 5).locator(".un-static")).to_be_hidden()
    expect(cell(lab, 1).locator(".un-live")).to_have_count(0)
    expect(Player(lab).field("Write")).to_be_focused()


def test_reading_backwards_never_jumps(lab, game):
    opened(lab)
    lab.page.keyboard.press("Shift")  # The last week is held in view until the player acts.
    strays = Player(lab).notebook.locator(".jp-WindowedPanel-outer").evaluate(READ_BACKWARDS)
    assert max(strays) <= 2
    assert len(strays) == 40


def test_a_week_wakes_when_it_is_found_and_the_search_box_keeps_the_keys(lab, game):
    opened(lab)
    lab.command("documentsearch:start")
    find = lab.page.get_by_placeholder("Find", exact=True)
    find.fill("week(3")
    expect(lab.page.locator(".jp-DocumentSearch-index-counter")).to_have_text("1/1")
    lab.page.keyboard.press("Enter")
    expect(cell(lab, 3).locator(".un-live")).to_be_visible()
    lab.page.keyboard.type(")")
    expect(find).to_have_value("week(3)")


def test_words_typed_at_a_week_that_is_waking_are_neither_shortcuts_nor_lost(lab, game):
    opened(lab)
    cells = lab.cells()
    lab.page.evaluate(
        """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({
             code: "import os, time\\nwhile not os.path.exists('go'): time.sleep(0.02)" }); }"""
    )
    cell(lab, 3).get_by_text("Marzipan3.").click()
    lab.page.keyboard.type("a box")
    expect(cell(lab, 3).locator(".un-static")).to_be_visible()
    (lab.folder / "go").touch()
    expect(cell(lab, 3).locator(".un-live")).to_be_visible()
    expect(lab.page.get_by_text("no box for it: a box")).to_be_visible()
    assert lab.cells() == cells


def test_unsaved_words_in_a_past_week_are_saved_without_a_visit(lab, game):
    opened(lab)
    cell(lab, 2).get_by_text("Marzipan2.").click()
    title = cell(lab, 2).get_by_label("Title")
    expect(title).to_be_visible()
    lab.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    title.fill("Quince")
    lab.page.reload()
    lab.wait_for("a.ipynb")
    expect(cell(lab, 2).locator(".un-static")).to_contain_text("Quince")


@pytest.mark.parametrize("stored_by", ["play", "export"])
def test_a_week_that_never_wakes_drops_what_was_made_private_elsewhere(lab, game, stored_by):
    if stored_by == "play":
        opened(lab)
        lab.save()
        lab.command("application:close-all")
    else:
        game.export(lab.folder / "b.ipynb", "backup")
        (lab.folder / "b.ipynb").replace(lab.folder / "a.ipynb")
        lab.server.trust(lab.folder / "a.ipynb")
    assert "Marzipan2." in (lab.folder / "a.ipynb").read_text("utf-8")
    Campaign.open(game.path).week(2).write("opening", "Marzipan2.", private=True)
    opened(lab)
    wait_until_gone(lab, "Marzipan2.")
    expect(cell(lab, 2).locator(".un-live")).to_have_count(0)


def test_a_strangers_outputs_are_never_drawn_as_trusted(lab, game):
    notebook = nbformat.read(lab.folder / "a.ipynb", as_version=4)
    for each in notebook.cells[2:]:
        script = {"text/html": "<script>window.ran = true</script>"}
        each.outputs = [nbformat.v4.new_output("display_data", script)]
    nbformat.write(notebook, lab.folder / "a.ipynb")
    lab.open("start.ipynb")
    Player(lab).cell.evaluate("(widget) => utopiaLab.open(widget, 'a.ipynb')")
    wait_until_gone(lab, "window.ran")
    assert lab.page.evaluate("window.ran") is None
    lab.reload()  # It was saved as trusted, though most of its weeks never ran.
    expect(cell(lab, WEEKS).locator(".un-compose")).to_be_visible()


@pytest.mark.spoils_page
def test_the_table_of_contents_lists_sleeping_weeks_and_leads_to_them(lab, game):
    opened(lab)
    lab.command("toc:show-panel")
    lab.page.locator("#table-of-contents").get_by_text("Week 4", exact=True).click()
    expect(cell(lab, 4).locator(".un-live")).to_be_in_viewport()
