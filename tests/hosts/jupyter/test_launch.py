"""`utopia play`: the player's folder, trust, the server, and new campaign notebooks."""

import ast
import json
import subprocess
import sys
from dataclasses import replace
from urllib.error import HTTPError

import nbformat
import pytest
from markdown_it import MarkdownIt
from nbformat.sign import NotebookNotary

from tests.browser.server import CHECKOUT, serve
from tests.support.notebooks import write_notebook
from utopia_nb import cli
from utopia_nb.core.errors import PlayError
from utopia_nb.hosts.jupyter import launch


@pytest.fixture
def is_trusted(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))

    def check(path):
        with NotebookNotary(data_dir=str(tmp_path / "jupyter")) as notary:
            return notary.check_signature(nbformat.read(path, as_version=4))

    return check


def sources(path):
    return [cell.source for cell in nbformat.read(path, as_version=4).cells]


def test_a_new_folder_gets_every_notebook_trusted(tmp_path, is_trusted):
    folder = tmp_path / "new" / "folder"
    launch.prepare_folder(folder)
    assert sources(folder / "start.ipynb")[1] == "from utopia_nb import start_page\n\nstart_page()"
    assert all(map(is_trusted, folder.rglob("*.ipynb")))


def test_a_players_file_is_neither_replaced_nor_trusted(tmp_path, is_trusted):
    start = tmp_path / "start.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("mine")]), start)
    before = start.read_bytes()
    launch.prepare_folder(tmp_path)
    assert start.read_bytes() == before
    assert not is_trusted(start)


@pytest.mark.usefixtures("is_trusted")
def test_the_tree_is_copied_without_litter(tmp_path, monkeypatch):
    source, folder = tmp_path / "shipped", tmp_path / "mine"
    for name in ["sub/a.campaign", "sub/a.campaign.lock", ".ipynb_checkpoints/a.ipynb"]:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).touch()
    monkeypatch.setattr(launch, "shipped", lambda _: source)
    launch.prepare_folder(folder)
    assert sorted(folder.rglob("*")) == [folder / "sub", folder / "sub/a.campaign"]


@pytest.mark.usefixtures("is_trusted")
def test_an_unusable_folder_is_one_line_and_status_1(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert cli.main(["play", str(tmp_path / "file"), "--no-browser"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "Choose another folder" in line


@pytest.mark.parametrize("port", ["0", "65536", "eighty"])
def test_a_bad_port_is_refused(tmp_path, capsys, port):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["play", str(tmp_path), "--port", port])
    assert "is not a port" in capsys.readouterr().err


def test_the_server_needs_its_token_whatever_the_players_settings(tmp_path):
    (tmp_path / "config").mkdir()
    (tmp_path / "config/jupyter_server_config.json").write_text(
        json.dumps({"ServerApp": {"token": ""}, "IdentityProvider": {"token": ""}}), "utf-8"
    )
    with serve(tmp_path) as server:
        assert server.api("contents/start.ipynb")["content"]["cells"][1]["metadata"]["trusted"]
        with pytest.raises(HTTPError, match="403"):
            replace(server, token="").api("contents")
        [info] = (tmp_path / "runtime").glob("jpserver-*.json")
        assert json.loads(info.read_text("utf-8"))["hostname"] == "127.0.0.1"


def test_run_py_explains_itself_without_installing(tmp_path):
    script = tmp_path / "run.py"
    script.write_bytes((CHECKOUT / "run.py").read_bytes())
    result = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert result.returncode == 2
    assert "run.py play" in result.stdout
    assert list(tmp_path.iterdir()) == [script]


def test_a_campaign_notebook_has_its_cells_and_is_trusted(tmp_path, is_trusted):
    path = tmp_path / "heist.ipynb"
    write_notebook(path, save_name="heist.campaign", title="The heist", weeks=2)
    title, *code = sources(path)
    assert title.startswith("# The heist\n")
    assert code == [
        'from utopia_nb import Campaign\n\ngame = Campaign.open("heist.campaign")',
        "game.week(1)",
        "game.week(2)",
    ]
    assert is_trusted(path)


@pytest.mark.usefixtures("is_trusted")
@pytest.mark.parametrize("name", ['a"); print("b', "back\\slash", "two\nlines\u2028", "Zoë 🎲"])
def test_a_save_name_stays_one_string(tmp_path, name):
    write_notebook(tmp_path / "a.ipynb", save_name=name, title="A")
    opening = sources(tmp_path / "a.ipynb")[1]
    _, assignment = ast.parse(opening).body
    assert assignment.value.args[0].value == name
    assert len(opening.splitlines()) == 3


@pytest.mark.usefixtures("is_trusted")
def test_a_title_shows_as_typed(tmp_path):
    write_notebook(tmp_path / "a.ipynb", save_name="a.campaign", title="<b>*Mao*</b>\n[a](b) #")
    html = MarkdownIt().render(sources(tmp_path / "a.ipynb")[0])
    assert html.startswith("<h1>&lt;b&gt;*Mao*&lt;/b&gt; [a](b) #</h1>")


@pytest.mark.parametrize(
    ("name", "message"), [("a.ipynb", "already exists"), ("absent/a.ipynb", "Cannot write")]
)
def test_a_notebook_that_cannot_be_created_changes_nothing(tmp_path, name, message):
    (tmp_path / "a.ipynb").write_text("mine")
    with pytest.raises(PlayError, match=message):
        write_notebook(tmp_path / name, save_name="a.campaign", title="A")
    assert (tmp_path / "a.ipynb").read_text("utf-8") == "mine"
