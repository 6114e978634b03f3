import pytest

from tests.support.sheet_state import LOSE, WIN, names, next_week, owed, rent, rules, sides, wounds
from utopia_nb import PlayError
from utopia_nb.games.utopia.rules.gear.items import Item
from utopia_nb.games.utopia.rules.special.infestation import Overgrown


@pytest.mark.parametrize(
    ("family", "face", "pest"),
    [
        ("plant", 2, "Popping Myrtle"),
        ("plant", 3, "Riverwort"),
        ("plant", 5, "Sporecaps"),
        ("animal", 2, "Insects"),
        ("animal", 4, "Rodents"),
        ("animal", 5, "Stray Animals"),
        ("animal", 6, "Cybernetic Drones"),
    ],
)
def test_the_pest_is_rolled(game, week, family, face, pest):
    week.switch_on("Infestation", variant=family, severity=1, dice=[face])
    assert rules(game) == [pest]


def test_myrtle_chokes_a_device_on_3_or_less_until_it_is_cleared(game, week):
    week.switch_on("Infestation", variant="Popping Myrtle")
    week.try_device("the door", dice=[4])
    week.try_device("the lift", dice=[3])
    assert "Choked" in repr(week.try_device("the lift", key="again"))
    assert names(game, Overgrown) == ["the lift"]
    assert week.clear_myrtle("the lift", dice=[5, 6]).difficulty == 10
    assert names(game, Overgrown) == []


@pytest.mark.parametrize(
    ("face", "cost", "social_d10", "search_d6"),
    [(1, 4, 2, 0), (2, 3, 1, 0), (3, 3, 2, 1), (4, 6, 2, 0)],
)
def test_riverwort_acts_in_the_week_it_arrives(game, week, face, cost, social_d10, search_d6):
    week.switch_on("Infestation", variant="Riverwort", severity=1, dice=[face])
    charm = week.use_skill("charm", skill="persuasion", difficulty=2, dice=[5] * social_d10)
    search = week.search("a way in", dice=WIN + [1] * search_d6)
    assert (rent(game), len(charm.d10), len(search.against)) == (cost, social_d10, 2 + search_d6)


def test_riverwort_is_rolled_again_each_week(game, week):
    week.switch_on("Infestation", variant="Riverwort", severity=1, dice=[1])
    week.close()
    next_week(game, 4)
    assert rent(game) == 6


@pytest.fixture
def spores(week):
    week.switch_on("Infestation", variant="Sporecaps", severity=3)
    return week


@pytest.mark.parametrize("face", [2, 3])
def test_mild_sporecaps_need_no_roll(game, spores, face):
    spores.travel("the cellar", dice=[face])
    assert len(game.rolls) == 0


def test_hallucinations_give_one_complication_a_roll(game, spores):
    resisted = spores.travel("the cellar", dice=[4, *LOSE, 1, 1])
    assert (sides(resisted.against), owed(game)) == ([10, 10, 6, 6], [])
    stakes = game.session.preview(game.session.game.find("sneak"), {}, game.character.id).forecast
    assert stakes.complicated
    spores.use_skill("look", skill="science", difficulty=2, dice=[5, 5])
    spores.use_skill("touch", skill="science", difficulty=2, dice=[5, 1])
    assert len(owed(game)) == 2


def test_poison_wounds_on_each_roll_until_leaving(game, spores):
    spores.travel("the cellar", dice=[5, *LOSE, 1, 1])
    spores.use_skill("look", skill="science", difficulty=2, dice=[5, 5])
    spores.leave_location()
    spores.use_skill("breathe", skill="science", difficulty=2, dice=[5, 5])
    assert wounds(game) == ["light"]


@pytest.mark.parametrize(("dice", "d10"), [(LOSE, 1), (WIN, 2)])
def test_debilitating_spores_give_disadvantage_unless_resisted(spores, dice, d10):
    spores.travel("the cellar", dice=[6, *dice, 1, 1])
    assert len(spores.use_skill(skill="science", difficulty=2, dice=[5] * d10).d10) == d10


def test_vermin_damage_costs_half_the_price(game, week):
    week.switch_on("Infestation", variant="Rodents")
    blocker = week.acquire("Blocker")
    week.vermin_damage("Blocker")
    damaged = game.history.state.get(Item, blocker.id)
    assert (damaged.broken, damaged.repair_cost) == (True, 4)


def test_a_terminal_may_be_choked_and_is_hacked_once_it_is_cleared(game, week):
    week.override("school", skills={"hacking": 1})
    week.switch_on("Infestation", variant="Popping Myrtle")
    args = {"system": "the lock", "difficulty": 2}
    stakes = game.session.preview(game.session.game.find("hack"), args, game.character.id).forecast
    assert stakes.chance == pytest.approx(0.7)
    week.hack(**args, dice=[3])
    assert (names(game, Overgrown), len(game.rolls)) == (["the lock"], 0)
    with pytest.raises(PlayError, match="choked with myrtle"):
        week.hack(**args, key="again")
    week.clear_myrtle("the lock", dice=[5, 6])
    assert week.hack(**args, key="again", dice=[4, 5, 5, 5]).success


def test_a_hallucination_in_a_fight_is_the_fights_kind_of_complication(game, spores):
    spores.travel("the cellar", dice=[4, *LOSE, 1, 1])
    spores.fight(difficulty=10)
    assert "fumble" in spores.attack(dice=[6, 6]).prompt.options
    assert owed(game) == []
