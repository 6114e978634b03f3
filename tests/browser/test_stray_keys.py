"""Typing never reaches the notebook's shortcuts by accident, and its words reach the story."""

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.steps import begun
from utopia_nb import Campaign
from utopia_nb.publish.notebook.cells import opening_source

WORDS = "Next morning, a box: odd"  # x cuts a cell, a and b add one, m and r convert, dd deletes


def written(player, words):
    expect(player.field("Write")).to_have_value(words)
    player.click("Add to story")


@pytest.mark.parametrize("delay", [0, 60])
def test_words_typed_straight_after_next_week_open_the_new_week(lab, delay):
    game, player = begun(lab)
    player.click("Close week", exact=True)
    player.click("Close week 1")
    player.take_suggestions()
    player.cell.get_by_role("button", name="Next week").click()
    lab.page.keyboard.type(WORDS, delay=delay)
    expect(player.cell.get_by_role("heading", name="week 2")).to_be_visible()
    written(player, WORDS)
    assert lab.cells()[2:] == ["game.week(1)", "game.week(2)"]
    assert [entry.text for entry in game.week(2).entries] == [WORDS]


@pytest.mark.new_page
def test_typing_goes_to_the_story_wherever_the_focus_has_fallen(lab):
    game, player = begun(lab)
    keys, cells = lab.page.keyboard, lab.cells()
    keys.type(WORDS)  # The notebook has just opened.
    written(player, WORDS)

    keys.press("Escape")
    expect(player.notebook.locator(".jp-Cell").last).to_be_focused()
    keys.type(WORDS)
    written(player, WORDS)

    player.click("Undo")
    player.click("Redo")
    keys.type(WORDS)
    written(player, WORDS)

    keys.type("Before. ")
    lab.page.evaluate("void jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    typed = "Before. "
    lab.page.wait_for_selector("[data-utopia=waking]")
    while lab.page.locator("[data-utopia=waking]").count():
        typed += "xa"
        keys.type("xa", delay=20)
    keys.type(WORDS)
    written(player, typed + WORDS)
    assert lab.cells() == cells
    assert [entry.text for entry in game.week(1).entries] == [*[WORDS] * 3, typed + WORDS]


def test_a_cell_of_the_players_own_keeps_its_shortcuts(lab):
    Campaign.start(lab.folder / "a.campaign", character="Dillion")
    lab.write("a.ipynb", new_markdown_cell("Mine"), opening_source("a.campaign"), "game.week(1)")
    lab.open("a.ipynb")
    lab.page.get_by_role("paragraph").filter(has_text="Mine").click()
    lab.page.keyboard.press("b")
    expect(lab.page.locator(".jp-Cell")).to_have_count(4)


def test_the_start_page_has_no_letter_shortcuts(lab):
    lab.open("start.ipynb")
    expect(Player(lab).cell).to_be_visible()
    cells = lab.cells()
    lab.page.keyboard.type(WORDS)
    assert lab.cells() == cells


def test_words_that_find_no_box_are_shown_and_go_nowhere_else(lab):
    game, player = begun(lab)
    player.click("Sheet", exact=True)
    lab.page.keyboard.press("Escape")
    expect(player.notebook.locator(".jp-Cell").last).to_be_focused()
    player.notebook.evaluate("(panel) => { panel.dataset.utopia = 'waking'; }")
    lab.page.keyboard.type("x")
    player.notebook.evaluate("(panel) => { panel.dataset.utopia = 'awake'; }")
    expect(lab.page.get_by_text("no box for it: x")).to_be_visible()
    player.click("Play", exact=True)
    expect(player.field("Write")).to_have_value("")
    assert (len(lab.cells()), game.week(1).entries) == (3, [])
