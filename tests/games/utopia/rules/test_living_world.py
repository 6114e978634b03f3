"""The deeds that Utopia's rules record, and its foes and places with the dial on."""

import pytest

from tests.support.living import deal_no_cards, done, lines, person, records, standing, ties, turn
from utopia_nb.games.utopia.rules.week.threats import Threat

SURE = {"difficulty": 1, "force": True}
ACTIONS = {
    "robbed": [
        lambda week: week.gather_resources(skill="sneak", person="Rasa"),
        lambda week: week.skim(robs="Rasa", **SURE),
        lambda week: week.sneak(robs="Rasa", **SURE),
        lambda week: week.use_skill(skill="athletics", robs="Rasa", **SURE),
        lambda week: week.hack("the safe", robs="Rasa", **SURE),
        lambda week: week.plant_siphon("the till", robs="Rasa", **SURE),
        lambda week: week.acquire("Knife", robs="Rasa"),
    ],
    "fought": [lambda week: week.fight("Rasa")],
    "deceived": [
        lambda week: week.persuade(person="Rasa", skill="deception"),
        lambda week: week.challenge_reputation("Rasa", skill="deception"),
    ],
    "helped": [
        lambda week: week.use_skill(skill="athletics", helps="Rasa", **SURE),
        lambda week: week.treat_wounds("Rasa", **SURE),
    ],
    "paid": [
        lambda week: week.pay_someone("Rasa", 1),
        lambda week: week.buy("Knife", merchant="Rasa", price=1),
    ],
}


@pytest.fixture
def game(start, monkeypatch):
    game = start(ask=False)
    deal_no_cards(monkeypatch)
    game.week(1).set_world("gentle")
    game.week(1).meet("Rasa", reputation=1)
    return game


@pytest.mark.parametrize(("verb", "act"), [(v, act) for v in ACTIONS for act in ACTIONS[v]])
def test_a_rule_records_its_deed(game, week, verb, act):
    act(week)
    assert done(game) == [(verb, "Rasa")]


def test_with_the_dial_off_nothing_is_recorded_and_nobody_joins(start):
    game = start(ask=False)
    game.week(1).navigate_location("The Mall", obstacles=0)
    game.week(1).next_obstacle("enemy", force=True)
    assert records(game, Threat)[0].name == "An enemy in The Mall"
    game.week(1).fight_threat()
    assert (game.deeds, ties(game)) == ([], [])


@pytest.mark.parametrize("sold_out_too", [False, True])
def test_a_missed_job_sours_its_employer_and_leaves_a_thread(game, week, sold_out_too):
    week.take_job("Move the crate", employer="Rasa", weeks=0)
    if sold_out_too:
        week.deed("Rasa", "let down")
    turn(game)
    assert done(game) == [("let down", "Rasa")]
    assert standing(game, "Rasa") == -1 - sold_out_too
    assert game.threads[0].name == "Unfinished business: Move the crate"


def test_delivering_does_not_make_up_for_robbing_the_employer(game, week):
    week.take_job("Move the crate", employer="Rasa")
    week.acquire("Knife", robs="Rasa")
    week.complete_goal("Move the crate")
    turn(game)
    assert done(game) == [("robbed", "Rasa"), ("delivered", "Rasa")]
    assert standing(game, "Rasa") == -1


def test_a_place_and_its_enemy_join_the_sphere_and_can_be_renamed(game, week):
    week.navigate_location("The Mall", obstacles=0)
    week.next_obstacle("enemy", force=True)
    name = records(game, Threat)[0].name
    assert all(each.look and each.want for each in (person(game, name), person(game, "The Mall")))
    assert ties(game) == [(name, "guards", "The Mall")]
    week.describe(name, name="Brick")
    week.fight_threat()
    week.end_fight("they surrender")
    assert done(game) == [("fought", "Brick"), ("spared", "Brick")]
    week.describe("The Mall", name="Galleria")
    assert ties(game) == [("Brick", "guards", "Galleria")]
    assert not any(name in line or "The Mall" in line for line in lines(game, 1))


def test_a_foe_who_is_only_described_is_given_a_name(game, week):
    week.fight("a dock guard")
    week.add_foe("The Herons", count=3)
    guard, gang = (person(game, name) for _, name in done(game))
    assert (guard.role, gang.category) == ("a dock guard", "organization")
    assert guard.name != guard.role
