"""The start page, used as a player uses it."""

import shutil
from base64 import b64encode
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from tests.support.clicker import Clicker, words
from utopia_nb import Campaign, Lesson, PlayError
from utopia_nb.hosts.jupyter.launch import prepare_folder
from utopia_nb.hosts.jupyter.start import StartPage
from utopia_nb.publish.library import folder as folder_module
from utopia_nb.publish.library.listing import Summary
from utopia_nb.publish.notebook.cells import CHAPTER, OPENING, is_trusted, trust

FORMAT_1 = Path(__file__).parents[3] / "fixtures/format-1-utopia.campaign"


class Visitor(Clicker):
    def __init__(self, folder):
        self.folder, self.screen = folder, StartPage(folder)
        self.paint()

    def send(self, intent):
        reply = self.screen.handle(intent)
        self.paint()
        return reply

    def under(self, key):
        self.send({"do": "look"})
        found = self.page.select_one(f"[data-key={key}]")
        return words(found) if found else ""

    def create(self, title, game="utopia", **_setup):
        notebook = self.folder / self.click("New campaign", title=title, game=game)["open"]
        return Campaign.open(notebook.with_suffix(".campaign"), ask=False)

    def manage(self, title, action):
        self.click(f"More for {title}")
        return self.click(f"{action} {title}")

    def upload(self, file, piece=1000):
        content = file.read_bytes()
        for at in range(0, len(content) or 1, piece):
            text = b64encode(content[at : at + piece]).decode()
            about = {"name": file.name, "size": len(content), "at": at, "piece": text}
            reply = self.send({"do": "receive", **about})
        return reply


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    (tmp_path / "mine").mkdir()
    return Visitor(tmp_path / "mine")


def play(game, weeks):
    for number in range(1, weeks + 1):
        game.week(number).begin()
        game.week(number).write("diary", f"Words of week {number}.")
        game.week(number).close()
    return game


def with_notebook(page, title, weeks=1, **setup):
    """A campaign with a character, under a title, with a cell of each kind of the player's own."""
    save = page.create(title).path
    shutil.move(save, page.folder.parent / "unused")
    save.with_suffix(".ipynb").unlink()
    game = play(Campaign.start(save, character="Dillion", seed=1, ask=False, **setup), weeks)
    path = page.folder / page.send({"do": "open", "file": save.name})["open"]
    notebook = nbformat.read(path, 4)
    notebook.cells[0].source = f"# {title}"
    notebook.cells[3:3] = [new_markdown_cell("A margin."), new_code_cell("open('ran', 'w')")]
    nbformat.write(notebook, path)
    trust(notebook)
    page.paint()
    return game


def files(folder):
    """What the player has, without locks and what is only remembered."""
    found = (p for p in folder.rglob("*") if p.is_file() and p.suffix not in (".lock", ".json"))
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in found}


def sources(path, kind=None):
    return [c.source for c in nbformat.read(path, 4).cells if kind in (None, c.cell_type)]


@pytest.mark.parametrize("title", ["Zoë's <b>*Big*</b> Job #2 &amp; co", "東京 $5", "CON", "../.."])
def test_the_title_is_shown_as_typed(page, title):
    page.create(title)
    assert page.page.select_one(".un-library-open > b").text == title


def test_it_is_current_whenever_it_is_looked_at(page):
    game = page.create("Run", "ghosting")
    assert "Run Scene 1 No character yet Ghosting the Edge · today" in page.under("playing")
    game.scene(1).create_character("Noor", role="Hacker")
    game.scene(1).begin()
    game.scene(1).close()
    assert "Run Scene 2 Noor" in page.under("playing")
    game.path.rename(game.path.with_stem("elsewhere"))
    assert page.click("Run") == {"failed": True}
    assert page.click("Run") == {"open": "run.ipynb"}


def test_retired_characters_and_ended_stories_are_not_in_play(page):
    with_notebook(page, "Short", length="encounter")
    with_notebook(page, "Long").week(2).retire()
    assert "Short Ended in week 1 Dillion" in page.under("over")
    assert "Long Week 2 Dillion (retired)" in page.under("over")
    assert page.under("playing") == ""


def test_long_saves_are_read_after_the_first_paint_and_only_once(page, monkeypatch):
    for title in "AB":
        with_notebook(page, title).week(1).write("more", "More.")
    read, summary_of = [], Summary.of
    monkeypatch.setattr(Summary, "of", lambda session: read.append(1) or summary_of(session))
    monkeypatch.setattr(folder_module, "_READ_AT_ONCE", 0)
    shutil.rmtree(page.folder / ".library")
    fresh = Visitor(page.folder)
    assert (fresh.text.count("Reading…"), fresh.page.div["data-library"]) == (2, "reading")
    assert fresh.under("playing").count("Reading…") == 1
    assert "Reading…" not in fresh.under("playing") + Visitor(page.folder).text
    assert len(read) == 2


