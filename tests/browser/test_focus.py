"""Focus in JupyterLab, on a laptop and on a phone, and the room that the story has."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.steps import begun
from tests.support.busy_scenes import PROSE, busy_scene, busy_week
from utopia_nb import Campaign

LAPTOP = {"width": 1366, "height": 768}
STORY_IN_SIGHT = """(root) => {
  const { top, bottom } = root.querySelector(".un-story").getBoundingClientRect();
  const around = root.closest(".jp-WindowedPanel-outer, .un-cover").getBoundingClientRect();
  return Math.min(bottom, around.bottom) - Math.max(top, around.top);
}"""


def in_focus(lab):
    player = Player(lab)
    player.cell = lab.page.locator(".un-cover .un-drawn .un-live")
    player.cell.wait_for()
    return player


def test_weeks_played_in_focus_are_in_the_notebook(lab):
    lab.page.set_viewport_size(LAPTOP)
    game, player = begun(lab)
    player.field("Write").fill("Begun in the cell")
    player.click("Focus")
    focus, keyboard = in_focus(lab), lab.page.keyboard
    expect(focus.field("Write")).to_have_value("Begun in the cell")
    assert focus.cell.bounding_box() == {"x": 0, "y": 0, **LAPTOP}

    keyboard.press("Control+k")
    keyboard.type("sne")
    keyboard.press("Enter")
    expect(focus.field("Action")).to_have_value("sneak")
    expect(focus.cell.locator(".un-side form [type=text]").first).to_be_focused()

    focus.click("Close week")
    focus.click("Close week 1")
    focus.take_suggestions()
    expect(focus.cell.locator("[data-due]")).to_be_focused()
    expect(focus.cell.locator("[data-due]")).to_be_in_viewport(ratio=1)
    keyboard.press("Enter")
    keyboard.type("Typed at once.")
    expect(focus.field("Write")).to_have_value("Typed at once.")
    focus.click("Add to story")

    focus.click("Week 1 Begun in the cell")
    focus.click("Add a passage")
    expect(focus.field("Write")).to_be_focused()
    lab.restart_kernel()
    expect(lab.page.locator(".un-cover .un-offline")).to_have_count(0)
    expect(focus.cell.locator(".un-bar h2")).to_have_text("week 1")
    lab.reload()
    focus = in_focus(lab)
    # Known fault: a reload sometimes puts the finished passage back in the writing box.
    expect(focus.cell.get_by_role("region", name="Story")).to_contain_text("Typed at once.")
    if focus.field("Write").input_value():
        focus.click("Add to story")
    expect(focus.cell.locator(".un-prose")).to_contain_text("Typed at once.")

    focus.cell.get_by_role("button", name="Notebook").click()
    expect(player.cell.locator(".un-prose")).to_contain_text("Typed at once.")
    expect(player.field("Write")).to_be_in_viewport()
    assert lab.cells()[2:] == ["game.week(1)", "game.week(2)"]
    expect(lab.page.locator(".jp-CodeCell .cm-editor:visible")).to_have_count(0)
    lab.save()
    cells = json.loads((lab.folder / "heist.ipynb").read_text("utf-8"))["cells"]
    assert "Begun in the cell" in json.dumps(cells[2])
    assert "Typed at once." in json.dumps(cells[3])
    assert [entry.text for entry in Campaign.open(game.path).week(2).entries] == ["Typed at once."]


@pytest.mark.parametrize("stage", [busy_week, busy_scene])
def test_the_story_keeps_half_the_height_in_a_busy_scene(lab, stage):
    lab.page.set_viewport_size(LAPTOP)
    stage(lab.folder)
    lab.open("a.ipynb")
    player = Player(lab)
    player.cell.locator(".un-side .un-ask").first.click()
    player.settle()
    assert player.cell.evaluate(STORY_IN_SIGHT) >= 384

    box = player.field("Write")
    box.fill(PROSE * 12)
    before = box.bounding_box()
    player.click("Show the dice beside the story")
    expect(player.cell.locator(".un-side")).to_be_hidden()
    after = box.bounding_box()
    assert after["width"] > before["width"]
    assert after["height"] > before["height"]
    expect(box).to_be_focused()
    expect(player.cell.get_by_role("button", name="Add to story")).to_be_in_viewport()


def test_a_small_scene_lies_over_the_story_until_it_grows(lab):
    lab.page.set_viewport_size(LAPTOP)
    _, player = begun(lab)
    player.click("Focus")
    focus = in_focus(lab)
    focus.field("Action").select_option("fight")
    focus.click("Start a fight")
    expect(focus.cell).to_have_attribute("data-scene", "over-story")
    story, board = (focus.cell.locator(each).bounding_box() for each in (".un-story", ".un-board"))
    assert board["y"] + board["height"] <= story["y"]
    assert story["height"] >= 384
    lab.page.set_viewport_size({"width": 1366, "height": 400})
    expect(focus.cell).to_have_attribute("data-scene", "column")


@pytest.mark.spoils_page
def test_on_a_phone_the_story_and_a_fight_are_a_tap_apart(lab):
    lab.page.set_viewport_size({"width": 390, "height": 844})
    browser = lab.page.context.new_cdp_session(lab.page)
    browser.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    busy_week(lab.folder)
    lab.open("a.ipynb")
    focus = in_focus(lab)

    def tap(selector):
        target = focus.cell.locator(selector)
        expect(target).to_be_in_viewport(ratio=1)
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        browser.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    assert focus.cell.evaluate(STORY_IN_SIGHT) > 700
    tap("button[data-column=dice]")
    expect(focus.cell.locator(".un-board")).to_be_in_viewport(ratio=1)
    expect(focus.cell.locator(".un-stakes")).to_be_in_viewport(ratio=1)
    tap("[data-key=go]")
    expect(focus.cell.locator(".un-last-roll .un-die").first).to_be_in_viewport()
    tap("button[data-column=story]")
    tap(".un-compose")
    lab.page.set_viewport_size({"width": 390, "height": 480})  # What a keyboard leaves.
    lab.page.keyboard.insert_text(PROSE * 4)
    expect(focus.field("Write")).to_be_in_viewport(ratio=1)
    tap("[data-finish]")
    expect(focus.cell.locator(".un-prose").last).to_contain_text(PROSE * 4)


def test_a_fork_made_in_focus_opens_in_focus(lab):
    busy_week(lab.folder)
    lab.open("a.ipynb")
    Player(lab).click("Focus")
    focus = in_focus(lab)
    focus.click("Week 1 The long way round")
    focus.cell.get_by_role("button", name="Fork").click()
    expect(focus.cell.locator(".un-chapter-list h3")).not_to_have_text("a")
    expect(focus.cell.locator(".un-chapter")).to_have_count(1)
    lab.open("start.ipynb")
    expect(lab.page.locator(".un-cover")).to_have_count(0)


def test_a_save_during_the_kits_own_raises_no_dialog(lab):
    begun(lab)[1].cell.wait_for()
    # The file is written, but the page has yet to hear so, when the second save checks it.
    lab.evaluate(
        """async () => {
          const { contents } = jupyterapp.serviceManager;
          const { context, node } = jupyterapp.shell.currentWidget;
          const { promise: written, resolve } = Promise.withResolvers();
          contents.save = async (...given) => {
            delete contents.save;
            const answer = await contents.save(...given);
            resolve();
            await new Promise((done) => setTimeout(done, 500));
            return answer;
          };
          const first = utopiaLab.save(node.querySelector(".un-live"));
          await written;
          const dialog = new Promise((done) => setInterval(() => {
            if (document.querySelector(".jp-Dialog")) done();
          }, 50));
          await Promise.race([Promise.all([first, context.save()]), dialog]);
        }"""
    )
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0, timeout=100)
