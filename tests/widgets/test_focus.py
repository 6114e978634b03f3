"""Focus: one screen that moves between a campaign's chapters."""

import pytest

from tests.support.busy_scenes import busy_scene, busy_week
from tests.support.clicker import Clicker, words
from utopia_nb import Campaign


def in_focus(game):
    return Clicker(game, focus=True)


def listed(ui):
    return [int(words(each.b)) for each in ui.page.select(".un-chapter")]


@pytest.mark.parametrize(("name", "character"), [("utopia", "Janos"), ("ghosting", "Hacker")])
def test_next_moves_the_view_on_and_undo_brings_it_back(tmp_path, name, character):
    game = Campaign.start(tmp_path / "a.campaign", game=name, character=character, ask=False)
    ui, unit = in_focus(game), game.session.game.unit
    game.chapter(1).begin()
    game.chapter(1).close()
    ui.paint()
    assert (ui.screen.number, ui.screen.stage) == (1, "closed")
    assert ui.click(f"Next {unit}") == {}
    assert (ui.screen.number, ui.screen.stage, listed(ui)) == (2, "open", [1, 2])
    ui.click("Undo")
    ui.click("Undo")
    assert (ui.screen.number, ui.screen.stage, listed(ui)) == (1, "open", [1])


def test_each_week_keeps_its_own_draft(tmp_path):
    game = busy_week(tmp_path)
    ui = in_focus(game)
    ui.write("Half a sent")
    ui.click("Week 1 The long way round")
    ui.click("Add a passage")
    assert not ui.page.select_one(".un-compose").text.strip()
    ui.write("An afterthought.")
    ui.click("Back to week 2")
    assert ui.page.select_one(".un-compose").text.strip() == "Half a sent"
    assert game.week(1).entries[-1].text == "An afterthought."


def test_it_stays_with_words_that_could_not_be_saved(tmp_path):
    ui = in_focus(busy_week(tmp_path))
    ui.screen.unsaved["draft"] = "The disk is full."
    ui.click("Week 1")
    assert (ui.screen.number, ui.notice) == (2, "The disk is full.")


def test_a_long_list_spells_out_one_run_and_starts_where_the_campaign_did(tmp_path):
    save = tmp_path / "a.campaign"
    game = Campaign.start(save, game="ghosting", character="Hacker", first_chapter=12, ask=False)
    for number in range(12, 36):
        game.scene(number).begin()
        game.scene(number).close()
    ui = in_focus(game)
    assert listed(ui) == [32, 33, 34, 35, 36]
    ui.click("Scenes 12–31")
    assert listed(ui) == list(range(12, 32))
    for asked, shown in [(1, 12), (900, 36)]:
        ui.send({"do": "go_to_chapter", "number": asked})
        assert ui.screen.number == shown
        assert shown in listed(ui)


@pytest.mark.parametrize("stage", [busy_week, busy_scene])
def test_the_story_shares_its_column_only_with_the_writing_box(tmp_path, stage):
    page = Clicker(stage(tmp_path)).page
    assert [each["data-key"] for each in page.select(".un-story > *")] == ["passages", "composer"]
    assert page.select(".un-scene > .un-with-dice")


def test_the_likely_actions_follow_the_situation_and_the_players_habits(tmp_path):
    game = Campaign.start(tmp_path / "a.campaign", character="Janos", seed=7, ask=False)
    week = game.week(1)
    week.begin(dice=[4, 1, 1])

    def likely():
        return [words(each) for each in Clicker(game).page.select(".un-likely-actions button")]

    assert likely()[0] == "Use a Skill"
    assert not {"Search", "Treat Wounds"} & set(likely())
    week.meet("Kai")
    week.meet("Ash Wharf", category="place")
    assert "Add to the cast" not in likely()
    week.search("the desk")
    week.search("the safe")
    week.override("a fall", wounds=["light"])
    assert {"Search", "Treat Wounds"} <= set(likely())
    assert len("".join(likely())) <= 50


def test_a_fights_two_sides_stand_over_the_cards(tmp_path):
    game = Campaign.start(tmp_path / "a.campaign", character="Janos", seed=7, world="gentle")
    game.session.ask = False
    game.week(1).begin(dice=[4, 1, 1])
    game.week(1).fight("the bearers")
    text = Clicker(game).text
    assert text.index("round 1") < text.index(game.week(1).meanwhile[0].name)


def test_prose_in_a_week_that_has_not_come_can_be_read(tmp_path):
    game = busy_week(tmp_path)
    game.session.write("ahead", 4, None, "It ends at the river.")
    ui = in_focus(game)
    assert listed(ui) == [1, 2, 3, 4]
    ui.click("Week 4")
    assert "It ends at the river. " in ui.text
    ui.click("Back to week 2")
    assert ui.screen.stage == "open"
