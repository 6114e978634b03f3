"""With more than one character, a panel says whose dice it shows."""

import pytest

from tests.support.clicker import Clicker, words


@pytest.fixture
def ui(run, scene):
    """The Samurai's view, with the Hacker in the crew."""
    scene.create_character("Samurai")
    ui = Clicker(run)
    ui.show(who=run.session.look().figure("Samurai").id)
    return ui


def side(ui):
    ui.paint()
    return words(ui.page.select_one(".un-side"))


def test_anothers_turn_shows_no_dice_but_the_way_to_them(run, scene, ui):
    scene.conflict(mob="Guards", first="them", allies=["Hacker"], who="Samurai")
    scene.steal_initiative("More at Home in the Net", who="Hacker")
    assert "Hacker to act" in side(ui)
    assert not ui.page.select(".un-stakes")
    assert "Full defense" not in side(ui)
    assert "Steal the initiative" in side(ui)
    ui.click("Switch to Hacker")
    ui.click("Roll")
    assert run.rolls.task.iloc[-1] == "Hacker attacks Guards"


def test_anothers_net_shows_no_dice_but_the_way_to_them(scene, ui):
    scene.jack_in("Chibutsu", who="Hacker")
    assert "Hacker is in this net" in side(ui)
    assert not ui.page.select(".un-stakes")
    ui.click("Switch to Hacker")
    assert "+4 Hack" in side(ui)


def test_dice_that_are_not_the_characters_own_are_named(scene, ui):
    scene.conflict(mob="Guards", first="them", allies=["Hacker"], who="Samurai")
    assert "rolls" not in side(ui)
    ui.fill("foe_turn", target=ui.page.select("[name=target] option")[-1]["value"])
    assert "Hacker rolls" in side(ui)
