"""Skill challenges."""

import pytest

from tests.support.turns import next_week
from utopia_nb import PlayError
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.story.oracle.complications import Complication

HIT, MISS, MARRED = [9, 9], [2, 2], [1, 9]


@pytest.fixture
def week(game):
    game.week(1).start_challenge("Vaccine", skill="medicine", complexity=3)
    return game.week(1)


def work(week, dice, **terms):
    terms = {"skill": "medicine", "challenge": "Vaccine", "difficulty": 5, **terms}
    return week.use_skill("the lab", dice=dice, **terms)


def standing(game):
    return [(each.progress, each.complexity) for each in game.session.look().mine(Challenge)]


def test_only_the_challenges_own_skill_counts(game, week):
    """Worked example: Ardan's vaccine stands at 1 of 3, and a week later at 2."""
    week.gather_information("who is infected", difficulty=5, dice=[*HIT, 3])
    with pytest.raises(PlayError, match="advances with medicine"):
        work(week, HIT, skill="persuasion")
    work(week, HIT)
    assert standing(game) == [(1, 3)]
    work(next_week(game), HIT)
    assert standing(game) == [(2, 3)]


def test_there_is_one_roll_a_week_pass_or_fail(game, week):
    work(week, MISS).choose("bail")
    with pytest.raises(PlayError, match="has had its roll"):
        week.use_skill("the clinic", skill="medicine", challenge="Vaccine")
    assert standing(game) == [(0, 3)]


@pytest.mark.parametrize(
    ("choice", "after", "owed"),
    [("harder", (1, 4), 0), ("setback", (0, 3), 0), ("obstacle", (1, 3), 1)],
)
def test_a_complication_has_three_readings(game, week, choice, after, owed):
    """Worked example: Ardan's ruined samples take the challenge from 3 successes to 4."""
    work(week, MARRED).choose(choice)
    assert standing(game) == [after]
    assert len(game.session.look().state.all(Complication)) == owed


def test_a_setback_stops_at_no_progress(game, week):
    work(week, [1, 2]).choose("bail").choose("setback")
    assert standing(game) == [(0, 3)]


def test_the_last_success_earns_bravado_unless_its_complication_undoes_it(game):
    game.week(1).start_challenge("Vaccine", skill="medicine", complexity=1)
    work(game.week(1), MARRED).choose("harder")
    assert (standing(game), game.character.bravado) == ([(1, 2)], 0)
    work(next_week(game), HIT)
    assert (standing(game), game.character.bravado) == ([], 1)


def test_a_challenge_is_started_once_and_can_be_abandoned(game, week):
    with pytest.raises(PlayError, match="already under way"):
        week.start_challenge("vaccine", skill="science", key="again")
    week.abandon_challenge("Vaccine")
    assert standing(game) == []


def test_two_challenges_never_share_a_name(week):
    week.start_challenge("The vault", skill="engineering")
    with pytest.raises(PlayError, match="Finish or abandon it"):
        week.start_challenge("the vault", skill="science", key=2, force=True)
