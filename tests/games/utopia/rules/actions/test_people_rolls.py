"""Persuade, reputation, NPCs' own rolls, and Lay Low."""

from collections import Counter

import pytest

from utopia_nb import PlayError
from utopia_nb.games.utopia.rules.people.npcs import Npc


def standing(game, person):
    return game.history.state.get(Npc, person.id).reputations[game.character.id]


def sources(dice):
    return Counter(source for *_, source in dice)


@pytest.mark.parametrize(("reputation", "mine", "theirs"), [(2, 2, 0), (0, 0, 0), (-3, 0, 3)])
def test_reputation_adds_dice_to_one_side(week, reputation, mine, theirs):
    week.meet("Mao", reputation=reputation, determination=2)
    roll = week.persuade("let me in", person="Mao")
    assert sources(roll.dice) == Counter(base=2, reputation=mine)
    assert sources(roll.against) == Counter(base=2, determination=2, reputation=theirs)


@pytest.mark.parametrize(("answer", "after"), [("bail", -1), ("push", 0)])
def test_failing_to_persuade_costs_reputation_when_the_week_closes(game, week, answer, after):
    mao = week.meet("Mao", reputation=0)
    week.persuade("let me in", person=mao, difficulty=20, dice=[2, 2]).choose(answer)
    assert standing(game, mao) == 0
    week.close()
    assert standing(game, mao) == after


def test_the_same_plea_can_be_put_to_someone_else(week):
    for name in ("Mao", "Kell"):
        week.meet(name, reputation=0)
        plea = week.persuade("a loan", person=name, key=name, difficulty=20, dice=[2, 2])
        assert not plea.choose("bail").success


def test_living_below_ones_origin_costs_two_reputation_with_that_class(start):
    week = start("Claudia").week(1)
    week.override(lifestyle="lowborn")
    week.meet("Mao", reputation=1, social_class="riser")
    assert sources(week.persuade(person="Mao").against)["reputation"] == 1


def test_failing_to_charm_ms_mao_then_finding_her_cat(game, week):
    mao = week.meet("Ms. Mao", reputation=-1)
    roll = week.challenge_reputation(mao, dice=[2, 2, 5, 5, 3]).choose("bail")
    assert (sources(roll.against), standing(game, mao)) == (Counter(base=2, reputation=1), -2)
    week.close(reputations={"Ms. Mao": 2})
    assert standing(game, mao) == 0


def test_winning_someone_over_has_no_bonus_dice_and_one_try_a_week(game, week):
    mao = week.meet("Mao", reputation=2)
    assert week.challenge_reputation(mao, dice=[9, 9, 2, 2]).d6 == ()
    assert standing(game, mao) == 3
    with pytest.raises(PlayError, match="enough charm"):
        week.challenge_reputation(mao, key="again")


@pytest.mark.parametrize(
    ("how", "dice"),
    [
        ({"skill": "science"}, "2d10 + 2d6"),
        ({"skill": "hacking"}, "2d10"),
        ({"skill": "science", "delegate": True}, "7d6"),
    ],
)
def test_marianne_rolls_determination_if_trained_or_resources(week, how, dice):
    week.meet("Marianne", determination=2, resources=7, skills="science")
    assert week.npc_roll("the sample", person="Marianne", **how).notation == dice


@pytest.mark.parametrize(("ties", "verdict"), [("fail", "failure"), ("succeed", "success")])
def test_an_npcs_roll_follows_ties_and_has_no_crit(game, week, ties, verdict):
    week.house_rules(ties=ties)
    week.meet("Mao", skills="tough")
    roll = week.npc_roll(person="Mao", skill="science", difficulty=11, dice=[10, 1])
    assert (repr(roll), game.prompt) == (f"Mao, science: 11 v 11, {verdict}", None)


def test_someone_hard_to_find_takes_a_roll(game, week):
    week.meet_someone_new("Kell", hard_to_find=True, difficulty=30, dice=[2, 2, 2]).choose("bail")
    week.meet_someone_new("Mao")
    assert [person.name for person in game.history.state.all(Npc)] == ["Mao"]


def test_laying_low_removes_two_danger_before_the_weekly_one_and_ends_the_week(game, week):
    week.override(danger=4)
    week.lay_low()
    assert game.character.danger == 2
    with pytest.raises(PlayError, match="no more actions"):
        week.sneak("out")
    week.close()
    assert game.character.danger == 1


def test_no_laying_low_after_adding_danger(week):
    week.use_skill(skill="science", difficulty=20, dice=[2, 2]).choose("push")
    with pytest.raises(PlayError, match="cannot lay low"):
        week.lay_low()


def test_danger_from_the_news_does_not_stop_laying_low(start):
    game = start(begin=False)
    game.week(1).begin(dice=[1, 1, 1])
    assert game.character.danger == 1
    game.week(1).lay_low()
    assert game.character.danger == 0
