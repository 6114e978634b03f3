"""How the book opens and ends, and what each way of reading it shows."""

import re
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tests.support.clicker import words
from utopia_nb import Campaign

EXAMPLES = Path(__file__).parents[3] / "notebooks" / "campaigns"


def book(game, *without, **options):
    """The book's text proper, less what has the classes that a reading hides."""
    path = game.path.with_name("book.html")
    game.export(path, **options)
    main = BeautifulSoup(path.read_text("utf-8"), "html.parser").main
    for each in main.find_all(class_=without) if without else ():
        each.extract()
    return main


@pytest.fixture(params=["day-shift", "expenses"])
def example(request, tmp_path):
    return Campaign.open(shutil.copy(EXAMPLES / f"{request.param}.campaign", tmp_path))


def test_it_opens_on_the_hero_and_the_city_and_ends_on_their_fates(example):
    parts = [each["id"] for each in book(example, "numbers").find_all(id=True, recursive=False)]
    assert parts[:3] + parts[-2:] == ["heroes", "city", "chapter-1", "epilogue", "cast"]
    whole = book(example)
    assert example.character.name in words(whole.find(id="epilogue"))
    assert len(whole.select("#cast .fate")) >= 2
    assert words(whole).count("not from the book") == 1


def test_prose_only_and_a_story_only_export_have_no_number_of_the_kits(example):
    assert " v " in words(book(example))
    assert not re.search(r"\d v ", words(book(example, "numbers")))
    for made in (book(example, "play", "numbers"), book(example, mechanics=False)):
        for each in made.select(".prose, h2, .plan, .play:not(span, div), footer"):
            each.extract()
        assert re.findall(r".{0,20}\d", words(made)) == []


def test_it_holds_public_pages_rewordings_and_the_epilogue(game, week):
    game.diary.page("The Herons", "They keep the wharf.")
    game.diary.page("The mole", "It is Mao.", private=True)
    week.meet("Kai")
    game.diary.reword(game.diary.blocks(1)[-1], "A stranger gave his name.")
    week.describe("Kai", dead=True)
    week.open_thread("Who paid?")
    week.set_length("encounter")
    week.close()
    game.week(2).write("last", "The rain stopped.")
    made = book(game, "play", "numbers")
    assert "They keep the wharf." in words(made.find(id="notes"))
    assert "Mao" not in words(made)
    assert "A stranger gave his name." in words(made.find(id="chapter-1"))
    assert re.search("The rain stopped.*Never settled Who paid", words(made.find(id="epilogue")))
    assert "Dead" in words(made.find(id="cast"))


def test_the_epilogues_answers_settle_threads_and_are_the_casts_fates(game, week):
    week.meet("Kai")
    week.meet("Mao")
    week.open_thread("Who paid?")
    week.open_thread("Who lied?")
    week.close()
    epilogue = game.week(2)
    epilogue.end_story()
    for about, answer in {"Who paid?": "I did.", "Kai": "A laundry.", "Mao": "Hush."}.items():
        epilogue.ask_after(about)
        epilogue.write(about, answer, private=about == "Mao")
    made = book(game)
    assert words(made.select_one(".closing")).endswith("Never settled Who lied?")
    assert [words(each) for each in made.select("#cast .prose")] == ["A laundry."]
