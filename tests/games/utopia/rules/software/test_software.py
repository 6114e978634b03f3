"""AIs, custom software and the programs that a character writes."""

import pytest

from tests.support.turns import next_week
from utopia_nb import PlayError
from utopia_nb.core.dice.pool import Pool
from utopia_nb.games.utopia.rules.gear.items import held
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.games.utopia.rules.rolls.checks import (
    Check,
    How,
    chance_to_beat,
    fixed_difficulty,
    stakes_of,
)
from utopia_nb.games.utopia.rules.software.ai import ais, cybernetic_allies
from utopia_nb.games.utopia.rules.software.custom import software
from utopia_nb.games.utopia.rules.software.projects import Code

HIT, MARRED = [9, 9, 6, 6], [1, 9, 6, 6]


@pytest.fixture
def game(start):
    game = start("Janos")
    game.week(1).override("set up", skills={"software programming": 2}, resources=99, bravado=0)
    return game


def look(game):
    return game.session.look()


def d6_against(roll):
    return sum(sides == 6 for sides, _, _ in roll.against)


def own(week, name="Iris", skill="science", **terms):
    return week.buy_ai(name, skill=skill, price=0, found=True, **terms)


def test_an_ai_takes_three_weekly_successes(game, week):
    week.program_ai("Iris", skill="science")
    for _ in range(2):
        assert d6_against(week.write_code("Iris", dice=[*HIT, 2, 2, 2, 2])) == 2
        with pytest.raises(PlayError, match="has had its roll"):
            week.write_code("Iris", key="again")
        assert ais(look(game)) == []
        week = next_week(game)
    week.write_code("Iris", dice=[*HIT, 2, 2, 2, 2])
    (iris,) = ais(look(game))
    assert (iris.level, iris.skills, game.character.bravado) == (1, ("science",), 1)


def test_a_project_is_not_advanced_by_an_easier_roll(week):
    week.program_ai("Iris", skill="science")
    with pytest.raises(PlayError, match="only with its own action"):
        week.use_skill("type", skill="software programming", challenge="Program Iris")


def test_abandoning_or_deleting_a_project_leaves_nothing_behind(game, week):
    week.program_ai("Iris", skill="science")
    week.program_software("Hound")
    week.abandon_challenge("Program Iris")
    week.delete_code("Hound")
    assert look(game).mine(Code) == look(game).mine(Challenge) == []


def test_upgrades_are_single_rolls_and_the_third_level_adds_a_skill(game, week):
    own(week)
    assert d6_against(week.upgrade_ai("Iris", dice=[*HIT, 1, 1, 1, 1, 1])) == 3
    top = week.upgrade_ai("Iris", key=3, dice=[*HIT, 1, 1, 1, 1, 1, 1])
    assert d6_against(top) == 4
    assert "science" not in top.prompt.options
    top.choose("sneak")
    assert ais(look(game))[0].skills == ("science", "sneak")
    with pytest.raises(PlayError, match="already at level 3"):
        week.upgrade_ai("Iris", key=4)


@pytest.mark.parametrize(("level", "second"), [(1, None), (2, None), (3, "sneak")])
def test_buying_an_ai_takes_a_search_and_the_price(game, week, level, second):
    terms = {"skill": "science", "second_skill": second, "level": level, "price": 40}
    search = week.buy_ai("Iris", **terms, dice=[9, 9, 1, 1, *[1] * (level + 1)])
    assert (search.skill, search.success, game.character.resources) == ("investigation", True, 59)
    assert ais(look(game))[0].level == level


def test_an_ai_must_have_as_many_skills_as_its_level_gives(week):
    with pytest.raises(PlayError, match="level 1 AI has 1 skill, not 2"):
        own(week, second_skill="sneak")


def test_an_ai_at_hand_gives_advantage_except_in_confrontation(game, week):
    own(week, skill="persuasion")

    def advantages(skill, *tags):
        check = Check("Test", skill, Pool(), tags=set(tags))
        return stakes_of(look(game), check, How()).advantages

    assert advantages("persuasion") == ["Iris"]
    assert advantages("persuasion", "confrontation") == advantages("sneak") == []
    week.ai_assists("Iris", assisting=False)
    assert advantages("persuasion") == []


