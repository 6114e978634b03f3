"""The example game, installed from a package of its own, works beside the kit's games.

Each test runs in a new Python, so that the game is found by its entry point and by nothing else.
"""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution
from textwrap import dedent
from zipfile import Path as ZipPath

import pytest

from tests.support.paths import ROOT
from tests.support.shared import decoded
from utopia_nb import Campaign, PlayError

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation", str(ROOT / "examples/tiny-game")]
START = """
import sys
from pathlib import Path
from tests.support.clicker import Clicker
from utopia_nb import Campaign, Library, PlayError

def ferry():
    return Campaign.start("ferry.campaign", game="tiny", character="Ines", fear="eels", seed=1)

def played():
    game = ferry()
    night = game.chapter(1)
    night.begin()
    night.take("Lantern")
    night.cross("The miller", fog=True)
    night.write("open", "The river was high.")
    night.write("own", "I kept the fare.", private=True)
    night.close()
    return game
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([*PIP, "install", "--target", str(folder), *OFFLINE], check=True)
    return folder


@pytest.fixture
def run(site, tmp_path):
    def run(code, path=(site,), folder=tmp_path):
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(map(str, [*path, ROOT])),
            "JUPYTER_DATA_DIR": str(tmp_path / "jupyter"),
            "PYTHONUTF8": "1",
        }
        command = [sys.executable, "-c", START + dedent(code)]
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_it_plays_and_undoes_in_the_widget(run):
    run("""
        from utopia_nb.widgets.assets import style

        game = ferry()
        ui = Clicker(game)
        ui.click("Push off")
        ui.show(action="take")
        ui.click("Take", item="Lantern")
        ui.show(action="cross")
        ui.click("Cross", passenger="The miller", fog=True, _dice="3 3 2")
        assert "The miller pays a coin." in ui.text and game.character.coins == 1
        assert "3 + 3 + 2: across" in ui.text
        ui.press([each for each in ui.buttons() if "Why?" in each.text][-1])
        assert "The dice came to 8" in ui.text
        ui.click("Undo")
        assert "The miller pays" not in ui.text and game.character.coins == 0
        ui.click("Redo")
        for slot in ("side", "tab"):
            for each in ui.screen.parts(slot):
                ui.show(**{slot: each.name})
                assert ui.page.find(attrs={"data-key": lambda k: k and k.endswith(f":{each.name}")})
        ui.click("Sheet")
        assert "Coins: 1 In the boat: Lantern Dice in fog: 3" in ui.text
        assert ".tiny-sheet" in style()
        ui.show(tab="", side="closing")
        ui.click("Tie up")
        assert ui.click("Next night") == {"cell": "game.chapter(2)"}
        assert ui.page.find(attrs={"data-cell": "game.chapter(2)"})
        assert "Coins" in Clicker(game, view="charts").text
    """)


@pytest.mark.parametrize("order", [("tiny", "utopia"), ("utopia", "tiny")], ids="-".join)
def test_its_names_and_utopias_do_not_collide(run, order):
    run(f"""
        from utopia_nb.core.content.entries import built_in, sections_of
        from utopia_nb.installed import find_game
        from utopia_nb.widgets.parts import parts_of

        for game in [find_game(name) for name in {order}]:
            items = built_in(game).all(sections_of(game)["items"])
            dice = [type(e) for item in items for e in item.effects if e.does == "dice"]
            [sheet] = [each.render for each in parts_of(game)["tab"] if each.name == "sheet"]
            own = *dice, sheet, *map(game.model, ["roll", "character"]), game.find("close").function
            assert dice and all(each.__module__.startswith(game.package) for each in own)
        assert len(played().rolls.faces[0]) == 3
        week = Campaign.start("a.campaign", character="Dillion", ask=False).week(1)
        week.begin()
        week.close()
        assert not hasattr(week, "cross")
    """)


def test_every_export_tells_it_with_its_notice_and_without_its_secrets(run, tmp_path):
    run("""
        from utopia_nb.publish.exporting import KINDS

        game = played()
        for kind, ending in KINDS.items():
            game.export(f"out{ending}", kind)
    """)
    texts = {path.name: path.read_text("utf-8", "replace") for path in tmp_path.glob("out*")}
    texts["out-vault.zip"] = decoded((tmp_path / "out-vault.zip").read_bytes())
    expected = {
        "out-vault.zip": ["Nights/Night 1.md", "The river was high."],
        "out.html": ["The miller", "Dice in fog: 3", "the example game", "Coins"],
        "out-sheet.html": ["In the boat: Lantern"],
        "out.md": ["The river was high.", "Night 1"],
        "out-rolls.csv": ["night,character,faces,success"],
        "out-ledger.csv": ["night,character,coins"],
        "out-shared.ipynb": ["game.chapter(2)", "The river was high."],
        "out-backup.ipynb": ["game.chapter(2)"],
    }
    assert texts.keys() == expected.keys()
    for name, text in texts.items():
        assert [each for each in [*expected[name], "MIT licence"] if each not in text] == [], name
        assert name == "out-backup.ipynb" or ("eels" not in text and "kept the fare" not in text)


def test_a_shared_folder_says_how_binder_gets_the_game_and_plays_on(run, tmp_path):
    told = run("played().share('shared', 'ada/ferry')")
    shared = tmp_path / "shared"
    kit, game = (shared / "binder/requirements.txt").read_text("utf-8").split()
    assert game.removeprefix("./") in told
    assert game.removeprefix("./") in (shared / "README.md").read_text("utf-8")
    subprocess.run([*PIP, "wheel", "-w", "binder", *OFFLINE], cwd=shared, check=True)
    run("ferry().share('shared', 'ada/ferry')")
    assert (shared / game).is_file()
    [about] = [each for each in ZipPath(shared / kit).iterdir() if each.name.endswith("-info")]
    assert PathDistribution(about).entry_points.select(group="utopia_nb.games").names == {
        "utopia",
        "ghosting",
    }
    assert b"eels" not in (shared / "ferry.campaign").read_bytes()
    code = """
        game = Campaign.open("ferry.campaign")
        game.chapter(2).begin()
        game.chapter(2).cross(fog=True)
        assert [len(faces) for faces in game.rolls.faces] == [3, 3]
    """
    run(code, folder=shared)


def test_a_game_from_an_index_is_required_by_its_version(run, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("direct_url.*"))
    run("played().share('shared', 'ada/ferry')", [copy])
    assert (
        (tmp_path / "shared/binder/requirements.txt")
        .read_text("utf-8")
        .endswith("\ntiny-game==1.0\n")
    )


def test_the_library_makes_and_lists_it_and_says_when_it_is_not_installed(run, tmp_path):
    page = """
        from utopia_nb.hosts.jupyter.start import StartPage

        Library(".").campaigns
        print(StartPage(Path.cwd()).render())
    """
    run("Library('.').create('Dark water', 'tiny')")
    assert "game.chapter(1)" in next(tmp_path.glob("*.ipynb")).read_text("utf-8")
    assert "Night Ferry" in run(page)
    assert "Dark water" in run(page, path=())
    shutil.rmtree(tmp_path / ".library")
    assert "install its package" in run(page, path=())
    with pytest.raises(PlayError, match=r"no game called 'tiny'.*install its package"):
        Campaign.open(next(tmp_path.glob("*.campaign")))


@pytest.mark.parametrize("name", ["tiny", "tiny_game", "tiny_game.game:GAME"])
def test_a_save_cannot_have_code_in_its_folder_imported(run, site, tmp_path, name):
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    save = Campaign.start(tmp_path / "a.campaign").path
    save.write_text(save.read_text("utf-8").replace('"utopia"', f'"{name}"', 1), "utf-8")
    code = """
        try:
            Campaign.open("a.campaign")
        except PlayError as error:
            print(error, "tiny_game" in sys.modules)
    """
    assert run(code, path=()).strip().endswith("install its package. False")


def test_a_broken_game_spoils_no_other(run, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    (copy / "tiny_game/game.py").write_text("import not_installed")
    code = """
        from utopia_nb.installed import game_titles

        assert list(game_titles()) == ["utopia", "ghosting"]
        assert "Dillion" in Clicker(Campaign.start("a.campaign", character="Dillion")).text
        try:
            ferry()
        except PlayError as error:
            print(error)
    """
    assert "cannot be loaded: No module named 'not_installed'" in run(code, [copy])


def test_the_guide_quotes_the_example_as_it_is(run):
    guide = (ROOT / "docs/contributing/adding-a-game.md").read_text("utf-8")
    playing, *quoted = re.findall(r"^```(?:py|toml)\n(.*?)^```", guide, re.MULTILINE | re.DOTALL)
    files = (ROOT / "examples/tiny-game").rglob("*")
    source = "".join(each.read_text("utf-8") for each in files if each.suffix in (".py", ".toml"))
    assert quoted
    assert [each for each in quoted if each not in source] == []
    assert "The miller" in run(f"{playing}print(game.latest)")
