"""Pasting, dropping and choosing pictures, and pinning places, in real JupyterLab."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.steps import begun, wait_for_copy
from tests.support.pictures import LOCATION, drawn, opened, photograph
from utopia_nb import Campaign

COPY = """async (text) => {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const file = new Blob([bytes], { type: "image/png" });
  await navigator.clipboard.write([new ClipboardItem({ "image/png": file })]);
}"""


def paste(lab, content):
    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    lab.evaluate(COPY, b64encode(content).decode())
    lab.page.keyboard.press("ControlOrMeta+V")


def drop(lab, target, name, content):
    (file := lab.folder / name).write_bytes(content)
    target.scroll_into_view_if_needed()
    box, protocol = target.bounding_box(), lab.page.context.new_cdp_session(lab.page)
    drag = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    drag["data"] = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        protocol.send("Input.dispatchDragEvent", {"type": step, **drag})
    protocol.detach()


def choose(player, label, content):
    with player.lab.page.expect_file_chooser() as chooser:
        player.cell.get_by_role("button", name=label).first.press("Enter")
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": content})


def shown(within):
    return within.locator("[data-image] img")


@pytest.fixture
def game(lab):
    begun(lab)
    lab.open("heist.ipynb")
    return Campaign.open(lab.folder / "heist.campaign")


def test_pictures_join_the_story_scaled_upright_and_stripped(lab, game):
    player = Player(lab)
    story = player.cell.locator(".un-story")
    player.field("Write").fill("Rain on the wharf.")
    paste(lab, drawn(1, (900, 500)))
    expect(shown(story)).to_have_js_property("naturalWidth", 900)
    expect(player.field("Write")).to_be_focused()
    expect(player.field("Write")).to_have_value("")
    address = shown(story).get_attribute("src")
    player.field("Caption").fill("The wharf")
    lab.page.keyboard.press("Enter")
    player.click("Keep The wharf private")
    assert shown(story).get_attribute("src") == address, "a repaint asks for nothing again"

    passage = story.locator(".un-prose")
    drop(lab, passage, "phone.jpg", photograph(2, (3200, 2400), orientation=6))
    expect(story.locator(".un-picture")).to_have_count(2)
    drop(lab, passage, "logo.png", b'<svg xmlns="http://www.w3.org/2000/svg"/>')
    expect(player.cell).to_contain_text("That is not a plain picture")

    pasted, photo = game.diary.pictures
    assert (pasted.caption, pasted.private) == ("The wharf", True)
    assert [each.id for each in game.diary.blocks(1)][-2:] == [photo.id, pasted.id]
    pixels = opened(photo.read())
    assert pixels.size == (1200, 1600)
    assert pixels.getpixel((1190, 10))[0] > 200, "the red corner is top right"
    assert LOCATION not in photo.read()
    wait_for_copy(lab)
    expect(lab.page.locator(".un-static img")).to_have_count(1)


def test_portraits_and_a_map(lab, game):
    player, mouse = Player(lab), lab.page.mouse
    player.click("Sheet", exact=True)
    paste(lab, drawn(1, (300, 400)))
    expect(shown(player.cell.locator(".un-likeness"))).to_have_js_property("naturalWidth", 300)
    player.click("Sphere", exact=True)
    lab.page.wait_for_function(
        """() => document.querySelector("[data-graph]").network?.body.data.nodes.get()
          .some((node) => node.image?.startsWith("blob:"))"""
    )

    player.click("Maps", exact=True)
    choose(player, "Add a map", drawn(2, (3000, 2000)))
    expect(shown(player.cell)).to_have_js_property("naturalWidth", 2560)
    frame = player.cell.locator(".un-frame")
    box = frame.bounding_box()
    frame.click(position={"x": box["width"] / 4, "y": box["height"] / 2})
    expect(player.field("The place to pin")).to_be_focused()
    lab.page.keyboard.type("Ash Wharf\n")
    pin = frame.get_by_role("button", name="Ash Wharf")
    pin.hover()
    box = frame.bounding_box()
    mouse.down()
    mouse.move(box["x"] + box["width"] * 0.7, box["y"] + box["height"] * 0.2, steps=3)
    mouse.up()
    pin.press("Shift+ArrowDown")
    player.settle()
    assert game.diary.pictures[1].pins["Ash Wharf"] == pytest.approx((70, 25), abs=0.5)
    pin.click()
    expect(player.cell.locator(".un-pane")).to_contain_text("Ash Wharf")
