"""The site's Python: its pages, what it stores, and what it hands back."""

import time
from base64 import b64encode

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from utopia_nb import Campaign, Library
from utopia_nb.hosts.web.pages import LIBRARY
from utopia_nb.publish.library.pairing import notebook_for

ROLL = {"do": "play", "rule": "roll", "args": {"notation": "9d100"}}


def stored(new_tab, name="heist"):
    """The campaign as a new visit would find it."""
    return Campaign.open(new_tab().folder / f"{name}.campaign")


def story(new_tab):
    return [entry.text for entry in stored(new_tab).week(1).entries]


def own_cells(content):
    cells = nbformat.reads(content.decode(), 4).cells
    return [(cell.cell_type, cell.source) for cell in cells if "mine" in cell.source[:60]]


def test_a_new_campaign_of_either_game_opens_in_focus_and_is_there_next_time(new_tab):
    tab = new_tab()
    for title, game in (("Rain & Ruin", "utopia"), ("霧", "ghosting")):
        tab.open(LIBRARY)
        tab.click("New campaign", title=title, game=game)
        assert tab.page.select(".un-focus .un-to-library")
        assert new_tab(tab.address).address == tab.address
    assert {"Rain & Ruin", "霧"} <= {b.text for b in new_tab().page.select(".un-library-open b")}


@pytest.mark.parametrize(
    "address", ["gone.ipynb", "../../etc/passwd", "/", "learn/08-python.ipynb"]
)
def test_an_address_that_names_nothing_leads_to_the_library(new_tab, address):
    tab = new_tab(address)
    assert tab.address == LIBRARY
    assert "has no campaign called" in tab.notice


def test_lessons_but_the_python_one_are_taught_and_remembered(new_tab):
    tab = new_tab()
    names = [button["data-key"] for button in tab.page.select(".un-library-learn button")]
    assert len(names) == 11
    assert "python" not in names
    tab.send({"do": "learn", "name": "hacking"})
    text = "".join(each.get("text", "") for each in tab.sections)
    assert "<h1>" in text
    assert "Run All" not in text
    assert ".ipynb" not in text
    assert "Step 1/" in tab.text
    tab.look_at(int(max(tab.ui)))
    for number in range(9):
        tab.send({"do": "predict", "question": number, "option": "a guess"})
    assert "08-python" not in tab.html
    tab.send({"do": "leave"})
    assert tab.address == LIBRARY
    assert "Done" in new_tab().page.select_one("[data-key=hacking]").text


def test_an_example_is_read_from_the_start_and_played_in_a_copy(new_tab):
    tab = new_tab()
    tab.click("Read Dry Socks")
    assert tab.page.select_one("h2").text == "week 1"
    tab.send({"do": "go_to_chapter", "number": 99})
    tab.send({"do": "undo"})
    assert tab.address == "dry-socks-my-copy.ipynb"
    assert "Dry Socks (my copy)" in new_tab().text


def test_two_tabs_follow_each_other_and_a_stale_click_is_refused(tab, new_tab):
    other = new_tab(tab.address)
    tab.type("Rain.")
    other.type("Fog.")
    tab.send(ROLL)
    assert other.send(ROLL)["failed"]
    assert "moved on" in other.notice
    assert not other.send(ROLL).get("failed")
    tab.repaint()
    assert tab.page.div["data-head"] == other.page.div["data-head"]
    assert story(new_tab) == ["Rain.", "Fog."]


def test_a_tab_follows_a_campaign_that_another_renames(tab, new_tab):
    library = new_tab()
    library.send({"do": "rename", "file": "heist.campaign", "values": {"title": "Caper"}})
    tab.type("Still here.")
    assert [path.name for path in new_tab().folder.glob("*.campaign")] == ["caper.campaign"]
    assert stored(new_tab, "caper").week(1).entries[0].text == "Still here."


