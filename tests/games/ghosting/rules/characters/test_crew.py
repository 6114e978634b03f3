"""More than one character."""

import pytest

from tests.support.clicker import Clicker
from tests.support.ghosting import BLANK, MISS, aspects
from utopia_nb import PlayError


def test_someone_outside_a_conflict_is_refused_a_grenade_before_rolling(crew):
    run = crew(ask=True)
    scene = run.scene(1)
    scene.conflict(mob="Guards")
    while run.prompt:
        run.latest.choose(run.prompt.suggested)
    scene.create_character("Face")
    scene.acquire("Grenade", owner="Face", who="Face")
    with pytest.raises(PlayError, match="not in this conflict"):
        scene.trigger("Grenade", who="Face", opposition=5)


@pytest.fixture
def pair(crew):
    """The Hacker and the Samurai, who are asked every choice."""
    run = crew(ask=True, opposition_invokes=False)
    run.scene(1).create_character("Samurai")
    return run, run.scene(1)


def points(run):
    return {each.name: each.fate_points for each in run.session.look().crew}


def test_a_character_invokes_their_own_aspect_for_another(pair):
    run, scene = pair
    scene.overcome(skill="Hack", opposition=5, dice=BLANK, who="Hacker")
    ui = Clicker(run)
    ui.click("Cyborg Blade for Hire Samurai's fate point: +2, success")
    assert (list(run.rolls.total), points(run)) == ([6], {"Hacker": 3, "Samurai": 2})
    assert "invoke Cyborg Blade for Hire" not in run.prompt.options
    ui.click("Reroll")
    assert len(run.prompt.options) > 1
    assert not set(run.prompt.options) & {f"invoke {a}" for a in samurai(run).own_aspects}


def samurai(run):
    return run.session.look().figure("Samurai")


def test_another_pays_for_the_scenes_aspects_once_the_roller_cannot(pair):
    run, scene = pair
    scene.add_aspect("Smoke")
    scene.override(fate_points=0, who="Hacker")
    roll = scene.overcome(skill="Hack", opposition=5, dice=BLANK, who="Hacker")
    assert "reroll" not in run.prompt.options
    roll.choose("invoke Smoke")
    assert points(run) == {"Hacker": 0, "Samurai": 2}


@pytest.mark.parametrize("unable", [{"fate_points": 0}, {"out": True}])
def test_nobody_invokes_who_is_out_or_has_no_points(pair, unable):
    run, scene = pair
    scene.override(who="Samurai", **unable)
    scene.overcome(skill="Hack", opposition=5, dice=BLANK, who="Hacker")
    assert "invoke Cyborg Blade for Hire" not in run.prompt.options


def test_a_defense_is_the_defenders_roll_whoever_is_in_view(pair):
    run, scene = pair
    scene.set_options(opposition_invokes=True)
    scene.take_consequence("Grazed", who="Hacker")
    scene.edit_aspect("Grazed", hostile=1)
    scene.conflict(mob="Guards", first="them", allies=["Samurai"], who="Hacker")
    roll = scene.foe_turn(target="Samurai", dice=MISS, who="Hacker")
    assert aspects(run)["Grazed"].hostile == 1
    roll.choose("invoke Cyborg Blade for Hire")
    assert points(run) == {"Hacker": 3, "Samurai": 2}
