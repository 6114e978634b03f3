"""The start page's library from Python."""

import nbformat
import pytest

from utopia_nb import Campaign, Library, PlayError
from utopia_nb.hosts.jupyter.launch import prepare_folder


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / ".jupyter"))
    return Library(tmp_path)


def places(library):
    return {each.title: each.place for each in library.campaigns}


def test_every_call_can_be_run_again(library, tmp_path_factory):
    sent = Campaign.start(tmp_path_factory.mktemp("friend") / "sent.campaign").path
    for call in (
        lambda: library.create("The Heist"),
        lambda: library.duplicate("The Heist", "What if"),
        lambda: library.duplicate("the-heist.campaign", "Spare"),
        lambda: library.rename("What if", "Plan B"),
        lambda: library.archive("Plan B"),
        lambda: library.delete("Spare"),
        lambda: library.delete("The Heist"),
        lambda: library.bring_back("The Heist"),
        lambda: library.open_file(sent),
    ):
        call()
        once = places(library), len(library.campaigns)
        call()
        assert (places(library), len(library.campaigns)) == once
    expected = {"The Heist": "library", "Plan B": "archive", "Spare": "deleted", "sent": "library"}
    assert places(library) == expected


def test_a_whole_program_can_be_run_again(library):
    for _ in range(3):
        library.create("The Heist")
        library.duplicate("The Heist", "What if")
        library.rename("What if", "Plan B")
        library.archive("Plan B")
        assert [each.title for each in library.campaigns if each.place == "library"] == [
            "The Heist"
        ]
        assert len(library.campaigns) == 2


def test_a_wrong_name_is_told_the_nearest(library):
    library.create("The Heist")
    with pytest.raises(PlayError, match="Did you mean 'The Heist'"):
        library.open("The Hiest")


def test_an_example_can_be_copied_but_not_moved(library, tmp_path):
    prepare_folder(tmp_path)
    assert library.duplicate("expenses", "Mine").path == tmp_path / "mine.campaign"
    with pytest.raises(PlayError):
        library.delete("campaigns/expenses.campaign")


def test_missing_cells_are_restored_in_order_around_the_players_own(library, tmp_path):
    game = Campaign.start(tmp_path / "a.campaign", character="Dillion", seed=1, ask=False)
    for number in (1, 2, 3):
        game.week(number).begin()
        game.week(number).close()
    path = library.notebook("a")
    notebook = nbformat.read(path, 4)
    notebook.cells[2:] = [notebook.cells[3], nbformat.v4.new_markdown_cell("On week 2.")]
    nbformat.write(notebook, path)
    cells = nbformat.read(library.notebook("a"), 4).cells[2:]
    assert [cell.source.removeprefix("game.week") for cell in cells] == [
        *("(1)", "(2)", "On week 2.", "(3)", "(4)")
    ]
