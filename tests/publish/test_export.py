"""The book, Markdown, sheet and CSV: what they hold, and that text stays text."""

import csv
import time

import nbformat
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from markupsafe import Markup
from nbformat.v4 import new_code_cell, new_markdown_cell

from tests.support.clicker import words
from utopia_nb import PlayError
from utopia_nb.api import progress
from utopia_nb.cli import main
from utopia_nb.core.storage.file_names import slug
from utopia_nb.games.utopia.rules.characters.wounds import WOUND_LIMIT
from utopia_nb.publish.book import pages as book
from utopia_nb.publish.markdown import contained, literal
from utopia_nb.publish.notebook.cells import notebook_of, title_cell

NASTY = '="O\'Neil" <script>alert(1)</script> $5 and $9 🌧 雨 مطر'
GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.fixture
def played(start):
    game = start(ask=False)
    week = game.week(1)
    week.meet("Mao", role="fixer", reputation=2)
    week.meet("Bo")
    week.link("Mao", "Bo", "owes")
    week.write("title", "The door")
    week.write("opening", "Rain on *the grating*, and @Mao.")
    week.use_skill("pick the lock", skill="engineering", difficulty=5)
    week.close()
    game.week(2).begin()
    game.week(2).write("opening", "Second week.")
    cells = [
        title_cell("Heist & <Co>"),
        new_markdown_cell("Prologue."),
        new_code_cell("game.week(1)"),
        new_markdown_cell("Interlude."),
        new_code_cell("game.week(2)"),
    ]
    nbformat.write(notebook_of(cells), game.path.with_suffix(".ipynb"))
    return game


def exported(game, name, *kind, **options):
    path = game.path.with_name(name)
    game.export(path, *kind, **options)
    return path.read_text("utf-8-sig")


def page(game, *kind, **options):
    return BeautifulSoup(exported(game, "a.html", *kind, **options), "html.parser")


def test_the_book_is_whole_and_needs_nothing_else(played):
    made = page(played)
    assert made.h1.text == "Heist & <Co>"
    contents = [words(link) for link in made.nav("a")]
    assert contents[0] == "The hero"
    assert contents[2:] == [
        *("Week 1 The door", "Week 2", "Epilogue"),
        *("Cast and fates", "Network", "Charts", "Sheet"),
    ]
    assert all(made.find(id=link["href"].removeprefix("#")) for link in made("a"))
    assert made.select("script, [src], link:not([href^='data:'])") == []
    assert made.em.text == "the grating"
    assert "owes" in words(made.find(id="network"))
    assert "+2 with Dillion" in words(made.find(id="cast"))


@pytest.mark.parametrize("name", ["a.html", "a.md", "a.ipynb"])
def test_markdown_cells_stand_in_place(played, name):
    text = exported(played, name)
    places = [text.index(each) for each in ("Prologue.", "Rain on", "Interlude.", "Second week.")]
    assert places == sorted(places)


@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_story_only_drops_the_mechanics(played, name):
    assert "pick the lock" in exported(played, name)
    story = exported(played, name, mechanics=False)
    assert "pick the lock" not in story
    assert "Met Mao" in story


def test_code_that_names_a_later_week_does_not_move_the_markdown(played, tmp_path):
    path = played.path.with_suffix(".ipynb")
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.insert(2, new_code_cell("game.week(2).entries, game.week(99999)"))
    nbformat.write(notebook, path)
    played.export(tmp_path / "a.md")
    text = (tmp_path / "a.md").read_text("utf-8")
    assert text.index("Interlude.") < text.index("## Week 2")


@pytest.mark.parametrize("line", ["1. One", "2077. A year", "12) Twelve"])
def test_a_line_that_begins_with_a_number_is_not_a_list(line):
    assert GITHUB.render(literal(line)) == f"<p>{line}</p>\n"


def test_the_sheet_is_a_page_of_its_own(game, week):
    week.acquire("Pistol")
    week.override(wounds=["light"])
    sheet = page(game, "sheet")
    assert {"Dillion", "Pistol"} <= {each.text for each in sheet(["h3", "b"])}
    assert [box.text for box in sheet.table("td")[1]("span")] == ["X"] + [""] * (WOUND_LIMIT - 1)
    assert sheet.nav is None


def test_a_campaign_exports_before_its_character_and_after_they_retire(played, start):
    assert page(start(None, begin=False)).h1.text == "test1"
    played.week(2).retire()
    assert "Dillion" in words(page(played).find(id="sheet"))
    assert "owes" in exported(played, "a.md")


