"""The scene cell, clicked without a browser, and by the seeded random player."""

import pytest

from tests.support.clicker import Clicker
from tests.support.ghosting import BEST, MISS, aspects
from tests.support.random_player import RandomPlayer
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.conflict.initiative import current, foe_to_act, standing


def test_the_builder_checks_a_blank_sheet_and_builds_a_role(crew):
    run = crew("", ask=True)
    ui = Clicker(run)
    ui.click("Blank sheet")
    assert "Write a high concept" in ui.text
    ui.click("Ghost")
    ui.click("Play as Ghost", name="Vex")
    assert (run.character.name, run.character.skills["Sneak"]) == ("Vex", 4)
    assert [own.name for own in run.character.own_stunts] == ["Blind Spot", "Cased the Place"]


def test_the_tray_shows_four_odds_and_then_the_invokes(crew):
    run = crew(ask=True)
    ui = Clicker(run)
    ui.click("Begin scene 1", aspects="<b>Rain</b>")
    assert "Fail 6.2% Tie 12.3% Success 81.5% With style 38.3% Roll 81.5%" in ui.text
    ui.click("Roll", _dice="- - - 0")
    ui.click("<b>Rain</b> 1 fate point: +2, success")
    assert (list(run.rolls.total), run.character.fate_points) == ([3], 2)


def test_a_scene_suggests_one_compel(run):
    ui = Clicker(run)
    ui.click("Begin scene 1")
    assert any(
        aspect in ui.page.select_one(".un-compel").text for aspect in run.character.own_aspects
    )
    ui.click("Take it")
    assert (run.character.fate_points, ui.page.select(".un-compel")) == (4, [])


def test_the_printed_sheet_has_aspects_stunts_and_consequences(run, scene, tmp_path):
    scene.take_consequence("Ringing Ears")
    run.export(tmp_path / "run.html")
    sheet = (tmp_path / "run.html").read_text("utf-8").rpartition('class="sheet"')[2]
    assert all(text in sheet for text in ("Console Prodigy", "Code Shredder", "Ringing Ears"))


def holds_together(run):
    play = run.session.look()
    assert all(a.free or a.hostile for a in play.state.all(Aspect) if a.category == "boost")
    if (conflict := current(play)) and not run.prompt:
        assert conflict.turn in [seat.id for seat in standing(play)]
        assert standing(play, foe=True)
        assert standing(play, foe=False)


@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_the_invariants(crew, seed):
    player = RandomPlayer(crew("Samurai", ask=True, seed=seed), seed, holds_together)
    first = player.game.character.id
    player.play_chapter()
    player.game.scene().meet("Vandal", who=first)
    player.game.scene().conflict(foes=["Vandal"], mob="Guards", count=2, apart=1, who=first)
    player.play_chapter(50)
    assert player.game.session.calendar.chapter >= 2


def test_trying_another_role_keeps_the_name_that_was_typed(crew):
    ui = Clicker(crew(""))
    ui.click("Ghost")
    assert "Play as Ghost" in ui.text
    ui.fill("builder", name="Vex")
    ui.click("Samurai")
    assert "Play as Vex" in ui.text
    ui.fill("builder", stunts=["Grappler", "Medic"])
    assert "4 stunt slots, refresh 2" in ui.text


def test_a_later_scene_is_set_above_its_story(run, scene):
    scene.close()
    run.scene(2).begin()
    ui = Clicker(run)
    ui.click("Set the scene", place="Dock 9", aspects="Rain, Smoke")
    ui.click("Add the aspect", name="Sirens")
    assert list(aspects(run)) == ["Rain", "Smoke", "Sirens"]
    assert "At Dock 9" in ui.text
    assert not ui.page.select("[data-key=setting]")


def test_a_contest_offers_an_advantage_and_then_the_exchange_again(run, scene):
    scene.contest("The chase")
    ui = Clicker(run)
    ui.click("Create an advantage")
    ui.click("Roll 8", aspect="Shortcut", _dice="0 0 0 0")
    assert aspects(run)["Shortcut"].free == 1
    assert ui.page.select_one("form[data-form=exchange]")


def test_the_next_attack_starts_on_the_last_target(run, scene):
    scene.meet("Rook")
    fight = scene.conflict(foes=["Rook"], mob="Guards", first="us")
    fight.attack("Guards", dice=MISS)
    for turn in range(4):
        if foe_to_act(run.session.look()):
            fight.skip_turn(key=turn)
    target = Clicker(run).page.select_one("[name=target][checked]")
    assert target.parent.text.strip() == "Guards"


def test_a_skill_point_starts_on_a_skill_that_may_rise(run, scene):
    scene.close(ending="scenario")
    ui = Clicker(run)
    ui.click("Milestone to spend")
    ui.click("Raise a skill")
    ui.click("Make the change")
    assert (run.character.skills["Bio"], run.character.skill_points) == (1, 0)


def test_any_rank_can_be_set_on_the_sheet(run):
    ui = Clicker(run)
    ui.click("Sheet")
    ui.click("Set any rank")
    ui.edit("skills.Bio", "2")
    assert run.character.skills["Bio"] == 2


def test_a_grenade_is_offered_only_what_it_can_do(crew):
    run = crew("Samurai")
    run.scene(1).conflict(mob="Guards", apart=1, first="us").trigger("Grenade", dice=BEST)
    moves = Clicker(run).page.select(".un-turn > button")
    assert [move.text for move in moves] == ["Attack", "Create an advantage"]
