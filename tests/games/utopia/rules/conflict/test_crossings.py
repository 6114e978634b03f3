"""Where a fight meets gear, special rules and the rest of the week."""

import pytest

from tests.support.brawler import Brawler
from tests.support.gear_helpers import refused
from utopia_nb.games.utopia.rules.rolls.effects import Condition


def conditions(hero):
    return [each.name for each in hero.play.mine(Condition)]


def test_legs_and_sights_are_no_help_in_an_argument(brawler):
    hero = brawler("Cybernetic Legs", "Cybernetic Legs: Sprinting", "Cybernetic Legs: Grapple")
    hero.do("acquire", "Targeting Sensors")
    hero.fight(confrontation=True)
    dash = hero.stakes("dash")
    assert (dash.pool.sides, dash.offered, hero.sources()) == ((10, 10), [], [])
    hero.do("end_fight")
    hero.fight()
    assert hero.stakes("dash").pool.sides == (10, 10, 10, 6, 6)
    assert hero.sources() == ["Targeting Sensors"]


def test_powered_armor_does_not_guard_the_ego(brawler):
    hero = brawler("Light Powered Armor").fight(confrontation=True)
    hero.do("add_hazard", "the jeering crowd")
    hero.move(0)
    assert hero.wounds == ["light"]


def test_a_pilot_suffers_side_effects_in_their_own_body(brawler):
    hero = brawler("Small Drone", "Steroid Booster")
    hero.do("use_item", "Small Drone")
    doses = [hero.do("use_item", "Steroid Booster") for _ in range(3)]
    assert doses[-1].skill == "tough"


def test_toxin_thrown_just_before_a_fight_hangs_over_its_first_rounds(brawler):
    hero = brawler("Toxin")
    hero.do("use_item", "Toxin")
    hero.fight(20, dice=[2, 3])
    assert (hero.rating(), hero.stakes().pool.modifier) == (15, -5)
    assert conditions(hero) == ["Toxin fumes"]
    for _ in range(3):
        hero.move(0)
    assert (hero.rating(), conditions(hero)) == (20, [])


def test_a_shield_raised_just_before_a_fight_stops_its_first_shots(brawler):
    hero = brawler("Kinetic Shield Projector")
    hero.do("use_item", "Kinetic Shield Projector")
    hero.fight(20, dice=[2, 3])
    assert hero.rating() == 15
    hero.move(-8)
    assert hero.wounds == []


def test_a_raised_shield_stops_turrets_unless_the_scene_has_ended(brawler):
    hero = brawler("Kinetic Shield Projector")
    hero.do("use_item", "Kinetic Shield Projector")
    hero.do("face_defenses", difficulty=8, dice=[2, 3])
    assert hero.wounds == []
    hero.do("end_fight")
    hero.do("use_item", "Kinetic Shield Projector")
    hero.do("end_scene")
    hero.do("face_defenses", difficulty=8, dice=[2, 3])
    assert hero.wounds == ["light"]


def test_raiders_can_be_fought_in_a_week_with_no_actions_left(brawler):
    hero = brawler()
    hero.do("switch_on", "The Wastes")
    hero.do("navigate_wastes", difficulty=20, dice=[3, 3]).choose("bail")
    hero.do("wastes_complication", "rogue AI")
    hero.do("fight_threat", "A rogue AI")
    assert hero.move(3).dealt == ("light",)
    refused(hero.game, "no more actions", hero.do, "search")


def test_a_knockout_between_moves_loses_the_fight(brawler):
    hero = brawler("Steroid Booster").fight()
    hero.do("use_item", "Steroid Booster")
    hero.do("use_item", "Steroid Booster")
    hero.do("use_item", "Steroid Booster", dice=[2, 2, 9, 9, 6, 6])
    assert (hero.wounds, hero.me) == (["debilitating"], None)
    other = brawler().fight()
    other.do("suffer_wound", severity="debilitating")
    assert other.me is None


def test_the_chem_pack_does_nothing_for_a_machine(game):
    game.week(1).create_character("Owen")
    game.week(1).create_character("A7705")
    refused(game, "machine", game.week(1).enhance, "tough", subject="A7705", who="Owen")


def test_the_unconscious_are_not_drawn_into_an_argument(game):
    game.week(1).create_character("Janos")
    hero, friend = Brawler(game), Brawler(game, who="Janos")
    hero.do("share_scene")
    friend.do("suffer_wound", severity="debilitating")
    hero.fight(confrontation=True)
    assert (bool(hero.me), friend.me) == (True, None)


