"""What is remembered outlives unrelated changes, and no others."""

import random

import pytest

from utopia_nb import PlayError
from utopia_nb.core.rules.cache import glance, remembered
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.state.cast import Link, Person, handles
from utopia_nb.core.state.changes import Changes, Follower
from utopia_nb.core.state.state import Dated, State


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


READS = {
    "has": lambda state, met: state.has(met),
    "in": lambda state, met: met in state.records,
    "stored": lambda state, met: state.has(met) and state.stored(met).fields["name"],
    "records": lambda state, met: [each.fields.get("name") for each in state.records.values()],
    "notes": lambda state, met: [each.fields["text"] for each in state.notes(1)],
    "notes of a kind": lambda state, met: [each.fields["text"] for each in state.notes(1, "met")],
}


@pytest.mark.parametrize("read", READS.values(), ids=READS)
def test_no_way_of_reading_the_state_leaves_an_answer_stale(game, week, read):
    met = week.meet("Kai")
    kept, seen = remembered(lambda play: read(play.state, met.id)), set()
    for change in (met.undo, met.redo, lambda: week.describe("Kai", name="Mao"), week.oracle):
        kept(game.session.look())
        change()
        assert kept(game.session.look()) == read(game.history.state, met.id)
        seen.add(str(kept(game.session.look())))
    assert len(seen) > 1


def test_asking_whether_a_record_exists_outlives_edits_to_it(game, week):
    met = week.meet("Kai")
    run, there = counted(lambda play: play.state.has(met.id))
    assert there(game.session.look())
    week.describe("Kai", name="Mao")
    assert (there(game.session.look()), run.calls) == (True, 1)


def test_what_is_remembered_cannot_depend_on_the_running_rule(game, week):
    previewing = remembered(lambda play: play.recorder.preview)
    rule = Rule(previewing, "peek", "Peek", "", "aside", frozenset(), None)
    with pytest.raises(RuntimeError, match="Only a running rule"):
        game.session.preview(rule, {}, game.character.id)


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
        fresh = State()
        fresh.apply(dated for each in stored for dated in each.facts())
        assert list(handles(state).ids.items()) == list(handles(fresh).ids.items())
