"""Names that a file cannot have everywhere."""

import os
import shutil

import pytest

from tests.support.chapters import reopened, texts
from utopia_nb import Campaign, PlayError
from utopia_nb.cli import main
from utopia_nb.publish.notebook.embedded_save import packed
from utopia_nb.publish.saves.copies import Copy

BAD = {
    "x" * 300: "too long",
    "雨" * 90: "too long",
    "CON": "Windows",
    "nul.old": "Windows",
    "Lpt1 ": "Windows",
    "com²": "Windows",
}
NAMERS = {
    "start": lambda game, stem: Campaign.start(f"{stem}.campaign"),
    "folder": lambda game, stem: Campaign.start(f"{stem}/a.campaign"),
    "open": lambda game, stem: Campaign.open(f"{stem}.campaign"),
    "fork": lambda game, stem: game.fork(f"{stem}.campaign"),
    "export": lambda game, stem: game.export(f"{stem}.md"),
    "share": lambda game, stem: game.share(stem, "ada/heist"),
}


@pytest.mark.parametrize("namer", NAMERS)
def test_a_bad_name_is_refused_and_nothing_is_written(game, tmp_path, monkeypatch, namer):
    monkeypatch.chdir(tmp_path)
    before = set(tmp_path.rglob("*"))
    for stem, message in BAD.items():
        with pytest.raises(PlayError, match=message):
            NAMERS[namer](game, stem)
    assert set(tmp_path.rglob("*")) == before


def test_nothing_is_restored_under_a_bad_name(game, tmp_path, monkeypatch):
    (folder := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(folder)
    for stem, message in BAD.items():
        with pytest.raises(PlayError, match=message):
            Campaign.restore(f"{stem}.campaign", packed(Copy.of(game.session)))
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(
    "command",
    ["check {}.campaign", "check {}.toml", "export {}.campaign", "export test0.campaign {}.md"],
)
def test_the_command_line_says_so(game, tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    for stem, message in BAD.items():
        assert main([word.format(stem) for word in command.split()]) == 1
        assert message in "".join(capsys.readouterr())


def test_a_path_too_long_for_the_disk_is_refused(tmp_path):
    with pytest.raises(PlayError, match="too long"):
        Campaign.start(tmp_path.joinpath(*["x" * 200] * 200, "a.campaign"))


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot make these")
@pytest.mark.parametrize("stem", ["con", "x" * 246], ids=["reserved", "long"])
def test_a_campaign_that_already_has_such_a_name_plays_and_exports(game, stem):
    path = shutil.move(game.path, game.path.with_stem(stem))
    Campaign.start(path).week(1).write("opening", "Rain.")
    assert (texts(reopened(path)), main(["check", str(path)])) == (["Rain."], 0)
    assert main(["export", str(path)]) == 0
    [book] = path.parent.glob("*.html")
    assert "Rain." in book.read_text("utf-8")
