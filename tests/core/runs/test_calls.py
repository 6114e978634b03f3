"""Re-running is harmless."""

import inspect

import pytest

from utopia_nb import Campaign, PlayError

LOCK = {"skill": "engineering", "difficulty": 14, "dice": [6, 7]}


def notebook(path):
    game = Campaign.start(path, character="Dillion", city="Eris", seed=7)
    week = game.week(1)
    week.begin()
    week.write("opening", "Rain on the grating again.")
    door = week.use_skill("pick the lock", **LOCK)
    door.choose("push")
    door.undo()
    door.redo()
    week.meet("Ms. Mao", reputation=-1)
    week.acquire("Pistol")
    week.override("a strange week", resources=12, danger=2, skills={"sneak": 2})
    week.close()
    return game, door


def test_run_all_writes_nothing_and_returns_what_was_recorded(tmp_path):
    game, _ = notebook(tmp_path / "heist.campaign")
    saved = game.path.read_bytes()
    again, door = notebook(game.path)
    assert game.path.read_bytes() == saved
    assert (door.total, door.difficulty, door.d10, door.d6, door.pushed) == (
        13,
        14,
        (6, 7),
        (),
        True,
    )
    assert (again.character.resources, len(again.ledger), len(again.rolls)) == (11, 1, 1)


def test_what_the_button_undid_stays_undone(tmp_path):
    game, _ = notebook(tmp_path / "heist.campaign")
    game.latest.undo()
    game.latest.undo()
    saved = game.path.read_bytes()
    again, _ = notebook(game.path)
    assert game.path.read_bytes() == saved
    assert (again.character.resources, again.week().number) == (1, 1)


def test_changed_arguments_say_how_to_undo_or_use_a_key(week):
    week.use_skill("pick the lock", skill="tough", difficulty=3, dice=[6, 7])
    with pytest.raises(PlayError, match=r"undo\(\).*key="):
        week.use_skill("Pick the lock", skill="sneak", difficulty=4)
    assert (
        week.use_skill("pick the lock", skill="tough", difficulty=3, dice=[2, 4], key="b").total
        == 6
    )


def test_an_undone_call_plays_afresh_only_with_changed_arguments(game, week):
    def again(**changed):
        Campaign.open(game.path).week(1).use_skill("door", **LOCK | changed)
        return list(game.rolls.difficulty)

    week.use_skill("door", **LOCK).undo()
    assert [again(), again(difficulty=5), again()] == [[], [5], [5]]


def test_chained_choices_spend_the_same_however_often_they_run(game, week):
    week.override(bravado=5)
    for _ in range(3):
        door = Campaign.open(game.path).week(1).use_skill("door", **{**LOCK, "difficulty": 40})
        door.choose("bravado").choose("Bravado")
    assert (game.character.bravado, len(door.d6)) == (3, 2)
    with pytest.raises(PlayError, match="already answered with 'bravado'"):
        door.choose("push")


def test_undo_and_redo_alternate_on_one_handle(game, week):
    raise_ = week.override(resources=9)
    seen = []
    for step in (raise_.undo, raise_.undo, raise_.redo, raise_.undo, raise_.redo, raise_.redo):
        step()
        seen.append(game.character.resources)
    assert seen == [1, 1, 9, 1, 9, 9]


def test_write_never_reverts_an_edit(game, week):
    week.write("opening", "Rain.")
    (entry,) = game.history.prose.entries.values()
    with game.session.transaction():
        game.session.write(entry.id, 1, None, "Rain, and sirens.")
    week.write("opening", "Rain.")
    assert entry.text == "Rain, and sirens."
    week.write("opening", "Snow.", private=True)
    assert (entry.text, entry.private) == ("Snow.", True)
    assert list(entry.milestones())[-1] == "Rain, and sirens."


def test_ask_false_takes_suggestions_that_spend_nothing(start):
    game = start(ask=False)
    game.week(1).override(bravado=2)
    door = game.week(1).use_skill("door", **LOCK)
    assert (game.prompt, door.success, game.character.bravado, game.character.danger) == (
        None,
        False,
        2,
        0,
    )


def test_actions_are_documented_methods(week):
    assert "use_skill" in dir(week)
    assert {"task", "skill", "dice", "who", "key", "force"} < set(
        inspect.signature(week.use_skill).parameters
    )
    assert all(
        getattr(week, name).__doc__
        for name, rule in week.campaign.session.game.rules.items()
        if "setup" not in rule.tags
    )


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda w: w.use_skill("x", skill="hackng"), "Did you mean 'hacking'"),
        (lambda w: w.use_skill("x"), "skill is missing"),
        (lambda w: w.use_skill("x", "sneak"), "by position"),
        (lambda w: w.use_skill("x", skill="sneak", dificulty=3), "Did you mean 'difficulty'"),
        (lambda w: w.use_skill("x", skill="dodge", dice=[11, 1, 1]), "d10 cannot show 11"),
        (lambda w: w.use_skill("x", skill="dodge", dice=[5, 5, 7]), "d6 cannot show 7"),
        (lambda w: w.use_skill("x", skill="dodge", dice=[5, 5]), "needs 3 dice"),
        (lambda w: w.use_skill("x", skill="tough", difficulty=9, dice=[2, 2, 2]), "rolls only 2"),
        (lambda w: w.use_skill("x", skill="tough", dice=7), "list of faces"),
        (lambda w: w.use_skill("x", skill="tough", bravado=10**6), "bravado cannot be"),
        (lambda w: w.use_skill("x", skill="tough", bravado=1), "force=True"),
        (lambda w: w.use_skill("x", skill=object()), "cannot be a object"),
        (lambda w: w.use_skill("x", skill="tough", who="Nobody"), "no character called"),
        (lambda w: w.use_skil("x"), "Did you mean 'use_skill'"),
        (lambda w: w.override(resources=-1), "resources cannot be -1"),
        (lambda w: w.roll("1000000d6"), "too many dice"),
        (lambda w: w.write("x", None), "name and its text"),
        (lambda w: w.campaign.week(2).begin(), "has not come yet"),
        (lambda w: w.campaign.week(0), "numbered from 1"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(game, week, call, cause):
    saved, character = game.path.read_bytes(), game.character
    with pytest.raises(PlayError, match=cause):
        call(week)
    assert (game.path.read_bytes(), game.character) == (saved, character)


def test_a_forced_move_is_noted(week):
    assert "Done anyway" in repr(week.use_skill("x", skill="tough", bravado=1, force=True))
