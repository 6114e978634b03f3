"""Weapons, ammo, armor and devices in a fight."""

import pytest

from tests.support.ghosting import (
    BEST,
    BLANK,
    EVEN,
    HIT,
    MISS,
    WORST,
    aspects,
    bonuses,
    held,
    names,
)
from utopia_nb import PlayError
from utopia_nb.games.ghosting.rules.conflict.initiative import current, standing


def duel(scene, *their_gear, first="us", **options):
    """Against Rook, who has no skills and only this gear."""
    scene.meet("Rook", template="Hustler")
    scene.discard("ThotCom", owner="Rook")
    for name in their_gear:
        scene.acquire(name, owner="Rook", key="Rook's " + name)
    return scene.conflict(foes="Rook", first=first, **options)


def custom(scene, name="Cannon", owner="Samurai", **design):
    scene.design_gear(name, **design)
    scene.acquire(name, owner=owner)


@pytest.mark.parametrize(
    ("weapon", "armor", "apart", "ammo", "total"),
    [
        ("Smartgun", (), 1, 2, 4),
        ("Assault Rifle", (), 3, 4, 4),
        ("Shotgun", (), 0, 2, 6),
        ("Shotgun", (), 1, 2, 4),
        ("Sniper Rifle", (), 6, 2, 4),
        ("Striking Hawk", (), 0, 2, 4),
        ("Stauuer", ("Lined Coat",), 0, 4, 6),
        ("Stauuer", (), 0, 4, 4),
        ("Maeglin Enforcer", (), 0, 4, 6),
        ("Flechette Pistol", (), 0, 2, 6),
        ("Flechette Pistol", ("Lined Coat",), 0, 2, 4),
        ("Super Auto", (), 0, 6, 4),
        ("Concealed Weapon", (), 0, 2, 4),
        ("Blade", (), 0, 0, 3),
        ("Excalibur", ("Lined Coat",), 0, 0, 5),
        ("Shadow Dx", (), 0, 0, 6),
    ],
)
def test_each_weapon_attacks_with_its_stunts_and_marks_one_ammo(
    bare, weapon, armor, apart, ammo, total
):
    run, scene = bare(weapon)
    shot = duel(scene, *armor, apart=apart).attack("Rook", weapon=weapon, dice=MISS)
    assert shot.total == total - 4
    assert (held(run, weapon).capacity, held(run, weapon).left) == (ammo, max(0, ammo - 1))


def test_a_weapon_gives_nothing_to_an_attack_with_another(bare):
    _, scene = bare("Shotgun", "Smartgun")
    assert duel(scene).attack("Rook", weapon="Smartgun", dice=EVEN).total == 4


def test_micro_missiles_reach_two_zones_once(bare):
    run, scene = bare("Micro Missiles")
    fight = duel(scene, apart=3)
    with pytest.raises(PlayError, match="can only reach 2"):
        fight.attack("Rook", weapon="Micro Missiles")
    scene.move("Zone 2")
    assert fight.attack("Rook", weapon="Micro Missiles", dice=EVEN).total == 8
    assert names(run) == []


def test_an_empty_gun_is_refused_until_it_is_reloaded(bare):
    run, scene = bare("Shotgun")
    fight = duel(scene, apart=1)
    for turn in (1, 2):
        fight.attack("Rook", dice=MISS, key=turn)
        scene.skip_turn(key=turn)
    with pytest.raises(PlayError, match=r"is empty\. Reload first.*force=True"):
        fight.attack("Rook")
    assert scene.reload(dice=BLANK).opposition == 2
    assert held(run, "Shotgun").left == 2


def test_a_loaded_gun_is_drawn_for_free_and_no_gun_means_no_shot(bare):
    run, scene = bare("Smartgun", "Striking Hawk")
    fight = duel(scene, apart=1)
    for turn in (1, 2, 3):
        fight.attack("Rook", dice=MISS, key=turn)
        scene.skip_turn(key=turn)
    assert [held(run, gun).left for gun in ("Smartgun", "Striking Hawk")] == [0, 1]
    scene.end_conflict()
    assert held(run, "Smartgun").left == 2
    scene.ready("Smartgun", stowed=True)
    scene.discard("Striking Hawk")
    with pytest.raises(PlayError, match="has no gun"):
        scene.attack("Rook", skill="Shoot")


