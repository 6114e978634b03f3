import pytest

from tests.support.brawler import Brawler
from utopia_nb import PlayError


@pytest.mark.parametrize(
    ("items", "dice"),
    [
        (["Light Armor"], 1),
        (["Medium Armor"], 2),
        (["Tactical Armor", "Light Armor"], 3),
        (["Heavy Tactical Armor", "Armor Plating"], 5),
        (["Armor Plating", "Armor Plating: Heavy"], 2),
        (["Heavy Tactical Armor", "Light Powered Armor", "Armor Plating"], 1),
    ],
)
def test_one_suit_and_one_plating_count(brawler, items, dice):
    assert brawler(*items).fight().me.defensive_dice == dice


@pytest.mark.parametrize(("suit", "dice"), [("Light", [4]), ("Heavy", [2, 2])])
def test_powered_armor_rolls_against_every_wound_and_is_sealed(brawler, suit, dice):
    r = brawler(f"{suit} Powered Armor").fight(powered_armor="light")
    r.do("add_hazard", "gas", gas=True)
    r.do("add_hazard", "fire")
    r.move(-7, then=dice)
    r.move(-4, then=dice)
    assert (r.wounds, r.stakes().advantages) == (["light"], [f"{suit} Powered Armor"])


@pytest.mark.parametrize(("shield", "clumsy"), [("Shield", ["Shield"]), ("Hard Light Shield", [])])
def test_a_shield_stops_only_light_blows(brawler, shield, clumsy):
    r = brawler(shield).fight()
    r.move(-5)
    r.move(-6)
    r.do("suffer_wound")
    assert (r.wounds, r.stakes("take_cover").disadvantages) == (["medium", "light"], clumsy)


@pytest.mark.parametrize(
    ("name", "stops_fists"),
    [("Kinetic Shield Projector (Personal)", False), ("Kinetic Shield Projector Module", True)],
)
def test_a_kinetic_shield_is_offered_three_times_a_week(brawler, name, stops_fists):
    r = brawler(name).fight()
    for _ in range(3):
        miss = r.move(-16)
        assert miss.prompt.suggested == "take it"
        miss.choose(name)
    assert (r.move(-1).prompt, r.wounds) == (None, ["light"])
    assert bool(brawler(name).fight(armed="unarmed").move(-1).prompt) == stops_fists


def test_countermeasures_work_out_of_a_fight_too(brawler):
    name = "Cybernetic Torso: Emergency Countermeasures"
    r = brawler("Cybernetic Torso", name)
    r.do("suffer_wound", severity="severe").choose(name)
    assert (r.do("suffer_wound", track="ego").prompt, r.wounds) == (None, ["light"])


def test_countermeasures_cancel_three_wounds_a_week(brawler):
    name = "Cybernetic Torso: Emergency Countermeasures"
    r = brawler("Cybernetic Torso", name)
    for _ in range(3):
        r.do("suffer_wound", severity="severe").choose(name)
    assert (r.do("suffer_wound", severity="severe").prompt, r.wounds) == (None, ["severe"])


def test_a_projector_stops_gunfire_both_ways_for_three_rounds(brawler):
    r = brawler("Kinetic Shield Projector", "Pistol").fight()
    r.do("use_item", "Kinetic Shield Projector", dice=[2, 2])
    assert r.rating() == 6
    for margin in (5, -5, -5):
        r.move(margin)
    assert (r.dealt(), r.wounds, r.rating()) == ([], [], 10)
    assert r.move(-5).taken == ("light",)


@pytest.mark.parametrize(("masks", "penalty"), [([], -5), (["Breather"], 0)])
def test_toxin_fouls_the_air_for_three_rounds(brawler, masks, penalty):
    r = brawler("Toxin", *masks).fight()
    r.do("use_item", "Toxin", dice=[2, 3])
    for _ in range(3):
        assert (r.rating(), r.stakes().pool.modifier) == (5, penalty)
        r.move(0)
    assert (r.rating(), r.stakes().pool.modifier, r.items("Toxin")[0].quantity) == (10, 0, 2)


@pytest.mark.parametrize(
    ("body", "change"),
    [("Small Non-human Body", 50), ("Robotic Humanoid Body", 35), ("Human Appearing Body", 10)],
)
def test_a_backup_wakes_in_a_body_that_the_estate_pays_for(brawler, body, change):
    r = brawler("Datawave Backup", "Cybernetic Eyes", "Pistol", sneak=2)
    r.do("override", resources=60, wounds=["debilitating"])
    assert "can be revived" in repr(r.do("suffer_wound"))
    r.do("revive", body)
    sheet = r.game.character
    assert (sheet.dead, sheet.cybernetic, sheet.resources, r.wounds) == (False, True, change, [])
    assert (sheet.skills["sneak"], "Datawave" in sheet.specializations) == (2, True)
    kept = [bool(r.items(name)) for name in ("Cybernetic Eyes", "Pistol", "Datawave Backup", body)]
    assert kept == [False, True, True, True]


def test_revival_needs_a_death_a_backup_and_the_money(brawler):
    r = brawler()
    with pytest.raises(PlayError, match="is alive"):
        r.do("revive")
    r.do("override", resources=9, wounds=["debilitating"])
    r.do("suffer_wound")
    with pytest.raises(PlayError, match="never bought"):
        r.do("revive")
    r.do("acquire", "Datawave Backup")
    with pytest.raises(PlayError, match="costs 10"):
        r.do("revive")


def test_treat_wounds_heals_the_two_worst_once_a_week(brawler):
    r = brawler(medicine=1)
    r.do("override", wounds=["light", "severe", "medium"])
    assert str(r.stakes("treat_wounds").against) == "2d10 + 3d6"
    r.move(1, "treat_wounds")
    assert r.wounds == ["light"]
    with pytest.raises(PlayError, match="already been treated"):
        r.do("treat_wounds")


def test_treating_a_companion_and_an_npc(brawler):
    r = brawler(medicine=1)
    r.week.create_character("Idara", who="Dillion")
    other = Brawler(r.game, who="Idara")
    other.do("override", wounds=["debilitating"])
    r.move(1, "treat_wounds", patient="Idara")
    assert other.wounds == []
    r.do("meet", "Mao")
    assert "healed" in repr(r.move(1, "treat_wounds", patient="Mao", severity="severe"))
    with pytest.raises(PlayError, match="already been treated"):
        r.do("treat_wounds", "Mao")
    with pytest.raises(PlayError, match="not trained in medicine"):
        other.do("treat_wounds", "Mao")


def test_nobody_recovers_in_the_middle_of_a_fight(brawler):
    r = brawler().fight()
    r.move(-1)
    with pytest.raises(PlayError, match="middle of a fight"):
        r.do("recover")
