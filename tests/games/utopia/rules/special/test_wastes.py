import pytest

from tests.support.clicker import Clicker
from tests.support.sheet_state import (
    LOSE,
    WIN,
    names,
    next_week,
    owed,
    rent,
    sides,
    threats,
    tracker,
    wounds,
)
from utopia_nb import PlayError
from utopia_nb.games.utopia.rules.gear.items import Item
from utopia_nb.story.reference.articles import reasons


@pytest.fixture
def away(week):
    week.switch_on("The Wastes")
    week.navigate_wastes("the mine", dice=[*WIN, 1, 1, 1])
    return week


def test_saras_three_weeks_to_the_data_center(game, week):
    week.switch_on("The Wastes")
    for d6 in (3, 2):
        roll = game.week().navigate_wastes("the data center", dice=LOSE + [1] * d6)
        roll.choose("bail")
        assert (len(roll.d10), sides(roll.against).count(6)) == (2, d6)
        with pytest.raises(PlayError, match="no more actions"):
            game.week().search("anything")
        game.week().close(dice=WIN)
        next_week(game)
    assert "reaches the data center" in repr(game.week().navigate_wastes(dice=[*WIN, 1]))
    assert len(owed(game)) == 2


def test_only_half_the_upkeep_is_due_and_the_citys_troubles_stay_behind(game, away):
    away.switch_on("Shortage", severity=6)
    tiers = ("murkblood", "lowborn", "riser", "highborn")
    assert [rent(game, tier) for tier in tiers] == [0, 1, 2, 3]
    away.return_home()
    assert rent(game) == 9


def test_rations_are_eaten_and_then_food_must_be_foraged(game, away):
    away.acquire("Rations")
    away.acquire("Survival Supplies")
    assert "Rations 2" in Clicker(game).text
    away.close()
    next_week(game).close()
    assert (len(game.rolls), names(game, Item)) == (1, ["Knife", "Survival Supplies"])
    next_week(game).close(dice=LOSE)
    assert (game.character.starving, game.character.resources) == (True, 50 - 3 * 2)


def test_a_2_brings_one_event_and_the_events_own_rolls_bring_none(game, away):
    away.use_skill(skill="tough", difficulty=2, dice=[2, 2, 7, 2, 2])
    assert (game.rolls.action.tolist()[1:], wounds(game)) == (
        ["Use a Skill", "Leap clear"],
        ["medium"],
    )


def test_a_2_rolls_no_event_in_a_fight(away):
    away.wastes_complication("rogue AI")
    away.fight_threat()
    with pytest.raises(PlayError, match="rolls only 2 here"):
        away.attack(dice=[2, 9, 7])


@pytest.mark.parametrize("face", [1, 2])
def test_radioactive_ground(away, face):
    assert sides(away.wastes_complication(dice=[face, *WIN, *[1] * face]).against).count(6) == face


def test_a_windstorm_hampers_investigation_and_jams_tech(away):
    away.wastes_complication(dice=[3])
    assert away.search("shelter", dice=[9, 3, 3]).d10 == (9,)
    assert "Jammed" in repr(away.try_device("radio", dice=[2]))
    assert "works" in repr(away.try_device("lamp", dice=[3]))
    away.acquire("Immune Booster")
    assert not away.use_skill("march", skill="tough", difficulty=2, dice=[9, 9, 6, 2]).success


def test_raiders_and_the_rogue_ai(game, away):
    away.wastes_complication(key="hidden", dice=[4, 8, 8])
    away.wastes_complication(key="seen", dice=[4, 7, 8])
    away.wastes_complication(dice=[10])
    assert [(t.determination, t.difficulty) for t in threats(game)] == [(3, None), (1, 15)]


def test_a_downpour_ruins_rations_and_fixes_the_foraging_dice(game, away):
    away.acquire("Rations")
    away.wastes_complication(dice=[5])
    assert "Rations" not in names(game, Item)
    assert sides(away.close(dice=[*WIN, 1, 1]).against).count(6) == 2


def test_a_blocked_path_and_a_sinkhole(game, away):
    away.wastes_complication(key="path", dice=[6])
    away.wastes_complication(dice=[7, 7, 8])
    assert (len(owed(game)), wounds(game)) == (1, ["medium"])


def test_acid_rain_repeats_until_cover_and_eats_one_item(game, away):
    away.acquire("Blocker")
    away.wastes_complication(dice=[8, *[1, 3, 9, 9, 1] * 2, *WIN, 1])
    assert (wounds(game), len(names(game, Item))) == (["light", "light"], 1)


def test_acid_rain_stops_at_a_knockout(game, away):
    away.wastes_complication(dice=[8, *[*LOSE, 1] * 7])
    assert (wounds(game)[-1], game.character.dead) == ("debilitating", False)


