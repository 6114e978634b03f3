"""Steps that several browser tests take."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign

RESTORE = "Restore the browser’s copy"
HELD = """async (size) => {
  const ask = (query) => new Promise((done) => { query.onsuccess = () => done(query.result); });
  const database = await ask(indexedDB.open("utopia-nb"));
  const copies = await ask(database.transaction("copies").objectStore("copies").getAll());
  return copies.some((copy) => copy.size === size);
}"""


def click(lab, name):
    lab.page.get_by_role("button", name=name).last.click()


def write(lab, text):
    lab.page.get_by_label("Write", exact=True).last.fill(text)
    click(lab, "Add to story")
    expect(lab.page.locator(".un-live .un-prose", has_text=text)).to_be_visible()


def wait_for_copy(lab):
    for _ in range(300):
        if lab.evaluate(HELD, (lab.folder / "heist.campaign").stat().st_size):
            return
        lab.page.wait_for_timeout(100)
    pytest.fail("The browser's copy never caught up.")


def stop_playing(lab):
    lab.save()
    lab.command("application:close-all")
    for session in lab.server.api("sessions"):
        lab.server.api(f"sessions/{session['id']}", "DELETE")


def lose_everything(lab):
    stop_playing(lab)
    for path in lab.folder.iterdir():
        if path.is_file() and path.name != "start.ipynb":
            path.unlink()


def story(lab):
    return [entry.text for entry in Campaign.open(lab.folder / "heist.campaign").week().entries]


def begun(lab):
    game = Campaign.start(lab.folder / "heist.campaign", character="Dillion", seed=7, tension=2)
    game.week(1).begin(dice=[4, 1, 1])
    write_notebook(lab.folder / "heist.ipynb", save_name="heist.campaign", title="Heist")
    lab.open("heist.ipynb")
    return game, Player(lab)


def wait_until_gone(lab, word):
    for _ in range(300):
        text = (lab.folder / "a.ipynb").read_text("utf-8")
        if text.endswith("}\n") and word not in text:
            return
        lab.page.wait_for_timeout(100)
    pytest.fail(f"The notebook's file still holds {word}.")
