import errno
import json
import os

import pytest

from tests.support.chapters import reopened, texts
from utopia_nb import Campaign, PlayError
from utopia_nb.api.check import check


def rewrite(path, change):
    path.write_bytes(changed := change(path.read_bytes()))
    return changed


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


def test_a_newer_format_is_refused_and_untouched(either):
    path = either.campaign.path
    newer = rewrite(path, lambda save: save.replace(b'"format":2', b'"format":99'))
    with pytest.raises(PlayError, match=r"newer version.*Update the kit"):
        Campaign.open(path)
    [finding] = check(path)
    assert ("newer version" in finding.text, path.read_bytes()) == (True, newer)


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
def test_a_save_that_has_travelled_opens_and_plays_on(either, change):
    path = either.campaign.path
    either.write("opening", "Café 雨\u2028line")
    rewrite(path, change)
    total = reopened(path).roll("9d100").total
    again = reopened(path)
    assert (again.campaign.latest.total, texts(again)) == (total, ["Café 雨\u2028line"])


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


def test_a_damaged_line_is_named_and_check_writes_a_repaired_copy(either):
    path = either.campaign.path
    either.roll("d6")
    either.write("opening", "Rain.")
    total = either.roll("9d100").total
    lines = path.read_bytes().splitlines(keepends=True)
    lines[-3], number = lines[-3][:40] + b"\n", len(lines) - 2
    path.write_bytes(damaged := b"".join(lines))
    with pytest.raises(PlayError, match=rf"Line {number} .* utopia check"):
        Campaign.open(path)
    assert f"lacks line {number}." in check(path)[1].text
    mended = reopened(path.with_stem(f"{path.stem}-repaired"))
    assert (mended.campaign.latest.total, texts(mended)) == (total, ["Rain."])
    assert path.read_bytes() == damaged


def test_every_step_names_its_parent_and_every_fact_its_character(game, week):
    week.use_skill("door", skill="sneak", difficulty=60).choose("push")
    header, *steps = map(json.loads, game.path.read_bytes().splitlines())
    assert [step["parent"] for step in steps] == [each["id"] for each in (header, *steps[:-1])]
    assert {fact["who"] for fact in steps[-1]["facts"]} == {game.character.id}


def test_a_reroll_is_one_line(either):
    rolled, path = either.roll("3d20"), either.campaign.path
    before = path.read_bytes().count(b"\n")
    rolled.reroll()
    assert path.read_bytes().count(b"\n") == before + 1


def test_meeting_more_people_takes_no_more_room_for_each(either):
    sizes = []
    for number in range(300):
        if number % 100 == 0:
            sizes.append(either.campaign.path.stat().st_size)
        either.meet(f"Person {number}")
    last = either.campaign.path.stat().st_size - sizes[2]
    assert last < 1.1 * (sizes[1] - sizes[0])
