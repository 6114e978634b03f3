"""Notes as Obsidian and Iron Vault write them."""

import os
import re
import shutil

import pytest

from tests.support.clicker import Clicker
from tests.support.pictures import drawn
from tests.support.shared import exported
from tests.support.vaults import VAULT, write_vault
from utopia_nb import Campaign, PlayError
from utopia_nb.core.state.cast import Person
from utopia_nb.core.state.links import targets_in
from utopia_nb.core.state.mentions import editable


@pytest.fixture
def game(tmp_path):
    return Campaign.start(tmp_path / "a.campaign", character="Dillion", seed=5, ask=False)


@pytest.fixture
def vault(tmp_path):
    return write_vault(tmp_path / "vault")


def everything(game):
    history = game.session.history
    entries = [
        f"{e.name} {editable(history.state, e.text)}" for e in history.prose.entries.values()
    ]
    return "\n".join([*entries, *(picture.caption for picture in game.diary.pictures)])


def pages(game):
    return {page.title: page.text for page in game.diary.pages}


def test_each_note_goes_where_it_belongs(game, vault):
    report = game.diary.bring_in(vault)
    assert {each.note: each.where for each in report.notes} == {
        "Factions/The Herons.md": "a new organization, The Herons",
        "Journals/Session 1 - Low tide.md": "Week 1",
        "Journals/Session 2.md": "a new page, Session 2",
        "NPCs/Rasa Vey.md": "a new person, Rasa Vey",
        "Progress/Find the ledger.md": "a new page, Find the ledger",
        "Twists.md": "a new private page, Twists",
    }
    rasa = game.session.look().named(Person, "Rasa Vey")
    assert (rasa.pronouns, rasa.role, rasa.want) == ("she/her", "fence", "")
    assert {e.name: e.text for e in game.week().entries}["title"] == "Low tide"
    assert [(p.on == "story", p.caption) for p in game.diary.pictures] == [
        (True, "The crane"),
        (False, ""),
    ]


def test_no_word_is_dropped(game, vault):
    game.diary.bring_in(vault)
    bodies = (
        re.sub(r"(?s)^---.*?---", "", t)
        for n, t in VAULT.items()
        if n.endswith(".md") and n[0] != "."
    )
    written = set(re.findall(r"[a-z]{3,}", " ".join(bodies).lower()))
    addresses = {"png", "npcs", "embed", "factions", "files", "progress"}
    assert written - addresses <= set(re.findall(r"[a-z]{3,}", everything(game).lower()))
    assert "rank: dangerous" in pages(game)["Find the ledger"]


def test_links_follow_paths_aliases_and_renames(game, vault):
    game.diary.bring_in(vault)
    game.week().describe("The Herons", name="The Cranes")
    history = game.session.history
    first = history.prose.chapters[1][1]
    assert [(t.kind, t.name) for t in targets_in(history.state, first.text)] == [
        ("person", "Rasa Vey"),
        ("person", "The Cranes"),
        ("person", "Rasa Vey"),
        ("missing", "Old Tam"),
        ("page", "Find the ledger"),
    ]
    assert "Rasa Vey of The Cranes, the Magpie" in game.diary.blocks(1)[-5].text


def test_comments_and_private_notes_stay_private(game, vault):
    report = game.diary.bring_in(vault)
    assert everything(game).count("SECRET") == 3
    assert not re.search("SECRET|Twists", f"{exported(game)} {report}")


def test_what_is_not_understood_is_listed(game, vault):
    said = [f"{each.note}: {each.text}" for each in game.diary.bring_in(vault).not_understood]
    for expected in ("iron-vault-mechanics", "inline mechanics", "gone.png", "Map.canvas", "rank"):
        assert any(expected in each for each in said), expected
    assert ".obsidian" not in str(said)


def test_a_preview_and_a_second_call_change_nothing(game, vault):
    before = game.path.read_bytes()
    preview = game.diary.bring_in(vault, preview=True)
    assert game.path.read_bytes() == before
    assert game.diary.bring_in(vault) == preview
    game.week().describe("Rasa Vey", name="Rasa")
    after = game.path.read_bytes()
    assert Campaign.open(game.path).diary.bring_in(vault).notes == []
    shutil.rmtree(vault)
    assert Campaign.open(game.path).diary.bring_in(vault).notes == []
    assert game.path.read_bytes() == after


def test_undo_passes_over_it(game, vault):
    game.week().begin()
    game.diary.bring_in(vault)
    Clicker(game).click("Undo")
    assert not game.session.calendar.begun
    assert game.session.look().named(Person, "Rasa Vey").role == "fence"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_one_file_is_split_at_its_weeks(tmp_path, encoding):
    game = Campaign.start(tmp_path / "a.campaign", character="Dillion", first_chapter=12)
    text = "# Café\n\nIntro\n\n## Week 11\nOld\n\n"
    text += "## WEEK 12: Déjà vu\nNew\n### Night\nMore\n## Ideas\nX"
    (tmp_path / "diary.md").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    game.diary.bring_in(tmp_path / "diary.md")
    assert pages(game) == {"diary": "# Café\n\nIntro\n\n## Week 11\nOld\n\n## Ideas\nX"}
    assert [each.text for each in game.week().entries] == ["Déjà vu", "New\n### Night\nMore"]


@pytest.mark.skipif(os.name == "nt", reason="It needs symbolic links.")
def test_nothing_outside_the_folder_is_read(game, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/note.md").write_text("OUTSIDE")
    (tmp_path / "outside/face.png").write_bytes(drawn())
    (vault := tmp_path / "vault").mkdir()
    (vault / "note.md").symlink_to(tmp_path / "outside/note.md")
    (vault / "folder").symlink_to(tmp_path / "outside")
    addresses = ["../outside/face.png", tmp_path / "outside/face.png", "folder/face.png"]
    (vault / "a.md").write_text(" ".join(f"![]({each})" for each in addresses))
    report = game.diary.bring_in(vault)
    assert "OUTSIDE" not in everything(game)
    assert game.diary.pictures == []
    assert sum("outside the vault" in each.text for each in report.not_understood) == 4


@pytest.mark.parametrize(
    "front", ["a: [", "- a list", "a: 1\na: 2", "a: " + "[" * 5000, "a: !!python/name:os.system b"]
)
def test_odd_front_matter_is_kept_as_text(game, tmp_path, front):
    (tmp_path / "odd.md").write_text(f"---\n{front}\n---\nBody")
    game.diary.bring_in(tmp_path / "odd.md")
    assert front in pages(game)["odd"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.pdf", b"%PDF", "no Markdown note"),
        ("a.md", b"\0\1\2", "not text"),
        ("a.zip", b"PK", "not a zip"),
        ("a.md", b"word " * 210_000, "a.md is longer than"),
    ],
    ids=["pdf", "binary", "zip", "long"],
)
def test_bad_input_changes_nothing(game, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    before = game.path.read_bytes()
    with pytest.raises(PlayError, match=message):
        game.diary.bring_in(tmp_path / name)
    assert game.path.read_bytes() == before
