"""Buying, crafting, installing and repairing."""

import pytest

from tests.support.gear_helpers import LOSE, WIN, item, items, next_week, refused, shopper
from utopia_nb import Campaign, catalog
from utopia_nb.games.utopia.rules.gear.items import Item


@pytest.fixture
def game(start):
    return shopper(start(ask=False))


@pytest.fixture
def bench(week):
    week.acquire("Toolkit (Engineer)")
    return week


def test_the_catalog_lists_prices_and_rarity():
    shotgun = catalog.items.set_index("name").loc["Shotgun"]
    assert (shotgun.category, shotgun.cost, shotgun.search_dice) == ("firearm", 8, 1)


@pytest.mark.parametrize("seed", range(8))
def test_a_common_item_is_bought_without_a_question(start, seed):
    game = shopper(start(seed=seed))
    game.week(1).override("poor", resources=3, bravado=2)
    bought = game.week(1).buy("Pistol")
    assert game.prompt is None
    assert items(game) == ["Pistol"]
    assert game.character.resources == bought.success
    assert game.character.bravado >= 2


def test_a_purchase_searches_barters_and_pays_once(game):
    for _ in range(2):
        bought = Campaign.open(game.path).week(1).buy("shotgun", dice=[*WIN, 2, *WIN])
    assert [r.action for r in bought.records if r.kind == "roll"] == ["Search", "Barter"]
    assert (game.character.resources, items(game)) == (94, ["Shotgun"])
    bought.undo()
    assert (game.character.resources, items(game)) == (100, [])


@pytest.mark.parametrize(("rounding", "price"), [("discount", 2), ("price", 3)])
def test_barter_rounding(game, week, rounding, price):
    week.house_rules(barter_rounding=rounding)
    week.buy("Pistol", insist=True, dice=WIN)
    assert game.character.resources == 100 - price


def test_a_failed_search_costs_nothing_and_closes_the_week_to_that_item(game, week):
    week.buy("Shotgun", dice=[*LOSE, 2])
    assert (items(game), game.character.resources) == ([], 100)
    refused(game, "already failed", week.buy, "Shotgun", key="again")


def test_a_supplier_lasts_the_week(game, week):
    week.search("Shotgun", dice=[*WIN, 2])
    assert week.buy("Shotgun").action == "Barter"
    assert next_week(game).buy("Shotgun").action == "Search"


def test_a_named_merchant_needs_no_search_and_lends_reputation(week):
    week.meet("Mao", reputation=2)
    bought = week.buy("Shotgun", merchant="Mao")
    assert (bought.action, len(bought.d6)) == ("Barter", 2)


def test_a_price_out_of_reach_is_refused_unless_forced(game, week):
    week.override("broke", resources=2)
    refused(game, "costs 3", week.buy, "Pistol")
    week.buy("Pistol", barter=False, force=True)
    assert (items(game), game.character.resources) == (["Pistol"], 0)


def test_haggling_hard_survives_a_restart_at_each_choice(start):
    game = shopper(start())
    game.week(1).override("poor", resources=10)
    for answers in ([], ["push"], ["push", "pay"]):
        game = Campaign.open(game.path)
        handle = game.week(1).buy("Rifle", insist=True, dice=LOSE)
        for answer in answers:
            handle = handle.choose(answer)
    assert (items(game), game.character.resources, game.character.danger) == (["Rifle"], 6, 1)


def test_bartering_for_a_service_suggests_walking_away(game, week):
    week.barter("a room", price=10, dice=WIN)
    assert game.character.resources == 100
    refused(game, "give its price", week.barter, "a boat")


def test_packs_stack(game, week):
    week.acquire("Poison Darts")
    week.buy("Poison Darts", packs=2, barter=False, dice=[*WIN, 2])
    assert (item(game, "Poison Darts").quantity, game.character.resources) == (30, 98)
    week.discard("Poison Darts", count=4)
    assert item(game, "Poison Darts").quantity == 26
    refused(game, "one at a time", week.buy, "Pistol", packs=2)


def test_an_upgrade_goes_only_on_a_host_that_fits(game, week):
    week.acquire("Knife")
    refused(game, "needs a host.*firearm", week.buy, "Variable Sights")
    refused(game, "does not fit Knife", week.buy, "Variable Sights", host="Knife")
    week.acquire("Pistol")
    week.buy("Variable Sights")
    assert item(game, "Variable Sights").host == item(game, "Pistol").id
    refused(game, "no room", week.acquire, "Variable Sights", host="Pistol")
    week.discard("Pistol")
    assert items(game) == ["Knife"]


