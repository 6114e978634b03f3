"""A save of format 1 is rewritten at its first new step, and at no other time."""

import errno
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.chapters import current, reopened, texts
from tests.support.clicker import Clicker
from tests.support.paths import FIXTURES
from utopia_nb import Campaign, PlayError
from utopia_nb.api.check import check
from utopia_nb.core.storage.reader import header_of, migrated
from utopia_nb.publish.saves.copies import Copy
from utopia_nb.publish.saves.restoring import restore

EDITS = {
    "as saved": lambda save: save,
    "CRLF": lambda save: save.replace(b"\n", b"\r\n"),
    "byte-order mark": lambda save: b"\xef\xbb\xbf" + save,
    "no last newline": lambda save: save.rstrip(),
    "blank lines and spaces": lambda save: save.replace(b"\n{", b"\n\n{ "),
    "torn last line": lambda save: save + b'{"step":"play","id":"to',
}


@pytest.fixture(params=["utopia", "ghosting"])
def old(request, tmp_path):
    return Path(shutil.copy(FIXTURES / f"format-1-{request.param}.campaign", tmp_path))


def originals(save):
    return [each.read_bytes() for each in save.parent.glob(".originals/*.original")]


@pytest.mark.parametrize("edit", EDITS)
def test_only_a_new_step_rewrites_it_and_the_original_is_kept(old, edit):
    old.write_bytes(before := EDITS[edit](old.read_bytes()))
    game = Campaign.open(old)
    Clicker(game).show(tab="")
    with game.session.transaction():
        check(old)
    game.fork(old.with_name("fork.campaign"))
    assert (old.read_bytes(), originals(old)) == (before, [])
    current(game).write("new", "Rain.")
    current(game).write("newer", "Sleet.")
    assert old.read_bytes().startswith(migrated(before, old))
    assert (header_of(old.read_bytes())["format"], originals(old)) == (2, [before])
    assert texts(reopened(old))[-2:] == ["Rain.", "Sleet."]
    assert {each.stem for each in old.parent.rglob("*.campaign")} == {old.stem, "fork"}


def test_a_second_kernel_follows(old):
    one, other = reopened(old), reopened(old)
    one.write("one", "Rain.")
    other.write("other", "Sleet.")
    assert texts(one)[-2:] == texts(other)[-2:] == ["Rain.", "Sleet."]
    assert (len(originals(old)), list(old.parent.glob("*.campaign"))) == (1, [old])


@pytest.mark.parametrize("failing", [1, 2, 3])
def test_a_rewrite_that_the_disk_refuses_changes_nothing(old, failing, monkeypatch):
    before, chapter, calls = old.read_bytes(), reopened(old), iter(range(1, 9))
    written = texts(chapter)

    def fsync(_):
        if next(calls) == failing:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(PlayError, match="cannot be written"):
        chapter.write("new", "Rain.")
    assert (old.read_bytes(), texts(chapter)) == (before, written)
    chapter.write("new", "Rain.")
    assert (texts(reopened(old)), originals(old)) == ([*written, "Rain."], [before])


def test_a_refused_step_rewrites_nothing(old):
    before, game = old.read_bytes(), Campaign.open(old)
    with pytest.raises(PlayError, match="past the limits"), game.session.transaction():
        game.session.write("far", 10_001, None, "Rain.")
    assert (old.read_bytes(), originals(old)) == (before, [])


def test_copies_are_compared_after_migrating_both(old):
    before, earlier = old.read_bytes(), Copy.read(old)
    assert (restore(earlier, old.parent, old.name).save, old.read_bytes()) == (old, before)
    later = Campaign(earlier.session(old.name))
    current(later).write("new", "Rain.")
    assert "up to date" in restore(Copy.of(later.session), old.parent, old.name).report
    assert (texts(reopened(old))[-1], originals(old)) == ("Rain.", [before])


def test_git_never_takes_the_original(old):
    reopened(old).write("new", "Rain.")
    for command in (["init"], ["add", "."], ["ls-files"]):
        listed = subprocess.run(["git", *command], cwd=old.parent, check=True, capture_output=True)
    assert old.name.encode() in listed.stdout
    assert b"original" not in listed.stdout


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_a_save_that_only_its_owner_can_read_stays_so(old):
    old.chmod(0o600)
    reopened(old).write("new", "Rain.")
    made = [old, *old.parent.glob(".originals/*.original")]
    assert [each.stat().st_mode & 0o777 for each in made] == [0o600, 0o600]
