"""Sharing again: nothing is lost, and nothing that was taken back stays to be pushed."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell

from tests.support.paths import ROOT
from utopia_nb import Campaign, PlayError
from utopia_nb.publish.binder.shared_folder import README_END, README_START
from utopia_nb.publish.files.written import LIST
from utopia_nb.publish.library.pairing import notebook_for


@pytest.fixture
def out(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("jupyter")))
    return tmp_path / "out"


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def replaced(folder):
    return files(folder.with_name("out-replaced"))


def holding(folder, words):
    return [name for name, content in files(folder).items() if words.encode() in content]


def use_pack(game, name, text):
    path = game.path.parent / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    game.week(1).use_pack(name)


def as_first_released(folder):
    """That version kept no list, and did not mark its part of the README."""
    (folder / LIST).unlink()
    readme = (folder / "README.md").read_bytes()
    (folder / "README.md").write_bytes(readme.replace(README_START, b"").replace(README_END, b""))


def test_sharing_again_updates_and_keeps_no_copies(game, week, out, capsys):
    out.mkdir()
    (out / "README.md").write_text("My own words.")
    (out / ".gitignore").write_text("drafts/")
    use_pack(game, "weather.txt", "Fog\n")
    game.share(out, "a/b")
    names = files(out).keys()
    for path in (out / "README.md", out / "binder/runtime.txt"):  # As git leaves them on Windows.
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (game.path.parent / "weather.txt").write_text("Hail\n")
    week.override(name="Castellan")
    game.share(out, "c/d")
    assert (files(out).keys(), replaced(out)) == (names, {})
    assert "kept as" not in capsys.readouterr().out
    readme = (out / "README.md").read_text("utf-8")
    assert (readme.count("My own words."), readme.count("badge_logo")) == (1, 1)
    assert ("Castellan" in readme, "Dillion" in readme, "gh/a/b" in readme) == (True, False, False)
    assert (out / "weather.txt").read_text("utf-8") == "Hail\n"
    assert (out / ".gitignore").read_text("utf-8").split()[:2] == ["drafts/", ".ipynb_checkpoints/"]
    assert Campaign.open(out / "test0.campaign").history.head == game.history.head


@pytest.mark.parametrize("state", ["untouched", "edited", "first release"])
def test_a_dropped_pack_leaves_the_folder(game, week, out, state):
    use_pack(game, "homebrew/weather.txt", "Zebra fog\n")
    game.share(out, "a/b")
    if state == "edited":
        (out / "homebrew/weather.txt").write_text("Zebra fog\nHail\n")
    if state == "first release":
        as_first_released(out)
    week.drop_pack("homebrew/weather.txt")
    game.share(out, "a/b")
    assert holding(out, "Zebra fog") == []
    assert any(b"Zebra fog" in each for each in replaced(out).values()) == (state != "untouched")


@pytest.mark.parametrize("listed", [True, False])
def test_an_old_wheel_name_and_title_leave_the_folder(game, out, listed):
    notebook = notebook_for(game.session, "Zebra Heist")
    game.share(out, "a/b")
    if not listed:
        as_first_released(out)
    (out / "binder/utopia_nb-0.0.1-py3-none-any.whl").write_bytes(b"Old")
    notebook.unlink()
    Campaign.open(game.path.rename(game.path.with_name("new.campaign"))).share(out, "a/b")
    assert holding(out, "Zebra Heist") == holding(out, "test0") == []
    assert {path.name for path in out.glob("*.ipynb")} == {"new.ipynb", "start.ipynb"}
    assert len([*out.glob("*.campaign")]) == len([*out.glob("binder/*.whl")]) == 1


def test_a_notebook_that_was_renamed_in_the_folder_does_not_stay(game, week, out):
    week.write("opening", "Zebra at dawn.")
    game.share(out, "a/b")
    (out / "test0.ipynb").rename(out / "story.ipynb")
    week.write("opening", "Rain.")
    game.share(out, "a/b")
    assert holding(out, "Zebra at dawn") == []


def test_edited_requirements_are_kept_beside_the_new_ones(game, out, capsys):
    game.share(out, "a/b")
    before = (out / "binder/requirements.txt").read_text("utf-8")
    (out / "binder/requirements.txt").write_text(f"{before}seaborn\n", "utf-8")
    game.share(out, "a/b")
    [kept] = out.glob("binder/requirements-*.txt")
    assert kept.read_text("utf-8") == f"{before}seaborn\n"
    assert (out / "binder/requirements.txt").read_text("utf-8") == before
    assert kept.name in capsys.readouterr().out


def test_play_and_edits_in_the_folder_are_kept_outside_it(game, week, out, capsys):
    week.write("opening", "Zebra at dawn.")
    game.share(out, "a/b")
    Campaign.open(out / "test0.campaign").week(1).write("aside", "Zebra mole.", private=True)
    notebook = nbformat.read(out / "test0.ipynb", as_version=4)
    notebook.cells.append(new_markdown_cell("Zebra margin."))
    nbformat.write(notebook, out / "test0.ipynb")
    readme = out / "README.md"
    readme.write_bytes(readme.read_bytes().replace(b"Read the story", b"Zebra story"))
    (out / "book.html").write_text("Zebra draft.")
    week.write("opening", "Rain.")
    game.share(out, "a/b")
    game.export(out / "book.html")
    said, kept = capsys.readouterr().out, replaced(out)
    assert holding(out, "Zebra") == []
    for words in (b"Zebra mole", b"Zebra margin", b"Zebra story", b"Zebra draft"):
        [name] = [name for name, content in kept.items() if words in content]
        assert f"out-replaced/{name}" in said


def test_another_campaigns_share_and_pack_stay(game, week, start, out, capsys):
    other = start()
    use_pack(other, "weather.txt", "Fog\n")
    other.share(out, "a/b")
    theirs = {name: files(out)[name] for name in ("test1.campaign", "test1.ipynb", "weather.txt")}
    use_pack(game, "weather.txt", "Hail\n")
    game.share(out, "a/b")
    assert "own weather.txt differs" in capsys.readouterr().out
    week.drop_pack("weather.txt")
    game.share(out, "a/b")
    assert theirs.items() <= files(out).items()


def test_a_folder_with_the_private_save_in_it_is_refused(game, out, tmp_path):
    out.mkdir()
    (out / "copy.campaign").write_bytes(game.path.read_bytes())
    for folder in (out, tmp_path, tmp_path.parent):
        with pytest.raises(PlayError, match="pushing the folder would publish"):
            game.share(folder, "a/b")
        assert not (folder / "binder").exists()


def test_a_strangers_list_removes_nothing_outside_the_folder(game, out, tmp_path):
    game.share(out, "a/b")
    entries, runtime = json.loads((out / LIST).read_text("utf-8")), out / "binder/runtime.txt"
    victims = [tmp_path / "mine.txt", out / ".mine"]
    for victim in victims:
        victim.write_bytes(runtime.read_bytes())
    names = ("../mine.txt", str(victims[0]), ".mine", "\0", "")
    entries |= dict.fromkeys(names, entries["binder/runtime.txt"])
    (out / LIST).write_text(json.dumps(entries), "utf-8")
    game.share(out, "a/b")
    assert all(victim.exists() for victim in victims)


@pytest.mark.skipif(os.name == "nt", reason="Binder runs its script on Linux")
def test_binder_loses_its_own_download_button_and_the_news_prompt(game, out, tmp_path):
    game.share(out, "a/b")
    kits, shares = (
        re.findall("(?m)^jupyter labextension.*", (folder / "binder/postBuild").read_text("utf-8"))
        for folder in (ROOT, out)
    )
    assert shares == kits
    # The same commands, but writing to a folder of the test's and not to this Python's.
    script = [f"{line} --level=user" for line in kits]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    settings = {"JUPYTER_CONFIG_DIR": str(tmp_path / "config"), "PATH": path}
    subprocess.run(["bash", "-ec", "\n".join(script)], env=os.environ | settings, check=True)
    config = json.loads((tmp_path / "config/labconfig/page_config.json").read_text("utf-8"))
    assert config["disabledExtensions"] == {
        "jupyter-offlinenotebook": True,
        "offlinenotebook:offlineNotebookButtons": True,
        "@jupyterlab/apputils-extension:announcements": True,
    }
