"""Crashes, full and read-only disks, other writers, other computers, and damaged files."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager

import pytest

from tests.support.chapters import reopened, texts
from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError
from utopia_nb.api.check import check

resource = pytest.importorskip("resource")
NOBODY = 65534


def python(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def output_of(process):
    output = process.communicate(timeout=600)[0].decode()
    assert process.returncode == 0, output
    return output


def test_a_killed_writer_loses_nothing_confirmed():
    assert "40 kills, nothing lost" in output_of(python("-m", "tests.soak.kills", "--kills", 40))


@pytest.mark.parametrize(
    "arguments",
    [
        "notation --runs 2000",
        "saves --runs 40",
        "saves --runs 40 --game ghosting",
        "numbers --runs 30",
        "numbers --runs 30 --game ghosting",
        "packs --runs 30",
        "packs --runs 30 --game ghosting",
    ],
)
def test_fuzzing_raises_only_play_errors(arguments):
    assert " 0 faults" in output_of(python("-m", "tests.soak.fuzz", *arguments.split()))


def test_a_last_line_torn_anywhere_is_dropped_and_play_goes_on(either):
    path = either.campaign.path
    either.write("kept", "Café")
    confirmed = path.read_bytes()
    either.write("torn", "雨")
    line = path.read_bytes()[len(confirmed) :]
    for torn in [*(line[:end] for end in (1, 40, -5, -4, -2)), b"\0" * 4096]:
        path.write_bytes(confirmed + torn)
        reopened(path).write("next", "Dawn")
        assert texts(reopened(path)) == ["Café", "Dawn"]


@contextmanager
def room_for(size):
    """The system refuses to let any file grow past this. Python ignores the signal it sends."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def full(path):
    with room_for(path.stat().st_size + 30):
        yield


@contextmanager
def read_only(path):
    """As a user whom permissions bind, which root is not."""
    user, files = os.geteuid(), list(path.parent.iterdir())
    for file in files:
        file.chmod(0o444)
    path.parent.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for file in (path.parent, *files):
            file.chmod(0o755)


@pytest.fixture
def public(either):
    """The same chapter, in a folder that any user can reach."""
    with tempfile.TemporaryDirectory() as folder:
        yield reopened(shutil.copy(either.campaign.path, folder))


@pytest.mark.parametrize("trouble", [full, read_only])
def test_when_the_disk_refuses_the_player_is_told_and_keeps_their_box(public, trouble):
    game = public.campaign
    ui = Clicker(game)
    ui.write("Rain")
    public.roll("d6")
    ui.click("Add to story")
    saved, draft = game.path.read_bytes(), ui.screen.ui.screen.draft
    with trouble(game.path):
        assert ui.write("Sleet") == {"failed": True}
        ui.click("Add to story")
        assert ui.screen.ui.screen.draft == draft
        assert "cannot be written" in ui.notice
        assert "not saved yet" in ui.notice
        with pytest.raises(PlayError, match="cannot be written"):
            public.roll("d8")
        assert reopened(game.path).roll("d6").total  # Run All has nothing to write.
    assert game.path.read_bytes() == saved
    ui.write("Sleet")
    assert (ui.notice, texts(reopened(game.path))) == ("", ["Rain", "Sleet"])


def test_a_reroll_that_the_disk_half_takes_keeps_the_first_roll(either):
    path, rolled = either.campaign.path, either.roll("3d20")
    saved = path.read_bytes()
    with room_for(len(saved) + 150), pytest.raises(PlayError, match="cannot be written"):
        rolled.reroll()
    assert (path.read_bytes(), rolled.undone) == (saved, False)


def test_a_campaign_started_on_a_full_disk_leaves_no_save(tmp_path, game):
    with room_for(200), pytest.raises(PlayError, match="cannot be written"):
        Campaign.start(tmp_path / "new.campaign", character="Sam")
    assert not (tmp_path / "new.campaign").exists()


WRITER = """
import sys
from utopia_nb import Campaign
game = Campaign.start(sys.argv[1], game=sys.argv[2])
chapter = getattr(game, game.session.game.unit)(1)
for n in range(100):
    chapter.write(f"{sys.argv[3]} {n}", f"{sys.argv[3]} {n}")
    chapter.write(f"both {n}", f"both {n}")
"""


@pytest.mark.parametrize("name", ["utopia", "ghosting"])
def test_two_kernels_start_and_write_one_campaign_at_once(tmp_path, name):
    path = tmp_path / "shared.campaign"
    for kernel in [python("-c", WRITER, path, name, who) for who in "ab"]:
        output_of(kernel)
    expected = [f"{who} {n}" for who in ("a", "b", "both") for n in range(100)]
    assert sorted(texts(reopened(path))) == sorted(expected)


def test_a_double_click_or_a_click_in_an_old_tab_plays_once(either):
    game = either.campaign
    ui, other = Clicker(game), Clicker(Campaign.open(game.path))
    clicked_on = ui.page
    ui.click("Free roll", notation="d6")
    saved, ui.page = game.path.read_bytes(), clicked_on
    for view in (ui, other):
        assert view.click("Free roll", notation="d6") == {"failed": True}
        assert ("moved on" in view.notice, game.path.read_bytes()) == (True, saved)
    assert not other.click("Free roll", notation="d6").get("failed")


