"""A forecast of the week's close is what closing then gives."""

import re

import pytest

from tests.support.clicker import Clicker, words
from utopia_nb import Campaign

FAILING = {
    "use_skill": {"skill": "science"},
    "skim": {"skill": "hacking"},
    "gather_resources": {"skill": "sneak"},
}


def push_hint(prompt):
    return next(offer.hint for offer in prompt.offers if offer.name == "push")


def receipt(game):
    ui = Clicker(game)
    ui.show(side="receipt")
    return ui


def lines(ui):
    return words(ui.page.select_one(".un-receipt"))


def test_a_pushed_skim_counts_the_skim_and_the_risk(game, week):
    week.override(danger=2, skills={"hacking": 1})
    skim = week.skim(difficulty=99)
    assert push_hint(skim.prompt).endswith("Next week starts at 5, not 4.")
    assert "Next week starts at 5, not 4." in Clicker(Campaign.open(game.path)).text


@pytest.mark.parametrize("stacking", ["stacks", "overlaps"])
@pytest.mark.parametrize("before", ["nothing", "risk", "push"])
@pytest.mark.parametrize("rule", FAILING)
def test_next_weeks_danger_is_what_closing_gives(start, stacking, before, rule):
    ends = []
    for choice in ("push", "bail"):
        game = start()
        week = game.week(1)
        week.override(danger=2, skills={"hacking": 1})
        week.house_rules(danger_stacking=stacking)
        if before == "push":
            week.use_skill("first", skill="science", difficulty=99).choose("push")
        if before == "risk":
            week.fight("a thug").end_fight("break off")
        ui = Clicker(game)
        ui.show(action=rule)
        ui.fill(rule, difficulty="99", **FAILING[rule])
        on_the_form = re.search(r"next week's danger (\d+) , not (\d+)", ui.text).groups()
        ui.click("Roll")
        in_the_hint = re.search(r"starts at (\d+), not (\d+)", ui.text).groups()
        ui.send({"do": "choose", "option": choice})
        while game.prompt:
            ui.send({"do": "choose", "option": game.prompt.suggested})
        week.close()
        ends.append(str(game.character.danger))
    assert tuple(ends) == on_the_form == in_the_hint


def test_a_forecast_leaves_the_dice_and_the_save_alone(start):
    totals = []
    for looks in (True, False):
        game = start("Owen")
        roll = game.week(1).use_skill("x", skill="science", difficulty=99)
        saved = game.path.read_bytes()
        assert not looks or "Next week starts" in Clicker(game).text
        assert game.path.read_bytes() == saved
        roll.choose("push")
        game.week(1).close()
        totals.append(game.character.resources)
    assert totals[0] == totals[1]


@pytest.mark.parametrize(("luck", "dice"), [("worst", [1, 1]), ("best", [6, 6])])
def test_the_receipt_gives_what_is_left_on_the_worst_and_best_dice(start, luck, dice):
    game = start("Owen")
    game.week(1).override(resources=0)
    shown = lines(receipt(game))
    game.week(1).close(dice=dice)
    assert f"Left on the {luck} dice {game.character.resources}" in shown
    assert "Owen drops to lowborn living on the worst dice." in shown


def test_the_receipt_warns_of_a_deadline_and_what_the_employer_will_think(game, week):
    week.meet("Mao", reputation=1)
    for goal in game.session.look().mine(game.session.game.model("goal")):
        week.drop_goal(goal.id)
    week.take_job("Find the cat", employer="Mao", weeks=1)
    assert "misses the deadline" not in lines(receipt(game))
    week.close()
    game.week(2).begin()
    ui = receipt(game)
    assert "Closing misses the deadline of “Find the cat”" in lines(ui)
    assert "Mao now +1, then 0" in lines(ui)
    stepper = ui.page.select_one("[name^=reputations]")["name"]
    ui.fill("close", **{stepper: "1"})
    assert "Mao now +1 − +" in lines(ui)
    ui.fill(
        "close", **{stepper: "0"}, completed=[ui.page.select_one("[name='completed[]']")["value"]]
    )
    assert "misses the deadline" not in lines(ui)
    assert "Mao now +1, then +2" in lines(ui)


def test_the_receipt_lists_whoever_was_robbed_fought_or_mentioned(game, week):
    for name in ("Mao", "Rook", "Teo", "Ada", "Bo", "Ren"):
        week.meet(name, reputation=0)
    week.close()
    week = game.week(2)
    week.begin()
    week.gather_resources("rob Mao", skill="sneak", difficulty=1, dice=[5] * 4).choose("take it")
    week.fight("Rook's goons").end_fight()
    week.write("a", "I saw @Teo by the Boat.")
    week.write("b", "I miss @Ada.", private=True)
    ui = receipt(game)
    ui.send({"do": "mention_newcomer", "name": "Whisper", "category": "person", "entry": "secret"})
    with game.session.transaction():
        game.session.write("secret", 2, game.character.id, "Nobody must know.", private=True)
    ui.paint()
    assert sorted(re.findall(r"(\w+) now", lines(ui))) == ["Mao", "Rook", "Teo"]
