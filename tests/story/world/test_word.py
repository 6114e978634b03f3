"""Deeds, and how word of them travels."""

from itertools import pairwise

import pytest

from tests.support.clicker import Clicker
from tests.support.living import done, lines, person, standing, turn
from utopia_nb import PlayError
from utopia_nb.story.world import agendas
from utopia_nb.story.world.word import MOST_HEARERS

CHAIN = ["Rasa", "Ivo", "Mao", "Kade"]


@pytest.fixture(autouse=True)
def no_agendas(monkeypatch):
    """They would add ties of their own."""
    monkeypatch.setitem(agendas.AT_ONCE, "gentle", 0)


@pytest.fixture
def robbery(living):
    game = living(*CHAIN)
    for one, other in pairwise(CHAIN):
        game.chapter().link(other, one)
    game.chapter().deed("Rasa", "robbed", about="the till")
    return game


def test_word_crosses_one_link_a_chapter_whichever_way_it_points(robbery):
    for reached in range(1, 5):
        assert robbery.deeds[0].heard_by == tuple(CHAIN[1:reached])
        turn(robbery)


def test_the_dead_pass_nothing_on_and_the_dial_stops_word(robbery):
    turn(robbery)
    robbery.chapter().describe("Ivo", dead=True)
    turn(robbery)
    robbery.chapter().describe("Ivo", dead=False)
    robbery.chapter().set_world("off")
    turn(robbery)
    assert robbery.deeds[0].heard_by == ("Ivo",)


def test_someone_private_never_hears(robbery):
    robbery.chapter().write("secret", "I met someone.", private=True)
    (entry,) = robbery.history.prose.entries
    typed = {"name": "Zed", "category": "person", "entry": entry}
    Clicker(robbery).send({"do": "mention_newcomer", **typed})
    robbery.chapter().link("Rasa", "Zed")
    assert person(robbery, "Zed").id in robbery.history.private_people
    turn(robbery, 2)
    assert robbery.deeds[0].heard_by == ("Ivo", "Mao")


def test_a_deed_follows_a_rename_and_a_merge(robbery):
    turn(robbery)
    robbery.chapter().describe("Rasa", name="Rosa")
    robbery.chapter().merge("Ivo", into="Kade")
    (deed,) = robbery.deeds
    assert (deed.to, deed.heard_by) == ("Rosa", ("Kade",))
    assert "Deed: robbed Rosa (the till)" in lines(robbery, 1)
    robbery.chapter().merge("Rosa", into="Kade")
    assert (robbery.deeds[0].to, robbery.deeds[0].heard_by) == ("Kade", ())


def test_a_serious_wrong_leaves_even_an_ally_wary_but_only_at_closing(living):
    game = living("Rasa", "Ivo")
    for name in ("Rasa", "Ivo"):
        game.chapter().edit_npc(name, reputation=2)
        game.chapter().deed(name, "robbed")
    game.chapter().strike_deed(game.deeds[1].id)
    assert standing(game, "Rasa") == 2
    turn(game)
    assert (standing(game, "Rasa"), standing(game, "Ivo")) == (-1, 2)
    assert not any("robbed Ivo" in line for line in lines(game, 1))


def test_only_so_many_hear_however_large_the_cast(living):
    game = living("Hub")
    for number in range(MOST_HEARERS + 2):
        game.chapter().meet(f"Spoke {number}", category="organization")
        game.chapter().link("Hub", f"Spoke {number}")
    game.chapter().deed("Hub", "fought")
    turn(game, 2)
    assert len(game.deeds[0].heard_by) == MOST_HEARERS


def test_a_bad_deed_is_refused(robbery):
    for name, verb in (("Nobody", "robbed"), ("Rasa", "tickled")):
        with pytest.raises(PlayError):
            robbery.chapter().deed(name, verb)
    assert done(robbery) == [("robbed", "Rasa")]


def test_a_card_shows_the_route_and_adds_and_strikes_deeds(robbery):
    turn(robbery, 2)
    player = Clicker(robbery)
    player.show(tab="sphere", person=person(robbery, "Mao").id, card="knows")
    unit = robbery.session.game.unit
    assert "robbed Rasa (the till)" in player.text
    assert f"Rasa told Ivo , who told Mao, in {unit} 3." in player.text
    assert f"told, {unit} 3" in player.page.select_one("[data-graph]")["data-graph"]
    player.click("Strike the deed")
    player.click("Add deed", verb="paid")
    assert done(robbery) == [("paid", "Mao")]
