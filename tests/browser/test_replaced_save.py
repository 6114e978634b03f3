"""A sync service swaps in an older save while the player is typing."""

from playwright.sync_api import expect

from utopia_nb import Campaign
from utopia_nb.publish.notebook.cells import opening_source


def test_the_player_chooses_and_no_word_is_lost(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 768})
    game = Campaign.start(lab.folder / "heist.campaign", character="Dillion", seed=1, ask=False)
    game.week(1).begin()
    older = game.path.read_bytes()
    game.week(1).close()
    game.week(2).begin()
    lab.notebook("heist.ipynb", opening_source("heist.campaign"), "game.week(2)")
    box = lab.page.get_by_label("Write", exact=True)
    expect(box).to_be_visible()
    game.path.write_bytes(older)
    box.fill("Rain again.")
    choice = lab.page.get_by_role("region", name="Choose which play to go on with")
    expect(choice).to_contain_text("replaced by an older copy")
    choice.get_by_role("button", name="Go on with my play").press("Enter")
    expect(choice).to_be_hidden()
    expect(box).to_have_value("Rain again.")
    lab.page.get_by_role("button", name="Add to story").click()
    expect(lab.page.locator(".un-live .un-prose", has_text="Rain again.")).to_be_visible()
    assert [entry.text for entry in game.week(2).entries] == ["Rain again."]
