"""Gear that counts only for some attacks, only once, or from when it is put on."""

import pytest

from utopia_nb import PlayError

BLADES = "Cybernetic Legs: Blades"


def test_leg_blades_add_dice_only_to_kicks(brawler):
    r = brawler("Cybernetic Legs", BLADES, "Knife")
    assert r.sources("use_skill", skill="unarmed combat") == []
    assert r.sources("use_skill", skill="unarmed combat", using=[BLADES]) == [BLADES] * 2
    r.fight()
    assert r.sources(weapon=BLADES) == [BLADES] * 2
    assert r.sources(weapon="Knife") == r.sources(weapon="unarmed") == []


def test_a_taser_takes_no_second_shock_module(brawler):
    r = brawler("Taser")
    with pytest.raises(PlayError, match="already has its own Shock Module"):
        r.do("acquire", "Shock Module", host="Taser")
    r.do("acquire", "Shock Module", host="Taser", force=True)
    r.fight().move(1, weapon="Taser")
    assert r.dealt() == ["medium"]


def test_armor_put_on_in_a_fight_gives_its_dice_once(brawler):
    r = brawler("Light Armor")
    r.do("stow", "Light Armor")
    assert r.fight().me.defensive_dice == 0
    for rule in ("equip", "stow", "equip"):
        r.do(rule, "Light Armor")
        assert r.me.defensive_dice == 1
    r.do("acquire", "Tactical Armor")
    assert r.me.defensive_dice == 3
