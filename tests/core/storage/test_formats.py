"""A save of each released format opens, whole. Once released, a file is never regenerated."""

import shutil

import pytest

from tests.support.clicker import Clicker
from tests.support.paths import FIXTURES
from tests.support.shared import exported
from utopia_nb import Campaign
from utopia_nb.api.check import check
from utopia_nb.core.storage.save import FORMAT

# The characters, the current chapter, and how many rolls and passages there are.
SAVES = {
    "format-1-utopia": (["Bernadette", "Tull"], 2, 11, 14),
    "format-1-ghosting": (["Noor Castellane"], 6, 21, 30),
    "format-2-utopia": (["Ramya"], 2, 3, 6),
    "format-2-ghosting": (["Hacker"], 2, 3, 6),
}


def test_every_format_has_a_fixture():
    assert {int(name.split("-")[1]) for name in SAVES} == set(range(1, FORMAT + 1))


@pytest.mark.parametrize("name", SAVES)
def test_an_old_save_opens_whole_and_plays_on(name, tmp_path):
    game = Campaign.open(shutil.copy(FIXTURES / f"{name}.campaign", tmp_path))
    current, entries = game.session.calendar.chapter, game.history.prose.entries.values()
    names = [character.name for character in game.characters]
    assert (names, current, len(game.rolls), len(entries)) == SAVES[name]
    assert [entry.text for entry in entries if entry.private][-1] == "Nobody knows yet."
    assert not [finding for finding in check(game.path) if finding.fault]
    for number in range(1, current + 1):
        assert 'data-store="broken"' not in Clicker(game, number).html
    ui = Clicker(game)
    ui.click("Redo")
    assert game.latest.notation == "d4"
    chapter = getattr(game, game.session.game.unit)()
    assert chapter.inspire("weather").text.endswith(("Smog", "Sleet"))


@pytest.mark.parametrize("name", ["format-2-utopia", "format-2-ghosting"])
def test_format_2_keeps_its_order_its_wording_and_what_is_private(name, tmp_path):
    game = Campaign.open(shutil.copy(FIXTURES / f"{name}.campaign", tmp_path))
    blocks = game.diary.blocks(1)
    passages = [block.text for block in blocks if block.kind == "passage"]
    assert passages[:2] == ["It began late.", "Rain on the grating."]
    assert "Castellan sells papers." in passages
    assert sum(block.hidden for block in blocks) == 1
    assert game.sphere.card("Ms. Mao").person.secret == "Owns the block"
    shared = exported(game)
    assert [word for word in ("Rook", "Viktor", "Owns the block") if word in shared] == []


@pytest.mark.parametrize("name", ["format-2-world-utopia", "format-2-world-ghosting"])
def test_format_2_keeps_its_pages_its_pictures_and_its_world(name, tmp_path):
    game = Campaign.open(shutil.copy(FIXTURES / f"{name}.campaign", tmp_path), ask=False)
    diary, chapter = game.diary, game.chapter()
    assert game.session.calendar.numbers == range(3, 5)
    texts = {block.text.strip() for block in diary.blocks(3)}
    assert {"I told Rasa nothing.", "See Debts.", "A stranger sat down.", "The wharf"} <= texts
    assert [(page.title, page.private) for page in diary.pages] == [
        ("Debts", False),
        ("Doubts", True),
    ]
    assert [each.pins for each in diary.pictures if each.read()] == [
        {},
        {},
        {"Ash Wharf": (20, 65)},
    ]
    assert game.sphere.card("Tam").person.name == "Tam"
    assert "Nobody knows yet" not in exported(game)
    assert "robbed" in str(game.deeds)
    first, _ = chapter.meanwhile
    first.dismiss()
    chapter.close()
    game.chapter().begin()
    assert game.chapter(5).meanwhile
