"""The shop and the equipment card, clicked without a browser."""

import pytest

from tests.support.clicker import Clicker
from tests.support.gear_helpers import item, items, shopper
from utopia_nb import catalog


@pytest.fixture
def game(start):
    return shopper(start(ask=False))


@pytest.fixture
def shop(game):
    screen = Clicker(game)
    screen.click("Shop")
    return screen


def wares(shop):
    return [ware.b.text for ware in shop.page.select(".un-ware")]


def test_every_item_is_on_one_shelf(shop):
    listed = []
    for shelf in [pill.text for pill in shop.page.select("[aria-label=Shelves] button")]:
        shop.click(shelf)
        listed += wares(shop)
    assert sorted(listed) == sorted(catalog.items.name)


def test_every_item_has_a_counter(shop):
    for name in catalog.items.name:
        shop.screen.ui.change({"form:shop": {"query": name}, "shop.ware": name})
        for deal in ("buy", "craft"):
            shop.screen.ui.change({"shop.deal": deal})
            html = shop.screen.render()
            assert f'un-ware-name">{name}<' in html
            assert "left after rent" in html or "short of rent" in html


def test_search_reads_names_first_then_effects(shop):
    shop.fill("shop", query="grapple")
    assert wares(shop)[0] == "Grapple"
    shop.fill("shop", query="SNEAK")
    assert "Dampener" in wares(shop)
    shop.fill("shop", query="<b>zzz")
    assert "Nothing in the catalogue matches" in shop.text


def test_odds_and_rent_come_before_the_dice(game, shop):
    shop.click("Shotgun")
    steps = [step.b.text for step in shop.page.select(".un-steps > li")]
    assert steps == ["Search", "Barter"]
    assert "46.7%" in shop.text
    assert "Price 8 : 91 left after rent. Bartered down to 6 : 93 left" in shop.text
    shop.click("Buy Shotgun", _dice="9 9 2 2 2 9 9 2 2")
    assert (items(game), game.character.resources) == (["Shotgun"], 94)
    assert "supplier found" in shop.text


def test_an_impossible_purchase_says_why_and_offers_the_override(game, shop):
    shop.fill("shop", query="variable sights")
    assert "needs a host" in shop.text
    shop.click("Do it anyway")
    assert items(game) == ["Variable Sights"]


def test_a_part_goes_on_the_host_picked(game, week, shop):
    week.acquire("Pistol")
    rifle = week.acquire("Rifle")
    shop.fill("shop", query="variable sights")
    shop.click("Buy Variable Sights", host=rifle.id)
    assert item(game, "Variable Sights").host == rifle.id


def test_crafting_and_repairing(game, week, shop):
    week.acquire("Toolkit (Engineer)")
    shop.click("Pistol")
    shop.click("Craft")
    assert "Materials 2" in shop.text
    shop.click("Craft Pistol", _dice="9 9 2 2 2")
    shop.click("Yours")
    shop.click("Pistol")
    shop.click("Break Pistol")
    shop.click("Repair for 1", _dice="9 9 2 2 2")
    assert (item(game, "Pistol").broken, game.character.resources) == (False, 97)


def test_the_card_shows_bonuses_parts_and_uses(game, week):
    for name in ("Cybernetic Eyes", "Power Storage Module", "Dampener"):
        week.acquire(name)
    sheet = Clicker(game)
    sheet.click("Sheet")
    assert "+1d6 investigation" in sheet.text
    assert "Power Storage Module not installed" in sheet.text
    sheet.click("Power Storage Module")
    form = f"install:{item(game, 'Power Storage Module').id}"
    assert "Disadvantage" not in sheet.text
    sheet.fill(form, myself=True)
    assert "Disadvantage" in sheet.text
    sheet.fill(form, myself=False)
    sheet.click("Install")
    sheet.click("Switch on Dampener")
    assert "Dampener active 5 of 6 left" in sheet.text
    sheet.click("End scene")
    assert "Dampener 5 of 6 left" in sheet.text
    sheet.click("Switch on Dampener")
    sheet.click("Stop using Dampener")
    assert "Dampener 4 of 6 left" in sheet.text


def test_the_card_gives_the_odds_of_side_effects(game, week):
    week.acquire("Focus Booster")
    sheet = Clicker(game, view="sheet")
    for _ in range(2):
        assert "to pass" not in sheet.text
        sheet.click("Take Focus Booster")
    assert "Rolls tough, 2d10 v 2d10 + 2d6" in sheet.text


def test_the_shop_waits_for_the_week(start):
    screen = Clicker(start(begin=False))
    screen.click("Shop")
    assert "Begin the week to go shopping" in screen.text


def test_an_item_whose_pack_is_dropped_is_flagged_and_can_be_discarded(game, week):
    pack = '[[items]]\nname = "Lucky Coin"\ncategory = "charm"\ncost = 1\n'
    (game.path.parent / "luck.toml").write_text(pack, "utf-8")
    week.use_pack("luck.toml")
    screen = Clicker(game)
    for label in ("Shop", "Supplies", "Lucky Coin", "Buy Lucky Coin", "Play"):
        screen.click(label)
    week.drop_pack("luck.toml", force=True)
    screen.paint()
    assert "no effect: Lucky Coin" in screen.text
    week.discard("Lucky Coin")
    assert items(game) == []


def test_the_shelf_remembers_a_failed_search(start):
    game = start()
    game.week(1).search("Taser", difficulty=99).choose("bail")

    def supply():
        ui = Clicker(game)
        ui.show(tab="shop")
        return ui.page.select_one(".un-ware[data-key=Taser] small").text

    assert supply() == "no seller this week"
    game.week(1).close()
    game.week(2).begin(dice=[4])
    assert supply() == "search +1d6, with advantage"
