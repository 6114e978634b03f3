"""Nothing that a session caches goes stale: it shows what a session opened afresh shows."""

import json
import random
import re

import pytest

from tests.support.random_player import LazyClicker, RandomPlayer
from utopia_nb import Campaign
from utopia_nb.core.state.cast import Link, Person
from utopia_nb.story.charts.line_charts import charts_html
from utopia_nb.story.search.queries import search
from utopia_nb.widgets.panels.sphere import network_data as network_data
from utopia_nb.widgets.panels.sphere import network_view as network_view

HEROES = {"utopia": "Ramya", "ghosting": "Hacker"}
NAMES = ["Kai", "Mao", "Zoë", "Rook", "Vex", "Ada"]
VIEWS = [
    {},
    {"tab": "sheet"},
    {"tab": "charts"},
    {"pane.at": "search", "form:search": {"words": "a"}},
    {"pane.at": "chapter:1"},
    {"tab": "sphere"},
    {"tab": "sphere", "sphere.as_of": 1},
    {"tab": "sphere", "sphere.cast_view": "near", "sphere.card": "ties", "sphere.linchpins": True},
    {"tab": "sphere", "sphere.cast_view": "list", "sphere.card": "story"},
]
GRAPH = re.compile("data-graph='([^']*)'")


def shown(ui):
    """The page, and its network as the browser puts it together."""
    page, items = ui.screen.render(), {}
    if found := GRAPH.search(page):
        graph = json.loads(found[1])
        base = ui.screen.handle({"do": "network_base"})["base"] if graph.get("base") else {}
        assert base.get("id", "") == graph.get("base", "")
        for each in (base, graph):
            items |= {item["id"]: item for item in each.get("nodes", []) + each.get("edges", [])}
        for gone in graph.get("gone", ()):
            items.pop(gone, None)
    ids = re.compile(r'(?<="draft": ")\w+|data-fresh')
    return ids.sub("", GRAPH.sub("", page)).splitlines(), items


def viewer(game, view):
    ui = LazyClicker(game)
    ui.screen.ui.change(view | {"draft": "draft"})
    return ui


def meddle(game, dice):
    """A change to the cast or to prose of any chapter, an undo or a redo."""
    session, ui = game.session, LazyClicker(game)
    session.refresh()
    state, pick = session.history.state, dice.choice
    ids = [each.id for each in state.all(Person)] or ["nobody"]
    links = [each.id for each in state.all(Link)] or ["none"]
    one, other, name = pick(ids), pick(ids), pick(NAMES)
    plays = [
        *[("meet", {"name": name, "reputation": dice.randint(-3, 3)})] * 2,
        ("meet", {"name": name, "category": "place"}),
        *[("link", {"source": one, "target": other, "label": name})] * 3,
        ("link", {"source": session.present()[0].id, "target": other}),
        ("describe", {"person": one, "name": name}),
        ("describe", {"person": one, "reroll": "role"}),
        ("edit_npc", {"person": one, "reputation": dice.randint(-3, 3)}),
        ("override", {"lifestyle": pick(["murkblood", "highborn"])}),
        ("acquire", {"item": pick(["Pistol", "Dampener", "Focus Booster"])}),
        pick([("merge", {"duplicate": one, "into": other}), ("remove_npc", {"person": one})]),
        ("unlink", {"link": pick(links)}),
    ]
    chance = dice.random()
    if chance < 0.55:
        rule, args = pick(plays)
        ui.send({"do": "play", "rule": rule, "args": args, "force": True})
    elif chance < 0.75:
        ui.send({"do": pick(["undo", "undo", "redo"])})
    elif chance < 0.8:
        ui.send({"do": "arrange", "positions": {one: [dice.randrange(99), 5]}})
    else:
        chapter = dice.randint(1, session.calendar.chapter)
        entry = pick([f"old-{chapter}", f"notes:{one}"])
        with session.transaction():
            text = f"{pick(NAMES)} saw @[Was]({other})"
            session.write(entry, chapter, None, text, private=pick([True, False]))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", HEROES)
def test_a_long_session_shows_what_a_fresh_one_does(tmp_path, monkeypatch, name, seed):
    monkeypatch.setattr(network_data, "MOST_CHANGES", 4)
    monkeypatch.setattr(network_view, "CROWD", 7)
    path, dice = tmp_path / "kept.campaign", random.Random(seed)
    game = Campaign.start(
        path, game=name, character=HEROES[name], seed=seed, ask=False, world=("off", "harsh")[seed]
    )
    second, player = Campaign.open(path, ask=False), RandomPlayer(game, seed, haste=0.7)
    viewers = {}
    for turn in range(60):
        if turn % 15 == 14:
            player.close()
        for _ in range(dice.randint(1, 3)):
            game.session.refresh()
            if dice.random() < 0.3 or not game.session.calendar.begun:
                player.step(LazyClicker(game))
            else:
                meddle(dice.choice([game, second]), dice)
        game.session.refresh()
        fresh = Campaign.open(path)
        for number, view in enumerate(VIEWS):
            if dice.random() < 0.6:
                key = number, game.session.calendar.chapter
                ui = viewers[key] = viewers.get(key) or viewer(game, view)
                assert shown(ui) == shown(viewer(fresh, ui.screen.ui.dump())), (turn, view)
        for query in ("saw", dice.choice(NAMES), "e"):
            assert search(game.session, query) == search(fresh.session, query), (turn, query)
        assert charts_html(game.session) == charts_html(fresh.session), turn


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", HEROES)
def test_the_slider_and_play_in_any_order_show_the_network_as_it_was(
    tmp_path, monkeypatch, name, seed
):
    monkeypatch.setattr(network_data, "MOST_CHANGES", 4)
    path, dice = tmp_path / "slid.campaign", random.Random(seed)
    game = Campaign.start(
        path, game=name, character=HEROES[name], seed=seed, ask=False, world=("off", "harsh")[seed]
    )
    ui, chapter_of = LazyClicker(game, view="sphere"), getattr(game, game.session.game.unit)
    for turn in range(100):
        if turn % 12 == 11:
            chapter_of().begin(force=True)
            chapter_of().close(force=True)
        for _ in range(dice.randrange(4)):
            meddle(game, dice)
        now = game.session.calendar.chapter
        chapter = dice.choice([now, dice.randint(1, now)])
        view = dice.choice(
            [
                {},
                {},
                {"sphere.cast_view": "list"},
                {"sphere.cast_view": "near", "sphere.linchpins": True},
            ]
        )
        ui.screen.ui.clear()
        ui.screen.ui.change({"sphere.as_of": chapter, "sphere.card": "ties", **view})
        fresh = LazyClicker(game, view="sphere")
        fresh.screen.ui.change(ui.screen.ui.dump())
        assert shown(ui) == shown(fresh), turn
