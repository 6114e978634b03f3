"""What every store does."""

import tempfile
import threading
from itertools import count

import pytest

from tests.support.browser_storage import TabsStore
from utopia_nb import Campaign
from utopia_nb.core.session import Session
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.core.storage.store import MemoryStore
from utopia_nb.installed import find_game
from utopia_nb.publish.saves.copies import Copy


@pytest.fixture(params=["file", "memory", "browser"])
def opener(request, tmp_path):
    """Gives a way into one save, as each kernel has its own."""
    path = tmp_path / "store" / "a.campaign"
    path.parent.mkdir()
    if request.param == "browser":
        database, tabs = request.getfixturevalue("database"), count()
        return lambda: TabsStore(tmp_path / f"tab{next(tabs)}" / path.name, database)
    memory = MemoryStore(b"", path)
    return (lambda: FileStore(path)) if request.param == "file" else lambda: memory


@pytest.fixture
def store(opener):
    store = opener()
    with store.lock():
        store.replace(b"one\n")
    return store


def test_it_reads_from_any_offset(store):
    assert [store.read(), store.read(2), store.read(4), store.read(99)] == [
        b"one\n",
        b"e\n",
        b"",
        b"",
    ]


def test_appending_drops_what_follows_the_end(store, opener):
    with store.lock():
        store.append(4, b"a torn li")
        store.append(4, b"two\n")
    assert opener().read() == b"one\ntwo\n"


def test_the_version_changes_with_the_content_and_not_with_reading(store, opener):
    versions = [store.version()]
    store.read()
    assert store.version() == versions[0]
    other = opener()
    with other.lock():
        other.replace(b"two\n")
        versions.append(store.version())
        other.append(4, b"three\n")
        versions.append(store.version())
    assert (len(set(versions)), store.read()) == (3, b"two\nthree\n")


def test_the_lock_nests_and_keeps_other_writers_out(store, opener):
    def write(store):
        for _ in range(20):
            with store.lock():
                end = len(store.read())
                with store.lock():
                    store.append(end, b"x")
                store.append(end + 1, b"\n")

    writers = [threading.Thread(target=write, args=[opener()]) for _ in range(3)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert store.read() == b"one\n" + b"x\n" * 60


def test_a_copy_is_kept_once_and_never_over_another(store):
    with store.lock():
        first, again, other = (store.keep_copy(each, "kept") for each in (b"1\n", b"1\n", b"2\n"))
        assert first == again != other
        store.drop_copy(b"1\n")
        assert store.keep_copy(b"3\n", "kept") == first
        store.keep_original(b"4\n")
    assert store.read() == b"one\n"


def test_a_campaign_plays_on_it_and_a_second_session_follows(store, opener, game):
    with store.lock():
        store.replace(game.path.read_bytes())
    one, other = (Campaign(Session(opener(), find_game)) for _ in range(2))
    total = one.week(1).roll("9d100").total
    other.week(1).write("opening", "Rain.")
    assert (other.latest.total, one.week(1).entries[0].text) == (total, "Rain.")


def test_founding_parsing_and_opening_a_copy_need_no_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
    (tmp_path / "weather.txt").write_text("Fog\n")
    game = Campaign.start(tmp_path / "a.campaign", character="Sam", packs="weather.txt")
    (tmp_path / "weather.txt").write_text("Sleet\n")
    copy = Copy.of(game.session)
    (tmp_path / "weather.txt").unlink()
    files = set(tmp_path.rglob("*"))
    opened = Campaign(copy.session("b.campaign"))
    assert opened.week(1).inspire("weather").answer == "Sleet"
    assert Copy.parse(opened.session.save.content, "b.campaign").covers(copy)
    assert set(tmp_path.rglob("*")) == files
