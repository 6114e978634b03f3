"""Mentions and the network in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from utopia_nb import Campaign

OPENING = 'from utopia_nb import Campaign\ngame = Campaign.open("heist.campaign")'
HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def game(lab):
    game = Campaign.start(lab.folder / "heist.campaign", character="Dillion", seed=1, ask=False)
    game.week(1).begin()
    game.week(1).meet("Ms. Mao", role=HOSTILE)
    game.week(1).write("opening", "I owe @Ms. Mao.")
    game.week(1).close()
    game.week(2).begin()
    game.week(2).meet("Mab")
    return game


def network(player, expression, argument=None):
    """Evaluate something of the drawn network, `net`."""
    element = player.cell.locator("[data-graph]")
    expect(element.locator("canvas")).to_be_visible()
    return element.evaluate(f"({{network: net}}, id) => {expression}", argument)


def point_at(player, node):
    player.cell.locator("[data-graph]").scroll_into_view_if_needed()
    spot = network(player, "net.canvasToDOM(net.getPosition(id))", node)
    frame = player.cell.locator("canvas").bounding_box()
    return frame["x"] + spot["x"], frame["y"] + spot["y"]


def test_at_completes_and_creates_by_keyboard(lab, game):
    lab.notebook("heist.ipynb", OPENING, "game.week(2)")
    player, keys = Player(lab), lab.page.keyboard
    box = player.field("Write")
    offered = lab.page.get_by_role("listbox", name="Who do you mean?")
    active = offered.get_by_role("option", selected=True)

    box.press_sequentially("Saw @ma")
    expect(active).to_contain_text("Mab")
    expect(offered).to_contain_text("ma new place")
    keys.press("ArrowDown")
    expect(active).to_contain_text(HOSTILE)
    keys.press("Enter")
    keys.type("at @The Drip")
    expect(offered).to_contain_text("The Drip new person")
    expect(active).to_have_count(0)
    keys.press("ArrowUp")
    keys.press("Tab")
    keys.type("with @M")
    expect(offered).to_be_visible()
    keys.press("Escape")
    expect(offered).to_have_count(0)
    expect(box).to_have_value("Saw @Ms. Mao at @The Drip with @M")
    keys.press("Control+Enter")

    mentions = player.cell.locator(".un-prose a")
    expect(mentions).to_have_text(["Ms. Mao", "The Drip"])
    expect(box).to_be_focused()
    assert game.sphere.card("The Drip").person.category == "place"
    mentions.first.click()
    expect(player.cell.locator(".un-pane h2")).to_have_text("Ms. Mao")


def test_a_node_is_clicked_renamed_and_dragged_and_stays_put(lab, game):
    lab.notebook("heist.ipynb", OPENING, "game.week(1)", "game.week(2)")
    player, mouse = Player(lab), lab.page.mouse
    mao = game.sphere.card("Ms. Mao").person.id
    player.click("Sphere", exact=True)
    x, y = point_at(player, mao)
    mouse.move(x - 1, y)
    mouse.move(x, y)
    expect(player.cell.locator(".vis-tooltip")).to_have_text(f"Ms. Mao, {HOSTILE}")
    mouse.click(x, y)
    expect(player.field("Name")).to_have_value("Ms. Mao")
    player.field("Name").fill("Auntie Lin")
    lab.page.keyboard.press("Tab")
    expect(lab.page.locator(".un-stage-closed .un-mention")).to_have_text("Auntie Lin")

    before, (x, y) = network(player, "net.getPosition(id)", mao), point_at(player, mao)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 40, y - 70, steps=8)
    mouse.up()
    player.settle()
    dropped = network(player, "net.getPosition(id)", mao)
    assert dropped["y"] < before["y"] - 30
    assert game.history.played[-1].rule == "describe"

    lab.save()
    lab.reload()
    assert network(player, "net.getPosition(id)", mao) == pytest.approx(dropped, abs=1)


def test_the_slider_shows_an_earlier_week_and_labels_follow_the_theme(lab, game):
    lab.notebook("heist.ipynb", OPENING, "game.sphere")
    player = Player(lab)
    assert network(player, "net.body.data.nodes.length") == 3
    player.field("As it stood in week").press("ArrowLeft")
    expect(player.cell.locator(".un-slider")).to_have_text("Week 1")
    assert network(player, "net.body.data.nodes.length") == 2

    ink = "Object.values(net.body.nodes)[0].options.font.color"
    light = network(player, ink)
    lab.theme("dark")
    dark = player.cell.evaluate("(cell) => getComputedStyle(cell).color")
    assert network(player, ink) == dark != light


def test_a_large_network_is_sent_once_and_follows_edits_and_undo(lab, game):
    for number in range(30):
        game.week(2).meet(f"Face {number}", role="cook")
    lab.notebook("heist.ipynb", OPENING, "game.week(2)")
    player = Player(lab)
    player.click("Sphere", exact=True)
    labels = "net.body.data.nodes.map((node) => node.label.replace(/ [(].*/, ''))"

    def drawn():
        player.settle()
        return set(network(player, labels))

    network(player, "0")
    everyone = drawn()
    assert len(everyone) == 33
    player.field("Name").fill("Zed")
    lab.page.keyboard.press("Tab")
    assert drawn() == everyone - {"Face 29"} | {"Zed"}
    assert "Face 3" not in player.cell.locator("[data-graph]").get_attribute("data-graph")
    player.click("Undo")
    assert drawn() == everyone
    player.click("Remove from the sphere")
    assert drawn() == everyone - {"Face 29"}


def test_a_newcomer_chosen_in_a_private_passage_is_in_no_export(lab, game):
    lab.notebook("heist.ipynb", OPENING, "game.week(2)")
    player = Player(lab)
    player.click("Keep this passage private")
    player.field("Write").press_sequentially("Saw @Viktor Hale")
    lab.page.get_by_role("option", name="Viktor Hale new person").click()
    player.click("Add to story")
    expect(player.cell.locator(".un-prose a")).to_have_text(["Viktor Hale"])
    game.export(lab.folder / "story.md")
    story = (lab.folder / "story.md").read_text("utf-8")
    assert ("Mab" in story, "Viktor" in story) == (True, False)
