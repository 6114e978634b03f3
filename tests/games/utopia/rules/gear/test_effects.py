"""What equipment does once it is owned."""

import itertools

import pytest

from tests.support.gear_helpers import WIN, item, items, next_week, refused, shopper
from utopia_nb import Campaign, catalog
from utopia_nb.games.utopia.rules.gear.bonuses import wielding
from utopia_nb.games.utopia.rules.gear.items import Item, reach, weekly_uses, works
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, fixed_difficulty, stakes_of

_keys = itertools.count()


@pytest.fixture
def game(start):
    return shopper(start(ask=False))


def gain(week, *names):
    return [week.acquire(name, key=next(_keys)) for name in names]


def use(week, name, **options):
    return week.use_item(name, key=next(_keys), **options)


def pool(game, skill, *using, action="Use a Skill", tags=()):
    check = Check(action, skill, fixed_difficulty(10), tags=set(tags))
    return str(stakes_of(game.session.look(), check, How(using=using)).pool)


@pytest.mark.parametrize(
    ("gear", "skill", "d6"),
    [
        (["Cybernetic Eyes"], "investigation", 1),
        (["Cybernetic Eyes", "Cybernetic Eyes: Forensic Issue", "HUD"], "investigation", 3),
        (["Cybernetic Eyes", "Cybernetic Eyes: Military Issue"], "ranged weapons", 1),
        (["HUD", "HUD"], "investigation", 1),
        (["Cybernetic Arm", "Cybernetic Arm"], "unarmed combat", 1),
        (["Cybernetic Arm", "Cybernetic Arms: Blades"], "melee weapons", 1),
        (["Cybernetic Arm", "Cybernetic Arms: Strength"], "unarmed combat", 2),
        (
            [
                "Cybernetic Arm",
                "Cybernetic Arms: Blades",
                "Cybernetic Legs",
                "Cybernetic Legs: Blades",
            ],
            "melee weapons",
            1,
        ),
        (["Immune Booster"], "tough", 1),
    ],
)
def test_dice_that_come_by_themselves(game, week, gear, skill, d6):
    gain(week, *gear)
    assert len(week.use_skill("x", skill=skill).d6) == d6
    assert pool(game, "bartering") == "2d10"


@pytest.mark.parametrize(
    ("gear", "skill", "dice"),
    [
        (["Bio-monitor"], "investigation", "3d10"),
        (["Broadcast Hub"], "persuasion", "3d10"),
        (["Cam Bot"], "investigation", "3d10"),
        (["Camera"], "investigation", "3d10"),
        (["Grapple"], "athletics", "3d10"),
        (["Heat Sensors"], "investigation", "3d10"),
        (["Holoprojector"], "deception", "3d10"),
        (["Jump Enhancers"], "athletics", "3d10"),
        (["Spider Climb Kit"], "athletics", "3d10"),
        (["Toolkit (Surgeon)"], "medicine", "3d10"),
        (["Camera", "Facial Recognition Module"], "persuasion", "2d10 + 1d6"),
        (["Cybernetic Arm", "Cybernetic Arms: Strength"], "athletics", "2d10 + 2d6"),
        (["Cybernetic Legs"], "athletics", "3d10"),
        (["Cybernetic Legs", "Cybernetic Legs: Grapple"], "athletics", "3d10"),
        (["Cybernetic Legs", "Cybernetic Legs: Sprinting"], "athletics", "2d10 + 2d6"),
    ],
)
def test_help_that_is_offered(game, week, gear, skill, dice):
    gain(week, *gear)
    assert (pool(game, skill), pool(game, skill, gear[-1])) == ("2d10", dice)


def test_legs_help_a_dash_unasked(game, week):
    gain(week, "Cybernetic Legs", "Cybernetic Legs: Sprinting", "Cybernetic Legs: Grapple")
    assert pool(game, "athletics", action="Dash") == "3d10 + 2d6"
    dash = Check("Dash", "athletics", fixed_difficulty(10))
    stakes = stakes_of(game.session.look(), dash, How(using="Cybernetic Legs: Grapple"))
    assert stakes.advantages == ["Cybernetic Legs", "Cybernetic Legs: Grapple"]


