import pytest

from tests.support.sheet_state import LOSE, WIN, conditions, next_week, owed, rent, sides, tracker
from utopia_nb import PlayError


def maze(week, dice, variant="Maze Assembly"):
    return week.switch_on("Nanophage", variant=variant, severity=1, dice=dice)


@pytest.mark.parametrize(
    ("dice", "state"),
    [
        ([5, 5, 4, 4, 1], []),
        ([5, 5, 4, 5, 1], ["Disoriented"]),
        ([5, 5, 7, 7, 1], ["Disoriented"]),
        ([5, 5, 7, 8, 1], ["Hemmed in"]),
        ([5, 5, 9, 9, 2], ["Hemmed in"]),
        ([5, 5, 9, 9, 3], ["Lost in the maze"]),
    ],
)
def test_the_maze_is_read_by_the_difference(game, week, dice, state):
    maze(week, dice)
    assert conditions(game) == state


def test_the_disoriented_search_with_disadvantage(week):
    maze(week, [5, 5, 4, 5, 1])
    assert week.search("a door", dice=[9, 3, 3]).d10 == (9,)


def test_the_hemmed_in_visit_one_place(week):
    maze(week, [5, 5, 7, 8, 1])
    week.travel("the clinic")
    with pytest.raises(PlayError, match="one place"):
        week.travel("the market")


@pytest.mark.parametrize(("dice", "starving"), [(WIN, False), (LOSE, True)])
def test_the_lost_search_for_food_and_pay_nothing(game, week, dice, starving):
    maze(week, [*LOSE, 6])
    week.close(dice=[*dice, 1])
    assert (game.character.resources, game.character.starving) == (50, starving)
    assert owed(game) == ["Lost in the maze"]


def test_a_citywide_maze_and_a_shortage_make_one_search(game, week):
    maze(week, [*WIN, 1], "Citywide Maze")
    week.switch_on("Shortage", severity=6)
    assert rent(game) == 0
    week.close(dice=[*WIN, 1])
    assert game.rolls.action.tolist() == ["Navigate the maze", "Find supplies"]


@pytest.fixture
def plague(week):
    week.switch_on("Nanophage", variant="Cybernetic Evolution", severity=3)
    return week


def test_infection_starts_at_1_progresses_next_week_and_outlasts_the_event(game, plague):
    assert sides(plague.close(dice=[*LOSE, 1, 1]).against) == [10, 10, 6, 6]
    assert tracker(game, "Nanite infection") == 1
    next_week(game).switch_off("Nanophage")
    assert game.week().close(dice=[8, 8]).difficulty == 16
    assert tracker(game, "Nanite infection") == 2
    next_week(game).close(dice=[8, 9])
    assert tracker(game, "Nanite infection") == 1


def test_staying_home_avoids_the_nanites(game, plague):
    plague.close(ticks={"left home": False})
    assert len(game.rolls) == 0


def test_past_level_5_is_death(game, plague):
    plague.set_tracker("Nanite infection", value=5)
    plague.close(dice=[5])
    assert game.character.dead


@pytest.mark.parametrize(
    ("skill", "first_level"), [("deception", 2), ("dodge", 3), ("melee weapons", 4), ("science", 5)]
)
def test_each_level_hampers_more_skills(plague, skill, first_level):
    for level, d10 in ((first_level - 1, 2), (first_level, 1)):
        plague.set_tracker("Nanite infection", value=level, key=level)
        assert (
            len(plague.use_skill(skill=skill, difficulty=2, dice=[5] * d10, key=level).d10) == d10
        )


def test_blockers_do_not_stack_and_training_adds_one_die(plague):
    plague.acquire("Blocker")
    plague.acquire("Blocker", key="second")
    plague.override("school", skills={"medicine": 1, "science": 2})
    plague.set_tracker("Nanite infection", value=1)
    sources = [source for _, _, source in plague.close(dice=[9, 9, 1, 1, 1]).dice]
    assert sorted(sources) == ["Blocker", "Blocker", "base", "base", "training"]


def test_a_complication_makes_the_next_roll_harder(game, plague):
    plague.set_tracker("Nanite infection", value=1)
    plague.close(dice=[1, 5])
    assert next_week(game).close(dice=[5, 5, 4]).difficulty == 20


def test_three_husk_hits_add_3d6_to_the_next_roll_only(game, plague):
    plague.meet_husk()
    plague.fight_threat(dice=[5, 5, 1])
    for hit in range(3):
        plague.attack(key=hit, dice=[5, 5])
    assert sides(plague.close(dice=[*WIN, 1, 1, 1, 1, 1]).against).count(6) == 2 + 3
    assert conditions(game) == []


def test_severing_a_limb_lowers_the_level_by_2_up_to_four_times(game, plague):
    plague.set_tracker("Nanite infection", value=5)
    plague.set_tracker("Limbs severed", value=3)
    plague.sever_limb()
    assert tracker(game, "Nanite infection") == 3
    with pytest.raises(PlayError, match="no limbs left"):
        plague.sever_limb(key="again")


def test_a_datawaves_new_body_is_clean(game, plague):
    plague.acquire("Datawave Backup")
    plague.catch_disease("CV-23")
    plague.set_tracker("Nanite infection", value=3)
    plague.override("shot", dead=True)
    plague.revive()
    assert (conditions(game), tracker(game, "Nanite infection")) == ([], 0)
