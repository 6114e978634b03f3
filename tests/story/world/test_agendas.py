"""Agendas and running clocks."""

import pytest

from tests.support.living import lines, person, records, ties, turn
from utopia_nb.core.content.tables import Table
from utopia_nb.story.solo.job_offers import Vacancy
from utopia_nb.story.threads import Clock
from utopia_nb.story.world import outcomes
from utopia_nb.story.world.agendas import AT_ONCE, LONGEST_IDLE


def test_agendas_start_move_and_end_without_touching_the_sheet(living):
    game = living("Rasa", "Ivo", "Mao", "Kade", "Bo", world="harsh")
    told = []
    for chapter in range(2, 16):
        game.chapter().close()
        before = game.character.model_dump(exclude={"danger"})  # The book's news moves danger.
        game.chapter().begin()
        assert game.character.model_dump(exclude={"danger"}) == before
        clocks = records(game, Clock)
        assert len(clocks) <= AT_ONCE["harsh"]
        assert all(chapter - each.touched < LONGEST_IDLE for each in clocks)
        told += lines(game, chapter)
    assert any(line.startswith("Agenda fulfilled") for line in told)


def test_an_empty_agenda_that_is_always_hindered_still_gets_going(living):
    game = living("Rasa")
    game.chapter().start_agenda("Rasa")
    filled = []
    for _ in range(LONGEST_IDLE):
        game.chapter().deed("Rasa", "robbed")
        for card in game.chapter().meanwhile:
            card.dismiss()
        game.chapter().close()
        game.chapter().begin()
        filled.append(records(game, Clock)[0].filled)
    assert filled == [0] * (LONGEST_IDLE - 1) + [1]


def test_of_two_rivals_only_the_one_behind_is_hindered(living):
    game = living("Rasa", "Ivo")
    game.chapter().link("Rasa", "Ivo", "hates")
    for name in ("Rasa", "Ivo"):
        game.chapter().start_agenda(name, segments=12)
    game.chapter().tick(game.threads[0].name, by=4)
    hindrances = set()
    for _ in range(8):
        game.chapter().close()
        game.chapter().begin()
        hindrances.update(*(each.lately.split("; ") for each in records(game, Clock)))
    assert "hindered by Rasa" in hindrances
    assert "hindered by Ivo" not in hindrances


@pytest.mark.parametrize("change", ["tie", "place", "job", "headline"])
def test_a_full_clock_changes_something(living, monkeypatch, change):
    game = living("Rasa", "Ivo")
    rows = game.session.content.find(Table, "agenda outcomes").rows
    row = next(each for each in rows if each.tag.startswith(change))
    monkeypatch.setattr(outcomes, "draw", lambda *_: row)
    game.chapter().start_agenda("Rasa")
    had = {each.fields["id"] for each in game.history.state.things()}
    game.chapter().tick(game.threads[0].name, by=6)
    new = {each.kind for each in game.history.state.things() if each.fields["id"] not in had}
    assert new
    assert ("link" in new) == (change in ("tie", "place"))
    assert all(source == "Rasa" for source, _, _ in ties(game))
    assert game.threads == []
    assert bool(records(game, Vacancy)) == (change == "job")
    if change == "headline":
        named = [each.text("name") for each in game.history.state.things() if "name" in each.fields]
        assert row.text.replace("{owner}", "Rasa").replace("{other}", "Ivo") in named


def test_a_fulfilled_want_gives_way_to_the_next_agendas(living):
    game = living("Rasa")
    game.chapter().describe("Rasa", want="The wharf")
    game.chapter().start_agenda("Rasa")
    game.chapter().describe("Rasa", name="Raza", key="rename")
    game.chapter().tick(game.threads[0].name, by=6)
    assert (want := person(game, "Raza").want) not in ("", "The wharf")
    assert any("fulfilled. Raza: The wharf" in line for line in lines(game, 1))
    game.chapter().start_agenda("Raza")
    assert game.threads[0].name == f"Raza: {want}"


def test_what_the_player_does_hinders_or_helps(living):
    game = living("Rasa", "Ivo")
    for name, verb in (("Rasa", "fought"), ("Ivo", "delivered")):
        game.chapter().start_agenda(name, segments=12)
        game.chapter().deed(name, verb)
    turn(game)
    hindered, helped = game.threads[:2]
    assert hindered.lately.startswith("hindered by what you did")
    assert helped.lately.startswith("helped by what you did")
    assert helped.filled > hindered.filled == 0


def test_the_dead_and_the_removed_pursue_nothing(living):
    game = living("Rasa", "Ivo")
    game.chapter().start_agenda("Rasa")
    game.chapter().start_agenda("Ivo")
    game.chapter().describe("Rasa", dead=True)
    game.chapter().remove_npc("Ivo")
    turn(game)
    assert person(game, "Rasa").dead
    assert game.threads == []


def test_a_running_clock_fills_even_with_the_dial_off(living):
    game = living(world="off")
    game.chapter().start_clock("The raid", segments=2)
    game.chapter().start_clock("The wedding", segments=2)
    game.chapter().run_clock("The raid")
    turn(game, 3)
    assert [each.filled for each in game.threads] == [2, 0]
    assert "Clock filled: The raid. What happens now?" in lines(game, 3)
