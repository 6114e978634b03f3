"""The start page's ways to learn and to read."""

import nbformat
import pytest
from bs4 import BeautifulSoup

from clicker import Clicker, words
from utopia_nb import Campaign, Lesson
from utopia_nb.hosts.jupyter.start import StartPage


def card(folder, key):
    page = BeautifulSoup(StartPage(folder).render(), "html.parser")
    found = page.select_one(f"section[data-key={key}]")
    return words(found) if found else None


@pytest.fixture
def example(tmp_path):
    (tmp_path / "campaigns").mkdir()
    game = Campaign.start(tmp_path / "campaigns/heist.campaign", character="Dillion", ask=False)
    game.week(1).begin()
    game.week(1).close()
    cell = nbformat.v4.new_markdown_cell("# The Heist\n\nOne *bad* night <b>.\n\nMore.")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), game.path.with_suffix(".ipynb"))
    return game


def test_it_lists_the_lessons_that_are_there_and_ticks_those_finished(tmp_path, monkeypatch):
    assert card(tmp_path, "learn") is None
    (tmp_path / "learn").mkdir()
    (tmp_path / "learn/02-pushing.ipynb").touch()
    monkeypatch.chdir(tmp_path / "learn")
    quiz = Lesson("pushing").quiz.view
    for number in range(3):
        assert "Done" not in card(tmp_path, "learn")
        quiz.handle({"do": "predict", "question": number, "option": "No"})
    assert "Crits, complications and pushing ✓ Done" in card(tmp_path, "learn")
    assert Lesson("pushing").game.character.name not in card(tmp_path, "play")
    reply = StartPage(tmp_path).handle({"do": "learn", "name": "pushing"})
    assert reply == {"open": "learn/02-pushing.ipynb"}


def test_an_example_is_listed_by_its_heading_and_first_paragraph(tmp_path, example):
    assert card(tmp_path, "examples").endswith("The Heist Read Play on One bad night <b>.")
    reply = StartPage(tmp_path).handle({"do": "read", "name": "heist"})
    assert reply == {"open": "campaigns/heist.ipynb"}
    example.path.with_suffix(".ipynb").write_text("[")
    assert "cannot be read" in card(tmp_path, "examples")


def test_playing_on_forks_an_example_into_the_players_own_folder(tmp_path, example):
    before, page = example.path.read_bytes(), StartPage(tmp_path)
    assert page.handle({"do": "play_on", "name": "heist"}) == {"open": "my-heist.ipynb"}
    assert page.handle({"do": "play_on", "name": "heist"}) == {"open": "my-heist-2.ipynb"}
    Campaign.open(tmp_path / "my-heist.campaign").week(2).begin()
    assert "my-heist Dillion · week 2" in card(tmp_path, "play")
    assert example.path.read_bytes() == before


def test_a_fork_from_a_week_of_an_example_is_the_players_own_too(tmp_path, example):
    (tmp_path / "start.ipynb").touch()
    assert Clicker(example, 1).click("Fork", chapter=1) == {"open": "../heist-fork.ipynb"}
    assert "heist-fork Dillion · week 1" in card(tmp_path, "play")
    assert card(tmp_path, "examples").count("Play on") == 1
