"""Calls that look like re-runs and are not."""

import pytest

from tests.support.gear_helpers import refused
from tests.support.shell import Shell
from utopia_nb import Campaign, PlayError
from utopia_nb.core.runs.calls import play_click
from utopia_nb.core.state.cast import Link


def test_a_bare_round_in_a_second_fight_counts_up_or_says_what_to_call(start):
    shell = Shell(week=start(ask=False).week(1))
    fight = (
        "week.fight({!r}, difficulty=11)\nsee(week.attack(1, dice=[6, 7]).id)\nweek.end_fight()\n"
    )
    both = fight.format("a thug") + fight.format("his brother")
    first = shell.run(both)
    assert len(set(first)) == 2
    assert shell.run(both) == first
    with pytest.raises(PlayError, match=r"second\.attack\(1\)"):
        shell.run(fight.format("their aunt"))


def test_one_source_links_to_several_targets(game, week):
    for name in ("Mao", "Bo", "Kai"):
        week.meet(name)
    for _ in range(2):
        week = Campaign.open(game.path).week(1)
        links = {week.link("Mao", target, "owes").id for target in ("Bo", "Kai")}
    assert len(links) == len(game.history.state.all(Link)) == 2
    refused(game, "key=", week.link, "Mao", "Bo", "fears")


def test_an_organization_is_not_introduced_like_a_person(week):
    firm = week.meet("Brightwater", category="organization", role="Robotics", reputation=0)
    assert repr(firm) == "Met Brightwater: Robotics (neutral, 0)."


def test_a_renamed_newcomer_is_still_met_by_the_same_character(game, week):
    week.create_character("Janos")
    mao = week.meet("Mao", role="fixer", reputation=0, who="Janos")
    week.describe("Mao", name="Lin")
    met = game.history.state.records[f"{mao.id}-met"]
    assert met.text("text") == "Janos — Met Lin, fixer (neutral, 0)."


def test_numbers_in_names_and_keys_are_not_run_together(game, week):
    names = ["1-12", "11-2", "112", "-112"]
    for name in names:
        week.write(name, "Rain.")
    assert [entry.name for entry in week.entries] == names
    assert len({week.roll("1d6", key=name).id for name in names}) == 4
    assert len({week.oracle(name, likelihood="likely").id for name in ["key:a", *names]}) == 5
    assert week.oracle("Who?", key="a").id == week.oracle("Who?", key=" A").id
    assert week.roll("1d6-1").id != week.roll("1d61").id
    week.write("1 12", "Snow.")
    assert [entry.text for entry in week.entries] == ["Snow.", "Rain.", "Rain.", "Rain."]


def test_changed_arguments_to_close_and_begin_are_refused(start):
    game = start(ask=False)
    week = game.week(1)
    week.close(risky=True)
    for changed in ({}, {"risky": False}):
        refused(game, "other arguments.*undo", week.close, **changed)
    refused(game, "other arguments", week.begin, dice=[1, 1, 1])
    assert week.begin().id == week.begin(dice=[4, 1, 1]).id
    week.close(risky=True).undo()
    week.close(risky=False)
    assert game.week().number == 2


def test_a_call_may_leave_out_what_a_click_on_close_answered(start):
    game = start(ask=False)
    with game.session.transaction():
        close, who = game.session.game.find("close"), game.character.id
        play_click(game.session, close, 1, {"risky": True, "lifestyle": None}, who=who)
    saved = game.path.read_bytes()
    game.week(1).close()
    game.week(1).close(risky=True)
    refused(game, "other arguments", game.week(1).close, risky=False)
    assert game.path.read_bytes() == saved


def test_changed_dice_for_a_choice_are_refused(game, week):
    week.override(bravado=1)
    door = week.use_skill("door", skill="engineering", difficulty=14, dice=[6, 7])
    door.choose("bravado", dice=[3])
    door.choose("bravado", dice=[3])
    refused(game, "other dice", door.choose, "bravado", dice=[6])