def test_a_keepsake_helps_the_skills_it_names(game, week):
    week.acquire("Lockpicks", helps="sneak")
    assert (pool(game, "sneak", "Lockpicks"), pool(game, "tough", "Lockpicks")) == ("3d10", "2d10")


def test_stowed_broken_and_loose_things_do_nothing(game, week):
    gain(week, "Cybernetic Eyes: Forensic Issue", "HUD")
    week.stow("HUD")
    assert pool(game, "investigation") == "2d10"
    week.equip("HUD")
    assert pool(game, "investigation") == "2d10 + 1d6"
    week.damage("HUD")
    assert pool(game, "investigation") == "2d10"


def test_a_module_on_a_weapon_helps_only_that_weapon_and_the_best_counts(game, week):
    gain(week, "Pistol", "Rifle")
    week.acquire("Targeting Sensors: Advanced", host="Pistol")
    week.acquire("Targeting Sensors", host="clothing")
    pools = [
        pool(game, "ranged weapons", action="Attack", tags=wielding(game.session.look(), gun))
        for gun in (item(game, "Pistol"), item(game, "Rifle"))
    ]
    assert pools == ["2d10 + 2d6", "2d10 + 1d6"]


@pytest.mark.parametrize(("name", "d6"), [("Camouflage Field Generator", 4), ("Dampener", 2)])
def test_a_roll_can_switch_a_device_on_for_the_scene(game, week, name, d6):
    gain(week, name)
    assert not week.sneak("a").d6
    assert len(week.sneak("b", using=name).d6) == d6
    game = Campaign.open(game.path, ask=False)
    week = game.week(1)
    assert len(week.sneak("c", using=name).d6) == d6
    week.end_scene()
    assert not week.sneak("d").d6
    use(week, name)
    use(week, name)
    assert pool(game, "sneak") == f"2d10 + {d6}d6"
    refused(game, "no uses left", use, week, name)
    week.damage(name)
    assert pool(game, "sneak") == "2d10"


@pytest.mark.parametrize(
    "name",
    [
        "Anti-gravity Field Generator",
        "Hard Light Shield Projector",
        "Hard Light Shield Projector Module",
        "Portable Hologram Projector",
    ],
)
def test_three_uses_a_week(game, week, name):
    gain(week, name)
    for _ in range(3):
        use(week, name)
    refused(game, "no uses left", use, week, name)
    assert "switches on" in repr(use(next_week(game), name))


def built(start, origin, **build):
    game = start(None, begin=False, ask=False)
    game.week(1).create_character("Ash", origin=origin, specialization="Machinist", **build)
    game.week(1).begin(dice=[4, 1, 1])
    return game


@pytest.fixture
def machinist(start):
    game = built(start, "Hydro-Farmer")
    return game, game.week(1)


def test_tinker_adds_uses_before_they_are_multiplied(machinist):
    game, week = machinist
    gain(week, "Dampener", "Power Storage Module")
    assert weekly_uses(game.session.look(), item(game, "Dampener")) == 6
    assert week.tinker("Dampener", improve="uses", dice=[9, 9, 2]).difficulty == 15
    week.acquire("Synthite", packs=2)
    week.install("Synthite")
    assert weekly_uses(game.session.look(), item(game, "Dampener")) == (3 + 2) * 2 * 3
    assert item(game, "Synthite").quantity == 1


def test_a_new_tweak_replaces_the_old_but_a_failure_keeps_it(machinist):
    game, week = machinist
    gain(week, "Rifle", "Variable Sights", "Dampener", "Breather")
    week.tinker("Dampener", improve="dice", difficulty=1)
    assert pool(game, "sneak", "Dampener").endswith("3d6")
    week.tinker("Rifle", improve="range", difficulty=1)
    week.tinker("Rifle", improve="dice", difficulty=99, key=2)
    assert reach(game.session.look(), item(game, "Rifle")) == 800
    next_week(game).tinker("Rifle", improve="dice", difficulty=1)
    play, rifle = game.session.look(), item(game, "Rifle")
    assert reach(play, rifle) == 400
    assert pool(game, "ranged weapons", action="Attack", tags=wielding(play, rifle)) == "2d10 + 1d6"
    refused(game, "no dice, range or weekly uses", game.week(2).tinker, "Breather")


def test_only_a_machinist_tinkers(game, week):
    gain(week, "Rifle")
    refused(game, "Machinist", week.tinker, "Rifle")


