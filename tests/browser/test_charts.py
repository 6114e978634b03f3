"""The Charts tab in real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.steps import begun


def test_charts_follow_play_and_open_as_a_table(lab):
    game, player = begun(lab)
    player.click("Roll ·")
    player.take_suggestions()
    player.click("Charts", exact=True)
    luck = player.cell.locator("figure[data-key=Luck]")
    expect(luck.get_by_role("img", name="Luck by week")).to_be_visible()
    expect(luck).to_contain_text(f"came to {game.rolls.total.sum()},")
    luck.get_by_text("As a table").press("Enter")
    expect(luck.get_by_role("columnheader", name="Dillion")).to_be_visible()
