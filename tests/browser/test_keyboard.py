"""Playing with no mouse, and with reduced motion."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign

MOST_TABS = 120
LABEL = """() => {
  const focused = document.activeElement;
  const name = focused.ariaLabel ?? (focused.labels?.[0] ?? focused).innerText;
  return focused.matches(".un-live :is(button, input, select, textarea)") ? name.trim() : "";
}"""
MOVING = """(cell) => [...cell.querySelectorAll("*")].map((each) => getComputedStyle(each))
  .filter((style) => style.animationName !== "none" || style.transitionDuration !== "0s").length"""


class Typist(Player):
    def reach(self, label, key="Tab"):
        for _ in range(MOST_TABS):
            if re.match(label, self.lab.page.evaluate(LABEL)):
                expect(self.lab.page.locator(":focus")).to_be_in_viewport()
                return
            self.lab.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {label!r}")

    def press(self, label, key="Tab"):
        self.reach(label, key)
        self.lab.page.keyboard.press("Enter")
        expect(self.lab.page.locator(".un-live[data-sending]")).to_have_count(0)

    def use(self, label, key="Tab"):
        """Press a button, after which the focus must still be on a control of this cell."""
        self.press(label, key)
        expect(self.cell.locator(":focus:enabled")).to_have_count(1)

    def type(self, label, text, key="Tab"):
        self.reach(label, key)
        self.lab.page.keyboard.type(text)

    def take_suggestions(self):
        suggestion = self.cell.locator(".un-prompt [data-autofocus]")
        while suggestion.count():
            expect(suggestion).to_be_focused()
            self.use("")


def test_a_whole_week_is_played_by_keyboard(lab):
    lab.open("start.ipynb")
    player, keys = Typist(lab), lab.page.keyboard
    player.type("Name", "Keys")
    keys.press("Enter")
    lab.wait_for("keys.ipynb")
    player.use("Dillion")
    player.use("Play as Dillion", "Shift+Tab")
    player.use("Begin week 1")
    player.take_suggestions()

    player.type("Write$", "a bad, odd day", "Shift+Tab")  # Each is also a notebook shortcut.
    player.type("To do what", "pick the lock")
    player.use("Roll")
    player.take_suggestions()
    player.use("Undo", "Shift+Tab")
    player.use("Redo")

    player.reach("Play$", "Shift+Tab")
    player.use("Sphere", "ArrowRight")
    player.use("New NPC")
    player.use("Play$", "Shift+Tab")

    keys.press("Escape")
    expect(player.notebook.locator(".jp-Cell").last).to_be_focused()
    player.use("Close week")
    player.use("Close week 1")
    player.take_suggestions()
    player.press("Next week")
    expect(player.cell.get_by_role("heading", name="week 2")).to_be_visible()
    expect(player.cell.get_by_role("textbox", name="Write", exact=True)).to_be_focused()

    for _ in range(MOST_TABS):
        if player.cell.locator(":focus").count():
            keys.press("Tab")
    expect(player.cell.locator(":focus")).to_have_count(0)

    game = Campaign.open(lab.folder / "keys.campaign")
    assert lab.cells()[2:] == ["game.week(1)", "game.week(2)"]
    assert game.week(1).entries[0].text == "a bad, odd day"
    assert list(game.ledger.week) == [1]
    assert len(game.rolls) >= 1


def test_nothing_moves_with_reduced_motion(lab):
    game = Campaign.start(lab.folder / "calm.campaign", character="Dillion", seed=7, tension=2)
    game.week(1).begin(dice=[4, 1, 1])
    game.week(1).use_skill("climb", skill="athletics", difficulty=2, dice=[6, 7, 3])
    write_notebook(lab.folder / "calm.ipynb", save_name="calm.campaign", title="Calm")
    lab.open("calm.ipynb")
    player = Player(lab)
    expect(player.cell.locator(".un-last-roll .un-die").first).to_be_visible()
    assert player.cell.evaluate(MOVING) > 0
    lab.page.emulate_media(reduced_motion="reduce")
    assert player.cell.evaluate(MOVING) == 0

    player.click("Sphere", exact=True)
    player.click("New NPC")
    drawn = player.cell.locator("[data-graph]")
    expect(drawn.locator("canvas")).to_be_visible()
    assert drawn.evaluate("(map) => map.network.physics.physicsEnabled") is False
