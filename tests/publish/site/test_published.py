"""A campaign that is published on a site."""

import pytest
from bs4 import BeautifulSoup
from ruamel.yaml import YAML

from tests.support.paths import ROOT
from tests.support.site_tab import Tab
from utopia_nb import Campaign
from utopia_nb.publish.binder.shared_folder import WORKFLOW
from utopia_nb.publish.library.notebook_file import carried_in
from utopia_nb.publish.notebook.embedded_save import unpacked
from utopia_nb.publish.site.published import published


@pytest.fixture
def heist(tmp_path):
    game = Campaign.start(tmp_path / "Heist.campaign", character="Dillion", seed=1, ask=False)
    for number in (1, 2, 3):
        week = game.week(number)
        week.begin()
        week.write("told", f"Told in week {number}.")
        week.write("kept", "A hushed word.", private=True)
        if number < 3:
            week.close()
    return game


def test_the_book_has_a_link_under_each_week_and_nothing_private(heist, tmp_path):
    index = heist.fork(tmp_path / "index.campaign")
    one, other = published([heist.path, index.path, heist.path])
    assert (one.name, other.name) == ("heist", "index-2")
    page = BeautifulSoup(one.book, "html.parser")
    links = [each.select("a")[-1]["href"] for each in page.select("article.chapter")]
    assert links == [f"./#play-on/heist/{number}" for number in (1, 2, 3)]
    assert not page.select("script, [src^=http]")
    save = unpacked(carried_in(tmp_path / "a.ipynb", one.notebook), "a.campaign").content
    for content in (one.book, one.notebook, save):
        assert b"Told in week 3" in content
        assert b"hushed" not in content


def test_a_reader_plays_on_from_any_week_in_a_copy(heist, tmp_path, database, monkeypatch):
    monkeypatch.setattr("utopia_nb.publish.notebook.cells._HAS_JUPYTER", False)
    notebook, tab = published([heist.path])[0].notebook.decode(), Tab(tmp_path / "tab", database)

    def follow(after, notebook=notebook):
        tab.ask(open=f"play-on/heist/{after}", ui={}, notebook=notebook, after=after)
        tab.paint()

    for after, name, chapter in ((1, "heist-my-copy", 2), (3, "heist-my-copy-2", 3)):
        follow(after)
        assert tab.address == f"{name}.ipynb"
        copy = Campaign.open(tab.folder / f"{name}.campaign").session
        assert (copy.calendar.chapter, copy.calendar.begun) == (chapter, after == 3)
        assert [e.text for e in copy.history.prose.entries.values() if e.text] == [
            f"Told in week {number}." for number in range(1, after + 1)
        ]
    follow(1, notebook="")
    assert "no longer on this site" in tab.notice
    database.full = True
    follow(2)
    assert "no room left" in tab.notice


def test_a_shared_folder_and_the_kit_have_workflows_that_build_a_site(heist, tmp_path):
    heist.share(tmp_path / "out", "Ada/caper")
    readme = (tmp_path / "out" / "README.md").read_text("utf-8")
    assert "(https://ada.github.io/caper/heist.html)" in readme
    shared, own = (
        YAML(typ="safe").load(path)
        for path in (tmp_path / "out" / WORKFLOW, ROOT / ".github/workflows/pages.yml")
    )
    commands = [
        [step.pop("run") for step in each["jobs"]["build"]["steps"] if "run" in step]
        for each in (shared, own)
    ]
    assert [each[-1] for each in commands] == [
        "utopia site _site ./*.campaign",
        "utopia site _site",
    ]
    assert shared == own
