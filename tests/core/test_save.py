import errno
import json
import os

import pytest

from utopia_nb import Campaign, PlayError
from utopia_nb.api.check import check


def rewrite(game, change):
    game.path.write_bytes(change(game.path.read_bytes()))


def test_open_never_creates_a_campaign(tmp_path):
    with pytest.raises(PlayError, match=r"gone\.campaign is missing"):
        Campaign.open(tmp_path / "gone.campaign")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "setup", [{"character": "Dilion"}, {"city": "Paris"}, {"game": "chess"}, {"hat": 1}]
)
def test_a_bad_start_leaves_no_file(tmp_path, setup):
    with pytest.raises(PlayError, match="There is no"):
        Campaign.start(tmp_path / "x.campaign", **setup)
    assert list(tmp_path.iterdir()) == []


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(PlayError, match="cannot be written"):
        Campaign.start(tmp_path / "nowhere" / "x.campaign")


@pytest.mark.parametrize(
    "content", [b"", b"Dear diary\n", b'{"cells": []}\n', b"\x89PNG\r\n\x00", b"[" * 10**5]
)
def test_a_foreign_file_is_refused_and_untouched(tmp_path, content):
    path = tmp_path / "x.campaign"
    path.write_bytes(content)
    with pytest.raises(PlayError, match="not a campaign save"):
        Campaign.start(path, character="Dillion")
    assert path.read_bytes() == content


def test_a_newer_format_is_refused(game):
    rewrite(game, lambda save: save.replace(b'"format":1', b'"format":99'))
    with pytest.raises(PlayError, match="newer version"):
        Campaign.open(game.path)


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save.replace(b"\n", b"\r\n"),
        lambda save: b"\xef\xbb\xbf" + save,
        lambda save: save.rstrip(),
        lambda save: save.replace(b"\n", b"\n\n"),
        lambda save: save + b'{"step":"play","id":"torn","text":"caf\xc3',
    ],
    ids=["CRLF", "byte-order mark", "no last newline", "blank lines", "torn last line"],
)
def test_a_save_that_has_travelled_opens_and_plays_on(game, week, change):
    week.write("opening", "Café 雨\u2028line")
    rewrite(game, change)
    Campaign.open(game.path).week(1).override(resources=7)
    again = Campaign.open(game.path)
    assert (again.character.resources, again.week(1).entries[0].text) == (7, "Café 雨\u2028line")


def test_a_full_disk_changes_nothing(game, week, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    saved = game.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(PlayError, match="cannot be written: No space"):
            week.override(resources=7)
    assert (game.path.read_bytes(), game.character.resources) == (saved, 1)
    week.override(resources=7)
    assert game.character.resources == 7


def test_two_writers_see_each_other(game, week):
    other = Campaign.open(game.path)
    week.override("one", resources=5)
    other.week(1).override("two", bravado=2)
    week.close()
    assert (other.character.resources, other.character.bravado) == (4, 2)


def test_a_replaced_file_is_read_afresh(game, week):
    earlier = game.path.read_bytes()
    week.override(resources=5)
    game.path.write_bytes(earlier)
    assert game.character.resources == 1


def test_a_save_deleted_during_play_is_not_recreated(game, week):
    game.path.unlink()
    with pytest.raises(PlayError, match="missing"):
        week.override(resources=5)
    assert not game.path.exists()


def test_autosave_costs_only_what_was_typed(game, week):
    week.write("long", "x" * 100_000)
    size = game.path.stat().st_size
    week.write("long", "x" * 50_000 + "y" + "x" * 50_000)
    assert game.path.stat().st_size - size < 300
    assert Campaign.open(game.path).week(1).entries[0].text.index("y") == 50_000


def test_a_damaged_line_is_named_and_check_writes_a_repaired_copy(game, week):
    week.override("lost", resources=5)
    week.write("opening", "Rain.")
    week.override("kept", bravado=3)
    lines = game.path.read_bytes().split(b"\n")
    lines[3] = lines[3][:40]
    game.path.write_bytes(damaged := b"\n".join(lines))
    with pytest.raises(PlayError, match=r"Line 4 .* utopia check"):
        Campaign.open(game.path)
    assert "lacks line 4" in check(game.path)[1].text
    mended = Campaign.open(game.path.with_stem(f"{game.path.stem}-repaired"))
    assert (mended.character.bravado, mended.week(1).entries[0].text) == (3, "Rain.")
    assert game.path.read_bytes() == damaged


def test_a_merge_conflict_gives_a_copy_of_each_side(game, week):
    base, sides = game.path.read_bytes(), []
    for text in ("Ours.", "Theirs."):
        game.path.write_bytes(base)
        week.write("opening", text)
        sides.append(game.path.read_bytes()[len(base) :])
    game.path.write_bytes(base + b"<<<<<<< HEAD\n%s=======\n%s>>>>>>> other\n" % tuple(sides))
    with pytest.raises(PlayError, match="Line 4"):
        Campaign.open(game.path)
    check(game.path)
    copies = game.path.parent.glob("*-repaired*.campaign")
    assert {Campaign.open(copy).week(1).entries[0].text for copy in copies} == {"Ours.", "Theirs."}


def test_every_step_names_its_parent_and_every_fact_its_character(game, week):
    week.use_skill("door", skill="sneak", difficulty=60).choose("push")
    header, *steps = map(json.loads, game.path.read_bytes().splitlines())
    assert [step["parent"] for step in steps] == [each["id"] for each in (header, *steps[:-1])]
    assert {fact["who"] for fact in steps[-1]["facts"]} == {game.character.id}
