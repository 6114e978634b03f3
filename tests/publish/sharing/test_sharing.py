"""A campaign that travels: restoring, forking, the folder for Binder and the browser's copy."""

import json
import os
import shutil
import subprocess
import sys
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell

from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError
from utopia_nb.cli import main
from utopia_nb.core.storage.file_names import zipped
from utopia_nb.hosts.jupyter.start import StartPage
from utopia_nb.publish.library.pairing import notebook_for
from utopia_nb.publish.saves import browser_copy
from utopia_nb.widgets.panels.browser_copy.restore import MissingSave


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """An empty folder, which is the current one."""
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    return folder


@pytest.fixture
def game(start):
    game = start(ask=False)
    for number in (1, 2):
        week = game.week(number)
        week.write("opening", f"Rain {number}.")
        week.write("diary", "Mine alone.", private=True)
        week.use_skill("pick the lock", skill="engineering", difficulty=9)
        week.close()
        game.week(number + 1).begin()
    return game


def download(game, kind="backup"):
    path = game.path.with_name(f"{game.history.head}-{kind}.ipynb")
    game.export(path, kind)
    return path


def run_all(notebook):
    """Run a notebook's cells in the current folder, where it lies meanwhile under a new name."""
    names, here = {}, Path(shutil.copy(notebook, "uploaded.ipynb"))
    for cell in nbformat.read(here, as_version=4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    here.unlink()
    return names["game"]


def texts(game, number):
    return [entry.text for entry in game.week(number).entries]


def saves(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.campaign")}


def test_a_download_alone_restores_its_save_and_packs(game, tmp_path, elsewhere):
    (tmp_path / "homebrew").mkdir()
    (tmp_path / "homebrew/weather.txt").write_text("Fog\nAcid rain\n")
    game.week(3).use_pack("homebrew/weather.txt")
    notebook = download(game)
    nbformat.validate(nbformat.read(notebook, as_version=4))
    restored = run_all(notebook)
    assert saves(elsewhere) == {"test0.campaign": game.path.read_bytes()}
    assert (elsewhere / "homebrew/weather.txt").read_text("utf-8") == "Fog\nAcid rain\n"
    restored.week(3).write("next", "And on.")
    assert texts(run_all(notebook), 3) == ["And on."]


def test_a_backup_keeps_the_players_own_code(game):
    path = notebook_for(game.session)
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(new_code_cell("game.week(3).write('mine', 'From my cell.')"))
    nbformat.write(notebook, path)
    assert texts(run_all(download(game)), 3) == ["From my cell."]


@pytest.mark.parametrize(
    ("first", "then", "replaced"),
    [
        ("old backup", "new backup", True),
        ("old notebook", "new notebook", True),
        ("old notebook", "old backup", True),
        ("old notebook", "new backup", True),
        ("new backup", "old backup", False),
        ("new backup", "new notebook", False),
        ("new notebook", "old notebook", False),
        ("new backup", "old notebook", False),
    ],
)
def test_the_newer_or_fuller_copy_is_the_one_kept(game, elsewhere, first, then, replaced):
    copies = {f"old {kind}": download(game, kind) for kind in ("backup", "notebook")}
    game.week(3).roll("d6")
    copies |= {f"new {kind}": download(game, kind) for kind in ("backup", "notebook")}
    run_all(copies[first])
    before = saves(elsewhere)
    assert run_all(copies[then]).path.name == "test0.campaign"
    assert saves(elsewhere).keys() == before.keys()
    assert (saves(elsewhere) != before) == replaced


@pytest.mark.parametrize("present", ["diverged", "fuller", "another campaign", "not a save"])
def test_other_play_is_left_alone_and_the_copy_goes_beside_it(game, start, elsewhere, present):
    save = elsewhere / "test0.campaign"
    save.write_bytes(b"My novel." if present == "not a save" else game.path.read_bytes())
    if present == "diverged":
        Campaign.open(save).week(3).roll("d8")
    elif present == "another campaign":
        save.write_bytes(start().path.read_bytes())
    game.week(3).roll("d6")
    before, notebook = save.read_bytes(), download(game, "notebook")
    for _ in range(2):
        restored = run_all(notebook)
        assert (restored.path.name, restored.history.head) == (
            "test0-2.campaign",
            game.history.head,
        )
    assert save.read_bytes() == before


def carrying(content, **packs):
    files = {"save.campaign": content} | {f"packs/{name}": b"Fog\n" for name in packs}
    return b64encode(zipped(files)).decode()


@pytest.mark.parametrize("name", ["../a.campaign", "sub\\a.campaign", ".a.campaign", "a.py", 3])
def test_a_save_is_restored_only_under_a_plain_name(game, tmp_path, name):
    before = set(tmp_path.rglob("*"))
    with pytest.raises(PlayError, match="not a plain file name"):
        Campaign.restore(name, carrying(game.path.read_bytes()))
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("pack", ["../out.txt", "utopia_nb.py", ".hidden/a.txt", "mine.txt"])
def test_a_pack_never_lands_outside_as_code_or_over_a_file(game, tmp_path, elsewhere, pack):
    (tmp_path / "weather.txt").write_text("Fog\n")
    game.week(3).use_pack("weather.txt")
    (elsewhere / "mine.txt").write_text("Mine\n")
    content = game.path.read_bytes().replace(b"weather.txt", pack.encode())
    Campaign.restore("a.campaign", carrying(content, **{pack: 1}))
    assert {path.name for path in elsewhere.iterdir()} == {"a.campaign", "mine.txt"}
    assert (elsewhere / "mine.txt").read_text("utf-8") == "Mine\n"
    assert not (tmp_path / "out.txt").exists()


@pytest.mark.skipif(os.name == "nt", reason="On Windows a link takes special rights")
def test_a_link_in_the_way_is_not_followed(game, tmp_path, elsewhere):
    (elsewhere / "a.campaign").symlink_to(tmp_path / "outside.campaign")
    assert Campaign.restore("a.campaign", carrying(game.path.read_bytes())).path.stem == "a-2"
    assert not (tmp_path / "outside.campaign").exists()


def test_a_damaged_notebook_restores_nothing(game, elsewhere):
    content = game.path.read_bytes()
    for carried in (
        "",
        "é",
        None,
        carrying(content)[:-200],
        carrying(b"{}\n"),
        carrying(content + b"{}\n"),
    ):
        with pytest.raises(PlayError):
            Campaign.restore("a.campaign", carried)
    assert list(elsewhere.iterdir()) == []


def test_an_odd_file_name_travels(tmp_path):
    game = Campaign.start(tmp_path / 'Zoë\'s "run" $5: 雨.campaign', character="Dillion")
    assert run_all(download(game)).history.id == game.history.id


@pytest.mark.parametrize("kind", ["backup", "notebook"])
@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_fork_plays_its_week_afresh(game, kind, number):
    original = run_all(download(game, kind))
    before = original.path.read_bytes()
    fork = original.fork("fork.campaign", week=number)
    calendar = fork.session.calendar
    assert (calendar.chapter, calendar.begun, texts(fork, number)) == (number, False, [])
    assert all(texts(fork, n) == texts(original, n) for n in range(1, number))
    assert len(fork.rolls) == len(fork.ledger) == number - 1
    assert fork.history.id != original.history.id
    fork.week(number).begin()
    assert original.fork("fork.campaign", week=number).history.head == fork.history.head
    assert original.path.read_bytes() == before


def test_ghosting_exports_travels_and_forks_by_scene(tmp_path):
    run = Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker", ask=False)
    scene = run.scene(1)
    scene.begin()
    scene.meet("Mao")
    scene.meet("Bo")
    scene.link("Mao", "Bo", "owes")
    scene.overcome("crack the door", skill="Hack", opposition=2)
    scene.close()
    run.scene(2).begin()
    expected = {"a.html": "Dan Behlings", "a.md": "## Scene 1", "sheet.html": "Hack"}
    for name, inside in (
        expected | {"rolls.csv": "crack the door", "ledger.csv": "scene,"}
    ).items():
        run.export(name)
        assert inside in Path(name).read_text("utf-8")
    fork = run_all(download(run, "notebook")).fork("fork.campaign", scene=2)
    assert (fork.session.calendar.chapter, fork.session.calendar.begun) == (2, False)


def test_a_bad_fork_says_why(game):
    for path, options, message in [
        ("a.campaign", {"week": 4}, "week 1 to 3"),
        ("a.campaign", {"scene": 1}, "played in weeks"),
        (game.path, {}, "already exists"),
    ]:
        with pytest.raises(PlayError, match=message):
            game.fork(path, **options)


def test_the_widget_forks_and_opens_the_notebook(game, tmp_path):
    clicker = Clicker(game)
    clicker.click("Share")
    assert clicker.click("Fork and open", chapter="2") == {"open": "test0-fork.ipynb"}
    assert Campaign.open(tmp_path / "test0-fork.campaign").session.calendar.chapter == 2
    assert "private entries too" in clicker.notice
    assert "a fork and this browser’s copy of the save keep everything" in clicker.text
    assert clicker.click("Fork and open") == {"open": "test0-fork-2.ipynb"}
    assert Campaign.open(tmp_path / "test0-fork-2.campaign").history.head == game.history.head


def finish(clicker):
    while clicker.page.progress:
        reply = clicker.send({"do": "export_more"})
    return reply["download"], b64decode(reply["content"])


@pytest.mark.parametrize(
    ("label", "name", "inside"),
    [
        ("Download", "test0-backup.ipynb", b"This is your backup"),
        ("Notebook to share", "test0-shared.ipynb", b"Campaign.restore"),
        ("Book", "test0.html", b"Contents"),
        ("Markdown", "test0.md", b"## Week 2"),
        ("Printable sheet", "test0-sheet.html", b"Skills"),
        ("Rolls", "test0-rolls.csv", b"pick the lock"),
        ("Ledger", "test0-ledger.csv", b"income"),
    ],
)
def test_each_export_has_a_button(game, label, name, inside):
    clicker = Clicker(game)
    clicker.click("Share")
    clicker.click(label)
    downloaded, content = finish(clicker)
    assert (downloaded, inside in content) == (name, True)
    assert ("your private entries" in clicker.notice) == (label == "Download")


def test_the_widget_makes_the_folder_for_binder(game):
    clicker = Clicker(game)
    clicker.click("Share")
    clicker.click("Get the folder", repo="not a repo")
    assert "owner and name" in clicker.notice
    clicker.click("Get the folder", repo="ada/heist")
    assert "binder/requirements.txt" in ZipFile(BytesIO(finish(clicker)[1])).namelist()


def test_binder_is_told_of_only_on_binder(game, tmp_path, monkeypatch):
    assert "Binder discards" not in Clicker(game).text + StartPage(tmp_path).render()
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    assert "Binder discards" in StartPage(tmp_path).render()
    clicker = Clicker(game)
    clicker.click("Download my backup")
    assert finish(clicker)[0] == "test0-backup.ipynb"


def test_a_shared_folder_plays_with_only_the_kit_that_it_carries(game, tmp_path, capsys):
    folder = tmp_path / "out"
    assert main(["share", str(game.path), str(folder), "--repo", "https://github.com/a/b.git"]) == 0
    link = "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=lab%2Ftree%2Ftest0.ipynb"
    assert link in capsys.readouterr().out
    assert f"badge_logo.svg)]({link})" in (folder / "README.md").read_text("utf-8")
    with ZipFile(folder / (folder / "binder/requirements.txt").read_text("utf-8").strip()) as wheel:
        wheel.extractall(tmp_path / "site")
        assert any(name.endswith("labextensions/utopia-nb/plugin.js") for name in wheel.namelist())
        assert {"utopia_nb/py.typed", "utopia_nb/api/games.pyi"} <= set(wheel.namelist())
    cells = nbformat.read(folder / "test0.ipynb", as_version=4).cells
    script = [cell.source for cell in cells if cell.cell_type == "code"]
    script += ["game.week(3).close()", "import utopia_nb; print(utopia_nb.__file__)"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    used = subprocess.check_output(
        [sys.executable, "-c", "\n".join(script)], cwd=folder, env=environment, text=True
    )
    assert used.startswith(str(tmp_path / "site"))


def test_showing_a_week_loads_none_of_the_export_machinery(game):
    script = f"""
import sys
from utopia_nb import Campaign
Campaign.open({str(game.path)!r}).week().widget
print("nbformat" in sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert loaded == "False\n"


class Browser:
    """Keeps copies as js/browser_copy.js does."""

    def __init__(self):
        self.copies, self.texts, self.received = {}, {}, 0

    def sync(self, send):
        while reply := send({"do": "sync_copy", "held": list(self.copies.values())}):
            key = reply["copy"]["key"]
            self.copies[key] = {**reply["copy"], "when": "today"}
            self.texts[key] = self.texts.get(key, "") + reply["text"]
            self.received += len(reply["text"].encode())
            for spare in reply["spare"]:
                del self.copies[spare], self.texts[spare]
            if not reply["more"]:
                return

    def give_back(self, send, key):
        intent, text = (
            {"do": "restore_copy", "key": key, "name": self.copies[key]["name"]},
            self.texts[key],
        )
        send({**intent, "piece": 0, "text": text[:99], "last": False})
        return send({**intent, "piece": 1, "text": text[99:], "last": True})


@pytest.fixture
def browser(game, monkeypatch):
    monkeypatch.setattr(browser_copy, "PIECE", 1000)
    browser = Browser()
    browser.sync(Clicker(game).send)
    return browser


def test_the_browser_is_sent_each_byte_once(game, browser):
    clicker = Clicker(game)
    for number in range(5):
        game.week(3).write(str(number), "雨 🌧")
        browser.sync(clicker.send)
    assert list(browser.texts.values()) == [game.path.read_text("utf-8")]
    assert browser.received == game.path.stat().st_size
    assert "This browser has play" not in clicker.text


@pytest.mark.parametrize("diverged", [False, True])
def test_the_browsers_copy_is_offered_when_the_server_is_behind(game, browser, tmp_path, diverged):
    [key], whole = browser.copies, game.path.read_bytes()
    game.path.write_bytes(b"".join(whole.splitlines(keepends=True)[:-1]))
    game.keep("file")
    next(tmp_path.glob("*-kept-*.campaign")).unlink()  # Only the browser has the last step now.
    if diverged:
        game.week(3).roll("d6")
    before, clicker = game.path.read_bytes(), Clicker(Campaign.open(game.path))
    browser.sync(clicker.send)
    assert clicker.page.find(attrs={"data-restore": key})
    reply = browser.give_back(clicker.send, key)
    assert reply.get("open") == ("test0-2.ipynb" if diverged else None)
    expected = {"test0.campaign": before, "test0-2.campaign": whole} if diverged else {}
    assert saves(tmp_path) == {"test0.campaign": whole} | expected
    later = Clicker(Campaign.open(game.path))
    browser.sync(later.send)
    assert "This browser has play" not in later.text
    assert len(browser.copies) == 1 + diverged


@pytest.mark.parametrize("view", [StartPage, lambda folder: MissingSave(folder / "test0.campaign")])
def test_the_browsers_copy_is_offered_to_an_empty_folder(game, browser, elsewhere, view):
    page, [key] = view(elsewhere), browser.copies
    browser.sync(page.handle)
    assert "Dillion, week 3" in page.render()
    assert browser.give_back(page.handle, key)["wake"]
    assert saves(elsewhere) == {"test0.campaign": game.path.read_bytes()}
    assert (
        json.loads(game.path.read_bytes().splitlines()[0])["id"] == browser.copies[key]["campaign"]
    )