def test_autofire_trades_ammo_for_a_bonus_up_to_its_rank(bare):
    run, scene = bare("Assault Rifle", "Super Auto")
    fight = duel(scene)
    with pytest.raises(PlayError, match="at most 2 extra"):
        fight.attack("Rook", using=["Autofire +1", "Autofire zone"])
    assert fight.attack("Rook", using="Autofire +2", dice=MISS).total == 2
    scene.skip_turn()
    with pytest.raises(PlayError, match="has 1 ammo, and that takes 2"):
        fight.attack("Rook", using="Autofire +1", key=2)
    assert (
        fight.attack("Rook", weapon="Super Auto", using="Autofire +4", dice=MISS, key=3).total == 4
    )
    assert held(run, "Super Auto").left == 1
    scene.skip_turn(key=2)
    with pytest.raises(PlayError, match="at most 4 extra"):
        fight.attack("Rook", weapon="Super Auto", using=["Autofire +3", "Autofire zone"], key=4)


def test_autofire_on_a_zone_attacks_each_foe_and_drops_a_whole_mob(bare):
    run, scene = bare("Assault Rifle")
    fight = duel(scene, mob="Guards", count=5, apart=1)
    fight.attack("Guards", using="Autofire zone", dice=[1, 1, 1, 0, *BLANK, *MISS])
    assert list(run.rolls.task) == ["Samurai attacks Guards", "Samurai attacks Rook"]
    assert run.session.look().figure("Guards").out
    assert held(run, "Assault Rifle").left == 1


def test_style_can_save_ammo_or_waste_theirs_and_an_empty_foe_reloads(bare):
    run, scene = bare("Smartgun", ask=True)
    fight = duel(scene, "Smartgun", first="them", apart=1)
    fight.foe_turn(1, dice=HIT).choose("waste their ammo")
    assert held(run, "Smartgun", "Rook").left == 0
    scene.override(fate_points=0)
    fight.attack("Rook", dice=[-1, 0, 0, 0, *BLANK]).choose("save ammo").choose("Rook")
    assert held(run, "Smartgun").left == 2
    assert "Rook reloads" in repr(fight.foe_turn(2))


def test_recoil_costs_aspects_and_boosts_until_it_is_braced(bare):
    run, scene = bare()
    custom(scene, attack="Shoot", drawbacks="Strong Recoil", stunts="Extra Capacity")
    fight = duel(scene)
    scene.create_advantage("Covering Fire", skill="Shoot", dice=BLANK)
    assert aspects(run)["Covering Fire"].category == "boost"
    scene.skip_turn(key=1)
    fight.attack("Rook", dice=MISS)
    assert aspects(run)["Driven Back by Recoil"].hostile == 1
    scene.skip_turn(key=2)
    assert scene.brace("Cannon", dice=BEST).opposition == 4
    scene.skip_turn(key=3)
    scene.create_advantage("Pinned Down", skill="Shoot", dice=BLANK)
    assert aspects(run)["Pinned Down"].category == "situation"
    assert held(run, "Cannon").left == 1


def test_plain_recoil_is_braced_against_2(bare):
    _, scene = bare()
    custom(scene, attack="Shoot", drawbacks="Recoil")
    assert scene.brace("Cannon", dice=BEST).opposition == 2


def test_a_machine_gun_kicks_only_in_flesh(bare):
    run, scene = bare("Super Auto")
    with pytest.raises(PlayError, match="no recoil"):
        scene.brace("Super Auto")
    scene.override(cyberbody=False)
    assert scene.brace("Super Auto", dice=BEST).opposition == 2
    assert held(run, "Super Auto").item.braced


def test_soft_rounds_fare_worse_against_range_and_armor_and_wound_worse(bare):
    run, scene = bare("Ballistic Vest 2")
    fight = duel(scene, first="them", apart=2)
    custom(scene, owner="Rook", attack="Shoot", drawbacks="Limited Range", stunts="Hollowpoints")
    shot = fight.foe_turn(dice=MISS, bonus=-6)
    assert bonuses(shot) == {
        "Move": 3,
        "Limited Range": 2,
        "Ballistic Protection 2": 4,
        "other": -6,
        "Reduced Penetration": 2,
    }
    assert [a.severity for a in aspects(run).values() if a.severity] == ["moderate"]


def test_cover_is_worth_three_against_reduced_penetration(bare):
    run, scene = bare(ask=True)
    scene.create_advantage("Pillar", skill="Move", cover=True, dice=BEST)
    shot = duel(scene, "Flechette Pistol", first="them").foe_turn(dice=MISS)
    assert bonuses(shot.choose("invoke Pillar"))["Pillar"] == 3
    assert run.prompt


def test_a_stylish_parry_breaks_their_blade(bare):
    run, scene = bare("Excalibur", ask=True)
    duel(scene, "Blade", first="them").foe_turn(their_skill="Fight", dice=HIT).choose(
        "swordbreaker"
    )
    assert aspects(run)["Weapon Destroyed"].free == 1
    assert run.session.look().figure("Rook").gear == ()


