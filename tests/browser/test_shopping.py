"""A shopping trip in JupyterLab."""

from playwright.sync_api import expect

from utopia_nb import Campaign

SETUP = """
from utopia_nb import Campaign

game = Campaign.start("shopping.campaign", character="Dillion", seed=1, tension=2)
week = game.week(1)
week.begin(dice=[4, 1, 1])
week.override("a windfall", resources=20)
week
"""


def test_a_pistol_is_bought_and_fitted_with_sights(lab):
    lab.notebook("shopping.ipynb", SETUP)
    page = lab.page

    def click(name):
        page.get_by_role("button", name=name, exact=True).click()

    click("Shop")
    search = page.get_by_label("Search the shop")
    search.press_sequentially("variable")
    expect(page.get_by_text("Variable Sights needs a host")).to_be_visible()
    expect(search).to_be_focused()

    search.fill("pistol")
    expect(page.locator(".un-ware-name")).to_have_text("Pistol")
    expect(page.locator(".un-steps")).to_contain_text("Barter")
    page.get_by_label("Barter", exact=True).uncheck()
    expect(page.locator(".un-steps > li")).to_have_count(0)
    expect(page.get_by_text("16 left after rent")).to_be_visible()
    click("Buy Pistol")
    expect(page.locator(".un-last-roll")).to_contain_text("Dillion buys Pistol")

    search.fill("variable")
    click("Buy Variable Sights")
    expect(page.locator(".un-last-roll")).to_contain_text("Variable Sights, on Pistol")
    click("Yours")
    expect(page.locator(".un-wares")).to_contain_text("100 m")

    click("Undo")
    expect(page.locator(".un-wares")).to_contain_text("50 m")
    assert Campaign.open(lab.folder / "shopping.campaign").character.resources == 17
