"""Pasting a table, correcting how it was read, and rolling on it."""

import re
from base64 import b64encode

import pytest

from tests.support.chapters import HEROES, current
from tests.support.clicker import Clicker, words
from tests.support.shared import exported, shared_copy
from utopia_nb import Campaign, PlayError
from utopia_nb.api.check import check


@pytest.fixture(params=HEROES)
def ui(request, tmp_path):
    name = request.param
    path = tmp_path / "a.campaign"
    game = Campaign.start(path, game=name, character=HEROES[name], seed=1, ask=False)
    current(game).begin()
    clicker = Clicker(game)
    clicker.game = game
    clicker.show(tab="sheet")
    clicker.click("Add a table")
    return clicker


def rows(ui):
    return [words(row) for row in ui.page.select(".un-read-rows tr")]


def test_a_pasted_table_is_shown_corrected_and_used(ui):
    ui.fill("add_table", name="Loot", text="1 pistol\n2 stims")
    assert rows(ui) == ["50% pistol", "50% stims"]
    ui.fill("add_table", rolls="no")
    assert rows(ui) == ["50% 1 pistol", "50% 2 stims"]
    ui.click("Use this table")
    ui.click("Roll on it")
    assert ui.game.latest.answer in ("1 pistol", "2 stims")
    assert "has gone" not in Clicker(Campaign.open(ui.game.path)).text


def test_open_ranges_wait_for_their_dice(ui):
    ui.fill("add_table", name="Move", text="6 or less\tMiss\n7-9\tHalf\n10+\tHit")
    assert "needs the dice" in ui.text
    ui.fill("add_table", die="2d6")
    assert rows(ui) == ["41.7% Miss", "41.7% Half", "16.7% Hit"]


def test_a_heading_can_be_made_a_row_and_back(ui):
    ui.fill("add_table", name="Turf", text="Herons,Wharf\nRats,Sump")
    assert len(rows(ui)) == 2
    ui.fill("add_table", heading="yes")
    assert rows(ui) == ["100% Rats, Sump"]


def test_a_dropped_file_fills_the_form(ui):
    content = b64encode("W2;Wetter\r\n1;Böen\r\n2;<b>Hagel</b>".encode("cp1252")).decode()
    ui.send({"do": "drop_table", "name": "das_wetter.csv", "content": content})
    assert rows(ui) == ["50% Böen", "50% <b>Hagel</b>"]
    assert "das wetter, as it was read" in ui.text
    ui.send({"do": "drop_table", "name": "a.xlsx", "content": b64encode(b"PK\0\0").decode()})
    assert "is not text" in ui.notice


def test_a_table_is_shared_only_while_it_is_in_use(game, week, tmp_path):
    week.add_table("Gangs", "Herons\nZanzibars")
    assert shared_copy(game, tmp_path).week(1).inspire("gangs").answer in ("Herons", "Zanzibars")
    week.add_table("Gangs", "Herons", key="again")
    assert "Zanzibars" not in exported(game)
    game.latest.undo()
    assert {week.inspire("gangs").answer for _ in range(2)} == {"Herons", "Zanzibars"}
    week.drop_pack("Gangs")
    with pytest.raises(PlayError, match="no table called"):
        week.inspire("gangs")


def test_a_result_rolls_its_dice_and_the_tables_that_it_names(week):
    week.add_table("Guns", "a pistol")
    week.add_table("Street", "2d6+1 gangers with [[guns]], +1d6 to flee. Roll on the guns table.")
    found = re.fullmatch(r"(\d+) gangers with a pistol, (.*)", week.inspire("street").answer)
    assert 3 <= int(found[1]) <= 13
    assert found[2] == "+1d6 to flee. Roll on the guns table: a pistol."


def test_tables_that_name_each_other_come_to_an_end(week):
    week.add_table("Echo", "[[echo]] [[echo]] again")
    assert week.inspire("echo").answer.count("again") == 41


@pytest.mark.parametrize(
    ("old", "new", "meant"),
    [
        ('"sneak"', '"snaek"', "Did you mean 'sneak'"),
        ('"melee weapon"', '"wepon"', "Did you mean '.* weapon'"),
        ('"Cosh"', "“Cosh”", "line 2 has a curly quote. Did you mean"),
    ],
)
def test_a_slip_in_a_pack_is_named(week, tmp_path, old, new, meant):
    pack = '[[items]]\nname = "Cosh"\ntext = "Soft."\ncategory = "melee weapon"\ncost = 1\n'
    pack += 'effects = [{ does = "dice", d6 = 1, on = ["sneak"] }]'
    (tmp_path / "a.toml").write_text(pack.replace(old, new), "utf-8")
    assert re.search(meant, check(tmp_path / "a.toml")[0].text)
    with pytest.raises(PlayError, match=meant):
        week.use_pack("a.toml")