def test_alone_an_ai_rolls_its_level_and_in_a_body_its_skill_level(game, week):
    own(week, skill="hacking", second_skill="sneak", level=3)
    topic = game.character.knowledge[0]
    roll = week.ai_action("crack it", ai="Iris", knowledge=topic, difficulty=1, dice=[5] * 6)
    assert [source for _, _, source in roll.dice] == ["base"] * 2 + [topic] + ["Iris"] * 3
    with pytest.raises(PlayError, match="not programmed for dodge"):
        week.ai_action("duck", ai="Iris", skill="dodge")
    week.acquire("Small Drone")
    week.load_ai("Iris", body="Small Drone")
    assert len(week.ai_action("creep", ai="Iris", skill="sneak").d6) == 2


def test_an_ai_in_a_working_body_is_an_ally(game, week):
    own(week)
    own(week, "Otto")
    week.acquire("Medium Drone")
    assert cybernetic_allies(look(game)) == []
    week.load_ai("Iris", body="Medium Drone")
    assert cybernetic_allies(look(game)) == [("Iris", False)]
    week.acquire("Weapon Module", host="Medium Drone")
    week.acquire("Pistol", host="Weapon Module")
    assert cybernetic_allies(look(game)) == [("Iris", True)]
    with pytest.raises(PlayError, match="Iris is already in"):
        week.load_ai("Otto", body="Medium Drone")
    week.discard("Medium Drone")
    assert cybernetic_allies(look(game)) == []


def test_strength_sets_the_challenge_the_difficulty_and_the_dice(game, week):
    with pytest.raises(PlayError, match="no higher than software programming, which is 2"):
        week.program_software("Hound", strength=3)
    week.program_software("Hound", skill="science", strength=2, when="it is all data")
    assert d6_against(week.write_code("Hound", dice=[*HIT, *[1] * 6])) == 4
    week = next_week(game)
    week.write_code("Hound", dice=[*HIT, *[1] * 6])
    assert week.use_skill("by eye", skill="science", difficulty=1, dice=[5, 5]).d6 == ()
    assert len(week.use_skill("by machine", skill="science", using="Hound").d6) == 2


@pytest.fixture
def buggy(game, week):
    week.program_software("Hound", skill="science")
    week.write_code("Hound", dice=[*MARRED, 1, 1, 1, 1])
    return software(look(game))[0]


def test_a_complication_is_a_bug_that_stops_it_on_a_1_or_2(buggy, week):
    assert (buggy.finished, buggy.bugs) == (True, 1)
    works = week.use_skill("a", skill="science", difficulty=9, dice=[5, 5, 6, 3])
    crashes = week.use_skill("b", skill="science", difficulty=9, dice=[5, 5, 6, 2])
    assert (works.total, crashes.total) == (16, 10)
    plain, against = Pool().add(2, 10, ""), fixed_difficulty(9)
    chances = [chance_to_beat(pool, against) for pool in (plain, plain.copy().add(1, 6, ""))]
    assert works.chance == pytest.approx(chances[0] / 3 + chances[1] * 2 / 3, abs=1e-6)


def test_fixing_a_bug_earns_no_bravado_and_can_add_another(buggy, game, week):
    bravado = game.character.bravado
    week.fix_bug("Hound", dice=[*MARRED, 1, 1, 1, 1])
    assert software(look(game))[0].bugs == 1
    week.fix_bug("Hound", key=2, dice=[*HIT, 1, 1, 1, 1])
    assert (software(look(game))[0].bugs, game.character.bravado) == (0, bravado)
    with pytest.raises(PlayError, match="has no bugs"):
        week.fix_bug("Hound", key=3)


@pytest.mark.parametrize("name", ["hacking", "Codebreaker", "base"])
def test_code_cannot_take_a_name_that_labels_other_dice(week, name):
    with pytest.raises(PlayError, match="Choose another name"):
        week.program_software(name)


def test_a_standard_program_takes_one_roll_and_no_money(game, week):
    assert d6_against(week.write_program("fork", dice=[*HIT, *[1] * 5])) == 3
    assert (len(held(look(game), "Fork")), game.character.resources) == (1, 99)
    with pytest.raises(PlayError, match="not a program"):
        week.write_program("Pistol")


def test_data_analysis_is_offered_to_investigation(week):
    week.acquire("Data Analysis Software")
    assert len(week.search("the tapes", using="Data Analysis Software").d6) == 1


def test_programming_needs_training(start):
    with pytest.raises(PlayError, match="training in software programming"):
        start("Dillion").week(1).program_ai("Iris", skill="science")
