"""The short ways to what a week needs most."""

from tests.support.clicker import Clicker, words


def test_a_job_is_completed_from_the_strip(game, week):
    week.take_job("Carry a parcel")
    ui, before = Clicker(game), game.character.resources
    ui.click("◎ Carry a parcel")
    ui.click("Complete a goal")
    assert "Job done: Carry a parcel" in ui.text
    assert game.character.resources > before


def test_a_skill_point_is_spent_from_the_strip(game, week):
    week.override("a lesson", skill_points=1)
    ui = Clicker(game)
    for label in ("1 skill point", "science 0", "Train science"):
        ui.click(label)
    assert (game.character.skills["science"], game.character.skill_points) == (1, 0)


def test_the_receipt_counts_the_pay_of_a_job_ticked_on_it(game, week):
    week.take_job("Carry a parcel")
    week.override("robbed", resources=0)
    ui = Clicker(game)
    ui.click("Close week")
    assert "will starve" in ui.text
    ui.fill("close", completed=[ui.page.select("[name='completed[]']")[-1]["value"]])
    assert "will starve" not in ui.text
    left = words(ui.page.select_one(".un-sum b"))
    ui.click("Close week 1")
    assert game.character.resources == int(left)


def test_a_hacker_with_no_relay_is_led_to_that_very_item(start):
    ui = Clicker(start("Janos"))
    ui.click("Hack")
    ui.click("Find one")
    assert words(ui.page.select_one(".un-ware-name")) == "Hacking Relay"


def test_a_shelf_of_the_shop_does_not_empty_the_worlds_powers(game):
    ui = Clicker(game)
    ui.show(tab="world", page="powers")
    powers = ui.text
    for label in ("Shop", "Armor", "World"):
        ui.click(label)
    assert ui.text == powers


def test_a_complications_ideas_fold_once_play_moves_on(game, week):
    week.use_skill("pick it", skill="engineering", difficulty=5, dice=[1, 9])
    ui = Clicker(game)
    assert ui.page.select(".un-idea")
    week.meet("Ms. Mao")
    ui.paint()
    assert not ui.page.select(".un-idea")
    ui.click("Ideas")
    assert ui.page.select(".un-idea")
