"""The licence notice, the notebook's pictures, and a save that stands after the diary."""

import csv
import re
from base64 import b64encode
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from nbconvert import HTMLExporter, MarkdownExporter
from nbformat.v4 import new_markdown_cell

from tests.support.shared import decoded
from utopia_nb import Campaign, PlayError
from utopia_nb.core.shipped import shipped
from utopia_nb.publish.exporting import KINDS
from utopia_nb.publish.library.pairing import notebook_for
from utopia_nb.publish.notebook import pictures
from utopia_nb.publish.notebook.cells import restoring_source
from utopia_nb.publish.notebook.embedded_save import packed
from utopia_nb.publish.saves.copies import Copy

LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"
FATE = (shipped("data") / "ghosting/LICENSE.md").read_text("utf-8").splitlines()[-1]


@pytest.fixture(autouse=True)
def away(tmp_path, monkeypatch):
    """An empty folder, which is the current one."""
    (tmp_path / "away").mkdir()
    monkeypatch.chdir(tmp_path / "away")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    return tmp_path / "away"


@pytest.fixture
def run(tmp_path):
    return Campaign.start(tmp_path / "run.campaign", game="ghosting", character="Hacker", ask=False)


def exported(game, kind):
    path = Path(f"a{KINDS[kind]}")
    game.export(path, kind)
    return path


def run_all(path):
    names = {}
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    return names["game"]


def text_of(path):
    return decoded(path.read_bytes()) if path.suffix == ".zip" else path.read_text("utf-8")


def has_notice(path):
    text = text_of(path)
    return [text.count(each) for each in ("Dan Behlings", LICENCE, FATE)] == [1, 1, 1]


@pytest.mark.parametrize("kind", KINDS)
def test_every_ghosting_export_has_the_notice_and_no_other_does(run, game, kind):
    assert has_notice(exported(run, kind))
    run.scene(1).overcome("crack the door", skill="Hack", opposition=2)
    run.scene(1).close()
    assert has_notice(exported(run, kind))
    assert "Dungeon World" not in text_of(exported(run, kind))
    assert LICENCE not in text_of(exported(game, kind))


def test_the_shared_folder_and_save_have_the_notice_once(run, tmp_path):
    restored = run_all(exported(run, "notebook"))
    restored.share(tmp_path / "out", "a/b")
    shared = [tmp_path / "out" / name for name in ("README.md", "run.ipynb", "run.campaign")]
    assert all(map(has_notice, [restored.path, *shared]))


def test_the_notice_adds_no_row_to_a_table(run):
    assert len(pd.read_csv(exported(run, "rolls"))) == 0
    for task in ("the door", "the safe"):
        run.scene(1).overcome(task, skill="Hack", opposition=2)
    path = exported(run, "rolls")
    frame = pd.read_csv(path)
    assert list(frame.columns) == [*run.rolls.columns, "licence"]
    assert list(frame.total) == list(run.rolls.total)
    assert len({len(row) for row in csv.reader(path.read_text("utf-8-sig").splitlines())}) == 1


@pytest.mark.parametrize("kind", ["notebook", "backup"])
def test_the_diary_comes_before_the_save_in_any_viewer(game, week, kind):
    week.write("opening", "Rain on the grating.")
    path = exported(game, kind)
    text, notebook = path.read_text("utf-8"), nbformat.read(path, as_version=4)
    save = re.search(r"[A-Za-z0-9+/]{200}", text)
    assert text.index("Rain on the grating.") < save.start()
    for exporter in (HTMLExporter(template_name="basic"), MarkdownExporter()):
        page, _ = exporter.from_notebook_node(notebook)
        assert ("Rain on the grating." in page, save[0] in page) == (True, False)
    assert run_all(path.rename("renamed.ipynb")).history.head == game.history.head


def test_each_of_two_notebooks_in_a_folder_restores_its_own_save(game, run):
    Path("0 broken.ipynb").write_text("{")
    paths = exported(game, "notebook"), exported(run, "backup")
    assert [run_all(path).history.id for path in paths] == [game.history.id, run.history.id]


def test_a_notebook_with_the_save_in_its_opening_cell_still_restores(game):
    names = {}
    exec(restoring_source("old.campaign", packed(Copy.of(game.session))), names)
    assert names["game"].history.head == game.history.head


def test_a_notebook_whose_last_cell_was_changed_restores_nothing(game, away):
    path = exported(game, "backup")
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[-1].source = notebook.cells[-1].source[:-9]
    nbformat.write(notebook, path)
    with pytest.raises(PlayError, match="last cell"):
        run_all(path)
    assert list(away.glob("*.campaign")) == []


def encoded(content):
    return b64encode(content).decode()


@pytest.fixture
def illustrated(game, tmp_path):
    (tmp_path / "the map.jpg").write_bytes(b"map")
    (tmp_path / "secret.jpg").write_bytes(b"secret")
    pasted = new_markdown_cell('![A "face"](attachment:image.png)')
    pasted.attachments = {"image.png": {"image/png": encoded(b"face")}}
    path = notebook_for(game.session)
    notebook = nbformat.read(path, as_version=4)
    notebook.cells += [
        pasted,
        new_markdown_cell("![Map](the%20map.jpg) ![Far](http://a.example/x.png)"),
        new_markdown_cell("![](secret.jpg)", metadata={"tags": ["private"]}),
    ]
    nbformat.write(notebook, path)
    return game


@pytest.mark.parametrize("kind", ["book", "markdown"])
def test_pictures_travel_inside_the_book_and_the_markdown(illustrated, kind):
    text = exported(illustrated, kind).read_text("utf-8")
    page = BeautifulSoup(text if kind == "book" else MarkdownIt().render(text), "html.parser")
    assert {image["alt"]: image["src"] for image in page("img")} == {
        'A "face"': f"data:image/png;base64,{encoded(b'face')}",
        "Map": f"data:image/jpeg;base64,{encoded(b'map')}",
    }


@pytest.mark.parametrize("kind", ["notebook", "backup"])
def test_pictures_travel_inside_a_notebook(illustrated, kind):
    cells = nbformat.read(exported(illustrated, kind), as_version=4).cells
    shown = {
        content
        for cell in cells
        for name, formats in cell.get("attachments", {}).items()
        for content in formats.values()
        if f"attachment:{name}" in cell.source
    }
    assert shown == set(map(encoded, [b"face", b"map"] + [b"secret"] * (kind == "backup")))


def test_a_picture_is_not_read_from_outside_the_folder_or_past_the_limit(
    tmp_path, away, monkeypatch
):
    for folder in (tmp_path, away):
        (folder / "a.png").write_bytes(b"picture")
    cell = new_markdown_cell(f"![](../a.png) ![]({tmp_path / 'a.png'})")
    pictures.attach_files(cell, away)
    assert "attachments" not in cell
    monkeypatch.setattr(pictures, "LARGEST_PICTURE", 3)
    with pytest.raises(PlayError, match="Shrink it"):
        pictures.attach_files(new_markdown_cell("![](a.png)"), away)
