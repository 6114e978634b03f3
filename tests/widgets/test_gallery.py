"""The gallery that the accessibility tests look at holds every part of the screen."""

from dataclasses import replace

from tests.support import gallery as gallery
from utopia_nb.games import TITLES
from utopia_nb.widgets import screen


def test_every_registered_part_is_drawn(tmp_path, monkeypatch):
    for game in TITLES:
        screen._parts_of(game)
    undrawn = {(part.game, part.name) for part in screen._PARTS}

    def watched(part):
        def render(view):
            if (html := part.render(view)).strip():
                undrawn.discard((part.game, part.name))
            return html

        return replace(part, render=render)

    monkeypatch.setattr(screen, "_PARTS", [watched(part) for part in screen._PARTS])
    monkeypatch.setattr(screen, "_parts_of", screen._parts_of.__wrapped__)
    gallery.everything(tmp_path)
    assert undrawn == set(), "stage a situation for these in gallery.py"


def test_a_row_of_invokes_is_among_the_pages(tmp_path):
    assert any("un-alike" in html for html in gallery.pages(gallery.ghosting, tmp_path).values())
