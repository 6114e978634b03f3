"""Typing in the character builder, with real keys."""

import pytest
from playwright.sync_api import expect

from utopia_nb import Campaign
from utopia_nb.publish.notebook.cells import opening_source


@pytest.mark.parametrize(
    ("name", "cell", "ready_made"),
    [("utopia", "game.week(1)", "Janos"), ("ghosting", "game.scene(1)", "Samurai")],
)
def test_a_name_outlasts_enter_a_ready_made_character_and_undo(lab, name, cell, ready_made):
    game = Campaign.start(lab.folder / "a.campaign", game=name, seed=1)
    lab.write("a.ipynb", opening_source("a.campaign"), cell)
    lab.open("a.ipynb")
    live = lab.page.locator(".un-live")
    field = live.get_by_label("Name", exact=True)
    field.fill("Vex")
    field.press("Enter")
    live.get_by_role("button", name=ready_made).click()
    expect(live.get_by_role("button", name="Back to mine")).to_be_visible()
    assert game.characters == []
    live.get_by_role("button", name="Play as Vex").click()
    expect(field).to_have_count(0)
    live.get_by_role("button", name="Undo").click()
    expect(field).to_have_value("Vex")