def test_a_passage_written_on_in_two_kernels_is_kept_twice(either):
    one = Clicker(either.campaign)
    one.write("Rain")
    other = Clicker(Campaign.open(either.campaign.path))
    other.show(draft=one.screen.ui.screen.draft)
    one.write("Rain and sirens")
    other.write("Rain and silence")
    assert texts(either) == ["Rain and sirens", "Rain and silence"]
    assert "Both versions" in other.notice


def test_a_moved_and_renamed_campaign_keeps_its_calls_and_packs(either, tmp_path):
    folder = either.campaign.path.parent
    (folder / "météo.txt").write_text("Bruine\n", "utf-8")
    either.use_pack("météo.txt")
    total = either.roll("9d100").total
    moved = folder.rename(tmp_path / "ailleurs ü")
    path = (moved / "à vif.campaign").rename(moved / "autre nom.campaign")
    saved, chapter = path.read_bytes(), reopened(path)
    assert (chapter.roll("9d100").total, path.read_bytes()) == (total, saved)
    assert chapter.inspire("météo").answer == "Bruine"
    with pytest.raises(PlayError, match="is missing"):
        either.roll("d4")


def test_a_campaign_comes_through_git_with_autocrlf(either, tmp_path):
    folder = either.campaign.path.parent
    (folder / "weather.csv").write_text('1,"Fog,\nthen sun"\n', "utf-8")
    either.use_pack("weather.csv")
    either.write("opening", "One\r\ntwo\nthree")
    git = ["git", "-c", "core.autocrlf=true", "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for command in (["init"], ["add", "."], ["commit", "-m", "Play"], ["clone", ".", "../clone"]):
        subprocess.run([*git, *command], cwd=folder, check=True, capture_output=True)
    path = tmp_path / "clone" / either.campaign.path.name
    assert path.read_bytes().endswith(b"\r\n")
    assert reopened(path).inspire("weather").answer == "Fog,\nthen sun"
    assert texts(reopened(path)) == ["One\r\ntwo\nthree"]
    assert not any(finding.fault for finding in check(path))


PLAYER = """
import sys
from tests.support.clicker import Clicker
from utopia_nb import Campaign
ui = Clicker(Campaign.open(sys.argv[1]))
ui.write("\\u96ea")
assert not ui.click("Free roll", notation="d6").get("failed")
"""


def test_play_and_the_command_line_work_in_a_locale_that_is_not_utf8(either):
    path = either.campaign.path
    either.write("opening", "Café 雨")
    (path.parent / "names.txt").write_text("Renée\n雨\n", "utf-8")
    either.use_pack("names.txt")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    output_of(python("-c", PLAYER, path, **plain))
    assert texts(either) == ["Café 雨", "雪"]
    checking = python("-m", "utopia_nb", "check", path, path.parent / "names.txt", **plain)
    exporting = python("-m", "utopia_nb", "export", path, **plain)
    assert "is whole" in output_of(checking)
    output_of(exporting)
    assert "Café 雨" in path.with_suffix(".html").read_text("utf-8")


@pytest.mark.parametrize(
    "damage",
    [{"args": None}, {"who": 5}, {"call": float("nan")}, {"chapter": 10**9}, {"facts": [{}]}],
    ids=str,
)
def test_check_repairs_a_line_of_the_wrong_shape(either, damage):
    path = either.campaign.path
    either.roll("d6")
    either.write("opening", "Rain.")
    *before, rolled, written = path.read_bytes().splitlines()
    lines = [*before, json.dumps(json.loads(rolled) | damage).encode(), written, b""]
    path.write_bytes(b"\n".join(lines))
    found, repaired = check(path)
    assert f"Line {len(before) + 1} " in found.text
    assert f"lacks line {len(before) + 1}." in repaired.text
    assert texts(reopened(path.with_stem(f"{path.stem}-repaired"))) == ["Rain."]


def test_a_save_made_to_fold_slowly_is_refused(game):
    head = game.history.head
    made = [
        {"fact": "created", "kind": "thread", "id": str(n), "who": None, "fields": {}}
        for n in range(20_000)
    ]
    steps = [{"step": "play", "rule": "x", "chapter": 1, "who": None, "args": {}, "facts": made}]
    steps += [{"step": turn, "action": "0"} for turn in ("undo", "redo")] * 10_000
    with game.path.open("a") as file:
        for n, step in enumerate(steps):
            print(
                json.dumps({**step, "id": str(n), "parent": str(n - 1) if n else head}), file=file
            )
    with pytest.raises(PlayError, match="is damaged"):
        Campaign.open(game.path)


def test_the_kit_never_writes_a_line_that_it_would_refuse(game):
    saved = game.path.read_bytes()
    with pytest.raises(PlayError, match="from 1 to 10,000"):
        game.week(10_001)
    with pytest.raises(PlayError, match="past the limits"), game.session.transaction():
        game.session.write("far", 10_001, None, "Rain.")
    assert (game.path.read_bytes(), game.week(1).entries) == (saved, [])