def test_heat_stroke_ends_the_week(game, away):
    away.wastes_complication(dice=[9, 7, 8])
    assert wounds(game) == ["medium"]
    with pytest.raises(PlayError, match="no more actions"):
        away.search("shade")


def test_metal_is_scavenged_at_level_3_refined_and_sold(game, away):
    away.switch_on("Power at a Cost")
    away.scavenge_metal(dice=[*WIN, *WIN, 1, 1, 1])
    assert tracker(game, "Irradiated metal") == 1
    away.override("school", skills={"science": 1})
    with pytest.raises(PlayError, match="Toolkit"):
        away.produce_synthite()
    away.acquire("Toolkit (Scientist)")
    assert sides(away.produce_synthite(dice=[9, 9, 3, 3, 3, 1, 1, 1]).against).count(6) == 3
    with pytest.raises(PlayError, match="no market"):
        away.sell_synthite()
    away.sell_synthite(force=True)
    assert (game.character.resources, tracker(game, "Irradiated metal")) == (75, 0)
    with pytest.raises(PlayError, match="no synthite"):
        away.sell_synthite(key="again", force=True)


@pytest.mark.parametrize(
    ("dice", "arrival"),
    [
        ([7, 7, 7], "right place, the right date"),
        ([7, 7, 6], "right place, the wrong date"),
        ([5, 5, 5], "right place, the wrong date"),
        ([5, 5, 4], "wrong place, the right date"),
        ([3, 3, 4], "wrong place, the right date"),
        ([3, 3, 3], "wrong place, the wrong date"),
    ],
)
def test_the_drive_misses_by_bands_once_a_week(week, dice, arrival):
    week.acquire("Temporal Distortion Drive")
    jump = week.time_travel("the Fall", advantage=1, dice=dice)
    assert arrival in repr(jump.choose("bail") if jump.prompt else jump)
    with pytest.raises(PlayError, match="no uses left"):
        week.time_travel("home")


def test_the_anchor_burns_out_and_costs_8_to_repair(game, week):
    week.acquire("Temporal Anchor")
    week.use_anchor()
    with pytest.raises(PlayError, match="no working"):
        week.use_anchor(key="again")
    week.repair("Temporal Anchor")
    assert game.character.resources == 42


def test_acid_rain_spares_implants_and_a_backup(game, away):
    away.discard("Knife")
    for name in ("Cybernetic Torso", "Cybernetic Torso: Storage", "Datawave Backup"):
        away.acquire(name)
    away.wastes_complication(dice=[8, 1, 9, 2, 2, 1])
    assert len(names(game, Item)) == 3


def test_a_device_that_is_already_on_can_jam_and_the_story_says_so(away):
    away.acquire("Dampener")
    away.use_item("Dampener")
    away.wastes_complication("windstorm")
    roll = away.sneak("past", difficulty=2, dice=[9, 9, 3, 3, 2])
    assert (roll.success, roll.chance) == (False, pytest.approx(0.8))
    assert "the gear jammed" in next(reasons(roll.records[0])).text


def test_the_toolkit_that_synthite_needs_gives_no_advantage(away):
    away.set_tracker("Irradiated metal", value=1)
    away.override("school", skills={"science": 1})
    away.acquire("Toolkit (Scientist)")
    with pytest.raises(PlayError, match="does nothing"):
        away.produce_synthite(using="Toolkit (Scientist)")


def test_a_2_on_side_effects_in_a_fight_rolls_no_event_either(away):
    away.acquire("Steroid Booster")
    away.fight()
    for dose in range(2):
        away.use_item("Steroid Booster", key=dose)
    with pytest.raises(PlayError, match="rolls only 6 here"):
        away.use_item("Steroid Booster", dice=[2, 9, 2, 2, 1, 1, 6])


@pytest.mark.parametrize(
    ("rule", "args"),
    [
        ("buy", {"item": "Rations"}),
        ("search", {"what": "Pistol"}),
        ("barter", {"what": "a room", "price": 2}),
        ("repair", {"item": "Knife"}),
        ("recover", {"medi": True}),
    ],
)
def test_there_is_no_shop_or_medi_out_there(away, rule, args):
    away.override(resources=50, wounds=["severe"], skills={"engineering": 1})
    away.acquire("Toolkit (Engineer)")
    away.damage("Knife")
    with pytest.raises(PlayError, match="in the wastes"):
        getattr(away, rule)(**args)


def test_a_trader_met_out_there_still_sells(game, away):
    away.override(resources=50)
    away.meet("Mao")
    away.buy("Rations", merchant="Mao", barter=False)
    assert "Rations" in names(game, Item)


def test_the_badly_hurt_can_get_home_to_a_medi(game, away):
    away.override(resources=3, wounds=["debilitating"])
    away.return_home()
    away.recover(medi=True)
    assert not game.character.wounds
