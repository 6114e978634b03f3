"""What Undo gives back, what it forgets, and what its button says."""

import pytest

from tests.support.clicker import Clicker, values_of
from utopia_nb import Campaign

EASY = {"skill": "science", "difficulty": "2"}


def form(clicker, name="use_skill"):
    return values_of(clicker.page.select(f"[data-form={name}] [name]"))


def faces(game):
    return next(each for each in game.history.played[-1].rolls if each["sides"][0] == 10)["faces"]


def test_a_rolls_form_comes_back_without_its_typed_dice(start):
    game, twin = start(), start()
    clicker = Clicker(game)
    clicker.click("Roll", task="jump", **EASY, _dice="9 8")
    emptied = form(clicker)
    assert (faces(game), emptied["task"]) == ([9, 8], "")
    clicker.show(action="sneak")
    clicker.click("Undo")
    assert [form(clicker)[name] for name in ("task", "difficulty", "_dice")] == ["jump", "2", ""]
    clicker.click("Redo")
    assert (faces(game), form(clicker)) == ([9, 8], emptied)

    clicker.click("Undo")
    Clicker(reopened := Campaign.open(game.path)).click("Roll", **EASY)
    Clicker(twin).click("Roll", **EASY)
    assert faces(reopened) == faces(twin) != [9, 8]


def test_each_undo_gives_back_its_own_form_even_after_a_reroll(game):
    clicker = Clicker(game)
    for task in ("jump", "climb"):
        clicker.click("Roll", task=task, **EASY, _dice="5 5")
    clicker.click("Reroll")
    for task in ("climb", "jump"):
        clicker.click("Undo")
        assert form(clicker)["task"] == task


def test_words_typed_since_are_not_replaced(game):
    clicker = Clicker(game)
    clicker.click("Roll", task="jump", **EASY, _dice="5 5")
    clicker.fill("use_skill", task="swim")
    clicker.click("Undo")
    assert form(clicker)["task"] == "swim"


@pytest.mark.parametrize(
    ("rule", "args", "words"),
    [
        ("override", {"resources": 9, "reason": "luck"}, "Change resources"),
        ("override", {"skill_points": 2, "danger": 1}, "Change skill points, danger"),
        ("describe", {"person": "Mao", "name": "Lin"}, "Change name"),
        ("describe", {"person": "Mao", "reroll": "want"}, "Change want"),
        ("link", {"source": "Mao", "target": "Dillion", "label": "owes"}, "Link"),
        ("fight", {"foe": "guards"}, "Start a fight"),
    ],
)
def test_the_buttons_say_what_they_would_take_back_or_bring_back(game, week, rule, args, words):
    week.meet("Mao")
    clicker = Clicker(game)
    clicker.send({"do": "play", "rule": rule, "args": args})
    assert clicker.page.select_one("[data-key=undo]")["title"] == f"Undo: {words}"
    clicker.click("Undo")
    assert clicker.page.select_one("[data-key=redo]")["title"] == f"Redo: {words}"


def test_typed_dice_are_forgotten_even_after_a_restart(start):
    game, twin = start(), start()
    restarted = game.week(1).roll("3d20", dice=[20, 20, 20]).restart()
    assert restarted.total == 60
    restarted.undo()
    assert game.week(1).roll("3d20", key=2).faces == twin.week(1).roll("3d20").faces