@pytest.mark.parametrize(
    ("armor", "harm", "total"),
    [
        ("Ballistic Vest 1", "ballistic", 5),
        ("Ballistic Vest 2", "blade", 7),
        ("Ballistic Vest 2", "explosive", 3),
        ("Heavy Ballistic Vest 1", "explosive", 5),
        ("Heavy Ballistic Vest 2", "ballistic", 7),
        ("Lined Coat", "blade", 5),
        ("Flexible NanoScale 1", "blade", 5),
        ("Flexible NanoScale 2", "explosive", 7),
        ("Flexible NanoScale 2", "ballistic", 3),
        ("Combat Armor", "laser", 5),
        ("Combat Armor", "toxin", 5),
        ("Assault Armor", "explosive", 8),
        ("Assault Armor", "energy", 6),
        ("Dermal Plating 1", "ballistic", 3),
        ("Dermal Plating 2", "ballistic", 5),
        ("Dermal Plating 3", "ballistic", 7),
        ("Ballistic Armor", "ballistic", 5),
        ("Thermal Insulation 1", "heat", 5),
        ("Thermal Insulation 2", "heat", 7),
        ("Induction Shielding 1", "electrical", 5),
        ("Induction Shielding 2", "electrical", 7),
        ("Guardian L", "ballistic", 3),
    ],
)
def test_armor_only_helps_against_what_it_is_made_for(bare, armor, harm, total):
    _, scene = bare(armor)
    fight, skill = duel(scene, first="them"), "Fight" if harm == "blade" else "Shoot"
    custom(scene, owner="Rook", attack=skill, harm=None if harm == "blade" else harm)
    assert fight.foe_turn(their_skill=skill, dice=EVEN).total == total


@pytest.mark.parametrize("grade", [1, 2])
def test_sensor_defense_helps_against_guided_weapons(bare, grade):
    _, scene = bare("Micro Missiles")
    shot = duel(scene, f"Sensor Defense {grade}").attack("Rook", weapon="Micro Missiles", dice=MISS)
    assert (2 * grade, f"Sensor Protection {grade}") in shot.against_bonuses


def test_a_vest_stops_the_rounds_of_a_ballistic_gun(bare):
    _, scene = bare("Smartgun")
    shot = duel(scene, "Ballistic Vest 1").attack("Rook", weapon="Smartgun", dice=MISS)
    assert (2, "Ballistic Protection 1") in shot.against_bonuses


def test_only_the_best_worn_and_the_best_implanted_armor_count(bare):
    _, scene = bare("Lined Coat", "Ballistic Vest 2", "Dermal Plating 2", "Ballistic Armor")
    assert duel(scene, first="them").foe_turn(dice=EVEN).total == 3 + 4 + 2


@pytest.mark.parametrize(
    ("gear", "stunts", "attack", "skill"),
    [
        ("Dermal Plating 1", [], "Shoot", "Physique"),
        ("Dermal Plating 1", [], "Fight", "Fight"),
        ("Combat Cyborg", [], "Fight", "Physique"),
        ("Lined Coat", ["Armor Expert"], "Shoot", "Physique"),
        ("Blade", ["Armor Expert"], "Shoot", "Move"),
    ],
)
def test_some_defenses_roll_physique(bare, gear, stunts, attack, skill):
    _, scene = bare(gear)
    scene.override(skills={"Physique": 5}, stunts=stunts)
    assert duel(scene, first="them").foe_turn(their_skill=attack, dice=EVEN).skill == skill


def test_armor_is_offered_against_a_hazard(bare):
    _, scene = bare("Lined Coat")
    assert (
        scene.defend("turret", skill="Move", using="Ballistic Protection 1", dice=EVEN).total == 5
    )


def test_a_grenade_joins_the_order_and_hits_friends_too(bare):
    run, scene = bare("Grenade")
    fight = duel(scene)
    scene.trigger("Grenade", dice=BLANK)
    play = run.session.look()
    assert (names(run), play.figure(current(play).turn).name) == ([], "Magma Carta Hand Grenade")
    blast = fight.attack("Rook", dice=[-1, -1, 0, 0, *BLANK, *EVEN])
    assert (blast.skill, blast.total) == ("Explode", 2)
    assert run.character.stress == {"physical": (1,)}
    assert len(standing(run.session.look())) == 2


