"""Undo, rerolls, renames and merges lose no roll or word, and leave Run All harmless."""

import json

import pytest

from tests.support.chapters import current
from tests.support.clicker import Clicker
from tests.support.random_player import LazyClicker, RandomPlayer
from utopia_nb import Campaign, PlayError


def every_view(ui):
    for slot in ("side", "tab"):
        for each in ui.screen.parts(slot):
            ui.show(**{slot: each.name})
            assert 'data-store="broken"' not in ui.html, ui.text


def test_a_reroll_that_is_refused_keeps_the_roll(start, tmp_path):
    (pack := tmp_path / "weather.txt").write_text("Fog\n")
    game = start(packs=pack.name)
    door = game.week(1).use_skill("door", skill="sneak", difficulty=1)
    pack.write_text("")
    saved = game.path.read_bytes()
    with pytest.raises(PlayError, match="no rows"):
        door.reroll()
    assert (game.path.read_bytes(), door.undone, len(game.rolls)) == (saved, False, 1)


def test_restart_replays_the_waiting_action_and_not_an_aside(game, week):
    door = week.use_skill("door", skill="sneak", difficulty=60)
    mao = week.meet("Mao")
    Clicker(game).send({"do": "replay", "reroll": False})
    assert (door.undone, mao.undone, game.latest.total) == (True, False, door.total)
    assert Campaign.open(game.path).prompt == game.prompt


def test_undo_keeps_what_was_done_to_the_cast_while_the_action_waited(game, week):
    door = week.use_skill("door", skill="sneak", difficulty=60)
    week.meet("Mao")
    week.link("Mao", "Dillion", "saw")
    door.choose("push").undo()
    graph = Campaign.open(game.path).sphere.graph()
    assert "Mao" in dict(graph.nodes(data="name")).values()
    assert (len(game.rolls), game.character.danger) == (0, 0)
    door.redo()
    assert (len(game.rolls), game.character.danger) == (1, 1)
    every_view(Clicker(game))


def test_run_all_knows_a_character_by_a_former_name(either):
    name, path = either.campaign.character.name, either.campaign.path

    def run_all():
        chapter = current(Campaign.open(path))
        total = chapter.roll("9d100", who=name).total
        chapter.write("opening", "Rain.", who=name)
        chapter.override("alias", name="Rook", who=name)
        return total

    total, saved = run_all(), path.read_bytes()
    assert (run_all(), path.read_bytes()) == (total, saved)


def test_run_all_is_harmless_when_a_name_has_passed_to_another(game, week):
    total = week.roll("9d100", who="Dillion").total
    week.override("alias", name="Rook")
    week.create_character("Sam")
    week.override("alias", name="Dillion", who="Sam")
    saved, week = game.path.read_bytes(), Campaign.open(game.path).week(1)
    assert (week.roll("9d100", who="Dillion").total, game.path.read_bytes()) == (total, saved)


def test_undo_passes_over_words_typed_on_the_sheet(either):
    game, rolled = either.campaign, either.roll("d6")
    ui = Clicker(game)
    ui.send({"do": "edit", "rule": "override", "values": {"look": "A long coat"}, "words": True})
    ui.click("Undo")
    assert (rolled.undone, Campaign.open(game.path).character.look) == (True, "A long coat")


def test_after_a_merge_no_record_names_the_duplicate(game, week):
    duplicate, kept = week.meet("Mao"), week.meet("Ms. Mao")
    week.take_job("Courier run", employer="Mao", force=True)
    week.fight("Brawl", allies=["Mao"], force=True)
    while game.prompt:
        game.latest.choose(game.prompt.suggested)
    week.merge("Mao", into="Ms. Mao")

    def naming(person):
        live = (each for each in game.history.state.records.values() if each.chapter is None)
        return {each.kind for each in live if f'"{person.id}"' in json.dumps(each.fields)}

    assert naming(duplicate) == {"alias"}
    assert naming(kept) >= {"goal", "fighter"}


def test_what_was_open_may_name_things_since_undone(either):
    game, kept = either.campaign, []
    player, ui = RandomPlayer(game, 1), LazyClicker(game)
    for _ in range(60):
        player.step(ui)
        kept.append(json.loads(json.dumps(ui.screen.ui.dump())))
    while len(game.history.played) > 1:
        ui.send({"do": "undo"})
    for stored in kept[::4]:
        fresh = LazyClicker(game)
        fresh.send({"do": "show", "ui": stored})
        assert 'data-store="broken"' not in fresh.html
        assert not fresh.notice
        assert "draft" not in stored or fresh.screen.ui.screen.draft == stored["draft"]


def test_every_prompt_survives_a_restart(either):
    topics = set()

    def restart(game):
        if game.prompt:
            again = Campaign.open(game.path)
            assert again.prompt == game.prompt
            assert "un-prompt" in LazyClicker(again).html
            topics.add(game.prompt.topic)
            player.game = again

    player = RandomPlayer(either.campaign, 1, haste=0.8)
    for _ in range(150):
        player.step(LazyClicker(player.game))
        restart(player.game)
    assert topics
