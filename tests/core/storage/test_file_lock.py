"""Playing on a drive that has no `flock`."""

import errno
import os
import threading

import pytest

from tests.support.chapters import reopened, texts
from utopia_nb import Campaign
from utopia_nb.core.storage import file_lock
from utopia_nb.core.storage.file_store import FileStore

fcntl = pytest.importorskip("fcntl")


@pytest.fixture(autouse=True, params=["ENOLCK", "ENOSYS", "EOPNOTSUPP"])
def no_flock(request, monkeypatch):
    def flock(*_):
        raise OSError(number := getattr(errno, request.param), os.strerror(number))

    monkeypatch.setattr(fcntl, "flock", flock)


def test_a_lone_player_starts_and_plays(either):
    either.write("opening", "Rain.")
    assert either.roll("9d100").total == Campaign.open(either.campaign.path).latest.total
    assert texts(reopened(either.campaign.path)) == ["Rain."]


def test_writers_still_take_turns(tmp_path):
    (path := tmp_path / "a.campaign").touch()

    def write(store):
        for _ in range(20):
            with store.lock():
                store.append(len(store.read()), b"x\n")

    writers = [threading.Thread(target=write, args=[FileStore(path)]) for _ in range(3)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert path.read_bytes() == b"x\n" * 60


def test_a_turn_left_by_a_kill_is_taken_over(game, week, monkeypatch):
    monkeypatch.setattr(file_lock, "LONGEST_WAIT", 0.05)
    with FileStore(game.path).lock():
        [marker] = game.path.parent.glob(".*.turn.lock")
        left = marker.read_bytes()
    marker.write_bytes(left)
    week.write("opening", "Rain.")
    assert (texts(reopened(game.path)), marker.exists()) == (["Rain."], False)