@pytest.mark.parametrize(
    ("size", "slots"), [("Tiny", 2), ("Small", 3), ("Medium", 4), ("Large", 5), ("Goliath", 6)]
)
def test_a_drone_has_slots_and_is_piloted_with_engineering(game, week, size, slots):
    drone = f"{size} Drone"
    gain(week, drone)
    week.acquire("Heat Sensors", host=drone)
    for slot in range(slots - 1):
        week.acquire("Weapon Module", host=drone, key=f"slot {slot}")
    refused(game, "slots", week.acquire, "Armor Plating", host=drone)
    assert not week.sneak("a").d6
    assert len(week.use_skill("b", skill="investigation").d10) == 2
    use(week, drone)
    assert week.sneak("c").skill == "engineering"
    assert week.use_skill("d", skill="hacking").skill == "hacking"
    assert pool(game, "investigation", "Heat Sensors") == "3d10"
    week.end_scene()
    refused(game, "Heat Sensors", week.search, "e", using="Heat Sensors")


def test_moiras_first_chem_needs_no_tough_roll(game, week):
    week.override("study", skills={"science": 1})
    gain(week, "Focus Booster", "Toolkit (Scientist)")
    assert all(record.kind != "roll" for record in use(week, "Focus Booster").records)
    assert len(week.experiment("a hard one").d10) == 3
    assert item(game, "Focus Booster").quantity == 2


def test_moiras_third_chem_wounds_her(game, week):
    gain(week, "Focus Booster", "Reflex Booster", "Steroid Booster")
    use(week, "Focus Booster")
    assert all(record.kind != "roll" for record in use(week, "Reflex Booster").records)
    third = use(week, "Steroid Booster", dice=[4, 4, 5, 5, 2, 2])
    assert (third.skill, third.margin, len(third.against)) == ("tough", -6, 2 + 2)
    assert [wound.severity for wound in game.character.wounds] == ["medium"]
    assert len(use(week, "Steroid Booster", dice=[*WIN, 2, 2, 2]).against) == 2 + 3
    assert pool(game, "unarmed combat") == "3d10 + 1d6"
    next_week(game)
    assert pool(game, "unarmed combat") == "2d10"


def test_the_last_dose_still_works(game, week):
    gain(week, "Steroid Booster")
    week.discard("Steroid Booster", count=2)
    use(week, "Steroid Booster")
    assert (items(game), pool(game, "athletics")) == ([], "2d10 + 1d6")


@pytest.mark.parametrize(("second", "third", "left"), [(3, 6, 4), (4, 6, 2), (4, 7, 0)])
def test_later_serums_may_be_duds(game, week, second, third, left):
    serum = "Cellular Regeneration Serum"
    gain(week, serum)
    refused(game, "no wound", use, week, serum)
    for number, severity in enumerate(["light", "medium", "severe"] * 2):
        week.suffer_wound(f"cut {number}", severity=severity)
    use(week, serum)
    assert [wound.severity for wound in game.character.wounds] == ["light", "medium"] * 2
    use(week, serum, dice=[second])
    use(week, serum, dice=[third, *WIN, 2, 2])
    assert (len(game.character.wounds), items(game)) == (left, [])


def test_a_machine_takes_no_chems(start):
    game = built(start, "Artificial Intelligence")
    gain(game.week(1), "Focus Booster")
    refused(game, "machine", use, game.week(1), "Focus Booster")


def test_every_item_can_be_acquired_and_only_hostless_parts_wait(game, week):
    gain(week, *catalog.items.name)
    play = game.session.look()
    loose = [each.name for each in play.mine(Item) if not works(play, each)]
    assert len(items(game)) == len(catalog.items)
    assert not any(item(game, name).host for name in loose)


@pytest.mark.parametrize(
    ("gear", "points", "host", "left"),
    [
        ("Cybernetic Eyes", ["sneak"], "body", 1),
        ("Cybernetic Eyes", ["sneak", "tough", "dodge"], "", 0),
        ("Armor Plating", [], "clothing", 3),
        ("Recoil Stabilizer", [], "", 3),
    ],
)
def test_a_murkbloods_scavenged_item(start, gear, points, host, left):
    game = built(start, "Scavenger", gear=gear, points=points)
    assert (item(game, gear).host, game.character.skill_points) == (host, left)
