"""What is remembered outlives unrelated changes, and no others."""

import random

import pytest

from utopia_nb import PlayError
from utopia_nb.core.cast import Handles, Link, Person, handles
from utopia_nb.core.changes import Changes, Follower
from utopia_nb.core.memo import glance, remembered
from utopia_nb.core.state import Dated, State


def counted(query):
    def run(play):
        run.calls += 1
        return query(play)

    run.calls = 0
    return run, remembered(run)


def test_an_answer_lasts_until_a_kind_that_it_read_changes(game, week):
    run, names = counted(lambda play: [each.name for each in play.state.all(Person)])
    outer = remembered(lambda play: len(names(play)))
    before = names(game.session.look())
    week.oracle("Rain?")
    assert (outer(game.session.look()), run.calls) == (len(before), 1)
    met = week.meet("Kai")
    assert (outer(game.session.look()), run.calls) == (len(before) + 1, 2)
    met.undo()
    assert (names(game.session.look()), run.calls) == (before, 2)


def test_a_glance_counts_only_when_its_answer_changes(game, week):
    danger = glance(lambda play: play.character.danger)
    run, doubled = counted(lambda play: 2 * danger(play))
    week.override("a", danger=1)
    assert doubled(game.session.look()) == 2
    week.override("b", resources=77)
    assert (doubled(game.session.look()), run.calls) == (2, 1)
    week.override("c", danger=3)
    assert (doubled(game.session.look()), run.calls) == (6, 2)


def test_a_glance_is_checked_again_for_the_character_it_was_taken_for(game, week):
    week.create_character("Janos")
    for who in ("Dillion", "Janos"):
        week.override(who, danger=1, who=who)
    danger = remembered(glance(lambda play: play.character.danger))
    first, second = (each.id for each in game.characters)
    play = game.session.look(second)
    assert danger(play) == 1
    play.who = first
    week.override("later", danger=3, who="Janos")
    assert danger(game.session.look(second)) == 3


def test_a_query_that_failed_has_read_something_too(game, week):
    kai = remembered(lambda play: play.named(Person, "Kai"))

    @remembered
    def known(play):
        try:
            return bool(kai(play))
        except PlayError:
            return False

    assert not known(game.session.look())
    week.meet("Kai")
    assert known(game.session.look())


def test_a_follower_hears_of_each_change_once():
    changes = Changes()
    changes.add("old")
    follower = Follower(changes)
    for key in "aba":
        changes.add(key)
    assert (list(follower.news()), list(follower.news())) == (["b", "a"], [])


@pytest.mark.parametrize("seed", range(5))
def test_a_version_always_stands_for_the_same_records(seed):
    dice, state, seen = random.Random(seed), State(), {}
    for order in range(600):
        fields = {"name": dice.choice("AB"), "source": "a", "target": "b"}
        fact = {"fact": dice.choice(["created", "changed", "changed", "removed"]), "who": None}
        fact |= {"id": dice.choice("abcd"), "fields": fields}
        if fact["fact"] == "created":
            fact["kind"] = dice.choice(["person", "link"])
        state.apply([Dated(order, "", fact)])
        if dice.random() < 0.3:
            taken = state.rewind(order - dice.randrange(6))
            state.apply(each for each in taken if dice.random() < 0.5)
        for model in (Person, Link):
            stored = sorted(state.records.values(), key=lambda each: each.order)
            now = [each.view(model) for each in stored if each.kind == model.kind]
            assert list(state.all(model)) == now
            assert seen.setdefault((model, state.versions[model.kind]), now) == now
        assert list(handles(state).ids.items()) == list(Handles(state).ids.items())
