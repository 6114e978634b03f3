"""An export never loses the file that was in its way, and never piles up copies of its own."""

import errno
from datetime import date

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell

from utopia_nb import Campaign, PlayError
from utopia_nb.cli import main
from utopia_nb.core.storage.save import unwritable
from utopia_nb.publish.exporting import KINDS
from utopia_nb.publish.files import replacing
from utopia_nb.publish.files.written import LIST
from utopia_nb.publish.library.pairing import notebook_for


@pytest.fixture(autouse=True)
def _jupyter_data(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("jupyter")))


def kept(path):
    """The dated copies of a file."""
    copies = path.parent.glob(f"{path.stem}-{date.today().year}-*{path.suffix}")
    return {copy.name: copy.read_bytes() for copy in copies}


def add_cell(path, text):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(new_markdown_cell(text))
    nbformat.write(notebook, path)


@pytest.mark.parametrize("kind", KINDS)
def test_the_players_own_file_is_kept_once_and_named(game, week, tmp_path, capsys, kind):
    path = tmp_path / f"heist{KINDS[kind]}"
    path.write_bytes(b"My own words.")
    game.export(path, kind)
    [(name, content)] = kept(path).items()
    assert content == b"My own words." != path.read_bytes()
    assert f"kept as {name}" in capsys.readouterr().out
    for change in (lambda: week.sneak("in", dice=[9, 9, 2, 2]), game.session.undo, lambda: None):
        change()
        game.export(path, kind)
    assert list(kept(path)) == [name]
    assert "kept as" not in capsys.readouterr().out


def test_each_edit_of_an_export_is_kept(game, tmp_path):
    path, edits = tmp_path / "heist.md", set()
    game.export(path)
    for word in (b"One", b"Two"):
        path.write_bytes(path.read_bytes() + word)
        edits.add(path.read_bytes())
        game.export(path)
    assert set(kept(path).values()) == edits


def test_running_an_exported_notebook_is_no_edit_but_a_new_cell_is(game, week, tmp_path):
    path = tmp_path / "a.ipynb"
    notebook_for(game.session)
    game.export(path)
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(notebook, path)
    game.export(path)
    assert kept(path) == {}
    add_cell(path, "Mine.")
    game.export(path)
    assert [b"Mine." in content for content in kept(path).values()] == [True]


@pytest.mark.parametrize("kind", ["backup", "book"])
@pytest.mark.parametrize("now", ["older", "diverged", "another campaign"])
def test_an_export_of_other_play_is_kept(game, week, start, tmp_path, kind, now):
    path, earlier = tmp_path / f"heist{KINDS[kind]}", game.path.read_bytes()
    week.write("later", "Only in the export.")
    game.export(path, kind)
    before = path.read_bytes()
    game.path.write_bytes(earlier)
    other = start() if now == "another campaign" else Campaign.open(game.path)
    if now == "diverged":
        other.week(1).write("else", "Something else.")
    other.export(path, kind)
    assert list(kept(path).values()) == [before]


def test_a_backup_gives_way_only_to_one_with_all_its_private_words(game, week, tmp_path):
    week.write("aside", "Mao is the mole.", private=True)
    game.share(tmp_path / "out", "a/b")
    cleaned = Campaign.open(tmp_path / "out" / game.path.name)
    for name, other, kind in (("a.ipynb", game, "notebook"), ("b.ipynb", cleaned, "backup")):
        game.export(tmp_path / name, "backup")
        before = (tmp_path / name).read_bytes()
        other.export(tmp_path / name, kind)
        assert list(kept(tmp_path / name).values()) == [before]


@pytest.mark.parametrize("kind", ["backup", "markdown"])
def test_an_export_is_kept_if_it_has_the_last_of_the_notebooks_cells(game, tmp_path, kind):
    notebook, path = notebook_for(game.session), tmp_path / "away" / f"a{KINDS[kind]}"
    add_cell(notebook, "A prologue.")
    game.export(path, kind)
    notebook.unlink()
    game.export(path, kind)
    assert [b"A prologue." in content for content in kept(path).values()] == [True]


@pytest.mark.parametrize("pack", ["rolls.csv", "tables/rolls.csv"])
@pytest.mark.parametrize("whose", ["its own", "another campaign's", "dropped", "missing"])
def test_a_pack_is_never_displaced(game, start, tmp_path, capsys, pack, whose):
    path = tmp_path / pack
    path.parent.mkdir(exist_ok=True)
    path.write_text("Sesame\nPoppy seed\n")
    user = start() if whose == "another campaign's" else game
    user.week(1).use_pack(pack)
    if whose == "dropped":
        user.week(1).drop_pack(pack)
    if whose == "missing":
        path.unlink()
    for _ in range(2):
        game.export(path)
        assert "the export is rolls-2.csv" in capsys.readouterr().out
    assert {each.name for each in path.parent.glob("*.csv")} - {path.name} == {"rolls-2.csv"}
    assert (
        not path.exists()
        if whose == "missing"
        else path.read_text("utf-8") == "Sesame\nPoppy seed\n"
    )


def test_the_notebook_that_is_played_in_stays_put(game, tmp_path):
    notebook = notebook_for(game.session)
    before = notebook.read_bytes()
    (tmp_path / "test0-2.ipynb").write_text("Taken.")
    game.export(notebook)
    assert (notebook.read_bytes(), (tmp_path / "test0-2.ipynb").read_text("utf-8")) == (
        before,
        "Taken.",
    )
    assert "Campaign.restore" in (tmp_path / "test0-3.ipynb").read_text("utf-8")


@pytest.mark.parametrize("damage", [b"", b"[", b'{"a.md": 3}', b"\xff"])
def test_when_the_kit_cannot_tell_it_keeps_the_file(game, week, tmp_path, damage):
    game.export(tmp_path / "a.md")
    (tmp_path / LIST).write_bytes(damage)
    week.write("later", "More.")
    game.export(tmp_path / "a.md")
    assert len(kept(tmp_path / "a.md")) == 1


def test_a_failed_export_leaves_the_old_file_where_it_was(game, tmp_path, monkeypatch):
    def full(path, _content):
        raise unwritable(path, OSError(errno.ENOSPC, "No space left on device"))

    (tmp_path / "a.md").write_text("Mine.")
    (tmp_path / "b.md").mkdir()
    with pytest.raises(PlayError, match="is a folder"):
        game.export(tmp_path / "b.md")
    monkeypatch.setattr(replacing, "put", full)
    with pytest.raises(PlayError, match="No space"):
        game.export(tmp_path / "a.md")
    assert ((tmp_path / "a.md").read_text("utf-8"), kept(tmp_path / "a.md")) == ("Mine.", {})


def test_the_command_says_what_it_kept(game, tmp_path, capsys):
    (tmp_path / "test0.html").write_text("Mine.")
    assert main(["export", str(game.path)]) == 0
    [name] = kept(tmp_path / "test0.html")
    assert f"kept as {name}" in capsys.readouterr().out
