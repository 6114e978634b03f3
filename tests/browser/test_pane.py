"""Mentions, pages and the pane, with a real keyboard and pointer."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from utopia_nb import Campaign
from utopia_nb.core.state.cast import Person

OPENING = 'from utopia_nb import Campaign\ngame = Campaign.open("heist.campaign")'


@pytest.fixture
def game(lab):
    game = Campaign.start(lab.folder / "heist.campaign", character="Dillion", seed=1, ask=False)
    first = game.week(1)
    first.begin()
    first.meet("Zoë Quill", role="fence")
    first.meet("Old Tam")
    first.link("Zoe Quill", "Old Tam", "owes")
    for number in range(12):
        first.write(f"p{number}", "The rain came down on the grating all night. " * 6)
    first.write("end", "At last the brass key turned, and @Zoë Quill laughed.")
    first.close()
    game.week(2).begin()
    game.week(2).write("opening", "I owe @Zoë Quill for [[Ash Wharf]].")
    lab.notebook("heist.ipynb", OPENING, "game.week(2)")
    return game


def test_typing_on_past_a_name_makes_nobody_and_leaves_no_stray_space(lab, game):
    player, keys = Player(lab), lab.page.keyboard
    box, offered = player.field("Write"), lab.page.get_by_role("listbox")
    box.press_sequentially("I look for @Kai.")
    expect(offered).to_contain_text("Kai new person")
    keys.press("Enter")
    keys.type("@Old Tam. No.\nAsk @zoe")
    expect(offered.get_by_role("option", selected=True)).to_contain_text("Zoë Quill")
    keys.press("Enter")
    keys.type(", of [[week")
    expect(offered).to_contain_text("Week 2")
    keys.press("Tab")
    keys.type(". Then @Vex.")
    offered.get_by_role("option", name="Vex new person").click()
    player.settle()
    typed = "I look for @Kai.\n@Old Tam. No.\nAsk @Zoë Quill, of [[Week 2]]. Then @Vex."
    expect(box).to_have_value(typed)
    game.session.refresh()
    assert [each.name for each in game.history.state.all(Person)][-2:] == ["Old Tam", "Vex"]


def test_things_are_looked_up_and_a_page_written_with_the_draft_untouched(lab, game):
    player, keys = Player(lab), lab.page.keyboard
    box, pane = player.field("Write"), player.cell.locator(".un-pane")
    box.press_sequentially("Half a thought")
    for _ in "thought":
        keys.press("ArrowLeft")

    mention = player.cell.locator(".un-story a.un-mention")
    mention.hover()
    expect(lab.page.get_by_role("tooltip")).to_contain_text("fence")
    mention.click()
    expect(pane.locator("h2")).to_have_text("Zoë Quill")
    keys.type("fine ")
    expect(box).to_have_value("Half a fine thought")

    player.click("Search", exact=True)
    keys.type('"brass key"')
    expect(pane.locator(".un-hits li")).to_have_count(1)
    pane.locator(".un-hits button").click()
    expect(pane.locator(".un-found-block mark")).to_be_in_viewport()
    keys.press("Escape")
    expect(pane).to_have_count(0)
    keys.type("old ")
    expect(box).to_have_value("Half a fine old thought")

    player.cell.locator("a.un-missing").click()
    player.click("Make this page")
    keys.type("- [ ] Find the key at www.example.org\n")
    pane.get_by_label("Title").fill("Cinder Quay")
    player.click("Done with this page")
    pane.get_by_role("checkbox", name="Find the key").click()
    expect(pane.locator("[checked]")).to_be_checked()
    expect(player.cell.locator(".un-story a.un-link")).to_have_text("Cinder Quay")
    expect(box).to_have_value("Half a fine old thought")

    game.diary.page("Piers", "Mud.\n\n" * 40 + "## The ninth\n\n" + "Gulls.\n\n" * 40)
    box.fill("See [[Piers#the Ninth]].")
    player.click("Add to story")
    player.cell.get_by_role("link", name="Piers › the Ninth").click()
    expect(pane.get_by_role("heading", name="The ninth")).to_be_in_viewport()
