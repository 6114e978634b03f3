"""The Table tab in real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.steps import begun


def test_a_group_forms_shares_a_scene_and_pushes_together(lab):
    game, player = begun(lab)
    player.click("Table", exact=True)
    player.click("Add a character")
    player.click("Vandana")
    player.click("Play as Vandana")
    player.click("Table", exact=True)
    player.click("Share a scene")
    player.click("Ties: Succeed")
    player.field("A fixed difficulty").fill("90")
    player.click("Call it")
    player.field("Character").select_option(label="Vandana")
    player.click("Play", exact=True)
    player.click("Roll ·")
    player.click("Counterpoint")
    player.click("Push")
    expect(player.cell.get_by_role("log")).to_contain_text("Dillion — +1 danger (pushed)")
    assert [character.danger for character in game.characters] == [1, 1]
