"""A week in Notebook 7 and in Voila, which JupyterLab's server also serves once installed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign


def play_a_week(lab, route):
    game = Campaign.start(lab.folder / "heist.campaign", character="Dillion", seed=7, tension=2)
    write_notebook(lab.folder / "heist.ipynb", save_name="heist.campaign", title="Heist")
    server = lab.server
    lab.page.goto(f"{server.origin}/{route}/{lab.folder.name}/heist.ipynb?token={server.token}")
    player = Player(lab)
    player.cell = lab.page.locator(".un-live").last
    player.click("Begin week 1")
    player.field("Write").fill("Rain on the grating.")
    player.click("Roll ·")
    player.take_suggestions()
    player.click("Sphere", exact=True)
    expect(player.cell.locator("canvas")).to_be_visible()
    player.click("Play", exact=True)
    player.click("Close week", exact=True)
    player.click("Close week 1")
    player.take_suggestions()
    expect(lab.page.locator(".un-static")).to_be_hidden()
    player.click("Next week")
    assert game.week(1).entries[0].text == "Rain on the grating."
    return player


def test_notebook_7(lab):
    pytest.importorskip("notebook")
    player = play_a_week(lab, "notebooks")
    expect(player.cell.get_by_role("heading", name="week 2")).to_be_visible()


def test_voila(lab):
    pytest.importorskip("voila")
    player = play_a_week(lab, "voila/render")
    lab.page.get_by_role("button", name="Carry on here").click()
    expect(player.cell.get_by_role("heading", name="week 2")).to_be_visible()
    # Voila's own page asks for these two. They are refused, and play goes on without them.
    lab.outside_requests[:] = [
        url for url in lab.outside_requests if not re.search("fontawesome|mathjax", url)
    ]
