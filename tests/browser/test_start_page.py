"""The start page in a real JupyterLab."""

import shutil

from playwright.sync_api import expect

from browser.player import Player


def test_a_notebook_that_has_gone_says_so(lab):
    shutil.copy(lab.server.root / "start.ipynb", lab.folder)
    shutil.copytree(lab.server.root / "learn", lab.folder / "learn")
    lab.open("start.ipynb")
    expect(Player(lab).cell).to_contain_text("2. Crits")
    # Were it really deleted, a repaint could take its button away before the click.
    lab.page.route("**/api/contents/**/02-pushing.ipynb*", lambda route: route.fulfill(status=404))
    Player(lab).click("2. Crits")
    expect(lab.page.locator(".un-hint")).to_contain_text("02-pushing.ipynb could not be opened")
