import pytest

from utopia_nb import PlayError
from utopia_nb.games.utopia.rules.people.npcs import Npc


def test_milos_kill_shot(brawler):
    r = brawler(character="Milo").fight()
    r.move(1, "take_cover")
    with pytest.raises(PlayError, match="2 moves in a row"):
        r.do("kill_shot")
    r.move(-3, "look_for_an_opening").choose("defend", dice=[3, 2, 2])
    shot = r.move(5, "kill_shot")
    assert (shot.dealt, shot.result) == (("debilitating",), "won")


def test_a_wound_an_attempt_or_a_crowd_spoils_a_kill_shot(brawler):
    r = brawler(character="Milo").fight()
    for margin, rule in ((0, "attack"), (-1, "attack"), (0, "attack"), (0, "attack")):
        r.move(margin, rule)
    assert r.me.unhurt == 2
    r.move(0, "kill_shot")
    assert r.me.unhurt == 0
    r.do("add_foe", "another")
    with pytest.raises(PlayError, match="single foe"):
        r.do("kill_shot")


def test_the_chem_packs_three_uses_are_shared(brawler):
    r = brawler(character="Owen")
    r.do("enhance", "dodge")
    r.fight()
    assert r.sources("take_cover") == ["Enhanced dodge"] * 2
    hit = r.move(5)
    assert hit.prompt.options == ("impair", "wound")
    hit.choose("impair")
    assert (r.dealt(), r.rating()) == ([], 7)
    assert r.move(6).choose("sedate").result == "won"
    r.fight()
    assert (r.sources("take_cover"), r.move(6).prompt) == ([], None)


def test_a_chem_pack_sedates_three_times_a_week(brawler):
    r = brawler(character="Owen")
    for _ in range(3):
        assert r.fight().move(6).choose("sedate").result == "won"
    assert r.fight().move(6).prompt is None


def test_an_enhanced_npc_is_more_determined_for_a_while(brawler):
    r = brawler(character="Owen")
    r.do("meet", "Mao", determination=1)
    r.do("enhance", subject="Mao")
    assert r.play.named(Npc, "Mao").determination == 3
    r.week.close()
    assert r.play.named(Npc, "Mao").determination == 1


def test_a_medic_patches_a_wound_from_cover_and_any_wound_at_rest(brawler):
    r = brawler(character="Jamie").fight()
    r.move(-11)
    r.move(-12, "take_cover").choose("take it").choose("severe")
    assert (r.wounds, r.game.character.tally["Combat Medic"]) == (["severe"], 1)
    r.do("end_fight")
    r.do("recover")
    assert r.wounds == []


@pytest.mark.parametrize(
    ("choice", "dice", "bonus"), [("defensive dice", 2, []), ("attack die", 0, ["Forge Pack"])]
)
def test_forge_pack(brawler, choice, dice, bonus):
    r = brawler(character="Santiago").fight()
    r.started.choose(choice)
    assert (r.me.defensive_dice, r.sources()) == (dice, bonus)


def test_press_the_attack_waits_for_the_next_attack(brawler):
    r = brawler(character="Idara").fight()
    r.move(6)
    r.move(1, "take_cover")
    assert r.stakes().advantages == ["Press the Attack"]
    r.move(5)
    assert r.stakes().advantages == []


def test_a_tanker_who_wins_in_two_moves_shrugs_it_off(brawler):
    r = brawler(character="A7705").fight()
    for margin in (-1, -6, -16, -16):
        r.move(margin)
    assert (r.move(16).result, r.wounds) == ("won", ["light"])


@pytest.mark.parametrize(("second", "result"), [(0, "lost"), (-16, "died")])
def test_a_tanker_who_does_not_falls(brawler, second, result):
    r = brawler(character="A7705").fight()
    r.move(-16)
    r.move(second)
    assert r.move(0).result == result


