"""What is filled in for one character never reaches another."""

import pytest

from tests.support.clicker import Clicker, values_of


@pytest.fixture
def ids(game, week):
    week.create_character("Idara")
    return {each.name: each.id for each in game.session.present()}


def form(clicker, name):
    return values_of(clicker.page.select(f"[data-form={name}] [name]"))


def test_a_receipt_keeps_its_own_lifestyle_and_ticks(game, ids):
    clicker = Clicker(game)
    clicker.show(who=ids["Dillion"], side="receipt")
    his = form(clicker, "close")
    clicker.show(who=ids["Idara"])
    clicker.fill("close", risky=True)
    hers = form(clicker, "close")
    assert hers["lifestyle"] != his["lifestyle"]

    clicker.show(who=ids["Dillion"])
    assert form(clicker, "close") == his
    clicker.click("Close week 1")
    assert game.session.look(ids["Dillion"]).character.preferred_lifestyle == his["lifestyle"]
    assert (clicker.screen.play.who, form(clicker, "close")) == (ids["Idara"], hers)


def test_advantage_and_bravado_stay_with_one_fighter(game, ids):
    clicker = Clicker(game)
    clicker.show(who=ids["Dillion"], action="fight")
    clicker.click("Start a fight", foe="guards", difficulty="10")
    clicker.fill("attack", advantage="2", bravado="1")
    clicker.show(who=ids["Idara"])
    clicker.send({"do": "play", "rule": "join_fight"})
    assert [form(clicker, "attack")[name] for name in ("advantage", "bravado")] == ["0", "0"]
    clicker.show(who=ids["Dillion"])
    assert [form(clicker, "attack")[name] for name in ("advantage", "bravado")] == ["2", "1"]
