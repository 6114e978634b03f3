"""Skill rolls. Dillion has no science, so that roll is a bare 2d10."""

import itertools
import re

import pytest

from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError
from utopia_nb.story.oracle.complications import Complication


def bare(week, task="x", dice=(), difficulty=12, **how):
    return week.use_skill(task, skill="science", difficulty=difficulty, dice=dice, **how)


def owed(game):
    return len(game.history.state.all(Complication))


def hints(game):
    return {offer.name: offer.hint for offer in game.prompt.offers}


def test_the_pool_is_2d10_with_skill_and_knowledge_dice(week):
    topics = ["theft", "Theft", "city streets"]
    roll = week.sneak("in", knowledge=topics, dice=[5, 6, 1, 2, 3, 4, 2, 3])
    sources = ["base", "base", "sneak", "sneak", "theft", "city streets"]
    assert [source for *_, source in roll.dice] == sources
    assert (roll.total, roll.difficulty, roll.success) == (21, 5, True)


@pytest.mark.parametrize(
    ("advantage", "disadvantage", "d10s"),
    [(2, 1, 3), (2, 2, 2), (5, 0, 3), (0, 1, 1), (0, 4, 1), (1, 2, 1)],
)
def test_advantage_cancels_and_never_stacks(week, advantage, disadvantage, d10s):
    assert len(bare(week, advantage=advantage, disadvantage=disadvantage).d10) == d10s


def test_difficulty_has_a_d6_for_each_danger(week):
    week.override(danger=1, extra_danger=1)
    assert [sides for sides, *_ in bare(week, difficulty=None).against] == [10, 10, 6, 6]


@pytest.mark.parametrize(("level", "dice"), [("common", 2), ("Very-Difficult", 6)])
def test_a_named_difficulty_is_rolled(week, level, dice):
    assert len(bare(week, difficulty=level).against) == dice


@pytest.mark.parametrize("ties", ["fail", "succeed"])
def test_the_chance_is_exact(week, ties):
    week.house_rules(ties=ties)
    d10, d6 = range(1, 11), range(1, 7)
    margins = [a + b + c - d - e for a, b, c, d, e in itertools.product(d10, d10, d6, d10, d10)]
    wins = sum(margin > 0 or (margin == 0 and ties == "succeed") for margin in margins)
    assert week.use_skill(skill="dodge").chance == pytest.approx(wins / len(margins), abs=1e-6)


def test_a_tie_fails(week):
    roll = bare(week, dice=[6, 6])
    assert (roll.success, roll.margin) == (False, 0)
    assert roll.prompt.suggested == "bail"


def test_bravado_before_the_roll(game, week):
    week.override(bravado=3)
    assert bare(week, bravado=2, dice=[5, 5, 2, 2]).total == 14
    assert game.character.bravado == 1
    with pytest.raises(PlayError, match="has 1 bravado, not 2"):
        bare(week, "y", bravado=2)


def test_bravado_after_the_roll_goes_a_die_at_a_time_with_its_chance(game, week):
    week.override(bravado=2)
    roll = bare(week, dice=[4, 4])
    assert hints(game)["bravado"] == "+1d6: 33.3% to rescue it, 83.3% with all 2."
    roll.choose("bravado", dice=[1]).choose("bravado", dice=[4])
    assert (roll.total, roll.success, roll.complication) == (13, True, False)
    assert (game.character.bravado, game.prompt) == (0, None)


def test_two_tens_are_one_crit(game, week):
    roll = bare(week, dice=[10, 10])
    roll.choose("flourish")
    assert (roll.crit, game.character.bravado, game.prompt) == ("flourish", 1, None)


def test_a_ten_and_a_one_both_count_and_a_one_adds_no_danger(game, week):
    roll = bare(week, dice=[10, 1], difficulty=5).choose("upper hand")
    assert (roll.crit, roll.complication) == ("upper hand", True)
    assert (owed(game), game.character.danger) == (1, 0)


def test_only_the_pools_own_d10s_crit_or_complicate(game, week):
    roll = week.use_skill(skill="dodge", dice=[9, 9, 1, 10, 1])
    assert (roll.success, roll.crit, roll.complication, game.prompt) == (True, "", False, None)


def test_a_one_complicates_a_failure(game, week):
    bare(week, dice=[1, 1]).choose("bail")
    assert owed(game) == 1


def test_a_push_costs_one_danger_and_one_complication_and_has_no_crit(game, week):
    roll = bare(week, dice=[10, 1]).choose("push")
    assert (roll.success, roll.margin, roll.crit, game.prompt) == (True, 0, "", None)
    assert (game.character.danger, owed(game)) == (1, 1)


def test_a_push_needs_base_danger_of_four_or_less(game, week):
    week.override(danger=4, extra_danger=3)
    bare(week, dice=[2, 2]).choose("push")
    roll = bare(week, "y", dice=[2, 2])
    assert "push" not in game.prompt.options
    with pytest.raises(PlayError, match="danger 5"):
        roll.choose("push")
    assert roll.choose("push", force=True).success
    assert game.character.danger == 6