def test_an_enhancement_takes_a_skill_point_and_stays(game, week):
    refused(game, "skill point", week.buy, "Cybernetic Eyes")
    week.buy("Cybernetic Eyes", loose=True, dice=WIN)
    refused(game, "skill point", week.install, "Cybernetic Eyes")
    week.override("a point", skill_points=1)
    week.install("Cybernetic Eyes")
    assert (item(game, "Cybernetic Eyes").host, game.character.skill_points) == ("body", 0)
    week.buy("Cybernetic Eyes: Military Issue", merchant=week.meet("Doc"))
    assert item(game, "Cybernetic Eyes: Military Issue").host == item(game, "Cybernetic Eyes").id
    for remove in (week.uninstall, week.discard, week.stow):
        refused(game, "for good|taken off", remove, "Cybernetic Eyes")


def test_operating_on_yourself_takes_medicine_and_both_kits(game, bench):
    bench.override("a point", skill_points=1, skills={"medicine": 1})
    bench.buy("Data Stream", loose=True, dice=WIN)
    refused(game, "Surgeon", bench.install, "Data Stream", myself=True)
    bench.acquire("Toolkit (Surgeon)")
    bench.install("Data Stream", myself=True, dice=[2, 2, 2, 9, 9])
    assert (item(game, "Data Stream").host, game.character.skill_points) == ("", 1)
    next_week(game).install("Data Stream", myself=True, difficulty=1)
    assert (item(game, "Data Stream").host, game.character.skill_points) == ("body", 0)


def test_prerequisites(game, week):
    week.acquire("Cybernetic Arm")
    refused(game, "2 × Cybernetic Arm", week.buy, "Cybernetic Arms: Restraining")
    refused(game, "Unbound", week.buy, "Psionic Delimiter")
    refused(game, "camera", week.buy, "Facial Recognition Module")
    refused(game, "Synthite", week.buy, "Temporal Anchor")
    week.acquire("Synthite")
    week.buy("Temporal Anchor", difficulty=1)
    assert items(game) == ["Cybernetic Arm", "Temporal Anchor"]


def test_a_mount_takes_one_weapon_and_only_a_goliath_a_cannon(game, week):
    for name in ("Large Drone", "Goliath Drone", "Cannon", "Pistol"):
        week.acquire(name)
    small = week.acquire("Weapon Module", host="Large Drone")
    refused(game, "too heavy", week.install, "Cannon", host=small)
    big = week.acquire("Weapon Module", host="Goliath Drone", key=2)
    week.install("Cannon")
    assert item(game, "Cannon").host == big.id
    refused(game, "no free weapon mount", week.install, "Pistol", host=big)
    week.uninstall("Cannon")
    week.install("Pistol", host=big)
    assert item(game, "Pistol").host == big.id


def test_a_part_cannot_be_forced_onto_itself(game, week):
    week.acquire("Gore Module")
    refused(game, "itself", week.install, "Gore Module", host="Gore Module", force=True)


def test_an_upgraded_explosive_costs_more_and_is_rarer(game, week):
    bought = week.buy(
        "Explosive (2d6)",
        upgrades=["sleep", "EMP"],
        harmless=True,
        barter=False,
        dice=[*WIN, 2, 2, 2],
    )
    assert len(bought.against) == 2 + 1 + 2
    assert game.character.resources == 100 - 3 - 6 - 6
    assert items(game) == ["Explosive (2d6)", "Explosive: Sleep", "Explosive: EMP"]
    assert item(game, "Explosive (2d6)").harmless


def test_a_sleep_explosive_can_be_built_harmless(game, bench):
    bench.acquire("Explosive (4d6)")
    refused(game, "science 2", bench.craft, "Explosive: Sleep")
    bench.override("study", skills={"science": 2})
    made = bench.craft("Explosive: Sleep", harmless=True, advantage=1, dice=[*WIN, 2, 9, 9, 9, 6])
    roll = [record for record in made.records if record.kind == "roll"][-1]
    assert (roll.action, len(roll.against)) == ("Engineer", 2 + 3)
    assert item(game, "Explosive (4d6)").harmless
    assert game.character.resources == 97


def test_lana_builds_a_shield_module_onto_her_drone(game, bench):
    bench.acquire("Medium Drone")
    module = "Kinetic Shield Projector Module"
    made = bench.craft(module, host="Medium Drone", difficulty=1, dice=[*WIN, 2, 2])
    assert [r.action for r in made.records if r.kind == "roll"] == ["Search", "Engineer"]
    assert game.character.resources == 100 - 7
    assert item(game, module).host == item(game, "Medium Drone").id


def test_materials_for_something_listed_at_10_cost_5(game, bench):
    bench.construct("Spider Climb Kit", difficulty=1, dice=[*WIN, 2, 2])
    assert (items(game)[-1], game.character.resources) == ("Spider Climb Kit", 95)


def test_crafting_needs_training_and_tools(game, week):
    refused(game, "Toolkit \\(Engineer\\)", week.craft, "Pistol")
    refused(game, "training in science", week.craft, "Focus Booster")
    refused(game, "written", week.craft, "Virus")
    week.override("study", skills={"science": 1})
    week.acquire("Toolkit (Scientist)")
    refused(game, "chemistry", week.craft, "Focus Booster")
    week.gather_information("Chemicals", gain="knowledge", dice=WIN)
    week.experiment("Focus Booster", difficulty=1, dice=[*WIN, 2])
    assert (item(game, "Focus Booster").quantity, game.character.resources) == (3, 97)