def test_a_damaged_save_says_why_and_can_be_deleted(page):
    (page.folder / "junk.campaign").write_text("junk\n")
    assert "junk.campaign is not a campaign save" in page.under("playing")
    page.manage("junk", "Delete")
    assert list(files(page.folder)) == ["deleted/junk/junk.campaign"]


def test_saves_that_have_diverged_say_so_and_each_opens_as_itself(page):
    game = with_notebook(page, "Heist")
    copy = Campaign.open(shutil.copy(game.path, page.folder / "heist (conflicted copy).campaign"))
    game.week(1).write("here", "Here.")
    assert "diverged" not in page.under("playing")
    copy.week(1).write("there", "There.")
    assert "This save and heist.campaign have diverged" in page.under("playing")
    notebook = page.folder / page.send({"do": "open", "file": copy.path.name})["open"]
    assert copy.path.name in sources(notebook)[1]
    assert {"# Heist", "A margin."} < set(sources(notebook))
    page.send({"do": "move", "file": "heist.campaign", "place": "archive"})
    assert "diverged" not in page.under("playing")


def test_rename_changes_the_title_and_both_files(page):
    game = with_notebook(page, "Heist")
    page.create("Taken")
    before, identity = game.path.read_bytes(), game.history.id
    page.manage("Heist", "Rename")
    page.click("Rename", title="  ")
    assert "Give the campaign a title" in page.notice
    page.click("Rename", title="Taken!")
    assert "Taken! Week 2 Dillion" in page.under("playing")
    assert files(page.folder)["taken-2.campaign"] == before
    assert not list(page.folder.glob("*heist*"))
    notebook = page.folder / "taken-2.ipynb"
    assert sources(notebook)[1].endswith(f'("taken-2.campaign", id="{identity}")')
    assert "A margin." in sources(notebook)
    assert is_trusted(nbformat.read(notebook, 4))


def test_renaming_or_duplicating_never_signs_a_strangers_notebook(page):
    path = with_notebook(page, "Heist").path.with_suffix(".ipynb")
    path.write_text(path.read_text("utf-8").replace("A margin", "Theirs"), "utf-8")
    page.manage("Heist", "Duplicate")
    page.send({"do": "rename", "file": "heist.campaign", "values": {"title": "Job"}})
    for name in ("job.ipynb", "heist-copy.ipynb"):
        assert not is_trusted(nbformat.read(page.folder / name, 4))


def test_a_duplicate_is_a_campaign_of_its_own_with_the_same_words(page):
    game = with_notebook(page, "Heist")
    game.week(1).write("secret", "Mao is the mole.", private=True)
    page.manage("Heist", "Duplicate")
    assert page.click("Open it") == {"open": "heist-copy.ipynb"}
    copy = Campaign.open(page.folder / "heist-copy.campaign")
    assert copy.history.id != game.history.id
    assert [e.text for e in copy.week(1).entries] == [e.text for e in game.week(1).entries]
    copied = sources(page.folder / "heist-copy.ipynb")
    assert copy.history.id in copied[1]
    assert copied[2:] == sources(page.folder / "heist.ipynb")[2:]
    page.manage("Heist", "Duplicate")
    assert "Heist (copy 2) Week 2" in page.under("playing")


@pytest.mark.parametrize(("action", "place"), [("Archive", "archive"), ("Delete", "deleted")])
def test_a_campaign_that_is_put_away_comes_back_whole(page, action, place):
    game = Campaign.open(shutil.copy(FORMAT_1, page.folder / "old.campaign"))
    game.week().write("more", "Its format changes now.")
    page.send({"do": "open", "file": "old.campaign"})
    before = files(page.folder)
    assert FORMAT_1.read_bytes() in before.values()
    page.manage("old", action)
    assert "old" not in page.under("playing") + page.under("over")
    assert "Bring back" in page.under(place)
    with pytest.raises(PlayError, match=f"is under {place.title()} on the start page"):
        Campaign.open(page.folder / "old.campaign", id=game.session.history.id)
    assert all(
        name.startswith(f"{place}/old/") or "gitignore" in name for name in files(page.folder)
    )
    page.click("Undo")
    assert files(page.folder) == before
    assert not (page.folder / place).exists()


def test_the_original_of_a_save_renamed_by_hand_goes_with_it(page):
    game = Campaign.open(shutil.copy(FORMAT_1, page.folder / "old.campaign"))
    game.week().write("more", "Its format changes now.")
    game.path.rename(game.path.with_stem("new"))
    page.send({"do": "move", "file": "new.campaign", "place": "deleted"})
    assert [path.parent.parent.name for path in page.folder.rglob("*.original")] == ["new"]


