"""No click or call changes an example. The first one that would makes the player a copy."""

import shutil

import nbformat
import pytest

from tests.support.clicker import Clicker
from utopia_nb import Campaign, PlayError
from utopia_nb.hosts.jupyter.launch import prepare_folder


def contents(folder):
    return {p.name: p.read_bytes() for p in folder.iterdir() if p.suffix != ".lock" and p.is_file()}


@pytest.fixture(params=["expenses", "day-shift", "both-hands"])
def example(request, tmp_path):
    prepare_folder(tmp_path)
    before = contents(tmp_path / "campaigns")
    yield Campaign.open(tmp_path / f"campaigns/{request.param}.campaign")
    assert contents(tmp_path / "campaigns") == before


def last_chapter(example):
    return Clicker(example, example.session.calendar.chapter - 1)


def the_copy(folder):
    (save,) = folder.glob("*.campaign")
    return Campaign.open(save)


def test_undo_is_played_in_a_copy_which_opens(example, tmp_path):
    clicker, chapter = last_chapter(example), example.session.calendar.chapter
    reply = clicker.click("Undo")
    copy = the_copy(tmp_path)
    assert reply == {"open": f"../{copy.path.stem}.ipynb"}
    assert copy.session.calendar.chapter == chapter - 1
    last_cell = nbformat.read(copy.path.with_suffix(".ipynb"), 4).cells[-1]
    assert last_cell.source.endswith(f"({chapter - 1})")
    assert (clicker.notice, example.session.calendar.chapter) == ("", chapter)


def test_the_next_chapter_is_in_a_copy_too(example, tmp_path):
    reply = last_chapter(example).send({"do": "next_chapter"})
    calendar = the_copy(tmp_path).session.calendar
    assert list(reply) == ["open"]
    assert calendar.begun or calendar.ended


def test_typing_goes_on_in_one_copy_until_it_is_opened(example, tmp_path):
    clicker, other = last_chapter(example), Clicker(example, 1)
    store = clicker.page.div["data-store"]
    clicker.click("Add a passage")
    assert not list(tmp_path.glob("*.campaign"))
    for text in ("My own", "My own words."):
        assert "open" not in clicker.write(text)
    other.write("Retitled", "Title")
    assert "My own words." in clicker.text
    assert clicker.page.div["data-store"] == store
    texts = [entry.text for entry in the_copy(tmp_path).history.prose.entries.values()]
    assert (texts.count("My own words."), texts.count("My own"), texts.count("Retitled")) == (
        1,
        0,
        1,
    )
    assert list(clicker.click("Open your copy")) == ["open"]
    assert "My own words." not in clicker.text


def test_no_button_changes_it(example):
    for number in (example.session.calendar.chapter - 1, example.session.calendar.chapter):
        for index in range(len(Clicker(example, number).buttons()))[-12:]:
            clicker = Clicker(example, number)
            clicker.press(clicker.buttons()[index], chapter=1)
            assert "is an example" not in clicker.notice


def test_a_fork_from_a_chapter_is_the_players_own(example, tmp_path):
    reply = Clicker(example, 1).click("Fork", chapter=1)
    assert reply == {"open": f"../{the_copy(tmp_path).path.stem}.ipynb"}


def test_python_is_told_to_fork_and_a_copy_elsewhere_is_free(example, tmp_path):
    def write(game):
        getattr(game, game.session.game.unit)(1).write("mine", "Mine.")

    with pytest.raises(PlayError, match=r"is an example.*game\.fork"):
        write(example)
    write(example.fork(tmp_path / "mine.campaign"))
    write(Campaign.open(shutil.copy(example.path, tmp_path)))