def test_materials_keep_after_a_failure(game, bench):
    bench.craft("Pistol", dice=[2, 2, 2, 9, 9])
    assert game.character.resources == 98
    refused(game, "already failed", bench.craft, "Pistol", key="again")
    week = next_week(game)
    before = game.character.resources
    week.craft("Pistol", difficulty=1)
    assert (items(game)[-1], game.character.resources) == ("Pistol", before)


def test_complex_tech_is_a_challenge_paid_for_once(game, bench):
    first = bench.craft("Exoskeletal Limbs", difficulty=1, dice=[*WIN, 2, 2, 5, 5, 5])
    assert "1 of 3" in repr(first)
    assert game.character.resources == 93
    refused(game, "roll for this week", bench.craft, "Exoskeletal Limbs", key="again")
    for _ in range(2):
        assert "Exoskeletal Limbs" not in items(game)
        made = next_week(game).craft("Exoskeletal Limbs", difficulty=1, dice=[5, 5, 5])
        assert "resources" not in repr(made)
    assert "Exoskeletal Limbs" in items(game)


@pytest.mark.parametrize(
    ("name", "price", "against"), [("Assault Rifle", 3, 3), ("Turret", 2, 0), ("Locket", 2, 2)]
)
def test_repair(game, bench, name, price, against):
    bench.acquire(name, keepsake=name == "Locket")
    refused(game, "not broken", bench.repair, name)
    bench.damage(name)
    roll = bench.repair(name, dice=[9, 9, 6, *[2] * against])
    assert (len(roll.against), game.character.resources) == (against, 100 - price)
    assert not item(game, name).broken


def test_damage_with_its_own_price_is_only_paid_for(game, week):
    week.acquire("Rifle")
    week.damage("Rifle", repair_cost=3)
    week.repair("Rifle")
    assert (item(game, "Rifle").broken, game.character.resources) == (False, 97)


def test_engineer_and_experiment_face_danger_and_get_no_edge_from_their_kits(game, bench):
    bench.override("hot", danger=2, skills={"medicine": 1})
    refused(game, "Scientist", bench.experiment, "a cure")
    bench.acquire("Toolkit (Scientist)")
    refused(game, "does nothing", bench.engineer, "jam the door", using="Toolkit (Engineer)")
    jam = bench.engineer("jam the door")
    assert (len(jam.d10), len(jam.against)) == (2, 4)
    assert bench.experiment("a cure").skill == "medicine"
    assert len(bench.use_skill("x", skill="engineering", using="Toolkit (Engineer)").d10) == 3
    assert len(bench.use_skill("y", skill="science", using="Toolkit (Scientist)").d10) == 3


def test_a_cure_takes_an_experiment_a_week(game, week):
    week.override("study", skills={"medicine": 1})
    week.acquire("Toolkit (Scientist)")
    week.start_challenge("Cure", skill="medicine")
    cure = {"challenge": "Cure", "difficulty": 1, "dice": [5, 5, 5]}
    assert "1 of 3" in repr(week.experiment("samples", **cure))
    assert "2 of 3" in repr(next_week(game).experiment("trial", **cure))


@pytest.mark.parametrize(("difficulty", "d6"), [(11, 1), (10, 2), (20, 0)])
def test_establish_income(game, week, difficulty, d6):
    refused(game, "bartering", week.establish_income, "a stall")
    week.override("study", skills={"bartering": 1})
    week.establish_income("a stall", funds=10, difficulty=difficulty, dice=[7, 7, 2, 2, 2])
    assert game.character.resources == 90
    closed = week.close(lifestyle="murkblood", dice=[4] * d6)
    assert closed.income == 4 * d6


def test_a_new_business_faces_three_dice_and_danger(week):
    week.override("study", danger=1, skills={"bartering": 1})
    assert len(week.establish_income("a stall").against) == 2 + 3 + 1


def test_a_siphon_pays_until_it_is_found(game, week):
    refused(game, "Siphon", week.plant_siphon, "a till")
    week.acquire("Transaction Terminal Siphon")
    week.plant_siphon("a till", difficulty=1)
    assert items(game) == []
    assert week.close(lifestyle="murkblood", risky=False, dice=[5, 3]).income == 5
    game.week(2).begin()
    found = game.week(2).close(dice=[4, 2])
    assert (found.income, found.danger) == (4, 1)
    game.week(3).begin()
    assert game.week(3).close().income == 0


def test_one_unit_of_a_pack_can_go_straight_onto_a_host(game, week):
    dampener = week.acquire("Dampener")
    week.acquire("Synthite", host=dampener, packs=3)
    units = [(each.host, each.quantity) for each in game.session.look().mine(Item)[1:]]
    assert units == [("", 2), (dampener.id, 1)]
