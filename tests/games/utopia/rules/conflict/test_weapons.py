import pytest

from tests.support.clicker import Clicker
from utopia_nb import PlayError


@pytest.mark.parametrize(
    "name", ["Knife", "Baton", "Mundane Melee Item", "Exotic Melee Weapon", "Hard Light Blade"]
)
def test_a_melee_weapon_lets_its_skill_attack(brawler, name):
    r = brawler(melee_weapons=2).fight()
    with pytest.raises(PlayError, match="no weapon"):
        r.do("attack", skill="melee weapons")
    r.do("acquire", name)
    assert r.sources() == ["melee weapons"] * 2


def test_a_pistol_at_100_meters_is_out_of_range(brawler):
    r = brawler("Pistol").fight()
    assert r.stakes(distance=100).disadvantages == ["out of range"]
    assert r.stakes(distance=50).disadvantages == []
    r.do("acquire", "Variable Sights")
    assert r.stakes(distance=100).disadvantages == []


@pytest.mark.parametrize(
    ("items", "dealt"),
    [(["SMG"], 2), (["Pistol", "Bullet Storm Module"], 2), (["SMG", "Bullet Storm Module"], 3)],
)
def test_rapid_fire(brawler, items, dealt):
    r = brawler(*items).fight()
    assert r.stakes(rapid_fire=True).disadvantages == ["rapid fire"]
    assert r.move(2, rapid_fire=True).dealt == ("light",) * dealt
    assert r.move(2).dealt == ("light",)


@pytest.mark.parametrize(
    ("items", "args", "dealt"),
    [
        (["Shotgun"], {}, "severe"),
        (["Shotgun"], {"weapon": "unarmed"}, "medium"),
        (["Taser"], {}, "severe"),
        (["Pistol", "Shock Module"], {}, "severe"),
        (["Knife", "Gore Module"], {}, "severe"),
        (["Knife", "Gore Module", "Shock Module"], {}, "debilitating"),
        (["Pistol", "Arc Energy Weapon Upgrade"], {}, "light"),
        (["Rifle"], {"advantage": 1}, "severe"),
        (["Rifle"], {"advantage": 1, "disadvantage": 1}, "medium"),
    ],
)
def test_severity_shifts(brawler, items, args, dealt):
    assert brawler(*items).fight().move(7, **args).dealt == (dealt,)


def test_an_arc_weapon_adds_two_dice(brawler):
    name = "Arc Energy Weapon Upgrade"
    assert brawler("Pistol", name).fight().sources() == [name] * 2


def test_a_shock_only_knocks_out(brawler):
    assert "out cold" in repr(brawler("Taser").fight().move(12))


def test_attack_dice_come_only_with_the_weapon(brawler):
    r = brawler("Cannon", "Sniper Rifle").fight(ambush=True)
    assert r.sources(weapon="Cannon") == ["Cannon"] * 2
    assert r.sources(weapon="Sniper Rifle") == ["Sniper Rifle"]
    assert r.stakes("take_cover").disadvantages == ["Cannon"]
    r.move(0)
    assert r.sources(weapon="Sniper Rifle") == []
    assert r.sources(weapon="Sniper Rifle", using="Sniper Rifle") == ["Sniper Rifle"]
    r.do("acquire", "Targeting Sensors")
    assert r.sources(weapon="unarmed") == ["Targeting Sensors"]
    r.do("acquire", "Targeting Sensors: Advanced")
    assert r.sources(weapon="unarmed") == ["Targeting Sensors: Advanced"] * 2


def test_rampage_adds_a_light_wound_to_any_foe(brawler):
    r = brawler("Assault Rifle").fight(5)
    r.do("add_foe", "boss", difficulty=17)
    r.do("attack", dice=[9, 8]).choose("boss")
    assert (r.dealt(0), r.dealt(1)) == (["severe"], ["light"])


def test_a_launcher_hits_three(brawler):
    r = brawler("Pistol", "Explosive Launcher").fight()
    for name in "abc":
        r.do("add_foe", name, difficulty=10)
    r.do("attack", dice=[5, 5, 1, 1]).choose("a").choose("b").choose("c")
    assert [r.dealt(n) for n in range(4)] == [[], ["light"], ["light"], ["light"]]


