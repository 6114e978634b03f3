"""Waiting choices, undo and the dice that it keeps."""

import pytest

from tests.support.invariants import snapshot
from utopia_nb import Campaign, PlayError
from utopia_nb.games.utopia.rules.rolls import checks

HARD = {"skill": "sneak", "difficulty": 60}


def test_while_a_choice_waits_writing_and_the_cast_work_but_actions_do_not(game, week):
    door = week.use_skill("door", **HARD)
    week.write("aside", "It will not budge.")
    week.meet("Ms. Mao")
    with pytest.raises(PlayError, match=r"'use skill' is waiting.*push"):
        week.sneak("past")
    door.choose("push")
    door.undo()
    names = [name for _, name in game.sphere.graph().nodes(data="name")]
    assert (names, game.character.danger) == (["Dillion", "Ms. Mao"], 0)
    assert week.entries[0].text == "It will not budge."
    door.redo()
    assert game.character.danger == 1
    assert snapshot(game) == snapshot(Campaign.open(game.path))


def test_an_edit_made_while_waiting_does_not_change_the_dice_already_rolled(game, week):
    week.meet("Mao", reputation=2)
    plea = week.persuade("help", person="Mao", difficulty=60)
    dice = plea.d6
    week.edit_npc("Mao", reputation=-3, name="Madam Mao")
    plea.choose("bail")
    assert (game.prompt, plea.d6, len(dice)) == (None, dice, 2)


def test_undo_keeps_the_faces_however_the_action_is_played_again(week):
    first = week.use_skill("door", skill="sneak")
    faces, against = first.d10, first.difficulty
    first.undo()
    week.meet()
    second = week.use_skill("door", skill="science")
    assert (second.d10, second.difficulty) == (faces, against)


def test_undo_forgets_physical_dice(week):
    week.use_skill("door", skill="science", dice=[3, 9]).undo()
    assert week.use_skill("window", skill="science").d10 != (3, 9)


def test_a_reroll_is_marked_and_happens_once(game, week):
    first = week.roll("20d100")
    second = first.reroll()
    assert second.faces != first.faces
    assert "Rerolled" in repr(second)
    assert Campaign.open(game.path).week(1).roll("20d100").reroll().faces == second.faces
    assert [action.rule for action in game.history.played] == ["begin", "roll"]


def test_only_the_latest_action_is_undone_and_playing_on_ends_redo(week):
    first, second = week.override("a", danger=1), week.override("b", danger=2)
    with pytest.raises(PlayError, match="Only the latest"):
        first.undo()
    second.undo()
    week.override("c", danger=3)
    with pytest.raises(PlayError, match="nothing to redo"):
        second.redo()


def test_a_changed_rule_offers_a_restart_with_the_same_dice(game, week, monkeypatch):
    door = week.use_skill("door", **HARD)
    faces, saved = door.d10 + door.d6, game.path.read_bytes()
    monkeypatch.setattr(checks, "chance_to_beat", lambda *_: 0.5)
    with pytest.raises(PlayError, match="Restart"):
        door.choose("push")
    assert game.path.read_bytes() == saved
    again = door.restart()
    again.choose("push")
    assert (again.d10 + again.d6, again.success) == (faces, True)


def test_an_unknown_option_lists_the_real_ones(game, week):
    with pytest.raises(PlayError, match="Did you mean 'push'"):
        week.use_skill("door", **HARD).choose("psuh")
    assert "push" in game.prompt.options


def test_previews_leave_the_campaign_and_its_dice_alone(start):
    plain, previewed = start(), start()
    session, before = previewed.session, snapshot(previewed)
    for name in ("use_skill", "take_job", "close"):
        args = {"skill": "sneak"} if name == "use_skill" else {}
        session.preview(session.game.find(name), args, previewed.character.id)
    assert snapshot(previewed) == before
    assert repr(plain.week(1).take_job()) == repr(previewed.week(1).take_job())
