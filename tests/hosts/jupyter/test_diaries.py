"""What a kernel sends to be stored in a notebook."""

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from tests.support.random_player import RandomPlayer
from utopia_nb import Campaign
from utopia_nb.hosts.jupyter import diaries
from utopia_nb.story.diary.as_html import diary_html


def test_an_executed_notebook_stores_no_screen_and_no_withdrawn_word(game, week):
    week.write("opening", "Marzipan")
    week.write("second", "Quince")
    week.write("aside", "Zanzibar", private=True)
    week.meet("Mao")
    week.describe("Mao", secret="Xylophone")
    sources = [
        f"from utopia_nb import Campaign, start_page\ngame = Campaign.open({game.path.name!r})",
        *("game.week(1)", "game.sheet", "game.sphere", "game.tray", "start_page()"),
        "game.week(1).write('second', 'Pear');",
    ]
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources])
    NotebookClient(notebook, resources={"metadata": {"path": game.path.parent}}).execute()
    stored = nbformat.writes(notebook)
    assert "widget-state+json" in stored
    words = ["Marzipan", "Pear", "Quince", "Zanzibar", "Xylophone", "Add a title"]
    assert [word for word in words if word in stored] == ["Marzipan", "Pear"]


@pytest.mark.parametrize(("name", "hero"), [("utopia", "Dillion"), ("ghosting", "Hacker")])
def test_every_diary_follows_random_play(tmp_path, monkeypatch, name, hero):
    shown = {}

    def display(bundle, *, display_id, **_):
        shown[int(display_id.rpartition("/")[2])] = bundle["text/html"]

    def check(game):
        kept.session.refresh()  # The random player sometimes opens the save afresh.
        kept.update()
        for number in range(1, game.session.calendar.chapter + 1):
            assert diary_html(game.session, number) in shown[number]

    monkeypatch.setattr(diaries, "display", display)
    game = Campaign.start(tmp_path / "a.campaign", game=name, character=hero, seed=1)
    kept = diaries.Diaries(game.session)
    kept.show(1)
    player = RandomPlayer(game, 1, check)
    for _ in range(5):
        player.play_chapter(reopen=False)
    assert len(shown) > 3
