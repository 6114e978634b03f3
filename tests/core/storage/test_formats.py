"""A save of each released format opens, whole. These files are never regenerated."""

import shutil

import pytest

from tests.support.clicker import Clicker
from tests.support.paths import FIXTURES
from utopia_nb import Campaign
from utopia_nb.api.check import check
from utopia_nb.core.storage.save import FORMAT

# The characters, the current chapter, and how many rolls and passages there are.
SAVES = {
    "format-1-utopia": (["Bernadette", "Tull"], 2, 11, 14),
    "format-1-ghosting": (["Noor Castellane"], 6, 21, 30),
}


def test_every_earlier_format_has_a_fixture():
    assert {int(name.split("-")[1]) for name in SAVES} >= set(range(1, FORMAT))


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
