"""Changing an origin or a specialization by hand."""

import pytest

from tests.support.clicker import Clicker
from utopia_nb import PlayError


def test_the_sheet_changes_origin_and_specialization_with_their_abilities(start):
    game = start("A7705")
    skills = game.character.skills
    ui = Clicker(game)
    ui.show(tab="sheet")
    ui.edit("origin", "Forgotten Nobility")
    ui.edit("specializations", "Consul")

    now = game.character
    assert (now.origin, now.social_class) == ("Forgotten Nobility", "highborn")
    assert (now.specializations, now.abilities) == (("Consul",), ("Counterpoint",))
    assert now.skills == skills


def test_a_later_specialization_can_be_taken_off(game, week):
    week.override(specializations=["Consul", "Media"])
    ui = Clicker(game)
    ui.show(tab="sheet")
    second = ui.page.select("select[name=specializations]")[1]
    ui.edit("specializations", second.find("option", string="None")["value"])
    assert game.character.specializations == ("Consul",)
    assert "Go Live" not in game.character.abilities


def test_an_unknown_origin_is_named(week):
    with pytest.raises(PlayError, match="Forgotten Nobility"):
        week.override(origin="Forgoten Nobility")