def test_a_failed_task_waits_a_week_then_has_advantage_until_it_succeeds(game, week):
    bare(week, "the lock", dice=[2, 2]).choose("bail")
    with pytest.raises(PlayError, match="already failed this week"):
        bare(week, "The Lock", key="again")
    assert bare(week, "the window", dice=[9, 9]).success
    week.close()
    week = game.week(2)
    week.begin()
    assert len(bare(week, "the lock", dice=[5, 5, 5]).d10) == 3
    assert len(bare(week, "the lock", key="later").d10) == 2


def test_find_another_way_shows_its_chance_and_rolls_investigation(game, week):
    roll = bare(week, "the gate", dice=[2, 2])
    hint = hints(game)["find another way"]
    roll.choose("find another way", dice=[6, 6, 3, 2, 2])
    detour = game.rolls.iloc[-1]
    assert (detour.skill, detour.success, roll.success) == ("investigation", True, False)
    assert f"{detour.chance:.1%}" in hint


def test_another_way_is_sought_once_a_week_for_each_obstacle(game, week):
    week.find_another_way("the gate", dice=[2, 2, 2, 9, 9]).choose("bail")
    bare(week, "the gate", dice=[2, 2])
    assert "find another way" not in game.prompt.options


def test_a_shaken_character_fails_whatever_the_dice(game, week):
    week.override(wounds=[{"severity": "debilitating", "track": "ego"}])
    roll = bare(week, dice=[9, 9])
    assert (roll.chance, roll.success, game.prompt) == (0, False, None)


def test_a_choice_survives_reopening_and_undo_keeps_the_dice(game, week):
    first = bare(week, difficulty=99).d10
    Campaign.open(game.path).latest.choose("push")
    assert game.character.danger == 1
    game.latest.undo()
    assert game.character.danger == 0
    assert bare(week, difficulty=98).d10 == first


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"skill": "sneek"}, "Did you mean 'sneak'"),
        ({"knowledge": "opera"}, "no knowledge called"),
        ({"dice": [11, 2]}, "d10 cannot show 11"),
        ({"difficulty": 0}, "from 1 to 1000"),
        ({"difficulty": "hardish"}, "no difficulty called"),
        ({"advantage": -1}, "advantage cannot be -1"),
        ({"using": "Jetpack"}, "Jetpack"),
    ],
)
def test_bad_input_changes_nothing(game, week, bad, message):
    before = game.path.read_bytes()
    with pytest.raises(PlayError, match=message):
        week.use_skill("x", **{"skill": "science", **bad})
    assert game.path.read_bytes() == before


class TestHouseRules:
    def test_a_tie_can_succeed_and_stored_rolls_keep_their_result(self, game, week):
        bare(week, "before", dice=[6, 6]).choose("bail")
        week.house_rules(ties="succeed")
        assert bare(week, "during", dice=[2, 10]).choose("flourish").margin == 0
        week.house_rules(ties="fail", key="back")
        assert list(Campaign.open(game.path).rolls.success) == [False, True]

    def test_the_odds_on_screen_follow_ties(self, game, week):
        ui = Clicker(game)
        ui.fill("use_skill", skill="science")
        assert re.search(r"Roll 46\.[67]%", ui.text)  # 46.65
        ui.show(tab="table")
        ui.click("Ties: Succeed")
        ui.show(tab="")
        assert re.search(r"Roll 53\.[34]%", ui.text)
        week.override(bravado=1)
        bare(week, dice=[4, 4])
        assert "50%" in hints(game)["bravado"]

    def test_bravado_declared_first_cannot_rescue_but_is_asked_for_a_follow_up(self, game, week):
        week.house_rules(bravado_timing="declare first")
        week.override(bravado=2)
        roll = bare(week, dice=[2, 2])
        assert "bravado" not in game.prompt.options
        asked = roll.choose("find another way")
        assert (game.prompt.options, game.prompt.suggested) == (("2", "1", "0"), "0")
        hint = hints(game)["1"]
        asked.choose("1", dice=[6, 6, 3, 3, 2, 2])
        assert (game.rolls.total.iloc[-1], game.character.bravado) == (18, 1)
        assert f"{game.rolls.chance.iloc[-1]:.1%}" in hint

    def test_each_ten_can_be_a_crit(self, game, week):
        week.house_rules(double_tens="a crit each")
        roll = bare(week, dice=[10, 10]).choose("flourish").choose("flourish")
        assert (roll.crits, game.character.bravado) == (("flourish", "flourish"), 2)

    @pytest.mark.parametrize(
        ("stacking", "pushed", "danger"),
        [("stacks", True, 2), ("overlaps", True, 1), ("overlaps", False, 1)],
    )
    def test_a_risky_week_can_overlap_other_danger(self, game, week, stacking, pushed, danger):
        week.house_rules(danger_stacking=stacking)
        bare(week, dice=[2, 2]).choose("push" if pushed else "bail")
        week.close(risky=True)
        assert game.character.danger == danger

    def test_an_unknown_setting_is_refused(self, week):
        with pytest.raises(PlayError, match="fail, succeed"):
            week.house_rules(ties="reroll")