@pytest.mark.parametrize(
    ("device", "apart", "skill", "total", "defense", "kept"),
    [
        ("Stunner", 0, "Stun", 4, "Physique", True),
        ("Mini Missile", 6, "Explode", 4, "Move", False),
        ("EMP Mortar", 6, "EMP", 6, "Physique", False),
    ],
)
def test_an_effect_skill_rolls_for_itself(bare, device, apart, skill, total, defense, kept):
    run, scene = bare(device)
    fight = duel(scene, "Cyberlimb", apart=apart)
    scene.trigger(device, dice=[] if skill == "EMP" else BLANK)
    roll = fight.attack("Rook", dice=EVEN)
    assert (roll.skill, roll.total, roll.against_bonuses[0][1]) == (skill, total, defense)
    assert bool(names(run)) == kept


def test_a_mini_missile_hits_the_whole_zone(bare):
    run, scene = bare("Mini Missile")
    fight = duel(scene, mob="Guards", apart=6)
    scene.trigger("Mini Missile", dice=BLANK)
    fight.attack("Rook", dice=MISS + MISS)
    assert sum("attacks" in task for task in run.rolls.task) == 2


def test_an_emp_needs_implants_to_harm(bare):
    _, scene = bare("EMP Mortar")
    fight = duel(scene, apart=2)
    scene.trigger("EMP Mortar")
    with pytest.raises(PlayError, match="no implants"):
        fight.attack("Rook")


def test_a_robot_takes_turns_with_only_its_own_skills(bare):
    _, scene = bare("Guardian L")
    fight = duel(scene)
    scene.deploy("Guardian L")
    with pytest.raises(PlayError, match="already been sent in"):
        scene.deploy("Guardian L", key=2)
    scene.skip_turn()
    with pytest.raises(PlayError, match="no rating in Hack"):
        scene.overcome(skill="Hack")
    pinned = fight.create_advantage("Pinned", skill="Shoot", dice=BLANK)
    assert (pinned.total, pinned.task) == (4, "Pinned (Benetech Guardian L)")


def test_a_robot_is_bad_at_what_needs_hands(bare):
    _, scene = bare("Guardian L")
    duel(scene)
    scene.deploy("Guardian L")
    scene.skip_turn()
    clumsy = scene.overcome("a latch", skill="Move", using="Benetech Guardian L", dice=BLANK)
    assert clumsy.total == 2 - 2


def test_a_hostile_vectordyne_needs_a_big_gun_and_defends_twice(bare):
    _, scene = bare("Smartgun")
    fight = scene.face_machine("Shadow Dx")
    assert fight.foe_turn(dice=BEST + WORST).opposition == 3 + 2 - 4
    with pytest.raises(PlayError, match="weak spot"):
        fight.attack("Terradyne Shadow Dx")
    shot = fight.attack("Terradyne Shadow Dx", force=True, dice=BLANK + WORST + BLANK)
    assert (shot.opposition, shot.against_bonuses[-1]) == (3, (3, "Vehicle Armor"))


def test_assault_armor_needs_a_weak_spot_while_it_is_worn(bare):
    _, scene = bare("Smartgun")
    fight = duel(scene, "Assault Armor")
    with pytest.raises(PlayError, match="weak spot"):
        fight.attack("Rook")
    scene.discard("Assault Armor", owner="Rook")
    assert fight.attack("Rook", dice=EVEN).shifts == 4


def test_the_last_weapon_used_stays_in_hand_and_its_ammo_can_be_set(bare):
    run, scene = bare("Smartgun", "Assault Rifle")
    fight = duel(scene)
    fight.attack("Rook", weapon="Assault Rifle", dice=MISS)
    scene.skip_turn()
    fight.attack("Rook", dice=MISS, key=2)
    assert held(run, "Assault Rifle").left == 2
    with pytest.raises(PlayError, match="at most 4"):
        scene.set_ammo("Assault Rifle", left=5)
    scene.set_ammo("Assault Rifle", left=0)
    assert held(run, "Assault Rifle").left == 0


@pytest.mark.parametrize(("earlier", "out"), [(2, True), (1, False)])
def test_a_zone_hit_on_a_hurt_mob_counts_its_open_boxes(bare, earlier, out):
    run, scene = bare("Assault Rifle")
    scene.conflict(mob="Guards", count=3, quality="good", apart=1, first="us")
    assert scene.attack("Guards", bonus=earlier, dice=EVEN).shifts == earlier
    scene.skip_turn()
    assert run.session.look().figure("Guards").stress == {"physical": (earlier,)}
    scene.attack("Guards", using="Autofire zone", bonus=2, dice=EVEN, key=2)
    assert list(run.rolls.shifts) == [earlier, 2]
    guards = run.session.look().figure("Guards")
    assert (guards.out, guards.members) == (out, 3)
