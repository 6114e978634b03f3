"""What is kept between repaints never shows: a page is what rendering it all afresh gives."""

import re

import pytest
from bs4 import BeautifulSoup
from jinja2 import DictLoader, Environment

from tests.support import gallery as gallery
from tests.support.clicker import Clicker
from tests.support.random_player import LazyClicker, RandomPlayer
from utopia_nb import Campaign
from utopia_nb.story.compiled_templates import CompiledTemplates
from utopia_nb.widgets.pieces import EDGE
from utopia_nb.widgets.screen import environment


def plainly(screen):
    return re.sub(rf'{EDGE}|(?<="draft": ")\w+', "", screen.render())


@pytest.mark.parametrize(("name", "hero"), [("utopia", "Dillion"), ("ghosting", "Hacker")])
def test_kept_macros_and_steady_answers_are_never_stale(tmp_path, monkeypatch, name, hero):
    game = Campaign.start(tmp_path / "a.campaign", game=name, character=hero, seed=3)
    player, templates = RandomPlayer(game, 3, haste=0.7), {}
    ui = LazyClicker(game)
    ui.screen.pinned = None
    for turn in range(150):
        player.step(ui)
        shown = plainly(ui.screen)
        with monkeypatch.context() as afresh:
            afresh.setattr(environment, "cache", templates)
            afresh.setitem(environment.globals, "kept", lambda macro: macro)
            ui.screen.known.clear()
            assert shown == plainly(ui.screen), turn


def test_a_piece_can_be_parsed_on_its_own(tmp_path):
    for name, html in gallery.everything(tmp_path).items():
        texts = html.split(EDGE)
        assert len(texts) % 2 == 1, name
        assert "<template" not in html, name
        for text in texts[1::2]:
            for tag in ("div", "span", "form", "section", "details", "label"):
                assert len(re.findall(rf"<{tag}\b", text)) == text.count(f"</{tag}>"), name
        slotted = BeautifulSoup("<template></template>".join(texts[::2]), "html.parser")
        assert not slotted.select(":is(svg, textarea) template"), name


def test_a_player_cannot_write_the_edge_of_a_piece(game, week):
    edges = Clicker(game).html.count(EDGE)
    week.write("title", EDGE)
    week.write("opening", f"{EDGE}<template>")
    ui = Clicker(game)
    assert ui.html.count(EDGE) == edges + 2  # The passage is a piece.
    assert f"{EDGE}<template>" in ui.text


@pytest.mark.parametrize("writable", [True, False])
def test_compiled_templates_follow_their_source_and_need_no_folder(tmp_path, writable):
    (module := tmp_path / "setup.py").touch()
    cache = CompiledTemplates(str(module))
    cache.directory = str(tmp_path if writable else tmp_path / "missing")
    for text in ("one", "one", "two"):
        fresh = Environment(loader=DictLoader({"a": text}), bytecode_cache=cache, autoescape=True)
        assert fresh.get_template("a").render() == text
    assert len(list(tmp_path.glob("*.jinja"))) == writable