def test_reflexes_reroll_ones_and_twos_once(brawler):
    r = brawler("Knife", "Reflex Enhancement Module", melee_weapons=1).fight()
    hit = r.do("attack", dice=[1, 7, 2, 8, 1])
    assert (hit.d10, hit.d6, hit.complication) == ((8, 7), (1,), False)
    assert r.do("attack", dice=[3, 7, 3]).total == 13


def test_a_stabilizer_offers_the_two_worst_dice(brawler):
    r = brawler("Pistol", "Recoil Stabilizer", ranged_weapons=1).fight()
    hit = r.do("attack", dice=[2, 7, 1]).choose("reroll 2", dice=[6, 5])
    assert (hit.total, r.dealt()) == (18, ["medium"])
    options = r.do("attack", dice=[2, 2, 1]).prompt.options
    assert [each for each in options if "reroll" in each] == ["reroll 2", "reroll 1"]


def test_poison_ticks_three_times_and_a_miss_spends_a_dart(brawler):
    r = brawler("Dart Launcher", "Poison Darts").fight()
    assert r.move(15, weapon="Dart Launcher").dealt == ("light",)
    for _ in range(4):
        r.move(0, weapon="Dart Launcher")
    assert r.dealt() == ["light", "light", "medium", "medium"]
    assert r.items("Poison Darts")[0].quantity == 5


def test_sleep_needs_a_margin_of_5(brawler):
    r = brawler("Shotgun", "Dart Launcher Upgrade", "Sleep Darts").fight()
    assert r.move(4, darts="Sleep Darts").dealt == ("light",)
    assert r.move(5, darts="Sleep Darts").result == "won"


def test_a_sleeper_can_be_woken_after_a_minute(brawler):
    r = brawler("Dart Launcher", "Sleep Darts").fight(5)
    r.do("add_foe", "boss", difficulty=10)
    r.do("attack", weapon="Dart Launcher", dice=[5, 5])
    early = r.do("dash", to="pursue", dice=[1, 9])
    assert "wake" not in early.prompt.options
    early.undo()
    for _ in range(5):
        r.move(1, "dash", to="pursue")
    r.do("dash", to="pursue", dice=[1, 9]).choose("wake")
    assert [foe.out for foe in r.foes] == ["", ""]


def test_toxin_darts_do_not_stack(brawler):
    r = brawler("Dart Launcher", "Toxin Darts").fight()
    r.move(1, weapon="Dart Launcher", then=[3, 4])
    r.move(1, weapon="Dart Launcher")
    assert r.rating() == 3


def test_a_raging_foe_turns_on_another(brawler):
    r = brawler("Dart Launcher", "Rage Darts").fight(determination=2)
    r.do("add_foe", "boss", difficulty=15)
    r.do("attack", weapon="Dart Launcher", dice=[6, 6, 9, 9, 2, 2])
    assert r.dealt(1) == ["medium"]


def test_rage_lasts_six_rounds(brawler):
    r = brawler("Dart Launcher", "Rage Darts", ranged_weapons=3, dodge=3).fight(determination=1)
    r.do("add_foe", "boss", difficulty=26)
    turns = [r.move(1, weapon="Dart Launcher"), *(r.move(1, "take_cover") for _ in range(7))]
    assert ["raging attacks boss" in repr(turn) for turn in turns] == [True] * 6 + [False] * 2


@pytest.mark.parametrize("d6", range(1, 6))
def test_an_explosive_rolls_its_blast_against_every_foe(brawler, d6):
    name = f"Explosive ({d6}d6)"
    r = brawler(name, science=3, engineering=1, ranged_weapons=3).fight()
    r.do("add_foe", "boss", difficulty=15)
    assert r.sources(weapon=name) == ["blast"] * d6 + ["science", "engineering"]
    r.move(7, weapon=name)
    assert (r.dealt(0), r.dealt(1), r.items(name)) == (["medium"], ["light"], [])


def test_the_thrower_can_be_caught_in_the_blast(brawler):
    r = brawler("Grenade").fight()
    r.do("attack", weapon="Grenade", in_the_blast=True, dice=[6, 6, 2, 4, 4])
    assert r.wounds == ["medium"]


def test_shrapnel_and_acid(brawler):
    r = brawler("Grenade", "Shrapnel", "Acid").fight()
    r.move(1, weapon="Grenade")
    assert r.dealt() == ["light", "medium", "light"]


