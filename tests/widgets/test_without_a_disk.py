"""A session and its screen need a store and nothing else of their host: no disk, and no thread."""

import threading
from pathlib import Path

import pytest

from tests.support.clicker import Clicker
from utopia_nb import Campaign
from utopia_nb.core.session import Session
from utopia_nb.core.storage.store import MemoryStore
from utopia_nb.installed import find_game


def opened(store):
    return Session(store, find_game, ask=False, packs={})


@pytest.fixture
def store(game, week, tmp_path, monkeypatch):
    """A save in memory, with a fight on. Nothing may be written, and no thread started."""
    week.fight("two thugs", difficulty=14)
    week.add_foe("second", difficulty=15)
    store = MemoryStore(game.path.read_bytes(), Path("nowhere", "a.campaign"))
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    monkeypatch.setattr("tempfile.tempdir", "nowhere")
    monkeypatch.delattr(threading.Thread, "start")
    yield store
    assert not list(Path().iterdir())


def test_a_screen_plays_writes_undoes_and_works_out_odds_in_memory(store):
    screen = Clicker(Campaign(opened(store)))
    while "simulated in" not in screen.text:
        screen.send({"do": "advance_odds"})
    screen.write("Rain on the wharf.")
    screen.send({"do": "play", "rule": "attack", "args": {}})
    for tab, _ in screen.screen.titles("tab"):
        screen.show(tab=tab)
        assert not screen.notice
    screen.send({"do": "undo"})
    history = opened(store).history
    assert [entry.text for entry in history.prose.entries.values()] == ["Rain on the wharf."]
    assert [action.rule for action in history.undone] == ["attack"]


def test_a_lock_belongs_to_one_save(game, store):
    assert opened(store).lock is opened(store).lock is not game.session.lock
