import random

import pytest

from tests.support.clicker import Clicker, words
from tests.support.random_player import RandomPlayer
from utopia_nb import catalog
from utopia_nb.games.utopia.rules.conflict.records import Fight


def controls(ui, form):
    return {each["name"] for each in ui.page.select(f"[data-form={form}] [name]")}


def test_a_fight_is_played_by_clicks(brawler):
    r = brawler("Pistol")
    ui = Clicker(r.game)
    ui.show(action="fight")
    ui.click("Start a fight", foe="<b>guards</b>", difficulty="10")
    assert "Attack 55% Take Cover 55%" in ui.text
    assert "<b>guards" not in ui.html
    ui.press(ui.page.select_one("[data-form=attack] [data-key=go]"), _dice="9 9")
    assert ui.page.select_one(".un-foe .un-track")["aria-label"] == "body wounds: medium"
    ui.show(move="end_fight")
    ui.click("End it", ending="they surrender")
    assert "Fight with <b>guards</b>: won after 1 round" in ui.text
    assert not ui.page.select(".un-board")
    ui.show(action="fight")
    ui.click("Start a fight", foe="more guards", determination="3")
    assert ui.page.select_one("[data-form=attack]")
    assert r.foes[0].determination == 3


def test_the_dead_are_offered_their_backup(brawler):
    r = brawler("Datawave Backup")
    r.do("override", resources=30, wounds=["debilitating"])
    r.do("suffer_wound")
    Clicker(r.game).click("Robotic Humanoid Body")
    assert (r.game.character.dead, r.game.character.resources) == (False, 5)


def test_only_those_who_could_join_are_offered_as_allies(brawler):
    r = brawler("Small Drone")
    for name in ("Mao", "Rook", "Vex"):
        r.do("meet", name, reputation=1)
    ui = Clicker(r.fight(name="Mao", confrontation=True, allies=["Rook"]).game)
    ui.show(move="add_ally")
    assert [chip.span.text for chip in ui.page.select("[data-form=add_ally] .un-chip")] == ["Vex"]


def test_a_wound_is_dealt_by_hand(brawler):
    r = brawler().fight()
    ui = Clicker(r.game)
    ui.show(move="adjust_fight")
    assert ui.page.select_one("select[name=wound] [value=severe]")
    ui.click("Set by hand", wound="severe")
    assert r.dealt() == ["severe"]


def test_a_sneak_ticks_the_ambush(brawler):
    r = brawler()
    r.do("sneak", difficulty=5, dice=[5, 5])
    ui = Clicker(r.game)
    ui.show(action="fight")
    assert ui.page.select_one("[name=ambush]").has_attr("checked")


def test_the_form_asks_only_what_the_weapon_needs_and_remembers_it(brawler):
    r = brawler("SMG", "Knife").fight()
    ui = Clicker(r.game)
    assert {"rapid_fire", "distance"} <= controls(ui, "attack")
    ui.fill("attack", weapon=r.items("Knife")[0].id)
    assert not {"rapid_fire", "distance", "darts"} & controls(ui, "attack")
    ui.press(ui.page.select_one("[data-form=attack] [data-key=go]"), _dice="6 6")
    assert ui.page.select_one("[name=weapon] [selected]").text == "Knife"


@pytest.mark.parametrize(
    "name", ["Ramya", "Owen", "Milo", "Jamie", "Santiago", "A7705", "Alejandra", "Sam"]
)
def test_random_clicks_in_the_panel_replay_the_same(start, name):
    game, dice = start(name), random.Random(name)
    for item in dice.sample(sorted(catalog.items.name), 40):
        game.week(1).acquire(item, force=True)
    player, ui = RandomPlayer(game, name), Clicker(game)
    for _ in range(40):
        if game.prompt:
            player.answer(ui, dice.choice(game.prompt.options))
        elif not game.history.state.all(Fight):
            ui.send({"do": "play", "rule": "override", "args": {"wounds": [], "dead": False}})
            ui.send({"do": "play", "rule": "fight", "args": {"foe": "goons", "determination": 3}})
        else:
            picks = [each["data-key"] for each in ui.page.select(".un-moves button")] * 4
            picks += [each["value"] for each in ui.page.select(".un-moves option")]
            ui.show(move=dice.choice(picks))
            player.press(ui, ui.page.select_one(".un-side [data-key=go]"))
    assert player.played.total() >= 5


def test_a_fight_starts_without_a_typed_name(game):
    screen = Clicker(game)
    screen.show(action="fight")
    assert not screen.page.select("[name=foe][required]")
    screen.click("Start a fight")
    assert "Fight with the opposition" in screen.text


def test_an_arguments_moves_are_named_for_words(brawler):
    r = brawler().fight(confrontation=True)
    ui = Clicker(r.game)
    moves = [words(pill).rsplit(" ", 1)[0] for pill in ui.page.select(".un-moves .un-pill")]
    assert moves == ["Argue", "Deflect", "Look for an Opening", "Retreat or pursue"]
    assert "Argue: Persuasion" in repr(r.move(1))


def test_a_shaken_roll_above_the_difficulty_is_not_called_a_tie(brawler):
    r = brawler().fight()
    r.do("suffer_wound", severity="debilitating", track="ego")
    told = repr(r.move(12))
    assert "Shaken: the roll fails" in told
    assert "tie" not in told