def test_acid_burns_for_three_turns(brawler):
    r = brawler("Grenade", "Acid").fight()
    turns = [r.move(1, weapon="Grenade"), *(r.move(0, "take_cover") for _ in range(4))]
    assert ["acid" in repr(turn) for turn in turns] == [True] * 3 + [False] * 2


def test_an_emp_stuns_for_six_rounds_or_knocks_out(brawler):
    r = brawler("Grenade", "EMP").fight()
    r.move(10, weapon="Grenade")
    assert [r.move(-1).taken for _ in range(7)] == [()] * 6 + [("light",)]
    assert brawler("Grenade", "EMP").fight().move(11, weapon="Grenade").result == "won"


def test_explosive_toxin_works_on_a_miss_but_not_through_a_mask(brawler):
    r = brawler("Grenade", "Explosive: Toxin").fight()
    r.do("add_foe", "masked", difficulty=10, masked=True)
    r.move(0, weapon="Grenade", then=[2, 3])
    assert (r.rating(0), r.rating(1)) == (5, 10)


def test_a_harmless_sleep_bomb_leaves_no_wounds(brawler):
    r = brawler()
    r.do("override", resources=20)
    r.do(
        "buy", "Grenade", upgrades=["Sleep Gas"], harmless=True, barter=False, dice=[9, 9, 2, 2, 2]
    )
    hit = r.fight().move(6, weapon="Grenade")
    assert (hit.result, hit.dealt) == ("won", ())


def test_time_stop_needs_no_roll(brawler):
    r = brawler("Grenade", "Time Stop").fight(99)
    assert (r.do("attack", weapon="Grenade").result, len(r.game.rolls)) == ("won", 0)


def test_exoskeletal_limbs_attack_with_science_and_help_only_out_of_combat(brawler):
    r = brawler("Exoskeletal Limbs", science=2)
    assert r.stakes("use_skill", skill="science").advantages == ["Exoskeletal Limbs"]
    r.fight()
    assert (r.sources(), r.stakes().advantages) == (["science"] * 2, [])


def test_restraining_arms_subdue_flesh_on_a_medium_hit(brawler):
    r = brawler("Cybernetic Arm", "Cybernetic Arm", "Cybernetic Arms: Restraining")
    assert r.fight(cybernetic=True).move(6).prompt is None
    r.do("end_fight")
    assert r.fight().move(5).prompt is None
    assert r.move(6).choose("restrain").result == "won"


@pytest.mark.parametrize(("margin", "rating"), [(1, 9), (6, 7), (11, 5), (16, 3)])
def test_biohack_works_once_on_a_foe(brawler, margin, rating):
    r = brawler("Data Stream", "Data Stream: Biohack").fight(confrontation=True)
    r.move(-1, "biohack")
    r.move(margin, "biohack")
    assert (r.rating(), r.dealt(), r.wounds) == (rating, [], ["light"])
    with pytest.raises(PlayError, match="only once"):
        r.do("biohack")


def test_a_turret_fires_first_and_breaks_on_a_severe_loss(brawler):
    r = brawler("Turret").fight(15, dice=[9, 9, 3])
    assert r.dealt() == ["medium"]
    r.move(0, then=[1, 1, 2])
    assert (r.items("Turret")[0].broken, r.wounds) == (True, [])


def test_a_torso_turret_uses_its_owners_skill_and_its_weapon(brawler):
    r = brawler(
        "Cybernetic Torso", "Cybernetic Torso: Deployable Turret", "Shotgun", ranged_weapons=1
    )
    r.do("install", "Shotgun", host="Cybernetic Torso: Deployable Turret")
    r.fight(dice=[5, 5, 1])
    assert (r.dealt(), r.stakes().skill) == (["medium"], "unarmed combat")


def test_an_enemy_in_powered_armor_soaks_each_hit(brawler):
    r = brawler().fight(powered_armor="heavy")
    assert r.move(9, then=[2, 2]).dealt == ("light",)


def test_like_weapons_are_listed_once_and_an_upgraded_one_apart(brawler):
    r = brawler("Pistol", "Pistol", "Pistol", "Variable Sights").fight()
    listed = [each.text for each in Clicker(r.game).page.select("[name=weapon] option")][-3:]
    assert listed == ["Pistol + Variable Sights", "Pistol", "Unarmed"]
