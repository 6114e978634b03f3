"""A notebook and its save find each other, whatever either is called."""

import shutil

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_markdown_cell

from tests.support.notebooks import write_notebook
from utopia_nb import Campaign, PlayError
from utopia_nb.publish.library.pairing import Pairing, find_notebook, notebook_for
from utopia_nb.publish.notebook.cells import notebook_of
from utopia_nb.publish.runnable import diary_output


def campaign(folder, name, character="Dillion"):
    game = Campaign.start(folder / f"{name}.campaign", character=character, seed=name, ask=False)
    game.week(1).begin()
    game.week(1).write("opening", " ".join(f"{name}{number}" for number in range(60)))
    return game


def released_notebook(game, *, diary):
    """As the first release wrote it: the save's name, and no id."""
    path = game.path.with_suffix(".ipynb")
    write_notebook(path, save_name=game.path.name, title="Mine")
    if diary:
        notebook = nbformat.read(path, 4)
        notebook.cells[2].outputs = [diary_output(game.session, 1)]
        nbformat.write(notebook, path)
    return path


def rename(path, stem):
    return path.rename(path.with_stem(stem))


def opens(notebook):
    return Pairing(notebook.parent).saves[notebook]


def append(path, cell):
    notebook = nbformat.read(path, 4)
    notebook.cells.append(cell)
    nbformat.write(notebook, path)


@pytest.fixture(params=["today", "released, seen", "released, with a diary", "released, bare"])
def pair(request, tmp_path):
    game = campaign(tmp_path, "heist")
    if request.param == "today":
        return game.path, notebook_for(game.session, "Mine")
    notebook = released_notebook(game, diary="diary" in request.param)
    if "seen" in request.param:
        Pairing(tmp_path)
    return game.path, notebook


@pytest.mark.parametrize("save_stem", ["heist", "a"])
@pytest.mark.parametrize("notebook_stem", ["heist", "a", "b"])
@pytest.mark.parametrize("name_is_taken", [False, True])
def test_either_file_can_be_renamed(tmp_path, pair, save_stem, notebook_stem, name_is_taken):
    notebook_for(campaign(tmp_path, "bystander").session)
    save, notebook = rename(pair[0], save_stem), rename(pair[1], notebook_stem)
    if name_is_taken and save_stem != "heist":
        other = campaign(tmp_path, "other")
        other = Campaign.open(rename(other.path, "heist"))
        others = other.path.with_name("theirs.ipynb")
        write_notebook(others, save_name="heist.campaign", title="T", campaign=other.history.id)
        assert opens(others) == other.path
    assert opens(notebook) == save
    assert notebook_for(Campaign.open(save).session) == notebook


def test_a_diary_tells_apart_several_saves_renamed_before_the_upgrade(tmp_path):
    games = [campaign(tmp_path, name) for name in ("one", "two", "three")]
    notebooks = [released_notebook(game, diary=True) for game in games]
    saves = [rename(game.path, stem) for game, stem in zip(games, "zyx", strict=True)]
    campaign(tmp_path, "other").path.rename(games[0].path)
    assert [opens(notebook) for notebook in notebooks] == saves


def test_a_notebook_whose_save_is_lost_takes_no_other(tmp_path):
    game = campaign(tmp_path, "heist")
    notebook = released_notebook(game, diary=True)
    game.path.unlink()
    campaign(tmp_path, "stray")
    assert opens(notebook) is None


def test_open_follows_the_id_and_never_gives_another_campaign(tmp_path):
    game = campaign(tmp_path, "heist")
    named, identity = game.path, game.history.id
    save = rename(named, "old")
    assert Campaign.open(named, id=identity).path == save
    campaign(tmp_path, "heist")
    assert Campaign.open(named, id=identity).path == save
    assert Campaign.open(named).path == named
    save.unlink()
    with pytest.raises(PlayError, match="holds a different campaign"):
        Campaign.open(named, id=identity)


def test_a_kernel_opens_the_renamed_save_of_a_released_notebook(tmp_path):
    game = campaign(tmp_path, "heist")
    notebook = rename(released_notebook(game, diary=True), "old")
    rename(game.path, "older")
    campaign(tmp_path, "other").path.rename(tmp_path / "heist.campaign")
    cells = [nbformat.read(notebook, 4).cells[1], nbformat.v4.new_code_cell("game")]
    ran = NotebookClient(notebook_of(cells), resources={"metadata": {"path": tmp_path}}).execute()
    assert "older.campaign" in ran.cells[1].outputs[0].data["text/plain"]


def test_each_copy_of_a_campaign_keeps_its_own_notebook(tmp_path):
    game = campaign(tmp_path, "heist")
    notebook = notebook_for(game.session, "Mine")
    copy = Campaign.open(shutil.copy(game.path, tmp_path / "heist (conflicted copy).campaign"))
    game.week(1).write("more", "Only here.")
    game.export(tmp_path / "heist-backup.ipynb", "backup")
    copys = notebook_for(copy.session)
    assert copys.name == "heist (conflicted copy).ipynb"
    save = rename(game.path, "renamed")
    assert (opens(notebook), opens(copys)) == (save, copy.path)


def test_a_restored_backup_is_the_campaigns_notebook(tmp_path):
    game = campaign(tmp_path, "heist")
    append(notebook_for(game.session, "The Heist"), new_markdown_cell("A margin."))
    game.export(tmp_path / "heist-backup.ipynb", "backup")
    game.export(tmp_path / "heist-shared.ipynb")
    assert find_notebook(game.path).name == "heist.ipynb"
    (tmp_path / "heist.ipynb").unlink()
    assert notebook_for(game.session).name == "heist-backup.ipynb"
    rename(tmp_path / "heist-backup.ipynb", "mine")
    game.export(tmp_path / "book.md")
    book = (tmp_path / "book.md").read_text("utf-8")
    assert "# The Heist" in book
    assert "A margin." in book


def test_a_backup_that_is_played_in_outranks_a_bare_notebook(tmp_path):
    game = campaign(tmp_path, "heist")
    notebook_for(game.session)
    game.export(backup := tmp_path / "heist-backup.ipynb", "backup")
    assert find_notebook(game.path).name == "heist.ipynb"
    notebook = nbformat.read(backup, 4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.execution_count = 1
    nbformat.write(notebook, backup)
    assert find_notebook(game.path) == backup


def test_an_analysis_is_not_taken_for_the_campaigns_notebook(tmp_path):
    game = campaign(tmp_path, "heist")
    code = nbformat.v4.new_code_cell("Campaign.open('heist.campaign').rolls")
    nbformat.write(notebook_of([new_markdown_cell("# Notes"), code]), tmp_path / "scratch.ipynb")
    (tmp_path / "broken.ipynb").write_text("[")
    assert find_notebook(game.path) is None
