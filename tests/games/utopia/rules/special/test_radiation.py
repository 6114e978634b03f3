import pytest

from tests.support.sheet_state import WIN, names, sides, wounds
from utopia_nb import PlayError
from utopia_nb.games.utopia.rules.gear.items import Item, working


def test_outskirts_plant_and_reactor_are_one_two_and_three_dice(week):
    for level, area in enumerate(("outskirts", "plant", "reactor"), 1):
        roll = week.enter_radiation(area, level=level, dice=WIN + [1] * level)
        assert sides(roll.against) == [10, 10] + [6] * level


def test_only_a_hotter_area_rolls_again(game, week):
    assert sides(week.enter_radiation("plant", level=2, dice=[*WIN, 1, 1]).against).count(6) == 2
    week.enter_radiation("outskirts", level=1)
    week.enter_radiation("reactor", level=3, dice=[5, 5, 7, 7, 1, 1, 1])
    assert (len(game.rolls), wounds(game)) == (2, ["medium R"])


@pytest.mark.parametrize(("area", "level"), [(1, 2), (3, 4)])
def test_an_object_is_one_level_hotter_than_its_area(week, area, level):
    roll = week.handle_radioactive("a valve", found_in=area, dice=WIN + [1] * level)
    assert sides(roll.against).count(6) == level
    with pytest.raises(PlayError, match="had its roll"):
        week.handle_radioactive("a valve", key="again")


@pytest.mark.parametrize(("against", "left"), [([7, 7, 1], []), ([9, 9, 1], ["light R"])])
def test_a_hazmat_suit_adds_a_die_and_softens_the_wound(game, week, against, left):
    week.acquire("Hazmat Suit")
    assert week.enter_radiation(dice=[5, 5, 1, *against]).d6 == (1,)
    assert wounds(game) == left


def test_a_hazmat_suit_protects_the_roll_that_ruins_it(game, week):
    week.acquire("Hazmat Suit")
    week.enter_radiation(dice=[1, 5, 1, 4, 4, 1])
    assert (wounds(game), working(game.session.look(), "Hazmat Suit")) == ([], [])
    assert "Hazmat Suit" in names(game, Item)


def test_iodine_adds_one_die_against_radiation_alone(week):
    week.acquire("Iodine Tablets")
    week.use_item("Iodine Tablets")
    week.use_item("Iodine Tablets", key="second")
    assert week.enter_radiation(dice=[9, 9, 2, 3, 3, 1]).d6 == (2,)
    assert week.use_skill(skill="tough", difficulty=2, dice=[5, 5]).d6 == ()


def test_nausea_hampers_one_roll(week):
    week.radiation_complication("nausea")
    assert week.use_skill("one", skill="tough", difficulty=2, dice=[5]).d10 == (5,)
    assert week.use_skill("two", skill="tough", difficulty=2, dice=[5, 5]).d10 == (5, 5)


@pytest.mark.parametrize(
    ("severity", "dice", "healed"),
    [
        ("light", [], True),
        ("medium", [5, 6], True),
        ("medium", [5, 5], False),
        ("severe", [9, 9], False),
    ],
)
def test_treatment_costs_3_once_a_week_whatever_comes_of_it(game, week, severity, dice, healed):
    week.override("burns", wounds=[{"severity": severity, "radiation": True}] * 2)
    week.treat_radiation(dice=dice)
    assert (len(wounds(game)), game.character.resources) == (2 - healed, 47)
    with pytest.raises(PlayError, match="once a week"):
        week.treat_radiation(key="again")
