"""Something else replaces, removes or renames a save while its game is open."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.chapters import HEROES, current, reopened, texts
from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError
from utopia_nb.api.check import check
from utopia_nb.core.storage.divergence import diverged
from utopia_nb.core.storage.finding import saves_in
from utopia_nb.publish.sharing.shared_copy import cleaned


def in_place(path, content):
    """Even its time stays, as some sync services arrange."""
    before = path.stat()
    path.write_bytes(content)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def by_rename(path, content):
    path.with_name("download.tmp").write_bytes(content)
    path.with_name("download.tmp").replace(path)


def stories(folder):
    return sorted(texts(reopened(save)) for save in saves_in(folder))


@pytest.fixture
def swaps(either, tmp_path):
    """What might take the place of a save in which "Mine." has been written."""
    game = either.campaign
    older = game.path.read_bytes()
    there = reopened(shutil.copy(game.path, tmp_path))
    there.write("opening", "Hers.")
    either.write("opening", "Mine.", private=True)
    either.write("long", "word " * 2000)
    mine, name = game.path.read_bytes(), game.session.game.name
    another = Campaign.start(tmp_path / "b.campaign", game=name, character=HEROES[name])
    return {
        "older": older,
        "diverged": there.campaign.path.read_bytes(),
        "same size and ending": mine.replace(b"Mine.", b"Hers."),
        "shared copy": cleaned(game.session).content,
        "another campaign": another.path.read_bytes(),
        "half arrived": mine[:-5000],
        "empty": b"",
        "not a save": b"My novel.\n",
        "merge markers": older + b"<<<<<<< HEAD\n" + mine[len(older) :],
    }


OPENING = ["older", "diverged", "same size and ending", "shared copy", "another campaign"]


@pytest.mark.parametrize("swap", [in_place, by_rename])
@pytest.mark.parametrize(
    "theirs", [*OPENING, "half arrived", "empty", "not a save", "merge markers"]
)
def test_play_stops_a_copy_is_kept_and_the_player_can_go_on_with_their_own(
    either, swaps, swap, theirs
):
    game, path = either.campaign, either.campaign.path
    mine = path.read_bytes()
    swap(path, swaps[theirs])
    for _ in range(2):
        with pytest.raises(PlayError, match=r'was replaced.*safe in .*-kept-.*keep\("mine"\)'):
            either.roll("d6")
    assert sorted(save.read_bytes() for save in saves_in(path.parent)) == sorted(
        [mine, swaps[theirs]]
    )
    assert texts(either)[0] == "Mine."
    game.keep("mine")
    others = [] if theirs in ("older", "shared copy", "half arrived", "empty") else [swaps[theirs]]
    assert [save.read_bytes() for save in saves_in(path.parent) if save != path] == others
    assert path.read_bytes() == mine
    assert either.roll("9d100").total == Campaign.open(path).latest.total


@pytest.mark.parametrize("theirs", OPENING)
def test_the_player_can_go_on_from_the_file(either, swaps, theirs, capsys):
    game, path = either.campaign, either.campaign.path
    mine = path.read_bytes()
    by_rename(path, swaps[theirs])
    game.keep("file")
    game.keep("mine")  # Nothing is left to choose.
    current(game).write("next", "Dawn.")
    [kept] = set(saves_in(path.parent)) - {path}
    assert (kept.read_bytes(), kept.name in capsys.readouterr().out) == (mine, True)
    assert path.read_bytes().startswith(swaps[theirs])
    assert "Mine." not in texts(current(game))


def test_a_file_that_this_game_cannot_open_cannot_be_chosen(game, tmp_path):
    other = Campaign.start(tmp_path / "b.campaign", game="ghosting")
    other.path.replace(game.path)
    for version, message in [("file", "first cell again"), ("both", 'Keep "mine" or "file"')]:
        with pytest.raises(PlayError, match=message):
            game.keep(version)


@pytest.mark.parametrize("change", ["later play", "CRLF", "sync finishes"])
def test_a_file_that_has_everything_is_taken_without_a_word(either, tmp_path, change):
    path = either.campaign.path
    there = reopened(shutil.copy(path, tmp_path))
    there.write("opening", "Later.")
    if change == "sync finishes":
        in_place(path, b"")
        assert texts(either) == []
    newline = b"\r\n" if change == "CRLF" else b"\n"
    by_rename(path, there.campaign.path.read_bytes().replace(b"\n", newline))
    either.write("next", "Dawn.")
    assert stories(path.parent) == [["Later.", "Dawn."]]


def test_a_swap_in_the_middle_of_an_action_is_not_written_over(either, swaps):
    session, path = either.campaign.session, either.campaign.path
    with session.transaction():
        by_rename(path, swaps["diverged"])
        with pytest.raises(PlayError, match="nothing was saved"):
            session.write("late", 1, None, "Dawn.")
    assert (path.read_bytes(), "Dawn." in texts(either)) == (swaps["diverged"], False)


def test_two_kernels_keep_one_copy_and_one_choice_serves_both(either, swaps):
    other, path = reopened(either.campaign.path), either.campaign.path
    by_rename(path, swaps["older"])
    for chapter in (either, other):
        with pytest.raises(PlayError, match="older copy"):
            chapter.roll("d6")
    assert len(saves_in(path.parent)) == 2
    other.campaign.keep("mine")
    either.roll("d6")
    assert saves_in(path.parent) == [path]


def test_a_deleted_save_is_kept_and_can_be_put_back(either):
    path = either.campaign.path
    either.write("opening", "Mine.")
    ui, other = Clicker(either.campaign), reopened(path)
    path.unlink()
    ui.click("Free roll", notation="d6")
    with pytest.raises(PlayError, match="is missing"):
        other.roll("d6")
    assert (path.exists(), stories(path.parent)) == (False, [["Mine."]])
    ui.click("Go on with my play")
    assert (saves_in(path.parent), texts(reopened(path))) == ([path], ["Mine."])


@pytest.mark.parametrize("name_is_taken", [False, True])
def test_a_renamed_save_is_followed(either, name_is_taken):
    path = either.campaign.path
    shutil.copy(path, path.with_name("a backup.campaign"))
    renamed = path.rename(path.with_name("new.campaign"))
    if name_is_taken:
        Campaign.start(path)
    either.write("opening", "Mine.")
    assert (either.campaign.path, texts(reopened(renamed))) == (renamed, ["Mine."])
    assert len(saves_in(path.parent)) == 2 + name_is_taken


def test_a_save_that_was_put_away_is_pointed_to_and_not_copied(either):
    path, ui = either.campaign.path, Clicker(either.campaign)
    (path.parent / "archive/a").mkdir(parents=True)
    away = path.rename(path.parent / "archive/a/a.campaign")
    ui.click("Free roll", notation="d6")
    assert "It is now archive/a/a.campaign" in ui.text
    assert ("Go on with" in ui.text, saves_in(path.parent)) == (False, [])
    away.rename(path)
    assert not ui.click("Free roll", notation="d6").get("failed")


@pytest.mark.parametrize("run_again", [False, True])
@pytest.mark.parametrize(("button", "number"), [("Go on with my play", 2), ("Go on from", 1)])
def test_the_widget_asks(game, week, button, number, run_again):
    older = game.path.read_bytes()
    week.write("opening", "Rain again.")
    week.close()
    ui = Clicker(game)
    by_rename(game.path, older)
    if run_again:
        ui = Clicker(Campaign.open(game.path))
    else:
        assert ui.click("Begin")["failed"]
    assert "Week 2 · 2 actions · 2 words" in ui.text
    assert "Week 1 · 1 action · 0 words" in ui.text
    assert "game.keep" not in ui.text
    ui.click(button)
    again = Clicker(Campaign.open(game.path))
    assert "was replaced" not in ui.text + again.text
    assert (again.screen.number, len(saves_in(game.path.parent))) == (number, 3 - number)


LEAVER = """
import sys
from utopia_nb import Campaign
game = Campaign.start(sys.argv[1], character="Sam")
older = game.path.read_bytes()
game.week(1).write("opening", "Mine.")
game.path.write_bytes(older)
"""


def test_a_swap_that_no_click_noticed_is_noticed_when_the_kernel_stops(tmp_path):
    subprocess.run([sys.executable, "-c", LEAVER, tmp_path / "a.campaign"], check=True)
    assert stories(tmp_path) == [[], ["Mine."]]


def test_check_says_when_two_saves_of_one_campaign_have_diverged(either):
    path = either.campaign.path
    older = shutil.copy(path, path.with_stem("older"))
    conflicted = shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))
    either.campaign.fork(path.with_stem("fork"))
    either.write("opening", "Mine.")
    assert not any(finding.fault for finding in check(path.parent))
    for name in ("one", "two"):
        reopened(conflicted).write(name, "Hers.")
    path.with_stem("cut short").write_bytes(path.read_bytes() + b"{\n")
    assert diverged(saves_in(path.parent)) == [(path, conflicted, 1, 2)]
    told = [any("have diverged" in f.text for f in check(p)) for p in (path.parent, path, older)]
    assert told == [True, True, False]


@pytest.mark.parametrize(
    "theirs", [[], ["Rain.", "Rain again."], ["Rain.", "Rain, she said.", "Rain, he said."]]
)
def test_unsaved_words_neither_replace_the_files_nor_become_public(either, tmp_path, theirs):
    game, ui = either.campaign, Clicker(either.campaign)
    there = Campaign.open(shutil.copy(game.path, tmp_path)).session
    ui.write("Mao lied.")
    entry = ui.screen.ui.screen.draft
    with there.transaction(), game.session.transaction():
        for text in theirs:
            there.write(entry, 1, None, text)
        game.session.write(entry, 1, None, "Mao lied.", private=True)
    by_rename(game.path, there.save.content)
    typed = {"do": "write", "entry": entry, "revision": 2, "text": "Mao lied to Bo."}
    assert ui.send(typed)["failed"]
    ui.click("Go on from the file")
    ui.send(typed)
    expected = [*((text, False) for text in theirs[-1:]), ("Mao lied to Bo.", True)]
    assert [(each.text, each.private) for each in either.entries] == expected
