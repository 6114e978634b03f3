from playwright.sync_api import expect

from tests.browser.steps import begun


def test_one_notebook_is_live_in_two_tabs(lab):
    game, player = begun(lab)
    other = lab.page.context.new_page()
    other.goto(lab.page.url.replace("/workspaces/", "/workspaces/other-").split("/tree/")[0])
    other.wait_for_function("window.jupyterapp?.commands.hasCommand('docmanager:open')")
    opening = "(path) => { jupyterapp.commands.execute('docmanager:open', { path }); }"
    other.evaluate(opening, f"{lab.folder.name}/heist.ipynb")
    expect(other.locator("[data-utopia=awake] .un-live")).to_be_visible()
    player.click("Roll ·")
    assert len(game.rolls) == 1
    expect(other.locator(".un-live .un-rollnote")).to_be_visible()
