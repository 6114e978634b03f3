"""The week cell, without a browser."""

import pytest

from tests.support.clicker import Clicker
from utopia_nb import Campaign
from utopia_nb.hosts.jupyter.start import StartPage
from utopia_nb.story.diary.as_html import diary_html

HOSTILE = "<script>alert(1)</script> \"'><img src=x onerror=alert(1)> {{ 7 * 7 }}"


def test_showing_a_week_changes_nothing(game):
    saved = game.path.read_bytes()
    for number in (1, 2):
        for tab in ("", "sheet", "sphere"):
            Clicker(game, number).show(tab=tab)
    assert game.path.read_bytes() == saved


def test_the_tray_shows_each_dies_source_and_the_chance_that_is_then_rolled(game):
    ui = Clicker(game)
    ui.fill("use_skill", skill="sneak", knowledge=["theft"], advantage="1", difficulty="25")
    sources = [label.text for label in ui.page.select(".un-stakes .un-dice small")]
    assert sources == ["base", "advantage", "sneak", "theft", "fixed"]
    shown = ui.page.select_one(".un-chance").text
    ui.click("Roll")
    assert shown == f"{game.rolls.chance[0]:.1%}"


def test_a_click_on_a_stale_view_is_refused_and_refreshes_it(game):
    ui = Clicker(game)
    Campaign.open(game.path).week(1).override(resources=77)
    ui.click("Roll")
    assert ("moved on" in ui.notice, len(game.rolls)) == (True, 0)
    assert "Resources 77" in ui.text


def test_a_click_straight_after_an_edit_in_the_same_view_counts(game):
    ui = Clicker(game)
    ui.show(tab="sheet")
    before_edit = ui.page
    ui.edit("resources", "9")
    ui.page = before_edit
    ui.click("sneak")
    ui.click("sneak level 3")
    assert (game.character.resources, game.character.skills["sneak"]) == (9, 3)


def test_prose_changed_in_two_places_is_kept_twice(game, week):
    one = Clicker(game)
    one.write("Rain.")
    other = Clicker(Campaign.open(game.path))
    other.show(editing=week.entries[0].id)
    one.write("Rain, and sirens.")
    other.write("Rain, and silence.", "Edit this passage")
    assert [entry.text for entry in week.entries] == ["Rain, and sirens.", "Rain, and silence."]


def test_prose_and_rolls_stand_in_the_order_they_happened(game):
    ui = Clicker(game)
    ui.write("Before.")
    ui.click("Roll", task="jump", difficulty="2", _dice="5 5 5 5")
    ui.write("After.")
    diary = diary_html(game.session, 1)
    assert diary.index("Before.") < diary.index("jump: Sneak 20 v 2") < diary.index("After.")
    ui.click("Undo")
    diary = diary_html(game.session, 1)
    assert ("jump" in diary, "Before." in diary, "After." in diary) == (False, True, True)


@pytest.mark.parametrize(
    ("label", "values", "cause"),
    [
        ("Roll", {"_dice": "11 1 1 1"}, "cannot show 11"),
        ("Roll", {"_dice": "six"}, "not a die's face"),
        ("Roll", {"skill": "juggling"}, "no skill called"),
        ("Free roll", {"notation": "2d10<"}, "stops making sense"),
        ("Free roll", {"notation": "1000000d6"}, "too many dice"),
    ],
)
def test_bad_input_is_one_notice_and_changes_nothing(game, label, values, cause):
    saved, ui = game.path.read_bytes(), Clicker(game)
    ui.click(label, **values)
    assert cause in ui.page.select_one(".un-notice").text
    assert game.path.read_bytes() == saved


def test_a_refused_choice_offers_to_do_it_anyway(game, week):
    week.override(danger=5)
    week.use_skill("door", skill="tough", difficulty=60)
    ui = Clicker(game)
    ui.click("Push")
    assert "needs 4 or less" in ui.notice
    ui.click("Do it anyway")
    assert (game.character.danger, "Done anyway" in ui.text) == (6, True)


def test_the_receipt_closes_the_week_as_it_was_edited(game, week):
    mao = week.meet("Ms. Mao", reputation=0)
    ui = Clicker(game)
    ui.click("Close week")
    goal = ui.page.select("[name='completed[]']")[-1]["value"]
    ui.click("Close week 1", risky=True, completed=[goal], **{f"reputations.{mao.id}": "2"})
    assert (game.character.danger, game.character.skill_points) == (1, 1)
    assert game.sphere.graph().nodes[mao.id]["reputation"] == 2
    assert ui.click("Next week")["cell"] == "game.week(2)"
    assert game.session.calendar.begun


def test_every_surprise_is_a_legal_character(start):
    ui = Clicker(start(None, begin=False))
    for _ in range(25):
        ui.click("Surprise me")
        assert not ui.page.select(".un-problem")
    ui.click("Play as")
    assert ui.screen.stage == "opening"


def test_players_text_stays_text(game, week):
    week.override(name=HOSTILE, knowledge=[HOSTILE], look=HOSTILE)
    week.meet(HOSTILE, role=HOSTILE)
    week.set_goal(HOSTILE)
    for name in ("title", "plan", "entry"):
        week.write(name, HOSTILE + " ![](http://localhost/x.png) [a](javascript:alert(1))")
    week.use_skill(HOSTILE, skill="sneak", difficulty=60).choose("push")
    ui = Clicker(game)
    views = [{"tab": each.name} for each in ui.screen.parts("tab")]
    views += [{"tab": "", "side": each.name} for each in ui.screen.parts("side")]
    for view in views:
        ui.show(**view)
        assert not ui.page.select("script, img, [onerror], [href^=javascript]")
        assert "<script>alert(1)" in ui.text
    assert "<script" not in diary_html(game.session, 1)


def test_widgets_stay_in_step(game, week):
    sheet, tray = game.sheet, Campaign.open(game.path).tray
    week.override(resources=4321)
    assert all("4321" in widget.frame["html"] for widget in (sheet, tray))


def test_the_start_page_never_overwrites_a_file(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    (tmp_path / "heist.ipynb").write_text("mine")
    page = StartPage(tmp_path)
    replies = [page.handle({"do": "create", "values": {"title": "../Heist"}}) for _ in range(2)]
    assert [reply["open"] for reply in replies] == ["heist-2.ipynb", "heist-3.ipynb"]
    assert (tmp_path / "heist.ipynb").read_text("utf-8") == "mine"
    assert "heist-3" in page.render()
