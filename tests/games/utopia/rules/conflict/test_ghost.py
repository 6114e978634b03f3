"""What a Ghost can do without a body, and with one."""

import pytest

from tests.support.brawler import Brawler
from tests.support.clicker import Clicker
from tests.support.gear_helpers import refused


@pytest.fixture
def ghost(start):
    game = start("", begin=False)
    week = game.week(1)
    week.create_character("Echo", origin="Ghost", specialization="Biofarmer", points=["hacking"])
    week.begin(dice=[4, 1, 1])
    return Brawler(
        game, "HUD", "Hacking Relay", "Codebreaker", "Small Drone", "Dampener", hacking=1
    )


def embody(ghost, body="a cleaning bot"):
    dice = [9 if sides == 10 else 4 for sides in ghost.stakes("jump", body=body).pool.sides]
    assert ghost.do("jump", body, difficulty=1, dice=dice).success


def test_physical_gear_needs_a_body(ghost):
    assert ghost.sources("search") == []
    assert "Codebreaker" in ghost.sources("hack", system="a door")
    refused(ghost.game, "no body", ghost.do, "use_item", "Dampener")
    refused(ghost.game, "no body", ghost.do, "use_plant")
    ghost.do("override", skills={"engineering": 1})
    ghost.do("acquire", "Toolkit (Engineer)")
    refused(ghost.game, "no body", ghost.do, "engineer")
    embody(ghost)
    assert ghost.sources("search") == ["Portable Heads-up Display"]
    ghost.do("use_plant")
    ghost.do("use_item", "Dampener")
    assert ghost.sources("sneak") == ["Dampener"] * 2
    ghost.do("leave_body")
    assert ghost.sources("search") == ghost.sources("sneak") == []


def test_combat_takes_a_body_or_a_drone(ghost):
    refused(ghost.game, "no body", ghost.fight)
    assert ghost.fight(piloting="Small Drone").me.piloting


def test_backing_out_of_an_argument_keeps_the_body(ghost):
    embody(ghost)
    ghost.fight(confrontation=True).move(3, "dash")
    assert ghost.me is None
    assert ghost.sources("search") == ["Portable Heads-up Display"]


def test_radiation_and_nanites_need_a_body_and_stay_with_it(ghost):
    assert "Sealed" in repr(ghost.do("enter_radiation", level=3))
    ghost.do("switch_on", "Nanophage", variant="Cybernetic Evolution", severity=6)
    embody(ghost)
    ghost.do("set_tracker", "Nanite infection", value=5)
    embody(ghost, "a welcome bot")
    assert ghost.stakes("search").disadvantages == []
    ghost.do("leave_body")
    assert "nanites" not in repr(ghost.do("close"))


def test_the_sheet_says_which_gear_needs_a_body(ghost):
    ui = Clicker(ghost.game)
    ui.show(tab="sheet")
    assert ui.text.count("needs a body") == 2


def test_the_weather_cannot_wound_a_ghost_in_the_net(ghost):
    ghost.do("switch_on", "The Wastes")
    ghost.do("navigate_wastes", difficulty=5, dice=[5, 5])
    ghost.do("wastes_complication", "sinkhole", dice=[3, 3])
    assert ghost.wounds == []


def test_an_unrelenting_ghost_perishes_when_the_wound_is_felt(ghost):
    ghost.do("specialize", "Tanker", force=True)
    embody(ghost)
    ghost.fight().move(-16)
    ghost.move(0)
    assert ghost.move(0).result == "died"
