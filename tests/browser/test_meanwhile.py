from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.notebooks import write_notebook
from utopia_nb import Campaign


def test_cards_are_answered_by_mouse_and_keyboard_beside_the_story(lab):
    game = Campaign.start(
        lab.folder / "heist.campaign", character="Dillion", seed=7, world="harsh", ask=False
    )
    first = game.week(1)
    first.begin()
    first.meet("The Herons", category="organization")
    first.deed("The Herons", "robbed")
    first.close()
    game.week(2).begin()
    write_notebook(lab.folder / "heist.ipynb", save_name="heist.campaign", title="Heist", weeks=2)
    lab.page.set_viewport_size({"width": 1366, "height": 768})
    lab.open("heist.ipynb")
    player = Player(lab)
    cards = player.cell.locator(".un-storylet")
    expect(cards).to_have_count(2)
    expect(cards.filter(has_text="You robbed the Herons in week 1")).to_have_count(1)
    assert player.cell.locator(".un-story").bounding_box()["height"] >= 768 / 2

    action = cards.locator(".un-answer[aria-pressed]").first
    chance = action.locator("b").inner_text()
    action.press("Enter")
    expect(action).to_have_attribute("aria-pressed", "true")
    expect(player.cell.locator(".un-chance")).to_have_text(chance)
    player.cell.locator("[data-key=go]").click()
    player.take_suggestions()
    expect(cards).to_have_count(1)
    expect(player.cell.locator(".un-story")).to_contain_text("Meanwhile: ")

    player.click("What now?")
    expect(cards).to_have_count(2)
    player.click("Dismiss")
    expect(cards).to_have_count(1)
    player.click("Undo")
    expect(cards).to_have_count(2)
