"""The gallery that the accessibility tests look at holds every part of the screen."""

from dataclasses import replace
from functools import wraps

from tests.support import gallery as gallery
from utopia_nb.installed import find_game, game_titles
from utopia_nb.widgets import parts, screen


def test_every_registered_part_is_drawn(tmp_path, monkeypatch):
    for game in game_titles():
        parts.parts_of(find_game(game))
    undrawn = {(part.render.__module__, part.name) for part in parts._PARTS}

    def watched(part):
        @wraps(part.render)
        def render(view):
            if (html := part.render(view)).strip():
                undrawn.discard((part.render.__module__, part.name))
            return html

        return replace(part, render=render)

    monkeypatch.setattr(parts, "_PARTS", [watched(part) for part in parts._PARTS])
    monkeypatch.setattr(screen, "parts_of", parts.parts_of.__wrapped__)
    gallery.everything(tmp_path)
    assert undrawn == set(), "stage a situation for these in gallery.py"


def test_a_row_of_invokes_is_among_the_pages(tmp_path):
    assert any("un-alike" in html for html in gallery.pages(gallery.ghosting, tmp_path).values())
