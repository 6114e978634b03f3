import pytest

from tests.support.sheet_state import WIN, conditions, feed, next_week, rules, sides, wounds
from utopia_nb import PlayError


@pytest.mark.parametrize(
    ("face", "disease"), [(2, "Brucellosis"), (3, "CV-23"), (5, "Arroyo Virus")]
)
def test_the_disease_is_rolled(game, week, face, disease):
    week.switch_on("Disease", severity=1, dice=[face])
    assert rules(game) == [disease]


@pytest.mark.parametrize(("dice", "caught"), [([5, 1, 9], ["CV-23"]), ([5, 2, 9], [])])
def test_leaving_home_rolls_a_d10_for_each_severity(game, week, dice, caught):
    week.switch_on("Disease", variant="CV-23", severity=3)
    week.close(dice=dice)
    assert conditions(game) == caught


def test_staying_home_rolls_nothing(week):
    week.switch_on("Disease", variant="CV-23", severity=6)
    assert "Exposed" not in repr(week.close(ticks={"left home": False}))


def test_a_cybernetic_body_is_immune(start):
    week = start("A7705").week(1)
    week.switch_on("Disease", variant="CV-23", severity=6)
    assert "Exposed" not in repr(week.close())


def test_brucellosis_gives_disadvantage_until_the_outbreak_ends(game, week):
    week.switch_on("Disease", variant="Brucellosis", severity=1)
    week.catch_disease("Brucellosis")
    assert sides(week.use_skill(skill="tough", difficulty=2, dice=[5]).dice) == [10]
    week.fight_outbreak()
    assert (rules(game), conditions(game)) == ([], [])


def test_cv23_wounds_each_week_and_on_exertion_over_15(game, week):
    week.catch_disease("CV-23")
    week.use_skill("jog", skill="athletics", difficulty=2, dice=[7, 8])
    week.use_skill("think", skill="science", difficulty=2, dice=[9, 9])
    assert wounds(game) == []
    week.use_skill("sprint", skill="athletics", difficulty=2, advantage=1, dice=[7, 7, 7])
    week.close()
    next_week(game)
    assert wounds(game) == ["medium", "light"]


def test_arroyo_kills_at_the_third_close_even_after_the_outbreak(game, week):
    week.switch_on("Disease", variant="Arroyo Virus", severity=1)
    week.close(dice=[1])
    game.week().switch_off("Disease")
    for _ in range(3):
        assert not game.character.dead
        next_week(game).close()
    assert game.character.dead


def test_arroyo_is_treated_for_12(game, week):
    week.catch_disease("Arroyo Virus")
    week.treat_arroyo()
    assert (conditions(game), game.character.resources) == ([], 38)


def test_fighting_an_outbreak_works_once_a_week_and_not_below_the_tensions_floor(start):
    game = start(tension=31, ask=False)
    game.week(1).change_severity("CV-23 Is Spreading", 2)
    game.week(1).fight_outbreak()
    assert feed(game)[0][1] == 1
    with pytest.raises(PlayError, match="once this week"):
        game.week(1).fight_outbreak(key="again")
    game.week(1).close(ticks={"left home": False})
    with pytest.raises(PlayError, match="Only a cure"):
        next_week(game).fight_outbreak()


def test_three_weeks_of_research_cure_even_the_central_tension(game, week):
    week.set_news(31, severity=6)
    week.answer_news()
    with pytest.raises(PlayError, match="training"):
        week.research_cure()
    week.override("school", skills={"medicine": 1})
    for _ in range(2):
        game.week().research_cure(dice=[9, 9, 3, *WIN[2:]])
        game.week().close(ticks={"left home": False})
        next_week(game)
    assert rules(game) == ["CV-23"]
    game.week().research_cure(dice=[9, 9, 3, *WIN[2:]])
    assert (rules(game), 0 in feed(game)) == ([], False)


def test_a_failed_week_of_work_on_a_cure_gives_the_next_advantage(game, week):
    week.override(skills={"medicine": 1, "science": 0})
    week.switch_on("Disease", variant="CV-23", severity=6)
    week.research_cure(difficulty=99, dice=[2, 2, 2]).choose("bail")
    week.close(ticks={"left home": False})
    next_week(game)
    assert len(game.week().research_cure(difficulty=2).d10) == 3