def test_a_field_covers_the_scene_and_a_second_adds_nothing(game):
    game.week(1).create_character("Janos")
    hero, friend = Brawler(game, "Dampener"), Brawler(game, "Dampener", who="Janos")
    hero.do("use_item", "Dampener")
    assert friend.sources("sneak") == []
    hero.do("share_scene")
    assert friend.sources("sneak") == ["Dampener"] * 2
    friend.do("use_item", "Dampener")
    assert friend.sources("sneak") == ["Dampener"] * 2


def test_an_engineer_repairs_a_companion(game):
    game.week(1).create_character("A7705")
    hero, machine = Brawler(game, engineering=1), Brawler(game, who="A7705")
    machine.do("suffer_wound", severity="severe")
    repair = hero.do("recover", patient="A7705", difficulty=10, dice=[5, 5, 5])
    assert (repair.skill, machine.wounds) == ("engineering", [])
    hero.do("suffer_wound")
    refused(game, "Treat Wounds", machine.do, "recover", patient="Dillion")


def test_a_dose_taken_at_the_door_lasts_inside(brawler):
    hero = brawler("Reflex Booster")
    hero.do("use_item", "Reflex Booster")
    hero.do("navigate_location", "the annex", danger=1, obstacles=0)
    assert conditions(hero) == ["Reflex Booster"]
    hero.do("leave_location")
    assert conditions(hero) == []
    hero.do("use_item", "Reflex Booster")
    hero.do("travel", "the market")
    assert conditions(hero) == []


def test_using_what_does_not_fit_the_roll_is_refused(brawler):
    hero = brawler("Grapple")
    refused(hero.game, "Grapple does nothing for", hero.do, "sneak", using="Grapple")
    assert len(hero.do("use_skill", skill="athletics", using="Grapple").d10) == 3


def test_a_swarm_is_still_piloted_after_it_loses_a_drone(brawler):
    hero = brawler(character="Ramya", engineering=2).fight(piloting="Insect Drone")
    for _ in range(2):
        hero.move(-1)
        assert hero.sources("take_cover") == ["engineering"] * 2


@pytest.mark.parametrize("place", range(3))
def test_a_module_on_any_insect_serves_the_swarm(brawler, place):
    hero = brawler(character="Ramya")
    hero.do("acquire", "Armor Plating", host=hero.items("Insect Drone")[place].id)
    assert hero.fight(piloting="Insect Drone").me.defensive_dice == 1


def test_a_drones_kinetic_shield_guards_it_and_its_pilots_does_not(brawler):
    module = "Kinetic Shield Projector Module"
    hero = brawler("Medium Drone", "Kinetic Shield Projector (Personal)")
    hero.do("acquire", module, host="Medium Drone")
    hero.fight(piloting="Medium Drone")
    for _ in range(3):
        miss = hero.move(-16)
        assert miss.prompt.options == (module, "take it")
        miss.choose(module)
    assert hero.me.damage == ()
    assert hero.move(-16).result == "lost"


def test_a_pilot_resists_radiation_with_their_own_body(brawler):
    hero = brawler("Small Drone")
    hero.do("use_item", "Small Drone")
    assert hero.stakes("enter_radiation").skill == "tough"


def test_a_disguise_is_no_sneak_roll(brawler):
    hero = brawler("Dampener", "Cannon", "Small Drone")
    hero.do("use_item", "Dampener")
    hero.do("use_item", "Small Drone")
    disguise = hero.stakes("sneak", skill="deception")
    assert (disguise.skill, disguise.pool.sides) == ("deception", (10, 10))


def test_an_insect_is_rebuilt_with_an_engineer_roll(brawler):
    hero = brawler("Toolkit (Engineer)", character="Ramya", engineering=1)
    hero.do("damage", "Insect Drone")
    before = hero.game.character.resources
    assert hero.move(1, "repair", item="Insect Drone").action == "Engineer"
    assert hero.game.character.resources == before - 2
    assert not any(drone.broken for drone in hero.items("Insect Drone"))


def test_a_foes_powered_armor_is_no_help_against_a_jeering_crowd(brawler):
    hero = brawler().fight(confrontation=True, powered_armor="light")
    hero.do("add_hazard", "the jeering crowd")
    hero.move(0)
    assert hero.dealt() == ["light"]


def test_a_tie_says_why_nobody_is_hurt(brawler):
    assert "A tie: no wound" in repr(brawler().fight().move(0))


def test_a_drone_is_neither_launched_nor_landed_in_the_middle_of_combat(brawler):
    hero = brawler("Small Drone").fight()
    refused(hero.game, "as a combat begins", hero.do, "use_item", "Small Drone")
    hero.do("end_fight")
    hero.fight(piloting="Small Drone")
    refused(hero.game, "as a combat begins", hero.do, "stop_using", "Small Drone")
