from playwright.sync_api import expect

from tests.browser.steps import begun


def test_one_notebook_is_live_in_two_tabs(lab):
    game, player = begun(lab)
    other = lab.second_tab("heist.ipynb")
    expect(other.locator("[data-utopia=awake] .un-live")).to_be_visible()
    player.click("Roll ·")
    assert len(game.rolls) == 1
    expect(other.locator(".un-live .un-rollnote")).to_be_visible()
