"""The screen shows only what applies now."""

from tests.support.clicker import Clicker


def test_old_dice_leave_the_tray_when_something_else_happens(game, week):
    week.use_skill("climb", skill="athletics", difficulty=2, dice=[6, 7, 3])
    assert Clicker(game).page.select(".un-last-roll .un-die")
    week.meet("Ms. Mao")
    assert not Clicker(game).page.select(".un-last-roll .un-die")


def test_an_action_with_no_roll_folds_what_only_a_roll_needs(game, week):
    ui = Clicker(game)
    assert not ui.page.select(".un-more [name=bravado]")
    ui.show(action="meet_someone_new")
    assert ui.page.select(".un-more [name=bravado]")


def test_the_week_just_closed_can_be_shared(game, week):
    week.close()
    ui = Clicker(game, 1)
    ui.click("Share")
    ui.click("Markdown")
    assert ui.page.select("[data-exporting]")