def test_bringing_back_displaces_no_campaign_that_took_the_name(page):
    first = with_notebook(page, "Heist").history.id
    page.manage("Heist", "Delete")
    second = page.create("Heist").history.id
    page.click("Bring back Heist")
    assert Campaign.open(page.folder / "heist.campaign").history.id == second
    assert sources(page.folder / "heist-2.ipynb")[1].endswith(f'"heist-2.campaign", id="{first}")')
    assert "heist-2.campaign" in page.under("playing")


def test_a_move_that_fails_half_way_changes_nothing(page, monkeypatch):
    with_notebook(page, "Heist")
    before, rename = files(page.folder), Path.rename

    def failing(path, target):
        if path.suffix == ".ipynb":
            raise PermissionError(13, "Permission denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    page.manage("Heist", "Archive")
    assert "nothing was changed" in page.notice
    page.send({"do": "rename", "file": "heist.campaign", "values": {"title": "Job"}})
    assert "nothing was changed" in page.notice
    assert files(page.folder) == before


@pytest.fixture
def friend(page, tmp_path):
    (tmp_path / "theirs").mkdir()
    return with_notebook(Visitor(tmp_path / "theirs"), "Their Heist", weeks=2)


@pytest.mark.parametrize("uploaded", [True, False])
def test_a_friends_notebook_is_opened_without_its_code(page, friend, uploaded):
    sent = (page.folder.parent if uploaded else page.folder) / "sent.ipynb"
    friend.export(sent, "backup")
    notebook = nbformat.read(sent, 4)
    evil = nbformat.v4.new_output("display_data", {"text/html": "<script>alert(1)</script>"})
    next(cell for cell in notebook.cells if cell.source == "game.week(1)").outputs = [evil]
    nbformat.write(notebook, sent)
    if not uploaded:
        assert "Their Heist" in page.under("unopened")
    reply = page.upload(sent) if uploaded else page.click("Their Heist")
    assert reply == {"open": "their-heist.ipynb"}
    assert "kept as text" in page.text
    assert page.under("unopened") == ""
    assert "Their Heist Week 3 Dillion" in page.under("playing")
    mine = page.folder / reply["open"]
    assert all(OPENING.fullmatch(s) or CHAPTER.fullmatch(s) for s in sources(mine, "code"))
    assert sources(mine)[2:5] == ["game.week(1)", "A margin.", "open('ran', 'w')"]
    assert "alert" not in mine.read_text("utf-8")
    assert not is_trusted(nbformat.read(sent, 4))


def test_a_friends_save_replaces_nothing_and_is_added_once(page, friend):
    mine = page.create("Their Heist")
    before = mine.path.read_bytes()
    assert page.upload(friend.path) == page.upload(friend.path) == {"open": "their-heist-2.ipynb"}
    assert "You already have all of that" in page.text
    assert mine.path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.campaign", b"", "empty"),
        ("photo.png", b"\x89PNG\n", "not a campaign save"),
        ("a.ipynb", b"[", "not a notebook"),
        ("a.ipynb", nbformat.writes(nbformat.v4.new_notebook()).encode(), "carries no save"),
    ],
)
def test_a_file_that_holds_no_campaign_changes_nothing(page, tmp_path, name, content, said):
    (tmp_path / name).write_bytes(content)
    assert page.upload(tmp_path / name) == {"failed": True}
    assert said in page.notice
    assert files(page.folder) == {}


def test_it_lists_the_lessons_that_are_there_and_ticks_those_finished(page, monkeypatch):
    assert page.under("learn") == ""
    (page.folder / "learn").mkdir()
    (page.folder / "learn/02-pushing.ipynb").touch()
    monkeypatch.chdir(page.folder / "learn")
    quiz = Lesson("pushing").quiz.view
    for number in range(3):
        assert "Done" not in page.under("learn")
        quiz.handle({"do": "predict", "question": number, "option": "No"})
    assert "Crits, complications and pushing ✓ Done" in page.under("learn")
    assert page.under("playing") == ""
    assert page.click("1. Crits") == {"open": "learn/02-pushing.ipynb"}


def test_examples_are_read_or_played_on_from(page):
    prepare_folder(page.folder)
    assert "Expenses Read Play on Ghosting the Edge: a hacker" in page.under("examples")
    assert page.click("Read Expenses") == {"open": "campaigns/expenses.ipynb"}
    assert page.click("Play on from Expenses") == {"open": "expenses-my-copy.ipynb"}
    assert "Expenses (my copy) Scene 6 Noor" in page.under("playing")
