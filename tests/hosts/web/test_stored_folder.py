"""A folder that is kept in the browser's database."""

import random

import pytest

from tests.support.browser_storage import finish
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.hosts.web.stored_folder import BLOCK, NotStoredError, StoredFolder

NAMES = ["a.campaign", "b.campaign", "deep/er/c.campaign", "é.ipynb", "note.txt"]


def folder_at(path, database):
    path.mkdir(exist_ok=True)
    folder = StoredFolder(path, database)
    finish(folder.pull())
    return folder


def files_of(folder):
    paths = (each for each in folder.path.rglob("*") if each.is_file())
    return {each.relative_to(folder.path).as_posix(): each.read_bytes() for each in paths}


def change(folder, dice):
    path, other = (folder.path / name for name in dice.sample(NAMES, 2))
    size = dice.choice([0, 3, 200, BLOCK - 1, BLOCK, 2 * BLOCK + 5])
    content = dice.randbytes(size) + dice.choice([b"\n", b"\n", b""])
    how = dice.choice(["append", "append", "put", "swap", "remove"]) if path.exists() else "put"
    if how == "put":
        put(path, content)
    elif how == "append":
        FileStore(path).append(path.read_bytes().rfind(b"\n") + 1, content + b"\n")
    elif how == "remove":
        path.unlink()
    else:
        other.parent.mkdir(parents=True, exist_ok=True)
        aside = other.rename(other.with_name("aside")) if other.exists() else None
        path.rename(other)
        if aside:
            aside.rename(path)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_one_tab_does_the_others_come_to_have_the_same_files(tmp_path, database, seed):
    dice = random.Random(seed)
    tabs = [folder_at(tmp_path / name, database) for name in "abc"]
    stored = {}
    for _ in range(80):
        tab = dice.choice(tabs)
        finish(tab.pull())
        assert files_of(tab) == stored
        change(tab, dice)
        database.full = dice.random() < 0.1
        try:
            finish(tab.push())
            stored = files_of(tab)
        except NotStoredError:
            tab.discard()
    assert files_of(folder_at(tmp_path / "later", database)) == stored


def test_a_step_and_a_rename_cost_the_same_however_long_the_save(tmp_path, database):
    folder = folder_at(tmp_path / "a", database)
    save = folder.path / "a.campaign"
    put(save, b"step\n" * 400_000)
    finish(folder.push())
    FileStore(save).append(2_000_000, b"one more\n")
    finish(folder.push())
    assert database.written < BLOCK + 200
    save.rename(save.with_stem("b"))
    finish(folder.push())
    assert database.written < 200
    assert not finish(folder.push())


def test_without_a_lock_the_later_of_two_writes_is_refused_whole(tmp_path, database):
    one, other = (folder_at(tmp_path / name, database) for name in "ab")
    put(one.path / "a.campaign", b"one\n")
    put(other.path / "b.campaign", b"other\n")
    finish(one.push())
    with pytest.raises(NotStoredError, match="Overtaken"):
        finish(other.push())
    assert files_of(folder_at(tmp_path / "c", database)) == {"a.campaign": b"one\n"}


def test_what_came_with_the_site_is_neither_stored_nor_discarded(tmp_path, database):
    put(tmp_path / "a" / "learn" / "dice.ipynb", b"{}")
    folder = folder_at(tmp_path / "a", database)
    assert not finish(folder.push())
    folder.discard()
    assert files_of(folder) == {"learn/dice.ipynb": b"{}"}
