"""Ending a story, and the questions that its epilogue asks."""

import pytest

from tests.support.chapters import current
from tests.support.clicker import Clicker, words
from tests.support.pictures import drawn
from utopia_nb import PlayError
from utopia_nb.story.solo.ending import fates

CAST = [f"Person {letter}" for letter in "ABCDEFG"]


@pytest.fixture
def closed(begun):
    game = begun(ask=False)
    chapter = current(game)
    for name in CAST:
        chapter.meet(name)
    chapter.meet("Ash Wharf", category="place")
    chapter.describe("Person A", dead=True)
    chapter.open_thread("Who sent the drone?")
    with pytest.raises(PlayError, match="Close this one first"):
        chapter.end_story()
    chapter.close()
    return game


def questions(ui):
    return [words(each.span) for each in ui.page.select(".un-loose-ends .un-idea")]


def test_the_ending_asks_after_each_thread_and_each_of_the_cast(closed):
    ui = Clicker(closed)
    assert not questions(ui)
    ui.click("End the story here")
    ui.click("Show more (3 left)")
    asked = questions(ui)
    for name in (*CAST, "Ash Wharf", "Who sent the drone?"):
        assert sum(name in each for each in asked) == 1
    assert "Who remembers Person A, and how?" in asked
    ui.click(asked[0])
    assert closed.latest.text == asked[0]
    assert questions(ui) == asked[1:]


def test_the_chapter_that_has_just_closed_offers_the_ending(closed):
    ui = Clicker(closed, closed.session.calendar.chapter - 1, focus=True)
    ui.click("End the story here")
    assert (closed.session.calendar.ended, closed.session.calendar.begun) == (True, False)
    assert questions(ui)


def test_what_is_written_after_a_question_is_that_fate(closed):
    epilogue = current(closed)
    epilogue.end_story()
    epilogue.write("first", "It stopped raining.")
    about = epilogue.ask_after("Person B").about
    closed.diary.picture(drawn())
    epilogue.write("b", "She opened a laundry.")
    for _ in range(8):
        epilogue.ask_after()
    told = {
        key: [each.text for each in passages] for key, passages in fates(closed.session).items()
    }
    assert told.pop(about) == ["She opened a laundry."]
    assert list(told.values()) == [[]] * 8
    with pytest.raises(PlayError, match="has been asked after"):
        epilogue.ask_after()


def test_an_ended_story_waits_until_the_player_plays_on(closed):
    current(closed).end_story()
    with pytest.raises(PlayError, match="The story has ended"):
        current(closed).begin()
    ui = Clicker(closed)
    ui.click("Play on")
    ui.click("Begin")
    assert closed.session.calendar.begun
