"""Losing the server's files, and carrying on from the download and from the browser's copy."""

import shutil

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.steps import (
    RESTORE,
    click,
    lose_everything,
    stop_playing,
    story,
    wait_for_copy,
    write,
)
from utopia_nb import Campaign
from utopia_nb.publish.notebook.cells import opening_source


@pytest.fixture
def playing(lab):
    game = Campaign.start(lab.folder / "heist.campaign", character="Dillion", seed=1, ask=False)
    game.week(1).begin()
    cells = [opening_source("heist.campaign"), "game.week(1)", new_markdown_cell("A margin.")]
    lab.write("heist.ipynb", *cells)
    lab.open("heist.ipynb")
    write(lab, "Rain on the grating 🌧")
    wait_for_copy(lab)
    return game


def test_play_continues_from_the_download(lab, playing, tmp_path):
    click(lab, "Roll ·")
    expect(lab.page.locator(".un-live .un-rollnote")).to_be_visible()
    with lab.page.expect_download() as download:
        click(lab, "Download")
    name = download.value.suggested_filename
    download.value.save_as(tmp_path / name)
    expect(lab.page.get_by_text("your private entries and notes too")).to_be_visible()
    head = playing.history.head
    lose_everything(lab)

    shutil.copy(tmp_path / name, lab.folder)
    lab.open(name)
    expect(lab.page.get_by_text("Rain on the grating")).to_be_visible()
    assert not (lab.folder / "heist.campaign").exists(), "an untrusted notebook ran by itself"
    lab.run_all()
    assert Campaign.open(lab.folder / "heist.campaign").history.head == head
    assert lab.cells()[-2] == "A margin."
    write(lab, "And on.")
    lab.restart_kernel()  # Having been run, it is trusted, and wakes.
    write(lab, "And on again.")
    assert story(lab) == ["Rain on the grating 🌧", "And on.", "And on again."]


def test_play_continues_from_the_browser_when_the_folder_is_gone(lab, playing):
    lose_everything(lab)
    lab.open("start.ipynb")
    click(lab, RESTORE)
    lab.wait_for("heist.ipynb")
    write(lab, "And on.")
    assert story(lab) == ["Rain on the grating 🌧", "And on."]


def test_play_continues_from_the_browser_when_the_save_is_missing(lab, playing):
    (lab.folder / "heist.campaign").unlink()
    lab.restart_kernel()
    error = lab.page.get_by_text("The save heist.campaign is missing")
    expect(error).to_be_in_viewport()
    click(lab, RESTORE)
    expect(error).to_have_count(0)
    lab.settle()
    write(lab, "And on.")
    assert story(lab) == ["Rain on the grating 🌧", "And on."]


def test_play_continues_from_the_browser_when_the_save_is_behind(lab, playing):
    earlier = playing.path.read_bytes()
    playing.week(1).close()
    playing.week(2).begin()
    for number in range(12):  # More than the server takes in one message.
        playing.week(1).write(str(number), "雨" * 300_000)
        playing.week(1).write(str(number), "")
    lab.page.get_by_role("button", name="Sheet", exact=True).click()
    wait_for_copy(lab)
    whole = playing.path.read_bytes()
    stop_playing(lab)  # An open game would keep a copy of its own.
    playing.path.write_bytes(earlier)
    lab.open("heist.ipynb")
    click(lab, RESTORE)
    expect(lab.page.locator(".un-live h2", has_text="week 2")).to_be_visible()
    assert playing.path.read_bytes() == whole
    assert lab.cells()[-2:] == ["A margin.", "game.week(2)"]