def test_a_full_database_shows_nothing_unsaved_and_still_gives_a_backup(tab, new_tab, database):
    tab.type("Before.")
    tab.send({"do": "show", "ui": {"side": "oracle"}})
    head = tab.page.div["data-head"]
    database.full = True
    assert tab.send(ROLL)["failed"]
    assert "no room left" in tab.notice
    assert (tab.page.div["data-head"], tab.ui["0"]["side"]) == (head, "oracle")
    tab.click("Download")
    assert tab.type("Before. And after.")["failed"]
    assert "stay in the box" in tab.notice
    assert tab.page.select("[data-exporting]")
    while "download" not in (reply := tab.send({"do": "export_more"})):
        assert tab.page.select("[data-exporting]"), tab.notice
    assert reply["download"].endswith("-backup.ipynb")
    assert b"Before." in tab.download("backup")
    library = new_tab()
    assert library.click("New campaign")["failed"]
    assert "My campaign" not in library.text
    database.full = False
    tab.type("Before. And after.")
    assert not tab.send(ROLL).get("failed")
    assert story(new_tab) == ["Before. And after."]
    assert len(list(new_tab().folder.glob("*.campaign"))) == 1


def test_a_page_reopens_as_it_was_left(tab, new_tab):
    tab.type("Half a")
    later = new_tab()
    later.open(tab.address, tab.ui)
    later.type("Half a sentence.")
    assert story(new_tab) == ["Half a sentence."]


def test_deleted_campaigns_are_erased_only_once_that_is_confirmed(tab, new_tab):
    tab.open(LIBRARY)
    tab.send({"do": "move", "file": "heist.campaign", "place": "deleted"})
    tab.click("Erase them")
    tab.click("Keep")
    assert list(new_tab().folder.glob("deleted/*/heist.campaign"))
    tab.click("Erase them")
    tab.click("Yes, erase")
    assert not list(new_tab().folder.rglob("heist.*"))


def test_the_players_own_cells_survive_each_round_trip_and_never_run(new_tab, game, tmp_path):
    path, trap = notebook_for(game.session, "Heist"), tmp_path / "ran"
    notebook = nbformat.read(path, 4)
    code = f"mine = open({str(trap)!r}, 'w')"
    notebook.cells += [new_markdown_cell("A note of mine."), new_code_cell(code)]
    nbformat.write(notebook, path)
    cells = [("markdown", "A note of mine."), ("code", code)]

    tab = new_tab()
    tab.give(game.path.name, game.path.read_bytes(), more=True)
    tab.give(path.name, path.read_bytes())
    tab.send(ROLL)
    backup = tab.download("backup")
    assert own_cells(backup) == cells

    again = nbformat.reads(backup.decode(), 4)
    again.cells.insert(-1, new_code_cell("mine += 1"))
    tab.give("backup.ipynb", nbformat.writes(again).encode())
    backup = tab.download("backup")
    assert own_cells(backup) == [*cells, ("code", "mine += 1")]
    assert not trap.exists()

    (tmp_path / "home").mkdir()
    (tmp_path / "backup.ipynb").write_bytes(backup)
    home = Library(tmp_path / "home").open_file(tmp_path / "backup.ipynb")
    tab.send(ROLL)
    assert home.week(1).roll("9d100").total == stored(new_tab, game.path.stem).latest.total


def test_a_packs_file_is_added_used_and_replaced(tab, new_tab):
    def add(name, text):
        tab.send({"do": "take_pack", "name": name, "content": b64encode(text).decode()})

    add("../../weather.txt", b"Fog\n")
    tab.send({"do": "show", "ui": {"tab": "sheet"}})
    tab.click("Use homebrew/weather.txt")
    add("weather.txt", b"Sleet\n")
    assert "is up to date" in tab.notice
    for name, text, cause in (("a.toml", b"[[", "a.toml"), ("a.exe", b"", "not a pack")):
        add(name, text)
        assert cause in tab.notice
    game = stored(new_tab)
    assert game.week(1).inspire("weather").answer == "Sleet"
    assert game.session.pack_folder.nearby() == ["homebrew/weather.txt"]


def test_the_backup_stays_in_sight_until_storage_lasts_and_returns_when_old(tab, monkeypatch):
    assert not tab.page.select(".site-backup")
    tab.storage = "temporary"
    tab.repaint()
    assert "a private window will" in tab.text
    tab.download("backup")
    assert "Backed up" in tab.text
    tab.storage, now = "persistent", time.time()
    monkeypatch.setattr(time, "time", lambda: now + 9 * 24 * 3600)
    tab.repaint()
    assert not tab.page.select(".site-backup"), "nothing has been played since"
    tab.send(ROLL)
    assert "Your last backup is 9 days old." in tab.text
    tab.click("Later")
    assert not tab.page.select(".site-backup")
    tab.open(tab.address)
    assert "9 days old" in tab.text
