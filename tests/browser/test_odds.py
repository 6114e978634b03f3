"""Odds in real JupyterLab."""

from playwright.sync_api import expect

from utopia_nb import Campaign


def test_slow_odds_arrive_by_themselves_and_the_explorer_answers_clicks(lab):
    game = Campaign.start(lab.folder / "docks.campaign", character="Dillion", seed=7, tension=2)
    week = game.week(1)
    week.begin(dice=[4, 1, 1])
    week.fight("a thug", difficulty=12)
    opening = 'from utopia_nb import Campaign, odds\nCampaign.open("docks.campaign").week(1)'
    lab.notebook("docks.ipynb", opening, "odds.explorer(d6=2, against_d6=2)")
    expect(lab.page.locator(".un-winning summary")).to_contain_text("exact")

    explorer = lab.page.locator('[data-store="explorer"]')
    explorer.get_by_label("Your d6s: more").click()
    expect(explorer.get_by_role("status")).to_contain_text("66.5%")
    explorer.get_by_role("cell", name="Skill d6s 5, danger 4").click()
    expect(explorer.get_by_label("Danger d6s", exact=True)).to_have_value("4")
    assert not lab.outside_requests


def test_a_simulation_runs_on_by_itself_and_gives_way_to_a_click(lab):
    game = Campaign.start(lab.folder / "docks.campaign", character="Dillion", seed=7, tension=2)
    week = game.week(1)
    week.begin(dice=[4, 1, 1])
    week.fight("a thug", difficulty=12)
    week.add_foe("another", difficulty=13)
    lab.notebook("docks.ipynb", 'from utopia_nb import *\nCampaign.open("docks.campaign").week(1)')
    odds = lab.page.locator(".un-winning summary")
    expect(odds.locator("progress")).to_be_visible(timeout=60_000)
    expect(odds).not_to_have_text(odds.inner_text(), use_inner_text=True)
    lab.page.locator("[data-key=undo]").click()
    expect(odds).to_contain_text("exact")
    expect(lab.page.locator("[data-slow-odds]")).to_have_count(0)