def test_a_section_can_join_the_book(game, monkeypatch):
    monkeypatch.setattr(book.sections, "_joined", [])
    book.sections.join(lambda reading: book.Section("odds", "Odds", Markup("<p>Poor.</p>")))
    made = page(game)
    assert words(made.find(id="odds")) == "Odds Poor."
    assert made.nav.find(href="#odds")


def test_text_stays_text_in_every_export(start):
    game = start(ask=False)
    week, long = game.week(1), "word " * 20_000
    week.override(name=NASTY)
    week.meet(f"{NASTY}!", role=NASTY)
    week.meet("Bo")
    week.link("Bo", f"{NASTY}!", NASTY)
    for name, text in (("title", NASTY), ("a", f"{NASTY} ![x](http://a.example/x)"), ("b", long)):
        week.write(name, text)
    week.use_skill(NASTY, skill="sneak", difficulty=5)

    markdown = exported(game, "a.md")
    assert " $" not in markdown
    for made in (page(game), BeautifulSoup(GITHUB.render(markdown), "html.parser")):
        assert made.select("script, img") == []
        assert words(made).count(NASTY) >= 5
        assert long.strip() in words(made)
    [row] = csv.DictReader(exported(game, "a.csv").splitlines())
    assert row["task"] == row["character"] == f"'{NASTY}"


def test_the_csv_files_match_the_frames(played):
    rolls = list(csv.DictReader(exported(played, "rolls.csv").splitlines()))
    ledger = list(csv.DictReader(exported(played, "ledger.csv").splitlines()))
    assert [int(row["total"]) for row in rolls] == list(played.rolls.total)
    assert [int(row["resources"]) for row in ledger] == list(played.ledger.resources)


PIECES = [
    "<b>",
    "`",
    "```",
    "\n",
    "\n\n",
    "    ",
    "> ",
    "- ",
    "\\",
    "a",
    "|",
    "![",
    "](x)",
    "1. ",
    " ",
    "~~~",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_prose_gets_html_into_the_markdown_or_swallows_what_follows(text):
    rendered = GITHUB.render(f"- before\n\n{contained(text)}\n\n## Next\n\n{literal(text)}")
    assert "<b>" not in rendered
    assert "<img" not in rendered
    assert "<h2>Next</h2>" in rendered


def test_code_in_prose_is_left_as_it_is():
    assert contained("Run `$x` now\nfor $5\n\n```\n<a> $1\n```") == (
        "Run `$x` now  \nfor \\$5\n\n```\n<a> $1\n```"
    )


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("../../The <Heist>", "the-heist"),
        ("CON", "con-campaign"),
        ("🌧", "campaign"),
        ("बारिश", "बारिश"),
    ],
)
def test_a_title_makes_a_safe_file_name(title, stem):
    assert slug(title) == stem


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.pdf", {}, r"ends in \.html"),
        ("test0.campaign", {}, r"ends in \.html"),
        ("a.csv", {"kind": "legder"}, "Did you mean 'ledger'"),
        ("a.html", {"kind": "backup"}, "Choose from: book, sheet"),
        ("a.html", {"notebook": "nowhere.ipynb"}, "cannot be read"),
        ("a.html", {"notebook": __file__}, "is not a notebook"),
        ("aux.md", {}, "Windows keeps"),
        ("a" * 300 + ".md", {}, "too long"),
        ("test0.campaign/a.html", {}, "cannot be written"),
    ],
)
def test_a_bad_export_says_why_and_changes_nothing(played, tmp_path, name, options, message):
    before = {path: path.read_bytes() for path in tmp_path.glob("[!.]*")}
    with pytest.raises(PlayError, match=message):
        played.export(tmp_path / name, **options)
    assert {path: path.read_bytes() for path in tmp_path.glob("[!.]*")} == before


def test_progress_is_reported_and_shown_when_slow(played, capsys, monkeypatch):
    shares = []
    exported(played, "a.html", progress=shares.append)
    assert (shares[0], shares[-1], len(set(shares)) > 4, sorted(shares)) == (0, 1, True, shares)
    clock = iter(range(int(time.monotonic()), 10**12))
    monkeypatch.setattr(progress, "monotonic", lambda: next(clock))
    exported(played, "a.html")
    assert capsys.readouterr().out.endswith(f"[{'#' * 20}] 100%\n")


def test_the_command_exports(played, tmp_path, capsys):
    assert main(["export", str(played.path)]) == 0
    assert main(["export", str(played.path), "--kind", "backup"]) == 0
    assert main(["export", str(played.path), str(tmp_path / "a.md"), "--story-only"]) == 0
    assert "private entries too" in capsys.readouterr().out
    assert {"test0.html", "test0-backup.ipynb", "a.md"} <= {p.name for p in tmp_path.iterdir()}
    assert main(["export", str(tmp_path / "gone.campaign")]) == 1
