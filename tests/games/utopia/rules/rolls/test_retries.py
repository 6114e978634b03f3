"""Trying again: tasks with no name, and the Reroll button."""

import pytest

from tests.support.clicker import Clicker
from tests.support.turns import next_week
from utopia_nb import Campaign, PlayError
from utopia_nb.games.utopia.rules.rolls import skill_roll
from utopia_nb.games.utopia.rules.rolls.skill_roll import Roll


def rolls(game):
    return game.session.history.state.all(Roll)


def test_a_task_with_no_name_is_closed_for_the_week_and_then_has_advantage(game, week):
    week.use_skill(skill="science", difficulty=99, dice=[2, 2]).choose("bail")
    with pytest.raises(PlayError, match="Use a Skill has already failed"):
        week.use_skill(skill="science", key="again")
    assert len(week.use_skill(skill="medicine", key="other", difficulty=2, dice=[2, 2]).d10) == 2
    assert len(next_week(game).use_skill(skill="science", difficulty=2).d10) == 3


def test_a_failed_press_does_not_bar_pressing_for_other_pay(game, week):
    week.override(skills={"tough": 0, "bartering": 0})
    for task in ("crates", "dishes"):
        work = week.gather_resources(task, difficulty=2, dice=[5, 5, 3])
        work.choose("press", dice=[2, 2, 9, 9]).choose("bail")
    assert [roll.action for roll in rolls(game)].count("Press for Pay") == 2


def test_reroll_beside_press_for_pay_keeps_the_roll_before_it_and_its_push(game, week):
    week.override(skills={"tough": 0, "bartering": 0})
    work = week.gather_resources("crates", difficulty=99, dice=[2, 3]).choose("push", dice=[6])
    work.choose("press", dice=[2, 2, 9, 9]).choose("bail")
    Clicker(game).click("Reroll")

    first, pressed = rolls(game)
    assert (first.d10, first.pushed, game.character.danger) == ((2, 3), True, 1)
    assert pressed.action == "Press for Pay"
    assert (pressed.d10, pressed.difficulty) != ((2, 2), 18)
    assert rolls(Campaign.open(game.path)) == (first, pressed)


def test_a_choice_waits_on_through_a_release_that_remembers_more(game, week, monkeypatch):
    week.override(skills={"tough": 0}, resources=0)
    with monkeypatch.context() as earlier:
        earlier.setattr(skill_roll, "remember", lambda *_, **__: None)
        earlier.setattr(skill_roll, "_describe", lambda _: "Worded otherwise")
        work = week.gather_resources(difficulty=99, dice=[2, 3]).choose("bail", dice=[6])
    work.choose("take it")
    assert (game.prompt, game.character.resources) == (None, 3)