def test_gas_fells_an_unmasked_foe_in_round_7(brawler):
    r = brawler(character="Sam").fight()
    r.started.choose("spread poison")
    assert [r.move(0).result for _ in range(6)] == [None] * 5 + ["won"]
    assert r.wounds == []


def test_gas_reaches_an_ally_who_has_no_breather(brawler):
    r = brawler(character="Sam")
    r.do("meet", "Mao")
    r.fight(allies=["Mao"]).started.choose("spread poison")
    r.do("acquire", "Breather")
    r.move(0)
    assert r.wounds == ["light"]


def test_a_swarm_fights_with_engineering_and_loses_a_drone_a_wound(brawler):
    r = brawler("Tactical Armor", character="Ramya", engineering=2).fight(piloting="Insect Drone")
    assert (r.sources("take_cover"), r.stakes().advantages) == (["engineering"] * 2, ["the swarm"])
    r.move(-16)
    r.move(-1)
    assert r.stakes().advantages == []
    assert (r.move(-1).result, r.wounds) == ("lost", [])
    assert [drone.broken for drone in r.items("Insect Drone")] == [True] * 3


def test_armed_drones_at_your_side_add_a_die(brawler):
    r = brawler(character="Ramya").fight(allies=["Insect Drone"])
    assert (r.stakes().advantages, r.sources()) == (["Insect Drone"], [])
    r.do("acquire", "Weapon Module", host=r.items("Insect Drone")[1].id)
    r.do("acquire", "Taser", host="Weapon Module")
    assert r.sources() == ["Insect Drone"]


def test_a_piloted_insect_sneaks_with_engineering(brawler):
    r = brawler(character="Ramya")
    r.do("use_item", r.items("Insect Drone")[0].id)
    assert r.stakes("sneak").skill == "engineering"


def test_a_piloted_insect_with_a_relay_still_hacks_with_hacking(brawler):
    r = brawler(character="Ramya", hacking=1, engineering=3)
    insect = r.items("Insect Drone")[0].id
    r.do("acquire", "Hacking Relay Module", host=insect)
    r.do("use_item", insect)
    assert r.sources("hack", system="the terminal") == ["hacking"]


def test_a_larger_drone_has_a_track_of_its_own(brawler):
    r = brawler("Medium Drone").fight(piloting="Medium Drone")
    r.move(-6)
    assert ([wound.severity for wound in r.me.damage], r.wounds) == (["medium"], [])
    assert (r.move(-16).result, r.items("Medium Drone")[0].broken) == ("lost", True)


def test_telekinetic_force_spends_the_pool(brawler):
    r = brawler(character="Alejandra", unarmed_combat=2).fight()
    assert r.sources(weapon="telekinetic force") == ["psychic"]
    assert r.move(6, weapon="telekinetic force").dealt == ("medium",)
    assert r.game.character.tally["psychic dice spent"] == 1


def test_a_cybernetic_body_ignores_gas_and_is_repaired(brawler):
    r = brawler(character="Tanis and Fiddle", medicine=1).fight(cybernetic=True)
    r.do("add_hazard", "gas", gas=True)
    r.move(-6)
    r.do("end_fight")
    with pytest.raises(PlayError, match="needs an engineer"):
        r.do("treat_wounds")
    assert (r.wounds, r.stakes("recover").skill) == (["medium"], "engineering")
    r.move(1, "recover")
    assert r.wounds == []


def test_a_piloted_insect_attacks_with_its_taser_and_engineering(brawler):
    r = brawler(character="Ramya", engineering=2, melee_weapons=3)
    r.do("acquire", "Weapon Module", host=r.items("Insect Drone")[0].id)
    r.do("acquire", "Taser", host="Weapon Module")
    r.fight(piloting="Insect Drone")
    assert r.sources(weapon="Taser") == r.sources("take_cover") == ["engineering"] * 2
    assert r.move(3, weapon="Taser").dealt == ("medium",)
